//! ROG under the property-testing kit.

use grond_core::combat::Attacked;
use grond_core::prelude::*;
use grond_core::testing::{Checker, MapScene, Odds, force_rolls};
use grond_rog::strategies;
use grond_rog::world::Species;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scenario::*;

#[test]
fn a_character_who_is_made_by_hand_keeps_every_invariant() {
    Checker::new(|seed| start(seed, &[("create", "ask")])).cases(12).steps(300).assert();
}

#[test]
fn a_tough_character_keeps_every_invariant_to_the_bottom_and_back() {
    let tough = Checker::new(|seed| start(seed, &[("bench", "tough")]));
    let coverage = tough.cases(2).steps(6000).assert();
    assert!(coverage.deepest() == 26 && coverage.missed_events().is_empty(), "{coverage}");
}

#[test]
fn an_eleventh_monster_is_caught() {
    let crowd = |seed| {
        let mut game = rog(seed);
        let ant = || Species::all()[0].monster(1);
        MapScene::new("@aaaaa aaaaaa").with('a', ant).set_up(&mut game).unwrap();
        Ok(game)
    };
    assert_eq!(
        Checker::new(crowd).run().unwrap_err().invariant(),
        "a level has at most ten monsters"
    );
}

#[test]
fn blows_land_as_often_as_they_say() {
    let mut odds = Odds::new();
    for drawing in ["@a", "@l", "@x"] {
        let blows = trials(&mut drawn(drawing, 8, [20; 3]).0, 1000, |game| {
            play(game, "move e");
            events::<Attacked>(game)
        });
        for blow in blows.concat() {
            odds.record(f64::from(blow.chance) / 100.0, blow.result == Blow::Hit);
        }
    }
    odds.check().unwrap();
}

#[test]
fn a_roll_of_the_chance_itself_hits() {
    let (mut game, foes) = drawn("@*", 1, [10; 3]);
    force_rolls(&mut game, Key::new("rog.combat"), [66, 65, 5]);
    play(&mut game, "move e");
    assert_eq!(points(&game, foes[0]), [10; 3]);
    play(&mut game, "move e");
    assert_eq!(points(&game, foes[0]), [4, 10, 10]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_character_keeps_every_invariant_in_any_brawl(
        character in strategies::character(),
        species in strategies::species(),
    ) {
        let scene = MapScene::new("m.#m. .@..> m#..m")
            .with('@', || character.clone())
            .with('m', || species.monster(character.1.level()));
        let brawl = |seed| {
            let mut game = rog(seed);
            scene.set_up(&mut game).unwrap();
            Ok(game)
        };
        Checker::new(brawl).cases(2).steps(40).run()?;
    }
}
