//! Eating, drinking, reading, lighting and using.

use super::{EamonCommand, Grammar, Nouns, Order, equipping, opening, people};
use crate::world::prelude::*;

const NOTHING: Notice = Notice::new("nothing", "Nothing happens.");

pub(super) static DRINK: EamonCommand = EamonCommand {
    verbs: &["drink", "quaff"],
    help: "Take one swallow.",
    suits: |world, id, _| matches!(world.kind(id), Some(ArtifactKind::Drink(_))),
    springs: true,
    ..EamonCommand::new("drink", "drink {item}", drink)
};

pub(super) static EAT: EamonCommand = EamonCommand {
    verbs: &["eat"],
    help: "Take one bite.",
    suits: |world, id, _| matches!(world.kind(id), Some(ArtifactKind::Food(_))),
    ..EamonCommand::new("eat", "eat {item}", eat)
};

pub(super) static READ: EamonCommand = EamonCommand {
    verbs: &["read"],
    help: "Read what is written on something.",
    suits: |world, id, _| matches!(world.kind(id), Some(ArtifactKind::Readable { .. })),
    springs: true,
    ..EamonCommand::new("read", "read {item}", read)
};

pub(in crate::world) static LIGHT: EamonCommand = EamonCommand {
    verbs: &["light"],
    help: "Light a lamp, or put a lit one out.",
    suits: |world, id, _| world.has::<Lamp>(id),
    fetches: true,
    works_in_the_dark: true,
    asks: |world, nouns| world.is_lit(nouns.first.thing()?).then_some("Put out {a}?"),
    ..EamonCommand::new("light", "light {item}", light)
};

pub(super) static USE: EamonCommand = EamonCommand {
    verbs: &["use"],
    usage: "THING [on THING]",
    help: "Use something in whatever way it is meant for.",
    grammar: Grammar::Thing(&["on", "with", "in"]),
    suits: |_, _, reach| matches!(reach, Proximity::Held | Proximity::Floor),
    springs: true,
    ..EamonCommand::new("use", "use {item} on {thing}", use_)
};

/// What each of an adventure's own verbs does when no trigger takes its place.
pub(super) static NEW_VERB: EamonCommand = EamonCommand {
    usage: "[THING]",
    grammar: Grammar::MaybeThing(&["with", "on", "to", "at", "from", "in"]),
    prefers: Proximity::Floor,
    suits: |_, _, reach| matches!(reach, Proximity::Held | Proximity::Floor | Proximity::Monster),
    ..EamonCommand::new("", "", |_, _| Ok(Plan::of(NOTHING)))
};

/// Whether there is a portion to be had.
pub(super) fn can_taste(world: &Context, fare: Id) -> Result<(), Refusal> {
    if !world.is_open(fare) {
        return Err(Refusal::new("You must open it first."));
    }
    if world.read::<Portions>(fare).is_some_and(|left| left.0 == 0) {
        return Err(Refusal::new("There is none left."));
    }
    Ok(())
}

fn taste(world: &Context, fare: Id, notice: Notice) -> Result<Plan, Refusal> {
    can_taste(world, fare)?;
    Ok(Plan::of(notice.of(fare)).then(Change::Taste { fare, by: Id::PLAYER }))
}

fn drink(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(world)?;
    let Some(ArtifactKind::Drink(_)) = world.kind(id) else {
        return Err(Refusal::new("You cannot drink that."));
    };
    taste(world, id, Notice::new("drink", "You drink from {a}."))
}

fn eat(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(world)?;
    let Some(ArtifactKind::Food(_)) = world.kind(id) else {
        return Err(Refusal::new("You cannot eat that."));
    };
    taste(world, id, Notice::new("eat", "You eat some of {a}."))
}

fn read(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(world)?;
    let artifact = world.adventure().artifact(id);
    let is_book = matches!(world.kind(id), Some(ArtifactKind::Readable { .. }));
    match artifact.is_some_and(|artifact| !artifact.writing.is_empty()) {
        _ if is_book && !world.is_open(id) => Err(Refusal::new("You must open it first.")),
        true => Ok(Plan::of(Change::TellPassage(Passage::Writing(id)))),
        false if is_book => Ok(Plan::all((!nouns.revealed).then_some(Change::Describe(id)))),
        false => Err(Refusal::new("Nothing is written on it.")),
    }
}

/// One lamp is lit at a time. Eamon Deluxe design manual, 4.4.4.
fn light(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(world)?;
    let lamp = world.read::<Lamp>(id).ok_or(Refusal::new("That will give no light."))?;
    if lamp.lit {
        let douse = Notice::new("douse", "You put out {a}.").of(id);
        return Ok(Plan::of(douse).then(Change::SetLit(id, false)));
    }
    if lamp.fuel == Some(0) {
        return Err(Refusal::new("It has burned out."));
    }
    if !world.is_worn(id) {
        nouns.in_hand(world)?;
    }
    let others = world.map().shining_lamps().map(|other| Change::SetLit(other, false));
    let light = Notice::new("light", "You light {a}.").of(id);
    Ok(Plan::all(others).then(light).then(Change::SetLit(id, true)))
}

/// Trying is always accepted, since whether a thing has a use is for the player to find out.
fn use_(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    Ok(Plan::of(Change::Use(nouns.item(world)?, nouns.second.clone())))
}

/// What comes of using a thing `on` another, or on whatever it is the key to.
pub(in crate::world) fn use_on(world: &Context, id: Id, on: &Subject) -> Plan {
    let usual = usual_command(world, id);
    let is_its_key = |lock: &Id| keyhole(world, *lock) == Some(Keyhole::Key(id));
    let lock = match on {
        Subject::None if usual.is_some() => None,
        Subject::None => {
            let in_sight = within_reach(world)
                .into_iter()
                .filter(|(_, reach)| ![Proximity::Embedded, Proximity::Friend].contains(reach));
            in_sight.map(|(id, _)| id).find(is_its_key)
        }
        on => on.thing().filter(is_its_key),
    };
    if let Some(lock) = lock {
        let command = if world.has::<Fastening>(lock) { &opening::OPEN } else { &people::FREE };
        return Plan::of(Order::instead(command, Nouns::one(lock)));
    }
    if let Some(lock) = on.thing().filter(|it| keyhole(world, *it).is_some())
        && usual.is_none()
    {
        return Plan::of(Notice::new("nothing", "{A} does not open {b}.").of(id).and(lock));
    }
    match usual {
        Some(command) => Plan::of(Order::instead(command, Nouns::one(id))),
        None => Plan::of(NOTHING),
    }
}

/// What opens a lock that is shut, or a captive's bonds.
fn keyhole(world: &Context, id: Id) -> Option<Keyhole> {
    match world.kind(id) {
        Some(ArtifactKind::Bound { key, .. }) => Some(*key),
        _ => world.read::<Fastening>(id).filter(|it| it.locked).map(|it| it.key),
    }
}

/// The command that a thing's type is for.
fn usual_command(world: &Context, id: Id) -> Option<&'static EamonCommand> {
    Some(match world.kind(id) {
        _ if world.has::<Weapon>(id) => &equipping::READY,
        _ if world.has::<Wearable>(id) => &equipping::WEAR,
        Some(ArtifactKind::Food(_)) => &EAT,
        Some(ArtifactKind::Drink(_)) => &DRINK,
        Some(ArtifactKind::Light { .. }) => &LIGHT,
        _ => return None,
    })
}
