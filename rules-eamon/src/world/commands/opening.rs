//! Opening and closing doors, containers, bottles and books.

use super::{EamonCommand, Grammar, Nouns};
use crate::world::prelude::*;

pub(super) static OPEN: EamonCommand = EamonCommand {
    verbs: &["open", "unlock"],
    help: "Open something. If you have its key, you use it.",
    grammar: Grammar::Thing(&["with"]),
    prefers: Proximity::Floor,
    suits: |world, id, reach| reach != Proximity::Friend && !world.is_open(id),
    springs: true,
    ..EamonCommand::new("open", "open {item}", open)
};

pub(super) static CLOSE: EamonCommand = EamonCommand {
    verbs: &["close", "shut"],
    help: "Close something. That does not lock it.",
    prefers: Proximity::Floor,
    suits: |world, id, reach| {
        reach != Proximity::Friend && world.read::<Latch>(id).is_some_and(|latch| latch.open)
    },
    ..EamonCommand::new("close", "close {item}", close)
};

/// A key works if the player has it, or if it lies in the room. It is never used up.
pub(super) fn has_key(world: &Context, key: Id) -> bool {
    within_reach(world).iter().any(|&(id, reach)| {
        id == key && matches!(reach, Proximity::Held | Proximity::Floor | Proximity::Inside)
    })
}

/// Eamon Deluxe design manual, 4.4.3 and 4.4.7.
fn open(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(world)?;
    if world.read::<Latch>(id).ok_or(Refusal::new("That does not open, or need to."))?.open {
        return Err(Refusal::new("It is open already."));
    }
    let fastening = world.read::<Fastening>(id);
    let lock = fastening.filter(|fastening| fastening.locked);
    let fail = |what, sentence| Ok(Plan::fail(Notice::new(what, sentence).of(id)));
    let opens = match lock.map(|lock| (lock.key, lock.strength)) {
        None => Notice::new("open", "You open {a}."),
        Some((Keyhole::Key(key), _)) if has_key(world, key) => {
            Notice::new("unlock", "You unlock {a} with {b}, and open it.").and(key)
        }
        Some((Keyhole::Key(_), None)) => {
            return fail("locked", "{A} is locked, and you do not have the key.");
        }
        Some((Keyhole::Key(_), Some(_))) => {
            return fail(
                "forceable",
                "{A} is locked. Without the key, you would have to break it.",
            );
        }
        Some((_, Some(_))) => {
            return fail("forceable", "{A} is stuck fast. You would have to break it.");
        }
        Some((_, None)) => return fail("sealed", "{A} will not open."),
    };
    let is_first = fastening.is_some_and(|fastening| !fastening.opened_before);
    let plan = Plan::of(opens.of(id)).then(Change::SetOpen(id, true));
    if !world.is_container(id) {
        return Ok(plan);
    }
    let surprise = is_first.then_some(Change::TellPassage(Passage::Surprise(id)));
    Ok(plan.and(surprise).then(Change::ListHeld(id)))
}

fn close(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.item(world)?;
    if !world.read::<Latch>(id).ok_or(Refusal::new("That does not close."))?.open {
        return Err(Refusal::new("It is closed already."));
    }
    if world.read::<Fastening>(id).is_some_and(|fastening| fastening.broken) {
        return Err(Refusal::new("It is too broken to close."));
    }
    Ok(Plan::of(Notice::new("close", "You close {a}.").of(id)).then(Change::SetOpen(id, false)))
}
