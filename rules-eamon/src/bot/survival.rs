//! How the bot fights, runs and mends.

use grond_adventure::atlas::Lead;

use super::{Observation, SmartBot};
use crate::prelude::*;

/// The most blows that it aims at one enemy, before it takes that one for invulnerable.
const BLOWS: u32 = 400;
/// The most times that it tries one remedy in one room.
const DOSES: u32 = 30;
/// The least current ability at which a spell is worth a turn of a fight.
const RELIABLE: i64 = 40;

impl Observation<'_> {
    fn number(&self, key: &str) -> i64 {
        self.scene.field(key).map_or(0, |field| field.value)
    }

    /// Whether health is down to that percentage.
    fn is_down_to(&self, percent: i64) -> bool {
        self.number("health") * 100 <= self.number("hardiness") * percent
    }

    fn reliable(&self, spell: &str, target: &str) -> Option<Action> {
        self.listed(spell, target).filter(|_| self.number(spell) >= RELIABLE)
    }

    pub(super) fn enemies(&self) -> impl Iterator<Item = &str> {
        let actors = self.scene.actors.iter();
        actors
            .filter(|actor| actor.attitude == Some(Attitude::Hostile))
            .map(|actor| actor.name.as_str())
    }
}

impl SmartBot {
    pub(super) fn fight(&mut self, seen: &Observation) -> Option<Action> {
        let room = seen.room;
        if seen.is_down_to(30) {
            if let Some(heal) = self.first(room, DOSES, seen.reliable("heal", "")) {
                return Some(heal);
            }
            self.is_homeward = true;
            if let Some(flight) = self.run(seen, 1) {
                return Some(flight);
            }
        }
        let speed = seen.reliable("speed", "").filter(|_| seen.number("agility") < 30);
        let blasts = seen.enemies().filter_map(|enemy| seen.reliable("blast", enemy));
        let blows = seen.enemies().filter_map(|enemy| seen.listed("attack", enemy));
        self.first(room, 1, speed.into_iter().chain(blasts))
            .or_else(|| self.first(room, BLOWS, blows))
            .or_else(|| self.rearm(seen))
            .or_else(|| {
                let blasts = seen.enemies().filter_map(|enemy| seen.listed("blast", enemy));
                self.first(room, BLOWS, blasts)
            })
            .or_else(|| {
                self.is_homeward = true;
                self.run(seen, DOSES)
            })
    }

    fn rearm(&mut self, seen: &Observation) -> Option<Action> {
        let is_unarmed = seen.offers("attack").next().is_none();
        let weapons = seen.offers("ready").filter(|_| is_unarmed);
        self.first(seen.room, DOSES, weapons.max_by_key(|it| self.equipment.weapon(it.operand())))
    }

    /// Flees towards home. If it knows no way there, it tries each way out so many `times`.
    fn run(&mut self, seen: &Observation, times: u32) -> Option<Action> {
        let homeward = self.atlas.towards_exit(seen.room, |lead| lead == Lead::Home);
        let homeward = homeward.and_then(|way| seen.listed("flee", way.abbreviation()));
        let aimed = seen.offers("flee").filter(|action| !action.operand().is_empty());
        let flight = self
            .first(seen.room, DOSES, homeward)
            .or_else(|| self.first(seen.room, times, aimed))?;
        self.walking = flight.direction().ok().map(|direction| (seen.room, direction));
        Some(flight)
    }

    /// Heals between fights. One who is badly hurt and has no remedy turns for home.
    pub(super) fn mend(&mut self, seen: &Observation) -> Option<Action> {
        let spell = seen.listed("heal", "").filter(|_| seen.is_down_to(75));
        let fare = seen.offers("drink").chain(seen.offers("eat"));
        let remedy = self
            .first(seen.room, DOSES, spell)
            .or_else(|| self.first(super::ANYWHERE, DOSES, fare.filter(|_| seen.is_down_to(60))));
        if !self.is_done {
            self.is_homeward = seen.is_down_to(30) || (self.is_homeward && seen.is_down_to(60));
        }
        remedy
    }
}
