//! Who and what is in the player's room, listed once for all the monsters that act in a step.
//!
//! Without these lists each monster would look through the whole room, and a turn would cost the
//! square of the crowd. They are never saved, and are made again after whatever changes them.

use grond_adventure::triggers::Sway;
use grond_core::turns::StepEnded;

use crate::world::prelude::*;

type Ids = SmallVec<[Id; 8]>;

/// Each list is in the order of ids, and is `None` until it is needed.
#[derive(Resource, Default)]
pub(super) struct Sides {
    /// The enemies, and the player followed by their friends.
    fighters: Option<[Ids; 2]>,
    /// The weapons on the floor, each with whether a monster here has dropped it and wants it back.
    weapons: Option<Vec<(Id, bool)>>,
}

impl Sides {
    /// Lists the fighters, so that [`foes`](Self::foes) can be asked.
    pub(super) fn list_fighters(world: &mut Context) {
        if world.resource::<Self>().fighters.is_none() {
            let enemies = world.with_attitude(Attitude::Hostile).collect();
            let party = std::iter::once(Id::PLAYER).chain(world.with_attitude(Attitude::Friendly));
            world.resource_mut::<Self>().fighters = Some([enemies, party.collect()]);
        }
    }

    /// Lists the weapons on the floor, so that [`weapons`](Self::weapons) can be asked.
    pub(super) fn list_weapons(world: &mut Context) {
        if world.resource::<Self>().weapons.is_none() {
            let mut wanted: Ids =
                world.monsters().filter_map(|id| world.read::<Hands>(id)?.dropped).collect();
            wanted.sort_unstable();
            let lying = world.space().items_at(world.here()).filter(|id| world.has::<Weapon>(*id));
            let weapons = lying.map(|id| (id, wanted.binary_search(&id).is_ok())).collect();
            world.resource_mut::<Self>().weapons = Some(weapons);
        }
    }

    /// Enemies fight the player and the player's friends. Neutrals have no foes.
    pub(super) fn foes<'a>(world: &'a Context, id: Id) -> &'a [Id] {
        let side = world.side(id).filter(|_| world.is_in_room(id));
        match (side, &world.resource::<Self>().fighters) {
            (Some(Attitude::Hostile), Some([_, party])) => party,
            (Some(Attitude::Friendly), Some([enemies, _])) => enemies,
            _ => &[],
        }
    }

    pub(super) fn weapons<'a>(world: &'a Context) -> &'a [(Id, bool)] {
        world.resource::<Self>().weapons.as_deref().unwrap_or_default()
    }
}

/// Eamon's rules and its triggers change an attitude only by a [`Sway`].
fn swayed(_: InMut<Sway>, world: &mut Context) {
    world.resource_mut::<Sides>().fighters = None;
}

/// Keeps the lists true after a thing has moved. One who has only left is struck off.
pub(super) fn note_move(world: &mut Context, thing: Id) {
    if matches!(world.resource::<Sides>(), Sides { fighters: None, weapons: None }) {
        return;
    }
    let (is_actor, has_left) = (world.has::<Actor>(thing), !world.is_in_room(thing));
    let sides = world.resource_mut::<Sides>().into_inner();
    sides.weapons = None;
    match &mut sides.fighters {
        Some([enemies, party]) if is_actor && has_left => {
            if let Ok(place) = enemies.binary_search(&thing) {
                enemies.remove(place);
            } else if let Ok(place) = party[1..].binary_search(&thing) {
                party.remove(place + 1);
            }
        }
        _ if is_actor => sides.fighters = None,
        _ => {}
    }
}

fn forget(_: InMut<StepEnded>, world: &mut Context) {
    *world.resource_mut::<Sides>() = Sides::default();
}

pub(super) fn install(rules: &mut Rules) {
    rules.unsaved(Sides::default()).after(forget).after(swayed);
}
