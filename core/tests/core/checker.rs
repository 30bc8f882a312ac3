//! The checker's settings, its reports, and the replay that it writes.

use std::cell::RefCell;
use std::fs;
use std::time::Duration;

use grond_core::files;
use grond_core::prelude::*;
use grond_core::stats::{Healed, StatusBegan};
use grond_core::testing::{Checker, News};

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
fn no_more_steps_are_taken_than_cases_times_steps() {
    assert!(checker(|_| {}).cases(3).steps(7).assert().steps() <= 21);
    assert_eq!(checker(|_| {}).cases(3).steps(0).assert().steps(), 0);
}

#[test]
#[should_panic = "Broken: the score stays low"]
fn asserting_panics_with_the_transcript() {
    checker(no_high_scores).keep_nothing().assert();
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

#[test]
fn the_verdict_is_the_same_on_any_number_of_threads() {
    let reached = |threads| checker(|_| {}).cases(5).steps(400).threads(threads).run().unwrap();
    assert_eq!(reached(1), reached(3));
    let report = |threads| checker(no_high_scores).threads(threads).run().unwrap_err().to_string();
    assert_eq!(report(1), report(3));
}

#[test]
fn a_time_limit_ends_a_run_that_has_no_other() {
    assert!(checker(|_| {}).time_limit(Duration::ZERO).run().unwrap().steps() > 0);
    let endless = checker(|_| {}).cases(u32::MAX).steps(u32::MAX);
    assert_eq!(endless.time_limit(Duration::ZERO).run().unwrap().games(), 1);
}

#[test]
fn a_failure_is_named_before_it_is_shrunk() {
    let told = RefCell::new(Vec::new());
    let listener = |news: News| {
        if let News::Broken { failure, .. } = news {
            told.borrow_mut().push((news.to_string(), failure.actions()));
        }
    };
    let hasty = checker(no_high_scores).shrink_limit(Duration::ZERO).on_news(listener);
    let unshrunk = hasty.run().unwrap_err().actions();
    assert_mentions(&told.borrow()[0].0, &["\"the score stays low\" is broken"]);
    assert_eq!(told.borrow()[0].1, unshrunk);
    assert!(checker(no_high_scores).run().unwrap_err().actions().len() < unshrunk.len());
}

#[test]
fn a_kept_failure_is_played_first_until_it_is_mended() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("failures/kept.txt");
    let found = checker(no_high_scores).keep_in(&file).run().unwrap_err();
    let kept = fs::read_to_string(&file).unwrap();
    assert_mentions(&kept, &["# the score stays low", &format!("seed {}", found.seed()), "> roll"]);

    let again = checker(no_high_scores).steps(0).keep_in(&file).run().unwrap_err();
    assert_eq!(again.replay(), found.replay());
    assert_eq!(fs::read_to_string(&file).unwrap(), kept);
    checker(|_| {}).steps(0).keep_in(&file).assert();

    fs::write(&file, kept + "jump\n").unwrap();
    let damaged = checker(|_| {}).keep_in(&file).run().unwrap_err();
    assert_mentions(damaged.finding(), &["kept.txt:", "jump"]);
    fs::write(&file, "milk").unwrap();
    let other = checker(no_high_scores).keep_in(&file).run().unwrap_err();
    assert_mentions(other.finding(), &["not a file of kept failures"]);
    assert_eq!(fs::read_to_string(file).unwrap(), "milk");
}

#[test]
fn what_must_be_true_sometimes_fails_a_run_in_which_it_never_is() {
    let scores =
        |rules: &mut Rules| _ = rules.sometimes("a score", |it| it.resource::<Score>().0 > 0);
    checker(scores).cases(2).assert();
    let owes = |rules: &mut Rules| _ = rules.sometimes("a debt", |it| it.resource::<Score>().0 < 0);
    let failure = checker(owes).cases(2).run().unwrap_err();
    assert_eq!((failure.invariant(), failure.replay()), ("a debt", None));
}

/// Turns a dial of a lock, which starts again at a wrong digit.
struct Dial(i64);

impl Intent for Dial {}

/// How many digits in a row were right.
#[derive(Resource, Clone, Default, serde::Serialize, serde::Deserialize)]
struct Lock(usize);

impl Saved for Lock {
    const NAME: &'static str = "test.lock";
}

const CODE: [i64; 12] = [3, 1, 4, 1, 5, 2, 2, 0, 5, 3, 5, 4];

fn lock(rules: &mut Rules) {
    let dial = Verb::new("dial", |_, action| Ok(Dial(action.number()?)));
    rules.verb(dial.taking("DIGIT", |_, offers| (0..6).for_each(|it| offers.add(&it.to_string()))));
    rules.resource::<Lock>().resolve(|InMut(dial): InMut<Dial>, mut lock: ResMut<Lock>| {
        lock.0 = if CODE.get(lock.0) == Some(&dial.0) { lock.0 + 1 } else { 0 };
    });
    rules.invariant("the lock stays shut", |world| match world.resource::<Lock>().0 {
        12 => Err("it is open".into()),
        _ => Ok(()),
    });
}

#[test]
fn a_measure_of_progress_or_a_walkthrough_leads_where_chance_does_not() {
    checker(lock).cases(1).steps(2000).assert();
    let with_measure =
        |rules: &mut Rules| lock(rules.progress(|it| it.resource::<Lock>().0 as i64));
    let with_walkthrough =
        |rules: &mut Rules| lock(rules.walkthrough(CODE.map(|it| format!("dial {it}"))));
    for guided in [with_measure, with_walkthrough] {
        let failure = checker(guided).cases(1).steps(40_000).run().unwrap_err();
        assert_eq!(failure.actions(), CODE.map(|digit| Action::new(&format!("dial {digit}"))));
    }
}

#[test]
fn a_word_that_the_game_has_shown_is_typed() {
    struct Say(bool);
    impl Intent for Say {}
    let failure = checker(|rules| {
        let say = Verb::new("say", |_, action| Ok(Say(action.operand() == "frotz")));
        rules.verb(say.taking("WORDS", |_, offers| offers.add("hello")));
        rules.resolve(|InMut(say): InMut<Say>, mut events: ResMut<Events>| {
            assert!(!say.0);
            note(&mut events, "An echo answers: FROTZ.");
        });
    });
    assert_eq!(failure.run().unwrap_err().actions(), [Action::new("say frotz")]);
}

#[test]
fn coverage_names_the_intents_and_handlers_that_never_ran() {
    fn never(_: InMut<Dial>) {}
    let coverage = checker(|rules| _ = rules.resolve(never)).cases(1).assert();
    assert!(coverage.missed_intents().contains(&"Dial"), "{coverage}");
    assert!(!coverage.missed_intents().contains(&"Rest"), "{coverage}");
}

#[test]
fn the_short_way_starts_from_a_save_and_ends_in_the_broken_state() {
    fn brief(rules: &mut Rules) {
        rules.invariant("the game is brief", |world| match world.resource::<Turns>().step() {
            ..70 => Ok(()),
            _ => Err("it is not".into()),
        });
    }
    let folder = tempfile::tempdir().unwrap();
    let hasty = checker(brief).shrink_limit(Duration::ZERO);
    let failure = hasty.replay_to(folder.path().join("long.replay")).run().unwrap_err();
    let end = files::read_replay(&folder.path().join("long.end.replay")).unwrap();
    assert!(end.actions().count() <= 20);
    let mut playback = end.play(&catalog().add_plugins(extra("test", brief))).unwrap();
    playback.finish().unwrap();
    assert_eq!(playback.game().step(), 70);
    assert_mentions(failure, &["Only the end of", "from step"]);
}
