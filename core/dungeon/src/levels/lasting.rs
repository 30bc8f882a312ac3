//! Levels that last: frozen when the player leaves, and thawed when they come back.

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_engine::items::MAX_NESTING;
use grond_engine::prelude::*;
use grond_engine::saved::{FormatError, Section};
use grond_engine::state::{Bulky, PackedEntities};
use grond_engine::things::Things;
use grond_engine::{space, stats};
use grond_grid::grid;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super as levels;
use crate::memory::MapMemory;

pub(crate) fn add_lasting_levels(rules: &mut Rules) {
    if rules.world().contains_resource::<Levels>() {
        return;
    }
    rules
        .bulky_resource::<Levels>()
        .handler(Phase::Before, i32::MIN, levels::recall_depth)
        .resolve(freeze)
        .resolve(thaw);
}

/// The levels that [last](crate::DungeonRules::lasting_levels), each under a key of the world's choosing.
///
/// A frozen level is shared between snapshots and hashed once, so it costs them next to nothing.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Levels {
    current: Option<u32>,
    frozen: Arc<BTreeMap<u32, Arc<Frozen>>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Frozen {
    pub(super) depth: i32,
    #[serde(serialize_with = "grid::packed::tiles")]
    pub(super) tiles: Grid<Tile>,
    memory: Option<Section>,
    things: PackedEntities,
    /// Of all the rest.
    #[serde(skip)]
    hash: u64,
}

impl Levels {
    /// Whether a level is kept under `key`: a frozen one, or the one that the player is on.
    pub fn has(&self, key: u32) -> bool {
        self.current == Some(key) || self.frozen.contains_key(&key)
    }

    /// The tiles of a frozen level. Those of the current one are in [`Level`].
    pub fn tiles(&self, key: u32) -> Option<&Grid<Tile>> {
        Some(&self.get(key)?.tiles)
    }

    /// The key of the level that the player is on, if it is kept.
    pub const fn current(&self) -> Option<u32> {
        self.current
    }

    pub(super) fn get(&self, key: u32) -> Option<&Frozen> {
        self.frozen.get(&key).map(Arc::as_ref)
    }

    pub(super) fn take(&mut self, key: u32) -> Option<Arc<Frozen>> {
        Arc::make_mut(&mut self.frozen).remove(&key)
    }

    /// Gives the current level its key, and forgets any other that had it.
    pub(super) fn keep_as(&mut self, key: Option<u32>) {
        self.current = key;
        key.and_then(|key| self.take(key));
    }
}

impl Saved for Levels {
    const NAME: &'static str = "core.levels";
}

impl Bulky for Levels {
    fn digest(&self, into: &mut Vec<u8>) {
        into.extend(self.current.into_iter().flat_map(u32::to_le_bytes));
        for (key, level) in &*self.frozen {
            into.extend(key.to_le_bytes());
            into.extend(level.hash.to_le_bytes());
        }
    }

    fn holds(&self) -> Vec<&str> {
        self.frozen.values().flat_map(|level| level.things.components()).collect()
    }

    fn renew(&mut self, world: &World) -> Result<(), FormatError> {
        let damaged = || FormatError::BadSection(Self::NAME.to_owned());
        let (live, mut ids) = (world.resource::<Things>(), FxHashSet::default());
        for (key, level) in Arc::make_mut(&mut self.frozen) {
            let level = Arc::make_mut(level);
            level.things.renew(world, Self::NAME)?;
            if let Some(memory) = &mut level.memory {
                *memory = Section::of(&memory.value::<MapMemory>()?).map_err(|_| damaged())?;
            }
            let is_unique = |id: &Id| live.entity(*id).is_none() && ids.insert(*id);
            let is_sound = self.current != Some(*key)
                && level.things.ids().iter().all(is_unique)
                && all_are_on_tiles(&level.things)?;
            if !is_sound {
                return Err(damaged());
            }
            level.seal().map_err(|_| damaged())?;
        }
        Ok(())
    }
}

impl Frozen {
    fn seal(&mut self) -> postcard::Result<()> {
        self.hash = xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(self)?);
        Ok(())
    }
}

/// Whether each thing is on a tile, or held by another of them that is.
fn all_are_on_tiles(things: &PackedEntities) -> Result<bool, FormatError> {
    let places = things.values::<At>()?;
    let place = |id| Some(places[places.binary_search_by_key(&id, |it| it.0).ok()?].1.place());
    let outwards = |id| std::iter::successors(place(id), |inner| place(inner.holder()?));
    let is_on_a_tile = |id: &Id| outwards(*id).take(MAX_NESTING + 2).any(|at| at.pos().is_some());
    Ok(things.ids().iter().all(is_on_a_tile))
}

/// Packs the current level away, with these things, which are in order.
pub(crate) struct Freeze {
    pub(super) key: u32,
    pub(super) things: Vec<Id>,
}

/// Puts a level's things back, leaving `arrival` free for the player.
pub(crate) struct Thaw {
    pub(super) level: Arc<Frozen>,
    pub(super) arrival: Pos,
}

impl Intent for Freeze {
    // A field of view watches for it, even in a game where nothing would raise or resolve it.
    const IS_NOTICE: bool = true;
}
impl Intent for Thaw {}

fn freeze(InMut(Freeze { key, things }): InMut<Freeze>, world: &mut Context) -> Result {
    let level = world.resource::<Level>();
    let mut frozen = Frozen {
        depth: level.depth(),
        tiles: level.tiles.clone(),
        memory: world.get_resource::<MapMemory>().map(Section::of).transpose()?,
        things: PackedEntities::pack(world, things)?,
        hash: 0,
    };
    frozen.seal()?;
    let mut departed = Vec::new();
    for &id in frozen.things.ids() {
        space::announce(world, id, world.place(id).unwrap_or(Place::Nowhere), Place::Nowhere);
        departed.extend(world.entity_of(id).map(|it| (id, it, world.get::<Name>(it).cloned())));
    }
    for (id, entity, name) in departed {
        name.into_iter().for_each(|name| world.events_mut().remember(id, name));
        world.despawn(entity);
    }
    let levels = world.resource_mut::<Levels>().into_inner();
    levels.current = None;
    Arc::make_mut(&mut levels.frozen).insert(*key, Arc::new(frozen));
    Ok(())
}

fn thaw(InMut(Thaw { level, arrival }): InMut<Thaw>, world: &mut Context) -> Result {
    let ids = level.things.ids();
    if let Some(id) = ids.iter().find(|id| world.entity_of(**id).is_some()) {
        return Err(format!("the id {id} of a frozen thing was given to another").into());
    }
    level.things.unpack(world)?;
    if let (Some(kept), Some(mut memory)) = (&level.memory, world.get_resource_mut::<MapMemory>()) {
        *memory = kept.value()?;
    }
    make_way(world, *arrival);
    for &id in ids {
        space::announce(world, id, Place::Nowhere, world.place(id).unwrap_or(Place::Nowhere));
        if let Some(timer) = stats::overdue(world, id) {
            world.raise(timer);
        }
    }
    Ok(())
}

/// Puts whoever stands at `pos` on the nearest free tile: by steps, then as the crow flies, then
/// in reading order. That is before they are seen, so it is no [`Move`](grond_engine::space::Move).
fn make_way(world: &mut Context, pos: Pos) {
    let others: Vec<_> = world.space().actors_at(pos).filter(|id| *id != Id::PLAYER).collect();
    for actor in others {
        let space = world.space();
        // The player's place is still that on the last level.
        let is_free = |to: &Pos| {
            space.level().is_walkable(*to) && space.actors_at(*to).all(|id| id == Id::PLAYER)
        };
        let free = space.level().tiles.iter().map(|(to, _)| to).filter(is_free);
        let nearest = free
            .min_by_key(|to| (to.distance(pos), to.x.abs_diff(pos.x).min(to.y.abs_diff(pos.y))));
        if let Some(to) = nearest {
            world.attach(actor, At::new(to));
        }
    }
}
