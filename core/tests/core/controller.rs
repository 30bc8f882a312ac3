//! The controller, on frames that are drawn by hand.

use grond_core::actions::{Action, Command, Prompt};
use grond_core::controller::{Controller, Input, Key, Mode, Progress, Request};
use grond_core::frame::{Cell, Frame, Guide};
use grond_core::prelude::*;
use serde_json::json;

/// A world with the usual keys for walking, and a player.
struct Field;

impl Plugin for Field {
    fn name(&self) -> &'static str {
        "field"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.walking().resolve(|_: InMut<Begin>, mut commands: Commands| {
            commands.spawn((Id::PLAYER, Actor::new(Attitude::Friendly), At::new(Pos::new(0, 0))));
        });
        Ok(())
    }
}

/// The player is `@`. Each symbol but `#`, `.` and `X` is a thing.
fn drawn(rows: &[&str]) -> (Guide, Frame) {
    let game = Game::builder().add_plugins((Field, crate::toy::Blows)).build().unwrap();
    let mut frame = game.frame();
    let scene = &mut frame.scene;
    let map = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, |pos| symbol(rows, pos));
    for (pos, &symbol) in map.iter() {
        let mut figure = scene.player.clone();
        let (list, name) = match symbol {
            '!' => (&mut scene.items, "potato"),
            '^' => (&mut scene.fixtures, "trap"),
            '$' => (&mut scene.remembered, "gold"),
            '/' => (&mut scene.fixtures, "door"),
            '|' => (&mut scene.fixtures, "trapped door"),
            'p' => (&mut scene.actors, "peasant"),
            'o' => (&mut scene.actors, "orc"),
            '@' => {
                scene.player.pos = Some(pos);
                continue;
            }
            _ => continue,
        };
        (figure.name, figure.pos) = (name.into(), Some(pos));
        figure.glyph = Some(Glyph::new(symbol, Colour::Plain));
        figure.attitude = Some(if symbol == 'o' { Attitude::Hostile } else { Attitude::Neutral });
        list.push(figure);
    }
    scene.map = Some(map.map(|symbol| {
        let tiles = [Tile::Wall, Tile::OpenDoor, Tile::ShutDoor];
        let tile = tiles.into_iter().find(|it| it.symbol() == *symbol).unwrap_or(Tile::Floor);
        Cell::new(tile.into(), Some(tile), true)
    }));
    (game.guide().clone(), frame)
}

fn symbol(rows: &[&str], pos: Pos) -> char {
    rows[pos.y as usize].as_bytes()[pos.x as usize].into()
}

/// Clicks the last tile of the first row. Gives the symbols that were stepped on, and any hint.
fn walk(rows: &[&str]) -> String {
    let (guide, mut frame) = drawn(rows);
    let (mut controller, mut trail) = (Controller::new(&guide, frame.clone()), String::new());
    let mut request = controller.input(Input::Click(Pos::new(rows[0].len() as i32 - 1, 0)));
    while let Some(Request::Act(action)) = request {
        let pos = frame.scene.player.pos.unwrap().step(action.direction().unwrap());
        trail.push(symbol(rows, pos));
        frame.scene.player.pos = Some(pos);
        controller.show(&guide, frame.clone());
        request = controller.input(Input::Continue);
    }
    if let Some(Request::Hint(hint)) = request { format!("{trail} {hint}") } else { trail }
}

fn press(controller: &mut Controller, key: &str) -> Option<Request> {
    controller.input(Input::Key(key.into()))
}

#[test]
fn a_walk_goes_round_the_things_that_are_known() {
    assert_eq!(walk(&["@!^$pX", "......"]), "....X");
}

#[test]
fn a_walk_stops_before_a_thing_when_there_is_no_way_round() {
    let before = |trail, name| format!("{trail} In the way: {name}. Click it to go on.");
    assert_eq!(walk(&["@.!.X"]), before(".", "potato"));
    assert_eq!(walk(&["@.p.X"]), before(".", "peasant"));
    assert_eq!(walk(&["@.|.X"]), before(".", "trapped door"));
    assert_eq!(walk(&["@!..^X", "...###"]), before("...", "trap"));
    assert_eq!(walk(&["@!#X"]), before("", "potato"));
}

#[test]
fn a_walk_goes_through_open_doors_and_on_to_the_thing_that_was_clicked() {
    assert_eq!(walk(&["@./.!"]), "./.!");
}

#[test]
fn a_walk_takes_one_step_with_an_enemy_in_sight_or_no_known_way() {
    assert_eq!(walk(&["@...X", "####o"]), ".");
    assert_eq!(walk(&["@..#X"]), ".");
}

#[test]
fn a_key_or_a_refused_step_ends_a_walk() {
    let (guide, mut frame) = drawn(&["@...X"]);
    let mut controller = Controller::new(&guide, frame.clone());
    controller.input(Input::Click(Pos::new(4, 0)));
    assert_eq!(controller.input(Input::Continue), None);

    controller.input(Input::Click(Pos::new(4, 0)));
    frame.scene.player.pos = Some(Pos::new(1, 0));
    controller.show(&guide, frame);
    assert!(matches!(controller.mode(), Mode::Travelling(_)));
    press(&mut controller, "Escape");
    assert_eq!(controller.input(Input::Continue), None);
}

#[test]
fn a_first_click_moves_the_cursor_and_a_second_picks() {
    let (guide, frame) = drawn(&["@..", "..."]);
    let mut controller = Controller::new(&guide, frame);
    controller.input(Input::Command(Command::Target(Action::new("throw"))));
    assert_eq!(controller.input(Input::Click(Pos::new(2, 1))), None);
    assert_eq!(controller.input(Input::Click(Pos::new(i32::MIN, 1))), None);
    assert_eq!(
        controller.input(Input::Click(Pos::new(2, 1))),
        Some(Request::Act(Action::new("throw 2,1")))
    );
}

#[test]
fn a_click_aims_at_the_nearest_point_of_the_compass() {
    let (guide, frame) = drawn(&["@....", ".....", ".....", "....."]);
    let mut controller = Controller::new(&guide, frame);
    for (x, y, action) in [(4, 1, "zap e"), (4, 3, "zap se"), (1, 3, "zap s")] {
        controller.input(Input::Command(Command::Aim(Action::new("zap"))));
        assert_eq!(
            controller.input(Input::Click(Pos::new(x, y))),
            Some(Request::Act(Action::new(action)))
        );
    }
}

#[test]
fn progress_carries_a_cursor_to_another_controller() {
    let (guide, frame) = drawn(&["@..", "..."]);
    let [mut first, mut second] = [(); 2].map(|()| Controller::new(&guide, frame.clone()));
    first.input(Input::Command(Command::Target(Action::new("throw"))));
    press(&mut first, "Right");
    second.resume(serde_json::from_value(json!(first.progress())).unwrap());
    assert_eq!(press(&mut second, "Enter"), Some(Request::Act(Action::new("throw 1,0"))));
}

#[test]
fn progress_that_does_not_fit_the_frame_is_dropped() {
    let (guide, mut frame) = drawn(&["@.."]);
    let cursor = json!({ "pos": Pos::new(i32::MAX, 0), "stops": [] });
    let far = json!({ "mode": { "Looking": cursor }, "selected": usize::MAX, "cursor": null });
    let far: Progress = serde_json::from_value(far).unwrap();
    let mut controller = Controller::new(&guide, frame.clone());
    controller.resume(far.clone());
    assert!(controller.cursor().is_none());

    frame.prompt = Some(Prompt::yes_or_no("Well?").answered_by("choose"));
    controller.show(&guide, frame);
    controller.resume(far);
    press(&mut controller, "Down");
    assert_eq!(press(&mut controller, "Enter"), Some(Request::Act(Action::new("choose no"))));
}

#[test]
fn a_key_is_read_back_from_its_name() {
    for name in ["a", "Z", "Space", "C-w", "Up", "PgDn", "Enter", "Escape", "Tab", "F1"] {
        assert_eq!(String::from(Key::from(name)), name);
    }
    assert_eq!([Key::from("w s"), Key::from("")], [Key::Other; 2]);
}
