//! The spells that the player knows, and the two numbers of each. ADOM manual, "Spells", which
//! names what bears on them; the formulas are ours.

use std::collections::BTreeMap;

use grond_core::frame::{Line, Page};

use crate::calendar::{Date, Moon};
use crate::content::{Effect, School, SpellId, SpellKind};
use crate::prelude::*;

const MAX_MEMORY: i32 = 9_999;

/// How well each known spell is memorised.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Spellbook(BTreeMap<SpellId, i32>);
saved!(Spellbook = "spellbook");

impl Spellbook {
    /// 0 if it is unknown.
    pub(crate) fn memory(&self, spell: SpellId) -> i32 {
        self.0.get(&spell).copied().unwrap_or(0)
    }

    pub(crate) fn known(&self) -> impl Iterator<Item = SpellId> {
        self.0.keys().copied()
    }

    /// Adds to a spell's memory. At 0 or less, it is forgotten.
    pub(super) fn add(&mut self, spell: SpellId, points: i32) {
        match self.memory(spell).saturating_add(points) {
            ..=0 => self.0.remove(&spell),
            memory => self.0.insert(spell, memory.min(MAX_MEMORY)),
        };
    }
}

/// The percent more that the moon makes a spell of this side cost, and the percent more that it
/// makes it do. ADOM manual, "The Horoscope".
pub(super) const fn moonlight(moon: Moon, side: Side) -> (i32, i32) {
    match (moon, side) {
        (Moon::Full, Side::Lawful) | (Moon::New, Side::Chaotic) => (-30, 25),
        (Moon::New, Side::Lawful) | (Moon::Full, Side::Chaotic) => (50, -25),
        (Moon::Waxing, _) => (0, 5),
        (Moon::Waning, _) => (0, -5),
        (_, Side::Neutral) => (0, 0),
    }
}

/// Other worlds have other moons.
fn moonlight_on(world: &Context, spell: &SpellKind) -> (i32, i32) {
    world.character().map_or((0, 0), |_| moonlight(Date::now(world).moon(), spell.alignment))
}

/// The power points that the player pays for a spell now.
pub(crate) fn cost(world: &Context, spell: &SpellKind) -> i32 {
    let burns = |effect: &Effect| matches!(effect, Effect::Harm { element: Element::Fire, .. });
    let bonuses = [
        (Bonus::SpellCost, true),
        (Bonus::FireCost, spell.effects.iter().any(burns)),
        (Bonus::NeutralCost, world.resource::<Alignment>().side() == Side::Neutral),
    ];
    let more: i32 =
        bonuses.iter().filter(|(_, applies)| *applies).map(|(it, _)| world.bonus(*it)).sum();
    // To the nearest point, or a tenth off would be nothing or a third.
    ((scaled(i32::from(spell.cost) * 10, more + moonlight_on(world, spell).0) + 5) / 10).max(1)
}

/// Whether the player harnesses the spell from within, as an elementalist does.
pub(super) fn is_innate(world: &Context, spell: &SpellKind) -> bool {
    spell.schools.has(School::Elemental)
        && world.class().is_some_and(|class| class.school == Some(School::Elemental))
}

/// The percent more than its dice that a spell does in the player's hands.
pub(super) fn might(world: &Context, spell: &SpellKind) -> i32 {
    let mastery = 5 * (world.level(Id::PLAYER).min(50) - 1);
    let will = 2 * (world.attribute(Attribute::Willpower) - 10);
    mastery + will + moonlight_on(world, spell).1 + if is_innate(world, spell) { 25 } else { 0 }
}

/// The memory that one casting takes.
pub(super) fn fading(spell_level: i32, learning: i32, concentration: i32) -> i32 {
    1 + 15 * (spell_level + 1) / (10 + learning + concentration / 10)
}

/// A spell's row in the menu and on the page.
pub(super) fn row(world: &Context, id: SpellId) -> String {
    let (spell, memory) = (&world.content()[id], world.resource::<Spellbook>().memory(id));
    format!("{:<20} {memory:>4} {:>3} pp  {}", spell.name, cost(world, spell), spell.about)
}

/// Red for a spell that would draw on hit points.
pub(super) fn colour(world: &Context, id: SpellId) -> Colour {
    if cost(world, &world.content()[id]) > power(world) { Colour::LightRed } else { Colour::Plain }
}

pub(super) fn power(world: &Context) -> i32 {
    world.gauge(Id::PLAYER, Pool::POWER).map_or(0, |gauge| gauge.current.max(0))
}

fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let mut page = Page::new("Spells");
    for id in world.resource::<Spellbook>().known() {
        page.push(Line::new().add(row(world, id), colour(world, id)));
    }
    if page.lines.is_empty() {
        page.push("You know no spells.");
    } else {
        page.lines
            .insert(0, Line::new().add(format!("{:<18} Memory   Cost", "Spell"), Colour::Yellow));
    }
    for (at, power) in super::mindcraft::awakened(world).enumerate() {
        if at == 0 {
            page.push("");
            page.push(Line::new().add("Mindcraft", Colour::Yellow));
        }
        page.push(power.row(world));
    }
    page
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Spellbook>().page("spells", "The spells and powers that you know.", page);
    rules.invariant("a known spell is memorised", |world| {
        match world.resource::<Spellbook>().0.iter().find(|(_, it)| !(1..=MAX_MEMORY).contains(it))
        {
            Some((id, memory)) => {
                Err(format!("{} is at {memory}", Context::of(world).content()[*id].name))
            }
            None => Ok(()),
        }
    });
}
