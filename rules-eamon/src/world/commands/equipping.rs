//! Readying weapons, and putting things on and taking them off.

use super::carrying::GET;
use super::{EamonCommand, Grammar, Nouns, Order};
use crate::world::prelude::*;

pub(super) static READY: EamonCommand = EamonCommand {
    verbs: &["ready", "wield"],
    usage: "WEAPON",
    help: "Take a weapon in hand.",
    suits: |world, id, _| {
        world.has::<Weapon>(id) && world.has::<Item>(id) && world.readied(Id::PLAYER) != Some(id)
    },
    fetches: true,
    ..EamonCommand::new("ready", "ready {item}", ready)
};

pub(super) static WEAR: EamonCommand = EamonCommand {
    verbs: &["wear", "don"],
    help: "Put on armour or clothing.",
    suits: |world, id, _| world.has::<Wearable>(id) && !world.is_worn(id),
    fetches: true,
    ..EamonCommand::new("wear", "wear {item}", wear)
};

pub(super) static REMOVE: EamonCommand = EamonCommand {
    verbs: &["remove", "doff"],
    usage: "THING [from CONTAINER]",
    help: "Take off what you wear, or take something out of a container.",
    grammar: Grammar::Thing(&["from"]),
    suits: |world, id, _| world.is_worn(id),
    ..EamonCommand::new("remove", "remove {item} from {item}", remove)
};

pub(in crate::world) fn can_wield(world: &Context, weapon: Id) -> Result<(), Refusal> {
    if world.has::<TwoHanded>(weapon) && world.wearing(Slot::Shield).is_some() {
        return Err(Refusal::new("It needs both hands. Remove your shield first."));
    }
    Ok(())
}

fn ready(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    if !world.has::<Weapon>(nouns.item(world)?) {
        return Err(Refusal::new("That is no weapon."));
    }
    let weapon = nouns.in_hand(world)?;
    if world.readied(Id::PLAYER) == Some(weapon) {
        // Picking it up may have readied it.
        return nouns
            .fetched
            .then(|| Plan::default().failing())
            .ok_or(Refusal::new("It is ready already."));
    }
    can_wield(world, weapon)?;
    Ok(Plan::of(Notice::new("ready", "You ready {a}.").of(weapon))
        .then(Change::Ready { actor: Id::PLAYER, weapon }))
}

fn wear(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(world)?;
    let slot = world.read::<Wearable>(id).ok_or(Refusal::new("You cannot wear that."))?.slot;
    if world.is_worn(id) {
        return Err(Refusal::new("You are wearing it already."));
    }
    nouns.in_hand(world)?;
    if let Some(other) = world.wearing(slot).filter(|_| slot.holds_one()) {
        return Err(Refusal::new(format!("Remove your {} first.", world.name(other))));
    }
    if slot == Slot::Shield
        && world.readied(Id::PLAYER).is_some_and(|it| world.has::<TwoHanded>(it))
    {
        return Err(Refusal::new("Your weapon needs both hands."));
    }
    Ok(Plan::of(Notice::new("wear", "You put on {a}.").of(id))
        .then(Change::Move(id, Place::WornBy(Id::PLAYER))))
}

fn remove(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(world)?;
    match world.whereabouts(id) {
        Place::WornBy(_) if nouns.second == Subject::None => {
            Ok(Plan::of(Notice::new("remove", "You take off {a}.").of(id))
                .then(Change::Move(id, Place::CarriedBy(Id::PLAYER))))
        }
        Place::Inside(_) => {
            _ = (GET.plan)(world, nouns)?;
            Ok(Plan::of(Order::instead(&GET, nouns.clone())))
        }
        _ if nouns.second == Subject::None => Err(Refusal::new("You are not wearing it.")),
        _ => Err(Refusal::new("It is not in there.")),
    }
}
