//! What each kind of item is for. It is worded from the kind's row, so it follows the tables.

mod powers;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::OnceLock;

use grond_core::text::{capitalised, listed};

use super::{Gear, Identification, Piece};
use crate::content::{Blows, ItemId, ItemKind, RowId, Tables, WeaponSkill};
use crate::prelude::*;

/// By kind, each worded when it is first wanted.
#[derive(Resource)]
struct Descriptions(Vec<OnceLock<String>>);

/// What the player can tell of the use of an item, or of a thing that passes for one. Of an
/// unknown kind that depends on its category alone.
pub(crate) fn description<'a>(world: &'a Context, thing: Id) -> Option<Cow<'a, str>> {
    let tables = world.content();
    let kind: ItemId = match world.read::<Gear>(thing) {
        Some(gear) => gear.kind,
        None => tables.named(world.read::<Look>(thing)?.key())?,
    };
    if world.resource::<Identification>().disguise(tables, kind).is_some() {
        return Some(unknown(tables[kind].category).into());
    }
    if let Some(own) = super::piece(world, thing).and_then(with_own_numbers) {
        return Some(describe(tables, &own).into());
    }
    let worded = world.get_resource::<Descriptions>()?.0.get(kind.index())?;
    Some(worded.get_or_init(|| describe(tables, &tables[kind])).into())
}

/// An item's kind with the numbers that its label gives, if those are not the kind's.
fn with_own_numbers(piece: Piece) -> Option<ItemKind> {
    let kind = piece.kind;
    let damage = kind.damage.map(|blows| Blows { bonus: piece.damage_bonus(), ..blows });
    let (dv, pv) = (piece.dv(), piece.pv());
    let differs = (damage, dv, pv) != (kind.damage, kind.dv, kind.pv);
    (piece.gear.knows_numbers && differs).then(|| ItemKind { damage, dv, pv, ..kind.clone() })
}

const fn unknown(category: Category) -> &'static str {
    match category {
        Category::Potion => "Unidentified. Drinking one tells what it is, for good or ill.",
        Category::Scroll => "Unidentified. Reading one tells what it is, for good or ill.",
        Category::Book => "Unidentified. Reading it tells what it teaches, and takes Literacy.",
        Category::Wand => "Unidentified. Zapping it tells what it is, for good or ill.",
        Category::Food => "Unidentified. Eating one tells what it is, for good or ill.",
        Category::Herb => "Unidentified. Herbalism tells what it is, and so does eating one.",
        Category::Gem => "Unidentified. Gemology tells a gem from glass.",
        Category::Ring | Category::Necklace => {
            "Unidentified. It works while worn, and will not come off if it is cursed."
        }
        Category::Tool | Category::Instrument | Category::Gold => {
            "Unidentified. A skill, magic or using it may tell what it is."
        }
        _ => {
            "Unidentified. Equipping it tells what it is, but it will not come off if it is cursed."
        }
    }
}

fn describe(tables: &Tables, kind: &ItemKind) -> String {
    let spell = kind.spell.map(|spell| &tables[spell]).map(|it| {
        format!(
            "read it to learn {} (level {}, {} power): {}",
            it.name, it.level, it.cost, it.about
        )
    });
    let slain: Vec<_> = kind.slays.iter().map(Word::word).collect();
    let slays = (!slain.is_empty())
        .then(|| format!("double damage to the {} kind", listed(slain, "and the")));
    let notes = [
        (kind.two_handed, "it takes both hands"),
        (kind.keeps.is_some(), "it rots in time"),
        (kind.status == Some(Sanctity::Cursed), "it is always found cursed"),
        (kind.artifact, "there is only one, and nothing harms it"),
    ];
    let sentences = [
        kind.purpose.map(|purpose| purpose_of(purpose).to_owned()),
        role(tables, kind),
        spell,
        effects(tables, kind),
        powers::reach(kind.shape),
        while_equipped(kind),
        slays,
        kind.alignment.map(|side| format!("it serves the {side} best")),
    ];
    let notes = notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned());
    let mut all: Vec<_> =
        sentences.into_iter().flatten().chain(notes).map(|it| capitalised(&it) + ".").collect();
    all.extend(kind.about.clone());
    if all.is_empty() { "It has no use, but may sell.".to_owned() } else { all.join(" ") }
}

/// What its category is for, with its numbers.
fn role(tables: &Tables, kind: &ItemKind) -> Option<String> {
    let skill = kind.skill.unwrap_or(WeaponSkill::Thrown);
    let damage = kind.damage.map_or("no".to_owned(), |blows| blows.to_string());
    let is_launcher = |it: &ItemKind| it.category == Category::Launcher && it.skill == kind.skill;
    Some(match kind.category {
        Category::Weapon | Category::Tool if kind.damage.is_some() => {
            format!("wield it for {damage} damage, with the {skill} skill")
        }
        Category::Launcher => format!("it shoots {skill} missiles up to {} tiles", kind.range),
        Category::Missile | Category::Rock if tables.items.iter().any(is_launcher) => {
            format!("shoot it from a {skill} for {damage} damage")
        }
        Category::Missile | Category::Rock => format!("throw it for {damage} damage"),
        Category::Food if kind.is_meal() => {
            format!("eat it for about {} turns of food", kind.nutrition)
        }
        Category::Instrument => "play it, with Music, to calm and tame animals".to_owned(),
        Category::Gem if kind.purpose.is_none() => "a gem, to sell or to sacrifice".to_owned(),
        _ => return None,
    })
}

fn effects(tables: &Tables, kind: &ItemKind) -> Option<String> {
    kind.effects.first()?;
    let does = listed(kind.effects.iter().map(|effect| powers::effect(tables, *effect)), "and");
    let occasion = match kind.category {
        _ if kind.damage.is_some() => return Some(format!("on a wound, it {does}")),
        Category::Potion => "drunk",
        Category::Scroll | Category::Book => "read",
        Category::Wand => "zapped",
        Category::Food | Category::Herb => "eaten",
        _ => "used",
    };
    Some(format!("when {occasion}, it {does}"))
}

fn while_equipped(kind: &ItemKind) -> Option<String> {
    let more = |bonus| kind.bonus.get(&bonus).copied().unwrap_or(0);
    let defence =
        [(Bonus::Dv, kind.dv), (Bonus::Pv, kind.pv)].map(|(it, own)| (it, own + more(it)));
    let others = kind.bonus.iter().filter(|(bonus, _)| !matches!(bonus, Bonus::Dv | Bonus::Pv));
    let bonuses = defence.into_iter().chain(others.map(|(bonus, amount)| (*bonus, *amount)));
    let bonuses = bonuses.filter(|(_, amount)| *amount != 0).map(|it| powers::bonus(it.0, it.1));
    let gifts: Vec<_> = bonuses.chain(kind.traits.iter().map(powers::gift)).collect();
    let is_armour = matches!(kind.category.symbol(), '[' | '~');
    match gifts.is_empty() {
        true => is_armour.then(|| "to wear, though it protects only once it is enchanted".into()),
        false => Some(format!("while equipped: {}", gifts.join(", "))),
    }
}

const fn purpose_of(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Gold => "it pays in shops, and pleases the gods",
        Purpose::Corpse => "it feeds by its weight. Some flesh helps its eater, and some harms",
        Purpose::Forage => "Survival gathers it in the wilderness",
        Purpose::Rock => "digging leaves it",
        Purpose::Water => "if it is blessed or cursed, so is what you dip in it",
        Purpose::Poison => "dip a weapon in it, to poison that",
        Purpose::Oil => "dip a rusty thing in it, to clean that",
        Purpose::PickAxe => "use it to dig through rock",
        Purpose::Torch => "hold it for light",
        Purpose::Key => "use it to lock and unlock doors, and to open chests",
        Purpose::Picks => "use them, with Pick locks, to open doors and chests",
        Purpose::CookingSet => "use it, with Cooking, to make fresh food last and feed more",
        Purpose::FletcherySet => "use it, with Fletchery, to cut a log into arrows or bolts",
        Purpose::Hatchet => "use it to fell trees for logs",
        Purpose::Wood => "timber, for Bridge building and Fletchery",
        Purpose::BridgeManual => "read it to learn Bridge building",
        Purpose::Hammer => "use it at a forge, with Smithing and an ingot",
        Purpose::Ingot => "with Smithing, it mends, improves or makes things of its metal",
        Purpose::Seed => "use it, with Gardening, to plant a herb bush",
        Purpose::Glass => "it only looks like a gem",
        Purpose::Stethoscope => "use it on a creature, to tell how it fares",
        Purpose::Whistle => "use it to call your companions",
        Purpose::Recipe => "read it to learn a recipe of Alchemy",
        Purpose::Chest => "use it, with a key or picks, to get at what it holds",
        Purpose::Honey => "it comes from a hive",
        Purpose::WritingSet => "use it, with Literacy, to write a scroll that you know",
        Purpose::Parchment => "with a writing set, a scroll can be written on it",
    }
}

pub(crate) fn install(rules: &mut Rules) {
    let kinds = rules.world().resource::<crate::content::Content>().items.len();
    rules.unsaved(Descriptions(vec![OnceLock::new(); kinds]));
}
