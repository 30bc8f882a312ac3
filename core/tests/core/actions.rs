//! Reading actions, refusing them, listing the legal ones, and asking questions.

use grond_core::game::{ActError, Fault};
use grond_core::prelude::*;
use proptest::prelude::*;

use crate::grid::seeded;
use crate::toy::*;

fn legal(game: &Game) -> Vec<String> {
    game.legal_actions().iter().map(Action::to_string).collect()
}

/// The refusal of `line`, which must leave the state and the frame as they were.
#[track_caller]
fn refusal(game: &mut Game, line: &str) -> String {
    let all = |game: &Game| (game.hash(), serde_json::to_string(&game.frame()).unwrap());
    let before = all(game);
    let Err(ActError::Refused(refusal)) = game.act_text(line) else { panic!("{line:?} was taken") };
    assert_eq!(all(game), before);
    refusal.to_string()
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut game = toy();
    statue(&mut game, 1, 0);
    play(&mut game, &["go e"]);
    for (line, why) in [
        ("go n", "A wall."),
        ("go", "needs a direction"),
        ("go yonder", "`yonder` is not a direction"),
        ("go up", "by the compass"),
        ("rest now", "takes nothing"),
        ("toil hard", "not a whole number"),
        ("rset", "did you mean `rest`"),
        ("sure yes", "no action `sure`"),
        ("wait", "no action `wait`"),
        (" \t", "blank"),
        ("rest\u{1b}", "control character"),
    ] {
        assert_mentions(refusal(&mut game, line), &[why]);
    }
}

#[test]
fn a_line_may_be_64_kib_and_no_more() {
    let mut game = toy();
    let padded = |length: usize| "rest".to_owned() + &" ".repeat(length - 4);
    assert_mentions(refusal(&mut game, &padded(65_537)), &["64 KiB"]);
    assert!(refusal(&mut game, &"x".repeat(65_536)).len() < 300);
    play(&mut game, &[&padded(65_536)]);
}

#[test]
fn aliases_case_and_long_directions_come_to_one_spelling() {
    for line in ["go e", " GO  East ", "walk e", "WALK east", "e", "E"] {
        let mut game = toy();
        play(&mut game, &[line]);
        assert_eq!(game.last_action().unwrap().as_str(), "go e", "{line}");
        assert_eq!(Space::of(game.world()).pos(YOU), Some(Pos::new(1, 0)));
    }
}

#[test]
fn a_verb_wins_over_an_alias_of_its_name() {
    let mut game = toy_with(|rules| _ = rules.alias("rest", Action::new("roll")));
    play(&mut game, &["rest", "REST"]);
    assert_eq!(game.world().resource::<Score>().0, 0);
}

#[test]
fn legal_actions_are_those_that_pass_their_check_in_the_order_of_their_verbs() {
    let all = "go e, go se, go s, toil 500, rest, roll, hatch, hat, spin, doubt, sign";
    assert_eq!(legal(&toy()).join(", "), all);
}

#[test]
fn the_random_bot_favours_no_legal_action() {
    let (game, mut stream) = (toy(), Stream::new(1, "test"));
    let mut counts = std::collections::BTreeMap::<_, i32>::new();
    for _ in 0..11_000 {
        *counts.entry(game.view().random_action(&mut stream).unwrap()).or_default() += 1;
    }
    assert_eq!(counts.len(), 11);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn an_open_question_stops_the_clock_and_takes_only_its_answers() {
    let mut game = toy();
    statue(&mut game, 3, 3);
    play(&mut game, &["doubt"]);
    assert_eq!(game.frame().prompt.unwrap().text, "Sure?");
    assert_eq!(legal(&game), ["sure yes", "sure no"]);
    assert_eq!((game.turn(), game.events().of::<Stirred>().count()), (0, 0));
    assert_mentions(refusal(&mut game, "rest"), &["`rest`", "yes or no"]);

    play(&mut game, &["no"]);
    assert_eq!((game.step(), game.turn(), game.events().of::<Stirred>().count()), (2, 1, 1));
    assert_eq!(game.frame().prompt, None);
}

#[test]
fn an_answer_may_be_bare_or_a_key_or_have_its_verb() {
    for line in ["yes", "Y", "sure yes", "SURE y"] {
        let mut game = toy();
        play(&mut game, &["doubt", line]);
        assert_eq!(game.last_action().unwrap().as_str(), "sure yes");
    }
}

#[test]
fn a_typed_answer_keeps_its_case_and_only_its_default_is_listed() {
    let mut game = toy();
    play(&mut game, &["sign"]);
    assert_eq!(legal(&game), ["word hush"]);
    play(&mut game, &["Open  Sesame"]);
    assert_eq!((said(&game), game.turn()), (vec!["Open Sesame".to_owned()], 0));
}

#[test]
fn questions_are_put_in_the_order_in_which_they_were_asked() {
    let mut game = toy_with(|rules| {
        rules.after(|_: InMut<Rest>, mut questions: ResMut<Questions>| {
            for verb in ["word", "sure"] {
                questions.ask(Question::new(Key::new(verb)));
            }
        });
    });
    play(&mut game, &["rest"]);
    assert_eq!(legal(&game), ["word hush"]);
    play(&mut game, &["hush"]);
    assert_eq!(legal(&game), ["sure yes", "sure no"]);
}

#[test]
fn a_question_that_no_verb_answers_is_a_fault_and_is_dropped() {
    let mut game = toy_with(|rules| {
        rules.after(|_: InMut<Rest>, mut questions: ResMut<Questions>| {
            questions.ask(Question::new(Key::new("roll")));
        });
    });
    let fault = Fault::Unanswerable { verb: "roll".to_owned() };
    assert_eq!(game.act_text("rest"), Err(fault.into()));
    play(&mut game, &["go e"]);
}

#[test]
fn the_first_ending_stands_and_nothing_is_legal_after_it() {
    let mut game = toy_with(|rules| {
        rules.after(|_: InMut<Rest>, mut intents: ResMut<Intents>| {
            intents.raise(Finish::new(Outcome::Won));
            intents.raise(Die::because(YOU, "joy"));
        });
    });
    play(&mut game, &["rest"]);
    assert_eq!((game.outcome(), legal(&game).len()), (Some(Outcome::Won), 0));
    assert_eq!(refusal(&mut game, "rest"), "The game is over.");
    assert_eq!(game.bot("random").unwrap().choose(game.view()), None);
}

fn lines() -> impl Strategy<Value = String> {
    let words = "((go|GO|walk|e|ne|up|toil|rest|doubt|sign|sure|word|y|-?[0-9]{1,21}|\\PC)[ \t\u{a0}]{0,2}){0,3}";
    prop_oneof![3 => words, 1 => any::<String>()]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_actions_text_parses_back(verb in any::<String>(), operand in lines()) {
        let action = Action::with(&verb, &operand);
        prop_assert_eq!(action.as_str().parse().ok(), Some(action.clone()).filter(|_| action.as_str() != ""));
    }

    #[test]
    fn any_line_changes_nothing_or_is_played_again_by_its_canonical_text(
        lines in prop::collection::vec(lines(), 1..30),
    ) {
        let (mut game, mut twin) = (busy(0), busy(0));
        for line in lines {
            let accepts = line.parse().is_ok_and(|action| game.view().accepts(&action));
            prop_assert_eq!(game.act_text(&line).is_ok(), accepts);
            if accepts {
                play(&mut twin, &[game.last_action().unwrap().as_str()]);
            }
            prop_assert_eq!((game.hash(), said(&game)), (twin.hash(), said(&twin)));
        }
    }
}

#[test]
fn an_optional_operand_is_accepted_but_not_listed() {
    let mut game = toy_with(|rules| {
        rules.verb(Verb::new("hum", |_, _| Ok(Rest::new(Id::PLAYER))).optionally("[TUNE]"));
    });
    let listed = game.legal_actions().into_iter().filter(|action| action.verb() == "hum");
    assert!(listed.eq([Action::new("hum")]));
    play(&mut game, &["hum", "hum a jig"]);
    assert_eq!(game.last_action(), Some(&Action::with("hum", "a jig")));
    assert!(game.guide().verbs.iter().any(|verb| verb.verb == "hum" && verb.operand == "[TUNE]"));
}
