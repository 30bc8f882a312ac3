//! Characters: the Main Hall disk's `CHARACTERS`, and Eamon Deluxe's `PLAYERS.DAT`.

use grond_core::game::Newcomer;

use super::deluxe::{numbers_in, text_in};
use super::designer::{Records, number};
use super::{Disk, Folder};
use crate::prelude::*;
use crate::{Armour, Arms, Character};

const PLAYER: usize = 200;
/// The part of a player's record that is used.
const USED: usize = 192;

/// A character from an original file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recruit {
    /// Their record, fit for the roster.
    pub character: Character,
    /// What had to be changed to keep within the rules, in words.
    pub changes: Vec<String>,
}

/// A character as both formats have one.
struct Sheet {
    name: String,
    standing: Standing,
    /// Three attributes, four spells, five weapons, and armour expertise.
    abilities: Vec<i64>,
    female: bool,
    gold: [i64; 2],
    /// 2, 4 or 6, or up to 14 for exotic armour; and 1 more for a shield.
    armour: i64,
    /// Each name, with odds, type, dice and sides.
    weapons: Vec<(String, [i64; 4])>,
}

fn is_weapon(name: &str) -> bool {
    !name.is_empty() && !name.eq_ignore_ascii_case("none")
}

impl Sheet {
    fn recruit(self) -> Recruit {
        let name = self.name.chars().take(40).collect::<String>();
        let name = Newcomer::valid_name(&name).unwrap_or("Adventurer");
        let (mut character, mut changes) = (Character::new(name, 1, 1, 1), Vec::new());
        (character.standing, character.female) = (self.standing, self.female);
        let found = self.abilities.into_iter().chain(self.gold);
        for ((key, range, figure), found) in character.figures().into_iter().zip(found) {
            *figure = found.clamp((*range.start()).into(), (*range.end()).into()) as i32;
            if i64::from(*figure) != found {
                changes.push(format!("{key} was {found}, and is now {figure}"));
            }
        }
        let code = if self.armour > 15 { 14 + self.armour % 2 } else { self.armour.max(0) };
        if code != self.armour {
            changes.push(format!("the armour's code was {}, and is read as {code}", self.armour));
        }
        character.dress((code / 2).min(3) as usize, code % 2 == 1);
        if code >= 8 {
            let (absorbs, penalty) = super::armour_of(code);
            character.armour = Some(Armour { name: "exotic armour".into(), absorbs, penalty });
        }
        for (name, [odds, class, dice, sides]) in self.weapons {
            let class = usize::try_from(class - 1).ok().and_then(|index| CLASSES.get(index));
            match class.and_then(|class| Arms::checked(&name, *class, odds, (dice, sides))) {
                _ if !is_weapon(&name) => {}
                Some(arms) => character.weapons.push(arms),
                None => {
                    changes.push(format!("{name} has no weapon's type or dice, and is left out"))
                }
            }
        }
        Recruit { character, changes }
    }
}

impl Disk<'_> {
    /// The characters in the disk's `CHARACTERS` file, which only a Main Hall disk has.
    pub fn characters(&self) -> Result<Vec<Recruit>, DocumentError> {
        let missing = || self.origin.error("the disk has no CHARACTERS file; use a Main Hall disk");
        let bytes = self.file("CHARACTERS")?.ok_or_else(missing)?;
        let records = Records { bytes: &bytes, length: 150 };
        let count = records.fields(0).first().and_then(|count| number(count));
        let count =
            count.ok_or_else(|| self.origin.error("CHARACTERS is damaged: it has no count"))?;
        let slots = (1..=records.bytes.len() / records.length).take(count.max(0) as usize);
        // The Main Hall blanks the name of one who is away, or dead.
        let is_taken = |fields: &Vec<String>| fields.first().is_some_and(|name| !name.is_empty());
        let recruit = |fields: Vec<String>| {
            if fields.len() < 38 {
                let why =
                    format!("CHARACTERS is damaged: the record of {} is cut short", fields[0]);
                return Err(self.origin.error(why));
            }
            let figure = |index: usize| number(&fields[index]).unwrap_or(0);
            let weapon =
                |at: usize| (fields[at].clone(), [at + 2, at + 1, at + 3, at + 4].map(figure));
            let sheet = Sheet {
                name: fields[0].clone(),
                standing: Standing::Ready,
                abilities: (1..14).map(figure).collect(),
                female: fields[14].starts_with(['F', 'f']),
                gold: [15, 16].map(figure),
                armour: figure(17),
                weapons: [18, 23, 28, 33].map(weapon).into(),
            };
            Ok(sheet.recruit())
        };
        slots.map(|slot| records.fields(slot)).filter(is_taken).map(recruit).collect()
    }
}

impl Folder {
    /// The characters in `PLAYERS.DAT`. Eamon Deluxe design manual, "Character record data".
    pub fn characters(&self) -> Result<Vec<Recruit>, DocumentError> {
        let missing =
            || self.origin.error("there is no PLAYERS.DAT; it is in Eamon Deluxe's MAIN folder");
        let records = self.file("PLAYERS.DAT").ok_or_else(missing)?.chunks(PLAYER);
        let count = self.text("PLRS.DAT").and_then(|text| text.trim().parse().ok());
        let count = count.unwrap_or(records.len());
        let whole: Vec<&[u8]> = records.take(count).filter(|record| record.len() >= USED).collect();
        if whole.len() < count {
            let why = format!(
                "PLAYERS.DAT is cut short: it has {} whole characters of {count}",
                whole.len()
            );
            return Err(self.origin.error(why));
        }
        let recruit = |(index, record): (usize, &[u8])| {
            let why = format!(
                "PLAYERS.DAT is damaged, or not Eamon's: record {index} has no status of 1, 2 or 3"
            );
            player(record).map(Sheet::recruit).ok_or_else(|| self.origin.error(why))
        };
        (1..).zip(whole).filter(|(_, it)| !text_in(&it[..40]).is_empty()).map(recruit).collect()
    }
}

fn player(record: &[u8]) -> Option<Sheet> {
    let (figures, arms) = (numbers_in(&record[40..70]), numbers_in(&record[160..USED]));
    let long = |at: usize| i32::from_le_bytes([0, 1, 2, 3].map(|byte| record[at + byte])).into();
    let names: Vec<String> = record[80..160].chunks(20).map(|it| one_line(&text_in(it))).collect();
    // The manual does not say whether the 16 numbers are grouped by weapon or by field.
    let grouped = |weapon_step: usize, field_step: usize| {
        let numbers =
            |weapon: usize| [0, 1, 2, 3].map(|it| arms[weapon * weapon_step + it * field_step]);
        Vec::from_iter(names.iter().cloned().zip((0..4).map(numbers)))
    };
    let is_sound = |(name, it): &&(String, [i64; 4])| {
        is_weapon(name) && matches!(it, [_, 1..=5, (1..), (1..)])
    };
    let sound = |weapons: &[_]| weapons.iter().filter(is_sound).count();
    let (by_weapon, by_field) = (grouped(4, 1), grouped(1, 4));
    Some(Sheet {
        name: one_line(&text_in(&record[..40])),
        standing: match figures[0] {
            1 => Standing::Ready,
            2 => Standing::Dead,
            3 => Standing::Away,
            _ => return None,
        },
        abilities: figures[1..14].to_vec(),
        female: figures[14] == 1,
        gold: [70, 74].map(long),
        armour: numbers_in(&record[78..80])[0],
        weapons: if sound(&by_field) > sound(&by_weapon) { by_field } else { by_weapon },
    })
}
