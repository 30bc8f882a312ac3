//! What the slots of a step may stand for, as far as that is known before play.

use super::analysis::TriggerAnalysis;
use super::{Outline, PartSort};
use crate::prelude::*;
use crate::triggers::script::{Arg, Expr, Noun, RoomRef, Selection, ThingRef, When};
use crate::triggers::{Subject, TYPE_FACT};

/// The facts that hold only of what the player has got to already.
const MET: [&str; 5] = [
    "{room} is visited",
    "{thing} is seen",
    "{item} is carried",
    "{item} is worn",
    "{item} is readied",
];

/// The index of the type that a selection names, if it names one.
fn type_of(selection: &Selection) -> Option<usize> {
    selection.tests.iter().find_map(|test| match test {
        Expr::Fact(_, args, TYPE_FACT) if let Some(Arg::Index(it)) = args.last() => Some(*it),
        _ => None,
    })
}

impl Outline<'_> {
    /// The things of the type that a selection names. `None` if it names no type, or one of which
    /// the player may bring their own.
    pub(super) fn things_of_type(&self, selection: &Selection) -> Option<Vec<Id>> {
        let wanted = type_of(selection).filter(|it| !self.brought_types.contains(it))?;
        Some(self.things().filter(|(_, it)| it.types.contains(&wanted)).map(|(id, _)| id).collect())
    }

    /// Whether a selection names a type that nothing has.
    pub(super) fn has_none(&self, selection: &Selection) -> bool {
        self.things_of_type(selection).is_some_and(|things| things.is_empty())
    }
}

impl TriggerAnalysis<'_> {
    /// What a selection may pick: all of its sort and type that start in its place. [`Subject::None`] stands
    /// for whatever else is at hand.
    pub(super) fn members(&self, selection: &Selection) -> Vec<Subject> {
        let outline = self.outline;
        if MET.iter().any(|fact| selection.tests_for(fact)) {
            return vec![Subject::None];
        }
        let of_type = type_of(selection);
        match (selection.noun, &selection.within) {
            (Noun::Room, Some(Arg::Region(it))) => return it.rooms().map(Subject::Room).collect(),
            (Noun::Room, _) => return outline.graph.iter().map(|it| Subject::Room(it.0)).collect(),
            (_, Some(Arg::Room(None) | Arg::Thing(ThingRef::It | ThingRef::Other))) => {
                return vec![Subject::None];
            }
            _ => {}
        }
        let members = outline.things().filter(|(_, thing)| {
            let is_there = match selection.within {
                Some(Arg::Room(room)) => thing.room() == room,
                Some(Arg::Region(ref region)) => thing.room().is_some_and(|it| region.contains(it)),
                Some(Arg::Thing(ThingRef::Named(holder))) => thing.place.holder() == Some(holder),
                Some(Arg::Nowhere) => thing.place == Place::Nowhere,
                _ => thing.place != Place::Nowhere,
            };
            let is_there = is_there
                && of_type.is_none_or(|wanted| thing.types.contains(&wanted))
                && !(thing.is_fixed && selection.tests_for("{item} is portable"));
            let is_monster = thing.sort == PartSort::Monster;
            is_there
                && (selection.noun == Noun::Thing
                    || is_monster == (selection.noun == Noun::Monster))
        });
        members.map(|(id, _)| Subject::Thing(id)).chain([Subject::None]).collect()
    }

    /// The things that a slot may mean on these events. `None` is anything that is at hand.
    pub(super) fn things_meant(&self, arg: &Arg, whens: &[When]) -> Vec<Option<Id>> {
        match arg {
            Arg::Thing(ThingRef::Named(id)) => vec![Some(*id)],
            Arg::Thing(ThingRef::It) => whens.iter().map(|when| when.subject.thing()).collect(),
            Arg::Thing(ThingRef::Other) => whens.iter().map(|when| when.other.thing()).collect(),
            Arg::Picked(_, selection) if selection.noun != Noun::Room => {
                self.members(selection).iter().map(Subject::thing).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The rooms that a slot may mean on these events. There are none for the player's own.
    pub(super) fn rooms_meant(&self, arg: &Arg, whens: &[When]) -> Vec<RoomId> {
        let outline = self.outline;
        let room = Subject::room;
        let beyond = |when: &When| {
            if let Some(region) = when.guard.as_ref().and_then(|guard| guard.to.as_ref()) {
                return region.rooms().collect();
            }
            let exits = room(&when.other).and_then(|from| outline.graph.get(from));
            let leads = |(way, exit): &(Direction, Exit)| match (exit.to, &when.subject) {
                (_, Subject::Direction(wanted)) if wanted != way => None,
                (Destination::Room(to), _) => Some(to),
                _ => None,
            };
            exits.into_iter().flat_map(|room| &room.exits).filter_map(leads).collect::<Vec<_>>()
        };
        match arg {
            Arg::Room(room) => room.iter().copied().collect(),
            Arg::Picked(_, selection) => self.members(selection).iter().filter_map(room).collect(),
            Arg::RoomOf(RoomRef::It) => whens.iter().filter_map(|it| room(&it.subject)).collect(),
            Arg::RoomOf(RoomRef::Other) => whens.iter().filter_map(|it| room(&it.other)).collect(),
            Arg::RoomOf(RoomRef::Destination) => whens.iter().flat_map(beyond).collect(),
            Arg::RoomOf(RoomRef::Around(thing)) => {
                let things = self.things_meant(&Arg::Thing(*thing), whens).into_iter();
                things.filter_map(|id| outline.room_of(id?)).collect()
            }
            _ => Vec::new(),
        }
    }
}
