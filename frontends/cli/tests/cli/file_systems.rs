//! File systems that have no locks or no sync. A preloaded library makes those calls fail.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::*;

/// A desk whose `flock` fails with `ENOLCK`, and whose `fsync` fails with `sync_error`.
fn desk_where_sync_gives(sync_error: &str) -> Desk {
    let desk = Desk::with_vault();
    let source = format!(
        "#include <errno.h>\n\
         int flock(int file, int how) {{ errno = ENOLCK; return -1; }}\n\
         int fsync(int file) {{ errno = {sync_error}; return -1; }}\n"
    );
    desk.write("share.c", source);
    let mut compiler = process::Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o", "share.so", "share.c"]).current_dir(&desk.0);
    assert!(compiler.status().unwrap().success());
    desk
}

fn command(desk: &Desk, arguments: &str) -> process::Command {
    let mut command = desk.command(arguments);
    command.env("LD_PRELOAD", desk.path("share.so"));
    command
}

fn run(desk: &Desk, arguments: &str, input: &str) -> String {
    let mut command = assert_cmd::Command::from_std(command(desk, arguments));
    let output = command.write_stdin(input).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn steps_of_autosaves(desk: &Desk) -> Vec<u64> {
    let saves = desk.home().saved_games().unwrap();
    let mut steps: Vec<_> = saves.into_iter().map(|save| save.label.unwrap().step).collect();
    steps.sort_unstable();
    steps
}

const ROG: &str = "play rog --plain --seed 1 --set create=auto --set bench=tough";

#[test]
fn saves_autosaves_rosters_scores_and_adventures_are_kept() {
    for sync_error in ["EINVAL", "ENOTSUP"] {
        let desk = desk_where_sync_gives(sync_error);
        assert_says(&run(&desk, ROG, "rest\nsave a.sav\nrest\n"), &["Saved to a.sav."]);
        run(&desk, "play --plain --load home/saves/rog-1.sav", "rest\n");
        assert_eq!(steps_of_autosaves(&desk), [3]);

        run(&desk, "play eamon --plain --set create=auto --set name=Ada", "");
        assert_says(&desk.text("character list", ""), &["Ada"]);
        desk.write("home/adom.cfg", "Quitters_Allowed = true\n");
        run(&desk, "play adom --plain --set create=auto --set name=Bea", "quit yes\n");
        assert_says(&desk.text("play adom -s", ""), &["Bea"]);
        assert_says(&run(&desk, "add vault.toml", ""), &["complete"]);
        assert_says(&run(&desk, "add vault.toml", ""), &["already in"]);
    }
}

#[test]
fn two_games_that_go_on_from_one_autosave_both_keep_their_progress() {
    let desk = desk_where_sync_gives("EINVAL");
    run(&desk, ROG, "rest\n");
    let resume = "play --plain --load home/saves/rog-1.sav";
    let mut slow = command(&desk, resume);
    let mut slow = slow.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // It has read the save by the time that it prints anything.
    BufReader::new(slow.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    run(&desk, resume, "rest\nrest\nrest\n");
    slow.stdin.take().unwrap().write_all(b"rest\n").unwrap();
    assert!(slow.wait_with_output().unwrap().status.success());
    assert_eq!(steps_of_autosaves(&desk), [2, 4]);
}

#[test]
fn writers_at_the_same_moment_lose_nothing() {
    let desk = desk_where_sync_gives("EINVAL");
    std::thread::scope(|scope| {
        for number in 0..6 {
            let desk = &desk;
            scope.spawn(move || {
                desk.write(&format!("{number}.toml"), format!("{VAULT}\n# {number}"));
                run(desk, &format!("add {number}.toml"), "");
                run(desk, ROG, &"rest\n".repeat(number + 1));
            });
        }
    });
    assert_eq!(
        grond_core::files::AdventureLibrary::of(&desk.home(), "eamon").titles().unwrap().len(),
        6
    );
    assert_eq!(steps_of_autosaves(&desk), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_disk_that_fails_to_sync_is_reported_and_keeps_the_old_file() {
    let desk = desk_where_sync_gives("EIO");
    assert_says(&run(&desk, "new eamon vault.toml --force", ""), &["cannot write"]);
    assert_eq!(desk.read("vault.toml"), VAULT.as_bytes());
}
