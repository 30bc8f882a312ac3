//! `grond map` and `grond new`.

use crate::{Desk, assert_says};

#[test]
fn a_new_adventure_plays_checks_and_maps() {
    let desk = Desk::new();
    for (game, more) in [("eamon", ""), ("imagery", "--library modern")] {
        desk.text(&format!("new {game} {game}.toml"), "");
        let told =
            desk.text(&format!("new {game} random-{game}.toml --random --seed 4 {more}"), "");
        assert_says(&told, &["24 rooms of seed 4"]);
        for file in [format!("{game}.toml"), format!("random-{game}.toml")] {
            assert_eq!(desk.json(&format!("play {game} {file} --json"), "")[0]["room"]["id"], 1);
            assert_eq!(desk.text(&format!("check {file} --json"), "").trim(), r#"{"findings":[]}"#);
            assert_says(&desk.text(&format!("map {file}"), ""), &["Starting floor", "S → home"]);
        }
    }
}

#[test]
#[cfg(unix)]
fn the_commands_that_new_suggests_can_be_pasted() {
    assert_says(&Desk::new().text("new eamon r&d.toml", ""), &["grond check 'r&d.toml'"]);
}

#[test]
fn new_replaces_a_file_only_when_forced() {
    let desk = Desk::new();
    desk.write("mine.toml", "mine");
    desk.assert_fails("new eamon mine.toml", 2, &["exists already; --force"]);
    assert_eq!(desk.read("mine.toml"), b"mine");
    desk.text("new eamon mine.toml --force", "");
    assert_eq!(desk.read("mine.toml"), grond_eamon::adventure::starter().as_bytes());
}

#[test]
fn new_explains_bad_arguments_and_writes_nothing() {
    let desk = Desk::new();
    for (arguments, complaint) in [
        ("rog a.toml", "use eamon or imagery"),
        ("eamon a.toml --seed 1", "go with --random"),
        ("eamon a.toml --random --rooms 1", "choose from 2 to 50000"),
        ("eamon a.toml --random --library modern", "only Imagery!"),
        ("imagery a.toml --random --library modren", "did you mean `modern`"),
        ("imagery a.toml --random --library b.toml", "no such file"),
        ("eamon nowhere/a.toml", "cannot write"),
    ] {
        desk.assert_fails(&format!("new {arguments}"), 2, &[complaint]);
    }
    assert!(!desk.path("a.toml").exists());
}

#[test]
fn a_library_is_found_from_the_new_files_folder() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("zoo")).unwrap();
    desk.write("zoo/beasts.toml", "[monster.yak]\nhp = 3");
    desk.text("new imagery zoo/a.toml --random --library beasts.toml", "");
    assert_says(&desk.text("list zoo/a.toml", ""), &["the yak"]);
    let over_it = "new imagery zoo/beasts.toml --random --library beasts.toml --force";
    desk.assert_fails(over_it, 2, &["is the library"]);
}

#[test]
fn a_map_replaces_only_a_map() {
    let desk = Desk::with_vault();
    desk.text("map vault.toml --out a.svg", "");
    let first = desk.read("a.svg");
    desk.text("map rog --out a.svg", "");
    assert_ne!(desk.read("a.svg"), first);
    desk.write("art.svg", "<svg/>");
    desk.assert_fails("map vault.toml --out art.svg", 2, &["not a map that Grond drew"]);
    desk.assert_fails("map vault.toml --out vault.toml", 2, &["end the name in .svg"]);
    desk.assert_fails("map vault.toml --out .", 2, &["not a regular file"]);
    assert_eq!(desk.read("art.svg"), b"<svg/>");
}

/// The rows of a printed level, without their frame.
fn level(desk: &Desk, arguments: &str) -> Vec<String> {
    let text = desk.text(&format!("map {arguments}"), "");
    let rows = text.lines().filter_map(|line| line.strip_prefix('│')?.strip_suffix('│'));
    rows.map(str::to_owned).collect()
}

#[test]
fn a_level_is_the_one_that_play_comes_to() {
    let desk = Desk::new();
    let frames = desk.json("play rog --seed 5 --set bench=tough --json", &crate::BOT.repeat(400));
    let depth = |frame: &&serde_json::Value| frame["player"]["stats"]["depth"] == 2;
    let walls = |row: &str| row.replace(|symbol| symbol != '#', " ");
    let played = frames.iter().find(depth).unwrap()["grid"].as_array().unwrap().iter();
    let drawn = level(&desk, "rog --seed 5 --depth 2");
    assert!(played.map(|row| walls(row.as_str().unwrap())).eq(drawn.iter().map(|row| walls(row))));
    assert_eq!(frames[0]["grid"], serde_json::json!(level(&desk, "rog --seed 5")));

    let start = &desk.json("play adom --seed 5 --set start=dungeon --json", "")[0];
    let (played, drawn) = (start["grid"].as_array().unwrap(), level(&desk, "adom --seed 5"));
    let played: String = played.iter().map(|row| row.as_str().unwrap()).collect();
    let drawn = drawn.concat();
    assert!(
        played.chars().zip(drawn.chars()).all(|(seen, is)| [is, ' '].contains(&seen) || is == '×')
    );
    assert!(played.contains('@') && !drawn.contains(' ') && drawn.contains('>'), "{drawn}");
}

#[test]
fn a_depth_that_there_is_not_is_an_error() {
    let desk = Desk::new();
    desk.assert_fails("map rog --depth 27", 2, &["no level at depth 27; choose from 1 to 26"]);
    desk.assert_fails("map adom --depth -1", 2, &["choose from 0 to 25"]);
    desk.assert_fails("map lantern --depth 1", 2, &["are for rog and adom"]);
    desk.assert_fails("map eamon", 2, &["such as `lantern`"]);
}
