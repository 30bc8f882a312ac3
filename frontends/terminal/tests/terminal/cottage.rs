//! A small typed game with no dice, so that its screens can be drawn by hand.

use grond_core::actions::{Entry, Prompt, Question, Questions};
use grond_core::frame::Figure;
use grond_core::frame::Page;
use grond_core::notice::Told;
use grond_core::prelude::*;

use crate::meadow::Peace;

/// You, a cat and a lamp.
struct Cottage;

const TURN: Key = Key::new("turn");
const SIGN: Key = Key::new("sign");

pub fn catalog() -> Catalog {
    Catalog::new().add_plugins((Cottage, Peace))
}

/// Words, and a question to follow them.
struct Say(String, Option<Key>);

impl Intent for Say {}

fn say(InMut(say): InMut<Say>, mut events: ResMut<Events>, mut questions: ResMut<Questions>) {
    events.log(Told::new(say.0.clone()));
    say.1.into_iter().for_each(|verb| questions.ask(Question::new(verb)));
}

fn saying(verb: &str, words: &str, question: Option<Key>) -> Verb {
    let words = words.to_owned();
    Verb::new(verb, move |_, _| Ok(Say(words.clone(), question)))
}

fn begin(_: InMut<Begin>, mut commands: Commands, mut events: ResMut<Events>) {
    let at = || At::new(Pos::new(0, 0));
    commands.spawn((Id::PLAYER, Name::proper("Bo"), Actor::new(Attitude::Friendly), at()));
    events.log(Told::new("You are in a cottage."));
}

fn draw(world: &World, scene: &mut Scene) {
    let figure = |name: &str, attitude| {
        let mut figure = Figure::of(world, Id::PLAYER);
        (figure.name, figure.attitude) = (name.into(), attitude);
        figure
    };
    scene.status.push(Field::number("luck", "Luck", 7));
    scene.actors.push(figure("cat", Some(Attitude::Hostile)));
    scene.items.push(figure("lamp\u{1b}[2J", None));
    scene.inventory.extend((1..=30).map(|number| figure(&format!("spoon {number}"), None)));
}

impl Plugin for Cottage {
    fn name(&self) -> &'static str {
        "cottage"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let song = (1..=40).map(|verse| format!("Verse {verse}.")).collect::<Vec<_>>().join("\n");
        let page = |_: &World, _: &Question| {
            Prompt::new("Page one.")
                .choice('c', "continue", "Read on")
                .choice('s', "shut", "Shut it")
        };
        let name = |_: &World, _: &Question| Prompt::typed("Your name?", Entry::Text, "Bo");
        let echo = |_: &World, answer: &Action| Ok(Say(format!("So: {}.", answer.operand()), None));
        rules
            .played_by_typing()
            .resolve(begin)
            .resolve(say)
            .resolve(|_: InMut<MonsterTurn>| {})
            .verb(saying("knock", "Nobody comes.", None).help("Knock on the door."))
            .verb(saying("kneel", "The floor is cold.\u{1b}[2J\u{7}", None))
            .verb(saying("sing", &song, None))
            .verb(saying("status", "You feel fine.", None))
            .verb(saying("read", "You open the book.", Some(TURN)))
            .verb(saying("write", "You take the pen.", Some(SIGN)))
            .verb(Verb::new("win", |_, _| Ok(Finish::new(Outcome::Won))))
            .verb(Verb::answer(TURN.as_str(), page, echo))
            .verb(Verb::answer(SIGN.as_str(), name, echo))
            .page("diary", "Read your diary.", |_| Page::new("Diary").line("It rained."))
            .draw(0, draw);
        Ok(())
    }
}
