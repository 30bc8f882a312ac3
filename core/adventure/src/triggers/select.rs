//! Finding what `each`, `any` and `a random` stand for.

use super::Subject;
use super::TriggerEvent;
use super::evaluate::{DICE, Evaluator, is_true_of};
use super::script::{Arg, Noun, RoomRef, Selection, Waiting};
use crate::context::TextContext;
use crate::prelude::*;

/// How many things and rooms selections may look through in one step of the game.
const MAX_SCANNED: usize = 2_000_000;

/// How many they have looked through in this step. Past the limit, every selection is empty.
#[derive(Resource, Default)]
pub(super) struct Scanned(pub(super) usize);

impl Scanned {
    pub(super) fn check(world: &World) -> Result {
        if world.resource::<Self>().0 > MAX_SCANNED {
            let why = "triggers have looked through 2,000,000 things and rooms in one turn";
            return Err(format!("{why}; give each `each` and `any` a narrower place").into());
        }
        Ok(())
    }
}

impl Selection {
    /// Whether its noun and adjectives are true of something, wherever that is.
    fn fits(&self, world: &Context, candidate: &Subject) -> bool {
        let is_of_sort = match (self.noun, candidate) {
            (_, Subject::Thing(Id::PLAYER)) => false,
            (Noun::Room, Subject::Room(_)) | (Noun::Thing, Subject::Thing(_)) => true,
            (Noun::Monster, Subject::Thing(id)) => world.has::<Actor>(*id),
            (Noun::Item, Subject::Thing(id)) => !world.has::<Actor>(*id),
            _ => false,
        };
        is_of_sort && self.tests.iter().all(|test| is_true_of(world, test, candidate))
    }
}

impl Waiting {
    /// Whether the event is one that the trigger's `when` means.
    pub(super) fn means(&self, world: &Context, event: &TriggerEvent) -> bool {
        let Some(guard) = &self.guard else { return true };
        let mut parties = guard.parties.iter().zip([&event.subject, &event.other]);
        guard
            .to
            .as_ref()
            .is_none_or(|to| destination(world, event).is_some_and(|it| to.contains(it)))
            && parties.all(|(any, party)| any.as_ref().is_none_or(|it| it.fits(world, party)))
    }
}

/// The room that a walk leads to, unless its exit has yet to be found.
fn destination(world: &Context, event: &TriggerEvent) -> Option<RoomId> {
    let Subject::Direction(way) = event.subject else { return None };
    let exit = world.rooms()?.exit(event.other.room()?, way).filter(|exit| !exit.secret)?;
    if let Destination::Room(to) = exit.to { Some(to) } else { None }
}

impl Evaluator<'_, '_> {
    /// All that a selection means now, in the order of ids.
    pub(super) fn members(&mut self, selection: &Selection) -> Vec<Subject> {
        if Scanned::check(self.world).is_err() {
            return Vec::new();
        }
        let mut members = match (selection.noun, &selection.within) {
            (Noun::Room, Some(Arg::Region(region))) => region.rooms().map(Subject::Room).collect(),
            (Noun::Room, _) => {
                let rooms = self.world.rooms().into_iter().flat_map(|it| it.graph().iter());
                rooms.map(|(room, _)| Subject::Room(room)).collect()
            }
            _ => self.things_of(selection).into_iter().map(Subject::Thing).collect::<Vec<_>>(),
        };
        self.world.resource_mut::<Scanned>().0 += members.len();
        members.retain(|member| selection.fits(self.world, member));
        members
    }

    /// The things in a selection's place. The dead are left out, unless they are what it asks for.
    fn things_of(&mut self, selection: &Selection) -> Vec<Id> {
        let wants_dead = selection.tests_for("{monster} is dead");
        let place = selection.within.as_ref().and_then(|place| self.place(place));
        let (world, space) = (&*self.world, self.world.space());
        let mut scanned = 0;
        let mut all = |is_there: &dyn Fn(Place) -> bool| {
            let things = world.all_things().into_iter();
            scanned = things.len();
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
        self.world.resource_mut::<Scanned>().0 += scanned.saturating_sub(things.len());
        things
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

    pub(super) fn room(&self, room: RoomRef) -> Option<RoomId> {
        match room {
            RoomRef::It => self.trigger_event.subject.room(),
            RoomRef::Other => self.trigger_event.other.room(),
            RoomRef::Destination => destination(self.world, self.trigger_event),
            RoomRef::Around(thing) => {
                let thing = self.thing(thing)?;
                let outermost = self.world.space().holders(thing).last().unwrap_or(thing);
                room_at(self.world.place(outermost)?)
            }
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
