//! The way of playing that exploring is measured against: forward from the start, with moves from
//! the smart bot and at random. It checks the planted invariant and a loaded copy, and no more.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use grond_core::invariants::Step;
use grond_core::prelude::*;

use crate::bugs::Bug;

/// The percentage of moves that the smart bot makes, for each game in turn.
const PURPOSE: [i32; 4] = [0, 98, 50, 90];
const STEPS: u32 = 2000;
const COPY_EVERY: u32 = 100;

/// How long it takes to find the bug, and in how long a game.
pub fn find(bug: &Bug, seed: u64, limit: Duration) -> Option<(Duration, u64)> {
    let began = Instant::now();
    (0..).take_while(|_| began.elapsed() < limit).find_map(|case| {
        let mut dice = Stream::keyed(seed, "forward", &[case]);
        let builder = bug.host.game(bug.plant).seed(dice.below(u32::MAX).into());
        let (mut game, mut twin) = (builder.clone().build().ok()?, builder.build().ok()?);
        let mut smart = game.bot("smart").ok().filter(|_| bug.host.bots().contains(&"smart"));
        let is_broken = panic::catch_unwind(AssertUnwindSafe(|| {
            (0..STEPS)
                .map_while(|_| {
                    if dice.below(COPY_EVERY) == 0 {
                        twin = game.catalog().load(&game.save().ok()?).ok()?;
                    }
                    let smart = smart.as_mut().filter(|_| dice.percent(PURPOSE[case as usize % 4]));
                    let chosen = smart.and_then(|bot| bot.choose(game.view()));
                    let action = chosen.or_else(|| any_action(&game, &mut dice))?;
                    Some(game.act(action).is_ok() && goes_wrong(&game, &mut twin))
                })
                .any(|is_broken| is_broken)
        }));
        is_broken.unwrap_or(true).then(|| (began.elapsed(), game.step()))
    })
}

/// Half the time, each verb is as likely as another.
fn any_action(game: &Game, dice: &mut Stream) -> Option<Action> {
    let actions = game.legal_actions();
    let verbs: Vec<_> = actions.chunk_by(|a, b| a.verb() == b.verb()).collect();
    let among = if dice.percent(50) { dice.pick(&verbs)? } else { &*actions };
    dice.pick(among).cloned()
}

fn goes_wrong(game: &Game, twin: &mut Game) -> bool {
    let Some(action) = game.last_action() else { return false };
    let step = Step::new(twin.world(), action, game.world());
    game.invariants().steps.iter().any(|(_, check)| check(step).is_err())
        || twin.act(action.clone()).is_err()
        || twin.hash() != game.hash()
}
