//! What playing ADOM costs: steps, scenes, resets, snapshots and hashes.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use grond_adom::AdomPlugins;
use grond_core::prelude::*;

const SEEDS: u64 = 4;
const STEPS: usize = 1_000;

/// A character who outlives a random walk.
fn adom() -> Game {
    let settings = Game::builder().set("start", "dungeon").set("bench", "medium");
    settings.add_plugins(AdomPlugins).build().unwrap()
}

/// Steps in random directions, and a random answer to any question.
fn walk(game: &mut Game) -> Vec<Action> {
    let step = |_| {
        let (view, mut dice) = (game.view(), game.view().bot_stream());
        let action = dice.pick(&view.legal_actions_of("move")).cloned();
        let action = action.or_else(|| view.random_action(&mut dice))?;
        game.act(action.clone()).unwrap();
        Some(action)
    };
    (0..STEPS).map_while(step).collect()
}

fn steps(criterion: &mut Criterion) {
    let mut game = adom();
    let record = |seed| {
        game.reset(seed).unwrap();
        (game.snapshot(), walk(&mut game))
    };
    let walks: Vec<_> = (0..SEEDS).map(record).collect();
    let count = walks.iter().map(|(_, actions)| actions.len() as u64).sum();
    let mut group = criterion.benchmark_group("adom/steps");
    group.throughput(Throughput::Elements(count)).bench_function("walk", |bencher| {
        bencher.iter(|| {
            for (start, actions) in &walks {
                game.restore(start).unwrap();
                actions.iter().for_each(|action| game.act(action.clone()).unwrap());
            }
        });
    });
    group.finish();
}

fn state(criterion: &mut Criterion) {
    let mut game = adom();
    walk(&mut game);
    criterion.bench_function("adom/scene", |bencher| bencher.iter(|| game.view().scene()));
    criterion.bench_function("adom/snapshot", |bencher| bencher.iter(|| game.snapshot()));
    criterion.bench_function("adom/hash", |bencher| bencher.iter(|| black_box(&game).hash()));
    let mut seeds = (0..1000).cycle();
    criterion.bench_function("adom/reset", |bencher| {
        bencher.iter(|| game.reset(seeds.next().unwrap()).unwrap());
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    steps(&mut criterion);
    state(&mut criterion);
    criterion.final_summary();
}
