//! What playing Eamon and Imagery! costs in their bundled adventures: steps, frames, resets,
//! snapshots and hashes.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use grond_core::prelude::*;
use grond_eamon::EamonPlugins;
use grond_imagery::ImageryPlugins;

/// The steps in one iteration of play. Every iteration plays the same ones.
const STEPS: u64 = 1_000;
/// How far into a game its state is measured.
const OPENING: usize = 20;

fn steps(criterion: &mut Criterion, name: &str, game: &mut Game) {
    let mut group = criterion.benchmark_group(format!("{name}/steps"));
    for bot in ["random", "smart"] {
        group.throughput(Throughput::Elements(STEPS)).bench_function(bot, |bencher| {
            bencher.iter(|| {
                let (mut left, mut seeds) = (STEPS, 0..);
                while left > 0 {
                    game.reset(seeds.next().unwrap()).unwrap();
                    let mut bot = game.bot(bot).unwrap();
                    while left > 0
                        && let Some(action) = bot.choose(game.view())
                    {
                        game.act(action).unwrap();
                        left -= 1;
                    }
                }
            });
        });
    }
    group.finish();
}

fn state(criterion: &mut Criterion, name: &str, game: &mut Game) {
    let mut group = criterion.benchmark_group(name);
    let mut seeds = (0..1000).cycle();
    group.bench_function("reset", |bencher| {
        bencher.iter(|| game.reset(seeds.next().unwrap()).unwrap());
    });

    game.reset(0).unwrap();
    let mut bot = game.bot("smart").unwrap();
    for _ in 0..OPENING {
        game.act(bot.choose(game.view()).unwrap()).unwrap();
    }
    group.bench_function("frame", |bencher| bencher.iter(|| game.frame()));
    group.bench_function("snapshot", |bencher| bencher.iter(|| game.snapshot()));
    group.bench_function("hash", |bencher| bencher.iter(|| black_box(&game).hash()));
    group.finish();
}

/// One turn of Eamon in a room full of friends.
fn crowds(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("eamon/crowd");
    for friends in [40, 4_000] {
        let friend = |number| format!("m{number} = {{ in = 'hall', friendliness = 'friendly' }}\n");
        let monsters: String = (0..friends).map(friend).collect();
        let text = format!("title = 'Crowd'\nroom.hall.south = 'home'\n[monster]\n{monsters}");
        let builder = Game::builder().attach(grond_eamon::attachments::ADVENTURE, text);
        let mut game = builder.add_plugins(EamonPlugins).build().unwrap();
        group.bench_function(friends.to_string(), |bencher| {
            bencher.iter(|| game.act_text("say hello").unwrap());
        });
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let eamon = Game::builder().add_plugins(EamonPlugins);
    let imagery = Game::builder().add_plugins(ImageryPlugins);
    for (name, builder) in [("eamon", eamon), ("imagery", imagery)] {
        let mut game = builder.build().unwrap();
        steps(&mut criterion, name, &mut game);
        state(&mut criterion, name, &mut game);
    }
    crowds(&mut criterion);
    criterion.final_summary();
}
