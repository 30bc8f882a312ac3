//! Ten of Eamon Remastered's adventures, from the folder that `GROND_EAMON_ADVENTURES` names.

use std::path::PathBuf;

use grond_core::document::Source;
use grond_core::game::GameBuilder;
use grond_core::persistence::Save;
use grond_core::prelude::*;
use grond_eamon::adventure::Adventure;
use grond_eamon::adventure::original::Folder;
use grond_eamon::{EamonPlugins, attachments};

/// Each file, with its rooms, exits, artifacts, effects, monsters and hints.
const FILES: [(&str, [usize; 6]); 10] = [
    ("001-the-beginners-cave", [26, 52, 30, 12, 8, 2]),
    ("002-lair-of-the-minotaur", [92, 207, 40, 5, 11, 2]),
    ("003-the-cave-of-the-mind", [31, 61, 51, 15, 14, 10]),
    ("044-escape-from-the-orc-lair", [48, 107, 45, 1, 35, 0]),
    ("109-forest-of-fear", [75, 171, 43, 3, 47, 1]),
    ("115-ring-of-doom", [74, 157, 44, 13, 40, 0]),
    ("194-attack-of-the-kretons", [62, 124, 72, 110, 42, 8]),
    ("206-curse-of-the-hellsblade", [79, 174, 71, 16, 31, 11]),
    ("268-eamon-deluxe-50-demo-adventure", [19, 38, 62, 27, 12, 1]),
    ("274-treachery-of-zorag", [304, 628, 91, 140, 40, 14]),
];

fn source(number: &str) -> Source {
    let (name, _) = FILES.iter().find(|(name, _)| name.starts_with(number)).unwrap();
    let folder = std::env::var_os("GROND_EAMON_ADVENTURES").expect("set GROND_EAMON_ADVENTURES");
    let path = PathBuf::from(folder).join(format!("{name}.json"));
    Source::decode(*name, &std::fs::read(path).unwrap()).unwrap()
}

pub fn adventure(number: &str) -> Adventure {
    Adventure::read(source(number), &[]).unwrap()
}

/// A game of the adventure whose file's name starts so.
pub fn builder(number: &str) -> GameBuilder {
    Game::builder().attach(attachments::ADVENTURE, source(number).text()).add_plugins(EamonPlugins)
}

#[test]
#[ignore = "needs the real adventures"]
fn nothing_is_lost_in_reading() {
    for (name, counts) in FILES {
        let listing = adventure(name).listing();
        let listed = serde_json::to_value(listing).unwrap();
        let count = |list: &serde_json::Value| list.as_array().unwrap().len();
        let [rooms, artifacts, effects, monsters, hints] =
            ["rooms", "items", "effects", "monsters", "hints"].map(|list| count(&listed[list]));
        let exits = (0..rooms).map(|room| count(&listed["rooms"][room]["exits"])).sum();
        assert_eq!([rooms, exits, artifacts, effects, monsters, hints], counts, "{name}");
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn none_has_an_error_as_it_is_or_converted() {
    for (name, _) in FILES {
        let original = adventure(name);
        let copy = Adventure::read(Source::new(name, original.to_toml()), &[]).unwrap();
        for finding in original.check().into_iter().chain(copy.check()) {
            assert!(!finding.is_error(), "{name}: {finding}");
        }
    }
    assert_eq!(adventure("044").check(), []);
    let codes: Vec<_> = adventure("003").check().iter().map(|finding| finding.code).collect();
    assert_eq!(codes, ["no-way-home", "unreachable-room", "unreachable-room", "unusual-value"]);
}

#[test]
#[ignore = "needs the real adventures"]
fn the_two_that_need_no_code_are_complete() {
    for number in ["044", "268"] {
        assert!(adventure(number).reach().is_complete(), "{number}");
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn one_that_lacks_its_code_says_how_much_can_be_played() {
    let told = builder("003").build().unwrap().frame().messages.join("\n");
    assert!(told.contains("Only 27 of 31 rooms") && told.contains("`leave`"), "{told}");
}

#[test]
#[ignore = "needs the real adventures"]
fn each_survives_random_play_with_saves_in_between() {
    for (name, _) in FILES {
        let mut game = builder(name).set("bench", "tough").build().unwrap();
        let mut dice = Stream::new(1, name);
        for step in 1..=10_000 {
            match game.view().random_action(&mut dice) {
                Some(action) => {
                    game.act(action).unwrap_or_else(|error| panic!("{name}, step {step}: {error}"));
                }
                None => {
                    assert!(game.outcome().is_some(), "{name}, step {step}: nothing to do");
                    game.reset(step).unwrap();
                }
            }
            game.frame();
            if step % 1000 == 0 {
                let save = Save::from_bytes(&game.save().unwrap().to_bytes()).unwrap();
                let loaded = Game::builder().add_plugins(EamonPlugins).load(&save).unwrap();
                assert_eq!(loaded.hash(), game.hash(), "{name}, step {step}");
                game = loaded;
            }
        }
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn each_converts_to_toml_with_nothing_lost() {
    for (name, _) in FILES {
        let (original, toml) = (adventure(name), adventure(name).to_toml());
        let copy = Adventure::read(Source::new(name, &*toml), &[]).unwrap();
        assert_eq!(original.lost_in(&copy), [""; 0], "{name}");
        assert_eq!(original.listing().to_string(), copy.listing().to_string(), "{name}");
        crate::converting::assert_plays_alike(builder(name), &toml, 2000);
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn all_fit_in_one_deluxe_folder_with_their_maps() {
    let mut folder = Folder::new("all", []);
    for (number, (name, _)) in (1..).zip(FILES) {
        let original = adventure(name);
        folder.append(&original).unwrap();
        let lost = original.lost_in(&folder.adventure(number, &[]).unwrap());
        let is_vital =
            |loss: &String| ["some", "an exit:", "ratings"].iter().any(|it| loss.starts_with(it));
        assert!(!lost.iter().any(is_vital), "{name}: {lost:?}");
    }
}
