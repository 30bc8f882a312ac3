//! Zap, pray and aura.

use grond_core::prelude::*;
use grond_core::stats::Healed;
use grond_rog::magic::{Smitten, save_chance, spell_damage};

use crate::scenario::*;

fn reached(game: &mut Game, line: &str) -> Vec<Id> {
    play(game, line);
    events::<Smitten>(game).iter().map(|smitten| smitten.target).collect()
}

#[test]
fn a_spell_does_half_the_level_rounded_up() {
    assert_eq!([1, 2, 3, 4, 25, 26].map(spell_damage), [1, 1, 2, 2, 13, 13]);
}

#[test]
fn each_spell_costs_4_even_if_it_reaches_nobody() {
    // One point has come back by the next frame.
    for (line, after) in [("zap e", [10, 7, 10]), ("pray", [10, 10, 7]), ("aura", [10, 10, 7])] {
        let (mut game, _) = drawn("@", 1, [10; 3]);
        play(&mut game, line);
        assert_eq!((points(&game, YOU), game.turn()), (after, 1), "{line}");
    }
}

#[test]
fn a_spell_is_refused_at_3_points_and_cast_at_4() {
    for (line, stat) in [("zap e", "Mind"), ("pray", "Soul"), ("aura", "Soul")] {
        let (mut game, _) = drawn("@", 1, [10; 3]);
        play(&mut game, "hurt 0 7 7");
        assert!(refusal(&mut game, line).contains(&format!("4 points of {stat}")));
        assert!(!game.legal_actions().contains(&Action::new(line)));
        play(&mut game, "rest");
        play(&mut game, line);
        assert_eq!((game.outcome(), points(&game, YOU).into_iter().min()), (None, Some(1)));
    }
}

#[test]
fn a_zap_goes_in_any_of_eight_straight_lines() {
    let (mut game, foes) = drawn("*.*.* ..... *.@.* ..... *.*.*", 1, [99; 3]);
    for (way, foe) in ["nw", "n", "ne", "w", "e", "sw", "s", "se"].into_iter().zip(foes) {
        assert_eq!(reached(&mut game, &format!("zap {way}")), [foe]);
    }
}

#[test]
fn a_zap_flies_any_distance_but_stops_at_a_monster_or_a_wall() {
    let (mut game, foes) = drawn("*#@..>................**", 1, [99; 3]);
    assert_eq!(reached(&mut game, "zap e"), [foes[1]]);
    assert_eq!(reached(&mut game, "zap w"), []);
}

#[test]
fn a_prayer_reaches_all_eight_neighbours_and_no_further() {
    let (mut game, foes) = drawn("***. *@** ***.", 1, [99; 3]);
    assert_eq!(reached(&mut game, "pray"), [0, 1, 2, 3, 4, 6, 7, 8].map(|n| foes[n]));
}

#[test]
fn a_prayer_in_a_corner_does_not_wrap_round_the_map() {
    let (mut game, foes) = drawn("@.* .** *.*", 1, [99; 3]);
    assert_eq!(reached(&mut game, "pray"), [foes[1]]);
}

#[test]
fn a_zap_hurts_mind_and_a_prayer_soul_unless_the_target_saves() {
    for (line, hurt) in [("zap e", [20, 17, 20]), ("pray", [20, 20, 17])] {
        let (mut game, foes) = drawn("@*", 5, [20; 3]);
        let saves = trials(&mut game, 1000, |game| {
            play(game, line);
            let Smitten { chance, roll, .. } = events(game)[0];
            assert_eq!(chance, 25);
            assert_eq!(points(game, foes[0]), if roll <= 25 { [20; 3] } else { hurt });
            usize::from(roll <= 25)
        });
        assert!((200..300).contains(&saves.iter().sum::<usize>()));
    }
}

#[test]
fn a_saving_throw_is_25_between_equals_and_at_most_50() {
    let pairs = [(10, 10), (30, 10), (10, 30), (0, 10), (10, 0), (0, 0), (i32::MAX, i32::MAX)];
    assert_eq!(
        pairs.map(|(target, caster)| save_chance(target, caster)),
        [25, 37, 12, 0, 50, 0, 25]
    );
}

#[test]
fn an_aura_heals_the_level_times_one_die_up_to_the_maximum() {
    for (wound, healed) in [("hurt 40 0 0", &[3, 6, 9, 12, 15, 18][..]), ("hurt 7 0 0", &[3, 6, 7])]
    {
        let (mut game, _) = drawn("@", 3, [50; 3]);
        play(&mut game, wound);
        let amounts = trials(&mut game, 100, |game| {
            play(game, "aura");
            events::<Healed>(game)[0].amount
        });
        assert_eq!(distinct(amounts), healed);
    }
}

#[test]
fn an_aura_says_what_it_healed() {
    for (wound, said) in [("hurt 2 0 0", "restores 2 Body."), ("rest", "nothing to heal.")] {
        let (mut game, _) = drawn("@", 3, [50; 3]);
        play(&mut game, wound);
        play(&mut game, "aura");
        let messages = game.view().messages();
        assert!(messages[0].ends_with(said), "{messages:?}");
    }
}
