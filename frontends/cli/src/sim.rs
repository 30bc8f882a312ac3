//! `grond sim`.

use std::ops::Range;

use clap::Args;
use grond_command::{Failure, SimOptions};

use crate::bench::TestBench;
use crate::games::program;
use crate::setup::Setup;

const BOT_HELP: &str = "Who plays: random, smart, or another bot that the game has \
    [default: random; on the test bench, smart]";

#[derive(Args)]
#[command(mut_arg("bot", |bot| bot.help(BOT_HELP)))]
pub struct Sim {
    /// The game: rog, eamon, imagery or adom
    game: String,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    options: SimOptions,
    /// With an adventure: how many of the seeds each test-bench character plays too; 0 for none
    #[arg(long, value_name = "N", default_value_t = 200)]
    bench_games: u64,
}

impl Sim {
    pub fn run(self) -> Result<(), Failure> {
        let program = program();
        let (recipe, loaded) = self.setup.recipe_and_adventure(&self.game, "auto")?;
        self.options.run_with_bench(&program, &recipe, || {
            // It plays only the first seeds, so that a long run costs hardly more than without.
            let Range { start, end } = self.options.seeds;
            let seeds = start..end.min(start.saturating_add(self.bench_games));
            let is_wanted = !seeds.is_empty() && self.setup.names_an_adventure();
            let Some(loaded) = loaded.filter(|_| is_wanted) else { return Ok(None) };
            let reachable_rooms = loaded.adventure.reach().reachable();
            let bot = self.options.bot.as_deref().unwrap_or("smart");
            let characters = self.options.batch(seeds, bot).bench(program.catalog(), &recipe)?;
            Ok(Some(TestBench { bot: bot.to_owned(), reachable_rooms, characters }))
        })
    }
}
