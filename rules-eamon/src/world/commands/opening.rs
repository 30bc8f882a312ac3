//! Opening and closing doors, containers, bottles and books.

use grond_core::items::Latch;
use grond_core::prelude::*;

use super::{EamonCommand, Grammar, Nouns};
use crate::model::Keyhole;
use crate::world::changes::{Change, Plan};
use crate::world::components::Fastening;
use crate::world::sight::Passage;
use crate::world::surroundings::{Proximity, Surroundings};

pub(super) static OPEN: EamonCommand = EamonCommand {
    verbs: &["open", "unlock"],
    help: "Open something. If you have its key, you use it.",
    grammar: Grammar::Thing(&["with"]),
    prefers: Proximity::Floor,
    suits: |around, id, reach| reach != Proximity::Friend && !around.is_open(id),
    springs: true,
    ..EamonCommand::new("open", "open {item}", open)
};

pub(super) static CLOSE: EamonCommand = EamonCommand {
    verbs: &["close", "shut"],
    help: "Close something. That does not lock it.",
    prefers: Proximity::Floor,
    suits: |around, id, reach| {
        reach != Proximity::Friend && around.get::<Latch>(id).is_some_and(|latch| latch.open)
    },
    ..EamonCommand::new("close", "close {item}", close)
};

/// A key works if the player has it, or if it lies in the room. It is never used up.
pub(super) fn has_key(around: Surroundings, key: Id) -> bool {
    around.within_reach().iter().any(|&(id, reach)| {
        id == key && matches!(reach, Proximity::Held | Proximity::Floor | Proximity::Inside)
    })
}

/// Eamon Deluxe design manual, 4.4.3 and 4.4.7.
fn open(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    if around.get::<Latch>(id).ok_or(Refusal::new("That does not open, or need to."))?.open {
        return Err(Refusal::new("It is open already."));
    }
    let fastening = around.get::<Fastening>(id);
    let opens = match fastening
        .filter(|fastening| fastening.locked)
        .map(|lock| (lock.key, lock.strength))
    {
        None => Notice::new("open", "You open {a}."),
        Some((Keyhole::Key(key), _)) if has_key(around, key) => {
            Notice::new("unlock", "You unlock {a} with {b}, and open it.").and(key)
        }
        Some((Keyhole::Key(_), None)) => {
            return Ok(Plan::fail(
                Notice::new("locked", "{A} is locked, and you do not have the key.").of(id),
            ));
        }
        Some((Keyhole::Key(_), Some(_))) => {
            return Ok(Plan::fail(
                Notice::new(
                    "forceable",
                    "{A} is locked. Without the key, you would have to break it.",
                )
                .of(id),
            ));
        }
        Some((_, Some(_))) => {
            return Ok(Plan::fail(
                Notice::new("forceable", "{A} is stuck fast. You would have to break it.").of(id),
            ));
        }
        Some((_, None)) => {
            return Ok(Plan::fail(Notice::new("sealed", "{A} will not open.").of(id)));
        }
    };
    let is_first = fastening.is_some_and(|fastening| !fastening.opened_before);
    let plan = Plan::of(opens.of(id)).then(Change::SetOpen(id, true));
    if !around.is_container(id) {
        return Ok(plan);
    }
    Ok(plan
        .and(is_first.then_some(Change::TellPassage(Passage::Surprise(id))))
        .then(Change::ListHeld(id)))
}

fn close(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(around)?;
    if !around.get::<Latch>(id).ok_or(Refusal::new("That does not close."))?.open {
        return Err(Refusal::new("It is closed already."));
    }
    if around.get::<Fastening>(id).is_some_and(|fastening| fastening.broken) {
        return Err(Refusal::new("It is too broken to close."));
    }
    Ok(Plan::of(Notice::new("close", "You close {a}.").of(id)).then(Change::SetOpen(id, false)))
}
