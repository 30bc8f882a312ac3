//! One occurrence of a hook.

use grond_engine::actions::without_article;
use grond_engine::text::{ShortText, canonical};

use crate::prelude::*;

/// Who or what a trigger event is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Subject {
    /// Nothing. In a trigger, this fits anything.
    #[default]
    None,
    /// A thing.
    Thing(Id),
    /// A room.
    Room(RoomId),
    /// A direction.
    Direction(Direction),
    /// Words that name no thing. [`Subject::words`] makes them comparable.
    Words(ShortText),
}

impl Subject {
    /// Typed words, [canonical], in lower case and without an article or the punctuation around
    /// them.
    pub fn words(typed: &str) -> Self {
        Self::Words(comparable(typed).as_str().into())
    }

    /// What a trigger may name to fit it: itself, or nothing.
    pub(super) fn or_any(&self) -> impl Iterator<Item = &Self> {
        Some(self).filter(|it| **it != Self::None).into_iter().chain([&Self::None])
    }

    /// The room, if it is one.
    pub const fn room(&self) -> Option<RoomId> {
        match self {
            Self::Room(room) => Some(*room),
            _ => None,
        }
    }

    /// The thing, if it is one.
    pub const fn thing(&self) -> Option<Id> {
        match self {
            Self::Thing(id) => Some(*id),
            _ => None,
        }
    }
}

impl From<Id> for Subject {
    fn from(id: Id) -> Self {
        Self::Thing(id)
    }
}

impl From<Option<Id>> for Subject {
    fn from(id: Option<Id>) -> Self {
        id.map_or(Self::None, Self::Thing)
    }
}

/// Something that triggers may be waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TriggerEvent {
    /// The hook's name.
    pub hook: Key,
    /// What a trigger calls `it`.
    pub subject: Subject,
    /// What a trigger calls `other`. One that runs before may change it.
    pub other: Subject,
    /// What a trigger calls `amount`. One that runs before may change it.
    pub amount: i64,
}

impl TriggerEvent {
    /// An event about `subject`.
    pub fn new(hook: Key, subject: impl Into<Subject>) -> Self {
        Self { hook, subject: subject.into(), other: Subject::None, amount: 0 }
    }

    /// With another party.
    #[must_use]
    pub fn and(self, other: impl Into<Subject>) -> Self {
        Self { other: other.into(), ..self }
    }

    /// With an amount.
    #[must_use]
    pub fn amount(self, amount: impl Into<i64>) -> Self {
        Self { amount: amount.into(), ..self }
    }
}

/// Typed words in the form that [`Subject::words`] holds.
pub(super) fn comparable(typed: &str) -> compact_str::CompactString {
    let typed = canonical(typed);
    let words = without_article(typed.trim_matches(|c: char| !c.is_alphanumeric()));
    compact_str::CompactString::from_str_to_lowercase(words)
}
