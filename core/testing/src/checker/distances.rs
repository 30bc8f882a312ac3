//! How far each tile is from a goal. The checker is no player, so it sees the whole level.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use grond_dungeon::{Door, Trap};
use grond_engine::prelude::*;
use grond_engine::things::Things;

use super::zone::is_enemy;

/// What it costs to step onto a tile. A wall may be dug through, or hide a door of the game's own.
const FLOOR: u32 = 10;
const SHUT_DOOR: u32 = 25;
const HARD_DOOR: u32 = 120;
const HAZARD: u32 = 250;
const WALL: u32 = 3000;
/// What an enemy adds to the cost of its tile.
const ENEMY: u32 = 300;
/// How much further than the player the distances are worked out, so that a step aside is covered.
const MARGIN: u32 = 4 * FLOOR;

/// What a wary walker keeps away from: enemies, and the spots where it was hurt before.
#[derive(Clone, Copy)]
pub(super) struct Fears<'a> {
    /// How many steps it would like to stay from each.
    pub(super) berth: i32,
    pub(super) sore_spots: &'a [Pos],
}

pub(super) struct Distances {
    costs: Grid<u32>,
    /// The cost of the way from each tile, its own included.
    totals: Grid<u32>,
    pub(super) ways: &'static [Direction],
}

impl Distances {
    /// The distances to `goal`, out to where the player stands at `from`.
    pub(super) fn new(
        world: &World,
        (from, goal): (Pos, Pos),
        ways: &'static [Direction],
        shunned: &[Pos],
        fears: Option<Fears>,
    ) -> Self {
        let mut costs = costs(world);
        let mut add = |pos, more| costs.get_mut(pos).into_iter().for_each(|cost| *cost += more);
        shunned.iter().for_each(|pos| add(*pos, 2 * WALL));
        if let Some(Fears { berth, sore_spots }) = fears {
            for pos in enemies(world, i32::MAX) {
                add(pos, ENEMY);
                around(pos, berth)
                    .for_each(|it| add(it, 3 * FLOOR / it.distance(pos).max(1) as u32));
            }
            sore_spots.iter().flat_map(|it| around(*it, 1)).for_each(|it| add(it, 2 * FLOOR));
        }
        let mut totals = costs.map(|_| u32::MAX);
        totals.get_mut(goal).into_iter().for_each(|total| *total = 0);
        // Plain floor is reached in the order of its totals, so only the rest needs a heap.
        let (mut plain, mut rough) = (VecDeque::from([(0, goal)]), BinaryHeap::new());
        let mut limit = u32::MAX;
        loop {
            let nearest = match (plain.front(), rough.peek()) {
                (Some(a), b) if b.is_none_or(|Reverse(b)| a < b) => plain.pop_front(),
                _ => rough.pop().map(|Reverse(it)| it),
            };
            let Some((total, pos)) = nearest.filter(|it| it.0 <= limit) else { break };
            if pos == from {
                limit = total.saturating_add(MARGIN);
            }
            for next in ways.iter().map(|way| pos.step(*way)) {
                if let Some(unreached @ &mut u32::MAX) = totals.get_mut(next) {
                    *unreached = total.saturating_add(costs[next]).min(u32::MAX - 1);
                    match costs[next] {
                        FLOOR => plain.push_back((*unreached, next)),
                        _ => rough.push(Reverse((*unreached, next))),
                    }
                }
            }
        }
        Self { costs, totals, ways }
    }

    /// Whether an enemy has come in the way of the player at `pos` since these were worked out.
    pub(super) fn misses_an_enemy(&self, world: &World, pos: Pos) -> bool {
        enemies(world, 2).any(|it| {
            self.totals.get(it) < self.totals.get(pos) && self.costs.get(it) < Some(&ENEMY)
        })
    }

    /// The steps from `pos` that are as good as any.
    pub(super) fn best_ways(&self, pos: Pos) -> impl Iterator<Item = Direction> {
        let total = move |way: Direction| self.totals.get(pos.step(way)).copied();
        let best = self.ways.iter().filter_map(|way| total(*way)).min();
        let best = best.filter(|best| *best < u32::MAX);
        self.ways.iter().copied().filter(move |way| best.is_some() && total(*way) == best)
    }

    /// The steps from `pos` over plain ground that lead no further away.
    pub(super) fn ways_round(&self, pos: Pos) -> impl Iterator<Item = Direction> {
        self.ways.iter().copied().filter(move |way| {
            let next = pos.step(*way);
            self.costs.get(next) == Some(&FLOOR) && self.totals.get(next) <= self.totals.get(pos)
        })
    }
}

fn around(centre: Pos, radius: i32) -> impl Iterator<Item = Pos> {
    let span = move |middle: i32| middle - radius..=middle + radius;
    span(centre.y).flat_map(move |y| span(centre.x).map(move |x| Pos::new(x, y)))
}

/// Where the enemies within `radius` of the player are.
fn enemies(world: &World, radius: i32) -> impl Iterator<Item = Pos> {
    let space = Space::of(world);
    let near = space.within(Id::PLAYER, radius).filter(|it| is_enemy(world, *it));
    near.filter_map(move |it| space.pos(it))
}

fn costs(world: &World) -> Grid<u32> {
    let space = Space::of(world);
    let mut costs = space.level().tiles.map(|tile| match *tile {
        Tile::ShutDoor => SHUT_DOOR,
        tile if !tile.is_walkable() => WALL,
        tile if tile == Tile::Water || tile.is_hazard() => HAZARD,
        _ => FLOOR,
    });
    for (id, entity) in world.resource::<Things>().in_order() {
        let Some(cost) = space.pos(id).and_then(|pos| costs.get_mut(pos)) else { continue };
        let thing = world.entity(entity);
        if thing.get::<Door>().is_some_and(|door| door.secret || door.locked || door.stuck) {
            *cost = HARD_DOOR;
        } else if thing.contains::<Trap>() {
            *cost = HARD_DOOR.max(*cost);
        }
    }
    costs
}
