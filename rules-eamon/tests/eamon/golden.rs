//! Stored games that catch drift.
//!
//! After a deliberate change to the rules or their words, run these tests with `GROND_BLESS=1` to
//! record the transcript again. The save is never made again: it stands for the files that
//! players have.

use std::fs;
use std::path::{Path, PathBuf};

use grond_core::persistence::Save;
use grond_core::prelude::*;
use grond_eamon::EamonPlugins;

use crate::scenario::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn icehouse() -> Game {
    let text = fs::read_to_string(fixture("icehouse.toml")).unwrap();
    build(builder(&text).seed(1).set("bench", "medium").set("name", "Ada"))
}

#[test]
fn a_whole_game_reads_as_it_did() {
    let mut game = icehouse();
    let (mut bot, mut lines) = (game.bot("smart").unwrap(), game.view().messages());
    while step(&mut game, bot.as_mut()) {
        lines.push(format!("\n> {}", game.last_action().unwrap()));
        lines.extend(game.view().messages());
        lines.extend(game.view().prompt().map(|prompt| prompt.text));
    }
    let transcript = lines.join("\n") + "\n";
    if std::env::var_os("GROND_BLESS").is_some() {
        fs::write(fixture("icehouse.txt"), &transcript).unwrap();
    }
    assert_eq!(transcript, fs::read_to_string(fixture("icehouse.txt")).unwrap());
}

#[test]
fn a_save_of_format_1_opens_and_plays_on() {
    let save = Save::from_bytes(&fs::read(fixture("format-1.grond")).unwrap()).unwrap();
    let mut game = Game::builder().add_plugins(EamonPlugins).load(&save).unwrap();
    assert_eq!((save.label().name.as_str(), game.step(), game.turn()), ("Ada", 12, 11));
    assert_eq!((room(&game).as_str(), field(&game, "gold")), ("Pit", 1000));
    assert_eq!(actors(&game), ["terrier", "poacher"]);
    assert!(game.view().prompt().unwrap().text.contains("Attack the terrier"));
    says(&mut game, "no; knock", "That makes 2.\n");
    assert!(game.view().messages().contains(&"An echo comes back.".to_owned()));
    says(&mut game, "examine cordial", "Portions left: 2.");

    let mut bot = game.bot("smart").unwrap();
    while step(&mut game, bot.as_mut()) {}
    assert_eq!(game.outcome(), Some(Outcome::Won));
}
