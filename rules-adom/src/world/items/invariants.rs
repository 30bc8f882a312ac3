//! What is always true of heaps, and of what the player wears.

use grond_core::things::Things;

use super::wearing::fits;
use crate::gear::{self, Gear, Slot};
use crate::prelude::*;

pub(super) fn heaps(world: &World) -> Result<(), String> {
    let world = &Context::of(world);
    for (id, entity) in world.resource::<Things>().in_order() {
        let Some(gear) = world.get::<Gear>(entity) else { continue };
        let (name, place) = (&world.content()[gear.kind].name, world.place(id));
        if gear.count < 1 || gear.charges < 0 || gear.poison < 0 {
            return Err(format!("{name} #{id} is {gear:?}"));
        }
        if place.is_none_or(|place| place == Place::Nowhere) {
            return Err(format!("{name} #{id} is nowhere"));
        }
        if gear.slot.is_some() != (place == Some(Place::WornBy(Id::PLAYER))) {
            return Err(format!("{name} #{id} is at {place:?}, with the slot {:?}", gear.slot));
        }
    }
    Ok(())
}

pub(super) fn slots(world: &World) -> Result<(), String> {
    let world = &Context::of(world);
    for piece in gear::worn(world) {
        let (name, Some(slot)) = (&piece.kind.name, piece.gear.slot) else { continue };
        if !fits(piece, slot) || (piece.gear.count > 1 && slot != Slot::Missiles) {
            return Err(format!("{} of {name} are in the slot {slot}", piece.gear.count));
        }
        let rivals = Gear::in_the_way(world, Id::PLAYER, piece.id, slot);
        let rival = rivals.first().and_then(|id| gear::piece(world, *id));
        if let Some(rival) = rival {
            return Err(format!("{name} and {} both need the slot {slot}", rival.kind.name));
        }
    }
    Ok(())
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .invariant("every heap is somewhere, holds something, and has a slot only if worn", heaps)
        .invariant("a slot holds one item that fits it, or one heap of missiles", slots);
}
