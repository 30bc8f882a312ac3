//! Verbs, as a plug-in defines them.

use bevy_ecs::prelude::World;

use super::{ActError, Action, Offers, Prompt, Question, Questions, Refusal};
use crate::intents::{Context, Handlers, Intent};
use crate::things::Id;
use crate::turns::{ACTION_COST, Turns};

/// A verb: a name, and a check that turns an action into an intent.
///
/// The check only reads, and makes every refusal. What performs the action is the intent's
/// `Resolve` handler, which can no longer refuse.
///
/// ```
/// use grond_core::prelude::*;
///
/// fn check_rest(_: &World, _: &Action) -> Result<Rest, Refusal> {
///     Ok(Rest::new(Id::PLAYER))
/// }
///
/// fn build(rules: &mut Rules) {
///     rules.verb(Verb::new("rest", check_rest).help("Do nothing for a turn."));
///     rules.key('.', Command::Act(Action::new("rest")));
/// }
/// ```
#[must_use = "give the verb to `Rules::verb`"]
pub struct Verb {
    pub(super) name: String,
    pub(super) help: String,
    pub(super) operand: Operand,
    /// The vocabulary takes it over.
    pub(super) offer: Option<Offering>,
    pub(super) check_things: Option<ThingsCheck>,
    cost: i32,
    rule: Box<dyn Rule>,
}

pub(super) type Offering = Box<dyn Fn(&World, &mut Offers) + Send + Sync>;
type ThingsCheck = Box<dyn Fn(&Context, Id, Option<Id>) -> bool + Send + Sync>;
type Wording = Box<dyn Fn(&World, &Question) -> Prompt + Send + Sync>;

/// What follows a verb.
pub(super) enum Operand {
    Nothing,
    Direction,
    Words { usage: String },
    Optional { usage: String },
    Answer(Wording),
}

impl Verb {
    /// A verb that takes no operand, and one turn. `name` is one word in lower case.
    pub fn new<I: Intent>(
        name: &str,
        check: impl Fn(&World, &Action) -> Result<I, Refusal> + Send + Sync + 'static,
    ) -> Self {
        let rule = Box::new(check);
        Self {
            name: name.to_owned(),
            help: String::new(),
            operand: Operand::Nothing,
            offer: None,
            check_things: None,
            cost: ACTION_COST,
            rule,
        }
    }

    /// A verb that answers the [`Question`]s that name it, and is legal only then. It takes no
    /// time unless a handler [charges](Turns::charge) some.
    ///
    /// `prompt` words the question and lists its answers. `check` sees only those answers,
    /// unless the prompt takes a typed one. The question is closed before the intent runs.
    pub fn answer<I: Intent>(
        name: &str,
        prompt: impl Fn(&World, &Question) -> Prompt + Send + Sync + 'static,
        check: impl Fn(&World, &Action) -> Result<I, Refusal> + Send + Sync + 'static,
    ) -> Self {
        Self { operand: Operand::Answer(Box::new(prompt)), ..Self::new(name, check).free() }
    }

    /// It takes one of the eight directions of the compass.
    pub fn directed(self) -> Self {
        Self { operand: Operand::Direction, ..self }
    }

    /// It takes any words, which help shows as `usage`. `offer` names those worth trying now;
    /// the ones that pass the check are listed as legal.
    pub fn taking(
        self,
        usage: &str,
        offer: impl Fn(&World, &mut Offers) + Send + Sync + 'static,
    ) -> Self {
        Self { offer: Some(Box::new(offer)), ..self.taking_words(usage) }
    }

    /// It takes any words, and makes no offers. It is listed as legal only if it is one of some
    /// [verbs that offer together](crate::game::Rules::verbs_offering).
    pub fn taking_words(self, usage: &str) -> Self {
        Self { operand: Operand::Words { usage: usage.to_owned() }, ..self }
    }

    /// Has `check` say whether the verb would be accepted with one or two things, so that the
    /// [things that it offers](Offers::add_things) need not be named and then found by their names.
    /// It must agree with the verb's own check, which is best done by sharing all but the parsing.
    pub fn checking_things(
        self,
        check: impl Fn(&Context, Id, Option<Id>) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { check_things: Some(Box::new(check)), ..self }
    }

    /// It takes any words or none, which help shows as `usage`, but is listed only bare. That
    /// costs less than offers, and suits a verb that asks for what is missing.
    pub fn optionally(self, usage: &str) -> Self {
        Self { operand: Operand::Optional { usage: usage.to_owned() }, ..self }
    }

    /// It takes no time.
    pub fn free(self) -> Self {
        Self { cost: 0, ..self }
    }

    /// One sentence on what it does.
    pub fn help(self, help: &str) -> Self {
        Self { help: help.to_owned(), ..self }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn declare(&self, handlers: &mut Handlers) {
        self.rule.declare(handlers);
    }

    pub(super) fn is_answer(&self) -> bool {
        matches!(self.operand, Operand::Answer(_))
    }

    pub(super) fn vet(&self, world: &World, action: &Action) -> Result<(), Refusal> {
        self.rule.vet(world, action)
    }

    /// Checks the action and, if it passes, queues its intent within the step under way.
    pub(super) fn raise(&self, world: &mut Context, action: &Action) -> Result<(), Refusal> {
        match self.rule.raise(world, action) {
            Ok(()) => world.charge(self.cost),
            Err(refusal) => {
                let question = refusal.question().ok_or(refusal)?;
                world.resource_mut::<Questions>().ask(question);
            }
        }
        Ok(())
    }

    fn begin_step(&self, world: &mut Context, cost: i32) {
        world.events_mut().clear();
        world.resource_mut::<Turns>().begin_step(cost);
        if self.is_answer() {
            world.resource_mut::<Questions>().close();
        }
    }

    /// Checks the action and, if it passes, makes it this step.
    pub(crate) fn perform(
        &self,
        world: &mut Context,
        action: &Action,
        handlers: &mut Handlers,
    ) -> Result<(), ActError> {
        self.rule.perform(self, world, action, handlers)
    }
}

/// A check, with the type of its intent hidden.
trait Rule: Send + Sync {
    fn declare(&self, handlers: &mut Handlers);
    fn vet(&self, world: &World, action: &Action) -> Result<(), Refusal>;
    fn raise(&self, world: &mut Context, action: &Action) -> Result<(), Refusal>;
    fn perform(
        &self,
        verb: &Verb,
        world: &mut Context,
        action: &Action,
        handlers: &mut Handlers,
    ) -> Result<(), ActError>;
}

impl<I: Intent, F: Fn(&World, &Action) -> Result<I, Refusal> + Send + Sync> Rule for F {
    fn declare(&self, handlers: &mut Handlers) {
        handlers.expect::<I>();
    }

    fn vet(&self, world: &World, action: &Action) -> Result<(), Refusal> {
        self(world, action).map(drop)
    }

    fn raise(&self, world: &mut Context, action: &Action) -> Result<(), Refusal> {
        let intent = self(world, action)?;
        world.raise(intent);
        Ok(())
    }

    fn perform(
        &self,
        verb: &Verb,
        world: &mut Context,
        action: &Action,
        handlers: &mut Handlers,
    ) -> Result<(), ActError> {
        match self(world, action) {
            Ok(intent) => {
                verb.begin_step(world, verb.cost);
                Ok(handlers.run(world, intent)?)
            }
            Err(refusal) => {
                // An unclear answer is only refused, so that its question stays open.
                let question = refusal.question().filter(|_| !verb.is_answer()).ok_or(refusal)?;
                verb.begin_step(world, 0);
                world.resource_mut::<Questions>().ask(question);
                Ok(())
            }
        }
    }
}
