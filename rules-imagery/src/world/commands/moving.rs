//! Walking, searching for secret exits, and the way home.

use grond_core::rooms::Walk;
use grond_core::turns::ACTION_COST;

use super::{Failure, Grammar, ImageryCommand, Nouns, need_light, need_no_blocker};
use crate::world::prelude::*;
use crate::world::trip::GoHome;

const CONFIRM: Key = Key::new("confirm");
/// The chance that one search finds one secret exit. It is ours.
const FINDING: i32 = 50;

/// Lines 5000 to 5060.
pub(super) static GO: ImageryCommand = ImageryCommand {
    verbs: &["move", "go", "walk"],
    pattern: "go {direction} from {room}",
    help: "Go that way. A direction alone will do.",
    grammar: Grammar::Direction,
    check: |world, nouns| match way(world, nouns) {
        Some(to) if is_way_back(world, to) => Ok(()),
        Some(Destination::Nowhere) if !has_text(world, nouns) => Err(NO_WAY),
        Some(_) => need_no_blocker(world, "{A} blocks your way!"),
        None => Err(NO_WAY),
    },
    perform: go,
};

const NO_WAY: Failure = Failure::Mistake("You cannot go that way.");

fn way(world: &Context, nouns: Nouns) -> Option<Destination> {
    let way = world.map().way(world.here(), nouns.direction?);
    if let Way::Open(to) = way { Some(to) } else { None }
}

fn is_way_back(world: &Context, to: Destination) -> bool {
    world.trip().came_from.map(Destination::Room) == Some(to)
}

fn has_text(world: &Context, nouns: Nouns) -> bool {
    let passages = &world.adventure().rooms[world.here().index()].passages;
    passages.iter().any(|(direction, _)| Some(*direction) == nouns.direction)
}

/// The exits that the player knows of, and that no monster bars.
pub(super) fn open_ways(world: &Context) -> impl Iterator<Item = Direction> {
    let (rooms, here, is_free) = (world.map(), world.here(), world.blocker().is_none());
    let leads_back = move |way| rooms.exit(here, way).is_some_and(|it| is_way_back(world, it.to));
    rooms.apparent_exits(here).filter(move |way| is_free || leads_back(*way))
}

fn go(world: &mut Context, nouns: Nouns) {
    let (here, to, has_text) = (world.here(), way(world, nouns), has_text(world, nouns));
    if !world.can_see() {
        world.say("grope", "You grope your way through the dark.");
    }
    if let Some(direction) = nouns.direction.filter(|_| has_text) {
        world.log(PassageTold::new(Passage::Exit(here, direction)));
    }
    match to {
        Some(Destination::Room(room)) => {
            world.resource_mut::<Trip>().came_from = Some(here);
            if let Some(direction) = nouns.direction {
                Walk::note(world, here, direction, room);
            }
            world.raise(Move::new(Id::PLAYER, room));
        }
        Some(Destination::Home) => {
            world.charge(0);
            world.resource_mut::<Questions>().ask(Question::new(CONFIRM));
        }
        _ => {}
    }
}

/// The answer to whether the player means to leave. Lines 4510 to 4530.
struct Leaving(bool);

impl Intent for Leaving {}

fn leave(InMut(&mut Leaving(yes)): InMut<Leaving>, world: &mut Context) {
    // Turning back goes through the main loop again. So does a homecoming that a trigger stops.
    world.charge(ACTION_COST);
    if yes {
        world.raise(GoHome);
    }
}

/// Lines 7100 to 7160.
pub(super) static SEARCH: ImageryCommand = ImageryCommand {
    verbs: &["search"],
    pattern: "search",
    help: "Search the room for secret exits. It may take a few tries.",
    grammar: Grammar::Bare,
    check: |world, _| {
        need_light(world, "You trip over something in the dark.")?;
        need_no_blocker(world, "{A} steps in your way!")
    },
    perform: search,
};

fn search(world: &mut Context, _: Nouns) {
    let (rooms, here, mut found_any) = (world.map(), world.here(), false);
    let is_secret = |way| rooms.exit(here, way).is_some_and(|exit| exit.secret);
    let ways = Direction::ALL.map(|way| Some(way).filter(|way| is_secret(*way)));
    for direction in ways.into_iter().flatten() {
        if world.dice(DICE).percent(FINDING) {
            reveal(world, here, direction);
            world.log(Found { direction });
            found_any = true;
        } else {
            world.events_mut().foil();
        }
    }
    if !found_any {
        world.say("nothing_found", "You find nothing.");
    }
}

pub(in crate::world) fn reveal(world: &mut Context, room: RoomId, direction: Direction) {
    if let Some(mut exit) = world.map().exit(room, direction) {
        exit.secret = false;
        world.resource_mut::<RoomChanges>().set_exit(room, direction, Some(exit));
    }
}

/// The player found a secret exit.
#[derive(Clone, Debug, Serialize)]
struct Found {
    direction: Direction,
}

impl Event for Found {
    const KIND: &'static str = "secret";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(format!("You find a secret passage, leading {}!", self.direction.name()))
    }
}

pub(super) fn install(rules: &mut Rules) {
    let ask = |world: &World, _: &Question| {
        let usual = "That way leads home. Leave the adventure?";
        Prompt::yes_or_no(grond_adventure::Farewell::question(world).unwrap_or(usual))
    };
    let answer = |_: &World, answer: &Action| Ok(Leaving(answer.operand() == "yes"));
    rules.event::<Found>().verb(Verb::answer(CONFIRM.as_str(), ask, answer)).resolve(leave);
}
