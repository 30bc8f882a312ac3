//! Every reader, fed sound input with seeded damage. None may panic or hang, and whatever is
//! accepted must play, and convert to TOML that is read again. The core's tests do the same to
//! replays, and to saves whose checksums are made good.

use std::panic::{AssertUnwindSafe, catch_unwind};

use grond_core::document::Source;
use grond_core::persistence::Save;
use grond_core::prelude::*;
use grond_eamon::adventure::original::{Disk, Folder};
use grond_eamon::adventure::{Adventure, BUNDLED};

use super::bytes::*;
use super::folder;
use crate::converting::{AWKWARD, assert_converts};
use crate::scenario::{build, builder};

/// What numbers are changed to: the edges of the formats' codes.
const EDGES: [i16; 16] =
    [0, 1, 2, 3, 8, -1, -2, -99, -999, -1001, 101, 301, 1001, 2001, i16::MAX, i16::MIN];

/// `GROND_FUZZ_TIMES=100` makes each test run a hundred times as long.
fn fuzz(name: &str, cases: u64, mut case: impl FnMut(&mut Stream)) {
    let times = std::env::var("GROND_FUZZ_TIMES").map_or(1, |times| times.parse().unwrap());
    for seed in 0..cases * times {
        let outcome = catch_unwind(AssertUnwindSafe(|| case(&mut Stream::new(seed, name))));
        assert!(outcome.is_ok(), "{name}, seed {seed}");
    }
}

/// A few changes, each near a byte that is not padding.
fn damage(bytes: &mut Vec<u8>, may_resize: bool, dice: &mut Stream) {
    for _ in 0..dice.die(3) {
        let mut places = std::iter::repeat_with(|| dice.below(bytes.len().max(1) as u32) as usize);
        let is_used = |at: &usize| bytes.get(*at).is_some_and(|byte| ![0, b' '].contains(byte));
        let Some(at) = places.by_ref().take(500).find(is_used) else { return };
        let (edge, high_bit) = (*dice.pick(&EDGES).unwrap(), bytes[at] & 0x80);
        let new: Vec<u8> = match dice.die(if may_resize { 9 } else { 6 }) {
            1 => vec![dice.below(256) as u8],
            2 => vec![dice.below(18) as u8],
            3 | 4 => edge.to_le_bytes().into(),
            5 | 6 => edge.to_string().bytes().map(|byte| byte | high_bit).collect(),
            7 => return bytes.truncate(at),
            _ => {
                bytes.drain(at..bytes.len().min(at + dice.die(9) as usize));
                continue;
            }
        };
        bytes[at..].iter_mut().zip(new).for_each(|(old, new)| *old = new);
    }
}

/// Damages whole numbers only, so that the text is more often still of its format.
fn renumber(text: &str, dice: &mut Stream) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let digits: Vec<usize> = (1..bytes.len())
        .filter(|at| bytes[*at].is_ascii_digit() && bytes[at - 1] == b' ')
        .collect();
    match dice.pick(&digits).filter(|_| dice.percent(60)) {
        Some(&at) => _ = bytes.splice(at..=at, dice.pick(&EDGES).unwrap().to_string().into_bytes()),
        None => damage(&mut bytes, true, dice),
    }
    bytes
}

fn exercise(adventure: &Adventure, dice: &mut Stream) {
    assert_converts(adventure);
    _ = Folder::new("copy", []).append(adventure);
    if dice.percent(20) {
        let mut game = build(builder(&adventure.to_toml()).set("bench", "tough"));
        for _ in 0..30 {
            let Some(action) = game.view().random_action(dice) else { break };
            game.act(action).unwrap();
            game.frame();
        }
    }
}

#[test]
fn damaged_disks() {
    let mut files = keep();
    files.push(characters());
    let (sound, mut read) = (disk(&files), 0);
    fuzz("disk", 300, |dice| {
        let mut image = sound.clone();
        damage(&mut image, false, dice);
        let Ok(disk) = Disk::read("fuzz.dsk", &image) else { return };
        _ = disk.characters();
        if let Ok(adventure) = disk.adventure(&[]) {
            read += 1;
            exercise(&adventure, dice);
        }
    });
    assert!(read > 100, "only {read} were read");
}

#[test]
fn damaged_folders() {
    let mut read = 0;
    fuzz("folder", 400, |dice| {
        let mut files = database();
        files.push(("PLAYERS.DAT", player("Ann", 1, BY_WEAPON)));
        let file = dice.below(files.len() as u32) as usize;
        damage(&mut files[file].1, true, dice);
        let mut folder = folder(files);
        _ = folder.characters();
        if let Ok(adventure) = folder.adventure(2, &[]) {
            read += 1;
            exercise(&adventure, dice);
            _ = folder.append(&adventure);
        }
    });
    assert!(read > 100, "only {read} were read");
}

#[test]
fn damaged_adventures() {
    for (name, text, cases) in [("json", AWKWARD, 300), ("toml", BUNDLED[0].1, 60)] {
        let mut read = 0;
        fuzz(name, cases, |dice| {
            let source = Source::decode(name, &renumber(text, dice)).unwrap();
            if let Ok(adventure) = Adventure::read(source, &[]) {
                read += 1;
                exercise(&adventure, dice);
            }
        });
        assert!(read > 10, "only {read} were read");
    }
}

#[test]
fn damaged_saves() {
    let save = build(builder(AWKWARD)).save().unwrap().to_bytes();
    fuzz("save", 300, |dice| {
        let mut bytes = save.clone();
        damage(&mut bytes, true, dice);
        assert!(bytes == save || Save::from_bytes(&bytes).is_err(), "damage went unnoticed");
    });
}

#[test]
fn damaged_dice() {
    fuzz("dice", 2000, |dice| {
        let text = String::from_utf8_lossy(&renumber("2d6 + 10d20 - 1d4 + 7", dice)).into_owned();
        if let Ok(parsed) = text.parse::<Dice>() {
            assert!((parsed.min()..=parsed.max()).contains(&parsed.roll(dice)), "{text}");
        }
    });
}
