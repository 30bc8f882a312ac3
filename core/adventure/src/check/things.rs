//! Locks that never open, things that never come into play, and numbers that are far off.

use rustc_hash::FxHashSet;

use super::survey::{LIGHT, State};
use super::{AdventureChecker, Finding, Lock, some_of};
use crate::prelude::*;

impl AdventureChecker<'_> {
    /// Warns if one of a thing's numbers is below 0, or above `limit`. `usual` is the most that
    /// the game's manual has for it.
    pub fn check_value(&mut self, thing: Id, what: &str, value: i64, usual: i64, limit: i64) {
        if !(0..=limit).contains(&value) {
            let label = self.thing_label(thing);
            let table = if usual == 0 { "has 0".into() } else { format!("goes up to {usual}") };
            let message = format!(
                "the {what} of {label} is {value}, but the manual's table {table}; \
                 unless that is meant, keep it from 0 to {limit}"
            );
            self.report_thing(thing, Finding::warning("unusual-value", message));
        }
    }

    pub(super) fn check_locks(&mut self) {
        let outline = self.outline;
        let (mut cut_off, mut holders) = (FxHashSet::default(), FxHashSet::default());
        for (from, room) in outline.graph.iter().filter(|(id, _)| self.survey.reaches(*id)) {
            let beyond = room.exits.iter().filter(|(_, exit)| match exit.to {
                Destination::Room(to) => !self.survey.reaches(to),
                _ => false,
            });
            cut_off.extend(beyond.filter_map(|(_, exit)| outline.barrier(from, *exit)));
        }
        for (id, thing) in outline.things() {
            holders.extend(thing.place.holder().filter(|_| !self.survey.is(State::Found, id)));
            holders
                .extend(thing.yields.filter(|it| !self.survey.is(State::Found, *it)).map(|_| id));
        }

        let (forced, mut told) =
            (FxHashSet::from_iter(self.survey.forced.clone()), FxHashSet::default());
        for (id, thing) in outline.things() {
            let is_stuck = self.survey.is(State::Found, id) && !self.survey.is_open(id);
            let why = match thing.lock {
                _ if thing.twin.is_some_and(|twin| told.contains(&twin)) => continue,
                Lock::Key(key) if forced.contains(&id) => {
                    format!(
                        "must be forced: its key, {}, lies behind it; move the key",
                        self.thing_label(key)
                    )
                }
                Lock::Key(key) if is_stuck => format!("never opens: {}", self.whereabouts(key)),
                Lock::Sealed if is_stuck && (cut_off.contains(&id) || holders.contains(&id)) => {
                    "never opens: it is sealed, and no trigger can open it; add one, or a key"
                        .into()
                }
                _ => continue,
            };
            told.insert(id);
            let is_cut_off =
                cut_off.contains(&id) || thing.twin.is_some_and(|it| cut_off.contains(&it));
            let finding =
                Finding::warning("unreachable-key", format!("{} {why}", self.thing_label(id)));
            self.report_thing(id, finding.error_if(is_cut_off && !outline.is_imported));
        }
        self.check_gates();
        self.check_light();
    }

    /// Why a key cannot be had, and how to mend that.
    pub(super) fn whereabouts(&self, key: Id) -> String {
        let place = self.outline.thing(key).map_or(Place::Nowhere, |key| key.place);
        let why = match (self.outline.room_of(key), place.holder()) {
            _ if self.survey.is(State::Found, key) => {
                "is in another room, and cannot be lifted; make it lighter".into()
            }
            (Some(room), _) if !self.survey.reaches(room) => format!(
                "is in {}, which cannot be reached; move the key to this side of the lock",
                self.room_label(room)
            ),
            (Some(room), _) if self.outline.is_dark(room) && !self.survey.logic.holds(LIGHT) => {
                format!("is in the dark in {}; add a light", self.room_label(room))
            }
            (_, Some(holder)) => format!(
                "is held by {}, from which it cannot be had; move the key",
                self.thing_label(holder)
            ),
            _ => "never comes into play; put it `in` a room, or have a trigger bring it".into(),
        };
        format!("its key, {}, {why}", self.thing_label(key))
    }

    fn check_light(&mut self) {
        let outline = self.outline;
        let is_unlit = |room: &_| outline.is_dark(*room) && self.survey.reaches(*room);
        let mut rooms: Vec<_> =
            outline.things.iter().filter_map(|it| it.room()).filter(is_unlit).collect();
        rooms.sort_unstable();
        rooms.dedup();
        if !rooms.is_empty() && !self.survey.logic.holds(LIGHT) {
            let message = format!(
                "no light can be had, so nothing can be seen or taken in {}; \
                 put a light in a room that is not dark",
                some_of(&rooms, |room| self.room_label(room))
            );
            self.report_room(rooms[0], Finding::warning("no-light", message));
        }
    }

    /// An import is full of things that only its program brought on. A key is told with its lock.
    pub(super) fn check_absentees(&mut self) {
        let outline = self.outline;
        let mut used: FxHashSet<Id> = outline.script.mentions().collect();
        for thing in &outline.things {
            used.extend([thing.yields, thing.twin, thing.lock.key()].into_iter().flatten());
        }
        for (id, thing) in outline.things().filter(|_| !outline.is_imported) {
            if thing.place == Place::Nowhere && !used.contains(&id) {
                let label = self.thing_label(id);
                let message = format!(
                    "{label} never comes into play; put it `in` a room, or have a trigger bring it"
                );
                self.report_thing(id, Finding::warning("never-in-play", message));
            }
        }
    }
}

impl Lock {
    pub(super) const fn key(self) -> Option<Id> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }
}
