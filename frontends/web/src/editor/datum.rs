//! A value that the page sends, and how it takes the place of one that an author wrote.

use std::fmt;

use grond_core::document::{clean, folded, reflowed, toml_passage};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use toml_edit::{Array, InlineTable, Item, RawString, TableLike, Value};

/// The most characters of a list that stays on one line.
const SHORT: usize = 78;

/// JSON whose objects keep their order.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum Datum {
    Flag(bool),
    Number(i64),
    Text(String),
    List(Vec<Datum>),
    #[serde(deserialize_with = "pairs")]
    Table(Vec<(String, Datum)>),
    /// What the page was sent for a fraction or a date.
    Unknown(()),
}

fn pairs<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, Datum)>, D::Error> {
    struct Pairs;
    impl<'de> Visitor<'de> for Pairs {
        type Value = Vec<(String, Datum)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a table")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    from.deserialize_map(Pairs)
}

impl Datum {
    /// As a person would write it after a key.
    pub(super) fn written(&self) -> Value {
        match self {
            Self::Flag(flag) => (*flag).into(),
            Self::Number(number) => (*number).into(),
            Self::Text(text) => toml_passage(&clean(text)).parse().unwrap_or_else(|_| text.into()),
            Self::List(items) => {
                let mut list: Array = items.iter().map(Self::written).collect();
                lay_out(&mut list);
                list.into()
            }
            Self::Table(pairs) => {
                let pairs = pairs.iter().map(|(key, value)| (key.as_str(), value.written()));
                pairs.collect::<InlineTable>().into()
            }
            Self::Unknown(()) => "".into(),
        }
    }

    /// Makes `old` mean this. Whatever in it does so already stays as it is written.
    pub(super) fn merge_into(&self, old: &mut Item) {
        if let (Self::Table(pairs), Item::Table(table)) = (self, &mut *old) {
            return merge_table(pairs, table);
        }
        old.make_value();
        match old {
            Item::Value(value) => self.merge_value(value),
            _ => *old = self.written().into(),
        }
    }

    fn merge_value(&self, old: &mut Value) {
        match (self, &mut *old) {
            (_, old) if self.means(old) => {}
            (Self::List(items), Value::Array(list)) => merge_list(items, list),
            (Self::Table(pairs), Value::InlineTable(table)) => {
                merge_table(pairs, table);
                tidy(table);
            }
            _ => {
                let decor = old.decor().clone();
                *old = self.written();
                *old.decor_mut() = decor;
            }
        }
    }

    fn means(&self, written: &Value) -> bool {
        match (self, written) {
            (Self::Flag(flag), Value::Boolean(old)) => flag == old.value(),
            (Self::Number(number), Value::Integer(old)) => number == old.value(),
            (Self::Text(text), Value::String(old)) => clean(text) == reflowed(&clean(old.value())),
            (Self::List(items), Value::Array(old)) => {
                items.len() == old.len() && items.iter().zip(old).all(|(new, old)| new.means(old))
            }
            (Self::Table(pairs), Value::InlineTable(old)) => {
                let is_there =
                    |(key, new): &(String, Self)| old.get(key).is_some_and(|it| new.means(it));
                pairs.len() == old.len() && pairs.iter().all(is_there)
            }
            (Self::Unknown(()), _) => true,
            _ => false,
        }
    }
}

fn merge_table(pairs: &[(String, Datum)], table: &mut dyn TableLike) {
    let mut stale: Vec<String> = table.iter().map(|(key, _)| key.to_owned()).collect();
    for (key, value) in pairs {
        let place = stale.iter().position(|old| folded(old) == folded(key));
        match place.and_then(|place| table.get_mut(&stale.remove(place))) {
            Some(old) => value.merge_into(old),
            None => _ = table.insert(key, value.written().into()),
        }
    }
    for key in stale {
        table.remove(&key);
    }
}

/// What is the same at either end stays. What lies between is changed, added or dropped.
fn merge_list(items: &[Datum], list: &mut Array) {
    let is_same = |(new, old): &(&Datum, &Value)| new.means(old);
    let old: Vec<&Value> = list.iter().collect();
    let head = items.iter().zip(old.iter().copied()).take_while(is_same).count();
    let ends = items[head..].iter().rev().zip(old[head..].iter().copied().rev());
    let tail = ends.take_while(is_same).count();
    let (new_end, old_end) = (items.len() - tail, list.len() - tail);
    for (new, old) in items[..new_end].iter().zip(list.iter_mut().take(old_end)).skip(head) {
        new.merge_value(old);
    }
    for (index, new) in items.iter().enumerate().take(new_end).skip(old_end) {
        list.insert_formatted(index, new.written().decorated("\n  ", ""));
    }
    for index in (new_end..old_end).rev() {
        remove_from(list, index);
    }
    if new_end != old_end {
        lay_out(list);
    }
}

/// A comment before a value may be about the line above, so it stays.
pub(super) fn remove_from(list: &mut Array, index: usize) {
    let removed = list.remove(index);
    let Some((comment, _)) = raw(removed.decor().prefix()).rsplit_once('\n') else { return };
    if !comment.contains('#') {
        return;
    }
    let before = |rest: &str| format!("{comment}\n{}", rest.strip_prefix('\n').unwrap_or(rest));
    match list.get_mut(index).map(Value::decor_mut) {
        Some(next) => next.set_prefix(before(raw(next.prefix()))),
        None => list.set_trailing(before(raw(Some(list.trailing())))),
    }
}

/// On one line if it is short, or else one value to a line. One with comments is left alone.
pub(super) fn lay_out(list: &mut Array) {
    let gaps = list.iter().flat_map(|value| [value.decor().prefix(), value.decor().suffix()]);
    if gaps.chain([Some(list.trailing())]).any(|gap| raw(gap).contains('#')) {
        return;
    }
    list.fmt();
    let line: String = list.iter().map(Value::to_string).collect();
    if line.len() + list.len() > SHORT || line.contains('\n') {
        list.iter_mut().for_each(|value| value.decor_mut().set_prefix("\n  "));
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
}

/// Evens out the spaces in a table whose keys are on one line.
pub(super) fn tidy(table: &mut InlineTable) {
    let keys = table.iter().filter_map(|(key, _)| table.key(key)?.leaf_decor().prefix());
    let ends = table.iter().filter_map(|(_, value)| value.decor().suffix());
    if !keys.chain(ends).chain([table.trailing()]).any(|gap| raw(Some(gap)).contains('\n')) {
        table.fmt();
        table.set_trailing("");
    }
}

/// The blanks and comments that are written somewhere.
pub(super) fn raw(gap: Option<&RawString>) -> &str {
    gap.and_then(RawString::as_str).unwrap_or_default()
}
