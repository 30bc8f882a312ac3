//! Dice as text: `[sign] term {sign term}`, where a term is a number or `[count]d sides`.

use std::fmt;
use std::iter::Peekable;
use std::str::{Chars, FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Dice, DiceError};

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let mut reader = Reader { rest: text.chars().peekable(), column: 1 };
        let mut dice = Dice::ZERO;
        let mut sign = Some(reader.sign().unwrap_or(1));
        while let Some(factor) = sign {
            reader.term(factor, &mut dice)?;
            sign = reader.sign();
        }
        match reader.rest.next() {
            Some(found) => Err(DiceError::Unexpected { found, column: reader.column }),
            None => Ok(dice),
        }
    }
}

struct Reader<'a> {
    rest: Peekable<Chars<'a>>,
    column: usize,
}

impl Reader<'_> {
    fn take(&mut self, wanted: impl FnOnce(&char) -> bool) -> Option<char> {
        self.rest.next_if(wanted).inspect(|_| self.column += 1)
    }

    fn skip_spaces(&mut self) {
        while self.take(|c| c.is_whitespace()).is_some() {}
    }

    fn sign(&mut self) -> Option<i32> {
        self.skip_spaces();
        let sign = self.take(|c| matches!(c, '+' | '-'))?;
        Some(if sign == '-' { -1 } else { 1 })
    }

    /// Reads digits. A number too long for an `i32` saturates, and so is over every limit.
    fn number(&mut self) -> Option<i32> {
        std::iter::from_fn(|| self.take(char::is_ascii_digit)?.to_digit(10))
            .map(u32::cast_signed)
            .reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
    }

    fn term(&mut self, sign: i32, dice: &mut Dice) -> Result<(), DiceError> {
        self.skip_spaces();
        let column = self.column;
        let number = self.number();
        if self.take(|c| matches!(c, 'd' | 'D')).is_none() {
            let bonus = number.ok_or(DiceError::ExpectedTerm { column })?;
            return dice.add_bonus(sign * bonus, column);
        }
        let sides = self.number().ok_or(DiceError::ExpectedSides { column: self.column })?;
        dice.add_group(sign * number.unwrap_or(1), sides, column)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.groups().split_first() else {
            return write!(f, "{}", self.bonus);
        };
        write!(f, "{}d{}", first.count, first.sides)?;
        for group in rest {
            write!(f, "{:+}d{}", group.count, group.sides)?;
        }
        if self.bonus != 0 {
            write!(f, "{:+}", self.bonus)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dice({self})")
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
