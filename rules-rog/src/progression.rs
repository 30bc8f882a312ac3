//! Experience and levels.

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

const DICE: Key = Key::new("rog.progression");

/// The experience needed for level 2, 3 and so on: level 2 costs 10, each further level 1.2
/// times the one before, and the running totals are rounded up.
///
/// ROG manual, under the sample screen. The table ends at the last total that fits an `i32`.
const TOTALS: &[i32] = &[
    10,
    22,
    37,
    54,
    75,
    100,
    130,
    165,
    208,
    260,
    322,
    396,
    485,
    592,
    721,
    875,
    1060,
    1282,
    1548,
    1867,
    2251,
    2711,
    3263,
    3925,
    4720,
    5674,
    6819,
    8193,
    9841,
    11_819,
    14_193,
    17_042,
    20_460,
    24_562,
    29_484,
    35_391,
    42_479,
    50_984,
    61_191,
    73_439,
    88_137,
    105_774,
    126_939,
    152_336,
    182_814,
    219_386,
    263_273,
    315_938,
    379_135,
    454_972,
    545_977,
    655_182,
    786_228,
    943_484,
    1_132_191,
    1_358_639,
    1_630_376,
    1_956_461,
    2_347_764,
    2_817_326,
    3_380_801,
    4_056_972,
    4_868_376,
    5_842_061,
    7_010_483,
    8_412_589,
    10_095_117,
    12_114_150,
    14_536_990,
    17_444_398,
    20_933_288,
    25_119_955,
    30_143_956,
    36_172_758,
    43_407_319,
    52_088_793,
    62_506_561,
    75_007_883,
    90_009_470,
    108_011_374,
    129_613_658,
    155_536_400,
    186_643_690,
    223_972_437,
    268_766_935,
    322_520_332,
    387_024_408,
    464_429_299,
    557_315_169,
    668_778_213,
    802_533_865,
    963_040_648,
    1_155_648_788,
    1_386_778_556,
    1_664_134_277,
    1_996_961_142,
];

/// ROG's experience and levels.
#[derive(Clone, Copy, Debug, Default)]
pub struct RogProgression;

impl Plugin for RogProgression {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Progression
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.event::<ExperienceGained>().event::<LevelGained>();
        rules.resource::<Experience>().after(reward).draw(0, draw);
        rules.invariant("no level is left unclaimed", |world| {
            let (xp, stats) = (world.resource::<Experience>().0, world.read::<Stats>(Id::PLAYER));
            match stats.and_then(|stats| experience_for(stats.level().saturating_add(1))) {
                Some(needed) if xp >= needed => Err(format!(
                    "the player has {xp} experience, and the next level takes {needed}"
                )),
                _ => Ok(()),
            }
        });
        Ok(())
    }
}

/// The total experience at which `level` is reached, or `None` past the highest level.
pub fn experience_for(level: i32) -> Option<i32> {
    match usize::try_from(level.saturating_sub(2)) {
        Ok(row) => TOTALS.get(row).copied(),
        Err(_) => Some(0),
    }
}

/// The experience for a kill: a quarter of the victim's Body, Mind and Soul together, at their
/// maximum, and at least 1. The manual gives no figure.
pub fn kill_worth(total_points: i32) -> i32 {
    (total_points / 4).max(1)
}

/// The player gained experience.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ExperienceGained {
    /// How much.
    pub amount: i32,
}

impl Event for ExperienceGained {
    const KIND: &'static str = "experience";
}

/// The player gained a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LevelGained {
    /// The new level.
    pub level: i32,
}

impl Event for LevelGained {
    const KIND: &'static str = "level_up";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(format!("Welcome to level {}!", self.level))
    }
}

/// The player's experience points.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Experience(i32);

impl Saved for Experience {
    const NAME: &'static str = "rog.experience";
}

fn reward(InMut(death): InMut<Die>, world: &mut Context) -> Result {
    if death.killer != Some(Id::PLAYER) || death.actor == Id::PLAYER {
        return Ok(());
    }
    let victim = world.require::<Pools>(death.actor)?;
    let amount = kill_worth(victim.iter().fold(0, |sum, (_, gauge)| gauge.max.saturating_add(sum)));
    let experience = world.resource::<Experience>().0.saturating_add(amount);
    world.resource_mut::<Experience>().0 = experience;
    world.log(ExperienceGained { amount });

    let mut level = world.require::<Stats>(Id::PLAYER)?.base(Stat::LEVEL).unwrap_or(1).max(1);
    while experience_for(level.saturating_add(1)).is_some_and(|needed| experience >= needed) {
        level += 1;
        world.edit(Id::PLAYER, |stats: &mut Stats| stats.set(Stat::LEVEL, level));
        world.log(LevelGained { level });
        // ROG manual: each level adds 1 to 6 points to each stat.
        for (pool, _) in world.require::<Pools>(Id::PLAYER)?.clone().iter() {
            let points = world.dice(DICE).die(6);
            world.raise(Grow::new(Id::PLAYER, pool, points));
        }
    }
    Ok(())
}

fn draw(world: &World, scene: &mut Scene) {
    if let Some(stats) = world.read::<Stats>(Id::PLAYER) {
        scene.status.push(Field::number("xp", "XP", world.resource::<Experience>().0));
        scene.status.push(Field::number("level", "Level", stats.level()));
    }
}
