//! Opening a shop: its room, its keeper and its stock. All the odds are ours.

use grond_core::dungeon::{Furnish, is_in_the_open, neighbours};

use super::{Market, OpenShop, Shop, is_in_shop, prices};
use crate::content::{ItemKind, Office, ShopKind};
use crate::creature;
use crate::gear::{self, Gear};
use crate::ground::{erect, fixture_at, level_dice};
use crate::mind::Post;
use crate::prelude::*;

/// The percentage of levels, from danger 2, that have a shop if they have a room for one.
const SHOP_PERCENT: i32 = 20;
/// The most tiles that a shop has.
const MAX_FLOOR: usize = 100;
/// The most heaps that it starts with.
const MAX_STOCK: usize = 24;

/// The floor that is reached from `inside` without passing `door`, the nearest first.
fn room(world: &Context, door: Pos, inside: Pos) -> Vec<Pos> {
    let is_floor = |pos: Pos| pos != door && world.tile(pos) == Tile::Floor;
    let mut floor: Vec<_> = [inside].into_iter().filter(|pos| is_floor(*pos)).collect();
    let mut next = 0;
    while let Some(&pos) = floor.get(next) {
        for pos in neighbours(pos).filter(|pos| is_floor(*pos)) {
            if floor.len() < MAX_FLOOR && !floor.contains(&pos) {
                floor.push(pos);
            }
        }
        next += 1;
    }
    floor
}

/// Whether it is an empty room, no passage, with rock all round but for the door.
fn suits(world: &Context, door: Pos, floor: &[Pos]) -> bool {
    let is_enclosed = |next| next == door || matches!(world.tile(next), Tile::Floor | Tile::Wall);
    (9..MAX_FLOOR).contains(&floor.len())
        && floor.iter().any(|pos| is_in_the_open(world, *pos))
        && floor.iter().all(|pos| {
            neighbours(*pos).all(is_enclosed) && world.space().things_at(*pos).next().is_none()
        })
}

fn find_room(_: InMut<Furnish>, world: &mut Context) {
    let dice = &mut level_dice(world, "adom.shop");
    if world.resource::<Locale>().danger < 2 || !dice.percent(SHOP_PERCENT) {
        return;
    }
    let tiles = world.resource::<Level>().tiles.iter();
    let mut doors: Vec<_> =
        tiles.filter(|(_, it)| **it == Tile::Door).map(|(pos, _)| pos).collect();
    dice.shuffle(&mut doors);
    let sides =
        doors.into_iter().flat_map(|door| Direction::CARDINAL.map(|way| (door, door.step(way))));
    let mut sides = sides.filter(|(_, inside)| world.tile(*inside) == Tile::Floor);
    if let Some((door, inside)) =
        sides.find(|&(door, it)| suits(world, door, &room(world, door, it)))
    {
        world.raise(OpenShop { door, inside, kind: None });
    }
}

/// The tile for the keeper to wait on: one step from the door, and not straight before it.
fn counter(world: &Context, door: Pos, floor: &[Pos]) -> Option<Pos> {
    let free = floor.iter().copied().filter(|pos| world.space().is_free(*pos));
    free.min_by_key(|pos| (pos.distance(door), pos.x == door.x || pos.y == door.y))
}

fn stock(world: &mut Context, kind: &ShopKind, shelves: &[Pos], dice: &mut Stream) {
    let (content, danger) =
        (world.content().clone(), world.resource::<Locale>().danger.clamp(1, 100) + 3);
    let weight = |it: &ItemKind| {
        let is_sold = kind.categories.has(it.category) && it.level <= danger && it.price > 0;
        if is_sold && !it.artifact { it.frequency } else { 0 }
    };
    for &pos in shelves {
        let Some(kind) = content.draw(dice, weight) else { return };
        let item = gear::conjure(world, Gear::found(&content, kind, danger, dice), pos);
        prices::mark(world, item, 0);
    }
}

fn open(InMut(&mut OpenShop { door, inside, kind }): InMut<OpenShop>, world: &mut Context) {
    let (content, locale) = (world.content().clone(), world.resource::<Locale>().clone());
    let keys = [locale.key, door.x.cast_unsigned(), door.y.cast_unsigned()].map(u64::from);
    let dice = &mut world.resource::<Streams>().keyed("adom.stock", &keys);
    let kind = kind.or_else(|| content.draw(dice, |it: &ShopKind| it.frequency));
    let mut floor = room(world, door, inside);
    let is_possible = !locale.wilderness && !is_in_shop(world, inside);
    let (Some(kind), Some(counter), true) = (kind, counter(world, door, &floor), is_possible)
    else {
        return world.cancel();
    };
    if fixture_at(world, door).is_none() {
        world.set_tile(door, Tile::OpenDoor);
        erect(world, door, Fixture::Door);
    }

    // Nothing lies by the door, so the keeper is always there first.
    let is_shelf = |pos: &Pos| {
        pos.distance(door) > 1 && *pos != counter && world.items_at(*pos).next().is_none()
    };
    let mut shelves: Vec<_> = floor.iter().copied().filter(is_shelf).collect();
    dice.shuffle(&mut shelves);
    shelves.truncate(MAX_STOCK);
    stock(world, &content[kind], &shelves, dice);

    floor.sort_unstable();
    let till = 300 + 100 * locale.danger.clamp(1, 100) + dice.die(300);
    let shop = Shop {
        kind,
        door,
        counter,
        floor,
        till,
        tab: 0,
        credit: None,
        discount: 0,
        haggles_from: 0,
    };
    let species = content.holding(Office::Shopkeeper);
    let keeper = creature::summon(world, species, counter, Some(Attitude::Neutral), dice);
    world.attach(keeper, (shop, Post(counter)));
    world.resource_mut::<Market>().keepers.push(keeper);
}

pub(super) fn install(rules: &mut Rules) {
    // Ahead of the doors, which would take the doorway.
    rules.handler(Phase::After, -100, find_room).resolve(open);
}
