//! The character editor: changing a record by hand, within what the rules allow.

use std::ops::RangeInclusive;

use grond_adventure::{Figure, set_figure};
use grond_core::text::unknown;

use crate::prelude::*;
use crate::world::shop_armour;
use crate::{Arms, Character};

const OTHER_KEYS: [&str; 3] = ["sex", "armour", "shield"];
const WEAPON_KEYS: [&str; 4] = ["weapon1", "weapon2", "weapon3", "weapon4"];
const ARMOURS: [&str; 4] = ["none", "leather", "chain", "plate"];

impl Character {
    /// Sets what `key` names. `docs/command.md` lists the keys.
    ///
    /// ```
    /// let mut ada = grond_eamon::Character::new("Ada", 12, 14, 16);
    /// ada.edit("hardiness", "20")?;
    /// ada.edit("weapon1", "Biter, axe, 2d6, 15")?;
    /// assert_eq!((ada.hardiness, ada.weapons[0].odds), (20, 15));
    /// assert!(ada.edit("agility", "99").is_err());
    /// # Ok::<(), grond_core::prelude::Refusal>(())
    /// ```
    pub fn edit(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let (key, value) = (folded(key), value.trim());
        let choice = |words: &[&str]| {
            let found = words.iter().position(|word| word.eq_ignore_ascii_case(value));
            found.ok_or_else(|| Refusal::new(unknown(&key, value, words.iter().copied())))
        };
        match &*key {
            "sex" => self.female = choice(&["male", "female"])? == 1,
            "armour" | "armor" => {
                self.armour = Some(choice(&ARMOURS)?).filter(|it| *it > 0).map(shop_armour)
            }
            "shield" => self.shield = (choice(&["no", "yes"])? == 1).then(|| shop_armour(0)),
            key if let Some(slot) = WEAPON_KEYS.iter().position(|it| *it == key) => {
                self.arm(slot, value)?
            }
            key => {
                set_figure(self.figures(), &[&OTHER_KEYS[..], &WEAPON_KEYS].concat(), key, value)?
            }
        }
        Ok(())
    }

    /// A slot past the last weapon takes the next place that is free.
    fn arm(&mut self, slot: usize, value: &str) -> Result<(), Refusal> {
        let advice = "write a weapon as \"NAME, CLASS, DICE, ODDS\", as in \"Biter, axe, 2d6, 15\", or as none";
        let mistake = || Refusal::new(format!("{} is no weapon; {advice}", quoted(value)));
        let is_none = value.eq_ignore_ascii_case("none");
        let arms = (!is_none).then(|| Arms::parse(value).ok_or_else(mistake)).transpose()?;
        let count = self.weapons.len();
        self.weapons.splice(slot.min(count)..count.min(slot + 1), arms);
        Ok(())
    }

    /// In the order in which the original files store them.
    pub(crate) fn figures(&mut self) -> Vec<Figure<'_>> {
        let mut figures = vec![
            ("hardiness", 1..=MAX_HARDINESS, &mut self.hardiness),
            ("agility", 1..=MAX_AGILITY, &mut self.agility),
            ("charisma", 1..=MAX_CHARISMA, &mut self.charisma),
        ];
        let spells = ["blast", "heal", "speed", "power"].into_iter().zip(&mut self.spell_abilities);
        figures.extend(spells.map(|(key, it)| (key, 0..=MAX_SPELL_ABILITY, it)));
        let weapons =
            ["axe", "bow", "club", "spear", "sword"].into_iter().zip(&mut self.weapon_abilities);
        let range = || -MAX_WEAPON_ABILITY..=MAX_WEAPON_ABILITY;
        figures.extend(weapons.map(|(key, it)| (key, range(), it)));
        figures.extend([
            ("expertise", 0..=MAX_EXPERTISE, &mut self.armour_expertise),
            ("gold", 0..=MAX_GOLD, &mut self.gold),
            ("bank", 0..=MAX_GOLD, &mut self.bank),
        ]);
        figures
    }

    /// `armour` is a place in [`ARMOURS`].
    pub(crate) fn dress(&mut self, armour: usize, has_shield: bool) {
        self.armour = (armour > 0).then(|| shop_armour(armour));
        self.shield = has_shield.then(|| shop_armour(0));
    }
}

impl Arms {
    /// A weapon, unless it is past the limits that an adventure's have.
    pub(crate) fn checked(
        name: &str,
        class: WeaponClass,
        odds: i64,
        (dice, sides): (i64, i64),
    ) -> Option<Self> {
        let within = |number: i64, range: RangeInclusive<i32>| {
            i32::try_from(number).ok().filter(|it| range.contains(it))
        };
        Some(Self {
            name: Some(one_line(name)).filter(|name| !name.is_empty())?,
            class,
            odds: within(odds, -1_000_000..=1_000_000)?,
            dice: within(dice, 1..=1000)?,
            sides: within(sides, 1..=100_000)?,
            two_handed: class == WeaponClass::Bow,
        })
    }

    /// `Biter, axe, 2d6, 15`. The odds may be left out.
    fn parse(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.split(',').map(str::trim).collect();
        let (name, class, damage, odds) = match parts[..] {
            [name, class, damage] => (name, class, damage, 0),
            [name, class, damage, odds] => (name, class, damage, odds.parse().ok()?),
            _ => return None,
        };
        let class =
            CLASSES.into_iter().find(|it| class_key(*it).as_str().eq_ignore_ascii_case(class))?;
        let (dice, sides) = damage.split_once(['d', 'D'])?;
        Self::checked(name, class, odds, (dice.parse().ok()?, sides.parse().ok()?))
    }
}
