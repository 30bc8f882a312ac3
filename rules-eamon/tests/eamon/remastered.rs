//! Eamon Remastered's JSON, with each kind of oddity that real files have.

use grond_core::document::Source;
use grond_eamon::adventure::Adventure;
use grond_eamon::adventure::WarningKind::*;
use serde_json::{Value, json};

use crate::dump::{Dump, column};

fn read(text: &str) -> Result<Adventure, grond_core::document::DocumentError> {
    Adventure::read(Source::decode("cave.json", text.as_bytes())?, &[])
}

fn weapon(name: &str) -> Value {
    json!({"name": name, "type": 2, "weapon_type": 5, "dice": 2, "sides": 7})
}

#[test]
fn records_are_put_in_order_and_keep_their_numbers() {
    let dump = Dump::default().room(9, json!({})).room(1, json!({})).room(-4, json!({}));
    let rooms = &dump.exit(1, "e", 9).listed()["rooms"];
    assert_eq!(column(rooms, "id"), json!([-4, 1, 9]));
    assert_eq!(column(rooms, "start"), json!([null, true, null]));
    assert_eq!(column(&rooms[1]["exits"], "to"), json!([9]));
}

#[test]
fn a_record_with_no_number_of_its_own_gets_a_free_one() {
    let dump = Dump::rooms(1).room(1, json!({"name": "twin"})).record("room", 7, Value::Null);
    assert_eq!(column(&dump.listed()["rooms"], "name"), json!(["room 1", "twin", "room 3"]));
    assert_eq!(dump.warnings()[..2], [Renumbered; 2]);
}

#[test]
fn only_two_codes_lead_home_and_other_special_exits_are_kept() {
    let dump = Dump::rooms(1).exit(1, "e", -998).exit(1, "s", -99).exit(1, "w", 0).exit(1, "u", 8);
    let exits = &dump.listed()["rooms"][0]["exits"];
    assert_eq!(column(exits, "to"), json!(["home", "home", null, null, null]));
    assert_eq!(dump.warnings(), [DanglingReference]);
}

#[test]
fn a_second_exit_one_way_and_exits_of_no_room_or_direction_are_dropped() {
    let dump = Dump::rooms(1).exit(1, "n", 1).exit(1, "in", 1).exit(5, "e", 1);
    assert_eq!(column(&dump.listed()["rooms"][0]["exits"], "to"), json!(["home"]));
    assert_eq!(dump.warnings(), [UnknownValue, UnknownValue, DanglingReference]);
}

#[test]
fn keywords_may_be_in_any_case_and_unknown_fields_and_models_are_passed_over() {
    let text = r#"[{"model": "Adventure.Room", "pk": 3, "x": 1, "fields": {"ROOM_ID": "1", "y": []}},
        {"model": "taggit.tag", "pk": 1, "fields": {"name": "quest"}},
        {"model": "adventure.roomexit", "fields": {"room_from": 3, "direction": " NE", "room_to": -999}},
        {"model": "adventure.monster", "fields": {"monster_id": 1, "hardiness": 4.0, "friendliness": "Friend"}}]"#;
    let adventure = read(&format!("\u{feff}{text}")).unwrap();
    let listed = serde_json::to_value(adventure.listing()).unwrap();
    assert_eq!(listed["rooms"][0]["exits"][0]["direction"], "ne");
    assert_eq!(listed["monsters"][0]["friendliness"], "friendly");
    assert_eq!(adventure.warnings(), []);
}

#[test]
fn any_value_in_any_field_can_be_read_and_listed() {
    let fields = "name article synonyms description effect effect_inline room_id monster_id \
        container_id guard_id weight value key_id linked_door_id hardiness weapon_type dice sides \
        quantity effect_id num_effects data count weapon_id weapon_dice friend_odds dead_body_id";
    let values = json!([null, "", "x", true, [1], {"a": 1}, 0, 1, -1, i64::MIN, u64::MAX, -1e300]);
    for value in values.as_array().unwrap() {
        let all: Value = fields.split(' ').map(|field| (field, value.clone())).collect();
        let mut dump = Dump::rooms(1).header(all.clone()).monster(i64::MAX, all.clone());
        for code in 0..=17 {
            let mut artifact = all.clone();
            artifact["type"] = code.into();
            dump = dump.artifact(code, artifact);
        }
        let listing = dump.effect(i64::MAX, all.clone()).room(2, all).read().listing();
        assert!(listing.to_string().contains("Artifacts: 18"), "{value}");
    }
}

#[test]
fn malformed_json_is_refused_with_its_line_and_column() {
    let error = read("[\n  {\"model\": \"é\" \"pk\": 1}\n]").unwrap_err();
    assert_eq!((error.position(), error.message()), (Some((2, 17)), "expected `,` or `}`"));
}

#[test]
fn json_that_is_no_adventure_is_refused() {
    for text in ["[", "[]", "{}", "[{}]", "[{\"model\": \"adventure.room\"}] x"] {
        assert!(read(text).unwrap_err().to_string().starts_with("cave.json"), "{text}");
    }
}

#[test]
fn a_hundred_thousand_rooms_are_read_and_one_more_is_refused() {
    let rooms = |count| format!("[{}]", vec![r#"{"model":"adventure.room"}"#; count].join(","));
    assert_eq!(read(&rooms(100_000)).unwrap().reach().total(), 100_000);
    assert!(read(&rooms(100_001)).unwrap_err().message().contains("100,000"));
}

#[test]
fn containers_nest_64_deep_and_no_deeper() {
    let nest = |depth: i64| {
        let bag = |dump: Dump, id| dump.artifact(id, json!({"type": 4, "container_id": id - 1}));
        (1..=depth + 1).rev().fold(Dump::rooms(1), bag).try_read()
    };
    assert!(nest(64).is_ok());
    assert!(nest(65).unwrap_err().message().contains("64"));
}

#[test]
fn one_thing_of_each_circle_is_taken_out_of_play() {
    let dump = Dump::rooms(1)
        .artifact(1, json!({"type": 4, "container_id": 1}))
        .artifact(2, json!({"type": 4, "monster_id": 1}))
        .monster(1, json!({"container_id": 2}));
    assert_eq!(dump.warnings(), [InsideItself; 2]);
    assert_eq!(dump.listed()["items"][0]["location"], "out of play");
}

#[test]
fn text_is_trimmed_and_prose_keeps_its_angle_brackets_and_stars() {
    let text = " <b>SAY <word></b>\r\n*twice*\u{1b} ";
    let listed =
        Dump::default().room(1, json!({"name": "a\r\n hall ", "description": text})).listed();
    assert_eq!(listed["rooms"][0]["name"], "a hall");
    assert_eq!(listed["rooms"][0]["description"], "<b>SAY <word></b>\n*twice*");
}

#[test]
fn an_intro_becomes_pages_of_plain_text() {
    let intro = "# Hail, {{name}}\r\n\r\n> One ***ring***,\r\n> <span class=\"x\">one</span> <GULP!>\r\n\
        ---\r\n<p>Salt &amp; iron</p>\n\n3. [Go](http://example.com)&#27;\n4. Stay\n\n---\n";
    assert_eq!(
        Dump::rooms(1).header(json!({"intro_text": intro})).listed()["intro"],
        json!(["Hail, {name}\n\nOne ring,\none <GULP!>", "Salt & iron\n\n3. Go\n4. Stay"])
    );
}

#[test]
fn hints_and_answers_follow_their_indexes_and_none_is_lost() {
    let answer = |index, text| json!({"hint": 70, "index": index, "answer": text});
    let dump = Dump::rooms(1)
        .record("hint", 70, json!({"index": 9, "question": "How?"}))
        .record("hint", 71, json!({"index": 0, "question": "Why?"}))
        .record("hintanswer", 1, answer(2, "**Push.**"))
        .record("hintanswer", 2, answer(2, "Harder."))
        .record("hintanswer", 3, answer(1, "Look."));
    let hints = &dump.listed()["hints"];
    assert_eq!(column(hints, "name"), json!(["Why?", "How?"]));
    assert_eq!(hints[1]["text"], "Look.\nPush.\nHarder.");
}

#[test]
fn equal_names_get_keys_of_their_own() {
    let dump = Dump::rooms(1)
        .artifact(1, json!({"name": "Orc 2"}))
        .artifact(2, json!({"name": "orc"}))
        .artifact(3, json!({"name": "orc#"}))
        .artifact(4, json!({"name": "the King's ?"}));
    let items = &dump.listed()["items"];
    assert_eq!(column(items, "key"), json!(["orc-2", "orc", "orc-3", "kings"]));
    assert_eq!(items[2]["name"], "orc");
}

#[test]
fn every_way_of_placing_an_artifact_is_understood() {
    let place = |fields| {
        let dump = Dump::rooms(1)
            .header(json!({"dead_body_id": 4}))
            .artifact(1, fields)
            .artifact(2, json!({"name": "box", "type": 4}))
            .artifact(3, json!({"name": "statue", "room_id": 1}))
            .artifact(4, json!({"type": 13}))
            .monster(1, json!({"name": "orc"}));
        dump.listed()["items"][0]["location"].as_str().unwrap().to_owned()
    };
    for (fields, expected) in [
        (json!({"room_id": 1, "embedded": true}), "embedded in room 1"),
        (json!({"room_id": 1, "type": 8, "hidden": true}), "embedded in room 1"),
        (json!({"room_id": 71}), "out of play"),
        (json!({"room_id": -1001, "type": 11}), "worn by monster 1"),
        (json!({"room_id": -1001}), "carried by monster 1"),
        (json!({"room_id": 0, "monster_id": 0}), "carried by the player"),
        (json!({"monster_id": 0, "type": 11, "is_worn": true}), "worn by the player"),
        (json!({"monster_id": 899}), "out of play"),
        (json!({"monster_id": 0, "type": 10}), "out of play"),
        (json!({"monster_id": 1, "type": 12}), "out of play"),
        (json!({"container_id": 2}), "inside artifact 2"),
        (json!({"container_id": 3}), "inside artifact 3"),
        (json!({"container_id": 4}), "inside artifact 4"),
    ] {
        let place = place(fields.clone());
        assert!(place.starts_with(expected), "{fields} is {place}");
    }
}

#[test]
fn a_body_is_left_if_it_is_one_or_starts_out_of_play() {
    let dump = Dump::rooms(1)
        .header(json!({"dead_body_id": 5}))
        .artifact(5, json!({"name": "bones", "type": 13}))
        .artifact(6, json!({"name": "rags", "type": 1}))
        .artifact(7, json!({"type": 1, "room_id": 1}));
    let listed = (1..=4).fold(dump, |dump, id| dump.monster(id, json!({}))).listed();
    let bodies = json!(["artifact 5 \"bones\"", "artifact 6 \"rags\"", null, null]);
    assert_eq!(column(&listed["monsters"], "body"), bodies);
}

#[test]
fn only_a_key_of_0_asks_for_force() {
    let chest = |key| json!({"type": 4, "room_id": 1, "hardiness": 20, "key_id": key});
    let dump = Dump::rooms(1).artifact(1, chest(json!(null))).artifact(2, chest(json!(0)));
    assert_eq!(column(&dump.listed()["items"], "strength"), json!([null, 20]));
}

#[test]
fn a_monster_wields_the_best_that_it_carries_or_wants_the_weapon_that_it_lost() {
    let carried =
        |name, sides| json!({"name": name, "type": 2, "dice": 1, "sides": sides, "monster_id": 1});
    let dump = Dump::rooms(1)
        .artifact(1, carried("knife", 2))
        .artifact(2, carried("axe", 9))
        .monster(1, json!({"weapon_id": 0}))
        .monster(2, json!({"weapon_id": -2}));
    let monsters = &dump.listed()["monsters"];
    assert_eq!(monsters[0]["weapons"], json!(["artifact 2 \"axe\""]));
    assert_eq!(monsters[1]["wants"], "artifact 1 \"knife\"");
    crate::converting::assert_converts(&dump.read());
}

#[test]
fn a_thing_inside_what_is_no_container_is_found_by_examining_that() {
    let dump = Dump::rooms(1)
        .artifact(1, json!({"name": "stone", "room_id": 1}))
        .artifact(2, json!({"name": "emerald", "container_id": 1}));
    assert_eq!(dump.warnings(), []);
    crate::converting::assert_converts(&dump.read());
    let mut game = crate::scenario::weak(&dump.text());
    crate::scenario::says(&mut game, "examine stone; get emerald", "You take the emerald.");
}

#[test]
fn a_group_takes_the_weapons_after_its_first_but_not_anothers() {
    let dump = Dump::rooms(1)
        .monster(1, json!({"name": "orc", "count": 997, "weapon_id": 1}))
        .monster(2, json!({"name": "elf", "weapon_id": 3}));
    let listed = (1..=4).fold(dump, |dump, id| dump.artifact(id, weapon("sword"))).listed();
    let (orc, elf) = ("carried by monster 1 \"orc\"", "carried by monster 2 \"elf\"");
    assert_eq!(column(&listed["items"], "location"), json!([orc, orc, elf, "out of play"]));
}

#[test]
fn a_monster_that_cannot_have_its_weapon_fights_naturally_unless_it_is_unarmed() {
    let claws = |weapon| json!({"weapon_id": weapon, "weapon_dice": 1, "weapon_sides": 3});
    let dump = Dump::rooms(1).artifact(1, weapon("sword")).artifact(2, json!({"type": 1}));
    let weapons = (1..).zip([1, 1, 2, 9, 0, -34]);
    let listed = weapons.fold(dump, |dump, (id, weapon)| dump.monster(id, claws(weapon))).listed();
    let natural = column(&listed["monsters"], "natural_damage");
    assert_eq!(natural, json!([null, "2d7", "1d3", "1d3", "1d3", null]));
}

#[test]
fn food_heals_or_poisons_by_any_dice() {
    let heals = |dice, sides| {
        let food = json!({"type": 9, "dice": dice, "sides": sides});
        Dump::rooms(1).artifact(1, food).listed()["items"][0]["heals"].clone()
    };
    let dice = [heals(2, 6), heals(-1, 4), heals(500, 1), heals(1000, 3), heals(0, 0)];
    assert_eq!(dice, ["2d6", "-1d4", "500", "2000", "0"]);
}

#[test]
fn writing_is_one_effect_unless_more_are_counted() {
    let dump = Dump::rooms(1)
        .effect(1, json!({"next": 2}))
        .effect(2, json!({"next_inline": 1}))
        .effect(9, json!({}))
        .artifact(1, json!({"type": 7, "effect_id": 1}))
        .artifact(2, json!({"type": 2, "effect_id": 1, "num_effects": 3}))
        .artifact(3, json!({"type": 7, "effect_id": 9000}));
    let writing = column(&dump.listed()["items"], "writing");
    assert_eq!(writing, json!([["effect 1"], ["effect 1", "effect 2"], null]));
    assert_eq!(dump.warnings(), [DanglingReference]);
}

#[test]
fn a_door_that_names_its_other_face_is_named_by_it() {
    let door = |name, other| json!({"name": name, "type": 8, "linked_door_id": other});
    let dump = Dump::rooms(1).artifact(1, door("a", 2)).artifact(2, door("b", 0));
    let listed = dump.artifact(3, door("c", 3)).artifact(4, door("d", 1)).listed();
    let sides = column(&listed["items"], "other_side");
    assert_eq!(sides, json!(["artifact 2 \"b\"", "artifact 1 \"a\"", null, null]));
}

#[test]
fn what_only_code_read_is_kept_as_fields() {
    let monster = json!({"data": r#"{"env": "swamp", "rich": true}"#, "special": "20"});
    let listed = Dump::rooms(1).monster(1, monster).listed();
    assert_eq!(listed["monsters"][0]["fields"], json!({"env": "swamp", "rich": 1, "special": 20}));
}

#[test]
fn the_dungeon_list_spells_codes_out() {
    let dump = Dump::rooms(2).door(1, 1, 2).artifact(2, json!({"name": "key", "room_id": 1}));
    let list = dump.read().listing().to_string();
    assert!(list.contains("east      room 2 \"room 2\", through artifact 1 \"gate\""), "{list}");
    assert!(list.contains("type: door; closed; opened by: artifact 2 \"key\""), "{list}");
}

#[test]
fn a_name_in_lower_case_gets_an_article() {
    let dump = Dump::rooms(1)
        .artifact(1, json!({"name": "mace", "room_id": 1}))
        .artifact(2, json!({"name": "boots", "room_id": 1}));
    let game = grond_core::Game::builder().attach(grond_eamon::attachments::ADVENTURE, dump.text());
    let mut game = game.add_plugins(grond_eamon::EamonPlugins).build().unwrap();
    game.act_text("look").unwrap();
    let told = game.frame().messages.concat();
    assert!(told.contains("a mace") && told.contains("some boots"), "{told}");
}
