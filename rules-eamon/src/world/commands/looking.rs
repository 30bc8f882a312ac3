//! Looking, status and hints: commands that tell the player something, and change little.

use std::collections::BTreeMap;

use grond_adventure::triggers::Subject;
use grond_core::items::Latch;
use grond_core::notice::Told;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::{EamonCommand, Grammar, Nouns};
use crate::model::ArtifactKind;
use crate::world::changes::{Change, Plan};
use crate::world::components::Portions;
use crate::world::fighting::condition;
use crate::world::sight::Passage;
use crate::world::spawning::LoadedAdventure;
use crate::world::surroundings::{Proximity, Surroundings};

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
    suits: |around, id, _| around.attitude(id) == Some(Attitude::Friendly),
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

fn examine(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.first.thing().ok_or(Refusal::new("You notice nothing special about that."))?;
    let plan = Plan::default().and((!nouns.revealed).then_some(Change::Describe(id)));
    let left = around
        .get::<Portions>(id)
        .map(|left| Notice::new("portions", "Portions left: {n}.").of(id).amount(left.0));
    Ok(match around.kind(id) {
        _ if around.has::<Actor>(id) => {
            let wields = around
                .readied(id)
                .map(|weapon| Notice::new("wields", "{A} is armed with {b}.").of(id).and(weapon));
            plan.and(wields).then(condition(around, id))
        }
        Some(ArtifactKind::Container { .. }) if around.is_open(id) => {
            plan.then(Change::ListHeld(id))
        }
        _ if around.has::<Latch>(id) && !around.is_open(id) => {
            plan.then(Notice::new("shut", "{A} is closed.").of(id))
        }
        _ if left.is_none() && Passage::Thing(id).words(around).is_empty() => {
            plan.then(Notice::new("plain", "{A} is just what it seems.").of(id))
        }
        _ => plan.and(left),
    })
}

/// A good look finds the exits and the artifacts that are secret, but no embedded thing.
fn look(around: Surroundings, _: &Nouns) -> Result<Plan, Refusal> {
    let find = |direction| {
        let mut exit = around.rooms.exit(around.here, direction).filter(|exit| exit.secret)?;
        exit.secret = false;
        Some([
            Change::FindExit(direction, exit),
            Notice::new("find_exit", "You find a secret way out!").into(),
        ])
    };
    let secrets = around.world.resource::<LoadedAdventure>().0.secrets_in(around.here);
    let unfound = secrets.filter(|id| around.place(*id) == Place::Nowhere && !around.is_seen(*id));
    let turn_up = |id| {
        [Change::Move(id, around.here.into()), Notice::new("find", "You find something!").into()]
    };
    Ok(Plan::default()
        .and(Direction::ALL.into_iter().filter_map(find).flatten())
        .and(unfound.flat_map(turn_up))
        .then(Change::LookAround))
}

fn inventory(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let holder = if nouns.first == Subject::None { Id::PLAYER } else { nouns.thing()? };
    match around.attitude(holder) {
        Some(Attitude::Friendly) => Ok(Plan::of(Change::ListHeld(holder))),
        Some(_) => Err(Refusal::new("Only a friend would show you that.")),
        None if !around.is_container(holder) => Err(Refusal::new("That holds nothing.")),
        None if !around.is_open(holder) => Err(Refusal::new("You must open it first.")),
        None => Ok(Plan::of(Change::ListHeld(holder))),
    }
}

fn hints(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    match (around.adventure.hints.len(), usize::try_from(nouns.amount)) {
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
    let Some(hint) = Surroundings::of(world).adventure.hints.get(index) else { return };
    let (next, count) = (told % hint.answers.len().max(1), hint.answers.len());
    let more = if next + 1 < count {
        format!("\n(Type `hints {}` again for more.)", index + 1)
    } else {
        String::new()
    };
    let text =
        format!("{}\n{}{more}", hint.question, hint.answers.get(next).map_or("", String::as_str));
    world.resource_mut::<HintsTold>().0.insert(index as u32, next as u32 + 1);
    world.log(Told::new(text));
}

#[derive(Clone, Debug, Serialize)]
struct HintsListed {}

impl Event for HintsListed {
    const KIND: &'static str = "hints";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let hints = Surroundings::of(narrator.world()).adventure.hints.iter().zip(1..);
        let lines: String =
            hints.map(|(hint, number)| format!("{number}. {}\n", hint.question)).collect();
        Some(lines + "Type `hints` and a number.")
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<HintsListed>();
    rules.resource::<HintsTold>();
}
