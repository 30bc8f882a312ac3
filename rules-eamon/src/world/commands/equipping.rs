//! Readying weapons, and putting things on and taking them off.

use grond_adventure::triggers::Subject;
use grond_core::items::Weapon;
use grond_core::prelude::*;

use super::carrying::GET;
use super::{EamonCommand, Grammar, Nouns, Order};
use crate::model::Slot;
use crate::world::changes::{Change, Plan};
use crate::world::components::{TwoHanded, Wearable};
use crate::world::surroundings::Surroundings;

pub(super) static READY: EamonCommand = EamonCommand {
    verbs: &["ready", "wield"],
    usage: "WEAPON",
    help: "Take a weapon in hand.",
    suits: |around, id, _| {
        around.has::<Weapon>(id) && around.has::<Item>(id) && around.readied(Id::PLAYER) != Some(id)
    },
    fetches: true,
    ..EamonCommand::new("ready", "ready {item}", ready)
};

pub(super) static WEAR: EamonCommand = EamonCommand {
    verbs: &["wear", "don"],
    help: "Put on armour or clothing.",
    suits: |around, id, _| around.has::<Wearable>(id) && !around.is_worn(id),
    fetches: true,
    ..EamonCommand::new("wear", "wear {item}", wear)
};

pub(super) static REMOVE: EamonCommand = EamonCommand {
    verbs: &["remove", "doff"],
    usage: "THING [from CONTAINER]",
    help: "Take off what you wear, or take something out of a container.",
    grammar: Grammar::Thing(&["from"]),
    suits: |around, id, _| around.is_worn(id),
    ..EamonCommand::new("remove", "remove {item} from {item}", remove)
};

pub(in crate::world) fn can_wield(around: Surroundings, weapon: Id) -> Result<(), Refusal> {
    if around.has::<TwoHanded>(weapon) && around.wearing(Slot::Shield).is_some() {
        return Err(Refusal::new("It needs both hands. Remove your shield first."));
    }
    Ok(())
}

fn ready(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    if !around.has::<Weapon>(nouns.item(around)?) {
        return Err(Refusal::new("That is no weapon."));
    }
    let weapon = nouns.in_hand(around)?;
    if around.readied(Id::PLAYER) == Some(weapon) {
        // Picking it up may have readied it.
        return if nouns.fetched {
            Ok(Plan::default().failing())
        } else {
            Err(Refusal::new("It is ready already."))
        };
    }
    can_wield(around, weapon)?;
    Ok(Plan::of(Notice::new("ready", "You ready {a}.").of(weapon))
        .then(Change::Ready { actor: Id::PLAYER, weapon }))
}

fn wear(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    let slot = around.get::<Wearable>(id).ok_or(Refusal::new("You cannot wear that."))?.slot;
    if around.is_worn(id) {
        return Err(Refusal::new("You are wearing it already."));
    }
    nouns.in_hand(around)?;
    if let Some(other) = around.wearing(slot).filter(|_| slot.holds_one()) {
        return Err(Refusal::new(format!("Remove your {} first.", around.name(other))));
    }
    if slot == Slot::Shield
        && around.readied(Id::PLAYER).is_some_and(|weapon| around.has::<TwoHanded>(weapon))
    {
        return Err(Refusal::new("Your weapon needs both hands."));
    }
    Ok(Plan::of(Notice::new("wear", "You put on {a}.").of(id))
        .then(Change::Move(id, Place::WornBy(Id::PLAYER))))
}

fn remove(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    match around.place(id) {
        Place::WornBy(_) if nouns.second == Subject::None => {
            Ok(Plan::of(Notice::new("remove", "You take off {a}.").of(id))
                .then(Change::Move(id, Place::CarriedBy(Id::PLAYER))))
        }
        Place::Inside(_) => {
            _ = (GET.plan)(around, nouns)?;
            Ok(Plan::of(Order::instead(&GET, nouns.clone())))
        }
        _ if nouns.second == Subject::None => Err(Refusal::new("You are not wearing it.")),
        _ => Err(Refusal::new("It is not in there.")),
    }
}
