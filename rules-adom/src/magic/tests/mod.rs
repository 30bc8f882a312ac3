//! Tests of magic.

mod minds;
mod spells;

use crate::prelude::*;
use crate::test_scene::TestScene;

const YOU: Id = Id::PLAYER;

/// A human of a class and level, with that Willpower, and 200 hit points and power points more.
fn adept(class: &str, level: i32, willpower: i32, map: &str) -> TestScene {
    let mut it = TestScene::of("human", class, map);
    it.change(move |world| {
        let stats = world.write::<Stats>(YOU).unwrap();
        stats.set(Stat::LEVEL, level);
        stats.set(Attribute::Willpower.stat(), willpower);
        world.raise(Refresh::default());
        [Pool::HEALTH, Pool::POWER]
            .into_iter()
            .for_each(|pool| world.raise(Grow::new(YOU, pool, 200)));
    });
    it
}

/// A monster that has 500 hit points more, and never stirs.
fn dummy(it: &mut TestScene, name: &str, x: i32, y: i32) -> Id {
    let id = it.summon(name, x, y);
    it.change(move |world| {
        world.write::<Stats>(id).unwrap().set(Stat::SPEED, 1);
        world.raise(Grow::new(id, Pool::HEALTH, 500));
    });
    id
}

fn wounds(it: &TestScene, actor: Id) -> i32 {
    it.world().gauge(actor, Pool::HEALTH).unwrap().missing()
}

fn drain(it: &mut TestScene, to: i32) {
    let power = super::spellbook::power(&it.world());
    it.change(move |world| world.raise(Spend::new(YOU, Pool::POWER, power - to)));
}
