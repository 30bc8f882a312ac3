//! Going, fleeing and leaving.

use super::{EamonCommand, Grammar, Nouns, Order};
use crate::world::prelude::*;

const HOME: &str = "Leave the adventure, and go home to the Main Hall?";

pub(in crate::world) static GO: EamonCommand = EamonCommand {
    verbs: &["move", "go", "walk", "enter"],
    usage: "DIRECTION",
    help: "Go that way, or through a door that you name. A direction alone will do.",
    grammar: Grammar::Direction,
    works_in_the_dark: true,
    asks: |world, nouns| {
        let Subject::Direction(direction) = nouns.first else { return None };
        (world.map().way(world.here(), direction) == Way::Open(Destination::Home)).then_some(HOME)
    },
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
    asks: |_, _| Some(HOME),
    ..EamonCommand::new("leave", "leave", leave)
};

/// A command's question, unless it is about going home and a trigger has changed that.
pub(super) fn reworded<'a>(world: &'a World, question: &'a str) -> &'a str {
    grond_adventure::Farewell::question(world).filter(|_| question == HOME).unwrap_or(question)
}

/// Enemies bar the way, unless it is too dark for them to.
fn is_unopposed(world: &Context) -> Result<(), Refusal> {
    if world.enemy_is_here() && world.can_see() {
        return Err(Refusal::new("You cannot walk away from a fight. You could flee."));
    }
    Ok(())
}

fn go(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let Subject::Direction(direction) = nouns.first else {
        return Err(Refusal::new("That is not a direction."));
    };
    let (rooms, here) = (world.map(), world.here());
    let way = rooms.way(here, direction);
    if !nouns.fleeing && way != Way::Wall {
        is_unopposed(world)?;
    }
    let door = rooms.door(here, direction).filter(|door| world.is_embedded(*door));
    let reveal = Plan::all(door.map(Change::Reveal));
    let flight = nouns.fleeing.then_some(Change::TellFlight(direction));
    let told = Change::TellPassage(Passage::Exit(here, direction));
    let passage = Passage::of_exit(world, here, direction).map(|_| told);
    match way {
        Way::Wall => Err(Refusal::new("You cannot go that way.")),
        Way::Shut(_) if !rooms.can_see() => {
            Err(Refusal::new("Something in the dark bars the way."))
        }
        Way::Shut(shut) if door.is_some() => {
            Ok(reveal.then(Notice::new("shut", "{A} is closed.").of(shut)).failing())
        }
        Way::Shut(shut) => Err(Refusal::new(format!(
            "The way is barred by {}.",
            world.read::<Name>(shut).map_or_else(String::new, Name::definite)
        ))),
        Way::Open(Destination::Room(to)) => {
            Ok(reveal.and(flight).and(passage).then(Change::Walk(direction, to)))
        }
        Way::Open(Destination::Home) => Ok(reveal.and(flight).and(passage).then(Change::GoHome)),
        Way::Open(_) if passage.is_some() => Ok(reveal.and(passage).failing()),
        Way::Open(_) => Err(Refusal::new(
            "The original adventure had something special that way, which its data leaves out. Try another.",
        )),
    }
}

fn going(world: &Context, direction: Direction, fleeing: bool) -> Nouns {
    let second = Subject::Room(world.here());
    Nouns { second, fleeing, ..Nouns::one(Subject::Direction(direction)) }
}

fn approach(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let door = nouns.thing()?;
    let direction =
        Direction::ALL.into_iter().find(|it| world.map().door(world.here(), *it) == Some(door));
    let nouns = going(world, direction.ok_or(Refusal::new("That leads nowhere."))?, false);
    if !world.is_embedded(door) {
        _ = go(world, &nouns)?;
    }
    Ok(Plan::of(Order::instead(&GO, nouns)))
}

/// The ways to run: to other rooms or, failing that, home.
fn escapes(world: &Context) -> SmallVec<[Direction; 10]> {
    let (rooms, here) = (world.map(), world.here());
    let leading = |wanted: fn(Way) -> bool| -> SmallVec<_> {
        Direction::ALL.into_iter().filter(|direction| wanted(rooms.way(here, *direction))).collect()
    };
    let to_rooms = leading(|way| matches!(way, Way::Open(Destination::Room(_))));
    if to_rooms.is_empty() { leading(|way| way == Way::Open(Destination::Home)) } else { to_rooms }
}

/// Flight is a move like any other, so doors and triggers bar it as they bar walking.
fn flee(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    if !world.enemy_is_here() {
        return Err(Refusal::new("There is nothing here to flee from."));
    }
    match nouns.first {
        Subject::Direction(direction) => {
            let nouns = going(world, direction, true);
            _ = go(world, &nouns)?;
            Ok(Plan::of(Order::instead(&GO, nouns)))
        }
        _ if escapes(world).is_empty() => Err(Refusal::new("There is nowhere to run!")),
        _ => Ok(Plan::of(Change::FleeAnywhere)),
    }
}

pub(in crate::world) fn flee_anywhere(world: &Context, dice: &mut Stream) -> Plan {
    let direction = dice.pick(&escapes(world)).copied();
    Plan::all(direction.map(|direction| Order::instead(&GO, going(world, direction, true))))
}

fn leave(world: &Context, _: &Nouns) -> Result<Plan, Refusal> {
    if !world.adventure().rooms.get(world.here().index()).is_some_and(|room| room.stranded) {
        return Err(Refusal::new("You cannot just leave from here. You must find the way home."));
    }
    is_unopposed(world)?;
    Ok(Plan::of(Change::GoHome))
}

/// Only what would work without a trigger's help is offered.
pub(super) fn offer(world: &Context, command: &EamonCommand, offers: &mut Offers) {
    let fleeing = command.hook == FLEE.hook;
    if fleeing && flee(world, &Nouns::default()).is_ok() {
        offers.add("");
    }
    if fleeing && !world.enemy_is_here() {
        return;
    }
    for direction in world.map().apparent_exits(world.here()) {
        if go(world, &going(world, direction, fleeing)).is_ok() {
            offers.add(direction.abbreviation());
        }
    }
}
