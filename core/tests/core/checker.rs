//! The checker's settings, its reports, and the replay that it writes.

use std::fs;

use grond_core::files;
use grond_core::prelude::*;
use grond_core::stats::{Healed, StatusBegan};
use grond_core::testing::Checker;

use crate::toy::*;

fn no_high_scores(rules: &mut Rules) {
    rules.invariant("the score stays low", |world| match world.resource::<Score>().0 {
        ..1200 => Ok(()),
        score => Err(format!("it is {score}")),
    });
}

fn checker(build: fn(&mut Rules)) -> Checker<'static> {
    Checker::new(move |seed| builder().seed(seed).add_plugins(extra("test", build)).build())
}

#[test]
fn a_sound_game_passes_under_either_turn_order() {
    let coverage = Checker::new(|seed| Ok(busy(seed))).cases(8).assert();
    assert_eq!(coverage.games(), 8);
    assert!(coverage.steps() > 500 && coverage.missed_events().is_empty(), "{coverage}");
}

#[test]
fn coverage_names_the_verbs_and_declared_events_never_reached() {
    let coverage =
        checker(|rules| _ = rules.event::<Healed>().event::<StatusBegan>()).cases(4).assert();
    assert_eq!((coverage.missed_verbs(), coverage.missed_events()), (vec!["cue"], vec!["heal"]));
    assert_mentions(coverage, &["Verbs never reached: cue", "Events never reached: heal"]);
}

#[test]
fn the_seed_decides_the_games() {
    let report = |seed| checker(no_high_scores).seed(seed).run().unwrap_err().to_string();
    assert_eq!(report(1), report(1));
    assert_ne!(report(1), report(2));
}

#[test]
fn no_game_is_longer_than_the_steps_allowed() {
    assert!(checker(|_| {}).cases(3).steps(7).assert().steps() <= 21);
    assert_eq!(checker(|_| {}).cases(3).steps(0).assert().steps(), 0);
}

#[test]
#[should_panic = "Broken: the score stays low"]
fn asserting_panics_with_the_transcript() {
    checker(no_high_scores).assert();
}

#[test]
fn the_replay_of_a_failure_ends_in_the_broken_state() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("failure.replay");
    let failure = checker(no_high_scores).replay_to(&file).run().unwrap_err();
    assert_mentions(&failure, &["> roll", "failure.replay"]);

    let replay = files::read_replay(&file).unwrap();
    assert_eq!(Some(&replay), failure.replay());
    let mut playback = replay.play(&catalog().add_plugins(extra("test", no_high_scores))).unwrap();
    playback.finish().unwrap();
    assert!(playback.game().world().resource::<Score>().0 >= 1200);
}

#[test]
fn a_replay_never_replaces_another_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("notes.txt");
    fs::write(&file, "milk").unwrap();
    assert_mentions(checker(no_high_scores).replay_to(&file).run().unwrap_err(), &["not written"]);
    assert_eq!(fs::read_to_string(file).unwrap(), "milk");
}

#[test]
fn a_game_that_was_changed_after_building_is_checked_from_there() {
    let staged = |seed| {
        let mut game = busy(seed);
        game.world_mut().resource_mut::<Score>().0 = 7;
        Ok(game)
    };
    Checker::new(staged).cases(2).steps(50).assert();
}

#[test]
fn two_invariants_cannot_share_a_name() {
    let failure = checker(|rules| {
        rules.invariant("all is well", |_| Ok(())).step_invariant("all is well", |_| Ok(()));
    });
    let failure = failure.run().unwrap_err();
    assert_eq!((failure.invariant(), failure.replay()), ("the game builds", None));
    assert_mentions(failure, &["the invariant `all is well` is registered twice"]);
}
