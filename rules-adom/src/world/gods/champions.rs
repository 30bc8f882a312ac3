//! Champions of Law, Balance and Chaos. ADOM manual, "Alignment", which says who can become one;
//! what it takes and gives is ours.

use super::{side, tell_of};
use crate::harm;
use crate::piety::{piety, please};
use crate::prelude::*;

/// The piety that a god asks of a champion, and half of which the crowning takes.
const DEVOTION: i32 = 3_000;
const LEAST_LEVEL: i32 = 8;

/// The side that the player champions, and the rank: 2 if they were crowned at an extreme.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Crown(Option<(Side, i32)>);
saved!(Crown = "crown");

/// The side whose champion the player is.
pub(crate) fn champion(world: &Context) -> Option<Side> {
    world.resource::<Crown>().0.map(|(side, _)| side)
}

pub(super) const fn cause(side: Side) -> &'static str {
    match side {
        Side::Lawful => "Law",
        Side::Neutral => "Balance",
        Side::Chaotic => "Chaos",
    }
}

/// The rank that an alignment allows: 2 for L+ and C-, 1 for L, N= and C, and otherwise 0.
pub(super) fn rank(alignment: Alignment) -> i32 {
    match alignment.band() {
        "L+" | "C-" => 2,
        "L" | "N=" | "C" => 1,
        _ => 0,
    }
}

/// Whether the player is due a crown, or a greater one.
pub(super) fn is_worthy(world: &Context) -> bool {
    rank(*world.resource()) > world.resource::<Crown>().0.map_or(0, |(_, rank)| rank)
        && piety(world, side(world)) >= DEVOTION
        && world.level(Id::PLAYER) >= LEAST_LEVEL
}

pub(super) fn crown(world: &mut Context) {
    let (side, rank) = (side(world), rank(*world.resource()));
    world.resource_mut::<Crown>().0 = Some((side, rank));
    please(world, side, -DEVOTION / 2);
    let article = if rank > 1 { "a mighty" } else { "the" };
    tell_of(world, side, &format!("crowns you {article} Champion of {}!", cause(side)));
    world.raise(Refresh::default());
}

/// A champion who changes sides loses the crown, and is cursed for it.
pub(super) fn fall(world: &mut Context) {
    if let Some((side, _)) = world.resource_mut::<Crown>().0.take() {
        tell_of(world, side, "tears the crown from you!");
        please(world, side, -2 * DEVOTION);
        harm::afflict(world, Id::PLAYER, Condition::Cursed, 5_000);
        world.raise(Refresh::default());
    }
}

fn add_boons(InMut(Refresh(modifiers)): InMut<Refresh>, crown: Res<Crown>) {
    let Some((side, rank)) = crown.0 else { return };
    let (gift, bonus, amount) = match side {
        Side::Lawful => (Trait::ImmuneToShock, Bonus::Pv, 3),
        Side::Neutral => (Trait::ImmuneToCold, Bonus::Speed, 10),
        Side::Chaotic => (Trait::ImmuneToFire, Bonus::Damage, 4),
    };
    modifiers.traits.insert(gift);
    for (bonus, amount) in
        [(bonus, amount), (Bonus::Dv, 3), (Bonus::Luck, 5), (Bonus::Corruption, -15)]
    {
        modifiers.add(bonus, amount * rank);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Crown>().before(add_boons);
}
