//! Carrying out an order.
//!
//! It reveals what it names, asks first if it needs confirming, and picks its thing up. Then come the
//! triggers that run before it. Any of that may have changed things, so only then is the plan
//! made that counts.

use grond_core::turns::ACTION_COST;

use super::{COMMANDS, EamonCommand, Nouns, carrying, looking, moving, people};
use crate::world::fighting::spring;
use crate::world::prelude::*;

const CONFIRM: Key = Key::new("confirm");

/// A command, with its nouns.
pub(crate) struct Order {
    command: &'static EamonCommand,
    pub(super) hook: Key,
    pub(super) nouns: Nouns,
    /// Whether it is a part of something else, which decides if the step takes time.
    is_within: bool,
    is_confirmed: bool,
    /// Whether its thing is one of several of one name, which are read or examined in turn.
    is_in_turn: bool,
}

impl Intent for Order {}

impl Order {
    pub(super) const fn new(command: &'static EamonCommand, hook: Key, nouns: Nouns) -> Self {
        Self { command, hook, nouns, is_within: false, is_confirmed: false, is_in_turn: false }
    }

    pub(super) const fn in_turn(mut self) -> Self {
        self.is_in_turn = true;
        self
    }

    /// An order that takes the place of another.
    pub(super) const fn instead(command: &'static EamonCommand, nouns: Nouns) -> Self {
        Self::new(command, command.hook, nouns)
    }

    pub(in crate::world) fn within(command: &'static EamonCommand, nouns: Nouns) -> Self {
        Self { is_within: true, ..Self::instead(command, nouns) }
    }

    pub(super) fn things(&self) -> impl Iterator<Item = Id> + use<> {
        [self.nouns.first.thing(), self.nouns.second.thing()].into_iter().flatten()
    }

    pub(super) fn trigger_event(&self) -> TriggerEvent {
        let Nouns { first, second, amount, .. } = self.nouns.clone();
        TriggerEvent::new(self.hook, first).and(second).amount(amount)
    }

    pub(super) fn plan(&self, world: &Context) -> Result<Plan, Refusal> {
        let disguise = self.nouns.first.thing().filter(|_| self.command.springs);
        match disguise.and_then(|id| spring(world, id)) {
            Some((plan, monster)) if self.hook == people::ATTACK.hook => {
                Ok(plan.then(Self::within(self.command, Nouns::one(monster))))
            }
            Some((plan, _)) => Ok(plan),
            None => (self.command.plan)(world, &self.nouns),
        }
    }

    /// Whether it would succeed, with no question asked.
    pub(super) fn gets_somewhere(&self, world: &Context) -> bool {
        self.plan(world).is_ok_and(|plan| !plan.fails)
            && (self.command.asks)(world, &self.nouns).is_none()
    }
}

fn reveal(InMut(order): InMut<Order>, world: &mut Context) {
    if let Some(id) = order.nouns.first.thing().filter(|_| order.is_in_turn) {
        looking::note_turn(world, order.hook, id);
    }
    order.nouns.revealed |= order.nouns.first.thing().is_some_and(|id| world.is_embedded(id));
    for id in order.things() {
        if world.is_embedded(id) {
            world.raise(Change::Reveal(id));
        }
    }
}

/// Asks first, or else picks the thing up first, unless the order is to be refused anyway.
fn prepare(InMut(order): InMut<Order>, world: &mut Context) {
    let Order { command, hook, ref mut nouns, is_within, is_confirmed, .. } = *order;
    let thing = nouns.first.thing();
    if let Some(question) = (command.asks)(world, nouns).filter(|_| !is_confirmed) {
        let name = thing.and_then(|id| world.read(id)).map_or_else(String::new, Name::definite);
        let question = question.replace("{a}", &name).replace("{n}", &nouns.amount.to_string());
        let question = moving::reworded(world, &question).to_owned();
        let pending = PendingAction::Order { hook, nouns: nouns.clone(), is_within };
        if order.plan(world).is_ok() {
            let cost = world.resource::<Turns>().cost();
            confirm(world, pending, &question);
            world.charge(if is_within { cost } else { 0 });
        }
    } else if let Some(id) = thing.filter(|id| command.fetches && !world.is_held(*id))
        && order.plan(world).is_ok()
    {
        order.nouns.fetched = true;
        if carrying::can_take(world, id).is_ok() {
            world.raise(Order::within(&carrying::GET, Nouns::one(id)));
        }
    }
}

fn obey(InMut(order): InMut<Order>, world: &mut Context) {
    if world.is_over() {
        return world.cancel();
    }
    match order.plan(world) {
        Ok(plan) if !plan.fails => return plan.raise(world),
        Ok(plan) => plan.raise(world),
        Err(refusal) => _ = world.log(Told::new(refusal.to_string())),
    }
    world.cancel();
    if !order.is_within {
        world.events_mut().foil();
        if !order.nouns.fetched {
            world.charge(0);
        }
    }
}

/// What the player has been asked to confirm.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::world) enum PendingAction {
    Order { hook: Key, nouns: Nouns, is_within: bool },
    Spell { spell: Key, target: Id },
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Confirmations {
    /// Oldest first, as their questions are.
    waiting: Vec<PendingAction>,
    /// Whether the spell being cast has been confirmed.
    consent: bool,
}

impl Saved for Confirmations {
    const NAME: &'static str = "eamon.doubts";
}

/// Cancels the intent being handled, at no cost, and asks whether the player means it.
pub(in crate::world) fn confirm(world: &mut Context, pending: PendingAction, question: &str) {
    world.resource_mut::<Confirmations>().waiting.push(pending);
    world.resource_mut::<Questions>().ask(Question::new(CONFIRM).about(question));
    world.cancel();
    world.charge(0);
}

/// Whether the player has just confirmed the spell being cast.
pub(in crate::world) fn take_consent(world: &mut Context) -> bool {
    std::mem::take(&mut world.resource_mut::<Confirmations>().consent)
}

struct Confirmed(bool);

impl Intent for Confirmed {}

fn confirmed(InMut(&mut Confirmed(yes)): InMut<Confirmed>, world: &mut Context) {
    let confirmations = world.resource_mut::<Confirmations>().into_inner();
    let pending = (!confirmations.waiting.is_empty()).then(|| confirmations.waiting.remove(0));
    match pending.filter(|_| yes) {
        Some(PendingAction::Order { hook, nouns, is_within }) => {
            let Some(command) = COMMANDS.iter().find(|it| it.hook == hook) else {
                return;
            };
            world.charge(if is_within { 0 } else { ACTION_COST });
            world.raise(Order {
                is_within,
                is_confirmed: true,
                ..Order::new(command, hook, nouns)
            });
        }
        Some(PendingAction::Spell { spell, target }) => {
            confirmations.consent = true;
            world.charge(ACTION_COST);
            world.raise(Cast::new(Id::PLAYER, Spell::Named(spell), Aim::At(target)).hostile());
        }
        None => {}
    }
}

pub(super) fn install(rules: &mut Rules) {
    let ask = |_: &World, question: &Question| Prompt::yes_or_no(question.subject());
    let answer = |_: &World, answer: &Action| Ok(Confirmed(answer.operand() == "yes"));
    rules.resource::<Confirmations>().before(reveal).before(prepare).resolve(obey);
    rules.verb(Verb::answer(CONFIRM.as_str(), ask, answer)).resolve(confirmed);
}
