//! A game made of the core's dungeon pieces: the cursor, map memory and the pack.

use grond_core::dungeon::Enter;
use grond_core::notice::Told;
use grond_core::prelude::*;
use grond_core::session::Session;
use grond_terminal::{Console, Frontend};
use ratatui::style::Modifier;

use crate::meadow::Peace;
use crate::{ESC, assert_hides, assert_shows, buffer, picture};

/// An open floor of 100 × 60, with a coin underfoot, a bat near and an elk further off.
struct Cavern;

struct Point(String);

impl Intent for Point {}

impl Plugin for Cavern {
    fn name(&self) -> &'static str {
        "cavern"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let point = Verb::new("point", |_, action| Ok(Point(format!("At {}!", action.operand()))));
        rules
            .walking()
            .hunting()
            .field_of_view(4)
            .carrying()
            .inventory_menu(&[('d', "drop")])
            .verb(point.taking("TARGET", |_, _| {}))
            .key('p', Command::Target(Action::new("point")))
            .resolve(begin)
            .resolve(|point: InMut<Point>, mut events: ResMut<Events>| {
                events.log(Told::new(&point.0.0));
            })
            .draw(0, |world, scene| scene.show_level(world, Glyph::from));
        Ok(())
    }
}

fn begin(_: InMut<Begin>, mut intents: ResMut<Intents>) {
    let named =
        |name, symbol| (Name::common(name), Look::new(name, Glyph::new(symbol, Colour::Red)));
    let start = Pos::new(5, 5);
    intents.raise(Spawn::player((named("Bo", '@'), Actor::new(Attitude::Friendly))));
    intents.raise(Enter::new(1, Grid::filled(100, 60, Tile::Floor)).at(start));
    intents.raise(Spawn::new(Pos::new(5, 8), (named("elk", 'E'), Actor::new(Attitude::Hostile))));
    intents.raise(Spawn::new(Pos::new(3, 5), (named("bat", 'B'), Actor::new(Attitude::Hostile))));
    intents.raise(Spawn::new(start, (named("coin", '$'), Item)));
}

fn session() -> Session {
    Session::new(Game::builder().add_plugins((Cavern, Peace)).build().unwrap())
}

fn after(keys: &str) -> String {
    picture(session(), (80, 24), keys)
}

/// The symbols on the screen that have a modifier.
fn marked(keys: &str, modifier: Modifier) -> String {
    let play = |console: Console| Frontend::new(Catalog::new()).play(session(), console);
    let screen = buffer((80, 24), keys, play);
    let cells = screen.content.iter().filter(|cell| cell.modifier.contains(modifier));
    cells.map(|cell| cell.symbol()).collect()
}

#[test]
fn the_cursor_starts_on_the_nearest_actor_and_goes_round_them() {
    assert_shows(&after("p"), &["Point: bat"]);
    assert_eq!(["p", "p\t", "p\t\t"].map(|keys| marked(keys, Modifier::REVERSED)), ["B", "E", "B"]);
    assert_shows(&after("p\t\r"), &["At #2!", "turn 1"]);
}

#[test]
fn the_cursor_moves_freely_and_keeps_to_the_map() {
    assert_shows(&after("pk→\r"), &["At 4,4!"]);
    assert_shows(&after("phhhhhh"), &["Point: out of sight"]);
    assert_shows(&after("phhhhhh\r"), &["At 0,5!"]);
    assert_shows(&after(&format!("p{ESC}")), &["Cancelled.", "turn 0"]);
}

#[test]
fn the_view_follows_the_player_and_the_cursor() {
    assert_shows(&after(&"n".repeat(50)), &["....@...."]);
    assert_eq!(marked(&format!("p{}", "n".repeat(50)), Modifier::REVERSED), " ");
}

#[test]
fn remembered_ground_is_dim() {
    let dim_floor = |keys| marked(keys, Modifier::DIM).matches('.').count();
    assert_eq!(dim_floor("ll") - dim_floor("l"), 9);
}

#[test]
fn the_pack_is_shown_and_its_menu_closes_on_escape() {
    assert_hides(&after(""), "Carried");
    assert_shows(&after("g"), &["Carried", "$ coin"]);
    assert_shows(&after("gi"), &["Which item?", "[a] coin", "[Esc] nothing"]);
    assert_hides(&after(&format!("gi{ESC}")), "Which item?");
    assert_shows(&after("giad"), &["You drop the coin."]);
}
