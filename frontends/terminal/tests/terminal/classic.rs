//! The classic screen, and the menus, pages and keys of a large game.

use grond_core::frame::Highlight;
use ratatui::style::{Color, Modifier};

use crate::keep::Keep;
use crate::*;

const FULL: (u16, u16) = (80, 25);

fn after(keys: &str) -> String {
    picture(Keep::default().session(), FULL, keys)
}

fn rows(size: (u16, u16), keys: &str) -> Vec<String> {
    picture(Keep::default().session(), size, keys).lines().map(str::to_owned).collect()
}

fn terminal(keep: Keep, keys: &str) -> Terminal<TestBackend> {
    let mut terminal = Terminal::new(TestBackend::new(FULL.0, FULL.1)).unwrap();
    let console = Console::screen(&mut terminal, keys.chars().map(key));
    Frontend::new(Catalog::new()).play(keep.session(), console).unwrap();
    terminal
}

/// The symbols on the screen that pass a test.
fn marked(keep: Keep, keys: &str, test: impl Fn(&ratatui::buffer::Cell) -> bool) -> String {
    let terminal = terminal(keep, keys);
    let cells = terminal.backend().buffer().content.iter().filter(|cell| test(cell));
    cells.map(|cell| cell.symbol()).collect()
}

fn inverse(keep: Keep, keys: &str) -> String {
    marked(keep, keys, |cell| cell.modifier.contains(Modifier::REVERSED))
}

fn transcript(input: &str) -> String {
    let mut output = Vec::new();
    let console = Console::text(input.as_bytes(), &mut output);
    Frontend::new(Catalog::new()).play(Keep::default().session(), console).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn the_whole_map_and_all_status_lines_fit_25_rows_and_24() {
    for (height, messages) in [(25, 2), (24, 1)] {
        let rows = rows((80, height), "6");
        assert!(rows[..messages].iter().all(String::is_empty));
        assert_eq!([&rows[messages], &rows[messages + 19]], [&"#".repeat(80); 2]);
        assert!(rows[messages + 2].starts_with("#..@.r...o."));
        let last = format!("{:73}? help", "Hungry");
        assert_eq!(rows[messages + 20..], ["Bo  St:19", "At: 3,2", &last]);
    }
    assert_eq!(marked(Keep::default(), "6", |cell| cell.fg == Color::Cyan), "3,2 ? ");
}

#[test]
fn a_small_window_scrolls_and_a_large_one_shows_more() {
    let small = picture(Keep::default().session(), (40, 12), &"w2".repeat(16));
    assert_shows(&small, &["#.@..", "#####", "At: 2,18", "Hungry"]);
    assert_hides(&small, "r...o");
    let large = picture(Keep::default().session(), (120, 40), "s:g");
    assert_shows(&large, &["keep", "In sight", "o orc", "Verse 40.", "You have 3 gold."]);
    assert_shows(&large, &["? help  Q save and quit  : m messages  : : command"]);
}

#[test]
fn no_size_of_window_is_a_problem() {
    let keys = "s \rC\x1bk7t\t\rn界界界\ri+↓⇟→\x1bB\r↓⇞y@ l↓\t\x1b:m ?mkqQn::win\r@";
    for width in [39, 40, 41, 79, 80, 83, 84, 107, 108, 300] {
        for height in [7, 8, 9, 12, 13, 23, 24, 25, 26, 30, 100] {
            picture(Keep::default().session(), (width, height), keys);
            picture(Keep { is_unborn: true, ..Keep::default() }.session(), (width, height), "+~\r");
        }
    }
}

#[test]
fn more_reads_on_with_space_or_z_and_enter_skips_to_the_end() {
    assert_shows(&after("s6"), &["Verse 1.", "Verse 15. (more)", "At: 2,2"]);
    for keys in ["s ", "sZ"] {
        assert_shows(&after(keys), &["Verse 16.", "(more)"]);
    }
    assert_shows(&after("s\r"), &["Verse 40."]);
    assert_shows(&after("s\r6"), &["At: 3,2"]);
    let hasty = Keep::liking(|it| it.any_key_for_more = true);
    assert_shows(&picture(hasty.session(), FULL, "s6"), &["Verse 16.", "At: 2,2"]);
}

#[test]
fn with_one_row_for_messages_a_long_one_is_shown_whole() {
    let screen = picture(Keep::default().session(), (80, 24), "s");
    assert_shows(&screen, &["Verse 1.", "Verse 40.", "@", "? help"]);
    assert_hides(&screen, "(more)");
}

#[test]
fn a_short_question_stays_in_the_message_lines() {
    let asked = rows((80, 24), "c");
    assert_eq!(asked[0], "Really?  [y] yes   [n] no   [Esc] nothing");
    assert_eq!(asked[1], "#".repeat(80));
    for (keys, answer) in
        [("cn", "no"), ("c→\r", "no"), ("c\x1b", "nothing"), ("cZ", "nothing"), ("c ", "nothing")]
    {
        assert_shows(&after(keys), &[&format!("So: {answer}.")]);
    }
}

#[test]
fn a_question_that_needs_another_row_leaves_the_map_in_its_place() {
    let asked = rows((80, 24), "C");
    assert!(asked[0].starts_with("The floor creaks") && asked[1].starts_with("Really?"));
    assert!(asked[3].starts_with("#.@") && asked[23].starts_with("Hungry"));
}

#[test]
fn a_direction_is_given_by_the_games_keys_or_the_arrows() {
    assert_shows(&after("k"), &["Kick where?  [>] the floor   [Esc] nothing", "#.@"]);
    for (keys, answer) in
        [("k7", "nw"), ("k↓", "s"), ("k⇞", "ne"), ("k>", "floor"), ("k ", "nothing")]
    {
        assert_shows(&after(keys), &[&format!("So: {answer}.")]);
    }
    assert_shows(&after("kx"), &["`x` is not an answer.", "Kick where?"]);
}

#[test]
fn the_cursor_starts_on_the_games_best_target() {
    assert_shows(&after("t"), &["Shoot whom? orc", "Tab next target"]);
    let stops = ["t", "t\t", "t\t\t", "t\t\t\t"].map(|keys| inverse(Keep::default(), keys));
    assert_eq!(stops, ["o", "r", "@", "o"], "a choice may be a tile");
    for (keys, answer) in [("t\t\r", "#3"), ("t6↓\r", "10,3"), ("tZ", "nothing")] {
        assert_shows(&after(keys), &[&format!("So: {answer}.")]);
    }
}

#[test]
fn a_cursor_has_its_hints_even_with_one_line_of_messages() {
    for (keys, hints) in [("t", "Enter confirm  Tab next target"), ("l", "move  Tab next")] {
        let rows = rows((80, 24), keys);
        assert_shows(&rows[1], &[hints]);
        assert!(rows[3].starts_with("#.@") && rows[23].starts_with("Hungry"));
    }
}

#[test]
fn space_is_named_where_it_is_a_choices_key() {
    assert_shows(&after("::ask start\r"), &["[Space] set out"]);
    assert_shows(&after("::ask start\r "), &["So: go."]);
    assert_shows(&transcript("ask start\ngo\n"), &["[go] set out", "So: go."]);
}

#[test]
fn a_typed_answer_takes_z_and_space_as_text() {
    assert_eq!(rows((80, 24), "nZ z")[0], "Call it what? > Z z");
    terminal(Keep::default(), "nZ z").backend_mut().assert_cursor_position((19, 0));
    for (keys, answer) in [("nZ z\r", "Z z"), ("nx\x1b\r", "Rex"), ("n\x1b", "nothing")] {
        assert_shows(&after(keys), &[&format!("So: {answer}.")]);
    }
}

#[test]
fn a_long_menu_takes_the_screen_and_pages_under_its_lines() {
    let first = after("i");
    assert_shows(
        &first,
        &["Your pack", "Load: 12 stones", "[a] spoon 1", "[t] spoon 20", "page 1 of 4"],
    );
    assert_shows(&first, &[" Esc nothing  + - page  ! potions"]);
    assert_hides(&first, "Hungry");
    for keys in ["i+", "i⇟", &format!("i{}", "↓".repeat(20))] {
        assert_shows(&after(keys), &["Load: 12 stones", "[u] spoon 21", "[A] spoon 27"]);
    }
    assert_shows(&after("i+++"), &["[Z] a zither\u{fffd}[2J"]);
}

#[test]
fn a_menu_is_picked_from_by_key_or_by_arrows() {
    // The 51 spare keys come round again at the 52nd spoon.
    let picks =
        [("ib", "no2"), ("iB", "no28"), ("i++b", "no53"), ("i+↓\r", "no22"), ("i!", "potions")];
    for (keys, answer) in picks.into_iter().chain([("iZ", "zither"), ("i ", "nothing")]) {
        assert_shows(&after(keys), &[&format!("So: {answer}.")]);
    }
    assert_shows(&after("i+D"), &["So: no30.", "page 2 of 4"]);
}

#[test]
fn a_long_text_is_read_before_its_choices() {
    assert_shows(&after("B"), &["Is that so?", "Year 1.", "page 1 of 2"]);
    assert_shows(&after("B\r"), &["Year 30.", "[y] yes"]);
    assert_shows(&after("B ↓\r"), &["So: no."]);
}

#[test]
fn before_there_is_a_character_a_menu_stands_under_the_title() {
    let unborn = |keys| picture(Keep { is_unborn: true, ..Keep::default() }.session(), FULL, keys);
    assert_shows(&unborn(""), &["keep", "Your trade?", "[a] trade 1   [p] trade 16"]);
    assert_shows(&unborn("@"), &["There is nothing to show yet.", "Your trade?"]);
}

#[test]
fn a_page_opens_in_colour_and_a_remark_among_the_messages() {
    assert_shows(&after("@"), &["About Bo", "Luck:  7\u{fffd}", &format!("<{}>", "-".repeat(78))]);
    assert_eq!(marked(Keep::default(), "@", |cell| cell.fg == Color::Green), "7\u{fffd}");
    for keys in ["@Z", "@ ", "@\x1b", "::sing\r"] {
        assert_shows(&after(keys), &["Hungry"]);
    }
    assert_shows(&after("::sheet\r"), &["About Bo"]);
    assert_shows(&after(":g"), &["You have 3 gold.", "Hungry"]);
}

#[test]
fn a_sequence_waits_for_its_second_key() {
    assert_shows(&after("w2"), &["At: 2,3"]);
    assert_shows(&after("w\x1b6"), &["At: 3,2"]);
    assert_shows(&after("w6"), &["`w 6` does nothing.", "At: 2,2"]);
    let echoing = picture(Keep::liking(|it| it.echo_keys = true).session(), FULL, "6w");
    assert!(echoing.starts_with("w\n") && after("6w").starts_with('\n'));
}

#[test]
fn looking_tells_what_is_under_the_cursor() {
    for (keys, told) in
        [("l", "Bo."), ("l\t\t", "Orc. It is not hurt."), ("l6", "Flagstones."), ("l77", "A wall.")]
    {
        assert_eq!(rows(FULL, keys)[0], told);
    }
    assert_shows(&after("l6Z6"), &["At: 3,2"]);
}

#[test]
fn the_help_lists_sequences_and_pages_and_jumps() {
    let help = after("?");
    assert_shows(&help, &["w 2 or j or ↓", "Ask way. Put a question.", "Show your luck.", ": g"]);
    assert_shows(&after("?m"), &["A keep is a tower.", "Pages to type after : :"]);
    assert_eq!(after("?mk"), help);
}

#[test]
fn leaving_is_confirmed() {
    assert_shows(&after("Q"), &["Save, and stop playing? [y/n]"]);
    assert_shows(&after("Qn6"), &["At: 3,2"]);
    assert_shows(&after("Qy6"), &["At: 2,2"]);
    assert_shows(&transcript("Q\nno\nmove e\n"), &["Save, and stop playing?", "At: 3,2"]);
    assert_hides(&transcript("Q\ny\nmove e\n"), "At: 3,2");
}

#[test]
fn the_end_is_told_over_the_map_and_pages_still_open() {
    assert_shows(&after("::win\r"), &["Victory", "Enter close", "Hungry"]);
    assert_shows(&after("::win\r@"), &["About Bo"]);
}

#[test]
fn an_epitaph_takes_the_place_of_the_numbers() {
    let (screen, text) = (after("::win\r"), transcript("win\n"));
    assert_shows(&screen, &[&format!("│{:^62}│", "Keeper of the keep")]);
    assert_shows(&text, &["The game is over: you won after 0 turns.\nBo\nKeeper of the keep"]);
    assert_hides(&(screen + &text), "Luck");
}

#[test]
fn colours_go_when_the_player_asks() {
    let coloured = |keep, keys| !marked(keep, keys, |cell| cell.fg != Color::Reset).is_empty();
    let (grey, plain) =
        (Keep::liking(|it| it.monochrome = true), Keep::liking(|it| it.plain_menus = true));
    assert_eq!(["", "i", "@"].map(|keys| coloured(grey, keys)), [false; 3]);
    assert_eq!(["", "i"].map(|keys| coloured(plain, keys)), [true, false]);
    assert_shows(&marked(Keep::default(), "i+++", |cell| cell.fg == Color::Green), &["a zither"]);
}

#[test]
fn the_history_has_the_length_and_order_that_the_player_asks_for() {
    let order = |keep: Keep| {
        let screen = picture(keep.session(), FULL, "cycnk7:m");
        screen
            .split("So: ")
            .skip(1)
            .map(|rest| rest.split('.').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(order(Keep::default()), ["yes", "no", "nw"]);
    assert_eq!(order(Keep::liking(|it| it.newest_first = true)), ["nw", "no", "yes"]);
    assert_eq!(order(Keep::liking(|it| it.history_lines = Some(2))), ["no", "nw"]);
}

#[test]
fn the_players_tile_is_marked_as_they_ask() {
    terminal(Keep::default(), "").backend_mut().assert_cursor_position((2, 4));
    assert_eq!(inverse(Keep::liking(|it| it.highlight = Highlight::Inverse), ""), "@");
    let unmarked = Keep::liking(|it| it.highlight = Highlight::None);
    assert_eq!(inverse(unmarked, ""), "");
    terminal(unmarked, "").backend_mut().assert_cursor_position((0, 0));
}

#[test]
fn the_status_lines_flash_for_the_step_that_sets_the_alarm_off() {
    assert_eq!(
        ["", "6", "66"].map(|keys| inverse(Keep::default(), keys).contains("Hungry")),
        [false, true, false]
    );
}

#[test]
fn plain_text_gives_the_status_lines_that_changed() {
    let text = transcript("6\nw 2\n");
    assert_shows(&text, &["Bo  St:19\nAt: 2,2\nHungry\n", "At: 3,2", "At: 3,3"]);
    assert_eq!(text.matches("Hungry").count(), 1);
}

#[test]
fn plain_text_prints_a_page_for_its_name_or_its_key() {
    for input in ["sheet", "@", "ask sure\nsheet"] {
        assert_shows(&transcript(input), &["About Bo\nLuck:  7\u{fffd}\n"]);
    }
    assert_shows(
        &transcript(": g\nhelp\nlook"),
        &["\nYou have 3 gold.", "purse: Count", "Orc, 7 east: It is"],
    );
    assert_hides(&transcript("sing"), "Songs");
    assert_shows(&transcript("/sing"), &["Songs"]);
    assert_shows(&transcript("ask name\nsheet"), &["So: sheet."]);
}

#[test]
fn plain_text_asks_every_kind_of_question() {
    let text = transcript("ask pack\n!\nask way\n\n7\nask whom\n4,4\n");
    assert_shows(&text, &["Your pack\nLoad: 12 stones\n  [no1] spoon 1\n", "Also: [!] potions."]);
    assert_shows(&text, &["So: potions.", "So: nw.", "#2 for orc", "So: 4,4."]);
}
