//! Real disks, from the folder that `GROND_EAMON_DISKS` names. Its `truth.json` gives each as its
//! own program reads it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use grond_eamon::adventure::Adventure;
use grond_eamon::adventure::original::Disk;
use serde_json::{Map, Value};

use super::bytes::at;
use super::listed;
use crate::bots::{run, unvisited};
use crate::converting::assert_converts;
use crate::scenario::tough;

const DIRECTIONS: [&str; 10] = ["n", "s", "e", "w", "u", "d", "ne", "nw", "se", "sw"];
/// Each kind's list in a listing, and its name in the truth.
const KINDS: [(&str, &str); 4] =
    [("rooms", "rooms"), ("items", "artifacts"), ("effects", "effects"), ("monsters", "monsters")];

fn bytes(name: &str) -> Option<Vec<u8>> {
    let folder = std::env::var_os("GROND_EAMON_DISKS").expect("set GROND_EAMON_DISKS");
    std::fs::read(PathBuf::from(folder).join(name)).ok()
}

fn truths() -> Map<String, Value> {
    serde_json::from_slice(&bytes("truth.json").unwrap()).unwrap()
}

fn read(name: &str, beside: &[String]) -> Result<Adventure, String> {
    let image = bytes(name).unwrap();
    let mut disk = Disk::read(name, &image).map_err(|error| error.to_string())?;
    disk.find_set(beside, bytes);
    disk.adventure(&[]).map_err(|error| error.to_string())
}

/// The name, the truth and the adventure of each disk that holds one.
fn adventures() -> impl Iterator<Item = (String, Value, Adventure)> {
    let whole: Vec<_> = truths().into_iter().filter(|(_, it)| !it["layout"].is_null()).collect();
    assert_eq!(whole.len(), 186);
    whole.into_iter().map(|(name, truth)| {
        let adventure = read(&name, &[]).unwrap_or_else(|error| panic!("{error}"));
        (name, truth, adventure)
    })
}

/// A text without its spacing and punctuation, which the reader tidies.
fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

fn text(value: &Value) -> String {
    letters(value.as_str().unwrap_or_default())
}

fn all(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

#[test]
#[ignore = "needs the real disks"]
fn each_has_the_counts_names_and_exits_that_its_program_reads() {
    let mut faults = Vec::new();
    for (disk, truth, adventure) in adventures() {
        let list = listed(&adventure);
        for (ours, theirs) in KINDS {
            let (found, count) = (all(&list[ours]).len(), &truth["counts"][theirs]);
            if count.as_u64().is_some_and(|count| count != found as u64) {
                faults.push(format!("{disk}: {found} {theirs}, not {count}"));
            }
            let things = truth[theirs].as_array().into_iter().flatten();
            for (found, thing) in all(&list[ours]).iter().zip(things) {
                let name = text(thing.get("name").unwrap_or(thing));
                // A blank name is replaced.
                if !name.is_empty() && name != text(&found["name"]) {
                    faults.push(format!("{disk}: {} is not {thing}", found["name"]));
                }
            }
        }
        let rooms = all(&list["rooms"]);
        for (room, true_room) in rooms.iter().zip(all(&truth["rooms"])) {
            for (place, direction) in DIRECTIONS.into_iter().enumerate() {
                let exit = all(&room["exits"]).iter().find(|it| it["direction"] == direction);
                let code = true_room["exits"][place].as_f64().unwrap_or(0.0) as i64;
                if !is_exit(code, exit, rooms.len() as i64) {
                    faults.push(format!("{disk}: {} has {exit:?} for {code}", room["name"]));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn is_exit(code: i64, exit: Option<&Value>, rooms: i64) -> bool {
    let Some(exit) = exit else { return code == 0 };
    let (to, door) = (&exit["to"], exit["door"].as_i64());
    match code {
        0 => false,
        -99 | -999 => to == "home",
        ..0 => to.is_null() || (*to == -code && exit["secret"] == true),
        _ if code <= rooms => *to == code && door.is_none(),
        _ => door.map_or(to.is_null(), |door| [100, 500].contains(&(code - door))),
    }
}

/// The bytes of a file on a sound disk in DOS's order, with zeros for its holes.
fn file_on(image: &[u8], name: &str) -> Vec<u8> {
    let sector =
        |link: &[u8]| (link[0] != 0).then(|| &image[at(link[0].into(), link[1].into())..][..256]);
    let chain = |link: &[u8]| std::iter::successors(sector(link), move |it| sector(&it[1..]));
    let name: Vec<u8> = format!("{name:30}").bytes().map(|byte| byte | 0x80).collect();
    let mut entries = chain(&image[at(17, 0) + 1..]).flat_map(|it| it[11..].chunks(35));
    let entry = entries.find(|it| it[0] != 0xff && it[3..33] == name).unwrap();
    let pairs = chain(entry).flat_map(|list| list[12..].chunks(2));
    pairs.flat_map(|pair| sector(pair).unwrap_or(&[0; 256])).copied().collect()
}

/// The record before the first text of each kind.
fn blocks(disk: &str, length: usize) -> [usize; 4] {
    match &disk[..3] {
        // This copy has lost the unused records between its texts.
        "053" if disk.contains("nagog") => [0, 67, 129, 130],
        "117" => [0, 161, 322, 483],
        "143" => [0, 99, 200, 299],
        "161" => [0, 100, 300, 200],
        "165" => [0, 149, 200, 300],
        _ if length == 242 => [0, 200, 400, 600],
        _ => [0, 100, 200, 300],
    }
}

#[test]
#[ignore = "needs the real disks"]
fn each_description_is_in_its_place() {
    let mut faults = Vec::new();
    for (disk, truth, adventure) in adventures() {
        let (list, file) = (listed(&adventure), file_on(&bytes(&disk).unwrap(), "EAMON.DESC"));
        let length = truth["layout"]["EAMON.DESC"].as_u64().unwrap() as usize;
        let stored = |record: usize| {
            let bytes = file.iter().skip(record * length).take(length);
            let line = bytes.map(|byte| char::from(byte & 0x7f));
            let line: String = line.take_while(|c| !"\r\0".contains(*c)).collect();
            let quoted = line.trim_start().strip_prefix('"').and_then(|it| it.split('"').next());
            letters(quoted.unwrap_or(&line))
        };
        for ((kind, _), block) in KINDS.into_iter().zip(blocks(&disk, length)) {
            let key = if kind == "effects" { "text" } else { "description" };
            let is_wrong = |(n, thing): &(usize, &Value)| text(&thing[key]) != stored(block + n);
            let wrong: Vec<_> =
                (1..).zip(all(&list[kind])).filter(is_wrong).map(|it| it.0).collect();
            if !wrong.is_empty() {
                faults.push(format!("{disk}: {kind} {wrong:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs the real disks"]
fn a_disk_without_the_adventure_names_the_one_that_has_it() {
    let truths = truths();
    let names: Vec<_> = truths.keys().cloned().collect();
    let others: Vec<_> = truths.iter().filter(|(_, it)| it["layout"].is_null()).collect();
    assert_eq!(others.len(), 7);
    for (name, truth) in others {
        let mut set = all(&truth["set"]).iter().filter_map(Value::as_str);
        let holder = set.find(|it| !truths[*it]["layout"].is_null()).unwrap();
        for beside in [&names[..], &[]] {
            super::assert_refused(read(name, beside), &format!("is on `{holder}`"));
        }
    }
}

#[test]
#[ignore = "needs the real disks"]
fn each_converts_to_toml_without_loss() {
    for (disk, _, adventure) in adventures() {
        println!("{disk}");
        assert_converts(&adventure);
    }
}

/// The numbers of the rooms that exits lead to from the first, and that have a way home.
fn homeward_rooms(adventure: &Adventure) -> BTreeSet<i64> {
    let list = listed(adventure);
    let room = |number: i64| &list["rooms"][number as usize - 1];
    let (mut reached, mut waiting) = (BTreeSet::from([1]), vec![1]);
    while let Some(number) = waiting.pop() {
        let onward = all(&room(number)["exits"]).iter().filter_map(|exit| exit["to"].as_i64());
        waiting.extend(onward.filter(|to| reached.insert(*to)));
    }
    let has_way_home = |number: &i64| room(*number)["no_way_home"] != true;
    // Where no exit leads home, `leave` does from every room.
    if reached.iter().any(has_way_home) {
        reached.retain(has_way_home);
    }
    reached
}

#[test]
#[ignore = "needs the real disks"]
fn the_tough_bot_ends_each_having_seen_nine_rooms_in_ten() {
    let (mut played, mut faults) = (Vec::<Adventure>::new(), Vec::new());
    for (disk, _, adventure) in adventures() {
        if played.iter().any(|it| it.is_edition_of(&adventure)) {
            continue;
        }
        let mut game = tough(&adventure.to_toml());
        game.reset(0).unwrap();
        run(&mut game);
        let (rooms, missed) = (homeward_rooms(&adventure), unvisited(&game));
        let seen = rooms.iter().filter(|room| !missed.contains(room)).count();
        // Some exits are behind doors that nothing opens.
        let wanted = rooms.len().min(adventure.reach().reachable());
        println!("{disk}: {seen} of {wanted}, {:?}", game.outcome());
        if game.outcome().is_none() || 100 * seen < 90 * wanted {
            faults.push(disk);
        }
        played.push(adventure);
    }
    assert_eq!(played.len(), 131);
    assert_eq!(faults, [""; 0]);
}
