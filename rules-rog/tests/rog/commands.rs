//! The manual's keys, and walking.

use grond_core::actions::KeyPress;
use grond_core::grid::Direction::*;
use grond_core::prelude::*;

use crate::scenario::*;

#[test]
fn each_walking_key_takes_one_step_its_way_and_can_aim_a_zap() {
    let letters = [('h', 0, 1), ('l', 2, 1), ('j', 1, 2), ('k', 1, 0)];
    let diagonals = [('y', 0, 0), ('u', 2, 0), ('b', 0, 2), ('n', 2, 2)];
    let arrows = [(West, 0, 1), (East, 2, 1), (South, 1, 2), (North, 1, 0)];
    let keys = letters.into_iter().chain(diagonals).map(|(key, x, y)| (KeyPress::Char(key), x, y));
    for (key, x, y) in keys.chain(arrows.map(|(way, x, y)| (KeyPress::Arrow(way), x, y))) {
        let (mut game, _) = drawn("... .@. ...", 1, [10; 3]);
        let Some(Command::Act(action)) = game.guide().command(key).cloned() else {
            panic!("{key}")
        };
        game.act(action).unwrap();
        assert_eq!(pos(&game, YOU), Some(Pos::new(x, y)), "{key}");
        assert_eq!(Pos::new(1, 1).step(game.guide().direction(key).unwrap()), Pos::new(x, y));
    }
}

#[test]
fn the_other_keys_are_the_manuals() {
    let (game, act) = (rog(0), |verb| Command::Act(Action::new(verb)));
    for (key, command) in [
        ('<', act("up")),
        ('>', act("down")),
        ('z', Command::Aim(Action::new("zap"))),
        ('p', act("pray")),
        ('a', act("aura")),
        ('.', act("rest")),
        ('S', Command::Quit),
        ('P', Command::Suspend),
        (' ', Command::ClearMessages),
    ] {
        assert_eq!(game.guide().command(key.into()), Some(&command));
    }
}

#[test]
fn a_bare_direction_or_symbol_is_an_action() {
    let (mut game, _) = drawn("@.>", 1, [10; 3]);
    for (line, action) in [("e", "move e"), (".", "rest"), ("East", "move e"), (">", "down")] {
        play(&mut game, line);
        assert_eq!(game.last_action().unwrap().as_str(), action);
    }
}

#[test]
fn walls_edges_and_the_wrong_stairs_are_refusals() {
    let (mut game, _) = drawn("@# #>", 1, [10; 3]);
    for line in ["move e", "move n", "move w", "up", "down"] {
        refusal(&mut game, line);
    }
    play(&mut game, "move se");
    assert_eq!(refusal(&mut game, "up"), "There is no staircase up here.");
}

#[test]
fn the_status_is_that_of_the_sample_screen() {
    let (game, _) = drawn("<@#f.>", 1, [10, 14, 11]);
    let scene = game.view().scene();
    let status: Vec<_> = scene.status.iter().map(Field::to_string).collect();
    let expected = "Body: 10/10, Mind: 14/14, Soul: 11/11, XP: 0, Level: 1, Dungeon: 1, Gold: 0";
    assert_eq!(status.join(", "), expected);
    assert_eq!(scene.rows().unwrap(), ["<@#f >"]);
}
