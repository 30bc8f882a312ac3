//! A game's sentences, with their colours and their repeats.

use std::fmt;

use grond_engine::game::Game;
use grond_engine::glyph::Colour;

/// One of a game's sentences. It displays with its count: `You miss the rat. (x3)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// The sentence.
    pub text: String,
    /// Its colour.
    pub colour: Colour,
    /// How many times it has been said.
    pub times: u32,
}

impl Message {
    /// A sentence that is said once.
    pub const fn new(text: String, colour: Colour) -> Self {
        Self { text, colour, times: 1 }
    }

    /// Those of a game's last step. Repeats are folded, except in a typed game, whose text is prose.
    pub fn of_step(game: &Game) -> Vec<Self> {
        let told = game.view().coloured_messages().into_iter();
        let mut messages: Vec<_> = told.map(|(text, colour)| Self::new(text, colour)).collect();
        messages.dedup_by(|next, first| {
            let repeats = !game.guide().typed && next.text == first.text;
            first.times += u32::from(repeats);
            repeats
        });
        messages
    }
}

/// Adds the counts of the `last` messages to the `new`, if they say the same. Tells whether they do.
pub(super) fn fold(last: &[Message], new: &mut [Message]) -> bool {
    let repeats = last.iter().map(|it| &it.text).eq(new.iter().map(|it| &it.text));
    if repeats {
        new.iter_mut().zip(last).for_each(|(new, last)| new.times += last.times);
    }
    repeats
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.times {
            1 => f.write_str(&self.text),
            times => write!(f, "{} (x{times})", self.text),
        }
    }
}
