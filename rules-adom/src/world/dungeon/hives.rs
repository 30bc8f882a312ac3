//! Hives, their swarms and their honey. The manual gives only the symbol.

use super::moving::Tread;
use super::{DICE, rouse};
use crate::content::Office;
use crate::gear::{self, Gear, Stow};
use crate::ground::{Erected, Handle};
use crate::prelude::*;

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
struct Hive {
    /// How many of its swarm are still inside.
    swarm: i32,
}

saved!(Hive = "hive");

fn settle(InMut(new): InMut<Erected>, world: &mut Context) {
    if new.fixture == Fixture::Hive {
        world.attach(new.id, Hive { swarm: 1 + new.dice.die(3) });
    }
}

/// Lets at most so many of the swarm out.
pub(super) fn stir(world: &mut Context, id: Id, most: i32) {
    let (Some(pos), Some(hive)) = (world.pos(id), world.write::<Hive>(id)) else { return };
    let count = hive.swarm.min(most);
    hive.swarm -= count;
    for _ in 0..count {
        if let Some(guard) = rouse(world, Office::Swarm, pos) {
            world.log(Notice::new("swarm", "{A} comes out of the hive!").of(guard));
        }
    }
}

fn tread(InMut(tread): InMut<Tread>, world: &mut Context) {
    if tread.fixture == Fixture::Hive && tread.actor == Id::PLAYER {
        stir(world, tread.id, 1);
    }
}

fn rob(InMut(&mut Handle(id, fixture)): InMut<Handle>, world: &mut Context) {
    if fixture != Fixture::Hive {
        return;
    }
    let count = world.dice(DICE).die(3);
    let honey = Gear::plain(world.content(), world.content().serving(Purpose::Honey)).times(count);
    let honey = gear::conjure(world, honey, Place::Nowhere);
    world.log(Notice::new("rob_hive", "You break the hive open, and take {a}.").of(honey));
    world.raise(Stow(honey));
    stir(world, id, i32::MAX);
    world.raise(Remove::new(id));
    world.cancel();
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<Hive>().after(settle).after(tread).before(rob);
}
