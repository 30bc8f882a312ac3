//! The ready-made characters of the `bench` setting.

use grond_core::game::{Bench, Newcomer};

use super::Wishes;
use super::life::Life;
use crate::content::{ClassId, Effect, ItemId, ItemKind, RaceId, RowId, Tables};
use crate::gear::Gear;
use crate::prelude::*;

const TOUGH_TRAITS: [Trait; 10] = [
    Trait::ResistsFire,
    Trait::ResistsCold,
    Trait::ResistsShock,
    Trait::ResistsAcid,
    Trait::ImmuneToPoison,
    Trait::ResistsSickness,
    Trait::ResistsConfusion,
    Trait::ResistsParalysis,
    Trait::SeesInvisible,
    Trait::BreathesWater,
];

/// Unless others are wished for: the first race, and the class that is best in melee.
pub(super) fn wishes(tables: &Tables, wishes: Wishes) -> Wishes {
    let warrior = tables.all::<ClassId>().max_by_key(|(_, class)| class.melee).map(|(id, _)| id);
    Wishes { race: wishes.race.or(Some(RaceId::nth(0))), class: wishes.class.or(warrior), ..wishes }
}

pub(super) fn temper(life: &mut Life, bench: Bench, tables: &Tables) {
    let (level, gain, gold) = match bench {
        Bench::Weak => (1, -3, 0),
        Bench::Medium => (10, 3, 1_000),
        Bench::Tough => (50, 30, 10_000),
    };
    let scores = life.background.attributes.iter_mut().chain(&mut life.character.potentials);
    scores.for_each(|score| *score = (*score + gain).clamp(3, Attribute::MAX));
    let class = &tables[life.character.class];
    let average = |dice: Dice| ((dice.min() + dice.max()) * (level - 1) / 2).max(0);
    life.health += average(class.hp);
    life.power += average(class.pp);
    (life.level, life.gold) = (level, gold);
    match bench {
        Bench::Weak => {}
        Bench::Medium => life.skills.clone().iter().for_each(|(it, _)| life.skills.add(it, 20)),
        Bench::Tough => {
            life.health = life.health.max(550);
            Skill::all().for_each(|skill| life.skills.add(skill, 100));
            life.character.gained.add(TOUGH_TRAITS.into_iter().collect());
        }
    }
}

/// The best of a category that is not unique and has no drawback.
fn best(tables: &Tables, category: Category, worth: impl Fn(&ItemKind) -> i32) -> Option<Gear> {
    let is_sound = |kind: &ItemKind| {
        let is_plain = kind.status.is_none() && kind.alignment.is_none() && kind.traits.is_empty();
        kind.category == category && is_plain && !kind.artifact && !kind.two_handed
    };
    let kinds = tables.all::<ItemId>().filter(|(_, kind)| is_sound(kind) && worth(kind) > 0);
    let (id, _) = kinds.max_by_key(|(_, kind)| worth(kind))?;
    Some(Gear { sanctity: Sanctity::Blessed, ..Gear::plain(tables, id) })
}

fn finest(tables: &Tables) -> Vec<Gear> {
    use Category::*;
    let harm =
        |kind: &ItemKind| kind.damage.map_or(0, |it| it.dice * (it.sides + 1) + 2 * it.bonus);
    let cure = |kind: &ItemKind| match kind.effects.first() {
        Some(Effect::Heal(dice)) => dice.max(),
        _ => 0,
    };
    let armour = [Shield, Armour, Helmet, Cloak, Girdle, Gauntlets, Boots, Bracers];
    let armour = armour.map(|category| best(tables, category, |kind| 2 * kind.pv + kind.dv));
    let food =
        best(tables, Food, |kind| kind.keeps.map_or(kind.nutrition / (kind.weight + 1), |_| 0));
    let stores = [food, best(tables, Potion, cure)].map(|gear| Some(gear?.times(10)));
    [best(tables, Weapon, harm)].into_iter().chain(armour).chain(stores).flatten().collect()
}

/// Betters a kit.
pub(super) fn arm(things: &mut Vec<Gear>, bench: Bench, tables: &Tables) {
    if bench == Bench::Tough {
        let own = std::mem::replace(things, finest(tables));
        let is_spare = |gear: &Gear| {
            let category = tables[gear.kind].category;
            matches!(category.symbol(), '[' | '(' | '~')
                && things.iter().any(|it| tables[it.kind].category == category)
        };
        let own: Vec<_> = own.into_iter().filter(|gear| !is_spare(gear)).collect();
        things.extend(own);
    }
    let plus = if bench == Bench::Tough { 6 } else { 2 };
    for gear in things {
        let kind = &tables[gear.kind];
        if kind.skill.is_some() {
            (gear.hit, gear.damage) = (plus, plus);
        } else if kind.dv != 0 || kind.pv != 0 {
            (gear.dv, gear.pv) = (plus / 3, plus / 2);
        }
    }
}

pub(super) fn add_hardiness(InMut(Refresh(modifiers)): InMut<Refresh>, newcomer: Res<Newcomer>) {
    if newcomer.bench == Some(Bench::Tough) {
        modifiers.add(Bonus::Appetite, -80);
        modifiers.add(Bonus::Corruption, -90);
        modifiers.add(Bonus::Resolve, 50);
    }
}
