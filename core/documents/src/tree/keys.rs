//! Reading the keys of a table that have defaults.

use std::ops::RangeInclusive;

use super::folded;
use super::node::Node;
use crate::source::DocumentError;

/// The most dice of a weapon, and the most sides of each.
const MAX_DICE: i32 = 1000;
const MAX_SIDES: i32 = 100_000;

impl Node<'_> {
    /// Whether it is that keyword, which is [folded].
    pub fn says(self, word: &str) -> bool {
        self.as_str().is_some_and(|written| folded(written) == word)
    }

    /// The truth value under a key, or else `default`.
    pub fn flag_or(self, key: &str, default: bool) -> Result<bool, DocumentError> {
        Ok(self.read(key, Node::flag)?.unwrap_or(default))
    }

    /// The whole number in `range` under a key, or else `default`.
    pub fn number_or(
        self,
        key: &str,
        range: RangeInclusive<i32>,
        default: i32,
    ) -> Result<i32, DocumentError> {
        Ok(self.read(key, |number| number.integer(range))?.unwrap_or(default))
    }

    /// The number of a [weapon's](grond_engine::items::Weapon) dice and of their sides, from
    /// `damage = "2d6"`, or else `default`.
    pub fn damage_or(self, default: (i32, i32)) -> Result<(i32, i32), DocumentError> {
        let Some(node) = self.get("damage") else { return Ok(default) };
        let up_to =
            |digits: &str, most| digits.trim().parse().ok().filter(|it| (0..=most).contains(it));
        let dice = node.as_str().and_then(|text| {
            let (dice, sides) = text.split_once(['d', 'D'])?;
            let dice = if dice.is_empty() { 1 } else { up_to(dice, MAX_DICE)? };
            Some((dice, up_to(sides, MAX_SIDES)?))
        });
        dice.ok_or_else(|| {
            node.error(
                "write damage like \"2d6\": up to 1,000 dice of up to 100,000 sides, with no bonus",
            )
        })
    }

    /// Catches a likely guess at a key, which is too unlike the right one to pass for a slip.
    pub fn refuse_key(self, guess: &str, meant: &str) -> Result<(), DocumentError> {
        match self.entries()?.find(|(key, _)| key.says(guess)) {
            Some((key, _)) => {
                Err(key.error(format!("there is no key `{guess}` here")).suggest(meant, [meant]))
            }
            None => Ok(()),
        }
    }
}
