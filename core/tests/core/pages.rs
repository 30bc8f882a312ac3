//! What a game hands its frontends beside the map: pages, key sequences and richer questions.

use grond_core::actions::{KeyPress, Keys};
use grond_core::frame::{Line, Page};
use grond_core::prelude::*;
use serde_json::{json, to_value};

use crate::toy::*;

fn sheet(_: &World) -> Page {
    Page::new("Sheet").line("one").line(Line::new().plain("t").add("wo", Colour::Red))
}

fn keys(text: &str) -> Keys {
    text.parse().unwrap()
}

/// The toy with the question open that `ask` words. Each answer is accepted.
fn asked(ask: fn(&mut Rules)) -> Game {
    let mut game = builder().add_plugins(extra("asker", ask)).build().unwrap();
    game.world_mut().resource_mut::<Questions>().ask(Question::new(Key::new("which")));
    game
}

fn accept(_: &World, _: &Action) -> Result<Rest, Refusal> {
    Ok(Rest::new(Id::PLAYER))
}

fn answer_to(ask: fn(&mut Rules), typed: &str) -> Option<String> {
    let mut game = asked(ask);
    game.act_text(typed).ok()?;
    game.last_action().map(|action| action.operand().to_owned())
}

#[test]
fn a_page_is_read_without_a_step() {
    let game = toy_with(|rules| _ = rules.page("sheet", "Two lines.", sheet));
    let page = game.view().page("sheet").unwrap();
    assert_eq!(page.to_string(), "Sheet\none\ntwo");
    assert_eq!(to_value(page).unwrap(), json!({"title": "Sheet", "lines": ["one", "two"]}));
    assert_eq!(Page::new("").line("a").line("b").to_string(), "a\nb");
    assert_eq!((game.hash(), game.view().page("other")), (toy().hash(), None));
    assert_eq!(game.guide().pages[0].help, "Two lines.");
}

#[test]
fn a_page_named_twice_is_an_error() {
    let twice = extra("twice", |rules| _ = rules.page("sheet", "", sheet).page("sheet", "", sheet));
    let error = builder().add_plugins(twice).build().unwrap_err();
    assert_mentions(error, &["page `sheet`", "twice"]);
}

#[test]
fn keys_read_back_as_they_are_written() {
    for text in ["a", "C", "-", "C-t", ": b", "w 1", "Up", "w Left", "PgUp", "Space", "C-x Enter"] {
        assert_eq!(keys(text).to_string(), text);
    }
    assert_eq!(keys(" C-T "), KeyPress::Ctrl('t').into());
    assert_eq!(keys("w home"), Keys::pair('w', KeyPress::Arrow(Direction::NorthWest)));
    for text in ["", "ab", "C-", "C-1", "C-ab", "a b c", "a Bogus", "\u{1b}"] {
        assert_mentions(text.parse::<Keys>().unwrap_err(), &["is not a key", "PgUp"]);
    }
}

#[test]
fn a_key_that_an_earlier_plugin_has_goes_behind_a_dash() {
    let game = toy_with(|rules| {
        rules.key('.', Command::Act(Action::new("rest"))).key('.', Command::Look);
        rules.keys(keys("w 1"), Command::Help).keys(keys("w 2"), Command::History);
        rules.keys_if_free('w'.into(), Command::Quit).keys(keys(". x"), Command::Quit);
    });
    let bound: Vec<_> = game.guide().keys.iter().map(|it| it.keys.to_string()).collect();
    assert_eq!(bound, [".", "- .", "w 1", "w 2"]);
    assert_eq!(game.guide().bound(keys("- .")), Some(&Command::Look));
    assert_eq!(['w', '.'].map(|key| game.guide().is_prefix(key.into())), [true, false]);
}

#[test]
fn a_key_in_the_same_case_picks_first() {
    let ask = |rules: &mut Rules| {
        let word = |_: &World, _: &Question| {
            let menu =
                Prompt::new("Which?").choice('a', "axe", "an axe").choice('A', "bow", "a bow");
            menu.choice('c', "cap", "a cap").shortcut('!', "potions")
        };
        rules.verb(Verb::answer("which", word, accept));
    };
    for (typed, answer) in [("a", "axe"), ("A", "bow"), ("C", "cap"), ("!", "potions")] {
        assert_eq!(answer_to(ask, typed).as_deref(), Some(answer));
    }
}

#[test]
fn a_direction_must_be_a_choice_and_a_target_need_not() {
    let way = |rules: &mut Rules| {
        rules.verb(Verb::answer("which", |_, _| Prompt::direction("Where?"), accept));
    };
    assert_eq!(asked(way).legal_actions().len(), 8);
    assert_eq!(answer_to(way, "Northeast").as_deref(), Some("ne"));
    assert_eq!(answer_to(way, "sideways"), None);
    let target = |rules: &mut Rules| {
        let word = |_: &World, _: &Question| Prompt::target("Whom?").choice(None, "#2", "rat");
        rules.verb(Verb::answer("which", word, accept));
    };
    assert_eq!(answer_to(target, "rat").as_deref(), Some("#2"));
    assert_eq!(answer_to(target, "3,4").as_deref(), Some("3,4"));
}

#[test]
fn skills_notes_and_a_questions_lines_reach_the_json() {
    let game = asked(|rules| {
        let word = |_: &World, _: &Question| Prompt::new("Well?").showing(["Look.".into()]);
        rules.verb(Verb::answer("which", word, accept)).draw(9, |_, scene| {
            scene.skills.push(("dodge".into(), 40));
            scene.player.note = "Hale.".to_owned();
        });
    });
    let frame = to_value(game.frame()).unwrap();
    assert_eq!(frame["prompt"]["lines"], json!(["Look."]));
    assert_eq!(frame["player"]["skills"], json!({"dodge": 40}));
    assert_eq!(frame["player"]["note"], "Hale.");
}
