//! A game that is played by typing, on the screen and as plain text.

use grond_core::files::Home;

use crate::*;

fn play(console: Console) -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let session = Session::new(cottage::catalog().start(&Recipe::new("cottage")).unwrap());
    Frontend::new(cottage::catalog()).home(Home::at(folder.path())).play(session, console)
}

fn screen(size: (u16, u16), keys: &str) -> String {
    text(&buffer(size, keys, play))
}

fn transcript(input: &str) -> String {
    let mut output = Vec::new();
    play(Console::text(input.as_bytes(), &mut output)).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn the_transcript_stands_beside_the_panel() {
    let expected = "\
╭ cottage ─────────────────────────────╮╭ Bo ──────────────────╮
│ You are in a cottage.                ││ Luck: 7              │
│                                      │╰──────────────────────╯
│ > knock                              │╭──────────────────────╮
│ Nobody comes.                        ││ Here                 │
│                                      ││  cat         hostile │
│ > read                               ││ Things               │
│ You open the book.                   ││  lamp�[2J            │
│                                      ││ Carried (25 more)    │
│ Page one.                            ││  spoon 1             │
│   Enter  Read on                     ││  spoon 2             │
│   s      Shut it                     ││  spoon 3             │
│                                      ││  spoon 4             │
│ > continue                           ││  spoon 5             │
╰───────────────────── turn 1 · seed 0 ╯╰──────────────────────╯
 Enter answer  ↑ ↓ choices  PgUp PgDn scroll  F1 help
";
    assert_eq!(screen((64, 16), "knock\rread\r"), expected);
}

#[test]
fn a_window_of_any_size_can_be_drawn_on() {
    for width in [1, 39, 40, 41, 63, 64, 80, 300] {
        for height in [1, 7, 8, 9, 15, 16, 24, 100] {
            let picture = screen((width, height), "sing\r⇞⇞⇟kn\t\t\rread\r↓\rhelp\r\x1bknock\r");
            assert_eq!(picture.contains("Nobody comes."), width >= 40 && height >= 8, "{picture}");
        }
    }
}

#[test]
fn a_long_answer_is_shown_from_its_start_and_enter_reads_on() {
    assert_shows(&screen((80, 24), "sing\r"), &["> sing", "Verse 1.", "more ↓"]);
    let end = screen((80, 24), "sing\r\r\r");
    assert_shows(&end, &["Verse 40.", "turn 1 "]);
    assert_hides(&end, "more ↓");
    assert_shows(&screen((80, 24), "sing\r\r\r⇞⇞"), &["You are in a cottage."]);
}

#[test]
fn tab_goes_through_the_completions() {
    assert_shows(&screen((80, 24), "KN\t"), &["> knock ", " knock  kneel"]);
    assert_shows(&screen((80, 24), "kn\t\t\r"), &["The floor is cold."]);
}

#[test]
fn the_history_holds_commands_and_gives_the_draft_back() {
    assert_shows(&screen((80, 24), "knock\rread\rs\r↑↑\r"), &["So: shut.", "turn 3 "]);
    assert_shows(&screen((80, 24), "knock\rdraft↑↓"), &["> draft"]);
}

#[test]
fn the_line_can_be_edited_in_its_middle() {
    assert_shows(&screen((80, 24), "nocx\x7fk\x01k\r"), &["Nobody comes."]);
}

#[test]
fn the_end_stays_in_view_until_it_is_closed() {
    assert_shows(&screen((80, 24), "win\rknock"), &["The game is over: you won", "Enter close"]);
}

#[test]
fn an_empty_line_repeats_a_command_but_never_an_answer() {
    let expected = "\
cottage, seed 0. Type `help` for the commands.
You are in a cottage.
Nobody comes.
Nobody comes.
You open the book.
Page one.
  [Enter] Read on
  [s] Shut it
So: shut.
You open the book.
Page one.
  [Enter] Read on
  [s] Shut it
So: continue.
You leave the game unfinished.
";
    assert_eq!(transcript("\nknock\n\nread\ns\n\n\n"), expected);
}

#[test]
fn the_frontends_words_yield_to_verbs_and_to_free_text() {
    let text = transcript("status\n/status\nwrite\nquit\nwrite\n/quit\nknock\n");
    assert_shows(&text, &["You feel fine.", "Luck: 7.", "So: quit."]);
    assert_hides(&text, "Nobody comes.");
}

#[test]
fn a_slot_gives_its_game_back() {
    let text = screen((80, 24), "knock\rsave 3\rknock\rknock\rrestore 3\r");
    assert_shows(&text, &["Saved in slot 3.", "Restored from slot 3.", "turn 1 "]);
    let text = transcript("save 2\nrestore\nsave 6\nrestore 999\nquit hall\n");
    assert_shows(&text, &["Nothing is saved in slot 1; try 2.", "no hall"]);
    assert_eq!(text.matches("Use slot 1, 2, 3, 4 or 5.").count(), 2);
}

#[test]
fn help_lists_the_verbs_and_the_frontends_words() {
    for text in [transcript("help\n"), screen((80, 24), "help\r")] {
        assert_shows(&text, &["Knock on the door.", "restore [1-5]", "quit hall"]);
    }
}

#[test]
fn no_control_character_gets_through() {
    for text in [transcript("kneel\nlook\n"), screen((80, 24), "kneel\r")] {
        assert_shows(&text, &["The floor is cold.", "lamp"]);
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    }
}

#[test]
fn a_page_is_told_for_its_name() {
    assert_shows(&screen((80, 24), "di\t\r"), &["Diary", "It rained.", "turn 0"]);
    assert_shows(&transcript("help\ndiary\n"), &["diary: Read your diary.", "Diary\nIt rained.\n"]);
}
