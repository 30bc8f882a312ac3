//! What an adventure holds. It is content: play never changes it.
//!
//! Every part keeps its id, its number and what it was summoned from, so it can be written back.

use grond_adventure::Heading;
use grond_core::maps::{Door, RoomMap};

use crate::Gear;
use crate::prelude::*;

/// An adventure that has been read without a mistake.
#[derive(Clone, Debug)]
pub struct Adventure {
    pub(crate) heading: Heading,
    /// The libraries that it summons from, as it names them.
    pub(crate) libraries: Vec<String>,
    pub(crate) graph: RoomGraph,
    /// One for each room of the graph.
    pub(crate) rooms: Vec<RoomText>,
    /// Their ids are the first, in this order.
    pub(crate) items: Vec<ItemEntry>,
    /// Their ids follow the items'.
    pub(crate) monsters: Vec<Monster>,
    pub(crate) effects: Vec<EffectText>,
    pub(crate) script: Script,
    pub(crate) files: Files,
}

/// What an adventure was read from.
#[derive(Clone, Debug)]
pub(crate) struct Files {
    pub(crate) own: Source,
    pub(crate) scripts: Vec<Source>,
    /// Those that are not bundled, by the names that it has for them.
    pub(crate) libraries: Vec<(String, Source)>,
}

#[derive(Clone, Debug)]
pub(crate) struct RoomText {
    pub(crate) key: String,
    pub(crate) description: String,
    /// What is told on taking an exit.
    pub(crate) passages: Vec<(Direction, String)>,
}

/// A text that triggers show.
#[derive(Clone, Debug)]
pub(crate) struct EffectText {
    pub(crate) number: i64,
    pub(crate) key: String,
    pub(crate) text: String,
}

/// What items and monsters both have.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) number: i64,
    pub(crate) key: String,
    /// The id of the library entry that it started from.
    pub(crate) summoned: Option<String>,
    pub(crate) description: String,
    pub(crate) synonyms: Vec<String>,
    pub(crate) place: Place,
}

#[derive(Clone, Debug)]
pub(crate) struct ItemEntry {
    pub(crate) entry: Entry,
    pub(crate) gear: Gear,
}

/// Appendix B, the array `md%`.
#[derive(Clone, Debug)]
pub(crate) struct Monster {
    pub(crate) entry: Entry,
    pub(crate) name: String,
    pub(crate) proper: bool,
    /// How it attacks without a weapon.
    pub(crate) attack: String,
    pub(crate) strength: i32,
    pub(crate) dexterity: i32,
    pub(crate) friendliness: i32,
    pub(crate) courage: i32,
    pub(crate) hp: i32,
    /// Of its hide, which counts while it wears no armour.
    pub(crate) armour_bonus: i32,
    /// Of its natural attack, as are the dice and sides of `damage`.
    pub(crate) weapon_bonus: i32,
    pub(crate) damage: (i32, i32),
    pub(crate) reaction: i32,
    pub(crate) state: State,
    /// One that starts with a weapon has no natural attack.
    pub(crate) weapon: Option<Id>,
}

/// A monster's status. Appendix B, the array `s$`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum State {
    Berserk,
    Fleeing,
    Normal,
    Asleep,
    TiedUp,
    Dead,
}

impl State {
    pub(crate) const WORDS: [(&str, Self); 6] = [
        ("berserk", Self::Berserk),
        ("fleeing", Self::Fleeing),
        ("normal", Self::Normal),
        ("asleep", Self::Asleep),
        ("tied up", Self::TiedUp),
        ("dead", Self::Dead),
    ];

    pub(crate) const fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }

    /// Whether it notices the player, and can hinder them.
    pub(crate) const fn is_aware(self) -> bool {
        matches!(self, Self::Berserk | Self::Fleeing | Self::Normal)
    }

    /// Whether it can strike a blow. Line 2210.
    pub(crate) const fn fights(self) -> bool {
        matches!(self, Self::Berserk | Self::Normal)
    }
}

impl Adventure {
    /// Its title.
    pub fn title(&self) -> &str {
        &self.heading.title
    }

    /// Who wrote it. It is empty if the file does not say.
    pub fn author(&self) -> &str {
        &self.heading.author
    }

    /// Its rooms and their exits, as they are before play.
    pub const fn graph(&self) -> &RoomGraph {
        &self.graph
    }

    /// The room where it starts.
    pub const fn start(&self) -> RoomId {
        self.heading.start
    }

    /// Its map, as it is before play.
    pub fn map(&self) -> RoomMap {
        let added = self.script.added_exits();
        RoomMap::with_added(self.title(), &self.graph, self.start(), |_| Door::Plain, &added)
    }

    pub(crate) fn item(&self, id: Id) -> Option<&ItemEntry> {
        self.items.get(id.index()?)
    }

    pub(crate) fn monster(&self, id: Id) -> Option<&Monster> {
        self.monsters.get(id.index()?.checked_sub(self.items.len())?)
    }

    pub(crate) fn entry(&self, id: Id) -> Option<&Entry> {
        self.item(id).map(|item| &item.entry).or_else(|| Some(&self.monster(id)?.entry))
    }
}
