//! Experience and levels.

use grond_core::prelude::*;
use grond_rog::progression::{LevelGained, experience_for, kill_worth};

use crate::scenario::*;

/// A player about to kill a dummy that is worth `experience`.
fn duel(experience: i32) -> Game {
    let (mut game, foes) = drawn("@*", 1, [100; 3]);
    thing(&mut game, foes[0]).insert(numbers(1, [0, 0, experience * 4]));
    game
}

fn kill(game: &mut Game, line: &str) {
    while !game.view().scene().actors.is_empty() {
        play(game, line);
    }
}

#[test]
fn level_2_costs_10_and_each_further_level_a_fifth_more() {
    assert_eq!([1, 2, 3, 4, 5, 6].map(experience_for), [0, 10, 22, 37, 54, 75].map(Some));
    // The sum of 10 × 1.2ⁿ, in units of 10⁻²⁴.
    let unit = 10_u128.pow(24);
    let (mut cost, mut total) = (10 * unit, 0);
    for level in 2..200 {
        total += cost;
        assert_eq!(experience_for(level), i32::try_from(total.div_ceil(unit)).ok(), "{level}");
        if experience_for(level).is_none() {
            break;
        }
        cost = cost * 6 / 5;
    }
    assert_eq!([i32::MIN, i32::MAX].map(experience_for), [Some(0), None]);
}

#[test]
fn a_kill_is_worth_a_quarter_of_the_victims_points_however_it_dies() {
    assert_eq!([0, 7, 8, 43].map(kill_worth), [1, 1, 2, 10]);
    for line in ["move e", "zap e", "pray"] {
        // An Ant of level 1 has 3, 1 and 4.
        let (mut game, _) = drawn("@a", 1, [100; 3]);
        kill(&mut game, line);
        assert_eq!(field(&game, "xp"), 2, "{line}");
    }
}

#[test]
fn a_level_comes_at_its_total_and_one_kill_may_bring_several() {
    for (experience, level) in [(9, 1), (10, 2), (21, 2), (22, 3), (75, 6)] {
        let mut game = duel(experience);
        kill(&mut game, "move e");
        assert_eq!([field(&game, "xp"), field(&game, "level")], [experience, level].map(i64::from));
        assert!(events::<LevelGained>(&game).iter().map(|gained| gained.level).eq(2..=level));
    }
}

#[test]
fn a_level_adds_its_own_1_to_6_points_to_each_stat() {
    let grown = trials(&mut duel(10), 100, |game| {
        kill(game, "move e");
        assert_eq!(points(game, YOU), maximums(game));
        let strength = game.world().read::<Stats>(YOU).unwrap().get(Stat::STRENGTH);
        assert_eq!(strength, maximums(game)[0]);
        maximums(game)
    });
    for stat in 0..3 {
        assert_eq!(distinct(grown.iter().map(|all| all[stat] - 100)), [1, 2, 3, 4, 5, 6]);
    }
    assert!(distinct(grown).len() > 36);
}
