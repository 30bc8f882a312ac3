//! The ways in which authors and libraries changed the usual layout, each on a disk made here.

use grond_core::prelude::Stream;
use grond_eamon::adventure::original::Disk;
use serde_json::{Value, json};

use super::bytes::*;
use super::{assert_has, assert_refused, from_disk, listed};
use crate::scenario::*;

const ARTIFACTS: [&str; 5] = ["RUBY", "LUTE", "CROWN", "MIRROR", "CHALICE"];
const MONSTERS: [&str; 4] = ["OGRE", "WOLF", "TROLL", "WITCH"];

/// The numbered records of one kind, after record `before`.
fn block(before: usize, texts: impl IntoIterator<Item = String>) -> Vec<(usize, String)> {
    (before + 1..).zip(texts).collect()
}

fn file(length: usize, texts: &[(usize, String)]) -> Vec<u8> {
    records(length, texts.iter().map(|(number, text)| (*number, text.as_str())))
}

/// A corridor of so many rooms. `lengths` are those of the rooms, their names, the artifacts and
/// the monsters. `blocks` are the records before the texts of artifacts, effects and monsters.
fn corridor(rooms: usize, lengths: [usize; 4], blocks: [usize; 3]) -> Files {
    let each_room = |text: &dyn Fn(usize) -> String| block(0, (1..=rooms).map(text));
    let exits = |room| format!("{}|{}|0|0|0|0", (room + 1) % (rooms + 1), room - 1);
    let texts = [
        vec![(0, format!("{rooms}|5|4|4"))],
        each_room(&|room| format!("DUST {room}.")),
        block(blocks[0], ARTIFACTS.map(|name| format!("A FINE {name}."))),
        block(blocks[1], (1..=4).map(|effect| format!("BOOM {effect}."))),
        block(blocks[2], MONSTERS.map(|name| format!("A BIG {name}."))),
    ];
    let artifacts = block(0, ARTIFACTS.map(|name| format!("{name}|10|1|2|1")));
    let monsters = block(0, MONSTERS.map(|name| format!("{name}|9|8|0|50|2|90|0|1|0|40|1|4")));
    vec![
        ("EAMON.NAME", records(1, [(0, "THE CORRIDOR")])),
        ("EAMON.ARTIFACTS", file(lengths[2], &artifacts)),
        ("EAMON.MONSTERS", file(lengths[3], &monsters)),
        ("EAMON.DESC", file(256, &texts.concat())),
        ("EAMON.ROOMS", file(lengths[0], &each_room(&exits))),
        ("EAMON.ROOM NAMES", file(lengths[1], &each_room(&|room| format!("CELL {room}")))),
    ]
}

fn usual() -> Files {
    corridor(8, [64, 64, 128, 128], [100, 200, 300])
}

fn list(files: &Files) -> Value {
    listed(&from_disk(&disk(files)).unwrap())
}

#[test]
fn each_files_length_of_records_is_told_from_its_data() {
    let expected = list(&usual());
    assert_has(&expected["rooms"][7], json!({"name": "CELL 8", "description": "DUST 8."}));
    assert_has(&expected["monsters"][3], json!({"name": "WITCH", "description": "A BIG WITCH."}));
    for lengths in [[24, 32, 64, 80], [30, 40, 90, 100], [64, 32, 128, 90], [32, 64, 200, 128]] {
        assert_eq!(list(&corridor(8, lengths, [100, 200, 300])), expected, "{lengths:?}");
    }
}

#[test]
fn moved_descriptions_are_found() {
    for blocks in [[99, 200, 299], [161, 322, 483], [100, 300, 200], [149, 200, 300], [8, 13, 17]] {
        assert_eq!(list(&corridor(8, [64, 64, 128, 128], blocks)), list(&usual()), "{blocks:?}");
    }
}

#[test]
fn an_exit_above_100_is_a_room_if_there_are_so_many() {
    let list = list(&corridor(120, [32, 32, 128, 128], [120, 200, 300]));
    assert_has(&list["rooms"][101]["exits"][0], json!({"to": 103, "door": null}));
    assert_eq!(list["items"][0]["description"], "A FINE RUBY.");
}

#[test]
fn sequential_files_count_for_themselves_whatever_the_header_says() {
    let artifacts = ARTIFACTS.map(|name| format!("{name}|10|1|2|1")).join("|");
    let monsters = MONSTERS.map(|name| format!("{name}|9|8|0|50|2|90|0|1|0|40|1|4")).join("|");
    for header in ["8|5|4|4", "30|20|4|9", ""] {
        let mut files = usual();
        files[1].1 = records(1, [(0, &*format!("5|{artifacts}"))]);
        files[2].1 = records(1, [(0, &*format!("4|{monsters}"))]);
        for (file, first) in [(3, header), (4, "8")] {
            let mut first = records(1, [(0, first)]);
            first.resize(64, 0);
            files[file].1[..64].copy_from_slice(&first);
        }
        assert_eq!(list(&files), list(&usual()), "{header}");
    }
}

#[test]
fn a_file_of_noise_or_of_another_kind_is_refused_by_its_name() {
    let mut dice = Stream::new(1, "noise");
    for (place, other) in [(1, 5), (2, 1), (4, 5), (5, 4)] {
        let noise = |alphabet: &[u8], dice: &mut Stream| {
            (0..2000).map(|_| dice.pick(alphabet).unwrap() | 0x80).collect()
        };
        let any: Vec<u8> = (0..128).collect();
        for bytes in
            [noise(&any, &mut dice), noise(b"0123\r", &mut dice), usual().remove(other).1, vec![0]]
        {
            let mut files = usual();
            files[place].1 = bytes;
            assert_refused(from_disk(&disk(&files)), &format!("{} is damaged", files[place].0));
        }
    }
}

#[test]
fn descriptions_that_are_not_in_their_records_are_refused() {
    let mut files = usual();
    files[3].1[100..3000].fill(b'X' | 0x80);
    assert_refused(from_disk(&disk(&files)), "its texts are not in records of 256 bytes");
}

#[test]
fn a_door_without_a_key_lets_the_player_through_whatever_its_strength() {
    let mut files = keep();
    files[0].1 = records(256, [(0, "4|1|0|0")]);
    files[4].1 = from_one(128, &["GATE|0|8|999|1|2|0|999|0"]);
    let mut game = weak(&from_disk(&disk(&files)).unwrap().to_toml());
    says(&mut game, "north", "HALL, GREAT");
}

/// Reads the disk of that name, with the others beside it.
fn from_set(name: &str, set: &[(&str, Files)], is_listed: bool) -> Result<Value, String> {
    let fetch = |name: &str| set.iter().find(|it| it.0 == name).map(|it| disk(&it.1));
    let names = set.iter().filter(|_| is_listed).map(|it| it.0.to_owned());
    let image = fetch(name).unwrap();
    let mut disk = Disk::read(name, &image).unwrap();
    disk.find_set(&names.collect::<Vec<_>>(), fetch);
    disk.adventure(&[]).map(|it| listed(&it)).map_err(|error| error.to_string())
}

#[test]
fn divided_data_is_read_from_either_disk() {
    for names in
        [["c-1.do", "c-2.do"], ["C (Disk 1 of 2).dsk", "C (Disk 2 of 2).dsk"], ["c_b.do", "c_a.do"]]
    {
        let set = [(names[0], usual()[..3].to_vec()), (names[1], usual()[3..].to_vec())];
        for (name, is_listed) in [(names[0], true), (names[1], true), (names[1], false)] {
            assert_eq!(from_set(name, &set, is_listed), Ok(list(&usual())), "{name}");
        }
        assert_refused(
            from_set(names[0], &set[..1], true),
            "EAMON.DESC is missing; if it is one of a set",
        );
    }
}

#[test]
fn a_disk_of_a_set_without_the_adventure_names_the_disk_that_has_it() {
    let set = [
        ("program.do", usual()[..1].to_vec()),
        ("keep.do", keep()),
        ("c-1.do", vec![]),
        ("c-2.do", usual()),
        ("c-3.do", usual()[3..].to_vec()),
    ];
    for name in ["program.do", "c-1.do"] {
        assert_refused(from_set(name, &set, true), "holds no adventure; that is on `c-2.do`");
    }
    assert_refused(from_set("c-3.do", &set, true), "a further map; the adventure is on `c-2.do`");
}

#[test]
fn a_set_that_is_divided_only_at_the_names_of_its_rooms_is_joined() {
    let set = [("c-1.do", usual()[..5].to_vec()), ("c-2.do", usual()[5..].to_vec())];
    for (name, _) in &set {
        assert_eq!(from_set(name, &set, true), Ok(list(&usual())), "{name}");
    }
    assert_refused(from_set("c-1.do", &set[..1], true), "EAMON.ROOM NAMES is missing");
}

#[test]
fn a_disk_that_lacks_only_its_title_is_no_part_of_its_neighbours_adventure() {
    for names in [["eamon1.dsk", "eamon2.dsk"], ["Eamon (Pit).do", "Eamon (Tomb).do"]] {
        let set = [(names[0], usual()[1..].to_vec()), (names[1], keep())];
        assert_eq!(from_set(names[0], &set, true).unwrap()["rooms"], list(&usual())["rooms"]);
    }
}

#[test]
fn each_unsound_record_of_a_trusted_file_has_a_warning() {
    let mut files = usual();
    let artifacts =
        ["RUBY|10|1|2|1", "75|10|1|2|1", "CROWN|10|1|2|1", "MIRROR|10|1", "CHALICE|10|1|2|1"];
    files[1].1 = from_one(128, &artifacts);
    let warnings = format!("{:?}", from_disk(&disk(&files)).unwrap().warnings());
    assert_eq!(warnings.matches("of EAMON.").count(), 2, "{warnings}");
    for words in ["record 2 of EAMON.ARTIFACTS is named", "record 4 of EAMON.ARTIFACTS lacks some"]
    {
        assert!(warnings.contains(words), "{warnings}");
    }
}

#[test]
fn a_disk_without_a_title_goes_by_its_files_name() {
    assert_eq!(list(&usual()[1..].to_vec())["title"], "test");
}

#[test]
fn editions_share_their_title_and_most_rooms() {
    let read = |rooms, title| {
        let mut files = corridor(rooms, [64, 64, 128, 128], [100, 200, 300]);
        files[0].1 = records(1, [(0, title)]);
        from_disk(&disk(&files)).unwrap()
    };
    let first = read(8, "THE CORRIDOR");
    let others = [(9, "CORRIDOR!"), (8, "THE CORRIDOR II"), (30, "THE CORRIDOR")];
    assert_eq!(
        others.map(|(rooms, title)| first.is_edition_of(&read(rooms, title))),
        [true, false, false]
    );
}

/// The usual corridor's texts in those blocks, but with monsters' that do not name them.
fn unnamed(blocks: [usize; 3], effects: usize) -> Files {
    let mut files = corridor(8, [64, 64, 128, 128], blocks);
    let texts = [
        vec![(0, format!("8|5|{effects}|4"))],
        block(0, (1..=8).map(|room| format!("DUST {room}."))),
        block(blocks[0], ARTIFACTS.map(|name| format!("A FINE {name}."))),
        block(blocks[1], (1..=effects).map(|effect| format!("BOOM {effect}."))),
        block(blocks[2], (1..=4).map(|monster| format!("GROWL {monster}."))),
    ];
    files[3].1 = file(256, &texts.concat());
    files
}

#[test]
fn moved_descriptions_that_name_nobody_are_found_by_their_run() {
    for blocks in [[99, 200, 299], [161, 322, 483], [100, 300, 200]] {
        assert_eq!(list(&unnamed(blocks, 1)), list(&unnamed([100, 200, 300], 1)), "{blocks:?}");
    }
}

#[test]
fn a_header_that_counts_far_too_few_rooms_is_refused() {
    let mut files = usual();
    files[3].1[0] = b'3' | 0x80;
    assert_refused(from_disk(&disk(&files)), "it counts 3 rooms, and their exits lead to 5 more");
    files[3].1[0] = b'5' | 0x80;
    let warnings = format!("{:?}", from_disk(&disk(&files)).unwrap().warnings());
    assert!(warnings.contains("3 rooms that the disk holds and does not count"), "{warnings}");
}

#[test]
fn artifacts_do_not_pass_as_the_names_of_rooms() {
    let mut files = corridor(5, [64, 64, 128, 128], [100, 200, 300]);
    files[5].1 = files[1].1.clone();
    assert_refused(from_disk(&disk(&files)), "not the names of rooms");
}

#[test]
fn halves_of_two_adventures_are_not_joined() {
    let mut files = usual();
    files[1].1 = file(128, &block(0, (0..9).map(|_| "ANVIL|10|1|2|1".to_owned())));
    let texts = [
        vec![(0, "8|9|0|4".to_owned())],
        block(0, (1..=8).map(|room| format!("DUST {room}."))),
        block(100, (0..9).map(|_| "A FINE PEARL.".to_owned())),
        block(300, (0..4).map(|_| "A BIG RAT.".to_owned())),
    ];
    files[3].1 = file(256, &texts.concat());
    let set = [("c-1.do", files[..3].to_vec()), ("c-2.do", files[3..].to_vec())];
    assert_refused(from_set("c-1.do", &set, true), "not of one adventure");
    let warnings = format!("{:?}", from_disk(&disk(&files)).unwrap().warnings());
    assert!(warnings.contains("may be out of place"), "{warnings}");
}
