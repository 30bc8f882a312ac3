//! Hanging doors in a new level, and the key to their locks.

use grond_engine::prelude::*;
use serde::Deserialize;

use super::doors::{self, Door, DoorHooks, is_obstructed, set_door};
use crate::furnishing::{Furnish, level_dice, stairs_join_without};
use crate::items::{ItemKey, Stack};
use crate::table::{percent, require};

/// What becomes of a level's doorways, in percent. The rest get an ordinary shut door.
///
/// A secret or locked door is never on the only way between two staircases, and a level with only
/// one staircase has none.
///
/// | Key | Default | |
/// |---|---|---|
/// | `empty` | 0 | no door |
/// | `open`, `stuck`, `secret`, `locked` | 0 | such a door |
/// | `key` | | the kind of item that unlocks one door and is then used up. `locked` needs it |
#[derive(Resource, Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Doors {
    #[serde(deserialize_with = "percent")]
    empty: i32,
    #[serde(deserialize_with = "percent")]
    open: i32,
    #[serde(deserialize_with = "percent")]
    stuck: i32,
    #[serde(deserialize_with = "percent")]
    secret: i32,
    #[serde(deserialize_with = "percent")]
    locked: i32,
    key: Option<ItemKey>,
}

impl Doors {
    fn shares(&self) -> [(i32, Option<Door>); 5] {
        [
            (self.empty, None),
            (self.open, Some(Door::OPEN)),
            (self.stuck, Some(Door { stuck: true, ..Door::SHUT })),
            (self.secret, Some(Door { secret: true, ..Door::SHUT })),
            (self.locked, Some(Door { locked: true, ..Door::SHUT })),
        ]
    }

    fn roll(&self, dice: &mut Stream) -> Option<Door> {
        let mut left = dice.die(100);
        let rolled = self.shares().into_iter().find(|(share, _)| {
            left -= share;
            left <= 0
        });
        rolled.map_or(Some(Door::SHUT), |(_, door)| door)
    }
}

pub(super) fn add_doors(rules: &mut Rules, doors: Doors) {
    let total: i32 = doors.shares().iter().map(|(share, _)| share).sum();
    require(rules, total <= 100, format!("the doors add up to {total} percent; keep to 100"));
    let advice = "doors that are `locked` need a `key`: the kind of item that opens them";
    require(rules, doors.locked == 0 || doors.key.is_some(), advice);
    doors::add_verbs(rules, DoorHooks::default());
    rules.unsaved(doors).key('c', Command::Act(Action::new("close")));
    rules.handler(Phase::After, -20, hang_doors);
}

/// The key to the doors, if the player holds it.
pub(super) fn key_held(world: &Context) -> Option<Id> {
    let key = world.get_resource::<Doors>()?.key?;
    world
        .space()
        .held_by(Id::PLAYER)
        .find(|id| world.read::<Stack>(*id).is_some_and(|it| it.kind == key))
}

/// Where a generator has left a [`Tile::Door`] on this level, in reading order.
pub fn doorways(world: &Context) -> Vec<Pos> {
    let tiles = world.resource::<Level>().tiles.iter();
    tiles.filter(|(_, tile)| **tile == Tile::Door).map(|(pos, _)| pos).collect()
}

fn hang_doors(_: InMut<Furnish>, world: &mut Context) {
    let (dice, mut barred) = (&mut level_dice(world, "core.doors"), Vec::new());
    for pos in doorways(world) {
        let rolled = world.resource::<Doors>().roll(dice);
        let Some(mut door) = rolled.filter(|_| !is_obstructed(world, pos)) else {
            world.set_tile(pos, Tile::Floor);
            continue;
        };
        if door.secret || door.locked {
            barred.push(pos);
            if !stairs_join_without(&world.resource::<Level>().tiles, barred.iter().copied()) {
                barred.pop();
                door = Door::SHUT;
            }
        }
        set_door(world, pos, door);
    }
}
