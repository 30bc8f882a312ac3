//! The player's god, and their standing with each of the three.

use crate::prelude::*;

/// The furthest that piety goes either way.
const MAX: i32 = 30_000;

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Piety {
    /// By side.
    points: [i32; 3],
    /// The prayers that have been answered.
    pub(crate) favours: i32,
    /// Whom the player followed when last their alignment moved.
    pub(crate) followed: Side,
}
saved!(Piety = "piety");

pub(crate) fn piety(world: &Context, side: Side) -> i32 {
    world.resource::<Piety>().points[side.index()]
}

pub(crate) fn please(world: &mut Context, side: Side, points: i32) {
    let piety = &mut world.resource_mut::<Piety>().into_inner().points[side.index()];
    *piety = piety.saturating_add(points).clamp(-MAX, MAX);
}

/// Whether the player's own god is angry with them.
pub(crate) fn is_angry(world: &Context) -> bool {
    piety(world, side(world)) < 0
}

/// The name of the god whom the player worships now.
pub(crate) fn deity<'a>(world: &'a Context) -> &'a str {
    god_of(world, side(world))
}

/// The name that the player's people have for the god of a side.
pub(crate) fn god_of<'a>(world: &'a Context, side: Side) -> &'a str {
    world.race().map_or("the gods", |race| &race.gods[side.index()])
}

pub(crate) fn side(world: &Context) -> Side {
    world.resource::<Alignment>().side()
}
