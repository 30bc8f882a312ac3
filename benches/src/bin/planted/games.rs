//! The games that bugs are planted in.

use grond_adom::AdomPlugins;
use grond_core::game::GameBuilder;
use grond_core::prelude::*;
use grond_core::testing::Checker;
use grond_eamon::EamonPlugins;
use grond_imagery::ImageryPlugins;
use grond_rog::{RogCombat, RogPlugins};

#[expect(dead_code, reason = "the example is a whole program, and only its world is needed")]
#[path = "../../../../examples/delve/src/main.rs"]
#[rustfmt::skip]
mod delve;

/// Each has an ordinary character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Host {
    Rog,
    Eamon,
    Imagery,
    Delve,
    Adom,
}

impl Host {
    /// Delve has no smart bot, and ADOM is played as if it had none.
    pub const fn bots(self) -> &'static [&'static str] {
        match self {
            Self::Delve | Self::Adom => &["explorer"],
            _ => &["smart", "explorer"],
        }
    }

    pub fn game(self, plant: fn(&mut Rules)) -> GameBuilder {
        let game = Game::builder();
        let game = match self {
            Self::Rog => game.add_plugins(RogPlugins),
            Self::Eamon => game.add_plugins(EamonPlugins),
            Self::Imagery => game.add_plugins(ImageryPlugins),
            Self::Delve => game.add_plugins((delve::Delve, RogCombat)),
            Self::Adom => game.add_plugins(AdomPlugins),
        };
        game.add_plugins(Planted(plant))
    }

    pub fn checker(self, plant: fn(&mut Rules)) -> Checker<'static> {
        let checker = Checker::new(move |seed| self.game(plant).seed(seed).build());
        checker.bots(self.bots()).threads(1).on_news(|_| {})
    }
}

/// Every world, and every game's parts.
pub fn catalog() -> Catalog {
    let games = (RogPlugins, EamonPlugins, ImageryPlugins, AdomPlugins);
    Catalog::new().add_plugins(games).add_plugins(delve::Delve)
}

struct Planted(fn(&mut Rules));

impl Plugin for Planted {
    fn name(&self) -> &'static str {
        "planted"
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        self.0(rules);
        Ok(())
    }
}
