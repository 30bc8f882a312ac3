//! How monsters see, move and attack.

use grond_core::combat::Attacked;
use grond_core::ending::Ending;
use grond_core::prelude::*;
use grond_core::stats::Damaged;
use grond_rog::world::sight_range;

use crate::scenario::*;

/// The map after a rest, with monsters of level 8, whose points are their ratings.
fn after_a_rest(drawing: &str) -> String {
    let (mut game, _) = drawn(drawing, 8, [500; 3]);
    play(&mut game, "rest");
    game.view().scene().rows().unwrap().join("|").replace(' ', ".").replace('|', " ")
}

/// The stats that the drawn monsters hurt, over many first rounds.
fn pools_hurt(drawing: &str) -> Vec<Pool> {
    let hurt = trials(&mut drawn(drawing, 8, [500; 3]).0, 300, |game| {
        play(game, "rest");
        events::<Damaged>(game)
    });
    distinct(hurt.into_iter().flatten().map(|damaged| damaged.pool))
}

#[test]
fn sight_is_2_plus_the_root_of_mind() {
    assert_eq!([-1, 0, 1, 3, 4, 15, 16, 100].map(sight_range), [2, 2, 3, 3, 4, 5, 6, 12]);
}

#[test]
fn a_monster_comes_only_from_as_far_as_it_sees() {
    // A Jello has 2 Mind, and a Dog 16.
    assert_eq!(after_a_rest("j..@...j"), ".j.@...j");
    assert_eq!(after_a_rest("d.....@......d"), ".d....@......d");
}

#[test]
fn a_monster_behind_a_wall_waits() {
    assert_eq!(after_a_rest("@#.d"), "@#.d");
}

#[test]
fn a_zapped_monster_sees_less_far() {
    let (mut game, foes) = drawn("@.....d", 8, [500; 3]);
    trials(&mut game, 200, |game| {
        play(game, "zap e");
        let x = if points(game, foes[0])[1] == 16 { 5 } else { 6 };
        assert_eq!(pos(game, foes[0]), Some(Pos::new(x, 0)));
    });
}

#[test]
fn a_monster_steps_round_another_or_else_waits() {
    assert_eq!(after_a_rest("@dk ..."), "@d. .k.");
    assert_eq!(after_a_rest("@dk"), "@dk");
}

#[test]
fn the_player_moves_first_then_the_monsters_as_they_were_made() {
    let (mut game, foes) = drawn("ddd d@x ddd", 8, [40, 40, 40]);
    thing(&mut game, YOU).insert(Pools::default().with(Pool::HEALTH, 500, Fatal::BelowZero));
    play(&mut game, "move e");
    let order: Vec<_> = events::<Attacked>(&game).iter().map(|blow| blow.actor).collect();
    assert_eq!(order, [&[YOU], &foes[..]].concat());
}

#[test]
fn regeneration_comes_too_late_to_save_the_player() {
    let (mut game, _) = drawn("@l", 1, [5; 3]);
    play(&mut game, "hurt 5 0 0");
    let outcomes = trials(&mut game, 100, |game| {
        play(game, "rest");
        (points(game, YOU)[0], game.world().resource::<Ending>().cause().map(str::to_owned))
    });
    assert_eq!(distinct(outcomes), [(-1, Some("Lemming".to_owned())), (1, None)]);
}

#[test]
fn each_kind_of_monster_hurts_its_own_stat_from_its_own_range() {
    let [body, mind, soul] = POOLS;
    for (drawing, pools) in [
        ("@d", &[body][..]),
        ("@.d", &[]),
        ("@e", &[body, mind]),
        ("@...e", &[mind]),
        ("@.. ... ..e", &[mind]),
        ("@.. ..e", &[]),
        ("@.*e", &[]),
        ("@n", &[body, soul]),
        ("@.n", &[]),
        ("@W", &[body, mind, soul]),
        ("@..W", &[mind]),
    ] {
        assert_eq!(pools_hurt(drawing), pools, "{drawing}");
    }
}

#[test]
fn a_monster_casts_on_half_its_chances_and_pays_nothing() {
    let (mut game, foes) = drawn("@..e", 8, [500; 3]);
    let stayed = trials(&mut game, 1000, |game| {
        play(game, "rest");
        assert_eq!(points(game, foes[0]), [9, 34, 20]);
        assert!(events::<Damaged>(game).iter().all(|damaged| damaged.amount == 4));
        usize::from(pos(game, foes[0]) == Some(Pos::new(3, 0)))
    });
    assert!((450..550).contains(&stayed.iter().sum::<usize>()));
}
