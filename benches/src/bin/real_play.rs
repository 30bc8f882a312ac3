//! What each of the library's calls costs in real play: the smart bot's games, recorded and then
//! played again, with the call made once at every step.
//!
//! `real_play [GAME] [CALL] [ROUNDS]` prints the best round of each as a line of JSON. `all` stands
//! for every game or call. To count instructions, run it under
//! `valgrind --tool=callgrind --toggle-collect='real_play::timed'`.
//!
//! If `GROND_RECORDINGS` names a folder, the games are kept there, and played in place of new ones
//! for as long as the rules accept them. `compare --against` builds this file with an earlier
//! commit too, so it uses only names that the docs show.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use grond_core::prelude::*;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// The actions of each game, by its seed.
type Recordings = Vec<Vec<Action>>;
/// Makes one call, given the action that is to be played next.
type Call = fn(&mut Game, &Action);

/// Games are recorded until they have this many steps between them.
const STEPS: usize = 8_000;
/// The most steps that are recorded of one game.
const LONGEST_GAME: usize = 2_000;

const CALLS: [(&str, Call); 7] = [
    ("act", act),
    ("glance", |game, _| _ = black_box(game.view().glance())),
    ("act+glance", |game, next| {
        act(game, next);
        black_box(game.view().glance());
    }),
    ("legal_actions", |game, _| _ = black_box(game.legal_actions())),
    ("frame", |game, _| _ = black_box(game.frame())),
    ("hash", |game, _| _ = black_box(game.hash())),
    ("snapshot+restore", |game, _| {
        let snapshot = game.snapshot();
        game.restore(&snapshot).expect("it is this game's own");
    }),
];

fn act(game: &mut Game, next: &Action) {
    game.act(next.clone()).expect("it was accepted before");
}

fn record(game: &mut Game) -> Result<Recordings> {
    let mut recordings = Recordings::new();
    while recordings.iter().map(Vec::len).sum::<usize>() < STEPS {
        game.reset(recordings.len() as u64)?;
        let (mut bot, mut actions) = (game.bot("smart")?, Vec::new());
        while actions.len() < LONGEST_GAME
            && let Some(action) = bot.choose(game.view())
        {
            game.act(action.clone())?;
            actions.push(action);
        }
        recordings.push(actions);
    }
    Ok(recordings)
}

/// The game turns that the recordings take, or an error if the rules refuse any of them.
fn turns(game: &mut Game, recordings: &Recordings) -> Result<u64> {
    let mut turns = 0;
    for (seed, actions) in (0..).zip(recordings) {
        game.reset(seed)?;
        actions.iter().try_for_each(|action| game.act(action.clone()))?;
        turns += game.turn();
    }
    Ok(turns)
}

/// The recordings in `file` if they can be played, or else new ones, which are put there.
fn kept_or_new(game: &mut Game, file: &Path) -> Result<Recordings> {
    if file.exists() {
        let kept: Vec<Vec<String>> = serde_json::from_slice(&std::fs::read(file)?)?;
        let kept =
            kept.iter().map(|game| game.iter().map(|it| Action::new(it)).collect()).collect();
        if turns(game, &kept).is_ok() {
            return Ok(kept);
        }
    }
    let new = record(game)?;
    std::fs::write(file, serde_json::to_vec(&new)?)?;
    Ok(new)
}

#[inline(never)]
fn timed(call: Call, game: &mut Game, next: &Action) -> Duration {
    let start = Instant::now();
    call(game, next);
    start.elapsed()
}

/// The time that `call` takes over all the recordings.
fn round(call: Call, game: &mut Game, recordings: &Recordings) -> Result<Duration> {
    let mut spent = Duration::ZERO;
    for (seed, actions) in (0..).zip(recordings) {
        game.reset(seed)?;
        for next in actions {
            let step = game.step();
            spent += timed(call, game, next);
            if game.step() == step {
                act(game, next);
            }
        }
    }
    Ok(spent)
}

/// Those of `all` that have the name `wanted`.
fn chosen<T>(all: Vec<(&str, T)>, wanted: Option<String>) -> Result<Vec<(&str, T)>> {
    let Some(wanted) = wanted.filter(|name| name != "all") else { return Ok(all) };
    let names: Vec<_> = all.iter().map(|(name, _)| *name).collect();
    let found = all.into_iter().find(|(name, _)| *name == wanted);
    Ok(vec![found.ok_or(format!("`{wanted}` is not one of {} or all", names.join(", ")))?])
}

fn main() -> Result<()> {
    let games = vec![
        ("rog", Game::builder().add_plugins(grond_rog::RogPlugins)),
        ("adom", Game::builder().add_plugins(grond_adom::AdomPlugins)),
        ("eamon", Game::builder().add_plugins(grond_eamon::EamonPlugins)),
        ("imagery", Game::builder().add_plugins(grond_imagery::ImageryPlugins)),
    ];
    let mut arguments = std::env::args().skip(1);
    let games = chosen(games, arguments.next())?;
    let calls = chosen(CALLS.into(), arguments.next())?;
    let rounds: u32 = arguments.next().map_or(Ok(7), |rounds| rounds.parse())?;
    for (name, builder) in games {
        let mut game = builder.build()?;
        let recordings = match std::env::var_os("GROND_RECORDINGS") {
            Some(folder) => kept_or_new(&mut game, &Path::new(&folder).join(name))?,
            None => record(&mut game)?,
        };
        let steps: usize = recordings.iter().map(Vec::len).sum();
        let turns = turns(&mut game, &recordings)?;
        for &(call_name, call) in &calls {
            let mut best = Duration::MAX;
            for _ in 0..rounds.max(1) {
                best = best.min(round(call, &mut game, &recordings)?);
            }
            let seconds = best.as_secs_f64();
            let line = serde_json::json!({
                "game": name, "call": call_name, "seconds": seconds, "steps": steps, "turns": turns,
            });
            println!("{line}");
        }
    }
    Ok(())
}
