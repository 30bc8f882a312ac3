//! A monster's missiles and spells: whether one would reach, and whether it is of use.

use std::fmt::Display;

use grond_engine::notice::Told;
use grond_engine::prelude::*;
use grond_engine::stats::Statuses;
use grond_engine::text::capitalised;
use grond_grid::grid::sees;

use super::DICE;
use super::kinds::Power;
use crate::aiming::{Course, Shape, Toward};
use crate::dialogue::seen_actors;
use crate::effects::{Effect, Launch};

/// No monster summons more to a level that has so many monsters.
const CROWD: usize = 30;

/// Where a monster aims a shape to reach a foe. `None` if it would fall short, hit an actor on the
/// way or burst over the monster itself, or if the monster is a friend and would catch another.
pub fn aim_at(world: &Context, actor: Id, shape: Shape, foe: Id) -> Option<Toward> {
    let (from, to) = (world.pos(actor)?, world.pos(foe)?);
    let (level, distance) = (world.resource::<Level>(), from.distance(to));
    let is_clear = |pos| level.is_clear(pos);
    let is_open = |pos| is_clear(pos) && world.actor_at(pos).is_none();
    let (toward, reaches) = match shape {
        Shape::Caster => return Some(Toward::Nowhere),
        Shape::Ball(radius) => (Toward::Nowhere, distance <= radius),
        Shape::Touch => (Toward::Actor(foe), distance <= 1),
        Shape::Bolt(range) | Shape::Shot(range) => {
            (Toward::Actor(foe), distance <= range && sees(from, to, is_open))
        }
        Shape::Burst(radius) => (Toward::Actor(foe), distance > radius && sees(from, to, is_clear)),
    };
    let is_friend = |id: &Id| world.attitude(*id) == Some(Attitude::Friendly);
    let harms_friends =
        || Course::of(world).reach(shape, actor, toward).actors.iter().any(is_friend);
    (reaches && !(is_friend(&actor) && harms_friends())).then_some(toward)
}

/// Tells the player what a monster `does`, such as `breathes fire!`, if they see it.
pub fn announce(world: &mut Context, actor: Id, does: impl Display) {
    if let Some(name) =
        world.read::<Name>(actor).filter(|_| seen_actors(world).any(|it| it == actor))
    {
        world.log(Told::new(format!("{} {does}", capitalised(&name.definite()))));
    }
}

/// A monster heals itself only when it is badly hurt, gives itself no status that it has, and calls
/// nobody into a crowd.
fn is_of_use(world: &Context, effect: &Effect, shape: Shape, actor: Id) -> bool {
    match (*effect, shape) {
        (Effect::Summon { .. }, _) => world.space().within(actor, i32::MAX).count() < CROWD,
        (Effect::Heal { pool, .. }, Shape::Caster) => {
            world.gauge(actor, pool).is_some_and(|it| it.current < it.missing())
        }
        (Effect::Status { name, .. }, Shape::Caster) => {
            world.read::<Statuses>(actor).is_none_or(|all| all.iter().all(|it| it.status != name))
        }
        _ => true,
    }
}

impl Power {
    /// Says whether the monster has used it.
    pub(super) fn try_on(&self, world: &mut Context, actor: Id, foe: Id) -> bool {
        let Some(toward) = aim_at(world, actor, self.shape, foe) else { return false };
        let is_apt = self.effects.iter().all(|effect| is_of_use(world, effect, self.shape, actor));
        if !is_apt || !world.dice(DICE).percent(self.chance.into()) {
            return false;
        }
        announce(world, actor, format_args!("{}.", self.does));
        let launch = Launch::new(actor, self.shape, toward, &self.effects);
        let glyph = self.glyph.unwrap_or(launch.glyph);
        world.raise(launch.drawn_as(glyph));
        true
    }
}
