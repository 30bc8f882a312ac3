//! Commands that ask for what they were not told.
//!
//! A dialogue is a check that takes its operands one by one from [`Words`], where `, ` parts them:
//! `dip dagger, potion of poison`. Where they run out, the player is asked, and the check starts
//! again with the answer added. So the open question is only the words so far, and a menu, a
//! typed line and a bot all go the same way.

mod menus;
mod operands;
mod targets;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_engine::intents::Resolver;
use grond_engine::notice::Told;
use grond_engine::prelude::*;
use grond_engine::turns::ACTION_COST;

pub use self::menus::menu_keys;
pub use self::operands::{Operand, Wording};
pub use self::targets::{Preview, Targeting, seen_actor_at, seen_actors};
use self::words::Purpose;
pub(crate) use self::words::id_in;
pub use self::words::{Halt, Words};

const CANCEL: &str = "cancel";
/// The answer that takes the one before it back.
const BACK: &str = "back";
/// The verb that answers, unless the game picks another. A world with triggers has an `answer`.
const REPLY: &str = "reply";

/// Adds dialogues to [`Rules`]: checks that ask the player for whatever operand is missing.
///
/// A check is run again from its start for each answer, and changes nothing. It ends in an intent,
/// or in [`then`] and what is to be done.
///
/// ```
/// use grond_core::dungeon::{Halt, Then, Words, then};
/// use grond_core::prelude::*;
///
/// fn train(words: &mut Words) -> Result<Then, Halt> {
///     let stats = [(Stat::STRENGTH, "strength"), (Stat::AGILITY, "agility")];
///     let stat = words.choose("Train what?", stats)?;
///     let hours = words.number("For how many hours?", 1..=8)?;
///     words.confirm("It will hurt. Go on?")?;
///     then(move |world| {
///         world.edit(Id::PLAYER, |stats: &mut Stats| stats.set(stat, 10 + hours));
///         world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, hours));
///     })
/// }
///
/// fn build(rules: &mut Rules) {
///     // `train` asks three questions, and `train agility, 2, yes` none.
///     rules.command("train", "[STAT, HOURS]", "Exercise.", train);
/// }
/// ```
pub trait DialogueRules {
    /// Adds a verb that takes a turn once its dialogue is complete, unless a handler charges
    /// otherwise. `usage` shows its operands in the help.
    fn command<I: Intent>(
        &mut self,
        name: &'static str,
        usage: &str,
        help: &str,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self;

    /// Adds a dialogue that only the rules open, with [`ask`]. It takes no time.
    fn question<I: Intent>(
        &mut self,
        name: &'static str,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self;

    /// Names the verb that answers every dialogue, in place of `reply`. Call it before any is added.
    fn dialogues_answered_by(&mut self, verb: Key) -> &mut Self;
}

impl DialogueRules for Rules {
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

    fn question<I: Intent>(
        &mut self,
        name: &'static str,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self {
        register::<I>(self, Dialogue::new(name, 0, check))
    }

    fn dialogues_answered_by(&mut self, verb: Key) -> &mut Self {
        match self.world().get_resource::<Dialogues>() {
            Some(all) if all.answered_by == verb => self,
            Some(_) => self.reject(BuildError::Content(
                "`dialogues_answered_by` comes too late; call it before adding a dialogue".into(),
            )),
            None => self
                .unsaved(Dialogues { by_name: BTreeMap::new(), answered_by: verb })
                .verb(Verb::answer(verb.as_str(), word, answer))
                .answers(targets::preview)
                .resolve(proceed)
                .raises::<Then>(),
        }
    }
}

type Closure = Box<dyn FnOnce(&mut Context) + Send + Sync>;

/// What a dialogue does once it is complete. With it, a dialogue needs no intent or handler of its
/// own. [`then`] makes one.
pub struct Then(Option<Closure>);

impl Intent for Then {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(|mut then: InMut<Self>, world: &mut Context| then.run(world)))
    }
}

impl Then {
    /// The intent to run `act`, as a handler is run.
    pub fn new(act: impl FnOnce(&mut Context) + Send + Sync + 'static) -> Self {
        Self(Some(Box::new(act)))
    }

    /// The intent to raise another, for a dialogue that may end in several kinds.
    pub fn raise(intent: impl Intent) -> Self {
        Self::new(|world| world.raise(intent))
    }

    fn run(&mut self, world: &mut Context) {
        if let Some(act) = self.0.take() {
            act(world);
        }
    }
}

/// Ends a dialogue with what is to be done. It never fails.
pub fn then(act: impl FnOnce(&mut Context) + Send + Sync + 'static) -> Result<Then, Halt> {
    Ok(Then::new(act))
}

type Check = Arc<dyn Fn(&mut Words) -> Result<Then, Halt> + Send + Sync>;

#[derive(Clone)]
struct Dialogue {
    name: &'static str,
    check: Check,
    /// The energy that it costs once it is complete.
    cost: i32,
}

#[derive(Resource, Clone)]
struct Dialogues {
    by_name: BTreeMap<&'static str, Dialogue>,
    answered_by: Key,
}

/// What some words have come to.
pub(crate) enum Proceed {
    /// With the energy that it costs.
    Do(Then, i32),
    Ask(Question),
    Stop,
}

impl Intent for Proceed {}

impl Dialogue {
    fn new<I: Intent>(
        name: &'static str,
        cost: i32,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> Self {
        let check: Check = Arc::new(move |words| {
            let (intent, aimed_at) = (check(words)?, words.aimed_at);
            then(move |world| {
                if let Some(actor) = aimed_at {
                    (Targeting::of(world).remember)(world, actor);
                }
                world.raise(intent);
            })
        });
        Self { name, check, cost }
    }

    fn run(&self, world: &Context, operands: &str) -> Result<Proceed, Refusal> {
        let mut words = Words::new(world, self.name, operands, Purpose::Check);
        match (self.check)(&mut words) {
            Ok(then) => words.finish(self.name).map(|()| Proceed::Do(then, self.cost)),
            Err(Halt::Ask(_)) => {
                let question = Question::new(world.resource::<Dialogues>().answered_by);
                Ok(Proceed::Ask(question.about(Action::with(self.name, operands).as_str())))
            }
            Err(Halt::Stop) => Ok(Proceed::Stop),
            Err(Halt::Refuse(refusal)) => Err(refusal),
        }
    }
}

fn register<I: Intent>(rules: &mut Rules, dialogue: Dialogue) -> &mut Rules {
    if !rules.world().contains_resource::<Dialogues>() {
        rules.dialogues_answered_by(Key::new(REPLY));
    }
    let (mut all, name) = (rules.world().resource::<Dialogues>().clone(), dialogue.name);
    // An open question is saved as the name, a space, and the operands so far.
    if name.is_empty() || name.contains(char::is_whitespace) {
        rules.reject(BuildError::Name { what: "dialogue", name: name.to_owned() });
    }
    if all.by_name.insert(name, dialogue).is_some() {
        rules.reject(BuildError::Twice { what: "dialogue", name: name.to_owned() });
    }
    rules.unsaved(all).raises::<I>()
}

fn named<'a>(world: &'a Context, name: &str) -> Option<&'a Dialogue> {
    world.get_resource::<Dialogues>()?.by_name.get(name)
}

/// Checks the operands of a dialogue, for a verb that is not itself one.
pub(crate) fn begin(world: &Context, name: &str, operands: &str) -> Result<Proceed, Refusal> {
    named(world, name).map_or(Ok(Proceed::Stop), |dialogue| dialogue.run(world, operands))
}

/// Opens a dialogue, with its first operands `given`: `()`, one [`Operand`] or a pair. If it needs
/// no more, it is carried out; if it refuses, the player is told why. It is a fault if there is no
/// dialogue of that name.
///
/// ```
/// use grond_core::dungeon::{ask, then};
/// use grond_core::prelude::*;
///
/// fn build(rules: &mut Rules) {
///     rules.after(|death: InMut<Die>, world: &mut Context| ask(world, "bury", death.actor));
///     rules.question("bury", |words| {
///         let body: Id = words.given()?;
///         words.confirm("Bury it?")?;
///         then(move |world| world.raise(Remove::new(body)))
///     });
/// }
/// ```
pub fn ask(world: &mut Context, name: &'static str, given: impl Operand) {
    match named(world, name).map(|it| it.run(world, &given.word())) {
        Some(Ok(Proceed::Do(mut then, _))) => then.run(world),
        Some(Ok(Proceed::Ask(question))) => world.resource_mut::<Questions>().ask(question),
        Some(Ok(Proceed::Stop)) => {}
        Some(Err(refusal)) => _ = world.log(Told::new(refusal.to_string())),
        None => world.raise(NoSuchDialogue(name)),
    }
}

/// Turns a misspelt name into a fault.
struct NoSuchDialogue(&'static str);

impl Intent for NoSuchDialogue {
    fn default_resolver() -> Option<Resolver<Self>> {
        fn ask(InMut(NoSuchDialogue(name)): InMut<NoSuchDialogue>) -> Result {
            Err(format!("there is no dialogue `{name}`; add it with `question`").into())
        }
        Some(Resolver::new(ask))
    }
}

/// The dialogue that asked a question, and its operands so far.
fn resume<'a>(world: &'a Context, question: &'a Question) -> Option<(&'a Dialogue, &'a str)> {
    let (name, operands) = question.subject().split_once(' ').unwrap_or((question.subject(), ""));
    Some((named(world, name)?, operands))
}

fn joined(so_far: &str, answer: &str) -> String {
    if so_far.is_empty() { answer.to_owned() } else { format!("{so_far}, {answer}") }
}

fn word(world: &World, question: &Question) -> Prompt {
    let world = &Context::of(world);
    let asked = resume(world, question).and_then(|(dialogue, operands)| {
        match (dialogue.check)(&mut Words::new(world, dialogue.name, operands, Purpose::Show)) {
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
        (Some((dialogue, so_far)), words) => dialogue.run(world, &joined(so_far, words)),
        (None, _) => Ok(Proceed::Stop),
    }
}

fn proceed(InMut(step): InMut<Proceed>, world: &mut Context) {
    match std::mem::replace(step, Proceed::Stop) {
        Proceed::Do(mut then, cost) => {
            world.charge(cost);
            then.run(world);
        }
        Proceed::Ask(question) => {
            world.charge(0);
            world.resource_mut::<Questions>().ask(question);
        }
        Proceed::Stop => world.charge(0),
    }
}
