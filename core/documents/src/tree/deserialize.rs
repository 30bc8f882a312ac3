//! Reading a tree into a serde type.
//!
//! A serde type gives up at its first mistake. So the tree is offered to it again without each
//! value that has failed, until it has seen them all. A sound tree is walked once.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::sync::Arc;

use grond_engine::text::{closest, quoted};
use rustc_hash::FxHashSet;
use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use serde_spanned::de::{SpannedDeserializer, is_spanned};
use toml::de::ValueDeserializer;

use super::references::{OPEN, check_row};
use super::{Document, Node, Value, folded};
use crate::mistakes::Mistakes;
use crate::source::{DocumentError, Source};

type Result<T, E = Failure> = std::result::Result<T, E>;

/// What a game adds to the forgiving way in which [`Node::deserialize`] reads its rows.
pub trait Conventions {
    /// The largest size of a whole number.
    fn number_limit(&self) -> i32;

    /// The text of a value that a type reads or parses as a string.
    fn text(&self, node: Node) -> Result<String, DocumentError>;

    /// The number of the row that a value names, if the newtype of that name refers to a row.
    fn row(&self, newtype: &str, node: Node) -> Option<Result<u16, DocumentError>>;
}

type ReadChoice = Arc<dyn Fn(Option<Reader>) -> Result<u32> + Send + Sync>;

/// A choice that a plug-in adds to an enum.
#[derive(Clone)]
pub(crate) struct AddedChoice {
    /// The enum's serde name.
    to: &'static str,
    word: &'static str,
    /// Reads the value that follows the word, if one does, and gives the number that it is kept under.
    read: ReadChoice,
}

impl AddedChoice {
    pub(crate) fn new<T: DeserializeOwned>(
        to: &'static str,
        word: &'static str,
        keep: impl Fn(T) -> u32 + Send + Sync + 'static,
    ) -> Self {
        let read: ReadChoice = Arc::new(move |value| {
            let no_keys = || MapDeserializer::new(std::iter::empty::<((), ())>());
            let value = match value {
                Some(value) => Reader { checks_keys: true, ..value }.part(T::deserialize),
                None => T::deserialize(().into_deserializer())
                    .or_else(|_: Failure| T::deserialize(no_keys())),
            };
            value.map(&keep)
        });
        Self { to, word, read }
    }
}

impl Source {
    /// Reads it as TOML into a serde type, whose keys and words must be spelt exactly.
    ///
    /// ```
    /// use grond_core::document::Source;
    ///
    /// #[derive(Debug, serde::Deserialize)]
    /// struct Torch {
    ///     price: u8,
    ///     lit: bool,
    /// }
    ///
    /// let error = Source::new("torch.toml", "price = 300\nlit = 1").deserialize::<Torch>();
    /// let places: Vec<_> = error.unwrap_err().into_all().map(|it| it.position()).collect();
    /// assert_eq!(places, [Some((1, 9)), Some((2, 7))]);
    /// ```
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, DocumentError> {
        self.deserialize_with(&[])
    }

    pub(crate) fn deserialize_with<T: DeserializeOwned>(
        &self,
        added: &[AddedChoice],
    ) -> Result<T, DocumentError> {
        read(Document::parse_exact(self)?.root(), None, added)
    }
}

impl Node<'_> {
    /// Reads it into a serde type as the other methods read values: keys and words may be in any
    /// case, one value is a list of one, and an unknown key is a mistake.
    pub fn deserialize<T: DeserializeOwned>(
        self,
        conventions: &dyn Conventions,
    ) -> Result<T, DocumentError> {
        read(Node { mistakes: None, ..self }, Some(conventions), &[])
    }
}

fn read<T: DeserializeOwned>(
    node: Node,
    conventions: Option<&dyn Conventions>,
    added: &[AddedChoice],
) -> Result<T, DocumentError> {
    let (failed, incomplete) = Default::default();
    let state = State { conventions, added, root: node, failed, incomplete };
    let root = Reader { node, state: &state, is_key: false, checks_keys: false };
    Mistakes::gather(|mistakes| {
        let mut first = None;
        loop {
            let failure = match T::deserialize(root) {
                Ok(value) => return Ok(value),
                Err(failure) => failure,
            };
            let Placed { error, at, within, is_explained } = root.place(failure);
            if !is_explained {
                mistakes.note(error.clone())?;
            }
            let first = first.get_or_insert(error);
            if at == node.address() || !state.failed.borrow_mut().insert(at) {
                return Err(first.clone());
            }
            state.incomplete.borrow_mut().extend(within);
        }
    })
}

/// What one reading knows, by the addresses of nodes.
struct State<'a> {
    /// With none, the reading is exact.
    conventions: Option<&'a dyn Conventions>,
    added: &'a [AddedChoice],
    root: Node<'a>,
    /// The keys and values that are left out, since they have failed.
    failed: RefCell<FxHashSet<usize>>,
    /// The lists and tables that something is left out of.
    incomplete: RefCell<FxHashSet<usize>>,
}

#[derive(Debug)]
enum Failure {
    Placed(Placed),
    Document(DocumentError),
    MissingKey(&'static str),
    Other(String),
}

#[derive(Debug)]
struct Placed {
    error: DocumentError,
    at: usize,
    within: Vec<usize>,
    /// Whether it may come only of what was left out.
    is_explained: bool,
}

impl From<DocumentError> for Failure {
    fn from(error: DocumentError) -> Self {
        Self::Document(error)
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Placed(Placed { error, .. }) | Self::Document(error) => error.message().fmt(f),
            Self::MissingKey(key) => write!(f, "the key `{key}` is missing"),
            Self::Other(message) => message.fmt(f),
        }
    }
}

impl std::error::Error for Failure {}

impl de::Error for Failure {
    fn custom<T: Display>(message: T) -> Self {
        Self::Other(message.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::MissingKey(key)
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::Other(grond_engine::text::unknown("key", key, known.iter().copied()))
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Self::Other(grond_engine::text::unknown("choice", word, known.iter().copied()))
    }

    fn invalid_type(found: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::Other(format!("expected {}, but found {found}", in_plain_words(wanted)))
    }

    fn invalid_value(found: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::invalid_type(found, wanted)
    }
}

/// What a type expects, for a writer who does not know Rust's names.
fn in_plain_words(wanted: &dyn de::Expected) -> String {
    let between = |least: i64, most: i64| format!("a whole number from {least} to {most}");
    match wanted.to_string().as_str() {
        "u8" => between(0, u8::MAX.into()),
        "u16" => between(0, u16::MAX.into()),
        "u32" => between(0, u32::MAX.into()),
        "i8" => between(i8::MIN.into(), i8::MAX.into()),
        "i16" => between(i16::MIN.into(), i16::MAX.into()),
        "i32" => between(i32::MIN.into(), i32::MAX.into()),
        "u64" | "usize" => "a whole number from 0 up".into(),
        "i64" | "isize" => "a whole number".into(),
        "f32" | "f64" => "a number".into(),
        "a boolean" => "true or false".into(),
        "a string" => "text in quotes".into(),
        "a sequence" => "a list".into(),
        other if other == "a map" || other.starts_with("struct ") => "a table".into(),
        other => other.into(),
    }
}

/// A node as serde sees it.
#[derive(Clone, Copy)]
struct Reader<'a> {
    node: Node<'a>,
    state: &'a State<'a>,
    is_key: bool,
    /// Whether a key that a struct lacks is a mistake, whatever its serde attributes say.
    checks_keys: bool,
}

impl<'a> Reader<'a> {
    const fn of(self, node: Node<'a>) -> Self {
        Self { node, is_key: false, ..self }
    }

    const fn key(self, node: Node<'a>) -> Self {
        Self { node, is_key: true, ..self }
    }

    fn has_failed(self) -> bool {
        self.state.failed.borrow().contains(&self.node.address())
    }

    /// Blames this node for a failure, unless one inside it is blamed already.
    fn place(self, failure: Failure) -> Placed {
        let at = self.node.address();
        let is_explained = match &failure {
            Failure::MissingKey(key) => closest(key, self.failed_keys()).is_some(),
            _ => self.state.incomplete.borrow().contains(&at),
        };
        let error = match failure {
            Failure::Placed(mut placed) => {
                placed.within.push(at);
                return placed;
            }
            Failure::Document(error) => error,
            other => self.node.error(other),
        };
        Placed { error, at, within: Vec::new(), is_explained }
    }

    fn failed_keys(self) -> impl Iterator<Item = &'a str> {
        let pairs = self.node.entries().into_iter().flatten();
        let failed = move |node| self.of(node).has_failed();
        pairs.filter(move |pair| failed(pair.0) || failed(pair.1)).filter_map(|it| it.0.as_str())
    }

    /// Reads it as a part of a list or a table.
    fn part<T>(self, read: impl FnOnce(Self) -> Result<T>) -> Result<T> {
        if self.has_failed() {
            return Err(Failure::Other("a part of this is wrong".into()));
        }
        read(self).map_err(|failure| Failure::Placed(self.place(failure)))
    }

    /// The parts of a tuple all stay, since leaving one out would give the others its type.
    fn visit_items<V: Visitor<'a>>(self, is_tuple: bool, visitor: V) -> Result<V::Value> {
        let items = self.node.list().map(|item| self.of(item));
        visitor.visit_seq(Items(items.filter(|item| is_tuple || !item.has_failed())))
    }

    /// If there are `known` keys, any other is a mistake.
    fn visit_pairs<V: Visitor<'a>>(
        self,
        known: Option<&'static [&'static str]>,
        visitor: V,
    ) -> Result<V::Value> {
        let pairs = self.node.entries()?.map(|(key, value)| (self.key(key), self.of(value)));
        let rest = pairs.filter(|(key, value)| !key.has_failed() && !value.has_failed());
        visitor.visit_map(Pairs { rest, known, value: None })
    }

    /// The one of the `known` words that it is. `what` names them in an error.
    fn word(self, what: &str, known: &'static [&'static str]) -> Result<&'static str> {
        let written = self.node.str()?;
        let found = match self.state.conventions {
            Some(_) => {
                let written = folded(written);
                known.iter().find(|word| **word == written || folded(word) == written)
            }
            None => known.iter().find(|word| **word == written),
        };
        Ok(found.ok_or_else(|| self.node.unknown(&what.to_lowercase(), known.iter().copied()))?)
    }

    /// A key is always text, so a type that wants a number or a truth value has it parsed.
    fn parsed_key<T: std::str::FromStr>(self) -> Option<T> {
        self.node.as_str().filter(|_| self.is_key && self.state.conventions.is_none())?.parse().ok()
    }
}

struct Items<I>(I);

impl<'de, I: Iterator<Item = Reader<'de>>> de::SeqAccess<'de> for Items<I> {
    type Error = Failure;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.0.next().map(|item| item.part(|item| seed.deserialize(item))).transpose()
    }
}

struct Pairs<'a, I> {
    rest: I,
    known: Option<&'static [&'static str]>,
    /// The value of the key that was read last.
    value: Option<Reader<'a>>,
}

impl<'de, I: Iterator<Item = (Reader<'de>, Reader<'de>)>> de::MapAccess<'de> for Pairs<'de, I> {
    type Error = Failure;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = Some(value);
        let read = key.part(|key| match self.known {
            Some(known) => seed.deserialize(key.word("key", known)?.into_deserializer()),
            None => seed.deserialize(key),
        });
        read.map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let value = self.value.take().expect("a key is read before its value");
        value.part(|value| seed.deserialize(value))
    }
}

/// A word alone, or the key of a table with its value.
struct Variant<'a> {
    word: &'a str,
    key: Reader<'a>,
    value: Option<Reader<'a>>,
    /// The number of the value, if this is an added choice.
    kept_as: Option<u32>,
}

/// The word of an added choice and the number of its value, until each is taken.
struct Added<'a>(Option<Reader<'a>>, Option<u32>);

impl<'de> de::SeqAccess<'de> for Added<'de> {
    type Error = Failure;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        match self.0.take() {
            Some(word) => seed.deserialize(word).map(Some),
            None => self.1.take().map(|it| seed.deserialize(it.into_deserializer())).transpose(),
        }
    }
}

impl<'a> Variant<'a> {
    fn read<T>(self, read: impl FnOnce(Reader<'a>) -> Result<T>) -> Result<T> {
        let word = quoted(self.word);
        let advice = || format!("{word} needs a value; write {{ {} = … }}", self.word);
        self.value.ok_or_else(|| Failure::Other(advice()))?.part(read)
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Failure;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        let read: Result<_> = seed.deserialize(self.word.into_deserializer());
        Ok((read.map_err(|failure| self.key.node.error(failure))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'de> {
    type Error = Failure;

    fn unit_variant(self) -> Result<()> {
        let Some(Reader { node, state, .. }) = self.value else { return Ok(()) };
        let is_empty = node.list().len() == 0 || node.entries().is_ok_and(|it| it.len() == 0);
        match is_empty && state.conventions.is_none() {
            true => Ok(()),
            false => Err(node.error("this takes no value; write the word alone, in quotes").into()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        self.read(|value| seed.deserialize(value))
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value> {
        match self.kept_as {
            Some(number) => visitor.visit_seq(Added(Some(self.key), Some(number))),
            None => self.read(|value| visit_tuple(value, len, visitor)),
        }
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.read(|value| match value.node.is_list() && value.state.conventions.is_none() {
            true => value.visit_items(true, visitor),
            false => value.visit_pairs(Some(keys), visitor),
        })
    }
}

fn visit_tuple<'de, V: Visitor<'de>>(
    list: Reader<'de>,
    len: usize,
    visitor: V,
) -> Result<V::Value> {
    match list.node.list().len() == len {
        true => list.visit_items(true, visitor),
        false => Err(Failure::Other(format!("this must be a list of {len}"))),
    }
}

macro_rules! integers {
    ($($method:ident: $type:ty,)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            if let Some(limit) = self.state.conventions.map(Conventions::number_limit) {
                let least = i32::try_from(<$type>::MIN).unwrap_or(i32::MIN).max(-limit);
                let most = i32::try_from(<$type>::MAX).unwrap_or(i32::MAX).min(limit);
                return visitor.visit_i32(self.node.integer(least..=most)?);
            }
            match self.parsed_key::<$type>() {
                Some(number) => number.into_deserializer().deserialize_any(visitor),
                None => self.deserialize_any(visitor),
            }
        }
    )+};
}

impl<'de> IntoDeserializer<'de, Failure> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Reader<'de> {
    type Error = Failure;

    integers! {
        deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u64,
        deserialize_i8: i8, deserialize_i16: i16, deserialize_i32: i32, deserialize_i64: i64,
        deserialize_u128: u128, deserialize_i128: i128,
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if let Some(conventions) = self.state.conventions {
            return visitor.visit_string(conventions.text(self.node)?);
        }
        match &self.node.item.value {
            Value::Text(text) => visitor.visit_borrowed_str(text),
            Value::Integer(number) => visitor.visit_i64(*number),
            Value::Flag(flag) => visitor.visit_bool(*flag),
            Value::List(_) => self.visit_items(true, visitor),
            Value::Table(_) => self.visit_pairs(None, visitor),
            Value::Other(other) => {
                let other = toml::Spanned::new(0..0, other.clone());
                let read = ValueDeserializer::from(other).deserialize_any(visitor);
                read.map_err(|error| Failure::Other(error.message().into()))
            }
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match (self.state.conventions, self.parsed_key()) {
            (Some(_), _) => visitor.visit_bool(self.node.flag()?),
            (None, Some(flag)) => visitor.visit_bool(flag),
            (None, None) => self.deserialize_any(visitor),
        }
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.state.conventions.is_none() {
            return self.deserialize_any(visitor);
        }
        match self.node.str()?.as_bytes() {
            &[byte] if byte.is_ascii_graphic() => visitor.visit_char(byte.into()),
            _ => Err(Failure::Other("this must be one ASCII letter or sign".into())),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        check_row(self.state.root, name, self.node)?;
        match self.state.conventions.and_then(|it| it.row(name, self.node)) {
            Some(row) => visitor.visit_newtype_struct(row?.into_deserializer()),
            None => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.node.is_list() || self.state.conventions.is_some() {
            true => self.visit_items(false, visitor),
            false => self.deserialize_any(visitor),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value> {
        match self.state.conventions {
            Some(_) => visit_tuple(self, len, visitor),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        len: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.state.conventions {
            Some(_) => self.visit_pairs(None, visitor),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        if is_spanned(name) {
            let span = self.node.item.start..self.node.item.end;
            return visitor.visit_map(SpannedDeserializer::new(self, span));
        }
        match self.state.conventions {
            Some(_) => self.visit_pairs(Some(keys), visitor),
            None if self.checks_keys && self.node.entries().is_ok() => {
                self.visit_pairs(Some(keys), visitor)
            }
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let (key, value) = match self.node.entries().map(|mut all| (all.next(), all.next())) {
            Ok((Some((key, value)), None)) => (self.key(key), Some(self.of(value))),
            Ok(_) => return Err(Failure::Other("this table must have exactly one key".into())),
            Err(_) => (self, None),
        };
        // An exact reading leaves an unknown word to the type, which may have a variant for those.
        let word = match self.state.conventions {
            Some(_) => key.word(name, words)?,
            None => key.node.str()?,
        };
        let is_closed = !words.contains(&OPEN) || (word != OPEN && words.contains(&word));
        if is_closed {
            return visitor.visit_enum(Variant { word, key, value, kept_as: None });
        }
        let added = self.state.added.iter().filter(|choice| choice.to == name);
        let Some(choice) = added.clone().find(|choice| choice.word == word) else {
            let fixed = words.iter().copied().filter(|word| *word != OPEN);
            let known = fixed.chain(added.map(|choice| choice.word));
            return Err(key.node.error(grond_engine::text::unknown("choice", word, known)).into());
        };
        let kept_as = Some((choice.read)(value)?);
        visitor.visit_enum(Variant { word: OPEN, key, value, kept_as })
    }

    serde::forward_to_deserialize_any! {
        f32 f64 str string bytes byte_buf unit unit_struct identifier ignored_any
    }
}
