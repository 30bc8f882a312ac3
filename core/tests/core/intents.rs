//! The order in which handlers run, and what happens when they break down.

use grond_core::game::{ActError, Fault};
use grond_core::prelude::*;
use grond_core::stats::Died;

use crate::toy::*;

/// Raises two of the next lower number, down to 0.
struct Echo(u32, String);
impl Intent for Echo {}

struct Knock;
impl Intent for Knock {}

fn fault(result: Result<(), ActError>) -> Fault {
    match result {
        Err(ActError::Fault(fault)) => fault,
        other => panic!("expected a fault, not {other:?}"),
    }
}

#[track_caller]
fn assert_goes_on(game: &mut Game) {
    let (step, score) = (game.step(), game.world().resource::<Score>().0);
    play(game, &["roll"]);
    assert_eq!(game.step(), step + 1);
    assert!(game.world().resource::<Score>().0 > score);
    assert_eq!(said(game), [""; 0], "nothing is left over from the fault");
}

#[test]
fn handlers_run_by_phase_then_priority_then_as_added() {
    let mut game = toy_with(|rules| {
        rules
            .handler(Phase::After, 5, says::<Knock>("after 5"))
            .after(says::<Knock>("after, first"))
            .after(says::<Knock>("after, second"))
            .handler(Phase::After, i32::MIN, says::<Knock>("after min"))
            .resolve(says::<Knock>("resolve"))
            .handler(Phase::Before, i32::MAX, says::<Knock>("before max"))
            .before(says::<Knock>("before"));
    });
    raise(&mut game, Knock);
    assert_eq!(
        said(&game),
        [
            "before",
            "before max",
            "resolve",
            "after min",
            "after, first",
            "after, second",
            "after 5"
        ]
    );
}

#[test]
fn a_condition_is_asked_when_its_handlers_turn_comes() {
    let mut game = toy_with(|rules| {
        let has_scored = |_: &Echo, world: &World| world.resource::<Score>().0 == 7;
        rules
            .handler_if(Phase::After, 0, has_scored, says::<Echo>("scored"))
            .handler_if(Phase::After, 0, |echo: &Echo, _| echo.0 == 2, says::<Echo>("raised to 2"))
            .handler_if(Phase::Before, 0, has_scored, says::<Echo>("had scored"))
            .resolve(|InMut(echo): InMut<Echo>, mut score: ResMut<Score>| {
                (echo.0, score.0) = (echo.0 + 1, 7);
            });
    });
    raise(&mut game, Echo(1, String::new()));
    assert_eq!(said(&game), ["scored", "raised to 2"]);
    raise(&mut game, Echo(2, String::new()));
    assert_eq!(said(&game), ["had scored", "scored"]);
}

fn echo(InMut(Echo(left, path)): InMut<Echo>, mut intents: ResMut<Intents>) {
    for branch in ["a", "b"].into_iter().filter(|_| *left > 0) {
        intents.raise(Echo(*left - 1, format!("{path}{branch}")));
    }
}

#[test]
fn consequences_finish_before_the_next_sibling_or_handler() {
    let mut game = toy_with(|rules| {
        rules
            .before(|InMut(echo): InMut<Echo>, mut log: ResMut<Events>| note(&mut log, &echo.1))
            .resolve(echo)
            .after(says::<Echo>("/"));
    });
    raise(&mut game, Echo(2, "x".to_owned()));
    assert_eq!(said(&game).join(" "), "x xa xaa / xab / / xb xba / xbb / / /");
}

#[test]
fn a_before_handler_may_change_its_intent() {
    let mut game = toy_with(|rules| _ = rules.before(|InMut(hit): InMut<Damage>| hit.amount *= 3));
    raise(&mut game, Damage::new(YOU, Pool::HEALTH, 2));
    assert_eq!(gauge(&game, YOU, Pool::HEALTH).current, 14);
}

#[test]
fn cancelling_stops_only_that_intent_and_keeps_what_was_raised() {
    let mut game = toy_with(|rules| {
        rules
            .resolve(|_: InMut<Knock>, mut intents: ResMut<Intents>| {
                intents.raise(Heal::new(YOU, Pool::HEALTH, 1));
            })
            .before(|_: InMut<Heal>, mut intents: ResMut<Intents>| {
                intents.cancel();
                intents.raise(Rest::new(YOU));
            })
            .before(says::<Rest>("raised"))
            .after(says::<Rest>("in full"))
            .after(says::<Heal>("cancelled"))
            .after(says::<Knock>("parent"));
    });
    raise(&mut game, Knock);
    assert_eq!(said(&game), ["raised", "in full", "parent"]);
}

#[test]
fn nothing_dies_twice() {
    /// Kills its target three times over.
    struct Volley(Id);
    impl Intent for Volley {}
    let mut game = toy_with(|rules| {
        rules.after(says::<Die>("mourned")).resolve(
            |InMut(&mut Volley(target)): InMut<Volley>, mut intents: ResMut<Intents>| {
                intents.raise(Damage::new(target, Pool::HEALTH, 99));
                intents.raise(Damage::new(target, Pool::HEALTH, 99));
                intents.raise(Die::because(target, "spite"));
            },
        );
    });
    // The statue is removed when it dies, and the player's body stays.
    for (target, words) in [(statue(&mut game, 1, 1), "The statue dies!"), (YOU, "You die!")] {
        raise(&mut game, Volley(target));
        assert_eq!(game.events().of::<Died>().count(), 1);
        assert_eq!(said(&game), [words, "mourned"]);
    }
}

#[test]
fn an_endless_cycle_is_a_fault_and_the_game_goes_on() {
    let mut game = toy_with(|rules| {
        rules.resolve(|_: InMut<Knock>, mut intents: ResMut<Intents>| {
            intents.raise(Knock);
            intents.raise(Die::because(YOU, "a leftover"));
        });
    });
    let fault = fault(try_raise(&mut game, Knock));
    assert!(matches!(fault, Fault::Endless { intent } if intent.ends_with("Knock")), "{fault}");
    assert_goes_on(&mut game);
}

#[test]
fn work_that_is_shallow_but_vast_is_a_fault_too() {
    let mut game = toy_with(|rules| _ = rules.resolve(echo));
    raise(&mut game, Echo(12, String::new()));
    assert!(matches!(fault(try_raise(&mut game, Echo(60, String::new()))), Fault::Endless { .. }));
    assert_goes_on(&mut game);
}

#[test]
fn a_handler_that_fails_is_named_with_its_reason() {
    fn jam(_: InMut<Knock>, mut intents: ResMut<Intents>) -> Result {
        intents.raise(Die::because(YOU, "a leftover"));
        intents.cancel();
        Err("the hinge is rusty".into())
    }
    let mut game = toy_with(|rules| _ = rules.resolve(jam));
    assert_mentions(fault(try_raise(&mut game, Knock)), &["jam", "the hinge is rusty"]);
    assert_goes_on(&mut game);
}

#[test]
fn a_handler_that_bevy_skips_or_cannot_supply_is_a_fault() {
    #[derive(Resource)]
    struct Absent;
    fn skipped(_: InMut<Knock>, _: bevy_ecs::system::Single<&Hat>) {}
    fn starved(_: InMut<Echo>, _: Res<Absent>) {}
    let mut game = toy_with(|rules| _ = rules.resolve(skipped).resolve(starved));
    assert_mentions(fault(try_raise(&mut game, Knock)), &["skipped"]);
    assert_mentions(fault(try_raise(&mut game, Echo(0, String::new()))), &["starved", "Absent"]);
    assert_goes_on(&mut game);
}

#[test]
fn an_intent_that_nothing_resolves_is_a_fault() {
    let mut game = toy();
    assert_mentions(fault(try_raise(&mut game, Knock)), &["nothing resolves", "Knock"]);
    assert_goes_on(&mut game);
}

#[test]
fn a_monster_whose_every_turn_fails_does_not_stop_the_clock() {
    let mut game = toy_with(|rules| {
        rules.before(|_: InMut<MonsterTurn>| -> Result { Err("cramp".into()) });
    });
    statue(&mut game, 3, 3);
    for _ in 0..10 {
        _ = game.act_text("rest");
        assert!(game.view().accepts(&Action::new("rest")));
    }
    assert_eq!(game.step(), 10);
    assert!(game.turn() >= 5);
}
