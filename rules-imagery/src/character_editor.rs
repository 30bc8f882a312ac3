//! Changing a character's record by hand. The limits are ours.

use grond_adventure::set_figure;
use grond_core::prelude::Refusal;

use crate::Character;

/// The most of an attribute, or of hit points.
const MOST: i32 = 10_000;

impl Character {
    /// Sets the number that `key` names. `docs/command.md` lists the keys.
    ///
    /// ```
    /// let mut ada = grond_imagery::Character::new("Ada", [12, 14, 16], 20);
    /// ada.edit("heal", "60")?;
    /// assert_eq!(ada.spells, [0, 60, 0, 0]);
    /// assert!(ada.edit("hp", "0").is_err());
    /// # Ok::<(), grond_core::prelude::Refusal>(())
    /// ```
    pub fn edit(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let [speed, heal, blast, power] = &mut self.spells;
        let figures = vec![
            ("strength", 1..=MOST, &mut self.strength),
            ("dexterity", 1..=MOST, &mut self.dexterity),
            ("charisma", 1..=MOST, &mut self.charisma),
            ("hp", 1..=MOST, &mut self.hp),
            ("xp", 0..=1_000_000, &mut self.xp),
            ("gold", 0..=Self::MAX_GOLD, &mut self.gold),
            ("bank", 0..=Self::MAX_GOLD, &mut self.bank),
            ("speed", 0..=100, speed),
            ("heal", 0..=100, heal),
            ("blast", 0..=100, blast),
            ("power", 0..=100, power),
        ];
        set_figure(figures, &[], key, value)
    }
}
