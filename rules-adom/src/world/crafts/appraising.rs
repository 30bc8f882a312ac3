//! Appraising: a grade for an item, known or not.

use crate::content::{Effect, Shape};
use crate::dialogue::{ItemWords, Means, MeansRules};
use crate::gear::{self, Piece};
use crate::prelude::*;
use crate::skills;
use crate::world::items::{remark, underfoot};

/// ADOM manual, "Skills", Appraising.
const VERDICTS: [&str; 9] = [
    "You judge {one} to be horrible.",
    "You judge {one} to be terrible.",
    "You judge {one} to be poor.",
    "You judge {one} to be mediocre.",
    "You judge {one} to be fair.",
    "You judge {one} to be good.",
    "You judge {one} to be great.",
    "You judge {one} to be superb.",
    "You judge {one} to be amazing.",
];
/// The best grade that is a warning.
const POOR: i32 = 2;
const MEDIOCRE: i32 = 3;
const AMAZING: i32 = 8;
/// The prices from which a sound item is fair, good, great, superb and amazing.
const PRICES: [i32; 5] = [5, 100, 400, 1_500, 5_000];

struct Appraise(Id);

intents!(Appraise);

/// Whether it is bad for one who takes it willingly.
fn is_bane(effect: &Effect) -> bool {
    effect.is_harmful() && !matches!(effect, Effect::Afflict { condition: Condition::Drunk, .. })
}

/// The place of an item's grade among the nine. What is cursed or harmful is at best poor.
fn grade(piece: Piece) -> usize {
    let Piece { gear, kind, .. } = piece;
    let worth = match kind.purpose {
        _ if kind.artifact => AMAZING,
        Some(Purpose::Glass) => MEDIOCRE,
        _ => MEDIOCRE + PRICES.iter().filter(|price| kind.price >= **price).count() as i32,
    };
    let grade = worth
        + (gear.hit + gear.damage + gear.dv + gear.pv) / 2
        + i32::from(gear.sanctity == Sanctity::Blessed)
        - i32::from(gear.rusty)
        - 3 * i32::from(gear.broken);
    let works_on_user = kind.shape == Shape::Caster && kind.damage.is_none();
    let warnings = [
        gear.sanctity == Sanctity::Cursed,
        kind.status == Some(Sanctity::Cursed),
        works_on_user && kind.effects.iter().any(is_bane),
    ];
    let grade = match warnings.iter().filter(|holds| **holds).count() as i32 {
        0 => grade,
        count => (grade - 2).min(POOR) - (count - 1),
    };
    grade.clamp(0, AMAZING) as usize
}

fn check_appraise(words: &mut Words) -> Result<Appraise, Halt> {
    let among = underfoot(words.world).chain(gear::held(words.world));
    Ok(Appraise(words.item("Appraise what?", "You have nothing to appraise.", among)?.id))
}

fn appraise(InMut(&mut Appraise(item)): InMut<Appraise>, world: &mut Context) {
    let Some(grade) = gear::piece(world, item).map(grade) else { return };
    let is_sure = skills::check(world, Skill::Appraising, 0);
    remark(
        world,
        item,
        "appraise",
        if is_sure { VERDICTS[grade] } else { "You cannot judge {one}." },
    );
}

pub(super) fn install(rules: &mut Rules) {
    rules.means(Means::Skill(Skill::Appraising), check_appraise).resolve(appraise);
}
