//! One game's trouble is no other's, and only so many are open.

use std::sync::{Arc, Barrier};
use std::thread;

use grond_core::prelude::*;
use serde_json::json;

use crate::client::Site;

/// A world whose `ponder` meets the test at a barrier twice, and whose `break` panics.
struct Study(Arc<Barrier>);

impl Plugin for Study {
    fn name(&self) -> &'static str {
        "study"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let barrier = self.0.clone();
        rules.resolve(|_: InMut<Begin>, mut commands: Commands| {
            commands.spawn((Id::PLAYER, Actor::new(Attitude::Friendly), At::new(Pos::new(0, 0))));
        });
        rules.resolve(|_: InMut<MonsterTurn>| {});
        rules.resolve(move |InMut(deed): InMut<Deed>| match deed {
            Deed::Ponder => _ = (barrier.wait(), barrier.wait()),
            Deed::Break => panic!("the lamp fell"),
        });
        rules.verb(Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER))));
        rules.verb(Verb::new("ponder", |_, _| Ok(Deed::Ponder)));
        rules.verb(Verb::new("break", |_, _| Ok(Deed::Break)));
        Ok(())
    }
}

enum Deed {
    Ponder,
    Break,
}

impl Intent for Deed {}

fn study() -> (Site, Arc<Barrier>) {
    let barrier = Arc::new(Barrier::new(2));
    (Site::of(Catalog::new().add_plugins((Study(barrier.clone()), grond_rog::RogCombat))), barrier)
}

#[test]
fn a_panic_closes_only_its_own_game() {
    let (site, _) = study();
    let [first, second] = [(); 2].map(|()| site.open(json!({ "game": "study" })));
    site.post(&first, json!({ "act": "break" })).fails(500, "the lamp fell");
    site.get(&first).fails(404, "not open");
    assert_eq!(site.act(&second, "rest")["step"], 1);
    assert_eq!(site.get("/api/menu").ok()["open"].as_array().unwrap().len(), 1);
}

#[test]
fn a_long_step_holds_up_no_other_game() {
    let (site, barrier) = study();
    let [first, second] = [(); 2].map(|()| site.open(json!({ "game": "study" })));
    thread::scope(|scope| {
        let pondering = scope.spawn(|| site.act(&first, "ponder"));
        barrier.wait();
        let (other, menu) = (site.post(&second, json!({ "act": "rest" })), site.get("/api/menu"));
        barrier.wait();
        assert_eq!((&other.ok()["step"], menu.status), (&json!(1), 200));
        assert_eq!(pondering.join().unwrap()["step"], 1);
    });
}

#[test]
fn at_most_32_games_are_open_and_a_trial_gives_way() {
    let (site, _) = study();
    let trial = site.open(json!({ "game": "study", "trial": true }));
    let games: Vec<_> = (0..32).map(|_| site.open(json!({ "game": "study" }))).collect();
    site.get(&trial).fails(404, "not open");
    site.post("/api/games", json!({ "game": "study" })).fails(429, "32 games are open");
    site.send(&format!("DELETE {}", games[0]), &[]).ok();
    site.open(json!({ "game": "study" }));
}
