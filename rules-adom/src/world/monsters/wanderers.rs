//! Monsters that come in bands, and those that turn up as time passes.

use grond_core::dungeon::{Enter, Sight, bare_spot};

use super::steps::Trail;
use super::turn::NEAR;
use super::{DICE, senses};
use crate::creature;
use crate::prelude::*;

/// The turns from one [`Stir`] to the next.
const INTERVAL: u64 = 30;
/// So one comes in 300 turns.
const CHANCE: i32 = 10;
/// None comes to a level that has so many.
const CROWDED: usize = 20;

/// Now and then the level stirs: something may arrive, and the player may hear something.
struct Stir;

intents!(Stir);

/// Makes a monster on a free tile, with its pack and its escort round it, and says how many came.
pub(crate) fn muster(world: &mut Context, id: SpeciesId, pos: Pos, dice: &mut Stream) -> i32 {
    // Rolled aside, so that a game in which looks sway nobody replays from version 1 of the rules.
    let roll = Stream::new(dice.clone().below(u32::MAX).into(), "reaction").die(100);
    muster_minded(world, id, pos, roll, dice)
}

/// Makes a monster with a given roll for its [reaction](creature::reaction), which a band shares.
pub(super) fn muster_minded(
    world: &mut Context,
    id: SpeciesId,
    pos: Pos,
    roll: i32,
    dice: &mut Stream,
) -> i32 {
    let species = &world.content()[id];
    let others = species.pack.map_or(0, |pack| pack.roll(dice) - 1);
    let band: Vec<_> = (0..others).map(|_| id).chain(species.escort.iter().copied()).collect();
    let mut bring = |world: &mut Context, id: SpeciesId, pos: Pos| {
        let attitude = creature::reaction(world, &world.content()[id], roll);
        creature::summon(world, id, pos, Some(attitude), dice);
    };
    bring(world, id, pos);
    let mut came = 1;
    for member in band {
        if let Some(pos) = room_near(world, pos) {
            bring(world, member, pos);
            came += 1;
        }
    }
    came
}

fn arrive(world: &mut Context) {
    let Locale { danger, terrain, .. } = *world.resource();
    if danger <= 0 || terrain.is_some() || creature::monsters(world).len() >= CROWDED {
        return;
    }
    let (dice, here) = (&mut world.fork(DICE), world.here());
    let roams = |id: &SpeciesId| {
        let habits = world.content()[*id].habits;
        ![Habit::Aquatic, Habit::Rooted, Habit::Mimic].iter().any(|it| habits.has(*it))
    };
    let species = creature::random_species(world.content(), danger, dice).filter(roams);
    let is_remote = |pos: Pos| pos.distance(here) > NEAR && !world.resource::<Sight>().sees(pos);
    if let Some((species, pos)) = species.zip(bare_spot(world, dice, is_remote)) {
        muster(world, species, pos, dice);
    }
}

fn stir(_: InMut<Stir>, world: &mut Context) {
    if world.resource::<Locale>().wilderness {
        return;
    }
    if world.dice(DICE).percent(CHANCE) {
        arrive(world);
    }
    senses::listen(world, 0);
}

fn tick(_: InMut<TurnPassed>, world: &mut Context) {
    let Some(here) = world.pos(Id::PLAYER) else { return };
    world.resource_mut::<Trail>().extend(here);
    if world.turn().is_multiple_of(INTERVAL) {
        world.raise(Stir);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Trail>().after(tick).resolve(stir);
    rules.after(|_: InMut<Enter>, mut trail: ResMut<Trail>| *trail = Trail::default());
}
