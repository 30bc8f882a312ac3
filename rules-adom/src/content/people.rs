//! Races, classes and star signs.

use std::collections::BTreeMap;

use grond_core::prelude::*;
use serde::Deserialize;

use super::{Attribute, Bonuses, Category, ItemId, RaceId, Sanctity, SpeciesId, SpellId, Traits};
use crate::words::{Set, words};

words! {
    /// The three sides of the struggle.
    #[derive(Default)]
    Side {
        Lawful = "lawful",
        #[default]
        Neutral = "neutral",
        Chaotic = "chaotic",
    }
}

words! {
    /// The 41 skills. ADOM manual, "Skills".
    Skill {
        Alchemy = "alchemy",
        Alertness = "alertness",
        Appraising = "appraising",
        Archery = "archery",
        Athletics = "athletics",
        Backstabbing = "backstabbing",
        BridgeBuilding = "bridge building",
        Climbing = "climbing",
        Concentration = "concentration",
        Cooking = "cooking",
        Courage = "courage",
        DetectItemStatus = "detect item status",
        DetectTraps = "detect traps",
        DisarmTraps = "disarm traps",
        Dodge = "dodge",
        FindWeakness = "find weakness",
        FirstAid = "first aid",
        Fletchery = "fletchery",
        FoodPreservation = "food preservation",
        Gardening = "gardening",
        Gemology = "gemology",
        Haggling = "haggling",
        Healing = "healing",
        Herbalism = "herbalism",
        Law = "law",
        Listening = "listening",
        Literacy = "literacy",
        Metallurgy = "metallurgy",
        Mining = "mining",
        Music = "music",
        Necromancy = "necromancy",
        PickLocks = "pick locks",
        PickPockets = "pick pockets",
        Smithing = "smithing",
        Stealth = "stealth",
        Survival = "survival",
        Swimming = "swimming",
        Tactics = "tactics",
        TwoWeaponCombat = "two weapon combat",
        Ventriloquism = "ventriloquism",
        Woodcraft = "woodcraft",
    }
}

/// A `[[race]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Race {
    pub(crate) name: String,
    /// One sentence, for the menu.
    pub(crate) about: String,
    pub(crate) alignment: Side,
    pub(crate) skills: Set<Skill>,
    /// What is added to the 10 that each attribute starts from.
    #[serde(default)]
    pub(crate) attributes: BTreeMap<Attribute, i32>,
    /// In years, before any training.
    pub(crate) age: Dice,
    /// In inches.
    pub(crate) height: Dice,
    /// In pounds.
    pub(crate) weight: Dice,
    #[serde(default)]
    pub(crate) bonus: Bonuses,
    #[serde(default)]
    pub(crate) traits: Traits,
    #[serde(default)]
    pub(crate) kit: Vec<Outfit>,
    /// What the race's archers carry.
    pub(crate) missiles: Vec<Outfit>,
    /// Its lawful, neutral and chaotic deity, in that order.
    pub(crate) gods: [String; 3],
    /// This and the next are for a character whom the player does not name.
    #[serde(default)]
    pub(crate) male_names: Vec<String>,
    #[serde(default)]
    pub(crate) female_names: Vec<String>,
}

/// A `[[class]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Class {
    pub(crate) name: String,
    /// One sentence, for the menu.
    pub(crate) about: String,
    /// Of the `@`.
    pub(crate) colour: Colour,
    pub(crate) skills: Set<Skill>,
    /// Known only to those who start lawful.
    #[serde(default)]
    pub(crate) lawful_skills: Set<Skill>,
    /// How many more are drawn by lot.
    #[serde(default)]
    pub(crate) random_skills: u8,
    /// What training adds. New levels favour the attributes that it raises.
    #[serde(default)]
    pub(crate) attributes: BTreeMap<Attribute, i32>,
    /// The side that they start on, whatever their race.
    pub(crate) alignment: Option<Side>,
    /// Points towards Law, or if negative towards Chaos. The sides begin at 1,000 either way.
    #[serde(default)]
    pub(crate) leaning: i32,
    /// Years of training.
    pub(crate) years: Dice,
    /// Hit points for each level, before Toughness.
    pub(crate) hp: Dice,
    /// Power points for each level, before Mana.
    pub(crate) pp: Dice,
    /// What ten levels add to hit, in melee.
    pub(crate) melee: i32,
    /// What ten levels add to hit, with missiles.
    pub(crate) shooting: i32,
    pub(crate) gold: Dice,
    /// What can be worn or wielded is, in the order given. All is identified.
    #[serde(default)]
    pub(crate) kit: Vec<Outfit>,
    /// Whether they carry their race's `missiles` too.
    #[serde(default)]
    pub(crate) missiles: bool,
    /// They specialise in one of these, and carry samples of it.
    #[serde(default)]
    pub(crate) trades: Vec<Category>,
    /// One of these comes along.
    #[serde(default)]
    pub(crate) companions: Vec<SpeciesId>,
    /// Known at the start.
    #[serde(default)]
    pub(crate) spells: Vec<SpellId>,
    /// They come by the spells of this school without books, as they gain levels.
    pub(crate) school: Option<super::School>,
    #[serde(default)]
    pub(crate) bonus: Bonuses,
    #[serde(default)]
    pub(crate) traits: Traits,
}

/// A line of starting equipment.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Outfit {
    pub(crate) item: ItemId,
    /// One, unless it is given.
    pub(crate) count: Option<Dice>,
    #[serde(default)]
    pub(crate) status: Sanctity,
    /// The races that get it; all, unless some are given.
    #[serde(default)]
    pub(crate) races: Vec<RaceId>,
}

/// A `[[sign]]`. There are twelve, in the order of their months.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Sign {
    pub(crate) name: String,
    /// One sentence on its effects.
    pub(crate) about: String,
    /// Added at birth.
    #[serde(default)]
    pub(crate) attributes: BTreeMap<Attribute, i32>,
    /// Points towards Law at the start.
    #[serde(default)]
    pub(crate) leaning: i32,
    /// Added at birth for one who starts neutral.
    #[serde(default)]
    pub(crate) neutral_attributes: BTreeMap<Attribute, i32>,
    /// For life, for one who starts neutral.
    #[serde(default)]
    pub(crate) neutral_bonus: Bonuses,
    #[serde(default)]
    pub(crate) bonus: Bonuses,
    #[serde(default)]
    pub(crate) traits: Traits,
}

words! {
    /// The four phases of a life before adventure. ADOM manual, "The Game".
    Age {
        EarlyChildhood = "early childhood",
        Childhood = "childhood",
        Youth = "youth",
        YoungAdulthood = "young adulthood",
    }
}

/// An `[[episode]]`: something that may have happened to a character in one phase of their life.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Episode {
    pub(crate) name: String,
    pub(crate) phase: Age,
    /// One sentence, to the player.
    pub(crate) story: String,
    #[serde(default)]
    pub(crate) attributes: BTreeMap<Attribute, i32>,
    /// Added to the class's.
    #[serde(default)]
    pub(crate) gold: i32,
    /// The races to whom it happens; all, unless some are given.
    #[serde(default)]
    pub(crate) races: Vec<RaceId>,
}
