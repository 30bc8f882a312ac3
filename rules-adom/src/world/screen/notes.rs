//! What looking at a thing tells, and the list of what the player holds.

use grond_core::frame::Figure;

use crate::gear::{self, Gear, Piece, Slot};
use crate::prelude::*;
use crate::world::monsters::size_up;

/// Whether what is in the slot is held ready, and not worn.
const fn is_for_use(slot: Slot) -> bool {
    matches!(slot, Slot::RightHand | Slot::LeftHand | Slot::Launcher | Slot::Missiles | Slot::Tool)
}

fn describe_item(world: &Context, piece: Piece, figure: &mut Figure) {
    let label = gear::label(world, piece);
    figure.marks.ready = piece.gear.slot.is_some_and(is_for_use);
    figure.marks.worn &= !figure.marks.ready;
    figure.marks.unpaid = piece.gear.price.is_some();
    figure.note = match piece.gear.slot {
        Some(slot) => format!("{label}, on: {slot}"),
        None if figure.name == *label => String::new(),
        None => label,
    };
}

pub(super) fn count_heaps(world: &Context, items: &mut [Figure]) {
    for figure in items {
        figure.count = world.read::<Gear>(figure.id).map_or(1, |gear| gear.count.unsigned_abs());
    }
}

pub(super) fn annotate(world: &Context, scene: &mut Scene) {
    scene.actors.iter_mut().for_each(|figure| figure.note = size_up(world, figure.id));
    scene.inventory = gear::held(world).map(|piece| Figure::of(world, piece.id)).collect();
    count_heaps(world, &mut scene.inventory);
    for figure in scene.items.iter_mut().chain(&mut scene.inventory) {
        if let Some(piece) = gear::piece(world, figure.id) {
            describe_item(world, piece, figure);
        }
        if let Some(description) = gear::description(world, figure.id) {
            figure.note += if figure.note.is_empty() { "" } else { ". " };
            figure.note += &description;
        }
    }
}
