//! Doors and their locks.

use super::*;
use crate::prelude::*;
use crate::world::dungeon::doors::{force_chance, kick_chance};
use crate::world::dungeon::searching::door_chance;
use crate::world::dungeon::traps::hidden;
use grond_core::dungeon::{Door, door_at, set_door};

const AT: Pos = Pos::new(1, 1);
const SHUT: Door = Door { open: false, locked: false, stuck: false, secret: false };
const LOCKED: Door = Door { locked: true, ..SHUT };

fn before(door: Door) -> TestScene {
    let mut it = TestScene::new(".#. @.. .#.");
    it.change(move |world| set_door(world, AT, door));
    it
}

fn rig(it: &mut TestScene) {
    let trap = hidden(it.row("alarm trap"));
    it.change(move |world| world.attach(fixture_at(world, AT).unwrap().0, trap));
}

#[test]
fn the_odds_follow_strength_and_perception() {
    assert_eq!([1, 10, 20, 99].map(kick_chance), [10, 30, 60, 90]);
    assert_eq!([1, 10, 99].map(force_chance), [23, 50, 95]);
    assert_eq!([door_chance(10, 0), door_chance(10, 20), door_chance(99, 0)], [25, 45, 95]);
}

#[test]
fn a_door_that_anyone_erects_is_shut_and_opens_and_closes() {
    let mut it = TestScene::new(".#. @+. .#.");
    put_up(&mut it, Fixture::Door, 1, 1);
    assert_eq!(tile(&it, 1, 1), Tile::ShutDoor);
    it.act("open");
    assert_eq!(tile(&it, 1, 1), Tile::OpenDoor);
    it.act("close e");
    assert_eq!(tile(&it, 1, 1), Tile::ShutDoor);
    it.act("open e");
    it.lay("dagger", 1, 1);
    says(it.act("close"), "in the doorway");
}

#[test]
fn a_step_into_a_door_asks_to_open_it_only_with_auto_open_doors() {
    let mut it = before(SHUT);
    assert_eq!(turns_for(&mut it, "move e") + turns_for(&mut it, "no"), 0);
    assert_eq!(tile(&it, 1, 1), Tile::ShutDoor);
    it.act("move e");
    says(it.act("yes"), "You open the door");
    it.act("close");
    it.change(|world| world.resource_mut::<Options>().auto_open_doors = false);
    says(it.refused("move e"), "shut");
}

#[test]
fn a_stuck_door_takes_strength() {
    let mut it = before(Door { stuck: true, ..SHUT });
    it.force(DICE, [51, 50]);
    says(it.act("open"), "stuck");
    says(it.act("open"), "You open");
}

#[test]
fn a_locked_door_yields_to_a_key_which_also_locks_it() {
    let mut it = before(LOCKED);
    says(it.act("open"), "locked. Kick it in, or find a key.");
    says(it.refused("unlock"), "need a key");
    it.give("skeleton key");
    it.act("move e");
    says(it.act("yes"), "You unlock");
    says(it.act("unlock"), "not locked");
    it.act("use skeleton key");
    assert_eq!(door_at(&it.world(), AT), Some(LOCKED));
}

#[test]
fn picking_a_lock_needs_picks_and_springs_its_trap() {
    let mut it = before(LOCKED);
    rig(&mut it);
    it.teach(Skill::PickLocks, 30);
    says(it.refused("apply pick locks"), "picks");
    it.give("set of thieves' picks");
    // 30, and 20 less the danger level.
    it.force(skills::DICE, [50, 49]);
    it.force(DICE, [80]);
    says(it.act("unlock e"), "resists");
    says(it.act("apply pick locks"), "gong");
    assert_eq!(door_at(&it.world(), AT), Some(SHUT));
    assert!(!it.act("open").contains("trap"));
}

#[test]
fn a_door_known_to_be_trapped_is_asked_about() {
    let mut it = before(SHUT);
    rig(&mut it);
    work(&mut it, TileChange::Reveal, 1, 1);
    it.act("move e");
    assert_eq!(tile(&it, 1, 1), Tile::ShutDoor);
    says(it.act("yes"), "gong");
    assert_eq!(tile(&it, 1, 1), Tile::OpenDoor);
}

#[test]
fn a_door_that_was_found_locked_is_not_tried_again_until_it_is_unlocked() {
    let mut it = TestScene::new("###.......... @............ ###..........");
    it.change(|world| {
        set_door(world, AT, LOCKED);
        world.resource_mut::<grond_core::dungeon::MapMemory>().learn(Pos::new(2, 1), Tile::Floor);
    });
    says(it.act("travel 2,1"), "The door is locked");
    says(it.refused("travel 2,1"), "past a locked door just east of you. The door is locked. Kick");
    says(it.refused("travel locked door"), "You are there already.");
    says(it.act("look e"), "the locked door");
    work(&mut it, TileChange::Unlock, 1, 1);
    it.act("close");
    it.act("travel 2,1");
    assert_eq!(here(&it), (2, 1));
}

#[test]
fn a_fruitless_search_says_so_once() {
    let mut it = before(SHUT);
    assert_eq!([it.act("search"), it.act("scour")], ["You search, and find nothing."; 2]);
}

#[test]
fn a_kick_breaks_a_locked_door() {
    let mut it = before(LOCKED);
    it.force(DICE, [31, 30]);
    says(it.act("kick e"), "holds");
    it.act("kick e");
    assert_eq!((tile(&it, 1, 1), door_at(&it.world(), AT)), (Tile::Floor, None));
}

#[test]
fn a_secret_door_is_rock_until_it_is_found() {
    let mut it = before(Door { secret: true, ..SHUT });
    assert_eq!(it.refused("move e"), it.refused("move ne"));
    says(it.refused("open e"), "no shut door");
    assert_eq!(it.act("look e"), it.act("look ne"));
    it.force(DICE, [26, 26, 25]);
    it.act("search");
    assert_eq!(turns_for(&mut it, "scour"), 2);
    assert_eq!(tile(&it, 1, 1), Tile::ShutDoor);
}

#[test]
fn each_labour_does_its_work_on_a_door() {
    let mut it = before(LOCKED);
    let labours = [TileChange::Unlock, TileChange::Lock, TileChange::Burn, TileChange::Shatter];
    let tiles = labours.map(|labour| {
        work(&mut it, labour, 1, 1);
        tile(&it, 1, 1).symbol()
    });
    assert_eq!(tiles, ['/', '|', '|', '.']);
}

#[test]
fn with_no_door_at_hand_pick_locks_opens_a_chest() {
    let mut it = TestScene::new("@.");
    it.teach(Skill::PickLocks, 30);
    it.give("set of thieves' picks");
    let chest = it.lay("chest", 0, 0);
    it.force(skills::DICE, [1]);
    it.act("apply pick locks");
    assert_eq!(it.world().pos(chest), None);
}
