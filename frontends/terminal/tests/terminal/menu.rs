//! The menu, on the screen and as text.

use std::fs;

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
    let after = menu(&folder, "1nnS2<\r");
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
    meadow::session(8).autosaving(&Home::at(folder.path())).flush().unwrap();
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
