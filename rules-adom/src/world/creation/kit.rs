//! Starting equipment.

use crate::content::{ItemKind, Tables};
use crate::gear::{self, Gear, Slot};
use crate::prelude::*;
use crate::skills;
use crate::words::Set;

/// How many kinds of their trade a merchant carries.
const SAMPLES: usize = 4;
/// The danger level whose finds they are.
const SAMPLE_LEVEL: i32 = 6;

/// The class's things, then the race's, with equal ones in one heap.
pub(super) fn roll(world: &Context, dice: &mut Stream) -> Vec<Gear> {
    let Some(character) = world.character() else { return Vec::new() };
    let tables = world.content();
    let (race, class) = (&tables[character.race], &tables[character.class]);
    let missiles = race.missiles.iter().filter(|_| class.missiles);
    let outfits = class.kit.iter().chain(missiles).chain(&race.kit);
    let mut things: Vec<Gear> = Vec::new();
    let mut add = |new: Gear| match things
        .iter_mut()
        .find(|old| (old.kind, old.sanctity) == (new.kind, new.sanctity))
    {
        Some(old) => old.count = old.count.saturating_add(new.count),
        None => things.push(new),
    };
    for outfit in outfits.filter(|it| it.races.is_empty() || it.races.contains(&character.race)) {
        let gear = Gear { sanctity: outfit.status, ..Gear::plain(tables, outfit.item) };
        add(gear.times(outfit.count.map_or(1, |count| count.roll(dice))));
    }
    for trade in character.trade.into_iter().cycle().take(SAMPLES) {
        let sells = |kind: &ItemKind| {
            kind.category == trade
                && kind.level <= SAMPLE_LEVEL
                && !kind.artifact
                && kind.status.is_none()
        };
        let kind =
            tables.draw(dice, |kind: &ItemKind| if sells(kind) { kind.frequency } else { 0 });
        kind.into_iter().for_each(|kind| add(Gear::plain(tables, kind)));
    }
    things
}

/// Where a thing of the kit is worn, of the slots that are not `taken`. Samples stay packed, and
/// so do tools that do nothing by being held.
fn slot_for(world: &Context, kind: &ItemKind, taken: Set<Slot>) -> Option<Slot> {
    let (character, tables): (_, &Tables) = (world.character()?, world.content());
    let mut traits = tables[character.race].traits;
    traits.add(tables[character.class].traits);
    let is_idle = kind.purpose.is_some() || (kind.bonus.is_empty() && kind.traits.is_empty());
    let suits = |slot: &Slot| match (slot, kind.category) {
        (Slot::LeftHand, Category::Weapon) => {
            !kind.two_handed && skills::score(world, Skill::TwoWeaponCombat) > 0
        }
        (Slot::RightHand, Category::Shield) => false,
        (Slot::RightHand, _) => !(kind.two_handed && taken.has(Slot::LeftHand)),
        (Slot::Tool, _) => !is_idle,
        _ => slot.obstacle(traits).is_none(),
    };
    let mut free = kind.category.slots().iter().copied().filter(|slot| !taken.has(*slot));
    free.find(suits).filter(|_| character.trade != Some(kind.category))
}

/// Gives the player the things, identified. What can be worn is, in their order.
pub(super) fn hand_over(world: &mut Context, things: Vec<Gear>) {
    let content = world.content().clone();
    things.iter().for_each(|gear| _ = gear::learn_kind(world, gear.kind));
    let mut taken = Set::default();
    for gear in things {
        let kind = &content[gear.kind];
        let mut gear = Gear { knows_numbers: true, knows_sanctity: true, ..gear };
        if let Some(slot) = slot_for(world, kind, taken) {
            taken.insert(slot);
            if kind.two_handed && slot == Slot::RightHand {
                taken.insert(Slot::LeftHand);
            }
            let count = if slot == Slot::Missiles { gear.count } else { 1 };
            let worn = Gear { slot: Some(slot), count, ..gear.clone() };
            gear::conjure(world, worn, Place::WornBy(Id::PLAYER));
            gear.count -= count;
        }
        if gear.count > 0 {
            gear::conjure(world, gear, Place::CarriedBy(Id::PLAYER));
        }
    }
}
