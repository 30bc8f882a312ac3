//! Intents applied, and things spawned, between steps.

use grond_core::game::Fault;
use grond_core::prelude::*;

use crate::toy::*;

fn kinds(game: &Game) -> Vec<&'static str> {
    game.events().reports().map(|event| event.kind()).collect()
}

#[test]
fn an_applied_intent_has_its_consequences_and_takes_no_time() {
    let mut game = toy();
    let victim = statue(&mut game, 1, 0);
    play(&mut game, &["go s"]);
    game.apply(Damage::new(victim, Pool::HEALTH, 9)).unwrap();
    assert_eq!(kinds(&game), ["damage", "death", "remove"]);
    assert_eq!((game.step(), game.turn(), game.last_action()), (1, 1, None));
}

#[test]
fn an_applied_intent_can_end_the_game() {
    let mut game = toy();
    game.apply(Die::because(YOU, "a whim")).unwrap();
    assert_eq!((game.outcome(), game.legal_actions()), (Some(Outcome::Died), vec![]));
}

#[test]
fn an_intent_that_nothing_resolves_is_a_fault_and_play_goes_on() {
    struct Wish;
    impl Intent for Wish {}

    let mut game = toy();
    let before = game.hash();
    assert!(matches!(game.apply(Wish), Err(Fault::Unhandled { .. })));
    assert_eq!(game.hash(), before);
    play(&mut game, &["rest"]);
}

#[test]
fn a_spawned_thing_appears_where_it_was_put() {
    let (mut game, pos) = (toy(), Pos::new(1, 0));
    let look = Look::new("feather", Glyph::new('~', Colour::Plain));
    let feather = game.spawn((Item, look, At::new(pos))).unwrap();
    assert_eq!(kinds(&game), ["appear"]);
    assert_eq!(Vec::from_iter(Space::of(game.world()).items_at(pos)), [feather]);
}

#[test]
fn spawning_what_a_save_would_lose_is_a_fault_that_names_it() {
    #[derive(Component)]
    struct Halo;

    assert_mentions(toy().spawn(Halo).unwrap_err(), &["Halo", "register"]);
}
