//! Confusion: monsters stumble about, and the player's steps go astray.

use grond_engine::intents::Resolver;
use grond_engine::prelude::*;
use grond_engine::stats::{Afflict, Cure, Status, Statuses};
use smallvec::SmallVec;

use super::DICE;
use crate::walking::Walk;

/// The status of one who is [confused](super::EffectRules::confusion).
pub const CONFUSED: Status = Status::new("confused");

/// Makes an actor [`CONFUSED`] for some turns.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Confuse {
    /// Whom.
    pub target: Id,
    /// For how long.
    pub turns: u32,
}

impl Confuse {
    /// The confusing of `target`.
    pub const fn new(target: Id, turns: u32) -> Self {
        Self { target, turns }
    }
}

impl Intent for Confuse {}

/// An actor takes a step in any direction, if that tile is free. One in water keeps to the water,
/// and any other to the land.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stumble {
    /// Who.
    pub actor: Id,
    /// The stream of dice that picks the direction.
    pub dice: Key,
    /// Whether they cannot leave their tile, and so only lose the turn.
    pub is_rooted: bool,
}

impl Stumble {
    /// The stumbling of `actor`.
    pub const fn new(actor: Id) -> Self {
        Self { actor, dice: DICE, is_rooted: false }
    }
}

impl Intent for Stumble {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(stumble))
    }
}

/// The percentages of those `odds` whose status an actor has, in order.
fn chances(
    world: &Context,
    actor: Id,
    odds: impl IntoIterator<Item = (Status, i32)>,
) -> SmallVec<[i32; 4]> {
    let Some(statuses) = world.read::<Statuses>(actor) else { return SmallVec::new() };
    odds.into_iter().filter_map(|(status, chance)| statuses.get(status).map(|_| chance)).collect()
}

/// Rolls whether a status costs an actor their turn. `odds` gives the percentage for each status,
/// and each that they have gets a roll of its own.
pub fn is_hindered(
    world: &mut Context,
    actor: Id,
    odds: impl IntoIterator<Item = (Status, i32)>,
    dice: Key,
) -> bool {
    chances(world, actor, odds).into_iter().any(|chance| world.dice(dice).percent(chance))
}

/// Rolls whether the player's step goes astray, and which way it then goes. `odds` gives the
/// percentage for each status, and only the first that they have counts.
pub fn stray(
    world: &mut Context,
    odds: impl IntoIterator<Item = (Status, i32)>,
    dice: Key,
) -> Option<Direction> {
    let chance = *chances(world, Id::PLAYER, odds).first()?;
    let dice = world.dice(dice);
    dice.percent(chance).then(|| dice.pick(&Direction::COMPASS).copied())?
}

#[derive(Resource)]
struct Added;

pub(super) fn add_confusion(rules: &mut Rules) {
    if !rules.world().contains_resource::<Added>() {
        rules.unsaved(Added).resolve(confuse).before(misstep).after(recover);
        // It comes before whatever else a monster might do in place of its turn.
        rules.handler(Phase::Before, -100, lose_turn);
    }
}

fn confuse(InMut(&mut Confuse { target, turns }): InMut<Confuse>, world: &mut Context) {
    world.raise(Afflict::new(target, CONFUSED).lasting(turns));
}

fn stumble(InMut(&mut Stumble { actor, dice, is_rooted }): InMut<Stumble>, world: &mut Context) {
    let Some(from) = world.pos(actor) else {
        world.log(Notice::new("stumble", "{A} reels about.").of(actor));
        return;
    };
    let way = world.dice(dice).pick(&Direction::COMPASS).copied();
    let is_wet = |pos| world.tile(pos) == Tile::Water;
    let is_open =
        |to: &Pos| !is_rooted && world.space().is_free(*to) && is_wet(*to) == is_wet(from);
    if let Some(to) = way.map(|way| from.step(way)).filter(is_open) {
        world.raise(Move::new(actor, to));
    }
}

fn lose_turn(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    if is_hindered(world, actor, [(CONFUSED, 100)], DICE) {
        world.raise(Stumble::new(actor));
        world.cancel();
    }
}

fn misstep(InMut(walk): InMut<Walk>, world: &mut Context) {
    if let Some(way) = stray(world, [(CONFUSED, 50)], DICE) {
        world.say("stumble", "You stumble.");
        let to = world.pos(Id::PLAYER).map(|here| here.step(way));
        match to.filter(|to| world.space().is_free(*to)) {
            Some(to) => *walk = Walk::To(to),
            None => world.cancel(),
        }
    }
}

fn recover(InMut(&mut Cure { target, status, .. }): InMut<Cure>, world: &mut Context) {
    if status == CONFUSED {
        world.log(Notice::new("unconfused", "{A's} head clears.").of(target));
    }
}
