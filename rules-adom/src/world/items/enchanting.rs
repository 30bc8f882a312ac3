//! The effects that work on the player's things. The manual gives none; all are ours.

use grond_core::dungeon::{Apply, ask};

use super::damage::{is_armour, rust};
use super::{DICE, Tidy, alter_one, any_of, ids, is_known, remark};
use crate::content::Effect;
use crate::dialogue::ItemWords;
use crate::gear::{self, Gear, Piece, Slot};
use crate::prelude::*;
use crate::topics::{IDENTIFY, RECHARGE, REPAIR};

/// The most that magic adds to any number of an item.
const MOST_ENCHANTED: i32 = 9;
const MOST_CHARGES: i32 = 30;

/// The item that the player chose for an effect.
enum Chosen {
    Identify(Id),
    Repair(Id),
    Recharge(Id, Sanctity),
}

intents!(Chosen);

fn has_secrets(world: &Context, piece: Piece) -> bool {
    let has_numbers = piece.kind.charges.is_some() || !piece.kind.category.slots().is_empty();
    !is_known(world, piece)
        || !piece.gear.knows_sanctity
        || (has_numbers && !piece.gear.knows_numbers)
}

fn is_chargeable(piece: Piece) -> bool {
    piece.is(Category::Wand) || piece.kind.charges.is_some()
}

/// One of the player's things that `fits`. The magic is spent, so they cannot back out.
fn choose(words: &mut Words, question: &str, fits: impl Fn(Piece) -> bool) -> Result<Id, Halt> {
    words.insist();
    let among = gear::held(words.world).filter(|piece| fits(*piece));
    Ok(words.item(question, "The magic finds nothing to work on.", among)?.id)
}

fn ask_identify(words: &mut Words) -> Result<Chosen, Halt> {
    let world = words.world;
    choose(words, "Identify what?", |piece| has_secrets(world, piece)).map(Chosen::Identify)
}

fn ask_repair(words: &mut Words) -> Result<Chosen, Halt> {
    choose(words, "Repair what?", |piece| piece.is_damaged()).map(Chosen::Repair)
}

fn ask_recharge(words: &mut Words) -> Result<Chosen, Halt> {
    let sanctity = words.take().and_then(Sanctity::named).unwrap_or_default();
    Ok(Chosen::Recharge(choose(words, "Charge what?", is_chargeable)?, sanctity))
}

fn recharge(world: &mut Context, item: Id, sanctity: Sanctity) {
    if gear::piece(world, item).is_some_and(|piece| piece.kind.effects.contains(&Effect::Wish)) {
        return remark(world, item, "charge", "{one} will take no more.");
    }
    let dice = world.dice(DICE);
    let gain = match sanctity {
        Sanctity::Cursed => 1,
        Sanctity::Uncursed => dice.between(2, 5),
        Sanctity::Blessed => dice.between(4, 9),
    };
    remark(world, item, "charge", "{one} hums with new power.");
    alter_one(world, item, |it| it.charges = (it.charges + gain).min(MOST_CHARGES).max(it.charges));
}

fn work(InMut(chosen): InMut<Chosen>, world: &mut Context) {
    let item = match *chosen {
        Chosen::Recharge(item, sanctity) => return recharge(world, item, sanctity),
        Chosen::Identify(item) => {
            gear::identify(world, item);
            remark(world, item, "identify", "You identify {heap}.");
            item
        }
        Chosen::Repair(item) => {
            gear::change(world, item, Gear::mend);
            remark(world, item, "repair", "Magic mends {heap}.");
            item
        }
    };
    world.raise(Tidy(item));
}

/// A blessed effect works on all that `fits`, a cursed one on one by lot, and otherwise the
/// player is asked the `question`.
fn offer(
    world: &mut Context,
    (question, chosen): (&'static str, fn(Id) -> Chosen),
    sanctity: Sanctity,
    fits: fn(&Context, Piece) -> bool,
) {
    let mut items = ids(gear::held(world), |piece| fits(world, piece));
    if sanctity == Sanctity::Uncursed || items.is_empty() {
        return ask(world, question, ());
    }
    if sanctity == Sanctity::Cursed {
        items = any_of(world, &items).into_iter().collect();
    }
    items.into_iter().for_each(|item| world.raise(chosen(item)));
}

fn nothing(world: &mut Context) {
    world.say("nothing", "The magic finds nothing to work on.");
}

fn set_status(world: &mut Context, item: Id, sanctity: Sanctity, template: &'static str) {
    gear::change(world, item, |gear| (gear.sanctity, gear.knows_sanctity) = (sanctity, true));
    remark(world, item, "status", template);
    world.raise(Tidy(item));
}

fn uncurse(world: &mut Context, sanctity: Sanctity) {
    let reaches = |piece: Piece| sanctity == Sanctity::Blessed || piece.gear.slot.is_some();
    let mut items =
        ids(gear::held(world), |it| it.gear.sanctity == Sanctity::Cursed && reaches(it));
    if items.is_empty() {
        return nothing(world);
    }
    if sanctity == Sanctity::Cursed {
        items.truncate(1);
    }
    for item in items {
        set_status(world, item, Sanctity::Uncursed, "The curse lifts from {one}.");
    }
}

fn curse(world: &mut Context) {
    let items =
        ids(gear::held(world), |it| it.gear.sanctity != Sanctity::Cursed && !it.kind.artifact);
    match any_of(world, &items) {
        Some(item) => set_status(world, item, Sanctity::Cursed, "A shadow settles on {heap}."),
        None => nothing(world),
    }
}

/// `numbers` are the one that always changes, and the one that a blessing raises too.
fn enchant(
    world: &mut Context,
    item: Option<Id>,
    sanctity: Sanctity,
    numbers: fn(&mut Gear) -> [&mut i32; 2],
) {
    let Some(item) = item else { return nothing(world) };
    let (gains, template) = match sanctity {
        Sanctity::Cursed => ([-1, 0], "A dullness creeps over {one}."),
        Sanctity::Uncursed => ([1, 0], "A gleam passes over {one}."),
        Sanctity::Blessed => ([1, 1], "A bright light passes over {one}."),
    };
    remark(world, item, "enchant", template);
    gear::change(world, item, |gear| {
        for (number, gain) in numbers(gear).into_iter().zip(gains) {
            *number = (*number + gain).min(MOST_ENCHANTED.max(*number));
        }
    });
}

fn apply_effect(InMut(apply_effect): InMut<Apply<Effect>>, world: &mut Context) {
    if apply_effect.target != Id::PLAYER || !world.is_alive(Id::PLAYER) {
        return;
    }
    let sanctity = apply_effect.potency.sanctity;
    match apply_effect.effect {
        Effect::Identify => offer(world, (IDENTIFY, Chosen::Identify), sanctity, has_secrets),
        Effect::Repair => offer(world, (REPAIR, Chosen::Repair), sanctity, |_, it| it.is_damaged()),
        Effect::Charge => ask(world, RECHARGE, sanctity.word()),
        Effect::Uncurse => uncurse(world, sanctity),
        Effect::Curse => curse(world),
        Effect::EnchantWeapon => {
            let wielded = [Slot::RightHand, Slot::LeftHand, Slot::Launcher].into_iter();
            let weapon = (wielded.filter_map(|slot| gear::in_slot(world, slot)))
                .find(|it| it.kind.skill.is_some() && !it.kind.artifact)
                .map(|piece| piece.id);
            enchant(world, weapon, sanctity, |gear| [&mut gear.damage, &mut gear.hit]);
        }
        Effect::EnchantArmour => {
            let armour = ids(gear::worn(world), |it| is_armour(it) && !it.kind.artifact);
            let item = any_of(world, &armour);
            enchant(world, item, sanctity, |gear| [&mut gear.pv, &mut gear.dv]);
        }
        Effect::Rust => {
            let iron = ids(gear::worn(world), |piece| piece.can_rust());
            let is_proof = |world: &mut Context, item| {
                world.read::<Gear>(item).is_some_and(|gear| gear.sanctity == Sanctity::Blessed)
                    && world.dice(DICE).die(3) > 1
            };
            if let Some(item) = any_of(world, &iron).filter(|item| !is_proof(world, *item)) {
                rust(world, item);
            }
        }
        _ => {}
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .question(IDENTIFY, ask_identify)
        .question(REPAIR, ask_repair)
        .question(RECHARGE, ask_recharge)
        .resolve(work)
        .after(apply_effect);
}
