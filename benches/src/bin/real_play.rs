//! What `act` costs in real play: the smart bot's games, recorded and then played again.
//!
//! `real_play [GAME] [ROUNDS]` prints the best round of each game, or of the one named. To count
//! instructions, run it under `valgrind --tool=callgrind --toggle-collect='*play_again*'`.

use std::error::Error;
use std::time::{Duration, Instant};

use grond_core::persistence::StateHash;
use grond_core::prelude::*;

/// Games are recorded until they have this many steps between them.
const STEPS: usize = 8_000;
/// The most steps that are recorded of one game.
const LONGEST_GAME: usize = 2_000;

struct Recording {
    seed: u64,
    actions: Vec<Action>,
    end: StateHash,
}

fn record(game: &mut Game) -> Result<Vec<Recording>, Box<dyn Error>> {
    let (mut recordings, mut steps) = (Vec::new(), 0);
    while steps < STEPS {
        let seed = recordings.len() as u64;
        game.reset(seed)?;
        let (mut bot, mut actions) = (game.bot("smart")?, Vec::new());
        while actions.len() < LONGEST_GAME
            && let Some(action) = bot.choose(game.view())
        {
            game.act(action.clone())?;
            actions.push(action);
        }
        steps += actions.len();
        recordings.push(Recording { seed, actions, end: game.hash() });
    }
    Ok(recordings)
}

#[inline(never)]
fn play_again(game: &mut Game, actions: Vec<Action>) -> Duration {
    let start = Instant::now();
    actions.into_iter().for_each(|action| game.act(action).expect("it was accepted before"));
    start.elapsed()
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let wanted = arguments.next().filter(|name| name != "all");
    let rounds: u32 = arguments.next().map_or(Ok(50), |rounds| rounds.parse())?;
    let games = [
        ("adom", Game::builder().add_plugins(grond_adom::AdomPlugins)),
        ("rog", Game::builder().add_plugins(grond_rog::RogPlugins)),
        ("eamon", Game::builder().add_plugins(grond_eamon::EamonPlugins)),
        ("imagery", Game::builder().add_plugins(grond_imagery::ImageryPlugins)),
    ];
    if wanted.as_ref().is_some_and(|wanted| games.iter().all(|(name, _)| name != wanted)) {
        return Err("the games are adom, rog, eamon, imagery and all".into());
    }
    for (name, builder) in games {
        if wanted.as_ref().is_some_and(|wanted| wanted != name) {
            continue;
        }
        let mut game = builder.build()?;
        let recordings = record(&mut game)?;
        let mut best = Duration::MAX;
        for _ in 0..rounds.max(1) {
            let mut spent = Duration::ZERO;
            for Recording { seed, actions, end } in &recordings {
                game.reset(*seed)?;
                spent += play_again(&mut game, actions.clone());
                assert_eq!(game.hash(), *end, "seed {seed} played differently");
            }
            best = best.min(spent);
        }
        let steps: usize = recordings.iter().map(|recording| recording.actions.len()).sum();
        let each = best.as_nanos() / steps as u128;
        println!("{name}: {each} ns a step, over {steps} steps that end in {}", game.hash());
    }
    Ok(())
}
