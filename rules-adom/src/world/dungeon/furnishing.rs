//! What a new level is given: doors, water, trees, traps and the other fixtures. All odds are ours.
//!
//! Nothing here cuts the stairs off. A secret door is never on the only way between them, a locked
//! one can be kicked in, a river can be swum, and all else stands where it can be walked round.

use grond_core::dungeon::{
    Door, Furnish, bare_spot, doorways, is_in_the_open, is_obstructed, set_door,
    stairs_join_without,
};

use super::traps::{hidden, random_trap};
use super::{danger, has_way_down, neighbours};
use crate::content::Setting;
use crate::ground::{erect, fixture_at, level_dice};
use crate::prelude::*;
use crate::world::shops;

/// For each fixture that stands in the open: the least danger, the percentage of levels that have
/// it, and the most that one has.
const FIXTURES: [(Fixture, i32, i32, i32); 7] = [
    (Fixture::Altar, 1, 18, 1),
    (Fixture::Forge, 2, 12, 1),
    (Fixture::Pool, 1, 22, 2),
    (Fixture::Grave, 2, 15, 3),
    (Fixture::Hive, 3, 10, 1),
    (Fixture::Hole, 3, 10, 1),
    (Fixture::Web, 2, 20, 4),
];

/// What a doorway becomes, by a roll of 1d100. The first level has no lock and no secret.
pub(super) fn doorway(roll: i32, danger: i32) -> Option<Door> {
    let (shut, guarded) = (Door::default(), (2 * (danger - 1)).min(12));
    match roll {
        ..=30 => None,
        31..=50 => Some(Door::OPEN),
        51..=55 => Some(Door { stuck: true, ..shut }),
        _ if roll > 100 - guarded => Some(Door { locked: true, ..shut }),
        _ if roll > 100 - 2 * guarded => Some(Door { secret: true, ..shut }),
        _ => Some(shut),
    }
}

fn is_stairs(tile: Tile) -> bool {
    matches!(tile, Tile::UpStairs | Tile::DownStairs)
}

fn hang_doors(world: &mut Context) {
    let (dice, danger) = (&mut level_dice(world, "adom.doors"), danger(world));
    for pos in doorways(world) {
        let rolled = doorway(dice.die(100), danger);
        if fixture_at(world, pos).is_some() {
            continue;
        }
        let Some(mut door) = rolled.filter(|_| !is_obstructed(world, pos)) else {
            world.set_tile(pos, Tile::Floor);
            continue;
        };
        door.secret = door.secret && stairs_join_without(&world.resource::<Level>().tiles, [pos]);
        let id = set_door(world, pos, door);
        let is_trapped = !door.open && dice.percent((danger - 1).min(12));
        if let Some(kind) = is_trapped.then(|| random_trap(world, Setting::Door, dice)).flatten() {
            world.attach(id, hidden(kind));
        }
    }
}

/// Whether a tile is clear of the stairs, the shops and the player.
fn is_spare(world: &Context, pos: Pos) -> bool {
    let mut around = neighbours(pos).chain([pos]);
    pos.distance(world.here()) > 1
        && around.all(|it| !is_stairs(world.tile(it)) && !shops::is_in_shop(world, it))
}

fn open_spot(world: &Context, dice: &mut Stream) -> Option<Pos> {
    bare_spot(world, dice, |pos| is_in_the_open(world, pos) && is_spare(world, pos))
}

/// A river runs from north to south, one or two tiles wide, through rock and floor alike.
fn run_river(world: &mut Context, dice: &mut Stream) {
    let tiles = &world.resource::<Level>().tiles;
    let (width, height) = (tiles.width(), tiles.height());
    let mut x = dice.between(width / 4, width * 3 / 4);
    for y in 1..height - 1 {
        x += dice.between(-1, 1);
        for pos in (x..x + dice.die(2)).map(|x| Pos::new(x, y)) {
            if (1..width - 1).contains(&pos.x)
                && is_spare(world, pos)
                && world.space().things_at(pos).next().is_none()
                && neighbours(pos).all(|next| fixture_at(world, next).is_none())
            {
                world.set_tile(pos, Tile::Water);
            }
        }
    }
}

/// A pond keeps a rim of dry floor.
fn fill_pond(world: &mut Context, dice: &mut Stream) {
    let Some(centre) = open_spot(world, dice) else { return };
    let is_free = |pos: &Pos| {
        world.tile(*pos) == Tile::Floor
            && is_in_the_open(world, *pos)
            && is_spare(world, *pos)
            && world.space().things_at(*pos).next().is_none()
    };
    let pond: Vec<_> = neighbours(centre).chain([centre]).filter(is_free).collect();
    pond.into_iter().for_each(|pos| world.set_tile(pos, Tile::Water));
}

fn shape_land(world: &mut Context) {
    let (dice, danger) = (&mut level_dice(world, "adom.land"), danger(world));
    if dice.percent(10) && danger >= 4 {
        run_river(world, dice);
    }
    if dice.percent(20) {
        fill_pond(world, dice);
    }
    for _ in 0..if dice.percent(20) { 1 + dice.die(4) } else { 0 } {
        if let Some(pos) = open_spot(world, dice) {
            world.set_tile(pos, Tile::Tree);
        }
    }
}

fn erect_fixtures(world: &mut Context) {
    let (dice, danger) = (&mut level_dice(world, "adom.fixtures"), danger(world));
    for (fixture, least, percent, most) in FIXTURES {
        let suits = danger >= least && (fixture != Fixture::Hole || has_way_down(world));
        for _ in 0..if dice.percent(percent) && suits { dice.die(most) } else { 0 } {
            if let Some(pos) = open_spot(world, dice) {
                erect(world, pos, fixture);
            }
        }
    }
    for _ in 0..dice.between(0, 2) + (danger / 3).min(6) {
        if let Some(pos) = open_spot(world, dice) {
            erect(world, pos, Fixture::Trap);
        }
    }
}

fn furnish(_: InMut<Furnish>, world: &mut Context) {
    hang_doors(world);
    shape_land(world);
    erect_fixtures(world);
}

pub(super) fn install(rules: &mut Rules) {
    rules.after(furnish);
}
