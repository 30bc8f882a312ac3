//! Rosters, and the library of added adventures.

use std::path::Path;
use std::{fs, thread};

use grond_core::files::{Addition, AdventureLibrary, Home, Record, Roster};
use grond_core::persistence::OldValue;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};
use tempfile::{TempDir, tempdir};

use crate::toy::assert_mentions;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Hero(String, u32);

impl Saved for Hero {
    const NAME: &'static str = "toy.hero";
}

impl Record for Hero {
    fn name(&self) -> &str {
        &self.0
    }
}

/// [`Hero`], as a later release has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Knight(String, u32, bool);

impl Saved for Knight {
    const NAME: &'static str = Hero::NAME;
    const VERSION: u32 = 2;

    fn upgrade(old: OldValue) -> Option<Self> {
        old.read().map(|Hero(name, gold)| Self(name, gold, false))
    }
}

impl Record for Knight {
    fn name(&self) -> &str {
        &self.0
    }
}

fn hero(name: &str, gold: u32) -> Hero {
    Hero(name.to_owned(), gold)
}

fn roster<R: Record>(folder: &TempDir) -> Roster<R> {
    Roster::of(&Home::at(folder.path().join("home")), "toy")
}

#[test]
fn a_record_is_found_whatever_the_quotes_and_accents() {
    let folder = tempdir().unwrap();
    let (roster, zoe) = (roster::<Hero>(&folder), hero("Zoë O’Neil", 1));
    assert!(roster.swap(None, &zoe).unwrap());
    for typed in ["zoe\u{308} o'neil", "Zoe O'Neil"] {
        assert_eq!(roster.find(typed).unwrap().as_ref(), Some(&zoe));
        assert!(!roster.swap(None, &hero(typed, 2)).unwrap());
    }
}

#[test]
fn reading_a_roster_that_is_not_there_makes_no_file() {
    let folder = tempdir().unwrap();
    assert_eq!(roster::<Hero>(&folder).read().unwrap(), []);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_name_is_taken_in_any_case() {
    let folder = tempdir().unwrap();
    let roster = roster(&folder);
    assert!(roster.swap(None, &hero("Åsa", 1)).unwrap());
    assert!(!roster.swap(None, &hero("åSA", 2)).unwrap());
    assert_eq!(roster.find("ÅSA").unwrap(), Some(hero("Åsa", 1)));
}

#[test]
fn writers_at_once_lose_none_of_each_others_changes() {
    let folder = tempdir().unwrap();
    let roster = roster(&folder);
    roster.swap(None, &hero("Ada", 0)).unwrap();
    let earn_ten = || {
        let mut earned = 0;
        while earned < 10 {
            let before = roster.find("Ada").unwrap().unwrap();
            earned += u32::from(roster.swap(Some(&before), &hero("Ada", before.1 + 1)).unwrap());
        }
    };
    thread::scope(|scope| _ = [(); 4].map(|()| scope.spawn(earn_ten)));
    assert_eq!(roster.read().unwrap(), [hero("Ada", 40)]);
}

#[test]
fn a_roster_that_is_damaged_anywhere_is_reported_and_left_as_it_is() {
    let folder = tempdir().unwrap();
    let roster = roster(&folder);
    roster.swap(None, &hero("Ada", 7)).unwrap();
    let whole = fs::read(roster.path()).unwrap();
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 0x40;
        for damaged in [&flipped, &whole[..at]] {
            fs::write(roster.path(), damaged).unwrap();
            let error = roster.swap(None, &hero("Bo", 0)).unwrap_err();
            assert_mentions(error, &["toy.roster", "damaged"]);
            assert_eq!(fs::read(roster.path()).unwrap(), damaged);
        }
    }
}

#[test]
fn an_older_record_is_upgraded_and_a_newer_one_is_left_alone() {
    let folder = tempdir().unwrap();
    let (old, new) = (roster::<Hero>(&folder), roster::<Knight>(&folder));
    old.swap(None, &hero("Ada", 7)).unwrap();
    let knighted = Knight("Ada".to_owned(), 7, true);
    assert!(new.swap(Some(&Knight("Ada".to_owned(), 7, false)), &knighted).unwrap());
    assert_mentions(old.swap(None, &hero("Bo", 0)).unwrap_err(), &["newer version"]);
    assert_eq!(new.read().unwrap(), [knighted]);
}

#[test]
fn a_shelf_holds_each_adventure_once_and_in_its_latest_edition() {
    let folder = tempdir().unwrap();
    let library = AdventureLibrary::of(&Home::at(folder.path()), "toy");
    let add = |origin, text| library.add("Cave", Path::new(origin), [("adventure", text)]).unwrap();
    let added = [add("a", "one"), add("b", "one"), add("b", "two"), add("a", "three")];
    assert_eq!(added, [Addition::New, Addition::Already, Addition::New, Addition::Updated]);
    assert_eq!(library.titles().unwrap(), ["Cave", "Cave"]);
    assert_eq!(library.fetch(0).unwrap()["adventure"], "three");
    assert_eq!(library.place_of([("adventure", "two")]).unwrap(), Some(1));
    assert!(library.fetch(2).is_err());
}
