//! What holds at every step of any game.

use std::collections::BTreeSet;

use grond_core::game::ActError;
use grond_core::persistence::{Save, StateHash};
use grond_core::prelude::*;
use grond_core::things::Things;
use grond_eamon::EamonPlugins;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scenario::*;

type Setup = (u64, (&'static str, &'static str), usize);

/// A seed, a setting, and how far `smart` plays before chance takes over.
fn setups() -> impl Strategy<Value = Setup> {
    let settings =
        &[("create", "auto"), ("create", "ask"), ("bench", "medium"), ("bench", "tough")];
    (any::<u64>(), prop::sample::select(settings), prop_oneof![Just(0), 0..300_usize])
}

fn start((seed, (key, value), lead): Setup) -> Game {
    let mut game = build(Game::builder().seed(seed).set(key, value).add_plugins(EamonPlugins));
    let mut bot = game.bot("smart").unwrap();
    _ = (0..lead).all(|_| step(&mut game, bot.as_mut()));
    game
}

fn future(game: &mut Game, steps: usize) -> Vec<StateHash> {
    let mut bot = game.bot("random").unwrap();
    (0..steps).map_while(|_| step(game, bot.as_mut()).then(|| game.hash())).collect()
}

/// A command made of any verb and any names, most of which make no sense.
fn babble(game: &Game, dice: &mut Stream) -> String {
    let things = game.world().resource::<Things>().in_order();
    let mut noun = || match dice.below(8) {
        0 => *dice.pick(&["all", "n", "d", "5", "-1", "the", "é", ""]).unwrap(),
        _ => game.world().read::<Name>(dice.pick(&things).unwrap().0).unwrap().as_str(),
    };
    let (first, second) = (noun(), noun());
    let verb = &dice.pick(&game.guide().verbs).unwrap().verb;
    match dice.pick(&["", "", "in", "to", "from"]).unwrap() {
        &"" => format!("{verb} {first}"),
        between => format!("{verb} {first} {between} {second}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_play_is_sound_and_a_refusal_changes_nothing(setup in setups()) {
        let (mut game, mut dice) = (start(setup), Stream::new(setup.0, "babble"));
        for _ in 0..400 {
            let (hash, line) = (game.hash(), babble(&game, &mut dice));
            let foreseen = game.view().accepts(&Action::new(&line));
            match game.act_text(&line) {
                Ok(()) => prop_assert!(foreseen, "{line}"),
                Err(ActError::Refused(_)) => prop_assert!(!foreseen && game.hash() == hash, "{line}"),
                Err(fault) => panic!("`{line}`: {fault}"),
            }
            let frame = game.frame();
            prop_assert_eq!(frame.actions.is_empty(), frame.outcome.is_some());
            prop_assert!(frame.scene.actors.iter().all(|actor| health(&game, actor.id) > 0));
            prop_assert!(frame.scene.field("gold").is_none_or(|gold| gold.value >= 0));
            if future(&mut game, 1).is_empty() {
                break;
            }
        }
    }

    #[test]
    fn every_listed_action_is_accepted(setup in setups()) {
        let mut game = start(setup);
        for _ in 0..6 {
            let position = game.snapshot();
            let legal = game.legal_actions();
            for verb in legal.iter().map(Action::verb).collect::<BTreeSet<_>>() {
                let listed: Vec<_> = legal.iter().filter(|it| it.verb() == verb).cloned().collect();
                prop_assert_eq!(game.view().legal_actions_of(verb), listed);
            }
            for action in legal {
                prop_assert_eq!(game.act(action.clone()), Ok(()), "{}", action);
                game.restore(&position).unwrap();
            }
            future(&mut game, 11);
        }
    }

    #[test]
    fn a_game_loaded_or_restored_at_any_step_goes_on_with_the_same_hashes(setup in setups()) {
        let (mut game, mut spare) = (start(setup), start((!setup.0, setup.1, 60)));
        for _ in 0..8 {
            let save = Save::from_bytes(&game.save().unwrap().to_bytes()).unwrap();
            let mut loaded = Game::builder().add_plugins(EamonPlugins).load(&save).unwrap();
            spare.restore(&game.snapshot()).unwrap();
            let hashes = future(&mut game, 7);
            prop_assert_eq!(&future(&mut loaded, 7), &hashes);
            prop_assert_eq!(&future(&mut spare, 7), &hashes);
            future(&mut spare, 20);
        }
    }

    #[test]
    fn a_reset_is_a_fresh_build(setup in setups(), seed in any::<u64>()) {
        let (mut game, mut fresh) = (start(setup), start((seed, setup.1, 0)));
        game.reset(seed).unwrap();
        prop_assert_eq!(game.view().messages(), fresh.view().messages());
        prop_assert_eq!(future(&mut game, 100), future(&mut fresh, 100));
    }
}

#[test]
fn the_state_after_a_walk_is_as_small_in_10000_rooms_as_in_30() {
    let things = [30, 10_000].map(|size| {
        let lines = |line: fn(usize) -> String| (0..size).map(line).collect::<String>();
        let rooms =
            lines(|n| format!("r{n} = {{ north = 'r{}' }}\n", n + 1)) + &format!("r{size} = {{}}");
        let artifacts = lines(|n| format!("a{n} = {{ in = 'r{n}' }}\n"));
        let monsters = lines(|n| format!("m{n} = {{ in = 'r{n}', friendliness = 'neutral' }}\n"));
        let mut game = weak(&adventure(&rooms, &artifacts, &monsters, ""));
        play(&mut game, &["get all; n"; 20].join(";"));
        game.world().resource::<Things>().in_order().len()
    });
    // The player, three pieces of gear, and two things in each of 21 rooms.
    assert_eq!(things, [46, 46]);
}
