//! Cooking: food that feeds better and keeps longer.

use super::{Handiwork, needed, toil, trained};
use crate::calendar::Date;
use crate::dialogue::{ItemWords, Means, MeansRules};
use crate::gear::{self, Piece};
use crate::prelude::*;
use crate::world::items::{Tidy, remark, underfoot};

/// Cooked food keeps this many times as long as it did when fresh.
const KEEPING: u64 = 5;
const TURNS: i32 = 5;

struct Cook(Id);

intents!(Cook);

fn check_cook(words: &mut Words) -> Result<Cook, Halt> {
    let (world, now) = (words.world, Date::now(words.world));
    trained(world, Skill::Cooking)?;
    needed(world, Purpose::CookingSet, "You need a cooking set.")?;
    let is_raw = |it: &Piece| {
        it.is(Category::Food) && it.kind.keeps.is_some() && !it.gear.cooked && !it.is_rotting(now)
    };
    let raw = underfoot(world).chain(gear::pack(world)).filter(is_raw);
    Ok(Cook(words.item("Cook what?", "You have nothing fresh to cook.", raw)?.id))
}

fn cook(InMut(&mut Cook(item)): InMut<Cook>, world: &mut Context) {
    let Some(keeps) = gear::piece(world, item).and_then(|piece| piece.kind.keeps) else { return };
    match toil(world, Skill::Cooking, 20, TURNS) {
        Handiwork::Botched => {
            remark(world, item, "spoil", "You burn {one} to a cinder.");
            gear::use_up(world, item, 1);
        }
        Handiwork::Failed => remark(world, item, "fail", "You fail to cook {one}."),
        Handiwork::Sound | Handiwork::Masterly => {
            remark(world, item, "cook", "You cook {heap}.");
            let rots_at = Some(Date::now(world).0 + KEEPING * u64::from(keeps));
            gear::change(world, item, |gear| (gear.cooked, gear.rots_at) = (true, rots_at));
            world.raise(Tidy(item));
        }
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .means(Means::Skill(Skill::Cooking), check_cook)
        .means(Means::Tool(Purpose::CookingSet), check_cook)
        .resolve(cook);
}
