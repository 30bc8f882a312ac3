//! Prints ROG's use of the allocator as JSON, for `benches/compare`. It is a program of its own,
//! so that nothing is timed under the counting allocator: the peers allocate where Grond does not.

use clap::Parser;
use grond_benches::{ROG_BUDGET, rog_game_bytes, rog_step_allocations};
use serde_json::json;

/// Prints ROG's use of the allocator as JSON.
#[derive(Parser)]
struct Arguments {
    /// The games to play for each figure
    games: u64,
}

fn main() {
    let Arguments { games } = Arguments::parse();
    let bots = ["random", "smart"].map(|bot| {
        let found = rog_step_allocations(bot, games);
        json!({ "bot": bot, "steps": found.steps, "allocations": found.count })
    });
    println!("{}", json!({ "bots": bots, "bytes": rog_game_bytes(games), "budget": ROG_BUDGET }));
}
