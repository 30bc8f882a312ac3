//! What each effect does to one creature. The amounts are the tables'; the variants are ours.

use grond_core::dungeon::{self, Apply, Earn, Feed, ask};
use grond_core::stats::{Afflict, Cure, Modify};

use super::{DICE, company, escapes, knowledge, shapes, teleport};
use crate::character::{Alter, Corrupt};
use crate::content::core_stat;
use crate::content::{Effect, Family};
use crate::ground::Transport;
use crate::harm::{self, Cause, Hurt, Origin};
use crate::prelude::*;

/// The source of every boost, so that a second one replaces the first.
const BOOST: Key = Key::new("adom.boost");
/// The source of every boost that lowers a stat, so that it offsets a rise and does not end it.
const BLIGHT: Key = Key::new("adom.blight");
/// How long a cursed item gives a trait that would have been for good.
const CURSED_GIFT: i32 = 200;

/// 1 if the item's status works for more of the effect, and -1 if for less. A blessing is always
/// to its user's good, so it softens the harm that they do themselves.
fn favour(target: Id, effect: Effect, origin: Origin) -> i32 {
    let sign = origin.sanctity.index() as i32 - 1;
    let backfires = effect.is_harmful() && origin.actor.is_none_or(|actor| actor == target);
    if backfires { -sign } else { sign }
}

/// An amount with its origin's might, and then half more or half less by `favour`.
pub(super) fn strength(amount: i32, might: i32, favour: i32) -> i32 {
    match scaled(scaled(amount, might), 50 * favour) {
        0 => amount.signum(),
        more => more,
    }
}

fn tell(world: &mut Context, target: Id, what: &'static str, sentence: &'static str) {
    world.log(Notice::new(what, sentence).of(target));
}

pub(super) fn apply_effect(it: &Apply<Effect>, world: &mut Context) {
    let (target, effect, origin) = (it.target, it.effect, Origin::of(it));
    let attacker = origin.actor.filter(|actor| *actor != target && escapes::is_mental(effect));
    if attacker.is_some_and(|it| escapes::resists(world, target, it)) {
        return world.cancel();
    }
    let favour = favour(target, effect, origin);
    let sized = |amount| strength(amount, origin.might, favour);
    let roll = |world: &mut Context, dice: Dice| sized(dice.roll(world.dice(DICE)));
    match effect {
        Effect::Harm { dice, element } => {
            let amount = roll(world, dice);
            let source = origin.actor.filter(|actor| *actor != target);
            let cause = origin.cause.or(source.is_none().then_some(Cause::Plain("magic")));
            world.raise(Hurt { target, amount, element, source, cause });
        }
        Effect::Heal(dice) => {
            let amount = roll(world, dice);
            refill(world, target, Pool::HEALTH, amount.max(0));
        }
        Effect::Restore(dice) => {
            let amount = roll(world, dice);
            refill(world, target, Pool::POWER, amount);
        }
        Effect::Afflict { condition, turns } => {
            let turns = roll(world, turns);
            harm::afflict_by(world, origin.actor, target, condition, turns);
        }
        Effect::Cure(condition) => harm::cure(world, target, condition),
        Effect::Boost { bonus, amount, turns } => {
            let turns = roll(world, turns);
            boost(world, target, bonus, amount, turns);
        }
        Effect::Grant { gift, turns } => {
            let turns = turns.map(|turns| roll(world, turns));
            grant(world, target, gift, turns.or((favour < 0).then_some(CURSED_GIFT)));
        }
        Effect::Improve { attribute, amount } => {
            let attribute = attribute.unwrap_or_else(|| any_attribute(world));
            improve(world, target, attribute, amount + favour * amount.signum());
        }
        Effect::Potential { attribute, amount } => {
            let attribute = attribute.unwrap_or_else(|| any_attribute(world));
            widen(world, target, attribute, amount + favour * amount.signum());
        }
        Effect::Teleport => teleport::teleport(world, target, origin.sanctity),
        Effect::Dig | Effect::Unlock | Effect::Lock => {
            if let Some(pos) = world.pos(target) {
                Direction::COMPASS
                    .iter()
                    .for_each(|way| shapes::work_on(world, pos.step(*way), effect));
            }
            tell(world, target, "tremor", "The walls around {a} tremble.");
        }
        Effect::Web => {
            world.pos(target).into_iter().for_each(|pos| shapes::work_on(world, pos, effect));
            tell(world, target, "web", "Sticky strands settle on {a}.");
        }
        Effect::Summon { monster, count, friendly } => {
            let count = strength(count.roll(world.dice(DICE)), 0, favour);
            company::summon(world, target, monster, count, friendly, origin);
        }
        Effect::Calm => company::win_over(world, target, Attitude::Neutral, origin),
        Effect::Tame => company::win_over(world, target, Attitude::Friendly, origin),
        _ if target == Id::PLAYER => apply_to_player(world, effect, origin, sized),
        _ => apply_to_monster(world, target, effect, origin),
    }
}

/// The effects on what only the player has. Those on items and on corruptions are carried out by
/// the rules of these, in `After`.
fn apply_to_player(
    world: &mut Context,
    effect: Effect,
    origin: Origin,
    sized: impl Fn(i32) -> i32,
) {
    let is_cursed = origin.sanctity == Sanctity::Cursed;
    match effect {
        // Only ADOM's own world has a stomach that it fills.
        Effect::Feed(turns) if world.character().is_some() => {
            world.say("feed", if turns < 0 { "Your stomach heaves." } else { "You feel fuller." });
            world.raise(Feed(sized(turns)));
        }
        Effect::Experience(dice) => {
            let points = sized(dice.roll(world.dice(DICE)));
            world.say("experience", "Memories that are not your own crowd in.");
            world.raise(Earn(points));
        }
        Effect::Educate => knowledge::educate(world, sized(20)),
        Effect::Corrupt(points) => {
            let sentence = if points > 0 { "Chaos seeps into you." } else { "You feel cleaner." };
            world.say("taint", sentence);
            world.raise(Corrupt(sized(points)));
        }
        Effect::Align(points) => {
            world.say("align", if points < 0 { "You feel unruly." } else { "You feel upright." });
            world.raise(crate::character::Drift(sized(points)));
        }
        Effect::Recall if !is_cursed => {
            world.say("recall", "The open sky tugs at you.");
            world.raise(Transport::Out);
        }
        Effect::Descend | Effect::Recall => {
            world.say("descend", "The depths tug at you.");
            world.raise(Transport::Below);
        }
        Effect::Map => knowledge::map(world, origin.sanctity),
        Effect::Amnesia => dungeon::forget_map(world),
        Effect::DetectItems => knowledge::detect_items(world, origin.sanctity),
        Effect::DetectTraps => knowledge::detect_traps(world, origin.sanctity),
        Effect::Wish => ask(world, super::wishes::QUESTION, origin.sanctity.word()),
        _ => {}
    }
}

/// The nearest that those effects come to for a monster.
fn apply_to_monster(world: &mut Context, target: Id, effect: Effect, origin: Origin) {
    let hurt = |amount, element| Hurt {
        target,
        amount,
        element,
        source: origin.actor,
        cause: origin.cause,
    };
    let is_warped = world.species(target).is_some_and(|species| species.family == Family::Chaos);
    match effect {
        Effect::Experience(_) | Effect::Educate => {
            tell(world, target, "experience", "{A} looks more seasoned.");
            world.raise(Grow::new(target, Pool::HEALTH, 5));
        }
        Effect::Corrupt(points @ 1..) if is_warped => {
            refill(world, target, Pool::HEALTH, points / 20 + 1)
        }
        Effect::Corrupt(points @ 1..) => world.raise(hurt(points / 20 + 1, Element::Magic)),
        Effect::Purify => world.raise(hurt(30, Element::Holy)),
        Effect::Descend | Effect::Recall => teleport::teleport(world, target, origin.sanctity),
        Effect::Amnesia => harm::afflict(world, target, Condition::Confused, 10),
        Effect::Curse | Effect::Rust => {}
        _ => tell(world, target, "unmoved", "{A} is unmoved."),
    }
}

/// Gives points back to a pool, or if negative drains it.
fn refill(world: &mut Context, target: Id, pool: Pool, amount: i32) {
    let effect = if amount < 0 { dungeon::Effect::damage } else { dungeon::Effect::heal };
    world.raise(Apply::new(effect(pool, Dice::constant(amount.saturating_abs())), target));
}

fn boost(world: &mut Context, target: Id, bonus: Bonus, amount: i32, turns: i32) {
    let Some((stat, scale)) = core_stat(bonus) else { return };
    let sentence = match bonus {
        _ if amount < 0 => "{A} {feel|looks} diminished.",
        Bonus::Speed => "{A} {feel|looks} quicker.",
        Bonus::Dv => "The air around {a} turns blows aside.",
        Bonus::Pv => "{A's} skin hardens.",
        Bonus::Hit => "{A's} aim grows sure.",
        Bonus::Sight => "The dark draws back from {a}.",
        Bonus::Sense => "{A} {feel|feels} the creatures all around.",
        _ => "{A} {feel|looks} mightier.",
    };
    tell(world, target, "boost", sentence);
    let source = if amount < 0 { BLIGHT } else { BOOST };
    world.raise(Modify::new(target, stat, amount * scale, source, turns.max(1).unsigned_abs()));
}

fn grant(world: &mut Context, target: Id, gift: Trait, turns: Option<i32>) {
    let sentence = match gift {
        Trait::Flies => "{A} {rise|rises} from the ground.",
        Trait::Regenerates => "{A's} flesh crawls with life.",
        Trait::SeesInvisible => "{A's} eyes tingle.",
        Trait::ResistsFire | Trait::ImmuneToFire => "A coolness settles on {a}.",
        Trait::ResistsCold | Trait::ImmuneToCold => "A glow of warmth settles on {a}.",
        _ => "A change comes over {a}.",
    };
    tell(world, target, "gift", sentence);
    if let Some(monster) = world.write::<Monster>(target) {
        monster.gifts.insert(gift);
    }
    match (turns, world.write::<Character>(target)) {
        (Some(turns), _) => {
            world.raise(
                Afflict::new(target, gift.key().into()).lasting(turns.max(1).unsigned_abs()),
            );
        }
        (None, Some(character)) => {
            character.gained.insert(gift);
            world.raise(Refresh::default());
        }
        (None, None) => {}
    }
}

/// A monster's gift goes with the status that timed it.
pub(super) fn lose_gift(InMut(cure): InMut<Cure>, mut monsters: Lookup<&mut Monster>) {
    if let Ok(mut monster) = monsters.get_mut(cure.target)
        && let Some(gift) = monster.gifts.iter().find(|gift| gift.key() == cure.status.key())
    {
        monster.gifts.remove(gift);
    }
}

fn any_attribute(world: &mut Context) -> Attribute {
    world.dice(DICE).pick(Attribute::ALL).copied().unwrap_or(Attribute::Strength)
}

fn improve(world: &mut Context, target: Id, attribute: Attribute, amount: i32) {
    if amount == 0 {
        return tell(world, target, "unmoved", "A tingle passes through {a}, and is gone.");
    }
    if world.read::<Character>(target).is_some() {
        return world.raise(Alter { attribute, amount });
    }
    let sentence =
        if amount < 0 { "{A} {feel|looks} weaker." } else { "{A} {feel|looks} stronger." };
    tell(world, target, "improve", sentence);
    world.raise(Grow::new(target, Pool::HEALTH, 2 * amount));
}

/// A potential never falls below what the attribute has reached.
fn widen(world: &mut Context, target: Id, attribute: Attribute, amount: i32) {
    let reached = world.read::<Stats>(target).and_then(|stats| stats.base(attribute.stat()));
    let Some(character) = world.write::<Character>(target).filter(|_| amount != 0) else {
        return improve(world, target, attribute, 0);
    };
    let potential = &mut character.potentials[attribute.index()];
    *potential = (*potential + amount).max(reached.unwrap_or(1)).min(Attribute::MAX);
    let sentence = if amount < 0 { "Your promise dwindles." } else { "You feel full of promise." };
    world.say("potential", sentence);
}
