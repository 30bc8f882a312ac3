//! Melee, death and regeneration.

use grond_core::combat::Attacked;
use grond_core::prelude::*;
use grond_core::stats::Died;
use grond_rog::combat::{damage_die, hit_chance, strength_bonus};

use crate::scenario::*;

fn blows(game: &mut Game, count: u64) -> Vec<Attacked> {
    trials(game, count, |game| {
        play(game, "move e");
        events::<Attacked>(game).remove(0)
    })
}

fn damages(game: &mut Game) -> Vec<i32> {
    let hits = blows(game, 400).into_iter().filter(|blow| blow.result == Blow::Hit);
    distinct(hits.map(|hit| hit.damage))
}

#[test]
fn the_damage_die_is_half_of_body_and_the_bonus_a_tenth() {
    assert_eq!([0, 1, 3, 4, 9, 10, 19, 20].map(damage_die), [1, 1, 1, 2, 4, 5, 9, 10]);
    assert_eq!([0, 9, 10, 19, 20, 105].map(strength_bonus), [0, 0, 1, 1, 2, 10]);
}

#[test]
fn a_hit_does_1_to_half_of_body_plus_the_bonus() {
    for (body, least, most) in [(1, 1, 1), (9, 1, 4), (10, 2, 6), (25, 3, 14)] {
        let (mut game, _) = drawn("@*", 1, [body, 10, 10]);
        assert_eq!(damages(&mut game), Vec::from_iter(least..=most), "Body {body}");
    }
}

#[test]
fn the_chance_to_hit_is_65_between_equals_and_never_certain() {
    let chances = [(10, 10), (0, 0), (30, 10), (10, 30), (0, 9), (9, 0), (i32::MAX, i32::MAX)];
    assert_eq!(chances.map(|(a, b)| hit_chance(a, b, 0)), [65, 65, 90, 40, 15, 95, 65]);
    assert_eq!([-10, i32::MIN, i32::MAX].map(|bonus| hit_chance(5, 5, bonus)), [55, 5, 95]);
}

#[test]
fn a_blow_lands_when_its_roll_is_at_most_the_chance() {
    let blows = blows(&mut drawn("@*", 1, [10; 3]).0, 2000);
    assert_eq!(distinct(blows.iter().map(|blow| blow.roll)), Vec::from_iter(1..=100));
    for blow in blows {
        let lands = blow.roll <= 65;
        assert_eq!((blow.chance, blow.result == Blow::Hit, blow.damage > 0), (65, lands, lands));
    }
}

#[test]
fn the_wounded_hit_less_often_and_less_hard() {
    let (mut game, _) = drawn("@*", 1, [24; 3]);
    play(&mut game, "hurt 16 0 0");
    assert_eq!(blows(&mut game, 1)[0].chance, 40);
    assert_eq!(damages(&mut game), [1, 2, 3, 4]);
}

#[test]
fn the_wounded_are_easier_to_hit() {
    // A Boomer of level 8 has 20 Body.
    let (mut game, _) = drawn("@b", 8, [60; 3]);
    for (wound, chance) in [("hurt 0 0 0", 40), ("hurt 40 0 0", 65)] {
        play(&mut game, wound);
        let faced = trials(&mut game, 1, |game| {
            play(game, "rest");
            events::<Attacked>(game)[0].chance
        });
        assert_eq!(faced, [chance]);
    }
}

#[test]
fn a_blow_takes_only_body_and_the_attacker_stays_put() {
    let (mut game, foes) = drawn("@*", 1, [100; 3]);
    trials(&mut game, 20, |game| {
        play(game, "move e");
        assert_eq!(points(game, foes[0]), [100 - events::<Attacked>(game)[0].damage, 100, 100]);
        assert_eq!(pos(game, YOU), Some(Pos::new(0, 0)));
    });
}

/// Another plug-in may raise several attacks at once.
#[test]
fn blows_at_a_target_that_an_earlier_one_killed_are_passed_over() {
    let (mut game, _) = drawn("@l", 1, [50; 3]);
    play(&mut game, "flurry");
    assert_eq!(events::<Died>(&game).len(), 1);
    assert!(events::<Attacked>(&game).len() < 10);
}

#[test]
fn any_stat_below_0_kills_and_0_does_not() {
    for wound in ["hurt 1 0 0", "hurt 0 1 0", "hurt 0 0 1"] {
        let (mut game, _) = drawn("@", 1, [5; 3]);
        play(&mut game, "hurt 5 5 5");
        assert_eq!(game.outcome(), None);
        play(&mut game, wound);
        assert_eq!(game.outcome(), Some(Outcome::Died));
    }
}

#[test]
fn each_round_gives_back_a_point_of_each_stat_up_to_its_maximum() {
    let (mut game, _) = drawn("@.", 1, [10; 3]);
    play(&mut game, "hurt 3 2 1");
    for (line, after) in [("rest", [8, 9, 10]), ("move e", [9, 10, 10]), ("rest", [10; 3])] {
        play(&mut game, line);
        assert_eq!(points(&game, YOU), after);
    }
}

#[test]
fn monsters_regain_nothing() {
    let (mut game, foes) = drawn("@x", 20, [60, 900, 60]);
    while points(&game, foes[0])[1] == 39 {
        play(&mut game, "zap e");
    }
    play(&mut game, "aura");
    assert_eq!(points(&game, foes[0])[1], 29);
}
