//! The protocol, line by line.

use std::io;
use std::path::Path;

use grond_core::files::{read_replay, read_save};
use grond_core::frame::Page;
use grond_core::game::{BuildError, Plugin, Role, Rules};
use grond_core::session::Session;
use grond_core::text::MAX_LINE;
use grond_core::{Catalog, Game, Recipe};
use serde_json::{Value, json};

const BOT: &str = r#"{"bot": "smart"}"#;

fn catalog() -> Catalog {
    Catalog::new().add_plugins(grond_rog::RogPlugins)
}

fn session(seed: u64) -> Session {
    let recipe = Recipe::new("rog").with_seed(seed).set("name", "Ada").set("bench", "tough");
    Session::new(catalog().start(&recipe).unwrap())
}

fn frames(session: Session, input: &[u8]) -> Vec<Value> {
    let mut output = Vec::new();
    grond_jsonl::play(session, input, &mut output).unwrap();
    str::from_utf8(&output).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

fn play(seed: u64, lines: &[&str]) -> Vec<Value> {
    let frames = frames(session(seed), (lines.join("\n") + "\n").as_bytes());
    assert_eq!(frames.len(), lines.len() + 1);
    frames
}

/// The last frame, and the actions of the recording, which must end in the same state.
fn record(lines: &[&str]) -> (Value, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.replay");
    let mut session = session(1);
    session.record_to(&path).unwrap();
    let last = frames(session, lines.join("\n").as_bytes()).pop().unwrap();
    assert_eq!(last["hash"], replayed_hash(&path));
    (last, read_replay(&path).unwrap().actions().map(ToString::to_string).collect())
}

fn replayed_hash(path: &Path) -> String {
    let replay = read_replay(path).unwrap();
    let mut playback = replay.play(&catalog()).unwrap();
    playback.finish().unwrap();
    playback.game().hash().to_string()
}

#[test]
fn the_first_frame_comes_before_any_input() {
    let [frame] = &frames(session(1), b"")[..] else { panic!("there is one frame") };
    assert_eq!(frame["hash"], session(1).game().hash().to_string());
    assert_eq!((&frame["step"], &frame["outcome"]), (&json!(0), &json!("playing")));
    assert_eq!(frame["player"]["name"], "Ada");
    assert_eq!(frame["player"]["stats"]["depth"], 1);
    assert_eq!(frame["grid"].as_array().unwrap().len(), 7);
    for key in ["action", "error", "prompt", "room"] {
        assert_eq!(frame.get(key), Some(&Value::Null), "{key}");
    }
}

#[test]
fn an_action_is_the_same_bare_or_in_json() {
    let bare = play(1, &["  ZAP east "]);
    assert_eq!((&bare[1]["action"], &bare[1]["step"]), (&json!("zap e"), &json!(1)));
    assert_eq!(bare, play(1, &[r#"{"act": "zap e"}"#]));
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let cases = [
        ("", "blank"),
        ("pary", "did you mean `pray`?"),
        ("zap", "needs a direction"),
        ("down", "no staircase"),
        ("rest\u{1b}[2J", "control character"),
        ("{", "not valid JSON"),
        ("{}", "exactly one key"),
        (r#"{"reset": 1, "reseed": 2}"#, "exactly one key"),
        (r#"{"restet": 1}"#, "did you mean `reset`?"),
        (r#"{"reset": -1}"#, "a whole number from 0"),
        (r#"{"act": 3}"#, "takes a string"),
        (r#"{"bot": "clever"}"#, "use explorer, random, smart"),
        (r#"{"restore": "a"}"#, "no snapshot `a`"),
        (r#"{"save": "."}"#, "not a regular file"),
    ];
    for (line, complaint) in cases {
        let frames = play(1, &["pray", line]);
        let error = frames[2]["error"].as_str().unwrap();
        assert!(error.contains(complaint), "{line}: {error}");
        assert_eq!(frames[2]["hash"], frames[1]["hash"]);
        assert_eq!((&frames[2]["action"], &frames[2]["events"]), (&Value::Null, &json!([])));
    }
}

#[test]
fn a_line_of_64_kib_is_read_and_a_longer_one_is_refused() {
    let padded = |length: usize| "rest".to_owned() + &" ".repeat(length - 4);
    let lines = [padded(MAX_LINE) + "\r", padded(MAX_LINE + 1), padded(9 * MAX_LINE), padded(4)];
    let frames = play(1, &lines.each_ref().map(String::as_str));
    let steps: Vec<_> = frames.iter().map(|frame| frame["step"].clone()).collect();
    assert_eq!(steps, [0, 1, 1, 1, 2]);
    assert_eq!(frames[2]["error"], "That line is longer than 64 KiB.");
    assert_eq!(frames[3]["error"], frames[2]["error"]);
}

#[test]
fn input_may_have_a_byte_order_mark_crlf_and_bytes_that_are_not_text() {
    let frames = frames(session(1), b"\xef\xbb\xbfrest\r\n\xff\xfe\nrest");
    assert_eq!(frames[1]["action"], "rest");
    assert_eq!(frames[2]["error"], "That line is not UTF-8 text.");
    assert_eq!(frames[3]["step"], 2);
}

#[test]
fn a_reset_gives_the_frames_of_a_fresh_start() {
    let mut lines = vec![BOT; 41];
    lines[20] = r#"{"reset": 7}"#;
    assert_eq!(play(1, &lines)[21..], play(7, &[BOT; 20]));
}

#[test]
fn a_snapshot_outlasts_a_reset() {
    let frames =
        play(1, &["pray", r#"{"snapshot": "a"}"#, r#"{"reset": 7}"#, r#"{"restore": "a"}"#]);
    assert_eq!((&frames[2]["action"], &frames[2]["events"]), (&Value::Null, &json!([])));
    assert_eq!(frames[4]["hash"], frames[1]["hash"]);
    assert_eq!(frames[4], frames[2]);
}

#[test]
fn a_reseed_changes_the_dice_and_not_the_position() {
    let frames = play(1, &[r#"{"reseed": 7}"#]);
    assert_ne!(frames[1]["hash"], frames[0]["hash"]);
    assert_eq!(frames[1]["grid"], frames[0]["grid"]);
}

#[test]
fn after_the_end_only_lines_that_play_nothing_work() {
    let frames = play(1, &[r#"{"snapshot": "a"}"#, "up", "rest", BOT, r#"{"restore": "a"}"#]);
    assert_eq!((&frames[2]["outcome"], &frames[2]["actions"]), (&json!("left"), &json!([])));
    assert_eq!(frames[3]["error"], "The game is over.");
    assert_eq!(frames[4]["error"], "The game is over.");
    assert_eq!(frames[5]["outcome"], "playing");
}

#[test]
fn a_save_holds_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sav");
    let frames = play(1, &["pray", &json!({ "save": path }).to_string()]);
    let loaded = catalog().load(&read_save(&path).unwrap()).unwrap();
    assert_eq!(frames[2]["hash"], loaded.hash().to_string());
}

#[test]
fn a_recording_holds_the_current_timeline() {
    let (keep, back, reset) = (r#"{"snapshot": "a"}"#, r#"{"restore": "a"}"#, r#"{"reset": 7}"#);
    assert_eq!(record(&["rest", keep, "pray", back, "no such", "zap e"]).1, ["rest", "zap e"]);
    assert_eq!(record(&["rest", reset, "pray"]).1, ["pray"]);
    assert_eq!(record(&["rest", keep, reset, "pray", back, "zap e"]).1, ["rest", "zap e"]);
    assert_eq!(record(&["rest", r#"{"reseed": 9}"#, "pray"]).0["step"], 2);
}

#[test]
fn the_recording_is_finished_when_the_output_fails() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.replay");
    let mut session = session(1);
    session.record_to(&path).unwrap();
    let mut first_frame = Vec::new();
    grond_jsonl::write_frame(session.game(), &mut first_frame).unwrap();

    let result =
        grond_jsonl::play(session, &b"rest\nrest\n"[..], io::Cursor::new(&mut first_frame[..]));
    assert!(matches!(result, Err(grond_jsonl::Error::Output(_))));
    assert_eq!(play(1, &["rest"])[1]["hash"], replayed_hash(&path));
}

struct Diary;

impl Plugin for Diary {
    fn name(&self) -> &'static str {
        "diary"
    }

    fn role(&self) -> Role {
        Role::Extra
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.page("diary", "", |_| Page::new("Diary").line("It rained."));
        Ok(())
    }
}

#[test]
fn a_page_comes_with_a_frame_that_plays_nothing() {
    let game = Game::builder().add_plugins((grond_rog::RogPlugins, Diary)).set("bench", "tough");
    let input = b"rest\n{\"page\": \"diary\"}\n{\"page\": \"dairy\"}\n";
    let [_, rested, read, unknown] = &frames(Session::new(game.build().unwrap()), input)[..] else {
        panic!("there is not a frame for each line");
    };
    assert_eq!(read["page"], json!({"title": "Diary", "lines": ["It rained."]}));
    assert_eq!((&read["hash"], &read["action"]), (&rested["hash"], &Value::Null));
    assert_eq!(unknown["error"], "There is no page `dairy`; ask for diary.");
    assert_eq!((rested.get("page"), unknown.get("page")), (None, None));
    assert_eq!(play(1, &[r#"{"page": "diary"}"#])[1]["error"], "This game has no pages.");
}
