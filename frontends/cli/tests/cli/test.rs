//! `grond test`.

use crate::{Desk, assert_says};

/// A smile sets off a trigger that sets itself off.
const ECHO: &str = r#"
    title = "Echo"
    [room.cave]
    [[trigger]]
    when = "smile"
    do = "perform smile"
"#;

fn desk_with_echo() -> Desk {
    let desk = Desk::new();
    desk.write("echo.toml", ECHO);
    desk
}

#[test]
fn a_sound_game_passes_and_is_told_what_was_never_reached() {
    let desk = Desk::with_vault();
    let report = desk.text("test rog --cases 2 --steps 50", "");
    assert_says(&report, &["No invariant was broken", "Games: 2", "reroll", "warlock_slain"]);
    assert_eq!(desk.text("test rog --cases 2 --steps 50", ""), report);
    assert_ne!(desk.text("test rog --cases 2 --steps 50 --seed 1", ""), report);

    desk.text("test eamon vault.toml --cases 2 --steps 50 --set name=Ada --set create=ask", "");
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1, "nothing is written");
}

#[test]
fn a_failure_gives_status_1_a_transcript_and_a_replay() {
    let desk = desk_with_echo();
    let run = desk.run("test eamon echo.toml", "");
    assert_eq!(run.status, 1);
    assert_says(&run.output, &["Broken: no rule faults", "> smile"]);
    let file = run.errors.split(['`', ' ']).find(|word| word.ends_with(".replay")).unwrap();
    assert_says(&desk.text(&format!("replay {file}"), ""), &["matches", "step 1,"]);
}

#[test]
fn a_failure_is_kept_and_played_first() {
    let desk = desk_with_echo();
    assert_says(&desk.run("test eamon echo.toml", "").errors, &["is broken, after"]);
    assert_says(&String::from_utf8(desk.read("grond-failures/eamon.txt")).unwrap(), &["> smile"]);
    let run = desk.run("test eamon echo.toml --steps 0 --json", "");
    assert_eq!(run.status, 1);
    assert_says(&run.output, &[r#""held":false"#, r#""actions":["smile"]"#]);
    desk.text("test eamon echo.toml --steps 0 --no-keep", "");
}

#[test]
fn a_run_may_be_given_seconds_and_threads() {
    let report = Desk::new().text("test rog --seconds 0 --threads 2 --json", "");
    assert_says(&report, &[r#""held":true"#, r#""games":1"#, "warlock_slain"]);
    Desk::new().assert_fails("test rog --seconds soon", 2, &["number of seconds"]);
}

#[test]
fn the_replay_of_a_failure_never_replaces_another_kind_of_file() {
    let desk = desk_with_echo();
    let run = desk.run("test eamon echo.toml --record echo.toml", "");
    assert_eq!((run.status, desk.read("echo.toml")), (1, ECHO.into()));
    assert_says(&run.errors, &["no rule faults", "echo.toml"]);
}

#[test]
fn a_mistake_in_the_arguments_is_not_a_failure_of_the_rules() {
    let desk = Desk::new();
    desk.assert_fails("test rog --set colour=red", 2, &["colour"]);
    desk.assert_fails("test chess", 2, &["chess"]);
    desk.assert_fails("test rog --cases 0", 2, &["--cases"]);
}
