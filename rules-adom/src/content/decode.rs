//! Reading a table's row into its type, with each mistake told at its place.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use grond_core::chance::Dice;
use grond_core::document::{DocumentError, Node, folded};
use grond_core::text::quoted;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};

/// No number or roll in a table is larger, so the product of any two fits an `i32`.
const LIMIT: i32 = 30_000;

/// For each table, the place of each row by its name in lower case.
pub(super) type Names = BTreeMap<&'static str, BTreeMap<String, u16>>;

/// A newtype that is named after a table is read as the name of one of its rows.
pub(super) fn decode<T: DeserializeOwned>(node: Node, names: &Names) -> Result<T, DocumentError> {
    T::deserialize(Value { node, names }).map_err(|wrong| wrong.at(node))
}

#[derive(Debug)]
enum Wrong {
    Placed(DocumentError),
    Loose(String),
}

impl Wrong {
    fn at(self, node: Node) -> DocumentError {
        match self {
            Self::Placed(error) => error,
            Self::Loose(message) => node.error(message),
        }
    }
}

impl From<DocumentError> for Wrong {
    fn from(error: DocumentError) -> Self {
        Self::Placed(error)
    }
}

impl Display for Wrong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Placed(error) => error.fmt(f),
            Self::Loose(message) => message.fmt(f),
        }
    }
}

impl std::error::Error for Wrong {}

impl de::Error for Wrong {
    fn custom<T: Display>(message: T) -> Self {
        Self::Loose(message.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Loose(format!("the key `{key}` is missing"))
    }
}

#[derive(Clone, Copy)]
struct Value<'a> {
    node: Node<'a>,
    names: &'a Names,
}

impl<'a> Value<'a> {
    const fn of(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    fn placed<T>(self, result: Result<T, Wrong>) -> Result<T, Wrong> {
        result.map_err(|wrong| wrong.at(self.node).into())
    }
}

/// The items of a list. A type that is parsed from text fails only once its [`Value`] has returned,
/// so it falls to this and to [`Pairs`] to give that mistake its place.
struct Items<I>(I);

impl<'de, 'a, I: Iterator<Item = Value<'a>>> de::SeqAccess<'de> for Items<I> {
    type Error = Wrong;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Wrong> {
        self.0.next().map(|item| item.placed(seed.deserialize(item))).transpose()
    }
}

/// The keys and values of a table.
struct Pairs<'a, I> {
    rest: I,
    /// That of the key last read.
    value: Option<Value<'a>>,
}

impl<I> Pairs<'_, I> {
    const fn new(rest: I) -> Self {
        Self { rest, value: None }
    }
}

impl<'de, 'a, K, I> de::MapAccess<'de> for Pairs<'a, I>
where
    K: IntoDeserializer<'de, Wrong>,
    I: Iterator<Item = (K, Value<'a>)>,
{
    type Error = Wrong;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Wrong> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = Some(value);
        seed.deserialize(key.into_deserializer()).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Wrong> {
        let value = self.value.take().expect("a key is read before its value");
        value.placed(seed.deserialize(value))
    }
}

impl IntoDeserializer<'_, Wrong> for Value<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! integers {
    ($($method:ident: $range:expr,)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Wrong> {
            visitor.visit_i32(self.node.integer($range)?)
        }
    )+};
}

impl<'de> de::Deserializer<'de> for Value<'_> {
    type Error = Wrong;

    integers! {
        deserialize_u8: 0..=255,
        deserialize_u16: 0..=LIMIT,
        deserialize_u32: 0..=LIMIT,
        deserialize_i32: -LIMIT..=LIMIT,
    }

    /// Text, and all that is parsed from text. Dice may be a plain number.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Wrong> {
        let text = match self.node.as_integer() {
            Some(number) => number.to_string(),
            None => self.node.line()?,
        };
        if text.parse::<Dice>().is_ok_and(|dice| dice.max() > LIMIT || dice.min() < -LIMIT) {
            return Err(self.node.error(format!("this is too much; keep within {LIMIT}")).into());
        }
        visitor.visit_string(text)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Wrong> {
        visitor.visit_bool(self.node.flag()?)
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Wrong> {
        match self.node.str()?.as_bytes() {
            &[byte] if byte.is_ascii_graphic() => visitor.visit_char(byte.into()),
            _ => Err(self.node.error("this must be one ASCII letter or sign").into()),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Wrong> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        table: &'static str,
        visitor: V,
    ) -> Result<V::Value, Wrong> {
        let Some(rows) = self.names.get(table) else { return visitor.visit_newtype_struct(self) };
        let name = self.node.line()?;
        let Some(row) = rows.get(&name.to_lowercase()) else {
            let message =
                format!("there is no {table} {}; add a [[{table}]] for it", quoted(&name));
            let known = rows.keys().map(String::as_str);
            return Err(self.node.error(message).suggest(&name, known).into());
        };
        visitor.visit_newtype_struct(row.into_deserializer())
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Wrong> {
        self.placed(visitor.visit_seq(Items(self.node.list().map(|item| self.of(item)))))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Wrong> {
        if self.node.list().len() != len {
            return Err(self.node.error(format!("this must be a list of {len}")).into());
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Wrong> {
        let pairs = self.node.entries()?.map(|(key, value)| (self.of(key), self.of(value)));
        self.placed(visitor.visit_map(Pairs::new(pairs)))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Wrong> {
        let node = self.node.only(keys)?;
        let pairs = keys.iter().filter_map(|key| Some((*key, self.of(node.get(key)?))));
        self.placed(visitor.visit_map(Pairs::new(pairs)))
    }

    /// A word alone, or a table of one word and what goes with it.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        kind: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Wrong> {
        let choose = |node: Node| {
            let written = folded(node.str()?);
            match words.iter().find(|word| folded(word) == written) {
                Some(word) => Ok(*word),
                None => {
                    let choices: Vec<_> = words.iter().map(|word| (*word, *word)).collect();
                    node.choice(&kind.to_lowercase(), &choices)
                }
            }
        };
        if !self.node.is_table() {
            let word = choose(self.node)?;
            return visitor.visit_enum(word.into_deserializer()).map_err(|_: Wrong| {
                self.node.error(format!("`{word}` needs a value; write {{ {word} = … }}")).into()
            });
        }
        let mut entries = self.node.entries()?;
        let (Some((key, value)), None) = (entries.next(), entries.next()) else {
            return Err(self.node.error("this table must have exactly one key").into());
        };
        let pair = Pairs::new([(choose(key)?, self.of(value))].into_iter());
        self.placed(MapAccessDeserializer::new(pair).deserialize_enum(kind, words, visitor))
    }

    fn deserialize_unit<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Wrong> {
        Err(self.node.error("this takes no value; write the word alone, in quotes").into())
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Wrong> {
        self.deserialize_tuple(len, visitor)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u64 f32 f64 str string bytes byte_buf unit_struct identifier ignored_any
    }
}
