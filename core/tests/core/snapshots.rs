//! Snapshots, resets, dice and the state hash.

use grond_core::game::{ActError, Fault};
use grond_core::prelude::*;
use proptest::prelude::*;

use crate::grid::seeded;
use crate::toy::*;

#[test]
fn a_restore_undoes_spawns_despawns_and_changes_of_components() {
    let mut game = toy();
    let [doomed, hatted] = [1, 2].map(|x| statue(&mut game, x, 2));
    thing(&mut game, hatted).insert(Hat);
    let (snapshot, hash, scene) = (game.snapshot(), game.hash(), game.view().scene());

    play(&mut game, &["hat", "roll", "go e"]);
    raise(&mut game, Remove::new(doomed));
    thing(&mut game, hatted).remove::<Hat>();
    let newcomer = statue(&mut game, 4, 2);
    game.restore(&snapshot).unwrap();

    assert_eq!((game.hash(), game.view().scene()), (hash, scene));
    assert_eq!([YOU, hatted].map(|id| game.world().read::<Hat>(id).is_some()), [false, true]);
    let space = Space::of(game.world());
    assert_eq!([doomed, newcomer].map(|id| space.pos(id)), [Some(Pos::new(1, 2)), None]);
    assert_eq!((game.last_action(), game.frame().events.len()), (None, 0));
    assert_eq!(statue(&mut game, 4, 2), newcomer);
}

#[test]
fn a_snapshot_does_not_fit_other_plugins_or_content() {
    for mut other in [toy_with(|_| {}), builder().attach("map", "...").build().unwrap()] {
        let hash = other.hash();
        assert!(other.restore(&toy().snapshot()).is_err());
        assert_eq!(other.hash(), hash);
    }
}

#[test]
fn the_hash_notices_each_kind_of_state() {
    let changes: [fn(&mut Game); 7] = [
        |_| {},
        |game| _ = thing(game, YOU).insert(Hat),
        |game| _ = thing(game, YOU).insert(Item),
        |game| _ = spawn(game, ()),
        |game| game.world_mut().resource_mut::<Score>().0 = 1,
        |game| _ = game.world_mut().resource_mut::<Streams>().get(Key::new("x")).die(6),
        |game| game.reseed(1),
    ];
    let hashes = changes.map(|change| {
        let mut game = toy();
        change(&mut game);
        game.hash()
    });
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), changes.len());
}

#[test]
fn drawing_from_one_stream_shifts_no_other() {
    let [a, b, c] = ["a", "b", "c"].map(Key::new);
    let draws = |noise: &[Key]| {
        let mut streams = toy().world().resource::<Streams>().clone();
        [(); 8].map(|()| {
            noise.iter().for_each(|key| _ = streams.get(*key).die(6));
            (streams.get(b).below(1000), streams.keyed("level", &[1]).below(1000))
        })
    };
    assert_eq!(draws(&[]), draws(&[c, a, c]));
    assert_ne!(draws(&[]), draws(&[b]));
}

#[test]
fn reseeding_keeps_the_position_and_changes_the_dice() {
    let future = |seed: Option<u64>| {
        let mut game = toy();
        play(&mut game, &["roll", "go e"]);
        let scene = game.view().scene();
        seed.inspect(|seed| game.reseed(*seed));
        assert_eq!(game.view().scene(), scene);
        play(&mut game, &["roll"; 4]);
        game.world().resource::<Score>().0
    };
    assert_eq!(future(Some(5)), future(Some(5)));
    assert_ne!(future(Some(5)), future(Some(6)));
    assert_ne!(future(Some(5)), future(None));
}

#[test]
fn state_that_would_be_lost_is_named_by_the_step_and_by_the_save() {
    #[derive(Component)]
    struct Stowaway;
    #[derive(Resource)]
    struct Contraband;
    type Slip = fn(&mut Game);
    let slips: [(Slip, [&str; 2]); 3] = [
        (|game| _ = thing(game, YOU).insert(Stowaway), ["Stowaway", "register"]),
        (|game| game.world_mut().insert_resource(Contraband), ["Contraband", "register"]),
        (|game| _ = game.world_mut().spawn(Hat), ["Hat", "no `Id`"]),
    ];
    for (slip, words) in slips {
        let mut game = toy();
        slip(&mut game);
        let error = game.act_text("rest").unwrap_err();
        assert!(matches!(
            error,
            ActError::Fault(Fault::Unregistered { .. } | Fault::WithoutId { .. })
        ));
        assert_mentions(error, &words);
        assert_mentions(game.save().unwrap_err(), &words);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_restored_game_goes_on_as_the_original_did(seed in 0..1000_u64, steps in 0..60_usize) {
        let mut game = busy(seed);
        wander(&mut game, steps);
        let snapshot = game.snapshot();
        let future = wander(&mut game, 40);
        for mut game in [game, busy(seed + 2)] {
            game.restore(&snapshot).unwrap();
            prop_assert_eq!(&wander(&mut game, 40), &future);
        }
    }

    #[test]
    fn a_reset_game_is_a_fresh_one(seed in 0..1000_u64, steps in 0..100_usize) {
        let (mut used, mut fresh) = (busy(seed + 2), busy(seed));
        wander(&mut used, steps);
        used.reset(seed).unwrap();
        let frame = |game: &Game| serde_json::to_string(&game.frame()).unwrap();
        prop_assert_eq!(frame(&used), frame(&fresh));
        prop_assert_eq!(used.save(), fresh.save());
        prop_assert_eq!(wander(&mut used, 40), wander(&mut fresh, 40));
    }
}

#[derive(Component, Clone, serde::Serialize, serde::Deserialize)]
#[require(Wick)]
struct Candle;

#[derive(Component, Clone, Default, serde::Serialize, serde::Deserialize)]
struct Wick;

impl Saved for Candle {
    const NAME: &'static str = "test.candle";
}

impl Saved for Wick {
    const NAME: &'static str = "test.wick";
}

#[test]
fn a_restore_does_not_bring_back_a_required_component_that_was_taken_off() {
    let mut game = toy_with(|rules| _ = rules.component::<Candle>().component::<Wick>());
    let candle = spawn(&mut game, Candle);
    thing(&mut game, candle).remove::<Wick>();
    let (snapshot, hash) = (game.snapshot(), game.hash());
    thing(&mut game, candle).despawn();
    game.restore(&snapshot).unwrap();
    assert!(game.world().read::<Wick>(candle).is_none());
    assert_eq!(game.hash(), hash);
}
