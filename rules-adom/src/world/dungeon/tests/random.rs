//! Random play where there is something on nearly every tile.

use super::*;
use crate::prelude::*;
use crate::world::shops::{self, OpenShop};

const SEEDS: u64 = 2;
const STEPS: u32 = 150;
const VERBS: &str = "move walk open close unlock search handle trigger look kick apply use take \
    drop eat pay settle swap answer wait";

fn crowded() -> TestScene {
    let mut it = TestScene::new("########### #...#..&==# #...+@.|..# #...#.....# ###########");
    for tool in ["pick axe", "hatchet", "log", "skeleton key", "set of thieves' picks"] {
        it.give(tool);
    }
    use Skill::*;
    for skill in [Climbing, DisarmTraps, PickLocks, Mining, BridgeBuilding, Haggling, Swimming] {
        it.teach(skill, 50);
    }
    it.change(|world| {
        world.raise(Grow::new(YOU, grond_core::stats::Pool::HEALTH, 500));
        world.resource_mut::<Purse>().0 = 300;
        world.resource_mut::<Locale>().danger = 6;
        world.raise(OpenShop { door: Pos::new(4, 2), inside: Pos::new(3, 2), kind: None });
    });
    use Fixture::*;
    let spots = [(5, 1), (6, 1), (5, 3), (6, 3), (7, 3), (8, 2), (9, 2), (8, 3)];
    for (fixture, (x, y)) in [Trap, Grave, Web, Pool, Trap, Hive, Hole, Trap].into_iter().zip(spots)
    {
        put_up(&mut it, fixture, x, y);
    }
    it
}

#[test]
fn every_listed_action_is_accepted_and_nothing_is_owed_outside_a_shop() {
    for seed in 0..SEEDS {
        let (mut game, mut dice) = (crowded().game, Stream::new(seed, ""));
        game.reseed(seed);
        for _ in 0..STEPS {
            let mut actions = game.legal_actions();
            actions.retain(|action| VERBS.split_whitespace().any(|verb| verb == action.verb()));
            let Some(action) = dice.pick(&actions) else { break };
            let fail = |error: String| panic!("seed {seed}, `{action}`: {error}");
            game.act(action.clone()).unwrap_or_else(|error| fail(error.to_string()));
            let world = game.world();
            let mut invariants = game.invariants().states.iter();
            let (_, doors_hold) =
                invariants.find(|(name, _)| name.starts_with("a door's")).unwrap();
            doors_hold(world).unwrap_or_else(fail);
            let holds_goods =
                crate::gear::held(&Context::of(world)).any(|piece| piece.gear.price.is_some());
            assert!(
                !holds_goods || shops::is_in_shop(&Context::of(world), Context::of(world).here()),
                "seed {seed}"
            );
            assert_eq!(
                Context::of(world).space().actors_at(Context::of(world).here()).count(),
                1,
                "seed {seed}"
            );
        }
    }
}
