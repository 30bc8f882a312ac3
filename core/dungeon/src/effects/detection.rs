//! Effects on what the player knows of the level.

use grond_engine::prelude::*;

use crate::memory::MapMemory;

/// The tiles at most `radius` steps from the player or, with none, all of them.
fn surveyed<'a>(world: &'a Context, radius: Option<i32>) -> impl Iterator<Item = Pos> + 'a {
    let around = world.pos(Id::PLAYER).zip(radius);
    let all = world.resource::<Level>().tiles.iter().map(|(pos, _)| pos);
    all.filter(move |pos| around.is_none_or(|(here, radius)| pos.distance(here) <= radius))
}

/// Has the player know the open ground within `radius` of them, or of the whole level, and the
/// walls beside it.
pub fn reveal_map(world: &mut Context, radius: Option<i32>) {
    let is_open = |pos| world.tile(pos) != Tile::Wall;
    let shown: Vec<_> = surveyed(world, radius)
        .filter(|&pos| is_open(pos) || Direction::COMPASS.iter().any(|way| is_open(pos.step(*way))))
        .map(|pos| (pos, world.tile(pos)))
        .collect();
    if let Some(mut memory) = world.get_resource_mut::<MapMemory>() {
        shown.into_iter().for_each(|(pos, tile)| memory.learn(pos, tile));
    }
    world.say("map", "A map takes shape in your mind.");
}

/// Has the player know the items that lie within `radius` of them, or on the whole level.
pub fn detect_items(world: &mut Context, radius: Option<i32>) {
    let describe = |pos, id| {
        world.read::<Item>(id)?;
        Some((pos, id, world.read::<Name>(id)?.clone(), world.read::<Look>(id)?.clone()))
    };
    let lying = |pos| world.space().items_at(pos).filter_map(move |id| describe(pos, id));
    let found: Vec<_> = surveyed(world, radius).flat_map(lying).collect();
    if let Some(mut memory) = world.get_resource_mut::<MapMemory>() {
        found.iter().for_each(|(pos, id, name, look)| memory.note(*pos, *id, name, look));
    }
    let sentence = if found.is_empty() { "You sense no treasure." } else { "You sense treasure." };
    world.log(Notice::new("detect items", sentence).amount(found.len() as u32));
}

/// Has the player forget all that they have seen of the level.
pub fn forget_map(world: &mut Context) {
    if let Some(mut memory) = world.get_resource_mut::<MapMemory>() {
        memory.forget_all();
    }
    world.say("amnesia", "You cannot think how you came here.");
}
