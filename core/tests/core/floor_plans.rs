//! Generated graphs of rooms.

use std::collections::BTreeSet;

use grond_core::chance::Stream;
use grond_core::generation::{FloorPlan, Generator, Locks, Loops, Warren};
use grond_core::grid::Direction;
use grond_core::rooms::{Destination, RoomId, Spot};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::layout::astray;

fn plan(generator: impl Generator<FloorPlan>, side: i32, seed: u64) -> FloorPlan {
    generator.generate(side, side, &mut Stream::new(seed, "plan")).unwrap()
}

/// The rooms that one gets to by picking up every key but `withheld`.
fn walk(plan: &FloorPlan, withheld: Option<usize>) -> usize {
    let (graph, mut reached) = (plan.graph(), BTreeSet::from([RoomId::nth(0)]));
    loop {
        let exits = reached.iter().flat_map(|room| &graph.get(*room).unwrap().exits);
        let opens = |door: usize| Some(door) != withheld && reached.contains(&plan.keys()[door]);
        let open = exits.filter(|(_, it)| it.door.is_none_or(|door| opens(door.index().unwrap())));
        let found: Vec<RoomId> = open
            .filter_map(|(_, exit)| match exit.to {
                Destination::Room(to) if !reached.contains(&to) => Some(to),
                _ => None,
            })
            .collect();
        if found.is_empty() {
            return reached.len();
        }
        reached.extend(found);
    }
}

fn passages(plan: &FloorPlan) -> usize {
    plan.graph().iter().map(|(_, room)| room.exits.len()).sum::<usize>() / 2
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_warren_is_a_tree_with_its_rooms_shared_among_its_floors(
        seed: u64, floors in 1..5, each in 1..25, more in 0..2,
    ) {
        let rooms = floors * each + more;
        let plan = plan(Warren::new(rooms).floors(floors), 5, seed);
        prop_assert_eq!((walk(&plan, None), passages(&plan) + 1), (rooms as usize, rooms as usize));
        for floor in 0..floors as u32 {
            let count = plan.spots().iter().filter(|spot| spot.floor == floor).count() as i32;
            prop_assert!((each..=each + more).contains(&count));
        }
        prop_assert!(plan.spots().iter().all(|spot| spot.x < 5 && spot.y < 5));
    }

    #[test]
    fn in_any_order_of_steps_every_key_can_be_reached_and_is_needed(
        seed: u64, rooms in 3..60, loops in [0..=40, 0..=100], locks in [0..4usize, 0..4usize],
    ) {
        let steps = Warren::new(rooms).floors(3).then(Loops::new(loops[0])).then(Locks::new(locks[0]));
        let plan = plan(steps.then(Loops::new(loops[1])).then(Locks::new(locks[1])), 6, seed);
        prop_assert_eq!(walk(&plan, None), rooms as usize);
        for door in 0..plan.keys().len() {
            prop_assert!(walk(&plan, Some(door)) < rooms as usize);
        }
        prop_assert_eq!(astray(&plan.graph()), 0);
    }
}

#[test]
fn a_fair_sized_plan_has_the_locks_asked_for_and_loops() {
    for seed in 0..20 {
        let plan =
            plan(Warren::new(40).floors(2).then(Locks::new(3)).then(Loops::new(30)), 6, seed);
        assert_eq!(plan.keys().len(), 3);
        assert!(passages(&plan) >= 40, "seed {seed} has no loop");
    }
}

#[test]
fn passages_do_not_cross() {
    let mut plan = FloorPlan::default();
    let [a, b, _, d] =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| plan.add(Spot { x, y, floor: 0 }).unwrap());
    assert_eq!(plan.join(a, Direction::SouthEast), Some(d));
    assert_eq!(plan.join(b, Direction::SouthWest), None);
    assert_eq!(plan.join(a, Direction::North), None);
    assert_eq!(plan.add(Spot::default()), None);
}

#[test]
fn impossible_plans_are_errors() {
    let error = |generator: &dyn Generator<FloorPlan>| {
        generator.generate(3, 3, &mut Stream::new(1, "plan")).unwrap_err().to_string()
    };
    assert_eq!(
        error(&Warren::new(10)),
        "the map has no room for so many rooms; give it more floor"
    );
    assert_eq!(error(&Warren::new(2).floors(3)), "the number of floors is 3; choose from 1 to 2");
    assert!(error(&Warren::new(0)).starts_with("the number of rooms is 0"));
    assert!(error(&Warren::new(2).then(Loops::new(101))).ends_with("from 0 to 100"));
}
