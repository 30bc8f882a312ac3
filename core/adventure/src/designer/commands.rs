//! `goto`, `unlock`, `reload` and `trace`. None takes a turn, and none is listed as legal, so
//! a bot plays as it would without them.

use grond_engine::actions::{Referent, cuts, find};
use grond_engine::items::Latch;
use grond_engine::rooms::RoomChanges;
use grond_engine::text::closest;

use super::Designer;
use crate::prelude::*;
use crate::triggers::{Script, Tracing};

/// How many of the rooms that a name could mean are listed.
const ROOMS_LISTED: usize = 8;
/// The place of `reload` among [`Designer::verbs`].
#[cfg(feature = "files")]
const RELOAD: usize = 2;

/// The things to open, and the secret exits to find, in the player's room.
struct Unlock(Vec<Id>, Vec<Direction>);
struct Trace(bool);

impl Intent for Unlock {}
impl Intent for Trace {}

fn rooms(world: &World) -> Result<(Rooms<'_>, RoomId), Refusal> {
    let found = Rooms::of(world).and_then(|rooms| Some((rooms, rooms.here()?)));
    found.ok_or(Refusal::new("You are not on an adventure."))
}

fn check_goto(world: &World, action: &Action) -> Result<Move, Refusal> {
    type Test<'a> = &'a dyn Fn(RoomId, &Room) -> bool;
    let (graph, design) = (rooms(world)?.0.graph(), &world.resource::<Designer>().design);
    let (typed, wanted) = (action.operand(), folded(action.operand()));
    if typed.is_empty() {
        let verb = action.verb();
        return Err(Refusal::new(format!("`{verb}` needs a room's number, id or name.")));
    }
    let digits = typed.trim_start_matches("room").trim_start_matches([' ', '#']);
    let number = digits.parse::<i64>().ok();
    let tests: [Test; 4] = [
        &|_, room| number == Some(room.number),
        &|id, _| design.room_id(id).is_some_and(|id| folded(id) == wanted),
        &|_, room| folded(&room.name) == wanted,
        &|_, room| number.is_none() && folded(&room.name).contains(&*wanted),
    ];
    let passing =
        |test: Test| graph.iter().filter(|(id, room)| test(*id, room)).collect::<Vec<_>>();
    let found = tests.into_iter().map(passing).find(|found| !found.is_empty());
    match found.as_deref() {
        Some([(id, _)]) => Ok(Move::new(Id::PLAYER, *id)),
        Some(several) => {
            let numbers = several.iter().take(ROOMS_LISTED).map(|(_, it)| it.number.to_string());
            let more = (several.len() > ROOMS_LISTED).then(|| "others".to_owned());
            let numbers = listed(numbers.chain(more), "or");
            Err(Refusal::new(format!("{} could be room {numbers}. Give a number.", quoted(typed))))
        }
        None => {
            let words = graph.iter().flat_map(|(id, it)| [design.room_id(id), Some(&*it.name)]);
            let guess = closest(typed, words.flatten());
            let guess = guess.map(|word| format!(" (did you mean {}?)", quoted(word)));
            let (typed, guess) = (quoted(typed), guess.unwrap_or_default());
            Err(Refusal::new(format!(
                "There is no room {typed}{guess}. Give a number, id or name."
            )))
        }
    }
}

fn check_unlock(world: &World, action: &Action) -> Result<Unlock, Refusal> {
    let ((rooms, here), space) = (rooms(world)?, Space::of(world));
    let places = [Place::Room(here), Place::Embedded(here), Place::CarriedBy(Id::PLAYER)];
    let mut near: Vec<Id> = places.into_iter().flat_map(|place| space.items_at(place)).collect();
    let mut next = 0;
    while let Some(&id) = near.get(next) {
        near.extend(space.items_at(Place::Inside(id)));
        next += 1;
    }
    let is_shut = |id: &Id| world.read::<Latch>(*id).is_some_and(|it| it.hidden || !it.open);
    let is_secret = |way: &Direction| rooms.exit(here, *way).is_some_and(|exit| exit.secret);

    // `unlock door with key` is what a player would type.
    let words = action.operand();
    let words = cuts(words, &["with"]).next().map_or(words, |(thing, _)| thing);
    let (mut things, mut ways) = match words.parse::<Direction>() {
        _ if words.is_empty() || words.eq_ignore_ascii_case("all") => (near, Direction::ALL.into()),
        Ok(way) => (rooms.door(here, way).into_iter().collect(), vec![way]),
        Err(_) => (named(world, action, words, &near)?, Vec::new()),
    };
    things.retain(is_shut);
    ways.retain(is_secret);
    if things.is_empty() && ways.is_empty() {
        return Err(Refusal::new(match words {
            "" => "Nothing here is shut or secret.",
            _ => "That is neither shut nor secret.",
        }));
    }
    Ok(Unlock(things, ways))
}

/// The things that `words` name, by their id or as a player would.
fn named(world: &World, action: &Action, words: &str, among: &[Id]) -> Result<Vec<Id>, Refusal> {
    let has_id =
        |id: &&Id| world.read::<Look>(**id).is_some_and(|it| folded(it.key()) == folded(words));
    if let Some(id) = among.iter().find(has_id) {
        return Ok(vec![*id]);
    }
    let referent = |id: &Id| Some(Referent::new(*id, world.read::<Name>(*id)?.as_str()));
    match find(action, words, among.iter().filter_map(referent))?.as_slice() {
        [] => Err(Refusal::new(format!("There is no {} here.", quoted(words)))),
        found => Ok(found.to_vec()),
    }
}

fn unlock(InMut(Unlock(things, ways)): InMut<Unlock>, world: &mut Context) {
    let design = world.resource::<Designer>().design.clone();
    for &thing in things.iter() {
        world.log(Notice::new("designer_unlock", "{A} is open now.").of(thing));
        design.unlock(world, thing);
    }
    for &way in ways.iter() {
        let Ok((rooms, here)) = rooms(world) else { return };
        let exit = rooms.exit(here, way).map(|exit| Exit { secret: false, ..exit });
        world.resource_mut::<RoomChanges>().set_exit(here, way, exit);
        world.log(Told::new(format!("The way {} is no longer secret.", way.name())));
    }
}

/// A [session](grond_session::session::Session::reloading) that can read files takes the action first.
fn check_reload(_: &World, action: &Action) -> Result<Trace, Refusal> {
    Err(Refusal::new(match action.operand() {
        "" => "This game was opened without its adventure's files, so it cannot read them again."
            .into(),
        _ => format!("`{}` takes nothing after it.", action.verb()),
    }))
}

fn check_trace(world: &World, action: &Action) -> Result<Trace, Refusal> {
    match &*action.operand().to_lowercase() {
        "" => Ok(Trace(!world.resource::<Tracing>().0)),
        "on" => Ok(Trace(true)),
        "off" => Ok(Trace(false)),
        _ => Err(Refusal::new(format!("`{}` takes `on`, `off` or nothing.", action.verb()))),
    }
}

fn trace(InMut(&mut Trace(is_on)): InMut<Trace>, world: &mut Context) {
    world.resource_mut::<Tracing>().0 = is_on;
    world.log(match is_on {
        true => Notice::new("trace_on", "Tracing is on."),
        false => Notice::new("trace_off", "Tracing is off."),
    });
}

impl Designer {
    /// Whether `typed` is `reload`, however it is spelled, and the game takes commands now.
    #[cfg(feature = "files")]
    pub(crate) fn is_reload(world: &World, typed: &Action) -> bool {
        world.get_resource::<Self>().is_some_and(|designer| {
            typed.spelled_out(world).is_some_and(|action| action.as_str() == designer.verbs[RELOAD])
        })
    }
}

/// Adds the commands, and gives their verbs. An adventure's own verb keeps its word, so that it
/// can be tried out too.
pub(super) fn install(rules: &mut Rules, traces_at_once: bool) -> [String; 4] {
    let taken = Script::of(rules.world()).map_or(&[][..], Script::verbs);
    let verbs = ["goto", "unlock", "reload", "trace"].map(|word| {
        match taken.iter().any(|verb| verb.words().any(|own| own == word)) {
            true => format!("designer-{word}"),
            false => word.to_owned(),
        }
    });
    let mut add = |verb: Verb, usage, help| {
        rules.verb(verb.taking(usage, |_, _| {}).free().help(&format!("Designer: {help}")));
    };
    let [goto, open, reload, watch] = &verbs;
    add(Verb::new(goto, check_goto), "ROOM", "Go to a room, by its number, id or name.");
    let help = "Open what is shut or secret here, without a key.";
    add(Verb::new(open, check_unlock), "[THING | DIRECTION]", help);
    add(Verb::new(reload, check_reload), "", "Read the adventure again, and play on.");
    let help = "Name each trigger considered, and what kept it from running.";
    add(Verb::new(watch, check_trace), "[on | off]", help);
    rules.resource::<Tracing>().resolve(unlock).resolve(trace);
    if traces_at_once {
        rules.before(|_: InMut<Begin>, world: &mut Context| world.raise(Trace(true)));
    }
    verbs
}
