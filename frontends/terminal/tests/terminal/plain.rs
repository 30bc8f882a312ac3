//! A game as plain text.

use crate::*;

fn transcript(session: Session, input: &str) -> String {
    let mut output = Vec::new();
    Frontend::new(rog()).play(session, Console::text(input.as_bytes(), &mut output)).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn what_is_in_sight_is_told_in_words() {
    let expected = "\
meadow, seed 0. Type `help` for the commands.
Luck: 7.
You are at column 0, row 1. You can go north, northeast, east, southeast or south.
In sight: Goat (hostile), 3 east and 1 north.
Stairs: down, 7 east and 1 south.
You are at column 1, row 1. You can go every way.
In sight: Goat (hostile), 2 east and 1 north.
...g....
.@......
.......>
You leave the game unfinished.
";
    assert_eq!(transcript(meadow::session(8), "move e\n\nmap\nquit\nmove e\n"), expected);
}

#[test]
fn a_verb_of_the_game_wins_over_a_word_of_the_frontend() {
    let stairs = |input| transcript(meadow::session(8), input).matches("Stairs:").count();
    assert_eq!([stairs("look"), stairs("/look")], [1, 2]);
}

#[test]
fn no_escape_code_gets_through() {
    let text = transcript(meadow::session(8), "look\n\u{1b}[31m\nsave \u{1b}/x\n");
    assert_shows(&text, &["You see grass.", "control character", "Cannot write"]);
    assert_hides(&text, ESC);
}

#[test]
fn help_and_the_legal_actions_are_listed() {
    let text = transcript(meadow::session(8), "help\nactions\nsnig\n");
    let said = ["sing: Sing at length.", "save [FILE]", "You can: move n,", "did you mean `sing`?"];
    assert_shows(&text, &said);
}

#[test]
fn questions_take_answers_and_defaults_and_are_asked_again_after_help() {
    let text = transcript(rog_session("ask"), "y\nhelp\n18\n\n18\nno\n");
    assert_shows(&text, &["Use the autoroller? (yes or no)", "Body: 18/18", "Dungeon: 1"]);
    assert_eq!(text.matches("Minimum Body (4 to 18)? (an empty line gives 4)").count(), 2);
}

#[test]
fn play_stops_when_the_game_ends() {
    let text = transcript(meadow::session(8), "win\nsing\n");
    assert!(text.lines().nth_back(1).unwrap().starts_with("The game is over: you won"), "{text}");
    assert_eq!(text.lines().last(), Some("Luck: 7."));
}

#[test]
fn a_key_that_is_no_action_does_what_it_does_on_the_screen() {
    let play = |input: &str| transcript(rog_session("auto"), input);
    for (keys, words) in [
        ("p\na", "pray\naura"),
        ("z e\nz h", "zap e\nzap w"),
        ("l\nh\nj", "e\nw\ns"),
        ("n", "move n"),
        ("z", "zap"),
    ] {
        assert_eq!(play(keys), play(words));
    }
    assert_shows(&play("p e"), &["There is no action `p`"]);
}

#[test]
fn the_keys_that_leave_save_and_do_not_walk() {
    for key in ["S", "P"] {
        let folder = tempfile::tempdir().unwrap();
        let home = grond_core::files::Home::at(folder.path());
        transcript(rog_session("auto").autosaving(&home), &format!("rest\n{key}\nrest\n"));
        assert_eq!(home.saved_games().unwrap()[0].label.as_ref().unwrap().step, 1);
    }
}

#[test]
fn an_unknown_word_points_to_the_help_which_gives_the_commands_first() {
    let text = transcript(rog_session("auto"), "dance\ndown\nhelp\n");
    assert_eq!(text.matches("Type `help` for more.").count(), 1);
    assert!(text.find("save [FILE]").unwrap() < text.find("Go down to level 26").unwrap());
}

#[test]
fn there_is_nothing_to_see_during_creation_and_an_empty_line_keeps_the_roll() {
    let text = transcript(rog_session("ask"), "look\nn\n\n");
    assert_shows(&text, &["There is nothing to see yet.", "an empty line gives no", "Dungeon: 1"]);
}
