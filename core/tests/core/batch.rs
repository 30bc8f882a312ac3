//! Many games at once.

use std::ops::ControlFlow;

use grond_core::batch::{Batch, BatchError, Record, Summary};
use grond_core::prelude::*;

use crate::toy::*;

fn run(batch: Batch) -> (Vec<Record>, Summary) {
    let mut records = Vec::new();
    let keep = |record: &Record| {
        records.push(record.clone());
        ControlFlow::Continue(())
    };
    let summary = batch.max_steps(100).run(|| Ok(busy(0)), keep).unwrap();
    (records, summary)
}

#[test]
fn records_are_the_same_and_in_order_on_any_number_of_threads() {
    let (records, summary) = run(Batch::new(5..406).threads(1));
    assert!(records.iter().map(|record| record.seed).eq(5..406));
    for threads in [2, 5] {
        assert_eq!(run(Batch::new(5..406).threads(threads)), (records.clone(), summary.clone()));
    }
}

#[test]
fn a_record_is_that_of_the_game_played_alone() {
    let (records, _) = run(Batch::new(0..9).threads(1));
    let mut game = busy(8);
    wander(&mut game, 100);
    let Record { hash, steps, turns, outcome, .. } = records[8];
    assert_eq!(
        (hash, steps, turns, outcome),
        (game.hash(), game.step(), game.turn(), game.outcome())
    );
}

#[test]
fn the_summary_adds_the_records_up() {
    let (records, summary) = run(Batch::new(0..200));
    let died = records.iter().filter(|record| record.outcome == Some(Outcome::Died)).count() as u64;
    assert!(died > 0 && died < 200);
    assert_eq!((summary.games, summary.died, summary.playing), (200, died, 200 - died));
    assert_eq!(summary.steps, records.iter().map(|record| record.steps).sum::<u64>());
    assert_eq!(summary.depths, [(1, 200)].into());
    assert_eq!(summary.causes, [("rat".to_owned(), died)].into());
}

#[test]
fn seeds_may_be_none_or_the_very_last() {
    assert_eq!(run(Batch::new(4..4)).1, Summary::default());
    assert_eq!(run(Batch::new(u64::MAX - 3..u64::MAX)).1.games, 3);
}

#[test]
fn a_run_stops_when_asked_however_many_seeds_remain() {
    let until_9 = |record: &Record| match record.seed {
        9 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let summary = Batch::new(0..u64::MAX).threads(2).max_steps(5).run(|| Ok(toy()), until_9);
    assert_eq!(summary.unwrap().games, 10);
}

#[test]
fn a_bot_is_not_asked_once_the_game_is_over() {
    struct Eager;
    impl Bot for Eager {
        fn choose(&mut self, view: View) -> Option<Action> {
            assert_eq!(view.frame().outcome, None);
            grond_core::bots::RandomBot.choose(view)
        }
    }
    let eager = || Ok(toy_with(|rules| _ = rules.bot("eager", || Eager)));
    let summary = Batch::new(0..20).bot("eager").run(eager, |_| ControlFlow::Continue(())).unwrap();
    assert!(summary.playing < 20);
}

#[test]
fn a_run_that_cannot_go_on_says_why() {
    struct Stubborn;
    impl Bot for Stubborn {
        fn choose(&mut self, _: View) -> Option<Action> {
            "go s".parse().ok()
        }
    }
    let failure = |bot, build: fn() -> Result<Game, BuildError>| -> BatchError {
        Batch::new(7..99).bot(bot).run(build, |_| ControlFlow::Continue(())).unwrap_err()
    };
    assert_mentions(failure("random", || Game::builder().build()), &["no world"]);
    assert_mentions(failure("clever", || Ok(toy())), &["no bot `clever`", "use random"]);
    let stubborn = || Ok(toy_with(|rules| _ = rules.bot("stubborn", || Stubborn)));
    assert_mentions(failure("stubborn", stubborn), &["seed 7, step 3: A wall."]);
}
