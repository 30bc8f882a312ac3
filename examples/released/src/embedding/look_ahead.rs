//! A bot that knows no rules: it tries each legal action in a spare game, and sees what comes of it.
//!
//! Each trial restores a snapshot of the real game and reseeds it. Without the reseed it would meet
//! the very rolls that the real game is about to make, and the bot would be cheating.

use std::ops::Range;

use grond_core::grid::{DistanceMap, Moves};
use grond_core::prelude::*;
use grond_rog::RogPlugins;

/// How many times each action is tried.
const TRIALS: u32 = 3;
/// The steps after which a game is cut off.
const MAX_STEPS: u64 = 200;

struct LookAhead {
    spare: Game,
}

impl LookAhead {
    fn choose(&mut self, game: &Game) -> Result<Option<Action>> {
        let now = game.snapshot();
        // Every action meets the same futures, so none wins by luckier dice.
        let mut dice = game.view().bot_stream();
        let futures: Vec<u64> = (0..TRIALS).map(|_| dice.below(u32::MAX).into()).collect();
        let mut scored = Vec::new();
        for action in game.legal_actions() {
            let mut total = 0;
            for &future in &futures {
                self.spare.restore(&now)?;
                self.spare.reseed(future);
                self.spare.act(action.clone())?;
                total += worth(&self.spare).unwrap_or(-1_000_000);
            }
            scored.push((total, action));
        }
        Ok(scored.into_iter().max_by_key(|(total, _)| *total).map(|(_, action)| action))
    }
}

/// How good a position is: deep, near the way down, and unhurt. `None` if the game is over.
fn worth(game: &Game) -> Option<i64> {
    if game.outcome().is_some() {
        return None;
    }
    let (level, space) = (game.world().resource::<Level>(), Space::of(game.world()));
    let stairs = level.tiles.iter().filter(|(_, tile)| **tile == Tile::DownStairs);
    let mut ways = DistanceMap::new(Moves::Eight);
    ways.compute(&level.tiles, stairs.map(|(pos, _)| pos));
    let distance = ways.distance(space.pos(Id::PLAYER)?).unwrap_or(0) as i64;
    let pools = game.world().read::<Pools>(Id::PLAYER)?;
    let points: i32 = pools.iter().map(|(_, gauge)| gauge.current).sum();
    Some(i64::from(200 * level.depth() + points) - 4 * distance)
}

fn new_game(seed: u64) -> Result<Game> {
    Ok(Game::builder().seed(seed).add_plugins(RogPlugins).build()?)
}

/// The greatest depth that a player reaches from each seed.
fn depths(
    seeds: Range<u64>,
    mut choose: impl FnMut(&Game) -> Result<Option<Action>>,
) -> Result<Vec<i32>> {
    let play = |seed| {
        let mut game = new_game(seed)?;
        while game.step() < MAX_STEPS
            && let Some(action) = choose(&game)?
        {
            game.act(action)?;
        }
        Ok(game.world().resource::<Level>().deepest())
    };
    seeds.map(play).collect()
}

/// The depths of `random`, and those of the look-ahead bot.
fn contest(seeds: Range<u64>) -> Result<[Vec<i32>; 2]> {
    let spare = new_game(0)?;
    let (mut random, mut bot) = (spare.bot("random")?, LookAhead { spare });
    Ok([
        depths(seeds.clone(), |game| Ok(random.choose(game.view())))?,
        depths(seeds, |game| bot.choose(game))?,
    ])
}

fn main() -> Result {
    let [random, bot] = contest(0..100)?;
    let mean = |depths: &[i32]| f64::from(depths.iter().sum::<i32>()) / depths.len() as f64;
    println!("mean depth: random {:.2}, look-ahead {:.2}", mean(&random), mean(&bot));
    let wins = bot.iter().zip(&random).filter(|(bot, random)| bot > random).count();
    println!("look-ahead went deeper in {wins} of {} games", bot.len());
    Ok(())
}

#[test]
fn looking_ahead_goes_over_three_times_as_deep_as_random() -> Result {
    let [random, bot] = contest(0..8)?.map(|depths| depths.iter().sum::<i32>());
    assert!(bot > 3 * random, "{bot} levels against {random}");
    Ok(())
}

#[test]
fn the_choice_does_not_depend_on_the_real_games_dice() -> Result {
    let (mut game, mut bot) = (new_game(1)?, LookAhead { spare: new_game(0)? });
    for other_dice in 0..40 {
        let Some(action) = bot.choose(&game)? else { break };
        game.reseed(other_dice);
        assert_eq!(bot.choose(&game)?.as_ref(), Some(&action));
        game.act(action)?;
    }
    Ok(())
}
