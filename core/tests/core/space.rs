//! Who is where, and who can reach or see whom.

use grond_core::grid::Direction::*;
use grond_core::prelude::*;

use crate::toy::*;

/// The player in the north-west corner, and a statue for each of `a` to `e`.
fn gallery() -> (Game, [Id; 5]) {
    // @.a.b
    // #c...
    // d...e
    let mut game = builder().attach("map", ".....\n#....\n.....").build().unwrap();
    let ids = [(2, 0), (4, 0), (1, 1), (0, 2), (4, 2)].map(|(x, y)| statue(&mut game, x, y));
    (game, ids)
}

fn occupants(game: &Game, pos: Pos) -> (Vec<Id>, Vec<Id>) {
    let space = Space::of(game.world());
    (space.actors_at(pos).collect(), space.items_at(pos).collect())
}

#[test]
fn a_line_ends_at_the_first_actor_or_wall_or_edge() {
    let (game, [a, b, c, ..]) = gallery();
    let space = Space::of(game.world());
    let found = [East, SouthEast, South, North, Up].map(|way| space.first_along(YOU, way));
    assert_eq!(found, [Some(a), Some(c), None, None, None]);
    assert_eq!(space.first_along(a, East), Some(b));
}

#[test]
fn a_diagonal_is_one_step() {
    let (game, [a, b, c, d, e]) = gallery();
    let space = Space::of(game.world());
    assert_eq!([a, c].map(|id| space.adjacent(YOU, id)), [false, true]);
    let within = |centre, radius| space.within(centre, radius).collect::<Vec<_>>();
    assert_eq!(within(c, 1), [YOU, a, d]);
    assert_eq!(within(YOU, i32::MAX), [a, b, c, d, e]);
    assert_eq!([within(c, 0), within(c, -1), within(c, i32::MIN)], [[]; 3]);
}

#[test]
fn walls_and_range_limit_sight_but_actors_do_not() {
    let (game, [_, b, _, d, _]) = gallery();
    let space = Space::of(game.world());
    assert_eq!([3, 4].map(|range| space.visible(YOU, b, range)), [false, true]);
    assert!(!space.visible(YOU, d, 9) && !space.visible(d, YOU, 9));
}

#[test]
fn an_item_leaves_its_tile_free() {
    let (mut game, _) = gallery();
    spawn(&mut game, (Item, At::new(Pos::new(1, 0))));
    let space = Space::of(game.world());
    let free = [(1, 0), (2, 0), (0, 1), (-1, 0)].map(|(x, y)| space.is_free(Pos::new(x, y)));
    assert_eq!(free, [true, false, false, false]);
}

#[test]
fn the_index_follows_moves_and_removals() {
    let (mut game, [a, b, ..]) = gallery();
    let there = Pos::new(3, 1);
    raise(&mut game, Move::new(b, there));
    raise(&mut game, Move::new(a, there));
    assert_eq!(occupants(&game, there).0, [a, b]);
    assert_eq!(occupants(&game, Pos::new(2, 0)).0, []);
    raise(&mut game, Remove::new(a));
    raise(&mut game, Move::new(b, Place::Nowhere));
    let space = Space::of(game.world());
    assert!(space.is_free(there) && !space.adjacent(b, b));
    assert_eq!([a, b].map(|id| space.place(id)), [None, Some(Place::Nowhere)]);
    let places = [a, b, YOU].map(|id| Place::of(game.world(), id));
    assert_eq!(places, [None, Some(Place::Nowhere), Some(Place::Tile(Pos::new(0, 0)))]);
}

/// A restore builds the index anew, so it would otherwise change how the game goes on.
#[test]
fn the_index_follows_a_thing_that_becomes_an_actor_or_stops_being_one() {
    let (mut game, there) = (toy(), Pos::new(2, 2));
    let id = spawn(&mut game, At::new(there));
    thing(&mut game, id).insert(Actor::new(Attitude::Neutral));
    assert_eq!(occupants(&game, there), (vec![id], vec![]));
    thing(&mut game, id).remove::<Actor>();
    assert_eq!(occupants(&game, there), (vec![], vec![id]));
    thing(&mut game, id).insert(Actor::new(Attitude::Neutral));
    thing(&mut game, id).despawn();
    assert_eq!(occupants(&game, there), (vec![], vec![]));
}

#[test]
fn neighbours_are_found_in_a_crowd_as_things_come_and_go() {
    let map = vec![".".repeat(12); 12].join("\n");
    let mut game = builder().attach("map", map).build().unwrap();
    let crowd: Vec<_> = (12..144).map(|n| statue(&mut game, n % 12, n / 12)).collect();
    // Round (5, 5), with the first row empty: 11 to 13 places either way, and 1.
    let middle = 4 * 12 + 5;
    let near = [40, 41, 42, 52, 54, 64, 65, 66].map(|n| crowd[n]);
    assert!(Space::of(game.world()).within(crowd[middle], 1).eq(near));
    for gone in crowd.iter().filter(|id| **id != crowd[middle] && !near[..3].contains(id)) {
        game.apply(Remove::new(*gone)).unwrap();
    }
    game.apply(Move::new(near[0], Pos::new(9, 9))).unwrap();
    assert!(Space::of(game.world()).within(crowd[middle], 1).eq([near[1], near[2]]));
}
