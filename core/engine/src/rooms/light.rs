//! Lamps, and their burning down.

use bevy_ecs::prelude::{Component, InMut, Query, Res, ResMut, Without, World};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::shining_places;
use crate::frame::Scene;
use crate::game::Rules;
use crate::intents::{Intent, Intents};
use crate::saved::Saved;
use crate::things::{Actor, Id, Place, ReadThings, Things};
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

/// It goes through the lamps, since there are far fewer of those than of things near the player.
fn burn(
    _: InMut<TurnPassed>,
    mut lamps: Query<(&Id, &mut Lamp), Without<Actor>>,
    things: Res<Things>,
    mut intents: ResMut<Intents>,
) {
    let place = |id| things.places().place(id);
    let mut burned = SmallVec::<[_; 2]>::new();
    for (&id, mut lamp) in &mut lamps {
        if let Lamp { fuel: Some(fuel), lit: true } = *lamp
            && let here = place(Id::PLAYER).and_then(Place::room)
            && let Some(nearness) = shining_places(here).position(|it| Some(it) == place(id))
        {
            *lamp = Lamp::new(Some(fuel.saturating_sub(1)), fuel > 1);
            burned.push((nearness, id, fuel.saturating_sub(1)));
        }
    }
    burned.sort_unstable();
    burned.into_iter().for_each(|(_, lamp, left)| intents.raise(LampBurned { lamp, left }));
}

fn mark_lit(world: &World, scene: &mut Scene) {
    for figure in scene.items.iter_mut().chain(&mut scene.inventory) {
        figure.marks.lit = world.read::<Lamp>(figure.id).is_some_and(|lamp| lamp.lit);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<Lamp>().after(burn).annotate(i32::MAX, mark_lit);
}
