//! Autosaves: however play stops, nothing is lost, and no game overwrites another.

use grond_core::actions::Action;
use grond_core::files::{Problem, read_save};

use crate::*;

const PLAY: &str = "play rog --seed 1 --set bench=tough";
const LATEST: &str = "home/saves/rog-1.sav";
const FALLBACK: &str = "home/saves/rog-1.bak";

fn step_in(desk: &Desk, name: &str) -> u64 {
    read_save(&desk.path(name)).unwrap().label().step
}

fn rest(session: &mut Session, steps: usize) {
    (0..steps).for_each(|_| session.act(Action::new("rest")).unwrap());
}

#[test]
fn a_game_saves_itself_every_50_steps_and_keeps_the_save_before() {
    let desk = Desk::new();
    let mut session = tough_session().autosaving(&desk.home());
    rest(&mut session, 49);
    assert!(!desk.path("home").exists());
    rest(&mut session, 1);
    assert_eq!(step_in(&desk, LATEST), 50);
    rest(&mut session, 50);
    session.flush().unwrap();
    assert_eq!([step_in(&desk, LATEST), step_in(&desk, FALLBACK)], [100, 50]);
}

#[test]
fn quitting_and_the_end_of_input_save_and_say_how_to_go_on() {
    let desk = Desk::new();
    let go_on = format!("play --load {LATEST}");
    let text = desk.text(PLAY, "rest\nquit\nrest\n").replace('\\', "/").replace('"', "");
    assert_says(&text, &[&format!("grond {go_on}")]);
    desk.text(&go_on, "rest\nrest\n");
    assert_eq!([step_in(&desk, LATEST), step_in(&desk, FALLBACK)], [3, 1]);
    assert_eq!(desk.home().saved_games().unwrap().len(), 1);
}

#[test]
fn a_new_game_never_overwrites_an_unfinished_one() {
    let desk = Desk::new();
    desk.text(PLAY, "rest\n");
    desk.text(PLAY, "rest\nrest\n");
    assert_eq!([step_in(&desk, LATEST), step_in(&desk, "home/saves/rog-2.sav")], [1, 2]);
}

#[test]
fn a_save_from_elsewhere_is_only_read() {
    let desk = Desk::new();
    tough_session().save_to(&desk.path("a.sav")).unwrap();
    desk.text("play --load a.sav", "rest\n");
    desk.text("play --load a.sav", "up\n");
    assert_eq!([step_in(&desk, "a.sav"), step_in(&desk, LATEST)], [0, 1]);
}

#[test]
fn a_game_is_played_in_one_process_at_a_time() {
    let desk = Desk::new();
    let mut session = tough_session().autosaving(&desk.home());
    rest(&mut session, 1);
    session.flush().unwrap();
    desk.assert_fails(&format!("play --load {LATEST}"), 2, &["being played in another window"]);
    drop(session);
    desk.text(&format!("play --load {LATEST}"), "");
}

#[test]
fn a_finished_game_leaves_no_save() {
    let desk = Desk::new();
    desk.text(PLAY, "save\nrest\nsave\nup\nyes\n");
    assert!(!desk.path(LATEST).exists() && !desk.path(FALLBACK).exists());
}

#[test]
fn the_fallback_stands_in_for_a_damaged_autosave_which_stays_as_it_is() {
    let desk = Desk::new();
    desk.text(PLAY, "rest\nsave\nrest\nrest\n");
    let damaged = desk.read(LATEST)[..99].to_vec();
    desk.write(LATEST, &damaged);
    desk.assert_fails(&format!("play --load {LATEST}"), 2, &["cut short", "rog-1.bak"]);

    let offer = "5. Go back: Adventurer, The Dungeons of ROG, turn 1";
    assert_says(&desk.text("", "5\nrest\n"), &[offer, "rog-2.sav"]);
    assert_eq!(step_in(&desk, "home/saves/rog-2.sav"), 2);
    assert_eq!(desk.read(LATEST), damaged);
    assert_says(&desk.text("", ""), &["Damaged: rog-1.sav", "ROG, turn 2"]);
}

#[test]
fn a_write_that_was_killed_halfway_harms_nothing() {
    let desk = Desk::new();
    desk.text(PLAY, "rest\n");
    desk.write("home/saves/.grond-AbC123.tmp", &desk.read(LATEST)[..99]);
    assert!(!desk.text("", "5\nrest\n").contains("Damaged"));
    assert_eq!(step_in(&desk, LATEST), 2);
}

#[test]
fn a_write_that_fails_says_so_and_the_game_goes_on() {
    let desk = Desk::new();
    desk.write("home", "a file where the folder should be");
    let mut session = tough_session().autosaving(&desk.home());
    rest(&mut session, 51);
    assert!(matches!(session.take_warning().unwrap().problem(), Problem::Io(_)));

    let run = desk.run(PLAY, &("rest\n".repeat(51) + "quit\nsave a.sav\n"));
    assert_eq!(run.output.matches("Cannot write").count(), 2, "{}", run.output);
    assert_eq!((run.status, step_in(&desk, "a.sav")), (2, 51));

    fs::remove_file(desk.path("home")).unwrap();
    rest(&mut session, 49);
    assert_eq!(step_in(&desk, LATEST), 100);
}

/// Plays `input`, waits for a line with `mark` in it, and sends the signal. Gives the status.
#[cfg(unix)]
fn interrupt(desk: &Desk, arguments: &str, input: &str, mark: &str, signal: &str) -> Option<i32> {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    // Under `nohup` the child would inherit an ignored SIGHUP. A handled one it does not inherit.
    let unread = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGHUP, unread).unwrap();
    let mut command = desk.command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    stdin.write_all(input.as_bytes()).unwrap();
    assert!(lines.any(|line| line.unwrap().contains(mark)));
    let kill = format!("kill -{signal} {}", child.id());
    assert!(process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    child.wait().unwrap().code()
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_game() {
    for signal in ["TERM", "HUP", "INT"] {
        let desk = Desk::new();
        let status = interrupt(&desk, PLAY, "rest\nrest\nstatus\n", "Adventurer, turn 2", signal);
        assert_eq!((status, step_in(&desk, LATEST)), (Some(0), 2), "SIG{signal}");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_finishes_the_recording_of_a_program() {
    let desk = Desk::new();
    let arguments = format!("{PLAY} --json --record a.replay");
    interrupt(&desk, &arguments, "rest\nrest\n", "\"step\":2", "TERM");
    assert_eq!(desk.json("replay a.replay --json", "")[0]["step"], 2);
}

#[test]
fn leaving_the_dungeon_is_asked_about_in_plain_text_but_not_in_json() {
    let desk = Desk::new();
    for answer in ["no\n", "\n", "rest\n", ""] {
        let text = desk.text(PLAY, &format!("<\n{answer}"));
        assert_says(&text, &["Really leave?"]);
        assert!(!text.contains("The game is over"), "{text}");
    }
    assert_eq!(desk.json("play rog --json", "up\n")[1]["outcome"], "left");
}

#[test]
fn save_file_replaces_only_its_own_games_save() {
    let desk = Desk::new();
    let text = desk.text(PLAY, "save a.sav\nrest\nsave a.sav\n");
    assert_eq!(text.matches("Saved to a.sav.").count(), 2);
    let before = desk.read("a.sav");
    assert_says(&desk.text(PLAY, "save a.sav\n"), &["`a.sav` holds another game", "turn 1"]);
    assert_eq!(desk.read("a.sav"), before);
    assert_says(&desk.text("play --load a.sav", "rest\nsave a.sav\n"), &["Saved to a.sav."]);
}
