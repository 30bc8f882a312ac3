//! Quests, and the news that messengers bring.

use serde::Deserialize;

use super::{ItemId, Outfit, QuestId, Row, SpeciesId};

/// What a quest asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    Slay(SpeciesId),
    /// Chat with one.
    Meet(SpeciesId),
    /// The giver takes it.
    Bring(ItemId),
}

/// A `[[quest]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Quest {
    pub(crate) name: String,
    pub(crate) giver: SpeciesId,
    /// It is offered once this one is done.
    pub(crate) after: Option<QuestId>,
    pub(crate) goal: Goal,
    /// Its line in the list of quests.
    pub(crate) task: String,
    pub(crate) offer: String,
    pub(crate) thanks: String,
    #[serde(default)]
    pub(crate) rewards: Vec<Outfit>,
    #[serde(default)]
    pub(crate) experience: i32,
    /// Points towards Law.
    #[serde(default)]
    pub(crate) deed: i32,
    #[serde(default)]
    pub(crate) reveals_third_way: bool,
}

/// A `[[news]]`. They come in their order.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct News {
    /// Of game time, until its messenger arrives.
    pub(crate) hours: u16,
    #[expect(dead_code, reason = "a row must have a name, by which a user replaces it")]
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) gift: Option<ItemId>,
}

impl Row for Quest {
    const TABLE: &'static str = "quest";
}

impl Row for News {
    const TABLE: &'static str = "news";
}
