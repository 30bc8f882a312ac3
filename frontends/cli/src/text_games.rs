//! The games that have adventures.

use grond_adventure::AdventureGame;
use grond_adventure::workshop::Purpose;
use grond_core::document::Source;
use grond_core::text::unknown;

/// A game that has adventures.
pub type TextGame = &'static dyn AdventureGame;

/// The first is the default, for a file that none of them claims.
pub const TEXT_GAMES: [TextGame;
    cfg!(feature = "eamon") as usize + cfg!(feature = "imagery") as usize] = [
    #[cfg(feature = "eamon")]
    &grond_eamon::EamonGame,
    #[cfg(feature = "imagery")]
    &grond_imagery::ImageryGame,
];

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
