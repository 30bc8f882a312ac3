//! What playing ROG costs: steps, resets, snapshots and hashes.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use grond_core::prelude::*;
use grond_rog::RogPlugins;

/// The steps in one iteration of random play. Every iteration plays the same ones.
const RANDOM_STEPS: u64 = 10_000;
/// How far the two snapshots that are restored in turn lie apart.
const ROLLOUT: usize = 20;

fn rog() -> Game {
    Game::builder().add_plugins(RogPlugins).build().unwrap()
}

/// The first seed that `smart` wins, and its actions.
fn won_game(game: &mut Game) -> (u64, Vec<Action>) {
    let mut bot = game.bot("smart").unwrap();
    let play = |seed| {
        game.reset(seed).unwrap();
        let mut actions = Vec::new();
        while let Some(action) = bot.choose(game.view()) {
            game.act(action.clone()).unwrap();
            actions.push(action);
        }
        (game.outcome() == Some(Outcome::Won)).then_some((seed, actions))
    };
    (0..1000).find_map(play).expect("smart wins some games")
}

fn steps(criterion: &mut Criterion) {
    let mut game = rog();
    let mut group = criterion.benchmark_group("rog/steps");

    let mut bot = game.bot("random").unwrap();
    group.throughput(Throughput::Elements(RANDOM_STEPS)).bench_function("random", |bencher| {
        bencher.iter(|| {
            let mut seed = 0;
            game.reset(seed).unwrap();
            for _ in 0..RANDOM_STEPS {
                if game.outcome().is_some() {
                    seed += 1;
                    game.reset(seed).unwrap();
                }
                let action = bot.choose(game.view()).unwrap();
                game.act(action).unwrap();
            }
        });
    });

    let (seed, actions) = won_game(&mut game);
    group.throughput(Throughput::Elements(actions.len() as u64)).bench_function("act", |bencher| {
        bencher.iter(|| {
            game.reset(seed).unwrap();
            actions.iter().for_each(|action| game.act(action.clone()).unwrap());
        });
    });
    group.finish();
}

fn state(criterion: &mut Criterion) {
    let mut game = rog();
    let mut seeds = (0..1000).cycle();
    criterion.bench_function("rog/reset", |bencher| {
        bencher.iter(|| game.reset(seeds.next().unwrap()).unwrap());
    });

    // The fullest kind of state: a level with all ten of its monsters.
    let (seed, actions) = won_game(&mut game);
    game.reset(seed).unwrap();
    let mut actions = actions.into_iter();
    while game.view().scene().actors.len() < 10 {
        game.act(actions.next().unwrap()).unwrap();
    }
    criterion.bench_function("rog/snapshot", |bencher| bencher.iter(|| game.snapshot()));
    criterion.bench_function("rog/hash", |bencher| bencher.iter(|| black_box(&game).hash()));

    let before = game.snapshot();
    actions.take(ROLLOUT).for_each(|action| game.act(action).unwrap());
    let snapshots = [before, game.snapshot()];
    let mut snapshots = snapshots.iter().cycle();
    criterion.bench_function("rog/restore", |bencher| {
        bencher.iter(|| game.restore(snapshots.next().unwrap()).unwrap());
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    steps(&mut criterion);
    state(&mut criterion);
    criterion.final_summary();
}
