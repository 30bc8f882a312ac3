//! Lamps, and their burning down.

use bevy_ecs::prelude::{Component, InMut, World};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Rooms;
use crate::frame::Scene;
use crate::game::Rules;
use crate::intents::{Context, Intent};
use crate::saved::Saved;
use crate::things::{Id, ReadThings};
use crate::turns::TurnPassed;

/// A thing that can give light.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lamp {
    /// The turns that it can still burn, or `None` if it never runs out.
    pub fuel: Option<u32>,
    /// Whether it is burning.
    pub lit: bool,
}

impl Lamp {
    /// One with so much fuel, burning or not.
    pub const fn new(fuel: Option<u32>, lit: bool) -> Self {
        Self { fuel, lit }
    }
}

impl Saved for Lamp {
    const NAME: &'static str = "core.lamp";
}

/// A notice that a lamp has used a turn's fuel. With none left, it has gone out.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LampBurned {
    /// Which.
    pub lamp: Id,
    /// The fuel left.
    pub left: u32,
}

impl Intent for LampBurned {
    const IS_NOTICE: bool = true;
}

fn burn(_: InMut<TurnPassed>, world: &mut Context) {
    let lamps: SmallVec<[Id; 2]> =
        world.rooms().into_iter().flat_map(Rooms::shining_lamps).collect();
    for lamp in lamps {
        if let Some(Lamp { fuel: Some(fuel), lit }) = world.write::<Lamp>(lamp) {
            let left = fuel.saturating_sub(1);
            (*fuel, *lit) = (left, left > 0);
            world.raise(LampBurned { lamp, left });
        }
    }
}

fn mark_lit(world: &World, scene: &mut Scene) {
    for figure in scene.items.iter_mut().chain(&mut scene.inventory) {
        figure.marks.lit = world.read::<Lamp>(figure.id).is_some_and(|lamp| lamp.lit);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<Lamp>().after(burn).annotate(i32::MAX, mark_lit);
}
