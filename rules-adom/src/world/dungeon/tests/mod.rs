//! Tests of the dungeon, each on a drawn map.

mod doors;
mod fixtures;
mod furnishing;
mod random;
mod traps;
mod walking;

use super::DICE;
use crate::ground::{AlterTile, TileChange, erect, fixture_at};
use crate::prelude::*;
use crate::skills;
use crate::test_scene::TestScene;

const YOU: Id = Id::PLAYER;

fn put_up(it: &mut TestScene, fixture: Fixture, x: i32, y: i32) -> Id {
    it.change(move |world| erect(world, Pos::new(x, y), fixture))
}

fn work(it: &mut TestScene, labour: TileChange, x: i32, y: i32) {
    it.change(move |world| world.raise(AlterTile { pos: Pos::new(x, y), labour }));
}

fn tile(it: &TestScene, x: i32, y: i32) -> Tile {
    it.world().tile(Pos::new(x, y))
}

fn here(it: &TestScene) -> (i32, i32) {
    (it.world().here().x, it.world().here().y)
}

/// The game turns that an action takes.
fn turns_for(it: &mut TestScene, action: &str) -> u64 {
    let before = it.game.turn();
    it.act(action);
    it.game.turn() - before
}

#[track_caller]
fn says(said: String, expected: &str) {
    assert!(said.contains(expected), "{said:?} lacks {expected:?}");
}
