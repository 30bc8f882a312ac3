//! New items: which kind turns up, and in what state. All the odds are ours.

use std::collections::BTreeSet;

use grond_core::dungeon::pick_weighted;

use super::Gear;
use crate::content::{ItemId, ItemKind, Tables};
use crate::prelude::*;

/// How often each category is found, in parts of their sum.
const ODDS: [(u16, Category); 24] = [
    (3, Category::Helmet),
    (6, Category::Armour),
    (3, Category::Shield),
    (2, Category::Girdle),
    (2, Category::Cloak),
    (2, Category::Gauntlets),
    (3, Category::Boots),
    (2, Category::Bracers),
    (2, Category::Necklace),
    (3, Category::Ring),
    (12, Category::Weapon),
    (3, Category::Launcher),
    (6, Category::Missile),
    (4, Category::Tool),
    (1, Category::Instrument),
    (4, Category::Wand),
    (18, Category::Potion),
    (14, Category::Scroll),
    (3, Category::Book),
    (14, Category::Food),
    (2, Category::Herb),
    (3, Category::Gem),
    (2, Category::Rock),
    (14, Category::Gold),
];

/// A kind that is found at this danger level: of the category, or of any.
pub(crate) fn random_kind(
    tables: &Tables,
    danger: i32,
    category: Option<Category>,
    dice: &mut Stream,
) -> Option<ItemId> {
    let category = category.or_else(|| {
        pick_weighted(dice, ODDS.iter().map(|(odds, _)| *odds)).map(|nth| ODDS[nth].1)
    })?;
    tables.draw(dice, |kind: &ItemKind| {
        if kind.category == category && kind.level <= danger { kind.frequency } else { 0 }
    })
}

/// The artifacts that have turned up in this game, of those that are found by chance.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Relics(BTreeSet<ItemId>);

saved!(Relics = "relics");

/// The item as it is made. In place of an artifact that has turned up before, it is the dearest
/// ordinary kind of its category, or else gold. No die is rolled, so the rest of a level is the same.
pub(super) fn only_once(world: &mut Context, gear: Gear) -> Gear {
    let &ItemKind { artifact, frequency, category, .. } = &world.content()[gear.kind];
    if !artifact || frequency == 0 || world.resource_mut::<Relics>().0.insert(gear.kind) {
        return gear;
    }
    let tables = world.content();
    let is_ordinary = |it: &ItemKind| it.category == category && !it.artifact && it.frequency > 0;
    let ordinary = tables.all::<ItemId>().filter(|(_, it)| is_ordinary(it));
    let dearest = ordinary.max_by_key(|(_, it)| it.price).map(|(id, _)| id);
    let kind = dearest.unwrap_or_else(|| tables.serving(Purpose::Gold));
    Gear { slot: gear.slot, price: gear.price, ..Gear::plain(tables, kind) }
}

impl Gear {
    /// One ordinary item, of which the player knows nothing.
    pub(crate) fn plain(tables: &Tables, kind: ItemId) -> Self {
        Self {
            kind,
            count: 1,
            sanctity: tables[kind].status.unwrap_or_default(),
            knows_sanctity: false,
            knows_numbers: false,
            hit: 0,
            damage: 0,
            dv: 0,
            pv: 0,
            charges: tables[kind].charges.map_or(0, |dice| mean(dice).max(0)),
            rusty: false,
            broken: false,
            poison: 0,
            corpse: None,
            rots_at: None,
            cooked: false,
            slot: None,
            price: None,
        }
    }

    /// Makes it a heap of `count`.
    pub(crate) fn times(self, count: i32) -> Self {
        Self { count: count.max(1), ..self }
    }

    /// As it is found at this danger level: one in ten cursed and one in ten blessed, and arms
    /// and armour now and then better or worse than their kind.
    pub(crate) fn found(tables: &Tables, id: ItemId, danger: i32, dice: &mut Stream) -> Self {
        let (kind, plain) = (&tables[id], Self::plain(tables, id));
        if kind.category == Category::Gold {
            return plain.times(dice.die(20 + 15 * danger.clamp(1, 100)));
        }
        let mut gear = plain.times(kind.count.map_or(1, |count| count.roll(dice)));
        gear.charges = kind.charges.map_or(0, |charges| charges.roll(dice).max(0));
        gear.sanctity = kind.status.unwrap_or_else(|| match dice.die(10) {
            1 => Sanctity::Cursed,
            10 => Sanctity::Blessed,
            _ => Sanctity::Uncursed,
        });
        if !kind.artifact && dice.percent(15 + danger) {
            let sign = if gear.sanctity == Sanctity::Cursed { -1 } else { 1 };
            let mut plus = |most: i32| sign * dice.between(0, most + danger / 6);
            if kind.skill.is_some() {
                (gear.hit, gear.damage) = (plus(3), plus(2));
            } else if kind.dv != 0 || kind.pv != 0 {
                (gear.dv, gear.pv) = (plus(2), plus(1));
            }
        }
        gear
    }
}
