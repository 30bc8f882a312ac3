//! What is always true in Eamon's world, whatever the adventure, and whichever combat, magic and
//! progression are played in it.

use grond_core::invariants::Step;
use grond_core::prelude::*;
use grond_core::things::Things;

use super::changes::is_over;
use super::components::{Hands, Members, Wearable};
use super::hall::Visit;
use super::homecoming::MAX_WEAPONS;
use super::surroundings::Surroundings;
use super::travel::WORN;
use crate::abilities::{ARMOUR_PENALTY, MAX_GOLD};
use crate::{Character, Standing};

type Finding = Result<(), String>;

/// Every thing that has a `C`.
fn all<C: Component>(around: Surroundings<'_>) -> impl Iterator<Item = (Id, &C)> {
    let things = around.world.resource::<Things>().in_order();
    things.into_iter().filter_map(move |(id, _)| Some((id, around.get(id)?)))
}

fn character(world: &World) -> Option<&Character> {
    world.resource::<Visit>().character.as_ref()
}

fn has_set_out(world: &World) -> bool {
    world.read::<Hands>(Id::PLAYER).is_some()
}

fn worn(around: Surroundings<'_>) -> impl Iterator<Item = (Id, &Wearable)> {
    around
        .space
        .items_at(Place::WornBy(Id::PLAYER))
        .filter_map(move |id| Some((id, around.get(id)?)))
}

/// Checks the world during an adventure. The game's end cuts plans short, so it is exempt.
fn under_way(check: fn(Surroundings) -> Finding) -> impl Fn(&World) -> Finding {
    move |world| {
        if has_set_out(world) && !is_over(world) { check(Surroundings::of(world)) } else { Ok(()) }
    }
}

fn player_is_in_a_room(around: Surroundings) -> Finding {
    match around.place(Id::PLAYER) {
        Place::Room(_) => Ok(()),
        place => Err(format!("they are at {place:?}")),
    }
}

fn ready_weapons_are_carried(around: Surroundings) -> Finding {
    for (actor, hands) in all::<Hands>(around) {
        if let Some(&id) = hands.ready.iter().find(|id| around.place(**id).holder() != Some(actor))
        {
            let (who, what, place) = (around.name(actor), around.name(id), around.place(id));
            return Err(format!("`{who}` wields `{what}`, which is at {place:?}"));
        }
    }
    Ok(())
}

fn dead_are_nowhere(around: Surroundings) -> Finding {
    let mut dead = all::<Actor>(around).filter(|(_, actor)| !actor.is_alive()).map(|(id, _)| id);
    match dead.find(|id| around.place(*id) != Place::Nowhere) {
        Some(id) => Err(format!("`{}` is at {:?}", around.name(id), around.place(id))),
        None => Ok(()),
    }
}

fn groups_have_members(around: Surroundings) -> Finding {
    let mut empty = all::<Members>(around).filter(|(_, members)| members.0 == 0);
    empty.next().map_or(Ok(()), |(id, _)| Err(format!("`{}` has none", around.name(id))))
}

fn one_to_a_slot(around: Surroundings) -> Finding {
    for (id, wearable) in worn(around).filter(|(_, wearable)| wearable.slot.holds_one()) {
        if let Some(other) = around.wearing(wearable.slot).filter(|other| *other != id) {
            return Err(format!(
                "the player wears `{}` and `{}`",
                around.name(other),
                around.name(id)
            ));
        }
    }
    Ok(())
}

fn armour_is_what_is_worn(around: Surroundings) -> Finding {
    let modifiers = around.get::<Stats>(Id::PLAYER).map_or(&[][..], Stats::modifiers);
    let counted = [Stat::ARMOUR, ARMOUR_PENALTY].map(|stat| {
        let modifier = modifiers.iter().find(|it| (it.stat, it.source) == (stat, WORN));
        modifier.map_or(0, |modifier| modifier.amount)
    });
    let due = worn(around).fold([0; 2], |[absorbs, penalty], (_, worn)| {
        [worn.absorbs.saturating_add(absorbs), worn.penalty.saturating_add(penalty)]
    });
    match counted == due {
        true => Ok(()),
        false => Err(format!("armour and penalty are {counted:?}, and should be {due:?}")),
    }
}

fn record_is_in_bounds(world: &World) -> Finding {
    let Some(Character { gold, bank, weapons, .. }) = character(world) else { return Ok(()) };
    match [gold, bank].iter().all(|sum| (0..=MAX_GOLD).contains(*sum))
        && weapons.len() <= MAX_WEAPONS
    {
        true => Ok(()),
        false => Err(format!("it has {gold} gold, {bank} in the bank, {} weapons", weapons.len())),
    }
}

/// In the Main Hall, purse and account together change by the price that is told, and no more.
fn gold_is_conserved(step: Step) -> Finding {
    let (Some(before), Some(after)) = (character(step.before()), character(step.after())) else {
        return Ok(());
    };
    let gained = i64::from(after.gold - before.gold) + i64::from(after.bank - before.bank);
    let deal = step.events().of::<Notice>().find_map(|notice| Some((notice.what, notice.amount?)));
    let is_right = match deal {
        _ if has_set_out(step.after()) => after.bank == before.bank,
        // Being fetched home has a fee.
        _ if before.standing == Standing::Away => gained <= 0,
        None => gained == 0,
        // A full purse takes no more.
        Some((_, price)) if after.gold == MAX_GOLD => gained <= price,
        Some(("sell", price)) => gained == price,
        // Old armour may be worth more than the new.
        Some(("buy", price)) => gained.abs() == price,
        Some((_, price)) => gained == -price,
    };
    match is_right {
        true => Ok(()),
        false => Err(format!(
            "purse and account went from {} and {} to {} and {}",
            before.gold, before.bank, after.gold, after.bank
        )),
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .invariant("an adventurer is in a room", under_way(player_is_in_a_room))
        .invariant("ready weapons are carried", under_way(ready_weapons_are_carried))
        .invariant("the dead are nowhere", under_way(dead_are_nowhere))
        .invariant("a group has a member", under_way(groups_have_members))
        .invariant(
            "one suit of armour, shield, helmet and pair of gloves",
            under_way(one_to_a_slot),
        )
        .invariant("armour is the sum of what is worn", under_way(armour_is_what_is_worn))
        .invariant("a character's record is within its limits", record_is_in_bounds)
        .step_invariant("gold is conserved through shop and bank", gold_is_conserved);
}
