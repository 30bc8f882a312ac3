//! Looking, status and hints: commands that tell the player something, and change little.

use std::collections::BTreeMap;

use super::{EamonCommand, Grammar, Nouns, Order, using};
use crate::world::components::Consulted;
use crate::world::fighting::condition;
use crate::world::prelude::*;

pub(super) static EXAMINE: EamonCommand = EamonCommand {
    verbs: &["examine", "search", "inspect"],
    help: "Look closely at something, even if only a description mentions it.",
    prefers: Proximity::Floor,
    suits: |_, _, reach| reach != Proximity::Friend,
    springs: true,
    ..EamonCommand::new("examine", "examine {thing}", examine)
};

pub(super) static LOOK: EamonCommand = EamonCommand {
    verbs: &["look"],
    usage: "[THING]",
    help: "Look around the room again, or examine something.",
    grammar: Grammar::Bare,
    ..EamonCommand::new("look", "look", look)
};

pub(super) static INVENTORY: EamonCommand = EamonCommand {
    verbs: &["inventory"],
    usage: "[WHO | CONTAINER]",
    help: "List what you have, or what a friend or an open container has.",
    grammar: Grammar::MaybeThing(&[]),
    prefers: Proximity::Monster,
    suits: |world, id, _| world.side(id) == Some(Attitude::Friendly),
    works_in_the_dark: true,
    ..EamonCommand::new("inventory", "inventory {thing}", inventory)
};

pub(super) static STATUS: EamonCommand = EamonCommand {
    verbs: &["status"],
    usage: "",
    help: "Show your character. It takes no time.",
    grammar: Grammar::Bare,
    works_in_the_dark: true,
    is_free: true,
    ..EamonCommand::new("status", "status", |_, _| Ok(Plan::of(Change::TellStatus)))
};

pub(super) static HINTS: EamonCommand = EamonCommand {
    verbs: &["hints", "hint"],
    usage: "[NUMBER]",
    help: "List the author's hints, or read one; ask again for a plainer one. It takes no time.",
    grammar: Grammar::Words,
    works_in_the_dark: true,
    is_free: true,
    ..EamonCommand::new("hints", "hints", hints)
};

fn examine(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.first.thing().ok_or(Refusal::new("You notice nothing special about that."))?;
    let plan = Plan::all((!nouns.revealed).then_some(Change::Describe(id)));
    let found: Vec<Id> = unfound(world, Place::Inside(id)).filter(|_| world.is_open(id)).collect();
    if !found.is_empty() {
        let place = if world.is_container(id) { Place::Inside(id) } else { world.here().into() };
        let find = |it| {
            [
                Change::Move(it, place),
                Notice::new("find", "You find {a}!").of(it).into(),
                Change::Describe(it),
            ]
        };
        return Ok(plan.and(found.into_iter().flat_map(find)));
    }
    let portions = |left: &Portions| Notice::new("portions", "Portions left: {n}.").amount(left.0);
    let left = world.read(id).map(|left| portions(left).of(id));
    Ok(match world.kind(id) {
        _ if world.has::<Actor>(id) => {
            let wields =
                |weapon| Notice::new("wields", "{A} is armed with {b}.").of(id).and(weapon);
            plan.and(world.readied(id).map(wields)).then(condition(world, id))
        }
        Some(ArtifactKind::Container { .. }) if world.is_open(id) => {
            plan.then(Change::ListHeld(id))
        }
        _ if world.has::<Latch>(id) && !world.is_open(id) => {
            plan.then(Notice::new("shut", "{A} is closed.").of(id))
        }
        _ if left.is_none() && !is_described(world, id) => {
            plan.then(Notice::new("plain", "{A} is just what it seems.").of(id))
        }
        _ => plan.and(left),
    })
}

/// The secret artifacts of a room or a thing that have yet to be found.
fn unfound(world: &Context, place: Place) -> impl Iterator<Item = Id> {
    let secrets = world.resource::<LoadedAdventure>().0.secrets_in(place);
    secrets.filter(|id| world.whereabouts(*id) == Place::Nowhere && !world.is_seen(*id))
}

/// Which of its two counts of [`Consulted`] a command keeps, if any.
fn tally(hook: Key) -> Option<usize> {
    [EXAMINE.hook, using::READ.hook].iter().position(|it| *it == hook)
}

/// Things that share a name but not their words are read, and examined, in turn. This is the next.
pub(super) fn next_namesake(
    world: &Context,
    hook: Key,
    named: &[Subject],
    order: impl Fn(Id) -> Order,
) -> Option<Id> {
    let tally = tally(hook).filter(|_| named.len() > 1)?;
    let things = named.iter().filter_map(Subject::thing).take(16);
    let things: SmallVec<[Id; 4]> = things.filter(|id| order(*id).gets_somewhere(world)).collect();
    let adventure = world.adventure();
    let words = |id| {
        (
            adventure.entry(id).map(|it| &it.description),
            adventure.artifact(id).map(|it| &it.writing),
        )
    };
    let differ = things.iter().any(|id| words(*id) != words(things[0]));
    let times = |id: &Id| world.read::<Consulted>(*id).map_or(0, |it| it.0[tally]);
    things.into_iter().min_by_key(times).filter(|_| differ)
}

/// Counts a turn of the [`next_namesake`].
pub(super) fn note_turn(world: &mut Context, hook: Key, id: Id) {
    let Some(tally) = tally(hook) else { return };
    let mut times = world.read::<Consulted>(id).map_or([0; 2], |it| it.0);
    times[tally] = times[tally].saturating_add(1);
    world.attach(id, Consulted(times));
}

/// Whether its description has any words.
fn is_described(world: &Context, id: Id) -> bool {
    let changed = world.read::<Known>(id).and_then(|known| known.description.as_ref());
    let body = changed.or_else(|| Some(&world.adventure().entry(id)?.description.body));
    // A text's own words settle it, which spares putting its whole chain together.
    body.is_some_and(|body| !body.is_empty()) || !Passage::Thing(id).words(world).is_empty()
}

/// A good look finds the exits and the artifacts that are secret, but no embedded thing.
fn look(world: &Context, _: &Nouns) -> Result<Plan, Refusal> {
    let (rooms, here) = (world.map(), world.here());
    let find = |direction| {
        let exit =
            Exit { secret: false, ..rooms.exit(here, direction).filter(|exit| exit.secret)? };
        let found = Notice::new("find_exit", "You find a secret way out!");
        Some([Change::FindExit(direction, exit), found.into()])
    };

    let turn_up =
        |id| [Change::Move(id, here.into()), Notice::new("find", "You find something!").into()];
    Ok(Plan::all(Direction::ALL.into_iter().filter_map(find).flatten())
        .and(unfound(world, here.into()).flat_map(turn_up))
        .then(Change::LookAround))
}

fn inventory(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let holder = if nouns.first == Subject::None { Id::PLAYER } else { nouns.thing()? };
    match world.side(holder) {
        Some(Attitude::Friendly) => Ok(Plan::of(Change::ListHeld(holder))),
        Some(_) => Err(Refusal::new("Only a friend would show you that.")),
        None if !world.is_container(holder) => Err(Refusal::new("That holds nothing.")),
        None if !world.is_open(holder) => Err(Refusal::new("You must open it first.")),
        None => Ok(Plan::of(Change::ListHeld(holder))),
    }
}

fn hints(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    match (world.adventure().hints.len(), usize::try_from(nouns.amount)) {
        (0, _) => Err(Refusal::new("This adventure has no hints.")),
        _ if nouns.first == Subject::None => Ok(Plan::of(Change::TellHint(None))),
        (count, Ok(number @ 1..)) if number <= count => {
            Ok(Plan::of(Change::TellHint(Some(number - 1))))
        }
        (count, _) => Err(Refusal::new(format!("The hints are numbered from 1 to {count}."))),
    }
}

/// How many of each hint's answers have been told.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct HintsTold(BTreeMap<u32, u32>);

impl Saved for HintsTold {
    const NAME: &'static str = "eamon.hints_told";
}

/// The list of hints, or the next answer to one.
pub(in crate::world) fn tell_hint(world: &mut Context, hint: Option<usize>) {
    let Some(index) = hint else {
        world.log(HintsListed {});
        return;
    };
    let told = world.resource::<HintsTold>().0.get(&(index as u32)).copied().unwrap_or(0) as usize;
    let Some(hint) = world.adventure().hints.get(index) else { return };
    let (next, count) = (told % hint.answers.len().max(1), hint.answers.len());
    let answer = hint.answers.get(next).map_or("", String::as_str);
    let mut text = format!("{}\n{answer}", hint.question);
    if next + 1 < count {
        text += &format!("\n(Type `hints {}` again for more.)", index + 1);
    }
    world.resource_mut::<HintsTold>().0.insert(index as u32, next as u32 + 1);
    world.log(Told::new(text));
}

#[derive(Clone, Debug, Serialize)]
struct HintsListed {}

impl Event for HintsListed {
    const KIND: &'static str = "hints";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let hints =
            narrator.world().resource::<LoadedAdventure>().0.adventure.hints.iter().zip(1..);
        let lines: String =
            hints.map(|(hint, number)| format!("{number}. {}\n", hint.question)).collect();
        Some(lines + "Type `hints` and a number.")
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<HintsListed>();
    rules.resource::<HintsTold>();
}
