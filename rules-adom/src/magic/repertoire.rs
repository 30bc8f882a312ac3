//! The page `spells` as values, for a bot.

use super::invoking::is_sustained;
use super::mindcraft::{self, Mind, Power};
use super::spellbook::{self, Spellbook};
use crate::content::{Effect, Shape, SpellId};
use crate::prelude::*;

/// A spell or a power of the mind that the player has.
pub(crate) struct Art {
    /// `cast` or `invoke`.
    pub(crate) verb: &'static str,
    pub(crate) name: String,
    /// The spell, and the memory of it.
    pub(crate) spell: Option<(SpellId, i32)>,
    pub(crate) cost: i32,
    pub(crate) shape: Shape,
    /// What it does. For a power, the effects that come nearest to that.
    pub(crate) effects: Vec<Effect>,
    /// The percent that is added to its dice.
    pub(crate) might: i32,
    /// Whether it works only on living minds.
    pub(crate) is_mental: bool,
    /// Whether it is at work, and draws its cost each turn.
    pub(crate) is_sustained: bool,
}

fn spell(world: &Context, id: SpellId, memory: i32) -> Art {
    let spell = &world.content()[id];
    Art {
        verb: "cast",
        name: spell.name.clone(),
        spell: Some((id, memory)),
        cost: spellbook::cost(world, spell),
        shape: spell.shape,
        effects: spell.effects.clone(),
        might: spellbook::might(world, spell),
        is_mental: false,
        is_sustained: false,
    }
}

fn power(world: &Context, power: Power) -> Option<Art> {
    let (mind, turns) = (Mind::of(world), Dice::new(2, 6).ok()?);
    let is_force = matches!(power, Power::TelekineticBlast | Power::GreaterTelekineticBlast);
    let effect = match (power, power.damage(mind)) {
        (_, Some(blows)) => Effect::Harm {
            dice: Dice::new(blows.dice, blows.sides).ok()?,
            element: if is_force { Element::Force } else { Element::Magic },
        },
        (Power::ConfusionBlast | Power::ConfusionWave, _) => {
            Effect::Afflict { condition: Condition::Confused, turns }
        }
        (Power::MentalShield, _) => {
            Effect::Boost { bonus: Bonus::Pv, amount: mind.shield().1, turns }
        }
        (Power::Regeneration, _) => Effect::Grant { gift: Trait::Regenerates, turns: Some(turns) },
        (Power::TeleportSelf | Power::TeleportOther, _) => Effect::Teleport,
        _ => return None,
    };
    Some(Art {
        verb: "invoke",
        name: power.name().to_owned(),
        spell: None,
        cost: power.cost(),
        shape: power.shape(mind),
        effects: vec![effect],
        might: 0,
        is_mental: !is_force,
        is_sustained: is_sustained(world, power),
    })
}

/// The player's spells, and their powers that act on a creature. With another game's magic, none.
pub(crate) fn repertoire(world: &Context) -> Vec<Art> {
    let Some(book) = world.get_resource::<Spellbook>() else { return Vec::new() };
    let spells = book.known().map(|id| spell(world, id, book.memory(id)));
    spells.chain(mindcraft::awakened(world).filter_map(|it| power(world, it))).collect()
}
