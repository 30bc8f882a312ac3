//! What ROG asks of the allocator. The counts do not depend on the machine.
//!
//! A program that uses this library gets the counting allocator, so none that times anything does.

use allocation_counter::measure;
use grond_core::prelude::*;
use grond_rog::RogPlugins;

/// The most bytes that a ROG game may take.
pub const ROG_BUDGET: u64 = 256_000;

fn rog() -> Game {
    Game::builder().add_plugins(RogPlugins).build().expect("ROG builds")
}

/// The allocations in some steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allocations {
    /// The steps counted.
    pub steps: u64,
    /// The allocations in all of them.
    pub count: u64,
}

/// What `act` allocates in the steady state, over so many games by `bot`. The games are played once
/// before, to grow the buffers. Steps that make a new level or end the game are left out.
pub fn rog_step_allocations(bot: &str, games: u64) -> Allocations {
    let mut game = rog();
    let depth = |game: &Game| game.world().resource::<Level>().depth();
    let mut play = || {
        let mut found = Allocations::default();
        for seed in 0..games {
            game.reset(seed).expect("ROG resets");
            let mut bot = game.bot(bot).expect("ROG has that bot");
            while let Some(action) = bot.choose(game.view()) {
                let before = depth(&game);
                let count = measure(|| game.act(action).expect("it is legal")).count_total;
                if depth(&game) == before && game.outcome().is_none() {
                    found.steps += 1;
                    found.count += count;
                }
            }
        }
        found
    };
    play();
    play()
}

/// The most bytes that one `Game` holds at any time, from its building to the end of so many games
/// by the smart bot. The actions are chosen beforehand, so the bot's own memory is left out, and so
/// are the tables that all games share.
pub fn rog_game_bytes(games: u64) -> u64 {
    let mut game = rog();
    let record = |seed| {
        game.reset(seed).expect("ROG resets");
        let mut bot = game.bot("smart").expect("ROG has a smart bot");
        let step = || {
            let action = bot.choose(game.view())?;
            game.act(action.clone()).expect("it is legal");
            Some(action)
        };
        std::iter::from_fn(step).collect()
    };
    let records: Vec<Vec<Action>> = (0..games).map(record).collect();
    let heap = measure(|| {
        let mut game = rog();
        for (seed, actions) in (0..).zip(&records) {
            game.reset(seed).expect("ROG resets");
            actions.iter().for_each(|action| game.act(action.clone()).expect("it is legal"));
        }
    });
    heap.bytes_max + size_of::<Game>() as u64
}
