//! All that users stored with an earlier release opens whole. `GROND_RELEASED` names a folder with
//! its `files/` and its `home/`, and with what it showed of them: `expected.json` and
//! `characters.json`.

use grond_core::files::{read_replay, read_save};

use crate::*;

/// A desk with a copy of the folder, since playing writes to the home.
fn released() -> Desk {
    let folder = PathBuf::from(std::env::var_os("GROND_RELEASED").expect("set GROND_RELEASED"));
    let desk = Desk::new();
    copy_folder(&folder, desk.0.path());
    desk
}

fn json(desk: &Desk, name: &str) -> Value {
    serde_json::from_slice(&desk.read(name)).unwrap()
}

/// The folder's files, of which there must be some.
fn files(desk: &Desk, folder: &str) -> Vec<String> {
    let names = fs::read_dir(desk.path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
    let files: Vec<_> = names.map(|name| format!("{folder}/{}", name.display())).collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

/// A later release may show more of the same thing, in keys of its own or at the end of a note.
#[track_caller]
fn assert_holds(found: &Value, expected: &Value, place: &str) {
    match (found, expected) {
        (Value::Object(_), Value::Object(keys)) => keys
            .iter()
            .for_each(|(key, value)| assert_holds(&found[key], value, &format!("{place}.{key}"))),
        (Value::Array(found), Value::Array(expected)) => {
            assert_eq!(found.len(), expected.len(), "{place}");
            found.iter().zip(expected).for_each(|(found, it)| assert_holds(found, it, place));
        }
        (Value::String(found), Value::String(expected)) if place.ends_with(".note") => {
            assert!(found.starts_with(expected), "{place}: {found:?} lacks {expected:?}");
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

#[test]
#[ignore = "needs an earlier release's files"]
fn every_save_shows_what_it_did_and_is_saved_again_whole() {
    let desk = released();
    let expected = json(&desk, "expected.json");
    let saves = files(&desk, "files").into_iter().filter(|file| file.ends_with(".sav"));
    assert_eq!(saves.count(), expected.as_object().unwrap().len());
    for (name, expected) in expected.as_object().unwrap() {
        let old =
            desk.json(&format!("play --load files/{name}.sav --json"), r#"{"save": "a.sav"}"#);
        assert_holds(&old[0], expected, name);
        assert_eq!(desk.json("play --load a.sav --json", "")[0], old[0], "{name}");
    }
}

#[test]
#[ignore = "needs an earlier release's files"]
fn every_replay_plays_hash_for_hash_to_where_its_save_is_or_names_the_changed_rules() {
    let (desk, catalog) = (released(), every_game());
    for name in json(&desk, "expected.json").as_object().unwrap().keys() {
        let replay = read_replay(&desk.path(&format!("files/{name}.replay"))).unwrap();
        let mut playback = replay.play(&catalog).unwrap();
        if let Err(divergence) = playback.finish() {
            // A replay that meets a changed rule must say so. ROG's rules are as they were.
            let said = divergence.to_string();
            let has_changed = ["adom.", "eamon.", "imagery."].iter().any(|it| said.contains(it));
            assert!(has_changed && said.contains("(now "), "{name}: {said}");
            continue;
        }
        let save = read_save(&desk.path(&format!("files/{name}.sav"))).unwrap();
        assert_eq!(playback.game().hash(), catalog.load(&save).unwrap().hash(), "{name}");
    }
}

#[test]
#[ignore = "needs an earlier release's files"]
fn the_rosters_hold_the_same_characters() {
    let desk = released();
    let found: Value = desk.text("character list --json", "").parse().unwrap();
    assert_holds(&found, &json(&desk, "characters.json"), "characters");
}

#[test]
#[ignore = "needs an earlier release's files"]
fn every_autosave_and_slot_loads_as_its_label_says() {
    let (desk, catalog) = (released(), every_game());
    for file in [files(&desk, "home/saves"), files(&desk, "home/slots")].concat() {
        let save = read_save(&desk.path(&file)).unwrap();
        let (game, label) = (catalog.load(&save).unwrap(), save.label());
        assert_eq!((game.step(), game.turn()), (label.step, label.turn), "{file}");
        assert_eq!(game.view().scene().player.name, label.name.as_str(), "{file}");
    }
}

#[test]
#[ignore = "needs an earlier release's files"]
fn every_autosave_is_listed_and_every_slot_is_offered_to_one() {
    let desk = released();
    let environment = grond_core::session::Environment::new(every_game(), desk.home());
    let (listed, mut offered) = (desk.home().saved_games().unwrap(), Vec::new());
    for file in files(&desk, "home/saves").iter().filter(|file| file.ends_with(".sav")) {
        assert!(listed.iter().any(|saved| saved.path == desk.path(file)), "{file}");
        let mut session =
            Session::resume(environment.catalog(), &desk.path(file), environment.home()).unwrap();
        session.host_at(&environment);
        offered.extend(session.slots().into_iter().map(|(_, label)| label));
    }
    for file in files(&desk, "home/slots") {
        assert!(offered.contains(read_save(&desk.path(&file)).unwrap().label()), "{file}");
    }
}

#[test]
#[ignore = "needs an earlier release's files"]
fn adoms_scores_configuration_and_keymap_are_read_and_left_as_they_are() {
    let desk = released();
    let scores = desk.text("play adom -s", "");
    assert!(scores.starts_with("  1. "), "{scores}");
    // Each game that was scored left a log.
    for score in scores.lines() {
        let name = score.split_whitespace().nth(2).unwrap().trim_end_matches(',');
        assert!(desk.path(&format!("home/logs/{name}-final-1.txt")).exists(), "{score}");
    }
    let read = || ["home/adom.cfg", "home/adom.kbd"].map(|file| desk.read(file));
    let before = read();
    let output = desk.text("play adom --plain --seed 1 --set create=auto", "");
    assert!(!output.contains("adom.cfg") && !output.contains("adom.kbd"), "{output}");
    assert_eq!(read(), before);
}
