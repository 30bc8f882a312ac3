//! The `grond` command, run as a user runs it. Each test has a folder and a home of its own.

mod adom;
mod adom_screen;
mod adventures;
mod autosave;
mod check;
mod designer;
mod encodings;
mod file_systems;
mod files;
mod imagery;
mod maps;
mod mixes;
mod originals;
mod released;
mod replacing;
mod replay;
mod roster;
mod serve;
mod shapes;
mod sim;
mod test;
mod usage;

use std::path::PathBuf;
use std::{fs, process};

use grond_core::files::Home;
use grond_core::session::Session;
use grond_core::{Catalog, Recipe};
use serde_json::Value;
use tempfile::TempDir;

const BOT: &str = "{\"bot\": \"smart\"}\n";
/// Its porch holds 300 gold and the way home, and its north room kills.
const VAULT: &str = include_str!("../fixtures/vault.toml");

fn catalog() -> Catalog {
    Catalog::new().add_plugins(grond_rog::RogPlugins)
}

fn every_game() -> Catalog {
    catalog().add_plugins((
        grond_eamon::EamonPlugins,
        grond_imagery::ImageryPlugins,
        grond_adom::AdomPlugins,
    ))
}

fn copy_folder(from: &std::path::Path, to: &std::path::Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => {
                fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap()
            }
        }
    }
}

/// A game whose character can rest for long without dying.
fn tough_session() -> Session {
    Session::new(catalog().start(&Recipe::new("rog").set("bench", "tough")).unwrap())
}

struct Desk(TempDir);

struct Run {
    status: i32,
    output: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_vault() -> Self {
        let desk = Self::new();
        desk.write("vault.toml", VAULT);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn home(&self) -> Home {
        Home::at(self.path("home"))
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn command(&self, arguments: &str) -> process::Command {
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_grond"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).env("GROND_HOME", "home");
        command
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input).output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            output: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    fn text(&self, arguments: &str, input: &str) -> String {
        let run = self.run(arguments, input);
        assert_eq!((run.status, run.errors.as_str()), (0, ""), "grond {arguments}");
        run.output
    }

    #[track_caller]
    fn json(&self, arguments: &str, input: &str) -> Vec<Value> {
        self.text(arguments, input).lines().map(|line| line.parse().unwrap()).collect()
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &str, status: i32, complaints: &[&str]) {
        let run = self.run(arguments, "");
        assert_eq!((run.status, run.output.as_str()), (status, ""), "grond {arguments}");
        assert_says(&run.errors, complaints);
    }
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}
