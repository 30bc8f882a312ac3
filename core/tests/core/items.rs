//! Items: their weight, and how they nest.

use grond_core::items::{MAX_NESTING, Weight, load, weight};
use grond_core::prelude::*;

use crate::toy::*;

fn item(game: &mut Game, gronds: i32, place: Place) -> Id {
    spawn(game, (Item, Weight(gronds), At::new(place)))
}

fn place(game: &Game, id: Id) -> Place {
    Space::of(game.world()).place(id).unwrap()
}

#[test]
fn a_load_is_all_that_is_carried_worn_or_inside_those() {
    let mut game = toy();
    item(&mut game, 4, Place::WornBy(YOU));
    let sack = item(&mut game, -10, Place::CarriedBy(YOU));
    let tin = item(&mut game, 2, Place::Inside(sack));
    let ingot = item(&mut game, 30, Place::Inside(tin));
    assert_eq!((weight(game.world(), sack), load(game.world(), YOU)), (22, 26));
    assert_eq!(Space::of(game.world()).holders(ingot).collect::<Vec<_>>(), [tin, sack, YOU]);

    raise(&mut game, Move::new(ingot, Place::Nowhere));
    assert_eq!((weight(game.world(), sack), load(game.world(), YOU)), (-8, -4));
}

#[test]
fn nothing_moves_into_itself() {
    let mut game = toy();
    let sack = item(&mut game, 1, Place::CarriedBy(YOU));
    let tin = item(&mut game, 1, Place::Inside(sack));
    for holder in [sack, tin] {
        raise(&mut game, Move::new(sack, Place::Inside(holder)));
        assert_eq!(place(&game, sack), Place::CarriedBy(YOU));
    }
}

#[test]
fn nesting_stops_at_its_limit_and_counts_what_the_moved_thing_holds() {
    let mut game = toy();
    let mut boxes = vec![item(&mut game, i32::MAX, Place::Nowhere)];
    for outer in 0..MAX_NESTING - 1 {
        let inner = item(&mut game, i32::MAX, Place::Inside(boxes[outer]));
        boxes.push(inner);
    }
    assert_eq!(weight(game.world(), boxes[0]), 65 * i64::from(i32::MAX));

    let innermost = Place::Inside(boxes[MAX_NESTING - 1]);
    let tin = item(&mut game, 0, Place::Nowhere);
    let pea = item(&mut game, 0, Place::Inside(tin));
    raise(&mut game, Move::new(tin, innermost));
    raise(&mut game, Move::new(pea, innermost));
    assert_eq!([place(&game, tin), place(&game, pea)], [Place::Nowhere, innermost]);
}
