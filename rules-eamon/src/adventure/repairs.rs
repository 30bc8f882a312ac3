//! Repairs that keep imported data playable without the program that it was written for.
//!
//! Readers drop references to nothing, since only they can tell. The rest is done here, for
//! imports alone, and each repair leaves a [`Warning`]. The caveats are for every format.

use grond_adventure::PartSort;
use grond_adventure::check::Survey;

use super::usual::Ratings;
use crate::prelude::*;

/// The damage that forces a lock with no key.
const FORCED_AT: i32 = 20;

impl Adventure {
    /// What was mended when the adventure was imported. One in Grond's own format has none.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Mends imported data, once its scripts have been attached.
    pub(super) fn repair(&mut self) {
        self.rate_monsters();
        let survey = self.weaken_locks();
        self.find_stranded_rooms(&survey);
    }

    /// Lets `leave` go home from every room, if the author has written no way home at all.
    pub(super) fn strand_if_homeless(&mut self) {
        let exits = || self.graph.iter().flat_map(|(_, room)| &room.exits);
        let steps = ["go home", "lead {direction} from {room} home"];
        let has_way_home = exits().any(|(_, exit)| exit.to == Destination::Home)
            || self.rooms.iter().any(|room| room.stranded)
            || steps.iter().any(|step| self.script.has_effect(step));
        self.is_homeless = !has_way_home;
        if self.is_homeless {
            self.rooms.iter_mut().for_each(|room| room.stranded = true);
        }
    }

    /// Works out what the player is told at the start.
    pub(super) fn note_caveats(&mut self) {
        let imported = self.imported;
        let reach = (imported || self.script.is_empty()).then(|| self.reach());
        if let Some(reach) = reach.filter(|reach| !reach.is_complete()) {
            let (reachable, total) = (reach.reachable(), reach.total());
            let why =
                if imported { ": the file lacks its author's special programming" } else { "" };
            self.caveats.push(format!("Only {reachable} of {total} rooms can be reached{why}."));
        }
        if self.rooms.get(self.start.index()).is_some_and(|room| room.stranded) {
            let caveat = "No route leads home from here. Type `leave` to go home with your loot.";
            self.caveats.push(caveat.into());
        } else if self.rooms.iter().any(|room| room.stranded) {
            let caveat = "Some rooms have no route home. There, `leave` goes home with your loot.";
            self.caveats.push(caveat.into());
        }
    }

    /// The middle of the medium column: Eamon Deluxe design manual, Appendix 4.
    fn rate_monsters(&mut self) {
        for monster in self.monsters.iter_mut().filter(|monster| monster.hardiness <= 0) {
            let (Entry { number, name, .. }, hardiness) = (&monster.entry, monster.hardiness);
            let fault = format!("monster {number} ({name}) has hardiness {hardiness}");
            let warning =
                Warning::new(WarningKind::NoHardiness, fault + "; it gets medium ratings");
            self.warnings.push(warning.about(PartSort::Monster, *number));
            Ratings {
                hardiness: monster.hardiness,
                agility: monster.agility,
                courage: monster.courage,
                armour: monster.armour,
                damage: (monster.dice, monster.sides),
            } = Ratings::MEDIUM;
        }
    }

    /// Locks with no key in play go first, since keys to others may lie behind them. Then, as
    /// long as the survey is stuck, the lock that it met first gives way.
    fn weaken_locks(&mut self) -> Survey {
        let locks = (0..self.artifacts.len()).map(Id::nth);
        for id in locks.filter(|id| self.is_keyless(*id)).collect::<Vec<_>>() {
            self.weaken(id);
        }
        let mut survey = Survey::of(&self.outline());
        let mut met = 0;
        while let Some(&id) = survey.found().get(met) {
            met += 1;
            if !survey.is_open(id) && self.weaken(id) {
                survey.force(id);
            }
        }
        survey
    }

    /// Whether it is a lock in play, and nothing in play opens it.
    fn is_keyless(&self, id: Id) -> bool {
        let is_in_play = |id| self.entry(id).is_some_and(|entry| entry.place != Place::Nowhere);
        let lacks_key = |id| match self.kind(id).map(ArtifactKind::needed_key) {
            Some(Keyhole::Sealed) => true,
            Some(Keyhole::Key(key)) => !is_in_play(key),
            _ => false,
        };
        is_in_play(id) && lacks_key(id) && self.twin(id).is_none_or(lacks_key)
    }

    /// Lets a lock be forced, unless a script may be meant to open it. Tells whether it did.
    fn weaken(&mut self, id: Id) -> bool {
        let Some(artifact) = id.index().and_then(|index| self.artifacts.get_mut(index)) else {
            return false;
        };
        let fault = match artifact.kind.needed_key() {
            _ if self.script.names(id) => return false,
            Keyhole::Key(key) if !self.script.names(key) => "its key cannot be had",
            Keyhole::Sealed if self.script.is_empty() => "no key opens it",
            _ => return false,
        };
        let remedy = match &mut artifact.kind {
            ArtifactKind::Container { lock, .. } | ArtifactKind::Door { lock, .. } => {
                lock.strength = Some(FORCED_AT);
                format!("it can be forced, with strength {FORCED_AT}")
            }
            // Bonds have no strength to wear down.
            ArtifactKind::Bound { key, .. } => {
                *key = Keyhole::None;
                "the captive can be freed without one".into()
            }
            _ => return false,
        };
        let (number, name) = (artifact.entry.number, &artifact.entry.name);
        let message = format!("artifact {number} ({name}): {fault}; {remedy}");
        let warning = Warning::new(WarningKind::UnreachableKey, message);
        self.warnings.push(warning.about(PartSort::Item, number));
        true
    }

    /// Walks back from every exit that leads home.
    fn find_stranded_rooms(&mut self, survey: &Survey) {
        let outline = self.outline();
        let (mut ways_in, mut homeward) =
            (vec![Vec::new(); self.rooms.len()], Vec::<RoomId>::new());
        for (from, room) in self.graph.iter() {
            for (_, exit) in &room.exits {
                match exit.to {
                    _ if !survey.is_unbarred(&outline, from, *exit) => {}
                    Destination::Room(to) => ways_in[to.index()].push(from),
                    Destination::Home => homeward.push(from),
                    _ => {}
                }
            }
        }
        self.rooms.iter_mut().for_each(|room| room.stranded = true);
        while let Some(room) = homeward.pop() {
            self.rooms[room.index()].stranded = false;
            homeward.append(&mut ways_in[room.index()]);
        }

        let stranded = self.rooms.iter().filter(|room| room.stranded).count();
        if stranded > 0 {
            let total = self.rooms.len();
            let message = format!(
                "no route leads home from {stranded} of {total} rooms; there, `leave` does"
            );
            self.warnings.push(Warning::new(WarningKind::NoWayHome, message));
        }
    }
}

impl ArtifactKind {
    /// What it takes to open it or to free its captive, if anything but asking or force.
    const fn needed_key(&self) -> Keyhole {
        match self {
            Self::Container { lock: Lock { open: false, key, strength: None }, .. }
            | Self::Door { lock: Lock { open: false, key, strength: None }, .. }
            | Self::Bound { key, .. } => *key,
            _ => Keyhole::None,
        }
    }
}
