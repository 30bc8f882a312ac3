//! ADOM on a screen of 80 × 24, with the keys of its manual that the frontend carries out.

use grond_adom::AdomPlugins;
use grond_core::session::Session;
use grond_core::{Catalog, Recipe};
use grond_terminal::{Console, Frontend};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::{Desk, assert_says};

/// What another program has left at the blank end of a status line.
const LITTER: &str = "litter";

fn key(c: char) -> Event {
    Event::Key(match c {
        '\x01'..='\x1a' => {
            KeyEvent::new(KeyCode::Char((c as u8 + 0x60).into()), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(c).into(),
    })
}

/// The screen after `keys`, for Ada, who starts on a staircase in an empty room.
fn after(desk: &Desk, keys: &str) -> String {
    let room = "[[level]]\nname = 'cell'\nsite = 'Deeps of Drakalor'\ndepth = 1\n\
                message = 'Hush.'\nmap = '<..>'";
    let settings = [("name", "Ada"), ("class", "wizard"), ("start", "dungeon")];
    let recipe = Recipe::new("adom").attach("content/cell.toml", room);
    let recipe = settings.iter().fold(recipe, |recipe, (key, value)| recipe.set(key, value));
    let game = Catalog::new().add_plugins(AdomPlugins).start(&recipe).unwrap();

    let rows = (1..=24).map(|row| format!("{:>80}", if row == 22 { LITTER } else { "" }));
    let mut terminal = Terminal::new(TestBackend::with_lines(rows)).unwrap();
    let console = Console::screen(&mut terminal, " ".chars().chain(keys.chars()).map(key));
    let session = Session::new(game).autosaving(&desk.home());
    Frontend::new(Catalog::new()).play(session, console).unwrap();
    terminal.backend().to_string()
}

#[test]
fn l_examines_the_map_in_the_words_of_look() {
    let desk = Desk::new();
    assert_says(&after(&desk, "l6"), &["The floor.", "Tab next", "M: 0"]);
    assert_says(&after(&desk, "l8"), &["Rock."]);
    assert_says(&after(&desk, "6\x0c"), &["Here you see: the floor."]);
}

#[test]
fn colon_m_shows_the_messages_that_have_gone() {
    let (desk, told) = (Desk::new(), "Auto-pickup is off.");
    assert!(!after(&desk, "\x01.").contains(told));
    assert_says(&after(&desk, "\x01.:m"), &[told]);
}

#[test]
fn the_question_mark_shows_the_keys_and_the_rules() {
    let desk = Desk::new();
    assert_says(&after(&desk, "?k"), &["Keys"]);
    assert_says(&after(&desk, "?m"), &["Chaos is leaking into Ancardia"]);
}

#[test]
fn the_last_line_has_the_keys_that_matter_and_the_help_is_searched() {
    let desk = Desk::new();
    assert_says(&after(&desk, "666"), &["> down"]);
    assert_says(&after(&desk, "?/buy"), &["Pay. Buy what you have picked up"]);
}

#[test]
fn control_r_draws_the_whole_screen_again() {
    let desk = Desk::new();
    assert_says(&after(&desk, ""), &[LITTER]);
    let redrawn = after(&desk, "\x12");
    assert!(!redrawn.contains(LITTER) && redrawn.contains("Ada St:"), "{redrawn}");
}

#[test]
fn s_asks_and_then_saves_and_leaves() {
    assert_says(&after(&Desk::new(), ".S"), &["Save, and leave the program? [y/n]"]);
    assert_says(&after(&Desk::new(), ".Sn."), &["M: 2"]);
    let desk = Desk::new();
    assert_says(&after(&desk, ".Sy."), &["M: 1"]);
    assert_says(&desk.text("play adom -l Ada", ""), &["Welcome back, Ada.", "M: 1"]);
}

#[test]
fn the_backpack_labels_as_many_filters_as_fit() {
    let filtered = after(&Desk::new(), "I%");
    assert_says(&filtered, &["Your backpack (only food)", " # all  & necklaces and tools "]);
    // The label of the last key would end in column 83.
    assert_says(&filtered, &[" ? scrolls  \"   "]);
}
