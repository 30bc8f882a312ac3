//! The checker on games with nothing planted: its speed, and whatever it finds.

use std::time::{Duration, Instant};

use grond_core::prelude::*;
use grond_core::testing::Checker;

use crate::games::{Host, catalog};

const PARTS: [&str; 4] = ["rog", "eamon", "imagery", "adom"];

pub fn check(host: Host, seed: u64, limit: Duration, is_verbose: bool) {
    let began = Instant::now();
    match host.checker(|_| {}).seed(seed).time_limit(limit).run() {
        Ok(reached) => {
            let (steps, depth, rooms) = (reached.steps(), reached.deepest(), reached.rooms());
            let speed = steps as f64 / began.elapsed().as_secs_f64();
            println!("{host:?}: {steps} steps, {speed:.0} a second, level {depth}, {rooms} rooms");
            if is_verbose {
                println!("{reached}\n");
            }
        }
        Err(failure) => println!("{failure}\n"),
    }
}

pub fn check_mixes(host: Host, seed: u64, limit: Duration, is_verbose: bool) {
    let (catalog, world) = (catalog(), format!("{host:?}").to_lowercase());
    let (mut steps, mut held) = (0, 0);
    for nth in 0..64 {
        let [combat, magic, progression] = [nth / 16, nth / 4, nth].map(|it| PARTS[it % 4]);
        let recipe = Recipe::new(&world).set("combat", combat).set("magic", magic);
        let recipe = recipe.set("progression", progression);
        // Delve has spells and levels of its own, which clash with ADOM's.
        if let Err(BuildError::Twice { .. }) = catalog.start(&recipe) {
            continue;
        }
        let checker = Checker::new(|seed| catalog.start(&recipe.clone().with_seed(seed)));
        let checker = checker.seed(seed * 64 + nth as u64).threads(1).on_news(|_| {});
        match checker.time_limit(limit).shrink_limit(limit).run() {
            Ok(reached) => (steps, held) = (steps + reached.steps(), held + 1),
            Err(failure) if is_verbose => println!("{failure}\n"),
            Err(failure) => println!("{combat}, {magic}, {progression}: {}", failure.finding()),
        }
    }
    println!("{host:?}: {held} mixes held for {steps} steps");
}
