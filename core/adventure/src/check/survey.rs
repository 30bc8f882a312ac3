//! All that a player could achieve.
//!
//! The outline becomes rules such as "a chest that is found, with a key that is found, is opened",
//! which are followed from the first room.

use super::analysis::{TriggerAnalysis, TriggerSummary};
use super::gates::Gate;
use super::logic::{ALWAYS, Claim, Logic};
use super::{Lock, Outline};
use crate::prelude::*;
use crate::reach::Reach;

/// The claim that the player has something to see by.
pub(super) const LIGHT: Claim = Claim(2);
pub(super) const HOME: Claim = Claim(3);
pub(super) const WIN: Claim = Claim(4);
/// The claim that the player may force a lock that has a key.
const FORCE: Claim = Claim(5);
/// The claims of rooms start here, and those of things follow them.
const FIRST_ROOM: usize = 6;

/// What may come to be true of a thing.
#[derive(Clone, Copy)]
pub(super) enum State {
    /// It is in the player's room, though perhaps in the dark or shut away.
    Near,
    /// The player can see it and name it.
    Found,
    Open,
    /// A trigger has moved it.
    Moved,
    /// A trigger has done something to it.
    Touched,
}

const STATES: usize = 5;

/// One end of a [`Way`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stop {
    Room(RoomId),
    /// Every room leads here.
    Anywhere,
    /// A list of a trigger's steps, which leads on from wherever it can run.
    Block(u32),
    Home,
    Death,
}

/// A way to get from one place to another, if a claim holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) given: Claim,
    pub(super) from: Stop,
    pub(super) to: Stop,
}

/// Where a player can get to, and what they can find and open, by exits, keys, light and triggers.
///
/// It gives the benefit of the doubt. The player wins every fight and finds all that is hidden,
/// and what has once been possible stays so.
#[derive(Debug)]
pub struct Survey {
    pub(super) logic: Logic,
    rooms: usize,
    things: usize,
    found: Vec<Id>,
    pub(super) ways: Vec<Way>,
    /// The claim that each exit can be taken.
    pub(super) passes: FxHashMap<(RoomId, Direction), Claim>,
    pub(super) gates: Vec<Gate>,
    /// One for each trigger.
    pub(super) prospects: Vec<TriggerSummary>,
    /// The locks that had to be forced before their own keys could be found.
    pub(super) forced: Vec<Id>,
}

impl Survey {
    /// Follows everything from the first room.
    pub fn of(outline: &Outline) -> Self {
        let mut survey = Self::learnt(outline);
        survey.grant(FORCE);
        survey.set_out(outline);
        survey
    }

    /// A survey in which a lock with a key is forced only when there is no other way on.
    pub(super) fn gentle(outline: &Outline) -> Self {
        let (mut survey, mut met) = (Self::learnt(outline), 0);
        survey.set_out(outline);
        while let Some(&id) = survey.found.get(met) {
            met += 1;
            let lock = outline.thing(id).filter(|it| it.can_be_forced).map(|it| it.lock);
            if let Some(Lock::Key(key)) = lock
                && !survey.is_open(id)
            {
                let had_key = survey.is(State::Found, key);
                survey.force(id);
                if !had_key && survey.is(State::Found, key) {
                    survey.forced.push(id);
                }
            }
        }
        survey
    }

    /// How many of the rooms can be reached.
    pub fn reach(&self) -> Reach {
        Reach::new((0..self.rooms).filter(|it| self.reaches(RoomId::nth(*it))).count(), self.rooms)
    }

    /// The things that can be found, in an order in which they could be.
    pub fn found(&self) -> &[Id] {
        &self.found
    }

    /// Whether a lock can be opened, or a trigger can take it out of the way.
    pub fn is_open(&self, lock: Id) -> bool {
        self.is(State::Open, lock) || self.is(State::Moved, lock)
    }

    /// Takes a lock to be open, and follows all that comes of that.
    pub fn force(&mut self, lock: Id) {
        self.grant(self.claim(State::Open, lock));
    }

    /// Whether no door would stop a player who stood in that room, though perhaps none can.
    pub fn is_unbarred(&self, outline: &Outline, from: RoomId, exit: Exit) -> bool {
        outline.barrier(from, exit).is_none_or(|id| {
            let gives =
                outline.thing(id).is_some_and(|it| it.lock == Lock::Shut || it.can_be_forced);
            self.is_open(id) || (gives && self.logic.holds(Self::sight(outline, from)))
        })
    }

    pub(super) const fn entry(room: RoomId) -> Claim {
        Claim(FIRST_ROOM + room.index())
    }

    /// The claim that one could see in the room.
    pub(super) fn sight(outline: &Outline, room: RoomId) -> Claim {
        if outline.is_dark(room) { LIGHT } else { ALWAYS }
    }

    pub(super) fn claim(&self, state: State, thing: Id) -> Claim {
        let place = thing.index().map_or(0, |index| index + 1);
        Claim(FIRST_ROOM + self.rooms + STATES * place + state as usize)
    }

    pub(super) fn reaches(&self, room: RoomId) -> bool {
        self.logic.holds(Self::entry(room))
    }

    pub(super) fn is(&self, state: State, thing: Id) -> bool {
        self.logic.holds(self.claim(state, thing))
    }

    /// The claim that the player can carry the thing about.
    pub(super) fn carriage(&mut self, outline: &Outline, thing: Id) -> Claim {
        let moved = outline.fixed_in(thing).map_or(ALWAYS, |_| self.claim(State::Moved, thing));
        self.logic.both(self.claim(State::Found, thing), moved)
    }

    pub(super) fn grant(&mut self, claim: Claim) {
        let first = self.claim(State::Found, Id::nth(0)).0;
        let (things, found) = (self.things, &mut self.found);
        self.logic.grant(claim, |Claim(claim)| {
            let place =
                claim.checked_sub(first).filter(|it| it % STATES == 0).map(|it| it / STATES);
            found.extend(place.filter(|place| *place < things).map(Id::nth));
        });
    }

    /// Learns that a thing is in a room, given a claim.
    pub(super) fn learn_place(&mut self, outline: &Outline, given: Claim, thing: Id, room: RoomId) {
        self.logic.learn(given, ALWAYS, self.claim(State::Near, thing));
        self.logic.learn(given, Self::sight(outline, room), self.claim(State::Found, thing));
    }

    /// Learns that a thing is with a holder, given a claim.
    pub(super) fn learn_holder(&mut self, given: Claim, thing: Id, holder: Id) {
        let [found, open] = [State::Found, State::Open].map(|state| self.claim(state, holder));
        self.logic.learn(self.claim(State::Near, holder), given, self.claim(State::Near, thing));
        let with = self.logic.both(found, given);
        self.logic.learn(open, with, self.claim(State::Found, thing));
    }

    /// Learns of a way from a room, which can be taken given a claim.
    pub(super) fn learn_way(&mut self, given: Claim, from: Stop, to: Stop) {
        match to {
            Stop::Room(room) => self.logic.learn(given, ALWAYS, Self::entry(room)),
            Stop::Home => self.logic.learn(given, ALWAYS, HOME),
            _ => {}
        }
        self.ways.push(Way { given, from, to });
    }

    /// The claim that the door on an exit, if it has one, can be got past.
    pub(super) fn clearance(&mut self, outline: &Outline, from: RoomId, exit: Exit) -> Claim {
        outline.barrier(from, exit).map_or(ALWAYS, |door| {
            self.logic.either(self.claim(State::Open, door), self.claim(State::Moved, door))
        })
    }

    fn learnt(outline: &Outline) -> Self {
        let (rooms, things) = (outline.graph.iter().len(), outline.things.len());
        let mut survey = Self {
            logic: Logic::new(FIRST_ROOM + rooms + STATES * (1 + things)),
            rooms,
            things,
            found: Vec::new(),
            ways: Vec::new(),
            passes: FxHashMap::default(),
            gates: Vec::new(),
            prospects: Vec::new(),
            forced: Vec::new(),
        };
        let mut analysis = TriggerAnalysis::new(outline, &mut survey);
        analysis.learn_exits();
        analysis.learn_triggers();
        survey.learn_things(outline);
        survey
    }

    fn set_out(&mut self, outline: &Outline) {
        self.grant(ALWAYS);
        if outline.brings_light {
            self.grant(LIGHT);
        }
        for state in [State::Near, State::Found, State::Open] {
            self.grant(self.claim(state, Id::PLAYER));
        }
        if outline.graph.get(outline.start).is_some() {
            self.grant(Self::entry(outline.start));
        }
    }

    fn learn_things(&mut self, outline: &Outline) {
        for (id, thing) in outline.things() {
            let [near, found, open] =
                [State::Near, State::Found, State::Open].map(|state| self.claim(state, id));
            if let Some(room) = thing.room() {
                self.learn_place(outline, Self::entry(room), id, room);
            } else if let Some(holder) = thing.place.holder() {
                self.learn_holder(ALWAYS, id, holder);
            }
            self.logic.learn(found, ALWAYS, near);
            match thing.lock {
                Lock::Open | Lock::Shut => self.logic.learn(found, ALWAYS, open),
                Lock::Sealed if thing.can_be_forced => self.logic.learn(found, ALWAYS, open),
                Lock::Sealed => {}
                Lock::Key(key) => {
                    if thing.can_be_forced {
                        self.logic.learn(found, FORCE, open);
                    }
                    // A key works from where it lies, too.
                    let has_key = match thing.room() {
                        Some(room) if outline.fixed_in(key) != Some(room) => {
                            self.carriage(outline, key)
                        }
                        _ => self.claim(State::Found, key),
                    };
                    self.logic.learn(found, has_key, open);
                }
            }
            if thing.gives_light {
                self.logic.learn(found, ALWAYS, LIGHT);
            }
            if let Some(twin) = thing.twin {
                self.logic.learn(open, ALWAYS, self.claim(State::Open, twin));
            }
            if let Some(other) = thing.yields {
                self.logic.learn(open, ALWAYS, self.claim(State::Found, other));
            }
        }
    }
}

impl Stop {
    /// Where an exit leads, if anywhere.
    pub(super) const fn at(destination: Destination) -> Option<Self> {
        match destination {
            Destination::Room(room) => Some(Self::Room(room)),
            Destination::Home => Some(Self::Home),
            Destination::Nowhere => None,
        }
    }
}
