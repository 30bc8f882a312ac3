//! Kinds of item.

use std::fmt;

use grond_core::prelude::*;
use serde::Deserialize;

use super::{Bonuses, Effect, Family, Shape, Side, SpellId, Traits};
use crate::words::{Set, words};

words! {
    /// ADOM manual, "The Display" and "The Inventory".
    Category {
        Helmet = "helmet",
        Armour = "armour",
        Shield = "shield",
        Girdle = "girdle",
        Cloak = "cloak",
        Gauntlets = "gauntlets",
        Boots = "boots",
        Bracers = "bracers",
        Necklace = "necklace",
        Ring = "ring",
        Weapon = "weapon",
        Launcher = "missile weapon",
        Missile = "missile",
        Tool = "tool",
        Instrument = "instrument",
        Wand = "wand",
        Potion = "potion",
        Scroll = "scroll",
        Book = "book",
        Food = "food",
        Herb = "herb",
        Gem = "gem",
        /// A missile that is drawn as a gem is.
        Rock = "rock",
        Gold = "gold",
    }
}

impl Category {
    pub(crate) const fn symbol(self) -> char {
        match self {
            Self::Helmet
            | Self::Armour
            | Self::Shield
            | Self::Girdle
            | Self::Cloak
            | Self::Gauntlets
            | Self::Boots => '[',
            Self::Bracers => '~',
            Self::Necklace | Self::Tool => '&',
            Self::Ring => '=',
            Self::Weapon => '(',
            Self::Launcher => '}',
            Self::Missile => '/',
            Self::Instrument => '{',
            Self::Wand => '\\',
            Self::Potion => '!',
            Self::Scroll => '?',
            Self::Book => '"',
            Self::Food | Self::Herb => '%',
            Self::Gem | Self::Rock => '*',
            Self::Gold => '$',
        }
    }
}

words! {
    /// What the manual calls an item's status.
    #[derive(Default)]
    Sanctity {
        Cursed = "cursed",
        #[default]
        Uncursed = "uncursed",
        Blessed = "blessed",
    }
}

words! {
    /// Only iron rusts. Fire takes paper, wood and cloth, and cold bursts glass.
    #[derive(Default)]
    Material {
        Iron = "iron",
        Mithril = "mithril",
        Adamantium = "adamantium",
        Silver = "silver",
        Gold = "gold",
        Wood = "wood",
        Leather = "leather",
        Cloth = "cloth",
        Paper = "paper",
        Glass = "glass",
        Stone = "stone",
        #[default]
        Organic = "organic",
    }
}

words! {
    /// What a weapon trains. A launcher fires the missiles that have its skill.
    WeaponSkill {
        Unarmed = "unarmed",
        Dagger = "dagger",
        Club = "club",
        Mace = "mace",
        Sword = "sword",
        Axe = "axe",
        Whip = "whip",
        Polearm = "polearm",
        Twohanded = "twohanded",
        Staff = "staff",
        Sling = "sling",
        Bow = "bow",
        Crossbow = "crossbow",
        Thrown = "thrown",
        Scurgar = "scurgar",
    }
}

words! {
    /// What the rules need an item for. Each that is not optional must be served by some kind.
    Purpose {
        Gold = "gold",
        Corpse = "corpse",
        /// What Survival gathers.
        Forage = "forage",
        /// What digging leaves.
        Rock = "rock",
        /// A potion that blesses or curses what is dipped in it, if it is so itself.
        Water = "water",
        /// A potion that poisons a weapon.
        Poison = "poison",
        /// A potion that takes off rust.
        Oil = "oil",
        PickAxe = "pick axe",
        /// May be held in a hand.
        Torch = "torch",
        Key = "key",
        Picks = "picks",
        CookingSet = "cooking set",
        FletcherySet = "fletchery set",
        /// Fells trees.
        Hatchet = "hatchet",
        /// For bridges, arrows and bolts.
        Wood = "wood",
        /// The training material for Bridge building.
        BridgeManual = "bridge manual",
        /// A smith's.
        Hammer = "hammer",
        /// Of its material.
        Ingot = "ingot",
        Seed = "seed",
        /// A gem that is worth nothing.
        Glass = "glass",
        /// Tells a healer a creature's state.
        Stethoscope = "stethoscope",
        /// Calls companions.
        Whistle = "whistle",
        /// Teaches an alchemist a recipe.
        Recipe = "recipe",
        /// Locked, and holds other things.
        Chest = "chest",
        /// What a hive holds.
        Honey = "honey",
        /// Writes scrolls. Its charges are its ink.
        WritingSet = "writing set",
        /// What a scroll is written on.
        Parchment = "parchment",
    }
}

impl Purpose {
    /// Whether tables may lack an item for it, as those in older saves do.
    pub(crate) const fn is_optional(self) -> bool {
        matches!(self, Self::WritingSet | Self::Parchment)
    }
}

/// An `[[item]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ItemKind {
    pub(crate) name: String,
    /// Sentences to follow the description, which is worded from the rest of the row.
    pub(crate) about: Option<String>,
    /// Unless it is given, the word before any "of" takes an "s".
    pub(crate) plural: Option<String>,
    pub(crate) category: Category,
    /// Unless it has a guise, which has its own.
    #[serde(default)]
    pub(crate) colour: Colour,
    #[serde(default)]
    pub(crate) material: Material,
    /// In stones. A long sword is 40, and one of Strength 10 is burdened at 1,000.
    pub(crate) weight: i32,
    /// In gold.
    pub(crate) price: i32,
    /// The least danger level at which it is found.
    #[serde(default)]
    pub(crate) level: i32,
    /// How often it is found, against the others of its category. At 0, only where it is put.
    pub(crate) frequency: u16,
    /// What it is called until it is identified. With none, it takes one of its category's
    /// guises by lot, or is known at sight if the category has none.
    pub(crate) looks_like: Option<String>,
    /// How many are found together.
    pub(crate) count: Option<Dice>,
    pub(crate) skill: Option<WeaponSkill>,
    /// Of a weapon or a missile.
    pub(crate) damage: Option<Blows>,
    /// Of a weapon, a launcher or a missile. Armour gives its own under `bonus`.
    #[serde(default)]
    pub(crate) hit: i32,
    /// What a launcher adds to its missiles' damage.
    #[serde(default)]
    pub(crate) force: i32,
    /// In tiles: of a launcher, or of something made to be thrown.
    #[serde(default)]
    pub(crate) range: i32,
    #[serde(default)]
    pub(crate) two_handed: bool,
    /// It does double damage to these.
    #[serde(default)]
    pub(crate) slays: Set<Family>,
    #[serde(default)]
    pub(crate) dv: i32,
    #[serde(default)]
    pub(crate) pv: i32,
    /// While it is worn or wielded.
    #[serde(default)]
    pub(crate) bonus: Bonuses,
    /// What it grants while it is worn or wielded.
    #[serde(default)]
    pub(crate) traits: Traits,
    /// It serves this side best, and hinders the opposite one.
    pub(crate) alignment: Option<Side>,
    /// If it is always found so.
    pub(crate) status: Option<Sanctity>,
    /// Of drinking, reading, zapping, eating or using it; of a weapon, on those whom it wounds.
    #[serde(default)]
    pub(crate) effects: Vec<Effect>,
    #[serde(default)]
    pub(crate) shape: Shape,
    /// Of a wand or a tool.
    pub(crate) charges: Option<Dice>,
    /// Turns of life that eating or drinking it gives. An iron ration is 1,500.
    #[serde(default)]
    pub(crate) nutrition: i32,
    /// Turns until it rots, if it does.
    pub(crate) keeps: Option<u16>,
    /// What a book teaches.
    pub(crate) spell: Option<SpellId>,
    pub(crate) purpose: Option<Purpose>,
    /// What an alchemist mixes to make it.
    #[serde(default)]
    pub(crate) recipe: Vec<super::ItemId>,
    /// There is only one. It cannot be wished for or harmed.
    #[serde(default)]
    pub(crate) artifact: bool,
}

impl ItemKind {
    /// Whether it is food that is safe to eat.
    pub(crate) fn is_meal(&self) -> bool {
        self.category == Category::Food && self.purpose != Some(Purpose::Corpse)
    }

    /// How good a bot takes it to be, to wear or wield; `None` if it is not for that.
    pub(crate) fn worth(&self) -> Option<i32> {
        match self.category {
            Category::Weapon if !self.two_handed => {
                self.damage.map(|blows| blows.dice * (blows.sides + 1) + 2 * blows.bonus + self.hit)
            }
            _ if self.category.symbol() == '[' => Some(3 * self.pv + self.dv - self.weight / 150),
            _ => None,
        }
    }
}

/// A `[[guise]]`: how the items of a category may look until they are identified.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ItemAppearance {
    /// Such as "murky potion".
    pub(crate) name: String,
    pub(crate) category: Category,
    pub(crate) colour: Colour,
}

/// Damage dice of one size, as in `2d6+1`. A plain number is that many dice of one side, since
/// another game's combat takes the dice and not the bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Blows {
    pub(crate) dice: i32,
    pub(crate) sides: i32,
    pub(crate) bonus: i32,
}

impl Blows {
    pub(crate) const fn new(dice: i32, sides: i32, bonus: i32) -> Self {
        Self { dice, sides, bonus }
    }

    pub(crate) const fn plus(self, more: i32) -> Self {
        Self { bonus: self.bonus.saturating_add(more), ..self }
    }

    pub(crate) fn roll(self, dice: &mut Stream) -> i32 {
        (0..self.dice).fold(self.bonus, |sum, _| sum.saturating_add(dice.die(self.sides)))
    }
}

impl TryFrom<String> for Blows {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text = text.replace(' ', "").to_lowercase();
        let read = || {
            if let Ok(number) = text.parse::<i16>().map(i32::from) {
                let dice = number.clamp(0, u8::MAX.into());
                return Some(Self::new(dice, 1, number - dice));
            }
            let (dice, rest) = text.split_once('d')?;
            let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let dice: u8 = if dice.is_empty() { 1 } else { dice.parse().ok()? };
            let sides = sides.parse::<u8>().ok().filter(|sides| *sides > 0)?;
            let bonus: i16 = if bonus.is_empty() { 0 } else { bonus.parse().ok()? };
            Some(Self::new(dice.into(), sides.into(), bonus.into()))
        };
        read().ok_or(
            "these are not damage dice; write a number, or up to 255 dice of one size, as in 2d6+1",
        )
    }
}

impl fmt::Display for Blows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.dice, self.sides)?;
        if self.bonus == 0 { Ok(()) } else { write!(f, "{:+}", self.bonus) }
    }
}
