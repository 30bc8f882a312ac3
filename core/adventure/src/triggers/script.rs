//! A script, read and checked.
//!
//! Saves refer to triggers and blocks by their numbers, and hold only the script's source. So
//! the reader must always number them alike: in the order in which they are written.

use std::collections::BTreeMap;
use std::sync::Arc;

use compact_str::CompactString;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::dialect::{EffectFn, Fact};
use super::mentions::Mentions;
use super::{Label, Region, Subject, TriggerEvent};
use crate::prelude::*;

/// How many rooms a script's triggers may speak of through regions, all told.
const MAX_REGION_ROOMS: usize = 1_000_000;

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
    pub(super) regions: BTreeMap<String, Region>,
    /// The room that a script file has the adventure start in.
    pub(super) start: Option<RoomId>,
    mentions: Mentions,
    /// The commands of each walkthrough.
    pub(crate) walkthroughs: Vec<Vec<String>>,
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
    pub(crate) guard: Option<Arc<Guard>>,
}

/// The part of a `when` that can be tested only in play.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guard {
    /// What the subject and the other party must be, as in `get any weapon`.
    pub(crate) parties: [Option<Selection>; 2],
    /// Where the walk must lead.
    pub(crate) to: Option<Region>,
}

/// A trigger whose `when` fits a trigger event.
#[derive(Clone, Debug)]
pub(super) struct Waiting {
    pub(super) trigger: u32,
    pub(super) instead: bool,
    pub(super) guard: Option<Arc<Guard>>,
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
    /// typed and the answers are not shown: a riddle. With no answers, it asks for a number, which
    /// `otherwise` has as its `amount`.
    Ask {
        question: Text,
        answers: Vec<(String, Block)>,
        otherwise: Option<Block>,
    },
    /// Runs a block for each member that meets the condition, or for a random one. In both, `it`
    /// is the member and `other` is what `it` was. `otherwise` runs if there is none.
    Among {
        quantifier: Quantifier,
        selection: Selection,
        condition: Option<Expr>,
        then: Block,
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
    /// How many members a selection has.
    Count(Box<Selection>),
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
    RoomOf(RoomRef),
    Region(Region),
    /// A phrase has at most one that is `each` or `any`.
    Picked(Quantifier, Box<Selection>),
    /// What a selection is testing.
    Candidate,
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

/// A room that is known only in play.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RoomRef {
    It,
    Other,
    /// Where the exit of the event leads.
    Destination,
    /// The one that a thing is in, however deep in packs and chests.
    Around(ThingRef),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantifier {
    Each,
    Any,
    Random,
}

/// Some things or rooms, such as `hostile monster here`. The player is never among them.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    pub(crate) noun: Noun,
    /// A place or a region. With none, it is all that is in play.
    pub(crate) within: Option<Arg>,
    /// Facts about [`Arg::Candidate`].
    pub(crate) tests: Vec<Expr>,
    /// As it is written.
    pub(crate) words: String,
}

impl Selection {
    /// Whether all its members have the fact with that pattern.
    pub(crate) fn tests_for(&self, pattern: &str) -> bool {
        self.tests.iter().any(|test| matches!(test, Expr::Fact(.., own) if *own == pattern))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Noun {
    Room,
    Item,
    Monster,
    Thing,
}

pub(crate) type Text = Vec<Piece>;

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Words(String),
    Number(Expr),
    NameOf(ThingRef),
    RoomName(Arg),
}

impl Script {
    /// The verbs that it adds.
    pub fn verbs(&self) -> &[NewVerb] {
        &self.verbs
    }

    /// Every thing that a condition or an effect names, in the order of ids.
    pub fn mentions(&self) -> impl Iterator<Item = Id> {
        self.mentions.things.iter().copied()
    }

    /// Whether it picks things from places that the player may not have been to. A world that
    /// spawns things only as they are met must then spawn them all.
    pub const fn picks_from_afar(&self) -> bool {
        self.mentions.picks_from_afar
    }

    /// The room that a script file has the adventure start in, in place of its own.
    pub const fn start(&self) -> Option<RoomId> {
        self.start
    }

    /// Whether its regions add up to more rooms than can be indexed and checked.
    pub(super) const fn is_too_wide(&self) -> bool {
        self.mentions.rooms > MAX_REGION_ROOMS
    }

    /// Whether that thing is among its [`mentions`](Self::mentions).
    pub fn names(&self, thing: Id) -> bool {
        self.mentions.things.contains(&thing)
    }

    /// The rooms that its effects move the player to, or lead an exit to. Some may repeat.
    pub(crate) fn destinations(&self, graph: &RoomGraph) -> impl Iterator<Item = RoomId> {
        let slots = self.blocks.iter().flatten().filter_map(|step| match step {
            ScriptStep::Effect(_, args, _) => match &args[..] {
                [Arg::Thing(ThingRef::Named(Id::PLAYER)), to] | [Arg::Direction(_), _, to] => {
                    Some(to)
                }
                _ => None,
            },
            _ => None,
        });
        slots.flat_map(|to| match to {
            Arg::Room(room) => room.iter().copied().collect(),
            Arg::Picked(_, it) if it.noun == Noun::Room && !it.tests_for("{room} is visited") => {
                match &it.within {
                    Some(Arg::Region(region)) => region.rooms().collect(),
                    _ => graph.iter().map(|(room, _)| room).collect(),
                }
            }
            _ => Vec::new(),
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
    pub fn intercepts(&self, world: &Context, event: &TriggerEvent) -> bool {
        !self.index.is_empty()
            && self.waiting(Timing::Before, event).iter().any(|it| it.means(world, event))
    }

    /// Whether a trigger that names the event's subject, or where it leads, waits to run before it
    /// or in its place.
    pub fn singles_out(&self, world: &Context, event: &TriggerEvent) -> bool {
        let key =
            |other: &Subject| (event.hook, Timing::Before, event.subject.clone(), other.clone());
        let mut named = event.other.or_any().filter_map(|it| self.index.get(&key(it))).flatten();
        let has_destination = |it: &&Waiting| it.guard.as_ref().is_some_and(|it| it.to.is_some());
        let all = self.waiting(Timing::Before, event);
        named.any(|it| it.means(world, event))
            || all.iter().filter(has_destination).any(|it| it.means(world, event))
    }

    /// What each trigger waits for. A thing's own face comes before its other one.
    pub(crate) fn whens(&self) -> Vec<Vec<When>> {
        let mut whens = vec![Vec::new(); self.triggers.len()];
        for ((hook, timing, subject, other), waiting) in &self.index {
            for Waiting { trigger, instead, guard } in waiting.iter().cloned() {
                let (hook, timing, subject, other) =
                    (*hook, *timing, subject.clone(), other.clone());
                whens[trigger as usize].push(When { hook, timing, instead, subject, other, guard });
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

    /// Its blocks must be the last that were added.
    pub(super) fn add(&mut self, whens: Vec<When>, trigger: Trigger) {
        trigger.condition.iter().for_each(|condition| self.mentions.expr(condition));
        self.blocks[trigger.then as usize..].iter().flatten().for_each(|it| self.mentions.step(it));
        self.mentions.rooms += whens.len();
        for When { hook, timing, instead, subject, other, guard } in whens {
            let waiting = Waiting { trigger: self.triggers.len() as u32, instead, guard };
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

    /// The triggers that may fit the event, in written order. One comes once for each such `when`.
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
                waiting.extend(self.index.get(&key).into_iter().flatten().cloned());
            }
        }
        waiting.sort_by_key(|waiting: &Waiting| waiting.trigger);
        waiting
    }
}
