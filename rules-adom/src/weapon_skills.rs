//! What the levels of the weapon skills give. ADOM manual, "Weapon skills".

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::WeaponSkill;
use crate::macros::saved;
use crate::words::Word;

pub(crate) const GRAND_MASTERY: usize = 15;
/// By level: what a melee skill adds to hit, to damage and to DV.
const MELEE: [[i32; 3]; GRAND_MASTERY + 1] = [
    [0, 0, 0],
    [1, 0, 0],
    [2, 0, 0],
    [2, 1, 0],
    [2, 1, 1],
    [3, 2, 1],
    [5, 2, 1],
    [5, 3, 2],
    [6, 4, 2],
    [7, 5, 3],
    [9, 6, 3],
    [10, 7, 4],
    [12, 8, 4],
    [14, 10, 4],
    [16, 11, 5],
    [18, 12, 6],
];

/// What a weapon skill does at its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Training {
    pub(crate) level: i32,
    /// This and `dv` are applied by the progression, so that they count under any combat.
    pub(crate) hit: i32,
    pub(crate) damage: i32,
    pub(crate) dv: i32,
    /// Tiles added to a missile's.
    pub(crate) range: i32,
    /// Blows in one attack.
    pub(crate) strikes: i32,
}

/// By [`WeaponSkill`]: its level, and the marks towards the next.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct WeaponSkills(pub(crate) [(u8, i32); WeaponSkill::ALL.len()]);

saved!(WeaponSkills = "weapon_skills");

pub(crate) const fn is_for_missiles(skill: WeaponSkill) -> bool {
    use WeaponSkill::*;
    matches!(skill, Sling | Bow | Crossbow | Thrown | Scurgar)
}

pub(crate) fn training(skill: WeaponSkill, level: u8) -> Training {
    let row = usize::from(level).min(GRAND_MASTERY);
    let ([hit, damage, dv], level) = (MELEE[row], row as i32);
    if is_for_missiles(skill) {
        Training {
            level,
            hit: 2 * level,
            damage: level + level / 2,
            dv: 0,
            range: level / 3,
            strikes: 1,
        }
    } else {
        Training { level, hit, damage, dv, range: 0, strikes: 1 + i32::from(row == GRAND_MASTERY) }
    }
}

/// What the player's skill does now. Without ADOM's progression, they are unskilled.
pub(crate) fn weapon_training(world: &Context, skill: WeaponSkill) -> Training {
    training(skill, world.get_resource::<WeaponSkills>().map_or(0, |all| all.0[skill.index()].0))
}
