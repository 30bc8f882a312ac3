//! What the script reader says of a mistake, and where.

use grond_core::prelude::*;

use crate::manor::{builder, id, mangled, read};
use crate::toy::assert_mentions;

/// Reads a script in which `^` marks where the error must point.
#[track_caller]
fn refused(marked: &str, words: &[&str]) {
    let before = &marked[..marked.find('^').unwrap()];
    let line = before.matches('\n').count() + 1;
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let error = read(&marked.replace('^', "")).expect_err(marked);
    assert_eq!(error.position(), Some((line, column)), "{error}");
    assert_mentions(error.to_string().lines().next().unwrap(), words);
}

fn trigger(when: &str, condition: &str, steps: &str) -> String {
    format!(
        "variables = ['count']\n[[trigger]]\nwhen = \"{when}\"\nif = \"{condition}\"\ndo = [{steps}]"
    )
}

#[test]
fn a_mistake_in_when_is_pointed_out() {
    let cases: [(&str, &[&str]); 11] = [
        ("instead of ^raed book", &["no hook `raed`", "mean `read`", "[[verb]]"]),
        ("instead ^read book", &["expected `of`"]),
        ("read ^boook", &["mean `book`"]),
        ("read ^hermit", &["`hermit` is a monster, but this must be an item"]),
        ("read ^player", &["must be an item"]),
        ("give ring to ^hermt", &["no monster `hermt`", "mean `hermit`"]),
        ("go ^nort", &["mean `north`"]),
        ("^before enter vault", &["nothing can run before `enter`"]),
        ("enter ^#9", &["#9"]),
        ("read ^'sign", &["never closed"]),
        ("^", &["expected a hook"]),
    ];
    cases.iter().for_each(|(when, words)| refused(&trigger(when, "true", ""), words));
}

#[test]
fn a_mistake_in_a_condition_is_pointed_out() {
    let cases: [(&str, &[&str]); 15] = [
        ("^cuont > 1", &["no variable, fact or name `cuont`", "mean `count`"]),
        ("book is here and ^rng is here", &["mean `ring`"]),
        ("book is ^hear", &["`here`", "`carried`", "found `hear`"]),
        ("book is not ^caried", &["mean `carried`"]),
        ("book^", &["expected `is`, but found nothing"]),
        ("^book is alive", &["is an item, but this must be a monster"]),
        ("health of ^gaurd > 3", &["no monster `gaurd`", "mean `guard`"]),
        ("count > 1 ^adn true", &["mean `and`"]),
        ("(count > 1^", &["expected `)`"]),
        ("count > ^", &["expected a number or a condition"]),
        ("^count-1 > 0", &["put spaces around"]),
        ("^it is here", &["no thing for `it`"]),
        ("^#1 is here", &["could mean several", "`item#1`"]),
        ("^99999999999999999999 > 1", &["too large"]),
        ("^2d0 > 1", &["dice"]),
    ];
    cases.iter().for_each(|(condition, words)| refused(&trigger("turn", condition, ""), words));
}

#[test]
fn a_mistake_in_a_step_is_pointed_out() {
    let cases: [(&str, &[&str]); 17] = [
        ("'^pritn Hello'", &["no step starts with `pritn`", "mean `print`"]),
        ("'print^'", &["expected some words"]),
        ("'print Héllo, {^nmae}.'", &["mean `name`"]),
        ("'print {count ^.'", &["expected `}`"]),
        ("'add 1 to ^cont'", &["no variable `cont`", "mean `count`", "declare"]),
        ("'set ^cont to 1'", &["mean `count`"]),
        ("'move ring to ^vualt'", &["no room, item or monster `vualt`", "mean `vault`"]),
        ("'kill ^it'", &["`it` is an item, but this must be a monster"]),
        ("'remove ring ^now'", &["expected nothing more"]),
        ("'show ^pslam'", &["no verse `pslam`", "mean `psalm`"]),
        ("'^cancel'", &["too late"]),
        ("'^set amount to 2'", &["too late"]),
        ("^3", &["expected text"]),
        ("{ ^chose = [] }", &["mean `choose`"]),
        ("{ choose = ^[] }", &["nothing to choose"]),
        ("{ ask = 'So?', answers = { Red = [], '^the red' = [] } }", &["words of its own"]),
        ("{ after = ^0, do = [] }", &["from 1"]),
    ];
    cases.iter().for_each(|(step, words)| refused(&trigger("read", "true", step), words));
}

#[test]
fn a_step_that_waits_cannot_cancel() {
    assert!(read(&trigger("before read", "true", "{ if = 'true', do = 'cancel' }")).is_ok());
    refused(&trigger("before read", "true", "{ ask = 'So?', no = '^cancel' }"), &["too late"]);
    refused(&trigger("before read", "true", "{ after = 1, do = '^cancel' }"), &["too late"]);
}

#[test]
fn steps_must_make_sense_for_every_when() {
    refused("[[trigger]]\nwhen = ['before read', 'turn']\ndo = '^cancel'", &["too late"]);
    refused("[[trigger]]\nwhen = ['read', 'say boo']\ndo = 'remove ^it'", &["no thing for `it`"]);
    refused(&trigger("before read", "true", "'^redirect to guard'"), &["no `other`"]);
}

#[test]
fn a_mistake_in_the_layout_is_pointed_out() {
    refused("[[^triger]]", &["mean `trigger`"]);
    refused("^[[trigger]]\nwhen = 'turn'", &["`do` is missing"]);
    refused("[[trigger]]\nwhen = 'turn'\ndo = []\nelse = ^[]", &["can never run"]);
    refused("format = ^2\nnovelty = 1", &["newer format"]);
    refused("variables = ['^gold']", &["meaning of its own"]);
    refused("variables = ['^d6']", &["meaning of its own"]);
    refused("variables = ['^2nd']", &["start with a letter"]);
}

#[test]
fn a_new_verb_cannot_take_a_word_that_is_in_use() {
    refused("[[verb]]\nname = '^Read'", &["hooks"]);
    refused("[[verb]]\nname = '^rest'", &["already has a meaning"]);
    refused(
        "[[verb]]\nname = 'dig'\n[[verb]]\nname = 'mine'\nsynonyms = '^dig'",
        &["already a verb"],
    );
    refused("[[verb]]\nname = '^dig up'", &["one word"]);
}

#[test]
fn nothing_is_long_or_deep_enough_to_overflow_the_stack() {
    for piece in ["(", "not ", "-", "1 + ", "true and "] {
        let error = read(&trigger("turn", &(piece.repeat(100_000) + "1"), "")).unwrap_err();
        assert!(error.message().contains("too"), "{error}");
    }
    let nest = |depth| "{ if = 'true', do = [".repeat(depth) + &"] }".repeat(depth);
    assert!(read(&trigger("turn", "true", &nest(15))).is_ok());
    assert_mentions(read(&trigger("turn", "true", &nest(16))).unwrap_err(), &["too deeply"]);
}

#[test]
fn a_script_lists_the_things_that_its_conditions_and_steps_name() {
    let script = read(&trigger("read book", "guard is alive", "'move item#2 to hall'"));
    assert_eq!(script.unwrap().mentions().map(Some).collect::<Vec<_>>(), [id("ring"), id("guard")]);
}

#[test]
fn a_mangled_script_is_refused_or_plays_without_a_panic() {
    let steps = r#"'print Hi {name}, {count + 1} {it}.', 'add 2d6-1 to count', 'redirect to guard',
        'move old-chest to room#2', 'lead north from here to vault', 'set dice of ring to 3',
        { choose = ['cancel', { weight = 2, do = 'hurt other by amount' }] },
        { riddle = 'Who?', answers = { me = 'show psalm' } }, { after = 'd2', do = 'kill other' }"#;
    let condition = "not (book is not here) and health of player / 2 >= -3 or 30%";
    let sound = trigger("before give ring to hermit", condition, steps);
    read(&sound).unwrap();
    let mut dice = Stream::new(1, "scripts");
    for _ in 0..4000 {
        let text = mangled(&sound, &mut dice);
        match read(&text) {
            Err(error) => assert!(!error.to_string().contains('\u{1b}'), "{text}"),
            Ok(_) => {
                let mut game = builder().attach("script", text).build().unwrap();
                for line in ["give ring to hermit", "me", "rest", "rest"] {
                    _ = game.act_text(line);
                }
            }
        }
    }
}
