//! Running a script. Each trigger, and each of its steps, is an intent, so a step sees all that
//! came of the one before.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use compact_str::CompactString;
use grond_engine::actions::Entry;
use grond_engine::text::find_name;
use grond_engine::turns::StepEnded;

use super::evaluate::{DICE, Evaluator, several};
use super::event::comparable;
use super::script::{Block, Quantifier, ScriptStep, Timing, Waiting};
use super::select::Scanned;
use super::trace::Verdict;
use super::{Script, Subject, TriggerEvent, trace};
use crate::context::TextContext;
use crate::farewell::Farewell;
use crate::prelude::*;
use crate::sums::sum_of_money;

const ANSWER: Key = Key::new("answer");
/// How many steps may wait for their turn, or for an answer.
const MAX_WAITING: usize = 1000;
/// Triggers run after a game's own `Before` handlers, and before its last `After` handlers.
const PRIORITY: i32 = 1000;

/// A script's variables. One that was never set is 0.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Variables(BTreeMap<CompactString, i64>);

impl Variables {
    /// A variable's value.
    pub fn get(&self, name: &str) -> i64 {
        self.0.get(name).copied().unwrap_or(0)
    }

    /// Sets a variable.
    pub fn set(&mut self, name: &str, value: i64) {
        self.0.insert(name.into(), value);
    }
}

/// What a script has done, and has yet to do.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The once-only triggers that have run.
    pub(crate) spent: BTreeSet<u32>,
    /// Blocks that wait for a turn, in the order in which they were put off.
    pub(crate) later: Vec<(u64, Block, TriggerEvent)>,
    /// The `ask` steps whose questions are open or waiting, oldest first.
    asked: Vec<(Block, u32, TriggerEvent)>,
}

impl Saved for Variables {
    const NAME: &'static str = "core.variables";
}
impl Saved for Progress {
    const NAME: &'static str = "core.script_progress";
}

/// The script, behind a pointer so that a step can hold it while it changes the world.
#[derive(Resource, Clone)]
struct SharedScript(Arc<Script>);

/// The events under way, innermost last, each with whether it has been cancelled.
#[derive(Resource, Default)]
struct Underway(Vec<(TriggerEvent, bool)>);

/// Tries the triggers that wait for a trigger event.
struct Fire(Timing, TriggerEvent);
/// Tries one waiting trigger, for the event at that place in [`Underway`].
struct TryTrigger(Waiting, usize);
/// Runs one step of a block, for the event at that place in [`Underway`].
struct RunStep(Block, u32, usize);
/// Runs a block apart from any hook.
struct Resume(Block, TriggerEvent);
/// The innermost event is over, and nobody waits for its verdict.
struct Close;

impl Intent for Fire {}
impl Intent for TryTrigger {}
impl Intent for RunStep {}
impl Intent for Resume {}
impl Intent for Close {}

impl Script {
    /// The script of a game's world, if it [has one](crate::triggers::ScriptRules::script).
    pub fn of(world: &World) -> Option<&Self> {
        world.get_resource::<SharedScript>().map(|shared| &*shared.0)
    }
}

/// Runs triggers from a handler.
pub trait Occur {
    /// Runs the triggers that wait for a [moment](super::Hook::moment). The game must have a
    /// [script](crate::triggers::ScriptRules::script), if only an empty one.
    fn occur(&mut self, trigger_event: TriggerEvent);
}

impl Occur for Intents {
    fn occur(&mut self, trigger_event: TriggerEvent) {
        self.raise(Fire(Timing::After, trigger_event));
    }
}

impl Occur for Context<'_> {
    fn occur(&mut self, trigger_event: TriggerEvent) {
        self.raise(Fire(Timing::After, trigger_event));
    }
}

/// Gives a game its triggers.
pub trait ScriptRules {
    /// Gives the game its triggers, and ties the [standard hooks](super::hooks) to their intents.
    /// The script's [verbs](Script::verbs) are for the caller to add.
    fn script(&mut self, script: Script) -> &mut Self;

    /// Ties a hook to an intent. `describe` gives the event, if this intent is one; `amend`
    /// takes over what the triggers that ran before it changed.
    ///
    /// It adds nothing unless the game's script uses the hook, so an idle hook costs no time.
    fn watch<I: Intent>(
        &mut self,
        hook: Key,
        describe: impl Fn(&I) -> Option<TriggerEvent> + Copy + Send + Sync + 'static,
        amend: fn(&mut I, &TriggerEvent),
    ) -> &mut Self;
}

impl ScriptRules for Rules {
    fn script(&mut self, script: Script) -> &mut Self {
        script.verbs().iter().for_each(|verb| _ = self.suggest_bare(verb.name.as_str()));
        script.walkthroughs.iter().for_each(|commands| _ = self.walkthrough(commands));
        self.unsaved(SharedScript(Arc::new(script)))
            .unsaved(Underway::default())
            .unsaved(Scanned::default());
        self.resource::<Variables>().resource::<Progress>().resource::<Farewell>();
        self.resolve(fire).resolve(try_trigger).resolve(take).resolve(resume).resolve(close);
        self.before(set_variables).after(run_due).after(forget).resolve(answered);
        self.verb(Verb::answer(ANSWER.as_str(), ask, check_answer));
        super::standard::watch(self);
        self
    }

    fn watch<I: Intent>(
        &mut self,
        hook: Key,
        describe: impl Fn(&I) -> Option<TriggerEvent> + Copy + Send + Sync + 'static,
        amend: fn(&mut I, &TriggerEvent),
    ) -> &mut Self {
        let uses = |timing| Script::of(self.world()).is_some_and(|it| it.uses(hook, timing));
        let (before, after) = (uses(Timing::Before), uses(Timing::After));
        let describe = move |intent: &I| describe(intent).filter(|event| event.hook == hook);
        let fire = move |timing| {
            move |InMut(intent): InMut<I>, world: &mut Context| {
                if let Some(trigger_event) = describe(intent) {
                    world.raise(Fire(timing, trigger_event));
                }
            }
        };
        let heed = move |InMut(intent): InMut<I>, world: &mut Context| match describe(intent)
            .and_then(|_| world.resource_mut::<Underway>().0.pop())
        {
            Some((_, true)) => world.cancel(),
            Some((trigger_event, false)) => amend(intent, &trigger_event),
            None => {}
        };
        if before {
            self.handler(Phase::Before, PRIORITY, fire(Timing::Before));
            self.handler(Phase::Before, PRIORITY, heed);
        }
        if after {
            self.handler(Phase::After, PRIORITY, fire(Timing::After));
        }
        self
    }
}

fn set_variables(_: InMut<Begin>, world: &mut Context) {
    let set = world.resource::<SharedScript>().0.variables.iter().filter(|(_, start)| **start != 0);
    world.resource_mut::<Variables>().0 = set.map(|(name, start)| (name.clone(), *start)).collect();
}

fn fire(InMut(Fire(timing, trigger_event)): InMut<Fire>, world: &mut Context) {
    let mut waiting = world.resource::<SharedScript>().0.waiting(*timing, trigger_event);
    waiting.retain(|it| it.means(world, trigger_event));
    waiting.dedup_by_key(|it| it.trigger);
    if waiting.is_empty() && *timing == Timing::After {
        return;
    }
    let underway = &mut world.resource_mut::<Underway>().into_inner().0;
    let at = underway.len();
    underway.push((trigger_event.clone(), false));
    waiting.into_iter().for_each(|trigger| world.raise(TryTrigger(trigger, at)));
    if *timing == Timing::After {
        world.raise(Close);
    }
}

fn resume(InMut(Resume(block, trigger_event)): InMut<Resume>, world: &mut Context) {
    let mut underway = world.resource_mut::<Underway>();
    let at = underway.0.len();
    underway.0.push((trigger_event.clone(), false));
    run(world, Some(*block), at);
    world.raise(Close);
}

fn close(_: InMut<Close>, world: &mut Context) {
    world.resource_mut::<Underway>().0.pop();
}

/// Clears the events under way at the end of a step, since a fault can leave some behind.
fn forget(_: InMut<StepEnded>, world: &mut Context) {
    world.resource_mut::<Scanned>().0 = 0;
    if !world.resource::<Underway>().0.is_empty() {
        world.resource_mut::<Underway>().0.clear();
    }
}

fn run(world: &mut Context, block: Option<Block>, at: usize) {
    let Some(block) = block else { return };
    let steps = world.resource::<SharedScript>().0.blocks.get(block as usize).map_or(0, Vec::len);
    (0..steps as u32).for_each(|step| world.raise(RunStep(block, step, at)));
}

/// Once one trigger has cancelled a trigger event, those after it do not run.
fn try_trigger(InMut(tried): InMut<TryTrigger>, world: &mut Context) -> Result {
    let TryTrigger(Waiting { trigger: number, instead, .. }, at) = *tried;
    let SharedScript(script) = world.resource::<SharedScript>().clone();
    let trigger = &script.triggers[number as usize];
    let (trigger_event, cancelled) = world.resource::<Underway>().0[at].clone();
    let (is_spent, is_traced) =
        (world.resource::<Progress>().spent.contains(&number), trace::is_on(world));
    if cancelled || is_spent {
        if is_traced {
            let verdict = if is_spent { Verdict::Spent } else { Verdict::Forestalled };
            trace::tell(world, &script, number as usize, verdict);
        }
        return Ok(());
    }
    let (condition, mut evaluator) =
        (trigger.condition.as_ref(), Evaluator::new(world, &trigger_event));
    let holds = if is_traced {
        let clauses = &script.labels[number as usize].clauses;
        let verdict = condition.map_or(Verdict::Ran, |it| evaluator.judge(it, clauses));
        let holds = matches!(verdict, Verdict::Ran);
        trace::tell(world, &script, number as usize, verdict);
        holds
    } else {
        condition.is_none_or(|condition| evaluator.holds(condition))
    };
    Scanned::check(world)?;
    if holds && trigger.once {
        world.resource_mut::<Progress>().spent.insert(number);
    }
    world.resource_mut::<Underway>().0[at].1 = holds && instead;
    run(world, if holds { Some(trigger.then) } else { trigger.otherwise }, at);
    Ok(())
}

fn take(InMut(&mut RunStep(block, step, at)): InMut<RunStep>, world: &mut Context) -> Result {
    if world.is_over() {
        return Ok(());
    }
    let SharedScript(script) = world.resource::<SharedScript>().clone();
    let trigger_event = world.resource::<Underway>().0[at].0.clone();
    let mut evaluator = Evaluator::new(world, &trigger_event);
    match &script.blocks[block as usize][step as usize] {
        ScriptStep::Effect(effect, args, _) => {
            let apply = |evaluator: &mut Evaluator| {
                if let Some(args) = evaluator.args(args) {
                    effect(evaluator.world, &args);
                }
            };
            let Some((_, selection)) = several(args) else {
                apply(&mut evaluator);
                return Scanned::check(world);
            };
            let members = evaluator.members(selection);
            trace::tell_picked(evaluator.world, selection, &members);
            members.iter().for_each(|member| evaluator.with_candidate(member, apply));
        }
        ScriptStep::Among { quantifier, selection, condition, then, otherwise } => {
            let about = |member: &Subject| TriggerEvent {
                subject: member.clone(),
                other: trigger_event.subject.clone(),
                ..trigger_event.clone()
            };
            let mut members = evaluator.members(selection);
            if let Some(condition) = condition {
                members.retain(|it| Evaluator::new(evaluator.world, &about(it)).holds(condition));
            }
            if *quantifier == Quantifier::Random {
                members = evaluator.one_of(&members).into_iter().collect();
            }
            trace::tell_picked(world, selection, &members);
            members.iter().for_each(|member| world.raise(Resume(*then, about(member))));
            run(world, otherwise.filter(|_| members.is_empty()), at);
        }
        ScriptStep::Set(name, expr) => {
            let value = evaluator.number(expr);
            world.resource_mut::<Variables>().set(name, value);
        }
        ScriptStep::Cancel => world.resource_mut::<Underway>().0[at].1 = true,
        ScriptStep::SetAmount(expr) => {
            let amount = evaluator.number(expr);
            world.resource_mut::<Underway>().0[at].0.amount = amount;
        }
        ScriptStep::Redirect(thing) => {
            if let Some(id) = evaluator.thing(*thing) {
                world.resource_mut::<Underway>().0[at].0.other = Subject::Thing(id);
            }
        }
        ScriptStep::If { condition, then, otherwise } => {
            let branch = if evaluator.holds(condition) { Some(*then) } else { *otherwise };
            run(world, branch, at);
        }
        ScriptStep::Choose(options) => {
            let total = options.iter().map(|(weight, _)| weight).sum();
            let mut roll = world.dice(DICE).below(total);
            let mut is_passed = |weight| roll.checked_sub(weight).map(|rest| roll = rest).is_some();
            let chosen = options.iter().find(|(weight, _)| !is_passed(*weight));
            run(world, chosen.map(|(_, block)| *block), at);
        }
        ScriptStep::Ask { question, .. } => {
            let question = Question::new(ANSWER).about(&evaluator.text(question));
            with_room_to_wait(world)?.asked.push((block, step, trigger_event));
            world.resource_mut::<Questions>().ask(question);
        }
        ScriptStep::Later { turns, then } => {
            let due = evaluator.number(turns).max(1).cast_unsigned().saturating_add(world.turn());
            with_room_to_wait(world)?.later.push((due, *then, trigger_event));
        }
    }
    Scanned::check(world)
}

fn with_room_to_wait<'a>(world: &'a mut Context) -> Result<&'a mut Progress> {
    let progress = world.resource_mut::<Progress>().into_inner();
    if progress.later.len() + progress.asked.len() >= MAX_WAITING {
        let advice = "give the cycle a way to stop";
        return Err(format!("triggers have left {MAX_WAITING} steps waiting; {advice}").into());
    }
    Ok(progress)
}

fn run_due(_: InMut<TurnPassed>, world: &mut Context) {
    if world.resource::<Progress>().later.is_empty() {
        return;
    }
    let (now, mut progress) = (world.turn(), world.resource_mut::<Progress>());
    let due: Vec<_> = progress.later.extract_if(.., |(due, ..)| *due <= now).collect();
    due.into_iter().for_each(|(_, block, event)| world.raise(Resume(block, event)));
}

/// The answers to the open question, and the block for any other words.
fn open_question(world: &World) -> (&[(String, Block)], Option<Block>) {
    let asked = world.resource::<Progress>().asked.first();
    let blocks = &world.resource::<SharedScript>().0.blocks;
    match asked.and_then(|(block, step, _)| blocks.get(*block as usize)?.get(*step as usize)) {
        Some(ScriptStep::Ask { answers, otherwise, .. }) => (answers, *otherwise),
        _ => (&[], None),
    }
}

fn ask(world: &World, question: &Question) -> Prompt {
    match open_question(world) {
        (answers @ [_, ..], None) => {
            answers.iter().fold(Prompt::new(question.subject()), |prompt, (answer, _)| {
                let initial = answer.chars().next().map(|initial| initial.to_ascii_lowercase());
                let is_free = prompt.choices.iter().all(|choice| choice.key != initial);
                prompt.choice(initial.filter(|_| is_free), answer, answer)
            })
        }
        ([], Some(_)) => Prompt::typed(question.subject(), Entry::Number, "0"),
        _ => Prompt::typed(question.subject(), Entry::Text, "no idea"),
    }
}

/// The block that an answer runs, and the number if one was asked for.
struct Answered(Option<Block>, Option<i64>);

impl Intent for Answered {}

fn check_answer(world: &World, answer: &Action) -> Result<Answered, Refusal> {
    let (answers, otherwise) = open_question(world);
    if answers.is_empty() && otherwise.is_some() {
        let number = sum_of_money(answer.operand());
        let number = number.ok_or(Refusal::new("Say a whole number, such as 12."))?;
        if number.abs() == i64::MAX {
            return Err(Refusal::new("That number is too large."));
        }
        return Ok(Answered(otherwise, Some(number)));
    }
    let answers = answers.iter().map(|(words, block)| (*block, comparable(words)));
    Ok(Answered(find_name(&comparable(answer.operand()), answers).or(otherwise), None))
}

fn answered(InMut(&mut Answered(block, number)): InMut<Answered>, world: &mut Context) {
    let asked = &mut world.resource_mut::<Progress>().into_inner().asked;
    let asked = (!asked.is_empty()).then(|| asked.remove(0));
    if let (Some(block), Some((_, _, mut trigger_event))) = (block, asked) {
        trigger_event.amount = number.unwrap_or(trigger_event.amount);
        world.raise(Resume(block, trigger_event));
    }
}
