//! Species of monster.

use grond_core::prelude::*;
use serde::Deserialize;

use super::{Blows, Effect, ItemId, RaceId, Shape, Side, Skill, SpeciesId, SpellId, Traits};
use crate::words::{Set, words};

words! {
    /// What sort of being a monster is.
    Family {
        /// Talks, has pockets and opens doors. Its corpse can be raised.
        Humanoid = "humanoid",
        /// As a humanoid, but its corpse cannot be raised.
        Giant = "giant",
        Animal = "animal",
        Insect = "insect",
        Dragon = "dragon",
        Plant = "plant",
        Jelly = "jelly",
        /// Turns mindcraft back on its user.
        Undead = "undead",
        /// Has no mind.
        Construct = "construct",
        Elemental = "elemental",
        Demon = "demon",
        Chaos = "chaos",
        /// Anything else.
        Marvel = "marvel",
    }
}

impl Family {
    /// Whether it has a heart, and blood to lose.
    pub(crate) const fn bleeds(self) -> bool {
        self.lives() && !matches!(self, Self::Plant | Self::Jelly)
    }

    /// Whether it sickens and can be poisoned.
    pub(crate) const fn lives(self) -> bool {
        !matches!(self, Self::Undead | Self::Construct | Self::Elemental)
    }
}

words! {
    /// How a monster behaves.
    Habit {
        /// Harms nobody until it is provoked.
        Peaceful = "peaceful",
        /// Harms no character of its own alignment until it is provoked.
        Partisan = "partisan",
        /// Runs when it is badly hurt.
        Coward = "coward",
        /// Backs off to shoot or cast.
        Skirmisher = "skirmisher",
        /// Hits harder when it is badly hurt.
        Berserk = "berserk",
        /// Never moves.
        Rooted = "rooted",
        /// Often moves at random.
        Erratic = "erratic",
        /// Found asleep.
        Sleepy = "sleepy",
        /// Passes for an item until someone is beside it.
        Mimic = "mimic",
        /// Passes for peaceful until someone is beside it.
        Deceiver = "deceiver",
        /// Steals gold, and makes off.
        Cutpurse = "cutpurse",
        /// Steals an item, and makes off.
        Thief = "thief",
        /// Picks up what it walks over.
        Hoarder = "hoarder",
        /// Multiplies.
        Breeder = "breeder",
        /// Keeps to water.
        Aquatic = "aquatic",
        /// Goes through rock.
        Ethereal = "ethereal",
        /// Digs through rock.
        Burrower = "burrower",
        /// Leaves webs, and is not held by them.
        Spinner = "spinner",
        /// Its touch affects those who strike it, and not those whom it strikes.
        Passive = "passive",
        /// Heals its fellows.
        Healer = "healer",
        /// Wakes all who are near when it sees an enemy.
        Sentry = "sentry",
        /// Its blows ignore PV.
        Piercing = "piercing",
    }
}

words! {
    /// The land of the wilderness. ADOM manual, "The Display".
    Terrain {
        Plains = "plains",
        Road = "road",
        Forest = "forest",
        Hills = "hills",
        Swamp = "swamp",
        Mountains = "mountains",
        Water = "water",
    }
}

words! {
    /// What the rules need a monster for. Each office must be held by at least one species.
    Office {
        Shopkeeper = "shopkeeper",
        /// What a necromancer raises, from its level on.
        Slave = "slave",
        /// Lives in a hive.
        Swarm = "swarm",
        /// Lives in a pool.
        Lurker = "lurker",
        /// Rises from a robbed grave.
        Haunt = "haunt",
        /// Sent by an angry god of its alignment.
        Avenger = "avenger",
    }
}

/// A `[[monster]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Species {
    pub(crate) name: String,
    /// One sentence, for those who look at it.
    pub(crate) about: String,
    pub(crate) letter: char,
    pub(crate) colour: Colour,
    pub(crate) family: Family,
    #[serde(default)]
    pub(crate) alignment: Side,
    /// The danger level from which it is met. It sets its skill in a fight, and its worth.
    pub(crate) level: u8,
    /// How often it is met, against the others. At 0, only where it is put.
    pub(crate) frequency: u16,
    /// It is one person, and its name takes no article.
    #[serde(default)]
    pub(crate) unique: bool,
    pub(crate) hp: Dice,
    pub(crate) dv: i32,
    #[serde(default)]
    pub(crate) pv: i32,
    /// 100, unless it is given.
    pub(crate) speed: Option<u16>,
    pub(crate) damage: Blows,
    /// Blows in a turn; 1, unless it is given.
    pub(crate) attacks: Option<u8>,
    #[serde(default)]
    pub(crate) habits: Set<Habit>,
    #[serde(default)]
    pub(crate) traits: Traits,
    /// How many are met together.
    pub(crate) pack: Option<Dice>,
    /// Who comes with it.
    #[serde(default)]
    pub(crate) escort: Vec<SpeciesId>,
    /// The species that a deceiver seems to be of. With none, it seems only to be peaceful.
    pub(crate) passes_for: Option<SpeciesId>,
    /// What one in three of its hits does besides.
    #[serde(default)]
    pub(crate) touch: Vec<Effect>,
    /// What it shoots or throws.
    pub(crate) missile: Option<ItemId>,
    #[serde(default)]
    pub(crate) spells: Vec<SpellId>,
    /// A breath, a gaze or a call.
    pub(crate) power: Option<Power>,
    /// What eating it does.
    #[serde(default)]
    pub(crate) flesh: Vec<Effect>,
    /// What its corpse weighs, in stones. With none, it leaves no corpse.
    pub(crate) corpse: Option<u16>,
    /// What it always has on it.
    #[serde(default)]
    pub(crate) carries: Vec<ItemId>,
    /// Where in the wilderness it is met.
    #[serde(default)]
    pub(crate) roams: Set<Terrain>,
    /// The race for whom eating it is cannibalism.
    pub(crate) race: Option<RaceId>,
    /// It is peaceful to these races.
    #[serde(default)]
    pub(crate) kin: Vec<RaceId>,
    /// It is never peaceful to these.
    #[serde(default)]
    pub(crate) foes: Vec<RaceId>,
    /// What it may answer to a chat.
    #[serde(default)]
    pub(crate) says: Vec<String>,
    /// The skills that it teaches, for a fee.
    #[serde(default)]
    pub(crate) teaches: Vec<Skill>,
    pub(crate) office: Option<Office>,
}

impl Species {
    /// The name and the look of one of them.
    pub(crate) fn outside(&self) -> (Name, Look) {
        let name = if self.unique { Name::proper } else { Name::common };
        (name(&self.name), Look::new(&self.name, Glyph::new(self.letter, self.colour)))
    }
}

/// Something that a monster does by nature, now and then.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Power {
    /// What follows its name, such as "breathes fire".
    pub(crate) does: String,
    #[serde(default)]
    pub(crate) shape: Shape,
    pub(crate) effects: Vec<Effect>,
}
