//! Getting, dropping and putting.

use grond_adventure::triggers::Subject;
use grond_core::items::{Weapon, load, weight};
use grond_core::prelude::*;

use super::equipping::can_wield;
use super::{EamonCommand, Grammar, Nouns, Order};
use crate::model::ArtifactKind;
use crate::world::changes::{Change, Plan};
use crate::world::components::{Fastening, Hands};
use crate::world::spawning::FIXED;
use crate::world::surroundings::{Proximity, Surroundings};

/// The most things that `all` means at once.
const ARMFUL: usize = 500;

pub(super) static GET: EamonCommand = EamonCommand {
    verbs: &["get", "take", "pick"],
    usage: "THING | all",
    help: "Pick something up, or take it out of an open container.",
    grammar: Grammar::Thing(&["from"]),
    prefers: Proximity::Floor,
    suits: |_, _, reach| matches!(reach, Proximity::Floor | Proximity::Inside),
    springs: true,
    ..EamonCommand::new("get", "get {item}", get)
};

pub(super) static DROP: EamonCommand = EamonCommand {
    verbs: &["drop"],
    usage: "THING | all",
    help: "Put something down.",
    suits: |around, id, _| around.is_carried(id),
    ..EamonCommand::new("drop", "drop {item}", drop)
};

pub(super) static PUT: EamonCommand = EamonCommand {
    verbs: &["put"],
    usage: "THING in CONTAINER",
    help: "Put something into an open container.",
    grammar: Grammar::Things(&["in", "into", "on", "inside"]),
    suits: |around, id, _| around.is_carried(id),
    fetches: true,
    ..EamonCommand::new("put", "put {item} in {item}", put)
};

/// Whether anyone could pick it up. Eamon Deluxe design manual, 4.2 and 4.4.
pub(in crate::world) fn can_be_lifted(around: Surroundings, id: Id) -> Result<(), Refusal> {
    let Some(artifact) = around.adventure.artifact(id) else { return Ok(()) };
    Err(Refusal::new(match artifact.kind {
        ArtifactKind::Bound { .. } => "You would have to free them first.",
        ArtifactKind::Body { takeable: false } => "Let the dead lie.",
        ArtifactKind::Door { .. } => "That is fixed in place.",
        _ if artifact.weight == FIXED => "That is fixed in place.",
        _ if artifact.weight > 900 => "Nobody could lift that.",
        _ if is_guarded(around, id) => "Its guard will not let you near it.",
        _ => return Ok(()),
    }))
}

pub(super) fn is_guarded(around: Surroundings, id: Id) -> bool {
    let guard = around.adventure.artifact(id).and_then(|artifact| artifact.guard);
    guard.is_some_and(|guard| around.place(guard) == around.here.into())
}

/// Whether `bearer` has the strength for it as well: ten gronds for each point of hardiness.
pub(super) fn can_bear(around: Surroundings, bearer: Id, id: Id) -> bool {
    let most = 10 * i64::from(around.health(bearer).1) * i64::from(around.members(bearer));
    let weight = weight(around.world, id);
    weight <= 0 || load(around.world, bearer) + weight <= most
}

pub(super) fn can_take(around: Surroundings, id: Id) -> Result<(), Refusal> {
    if around.is_carried(id) || around.is_worn(id) {
        return Err(Refusal::new("You have it already."));
    }
    can_be_lifted(around, id)?;
    if around
        .monsters()
        .any(|monster| around.get::<Hands>(monster).is_some_and(|hands| hands.dropped == Some(id)))
    {
        return Err(Refusal::new("Its owner is standing over it."));
    }
    if !around.is_with_player(id) && !can_bear(around, Id::PLAYER, id) {
        return Err(Refusal::new("It is too heavy for you, with all that you carry."));
    }
    Ok(())
}

/// Into the player's hands. One who is unarmed readies a weapon at once.
pub(super) fn receive(around: Surroundings, id: Id) -> Plan {
    let readies = around.readied(Id::PLAYER).is_none()
        && around.has::<Weapon>(id)
        && can_wield(around, id).is_ok();
    Plan::of(Change::Move(id, Place::CarriedBy(Id::PLAYER)))
        .and((!around.is_seen(id)).then_some(Change::Describe(id)))
        .and(readies.then(|| Order::within(&super::equipping::READY, Nouns::one(id))))
}

/// The second thing, if things can go in and out of it now.
fn open_container(around: Surroundings, nouns: &Nouns) -> Result<Id, Refusal> {
    match Nouns::one(nouns.second.clone()).item(around)? {
        id if !around.is_container(id) => Err(Refusal::new("That will not hold anything.")),
        id if !around.is_open(id) => Err(Refusal::new("You must open it first.")),
        id => Ok(id),
    }
}

fn get(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    if nouns.is_all() {
        let source = match nouns.second {
            Subject::None => around.here.into(),
            _ => Place::Inside(open_container(around, nouns)?),
        };
        let is_loose = |id: &Id| {
            let is_skipped = source == around.here.into()
                && around.adventure.artifact(*id).is_some_and(|artifact| !artifact.get_all);
            !is_skipped && can_be_lifted(around, *id).is_ok()
        };
        return each(
            &GET,
            around.space.items_at(source).filter(is_loose),
            Subject::None,
            "There is nothing here to take.",
        );
    }
    let id = nouns.item(around)?;
    if nouns.second != Subject::None
        && nouns.second.thing().map(Place::Inside) != Some(around.place(id))
    {
        return Err(Refusal::new("It is not in there."));
    }
    can_take(around, id)?;
    Ok(Plan::of(Notice::new("get", "You take {a}.").of(id)).and(receive(around, id)))
}

fn drop(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    if nouns.is_all() {
        return each(
            &DROP,
            around.space.items_at(Place::CarriedBy(Id::PLAYER)),
            Subject::None,
            "You have nothing to drop.",
        );
    }
    let id = nouns.item(around)?;
    match around.place(id) {
        Place::WornBy(_) => Err(Refusal::new("You are wearing it. Remove it first.")),
        _ if !around.is_with_player(id) => Err(Refusal::new("You do not have it.")),
        _ => Ok(Plan::of(Notice::new("drop", "You drop {a}.").of(id))
            .then(Change::Move(id, around.here.into()))),
    }
}

fn each(
    command: &'static EamonCommand,
    things: impl Iterator<Item = Id>,
    second: Subject,
    if_none: &'static str,
) -> Result<Plan, Refusal> {
    let mut orders = things
        .take(ARMFUL)
        .map(|id| Order::within(command, Nouns { second: second.clone(), ..Nouns::one(id) }))
        .peekable();
    orders.peek().ok_or(Refusal::new(if_none))?;
    Ok(Plan::default().and(orders))
}

/// Eamon Deluxe design manual, 4.4.3.
fn put(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    if nouns.is_all() {
        let container = open_container(around, nouns)?;
        let things = around
            .space
            .items_at(Place::CarriedBy(Id::PLAYER))
            .filter(|id| *id != container && around.readied(Id::PLAYER) != Some(*id));
        return each(&PUT, things, container.into(), "You have nothing to put in it.");
    }
    let (id, container) = (nouns.in_hand(around)?, Nouns::one(nouns.second.clone()).item(around)?);
    let Some(&ArtifactKind::Container { max_items, max_weight, .. }) = around.kind(container)
    else {
        return Err(Refusal::new("That will not hold anything."));
    };
    let (inside, weight) =
        (around.space.items_at(Place::Inside(container)), weight(around.world, id));
    Err(Refusal::new(match () {
        () if !around.is_open(container) => "You must open it first.",
        () if around.get::<Fastening>(container).is_some_and(|fastening| fastening.broken) => {
            "It is too broken to hold anything."
        }
        () if !around.space.can_hold(container, id) => "It cannot go inside itself.",
        () if max_items == Some(0) || max_weight.is_some_and(|most| weight > most.into()) => {
            "It will not fit."
        }
        () if max_items.is_some_and(|most| inside.count() >= most as usize) => "It is full.",
        () if max_weight
            .is_some_and(|most| load(around.world, container) + weight > most.into()) =>
        {
            "It is full."
        }
        () => {
            return Ok(Plan::of(Notice::new("put", "You put {a} in {b}.").of(id).and(container))
                .then(Change::Move(id, Place::Inside(container))));
        }
    }))
}
