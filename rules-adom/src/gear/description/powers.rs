//! Effects, shapes, bonuses and traits, in a player's words.

use crate::content::{Effect, Shape, Tables};
use crate::prelude::*;

/// What an effect does, to follow "it".
pub(super) fn effect(tables: &Tables, effect: Effect) -> String {
    let either =
        |is_first: bool, first: &'static str, second| if is_first { first } else { second };
    let which = |attribute: Option<Attribute>| attribute.map_or("some attribute", Word::word);
    let words = match effect {
        Effect::Harm { dice, element } => return format!("deals {dice} {element} damage"),
        Effect::Heal(dice) => return format!("heals {dice} hit points"),
        Effect::Restore(dice) if dice.max() < 0 => "drains power points",
        Effect::Restore(dice) => return format!("restores {dice} power points"),
        Effect::Afflict { condition, turns } => {
            return format!("leaves one {condition} for {turns} turns");
        }
        Effect::Cure(condition) => return format!("cures {}", ailment(condition)),
        Effect::Boost { bonus: what, amount, turns } => {
            return format!("gives {} for {turns} turns", bonus(what, amount));
        }
        Effect::Grant { gift: what, turns } => {
            let lasting = turns.map_or("good".to_owned(), |turns| format!("{turns} turns"));
            return format!("gives {} for {lasting}", gift(what));
        }
        Effect::Improve { attribute, amount } => {
            return format!("gives {amount:+} to {} for good", which(attribute));
        }
        Effect::Potential { attribute, amount } => {
            return format!("gives {amount:+} to how far {} can be trained", which(attribute));
        }
        Effect::Summon { monster, count, friendly } => {
            let side = either(friendly, "friendly", "hostile");
            let kind = monster.map_or("monster", |species| &tables[species].name);
            return format!("summons {count} {side} {}", crate::gear::plural(kind));
        }
        Effect::Feed(points) => either(points > 0, "fills the stomach", "empties the stomach"),
        Effect::Experience(_) => "gives experience",
        Effect::Educate => "teaches a new skill",
        Effect::Corrupt(points) => either(points > 0, "corrupts", "lessens corruption"),
        Effect::Purify => "takes away one corruption",
        Effect::Align(points) => either(points > 0, "draws one to Law", "draws one to Chaos"),
        Effect::Teleport => "teleports one elsewhere on the level",
        Effect::Descend => "takes one to the level below",
        Effect::Recall => "takes one out of the dungeon",
        Effect::Map => "maps the level",
        Effect::Amnesia => "makes one forget the level's map",
        Effect::DetectItems => "shows the level's items",
        Effect::DetectTraps => "shows the level's traps",
        Effect::Identify => "identifies an item (all of them, if it is blessed)",
        Effect::Uncurse => "lifts the curses from what is worn",
        Effect::Curse => "curses an item",
        Effect::EnchantWeapon => "improves the wielded weapon",
        Effect::EnchantArmour => "improves a piece of worn armour",
        Effect::Repair => "mends a rusty or broken item",
        Effect::Charge => "recharges a wand or a tool",
        Effect::Rust => "rusts worn iron",
        Effect::Dig => "digs through rock",
        Effect::Unlock => "opens doors, locked or not",
        Effect::Lock => "shuts and locks doors",
        Effect::Web => "spins webs",
        Effect::Calm => "makes enemies peaceful",
        Effect::Tame => "makes a companion of a creature",
        Effect::Wish => "grants a wish",
    };
    words.to_owned()
}

fn ailment(condition: Condition) -> String {
    let noun = match condition {
        Condition::Bleeding => "bleeding",
        Condition::Poisoned => "poison",
        Condition::Sick => "sickness",
        Condition::Confused => "confusion",
        Condition::Blind => "blindness",
        Condition::Afraid => "fear",
        _ => return format!("being {condition}"),
    };
    noun.to_owned()
}

/// Whom effects reach, if that is not their user.
pub(super) fn reach(shape: Shape) -> Option<String> {
    let reached = match shape {
        Shape::Caster => return None,
        Shape::Touch => "a neighbouring tile".to_owned(),
        Shape::Bolt(range) => format!("all along a line of {range} tiles"),
        Shape::Shot(range) => format!("the first creature in a line of {range} tiles"),
        Shape::Ball(radius) => format!("all others within {radius} tiles"),
        Shape::Burst(radius) => format!("all within {radius} tiles of where it is aimed"),
    };
    Some(format!("it reaches {reached}"))
}

/// Such as `+3 to hit`, or `-50% time per step`.
pub(super) fn bonus(bonus: Bonus, amount: i32) -> String {
    let unit = match bonus {
        Bonus::Dv => " DV (against being hit)",
        Bonus::Pv => " PV (against damage)",
        Bonus::Hit => " to hit",
        Bonus::MissileHit => " to hit with missiles",
        Bonus::Sight => " tiles of sight",
        Bonus::Sense => " tiles of sensing creatures through walls",
        Bonus::Critical => "% critical hits",
        Bonus::Appetite => "% food needed",
        Bonus::Power => "% power points",
        Bonus::Carrying => "% carrying capacity",
        Bonus::StepCost => "% time per step",
        Bonus::Corruption => "% corruption taken",
        Bonus::SpellCost => "% cost of spells",
        Bonus::Steadiness => "% steadiness of alignment",
        Bonus::Resolve => "% resistance to attacks on the mind",
        _ => return format!("{amount:+} {bonus}"),
    };
    format!("{amount:+}{unit}")
}

/// A trait, as something that one has.
pub(super) fn gift(gift: Trait) -> String {
    let noun = match gift {
        Trait::Flammable => "double damage from fire",
        Trait::SeesInvisible => "sight of the invisible",
        Trait::Invisible => "invisibility",
        Trait::Regenerates => "a hit point back each turn",
        Trait::Flies => "flight over water and traps",
        Trait::BreathesWater => "breath under water",
        Trait::Teleports => "teleports that come unasked",
        Trait::TeleportControl => "a choice of where a teleport leads",
        Trait::Unfooled => "sight through disguises",
        Trait::LifeSaved => "one escape from death",
        Trait::Tainted => "a drift towards Chaos",
        _ => {
            let word = gift.word();
            return word.replace("resists", "resistance to").replace("immune", "immunity");
        }
    };
    noun.to_owned()
}
