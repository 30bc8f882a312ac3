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
    assert!(text.lines().last().unwrap().starts_with("The game is over: you won"), "{text}");
}
