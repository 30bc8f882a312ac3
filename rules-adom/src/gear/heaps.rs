//! Making, changing, splitting and merging heaps of items.

use grond_core::items::{Weapon, Weight};

use super::{Gear, Slot, identification, piece, rolling};
use crate::calendar::Date;
use crate::content::POINT;
use crate::prelude::*;

/// Puts an item in the player's backpack, where it joins its equals. Gold goes into the purse,
/// unless it is a shop's. `After` handlers find in it the heap that now holds the item.
pub(crate) struct Stow(pub(crate) Id);

/// Puts an item on a tile, where it joins its equals.
pub(crate) struct Lay(pub(crate) Id, pub(crate) Pos);

/// Something that belongs to a shop was used up, or lost some of its worth.
pub(crate) struct Consumed {
    /// What the player owes for it.
    pub(crate) price: i32,
}

/// Something that belongs to a shop has changed its place.
pub(crate) struct GoodsMoved {
    pub(crate) item: Id,
    /// Whether somebody took it from the floor.
    pub(crate) is_snatched: bool,
}

intents!(Stow, Lay);
intents!(notices: Consumed, GoodsMoved);

/// The core's components, as they follow from an item's state.
fn outside(world: &Context, gear: &Gear) -> (Name, Look, Weight) {
    let kind = &world.content()[gear.kind];
    let (name, look) = identification::appearance(world, gear);
    let each = gear.corpse.and_then(|species| world.content()[species].corpse);
    let weight = match kind.category {
        Category::Gold => gear.count / 100,
        _ => each.map_or(kind.weight, i32::from).saturating_mul(gear.count),
    };
    (name, look, Weight(weight))
}

/// Brings an item's other components up to date with its [`Gear`].
fn dress(world: &mut Context, item: Id) {
    let Some(piece) = piece(world, item) else { return };
    let weapon = piece.kind.damage.map(|blows| {
        let mut weapon = Weapon::new(blows.dice, blows.sides);
        weapon.odds = piece.hit() * POINT;
        weapon.class = piece.kind.skill.map(|skill| Key::new(skill.word()));
        weapon.unbreakable = piece.kind.artifact;
        weapon
    });
    let outside = outside(world, piece.gear);
    match weapon {
        Some(weapon) => world.attach(item, (outside, weapon)),
        None => world.attach(item, outside),
    }
}

fn refresh_if_held(world: &mut Context, item: Id) {
    if world.space().place(item).and_then(Place::holder) == Some(Id::PLAYER) {
        world.raise(Refresh::default());
    }
}

/// Makes an item. For the player's backpack, make it nowhere and raise [`Stow`].
pub(crate) fn conjure(world: &mut Context, gear: Gear, place: impl Into<Place>) -> Id {
    let mut gear = rolling::only_once(world, gear);
    let keeps = world.content()[gear.kind].keeps;
    gear.rots_at = gear.rots_at.or_else(|| Some(Date::now(world).0 + u64::from(keeps?)));
    let item = world.make(place, (Item, gear));
    dress(world, item);
    item
}

/// Makes an item on a tile, where it joins its equals.
pub(crate) fn leave(world: &mut Context, gear: Gear, pos: Pos) {
    let item = conjure(world, gear, Place::Nowhere);
    world.raise(Lay(item, pos));
}

/// An item's state, less what has no bearing on its owner's modifiers.
fn bearing(gear: &Gear) -> Gear {
    Gear {
        knows_sanctity: false,
        knows_numbers: false,
        charges: gear.charges.signum(),
        poison: 0,
        rots_at: None,
        price: None,
        ..gear.clone()
    }
}

/// Alters an item, if it still exists.
pub(crate) fn change(world: &mut Context, item: Id, alter: impl FnOnce(&mut Gear)) {
    if let Some(gear) = world.write(item) {
        let before = bearing(gear);
        alter(gear);
        let tells = bearing(gear) != before;
        dress(world, item);
        if tells {
            refresh_if_held(world, item);
        }
    }
}

/// Destroys some of a heap, which must be paid for if it is a shop's.
pub(crate) fn use_up(world: &mut Context, item: Id, count: i32) {
    let Some(&Gear { count: all, price, .. }) = world.read(item) else { return };
    Gear::use_up(world, item, count);
    if let Some(each) = price {
        world.raise(Consumed { price: each.saturating_mul(count.min(all)) });
    }
}

impl Stackable for Gear {
    type Slot = Slot;

    fn count(&self) -> i32 {
        self.count
    }

    fn slot(&self) -> Option<Slot> {
        self.slot
    }

    fn with(&self, count: i32, slot: Option<Slot>) -> Self {
        Self { count, slot, ..self.clone() }
    }

    fn also_fills(world: &Context, item: Id, slot: Slot, other: Slot) -> bool {
        [slot, other].iter().all(|it| Slot::HANDS.contains(it))
            && piece(world, item).is_some_and(|it| it.kind.two_handed)
    }

    fn make(self, world: &mut Context) -> Id {
        conjure(world, self, Place::Nowhere)
    }

    fn update(world: &mut Context, item: Id) {
        dress(world, item);
    }

    /// All that the player holds counts, if only by its weight.
    fn bearer(place: Place) -> Option<Id> {
        place.holder().filter(|holder| *holder == Id::PLAYER)
    }

    fn sum_bonuses(world: &mut Context, _: Id) {
        world.raise(Refresh::default());
    }

    fn store(self, world: &mut Context, item: Id) {
        change(world, item, |gear| *gear = self);
    }
}

fn stow(InMut(Stow(item)): InMut<Stow>, world: &mut Context) {
    let Some(it) = piece(world, *item) else { return world.cancel() };
    if it.is(Category::Gold) && it.gear.price.is_none() {
        let coins = it.gear.count;
        world.resource_mut::<Purse>().add(coins);
        return world.raise(Remove::new(*item));
    }
    *item = Gear::merge(world, *item, Place::CarriedBy(Id::PLAYER)).unwrap_or(*item);
}

fn lay(InMut(Lay(item, pos)): InMut<Lay>, world: &mut Context) {
    match Gear::merge(world, *item, Place::Tile(*pos)) {
        Some(heap) => *item = heap,
        None => world.cancel(),
    }
}

fn follow(InMut(step): InMut<Move>, world: &mut Context) {
    if step.thing == Id::PLAYER {
        return;
    }
    let Some(gear) = world.read::<Gear>(step.thing) else { return };
    let is_for_sale = gear.price.is_some();
    Gear::follow(world, step);
    if is_for_sale {
        let is_snatched = step.from.pos().is_some() && step.to.holder().is_some();
        world.raise(GoodsMoved { item: step.thing, is_snatched });
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(stow).resolve(lay);
    if crate::is_adom_world(rules) {
        rules.after(follow);
        rules.handler(Phase::Before, 100, |gone: InMut<Remove>, world: &mut Context| {
            Gear::release(world, gone.thing)
        });
    }
}
