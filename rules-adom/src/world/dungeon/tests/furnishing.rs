//! What new levels are given.

use std::collections::BTreeSet;

use grond_core::dungeon::{Enter, Furnish};
use grond_core::generation::{Generator, RoomsAndCorridors, Stairs};

use super::*;
use crate::ground::Locale;
use crate::world::dungeon::furnishing::doorway;
use crate::world::dungeon::neighbours;
use crate::world::dungeon::traps::hidden;
use crate::world::shops::is_in_shop;
use grond_core::dungeon::door_at;

fn furnish(it: &mut TestScene, key: u32, danger: i32) {
    it.change(move |world| {
        *world.resource_mut() = Locale { key, danger, ..Locale::default() };
        let maker = RoomsAndCorridors::new().then(Stairs::both());
        let tiles = maker.generate(80, 20, &mut Stream::new(key.into(), "")).unwrap();
        world.raise(Enter::new(danger, tiles));
        world.raise(Furnish);
    });
}

#[test]
fn locks_and_secrets_begin_on_the_second_level_and_stop_at_twelve_in_a_hundred() {
    let count = |danger| {
        let doors: Vec<_> = (1..=100).filter_map(|roll| doorway(roll, danger)).collect();
        let locked = doors.iter().filter(|door| door.locked).count();
        (doors.len(), locked, doors.iter().filter(|door| door.secret).count())
    };
    assert_eq!([1, 2, 50].map(count), [(70, 0, 0), (70, 2, 2), (70, 12, 12)]);
}

#[test]
fn levels_have_every_feature_and_their_stairs_are_joined_without_a_secret_door() {
    let mut it = TestScene::new("@");
    let (mut fixtures, mut tiles, mut shops) = (BTreeSet::new(), BTreeSet::new(), 0);
    for key in 0..40 {
        furnish(&mut it, 9_000 + key, 10);
        let world = it.world();
        let (mut reached, mut open) = (BTreeSet::new(), vec![world.here()]);
        while let Some(pos) = open.pop() {
            let passes = |pos: &Pos| !matches!(world.tile(*pos), Tile::Wall | Tile::Tree);
            open.extend(neighbours(pos).filter(|pos| passes(pos) && reached.insert(*pos)));
        }
        assert!(reached.iter().any(|pos| world.tile(*pos) == Tile::DownStairs), "level {key}");
        shops += usize::from(reached.iter().any(|pos| is_in_shop(&world, *pos)));
        for (pos, tile) in world.resource::<Level>().tiles.iter() {
            tiles.insert(tile.symbol());
            let Some((_, fixture)) = fixture_at(&world, pos) else { continue };
            fixtures.insert(fixture);
            assert!(!is_in_shop(&world, pos) || door_at(&world, pos).is_some_and(|it| it.open));
        }
    }
    use Fixture::*;
    assert!(fixtures.is_superset(&[Door, Trap, Hole, Web, Pool, Hive, Altar, Forge, Grave].into()));
    assert_eq!(tiles.into_iter().collect::<String>(), "#&./<=>|");
    assert!((2..=16).contains(&shops), "{shops} shops");
}

#[test]
fn nothing_leads_down_from_a_last_level() {
    let mut it = TestScene::new("@");
    for key in 100..140 {
        it.change(move |world| {
            *world.resource_mut() = Locale { key, danger: 20, ..Locale::default() };
            let maker = RoomsAndCorridors::new();
            let mut tiles = maker.generate(60, 20, &mut Stream::new(key.into(), "")).unwrap();
            let floor = tiles.iter().find(|(_, tile)| **tile == Tile::Floor).unwrap().0;
            *tiles.get_mut(floor).unwrap() = Tile::UpStairs;
            world.raise(Enter::new(key.cast_signed(), tiles));
            world.raise(Furnish);
        });
        let (world, hatch) = (it.world(), hidden(it.row("trap door")));
        let tiles = world.resource::<Level>().tiles.iter();
        for (id, fixture) in tiles.filter_map(|(pos, _)| crate::ground::fixture_at(&world, pos)) {
            let trap = world.read::<grond_core::dungeon::Trap>(id);
            assert!(fixture != Fixture::Hole && trap.is_none_or(|trap| trap.kind != hatch.kind));
        }
    }
}
