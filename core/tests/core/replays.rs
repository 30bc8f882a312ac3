//! Recording games as text, and playing them back.

use grond_core::persistence::{Divergence, Replay, StateHash};
use grond_core::prelude::*;

use crate::toy::*;

const LINES: [&str; 7] = ["roll", "GO SOUTH", "doubt", "y", "sign", "# to @me !end", "spin"];

fn record(game: &mut Game, mut replay: Replay) -> String {
    for line in LINES {
        play(game, &[line]);
        replay.record(game);
    }
    assert_eq!(replay.to_string().parse().as_ref(), Ok(&replay));
    replay.to_string()
}

fn from_start(mut game: Game) -> (String, StateHash) {
    let replay = Replay::from_start(&game);
    (record(&mut game, replay), game.hash())
}

fn play_back(text: &str, catalog: &Catalog) -> Result<StateHash, Divergence> {
    let replay: Replay = text.parse().unwrap();
    let mut playback = replay.play(catalog).unwrap();
    playback.finish().map(|()| playback.game().hash())
}

#[test]
fn a_replay_brings_its_seed_settings_and_content() {
    let game = builder().seed(u64::MAX).set("name", "Ada = #1").set("rats", "2");
    let (text, hash) = from_start(game.attach("map", "...#\n....\n").build().unwrap());
    assert_mentions(&text, &["set name=Ada = #1\n", "\ngo s @", "\nsure yes @"]);
    assert_eq!(play_back(&text, &catalog()), Ok(hash));
}

#[test]
fn a_replay_from_the_middle_embeds_a_save_and_records_a_reseed() {
    let mut game = builder().attach("map", "...\n...").build().unwrap();
    statue(&mut game, 2, 1);
    play(&mut game, &["roll", "hat"]);
    let mut replay = Replay::from_here(&game).unwrap();
    game.reseed(77);
    replay.record_reseed(&game, 77);
    let text = record(&mut game, replay);
    assert_eq!(play_back(&text, &catalog()), Ok(game.hash()));
    assert_eq!(play_back(&text.replace("\nspin", "\nrest"), &catalog()).unwrap_err().step(), 9);
}

#[test]
fn a_replay_survives_an_editor_that_adds_crlf_and_a_byte_order_mark() {
    let (text, hash) = from_start(toy());
    let edited = format!("\u{feff}# mine\n\n{text}\n").replace('\n', " \r\n");
    assert_eq!(play_back(&edited, &catalog()), Ok(hash));
}

#[test]
fn a_replay_written_by_hand_needs_no_hashes() {
    let mut game = toy();
    play(&mut game, &["go e", "roll"]);
    let text = "grond replay 1\ngame toy\nplay\ne\nroll\n!end";
    assert_eq!(play_back(text, &catalog()), Ok(game.hash()));
}

#[test]
fn the_first_step_that_diverges_is_named() {
    let (text, _) = from_start(toy());
    for (from, to, step, words) in [
        ("seed 0", "seed 1", 0, ["step 0", "was recorded"]),
        ("\ngo s", "\ngo e", 2, ["step 2, `go e`", "was recorded"]),
        ("\ngo s", "\ngo n", 2, ["step 2, `go n`", "refused: A wall."]),
        ("\nspin", "\nrest", 7, ["step 7, `rest`", "was recorded"]),
    ] {
        let divergence = play_back(&text.replace(from, to), &catalog()).unwrap_err();
        assert_eq!(divergence.step(), step);
        assert_mentions(&divergence, &words);
        assert!(!divergence.to_string().contains("rules version"));
    }
}

#[test]
fn a_changed_rules_version_is_mentioned_only_if_the_replay_diverges() {
    let (text, hash) = from_start(toy_with(|_| {}));
    let later = |build| catalog().add_plugins(Part { version: 2, ..extra("test", build) });
    assert_eq!(play_back(&text, &later(|_| {})), Ok(hash));
    let tolls =
        later(|rules| _ = rules.after(|_: InMut<Move>, mut score: ResMut<Score>| score.0 = 0));
    assert_mentions(play_back(&text, &tolls).unwrap_err(), &["step 2", "test.extra 1 (now 2)"]);
}

#[test]
fn a_fault_is_played_back_like_any_other_step() {
    let jam =
        || extra("jam", |rules| _ = rules.after(|_: InMut<Rest>| -> Result { Err("jam".into()) }));
    let mut game = builder().add_plugins(jam()).build().unwrap();
    let mut replay = Replay::from_start(&game);
    game.act_text("rest").unwrap_err();
    replay.record(&game);
    let text = record(&mut game, replay);
    assert_eq!(play_back(&text, &catalog().add_plugins(jam())), Ok(game.hash()));
}

#[test]
fn a_broken_replay_gives_the_line_and_the_cause() {
    let whole = [("", 1, "not a Grond replay"), ("\n\ngrond replay 2", 3, "newer version")];
    let after_the_first_line = [
        ("play", 2, "no `game` line"),
        ("game toy\nsede 4", 3, "did you mean `seed`"),
        ("game toy\nseed -4", 3, "`-4` is not a whole number"),
        ("game toy\nset rats", 3, "KEY=VALUE"),
        ("game toy\nattach map=*", 3, "damaged"),
        ("game toy\nattach map=/w==", 3, "not UTF-8"),
        ("game toy\nsave R1JPTkRTQVY=", 3, "cut short after 8 bytes"),
        ("game toy", 2, "add the line `play`"),
        ("game toy\nplay now", 3, "only a hash"),
        ("game toy\nplay\nrest @12", 4, "16 hexadecimal digits"),
        ("game toy\nplay\n!stop", 4, "no directive `!stop`"),
        ("game toy\nplay\nre\u{7}st", 4, "control character"),
        ("game toy\nplay\n\n# note\nrest", 6, "add the line `!end`"),
        ("game toy\nplay\n!end\nrest", 5, "more after"),
    ];
    let texts = whole.map(|(text, line, cause)| (text.to_owned(), line, cause)).into_iter().chain(
        after_the_first_line
            .map(|(text, line, cause)| (format!("grond replay 1\n{text}"), line, cause)),
    );
    for (text, line, cause) in texts {
        assert_mentions(text.parse::<Replay>().unwrap_err(), &[&format!("line {line}: "), cause]);
    }
}

#[test]
fn every_truncation_is_refused() {
    let (text, _) = from_start(toy());
    for length in 0..text.trim_end().len() {
        assert!(text[..length].parse::<Replay>().is_err(), "{length}");
    }
}

#[test]
fn a_mangled_replay_never_panics_and_its_errors_are_printable() {
    let (text, _) = from_start(builder().attach("map", "..\n..").build().unwrap());
    let (catalog, mut stream) = (catalog(), Stream::new(1, "fuzz"));
    let noise: Vec<char> = "\n\r @!#=09ez-é\u{1b}\u{feff}\u{202e}".chars().collect();
    for _ in 0..3000 {
        let mut chars: Vec<char> = text.chars().collect();
        for _ in 0..stream.die(3) {
            let at = stream.below(chars.len() as u32) as usize;
            let end = chars.len().min(at + stream.below(4) as usize);
            chars.splice(at..end, stream.pick(&noise).copied());
        }
        let run = || -> Result<(), Box<dyn std::error::Error>> {
            Ok(String::from_iter(&chars).parse::<Replay>()?.play(&catalog)?.finish()?)
        };
        if let Err(error) = run().map_err(|error| error.to_string()) {
            assert_eq!(grond_core::text::printable(&error), error);
        }
    }
}
