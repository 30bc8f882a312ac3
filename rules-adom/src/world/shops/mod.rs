//! Shops: their stock, their keepers, and trade. ADOM manual, "Shops".

mod keeping;
mod prices;
mod stocking;
#[cfg(test)]
mod tests;
mod trading;

use grond_core::dungeon::Enter;

pub(crate) use self::keeping::mind_door;
use crate::content::ShopId;
use crate::gear::{self, Piece};
use crate::prelude::*;

/// Makes a shop of the room behind a doorway, with its keeper and its stock.
pub(crate) struct OpenShop {
    pub(crate) door: Pos,
    /// Any floor tile of the room.
    pub(crate) inside: Pos,
    /// One by lot, unless it is given.
    pub(crate) kind: Option<ShopId>,
}

/// A keeper's shop. Its goods are the items that have a price.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
struct Shop {
    kind: ShopId,
    door: Pos,
    /// Where the keeper waits: beside the door, and out of the way.
    counter: Pos,
    /// Its tiles, in order, without the door.
    floor: Vec<Pos>,
    /// The keeper's gold.
    till: i32,
    /// What the player owes for goods that are gone.
    tab: i32,
    /// How much of that they have left with, by leave or as a thief. Leave is given once.
    credit: Option<i32>,
    /// Percent off, from haggling. Negative if it went badly.
    discount: i32,
    /// The turn from which the keeper will haggle again.
    haggles_from: u64,
}

/// The shops of this level, each by its keeper.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Market {
    keepers: Vec<Id>,
    /// The one that the player is in, or in the door of.
    visited: Option<Id>,
}

intents!(notices: OpenShop);
saved!(Shop = "shop", Market = "market");

impl Shop {
    /// Takes up to `amount` off the tab, and says how much that was.
    fn strike_off(&mut self, amount: i32) -> i32 {
        let amount = amount.min(self.tab);
        self.tab -= amount;
        self.credit = self.credit.map(|credit| credit.min(self.tab));
        amount
    }

    /// Whether a tile is its floor or its door.
    fn covers(&self, pos: Pos) -> bool {
        pos == self.door || self.floor.binary_search(&pos).is_ok()
    }
}

fn shops<'a>(world: &'a Context) -> impl Iterator<Item = (Id, &'a Shop)> {
    world.resource::<Market>().keepers.iter().filter_map(|id| Some((*id, world.read(*id)?)))
}

/// The shop that the player is in, with its keeper.
fn visited<'a>(world: &'a Context) -> Option<(Id, &'a Shop)> {
    let keeper = world.resource::<Market>().visited?;
    Some((keeper, world.read(keeper)?))
}

/// The shop that the player is in, if its keeper will deal with them.
fn serving<'a>(world: &'a Context) -> Result<(Id, &'a Shop), &'static str> {
    let (keeper, shop) = visited(world).ok_or("You are not in a shop.")?;
    match world.attitude(keeper) {
        Some(Attitude::Hostile) => Err("The keeper wants your blood, not your gold."),
        _ => Ok((keeper, shop)),
    }
}

/// Whether a tile is the floor or the door of a shop.
pub(crate) fn is_in_shop(world: &Context, pos: Pos) -> bool {
    shops(world).any(|(_, shop)| shop.covers(pos))
}

/// What a heap of goods costs; 0 for the player's own.
fn cost(piece: Piece) -> i32 {
    piece.gear.price.unwrap_or(0).saturating_mul(piece.gear.count)
}

/// The goods that the player holds.
fn unpaid<'a>(world: &'a Context) -> impl Iterator<Item = Piece<'a>> {
    gear::held(world).filter(|piece| piece.gear.price.is_some())
}

/// What the player owes on this level: for the goods that they hold, and for those used up.
pub(crate) fn debt(world: &Context) -> i32 {
    let tabs = shops(world).map(|(_, shop)| shop.tab);
    tabs.chain(unpaid(world).map(cost)).fold(0, i32::saturating_add)
}

/// Whether the keeper will not let the player go yet.
fn is_owed(world: &Context, shop: &Shop) -> bool {
    shop.tab > shop.credit.unwrap_or(0) || unpaid(world).next().is_some()
}

/// Every heap of a shop's goods, on its floor or with the player who is in it.
fn goods(world: &Context, keeper: Id) -> Vec<Id> {
    let Some(shop) = world.read::<Shop>(keeper) else { return Vec::new() };
    let laid = shop.floor.iter().chain([&shop.door]).flat_map(|pos| gear::at(world, *pos));
    let is_visited = world.resource::<Market>().visited == Some(keeper);
    let held = unpaid(world).filter(|_| is_visited);
    laid.chain(held).filter(|piece| piece.gear.price.is_some()).map(|piece| piece.id).collect()
}

/// A shop is found only among the things of the level that the player has come to.
fn survey(_: InMut<Enter>, shops: Query<(&Id, &Shop, &At)>, mut market: ResMut<Market>) {
    let here = shops.iter().filter(|(.., at)| at.place().pos().is_some());
    *market = Market { keepers: here.map(|(id, ..)| *id).collect(), visited: None };
    market.keepers.sort_unstable();
}

pub(crate) fn install(rules: &mut Rules) {
    rules.component::<Shop>().resource::<Market>().handler(Phase::After, -100, survey);
    stocking::install(rules);
    keeping::install(rules);
    trading::install(rules);
}
