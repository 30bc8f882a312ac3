//! How one saved type is copied, restored, hashed and encoded.
//!
//! A component that nothing has, and a resource at its default, leave no trace in the hash. So a
//! later release can add types without changing the hashes of the games before it.

use std::any::Any;
use std::marker::PhantomData;

use bevy_ecs::component::{ComponentId, Mutable};
use bevy_ecs::prelude::{Component, Entity, Resource, World};
use postcard::ser_flavors::Flavor;
use serde::Serialize;

use super::census::{Census, Owners};
use crate::saved::{FormatError, Saved, SavedType, Section, archive};
use crate::things::{Id, Things};

/// A typed copy of one kind's values.
pub(super) type Column = Box<dyn Any + Send + Sync>;

pub(super) trait SavedKind: Send + Sync {
    fn name(&self) -> &'static str;
    fn saved_type(&self) -> SavedType;
    /// The names of the other saved types that it holds values of.
    fn holds<'w>(&'w self, _world: &'w World) -> Vec<&'w str> {
        Vec::new()
    }
    fn copy(&self, world: &World, things: &Census) -> Column;
    /// Gives each of its values to its owner. `things` are those of the copy, and no others exist.
    fn restore(&self, world: &mut World, things: &[(Id, Entity)], copy: &Column);
    /// Takes it from those of its `owners` who do not have it in the copy.
    fn prune(&self, _: &mut World, _things: &[(Id, Entity)], _owners: &Owners, _copy: &Column) {}
    fn clear(&self, _world: &mut World) {}
    /// Appends its values, or nothing if it leaves no trace.
    fn digest(&self, world: &World, things: &Census, into: &mut Vec<u8>) -> postcard::Result<()>;
    fn encode(&self, world: &World, things: &Census) -> postcard::Result<Option<Section>>;
    fn decode(&self, world: &mut World, section: &Section) -> Result<(), FormatError>;
}

fn append(value: &impl Serialize, into: &mut Vec<u8>) -> postcard::Result<()> {
    postcard::serialize_with_flavor(value, Appending(into))
}

/// Postcard's own way to write to a vector calls `memcpy` for each byte.
struct Appending<'a>(&'a mut Vec<u8>);

impl Flavor for Appending<'_> {
    type Output = ();

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match bytes {
            [byte] => self.0.push(*byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

pub(super) struct ComponentKind<C>(ComponentId, &'static str, PhantomData<C>);

impl<C: Component> ComponentKind<C> {
    pub(super) const fn new(id: ComponentId, name: &'static str) -> Self {
        Self(id, name, PhantomData)
    }

    /// Each value in a copy, after its owner's position among the things.
    fn values(copy: &Column) -> &[(u32, C)] {
        copy.downcast_ref::<Vec<_>>().map_or(&[], Vec::as_slice)
    }
}

impl<C: Component<Mutability = Mutable> + Saved> SavedKind for ComponentKind<C> {
    fn name(&self) -> &'static str {
        self.1
    }

    fn saved_type(&self) -> SavedType {
        SavedType::of::<C>().named(self.1)
    }

    fn copy(&self, _: &World, things: &Census) -> Column {
        let values =
            things.values::<C>(self.0).map(|(position, _, value)| (position, value.clone()));
        match values.len() {
            // A box of nothing takes no allocation.
            0 => Box::new(()),
            _ => Box::new(values.collect::<Vec<_>>()),
        }
    }

    fn restore(&self, world: &mut World, things: &[(Id, Entity)], copy: &Column) {
        for (position, value) in Self::values(copy) {
            let (_, entity) = things[*position as usize];
            match world.get_mut::<C>(entity) {
                Some(mut live) => (*live).clone_from(value),
                None => _ = world.entity_mut(entity).insert(value.clone()),
            }
        }
    }

    fn prune(&self, world: &mut World, things: &[(Id, Entity)], owners: &Owners, copy: &Column) {
        let (owners, kept) = (owners.of(self.0), Self::values(copy));
        // Everyone who is to have it does by now.
        if owners.len() > kept.len() {
            let is_kept = |owner: &u32| kept.binary_search_by_key(owner, |(at, _)| *at).is_ok();
            for &owner in owners.iter().filter(|owner| !is_kept(owner)) {
                world.entity_mut(things[owner as usize].1).remove::<C>();
            }
        }
    }

    fn digest(&self, _: &World, things: &Census, into: &mut Vec<u8>) -> postcard::Result<()> {
        things.values::<C>(self.0).try_for_each(|(_, id, value)| append(&(id, value), into))
    }

    fn encode(&self, _: &World, things: &Census) -> postcard::Result<Option<Section>> {
        // Each value is wrapped on its own, so that an upgrade can read one at a time.
        let values =
            things.values::<C>(self.0).map(|(_, id, value)| Ok((id, postcard::to_stdvec(value)?)));
        let values = values.collect::<postcard::Result<Vec<_>>>()?;
        let section = Section::holding::<C>(postcard::to_stdvec(&values)?);
        Ok(Some(section.named(self.1)).filter(|_| !values.is_empty()))
    }

    fn decode(&self, world: &mut World, section: &Section) -> Result<(), FormatError> {
        let values: Vec<(Id, Vec<u8>)> =
            archive::decode(&section.bytes).ok_or_else(|| section.damaged())?;
        for (id, bytes) in values {
            let entity = world.resource::<Things>().entity(id).ok_or_else(|| section.damaged())?;
            world.entity_mut(entity).insert(section.read::<C>(&bytes)?);
        }
        Ok(())
    }
}

pub(super) struct ResourceKind<R> {
    name: &'static str,
    default: R,
    encoded_default: Vec<u8>,
}

impl<R: Saved + Default> ResourceKind<R> {
    pub(super) fn new(name: &'static str) -> Self {
        let default = R::default();
        Self { name, encoded_default: postcard::to_stdvec(&default).unwrap_or_default(), default }
    }
}

impl<R: Resource<Mutability = Mutable> + Saved> ResourceKind<R> {
    /// The resource, or its default if a rule has removed it.
    fn value<'a>(&'a self, world: &'a World) -> &'a R {
        world.get_resource().unwrap_or(&self.default)
    }

    fn set(world: &mut World, value: &R) {
        match world.get_resource_mut::<R>() {
            Some(mut live) => (*live).clone_from(value),
            None => world.insert_resource(value.clone()),
        }
    }
}

impl<R: Resource<Mutability = Mutable> + Saved> SavedKind for ResourceKind<R> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn saved_type(&self) -> SavedType {
        SavedType::of::<R>().named(self.name)
    }

    fn copy(&self, world: &World, _: &Census) -> Column {
        Box::new(self.value(world).clone())
    }

    fn restore(&self, world: &mut World, _: &[(Id, Entity)], copy: &Column) {
        Self::set(world, copy.downcast_ref().expect("the same rules save the same types"));
    }

    fn clear(&self, world: &mut World) {
        Self::set(world, &self.default);
    }

    fn digest(&self, world: &World, _: &Census, into: &mut Vec<u8>) -> postcard::Result<()> {
        let start = into.len();
        append(self.value(world), into)?;
        if into[start..] == self.encoded_default {
            into.truncate(start);
        }
        Ok(())
    }

    fn encode(&self, world: &World, _: &Census) -> postcard::Result<Option<Section>> {
        Ok(Some(Section::of(self.value(world))?.named(self.name)))
    }

    fn decode(&self, world: &mut World, section: &Section) -> Result<(), FormatError> {
        Self::set(world, &section.read(&section.bytes)?);
        Ok(())
    }
}

/// A resource that is too large to encode for each hash, and that holds other saved values.
pub trait Bulky: Resource<Mutability = Mutable> + Saved + Default {
    /// Appends what stands for it in the hash, which is nothing at its default.
    fn digest(&self, into: &mut Vec<u8>);
    /// The names of the saved types that it holds values of.
    fn holds(&self) -> Vec<&str>;
    /// Checks and upgrades what it holds, once it is read. The world has its ids by then.
    fn renew(&mut self, world: &World) -> Result<(), FormatError>;
}

pub(super) struct BulkyKind<R>(pub(super) ResourceKind<R>);

impl<R: Bulky> SavedKind for BulkyKind<R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn saved_type(&self) -> SavedType {
        SavedType::of::<R>()
    }

    fn holds<'w>(&'w self, world: &'w World) -> Vec<&'w str> {
        self.0.value(world).holds()
    }

    fn copy(&self, world: &World, things: &Census) -> Column {
        self.0.copy(world, things)
    }

    fn restore(&self, world: &mut World, things: &[(Id, Entity)], copy: &Column) {
        self.0.restore(world, things, copy);
    }

    fn clear(&self, world: &mut World) {
        self.0.clear(world);
    }

    fn digest(&self, world: &World, _: &Census, into: &mut Vec<u8>) -> postcard::Result<()> {
        self.0.value(world).digest(into);
        Ok(())
    }

    fn encode(&self, world: &World, things: &Census) -> postcard::Result<Option<Section>> {
        self.0.encode(world, things)
    }

    fn decode(&self, world: &mut World, section: &Section) -> Result<(), FormatError> {
        let mut value: R = section.read(&section.bytes)?;
        value.renew(world)?;
        ResourceKind::set(world, &value);
        Ok(())
    }
}
