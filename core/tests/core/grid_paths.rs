//! Paths, distance maps and flight, held against a plain Dijkstra search.

use std::collections::BTreeSet;

use grond_core::chance::Stream;
use grond_core::grid::Direction::{self, *};
use grond_core::grid::{DistanceMap, FleeMap, Grid, Mask, Moves, Pathfinder, Pos};
use proptest::prelude::*;

use crate::grid::{drawn, open_tiles, positions, seeded, somewhere};

type Costs = Grid<Option<u32>>;

fn terrain() -> impl Strategy<Value = Costs> {
    let choices =
        prop::sample::select(vec![vec![1], vec![0, 1, 1, 2], vec![1, 3, 9], vec![1, u32::MAX]]);
    (open_tiles(), choices, any::<u64>()).prop_map(|(open, choices, seed)| {
        let mut stream = Stream::new(seed, "costs");
        open.map(|&is_open| stream.pick(&choices).copied().filter(|_| is_open))
    })
}

fn moves() -> impl Strategy<Value = Moves> {
    prop_oneof![Just(Moves::Four), Just(Moves::Eight)]
}

fn cost(costs: &Costs, pos: Pos) -> Option<u64> {
    costs.get(pos)?.map(|cost| cost.max(1).into())
}

fn dijkstra(costs: &Costs, moves: Moves, goals: &[Pos]) -> Grid<Option<u64>> {
    let mut distances = costs.map(|_| None);
    let mut open: BTreeSet<_> = goals.iter().map(|&goal| (0, goal)).collect();
    while let Some((distance, pos)) = open.pop_first() {
        if let Some(cost) = cost(costs, pos)
            && distances[pos].is_none()
        {
            distances[pos] = Some(distance);
            open.extend(moves.directions().iter().map(|&way| (distance + cost, pos.step(way))));
        }
    }
    distances
}

/// The first of `ways` that begins a cheapest path, and that path's cost.
fn best_step(
    costs: &Costs,
    distances: &Grid<Option<u64>>,
    from: Pos,
    ways: &[Direction],
) -> Option<(Direction, u64)> {
    let via = |pos| Some(cost(costs, pos)? + distances[pos]?);
    ways.iter().filter_map(|&way| Some((way, via(from.step(way))?))).min_by_key(|&(_, cost)| cost)
}

/// The documented order: the heading, then ever wider turns, right before left.
fn preferred_ways(moves: Moves, from: Pos, to: Pos) -> Vec<Direction> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let heading = match moves {
        Moves::Four if dx.abs() >= dy.abs() => {
            if dx > 0 {
                East
            } else {
                West
            }
        }
        Moves::Four => {
            if dy > 0 {
                South
            } else {
                North
            }
        }
        _ => from.direction_to(to).unwrap(),
    };
    let (mut left, mut right, mut ways) = (heading, heading, vec![heading]);
    for _ in 0..4 {
        (left, right) = (left.turn_left(), right.turn_right());
        ways.extend([right, left]);
    }
    ways.retain(|way| moves.directions().contains(way));
    ways
}

fn reference_path(costs: &Costs, moves: Moves, mut from: Pos, to: Pos) -> Option<(Vec<Pos>, u64)> {
    let distances = dijkstra(costs, moves, &[to]);
    let (mut steps, mut total) = (Vec::new(), 0);
    while from != to {
        from = from.step(best_step(costs, &distances, from, &preferred_ways(moves, from, to))?.0);
        steps.push(from);
        total += cost(costs, from)?;
    }
    Some((steps, total))
}

fn follow(mut pos: Pos, step: impl Fn(Pos) -> Option<Direction>) -> Vec<Pos> {
    let mut trail = vec![pos];
    while let Some(way) = step(pos) {
        pos = pos.step(way);
        assert!(!trail.contains(&pos), "went round in a circle: {trail:?}");
        trail.push(pos);
    }
    trail
}

#[test]
fn only_a_diagonal_step_squeezes_between_walls() {
    let map = drawn(".#\n#.");
    let (from, to) = (Pos::new(0, 0), Pos::new(1, 1));
    assert_eq!(Pathfinder::new(Moves::Eight).find(&map, from, to).unwrap().steps(), [to]);
    assert_eq!(Pathfinder::new(Moves::Four).find(&map, from, to), None);
}

#[test]
fn a_path_goes_round_a_bog_only_if_that_is_cheaper() {
    let mut costs = Grid::filled(3, 2, Some(1));
    let mut finder = Pathfinder::new(Moves::Four);
    for (bog, steps, total) in [(2, 2, 3), (4, 4, 4)] {
        costs[Pos::new(1, 0)] = Some(bog);
        let path = finder.find(&costs, Pos::new(0, 0), Pos::new(2, 0)).unwrap();
        assert_eq!((path.steps().len(), path.cost()), (steps, total));
    }
}

#[test]
fn a_path_may_leave_a_blocked_tile_but_not_enter_one_or_leave_the_map() {
    let walkable = Mask::from_grid(&drawn("#.."), |tile| tile.is_walkable());
    let mut finder = Pathfinder::new(Moves::Eight);
    let mut cost = |from, to| {
        finder.find(&walkable, Pos::new(from, 0), Pos::new(to, 0)).map(|path| path.cost())
    };
    assert_eq!([cost(0, 2), cost(1, 1), cost(2, 0)], [Some(2), Some(0), None]);
    assert_eq!([cost(3, 2), cost(2, 3), cost(3, 3), cost(i32::MIN, i32::MAX)], [None; 4]);
}

#[test]
fn without_a_usable_goal_there_is_nothing_to_chase_or_flee() {
    let (mut distances, mut flight) = (DistanceMap::new(Moves::Eight), FleeMap::new());
    flight.compute(&distances);
    for map in [drawn(""), drawn("#..")] {
        distances.compute(&map, [Pos::new(0, 0), Pos::new(i32::MAX, i32::MIN)]);
        flight.compute(&distances);
        for pos in [Pos::new(1, 0), Pos::new(-1, 0)] {
            assert_eq!(distances.distance(pos), None);
            assert_eq!((distances.chase(pos, |_| true), flight.flee(pos, |_| true)), (None, None));
        }
    }
}

#[test]
fn a_chaser_goes_round_whoever_is_in_the_way_but_never_backs_off() {
    let mut distances = DistanceMap::new(Moves::Eight);
    distances.compute(&drawn("....\n....\n...."), [Pos::new(3, 1)]);
    let orc = Pos::new(1, 1);
    assert_eq!(distances.chase(orc, |_| true), Some(East));
    assert_eq!(distances.chase(orc, |pos| pos != Pos::new(2, 1)), Some(NorthEast));
    assert_eq!(distances.chase(orc, |pos| pos.x != 2), None);
}

#[test]
fn flight_leaves_a_dead_end_for_a_long_way_out() {
    let map = drawn(
        "
        ........................................
        ####.###################################
        ####.###################################",
    );
    let (hero, orc) = (Pos::new(4, 2), Pos::new(3, 0));
    let (mut distances, mut flight) = (DistanceMap::new(Moves::Four), FleeMap::new());
    distances.compute(&map, [hero]);
    flight.compute(&distances);
    assert_eq!(follow(orc, |pos| flight.flee(pos, |_| true)).last(), Some(&Pos::new(39, 0)));

    // With the hero in the way, the dead end is all that is left.
    distances.compute(&map, [Pos::new(4, 0)]);
    flight.compute(&distances);
    assert_eq!(follow(orc, |pos| flight.flee(pos, |_| true)).last(), Some(&Pos::new(0, 0)));
}

#[test]
fn detours_of_any_length_on_a_large_map_give_the_preferred_path() {
    // The ends face each other across a wall, which has a gap so far to the east.
    let (from, to) = (Pos::new(20, 1), Pos::new(21, 5));
    for gap in [23, 24, 25, 26, 27, 90, 150, 153, 154, 155, 156, 290, 300] {
        let open = Mask::from_fn(300, 12, |pos| pos.y != 3 || pos.x == gap);
        let costs = Grid::from_fn(300, 12, |pos| open.get(pos).then_some(1));
        for moves in [Moves::Four, Moves::Eight] {
            let mut finder = Pathfinder::new(moves);
            let found = finder.find(&open, from, to).map(|it| (it.steps().to_vec(), it.cost()));
            assert_eq!(found, reference_path(&costs, moves, from, to), "a gap at {gap}");
        }
    }
}

#[test]
fn distances_too_long_for_two_bytes_are_kept() {
    let corridor = Mask::from_fn(66_000, 1, |_| true);
    let mut distances = DistanceMap::new(Moves::Eight);
    distances.compute(&corridor, [Pos::new(0, 0)]);
    for x in [0, 255, 256, 257, 65_535, 65_536, 65_999] {
        assert_eq!(distances.distance(Pos::new(x, 0)), Some(x as u64));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_reused_pathfinder_gives_the_preferred_cheapest_path(
        maps in [terrain(), terrain()], moves in moves(), seed: u64,
    ) {
        let mut stream = Stream::new(seed, "ends");
        let mut finder = Pathfinder::new(moves);
        for costs in maps.iter().cycle().take(8) {
            let (from, to) = (somewhere(costs, &mut stream), somewhere(costs, &mut stream));
            let found = finder.find(costs, from, to).map(|path| (path.steps().to_vec(), path.cost()));
            prop_assert_eq!(found, reference_path(costs, moves, from, to), "{} to {}", from, to);
        }
    }

    #[test]
    fn a_reused_distance_map_equals_dijkstra_and_leads_the_cheapest_way(
        maps in [terrain(), terrain(), terrain()], moves in moves(), goals in 1..5, seed: u64,
    ) {
        let mut stream = Stream::new(seed, "goals");
        let mut distances = DistanceMap::new(moves);
        for costs in &maps {
            let goals: Vec<_> = (0..goals).map(|_| somewhere(costs, &mut stream)).collect();
            distances.compute(costs, goals.iter().copied());
            let expected = dijkstra(costs, moves, &goals);
            for (pos, &distance) in expected.iter() {
                prop_assert_eq!(distances.distance(pos), distance, "{}", pos);
                let step = best_step(costs, &expected, pos, moves.directions()).filter(|_| distance != Some(0));
                prop_assert_eq!(distances.chase(pos, |_| true), step.map(|(way, _)| way), "{}", pos);
            }
        }
    }

    #[test]
    fn flight_ends_at_the_refuge_that_scores_best(costs in terrain(), moves in moves(), seed: u64) {
        let mut stream = Stream::new(seed, "ends");
        let threat = somewhere(&costs, &mut stream);
        let (mut distances, mut flight) = (DistanceMap::new(moves), FleeMap::new());
        distances.compute(&costs, [threat]);
        flight.compute(&distances);
        let safety = dijkstra(&costs, moves, &[threat]);
        let in_danger: Vec<_> = positions(&costs).filter(|&pos| safety[pos] > Some(0)).collect();
        let Some(&start) = stream.pick(&in_danger) else { return Ok(()) };

        let mut around = costs.clone();
        around[threat] = None;
        let score = |refuge: Pos, effort: u64| 6 * safety[refuge].unwrap() as i64 - 5 * effort as i64;
        // The way back pays for the start and not for the refuge.
        let back = dijkstra(&around, moves, &[start]);
        let effort = |pos| Some(back[pos]? + cost(&costs, pos)? - cost(&costs, start)?);
        let best = positions(&costs).filter_map(|pos| Some(score(pos, effort(pos)?))).max();

        let trail = follow(start, |pos| flight.flee(pos, |_| true));
        let spent = trail[1..].iter().map(|&pos| cost(&around, pos).unwrap()).sum();
        prop_assert_eq!(Some(score(trail[trail.len() - 1], spent)), best);
    }
}
