//! The formulas of a fight, from Appendix B.

use grond_core::prelude::Blow;

/// What decides the chance of one blow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stance {
    /// The attacker's dexterity.
    pub dexterity: i32,
    /// The bonus of the attacker's weapon.
    pub weapon_bonus: i32,
    /// The defender's dexterity.
    pub defender_dexterity: i32,
    /// The bonus of the defender's armour.
    pub armour_bonus: i32,
    /// Whether there is no light.
    pub in_the_dark: bool,
    /// A berserk attacker's 0 to 19, and the player's curse less their protection.
    pub modifier: i32,
    /// The attacker's level if that is the player, or else 0.
    pub level: i32,
}

/// The chance to hit, which may be below 0 or above 100. Darkness halves it before the modifier
/// and the level are added. Lines 2460 to 2510.
pub fn hit_chance(stance: Stance) -> i32 {
    let wide = i64::from;
    let basic = 3 * wide(stance.dexterity) + wide(stance.weapon_bonus)
        - wide(stance.armour_bonus)
        - wide(stance.defender_dexterity);
    let seen = if stance.in_the_dark { basic / 2 } else { basic };
    let chance = seen + wide(stance.modifier) + 5 * wide(stance.level);
    chance.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// What a `roll` of 0 to 100 makes of a blow. A direct hit is [`Blow::Critical`].
/// Lines 2520 to 2550.
pub const fn blow(roll: i32, chance: i32) -> Blow {
    match roll {
        99.. => Blow::Fumble,
        _ if roll > chance => Blow::Miss,
        ..5 => Blow::Critical,
        _ => Blow::Hit,
    }
}

/// The damage of a hit whose dice came to `rolled`. `absorbed` is a [`tenth`] of the armour's
/// bonus. Lines 2630 and 2635.
pub fn damage(rolled: i32, weapon_bonus: i32, absorbed: i32, strength: i32, direct: bool) -> i32 {
    let bonuses = tenth(weapon_bonus) + tenth(strength);
    let plain = rolled.saturating_add(bonuses).saturating_sub(absorbed).max(0);
    plain.saturating_mul(if direct { 2 } else { 1 })
}

/// What a bonus is worth in damage, and what each hit costs the weapon or armour that has it.
/// Lines 2630, 2660 and 2680.
pub const fn tenth(bonus: i32) -> i32 {
    bonus / 10
}

/// Whether a fumbler keeps hold of the weapon, on a `roll` of 1 to 100. Line 2910.
pub const fn recovers(roll: i32, is_natural: bool) -> bool {
    is_natural || roll <= 50
}

/// The damage taken, as a percentage of the hit points. Line 2810.
pub fn percent_lost(damage: i32, hp: i32) -> i32 {
    (100 * i64::from(damage) / i64::from(hp.max(1))).clamp(0, 100) as i32
}

/// The seven states of health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// Less than 20% is lost.
    Good,
    /// 20% to 39%.
    Scratched,
    /// 40% to 59%.
    LightlyWounded,
    /// 60% to 79%.
    Wounded,
    /// 80% to 89%.
    HeavilyWounded,
    /// 90% to 99%.
    Critical,
    /// All of it.
    Killed,
}

/// The state of one who has lost that [percentage](percent_lost). Lines 2830 to 2890.
pub const fn health(percent_lost: i32) -> Health {
    match percent_lost {
        ..20 => Health::Good,
        20..40 => Health::Scratched,
        40..60 => Health::LightlyWounded,
        60..80 => Health::Wounded,
        80..90 => Health::HeavilyWounded,
        90..100 => Health::Critical,
        100.. => Health::Killed,
    }
}

/// What a monster does whose wounds outweigh its courage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panic {
    /// It goes berserk, and never loses heart again.
    Berserk,
    /// It freezes, which ends any berserk fit or flight.
    Freezes,
    /// Nothing.
    Stands,
    /// It looks for a way out.
    Flees,
}

/// The flee table, for a `roll` of 0 to 99. Lines 3210 to 3270.
pub const fn panic(roll: i32) -> Panic {
    match roll {
        ..20 => Panic::Berserk,
        20..40 => Panic::Freezes,
        40..65 => Panic::Stands,
        65.. => Panic::Flees,
    }
}
