//! An adventure, whatever file it came from.
//!
//! A reader hands over one that is sound: every reference is to something of the right kind, no
//! thing starts inside itself, and names are single lines. Artifacts have the first ids and
//! monsters the next, each in the order of the adventure's own numbers. Saves hold these ids
//! beside the file's text, so a reader must always number a file alike.

mod types;
mod warning;

use std::collections::BTreeMap;

use grond_adventure::triggers::Script;
use grond_core::document::Source;
use grond_core::maps::{Door, RoomMap};
use grond_core::prelude::*;
use grond_core::rooms::{RoomGraph, RoomId};
use serde::{Deserialize, Serialize};
pub(crate) use types::{TYPES, Type, Types};
pub use warning::{Warning, WarningKind};

/// The adventures that come with Grond, as names and texts. The first is played by default.
pub const BUNDLED: &[(&str, &str)] =
    &[("lantern", include_str!("../../data/adventures/lantern.toml"))];

/// An Eamon adventure, read and checked.
#[derive(Clone, Debug, Default)]
pub struct Adventure {
    pub(crate) title: String,
    pub(crate) author: String,
    /// The pages shown on setting out. `{name}` in them is the character's name.
    pub(crate) intro: Vec<String>,
    /// What the player is to do, in words. A trigger's `win` marks it as done.
    pub(crate) goal: Option<String>,
    pub(crate) start: RoomId,
    pub(crate) graph: RoomGraph,
    /// One for each room of the graph.
    pub(crate) rooms: Vec<RoomText>,
    pub(crate) artifacts: Vec<Artifact>,
    pub(crate) monsters: Vec<Monster>,
    pub(crate) effects: Vec<EffectText>,
    pub(crate) hints: Vec<Hint>,
    pub(crate) script: Script,
    /// The names of all user fields, which a trigger's `{field}` slot picks from.
    pub(crate) field_names: Vec<String>,
    pub(crate) types: Types,
    /// What the player should know at the start, such as that some rooms cannot be reached.
    pub(crate) caveats: Vec<String>,
    pub(crate) warnings: Vec<Warning>,
    /// Whether its data was made for a program that it has come without.
    pub(crate) imported: bool,
    /// Whether its author wrote no way home, so that every room was made `stranded`.
    pub(crate) is_homeless: bool,
    /// Its file, if that is in Grond's own format.
    pub(crate) own_file: Option<Source>,
    /// The files that added triggers to it.
    pub(crate) scripts: Vec<Source>,
    /// The files of types that it names, each after the name that it has for it.
    pub(crate) definitions: Vec<(String, Source)>,
}

impl Adventure {
    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its rooms and their exits, as they are before play.
    pub const fn graph(&self) -> &RoomGraph {
        &self.graph
    }

    /// The room where it starts.
    pub const fn start(&self) -> RoomId {
        self.start
    }

    /// Its map, with its doors as they are before play.
    pub fn map(&self) -> RoomMap {
        let door = |id| match self.kind(id) {
            Some(ArtifactKind::Door { lock, hidden, .. }) => match (hidden, lock.is_locked()) {
                (false, false) => Door::Plain,
                (false, true) => Door::Locked,
                (true, false) => Door::Hidden,
                (true, true) => Door::HiddenAndLocked,
            },
            _ => Door::Plain,
        };
        RoomMap::with_added(&self.title, &self.graph, self.start, door, &self.script.added_exits())
    }

    /// Whether its data was made for a program that it has come without.
    pub const fn is_imported(&self) -> bool {
        self.imported
    }

    /// Whether it was read from Grond's own format.
    pub const fn is_toml(&self) -> bool {
        self.own_file.is_some()
    }

    /// Who wrote it. It is empty if the file does not say.
    pub fn author(&self) -> &str {
        &self.author
    }

    pub(crate) fn artifact(&self, id: Id) -> Option<&Artifact> {
        self.artifacts.get(id.index()?)
    }

    pub(crate) fn kind(&self, id: Id) -> Option<&ArtifactKind> {
        Some(&self.artifact(id)?.kind)
    }

    /// The other face of a door.
    pub(crate) fn twin(&self, id: Id) -> Option<Id> {
        if let ArtifactKind::Door { twin, .. } = self.kind(id)? { *twin } else { None }
    }

    pub(crate) fn monster(&self, id: Id) -> Option<&Monster> {
        self.monsters.get(id.index()?.checked_sub(self.artifacts.len())?)
    }

    pub(crate) fn entry(&self, id: Id) -> Option<&Entry> {
        self.artifact(id).map(|artifact| &artifact.entry).or_else(|| Some(&self.monster(id)?.entry))
    }

    /// Every artifact and monster.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Id, &Entry)> {
        let artifacts = self.artifacts.iter().map(|artifact| &artifact.entry);
        let entries = artifacts.chain(self.monsters.iter().map(|monster| &monster.entry));
        entries.enumerate().map(|(index, entry)| (Id::nth(index), entry))
    }

    /// A text with all that is chained to it. A chain that comes round again ends there.
    pub(crate) fn in_full(&self, text: &Text) -> String {
        let (mut full, mut told) = (text.body.clone(), std::collections::BTreeSet::new());
        let mut next = text.then;
        while let Some(Sequel { effect, inline }) = next.filter(|sequel| told.insert(sequel.effect))
        {
            let text = &self.effects[effect].text;
            if !full.is_empty() && !text.body.is_empty() {
                full += if inline { " " } else { "\n\n" };
            }
            full += &text.body;
            next = text.then;
        }
        full
    }
}

/// Words, and the effect that goes on from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    pub(crate) body: String,
    pub(crate) then: Option<Sequel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sequel {
    /// Its place in [`Adventure::effects`].
    pub(crate) effect: usize,
    /// Whether it continues the paragraph.
    pub(crate) inline: bool,
}

/// A passage that other texts and triggers can call up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EffectText {
    pub(crate) number: i64,
    pub(crate) text: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) number: i64,
    pub(crate) question: String,
    /// From the gentlest to the plainest. There is at least one.
    pub(crate) answers: Vec<String>,
}

/// The author's own fields. Triggers read the numbers.
pub(crate) type Fields = BTreeMap<String, FieldValue>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FieldValue {
    Number(i64),
    Text(String),
}

/// What Eamon knows of a room, beyond the graph.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoomText {
    /// Its id, if the file has ids.
    pub(crate) key: Option<String>,
    pub(crate) description: Text,
    /// What is told in place of the description while the room is unlit.
    pub(crate) in_the_dark: Option<String>,
    /// What is told on taking an exit. If that leads nowhere, it is all that happens.
    pub(crate) passages: Vec<(Direction, Text)>,
    /// Whether the data has no way home from here, so that `leave` must serve.
    pub(crate) stranded: bool,
    pub(crate) fields: Fields,
}

/// What artifacts and monsters both have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The adventure's own number for it.
    pub(crate) number: i64,
    /// Its content key: the id in a TOML file, or one made from its name.
    pub(crate) key: String,
    pub(crate) name: String,
    /// What stands before the name in a list: "a", "some", or nothing.
    pub(crate) article: String,
    /// Whether the name does without "the".
    pub(crate) proper: bool,
    pub(crate) synonyms: Vec<String>,
    pub(crate) description: Text,
    /// Where it starts. A monster is in a room, inside a container, or nowhere.
    pub(crate) place: Place,
    pub(crate) fields: Fields,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Artifact {
    pub(crate) entry: Entry,
    pub(crate) kind: ArtifactKind,
    pub(crate) value: i32,
    /// In gronds. At -999, and above 900, it cannot be lifted.
    pub(crate) weight: i32,
    /// Whether `get all` takes it.
    pub(crate) get_all: bool,
    /// The monster whose presence keeps it from being taken or freed.
    pub(crate) guard: Option<Id>,
    /// What `read` tells. A readable with none tells its description.
    pub(crate) writing: Vec<Text>,
    /// Whether it is out of play until `look` finds it in its room, or `examine` in its holder.
    pub(crate) secret: bool,
}

impl Artifact {
    /// Takes it out of the place that its file gave it, and so out of hiding there.
    pub(crate) fn move_to(&mut self, place: Place) {
        (self.entry.place, self.secret) = (place, false);
    }
}

/// Eamon Deluxe design manual, 4.4.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ArtifactKind {
    Gold,
    Treasure,
    /// Types 2 and 3. It has at most 1,000 dice of at most 100,000 sides.
    Weapon {
        class: WeaponClass,
        odds: i32,
        dice: i32,
        sides: i32,
        two_handed: bool,
        magic: bool,
    },
    /// `None` is no limit. `on_opening` is told the first time.
    Container {
        lock: Lock,
        max_items: Option<u32>,
        max_weight: Option<i32>,
        on_opening: Vec<Text>,
    },
    /// With `None`, it never runs out.
    Light {
        fuel: Option<u32>,
    },
    Drink(Consumable),
    Readable {
        open: bool,
    },
    /// A hidden door starts embedded. `twin` is its other face, and names this one as its own.
    Door {
        lock: Lock,
        hidden: bool,
        twin: Option<Id>,
    },
    Food(Consumable),
    Bound {
        monster: Option<Id>,
        key: Keyhole,
    },
    /// `penalty` comes off the wearer's chance to hit.
    Wearable {
        slot: Slot,
        absorbs: i32,
        penalty: i32,
    },
    Disguised {
        monster: Option<Id>,
        on_springing: Vec<Text>,
    },
    Body {
        takeable: bool,
    },
    /// Types 14 to 16, which play as treasure.
    User(u8),
}

impl ArtifactKind {
    /// What a container tells when it is first opened, or a disguise when it drops.
    pub(crate) fn surprise(&self) -> &[Text] {
        match self {
            Self::Container { on_opening: told, .. }
            | Self::Disguised { on_springing: told, .. } => told,
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WeaponClass {
    Axe,
    Bow,
    Club,
    Spear,
    Sword,
}

/// Where a wearable goes. Only those that armour can fill are limited to one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Slot {
    Clothing,
    Body,
    Shield,
    Head,
    Hands,
    Ring,
    Coat,
    Shoes,
    Underwear,
}

impl Slot {
    pub(crate) const fn holds_one(self) -> bool {
        matches!(self, Self::Body | Self::Shield | Self::Head | Self::Hands)
    }
}

/// How a door or a container is shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    pub(crate) open: bool,
    pub(crate) key: Keyhole,
    /// The damage that breaks it open. With no key, that is the only way to open it.
    pub(crate) strength: Option<i32>,
}

impl Lock {
    /// Whether asking is not enough to open it.
    pub(crate) fn is_locked(self) -> bool {
        !self.open && (self.key != Keyhole::None || self.strength.is_some())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Keyhole {
    None,
    Key(Id),
    /// Only a trigger opens it.
    Sealed,
}

/// Food or drink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Consumable {
    /// What a portion heals. A negative total harms.
    pub(crate) heals: Dice,
    /// The percentage of portions that have their effect. Dungeon Designer 6.0, format 4.
    pub(crate) chance: i32,
    /// With `None`, it never runs out.
    pub(crate) portions: Option<u32>,
    pub(crate) open: bool,
}

impl Consumable {
    /// The chance of one that always works, and so takes no roll.
    pub(crate) const SURE: i32 = 100;
}

/// Eamon Deluxe design manual, 5. The numbers are each member's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Monster {
    pub(crate) entry: Entry,
    pub(crate) plural: String,
    /// At least 1.
    pub(crate) count: u32,
    /// At least 1.
    pub(crate) hardiness: i32,
    pub(crate) agility: i32,
    pub(crate) armour: i32,
    pub(crate) courage: i32,
    pub(crate) pursues: bool,
    pub(crate) friendliness: Friendliness,
    pub(crate) combat: CombatCode,
    /// The weapons in its members' hands, which it carries from the start. Members share if
    /// there are too few. A weapon is in one monster's list at most.
    pub(crate) weapons: Vec<Id>,
    /// The weapon that it has lost, and takes before any other.
    pub(crate) wants: Option<Id>,
    /// Whether it fights with its own `dice` d `sides`. Only a fierce one then looks for a weapon.
    pub(crate) natural: bool,
    /// As limited as a weapon's.
    pub(crate) dice: i32,
    pub(crate) sides: i32,
    /// Its base chance to hit, usually 50.
    pub(crate) attack_odds: i32,
    pub(crate) defence_bonus: i32,
    /// What it does in place of the usual verbs, such as "snaps at".
    pub(crate) verbs: Vec<String>,
    /// The artifact that it leaves.
    pub(crate) body: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Friendliness {
    Fixed(Attitude),
    /// The percentage chance that it is well disposed.
    Random(i32),
}

/// Eamon Deluxe design manual, 5.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CombatCode {
    /// 0: it fights only with a weapon, or with natural ones.
    Normal,
    /// 1: the same, but it just "attacks".
    Plain,
    /// -1: with no weapon, it falls back on its natural dice.
    Fierce,
    /// -2: it never fights.
    Peaceful,
}
