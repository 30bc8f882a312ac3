//! The menu, on the screen and as text.

use std::fs;
use std::time::{Duration, SystemTime};

use grond_core::files::Home;
use tempfile::TempDir;

use crate::*;

fn menu(folder: &TempDir, keys: &str) -> String {
    let frontend = Frontend::new(rog()).home(Home::at(folder.path())).load_command("load");
    text(&buffer((80, 24), keys, |console| frontend.menu(console)))
}

#[test]
fn quitting_returns_to_the_menu_which_offers_to_go_on() {
    let folder = tempfile::tempdir().unwrap();
    assert_shows(&menu(&folder, ""), &["1  New game: The Dungeons of ROG", "1 of 1"]);
    let after = menu(&folder, "\rnn..S");
    assert_shows(&after, &["2  Go on: Adventurer, The Dungeons of ROG, turn 2", "rog-1.sav"]);
    assert_shows(&menu(&folder, "\r."), &["turn 3 · seed"]);
    assert_shows(&menu(&folder, ""), &["turn 3", "2 of 2"]);
}

#[test]
fn suspending_saves_and_leaves_the_program() {
    let folder = tempfile::tempdir().unwrap();
    assert_hides(&menu(&folder, "1nn.P"), "New game");
    assert_shows(&menu(&folder, ""), &["Go on", "turn 1"]);
}

#[test]
fn a_finished_game_leaves_the_menu() {
    let folder = tempfile::tempdir().unwrap();
    assert_shows(&menu(&folder, "1nn.S2<"), &["Really leave?"]);
    assert_hides(&menu(&folder, "2<\r"), "you left alive");
    let after = menu(&folder, "2<y\r");
    assert_shows(&after, &["you left alive", "1 of 1"]);
}

#[test]
fn a_damaged_save_is_listed_beside_the_others_and_does_not_open() {
    let folder = tempfile::tempdir().unwrap();
    menu(&folder, "1nn");
    let damaged = folder.path().join("saves/old.sav");
    fs::write(&damaged, "GRONDSAV").unwrap();
    assert_shows(&menu(&folder, ""), &["Damaged: old.sav", "Go on"]);

    fs::remove_file(folder.path().join("saves/rog-1.sav")).unwrap();
    assert_shows(&menu(&folder, "2"), &["New game", "Cannot read"]);
    assert_eq!(fs::read(&damaged).unwrap(), b"GRONDSAV");
}

#[test]
fn the_saves_of_other_programs_are_not_offered() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = meadow::session(8).autosaving(&Home::at(folder.path()));
    session.act("sing".parse().unwrap()).unwrap();
    session.flush().unwrap().unwrap();
    assert_shows(&menu(&folder, ""), &["1 of 1"]);
}

#[test]
fn the_menu_works_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let frontend = Frontend::new(rog()).home(Home::at(folder.path()));
    let mut output = Vec::new();
    let input = "9\nROG\nn\nn\nrest\nquit\n2\nstatus\n";
    frontend.menu(Console::text(input.as_bytes(), &mut output)).unwrap();
    let said = ["`9` is not in the menu.", "2. Go on: Adventurer", "Adventurer, turn 1."];
    assert_shows(str::from_utf8(&output).unwrap(), &said);
}

#[test]
fn a_save_says_when_it_was_made_and_greets_its_player() {
    let folder = tempfile::tempdir().unwrap();
    assert_hides(&menu(&folder, "1nn."), "Welcome back");
    assert_shows(&menu(&folder, ""), &["turn 1 (just now)"]);
    let save = fs::File::options().write(true).open(folder.path().join("saves/rog-1.sav"));
    save.unwrap().set_modified(SystemTime::now() - Duration::from_secs(7300)).unwrap();
    assert_shows(&menu(&folder, ""), &["turn 1 (2 hours ago)"]);
    assert_shows(&menu(&folder, "2"), &["Welcome back, Adventurer."]);
}

#[test]
fn a_game_left_before_its_first_step_leaves_no_save() {
    let folder = tempfile::tempdir().unwrap();
    assert_shows(&menu(&folder, "1S"), &["1 of 1"]);
    assert!(!folder.path().join("saves").exists());
}

#[test]
fn a_save_is_deleted_once_that_is_confirmed_and_nobody_plays_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saves/rog-1.sav");
    menu(&folder, "1nn.S2.");
    assert_shows(&menu(&folder, "d"), &["Delete this save for good?"]);
    for keys in ["dn", "d\r", "↑dy"] {
        assert_shows(&menu(&folder, keys), &["Go on", "of 2"]);
    }
    let playing = Session::resume(&rog(), &path, &Home::at(folder.path())).unwrap();
    assert_shows(&menu(&folder, "dy"), &["Go on", "window"]);
    drop(playing);
    assert_shows(&menu(&folder, "dy"), &["The save is deleted.", "1 of 1"]);
    assert!(!path.exists() && !path.with_extension("bak").exists());
}

#[test]
fn a_damaged_save_is_deleted_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = folder.path().join("saves/old.sav");
    fs::create_dir(folder.path().join("saves")).unwrap();
    fs::write(&damaged, "G").unwrap();
    let mut output = Vec::new();
    let input = "delete 1\ndelete 2\nno\ndelete 2\nyes\n";
    let frontend = Frontend::new(rog()).home(Home::at(folder.path()));
    frontend.menu(Console::text(input.as_bytes(), &mut output)).unwrap();
    let said = ["(cut short after 1 byte)", "Only a save", "It is kept.", "is deleted."];
    assert_shows(str::from_utf8(&output).unwrap(), &said);
    assert!(!damaged.exists());
}
