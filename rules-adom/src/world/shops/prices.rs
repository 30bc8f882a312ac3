//! What shops ask and offer. The manual names what counts; the numbers are ours.

use super::{Shop, goods};
use crate::gear::{self, Piece};
use crate::prelude::*;

/// The most that haggling takes off, in percent.
pub(super) const MAX_DISCOUNT: i32 = 20;

/// How well a keeper likes the player, in percentage points.
pub(super) const fn favour(charisma: i32, appearance: i32, bargaining: i32, shunned: bool) -> i32 {
    2 * (charisma - 10) + (appearance - 10) + bargaining - if shunned { 40 } else { 0 }
}

fn part(amount: i32, percent: i32) -> i32 {
    crate::context::scaled(amount, percent - 100)
}

/// What is asked for something of this worth. Fractions are dropped, as the manual says under
/// Haggling. It is always more than [`offered`], so that no gold is made by buying and selling.
pub(super) fn asked(worth: i32, favour: i32, discount: i32) -> i32 {
    part(part(worth, (150 - favour).clamp(90, 250)), 100 - discount).max(1)
}

/// What is offered for the same.
pub(super) fn offered(worth: i32, favour: i32) -> i32 {
    part(worth, (35 + favour / 2).clamp(10, 60))
}

/// What one of a heap is worth: its kind's price, 10 more for each plus, and less for wear.
pub(super) fn worth(piece: Piece) -> i32 {
    let (gear, price) = (piece.gear, piece.kind.price);
    let pluses = [gear.hit, gear.damage, gear.dv, gear.pv].map(|it| it.clamp(-1_000, 1_000));
    // Missiles come by the dozen.
    let each = if piece.kind.count.is_some() { 1 } else { 10 };
    let worth = (price + each * pluses.iter().sum::<i32>()).max(price / 4);
    let is_spent = piece.kind.charges.is_some() && gear.charges <= 0;
    worth / if gear.broken || is_spent { 4 } else { 1 + i32::from(gear.rusty) }
}

pub(super) fn players_favour(world: &Context) -> i32 {
    favour(
        world.attribute(Attribute::Charisma),
        world.attribute(Attribute::Appearance),
        world.bonus(Bonus::Bargaining),
        world.has(Id::PLAYER, Trait::Shunned),
    )
}

/// Marks an item with a shop's price.
pub(super) fn mark(world: &mut Context, item: Id, discount: i32) {
    let Some(piece) = gear::piece(world, item) else { return };
    let price = Some(asked(worth(piece), players_favour(world), discount));
    if piece.gear.price != price {
        gear::change(world, item, |gear| gear.price = price);
    }
}

/// Prices all of a keeper's goods anew, for the player as they are now.
pub(super) fn mark_all(world: &mut Context, keeper: Id) {
    let discount = world.read::<Shop>(keeper).map_or(0, |shop| shop.discount);
    goods(world, keeper).into_iter().for_each(|item| mark(world, item, discount));
}
