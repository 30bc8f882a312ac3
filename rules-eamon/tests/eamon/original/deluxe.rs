//! Eamon Deluxe folders, read and written.

use grond_core::document::Source;
use grond_eamon::adventure::original::Folder;
use grond_eamon::adventure::{Adventure, BUNDLED};
use serde_json::json;

use super::bytes::*;
use super::{assert_has, assert_refused, folder, listed};
use crate::converting::assert_converts;
use crate::scenario::*;

fn crypt() -> Adventure {
    folder(database()).adventure(2, &[]).unwrap()
}

fn toml(text: &str) -> Adventure {
    Adventure::read(Source::new("test", text), &[]).unwrap()
}

#[test]
fn each_adventure_of_a_database_has_its_own_numbers() {
    let folder = folder(database());
    assert_eq!(folder.titles().unwrap(), ["1 Shed", "The Crypt, Again"]);
    let shed = listed(&folder.adventure(1, &[]).unwrap());
    assert_eq!(shed["rooms"][0]["description"], "Café.");
    assert_eq!(shed["rooms"][0]["exits"].as_array().unwrap().len(), 1, "it has six directions");

    let crypt = crypt();
    assert_eq!(crypt.warnings(), []);
    assert_converts(&crypt);
    let list = listed(&crypt);
    assert_has(&list["rooms"][0]["exits"][0], json!({"direction": "ne", "to": 2, "door": 1}));
    let expected = [
        json!({"name": "grate", "hidden": true, "closed": true, "strength": 12}),
        json!({"strength": 15, "max_items": 3, "max_weight": 10}),
        json!({"type": "food", "heals": "-4", "portions": 2, "location": "inside artifact 2 \"urn\""}),
        json!({"absorbs": 2, "penalty": 20, "location": "worn by monster 1 \"ghoul\""}),
        json!({"fuel": "endless", "fields": {"field_8": 77}, "location": "carried by the player"}),
        json!({"hides": "monster 2 \"Lord Ash\"", "on_springing": ["effect 2"]}),
        json!({"type": "dead body", "takeable": null}),
        json!({"type": "user type 14", "location": "carried by monster 2 \"Lord Ash\""}),
    ];
    (0..).zip(expected).for_each(|(index, facts)| assert_has(&list["items"][index], facts));
    assert_has(
        &list["monsters"][0],
        json!({
            "count": 3, "courage": 150, "armour": 2, "natural_damage": "2d4", "fields": {"field_13": 6},
            "friendliness": "random (40%)", "body": "artifact 7 \"ghoul's body\"",
        }),
    );
    assert_has(&list["monsters"][1], json!({"combat": "fights on without a weapon", "body": null}));
}

#[test]
fn chained_text_and_hints_play() {
    let mut game = weak(&crypt().to_toml());
    says(&mut game, "look", "A grate is set in the wall. It is rusty.\n\nWind moans.");
    says(&mut game, "hints 2", "The *grate*?\nIt is *old*.");
    says(&mut game, "hints 2", "Hit it.");
}

#[test]
fn a_bad_folder_is_refused_with_its_cause() {
    let with = |name: &str, change: fn(&mut Vec<u8>)| {
        let mut files = database();
        change(&mut files.iter_mut().find(|(it, _)| *it == name).unwrap().1);
        files.retain(|(_, bytes)| !bytes.is_empty());
        folder(files).adventure(2, &[])
    };
    assert_refused(
        with("Rooms.Dat", |it| it.truncate(300)),
        "ROOMS.DAT is cut short: it has 300 bytes, and needs 303",
    );
    assert_refused(with("HINTS.DSC", |it| it.truncate(255)), "HINTS.DSC is cut short");
    assert_refused(with("MONSTERS.DSC", Vec::clear), "MONSTERS.DSC is missing");
    assert_refused(with("name.dat", Vec::clear), "not an Eamon Deluxe adventure");
    assert_refused(with("name.dat", |it| it.truncate(45)), "NAME.DAT is cut short");
    assert_refused(with("name.dat", |it| *it = b"Dear Ann".into()), "not Eamon's: it has `Dear`");
    assert_refused(folder(database()).adventure(3, &[]), "no adventure 3; the folder holds 2");
    assert_refused(folder(database()).adventure(0, &[]), "no adventure 0");
}

#[test]
fn what_came_from_a_folder_goes_back_byte_for_byte() {
    let (original, mut copy) = (folder(database()), Folder::new("copy", []));
    assert_eq!(copy.append(&crypt()).unwrap(), [""; 0]);
    assert_eq!(copy.file("NAME.DAT").unwrap(), b"2 8 2 2\r\n\"The Crypt, Again\"\r\n10 5 1\r\n");
    for (name, skipped) in [
        ("ROOMS.DAT", 101),
        ("ROOMS.DSC", 255),
        ("ARTIFACT.DAT", 51),
        ("MONSTERS.DAT", 0),
        ("HINTS.DSC", 0),
    ] {
        assert_eq!(copy.file(name).unwrap(), &original.file(name).unwrap()[skipped..], "{name}");
    }
}

#[test]
fn appending_leaves_the_others_as_they_were() {
    let (mut folder, lantern) = (folder(database()), toml(BUNDLED[0].1));
    let lost = folder.append(&lantern).unwrap();
    assert!(lost.contains(&"the triggers".into()), "{lost:?}");
    assert_eq!(folder.titles().unwrap(), ["1 Shed", "The Crypt, Again", lantern.title()]);
    assert_eq!(crypt().lost_in(&folder.adventure(2, &[]).unwrap()), [""; 0]);
    let third = lantern.lost_in(&folder.adventure(3, &[]).unwrap());
    for aspect in ["description", "an exit:", "starting place", "ratings", "value"] {
        assert!(!third.iter().any(|loss| loss.starts_with(aspect)), "{third:?}");
    }
}

#[test]
fn long_text_is_chained_and_each_loss_is_named() {
    let long = format!("{}end.\\n\\nAnd more.", "word ".repeat(120));
    let rooms = format!("hall = {{ south = 'home', description = \"{long}\" }}");
    let artifacts =
        "a = { in = 'hall', synonyms = 'x' }\nb = { in = 'hall', value = 40000, synonyms = 'y' }";
    let mut folder = Folder::new("new", []);
    let lost = folder.append(&toml(&adventure(&rooms, artifacts, "", ""))).unwrap();
    assert_eq!(lost, ["synonyms: artifacts 1 and 2", "value: artifact 2"]);
    assert_eq!(folder.file("EFFECT.DSC").unwrap().len(), 3 * 255);
}

#[test]
fn a_folder_that_cannot_take_an_adventure_stays_as_it_is() {
    let rooms: String = (0..998).map(|room| format!("r{room} = {{}}\n")).collect();
    assert_refused(folder(database()).append(&toml(&adventure(&rooms, "", "", ""))), "998 rooms");
    let mut files = database();
    files.retain(|(name, _)| *name != "MONSTERS.DAT");
    let mut folder = folder(files);
    assert_refused(folder.append(&crypt()), "MONSTERS.DAT is missing");
    assert_eq!(folder.file("ROOMS.DAT").unwrap().len(), 303);
}

#[test]
fn an_index_saved_again_as_utf_8_keeps_its_accents() {
    let mut files = database();
    let index = &mut files.iter_mut().find(|(name, _)| *name == "name.dat").unwrap().1;
    *index = String::from_utf8(index.clone()).unwrap().replace("Shed", "Café").into_bytes();
    assert_eq!(folder(files).titles().unwrap()[0], "1 Café");
}
