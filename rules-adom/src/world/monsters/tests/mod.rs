//! Monsters in play.

mod aiming;
mod blame;
mod dealings;
mod guises;
mod minds;
mod mixes;
mod reactions;
mod weapons;

use grond_core::combat::Attacked;
use grond_core::prelude::*;

use super::{DICE, mind};
use crate::character::Alignment;
use crate::rehearsal::Rehearsal;
use crate::stage::Stage;
use crate::{combat, gear, skills};

const HALL: &str = "@......... .......... ..........";

/// A scene whose player outlasts any test.
fn scene(map: &str) -> Rehearsal {
    let mut it = Rehearsal::new(map);
    toughen(&mut it, Id::PLAYER);
    it
}

fn toughen(it: &mut Rehearsal, id: Id) {
    it.change(move |world| world.raise(Grow::new(id, Pool::HEALTH, 3_000)));
}

/// The messages of so many turns of rest.
fn wait(it: &mut Rehearsal, turns: usize) -> String {
    (0..turns).map(|_| it.act("rest")).collect::<Vec<_>>().join(" ")
}

/// Rests until a message holds the words.
#[track_caller]
fn wait_for(it: &mut Rehearsal, words: &str) {
    assert!((0..200).any(|_| it.act("rest").contains(words)), "never: {words}");
}

fn distance(it: &Rehearsal, id: Id) -> i32 {
    it.world().pos(id).unwrap().distance(it.world().here())
}

fn attitude(it: &Rehearsal, id: Id) -> Attitude {
    it.world().attitude(id).unwrap()
}

fn alignment(it: &Rehearsal) -> i32 {
    it.world().resource::<Alignment>().0
}

fn companion(it: &mut Rehearsal, name: &str, x: i32, y: i32) -> Id {
    let id = it.summon(name, x, y);
    it.change(move |world| mind::set_attitude(world, id, Attitude::Friendly));
    id
}

/// The blows of the last step by one actor.
fn blows_by(it: &Rehearsal, actor: Id) -> Vec<Attacked> {
    let all = it.world().resource::<Events>().of::<Attacked>();
    all.filter(|blow| blow.actor == actor).cloned().collect()
}

fn lying_at(it: &Rehearsal, x: i32, y: i32) -> Vec<String> {
    gear::at(it.world(), Pos::new(x, y)).map(|piece| gear::label(it.world(), piece)).collect()
}

fn hurt(it: &mut Rehearsal, id: Id, left: i32) {
    let amount = it.hp(id) - left;
    it.change(move |world| world.raise(Damage::new(id, Pool::HEALTH, amount)));
}

fn gain(it: &mut Rehearsal, gift: crate::content::Trait) {
    it.change(move |world| {
        world.write::<crate::character::Character>(Id::PLAYER).unwrap().gained.insert(gift);
        world.raise(crate::boons::Refresh::default());
    });
}
