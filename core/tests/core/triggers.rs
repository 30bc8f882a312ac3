//! Scripts in play.

use grond_core::game::{ActError, Fault};
use grond_core::persistence::Save;
use grond_core::prelude::*;

use crate::manor::{builder, id, manor};
use crate::toy::{gauge, said};

/// What the game says to each line, with `/` between the lines.
#[track_caller]
fn hear(game: &mut Game, lines: &[&str]) -> String {
    let reply = |line: &&str| {
        game.act_text(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        said(game).join(" ")
    };
    lines.iter().map(reply).collect::<Vec<_>>().join(" / ")
}

/// A game in which reading anything takes these steps instead.
#[track_caller]
fn on_reading(steps: &str) -> Game {
    manor(&format!(
        "variables = {{ count = 2, lit = true }}\n[[trigger]]\nwhen = 'instead of read'\ndo = [{steps}]"
    ))
}

#[test]
fn triggers_run_before_and_after_in_written_order() {
    let mut game = manor(
        "trigger = [
            { when = 'read', do = 'print 3' },
            { when = 'before read book', do = 'print 1' },
            { when = 'After Read the Book', do = 'PRINT 4' },
            { when = 'before read', do = 'print 2' },
        ]",
    );
    assert_eq!(hear(&mut game, &["read book", "read ring"]), "1 2 (read) 3 4 / 2 (read) 3");
}

#[test]
fn a_cancelled_deed_does_not_happen_and_wakes_no_later_trigger() {
    let mut game = manor(
        "trigger = [
            { when = 'instead of read book', do = 'print No.' },
            { when = 'instead of read', if = 'false', do = [], else = 'print Well...' },
            { when = 'before read ring', do = ['cancel', 'print Never.'] },
            { when = 'after read', do = 'print Done.' },
        ]",
    );
    let heard = hear(&mut game, &["read book", "read ring", "read wall"]);
    assert_eq!(heard, "No. / Well... Never. / Well... (read) Done.");
}

#[test]
fn a_when_can_name_either_party_or_typed_words() {
    let mut game = manor(
        r#"trigger = [
            { when = 'instead of give ring to hermit', do = 'print Both.' },
            { when = 'instead of give to #2', do = 'print {it} to {other}.' },
            { when = "instead of read 'the Hermit's sign'", do = 'print Sign.' },
            { when = 'say open  sesame!', do = 'print Rumble.' },
        ]"#,
    );
    let gifts = ["give ring to hermit", "give book to guard", "give book to hermit"];
    assert_eq!(hear(&mut game, &gifts), "Both. / book to guard. / (give)");
    assert_eq!(
        hear(&mut game, &["read hermit's sign", "say Open Sesame"]),
        "Sign. / (say) Rumble."
    );
}

#[test]
fn once_is_spent_when_the_condition_holds_whichever_when_it_was() {
    let mut game = manor(
        "[[trigger]]
        when = ['read', 'read book', 'say']
        if = 'turns >= 1'
        once = true
        do = 'print Now.'
        else = 'print Soon.'",
    );
    let heard = hear(&mut game, &["read book", "say a", "read book"]);
    assert_eq!(heard, "(read) Soon. / (say) Now. / (read)");
}

#[test]
fn a_new_verb_is_replaced_by_its_trigger() {
    let mut game = manor(
        "verb = [{ name = 'Rub', synonyms = ['polish'] }]
        trigger = [{ when = 'polish ring', do = 'print It shines.' }]",
    );
    assert_eq!(hear(&mut game, &["rub ring", "rub book"]), "It shines. / (rub)");
}

#[test]
fn expressions_follow_the_usual_precedence() {
    let cases = [
        ("1 + 2 * 3 - -4", 11),
        ("(1 + 2) * 3", 9),
        ("10 - 3 - 2", 5),
        ("gold / 2 + 1 / 0", 3),
        ("3d1-1", 2),
        ("9223372036854775807 + 1", i64::MAX),
        ("true or false and false", 1),
        ("not count = 3 and lit", 1),
        ("count is 2 and count is not 3 and gold is 7", 1),
        ("count < 2 or count > 2 or count != 2", 0),
        ("100% and not 0% and (count * 50)%", 1),
        ("old-chest is here and Old_Chest is not carried and the book is in hall", 1),
        ("it is book and it is not ring and monster#1 is neutral", 1),
        ("health of player * 2", 40),
    ];
    for (sum, value) in cases {
        let mut game = on_reading(&format!("'print {{ {sum} }}'"));
        assert_eq!(hear(&mut game, &["read book"]), value.to_string(), "{sum}");
    }
}

#[test]
fn a_text_fills_in_names_and_numbers() {
    let mut game = on_reading(r#""print {name} has\n  {gold} {{gold}}\u001b, and the {ring}.""#);
    assert_eq!(hear(&mut game, &["read book"]), "Ada has 7 {gold}, and the ring.");
}

#[test]
fn each_step_sees_what_the_last_one_did() {
    let mut game = on_reading(
        "'add 5 to count', 'subtract 1 from count', 'set lit to count * 2', 'print {lit}',
        'move ring to player', { if = 'ring is carried', do = 'show psalm', else = 'print No.' }",
    );
    assert_eq!(hear(&mut game, &["read book"]), "12 verse 4");
    game.reset(1).unwrap();
    assert_eq!(hear(&mut game, &["read book", "read book"]), "12 verse 4 / 20 verse 4");
}

#[test]
fn a_trigger_can_turn_a_blow_aside_and_change_its_damage() {
    let mut game = manor(
        "trigger = [
            { when = 'before strike player at hermit', do = 'redirect to guard' },
            { when = 'before wound guard', do = ['set amount to amount * 2', 'add 1 to amount'] },
        ]",
    );
    hear(&mut game, &["fight"]);
    let health = |name| gauge(&game, id(name).unwrap(), Pool::HEALTH).current;
    assert_eq!((health("hermit"), health("guard")), (20, 15));
}

#[test]
fn a_choice_follows_its_weights() {
    let mut game = on_reading(
        "{ choose = ['print a', { weight = 0, do = 'print b' }, { weight = 3, do = ['print c'] }] }",
    );
    let heard = hear(&mut game, &["read book"; 400]);
    let times = |letter| heard.matches(letter).count();
    assert!((70..130).contains(&times('a')) && times('a') + times('c') == 400, "{heard}");
}

#[test]
fn a_question_runs_the_steps_of_its_answer() {
    let mut game = on_reading(
        "{ ask = 'Keep the {it}?', yes = { ask = 'Where?', answers = { Left = 'print {it} left', right = [] } } }",
    );
    hear(&mut game, &["read ring"]);
    assert_eq!(game.frame().prompt.unwrap().text, "Keep the ring?");
    assert!(game.act_text("perhaps").is_err());
    assert_eq!(hear(&mut game, &["no", "read book", "yes", "left"]), " /  /  / book left");
}

#[test]
fn a_riddle_takes_any_words_and_hides_its_answer() {
    let mut game = on_reading(
        "{ riddle = 'What am I?', answers = { egg = 'print Yes.' }, else = 'print No.' }",
    );
    hear(&mut game, &["read book"]);
    assert!(!format!("{:?}", game.frame()).contains("egg"));
    assert_eq!(hear(&mut game, &["a stone", "read book", "An Egg!"]), "No. /  / Yes.");
}

#[test]
fn steps_can_be_put_off_for_some_turns() {
    let mut game = on_reading("{ after = 3, do = 'print The {it} burns.' }");
    assert_eq!(hear(&mut game, &["read book", "rest", "rest", "rest"]), " /  / The book burns. / ");
}

#[test]
fn triggers_that_feed_each_other_end_in_a_fault_and_the_game_goes_on() {
    let mut game = manor(
        "trigger = [
            { when = 'before read', do = 'perform say again' },
            { when = 'say again', do = 'perform read book' },
            { when = 'instead of give', do = 'print Still here.' },
        ]",
    );
    assert!(matches!(game.act_text("read book"), Err(ActError::Fault(Fault::Endless { .. }))));
    assert_eq!(hear(&mut game, &["give ring"]), "Still here.");
}

#[test]
fn steps_cannot_pile_up_without_end() {
    let mut game = on_reading("{ after = 1, do = ['perform read book', 'perform read book'] }");
    hear(&mut game, &["read book"]);
    assert!((0..40).any(|_| matches!(game.act_text("rest"), Err(ActError::Fault(_)))));
}

#[test]
fn variables_spent_triggers_questions_and_waiting_steps_survive_a_save() {
    let mut game = manor(
        "variables = ['count']
        [[trigger]]
        when = 'read'
        once = true
        do = ['add 4 to count', { after = 2, do = 'print {count}' }, { ask = 'So?', yes = 'print {it}' }]",
    );
    hear(&mut game, &["read ring"]);
    let save = Save::from_bytes(&game.save().unwrap().to_bytes()).unwrap();
    let mut loaded = builder().load(&save).unwrap();
    for game in [&mut game, &mut loaded] {
        assert_eq!(hear(game, &["yes", "read book"]), "ring / (read) 4");
    }
    assert_eq!(game.hash(), loaded.hash());
}
