//! Monsters in play.

mod aiming;
mod blame;
mod dealings;
mod disguises;
mod minds;
mod mixes;
mod reactions;
mod weapons;

use grond_core::combat::Attacked;

use super::DICE;
use crate::mind;
use crate::prelude::*;
use crate::test_scene::TestScene;
use crate::{combat, gear, skills};

const HALL: &str = "@......... .......... ..........";

/// A scene whose player outlasts any test.
fn scene(map: &str) -> TestScene {
    let mut it = TestScene::new(map);
    toughen(&mut it, Id::PLAYER);
    it
}

fn toughen(it: &mut TestScene, id: Id) {
    it.change(move |world| world.raise(Grow::new(id, Pool::HEALTH, 3_000)));
}

/// The messages of so many turns of rest.
fn wait(it: &mut TestScene, turns: usize) -> String {
    (0..turns).map(|_| it.act("rest")).collect::<Vec<_>>().join(" ")
}

/// Rests until a message holds the words.
#[track_caller]
fn wait_for(it: &mut TestScene, words: &str) {
    assert!((0..200).any(|_| it.act("rest").contains(words)), "never: {words}");
}

fn distance(it: &TestScene, id: Id) -> i32 {
    it.world().pos(id).unwrap().distance(it.world().here())
}

fn attitude(it: &TestScene, id: Id) -> Attitude {
    it.world().attitude(id).unwrap()
}

fn alignment(it: &TestScene) -> i32 {
    it.world().resource::<Alignment>().0
}

fn companion(it: &mut TestScene, name: &str, x: i32, y: i32) -> Id {
    let id = it.summon(name, x, y);
    it.change(move |world| mind::set_attitude(world, id, Attitude::Friendly));
    id
}

/// The blows of the last step by one actor.
fn blows_by(it: &TestScene, actor: Id) -> Vec<Attacked> {
    let all = it.game.world().resource::<Events>().of::<Attacked>();
    all.filter(|blow| blow.actor == actor).cloned().collect()
}

fn lying_at(it: &TestScene, x: i32, y: i32) -> Vec<String> {
    gear::at(&it.world(), Pos::new(x, y)).map(|piece| gear::label(&it.world(), piece)).collect()
}

fn hurt(it: &mut TestScene, id: Id, left: i32) {
    let amount = it.hp(id) - left;
    it.change(move |world| world.raise(Damage::new(id, Pool::HEALTH, amount)));
}

fn gain(it: &mut TestScene, gift: crate::content::Trait) {
    it.change(move |world| {
        world.write::<crate::character::Character>(Id::PLAYER).unwrap().gained.insert(gift);
        world.raise(crate::modifiers::Refresh::default());
    });
}
