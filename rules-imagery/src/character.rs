//! A character, as the Towne keeps one on file between adventures.

use std::fmt;

use grond_core::persistence::Record;

use crate::Gear;
use crate::magic::ImagerySpell;
use crate::prelude::*;
use crate::progression::level;

/// An adventurer's record. Rosters and saves both hold it. Lines 3540 to 3570.
// Saves also hold it as JSON: see `Adventurer` before changing a field here or in `Gear`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Character {
    /// Their name, which no other character in a roster has, in any case.
    pub name: String,
    /// How often the record has been rewritten. It tells an old copy from the current one.
    pub revision: u64,
    /// Whether they can set out.
    pub standing: Standing,
    /// An eighth of what they can carry. A tenth of it is added to their damage.
    pub strength: i32,
    /// Their skill at hitting, and at not being hit.
    pub dexterity: i32,
    /// How well monsters take to them.
    pub charisma: i32,
    /// The damage that kills them.
    pub hp: i32,
    /// Their experience.
    pub xp: i32,
    /// The gold in their purse.
    pub gold: i32,
    /// The gold in the bank.
    pub bank: i32,
    /// Their ability with Speed, Heal, Blast and Power; 0 for a spell that they do not know.
    pub spells: [i32; 4],
    /// All that they carry.
    pub gear: Vec<Gear>,
}

impl Character {
    /// The gold that a new character has. It is our figure.
    pub const STARTING_GOLD: i32 = 400;
    /// The most gold in a purse, or in the bank.
    pub const MAX_GOLD: i32 = 1_000_000_000;

    /// One who is new to the Towne, with the starting gold and nothing else.
    pub fn new(
        name: impl Into<String>,
        [strength, dexterity, charisma]: [i32; 3],
        hp: i32,
    ) -> Self {
        Self {
            name: name.into(),
            revision: 0,
            standing: Standing::Ready,
            strength,
            dexterity,
            charisma,
            hp,
            xp: 0,
            gold: Self::STARTING_GOLD,
            bank: 0,
            spells: [0; 4],
            gear: Vec::new(),
        }
    }

    /// The weight of their gear and their gold.
    pub(crate) fn load(&self) -> i64 {
        self.gear.iter().map(|gear| i64::from(gear.weight)).sum::<i64>() + gold_weight(self.gold)
    }
}

impl fmt::Display for Character {
    /// The character sheet, in several lines.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, strength, dexterity, charisma, hp, xp, gold, bank, .. } = self;
        let known =
            ImagerySpell::ALL.into_iter().zip(self.spells).filter(|(_, ability)| *ability > 0);
        let spells: Vec<_> =
            known.map(|(spell, ability)| format!("{} {ability}%", spell.title())).collect();
        writeln!(f, "{name}, level {} with {xp} experience.", level(*xp))?;
        writeln!(f, "Strength {strength}, dexterity {dexterity}, charisma {charisma}, {hp} hp.")?;
        let spells = if spells.is_empty() { "none".into() } else { spells.join(", ") };
        writeln!(f, "Spells: {spells}.")?;
        writeln!(f, "Gold: {gold} in hand, {bank} in the bank.")?;
        write!(f, "Load: {} of {}.", self.load(), capacity(*strength))
    }
}

/// The most that one of that strength can carry. Line 5480.
pub fn capacity(strength: i32) -> i64 {
    8 * i64::from(strength)
}

/// What so much gold weighs. Line 3690.
pub fn gold_weight(gold: i32) -> i64 {
    i64::from(gold / 100)
}

impl Saved for Character {
    const NAME: &'static str = "imagery.character";
}

impl Record for Character {
    fn name(&self) -> &str {
        &self.name
    }
}

/// The event that a character's record has changed, and the roster should follow.
pub type Kept = grond_adventure::Kept<Character>;
