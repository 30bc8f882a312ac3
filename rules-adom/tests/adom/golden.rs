//! Stored games that catch drift.
//!
//! After a deliberate change to the rules, raise the plug-in's version and run these tests with
//! `GROND_BLESS=1` to record the transcript again. The save and the replay are never made again:
//! they stand for the files that players have.

use std::fs;

use grond_core::persistence::{Replay, Save};
use grond_core::prelude::*;

use crate::{catalog, depth, field, fixture, play, start};

/// The first level of a game: each action that has a message, and then the screen and the hash.
fn transcript() -> String {
    let settings = [("name", "Ada"), ("race", "dwarf"), ("class", "paladin"), ("start", "dungeon")];
    let mut game = start(3, &settings).unwrap();
    let (mut bot, mut lines) = (game.bot("smart").unwrap(), Vec::new());
    while let Some(action) = bot.choose(game.view()).filter(|action| action.verb() != "down") {
        game.act(action.clone()).unwrap();
        let messages = game.view().messages();
        lines.extend((!messages.is_empty()).then(|| format!("{action:12} {}", messages.join(" "))));
    }
    let scene = game.view().scene();
    lines.extend(scene.rows().unwrap().iter().map(|row| row.trim_end().to_owned()));
    lines.extend(scene.lines.iter().map(ToString::to_string));
    format!("{}\n{}\n", lines.join("\n"), game.hash())
}

#[test]
fn the_opening_reads_as_it_did() {
    if std::env::var_os("GROND_BLESS").is_some() {
        fs::write(fixture("opening.txt"), transcript()).unwrap();
    }
    assert_eq!(transcript(), fs::read_to_string(fixture("opening.txt")).unwrap());
}

#[test]
fn a_save_of_format_1_opens_with_its_frozen_levels() {
    let save = Save::from_bytes(&fs::read(fixture("format-1.grond")).unwrap()).unwrap();
    let mut game = catalog().load(&save).unwrap();
    assert_eq!((save.label().name.as_str(), depth(&game), field(&game, "level")), ("Ada", 3, 50));
    game.act_text("up").unwrap();
    assert_eq!(depth(&game), 2);
    let scene = game.view().scene();
    assert!(scene.rows().unwrap().concat().contains('<'), "the level above is remembered");
    play(&mut game, |game| depth(game) == 4);
    assert_eq!((depth(&game), game.outcome()), (4, None::<Outcome>));
}

/// Its last action throws a sword at the next tile, where it fell in version 1. Now it flies on.
#[test]
fn a_replay_of_rules_1_holds_until_a_rule_differs_and_names_the_change() {
    let replay: Replay = fs::read_to_string(fixture("rules-1.replay")).unwrap().parse().unwrap();
    let divergence = replay.play(&catalog()).unwrap().finish().unwrap_err();
    assert_eq!([divergence.step(), replay.actions().count() as u64], [64, 64]);
    assert!(divergence.to_string().contains("adom.world 1 (now 3)"), "{divergence}");
}
