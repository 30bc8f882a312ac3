//! How much of imported data can be reached, and the repairs that it gets.

use grond_core::document::Source;
use grond_eamon::adventure::Adventure;
use grond_eamon::adventure::WarningKind::*;
use serde_json::{Value, json};

use crate::dump::{Dump, column};

const KEY: i64 = 9;

fn strengths(dump: &Dump) -> Value {
    column(&dump.listed()["items"], "strength")
}

fn with_step(dump: &Dump, step: &str) -> Adventure {
    let script = Source::new("extra.toml", format!("[[trigger]]\nwhen = 'turn'\ndo = '{step}'"));
    Adventure::read(Source::new("dump.json", dump.text()), &[script]).unwrap()
}

#[test]
fn rooms_with_no_way_in_are_not_reached() {
    let reach = Dump::rooms(3).exit(1, "e", 2).exit(3, "w", 2).read().reach();
    assert_eq!((reach.reachable(), reach.total(), reach.is_complete()), (2, 3, false));
}

#[test]
fn a_key_is_had_from_a_chest_a_guard_a_captive_or_a_mimic() {
    let locked = Dump::rooms(2).door(1, 1, KEY);
    let carried = locked.clone().artifact(KEY, json!({"monster_id": 1}));
    let hiding = |code| {
        let cover = json!({"type": code, "room_id": 1, "monster_id": 1});
        carried.clone().monster(1, json!({})).artifact(2, cover)
    };
    let chest = json!({"type": 4, "room_id": 1, "hardiness": 5});
    let in_chest = locked.artifact(2, chest).artifact(KEY, json!({"container_id": 2}));
    let guarded = carried.clone().monster(1, json!({"room_id": 1}));
    for dump in [in_chest, guarded, hiding(10), hiding(12)] {
        assert!(dump.read().reach().is_complete());
        assert_eq!(dump.warnings(), []);
    }
}

#[test]
fn a_lock_can_be_forced_if_its_key_is_behind_it_out_of_play_missing_or_code() {
    let locked = |key| Dump::rooms(2).door(1, 1, key);
    let behind = locked(KEY).artifact(KEY, json!({"room_id": 2}));
    for dump in [behind, locked(KEY).artifact(KEY, json!({})), locked(KEY), locked(-1)] {
        assert_eq!(strengths(&dump)[0], 20);
        assert_eq!(dump.warnings().last().unwrap().code(), "unreachable-key");
        assert!(dump.read().reach().is_complete());
    }
}

#[test]
fn a_lock_whose_key_lies_behind_a_weakened_one_is_left_alone() {
    let dump = Dump::rooms(2)
        .artifact(1, json!({"type": 4, "room_id": 1, "key_id": KEY}))
        .door(2, 1, -1)
        .artifact(KEY, json!({"room_id": 2}));
    assert_eq!(strengths(&dump), json!([null, 20, null]));
}

#[test]
fn a_lock_keeps_a_strength_of_its_own() {
    let chest = json!({"type": 4, "room_id": 1, "key_id": -1, "hardiness": 99});
    assert_eq!(strengths(&Dump::rooms(1).artifact(1, chest)), json!([99]));
}

#[test]
fn a_captive_whose_key_cannot_be_had_needs_none() {
    let bonds = json!({"type": 10, "room_id": 1, "monster_id": 1, "key_id": -1});
    let dump = Dump::rooms(1).artifact(1, bonds).monster(1, json!({}));
    assert_eq!(dump.listed()["items"][0]["opened_by"], Value::Null);
    assert_eq!(dump.warnings(), [UnreachableKey]);
}

#[test]
fn a_door_that_is_elsewhere_or_is_no_door_bars_nothing() {
    let barred =
        |door| Dump::rooms(2).artifact(1, door).exit_with(1, "e", 2, json!({"door_id": 1}));
    for door in [json!({"type": 8, "key_id": -1}), json!({"type": 1, "room_id": 1})] {
        let dump = barred(door);
        assert!(dump.read().reach().is_complete());
        assert!(!dump.warnings().contains(&UnreachableKey));
    }
}

#[test]
fn what_a_script_looks_after_is_not_repaired() {
    let keyless = Dump::rooms(2).door(1, 1, KEY).artifact(KEY, json!({}));
    let sealed = Dump::rooms(2).door(1, 1, -1);
    for (dump, step) in [(&keyless, "move artifact#9 to here"), (&sealed, "remove artifact#1")] {
        let adventure = with_step(dump, step);
        assert_eq!(adventure.warnings(), []);
        assert!(adventure.reach().is_complete());
    }
    assert_eq!(with_step(&keyless, "print Drip.").warnings().len(), 1);
}

#[test]
fn a_room_that_a_trigger_leads_to_counts_as_reached() {
    for step in ["move player to room#2", "lead up from room#1 to room#2"] {
        assert!(with_step(&Dump::rooms(2), step).reach().is_complete(), "{step}");
    }
    assert!(!with_step(&Dump::rooms(2), "make room#2 dark").reach().is_complete());
}

#[test]
fn only_rooms_with_no_route_home_are_stranded() {
    let dump = Dump::rooms(4).door(1, 1, 0).exit(2, "d", 3).exit(3, "e", 4).exit(4, "w", 3);
    assert_eq!(column(&dump.listed()["rooms"], "no_way_home"), json!([null, null, true, true]));
    assert_eq!(dump.warnings(), [NoWayHome]);
}

#[test]
fn a_monster_with_no_hardiness_gets_medium_ratings() {
    for hardiness in [0, -4] {
        let dump = Dump::rooms(1).monster(1, json!({"hardiness": hardiness, "agility": 0}));
        let monster = &dump.listed()["monsters"][0];
        let ratings = ["hardiness", "agility", "courage", "armour"].map(|name| &monster[name]);
        assert_eq!(ratings, [12, 13, 100, 1]);
        assert_eq!(dump.warnings(), [NoHardiness]);
    }
}

#[test]
fn a_door_on_the_far_side_bars_only_if_an_exit_there_names_it() {
    let dump = Dump::rooms(2)
        .artifact(1, json!({"type": 8, "room_id": 2, "key_id": KEY}))
        .artifact(KEY, json!({"room_id": 2}))
        .exit_with(1, "e", 2, json!({"door_id": 1}));
    assert_eq!(dump.clone().exit(2, "w", 1).warnings(), []);
    assert_eq!(dump.exit_with(2, "w", 1, json!({"door_id": 1})).warnings(), [UnreachableKey]);
}

#[test]
fn a_closed_door_in_the_dark_needs_a_light_that_can_be_had() {
    let dark = Dump::default().room(1, json!({"is_dark": true})).room(2, json!({}));
    let dark = dark.door(1, 1, 0).exit(2, "n", -999);
    let lamp = |room| json!({"type": 5, "room_id": room, "quantity": 50});
    for dump in [dark.clone(), dark.clone().artifact(2, lamp(1)), dark.clone().artifact(2, lamp(2))]
    {
        assert_eq!(column(&dump.listed()["rooms"], "no_way_home"), json!([true, null]));
    }
    let lit = dark.room(3, json!({})).exit(1, "u", 3).exit(3, "d", 1).artifact(2, lamp(3));
    assert_eq!(lit.warnings(), []);
}
