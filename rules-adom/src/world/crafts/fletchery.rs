//! Fletchery: arrows and bolts, from wood.

use super::{DICE, Handiwork, needed, pattern, produce, toil, trained};
use crate::content::{ItemId, Material, WeaponSkill};
use crate::dialogue::{Means, MeansRules};
use crate::gear;
use crate::gear::Gear;
use crate::prelude::*;
use crate::skills;

const TURNS: i32 = 10;

struct Fletch {
    wood: Id,
    missile: ItemId,
}

intents!(Fletch);

fn check_fletch(words: &mut Words) -> Result<Fletch, Halt> {
    let score = trained(words.world, Skill::Fletchery)?;
    needed(words.world, Purpose::FletcherySet, "You need a fletchery set.")?;
    let wood = needed(words.world, Purpose::Wood, "You need a log. A hatchet fells a tree.")?.id;
    let missile = pattern(words, "You know of nothing to make.", |kind| {
        kind.category == Category::Missile
            && kind.material == Material::Wood
            && matches!(kind.skill, Some(WeaponSkill::Bow | WeaponSkill::Crossbow))
            && kind.level <= score / 5
    })?;
    Ok(Fletch { wood, missile })
}

fn fletch(InMut(&mut Fletch { wood, missile }): InMut<Fletch>, world: &mut Context) {
    gear::use_up(world, wood, 1);
    let score = skills::score(world, Skill::Fletchery);
    let plus = match toil(world, Skill::Fletchery, 20, TURNS) {
        Handiwork::Botched | Handiwork::Failed => return world.say("spoil", "The wood splinters."),
        Handiwork::Sound => 0,
        Handiwork::Masterly => 1,
    };
    let count = 4 + world.dice(DICE).die(6) + score / 10;
    produce(
        world,
        Gear { hit: plus, damage: plus, ..Gear::plain(world.content(), missile) }.times(count),
    );
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .means(Means::Skill(Skill::Fletchery), check_fletch)
        .means(Means::Tool(Purpose::FletcherySet), check_fletch)
        .resolve(fletch);
}
