//! Eating, drinking, reading, lighting and using.

use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_core::rooms::Lamp;

use super::{EamonCommand, Grammar, Nouns, Order, equipping};
use crate::model::ArtifactKind;
use crate::world::changes::{Change, Plan};
use crate::world::components::{Portions, Wearable};
use crate::world::sight::Passage;
use crate::world::surroundings::{Proximity, Surroundings};

const NOTHING: Notice = Notice::new("nothing", "Nothing happens.");

pub(super) static DRINK: EamonCommand = EamonCommand {
    verbs: &["drink", "quaff"],
    help: "Take one swallow.",
    suits: |around, id, _| matches!(around.kind(id), Some(ArtifactKind::Drink(_))),
    springs: true,
    ..EamonCommand::new("drink", "drink {item}", drink)
};

pub(super) static EAT: EamonCommand = EamonCommand {
    verbs: &["eat"],
    help: "Take one bite.",
    suits: |around, id, _| matches!(around.kind(id), Some(ArtifactKind::Food(_))),
    ..EamonCommand::new("eat", "eat {item}", eat)
};

pub(super) static READ: EamonCommand = EamonCommand {
    verbs: &["read"],
    help: "Read what is written on something.",
    suits: |around, id, _| matches!(around.kind(id), Some(ArtifactKind::Readable { .. })),
    springs: true,
    ..EamonCommand::new("read", "read {item}", read)
};

pub(in crate::world) static LIGHT: EamonCommand = EamonCommand {
    verbs: &["light"],
    help: "Light a lamp, or put a lit one out.",
    suits: |around, id, _| around.has::<Lamp>(id),
    fetches: true,
    works_in_the_dark: true,
    ..EamonCommand::new("light", "light {item}", light)
};

pub(super) static USE: EamonCommand = EamonCommand {
    verbs: &["use"],
    usage: "THING [on THING]",
    help: "Use something in whatever way it is meant for.",
    grammar: Grammar::Thing(&["on", "with"]),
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
pub(super) fn can_taste(around: Surroundings, fare: Id) -> Result<(), Refusal> {
    if !around.is_open(fare) {
        return Err(Refusal::new("You must open it first."));
    }
    if around.get::<Portions>(fare).is_some_and(|left| left.0 == 0) {
        return Err(Refusal::new("There is none left."));
    }
    Ok(())
}

fn taste(around: Surroundings, fare: Id, notice: Notice) -> Result<Plan, Refusal> {
    can_taste(around, fare)?;
    Ok(Plan::of(notice.of(fare)).then(Change::Taste { fare, by: Id::PLAYER }))
}

fn drink(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    let Some(ArtifactKind::Drink(_)) = around.kind(id) else {
        return Err(Refusal::new("You cannot drink that."));
    };
    taste(around, id, Notice::new("drink", "You drink from {a}."))
}

fn eat(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    let Some(ArtifactKind::Food(_)) = around.kind(id) else {
        return Err(Refusal::new("You cannot eat that."));
    };
    taste(around, id, Notice::new("eat", "You eat some of {a}."))
}

fn read(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    let artifact = around.adventure.artifact(id);
    let is_book = matches!(around.kind(id), Some(ArtifactKind::Readable { .. }));
    match artifact.is_some_and(|artifact| !artifact.writing.is_empty()) {
        _ if is_book && !around.is_open(id) => Err(Refusal::new("You must open it first.")),
        true => Ok(Plan::of(Change::TellPassage(Passage::Writing(id)))),
        false if is_book => {
            Ok(Plan::default().and((!nouns.revealed).then_some(Change::Describe(id))))
        }
        false => Err(Refusal::new("Nothing is written on it.")),
    }
}

/// One lamp is lit at a time. Eamon Deluxe design manual, 4.4.4.
fn light(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    let lamp = around.get::<Lamp>(id).ok_or(Refusal::new("That will give no light."))?;
    if lamp.lit {
        let douse = Plan::of(Notice::new("douse", "You put out {a}.").of(id))
            .then(Change::SetLit(id, false));
        return Ok(douse.after_asking("Put out {a}?"));
    }
    if lamp.fuel == Some(0) {
        return Err(Refusal::new("It has burned out."));
    }
    if !around.is_worn(id) {
        nouns.in_hand(around)?;
    }
    let others = around.rooms.shining_lamps().map(|other| Change::SetLit(other, false));
    Ok(Plan::default()
        .and(others)
        .then(Notice::new("light", "You light {a}.").of(id))
        .then(Change::SetLit(id, true)))
}

/// Trying is always accepted, since whether a thing has a use is for the player to find out.
fn use_(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    let command = match around.kind(id) {
        _ if around.has::<Weapon>(id) => &equipping::READY,
        _ if around.has::<Wearable>(id) => &equipping::WEAR,
        Some(ArtifactKind::Food(_)) => &EAT,
        Some(ArtifactKind::Drink(_)) => &DRINK,
        Some(ArtifactKind::Light { .. }) => &LIGHT,
        _ => return Ok(Plan::of(NOTHING)),
    };
    Ok(Plan::of(Order::instead(command, Nouns::one(id))))
}
