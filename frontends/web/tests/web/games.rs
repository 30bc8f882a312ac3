//! Playing, saving and loading.

use grond_core::persistence::Replay;
use serde_json::json;

use crate::client::{Site, catalog, path_of, rog, rog_game};

#[test]
fn a_game_is_the_same_as_without_the_server() {
    let (site, mut local) = (Site::new(), rog_game(7));
    let game = site.open(rog(7));
    for _ in 0..5 {
        let action = local.legal_actions().remove(0);
        let mut frame = site.act(&game, action.as_str());
        local.act(action).unwrap();
        let fields = frame.as_object_mut().unwrap();
        assert_eq!(fields.remove("hash"), Some(json!(local.hash())));
        assert_eq!(fields.remove("error"), Some(json!(null)));
        assert_eq!(frame, json!(local.frame()));
    }
    let refused = site.act(&game, "dance");
    assert!(refused["error"].as_str().unwrap().contains("dance"));
    assert_eq!((&refused["hash"], &refused["action"]), (&json!(local.hash()), &json!(null)));
}

#[test]
fn what_is_downloaded_can_be_uploaded() {
    let site = Site::new();
    let game = site.open(rog(7));
    site.act(&game, "rest");
    let hash = site.act(&game, "rest")["hash"].clone();

    let save = site.get(&format!("{game}/save"));
    assert!(save.head.contains("attachment; filename=\"rog-7.sav\""));
    assert_eq!(site.get(&path_of(&site.send("POST /api/upload", &save.body))).ok()["hash"], hash);

    let text = site.get(&format!("{game}/replay")).body;
    let replay: Replay = str::from_utf8(&text).unwrap().parse().unwrap();
    let mut playback = replay.play(&catalog()).unwrap();
    playback.finish().unwrap();
    assert_eq!(json!(playback.game().hash()), hash);
    let watched = path_of(&site.send("POST /api/upload", &text));
    assert_eq!(site.wish(&watched, json!({ "seek": 2 }))["reel"]["hash"], hash);
}

#[test]
fn stopping_the_server_saves_the_open_games() {
    let mut site = Site::new();
    let hash = site.act(&site.open(rog(7)), "rest")["hash"].clone();
    site.stop().unwrap();
    site.start(catalog());
    assert_eq!(site.get("/api/menu").ok()["saves"][0]["label"]["name"], "Ada");
    let game = site.open(json!({ "save": "rog-1.sav" }));
    assert_eq!(site.get(&game).ok()["hash"], hash);
    assert_eq!(site.get("/api/menu").ok()["saves"], json!([]), "it is listed as open");
    site.send("DELETE /api/saves/rog-1.sav", &[]).fails(409, "being played");
    assert_eq!(site.send(&format!("DELETE {game}"), &[]).ok()["saved"], true);
    site.send("DELETE /api/saves/rog-1.sav", &[]).ok();
    assert!(site.home().saved_games().unwrap().is_empty());
}

#[test]
fn a_slot_takes_the_game_and_its_replay_back() {
    let site = Site::new();
    let game = site.open(rog(7));
    let hash = site.act(&game, "rest")["hash"].clone();
    assert_eq!(site.wish(&game, json!({ "save": "2" }))["aside"]["said"], "Saved in slot 2.");
    site.act(&game, "rest");
    site.wish(&game, json!({ "restore": 2 }));
    assert_eq!(site.get(&game).ok()["hash"], hash);
    let review = site.wish(&path_of(&site.post(&format!("{game}/review"), json!({}))), json!(null));
    assert_eq!((&review["reel"]["length"], &review["reel"]["hash"]), (&json!(0), &hash));
}

#[test]
fn a_trial_writes_nothing() {
    let mut site = Site::new();
    site.act(&site.open(json!({ "game": "eamon", "trial": true })), "look");
    site.act(&site.open(json!({ "game": "rog", "trial": true })), "rest");
    site.stop().unwrap();
    assert!(!site.home().path().exists());
}

#[test]
fn the_menu_lists_each_games_settings_and_bots() {
    let menu = Site::new().get("/api/menu").ok();
    let (rog, eamon) = (&menu["games"][0], &menu["games"][1]);
    assert_eq!(rog["settings"]["bench"], json!(["weak", "medium", "tough"]));
    assert_eq!(rog["settings"]["combat"], json!(["rog", "eamon"]));
    assert_eq!(rog["settings"]["min_body"][18], "18");
    assert_eq!(rog["bots"], json!(["random", "smart", "smart-no-magic"]));
    assert_eq!((&rog["typed"], &eamon["typed"]), (&json!(false), &json!(true)));
}
