//! Imagery! in the command: its adventures, its libraries and its roster.

use grond_core::files::Roster;
use grond_imagery::{Character, Standing};

use crate::*;

const PIT: &str = "title = 'The Pit'\nlibrary = 'parts/mine.toml'\n[room.rim]\nsouth = 'home'\ndown = 'pit'\n[room.pit]\n\
    [item.idol]\nsummon = 'idol'\nin = 'rim'\n[[trigger]]\nwhen = 'enter pit'\ndo = 'kill player'";

fn with_pit() -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("tales/parts")).unwrap();
    desk.write("tales/pit.toml", PIT);
    desk.write("tales/parts/mine.toml", "[item.idol]\ntype = 'treasure'\nvalue = 900");
    desk
}

fn on_file(desk: &Desk, name: &str) -> (Standing, i32, i32) {
    let character: Character = Roster::of(&desk.home(), "imagery").find(name).unwrap().unwrap();
    (character.standing, character.gold, character.bank)
}

#[test]
fn a_frame_has_the_manuals_stats() {
    let frames = desk_frames("play imagery --json --set bench=medium --set start=2", "help\n");
    let stats = ["strength", "dexterity", "charisma", "hp", "hp_max", "xp", "level", "gold"];
    assert_eq!(
        stats.map(|key| frames[0]["player"]["stats"][key].clone()),
        [16, 16, 16, 35, 35, 1000, 2, 1000]
    );
    assert_eq!((&frames[1]["room"]["name"], &frames[1]["turn"]), (&"Gatehouse".into(), &0.into()));
    assert_says(frames[1]["messages"][0].as_str().unwrap(), &["extinguish"]);
}

fn desk_frames(arguments: &str, input: &str) -> Vec<Value> {
    Desk::new().json(arguments, input)
}

#[test]
fn an_added_adventure_takes_its_library_to_the_towne() {
    let desk = with_pit();
    assert_says(
        &desk.text("add tales", ""),
        &["The Pit; now in the Towne", "1 complete, 0 partial, 0 unreadable"],
    );
    fs::remove_dir_all(desk.path("tales")).unwrap();
    let told =
        desk.text("play imagery --seed 1", "Ada\nadventure\n4\nget idol\nsouth\nyes\nleave\n");
    assert_says(&told, &["Night at the Freight Depot", "Towne square, Ada, with 1300 gold"]);
    assert_eq!(on_file(&desk, "Ada"), (Standing::Ready, 1300, 0));
    assert!(!desk.text("play eamon --set bench=weak", "adventure\n").contains("The Pit"));
}

#[test]
fn the_priest_raises_one_who_died_in_an_earlier_game() {
    let desk = with_pit();
    let play = "play imagery tales/pit.toml --seed 1 --set name=Ada";
    desk.text(play, "bank\ndeposit\n250\nback\nadventure\n1\ndown\naccept\n");
    assert_eq!(on_file(&desk, "Ada"), (Standing::Dead, 0, 250));
    assert_says(&desk.text("play imagery", "1\nyes\nleave\n"), &["Ada (level 0, 0 gold, dead)"]);
    assert_eq!(on_file(&desk, "Ada"), (Standing::Ready, 0, 150));
}

#[test]
fn a_recording_plays_without_its_files() {
    let desk = with_pit();
    desk.text("play imagery tales/pit.toml --json --record pit.replay", "get idol\ns\nyes\n");
    fs::remove_dir_all(desk.path("tales")).unwrap();
    assert_says(&desk.text("replay pit.replay", ""), &["matches: Imagery!", "outcome left"]);
}

#[test]
fn list_tells_the_game_from_the_file() {
    let desk = with_pit();
    assert_eq!(desk.json("list tales/pit.toml --json", "")[0]["items"][0]["value"], 900);
    assert_says(&desk.text("list relay", ""), &["== Items: 8 ==", "security robot"]);
}

#[test]
fn the_wrong_game_or_file_is_named_as_such() {
    let desk = with_pit();
    desk.write("vault.toml", VAULT);
    desk.assert_fails("play eamon tales/pit.toml", 2, &["for Imagery!; give `imagery`"]);
    desk.assert_fails("play imagery vault.toml", 2, &["for Eamon; give `eamon`"]);
    desk.assert_fails("sim eamon abbey --seeds 0..1", 2, &["for Imagery!"]);
    desk.assert_fails("play imagery abey", 2, &["did you mean `abbey`"]);
    desk.assert_fails("list tales/parts/mine.toml", 2, &["is a library"]);
    fs::remove_file(desk.path("tales/parts/mine.toml")).unwrap();
    desk.assert_fails("list tales/pit.toml", 2, &["pit.toml:2:12", "there is no such file"]);
}

#[test]
fn sim_and_test_play_it() {
    let desk = Desk::new();
    let lines = desk.json("sim imagery --seeds 0..2 --bot smart --set bench=tough --json", "");
    assert_eq!([&lines[0]["outcome"], &lines[1]["outcome"]], ["won"; 2]);
    assert_says(&desk.text("test imagery --cases 2 --steps 100", ""), &["No invariant was broken"]);
}

#[test]
fn a_roster_of_format_1_still_opens() {
    let desk = Desk::new();
    fs::create_dir(desk.path("home")).unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/imagery-format-1.roster");
    fs::copy(fixture, desk.path("home/imagery.roster")).unwrap();
    assert_eq!(on_file(&desk, "Ada"), (Standing::Ready, 100, 100));
    assert_eq!(["Bo", "Cy"].map(|name| on_file(&desk, name).0), [Standing::Away, Standing::Dead]);
    assert_says(
        &desk.text("play imagery", "1\ncharacter\n"),
        &["rusty sword (weapon 1d8", "Power 100%"],
    );
}
