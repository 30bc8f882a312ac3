//! TOML, as a tree that keeps the written order and pays no heed to the case of keys.

pub(crate) mod deserialize;
mod keys;
mod node;
mod outline;
mod references;

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::ops::Range;

pub use deserialize::Conventions;
use grond_engine::text::quoted;
pub use node::Node;
use rustc_hash::FxHashMap;
use toml::de::DeValue;

use crate::mistakes::Mistakes;
use crate::source::{DocumentError, Source};
use crate::syntax;

/// How deep tables and lists may lie within each other.
const MAX_DEPTH: usize = 72;

/// A TOML file, parsed.
#[derive(Debug)]
pub struct Document<'a> {
    source: &'a Source,
    root: Item<'a>,
}

#[derive(Debug)]
pub(super) struct Item<'a> {
    /// The byte of the source at which it starts.
    pub(super) start: usize,
    /// The byte after its last.
    pub(super) end: usize,
    pub(super) value: Value<'a>,
}

#[derive(Debug)]
pub(super) enum Value<'a> {
    Text(Cow<'a, str>),
    Integer(i64),
    Flag(bool),
    List(Vec<Item<'a>>),
    Table(Vec<Pair<'a>>),
    /// A fraction, a date or a number beyond `i64`. Only serde types read those.
    Other(DeValue<'a>),
}

#[derive(Debug)]
pub(super) struct Pair<'a> {
    pub(super) folded: Cow<'a, str>,
    pub(super) key: Item<'a>,
    pub(super) value: Item<'a>,
}

/// The form in which keys, keywords and names are compared: in lower case, and with `_` for a
/// hyphen or a space.
pub fn folded(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_')) {
        return word.into();
    }
    word.trim().to_lowercase().replace(['-', ' '], "_").into()
}

impl<'a> Document<'a> {
    /// Reads a source as TOML. The error holds all its mistakes of syntax.
    pub fn parse(source: &'a Source) -> Result<Self, DocumentError> {
        let mut document = Self::parse_exact(source)?;
        Mistakes::gather(|mistakes| normalise(source, &mut document.root, mistakes))?;
        Ok(document)
    }

    /// The tree as the parser gives it: keys that differ in case are apart, and in sorted order.
    fn parse_exact(source: &'a Source) -> Result<Self, DocumentError> {
        Ok(Self { source, root: convert(source, 0..0, DeValue::Table(syntax::parse(source)?), 0)? })
    }

    /// Refuses a file whose `format` is later than `newest`. A file without one is of format 1.
    pub fn check_format(&self, newest: u32) -> Result<(), DocumentError> {
        match self.root().get("format") {
            Some(format) if format.integer(1..=u32::MAX)? > newest => Err(format.error(format!(
                "this file is of a newer format; this version reads up to format {newest}"
            ))),
            _ => Ok(()),
        }
    }

    /// The table that is the whole file. Reading it stops at the first mistake.
    pub fn root(&self) -> Node<'_> {
        Node { source: self.source, item: &self.root, mistakes: None, defaults: &[] }
    }

    /// The table that is the whole file. Reading it notes each mistake, and goes on.
    pub fn root_noting<'b>(&'b self, mistakes: &'b Mistakes) -> Node<'b> {
        mistakes.add_file(self.source);
        Node { mistakes: Some(mistakes), ..self.root() }
    }

    /// Runs a reader on the root, and fails with all the mistakes that it finds.
    ///
    /// Within it, [`Node::only`], [`Node::read`] and the methods built on them note a mistake and
    /// go on as if the key were absent.
    pub fn read<T>(
        &self,
        read: impl FnOnce(Node) -> Result<T, DocumentError>,
    ) -> Result<T, DocumentError> {
        Mistakes::gather(|mistakes| read(self.root_noting(mistakes)))
    }
}

fn convert<'a>(
    source: &Source,
    Range { start, end }: Range<usize>,
    value: DeValue<'a>,
    depth: usize,
) -> Result<Item<'a>, DocumentError> {
    if depth > MAX_DEPTH {
        return Err(source.error_at(start, "this is nested too deeply"));
    }
    let inner = |value: toml::Spanned<DeValue<'a>>| {
        convert(source, value.span(), value.into_inner(), depth + 1)
    };
    let value = match value {
        DeValue::String(text) => Value::Text(text),
        DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix())
            .map_or(Value::Other(DeValue::Integer(digits)), Value::Integer),
        DeValue::Boolean(flag) => Value::Flag(flag),
        DeValue::Float(_) | DeValue::Datetime(_) => Value::Other(value),
        DeValue::Array(list) => Value::List(list.into_iter().map(inner).collect::<Result<_, _>>()?),
        DeValue::Table(table) => {
            let pairs = table.into_iter().map(|(key, value)| {
                let (Range { start, end }, key) = (key.span(), key.into_inner());
                let folded = match &key {
                    Cow::Borrowed(key) => folded(key),
                    Cow::Owned(key) => folded(key).into_owned().into(),
                };
                let key = Item { start, end, value: Value::Text(key) };
                Ok(Pair { folded, key, value: inner(value)? })
            });
            Value::Table(pairs.collect::<Result<_, _>>()?)
        }
    };
    Ok(Item { start, end, value })
}

/// Applies [`unite`] throughout, and refuses numbers that no [`Node`] can read.
fn normalise(source: &Source, item: &mut Item, mistakes: &Mistakes) -> Result<(), DocumentError> {
    let inner = |item: &mut Item| normalise(source, item, mistakes);
    match &mut item.value {
        Value::List(items) => items.iter_mut().try_for_each(inner)?,
        Value::Table(pairs) => pairs.iter_mut().try_for_each(|pair| inner(&mut pair.value))?,
        Value::Other(DeValue::Integer(_)) => {
            mistakes.note(source.error_at(item.start, "this number is too large"))?;
        }
        _ => {}
    }
    unite(source, item, mistakes)
}

/// Puts a table or a list in written order. Sections whose names differ only in case become one.
fn unite(source: &Source, item: &mut Item, mistakes: &Mistakes) -> Result<(), DocumentError> {
    let pairs = match &mut item.value {
        Value::Table(pairs) => pairs,
        Value::List(items) => {
            items.sort_by_key(|item| item.start);
            return Ok(());
        }
        _ => return Ok(()),
    };
    pairs.sort_by_key(|pair| pair.key.start);
    let (mut places, mut grown) = (FxHashMap::default(), Vec::new());
    for pair in std::mem::take(pairs) {
        let place = match places.entry(pair.folded.clone()) {
            Entry::Occupied(place) => *place.get(),
            Entry::Vacant(place) => {
                place.insert(pairs.len());
                pairs.push(pair);
                continue;
            }
        };
        let is_section = source.text()[pair.value.start..].starts_with("[[");
        match (&mut pairs[place].value.value, pair.value.value) {
            (Value::Table(first), Value::Table(more)) => first.extend(more),
            (Value::List(first), Value::List(more)) if is_section => first.extend(more),
            _ => {
                let message = format!("{} is given twice", quoted(&pair.folded));
                mistakes.note(source.error_at(pair.key.start, message))?;
            }
        }
        grown.push(place);
    }
    grown.sort_unstable();
    grown.dedup();
    grown.into_iter().try_for_each(|place| unite(source, &mut pairs[place].value, mistakes))
}
