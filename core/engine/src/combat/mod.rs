//! The deeds that worlds raise and parts resolve: attacking, casting and resting.
//!
//! Together with [pools and stats](crate::stats) and [space](crate::space), these are all that
//! a combat or magic plug-in knows of a world. That is what lets it serve in any.

pub(crate) mod damage;

pub use damage::{Damage, Damaged, Die, Died, Grow, Heal, Healed, Spend};
use grond_grid::grid::Direction;
use serde::Serialize;

use crate::events::{Event, Events, Narrator};
use crate::glyph::Colour;
use crate::intents::Intent;
use crate::key::Key;
use crate::stats::Pool;
use crate::things::Id;

/// One blow. The combat plug-in resolves it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Attack {
    /// Who strikes.
    pub actor: Id,
    /// Who is struck at.
    pub target: Id,
    /// The thing whose [`Weapon`](crate::items::Weapon) is used. With none, it is the actor's own.
    pub weapon: Option<Id>,
    /// Percentage points added to this blow's chance.
    pub bonus: i32,
    /// How it turned out, for `After` handlers.
    pub result: Option<Blow>,
}

impl Attack {
    /// A blow by `actor` at `target`.
    pub const fn new(actor: Id, target: Id) -> Self {
        Self { actor, target, weapon: None, bonus: 0, result: None }
    }

    /// Sets the weapon that strikes.
    #[must_use]
    pub const fn with(self, weapon: Option<Id>) -> Self {
        Self { weapon, ..self }
    }

    /// Logs the blow as one that did no harm. `roll` was held against `chance`.
    pub fn misses(&mut self, result: Blow, chance: i32, roll: i32, events: &mut Events) {
        events.log(self.event(result, chance, roll));
    }

    /// Logs the blow, and gives the [`Damage`] to raise for it. When that has resolved, the
    /// event holds what was really lost.
    #[must_use = "raise the damage"]
    pub fn lands(
        &mut self,
        result: Blow,
        chance: i32,
        roll: i32,
        amount: i32,
        events: &mut Events,
    ) -> Damage {
        let logged = events.log(self.event(result, chance, roll));
        Damage::new(self.target, Pool::HEALTH, amount).by(self.actor).of_blow(logged)
    }

    const fn event(&mut self, result: Blow, chance: i32, roll: i32) -> Attacked {
        self.result = Some(result);
        Attacked {
            actor: self.actor,
            target: self.target,
            weapon: self.weapon,
            chance,
            roll,
            result,
            damage: 0,
        }
    }
}

impl Intent for Attack {}

/// How a blow turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Blow {
    /// It landed.
    Hit,
    /// It did not.
    Miss,
    /// It landed especially well.
    Critical,
    /// It went badly wrong.
    Fumble,
}

/// A blow was struck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Attacked {
    /// Who struck.
    pub actor: Id,
    /// Who was struck at.
    pub target: Id,
    /// What with, if not the actor's own claws or fists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Id>,
    /// The percentage that the roll was held against.
    pub chance: i32,
    /// The roll.
    pub roll: i32,
    /// How it turned out.
    pub result: Blow,
    /// What the target lost, after armour.
    pub damage: i32,
}

impl Event for Attacked {
    const KIND: &'static str = "attack";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let does = |as_you, as_other| narrator.does(self.actor, as_you, as_other);
        let (target, damage) = (narrator.the(self.target), self.damage);
        Some(match self.result {
            Blow::Miss => format!("{} {target}.", does("miss", "misses")),
            Blow::Fumble => format!("{} a blow at {target}.", does("fumble", "fumbles")),
            _ if damage == 0 => format!("{} {target}, but to no effect.", does("hit", "hits")),
            Blow::Hit => format!("{} {target} for {damage}.", does("hit", "hits")),
            Blow::Critical => {
                format!("{} a critical hit on {target} for {damage}!", does("land", "lands"))
            }
        })
    }

    fn colour(&self) -> Colour {
        if self.target == Id::PLAYER && self.damage > 0 { Colour::HARM } else { Colour::Plain }
    }

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.actor, self.target]
    }
}

/// One spell. The magic plug-in resolves it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cast {
    /// Who casts.
    pub caster: Id,
    /// What is cast.
    pub spell: Spell,
    /// Where it goes.
    pub aim: Aim,
    /// Whether it is meant to hurt, which a world may hold against the caster.
    pub hostile: bool,
    /// Whether it worked, for `After` handlers.
    pub worked: bool,
}

impl Cast {
    /// A spell cast by `caster`.
    pub const fn new(caster: Id, spell: Spell, aim: Aim) -> Self {
        Self { caster, spell, aim, hostile: matches!(spell, Spell::Harm(_)), worked: false }
    }

    /// Marks the spell as meant to hurt.
    #[must_use]
    pub const fn hostile(self) -> Self {
        Self { hostile: true, ..self }
    }
}

impl Intent for Cast {}

/// What is cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spell {
    /// One of the magic plug-in's own.
    Named(Key),
    /// Whatever that plug-in has that harms, against this pool if it can choose. A world's
    /// monsters cast this, since the world does not know which magic it is played with.
    Harm(Pool),
}

/// Where a spell goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// On or around the caster.
    Caster,
    /// At one actor.
    At(Id),
    /// Along a line.
    Toward(Direction),
}

/// A turn spent doing nothing.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rest {
    /// Who rests.
    pub actor: Id,
}

impl Rest {
    /// A rest by `actor`.
    pub const fn new(actor: Id) -> Self {
        Self { actor }
    }
}

impl Intent for Rest {
    const IS_NOTICE: bool = true;
}
