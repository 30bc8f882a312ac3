//! A program of one game, run as its player runs it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use grond_core::dungeon::{Enter, Travel};
use grond_core::generation::{Caves, Generator, Stairs};
use grond_core::prelude::*;
use grond_rog::RogCombat;

/// With this in its environment, the test's own binary is the game.
const BE_THE_GAME: &str = "BE_THE_GAME";

fn main() -> ExitCode {
    if env::var_os(BE_THE_GAME).is_some() {
        return grond_command::run((Cellar, RogCombat));
    }
    for test in [
        the_help_and_the_title_screen_bear_the_games_name,
        a_game_is_saved_in_a_folder_of_its_own_name,
        a_game_is_recorded_and_replayed,
        it_is_simulated_tested_and_mapped,
        the_page_bears_the_games_name,
    ] {
        test(tempfile::tempdir().unwrap().path());
    }
    ExitCode::SUCCESS
}

struct Cellar;

impl Plugin for Cellar {
    fn name(&self) -> &'static str {
        "wine-cellar"
    }

    fn title(&self) -> &'static str {
        "Casks & Rats"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.resolve(begin).resolve(dig).walking().resting();
        rules.draw(0, |world, scene| scene.show_level(world, Glyph::from));
        Ok(())
    }
}

fn begin(_: InMut<Begin>, world: &mut Context) {
    let look = Look::new("player", Glyph::new('@', Colour::White));
    let health = Pools::default().with(Pool::HEALTH, 9, Fatal::AtZero);
    world.raise(Spawn::player((Name::proper("Ada"), look, Actor::new(Attitude::Friendly), health)));
    world.raise(Travel::new(1));
}

fn dig(_: InMut<Travel>, world: &mut Context) -> Result {
    let dice = &mut world.resource::<Streams>().keyed("cellar", &[]);
    world.raise(Enter::new(1, Caves::new().then(Stairs::both()).generate(30, 15, dice)?));
    Ok(())
}

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(arguments.split_whitespace()).current_dir(folder).env(BE_THE_GAME, "yes");
    command.env("GROND_HOME", "home");
    command
}

#[track_caller]
fn output(command: Command, input: &str) -> String {
    let run = assert_cmd::Command::from_std(command).write_stdin(input).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

fn the_help_and_the_title_screen_bear_the_games_name(folder: &Path) {
    for arguments in ["--help", ""] {
        let text = output(command(folder, arguments), "");
        assert_says(&text, "Casks & Rats");
        assert!(!text.to_lowercase().contains("grond"), "{text}");
    }
}

fn a_game_is_saved_in_a_folder_of_its_own_name(folder: &Path) {
    if cfg!(target_os = "linux") {
        let mut game = command(folder, "--seed 1");
        game.env_remove("GROND_HOME").env("XDG_DATA_HOME", folder);
        output(game, "rest\nquit\n");
        assert!(fs::read_dir(folder.join("wine-cellar/saves")).unwrap().count() > 0);
    }
}

fn a_game_is_recorded_and_replayed(folder: &Path) {
    let frames = output(command(folder, "play --json --seed 3 --record one.replay"), "rest\n");
    let last: serde_json::Value = frames.lines().last().unwrap().parse().unwrap();
    let replayed = output(command(folder, "replay one.replay --json"), "");
    assert_says(&replayed, last["hash"].as_str().unwrap());
}

fn it_is_simulated_tested_and_mapped(folder: &Path) {
    assert_says(
        &output(command(folder, "sim --seeds 0..4 --max-steps 9 --json"), ""),
        "\"games\":4",
    );
    assert_says(&output(command(folder, "test --cases 2 --steps 9"), ""), "invariant");
    assert_says(&output(command(folder, "map --seed 1"), ""), "#####");
}

fn the_page_bears_the_games_name(folder: &Path) {
    let mut serve = command(folder, "serve --port 0");
    let mut server = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (host, token) = url["http://".len()..].split_once("/?token=").unwrap();
    let (mut stream, mut page) = (TcpStream::connect(host).unwrap(), String::new());
    let headers = format!("Host: {host}\r\nAuthorization: Bearer {token}\r\nConnection: close");
    write!(stream, "GET / HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    stream.read_to_string(&mut page).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert_says(&page, "<title>Casks &amp; Rats</title>");
}
