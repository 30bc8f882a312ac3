//! Putting items on and taking them off, and the bonuses that come and go with them.

use grond_engine::actions::Offers;
use grond_engine::items::Weapon;
use grond_engine::prelude::*;

use super::carrying::{named, offer_carried, pack};
use super::{ItemKinds, Stack, Stackable, carried, learn};
use crate::bonuses::set_bonuses;
use crate::dialogue::Then;

/// The source of the modifiers that stand for all that an actor wears.
const WORN: Key = Key::new("core.worn");

pub(super) fn add_wearing(rules: &mut Rules, kinds: &ItemKinds) {
    for (key, kind) in kinds.iter().filter(|(_, kind)| kind.slot.is_none()) {
        if !kind.bonuses.is_empty() || kind.weapon.is_some() || !kind.also_fills.is_empty() {
            let advice = format!(
                "the item `{key}` has bonuses, a weapon or `also_fills`, but no `slot`; give it one"
            );
            rules.reject(BuildError::Content(advice));
        }
    }
    if kinds.iter().all(|(_, kind)| kind.slot.is_none()) {
        return;
    }
    let put_on = Verb::new("wear", check_wear).taking("ITEM", offer_carried);
    let remove = Verb::new("remove", check_remove).taking("ITEM", offer_worn);
    rules
        .verb(put_on.help("Wear or wield something that you carry."))
        .verb(remove.help("Take off something that you wear or wield."))
        .resolve(wear)
        .resolve(take_off)
        .handler(Phase::After, -1, follow)
        .handler(Phase::Before, i32::MAX - 1, |gone: InMut<Remove>, world: &mut Context| {
            Stack::release(world, gone.thing)
        });
    if kinds.iter().any(|(_, kind)| kind.weapon.is_some()) {
        rules.handler(Phase::Before, -1, arm);
    }
}

/// An actor puts on one of a stack, in place of whatever is in its way.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Wear {
    /// Who.
    pub actor: Id,
    /// What.
    pub item: Id,
}

/// An actor moves a worn item to its pack. Cancel it, and its
/// [`PutDown`](super::PutDown), for an item that will not come off.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TakeOff {
    /// Who.
    pub actor: Id,
    /// What.
    pub item: Id,
}

impl Wear {
    /// The putting on of `item` by `actor`.
    pub const fn new(actor: Id, item: Id) -> Self {
        Self { actor, item }
    }
}

impl TakeOff {
    /// The taking off of `item` by `actor`.
    pub const fn new(actor: Id, item: Id) -> Self {
        Self { actor, item }
    }
}

impl Intent for Wear {}
impl Intent for TakeOff {}

fn is_worn(world: &World, item: Id) -> bool {
    Place::of(world, item) == Some(Place::WornBy(Id::PLAYER))
}

fn offer_worn(world: &World, offers: &mut Offers) {
    pack(world).filter(|item| is_worn(world, item.id)).for_each(|item| offers.add(item.name));
}

fn check_wear(world: &World, action: &Action) -> Result<Wear, Refusal> {
    let item = carried(world, action)?;
    match Stack::of(&Context::of(world), item).and_then(|(_, kind)| kind.slot) {
        None => Err(Refusal::new("You cannot wear that.")),
        Some(_) if is_worn(world, item) => Err(Refusal::new("You have that on already.")),
        Some(_) => Ok(Wear::new(Id::PLAYER, item)),
    }
}

fn check_remove(world: &World, action: &Action) -> Result<TakeOff, Refusal> {
    if action.operand().is_empty() {
        return Err(Refusal::new("`remove` needs something that you wear."));
    }
    let item = named(action, action.operand(), pack(world).filter(|it| is_worn(world, it.id)))?;
    Ok(TakeOff::new(Id::PLAYER, item.ok_or(Refusal::new("You wear no such thing."))?))
}

pub(super) fn put_one_on(world: &mut Context, actor: Id, stack: Id, slot: Key) {
    let one = Stack::split(world, stack, 1);
    Stack::put_on(world, actor, one, slot);
}

fn wear(InMut(&mut Wear { actor, item }): InMut<Wear>, world: &mut Context) {
    let wearable = Stack::of(world, item).and_then(|(stack, kind)| Some((stack.kind, kind.slot?)));
    let Some((kind, slot)) = wearable.filter(|_| world.place(item) != Some(Place::WornBy(actor)))
    else {
        return world.cancel();
    };
    for old in Stack::in_the_way(world, actor, item, slot) {
        world.raise(TakeOff::new(actor, old));
    }
    world.raise(Then::new(move |world| {
        if Stack::in_the_way(world, actor, item, slot).is_empty() {
            if actor == Id::PLAYER {
                learn(world, kind);
            }
            world.log(Notice::new("wear", "{A} {equip|equips} {b}.").of(actor).and(item));
            put_one_on(world, actor, item, slot);
        }
    }));
}

fn take_off(InMut(TakeOff { actor, item }): InMut<TakeOff>, world: &mut Context) {
    world.log(Notice::new("remove", "{A} {put|puts} away {b}.").of(*actor).and(*item));
    *item = super::carrying::put(world, *item, Place::CarriedBy(*actor));
}

/// An item that a rule moves straight onto a body takes its kind's slot.
fn follow(InMut(step): InMut<Move>, world: &mut Context) {
    if matches!(step.to, Place::WornBy(_)) {
        let slot = Stack::of(world, step.thing).and_then(|(_, kind)| kind.slot);
        world.edit(step.thing, |stack: &mut Stack| stack.slot = slot);
    }
    Stack::follow(world, step);
}

pub(super) fn sum_bonuses(world: &mut Context, actor: Id) {
    let worn = world.space().items_at(Place::WornBy(actor)).filter_map(|id| Stack::of(world, id));
    let bonuses: Vec<_> = worn.flat_map(|(_, kind)| kind.bonuses.clone()).collect();
    if world.read::<Stats>(actor).is_none() {
        world.attach(actor, Stats::default());
    }
    world.edit(actor, |stats: &mut Stats| set_bonuses(stats, WORN, bonuses));
}

fn arm(InMut(attack): InMut<Attack>, world: &mut Context) {
    let mut worn = world.space().items_at(Place::WornBy(attack.actor));
    attack.weapon = attack.weapon.or_else(|| worn.find(|id| world.read::<Weapon>(*id).is_some()));
}
