//! A script, read and checked.
//!
//! Saves refer to triggers and blocks by their numbers, and hold only the script's source. So
//! the reader must always number them alike: in the order in which they are written.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::dialect::{EffectFn, Fact};
use super::{Label, Subject, TriggerEvent};
use crate::prelude::*;

/// An adventure's triggers, and the verbs that it adds.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub(crate) triggers: Vec<Trigger>,
    /// Each trigger as its author wrote it.
    pub(crate) labels: Vec<Label>,
    pub(crate) blocks: Vec<Vec<ScriptStep>>,
    pub(super) verbs: Vec<NewVerb>,
    /// Each variable, with the value that it starts at.
    pub(crate) variables: BTreeMap<CompactString, i64>,
    /// Every thing that a condition or an effect names.
    mentions: BTreeSet<Id>,
    /// Who waits for each hook and pair of parties, so that a trigger event costs the same in a
    /// script of any size.
    index: FxHashMap<(Key, Timing, Subject, Subject), Vec<Waiting>>,
    hooks: FxHashSet<(Key, Timing)>,
}

/// A verb that a script adds. It is a hook too, with the pattern `NAME {thing} with {thing}`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewVerb {
    /// Its name: one word, in lower case.
    pub name: Key,
    /// Other words for it.
    pub synonyms: Vec<String>,
    /// What it does.
    pub help: String,
}

impl NewVerb {
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.name.as_str()).chain(self.synonyms.iter().map(String::as_str))
    }
}

/// The number of a list of steps in [`Script::blocks`].
pub(crate) type Block = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Timing {
    Before,
    After,
}

/// One of the events that a trigger waits for.
#[derive(Clone, Debug)]
pub(crate) struct When {
    pub(crate) hook: Key,
    pub(crate) timing: Timing,
    /// Whether the trigger cancels the event when its condition holds.
    pub(crate) instead: bool,
    pub(crate) subject: Subject,
    pub(crate) other: Subject,
}

/// A trigger whose `when` fits a trigger event.
#[derive(Clone, Copy, Debug)]
pub(super) struct Waiting {
    pub(super) trigger: u32,
    pub(super) instead: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    pub(crate) condition: Option<Expr>,
    /// Whether it is spent once its condition has held.
    pub(crate) once: bool,
    pub(crate) then: Block,
    pub(crate) otherwise: Option<Block>,
}

#[derive(Clone, Debug)]
pub(crate) enum ScriptStep {
    /// An effect, with its arguments and its pattern.
    Effect(EffectFn, Vec<Arg>, &'static str),
    Set(CompactString, Expr),
    /// Stops the event.
    Cancel,
    SetAmount(Expr),
    /// Makes another thing the event's `other`.
    Redirect(ThingRef),
    If {
        condition: Expr,
        then: Block,
        otherwise: Option<Block>,
    },
    /// One block, picked by weight. The weights add up to at least 1, and fit a `u32`.
    Choose(Vec<(u32, Block)>),
    /// The steps after this one do not wait for the answer. With `otherwise`, any words may be
    /// typed and the answers are not shown: a riddle. There is at least one answer.
    Ask {
        question: Text,
        answers: Vec<(String, Block)>,
        otherwise: Option<Block>,
    },
    Later {
        turns: Expr,
        then: Block,
    },
}

/// A number. As a condition, anything but 0 holds.
#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Number(i64),
    Dice(Dice),
    Variable(CompactString),
    Amount,
    /// A fact, with its arguments and its pattern.
    Fact(Fact, Vec<Arg>, &'static str),
    Not(Box<Self>),
    Binary(Operator, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// What fills a slot.
#[derive(Clone, Debug)]
pub(crate) enum Arg {
    Thing(ThingRef),
    /// `None` is the player's room. It also fills a `{place}`, as a thing does.
    Room(Option<RoomId>),
    Nowhere,
    Number(Expr),
    Text(Text),
    Direction(Direction),
    Index(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ThingRef {
    Named(Id),
    It,
    Other,
}

pub(crate) type Text = Vec<Piece>;

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Words(String),
    Number(Expr),
    NameOf(ThingRef),
}

impl Script {
    /// The verbs that it adds.
    pub fn verbs(&self) -> &[NewVerb] {
        &self.verbs
    }

    /// Every thing that a condition or an effect names, in the order of ids.
    pub fn mentions(&self) -> impl Iterator<Item = Id> {
        self.mentions.iter().copied()
    }

    /// Whether that thing is among its [`mentions`](Self::mentions).
    pub fn names(&self, thing: Id) -> bool {
        self.mentions.contains(&thing)
    }

    /// The rooms that its effects move the player to, or lead an exit to. Some may repeat.
    pub(crate) fn destinations(&self) -> impl Iterator<Item = RoomId> {
        self.blocks.iter().flatten().filter_map(|step| match step {
            ScriptStep::Effect(_, args, _) => match args[..] {
                [Arg::Thing(ThingRef::Named(Id::PLAYER)), Arg::Room(room)]
                | [Arg::Direction(_), Arg::Room(_), Arg::Room(room)] => room,
                _ => None,
            },
            _ => None,
        })
    }

    /// Whether any of its steps is the [effect](super::Dialect::effect) with that pattern.
    pub fn has_effect(&self, pattern: &str) -> bool {
        let is_it =
            |step: &ScriptStep| matches!(step, ScriptStep::Effect(.., used) if *used == pattern);
        self.blocks.iter().flatten().any(is_it)
    }

    /// Whether it has no triggers.
    pub const fn is_empty(&self) -> bool {
        self.triggers.is_empty()
    }

    /// Whether a trigger waits to run before, or instead of, this event. If so, a verb should
    /// accept even an action that it would refuse, since the trigger may give it a meaning.
    pub fn intercepts(&self, trigger_event: &TriggerEvent) -> bool {
        !self.index.is_empty() && !self.waiting(Timing::Before, trigger_event).is_empty()
    }

    /// Whether a trigger that names the event's subject waits to run before it, or in its place.
    pub fn singles_out(&self, event: &TriggerEvent) -> bool {
        let key =
            |other: &Subject| (event.hook, Timing::Before, event.subject.clone(), other.clone());
        event.other.or_any().any(|other| self.index.contains_key(&key(other)))
    }

    /// What each trigger waits for. A thing's own face comes before its other one.
    pub(crate) fn whens(&self) -> Vec<Vec<When>> {
        let mut whens = vec![Vec::new(); self.triggers.len()];
        for ((hook, timing, subject, other), waiting) in &self.index {
            for &Waiting { trigger, instead } in waiting {
                let (hook, timing, subject, other) =
                    (*hook, *timing, subject.clone(), other.clone());
                whens[trigger as usize].push(When { hook, timing, instead, subject, other });
            }
        }
        whens.iter_mut().for_each(|whens| whens.sort_by_key(|it| (it.hook, it.subject.thing())));
        whens
    }

    /// The words of each text that its steps tell or ask.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        let texts = self.blocks.iter().flatten().filter_map(|step| match step {
            ScriptStep::Effect(_, args, _) if let Some(Arg::Text(text)) = args.last() => Some(text),
            ScriptStep::Ask { question, .. } => Some(question),
            _ => None,
        });
        texts.flatten().filter_map(|piece| match piece {
            Piece::Words(words) => Some(words.as_str()),
            _ => None,
        })
    }

    pub(super) fn add(&mut self, whens: Vec<When>, trigger: Trigger) {
        for When { hook, timing, instead, subject, other } in whens {
            let waiting = Waiting { trigger: self.triggers.len() as u32, instead };
            self.index.entry((hook, timing, subject, other)).or_default().push(waiting);
            self.hooks.insert((hook, timing));
        }
        self.triggers.push(trigger);
    }

    pub(super) fn add_block(&mut self, steps: Vec<ScriptStep>) -> Block {
        self.blocks.push(steps);
        self.blocks.len() as Block - 1
    }

    pub(super) fn uses(&self, hook: Key, timing: Timing) -> bool {
        self.hooks.contains(&(hook, timing))
    }

    /// The triggers that fit the event, each once, in the order in which they were written.
    pub(super) fn waiting(
        &self,
        timing: Timing,
        trigger_event: &TriggerEvent,
    ) -> SmallVec<[Waiting; 4]> {
        let mut waiting = SmallVec::new();
        if !self.uses(trigger_event.hook, timing) {
            return waiting;
        }
        for subject in trigger_event.subject.or_any() {
            for other in trigger_event.other.or_any() {
                let key = (trigger_event.hook, timing, subject.clone(), other.clone());
                waiting.extend_from_slice(self.index.get(&key).map_or(&[], Vec::as_slice));
            }
        }
        waiting.sort_by_key(|waiting: &Waiting| waiting.trigger);
        waiting.dedup_by_key(|waiting| waiting.trigger);
        waiting
    }

    pub(super) fn find_mentions(&mut self) {
        let mut found = Mentions::default();
        self.triggers.iter().flat_map(|trigger| &trigger.condition).for_each(|it| found.expr(it));
        self.blocks.iter().flatten().for_each(|step| found.step(step));
        self.mentions = found.0;
    }
}

/// A walk that collects the things that are named.
#[derive(Default)]
struct Mentions(BTreeSet<Id>);

impl Mentions {
    fn step(&mut self, step: &ScriptStep) {
        match step {
            ScriptStep::Effect(_, args, _) => self.args(args),
            ScriptStep::Set(_, expr)
            | ScriptStep::SetAmount(expr)
            | ScriptStep::If { condition: expr, .. }
            | ScriptStep::Later { turns: expr, .. } => self.expr(expr),
            ScriptStep::Redirect(thing) => self.thing(*thing),
            ScriptStep::Ask { question, .. } => self.text(question),
            ScriptStep::Cancel | ScriptStep::Choose(_) => {}
        }
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Fact(_, args, _) => self.args(args),
            Expr::Not(inner) => self.expr(inner),
            Expr::Binary(_, left, right) => [left, right].into_iter().for_each(|it| self.expr(it)),
            Expr::Number(_) | Expr::Dice(_) | Expr::Variable(_) | Expr::Amount => {}
        }
    }

    fn args(&mut self, args: &[Arg]) {
        for arg in args {
            match arg {
                Arg::Thing(thing) => self.thing(*thing),
                Arg::Number(expr) => self.expr(expr),
                Arg::Text(text) => self.text(text),
                Arg::Room(_) | Arg::Nowhere | Arg::Direction(_) | Arg::Index(_) => {}
            }
        }
    }

    fn text(&mut self, text: &[Piece]) {
        for piece in text {
            match piece {
                Piece::Number(expr) => self.expr(expr),
                Piece::NameOf(thing) => self.thing(*thing),
                Piece::Words(_) => {}
            }
        }
    }

    fn thing(&mut self, thing: ThingRef) {
        if let ThingRef::Named(id) = thing {
            self.0.insert(id);
        }
    }
}
