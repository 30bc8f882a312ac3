//! The vow of poverty. ADOM manual, "The Classes", the monk; the numbers are ours.

use grond_core::notice::Told;

use super::burden::COINS_PER_STONE;
use crate::prelude::*;

/// What distraction adds.
const PENALTIES: [(Bonus, i32); 3] = [(Bonus::Hit, -3), (Bonus::Dv, -3), (Bonus::Resolve, -15)];

/// Marks a player who has vowed poverty and carries too much gold.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Distracted;

saved!(Distracted = "distracted");

/// The least gold that distracts at this level. It is whole stones of coins, because the modifiers
/// are summed anew only when the purse's weight changes.
const fn riches(level: i32) -> i32 {
    (level + 4) * COINS_PER_STONE
}

fn weigh_purse(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    if !modifiers.traits.has(Trait::VowOfPoverty) {
        return;
    }
    let limit = riches(world.level(Id::PLAYER));
    let is_rich = world.resource::<Purse>().0 >= limit;
    if is_rich {
        PENALTIES.into_iter().for_each(|(bonus, amount)| modifiers.add(bonus, amount));
    }
    match (is_rich, world.read::<Distracted>(Id::PLAYER).is_some()) {
        (true, false) => {
            world.attach(Id::PLAYER, Distracted);
            world.log(Told::new(format!(
                "Gold distracts you from your vow. Spend, drop or sacrifice it, to below {limit}."
            )));
        }
        (false, true) => {
            world.detach::<Distracted>(Id::PLAYER);
            world.say("poverty", "Your purse is light, and your mind is clear.");
        }
        _ => {}
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<Distracted>().handler(Phase::Before, super::summing::DERIVED, weigh_purse);
}
