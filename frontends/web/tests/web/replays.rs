//! Winding replays and bots' games.

use grond_core::persistence::Replay;
use serde_json::{Value, json};

use crate::client::{Site, path_of, rog_game};

/// A replay with fresh dice now and then, and the hash and the events of each of its steps.
fn recorded(steps: u64) -> (Replay, Vec<(Value, Value)>) {
    let mut game = rog_game(3);
    let (mut replay, mut bot) = (Replay::from_start(&game), game.bot("smart").unwrap());
    let mut seen = vec![(json!(game.hash()), json!([]))];
    for step in 0..steps {
        if [0, 10, 32].contains(&step) {
            game.reseed(step);
            replay.record_reseed(&game, step);
        }
        game.act(bot.choose(game.view()).unwrap()).unwrap();
        replay.record(&game);
        seen.push((json!(game.hash()), json!(game.frame().events)));
    }
    (replay, seen)
}

fn upload(site: &Site, text: &str) -> String {
    path_of(&site.send("POST /api/upload", text.as_bytes()))
}

#[test]
fn a_replay_winds_to_any_step_in_any_order() {
    let (site, (replay, seen)) = (Site::new(), recorded(70));
    let game = upload(&site, &replay.to_string());
    for step in [1, 70, 64, 65, 33, 32, 31, 0, 11, 10, 69, 69] {
        let viewer = &site.input(&game, json!({ "seek": step }))["viewer"];
        assert_eq!((viewer["hash"].clone(), viewer["events"].clone()), seen[step], "step {step}");
    }
    assert_eq!(site.input(&game, json!({ "seek": 999 }))["viewer"]["position"], 70);
    site.post(&game, json!({ "act": "rest" })).fails(409, "only being watched");
}

#[test]
fn a_replay_that_diverges_ends_there_and_says_so() {
    let (site, (replay, seen)) = (Site::new(), recorded(5));
    let text = replay.to_string().replace(seen[4].0.as_str().unwrap(), "0000000000000000");
    let viewer = &site.input(&upload(&site, &text), json!({ "seek": 5 }))["viewer"];
    assert_eq!((&viewer["length"], &viewer["hash"]), (&json!(3), &seen[3].0));
    assert!(viewer["problem"].as_str().unwrap().starts_with("The replay diverges at step 4"));
}

#[test]
fn going_back_does_not_change_a_bots_game() {
    let (site, mut local) = (Site::new(), rog_game(3));
    let mut bot = local.bot("smart").unwrap();
    for _ in 0..60 {
        local.act(bot.choose(local.view()).unwrap()).unwrap();
    }
    let game = site
        .open(json!({ "game": "rog", "seed": 3, "bot": "smart", "settings": { "name": "Ada" } }));
    let viewer =
        [40, 7, 60].map(|step| site.input(&game, json!({ "seek": step }))["viewer"].take());
    assert_eq!((&viewer[1]["position"], &viewer[1]["length"]), (&json!(7), &json!(40)));
    assert_eq!(viewer[2]["hash"], json!(local.hash()));
}
