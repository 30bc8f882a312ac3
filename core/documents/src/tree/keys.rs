//! Reading the keys of a table, and going on after a mistake in one.

use std::ops::RangeInclusive;

use super::folded;
use super::node::Node;
use crate::source::{Cause, DocumentError};

/// The most dice of a weapon, and the most sides of each.
const MAX_DICE: i32 = 1000;
const MAX_SIDES: i32 = 100_000;

impl DocumentError {
    /// Keeps it from being reported if one of these keys of `table` is misspelt or has a wrong
    /// value, since it would only follow from that.
    #[must_use]
    pub fn unless_wrong(self, table: Node, keys: &[&str]) -> Self {
        keys.iter().fold(self, |error, key| error.with_cause(table.cause(key)))
    }

    /// Keeps it from being reported if `name` was [declared wrongly](Node::mark_name_wrong).
    #[must_use]
    pub fn unless_name_wrong(self, name: &str) -> Self {
        self.with_cause(Cause::Name(folded(name).into_owned()))
    }
}

impl Node<'_> {
    /// Notes a mistake, so that the reader can go on.
    ///
    /// # Errors
    ///
    /// If the reader must stop: there are too many, or it is not within
    /// [`Document::read`](super::Document::read).
    pub fn note(self, error: DocumentError) -> Result<(), DocumentError> {
        match self.mistakes {
            Some(mistakes) => mistakes.note(error),
            None => Err(error),
        }
    }

    /// The value of a result, or else `None`, with the mistake [noted](Self::note).
    pub fn recover<T>(self, result: Result<T, DocumentError>) -> Result<Option<T>, DocumentError> {
        result.map(Some).or_else(|error| self.note(error).map(|()| None))
    }

    /// Whether a mistake has been noted in that key of this table, or in its value.
    pub fn is_wrong(self, key: &str) -> bool {
        self.mistakes.is_some_and(|mistakes| mistakes.has_cause(|| self.cause(key)))
    }

    /// Has a key count as [wrong](Self::is_wrong), because of a mistake that is noted elsewhere.
    pub fn mark_wrong(self, key: &str) {
        self.mistakes.inspect(|mistakes| mistakes.add_cause(self.cause(key)));
    }

    /// Records that the name that it declares was refused, so that its uses are not reported too.
    pub fn mark_name_wrong(self) {
        if let Some((mistakes, name)) = self.mistakes.zip(self.as_str()) {
            mistakes.add_cause(Cause::Name(folded(name).into_owned()));
        }
    }

    fn cause(self, key: &str) -> Cause {
        Cause::Key(self.address(), key.to_owned())
    }

    /// Checks that it is a table with no keys but these, which are [folded].
    pub fn only(self, keys: &[&str]) -> Result<Self, DocumentError> {
        for pair in self.recover(self.pairs())?.into_iter().flatten() {
            if !keys.contains(&&*pair.folded) && !self.is_wrong(&pair.folded) {
                let error = Self { item: &pair.key, ..self }.unknown("key", keys.iter().copied());
                self.note_unknown_key(&pair.folded, Self { item: &pair.value, ..self }, error)?;
            }
        }
        Ok(self)
    }

    /// Catches a likely guess at a key, which is too unlike the right one to pass for a slip.
    pub fn refuse_key(self, guess: &str, meant: &str) -> Result<(), DocumentError> {
        let mut entries = self.entries().into_iter().flatten();
        let Some((key, value)) = entries.find(|(key, _)| key.says(guess)) else { return Ok(()) };
        let error = key.error(format!("there is no key `{guess}` here")).suggest(meant, [meant]);
        self.note_unknown_key(guess, value, error)
    }

    fn note_unknown_key(
        self,
        key: &str,
        value: Self,
        error: DocumentError,
    ) -> Result<(), DocumentError> {
        self.mark_wrong(key);
        if let Some(meant) = error.suggestion().filter(|meant| self.get(meant).is_none()) {
            self.mark_wrong(meant);
        }
        // At the top of a file, it may be a misspelt section that declares names.
        if self.item.start == 0 {
            value.entries().into_iter().flatten().for_each(|(id, _)| id.mark_name_wrong());
            value.list().for_each(|item| item.get("name").unwrap_or(item).mark_name_wrong());
        }
        self.note(error)
    }

    /// The value of a key that must be there.
    pub fn need(self, key: &str) -> Result<Self, DocumentError> {
        self.pairs()?;
        let missing = || self.error(format!("the key `{key}` is missing"));
        self.get(key).ok_or_else(|| missing().unless_wrong(self, &[key]))
    }

    /// Reads the value of a key that may be left out. After a [noted](Self::note) mistake it is `None`.
    pub fn read<T>(
        self,
        key: &str,
        read: impl FnOnce(Self) -> Result<T, DocumentError>,
    ) -> Result<Option<T>, DocumentError> {
        let Some(value) = self.get(key).filter(|_| !self.is_wrong(key)) else { return Ok(None) };
        self.recover(read(value).inspect_err(|_| self.mark_wrong(key)))
    }

    /// Reads the value of a key that must be there. After a [noted](Self::note) mistake it is `None`.
    pub fn read_needed<T>(
        self,
        key: &str,
        read: impl FnOnce(Self) -> Result<T, DocumentError>,
    ) -> Result<Option<T>, DocumentError> {
        self.recover(self.need(key))?;
        self.read(key, read)
    }

    /// Reads each item in the [list](Self::list) under a key that may be left out. An item with a
    /// [noted](Self::note) mistake is skipped.
    pub fn read_each<T>(
        self,
        key: &str,
        mut read: impl FnMut(Self) -> Result<T, DocumentError>,
    ) -> Result<Vec<T>, DocumentError> {
        let read =
            |item| self.recover(read(item).inspect_err(|_| self.mark_wrong(key))).transpose();
        self.get(key).into_iter().flat_map(Self::list).filter_map(read).collect()
    }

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
        Ok(self.read("damage", Node::damage)?.unwrap_or(default))
    }

    fn damage(self) -> Result<(i32, i32), DocumentError> {
        let up_to =
            |digits: &str, most| digits.trim().parse().ok().filter(|it| (0..=most).contains(it));
        let dice = self.as_str().and_then(|text| {
            let (dice, sides) = text.split_once(['d', 'D'])?;
            let dice = if dice.is_empty() { 1 } else { up_to(dice, MAX_DICE)? };
            Some((dice, up_to(sides, MAX_SIDES)?))
        });
        dice.ok_or_else(|| {
            self.error(
                "write damage like \"2d6\": up to 1,000 dice of up to 100,000 sides, with no bonus",
            )
        })
    }
}
