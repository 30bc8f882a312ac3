//! Stored games that catch drift.
//!
//! After a deliberate change to the rules, raise the plug-in's version and run these tests with
//! `GROND_BLESS=1` to record the replay and the transcript again. The save is never made again:
//! it stands for the files that players have.

use std::fs;
use std::path::{Path, PathBuf};

use grond_core::persistence::{Replay, Save};
use grond_core::prelude::*;

use crate::scenario::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn golden(name: &str, make: impl Fn() -> String) -> String {
    if std::env::var_os("GROND_BLESS").is_some() {
        fs::write(fixture(name), make()).unwrap();
    }
    fs::read_to_string(fixture(name)).unwrap()
}

fn record_a_win() -> String {
    let attempt = |seed| {
        let mut game = start(seed, &[("name", "Ada"), ("create", "ask")]).unwrap();
        let (mut bot, mut replay) = (game.bot("smart").unwrap(), Replay::from_start(&game));
        while step(&mut game, bot.as_mut()) {
            replay.record(&game);
        }
        (game.outcome() == Some(Outcome::Won)).then(|| replay.to_string())
    };
    (0..1000).find_map(attempt).unwrap()
}

/// The opening of a game: the screen on each new level, and every action with its messages.
fn transcript() -> String {
    let mut game = rog(3);
    let (mut bot, mut lines, mut depth) = (game.bot("smart").unwrap(), Vec::new(), 0);
    while depth < 3 {
        let Frame { action, messages, scene, .. } = game.frame();
        let action = action.map_or_else(String::new, |action| format!("> {action}"));
        lines.push(format!("{action:12}{}", messages.join(" ")).trim().to_owned());
        if std::mem::replace(&mut depth, field(&game, "depth")) != depth {
            lines.extend(scene.rows().unwrap().iter().map(|row| format!("|{row}|")));
            lines.push(scene.status.iter().map(Field::to_string).collect::<Vec<_>>().join("  "));
        }
        assert!(step(&mut game, bot.as_mut()));
    }
    lines.join("\n") + "\n"
}

#[test]
fn the_opening_reads_as_it_did() {
    assert_eq!(transcript(), golden("opening.txt", transcript));
}

#[test]
fn a_whole_won_game_plays_back_hash_for_hash() {
    let replay: Replay = golden("won.replay", record_a_win).parse().unwrap();
    let mut playback = replay.play(&catalog()).unwrap();
    playback.finish().unwrap_or_else(|divergence| panic!("{divergence}"));
    assert_eq!(playback.game().outcome(), Some(Outcome::Won));
}

#[test]
fn a_save_of_format_1_opens_and_plays_on() {
    let save = Save::from_bytes(&fs::read(fixture("format-1.grond")).unwrap()).unwrap();
    let mut game = catalog().load(&save).unwrap();
    assert_eq!((save.label().name.as_str(), game.step(), game.turn()), ("Ada", 1495, 1493));
    assert_eq!((points(&game, YOU), maximums(&game)), ([40, 107, 115], [97, 112, 118]));
    let fields = ["xp", "level", "depth", "gold", "warlocks_slain"].map(|key| field(&game, key));
    assert_eq!(fields, [4120, 25, 26, 1800, 1]);
    assert_eq!(
        game.view().scene().rows().unwrap(),
        [
            "       #      ### # ##  ",
            "      # $      #    #   ",
            " #          ### #   a # ",
            "## #     #    y  g$  !  ",
            "$         #        #q   ",
            "    oon         #  $  w ",
            "   #<@#$ $       w      ",
        ]
    );

    let mut bot = game.bot("smart").unwrap();
    while step(&mut game, bot.as_mut()) {}
    assert_eq!((game.outcome(), game.step()), (Some(Outcome::Won), 2870));
    assert_eq!(game.hash().to_string(), "e8fe961c727c250d");
}
