//! The games that the command offers.

use grond_adom::{AdomHost, AdomPlugins};
use grond_adventure::AdventureGame;
use grond_adventure::workshop::Purpose;
use grond_command::Program;
use grond_core::Catalog;
use grond_core::document::Source;
use grond_core::files::Home;
use grond_core::session::Environment;
use grond_core::text::unknown;
use grond_eamon::{EamonGame, EamonHost, EamonPlugins};
use grond_imagery::{ImageryGame, ImageryHost, ImageryPlugins};
use grond_rog::RogPlugins;

/// A game that has adventures.
pub type TextGame = &'static dyn AdventureGame;

/// The first is the default, for a file that none of them claims.
pub const TEXT_GAMES: [TextGame; 2] = [&EamonGame, &ImageryGame];

pub fn program() -> Program {
    let catalog =
        Catalog::new().add_plugins((RogPlugins, EamonPlugins, ImageryPlugins, AdomPlugins));
    let program = Program::new("grond", Environment::new(catalog, Home::find()));
    program.host(EamonHost::new()).host(AdomHost::new()).host(ImageryHost::new())
}

pub fn text_game(name: &str) -> Option<TextGame> {
    TEXT_GAMES.into_iter().find(|game| game.game().eq_ignore_ascii_case(name.trim()))
}

/// Reads the value of `--game`.
pub fn parse_text_game(name: &str) -> Result<TextGame, String> {
    text_game(name).ok_or_else(|| unknown("roster for", name, TEXT_GAMES.map(|it| it.game())))
}

/// Whether `game` is the `wanted` one, or none is wanted.
pub fn is_wanted(game: TextGame, wanted: Option<TextGame>) -> bool {
    wanted.is_none_or(|wanted| wanted.game() == game.game())
}

/// Whether a file holds only monsters and items for adventures to summon.
pub fn is_library(source: &Source) -> bool {
    TEXT_GAMES.iter().any(|game| game.claims(source) == Some(Purpose::Library))
}
