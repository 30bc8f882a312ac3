//! Events, their sentences, and the JSON of a frame.

use grond_core::combat::Attacked;
use grond_core::prelude::*;
use serde_json::{Value, json, to_value};

use crate::toy::*;

fn events(game: &Game) -> Value {
    to_value(game.frame().events).unwrap()
}

#[test]
fn a_kill_is_told_in_order_and_by_name_though_the_body_is_gone() {
    let mut game = toy();
    statue(&mut game, 1, 0);
    play(&mut game, &["go e", "go e"]);
    assert_eq!(said(&game), ["You hit the statue for 2.", "The statue dies!"]);
    assert_eq!(
        events(&game),
        json!([
            {"kind": "attack", "actor": 1, "target": 2, "chance": 100, "roll": 1, "result": "hit", "damage": 2},
            {"kind": "damage", "target": 2, "pool": "health", "amount": 2, "source": 1},
            {"kind": "death", "actor": 2, "killer": 1},
            {"kind": "remove", "id": 2, "key": "statue"},
        ])
    );
}

#[test]
fn a_blows_event_holds_the_damage_after_armour() {
    let mut game = toy_with(|rules| _ = rules.before(|InMut(hit): InMut<Damage>| hit.amount -= 5));
    let foe = statue(&mut game, 1, 0);
    raise(&mut game, Attack::new(foe, YOU));
    assert_eq!(game.frame().events[0].get::<Attacked>().unwrap().damage, 0);
    assert_eq!(said(&game), ["The statue hits you, but to no effect."]);
}

#[test]
fn coming_moving_and_going_carry_an_id_and_a_key() {
    let mut game = toy();
    assert_eq!(events(&game), json!([{"kind": "appear", "id": 1, "key": "@", "x": 0, "y": 0}]));
    play(&mut game, &["go s"]);
    assert_eq!(events(&game), json!([{"kind": "move", "id": 1, "key": "@", "x": 0, "y": 1}]));
    raise(&mut game, Move::new(YOU, Place::Nowhere));
    assert_eq!(events(&game), json!([{"kind": "remove", "id": 1, "key": "@"}]));
}

#[test]
fn a_frame_serialises_with_the_fields_that_scripts_rely_on() {
    let mut game = builder().attach("map", "..#\n...").build().unwrap();
    statue(&mut game, 1, 1);
    play(&mut game, &["rest", "doubt"]);
    let frame = to_value(game.frame()).unwrap();
    let expected = json!({
        "step": 2, "turn": 1, "outcome": "playing", "action": "doubt",
        "prompt": {"text": "Sure?", "choices": [
            {"action": "sure yes", "label": "yes", "key": "y"},
            {"action": "sure no", "label": "no", "key": "n"},
        ]},
        "messages": [], "events": [],
        "player": {"id": 1, "name": "@", "key": "@", "x": 0, "y": 0, "stats": {"score": 0}},
        "actors": [{"id": 2, "name": "statue", "key": "statue", "x": 1, "y": 1, "attitude": "hostile"}],
        "items": [], "fixtures": [], "inventory": [], "grid": ["@.#", ".s."], "room": null,
        "actions": ["sure yes", "sure no"],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(frame.get(key), Some(value), "{key}");
    }
}
