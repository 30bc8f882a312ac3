//! Where a monster steps: by eye, and along the player's trail. Nothing here searches the map.

use std::collections::VecDeque;

use grond_core::dungeon::{step_away, step_toward};

use super::{DICE, senses};
use crate::content::Family;
use crate::gear;
use crate::ground::{AlterTile, TileChange};
use crate::mind::Beast;
use crate::prelude::*;

/// The thickest rock that an ethereal monster passes in one step.
const THICKNESS: usize = 4;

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

/// Says which tiles a monster would step onto, or open the door of.
fn footing<'a>(world: &'a Context, beast: &Beast) -> impl Fn(Pos) -> bool + Copy + use<'a> {
    let space = world.space();
    let is_afloat = space.level().tiles.get(beast.pos) == Some(&Tile::Water);
    let (is_aquatic, is_rooted) = (beast.is(Habit::Aquatic), beast.is(Habit::Rooted));
    let swims =
        is_afloat || is_aquatic || beast.has(Trait::Flies) || beast.has(Trait::BreathesWater);
    move |pos| {
        let suits = match space.level().tiles.get(pos) {
            Some(Tile::Water) => swims,
            Some(tile) => tile.is_walkable() && !(is_aquatic && is_afloat),
            None => false,
        };
        suits && !is_rooted && space.actors_at(pos).next().is_none()
    }
}

fn go(world: &mut Context, beast: &Beast, to: Option<Pos>) -> bool {
    let Some(to) = to else { return false };
    world.raise(Move::new(beast.id, to));
    true
}

/// A hoarder spends its turn on an item that it stands on. It leaves a shop's goods alone.
fn hoard(world: &mut Context, beast: &Beast) -> bool {
    let find = || gear::at(world, beast.pos).find(|it| it.gear.price.is_none()).map(|it| it.id);
    let Some(item) = beast.is(Habit::Hoarder).then(find).flatten() else { return false };
    world.log(Notice::new("hoard", "{A} picks up {b}.").of(beast.id).and(item));
    world.raise(Move::new(item, Place::CarriedBy(beast.id)));
    true
}

/// Gets past what is built or grown in its way, if it can.
fn force_way(world: &mut Context, beast: &Beast, way: Direction) -> bool {
    let ahead = beast.pos.step(way);
    if world.tile(ahead).is_walkable() || beast.is(Habit::Rooted) {
        return false;
    }
    if beast.is(Habit::Ethereal) {
        let line = std::iter::successors(Some(ahead), |pos| Some(pos.step(way)));
        let beyond = line.take(THICKNESS + 1).find(|pos| world.tile(*pos).is_walkable());
        let beyond = beyond.filter(|pos| footing(world, beast)(*pos));
        return go(world, beast, beyond);
    }
    let has_hands =
        matches!(beast.species.family, Family::Humanoid | Family::Giant | Family::Demon);
    let digs = beast.is(Habit::Burrower) && !world.resource::<Locale>().warded;
    let labour = match world.tile(ahead) {
        Tile::ShutDoor if has_hands => TileChange::Open,
        Tile::ShutDoor if digs => TileChange::Shatter,
        Tile::Wall if digs => TileChange::Dig,
        _ => return false,
    };
    world.raise(AlterTile { pos: ahead, labour });
    true
}

/// A step towards a tile. Says whether there was one to take.
pub(super) fn approach(world: &mut Context, beast: &Beast, goal: Pos) -> bool {
    let Some(way) = beast.pos.direction_to(goal) else { return false };
    let to = step_toward(beast.pos, goal, footing(world, beast));
    if to.is_some_and(|to| to.distance(goal) < beast.pos.distance(goal)) {
        return go(world, beast, to);
    }
    let is_door = |way: &Direction| world.tile(beast.pos.step(*way)) == Tile::ShutDoor;
    let door = [way, way.turn_left(), way.turn_right()].into_iter().find(is_door);
    force_way(world, beast, door.unwrap_or(way)) || go(world, beast, to)
}

/// A step after the player, who is `seen` at a tile or else must be tracked.
pub(super) fn pursue(world: &mut Context, beast: &mut Beast, seen: Option<Pos>) -> bool {
    if hoard(world, beast) {
        return true;
    }
    let passes_rock = beast.is(Habit::Ethereal) || beast.is(Habit::Burrower);
    if let Some(goal) = seen.or_else(|| passes_rock.then(|| world.here()))
        && approach(world, beast, goal)
    {
        return true;
    }
    let onward = world.resource::<Trail>().onward(world, beast.pos);
    beast.mind.goal = beast.mind.goal.filter(|goal| *goal != beast.pos);
    onward.or(beast.mind.goal).is_some_and(|goal| approach(world, beast, goal))
}

pub(super) fn retreat(world: &mut Context, beast: &Beast, threat: Pos) -> bool {
    let to = step_away(beast.pos, threat, footing(world, beast));
    go(world, beast, to)
}

pub(super) fn wander(world: &mut Context, beast: &Beast) -> bool {
    let way = Direction::COMPASS[world.dice(DICE).below(8) as usize];
    let to = Some(beast.pos.step(way)).filter(|to| footing(world, beast)(*to));
    go(world, beast, to)
}

/// With nothing to do, it takes a step every third turn or so.
pub(super) fn idle(world: &mut Context, beast: &Beast) {
    let is_due = (world.turn() + u64::from(beast.id.get())).is_multiple_of(3);
    if (is_due || beast.is(Habit::Erratic)) && !hoard(world, beast) {
        wander(world, beast);
    }
}
