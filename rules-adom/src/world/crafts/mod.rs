//! The skills that make, mend and judge things. ADOM manual, "Skills", which says what each is
//! for; all the numbers are ours.

mod alchemy;
mod appraising;
mod cooking;
mod fletchery;
mod herbs;
mod identifying;
mod smithing;
#[cfg(test)]
mod tests;
mod writing;

use grond_core::turns::ACTION_COST;

pub(crate) use self::alchemy::LearnRecipe;
use crate::content::{ItemId, ItemKind};
use crate::gear::{self, Gear, Piece, Stow};
use crate::prelude::*;
use crate::skills;
use crate::world::items::remark;

/// The stream of all that is left to chance here, but for the skill checks.
const DICE: Key = Key::new("adom.crafts");
/// A check that succeeds by this much makes a masterpiece.
const MASTERY: i32 = 50;
/// One that fails by this much is a disaster.
const BOTCH: i32 = -40;

/// How a piece of work turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Handiwork {
    Botched,
    Failed,
    Sound,
    Masterly,
}

/// Spends some turns on a skill check. An unknown skill simply fails.
fn toil(world: &mut Context, skill: Skill, modifier: i32, turns: i32) -> Handiwork {
    world.charge(turns * ACTION_COST);
    match skills::margin(world, skill, modifier) {
        Some(MASTERY..) => Handiwork::Masterly,
        Some(0..) => Handiwork::Sound,
        Some(..=BOTCH) => Handiwork::Botched,
        _ => Handiwork::Failed,
    }
}

/// The player's score. A tool leads to its craft whether or not they have learnt it.
fn trained(world: &Context, skill: Skill) -> Result<i32, Halt> {
    match skills::score(world, skill) {
        0 => Err(skills::unlearnt(world, skill).into()),
        score => Ok(score),
    }
}

fn needed<'a>(
    world: &'a Context,
    purpose: Purpose,
    otherwise: &'static str,
) -> Result<Piece<'a>, Halt> {
    Ok(gear::tool(world, purpose).ok_or(otherwise)?)
}

/// A kind of item that `suits`, and that a craftsman can make: it is common, and holds no magic
/// that would have to be identified.
fn pattern(
    words: &mut Words,
    otherwise: &'static str,
    suits: impl Fn(&ItemKind) -> bool,
) -> Result<ItemId, Halt> {
    let is_plain =
        |kind: &ItemKind| kind.frequency > 0 && kind.looks_like.is_none() && !kind.artifact;
    let kinds = words.world.content().all::<ItemId>().filter(|(_, it)| is_plain(it) && suits(it));
    let options = kinds.map(|(id, kind)| (id, kind.name.as_str()));
    words.pick("Make what?", otherwise, options, |_, name| name.to_owned())
}

/// Gives the player something of their own making, of which they know all.
fn produce(world: &mut Context, gear: Gear) {
    let item = gear::conjure(world, gear, Place::Nowhere);
    gear::identify(world, item);
    remark(world, item, "make", "You make {heap}.");
    world.raise(Stow(item));
}

pub(crate) fn install(rules: &mut Rules) {
    alchemy::install(rules);
    appraising::install(rules);
    cooking::install(rules);
    fletchery::install(rules);
    herbs::install(rules);
    identifying::install(rules);
    smithing::install(rules);
    writing::install(rules);
}
