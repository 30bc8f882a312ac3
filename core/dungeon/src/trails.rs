//! Choosing a step towards a goal or away from a threat: by eye, or by knowing the level.

use grond_engine::prelude::*;
use grond_grid::grid::{DistanceMap, FleeMap, Mask};

/// The free tile ahead, or half left or half right, that is nearest to `goal`. It looks no
/// further, so a wall can stop it for good.
///
/// ```
/// use grond_core::dungeon::step_toward;
/// use grond_core::grid::Pos;
///
/// let step = step_toward(Pos::new(0, 1), Pos::new(5, 1), |pos| pos != Pos::new(1, 1));
/// assert_eq!(step, Some(Pos::new(1, 0)));
/// ```
#[inline]
pub fn step_toward(from: Pos, goal: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Pos> {
    let steps = fan(from, from.direction_to(goal)?);
    steps.into_iter().filter(|to| is_free(*to)).min_by_key(|to| to.distance(goal))
}

/// The step that takes an actor away from `threat`. Its flight ends in the nearest corner.
#[inline]
pub fn step_away(from: Pos, threat: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Pos> {
    let steps = fan(from, threat.direction_to(from)?);
    steps.into_iter().filter(|to| is_free(*to)).min_by_key(|to| -to.distance(threat))
}

#[inline]
fn fan(from: Pos, heading: Direction) -> [Pos; 3] {
    [heading, heading.turn_left(), heading.turn_right()].map(|direction| from.step(direction))
}

/// Steps that find their way round walls and hazards, with one search for all who share a goal.
///
/// It is scratch space, for [`Rules::unsaved`](grond_engine::game::Rules::unsaved). It searches again
/// whenever the goal or any tile differs, so an answer never depends on what was asked before.
#[derive(Resource, Debug, Default)]
pub struct Trails {
    tiles: Grid<Tile>,
    goal: Option<Pos>,
    toward: DistanceMap,
    away: FleeMap,
    knows_way_out: bool,
}

impl Trails {
    /// A free tile beside `from` that is nearer to `goal` on foot.
    pub fn chase(&mut self, space: Space, from: Pos, goal: Pos) -> Option<Pos> {
        self.search(&space.level().tiles, goal);
        self.toward.chase(from, |pos| space.is_free(pos)).map(|way| from.step(way))
    }

    /// A free tile beside `from` on the way to safety from `threat`, as a [`FleeMap`] finds it.
    pub fn flee(&mut self, space: Space, from: Pos, threat: Pos) -> Option<Pos> {
        self.search(&space.level().tiles, threat);
        if !std::mem::replace(&mut self.knows_way_out, true) {
            self.away.compute(&self.toward);
        }
        self.away.flee(from, |pos| space.is_free(pos)).map(|way| from.step(way))
    }

    fn search(&mut self, tiles: &Grid<Tile>, goal: Pos) {
        if self.goal != Some(goal) || self.tiles != *tiles {
            self.tiles.clone_from(tiles);
            let mut safe = Mask::from_grid(tiles, |tile| tile.is_walkable() && !tile.is_hazard());
            safe.set(goal, tiles.get(goal).is_some_and(|tile| tile.is_walkable()));
            self.toward.compute(&safe, [goal]);
            (self.goal, self.knows_way_out) = (Some(goal), false);
        }
    }
}
