//! What looking at a thing tells, and the list of what the player holds.

use grond_core::frame::Figure;

use crate::gear::{self, Gear, Piece, Slot};
use crate::prelude::*;
use crate::world::monsters::wounds;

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

fn describe_actor(world: &Context, figure: &mut Figure) {
    let Some(species) = world.species(figure.id) else { return };
    let attitude = match figure.attitude {
        Some(Attitude::Hostile) => "Hostile",
        Some(Attitude::Friendly) => "Tame",
        _ => "Peaceful",
    };
    figure.note = [attitude, ", ", &wounds(world, figure.id), ". ", &species.about].concat();
}

/// A mimic has the look of an item until it is found out.
fn is_disguised(world: &Context, figure: &Figure) -> bool {
    world.species(figure.id).is_some_and(|species| figure.key != *species.name)
}

pub(super) fn keep_disguises(world: &Context, scene: &mut Scene) {
    for mimic in scene.actors.extract_if(.., |figure| is_disguised(world, figure)) {
        let at = scene.items.partition_point(|item| item.id < mimic.id);
        scene.items.insert(at, mimic);
        scene.items[at].attitude = None;
    }
}

pub(super) fn count_heaps(world: &Context, items: &mut [Figure]) {
    for figure in items {
        figure.count = world.read::<Gear>(figure.id).map_or(1, |gear| gear.count.unsigned_abs());
    }
}

pub(super) fn annotate(world: &Context, scene: &mut Scene) {
    scene.actors.iter_mut().for_each(|figure| describe_actor(world, figure));
    scene.inventory = gear::held(world).map(|piece| Figure::of(world, piece.id)).collect();
    count_heaps(world, &mut scene.inventory);
    for figure in scene.items.iter_mut().chain(&mut scene.inventory) {
        if let Some(piece) = gear::piece(world, figure.id) {
            describe_item(world, piece, figure);
        }
        if let Some(description) = gear::description(world, figure.id) {
            figure.note += if figure.note.is_empty() { "" } else { ". " };
            figure.note += description;
        }
    }
}
