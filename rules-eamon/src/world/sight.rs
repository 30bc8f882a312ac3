//! Telling what the player sees: a thing's whole text at first sight, and its name after that.

use std::collections::BTreeSet;

use grond_adventure::triggers::TriggerEvent;
use grond_core::prelude::*;
use grond_core::rooms::{RoomChanges, RoomId};
use grond_core::text::{capitalised, listed};
use grond_core::turns::StepEnded;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::changes::{Change, Plan, is_over};
use super::components::Known;
use super::dialect::{MEET, SEE};
use super::surroundings::Surroundings;
use crate::model::{ArtifactKind, Text};

/// One of the adventure's texts.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Passage {
    Intro(usize),
    Room(#[serde(skip)] RoomId),
    Exit(#[serde(skip)] RoomId, Direction),
    Thing(Id),
    Writing(Id),
    /// What a container tells when it is first opened, or a disguise when it drops.
    Surprise(Id),
    Effect(usize),
}

impl Passage {
    pub(super) fn words(self, around: Surroundings) -> String {
        let adventure = around.adventure;
        let told = |texts: &[Text]| {
            texts.iter().map(|text| adventure.in_full(text)).collect::<Vec<_>>().join("\n\n")
        };
        let words = match self {
            Self::Intro(page) => adventure.intro.get(page).cloned(),
            Self::Room(room) => {
                adventure.rooms.get(room.index()).map(|room| adventure.in_full(&room.description))
            }
            Self::Exit(room, direction) => {
                Self::of_exit(around, room, direction).map(|text| adventure.in_full(text))
            }
            Self::Thing(id) => {
                let changed = around.get::<Known>(id).and_then(|known| known.description.clone());
                changed.or_else(|| {
                    adventure.entry(id).map(|entry| adventure.in_full(&entry.description))
                })
            }
            Self::Writing(id) => adventure.artifact(id).map(|artifact| told(&artifact.writing)),
            Self::Surprise(id) => match around.kind(id) {
                Some(
                    ArtifactKind::Container { on_opening: texts, .. }
                    | ArtifactKind::Disguised { on_springing: texts, .. },
                ) => Some(told(texts)),
                _ => None,
            },
            Self::Effect(index) => {
                adventure.effects.get(index).map(|effect| adventure.in_full(&effect.text))
            }
        };
        let weapon = around.readied(Id::PLAYER).map_or("weapon", |weapon| around.name(weapon));
        words
            .unwrap_or_default()
            .replace("{weapon name}", weapon)
            .replace("{name}", around.name(Id::PLAYER))
    }

    pub(super) fn of_exit<'a>(
        around: Surroundings<'a>,
        room: RoomId,
        direction: Direction,
    ) -> Option<&'a Text> {
        let passages = &around.adventure.rooms.get(room.index())?.passages;
        passages.iter().find(|(way, _)| *way == direction).map(|(_, text)| text)
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct PassageTold {
    pub(super) passage: Passage,
}

impl Event for PassageTold {
    const KIND: &'static str = "passage";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        Some(self.passage.words(Surroundings::of(narrator.world())))
            .map(|words| match self.passage {
                Passage::Writing(_) if words.is_empty() => "It says nothing.".to_owned(),
                _ => words,
            })
            .filter(|words| !words.is_empty())
    }
}

/// The room's name was shown.
#[derive(Clone, Debug, Serialize)]
struct RoomShown {
    #[serde(skip)]
    id: RoomId,
    room: i64,
    lit: bool,
}

impl Event for RoomShown {
    const KIND: &'static str = "room";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let adventure = Surroundings::of(narrator.world()).adventure;
        Some(match self.lit {
            true => format!("[{}]", capitalised(&adventure.graph.get(self.id)?.name)),
            false => adventure
                .rooms
                .get(self.id.index())?
                .in_the_dark
                .clone()
                .unwrap_or_else(|| "It is too dark to see.".to_owned()),
        })
    }
}

/// What is in a room, in a container or on a person.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Listed {
    holder: Option<Id>,
    things: SmallVec<[Id; 8]>,
    #[serde(skip)]
    exits: SmallVec<[Direction; 10]>,
}

impl Listed {
    pub(super) fn held_by(around: Surroundings, holder: Id) -> Self {
        let things = around.space.held_by(holder).filter(|id| around.has::<Item>(*id)).collect();
        Self { holder: Some(holder), things, exits: SmallVec::new() }
    }
}

/// "a sword", "Cynthia" or "3 rats", with what it is doing.
pub(super) fn in_a_list(around: Surroundings, id: Id) -> String {
    let name = around.name(id);
    let article = around.adventure.entry(id).map_or("your", |entry| &entry.article);
    let named = match (around.members(id), around.adventure.monster(id)) {
        (count @ 2.., Some(monster)) => format!("{count} {}", monster.plural),
        _ if article.is_empty() => name.to_owned(),
        _ => format!("{article} {name}"),
    };
    let holder = around.place(id).holder();
    let state = match around.kind(id) {
        _ if matches!(around.place(id), Place::WornBy(_)) => " (worn)",
        _ if holder.and_then(|holder| around.readied(holder)) == Some(id) => " (ready)",
        _ if around.get::<grond_core::rooms::Lamp>(id).is_some_and(|lamp| lamp.lit) => " (lit)",
        Some(ArtifactKind::Door { .. } | ArtifactKind::Container { .. }) if around.is_open(id) => {
            " (open)"
        }
        _ => "",
    };
    named + state
}

impl Event for Listed {
    const KIND: &'static str = "list";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let around = Surroundings::of(narrator.world());
        let list = |actors: bool| {
            let things = self.things.iter().filter(|id| around.has::<Actor>(**id) == actors);
            Some(listed(things.map(|id| in_a_list(around, *id)), "and"))
                .filter(|list| !list.is_empty())
        };
        if let Some(holder) = self.holder {
            let has = if around.has::<Actor>(holder) {
                narrator.does(holder, "have", "has")
            } else {
                narrator.does(holder, "", "holds")
            };
            return Some(format!("{has} {}.", list(false).as_deref().unwrap_or("nothing")));
        }
        let exits = Some(listed(self.exits.iter().map(|exit| exit.name()), "and"))
            .filter(|exits| !exits.is_empty());
        let lines =
            [("Here with you: ", list(true)), ("You see: ", list(false)), ("Exits: ", exits)];
        let lines: Vec<_> = lines
            .into_iter()
            .filter_map(|(lead, list)| Some(format!("{lead}{}.", list?)))
            .collect();
        Some(lines.join("\n")).filter(|lines| !lines.is_empty())
    }
}

/// The rooms that the player has been in, but only in the dark; and whether they last could see.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Darkness {
    pub(super) unseen: BTreeSet<RoomId>,
    is_blind: bool,
}

impl Saved for Darkness {
    const NAME: &'static str = "eamon.darkness";
}

/// Lists the room, once the things in it have been introduced.
struct ListRoom(RoomId);

impl Intent for ListRoom {}

/// Tells the player's room: its description if that is new or asked for, and what is in it.
pub(super) fn show_room(world: &mut Context, in_full: bool) {
    let around = Surroundings::of(world);
    let (here, lit) = (around.here, around.rooms.can_see());
    let room = around.adventure.graph.get(here).map_or(0, |room| room.number);
    let is_new = world.resource_mut::<RoomChanges>().visit(here);
    let darkness = world.resource_mut::<Darkness>().into_inner();
    darkness.is_blind = !lit;
    if is_new && !lit {
        darkness.unseen.insert(here);
    }
    let first_sight = lit && (darkness.unseen.remove(&here) || is_new);
    world.log(RoomShown { id: here, room, lit });
    if lit && (first_sight || in_full) {
        world.log(PassageTold { passage: Passage::Room(here) });
    }
    introductions(Surroundings::of(world)).raise(world);
    world.raise(ListRoom(here));
    if first_sight {
        Plan::of(TriggerEvent::new(SEE, grond_adventure::triggers::Subject::Room(here)))
            .raise(world);
    }
}

/// Describes whatever is in sight for the first time, monsters first.
pub(super) fn introductions(around: Surroundings) -> Plan {
    if !around.rooms.can_see() {
        return Plan::default();
    }
    let monsters = around.monsters().filter(|id| !around.is_seen(*id));
    let items = around.space.items_at(around.here).filter(|id| !around.is_seen(*id));
    let meetings =
        monsters.flat_map(|id| [Change::Describe(id), TriggerEvent::new(MEET, id).into()]);
    Plan::default().and(meetings).and(items.map(Change::Describe))
}

fn list_room(InMut(&mut ListRoom(room)): InMut<ListRoom>, world: &mut Context) {
    let around = Surroundings::of(world);
    if around.here == room && !is_over(world) {
        let listed = Listed {
            holder: None,
            things: around.rooms.in_sight().into(),
            exits: around.rooms.apparent_exits(room).collect(),
        };
        world.log(listed);
    }
}

/// Light may have come or gone in this step, and things may have arrived.
fn catch_up(_: InMut<StepEnded>, world: &mut Context) {
    let around = Surroundings::of(world);
    if around.rooms.here().is_none() || is_over(world) {
        return;
    }
    if around.rooms.can_see() == world.resource::<Darkness>().is_blind {
        show_room(world, false);
    } else {
        introductions(around).raise(world);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<PassageTold>().event::<RoomShown>().event::<Listed>();
    rules.resource::<Darkness>().resolve(list_room).after(catch_up);
    rules.seen_rooms(|world, room| !world.resource::<Darkness>().unseen.contains(&room));
}
