//! The list of a game's saved types, and what is done to all of them at once.

use std::any::TypeId;
use std::fmt;
use std::sync::Arc;

use bevy_ecs::component::{ComponentId, Mutable};
use bevy_ecs::prelude::{Component, Resource, World};
use bevy_ecs::resource::IS_RESOURCE;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::census::Census;
use super::hash::StateHash;
use super::kinds::{Bulky, BulkyKind, Column, ComponentKind, ResourceKind, SavedKind};
use super::packed::Packers;
use crate::errors::{BuildError, Fault};
use crate::saved::{FormatError, SaveError, Saved, SavedType, Section, Shapes};
use crate::things::{Id, PlaceIndex, Things};

/// A game's state, in memory. Cloning one is cheap, and any thread may restore it.
#[derive(Clone)]
pub struct Snapshot {
    rules: u64,
    seed: u64,
    ids: Arc<[Id]>,
    columns: Arc<[Column]>,
}

impl Snapshot {
    pub(crate) const fn seed(&self) -> u64 {
        self.seed
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot")
            .field("seed", &self.seed)
            .field("things", &self.ids.len())
            .finish_non_exhaustive()
    }
}

/// A snapshot was given to a game that it does not fit. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the snapshot is of a game with other plug-ins, settings or content")]
#[non_exhaustive]
pub struct OtherRules;

/// The section that lists every thing.
#[derive(Clone, Serialize, Deserialize)]
struct AllIds(Vec<Id>);

impl Saved for AllIds {
    const NAME: &'static str = "core.things";
}

pub(crate) struct Registry {
    /// In the order of their names.
    kinds: Vec<Box<dyn SavedKind>>,
    names: FxHashMap<TypeId, &'static str>,
    /// What may be in the world: the saved types, and those that are not state.
    known: FxHashSet<ComponentId>,
    /// The mark of the plug-ins, the content and the saved types.
    rules: u64,
    /// How many archetypes the world had when it was last found in order.
    audited: usize,
    /// The sections of older saves that are dropped.
    pub(crate) retired: Vec<&'static str>,
    /// What is done to a world that has been decoded.
    pub(crate) upgrades: Vec<fn(&mut crate::intents::Context)>,
}

impl Registry {
    pub(crate) fn new(world: &mut World) -> Self {
        world.init_resource::<Packers>();
        // All else that a new world holds is Bevy's own.
        let mut known: FxHashSet<_> =
            world.archetypes().iter().flat_map(|archetype| archetype.iter_components()).collect();
        known.insert(world.register_component::<Id>());
        let (kinds, names, retired, upgrades) = Default::default();
        Self { kinds, names, known, rules: 0, audited: 0, retired, upgrades }
    }

    pub(crate) fn add_component<C: Component<Mutability = Mutable> + Saved>(
        &mut self,
        world: &mut World,
        name: &'static str,
    ) -> Result<(), BuildError> {
        let (id, name) = (world.register_component::<C>(), self.name_for::<C>(name));
        world.resource_mut::<Packers>().add::<C>(name, id);
        self.add::<C>(id, ComponentKind::<C>::new(id, name))
    }

    pub(crate) fn add_resource<R: Resource<Mutability = Mutable> + Saved + Default>(
        &mut self,
        world: &mut World,
        name: &'static str,
    ) -> Result<(), BuildError> {
        let kind = ResourceKind::<R>::new(self.name_for::<R>(name));
        self.add::<R>(world.init_resource::<R>(), kind)
    }

    pub(crate) fn add_bulky<R: Bulky>(&mut self, world: &mut World) -> Result<(), BuildError> {
        self.add::<R>(world.init_resource::<R>(), BulkyKind(ResourceKind::<R>::new(R::NAME)))
    }

    /// A type keeps the name under which it was first added.
    fn name_for<T: Saved>(&mut self, name: &'static str) -> &'static str {
        self.names.entry(TypeId::of::<T>()).or_insert(name)
    }

    /// Adds to the mark that a snapshot must share.
    pub(crate) fn mark(&mut self, mark: u64) {
        self.rules = self.rules.wrapping_add(mark);
    }

    pub(crate) fn exempt(&mut self, id: ComponentId) {
        self.known.insert(id);
    }

    /// Two plug-ins may both register a type that they share.
    fn add<T: Saved>(
        &mut self,
        id: ComponentId,
        kind: impl SavedKind + 'static,
    ) -> Result<(), BuildError> {
        let new_type = self.known.insert(id);
        match self.kinds.binary_search_by_key(&kind.name(), |kind| kind.name()) {
            Ok(_) if new_type => {
                return Err(BuildError::Twice { what: "saved type", name: kind.name().to_owned() });
            }
            Ok(_) => {}
            Err(at) => {
                self.kinds.insert(at, Box::new(kind));
                let mark =
                    std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, TypeId::of::<T>());
                self.mark(mark);
            }
        }
        Ok(())
    }

    /// A type that is new to the world makes a new archetype, so most steps have nothing to check.
    /// Saving always checks.
    pub(crate) fn audit_if_changed(&mut self, world: &World) -> Result<(), Fault> {
        if self.audited != world.archetypes().len() {
            self.audit(world)?;
            self.audited = world.archetypes().len();
        }
        Ok(())
    }

    /// Looks for state that a snapshot would lose.
    pub(crate) fn audit(&self, world: &World) -> Result<(), Fault> {
        let name =
            |id| world.components().get_name(id).map_or_else(String::new, |name| name.to_string());
        let id = world.component_id::<Id>();
        let mut with_id = 0;
        for archetype in world.archetypes().iter().filter(|archetype| !archetype.is_empty()) {
            with_id += if id.is_some_and(|id| archetype.contains(id)) {
                archetype.entities().len()
            } else {
                0
            };
            if let Some(stranger) = archetype.iter_components().find(|id| !self.known.contains(id))
            {
                return Err(Fault::Unregistered { name: name(stranger) });
            }
            let tracked =
                archetype.iter_components().any(|has| Some(has) == id || has == IS_RESOURCE);
            if let Some(first) = archetype.iter_components().next().filter(|_| !tracked) {
                return Err(Fault::WithoutId { name: name(first) });
            }
        }
        if with_id != world.resource::<Things>().count() {
            return Err(Fault::SharedId);
        }
        Ok(())
    }

    /// Empties the world of things, and puts every saved resource back to its default.
    pub(crate) fn clear(&self, world: &mut World) {
        for (_, entity) in world.resource::<Things>().in_order() {
            world.despawn(entity);
        }
        // Two entities that shared an id leave one behind, which the index never knew.
        let id = world.component_id::<Id>();
        let has_id = world.archetypes().iter().filter(|archetype| {
            !archetype.is_empty() && id.is_some_and(|id| archetype.contains(id))
        });
        for stray in has_id
            .flat_map(|archetype| archetype.entities())
            .map(|stray| stray.id())
            .collect::<Vec<_>>()
        {
            world.despawn(stray);
        }
        for kind in &self.kinds {
            kind.clear(world);
        }
    }

    pub(crate) fn snapshot(&self, world: &World, seed: u64) -> Snapshot {
        let things = Census::of(world);
        let columns = self.kinds.iter().map(|kind| kind.copy(world, &things)).collect();
        Snapshot { rules: self.rules, seed, ids: things.ids().collect(), columns }
    }

    /// Patches the things that survive, which costs far less than spawning them again.
    pub(crate) fn restore(&self, world: &mut World, snapshot: &Snapshot) -> Result<(), OtherRules> {
        if snapshot.rules != self.rules {
            return Err(OtherRules);
        }
        for (id, entity) in world.resource::<Things>().in_order() {
            if snapshot.ids.binary_search(&id).is_err() {
                world.despawn(entity);
            }
        }
        let revive = |&id: &Id| {
            (id, world.resource::<Things>().entity(id).unwrap_or_else(|| world.spawn(id).id()))
        };
        let things: Vec<_> = snapshot.ids.iter().map(revive).collect();
        let columns = || self.kinds.iter().zip(&*snapshot.columns);
        columns().for_each(|(kind, column)| kind.restore(world, &things, column));
        // Last, since to insert one component may bring in another that it requires.
        let owners = Census::among(world, &things).owners;
        columns().for_each(|(kind, column)| kind.prune(world, &things, &owners, column));
        PlaceIndex::catch_up(world, &things);
        Ok(())
    }

    pub(crate) fn hash(&self, world: &World) -> StateHash {
        let things = Census::of(world);
        let mut bytes = Vec::with_capacity(4096 + 128 * things.ids().len());
        bytes.extend(things.ids().flat_map(|id| id.get().to_le_bytes()));
        for kind in &self.kinds {
            let start = bytes.len();
            // A value that cannot be encoded counts as far as it got. Saving it reports why.
            _ = kind.digest(world, &things, &mut bytes);
            if bytes.len() > start {
                bytes.extend(kind.name().as_bytes());
            }
        }
        StateHash(xxhash_rust::xxh3::xxh3_64(&bytes))
    }

    pub(crate) fn encode(&self, world: &World) -> Result<Vec<Section>, SaveError> {
        self.audit(world)?;
        let things = Census::of(world);
        let ids = Section::of(&AllIds(things.ids().collect()));
        let mut sections = vec![ids.map_err(SaveError::encoding(AllIds::NAME))?];
        for kind in &self.kinds {
            sections.extend(kind.encode(world, &things).map_err(SaveError::encoding(kind.name()))?);
        }
        // A type of which there is no value may change freely.
        let held = self.kinds.iter().flat_map(|kind| kind.holds(world));
        let stored: FxHashSet<_> = sections.iter().map(|it| it.name.as_str()).chain(held).collect();
        let shapes = Shapes::section(self.saved_types().filter(|it| stored.contains(it.name())));
        sections.insert(0, shapes);
        Ok(sections)
    }

    pub(crate) fn saved_types(&self) -> impl Iterator<Item = SavedType> {
        self.kinds.iter().map(|kind| kind.saved_type())
    }

    /// Gives `world` the saved resources of another with the same types, and leaves its things.
    pub(crate) fn copy_resources(&self, from: &World, world: &mut World) {
        let none = Census::among(from, &[]);
        for kind in &self.kinds {
            kind.restore(world, &[], &kind.copy(from, &none));
        }
    }

    /// Fills a world that has no things yet.
    pub(crate) fn decode(
        &self,
        world: &mut World,
        sections: &[Section],
    ) -> Result<(), FormatError> {
        let mut sections = sections.to_vec();
        sections.retain(|section| !self.retired.contains(&section.name.as_str()));
        Shapes::check(&mut sections, self.saved_types())?;
        let AllIds(ids) = Section::take(&mut sections)?;
        if !ids.is_sorted_by(|a, b| a < b) {
            return Err(FormatError::BadSection(AllIds::NAME.to_owned()));
        }
        ids.into_iter().for_each(|id| _ = world.spawn(id));
        for section in &sections {
            let kind = self.kinds.iter().find(|kind| kind.name() == section.name);
            kind.ok_or_else(|| FormatError::NewerSection(section.name.clone()))?
                .decode(world, section)?;
        }
        self.upgrades
            .iter()
            .for_each(|upgrade| upgrade(&mut crate::intents::Context::of_mut(world)));
        Ok(())
    }
}
