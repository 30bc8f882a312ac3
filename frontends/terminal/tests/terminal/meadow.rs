//! A small game with no dice, so that its screens can be drawn by hand.

use grond_core::prelude::*;
use grond_core::session::Session;

/// A strip of grass three tiles high and this many wide, with a goat on it.
struct Meadow(i32);

pub struct Peace;

pub fn catalog(width: i32) -> Catalog {
    Catalog::new().add_plugins((Meadow(width), Peace))
}

pub fn session(width: i32) -> Session {
    Session::new(catalog(width).start(&Recipe::new("meadow")).unwrap())
}

/// With no words, it is a fault.
struct Say(Option<String>);

impl Intent for Say {}

#[derive(Clone, Debug, serde::Serialize)]
struct Said {
    words: String,
}

impl Event for Said {
    const KIND: &'static str = "said";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(self.words.clone())
    }
}

fn say(InMut(say): InMut<Say>, mut events: ResMut<Events>) -> Result {
    let words = say.0.take().ok_or("there is nothing to say")?;
    events.log(Said { words });
    Ok(())
}

fn saying(verb: &str, words: Option<String>) -> Verb {
    Verb::new(verb, move |_, _| Ok(Say(words.clone())))
}

fn walk(world: &World, action: &Action) -> Result<Move, Refusal> {
    let from = Space::of(world).pos(Id::PLAYER).unwrap();
    Ok(Move::new(Id::PLAYER, from.step(action.direction()?)))
}

impl Plugin for Meadow {
    fn name(&self) -> &'static str {
        "meadow"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let width = self.0;
        let begin = move |_: InMut<Begin>,
                          mut commands: Commands,
                          mut ids: ResMut<Ids>,
                          mut level: ResMut<Level>| {
            let stairs = Pos::new(width - 1, 2);
            let tile = |pos| if pos == stairs { Tile::DownStairs } else { Tile::Floor };
            level.enter(1, Grid::from_fn(width, 3, tile));
            let mut place = |id, name, symbol, attitude, pos: Pos| {
                let look = Look::new("thing", Glyph::new(symbol, Colour::Red));
                commands.spawn((id, Name::proper(name), look, Actor::new(attitude), At::new(pos)));
            };
            place(Id::PLAYER, "Bo", '@', Attitude::Friendly, Pos::new(0, 1));
            place(ids.issue(), "Goat", 'g', Attitude::Hostile, Pos::new(3, 0));
        };
        let song = (1..=20).map(|verse| format!("Verse {verse}.")).collect::<Vec<_>>().join("\n");
        rules
            .resolve(begin)
            .resolve(say)
            .resolve(|_: InMut<MonsterTurn>| {})
            .verb(Verb::new("move", walk).directed())
            .verb(Verb::new("win", |_, _| Ok(Finish::new(Outcome::Won))))
            .verb(saying("sing", Some(song)).help("Sing at length."))
            .verb(saying("look", Some("You see grass.\u{1b}[2J".to_owned())))
            .verb(saying("stammer", None))
            .key('d', Command::Act(Action::toward("move", Direction::East)))
            .key('s', Command::Act(Action::new("sing")))
            .key('j', Command::Aim(Action::new("move")))
            .key('c', Command::ClearMessages)
            .draw(0, |world, scene| {
                scene.status.push(Field::number("luck", "Luck", 7));
                scene.show_level(world, |tile| Glyph::new(tile.symbol(), Colour::Green));
            });
        Ok(())
    }
}

impl Plugin for Peace {
    fn name(&self) -> &'static str {
        "peace"
    }

    fn role(&self) -> Role {
        Role::Combat
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.resolve(|_: InMut<Attack>| {});
        Ok(())
    }
}
