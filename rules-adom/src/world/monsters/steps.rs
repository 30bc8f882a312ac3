//! Where a monster steps: through rock, along the player's trail, and over what it hoards.

use std::collections::VecDeque;

use grond_core::dungeon::{Mind, Quarry};

use super::{DICE, powers, senses};
use crate::gear;
use crate::ground::{AlterTile, TileChange};
use crate::mind::Beast;
use crate::prelude::*;

/// The thickest rock that an ethereal monster passes in one step.
const THICKNESS: usize = 4;

/// A detour that takes in the whole of any level.
const ANY_DETOUR: u8 = 80;

/// The tiles that the player stood on lately, the newest first.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Trail(VecDeque<Pos>);

saved!(Trail = "trail");

impl Trail {
    const LENGTH: usize = 16;

    pub(super) fn extend(&mut self, pos: Pos) {
        if self.0.front() != Some(&pos) {
            self.0.truncate(Self::LENGTH - 1);
            self.0.push_front(pos);
        }
    }

    /// Where it leads on from `pos`: to its newest tile within two steps that no wall hides.
    fn onward(&self, world: &Context, pos: Pos) -> Option<Pos> {
        let mut newer = self.0.iter().copied().take_while(|it| *it != pos);
        newer.find(|it| it.distance(pos) <= 2 && senses::is_in_line(world, pos, *it))
    }
}

/// A hoarder spends its turn on an item that it stands on. It leaves a shop's goods alone.
fn hoard(world: &mut Context, beast: &Beast) -> bool {
    let find = || gear::at(world, beast.pos).find(|it| it.gear.price.is_none()).map(|it| it.id);
    let Some(item) = beast.is(Habit::Hoarder).then(find).flatten() else { return false };
    world.log(Notice::new("hoard", "{A} picks up {b}.").of(beast.id).and(item));
    world.raise(Move::new(item, Place::CarriedBy(beast.id)));
    true
}

/// Gets through the rock or the door in its way, if it is of a kind that can.
fn force_way(world: &mut Context, beast: &Beast, way: Direction) -> bool {
    let ahead = beast.pos.step(way);
    if beast.is(Habit::Ethereal) {
        let line = std::iter::successors(Some(ahead), |pos| Some(pos.step(way)));
        let beyond = line.take(THICKNESS + 1).find(|pos| world.tile(*pos).is_walkable());
        return beyond.is_some_and(|pos| pos != ahead && beast.walker().step_to(world, pos));
    }
    let labour = match world.tile(ahead) {
        _ if world.resource::<Locale>().warded || beast.is(Habit::Rooted) => return false,
        Tile::ShutDoor => TileChange::Shatter,
        Tile::Wall => TileChange::Dig,
        _ => return false,
    };
    world.raise(AlterTile { pos: ahead, labour });
    true
}

fn passes_rock(beast: &Beast) -> bool {
    beast.is(Habit::Ethereal) || beast.is(Habit::Burrower)
}

/// A step towards a tile. Says whether there was one to take.
pub(super) fn approach(world: &mut Context, beast: &Beast, goal: Pos) -> bool {
    beast.pos.direction_to(goal).is_some_and(|way| {
        (passes_rock(beast) && force_way(world, beast, way)) || beast.walker().approach(world, goal)
    })
}

/// A step towards where the player is, or was. A wounded enemy goes any way round. If there is
/// none, and it cannot shoot back, it does not stay to be shot at.
fn chase(world: &mut Context, beast: &Beast, goal: Pos) -> bool {
    let is_wounded = beast.attitude == Attitude::Hostile
        && world.gauge(beast.id, Pool::HEALTH).is_some_and(|it| it.missing() > 0);
    let mut walker = beast.walker();
    if !is_wounded
        || passes_rock(beast)
        || beast.is(Habit::Rooted)
        || !walker.is_cut_off(world, goal)
    {
        return approach(world, beast, goal);
    }
    walker.detour = ANY_DETOUR;
    match !powers::has_reach(beast) && walker.is_cut_off(world, goal) {
        true => walker.retreat(world, goal),
        false => walker.approach(world, goal),
    }
}

/// A step after the player. One who is not seen must be tracked.
pub(super) fn pursue(world: &mut Context, beast: &mut Beast, player: Quarry) -> bool {
    if hoard(world, beast) {
        return true;
    }
    if player.is_seen || passes_rock(beast) {
        return chase(world, beast, player.pos);
    }
    let onward = world.resource::<Trail>().onward(world, beast.pos);
    let known =
        if beast.attitude == Attitude::Friendly { Some(player.pos) } else { beast.mind.goal };
    beast.mind.goal = known.filter(|goal| *goal != beast.pos);
    onward.or(beast.mind.goal).is_some_and(|goal| chase(world, beast, goal))
}

/// With nothing to do, it takes a step every third turn or so.
pub(super) fn idle(world: &mut Context, beast: &Beast) {
    let is_due = (world.turn() + u64::from(beast.id.get())).is_multiple_of(3);
    if (is_due || beast.is(Habit::Erratic)) && !hoard(world, beast) {
        beast.walker().wander(world, DICE);
    }
}
