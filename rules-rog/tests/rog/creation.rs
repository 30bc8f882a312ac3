//! Rolling a character.

use grond_core::prelude::*;

use crate::scenario::*;

fn asking(settings: &[(&str, &str)]) -> Game {
    start(1, &[&[("create", "ask")], settings].concat()).unwrap()
}

fn question(game: &Game) -> String {
    game.view().prompt().unwrap().text
}

fn rolled(settings: &[(&str, &str)]) -> [Vec<i32>; 3] {
    let mut game = start(0, settings).unwrap();
    let roll = |seed| {
        game.reset(seed).unwrap();
        points(&game, YOU)
    };
    let rolls: Vec<_> = (0..1000).map(roll).collect();
    [0, 1, 2].map(|stat| distinct(rolls.iter().map(|points| points[stat])))
}

#[test]
fn starting_stats_run_from_4_to_18() {
    assert_eq!(rolled(&[]), [4, 4, 4].map(|least| Vec::from_iter(least..=18)));
}

#[test]
fn each_minimum_holds_for_its_own_stat() {
    let settings = [("min_body", "18"), ("min_soul", "12")];
    assert_eq!(rolled(&settings), [18, 4, 12].map(|least| Vec::from_iter(least..=18)));
}

#[test]
fn a_minimum_above_18_is_an_error_that_says_so() {
    for key in ["min_body", "min_mind", "min_soul"] {
        assert!(start(0, &[(key, "19")]).unwrap_err().to_string().contains("above 18"));
    }
    let mut game = asking(&[]);
    play(&mut game, "y");
    assert!(refusal(&mut game, "19").contains("above 18"));
    assert!(refusal(&mut game, "-1").contains("negative"));
    assert!(refusal(&mut game, "lots").contains("whole number"));
}

#[test]
fn the_autoroller_asks_for_three_minimums_and_the_dungeon_waits_for_the_roll_to_be_kept() {
    let mut game = asking(&[]);
    for (asked, answer) in [
        ("Use the autoroller?", "y"),
        ("Minimum Body (4 to 18)?", "18"),
        ("Minimum Mind (4 to 18)?", "18"),
        ("Minimum Soul (4 to 18)?", "18"),
        ("Body 18, Mind 18, Soul 18. Roll again?", "n"),
    ] {
        assert_eq!((question(&game).as_str(), game.view().scene().map), (asked, None));
        play(&mut game, answer);
    }
    assert_eq!((points(&game, YOU), field(&game, "depth"), game.turn()), ([18; 3], 1, 0));
    assert_eq!(game.view().prompt(), None);
}

#[test]
fn rolling_again_goes_back_to_the_beginning_and_forgets_the_minimums() {
    let mut game = asking(&[]);
    ["y", "18", "18", "18", "y"].into_iter().for_each(|line| play(&mut game, line));
    assert_eq!(question(&game), "Use the autoroller?");
    play(&mut game, "y");
    assert_eq!(question(&game), "Minimum Body (4 to 18)?");
}

#[test]
fn a_slip_of_the_finger_does_not_keep_the_roll() {
    let mut game = asking(&[]);
    play(&mut game, "n");
    assert!(refusal(&mut game, "t").contains("no or yes"));
}

#[test]
fn minimums_from_the_settings_skip_the_autorollers_questions() {
    let mut game = asking(&[("min_mind", "18")]);
    for _ in 0..3 {
        assert!(question(&game).contains("Mind 18"));
        play(&mut game, "yes");
    }
}

#[test]
fn the_way_a_character_is_made_does_not_change_the_dungeon() {
    let mut game = asking(&[]);
    ["n", "y", "n", "n"].into_iter().for_each(|line| play(&mut game, line));
    assert_eq!(game.view().scene().rows(), rog(1).view().scene().rows());
}

#[test]
fn bench_characters_are_ready_made_and_named() {
    for (bench, each) in [("weak", 6), ("medium", 18), ("tough", 200)] {
        let game = asking(&[("bench", bench), ("name", "Ada")]);
        assert_eq!((points(&game, YOU), field(&game, "level")), ([each; 3], 1));
        assert_eq!(game.view().scene().player.name, "Ada");
    }
}
