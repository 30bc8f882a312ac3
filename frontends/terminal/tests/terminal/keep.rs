//! A game with a map of 80 × 20, status lines, pages, sequences of keys and every kind of question.

use grond_core::actions::Entry;
use grond_core::ending::Ending;
use grond_core::frame::{Line, Page, Preferences};
use grond_core::notice::Told;
use grond_core::prelude::*;
use grond_core::session::Session;

use crate::meadow::Peace;

const REPLY: Key = Key::new("reply");
const ORC: Id = Id::nth(0);
const RAT: Id = Id::nth(1);

#[derive(Clone, Copy, Default)]
pub struct Keep {
    pub preferences: Preferences,
    /// Whether it opens with a question, and no character.
    pub is_unborn: bool,
}

impl Keep {
    pub fn liking(wish: fn(&mut Preferences)) -> Self {
        let mut keep = Self::default();
        wish(&mut keep.preferences);
        keep
    }

    pub fn session(self) -> Session {
        Session::new(Game::builder().add_plugins((self, Peace)).build().unwrap())
    }
}

/// Words to tell, and then the subject of a question to ask.
struct Say(String, Option<String>);

impl Intent for Say {}

fn say(InMut(say): InMut<Say>, mut events: ResMut<Events>, mut questions: ResMut<Questions>) {
    if !say.0.is_empty() {
        events.log(Told::new(&say.0));
    }
    if let Some(subject) = &say.1 {
        questions.ask(Question::new(REPLY).about(subject));
    }
}

fn word(_: &World, question: &Question) -> Prompt {
    let list = |text: &str, count, label: &str| {
        let offer =
            |prompt: Prompt, n| prompt.choice(None, &format!("no{n}"), format!("{label} {n}"));
        (1..=count).fold(Prompt::new(text), offer)
    };
    match question.subject() {
        "way" => {
            Prompt::direction("Kick where?").choice('>', "floor", "the floor").or_cancel("nothing")
        }
        "whom" => {
            let prompt = Prompt::target("Shoot whom?").choice(None, &format!("#{ORC}"), "orc");
            prompt
                .choice(None, &format!("#{RAT}"), "rat")
                .choice(None, "2,2", "here")
                .or_cancel("nothing")
        }
        "name" => Prompt::typed("Call it what?", Entry::Text, "Rex").or_cancel("nothing"),
        "pack" => list("Your pack", 60, "spoon")
            .choice('Z', "zither", "a zither\u{1b}[2J")
            .coloured(Colour::Green)
            .showing([Line::new().add("Load: 12 stones", Colour::Blue)])
            .shortcut('!', "potions")
            .or_cancel("nothing"),
        "trade" => list("Your trade?", 30, "trade"),
        "start" => Prompt::new("Ready?").showing(["All set.".into()]).choice(' ', "go", "set out"),
        "tale" => {
            Prompt::yes_or_no("Is that so?").showing((1..=30).map(|n| format!("Year {n}.").into()))
        }
        _ => Prompt::yes_or_no("Really?").or_cancel("nothing"),
    }
}

fn reply(_: &World, answer: &Action) -> Result<Say, Refusal> {
    let again = (answer.operand() == "no30").then(|| "pack".to_owned());
    Ok(Say(format!("So: {}.", answer.operand()), again))
}

fn begin(world: &mut World) {
    let is_wall = |pos: Pos| pos.x % 79 == 0 || pos.y % 19 == 0;
    let tiles = Grid::from_fn(80, 20, |pos| if is_wall(pos) { Tile::Wall } else { Tile::Floor });
    world.resource_mut::<Level>().enter(1, tiles);
    world.resource_mut::<Ids>().reserve(2);
    for (id, name, symbol, x) in
        [(Id::PLAYER, "Bo", '@', 2), (ORC, "orc", 'o', 9), (RAT, "rat", 'r', 5)]
    {
        let look = Look::new(name, Glyph::new(symbol, Colour::Red));
        let actor = Actor::new(Attitude::Hostile);
        world.spawn((id, Name::common(name), look, actor, At::new(Pos::new(x, 2))));
    }
}

fn sheet(_: &World) -> Page {
    let rule = format!("<{}>", "-".repeat(78));
    Page::new("About Bo").line(Line::new().plain("Luck:  ").add("7\u{7}", Colour::Green)).line(rule)
}

impl Plugin for Keep {
    fn name(&self) -> &'static str {
        "keep"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let Self { preferences, is_unborn } = *self;
        let asking = |verb, told: &'static str| {
            let check =
                move |_: &World, it: &Action| Ok(Say(told.into(), Some(it.operand().into())));
            Verb::new(verb, check).taking("WHAT", |_, _| {}).help("Put a question.").free()
        };
        let song: Vec<_> = (1..=40).map(|verse| format!("Verse {verse}.")).collect();
        rules
            .resolve(move |_: InMut<Begin>, world: &mut World| match is_unborn {
                true => world.resource_mut::<Questions>().ask(Question::new(REPLY).about("trade")),
                false => begin(world),
            })
            .resolve(say)
            .resolve(|_: InMut<MonsterTurn>| {})
            .verb(asking("ask", ""))
            .verb(asking(
                "warn",
                "The floor creaks, and a good deal of dust comes down from the rafters.",
            ))
            .verb(Verb::new("sing", move |_, _| Ok(Say(song.join(" "), None))))
            .verb(Verb::new("win", |_, _| Ok(Finish::new(Outcome::Won))))
            .verb(Verb::answer(REPLY.as_str(), word, reply).free())
            .page("sheet", "Show your luck.", sheet)
            .page("purse", "Count your gold.", |_| Page::new("").line("You have 3 gold."))
            .page("sing", "Lose to the verb.", |_| Page::new("Songs"))
            .about("A keep is a tower.")
            .confirm_leaving();
        let act = |text| Command::Act(Action::new(text));
        for (keys, command) in [
            ("6", act("move e")),
            ("7", act("move nw")),
            ("w 2", act("move s")),
            ("k", act("ask way")),
            ("t", act("ask whom")),
            ("n", act("ask name")),
            ("i", act("ask pack")),
            ("B", act("ask tale")),
            ("c", act("ask sure")),
            ("C", act("warn sure")),
            ("C-p", act("sing")),
            ("s", act("sing")),
            ("@", Command::Page("sheet".into())),
            (": g", Command::Page("purse".into())),
            (": m", Command::History),
            ("l", Command::Look),
            ("Q", Command::Quit),
        ] {
            rules.keys(keys.parse().unwrap(), command);
        }
        rules.walking().draw(0, move |world, scene| {
            scene.preferences = preferences;
            let Some(pos) = scene.player.pos else { return };
            scene.show_level(world, Glyph::from);
            scene.actors[0].note = "It is not hurt.".to_owned();
            scene.alarm = pos.x > 2;
            scene.legend.push((Tile::Floor.into(), "flagstones".into()));
            if world.resource::<Ending>().outcome().is_some() {
                scene.epitaph = vec!["Bo".into(), "Keeper of the keep".into()];
            }
            scene.status.push(Field::number("luck", "Luck", 7));
            let place = Line::new().plain("At: ").add(format!("{},{}", pos.x, pos.y), Colour::Cyan);
            scene.lines = vec!["Bo  St:19".into(), place, "Hungry".into()];
        });
        Ok(())
    }
}
