//! Whose a slot or a save is, and what the start page lists.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Site, catalog, path_of};

/// A game of ROG whose character has the usual name.
fn nameless(site: &Site) -> String {
    site.open(json!({ "game": "rog", "seed": 7, "settings": { "create": "auto" } }))
}

fn slots(site: &Site, game: &str) -> Vec<(u64, String)> {
    let row = |it: &Value| {
        assert!(it["written"].is_u64());
        (it["slot"].as_u64().unwrap(), it["label"]["progress"].as_str().unwrap().to_owned())
    };
    site.input(game, json!("slots"))["reply"]["slots"].as_array().unwrap().iter().map(row).collect()
}

fn refused(site: &Site, game: &str, input: Value, status: u16, words: &str) {
    site.post(&format!("{game}/state"), json!({ "input": input })).fails(status, words);
}

#[test]
fn two_games_with_one_name_and_seed_have_their_own_slots() {
    let mut site = Site::new();
    let (first, second) = (nameless(&site), nameless(&site));
    site.act(&first, "rest");
    site.input(&first, json!({ "save": "1" }));
    assert_eq!(slots(&site, &second), []);
    refused(&site, &second, json!({ "restore": 1 }), 409, "Nothing is saved in slot 1");
    site.act(&second, "rest");
    site.act(&second, "rest");
    site.input(&second, json!({ "save": "1" }));

    site.start(catalog());
    for (game, turn) in [(&first, 1), (&second, 2)] {
        site.post(&format!("{game}/reopen"), json!({})).ok();
        assert_eq!(slots(&site, game), [(1, format!("depth 1, level 1, turn {turn}"))]);
    }
}

/// The fixtures are one game's autosave and slot, whose labels are of version 1.
#[test]
fn a_slot_that_is_filed_by_name_stays_with_its_own_game() {
    let site = Site::new();
    for (folder, name) in [("saves", "rog-1.sav"), ("slots", "rog-adventurer-2aab223a-2.sav")] {
        let folder = site.home().path().join(folder);
        fs::create_dir_all(&folder).unwrap();
        let fixture = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
        fs::copy(fixture, folder.join(name)).unwrap();
    }
    let stranger = nameless(&site);
    assert_eq!(slots(&site, &stranger), []);
    site.input(&stranger, json!({ "save": "2" }));

    let game = site.open(json!({ "save": "rog-1.sav" }));
    assert_eq!(slots(&site, &game), [(2, "turn 1".to_owned())]);
    assert_eq!(site.input(&game, json!({ "restore": 2 }))["turn"], 1);
    site.input(&game, json!({ "save": "2" }));
    let saves = site.home().saved_games().unwrap();
    assert_eq!(saves.iter().filter(|it| it.slot == Some(2)).count(), 2);
}

#[test]
fn a_file_in_the_folder_is_replaced_unasked_only_by_its_own_game() {
    let site = Site::new();
    let (first, second) = (nameless(&site), nameless(&site));
    site.input(&first, json!({ "save": "a.sav" }));
    site.act(&first, "rest");
    site.input(&first, json!({ "save": "a.sav" }));
    let read = || fs::read(site.folder().join("a.sav")).unwrap();
    let before = read();

    let trial = site.open(json!({ "game": "rog", "seed": 7, "trial": true }));
    for other in [&second, &trial] {
        refused(&site, other, json!({ "save": "a.sav" }), 412, "holds another game (Adventurer");
        let log = site.input(other, json!({ "line": "save a" }))["log"].to_string();
        assert!(log.contains("holds another game"), "{log}");
    }
    assert_eq!(read(), before);
    site.input(&second, json!({ "replace": "a.sav" }));
    assert_ne!(read(), before);
}

#[test]
fn a_person_is_asked_before_leaving_the_dungeon_and_a_program_is_not() {
    let site = Site::new();
    let game = nameless(&site);
    let hash = site.get(&game).ok()["hash"].clone();
    let asked = site.input(&game, json!({ "act": "up" }));
    assert_eq!(asked["prompt"]["text"], "That ends the game for good. Really leave?");
    assert_eq!(site.input(&game, json!({ "act": "choose no" }))["prompt"], json!(null));
    assert_eq!(site.get(&game).ok()["hash"], hash);
    site.input(&game, json!({ "act": "up" }));
    let left = site.input(&game, json!({ "act": "choose yes" }));
    assert_eq!((&left["outcome"], &left["step"]), (&json!("left"), &json!(1)));

    assert_eq!(site.act(&nameless(&site), "up")["outcome"], "left");
}

#[test]
fn the_start_page_lists_no_game_that_is_unplayed_or_over_and_one_visit_to_a_hall() {
    let site = Site::new();
    let (_unplayed, finished, played) = (nameless(&site), nameless(&site), nameless(&site));
    site.act(&finished, "up");
    site.act(&played, "rest");
    site.open(json!({ "game": "rog", "bot": "smart" }));
    let trip = site.open(ada("auto"));
    site.input(&trip, json!({ "line": "quit hall" }));
    let visits = [trip, site.open(ada("ask")), site.open(ada("ask"))];
    visits.iter().for_each(|visit| _ = site.act(visit, "bank"));

    let listed = |kind: &str| -> Vec<String> {
        let rows = site.get("/api/menu").ok()[kind].as_array().unwrap().clone();
        rows.iter().map(|it| it["label"]["name"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(listed("open"), ["Ada", "Adventurer"]);
    visits.iter().for_each(|visit| _ = site.send(&format!("DELETE {visit}"), &[]).ok());
    assert_eq!(listed("saves"), ["Ada"]);
}

#[test]
fn a_save_that_has_changed_since_it_was_listed_is_not_deleted() {
    let site = Site::new();
    let game = nameless(&site);
    site.act(&game, "rest");
    site.send(&format!("DELETE {game}"), &[]).ok();
    site.send("DELETE /api/saves/rog-1.sav?written=5", &[]).fails(409, "has changed");
    site.post("/api/games", json!({ "save": "rog-1.sav", "written": 5 })).fails(409, "has changed");
    let listed = site.home().saved_games().unwrap().remove(0);
    let file = fs::File::options().write(true).open(&listed.path).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(listed.delete().unwrap_err().to_string().contains("has changed"));
    assert_eq!(site.home().saved_games().unwrap().len(), 1);
}

#[test]
fn two_games_played_on_from_one_replay_have_their_own_slots() {
    let site = Site::new();
    let review = path_of(&site.post(&format!("{}/review", nameless(&site)), json!({})));
    let play_on =
        || path_of(&site.send("POST /api/upload", &site.get(&format!("{review}/save")).body));
    let (first, second) = (play_on(), play_on());
    site.input(&first, json!({ "save": "1" }));
    assert_eq!((slots(&site, &first).len(), slots(&site, &second).len()), (1, 0));
}

fn ada(create: &str) -> Value {
    json!({ "game": "eamon", "settings": { "name": "Ada", "create": create } })
}

#[test]
fn stopping_the_server_leaves_one_save_of_a_hall_which_says_where_it_is() {
    let mut site = Site::new();
    site.input(&site.open(ada("auto")), json!({ "line": "quit hall" }));
    (0..3).for_each(|_| _ = site.act(&site.open(ada("ask")), "bank"));
    site.start(catalog());
    let saves = site.get("/api/menu").ok()["saves"].as_array().unwrap().clone();
    let progress: Vec<_> = saves.iter().map(|it| &it["label"]["progress"]).collect();
    assert_eq!(progress, ["the Main Hall, turn 0"]);
}

#[test]
fn playing_on_from_the_replay_of_a_trip_leaves_that_trip_alone() {
    let site = Site::new();
    let trip = site.open(ada("auto"));
    site.act(&trip, "look");
    let review = path_of(&site.post(&format!("{trip}/review"), json!({})));
    let copy = path_of(&site.send("POST /api/upload", &site.get(&format!("{review}/save")).body));
    let log = site.input(&copy, json!({ "line": "quit hall" }))["log"].to_string();
    assert!(log.contains("a copy of a trip that Ada is still on"), "{log}");
    assert_eq!(site.input(&trip, json!({ "save": "1" }))["reply"]["said"], "Saved in slot 1.");
}
