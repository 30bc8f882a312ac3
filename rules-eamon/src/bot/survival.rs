//! How the bot fights, runs and mends.

use grond_core::prelude::*;
use grond_core::rooms::Lead;

use super::{Sight, Smart};

/// The most blows that it aims at one enemy, before it takes that one for invulnerable.
const BLOWS: u32 = 400;
/// The most times that it tries one remedy in one room.
const DOSES: u32 = 30;
/// The least current ability at which a spell is worth a turn of a fight.
const RELIABLE: i64 = 40;

impl Sight<'_> {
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

impl Smart {
    pub(super) fn fight(&mut self, sight: &Sight) -> Option<Action> {
        let room = sight.room;
        if sight.is_down_to(30) {
            if let Some(heal) = self.first(room, DOSES, sight.reliable("heal", "")) {
                return Some(heal);
            }
            self.is_homeward = true;
            if let Some(flight) = self.run(sight, 1) {
                return Some(flight);
            }
        }
        let speed = sight.reliable("speed", "").filter(|_| sight.number("agility") < 30);
        let blasts = sight.enemies().filter_map(|enemy| sight.reliable("blast", enemy));
        let blows = sight.enemies().filter_map(|enemy| sight.listed("attack", enemy));
        self.first(room, 1, speed.into_iter().chain(blasts))
            .or_else(|| self.first(room, BLOWS, blows))
            .or_else(|| self.rearm(sight))
            .or_else(|| {
                let blasts = sight.enemies().filter_map(|enemy| sight.listed("blast", enemy));
                self.first(room, BLOWS, blasts)
            })
            .or_else(|| {
                self.is_homeward = true;
                self.run(sight, DOSES)
            })
    }

    fn rearm(&mut self, sight: &Sight) -> Option<Action> {
        let is_unarmed = sight.offers("attack").next().is_none();
        let weapons = sight.offers("ready").filter(|_| is_unarmed);
        self.first(sight.room, DOSES, weapons.max_by_key(|it| self.kit.weapon(it.operand())))
    }

    /// Flees towards home. If it knows no way there, it tries each way out so many `times`.
    fn run(&mut self, sight: &Sight, times: u32) -> Option<Action> {
        let homeward = self.atlas.towards_exit(sight.room, |lead| lead == Lead::Home);
        let homeward = homeward.and_then(|way| sight.listed("flee", way.abbreviation()));
        let aimed = sight.offers("flee").filter(|action| !action.operand().is_empty());
        let flight = self
            .first(sight.room, DOSES, homeward)
            .or_else(|| self.first(sight.room, times, aimed))?;
        self.walking = flight.direction().ok().map(|direction| (sight.room, direction));
        Some(flight)
    }

    /// Heals between fights. One who is badly hurt and has no remedy turns for home.
    pub(super) fn mend(&mut self, sight: &Sight) -> Option<Action> {
        let spell = sight.listed("heal", "").filter(|_| sight.is_down_to(75));
        let fare = sight.offers("drink").chain(sight.offers("eat"));
        let remedy = self
            .first(sight.room, DOSES, spell)
            .or_else(|| self.first(super::ANYWHERE, DOSES, fare.filter(|_| sight.is_down_to(60))));
        if !self.is_done {
            self.is_homeward = sight.is_down_to(30) || (self.is_homeward && sight.is_down_to(60));
        }
        remedy
    }
}
