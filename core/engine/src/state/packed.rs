//! Things that are packed away outside the world, with all their saved components.

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::{Component, Resource, World};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::census::Census;
use crate::saved::{FormatError, SaveError, Saved, Section, archive};
use crate::things::{Id, Things};

/// Things in their stored form. Equal things give equal bytes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PackedEntities {
    /// In order.
    ids: Vec<Id>,
    /// A [`Stock`] for each component that any of them has, in the order of names.
    stocks: Vec<Section>,
}

/// One component's values. Things of a kind share most of theirs, so each is stored once.
#[derive(Default, Serialize, Deserialize)]
struct Stock {
    values: Vec<Vec<u8>>,
    /// Each owner, in order, and which value is its own.
    owners: Vec<(Id, u32)>,
}

/// How each saved component is packed, in the order of their names.
#[derive(Resource, Default)]
pub(super) struct Packers(Vec<Packer>);

#[derive(Clone, Copy)]
struct Packer {
    name: &'static str,
    component: ComponentId,
    pack: fn(&Census, ComponentId) -> postcard::Result<Option<Section>>,
    unpack: fn(&mut World, &Section) -> Result<(), FormatError>,
    renew: fn(&Section, &[Id]) -> Result<Section, FormatError>,
    merge: super::merge::Merger,
}

impl Packers {
    pub(super) fn mergers(&self) -> impl Iterator<Item = super::merge::Merger> {
        self.0.iter().map(|packer| packer.merge)
    }

    pub(super) fn add<C: Component + Saved>(&mut self, name: &'static str, component: ComponentId) {
        if let Err(at) = self.0.binary_search_by_key(&name, |packer| packer.name) {
            let packer = Packer {
                name,
                component,
                pack: pack::<C>,
                unpack: unpack::<C>,
                renew: renew::<C>,
                merge: super::merge::merge::<C>,
            };
            self.0.insert(at, packer);
        }
    }

    fn of(&self, stock: &Section) -> Result<Packer, FormatError> {
        let found = self.0.iter().find(|packer| packer.name == stock.name);
        found.copied().ok_or_else(|| FormatError::NewerSection(stock.name.clone()))
    }
}

impl PackedEntities {
    /// A copy of the things with these ids, which are in order.
    pub fn pack(world: &World, ids: &[Id]) -> Result<Self, SaveError> {
        let index = world.resource::<Things>();
        let things: Vec<_> = ids.iter().filter_map(|&id| Some((id, index.entity(id)?))).collect();
        let things = Census::among(world, &things);
        let mut stocks = Vec::new();
        for packer in &world.resource::<Packers>().0 {
            let stock = (packer.pack)(&things, packer.component)
                .map_err(SaveError::encoding(packer.name))?;
            stocks.extend(stock.map(|stock| stock.named(packer.name)));
        }
        Ok(Self { ids: things.ids().collect(), stocks })
    }

    /// The ids of its things.
    pub fn ids(&self) -> &[Id] {
        &self.ids
    }

    /// The names of the components that any of the things has.
    pub fn components(&self) -> impl Iterator<Item = &str> {
        self.stocks.iter().map(|stock| stock.name.as_str())
    }

    /// Spawns the things. The world has none of their ids.
    pub fn unpack(&self, world: &mut World) -> Result<(), FormatError> {
        self.ids.iter().for_each(|&id| _ = world.spawn(id));
        let unpack = |stock| (world.resource::<Packers>().of(stock)?.unpack)(world, stock);
        self.stocks.iter().try_for_each(unpack)
    }

    /// Every `C` and its owner, in the order of ids.
    pub fn values<C: Saved>(&self) -> Result<Vec<(Id, C)>, FormatError> {
        self.stocks.iter().find(|stock| stock.name == C::NAME).map_or(Ok(Vec::new()), read)
    }

    /// Checks things that came from a save, and upgrades them. `section` holds them.
    pub fn renew(&mut self, world: &World, section: &str) -> Result<(), FormatError> {
        if !self.ids.is_sorted_by(|a, b| a < b) || !self.stocks.is_sorted_by(|a, b| a.name < b.name)
        {
            return Err(FormatError::BadSection(section.to_owned()));
        }
        for stock in &mut self.stocks {
            *stock = (world.resource::<Packers>().of(stock)?.renew)(stock, &self.ids)?
                .named(&stock.name);
        }
        Ok(())
    }
}

fn write<C: Saved>(values: &[(Id, &C)]) -> postcard::Result<Section> {
    let (mut stock, mut numbers) = (Stock::default(), FxHashMap::<Vec<u8>, u32>::default());
    let mut bytes = Vec::with_capacity(128);
    stock.owners.reserve(values.len());
    for (id, value) in values {
        bytes.clear();
        bytes = postcard::to_extend(value, bytes)?;
        let number = numbers.get(&bytes).copied().unwrap_or_else(|| {
            numbers.insert(bytes.clone(), stock.values.len() as u32);
            stock.values.push(bytes.clone());
            stock.values.len() as u32 - 1
        });
        stock.owners.push((*id, number));
    }
    postcard::to_stdvec(&stock).map(Section::holding::<C>)
}

fn read<C: Saved>(section: &Section) -> Result<Vec<(Id, C)>, FormatError> {
    let stock: Stock = archive::decode(&section.bytes).ok_or_else(|| section.damaged())?;
    let mut values = Vec::with_capacity(stock.owners.len());
    for (id, number) in stock.owners {
        let bytes = stock.values.get(number as usize).ok_or_else(|| section.damaged())?;
        values.push((id, section.read(bytes)?));
    }
    Ok(values)
}

fn pack<C: Component + Saved>(
    things: &Census,
    component: ComponentId,
) -> postcard::Result<Option<Section>> {
    let values: Vec<_> = things.values::<C>(component).map(|(_, id, value)| (id, value)).collect();
    (!values.is_empty()).then(|| write(&values)).transpose()
}

fn unpack<C: Component + Saved>(world: &mut World, stock: &Section) -> Result<(), FormatError> {
    for (id, value) in read::<C>(stock)? {
        let entity = world.resource::<Things>().entity(id).ok_or_else(|| stock.damaged())?;
        world.entity_mut(entity).insert(value);
    }
    Ok(())
}

fn renew<C: Saved>(stock: &Section, ids: &[Id]) -> Result<Section, FormatError> {
    let values = read::<C>(stock)?;
    let values: Vec<_> = values.iter().map(|(id, value)| (*id, value)).collect();
    let is_sound = values.is_sorted_by(|a, b| a.0 < b.0)
        && values.iter().all(|(id, _)| ids.binary_search(id).is_ok());
    write(&values).ok().filter(|_| is_sound).ok_or_else(|| stock.damaged())
}
