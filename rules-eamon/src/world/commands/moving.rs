//! Going, fleeing and leaving.

use grond_adventure::triggers::Subject;
use grond_core::actions::Offers;
use grond_core::prelude::*;
use grond_core::rooms::{Destination, Way};
use smallvec::SmallVec;

use super::{EamonCommand, Grammar, Nouns, Order};
use crate::world::changes::{Change, Plan};
use crate::world::sight::Passage;
use crate::world::surroundings::{Proximity, Surroundings};

const HOME: &str = "Leave the adventure, and go home to the Main Hall?";

pub(in crate::world) static GO: EamonCommand = EamonCommand {
    verbs: &["move", "go", "walk", "enter"],
    usage: "DIRECTION",
    help: "Go that way, or through a door that you name. A direction alone will do.",
    grammar: Grammar::Direction,
    works_in_the_dark: true,
    ..EamonCommand::new("go", "go {direction} from {room}", go)
};

pub(super) static APPROACH: EamonCommand = EamonCommand {
    help: "The player goes to, into or through a thing: `enter boat`.",
    prefers: Proximity::Floor,
    ..EamonCommand::new("approach", "approach {item}", approach)
};

pub(super) static FLEE: EamonCommand = EamonCommand {
    verbs: &["flee", "retreat", "escape", "run"],
    usage: "[DIRECTION]",
    help: "Run from a fight.",
    grammar: Grammar::Direction,
    works_in_the_dark: true,
    ..EamonCommand::new("flee", "flee {direction} from {room}", flee)
};

pub(super) static LEAVE: EamonCommand = EamonCommand {
    verbs: &["leave"],
    usage: "",
    help: "Go home with your loot, from a room that has no way home.",
    grammar: Grammar::Bare,
    works_in_the_dark: true,
    ..EamonCommand::new("leave", "leave", leave)
};

/// Enemies bar the way, unless it is too dark for them to.
fn is_unopposed(around: Surroundings) -> Result<(), Refusal> {
    if around.enemy_is_here() && around.rooms.can_see() {
        return Err(Refusal::new("You cannot walk away from a fight. You could flee."));
    }
    Ok(())
}

fn go(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let Subject::Direction(direction) = nouns.first else {
        return Err(Refusal::new("That is not a direction."));
    };
    if !nouns.fleeing && around.rooms.way(around.here, direction) != Way::Wall {
        is_unopposed(around)?;
    }
    let door = around.rooms.door(around.here, direction).filter(|door| around.is_embedded(*door));
    let reveal = Plan::default().and(door.map(Change::Reveal));
    let passage = Passage::of_exit(around, around.here, direction)
        .map(|_| Change::TellPassage(Passage::Exit(around.here, direction)));
    match around.rooms.way(around.here, direction) {
        Way::Wall => Err(Refusal::new("You cannot go that way.")),
        Way::Shut(_) if !around.rooms.can_see() => {
            Err(Refusal::new("Something in the dark bars the way."))
        }
        Way::Shut(shut) if door.is_some() => {
            Ok(reveal.then(Notice::new("shut", "{A} is closed.").of(shut)).failing())
        }
        Way::Shut(shut) => Err(Refusal::new(format!(
            "The way is barred by {}.",
            around.get::<Name>(shut).map_or_else(String::new, Name::definite)
        ))),
        Way::Open(Destination::Room(to)) => {
            Ok(reveal.and(passage).then(Change::Walk(direction, to)))
        }
        Way::Open(Destination::Home) => {
            Ok(reveal.and(passage).then(Change::GoHome).after_asking(HOME))
        }
        Way::Open(_) if passage.is_some() => Ok(reveal.and(passage).failing()),
        Way::Open(_) => Err(Refusal::new(
            "The original adventure had something special that way, which its data leaves out. Try another.",
        )),
    }
}

fn going(around: Surroundings, direction: Direction, fleeing: bool) -> Nouns {
    Nouns {
        second: Subject::Room(around.here),
        fleeing,
        ..Nouns::one(Subject::Direction(direction))
    }
}

fn approach(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let door = nouns.thing()?;
    let direction = Direction::ALL
        .into_iter()
        .find(|direction| around.rooms.door(around.here, *direction) == Some(door));
    let nouns = going(around, direction.ok_or(Refusal::new("That leads nowhere."))?, false);
    if !around.is_embedded(door) {
        _ = go(around, &nouns)?;
    }
    Ok(Plan::of(Order::instead(&GO, nouns)))
}

/// The ways to run: to other rooms or, failing that, home.
fn escapes(around: Surroundings) -> SmallVec<[Direction; 10]> {
    let leading = |wanted: fn(Way) -> bool| {
        Direction::ALL
            .into_iter()
            .filter(move |direction| wanted(around.rooms.way(around.here, *direction)))
    };
    let to_rooms: SmallVec<_> =
        leading(|way| matches!(way, Way::Open(Destination::Room(_)))).collect();
    if to_rooms.is_empty() {
        leading(|way| way == Way::Open(Destination::Home)).collect()
    } else {
        to_rooms
    }
}

/// Flight is a move like any other, so doors and triggers bar it as they bar walking.
fn flee(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    if !around.enemy_is_here() {
        return Err(Refusal::new("There is nothing here to flee from."));
    }
    match nouns.first {
        Subject::Direction(direction) => {
            let nouns = going(around, direction, true);
            _ = go(around, &nouns)?;
            Ok(Plan::of(Order::instead(&GO, nouns)))
        }
        _ if escapes(around).is_empty() => Err(Refusal::new("There is nowhere to run!")),
        _ => Ok(Plan::of(Change::FleeAnywhere)),
    }
}

pub(in crate::world) fn flee_anywhere(around: Surroundings, dice: &mut Stream) -> Plan {
    Plan::default().and(
        dice.pick(&escapes(around))
            .map(|direction| Order::instead(&GO, going(around, *direction, true))),
    )
}

fn leave(around: Surroundings, _: &Nouns) -> Result<Plan, Refusal> {
    if !around.adventure.rooms.get(around.here.index()).is_some_and(|room| room.stranded) {
        return Err(Refusal::new("You cannot just leave from here. You must find the way home."));
    }
    is_unopposed(around)?;
    Ok(Plan::of(Change::GoHome).after_asking(HOME))
}

/// Only what would work without a trigger's help is offered.
pub(super) fn offer(around: Surroundings, command: &EamonCommand, offers: &mut Offers) {
    let fleeing = command.hook == FLEE.hook;
    if fleeing && flee(around, &Nouns::default()).is_ok() {
        offers.add("");
    }
    if fleeing && !around.enemy_is_here() {
        return;
    }
    for direction in around.rooms.apparent_exits(around.here) {
        if go(around, &going(around, direction, fleeing)).is_ok() {
            offers.add(direction.abbreviation());
        }
    }
}
