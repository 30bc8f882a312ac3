//! The events that tell the player what they see. They hold ids, and become words only when read.

use super::things::gear_of;
use crate::world::prelude::*;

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
    pub(super) fn new(world: &Context, in_full: bool) -> Self {
        let room = world.here();
        Self { room, in_full, exits: world.map().apparent_exits(room).collect() }
    }
}

impl Event for RoomSeen {
    const KIND: &'static str = "room";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let LoadedAdventure(adventure) = narrator.world().resource();
        let rooms = grond_core::rooms::Rooms::of(narrator.world())?;
        let written = &adventure.rooms.get(self.room.index())?.description;
        let description = rooms.new_description(self.room).unwrap_or(written);
        let exits = match self.exits.as_slice() {
            [] => "You see no way out.".to_owned(),
            exits => format!("Exits: {}.", listed(exits.iter().map(|way| way.name()), "and")),
        };
        let description = if self.in_full { description } else { "" };
        let lines = [rooms.name(self.room)?, description, &exits];
        Some(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }
}

/// The items on the floor were told. Lines 1900 to 1950.
#[derive(Clone, Debug, Serialize)]
pub(super) struct ItemsSeen {
    items: IdList,
}

impl ItemsSeen {
    pub(super) fn new(world: &Context) -> Option<Self> {
        Some(Self { items: world.space().items_at(world.here()).collect() })
            .filter(|it| !it.items.is_empty())
    }
}

impl Event for ItemsSeen {
    const KIND: &'static str = "items";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let world = &Context::of(narrator.world());
        let item = |&id: &Id| {
            let broken = if world.is_broken(id) { " (broken)" } else { "" };
            format!("{}{broken}{}", world.name(id), if world.is_lit(id) { " (lit)" } else { "" })
        };
        Some(format!("You see: {}.", self.items.iter().map(item).collect::<Vec<_>>().join(", ")))
    }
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
        let world = &Context::of(narrator.world());
        let adventure = world.adventure();
        let description = |id| adventure.entry(id).map_or("", |entry| &entry.description);
        let text = match self.passage {
            Passage::Intro => intro(world),
            Passage::Exit(room, way) => {
                adventure.rooms.get(room.index())?.passages.iter().find(|it| it.0 == way)?.1.clone()
            }
            Passage::Thing(id) => description(id).to_owned(),
            Passage::Appraisal(id) => format!("{}\n{}", description(id), gear_of(world, id)?),
            Passage::Working(id) => world.read::<ItemState>(id)?.effect.to_string(),
            Passage::Effect(index) => adventure.effects.get(index)?.text.clone(),
        };
        Some(text.trim_start_matches('\n').to_owned()).filter(|text| !text.is_empty())
    }
}

fn intro(world: &Context) -> String {
    let heading = &world.adventure().heading;
    let by = if heading.author.is_empty() { "" } else { ", by " };
    let mut paragraphs = vec![format!("{}{by}{}", heading.title, heading.author)];
    paragraphs
        .extend(heading.intro.iter().map(|page| page.replace("{name}", world.name(Id::PLAYER))));
    paragraphs.extend(heading.goal.iter().map(|goal| format!("Your goal: {goal}")));
    paragraphs.join("\n\n") + "\n"
}
