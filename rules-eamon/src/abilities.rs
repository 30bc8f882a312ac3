//! The numbers that Eamon's parts share beyond the core's own, kept as stats so that a part from
//! another game can simply leave them alone.

use grond_core::prelude::*;

use crate::model::WeaponClass;

/// Ability with axe, bow, club, spear and sword. Each is named as its weapons' class is.
pub const WEAPONS: [Stat; 5] =
    [Stat::new("axe"), Stat::new("bow"), Stat::new("club"), Stat::new("spear"), Stat::new("sword")];
/// Permanent ability with Blast, Heal, Speed and Power.
pub const SPELLS: [Stat; 4] =
    [Stat::new("blast"), Stat::new("heal"), Stat::new("speed_spell"), Stat::new("power")];
/// What the armour that is worn takes off the chance to hit.
pub const ARMOUR_PENALTY: Stat = Stat::new("armour_penalty");
/// How much of that penalty has been overcome.
pub const ARMOUR_EXPERTISE: Stat = Stat::new("armour_expertise");

/// A new character's weapon abilities.
pub(crate) const STARTING_WEAPONS: [i32; 5] = [5, -10, 20, 10, 0];
pub(crate) const SPELL_NAMES: [&str; 4] = ["Blast", "Heal", "Speed", "Power"];

pub(crate) const MAX_HARDINESS: i32 = 300;
pub(crate) const MAX_AGILITY: i32 = 30;
pub(crate) const MAX_CHARISMA: i32 = 24;
pub(crate) const MAX_WEAPON_ABILITY: i32 = 122;
pub(crate) const MAX_EXPERTISE: i32 = 79;
pub(crate) const MAX_SPELL_ABILITY: i32 = 500;
pub(crate) const MAX_GOLD: i32 = 999_999;

pub(crate) const CLASSES: [WeaponClass; 5] =
    [WeaponClass::Axe, WeaponClass::Bow, WeaponClass::Club, WeaponClass::Spear, WeaponClass::Sword];

/// The class as the core's weapons name it.
pub(crate) const fn class_key(class: WeaponClass) -> Key {
    WEAPONS[class as usize].key()
}

pub(crate) fn class_of(key: Option<Key>) -> Option<WeaponClass> {
    CLASSES.into_iter().find(|class| Some(class_key(*class)) == key)
}
