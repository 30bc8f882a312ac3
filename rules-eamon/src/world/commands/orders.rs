//! Carrying out an order.
//!
//! It reveals what it names, asks first if it needs confirming, and picks its thing up. Then come the
//! triggers that run before it. Any of that may have changed things, so only then is the plan
//! made that counts.

use grond_adventure::triggers::TriggerEvent;
use grond_core::notice::Told;
use grond_core::prelude::*;
use grond_core::turns::ACTION_COST;
use serde::{Deserialize, Serialize};

use super::{COMMANDS, EamonCommand, Nouns, carrying, people};
use crate::world::changes::{Change, Plan, is_over};
use crate::world::fighting::spring;
use crate::world::surroundings::Surroundings;

const CONFIRM: Key = Key::new("confirm");

/// A command, with its nouns.
pub(crate) struct Order {
    command: &'static EamonCommand,
    hook: Key,
    pub(super) nouns: Nouns,
    /// Whether it is a part of something else, which decides if the step takes time.
    is_within: bool,
    is_confirmed: bool,
}

impl Intent for Order {}

impl Order {
    pub(super) const fn new(command: &'static EamonCommand, hook: Key, nouns: Nouns) -> Self {
        Self { command, hook, nouns, is_within: false, is_confirmed: false }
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
        TriggerEvent::new(self.hook, self.nouns.first.clone())
            .and(self.nouns.second.clone())
            .amount(self.nouns.amount)
    }

    pub(super) fn plan(&self, around: Surroundings) -> Result<Plan, Refusal> {
        match self
            .nouns
            .first
            .thing()
            .filter(|_| self.command.springs)
            .and_then(|id| spring(around, id))
        {
            Some((plan, monster)) if self.hook == people::ATTACK.hook => {
                Ok(plan.then(Self::within(self.command, Nouns::one(monster))))
            }
            Some((plan, _)) => Ok(plan),
            None => (self.command.plan)(around, &self.nouns),
        }
    }
}

fn reveal(InMut(order): InMut<Order>, world: &mut Context) {
    if order.things().next().is_none() {
        return;
    }
    let around = Surroundings::of(world);
    order.nouns.revealed |= order.nouns.first.thing().is_some_and(|id| around.is_embedded(id));
    Plan::default()
        .and(order.things().filter(|id| around.is_embedded(*id)).map(Change::Reveal))
        .raise(world);
}

fn prepare(InMut(order): InMut<Order>, world: &mut Context) {
    let around = Surroundings::of(world);
    let Ok(plan) = order.plan(around) else { return };
    if let Some(question) = plan.question.filter(|_| !order.is_confirmed) {
        let question = question.replace(
            "{a}",
            &order
                .nouns
                .first
                .thing()
                .and_then(|id| around.get::<Name>(id))
                .map_or_else(String::new, Name::definite),
        );
        let question = question.replace("{n}", &order.nouns.amount.to_string());
        let cost = world.resource::<Turns>().cost();
        confirm(
            world,
            PendingAction::Order {
                hook: order.hook,
                nouns: order.nouns.clone(),
                is_within: order.is_within,
            },
            &question,
        );
        if order.is_within {
            world.charge(cost);
        }
    } else if let Some(id) = order
        .nouns
        .first
        .thing()
        .filter(|id| order.command.fetches && !around.is_carried(*id) && !around.is_worn(*id))
    {
        order.nouns.fetched = true;
        if carrying::can_take(around, id).is_ok() {
            world.raise(Order::within(&carrying::GET, Nouns::one(id)));
        }
    }
}

fn obey(InMut(order): InMut<Order>, world: &mut Context) {
    if is_over(world) {
        return world.cancel();
    }
    let fails = match order.plan(Surroundings::of(world)) {
        Ok(plan) => {
            let fails = plan.fails;
            plan.raise(world);
            fails
        }
        Err(refusal) => {
            world.log(Told::new(refusal.to_string()));
            true
        }
    };
    if fails {
        if !order.is_within {
            world.events_mut().foil();
        }
        world.cancel();
        if !order.is_within && !order.nouns.fetched {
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

fn confirmed(
    InMut(&mut Confirmed(yes)): InMut<Confirmed>,
    mut confirmations: ResMut<Confirmations>,
    mut turns: ResMut<Turns>,
    mut intents: ResMut<Intents>,
) {
    let pending = (!confirmations.waiting.is_empty()).then(|| confirmations.waiting.remove(0));
    match pending.filter(|_| yes) {
        Some(PendingAction::Order { hook, nouns, is_within }) => {
            let Some(command) = COMMANDS.iter().find(|command| command.hook == hook) else {
                return;
            };
            turns.charge(if is_within { 0 } else { ACTION_COST });
            intents.raise(Order { command, hook, nouns, is_within, is_confirmed: true });
        }
        Some(PendingAction::Spell { spell, target }) => {
            confirmations.consent = true;
            turns.charge(ACTION_COST);
            intents.raise(Cast::new(Id::PLAYER, Spell::Named(spell), Aim::At(target)).hostile());
        }
        None => {}
    }
}

pub(super) fn install(rules: &mut Rules) {
    let ask = |_: &World, question: &Question| Prompt::yes_or_no(question.subject());
    rules
        .resource::<Confirmations>()
        .before(reveal)
        .before(prepare)
        .resolve(obey)
        .resolve(confirmed);
    rules.verb(Verb::answer(CONFIRM.as_str(), ask, |_, answer| {
        Ok(Confirmed(answer.operand() == "yes"))
    }));
}
