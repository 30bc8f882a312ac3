//! A character, as the Main Hall keeps one on file between adventures.

use std::fmt;

use grond_core::persistence::Record;

use crate::prelude::*;

/// An adventurer's record. Rosters and saves both hold it.
///
/// Eamon Deluxe design manual, "Character record data".
// Saves also hold it as JSON, in the roster attachment and the host's note, which no `Saved`
// upgrade reaches. So a new field here, or in `Arms` or `Armour`, needs `#[serde(default)]` as
// well as an upgrade, and no field or variant may be renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Character {
    /// Their name, which no other character in a roster has, in any case.
    pub name: String,
    /// How often the record has been rewritten. It tells an old copy from the current one.
    pub revision: u64,
    /// Whether they can set out.
    pub standing: Standing,
    /// Whether they are a woman. Only triggers ask.
    pub female: bool,
    /// The damage that kills them, and a tenth of what they can carry.
    pub hardiness: i32,
    /// Their skill at hitting, and at not being hit.
    pub agility: i32,
    /// How well merchants and monsters take to them.
    pub charisma: i32,
    /// Their ability with axe, bow, club, spear and sword.
    pub weapon_abilities: [i32; 5],
    /// How much of their armour's penalty they have overcome.
    pub armour_expertise: i32,
    /// Their ability with Blast, Heal, Speed and Power; 0 for a spell that they do not know.
    pub spell_abilities: [i32; 4],
    /// The gold in their purse.
    pub gold: i32,
    /// The gold in the bank.
    pub bank: i32,
    /// At most four.
    pub weapons: Vec<Arms>,
    /// Their body armour.
    pub armour: Option<Armour>,
    /// Their shield.
    pub shield: Option<Armour>,
}

impl Character {
    /// A man who is new to the Main Hall: 200 gold, the usual abilities, and no arms or spells.
    pub fn new(name: impl Into<String>, hardiness: i32, agility: i32, charisma: i32) -> Self {
        Self {
            name: name.into(),
            revision: 0,
            standing: Standing::Ready,
            female: false,
            hardiness,
            agility,
            charisma,
            weapon_abilities: STARTING_WEAPONS,
            armour_expertise: 0,
            spell_abilities: [0; 4],
            gold: 200,
            bank: 0,
            weapons: Vec::new(),
            armour: None,
            shield: None,
        }
    }
}

/// A weapon on a character's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Arms {
    /// Its name.
    pub name: String,
    pub(crate) class: WeaponClass,
    /// How much it helps to hit.
    pub odds: i32,
    /// How many dice of damage it does.
    pub dice: i32,
    /// How many sides each has.
    pub sides: i32,
    /// Whether it leaves no hand for a shield.
    pub two_handed: bool,
}

impl Arms {
    /// Its class, which is the key of one of the [weapon abilities](WEAPONS).
    pub const fn class(&self) -> Key {
        class_key(self.class)
    }
}

/// Body armour or a shield on a character's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Armour {
    /// Its name.
    pub name: String,
    /// The damage that it takes off each blow.
    pub absorbs: i32,
    /// What it takes off the chance to hit, until expertise makes up for it.
    pub penalty: i32,
}

impl fmt::Display for Arms {
    /// `sword (sword, 1d8, odds +10)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, class, odds, dice, sides, .. } = self;
        write!(f, "{name} ({}, {dice}d{sides}, odds {odds:+})", class_key(*class))
    }
}

impl fmt::Display for Character {
    /// The character sheet, in several lines.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, hardiness, agility, charisma, armour_expertise, gold, bank, .. } = self;
        let or_none = |things: Vec<String>| {
            if things.is_empty() { "none".to_owned() } else { things.join(", ") }
        };
        let abilities = WEAPONS.iter().zip(self.weapon_abilities);
        let abilities = or_none(abilities.map(|(class, it)| format!("{class} {it}")).collect());
        let spells = SPELL_NAMES.iter().zip(self.spell_abilities).filter(|(_, it)| *it > 0);
        let spells = or_none(spells.map(|(spell, it)| format!("{spell} {it}")).collect());
        let armour = self.armour.iter().chain(&self.shield).map(|armour| armour.name.clone());
        writeln!(f, "{name}: hardiness {hardiness}, agility {agility}, charisma {charisma}.")?;
        writeln!(f, "Abilities: {abilities}; armour expertise {armour_expertise}.")?;
        writeln!(f, "Spells: {spells}.")?;
        writeln!(f, "Weapons: {}.", or_none(self.weapons.iter().map(Arms::to_string).collect()))?;
        writeln!(f, "Armour: {}.", or_none(armour.collect()))?;
        write!(f, "Gold: {gold} in hand, {bank} in the bank.")
    }
}

impl Saved for Character {
    const NAME: &'static str = "eamon.character";
}

impl Record for Character {
    fn name(&self) -> &str {
        &self.name
    }
}

/// The event that a character's record has changed, and the roster should follow.
pub type Kept = grond_adventure::Kept<Character>;

#[cfg(test)]
mod tests {
    use super::*;

    /// A record as the first release wrote it. Saves hold these, so it must never be edited.
    const ADA: &str = r#"{"name":"Ada","revision":2,"standing":"away","female":true,"hardiness":15,
        "agility":14,"charisma":13,"weapon_abilities":[5,-10,20,10,0],"armour_expertise":0,
        "spell_abilities":[0,0,0,0],"gold":200,"bank":0,
        "weapons":[{"name":"pike","class":"spear","odds":10,"dice":1,"sides":5,"two_handed":false}],
        "armour":{"name":"jerkin","absorbs":1,"penalty":10},"shield":null}"#;

    #[test]
    fn the_first_form_of_the_roster_attachment_still_reads() {
        let roster: Vec<Character> = serde_json::from_str(&format!("[{ADA}]")).unwrap();
        let ada = roster[0].clone();
        assert_eq!(ada.weapons[0].class(), Key::new("spear"));
        let bare = Character { weapons: Vec::new(), armour: None, female: false, ..ada };
        let new = Character::new("Ada", 15, 14, 13);
        assert_eq!(bare, Character { revision: 2, standing: Standing::Away, ..new });
    }
}
