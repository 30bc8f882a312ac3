//! Finding what `each`, `any` and `a random` stand for.

use super::Subject;
use super::evaluate::{DICE, Evaluator};
use super::script::{Arg, Guard, Noun, RoomRef, Selection};
use crate::context::TextContext;
use crate::prelude::*;

impl Evaluator<'_, '_> {
    /// All that a selection means now, in the order of ids.
    pub(super) fn members(&mut self, selection: &Selection) -> Vec<Subject> {
        let mut members = match (selection.noun, &selection.within) {
            (Noun::Room, Some(Arg::Region(region))) => region.rooms().map(Subject::Room).collect(),
            (Noun::Room, _) => {
                let rooms = self.world.rooms().into_iter().flat_map(|it| it.graph().iter());
                rooms.map(|(room, _)| Subject::Room(room)).collect()
            }
            _ => self.things_of(selection).into_iter().map(Subject::Thing).collect::<Vec<_>>(),
        };
        members.retain(|member| self.fits(selection, member));
        members
    }

    /// The things in a selection's place. The dead are left out, unless they are what it asks for.
    fn things_of(&mut self, selection: &Selection) -> Vec<Id> {
        let wants_dead = selection.tests_for("{monster} is dead");
        let place = selection.within.as_ref().and_then(|place| self.place(place));
        let (world, space) = (&*self.world, self.world.space());
        let all = |is_there: &dyn Fn(Place) -> bool| {
            let things = world.all_things().into_iter();
            things.filter(|id| world.place(*id).is_some_and(is_there)).collect()
        };
        let mut things: Vec<Id> = match (&selection.within, place) {
            (None, _) => all(&|place| wants_dead || place != Place::Nowhere),
            (Some(Arg::Region(region)), _) => {
                all(&|place| room_at(place).is_some_and(|room| region.contains(room)))
            }
            (_, Some(Place::Room(room))) => {
                space.things_at(room).chain(space.things_at(Place::Embedded(room))).collect()
            }
            (_, Some(Place::CarriedBy(holder) | Place::Inside(holder))) => {
                space.held_by(holder).collect()
            }
            (_, wanted) => all(&|place| Some(place) == wanted),
        };
        things.retain(|id| wants_dead || !world.has::<Actor>(*id) || world.is_alive(*id));
        things.sort_unstable();
        things
    }

    /// Whether a selection's noun and adjectives are true of something, wherever it is.
    fn fits(&mut self, selection: &Selection, candidate: &Subject) -> bool {
        let is_of_sort = match (selection.noun, candidate) {
            (_, Subject::Thing(Id::PLAYER)) => false,
            (Noun::Room, Subject::Room(_)) | (Noun::Thing, Subject::Thing(_)) => true,
            (Noun::Monster, Subject::Thing(id)) => self.world.has::<Actor>(*id),
            (Noun::Item, Subject::Thing(id)) => !self.world.has::<Actor>(*id),
            _ => false,
        };
        is_of_sort
            && self
                .with_candidate(candidate, |this| selection.tests.iter().all(|it| this.holds(it)))
    }

    pub(super) fn with_candidate<T>(
        &mut self,
        candidate: &Subject,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::replace(&mut self.candidate, candidate.clone());
        let result = work(self);
        self.candidate = outer;
        result
    }

    /// It rolls nothing if there are none.
    pub(super) fn one_of(&mut self, members: &[Subject]) -> Option<Subject> {
        (!members.is_empty()).then(|| self.world.dice(DICE).pick(members).cloned()).flatten()
    }

    /// Whether the event is one that a trigger's `when` means.
    pub(super) fn passes(&mut self, guard: &Guard) -> bool {
        let parties = [&self.trigger_event.subject, &self.trigger_event.other];
        let leads =
            |to| self.room(RoomRef::Destination).is_some_and(|it| super::Region::contains(to, it));
        guard.to.as_ref().is_none_or(leads)
            && guard.parties.iter().zip(parties).all(|(selection, party)| {
                selection.as_ref().is_none_or(|selection| self.fits(selection, party))
            })
    }

    pub(super) fn room(&self, room: RoomRef) -> Option<RoomId> {
        match (room, &self.trigger_event.subject, &self.trigger_event.other) {
            (RoomRef::It, &Subject::Room(room), _) | (RoomRef::Other, _, &Subject::Room(room)) => {
                Some(room)
            }
            (RoomRef::Destination, &Subject::Direction(way), &Subject::Room(from)) => {
                let exit = self.world.rooms()?.exit(from, way).filter(|exit| !exit.secret)?;
                if let Destination::Room(to) = exit.to { Some(to) } else { None }
            }
            (RoomRef::Around(thing), ..) => {
                let thing = self.thing(thing)?;
                let outermost = self.world.space().holders(thing).last().unwrap_or(thing);
                room_at(self.world.place(outermost)?)
            }
            _ => None,
        }
    }
}

/// The room of what is in the open, or embedded.
pub(super) const fn room_at(place: Place) -> Option<RoomId> {
    match place {
        Place::Room(room) | Place::Embedded(room) => Some(room),
        _ => None,
    }
}
