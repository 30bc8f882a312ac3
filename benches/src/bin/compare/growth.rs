//! How costs grow with a map's area, the levels visited and the games played, and what ROG needs to
//! start and to run.

use std::hint::black_box;

use grond_adom::AdomPlugins;
use grond_core::generation::{
    Bsp, Caves, DrunkardsWalk, Generator, Maze, RoomsAndCorridors, ScatteredWalls, Stairs,
};
use grond_core::prelude::*;

use crate::clock::seconds_each;
use crate::command::{Footprint, SteadySteps};
use crate::games::{WALK, retrace, walk};
use crate::report::{count, size, time};
use crate::{Bench, Result};

const LEVELS: i32 = 25;

pub fn generation(bench: &mut Bench) -> Result {
    let generators: [(&str, Box<dyn Generator>); 6] = [
        // With so many walls, maps of every size need tunnels, which are the dearer part.
        ("ScatteredWalls", Box::new(ScatteredWalls::new(40))),
        ("RoomsAndCorridors", Box::new(RoomsAndCorridors::new())),
        ("Bsp", Box::new(Bsp::new())),
        ("Caves", Box::new(Caves::new())),
        ("DrunkardsWalk", Box::new(DrunkardsWalk::new())),
        ("Maze", Box::new(Maze::new())),
    ];
    let sizes = bench.clock.amount([1, 4, 16], [1, 1, 2]).map(|scale| (80 * scale, 50 * scale));
    let areas = sizes.map(|(width, height)| count((width * height) as u64)).join("; ");
    for (name, generator) in generators {
        let (generator, mut dice) = (generator.then(Stairs::both()), Stream::new(1, "maps"));
        let costs = sizes.map(|(width, height)| {
            let maps = bench.clock.amount(1_024_000 / (width * height), 1);
            let mut generate = |_| {
                black_box(generator.generate(width, height, &mut dice).expect("there is room"));
            };
            bench.clock.best(|| seconds_each(0..maps, &mut generate)) / f64::from(width * height)
        });
        bench.report.growth(&format!("A tile of `{name}`, among {areas}"), &costs, time, 2.0);
    }
    Ok(())
}

/// Both games are measured on the first level, so that only the levels left behind differ.
pub fn levels(bench: &mut Bench) -> Result {
    let (mut steps, mut snapshots) = (Vec::new(), Vec::new());
    for levels in [1, LEVELS] {
        let settings = Game::builder().set("start", "dungeon").set("bench", "tough");
        let mut game = settings.add_plugins(AdomPlugins).build()?;
        climb(&mut game, levels, Tile::DownStairs, "down")?;
        climb(&mut game, 1, Tile::UpStairs, "up")?;
        let start = game.snapshot();
        let actions = walk(&mut game, bench.clock.amount(WALK, 20));
        snapshots.push(bench.clock.best(|| {
            seconds_each(0..bench.clock.amount(2_000, 1), |_| drop(black_box(game.snapshot())))
        }));
        steps.push(bench.clock.best(|| {
            game.restore(&start).expect("the rules are the same");
            retrace(&mut game, &actions) / actions.len() as f64
        }));
    }
    for (name, costs) in [("step", steps), ("snapshot", snapshots)] {
        let what = format!("An ADOM {name}, with 1 and {LEVELS} levels visited");
        bench.report.growth(&what, &costs, time, 2.0);
    }
    Ok(())
}

/// Puts the player on the stairs and takes them, until they are at `goal`.
fn climb(game: &mut Game, goal: i32, stairs: Tile, verb: &str) -> Result {
    for _ in 0..10 * LEVELS {
        let level = game.world().resource::<Level>();
        if level.depth() == goal {
            return Ok(());
        }
        if game.view().prompt().is_some() {
            walk(game, 1);
            continue;
        }
        let (pos, _) = level.tiles.iter().find(|(_, tile)| **tile == stairs).ok_or("no stairs")?;
        let sitter = Space::of(game.world()).actors_at(pos).find(|id| *id != Id::PLAYER);
        if let Some(sitter) = sitter {
            game.apply(Remove::new(sitter))?;
        }
        game.apply(Move::new(Id::PLAYER, pos))?;
        if game.act_text(verb).is_err() {
            walk(game, 1);
        }
    }
    Err(format!("the player did not reach level {goal}").into())
}

pub fn memory(bench: &mut Bench) -> Result {
    let Footprint { bots, bytes, budget } = Footprint::over(bench.clock.amount(50, 1))?;
    for SteadySteps { bot, steps, allocations } in bots {
        let what = format!("Allocations in ROG's steady steps, by the {bot} bot");
        let figures = format!("{} in {} steps", count(allocations), count(steps));
        bench.report.bound(&what, &figures, "none", allocations == 0);
    }
    let (found, bound) = (size(bytes as f64), format!("under {}", size(budget as f64)));
    bench.report.bound("A ROG game at its largest", &found, &bound, bytes < budget);

    let [few, many] = bench.clock.amount([50_000, bench.many_seeds], [20, 100]);
    let what =
        format!("The peak memory of `grond sim`, over {} and {} seeds", count(few), count(many));
    match bench.grond.sim_peak_memory(few)?.zip(bench.grond.sim_peak_memory(many)?) {
        Some((few, many)) => bench.report.growth(&what, &[few, many], size, 1.25),
        None => {
            bench.report.note("The memory of `grond sim` was not measured: that needs `/proc`.")
        }
    }
    Ok(())
}

/// The median, since a user meets a usual start and not the best.
pub fn startup(bench: &mut Bench) -> Result {
    let starts = (0..bench.clock.amount(21, 1)).map(|_| bench.grond.first_frame());
    let mut starts = starts.collect::<Result<Vec<_>>>()?;
    starts.sort_by(f64::total_cmp);
    let median = starts[starts.len() / 2];
    let what = "The first frame of `grond play rog --json`";
    bench.report.bound(what, &time(median), "within 20 ms", median <= 0.02);
    Ok(())
}
