//! Eamon Deluxe's codes for what is worn and wielded, read and written back.

use grond_eamon::adventure::original::Folder;
use serde_json::json;

use super::bytes::{BY_WEAPON, fixed, player};
use super::{folder, listed};
use crate::converting::assert_converts;
use crate::dump::column;

#[test]
fn armour_classes_clothing_types_and_weapon_numbers_are_read_and_written_back() {
    let codes = [(10, 0), (14, 0), (3, 0), (2, 1), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6)];
    let worn = codes
        .iter()
        .flat_map(|&(class, clothing)| fixed("garb", 35, &[5, 11, 1, 1, class, clothing, 0, 0]));
    let artifacts: Vec<u8> = worn.chain(fixed("staff", 35, &[5, 2, 1, 1, 0, 3, 1, 2])).collect();
    let wizard = fixed("wizard", 35, &[9, 9, 1, 200, 1, 0, 0, -12, 1, 2, 1, 0, 0]);
    let files = vec![
        ("NAME.DAT", b"1 11 0 1\r\nWardrobe\r\n6 5 1\r\n".to_vec()),
        ("ROOMS.DAT", fixed("closet", 79, &[-999, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1])),
        ("ROOMS.DSC", vec![b' '; 255]),
        ("ARTIFACT.DAT", artifacts.clone()),
        ("ARTIFACT.DSC", vec![b' '; 255 * 11]),
        ("MONSTERS.DAT", wizard.clone()),
        ("MONSTERS.DSC", vec![b' '; 255]),
    ];
    let adventure = folder(files).adventure(1, &[]).unwrap();
    let items = &listed(&adventure)["items"];
    assert_eq!(column(items, "absorbs"), json!([7, 9, 1, 1, 0, 0, 0, 0, 0, 0, null]));
    let slots = ["coat", "shoes", "hands", "head", "ring", "underwear"];
    assert_eq!(column(items, "slot").as_array().unwrap()[4..10], slots);
    assert_converts(&adventure);

    let mut copy = Folder::new("copy", []);
    assert_eq!(copy.append(&adventure).unwrap(), [""; 0]);
    assert_eq!(copy.file("ARTIFACT.DAT").unwrap(), artifacts);
    assert_eq!(copy.file("MONSTERS.DAT").unwrap(), wizard);
}

#[test]
fn a_character_keeps_exotic_armour_and_gains_no_shield() {
    for (code, absorbs, has_shield) in [(10, 7, false), (9, 6, true), (5, 2, true), (40, 9, false)]
    {
        let mut record = player("Ann", 1, BY_WEAPON);
        record[78] = code;
        let ann = folder(vec![("PLAYERS.DAT", record)]).characters().unwrap().remove(0).character;
        assert_eq!((ann.armour.unwrap().absorbs, ann.shield.is_some()), (absorbs, has_shield));
    }
}
