//! What holds at every step of any game.

use std::collections::BTreeMap;

use grond_core::persistence::{Save, StateHash};
use grond_core::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scenario::*;

/// A seed, a bot and a setting. The random bot needs to be tough to see much.
fn games() -> impl Strategy<Value = (u64, &'static str, (&'static str, &'static str))> {
    let setting =
        prop::sample::select(&[("create", "auto"), ("create", "ask"), ("bench", "tough")]);
    (any::<u64>(), prop::sample::select(&["random", "smart"]), setting)
}

fn future(game: &mut Game, bot: &str, steps: usize) -> Vec<StateHash> {
    let mut bot = game.bot(bot).unwrap();
    (0..steps).map_while(|_| step(game, bot.as_mut()).then(|| game.hash())).collect()
}

fn check_invariants(game: &Game) {
    let (scene, space) = (game.view().scene(), Space::of(game.world()));
    assert_eq!(game.legal_actions().is_empty(), game.outcome().is_some());
    if scene.map.is_none() {
        return;
    }
    assert!(scene.actors.len() <= 10);
    for figure in scene.actors.iter().chain([&scene.player]) {
        let pos = figure.pos.unwrap();
        assert!(space.level().is_walkable(pos));
        assert_eq!(space.actors_at(pos).collect::<Vec<_>>(), [figure.id]);

        let gauges = || game.world().read::<Pools>(figure.id).unwrap().iter().map(|(_, it)| it);
        assert!(gauges().all(|gauge| gauge.max >= 1 && gauge.current <= gauge.max));
        let is_dead = figure.id == YOU && game.outcome() == Some(Outcome::Died);
        assert_eq!(gauges().any(|gauge| gauge.current < 0), is_dead);
        let stats = game.world().read::<Stats>(figure.id).unwrap();
        let followers = [Stat::STRENGTH, Stat::INTELLECT, Stat::WILL].map(|stat| stats.get(stat));
        assert_eq!(followers, points(game, figure.id));
    }
}

/// A graphical client's things: by id, a content key and a tile.
type Sprites = BTreeMap<u64, (String, Pos)>;

fn follow_events(sprites: &mut Sprites, game: &Game) {
    for event in game.events().reports().map(|event| serde_json::to_value(event).unwrap()) {
        let id = || event["id"].as_u64().unwrap();
        let axis = |name| event[name].as_i64().unwrap() as i32;
        let sprite = || (event["key"].as_str().unwrap().to_owned(), Pos::new(axis("x"), axis("y")));
        match event["kind"].as_str().unwrap() {
            "appear" => assert!(sprites.insert(id(), sprite()).is_none()),
            "move" => assert!(sprites.insert(id(), sprite()).is_some()),
            "remove" => assert!(sprites.remove(&id()).is_some()),
            _ => {}
        }
    }
}

fn on_screen(scene: &Scene) -> Sprites {
    let figures = scene.actors.iter().chain(&scene.items).chain([&scene.player]);
    figures.filter_map(|it| Some((it.id.get().into(), (it.key.to_string(), it.pos?)))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_state_is_sound_and_sprites_keep_in_step_from_events_alone((seed, bot, setting) in games()) {
        let mut game = start(seed, &[setting]).unwrap();
        let (mut bot, mut sprites) = (game.bot(bot).unwrap(), Sprites::new());
        loop {
            check_invariants(&game);
            follow_events(&mut sprites, &game);
            prop_assert_eq!(&sprites, &on_screen(&game.view().scene()));
            if game.step() == 3000 || !step(&mut game, bot.as_mut()) {
                break;
            }
        }
    }

    #[test]
    fn the_listed_actions_are_accepted_and_no_others((seed, bot, setting) in games()) {
        let aimed = ["move", "zap"].map(|verb| Direction::COMPASS.map(|way| Action::toward(verb, way)));
        let plain = ["up", "down", "rest", "pray", "aura"].map(Action::new);
        let mut game = start(seed, &[setting]).unwrap();
        for _ in 0..15 {
            let (position, hash, legal) = (game.snapshot(), game.hash(), game.legal_actions());
            for action in aimed.iter().flatten().chain(&plain).chain(&legal) {
                let accepted = game.act(action.clone()).is_ok();
                prop_assert_eq!(accepted, legal.contains(action), "{}", action);
                prop_assert_eq!(game.hash() != hash, accepted);
                game.restore(&position).unwrap();
            }
            future(&mut game, bot, 23);
        }
    }

    #[test]
    fn a_game_loaded_or_restored_before_every_step_has_the_same_hashes(
        (seed, bot, setting) in games(),
        skipped in prop_oneof![Just(0), 0..1500_usize],
    ) {
        let (catalog, mut game) = (catalog(), start(seed, &[setting]).unwrap());
        future(&mut game, bot, skipped);
        let (mut save, mut snapshot) = (game.save().unwrap().to_bytes(), game.snapshot());
        let mut spare = start(!seed, &[setting]).unwrap();
        for hash in future(&mut game, bot, 40) {
            let mut loaded = catalog.load(&Save::from_bytes(&save).unwrap()).unwrap();
            spare.restore(&snapshot).unwrap();
            prop_assert_eq!([future(&mut loaded, bot, 1), future(&mut spare, bot, 1)], [[hash]; 2]);
            (save, snapshot) = (loaded.save().unwrap().to_bytes(), spare.snapshot());
            future(&mut spare, bot, 30);
        }
    }
}
