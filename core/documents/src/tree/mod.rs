//! TOML, as a tree that keeps the written order and pays no heed to the case of keys.

mod keys;
mod node;
mod outline;

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use grond_engine::text::quoted;
pub use node::Node;
use rustc_hash::FxHashMap;
use toml::de::{DeTable, DeValue};

use crate::depth::check_keys;
use crate::source::{DocumentError, Source};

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
    pub(super) value: Value<'a>,
}

#[derive(Debug)]
pub(super) enum Value<'a> {
    Text(Cow<'a, str>),
    Integer(i64),
    Flag(bool),
    List(Vec<Item<'a>>),
    Table(Vec<Pair<'a>>),
    /// A fraction or a date, which nothing here has a use for.
    Other,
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
    /// Reads a source as TOML.
    pub fn parse(source: &'a Source) -> Result<Self, DocumentError> {
        source.check_size()?;
        check_keys(source)?;
        let table = DeTable::parse(source.text()).map_err(|error| match error.span() {
            Some(span) => source.syntax_error(span.start, error.message()),
            None => source.error(error.message()),
        })?;
        let root = convert(source, 0, DeValue::Table(table.into_inner()), 0)?;
        Ok(Self { source, root })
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

    /// The table that is the whole file.
    pub fn root(&self) -> Node<'_> {
        Node { source: self.source, item: &self.root }
    }
}

fn convert<'a>(
    source: &Source,
    start: usize,
    value: DeValue<'a>,
    depth: usize,
) -> Result<Item<'a>, DocumentError> {
    if depth > MAX_DEPTH {
        return Err(source.error_at(start, "this is nested too deeply"));
    }
    let inner = |value: toml::Spanned<DeValue<'a>>| {
        convert(source, value.span().start, value.into_inner(), depth + 1)
    };
    let value = match value {
        DeValue::String(text) => Value::Text(text),
        DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix())
            .map(Value::Integer)
            .map_err(|_| source.error_at(start, "this number is too large"))?,
        DeValue::Boolean(flag) => Value::Flag(flag),
        DeValue::Float(_) | DeValue::Datetime(_) => Value::Other,
        DeValue::Array(list) => {
            let items = list.into_iter().filter(|item| !is_left_out(source, item, None, depth));
            Value::List(items.map(inner).collect::<Result<_, _>>()?)
        }
        DeValue::Table(table) => {
            let pairs = table
                .into_iter()
                .filter(|(key, value)| !is_left_out(source, value, Some(key.span().start), depth));
            let pairs = pairs.map(|(key, value)| {
                let (start, key) = (key.span().start, key.into_inner());
                let folded = match &key {
                    Cow::Borrowed(key) => folded(key),
                    Cow::Owned(key) => folded(key).into_owned().into(),
                };
                let key = Item { start, value: Value::Text(key) };
                Ok(Pair { folded, key, value: inner(value)? })
            });
            Value::Table(pairs.collect::<Result<_, _>>()?)
        }
    };
    let mut item = Item { start, value };
    unite(source, &mut item)?;
    Ok(item)
}

/// Whether a value, with its key if it has one, holds a mistake that is to be left out. What others
/// may refer to, such as a whole room, is kept, or they would seem to be mistaken too.
fn is_left_out(
    source: &Source,
    value: &toml::Spanned<DeValue>,
    key: Option<usize>,
    depth: usize,
) -> bool {
    source.left_out.iter().any(|&(at, is_dangling)| {
        let is_it = match value.get_ref() {
            DeValue::Table(_) => value.span().start == at,
            // A list of sections starts where its first one does.
            DeValue::Array(_) => value.span().start == at && depth >= 2,
            _ => value.span().contains(&at),
        };
        let is_entry = key.is_none() && matches!(value.get_ref(), DeValue::Table(_));
        (is_it || key == Some(at)) && (is_dangling || is_entry || depth >= 2)
    })
}

/// Puts a table or a list in written order. Sections whose names differ only in case become one.
fn unite(source: &Source, item: &mut Item) -> Result<(), DocumentError> {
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
                return Err(source.error_at(pair.key.start, message));
            }
        }
        grown.push(place);
    }
    grown.sort_unstable();
    grown.dedup();
    grown.into_iter().try_for_each(|place| unite(source, &mut pairs[place].value))
}
