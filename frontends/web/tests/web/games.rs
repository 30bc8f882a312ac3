//! Playing, saving and loading.

use std::fs;

use grond_core::Recipe;
use grond_core::actions::Prompt;
use grond_core::files::Home;
use grond_core::persistence::Replay;
use grond_core::session::{Host, HostContext, HostError, HostEvent};
use grond_web::{Error, Server};
use serde_json::json;

use crate::client::{Site, catalog, path_of, rog, rog_game};

#[test]
fn a_game_is_the_same_as_without_the_server() {
    let (site, mut local) = (Site::new(), rog_game(7));
    let game = site.open(rog(7));
    assert_eq!(site.get(&game).ok()["events"], json!([]), "a start has none");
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
    assert_eq!(site.input(&watched, json!({ "seek": 2 }))["viewer"]["hash"], hash);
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
    assert_eq!(site.input(&game, json!({ "save": "2" }))["reply"]["said"], "Saved in slot 2.");
    site.act(&game, "rest");
    site.input(&game, json!({ "restore": 2 }));
    assert_eq!(site.get(&game).ok()["hash"], hash);
    let review =
        site.input(&path_of(&site.post(&format!("{game}/review"), json!({}))), json!(null));
    assert_eq!((&review["viewer"]["length"], &review["viewer"]["hash"]), (&json!(0), &hash));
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
    assert_eq!(rog["bots"], json!(["explorer", "random", "smart", "smart-no-magic"]));
    assert_eq!((&rog["typed"], &eamon["typed"]), (&json!(false), &json!(true)));
}

#[test]
fn stopping_tells_of_a_game_that_is_lost_even_after_a_warning() {
    let mut site = Site::new();
    fs::write(site.home().path(), "a file is in the way").unwrap();
    let game = site.open(rog(7));
    site.act(&game, "rest");
    site.send(&format!("DELETE {game}"), &[]).fails(409, "close the game again");
    assert!(matches!(site.stop(), Err(Error::Unsaved(_))));
}

#[test]
fn a_bot_is_given_no_save() {
    let site = Site::new();
    fs::write(site.folder().join("a.sav"), rog_game(2).save().unwrap().to_bytes()).unwrap();
    site.post("/api/games", json!({ "file": "a.sav", "bot": "smart" })).fails(400, "new game");
    assert!(!site.home().path().exists());
}

/// Asks a question before it lets a game begin.
#[derive(Debug)]
struct Porter;

impl Host for Porter {
    fn game(&self) -> &str {
        "rog"
    }

    fn adventures(&self, _: &Home) -> Result<Vec<String>, HostError> {
        Ok(Vec::new())
    }

    fn prepare(&self, _: &Home, recipe: Recipe, _: Option<&str>) -> Result<Recipe, HostError> {
        Ok(recipe)
    }

    fn attend(&self, event: HostEvent, context: &mut HostContext) -> Result<(), HostError> {
        if event == HostEvent::Started {
            context.ask(Prompt::yes_or_no("Ready?"));
        }
        Ok(())
    }
}

#[test]
fn a_program_is_shown_the_hosts_question() {
    let mut site = Site::new();
    site.serve(Server::new(catalog()).host(Porter));
    let game = site.open(rog(7));
    let frame = site.get(&game).ok();
    assert_eq!(frame["prompt"]["text"], "Ready?");
    assert_eq!(frame["actions"], json!(["choose yes", "choose no"]));
    assert_eq!(site.act(&game, "choose yes")["prompt"], json!(null));
}

#[test]
fn an_action_is_played_only_on_the_state_that_its_sender_saw() {
    let site = Site::new();
    let game = site.open(rog(7));
    let rest = json!({ "act": "rest", "hash": site.get(&game).ok()["hash"] });
    assert_eq!(site.post(&game, rest.clone()).ok()["step"], 1);
    site.post(&game, rest).fails(409, "Nothing was played");

    let state = format!("{game}/state");
    let seen = site.input(&game, json!(null))["revision"].clone();
    let input = |input| site.post(&state, json!({ "input": input, "seen": seen })).ok();
    assert_eq!(input(json!({ "act": "rest" }))["step"], 2);
    for stale in [json!({ "act": "rest" }), json!({ "line": "rest" }), json!({ "save": "1" })] {
        let answer = input(stale);
        assert_eq!((&answer["reply"]["stale"], &answer["step"]), (&json!(true), &json!(2)));
    }
}
