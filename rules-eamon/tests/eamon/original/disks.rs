//! Apple II disks.

use grond_core::prelude::{Damage, Pool};
use serde_json::json;

use super::bytes::*;
use super::{assert_has, assert_refused, from_disk, listed};
use crate::converting::assert_converts;
use crate::scenario::*;

fn keep_with(changes: Files) -> Vec<u8> {
    let mut files = keep();
    for (name, bytes) in changes {
        files.iter_mut().find(|(it, _)| *it == name).unwrap().1 = bytes;
    }
    disk(&files)
}

fn in_the_keep() -> grond_core::Game {
    weak(&from_disk(&disk(&keep())).unwrap().to_toml())
}

#[test]
fn a_disk_is_read_through_holes_quotes_and_stale_tails() {
    let keep = from_disk(&disk(&keep())).unwrap();
    let warnings: Vec<_> = keep.warnings().iter().map(ToString::to_string).collect();
    let missing = ["3 of 4 rooms", "9 of 10 artifacts"];
    assert_eq!(warnings, missing.map(|it| format!("the disk has no text for {it}")));
    assert_converts(&keep);
    let list = listed(&keep);
    assert_eq!(list["title"], "THE KEEP");
    assert_eq!(list["rooms"][0]["description"], "YOU STAND ON A PORCH, BEFORE A GATE OF IRON.");
    assert_eq!(list["rooms"][1]["name"], "HALL, GREAT");
    assert_eq!(list["rooms"][3]["dark"], true);
    assert_has(&list["items"][0], json!({"description": "A GATE, OF IRON.", "strength": 30}));
    assert_has(&list["items"][3], json!({"heals": "7", "portions": 2, "chance": 90}));
    assert_has(&list["items"][7], json!({"class": "spear", "damage": "2d5", "odds": 10}));
    let fields = json!({"body_weight": 200, "defence_chance": 5, "hit_chance": 45});
    assert_has(
        &list["monsters"][0],
        json!({
            "hardiness": 20, "agility": 9, "armour": 1, "friendliness": "hostile", "fields": fields,
            "weapons": ["artifact 8 \"PIKE\""], "body": "artifact 9 \"DEAD OGRE\"",
        }),
    );
}

#[test]
fn the_order_of_sectors_is_told_from_the_content() {
    let mut image = disk(&keep());
    let expected = listed(&from_disk(&image).unwrap());
    assert_eq!(listed(&from_disk(&reordered(&image)).unwrap()), expected);
    // A catalogue of one sector is alike in both.
    image[at(17, 15) + 1] = 0;
    assert_eq!(listed(&from_disk(&reordered(&image)).unwrap()), expected);
}

#[test]
fn look_finds_hidden_items_and_secret_passages_once() {
    let mut game = in_the_keep();
    assert_eq!((items(&game), exits(&game)), (vec!["GATE".into(), "TORCH".into()], vec!["n", "s"]));
    refuses(&mut game, "get key", "");
    says(&mut game, "look", "You find something!");
    assert_eq!(exits(&game), ["n", "e", "s"]);
    assert!(!play(&mut game, "get key; look").contains("You find"));
    assert!(holds(&game, "KEY"));
}

#[test]
fn keys_doors_captives_signs_and_tonics_play() {
    let mut game = in_the_keep();
    says(&mut game, "read sign", "KEEP OUT.\n\nTHIS MEANS YOU.");
    refuses(&mut game, "north", "barred by the GATE");
    says(&mut game, "open gate", "locked");
    play(&mut game, "look; get key; east; open chest; get tonic; drink tonic; drink tonic");
    refuses(&mut game, "drink tonic", "none left");
    play(&mut game, "west; open gate; north; free prisoner");
    assert_eq!(actors(&game), ["ODO"]);
    says(&mut game, "south", "Here with you: ODO.");
    asks(&mut game, "south", "go home");
}

#[test]
fn a_tonic_heals_as_often_as_its_chance_says_and_always_if_that_is_0() {
    for (chance, percent) in [(30, 30.0), (0, 100.0)] {
        let tonic = format!("TONIC|5|6|1|1|{chance}|7|2|0");
        let descriptions = ("EAMON.DESC", records(256, [(0, "4|1|0|0")]));
        let image = keep_with(vec![descriptions, ("EAMON.ARTIFACTS", from_one(128, &[&tonic]))]);
        let mut game = weak(&from_disk(&image).unwrap().to_toml());
        let healed = count(&mut game, 200, |game| {
            game.apply(Damage::new(YOU, Pool::HEALTH, 10)).unwrap();
            let told = play(game, "drink tonic");
            assert_eq!(health(game, YOU), if told.contains("It has no effect.") { 3 } else { 10 });
            health(game, YOU) == 10
        });
        assert_rate(healed, 200, percent);
    }
}

#[test]
fn an_authors_own_types_and_uses_of_spare_fields_are_kept() {
    let artifacts = ["WAND|9|12|1|1|3|0|0|8", "KEY|1|9|1|1|4|0|0|0", "GEM|9|1|1|1|6|6|6|6"];
    let descriptions = ("EAMON.DESC", records(256, [(0, "4|3|0|0")]));
    let image = keep_with(vec![descriptions, ("EAMON.ARTIFACTS", from_one(128, &artifacts))]);
    let keep = from_disk(&image).unwrap();
    assert_converts(&keep);
    let items = &listed(&keep)["items"];
    let fields = json!({"original_type": 12, "field_5": 3, "field_8": 8});
    assert_has(&items[0], json!({"type": "user type 14", "fields": fields}));
    assert_has(&items[1], json!({"type": "treasure", "fields": {"field_5": 4}}));
    assert_has(&items[2], json!({"fields": null}));
}

#[test]
fn added_fields_are_kept_wherever_they_stand() {
    let descriptions = ("EAMON.DESC", records(256, [(0, "1|2|0|2")]));
    let rooms = ("EAMON.ROOMS", from_one(64, &["-99|0|0|0|0|0|1|DAMP"]));
    let monsters = ["A|1|1|0|1|1|1|0|0|0|1|1|1|7|999", "B|1|1|0|1|1|1|0|0|0|1|1|1|8"];
    let monsters = ("EAMON.MONSTERS", from_one(128, &monsters));
    for axe in ["AXE|9|2|4|1|10|1|2|6|55", "AXE|9|2|4|1|55|10|1|2|6"] {
        let artifacts = ("EAMON.ARTIFACTS", from_one(128, &[axe, "GEM|9|1|1|1"]));
        let files = vec![descriptions.clone(), rooms.clone(), monsters.clone(), artifacts];
        let list = listed(&from_disk(&keep_with(files)).unwrap());
        assert_has(&list["items"][0], json!({"damage": "2d6", "fields": {"added_1": 55}}));
        assert_eq!(list["rooms"][0]["fields"], json!({"added_1": "DAMP"}));
        let fields = &list["monsters"][0]["fields"];
        assert_has(fields, json!({"added_1": 7, "added_2": null}));
    }
}

#[test]
fn version_4_has_no_light_and_no_secret_passages() {
    let image = keep_with(vec![
        ("EAMON.NAME", records(1, [(0, "OLD|")])),
        ("EAMON.DESC", records(256, [(0, "2|1|0|0")])),
        ("EAMON.ROOMS", from_one(64, &["2|-99|-2|0|0|0|0", "0|1|0|0|0|0"])),
        ("EAMON.ARTIFACTS", from_one(128, &["GEM|1E+03|1|.6|2"])),
    ]);
    let list = listed(&from_disk(&image).unwrap());
    assert_has(&list["rooms"][0], json!({"dark": null}));
    assert_has(&list["rooms"][0]["exits"][1], json!({"direction": "e", "to": null}));
    assert_has(&list["items"][0], json!({"value": 1000, "weight": 1}));
}

#[test]
fn version_7_has_its_own_lengths_and_codes() {
    let descriptions = [
        (0, "2|4|1|1|70|50|60"),
        (2, "\"Dim, and cold.\""),
        (201, "Oak"),
        (401, "Hi"),
        (601, "Fur"),
    ];
    let rooms = ["\"Yard\"|0|-99|0|0|0|0|501|0|0|0|1", "Barn|0|0|0|0|0|0|0|0|0|1|0"];
    let artifacts = [
        "door|0|8|999|201|2|0|12|1",
        "box|1|4|5|2|0|0|1|0",
        "ale|1|6|1|502|5|3|0|0",
        "helm|9|11|3|-999|0|4|0|0",
    ];
    let image = disk(&vec![
        ("EAMON.NAME", records(1, [(0, "Farm|10|7.1")])),
        ("EAMON.DESC", records(242, descriptions)),
        ("EAMON.ROOMS", from_one(70, &rooms)),
        ("EAMON.MONSTERS", from_one(50, &["rat|3|14|5|80|2|4|1|0|1|2|2"])),
        ("EAMON.ARTIFACTS", from_one(60, &artifacts)),
    ]);
    let farm = from_disk(&image).unwrap();
    assert_converts(&farm);
    let list = listed(&farm);
    assert_has(&list["rooms"][0]["exits"][0], json!({"direction": "ne", "to": 2, "door": 1}));
    assert_has(&list["rooms"][1], json!({"description": "Dim, and cold.", "dark": true}));
    assert_has(&list["items"][0], json!({"description": "Oak", "hidden": true, "strength": null}));
    assert_has(&list["items"][1], json!({"open": true}));
    let ale = json!({"heals": "5", "portions": 3, "closed": true, "location": "inside artifact 2 \"box\""});
    assert_has(&list["items"][2], ale);
    assert_has(&list["items"][3], json!({"slot": "head", "location": "worn by the player"}));
    assert_eq!(list["effects"][0]["text"], "Hi");
    let rat = json!({"description": "Fur", "count": 5, "armour": 1, "friendliness": "neutral", "natural_damage": "1d2"});
    assert_has(&list["monsters"][0], rat);
}

#[test]
fn a_bad_disk_is_refused_with_its_cause() {
    // Seven files fill the catalogue's first sector, so that its link is followed.
    let good = disk(&[keep(), vec![characters()]].concat());
    let with = |place: usize, bytes: &[u8]| {
        let mut image = good.clone();
        image[place..][..bytes.len()].copy_from_slice(bytes);
        image
    };
    let mut volume = vec![0; 143_360];
    volume[0x400..0x405].copy_from_slice(&[0, 0, 3, 0, 0xf5]);
    let words = ["RAT|A|B", "BAT|C|D"];
    let cases = [
        (good[..100_000].to_vec(), "cut short: it has 100000 bytes of 143360"),
        (with(at(17, 15) + 1, &[17, 15]), "catalogue is a circular chain"),
        (with(at(3, 0) + 1, &[3, 0]), "list of EAMON.DESC is a circular chain"),
        (with(at(3, 0) + 12, &[40, 0]), "track 40, sector 0, which is off the disk"),
        (with(at(17, 15) + 11, &[0xff]), "EAMON.DESC is missing"),
        (disk(&vec![("RECIPES", vec![0xc1])]), "not an Eamon adventure disk"),
        (vec![0; 143_360], "no DOS 3.3 table of contents"),
        (volume, "a ProDOS volume"),
        (b"WOZ2\xff\n\r\n".to_vec(), "a WOZ image"),
        (b"2IMG".to_vec(), "a 2IMG image"),
        ([0xd5, 0xaa, 0x96, 0xff].repeat(58_240), "a nibble image"),
        (
            keep_with(vec![("EAMON.DESC", records(256, [(0, "30000|1|1|1")]))]),
            "`30000` as the number of rooms",
        ),
        (
            keep_with(vec![("EAMON.MONSTERS", from_one(128, &words))]),
            "0 of its 2 records can be read",
        ),
    ];
    for (image, words) in cases {
        assert_refused(from_disk(&image), words);
    }
}

/// `GROND_EAMON_DISK` names Donald Brown's Main Hall and Beginners Cave disk.
#[test]
#[ignore = "needs the real disk"]
fn the_real_disk_plays_and_converts() {
    let path = std::env::var_os("GROND_EAMON_DISK").expect("set GROND_EAMON_DISK");
    let image = std::fs::read(path).unwrap();
    let cave = from_disk(&image).unwrap();
    assert_converts(&cave);
    let list = listed(&cave);
    assert_eq!(listed(&from_disk(&reordered(&image)).unwrap()), list);
    let counts =
        ["rooms", "items", "effects", "monsters"].map(|it| list[it].as_array().unwrap().len());
    assert_eq!(counts, [26, 23, 9, 10]);
    assert_has(&list["items"][9], json!({"type": "magic weapon", "odds": 25, "damage": "1d10"}));
    assert_has(&list["monsters"][3], json!({"hardiness": 13, "friendliness": "random (50%)"}));
    assert!(cave.reach().is_complete());
    // The exit north of room 1 was in the program.
    let findings: Vec<_> = cave.check().iter().map(|it| (it.code, it.is_error())).collect();
    assert_eq!(findings, [("no-way-home", false)]);

    let mut game = tough(&cave.to_toml());
    play(&mut game, "south; south");
    assert_eq!(game.view().scene().room.unwrap().id, 4);
    asks(&mut game, "leave", "go home");
    let mut game = build(builder(&cave.to_toml()).set("designer", "on"));
    says(&mut game, "goto temple", "a PRIEST and CYNTHIA.");

    let disk = grond_eamon::adventure::original::Disk::read("cave.dsk", &image).unwrap();
    let [sam] = &disk.characters().unwrap()[..] else { panic!("one character is on the disk") };
    assert_eq!(
        (sam.character.bank, sam.character.weapons[0].odds, sam.changes.len()),
        (200_000, 60, 0)
    );
}
