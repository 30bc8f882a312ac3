//! The player and their surroundings, as plug-ins draw them.

use std::borrow::Cow;

use bevy_ecs::prelude::World;
use grond_grid::grid::{Direction, Grid, Pos, Tile};

use super::{Marks, Preferences};
use crate::glyph::Glyph;
use crate::page::Line;
use crate::stats::{Gauge, Pools};
use crate::text::{ShortText, capitalised};
use crate::things::{Actor, At, Attitude, Id, Look, Name, Place, ReadThings, Things};

/// What the player knows of themselves and of where they are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// The player.
    pub player: Figure,
    /// The player's numbers, in the order in which to show them.
    pub status: Vec<Field>,
    /// The game's own status lines. A frontend shows them in place of `status`, if there are any.
    pub lines: Vec<Line>,
    /// The skills that the player knows, each with its score.
    pub skills: Vec<(Cow<'static, str>, i64)>,
    /// Whether the player is in danger. A frontend beeps when this turns true.
    pub alarm: bool,
    /// How the player likes the game shown.
    pub preferences: Preferences,
    /// The other actors in sight, in the order of their ids.
    pub actors: Vec<Figure>,
    /// The items in sight, in the order of their ids.
    pub items: Vec<Figure>,
    /// The items in open containers within reach, whether those lie in the room or are carried.
    pub contents: Vec<Figure>,
    /// What is in sight on the map and is neither actor nor item, such as a door or an altar, in
    /// the order of their ids.
    pub fixtures: Vec<Figure>,
    /// The items and fixtures on tiles out of sight, as the player remembers them,
    /// in the order of their ids. They may have gone since.
    pub remembered: Vec<Figure>,
    /// What the player carries or wears.
    pub inventory: Vec<Figure>,
    /// The map, with the things in sight drawn on it.
    pub map: Option<Grid<Cell>>,
    /// The room, in a world of rooms.
    pub room: Option<RoomView>,
    /// What the game calls the ground that the map draws with each glyph, such as `the floor`.
    /// A frontend has its own words for any other.
    pub legend: Vec<(Glyph, Cow<'static, str>)>,
    /// Once the game is over, its own account of the ending. A frontend shows it in place of
    /// `status`, if there is one.
    pub epitaph: Vec<Line>,
}

/// The room that the player is in.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct RoomView {
    /// The number that the adventure gives it.
    pub id: i64,
    /// Its name, if there is light to tell by.
    pub name: String,
    /// The exits that the player can tell are there.
    pub exits: Vec<Direction>,
    /// Whether there is light to see by.
    #[serde(skip)]
    pub is_lit: bool,
}

/// One tile of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// What to draw: the topmost thing here, or else the ground.
    pub glyph: Glyph,
    /// The ground, if the player knows it.
    pub tile: Option<Tile>,
    /// Whether the player sees it now. If not, the ground is as they remember it.
    pub in_sight: bool,
}

/// A thing that the player can see.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// Its id.
    pub id: Id,
    /// Its name.
    pub name: ShortText,
    /// Its content key, or nothing if it has no [`Look`].
    pub key: ShortText,
    /// How it is drawn.
    pub glyph: Option<Glyph>,
    /// Its tile.
    pub pos: Option<Pos>,
    /// If it is an actor, how it stands towards the player.
    pub attitude: Option<Attitude>,
    /// How many it is: more than 1 for a group.
    pub count: u32,
    /// What looking at it tells, beyond its name. It may be empty.
    pub note: String,
    /// Whether it is worn, ready, lit or unpaid.
    pub marks: Marks,
}

impl Cell {
    /// A tile that is drawn as `glyph`.
    pub const fn new(glyph: Glyph, tile: Option<Tile>, in_sight: bool) -> Self {
        Self { glyph, tile, in_sight }
    }
}

impl Figure {
    /// A thing that is not in the world as it is shown, such as one that is only remembered.
    pub fn new(id: Id, name: ShortText, look: &Look, pos: Pos) -> Self {
        let (key, glyph, pos) = (look.key.clone(), Some(look.glyph), Some(pos));
        let (attitude, note, marks) = Default::default();
        Self { id, name, key, glyph, pos, attitude, count: 1, note, marks }
    }

    /// The thing as its components describe it.
    pub fn of(world: &World, id: Id) -> Self {
        let thing = world.get_resource::<Things>().and_then(|things| things.entity(id));
        let thing = thing.and_then(|entity| world.get_entity(entity).ok());
        let look = thing.and_then(|it| it.get::<Look>());
        let place = thing.and_then(|it| it.get::<At>()).map(At::place);
        Self {
            id,
            name: thing.and_then(|it| it.get::<Name>()).map_or("", Name::as_str).into(),
            key: look.map(|look| look.key.clone()).unwrap_or_default(),
            glyph: look.map(|look| look.glyph),
            pos: place.and_then(Place::pos),
            attitude: thing.and_then(|it| it.get::<Actor>()).map(|actor| actor.attitude),
            count: 1,
            note: String::new(),
            marks: Marks { worn: matches!(place, Some(Place::WornBy(_))), ..Marks::default() },
        }
    }
}

/// One of the player's numbers.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Field {
    /// Its name in JSON, in snake case.
    pub key: Cow<'static, str>,
    /// Its name for people.
    pub label: Cow<'static, str>,
    /// The number.
    pub value: i64,
    /// For a pool, its maximum.
    pub max: Option<i64>,
}

impl Field {
    /// A plain number.
    pub fn number(
        key: impl Into<Cow<'static, str>>,
        label: impl Into<Cow<'static, str>>,
        value: impl Into<i64>,
    ) -> Self {
        Self { key: key.into(), label: label.into(), value: value.into(), max: None }
    }

    /// A pool's points and maximum.
    pub fn pool(
        key: impl Into<Cow<'static, str>>,
        label: impl Into<Cow<'static, str>>,
        gauge: Gauge,
    ) -> Self {
        Self { max: Some(gauge.max.into()), ..Self::number(key, label, gauge.current) }
    }
}

impl std::fmt::Display for Field {
    /// `Gold: 10`, or `Body: 9/10`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.label, self.value)?;
        self.max.map_or(Ok(()), |max| write!(f, "/{max}"))
    }
}

impl Scene {
    pub(crate) fn new(world: &World) -> Self {
        Self {
            player: Figure::of(world, Id::PLAYER),
            status: Vec::with_capacity(8),
            lines: Vec::new(),
            skills: Vec::new(),
            alarm: false,
            preferences: Preferences::default(),
            actors: Vec::new(),
            items: Vec::new(),
            contents: Vec::new(),
            fixtures: Vec::new(),
            remembered: Vec::new(),
            inventory: Vec::new(),
            map: None,
            room: None,
            legend: Vec::new(),
            epitaph: Vec::new(),
        }
    }

    /// The status field with that key.
    pub fn field(&self, key: &str) -> Option<&Field> {
        self.status.iter().find(|field| field.key == key)
    }

    /// Adds each of the player's pools to the status, under its own name.
    pub fn show_pools(&mut self, world: &World) {
        for (pool, gauge) in world.read::<Pools>(Id::PLAYER).into_iter().flat_map(Pools::iter) {
            let key = pool.to_string();
            self.status.push(Field::pool(key.clone(), capitalised(&key), gauge));
        }
    }

    /// The map as rows of characters.
    pub fn rows(&self) -> Option<Vec<String>> {
        let row = |row: &[Cell]| row.iter().map(|cell| cell.glyph.symbol).collect();
        Some(self.map.as_ref()?.rows().map(row).collect())
    }
}
