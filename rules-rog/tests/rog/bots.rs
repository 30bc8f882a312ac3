//! The game can be won, can be lost, and its magic matters.

use std::ops::{ControlFlow, Range};

use grond_core::batch::{Batch, Summary};
use grond_core::prelude::*;

use crate::scenario::*;

fn run(bot: &str, seeds: Range<u64>, settings: &[(&str, &str)]) -> Summary {
    Batch::new(seeds).bot(bot).run(|| start(0, settings), |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn smart_wins_5_to_60_percent_and_fewer_without_magic() {
    let [smart, mundane, random] = ["smart", "smart-no-magic", "random"].map(|bot| {
        let summary @ Summary { won, died, left, playing, .. } = run(bot, 0..1000, &[]);
        println!("{bot}: {won} won, {died} died, {left} left, {playing} cut off");
        assert_eq!(playing, 0, "{bot} gets stuck");
        summary
    });
    assert!((50..=600).contains(&smart.won));
    assert!(mundane.won < smart.won);
    assert_eq!((smart.left, random.won), (0, 0));
}

#[test]
fn a_tough_character_wins() {
    assert!(run("smart", 0..20, &[("bench", "tough")]).won >= 18);
}

#[test]
fn smart_gets_through_character_creation() {
    assert_eq!(run("smart", 0..10, &[("create", "ask")]).playing, 0);
}

#[test]
fn smart_no_magic_casts_nothing() {
    let mut game = start(0, &[("bench", "medium")]).unwrap();
    let mut bot = game.bot("smart-no-magic").unwrap();
    while step(&mut game, bot.as_mut()) {
        assert!(["move", "rest", "up", "down"].contains(&game.last_action().unwrap().verb()));
    }
    assert_ne!(game.outcome(), Some(Outcome::Left));
}
