//! Arguments, defaults and exit statuses.

use std::io;
use std::process::Stdio;

use grond_core::text::MAX_LINE;

use crate::*;

#[test]
fn with_no_terminal_the_menu_is_text() {
    assert_says(&Desk::new().text("", ""), &["1. New game: The Dungeons of ROG"]);
}

#[test]
fn a_mistake_in_the_arguments_says_how_to_mend_it() {
    let cases = [
        ("plya", "play"),
        ("play", "<GAME>"),
        ("play rgo", "did you mean `rog`?"),
        ("play rog cave", "has no adventures"),
        ("play rog --plain --json", "cannot be used with"),
        ("play rog --load a.sav", "cannot be used with"),
        ("play --load a.sav --seed 1", "cannot be used with"),
        ("play --load a.sav", "`a.sav`: there is no such file"),
        ("play rog --seed -1", "a seed is a whole number from 0"),
        ("play rog --set name", "KEY=VALUE"),
        ("play rog --set nmae=Ada", "min_body, min_mind, min_soul"),
        ("play rog --set bench=huge", "use weak, medium or tough"),
        ("play rog --set min_body=19", "above 18"),
        ("play rog --record nowhere/a.replay", "cannot write `nowhere/a.replay`"),
        ("sim rog", "--seeds"),
        ("sim rog --seeds 5", "A..B"),
        ("sim rog --seeds 5..1", "backwards"),
        ("sim rog --seeds 0..1 --bot smrat", "use explorer, random, smart"),
        ("sim rog --seeds 0..1 --threads 0", "1..=1024"),
        ("sim rog --seeds 0..1 --threads 5000", "1..=1024"),
    ];
    let desk = Desk::new();
    for (arguments, complaint) in cases {
        desk.assert_fails(arguments, 2, &[complaint]);
    }
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 0);
}

#[test]
fn an_argument_cannot_steer_the_terminal() {
    for arguments in ["\u{1b}[2J", "play \u{1b}[2J", "replay \u{1b}[2J"] {
        let run = Desk::new().run(arguments, "");
        assert_eq!((run.status, run.errors.contains('\u{1b}')), (2, false), "{}", run.errors);
    }
}

#[test]
fn a_person_makes_the_character_and_a_program_is_given_one() {
    let desk = Desk::new();
    assert_says(&desk.text("play rog", ""), &["Use the autoroller?"]);
    assert_eq!(desk.json("play rog --json", "")[0]["player"]["stats"]["depth"], 1);
    let asked = desk.json("play rog --json --set create=ask", "");
    assert_eq!(asked[0]["prompt"]["text"], "Use the autoroller?");
}

#[test]
fn the_seed_that_is_shown_gives_the_same_game() {
    let first = Desk::new().text("play rog", "n\nn\nmap\n");
    let seed = first.split_once("seed ").unwrap().1.split_once('.').unwrap().0;
    assert_eq!(Desk::new().text(&format!("play rog --seed {seed}"), "n\nn\nmap\n"), first);
}

#[test]
fn a_line_over_64_kib_is_refused_and_play_goes_on() {
    let input = "x".repeat(MAX_LINE + 1) + "\nrest\nstatus\n";
    let text = Desk::new().text("play rog --set bench=tough", &input);
    assert_says(&text, &["That line is longer than 64 KiB.", "Adventurer, turn 1."]);
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    let desk = Desk::new();
    desk.text("play rog --json --record a.replay", "");
    let endless = "sim rog --seeds 0..1000000000000 --json --max-steps 1";
    let others = ["", "--help", "play rog", "play rog --json", "replay a.replay --watch"];
    for arguments in others.into_iter().chain([endless, "sim rog --seeds 0..1", "replay a.replay"])
    {
        let (_, closed) = io::pipe().unwrap();
        let output = desk.command(arguments).stdin(Stdio::null()).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn commands_for_programs_leave_the_home_alone() {
    let desk = Desk::new();
    desk.text("play rog --json --record a.replay", &(BOT.repeat(60) + r#"{"save": "a.sav"}"#));
    desk.text("play --load a.sav --json", &BOT.repeat(60));
    desk.text("replay a.replay", "");
    desk.text("sim rog --seeds 0..2", "");
    assert!(!desk.path("home").exists());
}
