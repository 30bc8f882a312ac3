//! Commands that ask for what they were not told.
//!
//! A dialogue is a check that takes its operands one by one from [`Words`], where `, ` parts them:
//! `dip dagger, potion of poison`. Where they run out, the player is asked, and the check starts
//! again with the answer added. So the open question is only the words so far, and a menu, a
//! typed line and a bot all go the same way.

mod menus;
mod targets;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_core::actions::Choice;
use grond_core::turns::ACTION_COST;

use crate::prelude::*;

pub(crate) use self::menus::{UNFILTERED, item_colour};
pub(crate) use self::targets::Locked;
pub(crate) use self::words::{Halt, Words};

/// The verb that answers every dialogue's questions.
#[derive(Resource)]
struct Answering(Key);

const CANCEL: &str = "cancel";
/// The answer that takes the one before it back.
const BACK: &str = "back";

/// Raises a finished dialogue's intent.
type Sequel = Box<dyn FnOnce(&mut Context) + Send + Sync>;
type Check = Arc<dyn Fn(&mut Words) -> Result<Sequel, Halt> + Send + Sync>;

#[derive(Clone)]
struct Dialogue {
    name: &'static str,
    check: Check,
    /// The energy that it costs once it is complete.
    cost: i32,
}

#[derive(Resource, Clone, Default)]
struct Dialogues(BTreeMap<&'static str, Dialogue>);

/// Something that is put to use through a command that serves for many: `apply`, or `use`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Means {
    Skill(Skill),
    Tool(Purpose),
    Instrument,
}

/// How the dialogue goes on for each of the [`Means`].
#[derive(Resource, Clone, Default)]
struct Uses(BTreeMap<Means, Dialogue>);

/// Whether there is a way to put `means` to use.
pub(crate) fn has_use(world: &Context, means: Means) -> bool {
    world.resource::<Uses>().0.contains_key(&means)
}

impl Halt {
    /// Lets Esc lead from this halt's question back to the one before.
    pub(crate) fn or_back(self) -> Self {
        let is_back = |choice: &Choice| choice.action.as_str().eq_ignore_ascii_case(BACK);
        match self {
            // A user's table may have a row of that name.
            Self::Ask(Some(prompt)) if !prompt.choices.iter().any(is_back) => {
                Self::Ask(Some(Box::new(prompt.or_cancel(BACK))))
            }
            other => other,
        }
    }
}

impl Words<'_> {
    /// Goes on with the dialogue for `means`, or refuses with `otherwise` if it has none.
    pub(crate) fn employ(
        &mut self,
        means: Means,
        otherwise: &'static str,
    ) -> Result<Proceed, Halt> {
        let dialogue = self.world.resource::<Uses>().0.get(&means).ok_or(otherwise)?;
        Ok(Proceed::Do(Some((dialogue.check)(self)?), dialogue.cost))
    }
}

/// What some words have come to.
pub(crate) enum Proceed {
    Do(Option<Sequel>, i32),
    Ask(Question),
    Stop,
}

intents!(Proceed);

impl Dialogue {
    fn new<I: Intent>(
        name: &'static str,
        cost: i32,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> Self {
        let check: Check = Arc::new(move |words| {
            let (intent, quarry) = (check(words)?, words.quarry);
            Ok(Box::new(move |world| {
                if let Some(quarry) = quarry {
                    world.attach(Id::PLAYER, Locked(quarry));
                }
                world.raise(intent);
            }))
        });
        Self { name, check, cost }
    }

    fn run(&self, world: &Context, operands: &str) -> Result<Proceed, Refusal> {
        let mut words = Words::new(world, operands, false);
        match (self.check)(&mut words) {
            Ok(sequel) => words.finish(self.name).map(|()| Proceed::Do(Some(sequel), self.cost)),
            Err(Halt::Ask(_)) => Ok(Proceed::Ask(question(world, self.name, operands))),
            Err(Halt::Stop) => Ok(Proceed::Stop),
            Err(Halt::Refuse(refusal)) => Err(refusal),
        }
    }
}

fn question(world: &Context, name: &str, operands: &str) -> Question {
    Question::new(world.resource::<Answering>().0).about(Action::with(name, operands).as_str())
}

/// Adding dialogues to a game.
pub(crate) trait Commanding {
    /// Adds a verb that takes a turn, unless its handler charges otherwise. `usage` shows its
    /// operands in the help.
    fn command<I: Intent>(
        &mut self,
        name: &'static str,
        usage: &str,
        help: &str,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self;

    /// Says what applying a skill or using a tool does. It takes a turn, as a command does.
    fn means<I: Intent>(
        &mut self,
        means: Means,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self;

    /// Adds a dialogue that only the rules open, with [`ask`]. It takes no time.
    fn question<I: Intent>(
        &mut self,
        name: &'static str,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self;
}

fn register<I: Intent>(rules: &mut Rules, dialogue: Dialogue) -> &mut Rules {
    let mut all = rules.world().resource::<Dialogues>().clone();
    let twin = all.0.insert(dialogue.name, dialogue);
    assert!(twin.is_none(), "two dialogues have one name");
    rules.unsaved(all).raises::<I>()
}

impl Commanding for Rules {
    fn command<I: Intent>(
        &mut self,
        name: &'static str,
        usage: &str,
        help: &str,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self {
        let dialogue = Dialogue::new(name, ACTION_COST, check);
        register::<I>(self, dialogue.clone());
        let verb = Verb::new(name, move |world, action| {
            dialogue.run(&Context::of(world), action.operand())
        });
        self.verb(verb.optionally(usage).help(help))
    }

    fn means<I: Intent>(
        &mut self,
        means: Means,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self {
        let mut all = self.world().resource::<Uses>().clone();
        all.0.insert(means, Dialogue::new("", ACTION_COST, check));
        self.unsaved(all).raises::<I>()
    }

    fn question<I: Intent>(
        &mut self,
        name: &'static str,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self {
        register::<I>(self, Dialogue::new(name, 0, check))
    }
}

/// Opens a dialogue, with its first operands given. If it needs no more, it is carried out; if it
/// refuses, the player is told why.
pub(crate) fn ask(world: &mut Context, name: &'static str, operands: &str) {
    let dialogue = world.resource::<Dialogues>().0.get(name).map(|it| it.run(world, operands));
    match dialogue {
        Some(Ok(Proceed::Do(Some(sequel), _))) => sequel(world),
        Some(Ok(Proceed::Ask(question))) => world.resource_mut::<Questions>().ask(question),
        Some(Err(refusal)) => {
            world.log(grond_core::notice::Told::new(refusal.to_string()));
        }
        _ => {}
    }
}

fn resume<'a>(world: &'a Context, question: &'a Question) -> Option<(&'a Dialogue, &'a str)> {
    let (name, operands) = question.subject().split_once(' ').unwrap_or((question.subject(), ""));
    Some((world.resource::<Dialogues>().0.get(name)?, operands))
}

fn word(world: &World, question: &Question) -> Prompt {
    let world = &Context::of(world);
    let asked = resume(world, question).and_then(|(dialogue, operands)| {
        match (dialogue.check)(&mut Words::new(world, operands, true)) {
            Err(Halt::Ask(prompt)) => prompt,
            _ => None,
        }
    });
    // What happened since it was asked may have left nothing to choose.
    asked.map_or_else(|| Prompt::new("The moment has passed.").or_cancel(CANCEL), |prompt| *prompt)
}

fn answer(world: &World, answer: &Action) -> Result<Proceed, Refusal> {
    let world = &Context::of(world);
    let Some(question) = world.resource::<Questions>().open() else { return Ok(Proceed::Stop) };
    let backs_out = |way: &str| {
        word(world, question).choices.iter().any(|it| it.cancels && it.action.as_str() == way)
    };
    match (resume(world, question), answer.operand()) {
        (_, CANCEL) if backs_out(CANCEL) => Ok(Proceed::Stop),
        (Some((dialogue, so_far)), BACK) if backs_out(BACK) => {
            dialogue.run(world, so_far.rsplit_once(", ").map_or("", |(earlier, _)| earlier))
        }
        (Some((dialogue, "")), words) => dialogue.run(world, words),
        (Some((dialogue, so_far)), words) => dialogue.run(world, &format!("{so_far}, {words}")),
        (None, _) => Ok(Proceed::Stop),
    }
}

fn proceed(InMut(step): InMut<Proceed>, world: &mut Context) {
    match std::mem::replace(step, Proceed::Stop) {
        Proceed::Do(Some(sequel), cost) => {
            world.charge(cost);
            sequel(world);
        }
        Proceed::Ask(question) => {
            world.charge(0);
            world.resource_mut::<Questions>().ask(question);
        }
        _ => world.charge(0),
    }
}

pub(crate) fn install(rules: &mut Rules) {
    rules.unsaved(Dialogues::default()).unsaved(Uses::default()).resolve(proceed);
    // A world with triggers has an `answer` of its own.
    let verb = if crate::is_adom_world(rules) { "answer" } else { "reply" };
    rules.unsaved(Answering(Key::new(verb))).verb(Verb::answer(verb, word, answer));
}
