//! What can change about an artifact or a monster in play. The rest is read from the adventure.

use crate::world::prelude::*;

/// What the player knows of a thing.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(super) struct Known {
    /// Whether it has been described.
    pub(super) seen: bool,
    /// What a trigger has put in place of its description.
    pub(super) description: Option<String>,
}

/// What an artifact fetches, in gold.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Value(pub(super) i32);

/// A weapon that leaves no hand for a shield.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct TwoHanded;

#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Wearable {
    pub(super) slot: Slot,
    pub(super) absorbs: i32,
    pub(super) penalty: i32,
}

/// What keeps a door or a container shut. Whether it is open now is the core's `Latch`.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Fastening {
    /// Once undone, it is never locked again.
    pub(super) locked: bool,
    pub(super) key: Keyhole,
    /// The damage that it can still take, if it can be forced at all.
    pub(super) strength: Option<i32>,
    pub(super) broken: bool,
    pub(super) opened_before: bool,
}

/// The helpings left in food or drink. One that never runs out has none of this.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Portions(pub(super) u32);

/// An actor's weapons.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(super) struct Hands {
    /// One, or one for each member of a group.
    pub(super) ready: SmallVec<[Id; 1]>,
    /// The one that it let fall, and wants back.
    pub(super) dropped: Option<Id>,
}

/// How many of a monster are left.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Members(pub(super) u32);

/// How often a thing has been examined, and read, by a name that other things at hand share.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Consulted(pub(super) [u32; 2]);

/// The author's own fields that triggers have changed.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(super) struct ChangedFields(pub(super) std::collections::BTreeMap<String, i64>);

macro_rules! saved {
    ($($kind:ty => $name:literal),*) => {
        $(impl Saved for $kind {
            const NAME: &'static str = $name;
        })*

        pub(super) fn install(rules: &mut Rules) {
            $(rules.component::<$kind>();)*
        }
    };
}

saved! {
    Known => "eamon.known",
    Value => "eamon.value",
    TwoHanded => "eamon.two_handed",
    Wearable => "eamon.wearable",
    Fastening => "eamon.fastening",
    Portions => "eamon.portions",
    Hands => "eamon.hands",
    Members => "eamon.members",
    ChangedFields => "eamon.fields",
    Consulted => "eamon.consulted"
}
