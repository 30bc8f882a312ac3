//! Getting, dropping and putting.

use grond_core::items::{load, weight};

use super::equipping::can_wield;
use super::{EamonCommand, Grammar, Nouns, Order};
use crate::world::prelude::*;
use crate::world::spawning::FIXED;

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
    suits: |world, id, _| world.is_carried(id),
    ..EamonCommand::new("drop", "drop {item}", drop)
};

pub(super) static PUT: EamonCommand = EamonCommand {
    verbs: &["put"],
    usage: "THING in CONTAINER",
    help: "Put something into an open container.",
    grammar: Grammar::Things(&["in", "into", "on", "inside"]),
    suits: |world, id, _| world.is_carried(id),
    fetches: true,
    ..EamonCommand::new("put", "put {item} in {item}", put)
};

/// Whether anyone could pick it up. Eamon Deluxe design manual, 4.2 and 4.4.
pub(in crate::world) fn can_be_lifted(world: &Context, id: Id) -> Result<(), Refusal> {
    let Some(artifact) = world.adventure().artifact(id) else { return Ok(()) };
    Err(Refusal::new(match artifact.kind {
        ArtifactKind::Bound { .. } => "You would have to free them first.",
        ArtifactKind::Body { takeable: false } => "Let the dead lie.",
        ArtifactKind::Door { .. } => "That is fixed in place.",
        _ if artifact.weight == FIXED => "That is fixed in place.",
        _ if artifact.weight > 900 => "Nobody could lift that.",
        _ if is_guarded(world, id) => "Its guard will not let you near it.",
        _ => return Ok(()),
    }))
}

pub(super) fn is_guarded(world: &Context, id: Id) -> bool {
    let guard = world.adventure().artifact(id).and_then(|artifact| artifact.guard);
    guard.is_some_and(|guard| world.is_in_room(guard))
}

/// Whether `bearer` has the strength for it as well: ten gronds for each point of hardiness.
pub(super) fn can_bear(world: &Context, bearer: Id, id: Id) -> bool {
    let most = 10 * i64::from(world.health(bearer).1) * i64::from(world.members(bearer));
    let weight = weight(world, id);
    weight <= 0 || load(world, bearer) + weight <= most
}

pub(super) fn can_take(world: &Context, id: Id) -> Result<(), Refusal> {
    if world.is_held(id) {
        return Err(Refusal::new("You have it already."));
    }
    can_be_lifted(world, id)?;
    let has_dropped =
        |monster| world.read::<Hands>(monster).is_some_and(|it| it.dropped == Some(id));
    if world.monsters().any(has_dropped) {
        return Err(Refusal::new("Its owner is standing over it."));
    }
    if !world.is_with_player(id) && !can_bear(world, Id::PLAYER, id) {
        return Err(Refusal::new("It is too heavy for you, with all that you carry."));
    }
    Ok(())
}

/// Into the player's hands. One who is unarmed readies a weapon at once.
pub(super) fn receive(world: &Context, id: Id) -> Plan {
    let readies = world.readied(Id::PLAYER).is_none()
        && world.has::<Weapon>(id)
        && can_wield(world, id).is_ok();
    Plan::of(Change::Move(id, Place::CarriedBy(Id::PLAYER)))
        .and((!world.is_seen(id)).then_some(Change::Describe(id)))
        .and(readies.then(|| Order::within(&super::equipping::READY, Nouns::one(id))))
}

/// The second thing, if things can go in and out of it now.
fn open_container(world: &Context, nouns: &Nouns) -> Result<Id, Refusal> {
    match Nouns::one(nouns.second.clone()).item(world)? {
        id if !world.is_container(id) => Err(Refusal::new("That will not hold anything.")),
        id if !world.is_open(id) => Err(Refusal::new("You must open it first.")),
        id => Ok(id),
    }
}

fn get(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    if nouns.is_all() {
        let source = match nouns.second {
            Subject::None => world.here().into(),
            _ => Place::Inside(open_container(world, nouns)?),
        };
        let is_loose = |id: &Id| {
            let is_skipped = source == world.here().into()
                && world.adventure().artifact(*id).is_some_and(|artifact| !artifact.get_all);
            !is_skipped && can_be_lifted(world, *id).is_ok()
        };
        let things = world.space().items_at(source).filter(is_loose);
        return each(&GET, things, Subject::None, "There is nothing here to take.");
    }
    let id = nouns.item(world)?;
    let source = nouns.second.thing().map(Place::Inside);
    if nouns.second != Subject::None && source != Some(world.whereabouts(id)) {
        return Err(Refusal::new("It is not in there."));
    }
    can_take(world, id)?;
    Ok(Plan::of(Notice::new("get", "You take {a}.").of(id)).and(receive(world, id)))
}

fn drop(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    if nouns.is_all() {
        return each(&DROP, world.carried(), Subject::None, "You have nothing to drop.");
    }
    let id = nouns.item(world)?;
    match world.whereabouts(id) {
        Place::WornBy(_) => Err(Refusal::new("You are wearing it. Remove it first.")),
        _ if !world.is_with_player(id) => Err(Refusal::new("You do not have it.")),
        _ => Ok(Plan::of(Notice::new("drop", "You drop {a}.").of(id))
            .then(Change::Move(id, world.here().into()))),
    }
}

fn each(
    command: &'static EamonCommand,
    things: impl Iterator<Item = Id>,
    second: Subject,
    if_none: &'static str,
) -> Result<Plan, Refusal> {
    let order = |id| Order::within(command, Nouns { second: second.clone(), ..Nouns::one(id) });
    let mut orders = things.take(ARMFUL).map(order).peekable();
    orders.peek().ok_or(Refusal::new(if_none))?;
    Ok(Plan::all(orders))
}

/// Eamon Deluxe design manual, 4.4.3.
fn put(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    if nouns.is_all() {
        let container = open_container(world, nouns)?;
        let kept = [Some(container), world.readied(Id::PLAYER)];
        let things = world.carried().filter(|id| !kept.contains(&Some(*id)));
        return each(&PUT, things, container.into(), "You have nothing to put in it.");
    }
    let (id, container) = (nouns.in_hand(world)?, Nouns::one(nouns.second.clone()).item(world)?);
    let Some(&ArtifactKind::Container { max_items, max_weight, .. }) = world.kind(container) else {
        return Err(Refusal::new("That will not hold anything."));
    };
    let (count, weight) =
        (world.space().items_at(Place::Inside(container)).count(), weight(world, id));
    let is_too_heavy = |weight| max_weight.is_some_and(|most| weight > i64::from(most));
    let is_broken = world.read::<Fastening>(container).is_some_and(|it| it.broken);
    let put = Notice::new("put", "You put {a} in {b}.").of(id).and(container);
    Err(Refusal::new(match () {
        () if !world.is_open(container) => "You must open it first.",
        () if is_broken => "It is too broken to hold anything.",
        () if !world.space().can_hold(container, id) => "It cannot go inside itself.",
        () if max_items == Some(0) || is_too_heavy(weight) => "It will not fit.",
        () if max_items.is_some_and(|most| count >= most as usize) => "It is full.",
        () if is_too_heavy(load(world, container) + weight) => "It is full.",
        () => return Ok(Plan::of(put).then(Change::Move(id, Place::Inside(container)))),
    }))
}
