//! Games of words: the log, the frontend's own words, and the chart.

use serde_json::{Value, json};

use crate::client::{Site, path_of};

const COTTAGE: &str = r#"
title = "Cottage"
[room.porch]
description = "A porch."
south = "home"
north = "kitchen"
[room.kitchen]
description = "A kitchen."
east = "pantry"
west = { to = "vault", secret = true }
[room.pantry]
description = "A pantry."
[room.vault]
description = "A vault."
"#;

fn cottage(site: &Site, settings: Value) -> String {
    site.open(json!({ "file": "new.toml", "text": COTTAGE, "trial": true, "settings": settings }))
}

fn say(site: &Site, game: &str, line: &str) -> Value {
    site.input(game, json!({ "line": line }))
}

fn last_passage(state: &Value) -> &str {
    state["log"].as_array().unwrap().last().unwrap()["body"].as_str().unwrap()
}

#[test]
fn the_chart_holds_only_what_the_player_has_seen() {
    let site = Site::new();
    let game = cottage(&site, json!({}));
    let chart = say(&site, &game, "north")["chart"].take();
    let expected = json!({ "here": 1, "rooms": [
        { "name": "Porch", "x": 0, "y": 1, "floor": 0, "exits": [["n", 1], ["s", null]] },
        { "name": "Kitchen", "x": 0, "y": 0, "floor": 0, "exits": [["e", null], ["s", 0]] },
    ]});
    assert_eq!(chart, expected);
    let loaded = path_of(&site.send("POST /api/upload", &site.get(&format!("{game}/save")).body));
    assert_eq!(site.input(&loaded, json!(null))["chart"], expected);
}

#[test]
fn unsaved_text_is_played_from_any_room() {
    let site = Site::new();
    let game = cottage(&site, json!({ "start": "pantry", "bench": "tough" }));
    assert_eq!(site.get(&game).ok()["room"]["name"], "Pantry");
    site.post("/api/games", json!({ "file": "new.toml", "text": "title = " })).fails(400, "title");
}

#[test]
fn the_log_is_kept_and_sent_once() {
    let site = Site::new();
    let game = cottage(&site, json!({}));
    let whole = say(&site, &game, "north")["log"].take();
    let told = whole.to_string();
    assert!(told.contains("A porch.") && told.contains("A kitchen."), "{told}");
    let since = |number| site.post(&format!("{game}/state"), json!({ "since": number })).ok();
    assert_eq!(since(0)["log"], whole);
    assert_eq!(
        since(whole.as_array().unwrap().last().unwrap()["number"].as_u64().unwrap() + 1)["log"],
        json!([])
    );
}

#[test]
fn a_line_may_be_for_the_frontend() {
    let site = Site::new();
    let game = cottage(&site, json!({}));
    assert_eq!(say(&site, &game, "HELP")["reply"]["request"], "help");
    assert_eq!(say(&site, &game, "quit")["reply"]["request"], "quit");
    assert_eq!(last_passage(&say(&site, &game, "save here")), "Saved as here.sav.");
    assert!(last_passage(&say(&site, &game, "xyzzy")).ends_with("Type `help` for more."));
    assert_eq!(last_passage(&say(&site, &game, "/look")), "Porch");
    let step = say(&site, &game, "look")["step"].as_u64().unwrap();
    assert_eq!(say(&site, &game, "")["step"], step + 1, "an empty line repeats");
}

#[test]
fn a_persons_adventure_leads_back_to_the_hall_and_keeps_its_replay() {
    let site = Site::new();
    std::fs::write(site.folder().join("cottage.toml"), COTTAGE).unwrap();
    let settings = json!({ "create": "auto", "name": "Ada" });
    let game = site.open(json!({ "file": "cottage.toml", "settings": settings }));
    say(&site, &game, "north");
    let in_hall = say(&site, &game, "quit hall");
    assert_eq!((&in_hall["chart"], &in_hall["over"]), (&json!(null), &json!(false)));
    assert!(in_hall["prompt"].is_object());

    let review = path_of(&site.post(&format!("{game}/review"), json!({})));
    let end = site.input(&review, json!({ "seek": 9 }));
    assert_eq!((&end["viewer"]["length"], &end["viewer"]["problem"]), (&json!(1), &json!(null)));
    assert_eq!(end["scene"]["room"]["name"], "Kitchen");
}

/// The yard's north exit is a gate. The hall's `down` is a chute to the yard, whose `up` leads
/// elsewhere. The pit throws whoever enters it into the crypt. The attic and the crypt are dark.
const KEEP: &str = r#"
title = "Keep"
[room.yard]
description = "A yard."
south = "home"
north = { to = "hall", door = "gate" }
east = "den"
west = "pit"
up = "attic"
[room.hall]
description = "A hall."
south = { to = "yard", door = "gate" }
down = { to = "yard", one_way = true }
[room.den]
description = "A den."
[room.pit]
description = "A pit."
[room.attic]
description = "An attic."
dark = true
[room.crypt]
description = "A crypt."
dark = true
north = { to = "yard", one_way = true }
[artifact.gate]
type = "door"
open = true
description = "A gate."
[artifact.lamp]
type = "light"
in = "yard"
description = "A lamp."
[monster.rat]
description = "A rat."
in = "den"
pursues = false
courage = 200
[[trigger]]
when = "after enter pit"
do = "move player to crypt"
[[trigger]]
when = "say xyzzy"
do = "move player to hall"
"#;

fn keep(site: &Site, commands: &str) -> (String, Value) {
    let settings = json!({ "bench": "tough" });
    let opening = json!({ "file": "new.toml", "text": KEEP, "trial": true, "settings": settings });
    let game = site.open(opening);
    let state = commands.split(", ").map(|line| say(site, &game, line)).last().unwrap();
    (game, state)
}

/// Each exit that is known to lead somewhere, as `Yard n Hall`.
fn passages(state: &Value) -> Vec<String> {
    let rooms = state["chart"]["rooms"].as_array().unwrap();
    let name = |room: &Value| room["name"].as_str().unwrap().to_owned();
    let mut passages = Vec::new();
    for room in rooms {
        for exit in room["exits"].as_array().unwrap() {
            let to = exit[1].as_u64().map(|index| name(&rooms[index as usize]));
            passages
                .extend(to.map(|to| format!("{} {} {to}", name(room), exit[0].as_str().unwrap())));
        }
    }
    passages.sort();
    passages
}

fn room_names(state: &Value) -> Vec<&str> {
    let rooms = state["chart"]["rooms"].as_array().unwrap();
    let mut names: Vec<_> = rooms.iter().map(|room| room["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    names
}

#[test]
fn the_chart_joins_the_exits_that_were_taken_however_the_player_moved() {
    let site = Site::new();
    for (commands, expected) in [
        ("enter gate", &["Hall s Yard", "Yard n Hall"][..]),
        ("say xyzzy", &[]),
        ("say xyzzy, down", &["Hall d Yard"]),
        ("west", &["Pit e Yard", "Yard w Pit"]),
    ] {
        assert_eq!(passages(&keep(&site, commands).1), expected, "{commands}");
    }
}

#[test]
fn the_chart_follows_a_flight() {
    let site = Site::new();
    let settings = json!({ "bench": "tough", "start": "den" });
    let game =
        site.open(json!({ "file": "new.toml", "text": KEEP, "trial": true, "settings": settings }));
    assert_eq!(passages(&say(&site, &game, "flee")), ["Den w Yard", "Yard e Den"]);
}

#[test]
fn a_load_names_the_rooms_that_were_seen_lit_and_no_others() {
    let site = Site::new();
    let (game, played) = keep(&site, "west, north, get lamp, light lamp, up, down");
    let expected = ["Attic", "Darkness", "Pit", "Yard"];
    assert_eq!(room_names(&played), expected);
    let loaded = path_of(&site.send("POST /api/upload", &site.get(&format!("{game}/save")).body));
    assert_eq!(room_names(&site.input(&loaded, json!(null))), expected);
}

#[test]
fn an_adventures_own_verb_is_suggested_only_bare() {
    let site = Site::new();
    let game = site.open(json!({ "game": "eamon", "trial": true }));
    let rings = |actions: &Value| {
        let actions = actions.as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned());
        actions.filter(|action| action.starts_with("ring")).collect::<Vec<_>>()
    };
    assert_eq!(rings(&site.input(&game, json!(null))["actions"]), ["ring"]);
    assert!(rings(&site.get(&game).ok()["actions"]).contains(&"ring Odo".to_owned()));
}
