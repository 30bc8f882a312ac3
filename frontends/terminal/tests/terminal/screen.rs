//! A game on the full screen.

use grond_core::files::Home;
use grond_terminal::Frontend;
use ratatui::style::Color;

use crate::*;

const USUAL: (u16, u16) = (80, 24);

fn in_meadow(keys: &str) -> String {
    picture(meadow::session(8), USUAL, keys)
}

#[test]
fn a_game_is_drawn_from_its_frame_and_played_by_its_keys() {
    let expected = "
 meadow                                         turn 2 · seed 0
╭ Bo ────────────╮                            ╭ In sight ──────╮
│ Luck: 7        │                            │ g Goat         │
│                │         ╭────────╮         │                │
│                │         │...g....│         │                │
│                │         │..@.....│         │                │
│                │         │.......>│         │                │
│                │         ╰────────╯         │                │
│                │                            │                │
╰────────────────╯                            ╰────────────────╯
╭ Messages ────────────────────────────────────────────────────╮
│                                                              │
│                                                              │
│                                                              │
╰──────────────────────────────────────────────────────────────╯
 ? help  Ctrl-C save and quit  Ctrl-P messages  : command
";
    assert_eq!(picture(meadow::session(8), (64, 16), "dd"), expected[1..]);
}

#[test]
fn glyphs_have_their_colours() {
    let play = |console: Console| Frontend::new(rog()).play(meadow::session(8), console);
    let buffer = buffer(USUAL, "", play);
    let colour = |symbol| buffer.content.iter().find(|cell| cell.symbol() == symbol).unwrap().fg;
    assert_eq!([colour("@"), colour(">")], [Color::Red, Color::Green]);
}

#[test]
fn all_of_rog_fits_the_screen_of_a_model_100_and_any_larger() {
    let scene = rog_session("auto").game().view().scene();
    for size in [(40, 8), (50, 12), (64, 16), USUAL, (200, 60)] {
        let screen = picture(rog_session("auto"), size, "");
        scene.rows().unwrap().iter().for_each(|row| assert_shows(&screen, &[row.trim_end()]));
        scene.status.iter().for_each(|field| assert_shows(&screen, &[&field.to_string()]));
    }
}

#[test]
fn a_window_that_is_too_small_says_so_and_takes_no_moves() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let screen = picture(meadow::session(8).autosaving(&home), (39, 8), "dd");
    assert_shows(&screen, &["The window is too small.", "40×8"]);
    assert!(home.saved_games().unwrap().is_empty());
}

#[test]
fn no_size_of_window_is_a_problem() {
    for width in [0, 1, 39, 40, 41, 47, 48, 63, 64, 65, 300] {
        for height in [0, 1, 7, 8, 9, 10, 15, 16, 17, 18, 100] {
            picture(rog_session("ask"), (width, height), "y5\r\r\rn?  q\x10qz!l:up\r");
            picture(meadow::session(500), (width, height), "s \x1b:é界 a long command\x1b:win\r");
        }
    }
}

#[test]
fn a_large_map_scrolls_with_the_player() {
    assert_hides(&picture(meadow::session(100), USUAL, ""), ">");
    let screen = picture(meadow::session(100), USUAL, &"d".repeat(98));
    assert_shows(&screen, &["....@.│", ".....>│"]);
}

#[test]
fn messages_that_overflow_wait_behind_more() {
    let first = in_meadow("sd");
    assert_shows(&first, &["Verse 1.", "Verse 9. -more", "turn 1"]);
    assert_hides(&first, "Verse 10.");
    assert_shows(&in_meadow("s "), &["Verse 10.", "Verse 18. -more"]);
    assert_hides(&in_meadow("s  "), "-more");
    assert_shows(&in_meadow("s  d"), &["turn 2"]);
    assert_shows(&in_meadow(&format!("s{ESC}d")), &["turn 2"]);
}

#[test]
fn cleared_messages_are_still_in_the_history() {
    assert_hides(&in_meadow(":look\rc"), "You see grass.");
    assert_shows(&in_meadow(&format!(":look\rc{CTRL_P}")), &["You see grass.\u{fffd}[2J"]);
}

#[test]
fn an_unknown_key_says_so_and_costs_no_turn() {
    assert_shows(&in_meadow("x"), &["`x` does nothing. Press ? for help.", "turn 0"]);
}

#[test]
fn aiming_waits_for_a_direction_or_for_escape() {
    assert_shows(&in_meadow("j"), &["Move in which direction?"]);
    assert_shows(&in_meadow("jx"), &["`x` is not a direction.", "turn 0"]);
    assert_shows(&in_meadow("jxd"), &["│.@......│", "turn 1"]);
    assert_shows(&in_meadow("j↓"), &["│@......>│"]);
    assert_shows(&in_meadow(&format!("j{ESC}")), &["Cancelled.", "turn 0"]);
}

#[test]
fn the_help_has_keys_commands_and_the_story_and_scrolls() {
    let help = |keys| picture(rog_session("auto"), USUAL, keys);
    assert_shows(&help("?"), &["h ←", "Move west.", "A direction key follows."]);
    assert_shows(&help("? "), &["zap DIRECTION"]);
    assert_shows(&help("?m "), &["W Tandy Warlock"]);
    assert_shows(&help("?q"), &["In sight"]);
}

#[test]
fn a_search_narrows_the_help_and_escape_widens_it() {
    let help = |keys| picture(rog_session("auto"), USUAL, keys);
    assert_shows(&help("?/ZAP"), &["zap DIRECTION", "Search: ZAP"]);
    assert_hides(&help("?/zap\r"), "Move west.");
    assert_shows(&help("?/zapq"), &["The help has no such word."]);
    assert_shows(&help("?/zap\r\x1b"), &["Move west."]);
    assert_shows(&help("?/zap\rq"), &["In sight"]);
}

#[test]
fn questions_take_keys_typed_answers_and_defaults() {
    let creation = |keys| picture(rog_session("ask"), USUAL, keys);
    assert_shows(&creation(""), &["Use the autoroller?", "[y] yes", "[n] no"]);
    assert_shows(&creation("h"), &["`h` is not an answer.", "Use the autoroller?"]);
    assert_shows(&creation("y"), &["Minimum Body", "> 4"]);
    assert_shows(&creation("y19\r"), &["above 18", "Minimum Body"]);
    assert_shows(&creation("y19\x7f8\r\r18\r"), &["Body: 18/18", "Soul: 18/18", "Roll again?"]);
    assert_shows(&creation("N→\r"), &["Use the autoroller?"]);
    assert_shows(&creation("N\r"), &["Dungeon: 1"]);
}

#[test]
fn a_fault_is_shown_and_play_goes_on() {
    let screen = in_meadow(":stammer\rd");
    assert_shows(&screen, &["failed: there is nothing to say.", "│.@......│"]);
}

#[test]
fn the_end_has_its_own_screen() {
    assert_shows(
        &in_meadow("d:win\rd"),
        &["Victory", "The game is over: you won after", "Luck: 7."],
    );
}

#[test]
fn a_player_whose_game_cannot_be_saved_is_told_before_leaving() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let session = rog_session("auto").autosaving(&Home::at(file.path()));
    let screen = buffer((200, 30), ".S", |console| {
        assert!(matches!(Frontend::new(rog()).play(session, console), Err(Error::File(_))));
        Ok(())
    });
    assert_shows(&text(&screen), &["Cannot write", "In sight"]);
}

#[test]
fn stairs_underfoot_are_named() {
    for size in [(50, 12), (64, 16), USUAL] {
        assert_shows(&picture(rog_session("auto"), size, ""), &["On stairs up"]);
        assert_hides(&picture(meadow::session(8), size, "ddddddd"), "On stairs");
        assert_shows(&picture(meadow::session(8), size, "dddddddj↓"), &["On stairs down"]);
    }
}

#[test]
fn an_unknown_command_points_to_the_help() {
    assert_shows(&in_meadow(":dance\r"), &["`:help`"]);
    assert_shows(&in_meadow(":help\r"), &["Commands to type after :"]);
}

#[test]
fn anything_can_be_typed_for_a_number_and_is_refused_on_enter() {
    let creation = |keys| picture(rog_session("ask"), USUAL, keys);
    assert_shows(&creation("yaSc"), &["> aSc"]);
    assert_shows(&creation("y1.5\r"), &["`1.5` is not a whole number.", "Minimum Body"]);
}

#[test]
fn more_names_its_keys_and_lets_the_history_open() {
    assert_shows(&picture(meadow::session(8), (40, 8), "s"), &["-more (Space)"]);
    assert_shows(&in_meadow("s"), &["Space Enter read on", "Ctrl-P messages"]);
    assert_shows(&in_meadow(&format!("s{CTRL_P}")), &["Verse 20."]);
    assert_shows(&in_meadow(&format!("s{CTRL_P}q")), &["Verse 9. -more"]);
}

#[test]
fn the_words_of_every_frontend_can_be_typed_on_a_grid() {
    let typed = |keys| picture(rog_session("auto"), (80, 24), keys);
    assert_shows(&typed(":actions\r"), &["You can: "]);
    assert_shows(&typed(":restore 9\r"), &["slot"]);
}
