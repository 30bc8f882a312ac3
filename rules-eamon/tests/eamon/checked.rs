//! Eamon under the property-testing kit.

use grond_core::game::GameBuilder;
use grond_core::prelude::*;
use grond_core::testing::Checker;
use grond_eamon::{EamonPlugins, attachments, strategies};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SHED: &str = "title = 'Shed'\n[room.shed]\nnorth = 'home'";

fn eamon() -> GameBuilder {
    Game::builder().add_plugins(EamonPlugins)
}

fn checker(game: GameBuilder) -> Checker<'static> {
    Checker::new(move |seed| game.clone().seed(seed).build())
}

#[test]
fn the_bundled_adventure_keeps_every_invariant() {
    checker(eamon().set("bench", "tough")).cases(4).steps(400).assert();
}

#[test]
fn a_newcomer_to_the_main_hall_keeps_every_invariant() {
    let hall = eamon().attach(attachments::ADVENTURE, SHED).set("create", "ask");
    checker(hall).cases(12).steps(200).assert();
}

#[test]
fn armour_that_an_adventure_puts_on_an_armoured_player_is_carried() {
    let gift = "[artifact.hauberk]\ntype = 'wearable'\nclass = 'chain'\nin = 'player'\nworn = true";
    let game = eamon().attach(attachments::ADVENTURE, format!("{SHED}\n{gift}")).build().unwrap();
    assert_eq!(Space::of(game.world()).place(Id::nth(0)), Some(Place::CarriedBy(Id::PLAYER)));
    assert_eq!(game.world().read::<Stats>(Id::PLAYER).unwrap().get(Stat::ARMOUR), 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        max_shrink_iters: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_adventure_keeps_every_invariant(adventure in strategies::adventure(), seed: u64) {
        let game = eamon().attach(attachments::ADVENTURE, adventure).set("bench", "medium");
        checker(game).seed(seed).cases(1).steps(100).run()?;
    }

    #[test]
    fn any_character_keeps_every_invariant_in_the_main_hall(
        character in strategies::character(),
        seed: u64,
    ) {
        let hall = eamon()
            .attach(attachments::ADVENTURE, SHED)
            .attach(attachments::ROSTER, serde_json::to_string(&[&character])?)
            .set("name", &character.name)
            .set("create", "ask");
        checker(hall).seed(seed).cases(1).steps(60).run()?;
    }
}
