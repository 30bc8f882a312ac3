//! What the rooms of a generated adventure are to hold.

use super::DraftThing;
use super::rooms::Map;
use crate::prelude::*;

/// The percentage of ordinary rooms that has each sort of thing.
const ODDS: [(i32, Wanted); 5] = [
    (30, Wanted::Monster),
    (30, Wanted::Treasure),
    (12, Wanted::Remedy),
    (6, Wanted::Weapon),
    (4, Wanted::Armour),
];

/// Something that a game is to put in a room of a [`Draft`](super::Draft).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Want {
    /// What it is.
    pub what: Wanted,
    /// The room's id.
    pub room: String,
    /// How far in the room lies: 0 for the first, and 100 for the farthest.
    pub depth: i32,
}

/// The sorts of thing that a generated adventure has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// A light that lasts. It lies in the first room, with a weapon and armour.
    Lamp,
    /// A weapon.
    Weapon,
    /// Armour.
    Armour,
    /// Something that heals.
    Remedy,
    /// Something to sell.
    Treasure,
    /// A monster.
    Monster,
    /// The monster that guards the prize. It has only a name.
    Villain(DraftThing),
    /// The item that the goal names.
    Prize(DraftThing),
    /// A key, and with it the door that it opens.
    Key(Box<Gate>),
}

/// A locked door. In a game with no [`Doors`](crate::passages::Doors), its exit is written as an
/// open one, for a trigger to bar.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gate {
    /// The door, which the descriptions of both rooms mention.
    pub door: DraftThing,
    /// Its key.
    pub key: DraftThing,
    /// The id of the room before it.
    pub from: String,
    /// The way through it.
    pub direction: Direction,
    /// The id of the room behind it.
    pub to: String,
}

pub(super) fn list(
    map: Map,
    prize: DraftThing,
    villain: DraftThing,
    stream: &mut Stream,
) -> Vec<Want> {
    let (mut wants, last) = (Vec::new(), map.tour.len() - 1);
    for (index, room) in map.tour.iter().enumerate() {
        let mut here = match index {
            0 => vec![Wanted::Lamp, Wanted::Weapon, Wanted::Armour],
            _ if index == last => {
                vec![Wanted::Villain(villain.clone()), Wanted::Prize(prize.clone())]
            }
            _ if map.is_secret[room.index()] => vec![Wanted::Treasure, Wanted::Remedy],
            1 => vec![Wanted::Remedy],
            _ => ODDS.into_iter().filter(|it| stream.percent(it.0)).map(|it| it.1).collect(),
        };
        let keys = map.plan.keys().iter().zip(&map.gates).filter(|(key, _)| *key == room);
        here.extend(keys.map(|(_, gate)| Wanted::Key(Box::new(gate.clone()))));
        let (room, depth) = (&map.names[room.index()].id, (100 * index / last) as i32);
        wants.extend(here.into_iter().map(|what| Want { what, room: room.clone(), depth }));
    }
    wants
}
