//! Characters from the original files, and the editor.

use grond_eamon::adventure::original::Disk;
use grond_eamon::{Character, Standing};

use super::bytes::*;
use super::{assert_refused, folder};

#[test]
fn a_disks_character_comes_with_all_that_the_rules_allow() {
    let image = disk(&vec![characters()]);
    let [bea] = &Disk::read("hall.dsk", &image).unwrap().characters().unwrap()[..] else {
        panic!()
    };
    assert_eq!(bea.changes, ["agility was 31, and is now 30"]);
    assert!(bea.character.female);
    assert_eq!(
        bea.character.to_string(),
        "BEA: hardiness 20, agility 30, charisma 12.\n\
         Abilities: axe 5, bow -10, club 20, spear 10, sword 33; armour expertise 8.\n\
         Spells: Blast 40, Power 75.\n\
         Weapons: BITER (axe, 2d6, odds +15).\n\
         Armour: chain mail, shield.\n\
         Gold: 1200 in hand, 70000 in the bank."
    );
    assert_refused(Disk::read("keep.dsk", &disk(&keep())).unwrap().characters(), "no CHARACTERS");
}

#[test]
fn players_are_read_however_their_weapons_are_grouped() {
    let by_field = [25, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 6, 0, 0, 0];
    let players =
        [player("Ann", 1, BY_WEAPON), player("Cy", 2, by_field), player("Gone", 1, by_field)];
    let files = vec![("players.dat", players.concat()), ("PLRS.DAT", b" 2 \r\n".into())];
    let [ann, cy] = &folder(files).characters().unwrap()[..] else { panic!() };
    let (ann, cy) = (&ann.character, &cy.character);
    assert_eq!((ann.standing, cy.standing), (Standing::Ready, Standing::Dead));
    assert_eq!((ann.spell_abilities, ann.weapon_abilities), ([1, 2, 3, 4], [5, 6, 7, 8, 9]));
    assert_eq!((ann.charisma, ann.armour_expertise, ann.gold, ann.bank), (20, 10, 100_000, 5));
    assert_eq!((ann.armour.as_ref().unwrap().absorbs, &ann.shield, ann.female), (5, &None, true));
    assert_eq!(ann.weapons[0].to_string(), "Twang (bow, 3d6, odds +25)");
    assert_eq!((ann.weapons.len(), &ann.weapons), (1, &cy.weapons));
}

#[test]
fn a_bad_file_of_players_is_refused_with_its_cause() {
    let read = |bytes: &[u8]| folder(vec![("PLAYERS.DAT", bytes.into())]).characters();
    assert_refused(read(&player("Ann", 1, BY_WEAPON)[..150]), "cut short");
    assert_refused(read(&[b'x'; 400]), "not Eamon's");
}

#[test]
fn the_editor_keeps_a_record_within_the_rules() {
    let mut ada = Character::new("Ada", 10, 10, 10);
    let changes = [
        ("Power", "90"),
        ("armour", "plate"),
        ("weapon4", "A, bow, 1d6"),
        ("weapon2", "B, axe, 2d4, -5"),
        ("weapon1", "none"),
    ];
    changes.into_iter().for_each(|(key, value)| ada.edit(key, value).unwrap());
    assert_eq!((ada.spell_abilities[3], ada.armour.as_ref().unwrap().penalty), (90, 60));
    assert_eq!(
        ada.weapons.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["B (axe, 2d4, odds -5)"]
    );

    let before = ada.clone();
    assert_refused(ada.edit("hardiness", "0"), "from 1 to 300");
    assert_refused(ada.edit("agilty", "9"), "did you mean `agility`");
    assert_refused(ada.edit("weapon1", "C, gun, 1d6"), "is no weapon");
    assert_eq!(ada, before);
}
