//! Positions, directions, grids, tiles and masks, and what the tests of grid algorithms share.

use grond_core::chance::Stream;
use grond_core::grid::Direction::{self, *};
use grond_core::grid::{Grid, Mask, ParseMapError, Pos, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{from_value, json};

/// Runs the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn drawn(map: &str) -> Grid<Tile> {
    map.parse().unwrap()
}

pub fn positions<T>(grid: &Grid<T>) -> impl Iterator<Item = Pos> {
    grid.iter().map(|(pos, _)| pos)
}

/// Which tiles are open, on maps that are small, or long enough to cross the edge of a 64-bit word.
pub fn open_tiles() -> impl Strategy<Value = Grid<bool>> {
    let long = || prop_oneof![62..=67, 126..=131];
    let size = prop_oneof![(1..=16, 1..=16), (long(), 1..=7), (1..=7, long())];
    (size, 0..=50, any::<u64>()).prop_map(|((width, height), walls, seed)| {
        let mut stream = Stream::new(seed, "walls");
        Grid::from_fn(width, height, |_| !stream.percent(walls))
    })
}

pub fn somewhere<T>(grid: &Grid<T>, stream: &mut Stream) -> Pos {
    Pos::new(stream.between(0, grid.width() - 1), stream.between(0, grid.height() - 1))
}

#[test]
fn the_compass_runs_clockwise_with_y_growing_southwards() {
    let here = Pos::new(0, 0);
    let steps = Direction::COMPASS.map(|way| here.step(way)).map(|pos| (pos.x, pos.y));
    assert_eq!(steps, [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]);
    for way in Direction::COMPASS {
        assert_eq!(here.direction_to(here.step(way).step(way)), Some(way));
        assert_eq!(here.step(way).step(way.opposite()), here);
        assert_eq!(way.turn_left().turn_right(), way);
    }
    assert_eq!((North.turn_left(), North.turn_right()), (NorthWest, NorthEast));
    assert_eq!(here.direction_to(here), None);
}

#[test]
fn up_and_down_neither_move_nor_turn() {
    assert_eq!(Pos::new(3, 4).step(Up), Pos::new(3, 4));
    assert_eq!(
        (Up.opposite(), Down.opposite(), Up.turn_left(), Down.turn_right()),
        (Down, Up, Up, Down)
    );
}

#[test]
fn positions_at_the_ends_of_the_range_do_not_overflow() {
    let (low, high) = (Pos::new(i32::MIN, i32::MIN), Pos::new(i32::MAX, i32::MAX));
    assert_eq!(high.step(SouthEast), high);
    assert_eq!(low.distance(high), i32::MAX);
    assert_eq!(high.direction_to(low), Some(NorthWest));
}

#[test]
fn a_direction_is_read_from_either_name_in_any_case() {
    for way in Direction::ALL {
        assert_eq!(way.to_string().parse(), Ok(way));
        assert_eq!(way.name().to_uppercase().parse(), Ok(way));
        assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&way).unwrap()), Ok(way));
    }
    assert_eq!(json!([SouthWest, Down]), json!(["sw", "d"]));
    assert!(["", "nn", "north "].iter().all(|text| text.parse::<Direction>().is_err()));
}

#[test]
fn a_grid_is_read_row_by_row_and_has_nothing_outside() {
    let grid = Grid::from_fn(2, 2, |pos| pos.x + 10 * pos.y).map(|cell| cell + 1);
    let cells: Vec<_> = grid.iter().map(|(pos, &cell)| (pos.x, pos.y, cell)).collect();
    assert_eq!(cells, [(0, 0, 1), (1, 0, 2), (0, 1, 11), (1, 1, 12)]);
    for (x, y) in [(2, 0), (-1, 1), (0, 2), (i32::MIN, i32::MAX)] {
        assert_eq!(grid.get(Pos::new(x, y)), None);
    }
}

#[test]
#[should_panic = "(2, 0) is outside the 2 × 2 grid"]
fn indexing_past_a_row_does_not_wrap_to_the_next() {
    Grid::filled(2, 2, 0)[Pos::new(2, 0)] = 1;
}

#[test]
fn a_grid_without_area_is_the_empty_grid() {
    assert_eq!(Grid::filled(-3, 5, Tile::Wall), Grid::default());
    assert_eq!(drawn(" \n"), Grid::default());
    assert_eq!(drawn("").rows().count(), 0);
    assert_eq!(Mask::new(7, 0).iter().count(), 0);
}

#[test]
fn cloning_into_a_grid_keeps_its_buffer() {
    let (mut copy, source) = (Grid::filled(4, 4, 0), Grid::filled(3, 2, 7));
    let buffer = copy.rows().next().unwrap().as_ptr();
    copy.clone_from(&source);
    assert_eq!(copy, source);
    assert_eq!(copy.rows().next().unwrap().as_ptr(), buffer);
}

#[test]
fn a_stored_grid_or_mask_must_fit_its_size() {
    let size = |width: i32, height: i32| json!({ "width": width, "height": height });
    let grid = |size, cells: &[u8]| from_value::<Grid<u8>>(json!({ "size": size, "cells": cells }));
    assert!(grid(size(2, 1), &[1, 2]).is_ok());
    assert!(grid(size(2, 2), &[1, 2]).is_err());
    assert!(grid(size(-2, -1), &[1, 2]).is_err());
    assert!(grid(size(65_536, 65_536), &[]).is_err());

    let mask = |size, words: &[u64]| from_value::<Mask>(json!({ "size": size, "words": words }));
    assert!(mask(size(2, 1), &[0b11]).is_ok());
    assert!(mask(size(2, 1), &[0b100]).is_err());
    assert!(mask(size(65, 1), &[0]).is_err());
}

#[test]
fn a_door_lets_walkers_through_but_not_sight() {
    let map = drawn(".#+<>");
    let traits = map.iter().map(|(_, tile)| (tile.is_walkable(), tile.is_clear()));
    assert!(traits.eq([(true, true), (false, false), (true, false), (true, true), (true, true)]));
    assert_eq!(map.to_string(), ".#+<>");
    assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&map).unwrap()), Ok(map));
    assert_eq!(size_of::<Tile>(), 1);
}

#[test]
fn a_badly_drawn_map_is_refused_with_its_place() {
    let error = |map: &str| map.parse::<Grid<Tile>>().unwrap_err();
    assert_eq!(
        error("\n  ..\n  .@"),
        ParseMapError::UnknownSymbol { found: '@', line: 3, column: 4 }
    );
    assert_eq!(error("...\n.."), ParseMapError::Ragged { line: 2, found: 2, expected: 3 });
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_mask_holds_what_a_grid_of_flags_does(mut flags in open_tiles(), seed: u64) {
        let mut mask = Mask::from_grid(&flags, |&flag| flag);
        let mut stream = Stream::new(seed, "edits");
        for _ in 0..20 {
            let (pos, flag) = (somewhere(&flags, &mut stream), stream.percent(50));
            flags[pos] = flag;
            mask.set(pos, flag);
        }
        let outside = Pos::new(flags.width(), 0);
        mask.set(outside, true);
        prop_assert!(!mask.get(outside));
        prop_assert!(positions(&flags).all(|pos| mask.get(pos) == flags[pos]));
        prop_assert!(mask.iter().eq(positions(&flags).filter(|&pos| flags[pos])));
        prop_assert_eq!(&mask, &Mask::from_fn(flags.width(), flags.height(), |pos| flags[pos]));
        prop_assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&mask).unwrap()), Ok(mask));
    }
}
