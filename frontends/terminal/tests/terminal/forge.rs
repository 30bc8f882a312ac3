//! A game with exact colours, coloured messages, items with notes, a spell to aim and a march.

use grond_core::controller::{Controller, Input, Request};
use grond_core::dungeon::{Apply, Effect, Enter, Halt, Launch, Shape, Words};
use grond_core::frame::{Figure, UnderWay};
use grond_core::prelude::*;
use grond_core::session::Session;
use grond_terminal::{Console, Frontend};
use ratatui::buffer::Cell;
use ratatui::style::Color;

use crate::meadow::Peace;
use crate::{CTRL_P, assert_hides, assert_shows, buffer, picture};

/// A floor as wide as the screen, with an imp four tiles to the east of the player.
struct Forge;

struct Say(Notice, usize);

impl Intent for Say {}

impl Plugin for Forge {
    fn name(&self) -> &'static str {
        "forge"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let clang = Notice::new("clang", "Clang!").coloured(Colour::Cyan);
        let sigh = Notice::new("sigh", "You sigh.");
        let burn = |_: &World, _: &Action| {
            let effect = Effect::damage(Pool::HEALTH, "1d1".parse().unwrap());
            Ok(Apply::new(effect, Id::PLAYER))
        };
        rules
            .walking()
            .resting()
            .clearing_the_dead()
            .resolve(begin)
            .resolve(|_: InMut<MonsterTurn>| {});
        rules.resolve(|say: InMut<Say>, world: &mut Context| {
            (0..say.0.1).for_each(|_| _ = world.events_mut().log(say.0.0));
        });
        rules.verb(Verb::new("hammer", move |_, _| Ok(Say(clang, 2))));
        rules.verb(Verb::new("sigh", move |_, _| Ok(Say(sigh, 1))));
        rules.verb(Verb::new("burn", burn));
        rules.command("fireball", "[TARGET]", "Burn all around a tile.", fireball);
        for (key, verb) in [('H', "hammer"), ('s', "sigh"), ('B', "burn"), ('f', "fireball")] {
            rules.key(key, Command::Act(Action::new(verb)));
        }
        rules.resolve(march).verb(Verb::new("march", |_, _| Ok(March)));
        rules.key('m', Command::Act(Action::new("march")));
        rules.draw(0, draw);
        Ok(())
    }
}

/// One turn of a march to the twentieth column.
struct March;

impl Intent for March {}

fn march(_: InMut<March>, world: &mut Context) {
    let to = Pos::new(world.pos(Id::PLAYER).unwrap().x + 1, 6);
    world.raise(Move::new(Id::PLAYER, to));
    if to.x < 20 {
        world.log(UnderWay::new(Action::new("march")));
    }
}

fn fireball(words: &mut Words) -> Result<Launch, Halt> {
    words.launch(Shape::Burst(1), &[Effect::damage(Pool::HEALTH, "9d1".parse().unwrap())])
}

fn begin(_: InMut<Begin>, world: &mut Context) {
    let actor = |name, glyph, attitude| {
        let health = Pools::default().with(Pool::HEALTH, 9, Fatal::AtZero);
        (Name::common(name), Look::new(name, glyph), Actor::new(attitude), health)
    };
    world.raise(Spawn::player(actor("Bo", Glyph::new('@', Colour::White), Attitude::Friendly)));
    world.raise(Enter::new(1, Grid::filled(80, 12, Tile::Floor)).at(Pos::new(5, 5)));
    let imp = actor("imp", Glyph::tinted('&', (255, 128, 0)), Attitude::Hostile);
    world.raise(Spawn::new(Pos::new(9, 5), imp));
}

fn draw(world: &World, scene: &mut Scene) {
    scene.show_level(world, |tile| Glyph::from(tile).on((40, 10, 10)));
    for (label, value, max) in [("Food", 551, 900), ("Endurance", 1000, 1200), ("Fuel", 1500, 1500)]
    {
        let mut field = Field::number(label.to_lowercase(), label, value);
        field.max = Some(max);
        scene.status.push(field);
    }
    let look = Look::new("tool", Glyph::new('(', Colour::Grey));
    for (name, count, note) in [("tongs", 1, "Still warm."), ("horseshoe nail", 12, "")] {
        let mut figure = Figure::new(Id::PLAYER, name.into(), &look, Pos::default());
        (figure.count, figure.note) = (count, note.to_owned());
        scene.inventory.push(figure);
    }
}

fn session() -> Session {
    Session::new(Game::builder().add_plugins((Forge, Peace)).build().unwrap())
}

fn after(keys: &str) -> String {
    picture(session(), (80, 24), keys)
}

/// The cells that show a symbol.
fn cells(keys: &str, symbol: &str) -> Vec<Cell> {
    let play = |console: Console| Frontend::new(Catalog::new()).play(session(), console);
    buffer((80, 24), keys, play).content.into_iter().filter(|it| it.symbol() == symbol).collect()
}

#[test]
fn a_thing_has_its_exact_colour_on_the_grounds_background() {
    let on_the_map = cells("", "&").pop().unwrap();
    assert_eq!((on_the_map.fg, on_the_map.bg), (Color::Rgb(255, 128, 0), Color::Rgb(40, 10, 10)));
}

#[test]
fn a_message_has_its_events_colour_and_harm_to_the_player_is_red() {
    assert_eq!(cells("H", "!")[0].fg, Color::Cyan);
    assert_shows(&after("B"), &["You lose 1 health."]);
    assert_eq!(cells("B", "Y").pop().unwrap().fg, Color::LightRed);
}

#[test]
fn repeats_are_folded_within_a_step_and_across_steps() {
    assert_shows(&after("H"), &["Clang! (x2)"]);
    let history = after(&format!("sH.Hs{CTRL_P}"));
    assert_shows(&history, &["Clang! (x4)"]);
    assert_eq!(["Clang!", "You sigh."].map(|it| history.matches(it).count()), [1, 2]);
}

#[test]
fn a_narrow_panel_cuts_off_no_digit() {
    assert_shows(&after(""), &["Food: 551/900", "End… 1000/1200", "Fuel:1500/1500"]);
}

#[test]
fn a_long_name_takes_a_second_row_if_there_is_one() {
    assert_shows(&after(""), &["( horseshoe ", "  nail ×12"]);
    assert_shows(&picture(session(), (40, 8), ""), &["( horsesh… ×12"]);
}

#[test]
fn the_pack_shows_an_items_note() {
    assert_shows(&after(""), &["( tongs", "  Still warm."]);
}

#[test]
fn the_area_under_the_cursor_is_marked() {
    assert_eq!(after("f").matches('*').count(), 8);
    assert_eq!(after("fkk").matches('*').count(), 9);
    assert_hides(&after("f\r"), "*");
}

#[test]
fn a_projectile_flies_to_its_victim_and_then_bursts() {
    let mut game = Game::builder().add_plugins((Forge, Peace)).build().unwrap();
    let mut controller = Controller::new(game.guide(), game.frame());
    for key in ["f", "Enter"] {
        let Some(Request::Act(action)) = controller.input(Input::Key(key.into())) else { panic!() };
        game.act(action).unwrap();
        controller.show(game.guide(), game.frame());
    }
    let symbols =
        |still: &Vec<(Pos, Glyph)>| still.iter().map(|it| it.1.symbol).collect::<String>();
    let pictures: Vec<_> = controller.flight().iter().map(symbols).collect();
    assert_eq!(pictures[..5], ["&*", "&*", "&*", "&*", "*********"]);
    assert!(game.view().scene().actors.is_empty());
}

#[test]
fn a_walk_that_is_under_way_goes_on_by_itself() {
    assert_shows(&after("m"), &["turn 15"]);
}

#[test]
fn any_key_ends_a_walk() {
    let mut game = Game::builder().add_plugins((Forge, Peace)).build().unwrap();
    let mut controller = Controller::new(game.guide(), game.frame());
    game.act_text("march").unwrap();
    controller.show(game.guide(), game.frame());
    assert!(controller.pause().is_some());
    assert_eq!(controller.input(Input::Key("Escape".into())), None);
    assert_eq!((controller.pause(), controller.input(Input::Continue)), (None, None));
}
