//! The events that tell the player what they see. They hold ids, and become words only when read.

use grond_core::prelude::*;
use grond_core::rooms::{Lamp, RoomId};
use grond_core::text::listed;
use serde::Serialize;
use smallvec::SmallVec;

use super::surroundings::{IdList, Surroundings};
use super::things::{ItemState, gear_of};

/// The player's room was told.
#[derive(Clone, Debug, Serialize)]
pub(super) struct RoomSeen {
    #[serde(skip)]
    room: RoomId,
    /// Whether with its long description.
    in_full: bool,
    exits: SmallVec<[Direction; 10]>,
}

impl RoomSeen {
    pub(super) fn new(around: Surroundings, in_full: bool) -> Self {
        Self {
            room: around.here,
            in_full,
            exits: around.rooms().apparent_exits(around.here).collect(),
        }
    }
}

impl Event for RoomSeen {
    const KIND: &'static str = "room";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let adventure = Surroundings::of(narrator.world()).adventure();
        let description = &adventure.rooms.get(self.room.index())?.description;
        let exits = match self.exits.as_slice() {
            [] => "You see no way out.".to_owned(),
            exits => format!("Exits: {}.", listed(exits.iter().map(|way| way.name()), "and")),
        };
        let description = if self.in_full { description.as_str() } else { "" };
        let lines = [adventure.graph.get(self.room)?.name.as_str(), description, &exits];
        Some(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }
}

/// The items on the floor were told. Lines 1900 to 1950.
#[derive(Clone, Debug, Serialize)]
pub(super) struct ItemsSeen {
    items: IdList,
}

impl ItemsSeen {
    pub(super) fn new(around: Surroundings) -> Option<Self> {
        Some(Self { items: around.space.items_at(around.here).collect() })
            .filter(|it| !it.items.is_empty())
    }
}

impl Event for ItemsSeen {
    const KIND: &'static str = "items";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let around = Surroundings::of(narrator.world());
        let item = |&id: &Id| {
            let broken = if around.is_broken(id) { " (broken)" } else { "" };
            format!("{}{broken}{}", around.name(id), if is_lit(around, id) { " (lit)" } else { "" })
        };
        Some(format!("You see: {}.", self.items.iter().map(item).collect::<Vec<_>>().join(", ")))
    }
}

pub(super) fn is_lit(around: Surroundings, id: Id) -> bool {
    around.get::<Lamp>(id).is_some_and(|lamp| lamp.lit)
}

/// One of the adventure's texts.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Passage {
    /// The title, the author, the intro and the goal.
    Intro,
    Exit(#[serde(skip)] RoomId, Direction),
    Thing(Id),
    /// An item's description, and its numbers.
    Appraisal(Id),
    /// What an item does when it is lit or used.
    Working(Id),
    Effect(usize),
}

/// A text was told.
#[derive(Clone, Debug, Serialize)]
pub(super) struct PassageTold {
    passage: Passage,
}

impl PassageTold {
    pub(super) const fn new(passage: Passage) -> Self {
        Self { passage }
    }
}

impl Event for PassageTold {
    const KIND: &'static str = "passage";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let around = Surroundings::of(narrator.world());
        let adventure = around.adventure();
        let description = |id| adventure.entry(id).map_or("", |entry| &entry.description);
        let text = match self.passage {
            Passage::Intro => intro(around),
            Passage::Exit(room, way) => {
                adventure.rooms.get(room.index())?.passages.iter().find(|it| it.0 == way)?.1.clone()
            }
            Passage::Thing(id) => description(id).to_owned(),
            Passage::Appraisal(id) => format!("{}\n{}", description(id), gear_of(around, id)?),
            Passage::Working(id) => around.get::<ItemState>(id)?.effect.to_string(),
            Passage::Effect(index) => adventure.effects.get(index)?.text.clone(),
        };
        Some(text.trim_start_matches('\n').to_owned()).filter(|text| !text.is_empty())
    }
}

fn intro(around: Surroundings) -> String {
    let heading = &around.adventure().heading;
    let by = if heading.author.is_empty() { "" } else { ", by " };
    let mut paragraphs = vec![format!("{}{by}{}", heading.title, heading.author)];
    paragraphs
        .extend(heading.intro.iter().map(|page| page.replace("{name}", around.name(Id::PLAYER))));
    paragraphs.extend(heading.goal.iter().map(|goal| format!("Your goal: {goal}")));
    paragraphs.join("\n\n") + "\n"
}
