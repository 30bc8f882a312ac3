//! A whole game that an ordinary character wins, from the pass to the gate.
//!
//! After a change to the rules or the tables, `GROND_BLESS=1 cargo test -p grond-adom winning`
//! records another, if this one no longer wins.

use std::fs;

use grond_core::persistence::Replay;
use grond_core::prelude::*;

use crate::{catalog, depth, field, fixture, start};

/// The file keeps the hash on one line in so many.
const HASH_EVERY: usize = 100;

/// The smart bot's first win as a monk, which is a class that it need not try often.
fn record() -> Replay {
    let win = |seed| {
        let mut game = start(seed, &[("class", "monk")]).unwrap();
        let (mut bot, mut replay) = (game.bot("smart").unwrap(), Replay::from_start(&game));
        while game.outcome().is_none() && game.step() < 10_000 {
            game.act(bot.choose(game.view()).unwrap()).unwrap();
            replay.record(&game);
        }
        (game.outcome() == Some(Outcome::Won)).then_some(replay)
    };
    (0..100).find_map(win).expect("one monk in a hundred wins")
}

/// The text without the tables, so that it is played with the bundled ones, and with few hashes.
fn abridged(replay: &Replay) -> String {
    let text = replay.to_string();
    let lines = text.lines().filter(|line| !line.starts_with("attach ")).enumerate();
    let lines = lines.map(|(number, line)| match line.rsplit_once(" @") {
        Some((action, _)) if number % HASH_EVERY != 0 => action,
        _ => line,
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn play_back() -> Result<Game> {
    let replay: Replay = fs::read_to_string(fixture("winning.replay"))?.parse()?;
    let mut playback = replay.play(&catalog())?;
    playback.finish().map_err(|divergence| divergence.to_string())?;
    let is_won = playback.game().outcome() == Some(Outcome::Won);
    if is_won { Ok(playback.into_game()) } else { Err("the game is not won".into()) }
}

#[test]
fn an_ordinary_character_shuts_the_gate() {
    let mut played = play_back();
    if played.is_err() && std::env::var_os("GROND_BLESS").is_some() {
        fs::write(fixture("winning.replay"), abridged(&record())).unwrap();
        played = play_back();
    }
    let game = played.expect("if the rules were meant to change, run this with GROND_BLESS=1");
    assert_eq!((game.recipe().setting("bench"), depth(&game)), (None, 25));
    let level = field(&game, "level");
    assert!((25..=35).contains(&level), "level {level}");
}
