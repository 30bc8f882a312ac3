//! What is always true in Eamon's world, whatever the adventure, and whichever combat, magic and
//! progression are played in it.

use grond_core::invariants::Step;

use super::homecoming::MAX_WEAPONS;
use super::travel::WORN;
use crate::world::prelude::*;

type Finding = Result<(), String>;

/// Every thing that has a `C`.
fn all<'a, C: Component>(world: &'a Context) -> impl Iterator<Item = (Id, &'a C)> {
    world.all_things().into_iter().filter_map(|id| Some((id, world.read(id)?)))
}

fn character(world: &World) -> Option<&Character> {
    world.resource::<Visit>().character.as_ref()
}

fn has_set_out(world: &World) -> bool {
    world.read::<Hands>(Id::PLAYER).is_some()
}

/// Checks the world during an adventure. The game's end cuts plans short, so it is exempt.
fn under_way(check: fn(&Context) -> Finding) -> impl Fn(&World) -> Finding {
    move |world| {
        let world = &Context::of(world);
        if has_set_out(world) && !world.is_over() { check(world) } else { Ok(()) }
    }
}

fn player_is_in_a_room(world: &Context) -> Finding {
    match world.whereabouts(Id::PLAYER) {
        Place::Room(_) => Ok(()),
        place => Err(format!("they are at {place:?}")),
    }
}

fn ready_weapons_are_carried(world: &Context) -> Finding {
    for (actor, hands) in all::<Hands>(world) {
        let is_astray = |id: &&Id| world.whereabouts(**id).holder() != Some(actor);
        if let Some(&id) = hands.ready.iter().find(is_astray) {
            let (who, what, place) = (world.name(actor), world.name(id), world.whereabouts(id));
            return Err(format!("`{who}` wields `{what}`, which is at {place:?}"));
        }
    }
    Ok(())
}

fn dead_are_nowhere(world: &Context) -> Finding {
    let mut dead = all::<Actor>(world).filter(|(_, actor)| !actor.is_alive()).map(|(id, _)| id);
    match dead.find(|id| world.whereabouts(*id) != Place::Nowhere) {
        Some(id) => Err(format!("`{}` is at {:?}", world.name(id), world.whereabouts(id))),
        None => Ok(()),
    }
}

fn groups_have_members(world: &Context) -> Finding {
    let mut empty = all::<Members>(world)
        .filter(|(id, members)| members.0 == 0 && world.whereabouts(*id) != Place::Nowhere);
    empty.next().map_or(Ok(()), |(id, _)| Err(format!("`{}` has none", world.name(id))))
}

fn one_to_a_slot(world: &Context) -> Finding {
    for (id, wearable) in world.worn().filter(|(_, wearable)| wearable.slot.holds_one()) {
        if let Some(other) = world.wearing(wearable.slot).filter(|other| *other != id) {
            return Err(format!(
                "the player wears `{}` and `{}`",
                world.name(other),
                world.name(id)
            ));
        }
    }
    Ok(())
}

fn armour_is_what_is_worn(world: &Context) -> Finding {
    let modifiers = world.read::<Stats>(Id::PLAYER).map_or(&[][..], Stats::modifiers);
    let counted = [Stat::ARMOUR, ARMOUR_PENALTY].map(|stat| {
        let modifier = modifiers.iter().find(|it| (it.stat, it.source) == (stat, WORN));
        modifier.map_or(0, |modifier| modifier.amount)
    });
    let due = world.worn().fold([0; 2], |[absorbs, penalty], (_, worn)| {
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
    let sums = |it: &Character| (it.gold, it.bank);
    match is_right {
        true => Ok(()),
        false => {
            Err(format!("purse and account went from {:?} to {:?}", sums(before), sums(after)))
        }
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
