//! How much of an adventure a player can get to.
//!
//! The data becomes rules such as "a chest that is found, with a key that is found, is opened",
//! which are followed from the first room. Each is looked at twice at most, so this is linear.
//! The player is taken to win every fight and to find everything that is hidden.

use grond_core::adventures::Reach;
use grond_core::prelude::*;
use grond_core::rooms::{Destination, Exit, RoomId};

use super::{Adventure, Keyhole, Kind, Lock};

impl Adventure {
    /// Follows exits, doors and keys from the first room.
    ///
    /// Triggers get the benefit of the doubt: a lock that one names is taken to open, and a room
    /// that one leads or moves the player to is taken to be reached.
    pub fn reach(&self) -> Reach {
        let search = Search::new(self);
        let reached = self.graph.iter().filter(|(room, _)| search.has(Step::Enter(*room)));
        Reach::new(reached.count(), self.rooms.len())
    }

    /// The door that stands in the way of an exit. One that starts on the far side does too if
    /// an exit there names it, since it then follows the player.
    pub(super) fn barrier(&self, from: RoomId, exit: Exit) -> Option<Id> {
        exit.door.filter(|door| match self.entry(*door).map(|entry| entry.place) {
            Some(Place::Room(at) | Place::Embedded(at)) => {
                let mut exits = self.graph.get(at).into_iter().flat_map(|room| &room.exits);
                at == from
                    || (exit.to == Destination::Room(at)
                        && exits.any(|(_, back)| back.door == Some(*door)))
            }
            _ => false,
        })
    }

    /// Whether it is a closed door or a lamp, and of no use in that room without a light.
    pub(super) fn needs_light(&self, thing: Id, room: RoomId) -> bool {
        let kind = self.artifact(thing).map(|artifact| &artifact.kind);
        matches!(kind, Some(Kind::Door { lock: Lock { open: false, .. }, .. } | Kind::Light { .. }))
            && self.graph.get(room).is_some_and(|room| room.dark)
            && !self.script.names(thing)
    }
}

impl Kind {
    /// What it takes to open it or to free its captive, if anything but asking or force.
    pub(super) const fn needed_key(&self) -> Keyhole {
        match self {
            Self::Container { lock: Lock { open: false, key, strength: None }, .. }
            | Self::Door { lock: Lock { open: false, key, strength: None }, .. }
            | Self::Bound { key, .. } => *key,
            _ => Keyhole::None,
        }
    }
}

/// Something that a player may achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Enter(RoomId),
    Find(Id),
    /// Of a door or a container, or of a captive's bonds.
    Open(Id),
    /// Having something to see by.
    Light,
}

/// What one step leads to, once another has been achieved too.
#[derive(Clone, Copy)]
struct Rule {
    with: Option<Step>,
    gives: Step,
}

/// Everything that can be achieved.
pub(super) struct Search {
    rooms: usize,
    achieved: Vec<bool>,
    /// The rules that wait for each step.
    rules: Vec<Vec<Rule>>,
    /// The things that have been found, in that order.
    pub(super) found: Vec<Id>,
}

impl Search {
    pub(super) fn new(adventure: &Adventure) -> Self {
        let rooms = adventure.rooms.len();
        let steps = 1 + rooms + 2 * (1 + adventure.artifacts.len() + adventure.monsters.len());
        let (achieved, rules) = (vec![false; steps], vec![Vec::new(); steps]);
        let mut search = Self { rooms, achieved, rules, found: Vec::new() };
        search.learn_exits(adventure);
        search.learn_things(adventure);

        search.achieve(Step::Find(Id::PLAYER));
        if adventure.script.has_effect("make {room} {light|dark}") {
            search.achieve(Step::Light);
        }
        let start = adventure.graph.get(adventure.start).map(|_| adventure.start);
        for room in start.into_iter().chain(adventure.script.destinations()) {
            search.achieve(Step::Enter(room));
        }
        for id in adventure.script.mentions() {
            if adventure.entry(id).is_some_and(|entry| entry.place == Place::Nowhere) {
                search.achieve(Step::Find(id));
            }
        }
        search
    }

    pub(super) fn has(&self, step: Step) -> bool {
        self.achieved[self.slot(step)]
    }

    /// Grants a step, and all that follows from it.
    pub(super) fn achieve(&mut self, step: Step) {
        let mut pending = vec![step];
        while let Some(step) = pending.pop() {
            let slot = self.slot(step);
            if std::mem::replace(&mut self.achieved[slot], true) {
                continue;
            }
            if let Step::Find(id) = step {
                self.found.push(id);
            }
            for Rule { with, gives } in std::mem::take(&mut self.rules[slot]) {
                match with.filter(|other| !self.has(*other)) {
                    Some(other) => self.learn(other, None, gives),
                    None => pending.push(gives),
                }
            }
        }
    }

    fn slot(&self, step: Step) -> usize {
        let thing = |id: Id| self.rooms + 2 * id.index().map_or(0, |index| index + 1);
        match step {
            Step::Enter(room) => room.index(),
            Step::Find(id) => thing(id),
            Step::Open(id) => thing(id) + 1,
            Step::Light => self.achieved.len() - 1,
        }
    }

    fn learn(&mut self, given: Step, with: Option<Step>, gives: Step) {
        let slot = self.slot(given);
        self.rules[slot].push(Rule { with, gives });
    }

    fn learn_found_in(&mut self, adventure: &Adventure, thing: Id, room: RoomId) {
        let light = adventure.needs_light(thing, room).then_some(Step::Light);
        self.learn(Step::Enter(room), light, Step::Find(thing));
    }

    fn learn_exits(&mut self, adventure: &Adventure) {
        for (from, room) in adventure.graph.iter() {
            for (_, exit) in &room.exits {
                let door = adventure.barrier(from, *exit);
                if let Some(door) = door {
                    self.learn_found_in(adventure, door, from);
                }
                if let Destination::Room(to) = exit.to {
                    self.learn(Step::Enter(from), door.map(Step::Open), Step::Enter(to));
                }
            }
        }
    }

    fn learn_things(&mut self, adventure: &Adventure) {
        for (id, entry) in adventure.entries() {
            let (found, opened) = (Step::Find(id), Step::Open(id));
            match entry.place {
                Place::Room(room) | Place::Embedded(room) => {
                    self.learn_found_in(adventure, id, room);
                }
                Place::CarriedBy(owner) | Place::WornBy(owner) => {
                    self.learn(Step::Find(owner), None, found);
                }
                Place::Inside(container) => self.learn(Step::Open(container), None, found),
                _ => {}
            }
            if let Some(body) = adventure.monster(id).and_then(|monster| monster.body) {
                self.learn(found, None, Step::Find(body));
            }

            let Some(artifact) = adventure.artifact(id) else { continue };
            match artifact.kind.needed_key() {
                _ if adventure.script.names(id) => self.learn(found, None, opened),
                Keyhole::None => self.learn(found, None, opened),
                Keyhole::Key(key) => self.learn(found, Some(Step::Find(key)), opened),
                Keyhole::Sealed => {}
            }
            match artifact.kind {
                Kind::Light { fuel } if fuel != Some(0) || adventure.script.names(id) => {
                    self.learn(found, None, Step::Light);
                }
                Kind::Door { twin: Some(twin), .. } => self.learn(opened, None, Step::Open(twin)),
                Kind::Bound { monster: Some(monster), .. }
                | Kind::Disguised { monster: Some(monster), .. } => {
                    self.learn(opened, None, Step::Find(monster));
                }
                _ => {}
            }
        }
    }
}
