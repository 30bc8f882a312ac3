//! The kit's tools for example tests: scenes, forced rolls, odds and strategies.

use grond_core::prelude::*;
use grond_core::testing::{self, Checker, MapScene, Odds, OddsError, RoomScene, strategies};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::toy::*;

const DICE: Key = Key::new("toy");

fn ogre() -> (Actor, Name, Pools) {
    let health = Pools::default().with(Pool::HEALTH, 4, Fatal::AtZero);
    (Actor::new(Attitude::Hostile), Name::common("ogre"), health)
}

fn score(game: &Game) -> i32 {
    game.world().resource::<Score>().0
}

#[test]
fn a_drawn_map_replaces_the_level_and_all_but_what_the_player_holds() {
    let mut game = busy(2);
    let coin = spawn(&mut game, (Item, At::new(Place::CarriedBy(YOU))));
    let scene = MapScene::new("o#> \n .@o").with('o', ogre).with('@', || Hat);
    let ogres = scene.set_up(&mut game).unwrap();

    let space = Space::of(game.world());
    assert_eq!(space.level().tiles.to_string(), ".#>\n...");
    assert_eq!(Vec::from_iter(space.within(YOU, 9)), ogres);
    assert_eq!(space.place(coin), Some(Place::CarriedBy(YOU)));
    assert!(game.world().read::<Hat>(YOU).is_some());
    play(&mut game, &["go e"]);
    assert_eq!(gauge(&game, ogres[1], Pool::HEALTH).current, 2);
}

#[test]
fn the_things_on_a_drawn_map_are_introduced() {
    let mut game = toy_with(|rules| {
        rules.after(|_: InMut<Introduce>, mut score: ResMut<Score>| score.0 += 1);
    });
    assert_eq!(score(&game), 1);
    MapScene::new("@oo").with('o', ogre).set_up(&mut game).unwrap();
    assert_eq!(score(&game), 3);
}

#[test]
fn a_badly_drawn_map_says_why_and_changes_nothing() {
    let mut game = busy(2);
    let hash = game.hash();
    for (drawing, why) in [("@x", "legend"), ("@. .", "wide"), ("..", "0 of"), ("@@", "2 of")] {
        assert_mentions(MapScene::new(drawing).set_up(&mut game).unwrap_err(), &[why]);
        assert_eq!(game.hash(), hash);
    }
}

fn tower(seed: u64) -> Result<Game, BuildError> {
    let scene = RoomScene::new("hall")
        .player(|| Pools::default().with(Pool::HEALTH, 7, Fatal::AtZero))
        .passage("hall", Direction::Up, "attic")
        .with("attic", ogre);
    Game::builder().seed(seed).add_plugins((scene, Blows)).build()
}

#[test]
fn a_few_rooms_make_a_world_to_walk_and_fight_in() {
    let mut game = tower(0).unwrap();
    assert!(game.act_text("attack ogre").is_err());
    play(&mut game, &["go up", "attack ogre", "attack ogre", "go down"]);
    assert_eq!(gauge(&game, YOU, Pool::HEALTH).current, 3);
    assert_eq!(Space::of(game.world()).place(Id::nth(0)), Some(Place::Nowhere));
    assert_eq!(game.frame().scene.room.unwrap().name, "hall");
}

#[test]
fn a_few_rooms_pass_the_checker() {
    assert!(Checker::new(tower).cases(4).steps(50).assert().missed_verbs().is_empty());
}

#[test]
fn a_forced_roll_is_what_the_draw_gives_or_the_nearest_that_it_can() {
    let mut dice = testing::forced(Stream::new(0, "test"), [4, 9, i32::MIN, -3, 2, 1, 31, 5]);
    assert_eq!([dice.die(6), dice.die(6), dice.die(6), dice.between(-5, 5)], [4, 6, 1, -3]);
    assert_eq!((dice.below(7), dice.pick(&['a', 'b', 'c'])), (2, Some(&'b')));
    assert_eq!((dice.percent(30), dice.below(0)), (false, 0));
}

#[test]
fn forcing_changes_no_hash_no_save_and_no_later_roll() {
    for drawn_from in [false, true] {
        let (mut game, mut plain) = (toy(), toy());
        if drawn_from {
            play(&mut game, &["roll"]);
            play(&mut plain, &["roll"]);
        }
        let before = score(&game);
        testing::force_rolls(&mut game, DICE, [7]);
        testing::force_rolls(&mut game, DICE, [30]);
        assert_eq!((game.hash(), game.save()), (plain.hash(), plain.save()));

        play(&mut game, &["roll", "roll"]);
        play(&mut plain, &["roll", "roll"]);
        assert_eq!(score(&game), before + 37);
        game.world_mut().resource_mut::<Score>().0 = score(&plain);
        assert_eq!(wander(&mut game, 40), wander(&mut plain, 40));
    }
}

#[test]
fn a_snapshot_keeps_forced_rolls_and_a_reseed_drops_them() {
    let mut game = toy();
    testing::force_rolls(&mut game, DICE, [1000]);
    let snapshot = game.snapshot();
    game.reseed(0);
    play(&mut game, &["roll"]);
    assert_ne!(score(&game), 1000);
    game.restore(&snapshot).unwrap();
    play(&mut game, &["roll"]);
    assert_eq!(score(&game), 1000);
}

/// The check of 4,000 trials at each pair of a stated and a real percentage.
fn tally(percentages: &[(i32, i32)]) -> Result<(), OddsError> {
    let (mut odds, mut dice) = (Odds::new(), Stream::new(0, "odds"));
    for &(stated, real) in percentages {
        (0..4000).for_each(|_| odds.record(f64::from(stated) / 100.0, dice.percent(real)));
    }
    odds.check()
}

#[test]
fn right_odds_pass_and_wrong_ones_fail_even_if_they_cancel_out() {
    assert_eq!(tally(&[(0, 0), (1, 1), (50, 50), (100, 100)]), Ok(()));
    assert_mentions(tally(&[(50, 57)]).unwrap_err(), &["in 4000", "make that 2000"]);
    assert!(tally(&[(30, 40), (70, 60)]).is_err());
    assert_eq!(tally(&[]), Err(OddsError::NoTrials));
}

#[test]
fn a_certainty_allows_no_exception() {
    let mut odds = Odds::new();
    (0..1000).for_each(|trial| odds.record(1.0, trial > 0));
    assert!(odds.check().is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn generated_dice_survive_their_notation(dice in strategies::dice()) {
        prop_assert_eq!(dice.to_string().parse(), Ok(dice));
    }

    #[test]
    fn a_generated_grid_has_the_size_asked_for(grid in strategies::grid(2..=9)) {
        prop_assert!([grid.width(), grid.height()].iter().all(|side| (2..=9).contains(side)));
    }

    #[test]
    fn generated_stats_and_pools_make_a_sound_player(
        stats in strategies::stats(),
        pools in strategies::pools(),
    ) {
        let scene = RoomScene::new("pit").player(move || (stats.clone(), pools.clone()));
        let pit = Game::builder().add_plugins((scene.with("pit", ogre), Blows));
        Checker::new(|seed| pit.clone().seed(seed).build()).cases(1).steps(5).run()?;
    }
}
