//! How far each tile is from a goal. The checker is no player, so it sees the whole level.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grond_dungeon::{Door, Trap};
use grond_engine::prelude::*;
use grond_engine::things::Things;

/// What it costs to step onto a tile. A wall may be dug through, or hide a door of the game's own.
const FLOOR: u32 = 10;
const SHUT_DOOR: u32 = 25;
const HARD_DOOR: u32 = 120;
const HAZARD: u32 = 250;
const WALL: u32 = 3000;
/// How much further than the player the distances are worked out, so that a step aside is covered.
const MARGIN: u32 = 4 * FLOOR;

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
    ) -> Self {
        let mut costs = costs(world);
        for pos in shunned {
            costs.get_mut(*pos).into_iter().for_each(|cost| *cost += 2 * WALL);
        }
        let mut totals = costs.map(|_| u32::MAX);
        let (mut edge, mut limit) = (BinaryHeap::from([Reverse((0, goal))]), u32::MAX);
        totals.get_mut(goal).into_iter().for_each(|total| *total = 0);
        while let Some(Reverse((total, pos))) = edge.pop().filter(|it| it.0.0 <= limit) {
            if pos == from {
                limit = total.saturating_add(MARGIN);
            }
            for way in ways {
                let next = pos.step(*way);
                if let Some(unreached @ &mut u32::MAX) = totals.get_mut(next) {
                    *unreached = total.saturating_add(costs[next]).min(u32::MAX - 1);
                    edge.push(Reverse((*unreached, next)));
                }
            }
        }
        Self { costs, totals, ways }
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
