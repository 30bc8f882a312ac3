//! A monster's steps: towards a goal and round what is in the way, away from a threat, or at random.

use grond_engine::prelude::*;
use grond_grid::grid::{DistanceMap, Terrain, line_of_sight};

use crate::ground::{DoorHooks, OpenDoor, door_at};
use crate::trails::{step_away, step_toward};

/// An actor that is about to take a step, and the ground that it can cross. It keeps off hazards.
///
/// Each of its steps raises a [`Move`] or an [`OpenDoor`], and says whether there was one to take.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Walker {
    /// Who.
    pub id: Id,
    /// Where it stands.
    pub pos: Pos,
    /// Whether it steps onto dry ground. By default it does.
    pub walks: bool,
    /// Whether it steps into water. By default it does.
    pub swims: bool,
    /// Whether it opens a door that is not locked. By default it does not.
    pub opens_doors: bool,
    /// How many tiles it would go out of its way, 12 by default. It searches no further than that,
    /// and for no goal that is more than twice as far off.
    pub detour: u8,
}

impl Walker {
    /// An ordinary walker.
    #[inline]
    pub const fn new(id: Id, pos: Pos) -> Self {
        Self { id, pos, walks: true, swims: true, opens_doors: false, detour: 12 }
    }

    /// A step towards `goal`. It searches for a way only if the ground along the straight line
    /// bars it, and with no way it gets as near as it can.
    pub fn approach(self, world: &mut Context, goal: Pos) -> bool {
        let ground = Ground::of(world, self);
        let is_free = |pos| ground.is_free(pos);
        let by_eye = || step_toward(self.pos, goal, is_free);
        let to = match line_of_sight(self.pos, goal, |pos| ground.bears(pos)) {
            Some(mut line) => line.nth(1).filter(|pos| is_free(*pos)).or_else(by_eye),
            None => ground.step_round(goal).unwrap_or_else(by_eye),
        };
        match to.filter(|to| ground.tiles[*to] == Tile::ShutDoor) {
            Some(door) => world.raise(OpenDoor::new(self.id, door)),
            None => return self.go(world, to),
        }
        true
    }

    /// Whether the ground leaves it no way to `goal` within its [`detour`](Self::detour).
    pub fn is_cut_off(self, world: &Context, goal: Pos) -> bool {
        let ground = Ground::of(world, self);
        line_of_sight(self.pos, goal, |pos| ground.bears(pos)).is_none()
            && ground.step_round(goal).is_none()
    }

    /// A step away from `threat`, by eye.
    pub fn retreat(self, world: &mut Context, threat: Pos) -> bool {
        let ground = Ground::of(world, Self { opens_doors: false, ..self });
        let to = step_away(self.pos, threat, |pos| ground.is_free(pos));
        self.go(world, to)
    }

    /// A step in a direction that is rolled on the stream `dice`.
    pub fn wander(self, world: &mut Context, dice: Key) -> bool {
        let way = Direction::COMPASS[world.dice(dice).below(8) as usize];
        self.step_to(world, self.pos.step(way))
    }

    /// A move to a tile, if it is free and suits the walker.
    pub fn step_to(self, world: &mut Context, to: Pos) -> bool {
        Ground::of(world, Self { opens_doors: false, ..self }).is_free(to)
            && self.go(world, Some(to))
    }

    pub(super) fn go(self, world: &mut Context, to: Option<Pos>) -> bool {
        to.map(|to| world.raise(Move::new(self.id, to))).is_some()
    }
}

/// The level, as one walker finds it.
#[derive(Clone, Copy)]
struct Ground<'a> {
    world: &'a Context<'a>,
    tiles: &'a Grid<Tile>,
    walker: Walker,
}

impl<'a> Ground<'a> {
    fn of(world: &'a Context, walker: Walker) -> Self {
        Self { world, tiles: &world.resource::<Level>().tiles, walker }
    }

    #[inline]
    fn bears(&self, pos: Pos) -> bool {
        match self.tiles.get(pos) {
            Some(Tile::Water) => self.walker.swims,
            Some(Tile::ShutDoor) => self.walker.opens_doors && self.is_unlocked(pos),
            Some(tile) => self.walker.walks && tile.is_walkable() && !tile.is_hazard(),
            None => false,
        }
    }

    #[cold]
    fn is_unlocked(&self, pos: Pos) -> bool {
        self.world.contains_resource::<DoorHooks>()
            && door_at(self.world, pos).is_some_and(|door| !door.locked)
    }

    fn is_free(&self, pos: Pos) -> bool {
        self.bears(pos) && self.world.actor_at(pos).is_none()
    }

    /// `None` if there is no way to `goal`, and `Some(None)` if others stand in it.
    #[cold]
    fn step_round(self, goal: Pos) -> Option<Option<Pos>> {
        let (from, detour) = (self.walker.pos, i32::from(self.walker.detour));
        if from.distance(goal) > 2 * detour {
            return None;
        }
        let span = |a: i32, b: i32, side: i32| {
            let first = (a.min(b) - detour).max(0);
            (first, (a.max(b) + detour + 1).min(side) - first)
        };
        let (left, width) = span(from.x, goal.x, self.tiles.width());
        let (top, height) = span(from.y, goal.y, self.tiles.height());
        let window = Window { ground: self, goal, corner: (left, top), size: (width, height) };
        let inside = |pos: Pos| Pos::new(pos.x - left, pos.y - top);
        let mut distances = DistanceMap::default();
        distances.compute(&window, [inside(goal)]);
        distances.distance(inside(from))?;
        let way = distances.chase(inside(from), |pos| self.is_free(window.outside(pos)));
        Some(way.map(|way| from.step(way)))
    }
}

/// The part of the level that one search covers.
struct Window<'a> {
    ground: Ground<'a>,
    goal: Pos,
    corner: (i32, i32),
    size: (i32, i32),
}

impl Window<'_> {
    const fn outside(&self, pos: Pos) -> Pos {
        Pos::new(pos.x + self.corner.0, pos.y + self.corner.1)
    }
}

impl Terrain for Window<'_> {
    fn size(&self) -> (i32, i32) {
        self.size
    }

    #[inline]
    fn cost(&self, pos: Pos) -> Option<u32> {
        let pos = self.outside(pos);
        (self.ground.bears(pos) || pos == self.goal || pos == self.ground.walker.pos).then_some(1)
    }
}
