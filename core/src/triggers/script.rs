//! A script, read and checked.
//!
//! Saves refer to triggers and blocks by their numbers, and hold only the script's source. So
//! the reader must always number them alike: in the order in which they are written.

use std::collections::BTreeSet;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::dialect::{Effect, Fact};
use super::{Occasion, Subject};
use crate::Key;
use crate::chance::Dice;
use crate::grid::Direction;
use crate::rooms::RoomId;
use crate::things::Id;

/// An adventure's triggers, and the verbs that it adds.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub(super) triggers: Vec<Trigger>,
    pub(super) blocks: Vec<Vec<Step>>,
    pub(super) verbs: Vec<NewVerb>,
    /// Every thing that a condition or an effect names.
    pub(super) mentions: BTreeSet<Id>,
    /// The triggers' numbers, so that an occasion costs the same in a script of any size.
    index: FxHashMap<(Key, Timing, Subject), Vec<u32>>,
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

/// The number of a list of steps in [`Script::blocks`].
pub(super) type Block = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Timing {
    Before,
    After,
}

#[derive(Clone, Debug)]
pub(super) struct Trigger {
    pub(super) hook: Key,
    pub(super) timing: Timing,
    /// Whether it cancels the occasion when its condition holds.
    pub(super) instead: bool,
    pub(super) subject: Subject,
    pub(super) other: Subject,
    pub(super) condition: Option<Expr>,
    /// Whether it is spent once its condition has held.
    pub(super) once: bool,
    pub(super) then: Block,
    pub(super) otherwise: Option<Block>,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Effect(Effect, Vec<Arg>),
    Set(CompactString, Expr),
    /// Stops the occasion.
    Cancel,
    SetAmount(Expr),
    /// Makes another thing the occasion's `other`.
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
pub(super) enum Expr {
    Number(i64),
    Dice(Dice),
    Variable(CompactString),
    Amount,
    Fact(Fact, Vec<Arg>),
    Not(Box<Self>),
    Binary(Operator, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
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
pub(super) enum Arg {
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
pub(super) enum ThingRef {
    Named(Id),
    It,
    Other,
}

pub(super) type Text = Vec<Piece>;

#[derive(Clone, Debug)]
pub(super) enum Piece {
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

    /// Whether a trigger waits to run before, or instead of, this occasion. If so, a verb should
    /// accept even an action that it would refuse, since the trigger may give it a meaning.
    pub fn intercepts(&self, occasion: &Occasion) -> bool {
        !self.index.is_empty() && !self.waiting(Timing::Before, occasion).is_empty()
    }

    pub(super) fn add(&mut self, trigger: Trigger) {
        let key = (trigger.hook, trigger.timing, trigger.subject.clone());
        self.index.entry(key).or_default().push(self.triggers.len() as u32);
        self.triggers.push(trigger);
    }

    pub(super) fn uses(&self, hook: Key, timing: Timing) -> bool {
        self.triggers.iter().any(|trigger| (trigger.hook, trigger.timing) == (hook, timing))
    }

    /// The triggers that fit the occasion, in the order in which they were written.
    pub(super) fn waiting(&self, timing: Timing, occasion: &Occasion) -> Vec<u32> {
        let subjects =
            [Some(Subject::None), Some(occasion.subject.clone()).filter(|it| *it != Subject::None)];
        let listed = subjects
            .into_iter()
            .flatten()
            .filter_map(|subject| self.index.get(&(occasion.hook, timing, subject)));
        let fits = |number: &u32| {
            [&Subject::None, &occasion.other].contains(&&self.triggers[*number as usize].other)
        };
        let mut numbers: Vec<u32> = listed.flatten().copied().filter(fits).collect();
        numbers.sort_unstable();
        numbers
    }
}
