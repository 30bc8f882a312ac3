//! Whole games, through the public API. Each rule's own tests lie beside it.

mod bots;
mod golden;
mod kit;
mod winning;

use std::path::{Path, PathBuf};

use grond_adom::AdomPlugins;
use grond_core::prelude::*;

fn catalog() -> Catalog {
    Catalog::new().add_plugins(AdomPlugins)
}

fn start(seed: u64, settings: &[(&str, &str)]) -> Result<Game, BuildError> {
    let recipe = Recipe::new("adom").with_seed(seed);
    catalog().start(&settings.iter().fold(recipe, |recipe, (key, value)| recipe.set(key, value)))
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn field(game: &Game, key: &str) -> i64 {
    game.view().scene().field(key).unwrap().value
}

fn depth(game: &Game) -> i32 {
    game.world().resource::<Level>().depth()
}

/// Lets the smart bot play until the game is over, `is_enough`, or it has had 40,000 steps.
fn play(game: &mut Game, is_enough: impl Fn(&Game) -> bool) {
    let mut bot = game.bot("smart").unwrap();
    while game.outcome().is_none() && game.step() < 40_000 && !is_enough(game) {
        game.act(bot.choose(game.view()).unwrap()).unwrap();
    }
}
