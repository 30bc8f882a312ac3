//! A value that the page sends, and how a new one is written.

use std::fmt;

use grond_documents::writing::{key, list, passage};
use grond_documents::{clean, folded, reflowed};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::Step;

/// JSON whose objects keep their order.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub(in crate::editor) enum Datum {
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
    pub(super) fn written(&self) -> String {
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => passage(&clean(text)),
            Self::List(items) => list(items.iter().map(Self::written)),
            Self::Table(pairs) => table(pairs.iter().map(|(key, it)| pair(key, &it.written()))),
            Self::Unknown(()) => passage(""),
        }
    }

    /// Whether the page would have been sent this for a value that was read from a file.
    pub(super) fn means(&self, read: &Self) -> bool {
        match (self, read) {
            (Self::Flag(flag), Self::Flag(old)) => flag == old,
            (Self::Number(number), Self::Number(old)) => number == old,
            (Self::Text(text), Self::Text(old)) => clean(text) == reflowed(&clean(old)),
            (Self::List(items), Self::List(old)) => {
                items.len() == old.len() && items.iter().zip(old).all(|(new, old)| new.means(old))
            }
            (Self::Table(pairs), Self::Table(old)) => {
                let is_there = |(key, new): &(String, Self)| {
                    let key = folded(key);
                    old.iter().any(|(it, old)| *it == key && new.means(old))
                };
                pairs.len() == old.len() && pairs.iter().all(is_there)
            }
            (Self::Unknown(()), _) => true,
            _ => false,
        }
    }

    /// What it holds at a step. That is made, as [`Self::Unknown`], if it is not there.
    pub(super) fn entry<'a>(&'a mut self, step: &Step) -> &'a mut Self {
        match (self, step) {
            (Self::List(items), Step::Index(index)) => {
                items.resize(items.len().max(index + 1), Self::Unknown(()));
                &mut items[*index]
            }
            (Self::Table(pairs), Step::Key(key)) => {
                let place = pairs.iter().rposition(|(it, _)| it == key).unwrap_or_else(|| {
                    pairs.push((key.clone(), Self::Unknown(())));
                    pairs.len() - 1
                });
                &mut pairs[place].1
            }
            (other, _) => {
                *other = match step {
                    Step::Index(_) => Self::List(Vec::new()),
                    Step::Key(_) => Self::Table(Vec::new()),
                };
                other.entry(step)
            }
        }
    }
}

pub(super) fn pair(name: &str, value: &str) -> String {
    format!("{} = {value}", key(name))
}

/// An inline table of pairs that are written already.
pub(super) fn table(pairs: impl IntoIterator<Item = String>) -> String {
    let pairs: Vec<String> = pairs.into_iter().collect();
    if pairs.is_empty() { "{}".into() } else { format!("{{ {} }}", pairs.join(", ")) }
}
