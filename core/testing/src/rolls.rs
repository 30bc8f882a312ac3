//! Forcing the next rolls, for a test of one particular outcome.

use grond_engine::game::Game;
use grond_engine::key::Key;
use grond_engine::streams::Streams;
use grond_grid::chance::Stream;

/// Makes the next draws from one of a game's streams give `rolls`, as [`forced`] describes.
///
/// Forced rolls are no part of the state: the hash, a save and a replay know nothing of them.
/// A snapshot keeps them, and a reset or a reseed drops them.
///
/// ```no_run
/// # fn test(mut game: grond_core::Game) -> Result<(), grond_core::game::ActError> {
/// use grond_core::Key;
/// use grond_core::testing::force_rolls;
///
/// // A hit, for the most that the die can show.
/// force_rolls(&mut game, Key::new("rog.combat"), [1, i32::MAX]);
/// game.act_text("move e")
/// # }
/// ```
pub fn force_rolls(game: &mut Game, stream: Key, rolls: impl IntoIterator<Item = i32>) {
    game.world_mut().resource_mut::<Streams>().force(stream, rolls);
}

/// `stream`, with `rolls` as its next draws. After those, it gives what it would have anyway.
///
/// A roll is what the draw is to give: a die's face, the d100 of a percentage, or the index of
/// a pick. One that the draw cannot give becomes the nearest that it can.
///
/// ```
/// use grond_core::prelude::*;
/// use grond_core::testing::forced;
///
/// let mut dice = forced(Stream::new(1, "example"), [6, 99, 30]);
/// assert_eq!(Dice::new(2, 6)?.roll(&mut dice), 12);
/// assert!(dice.percent(30));
/// # Ok::<(), grond_core::chance::DiceError>(())
/// ```
pub fn forced(mut stream: Stream, rolls: impl IntoIterator<Item = i32>) -> Stream {
    stream.force(rolls);
    stream
}
