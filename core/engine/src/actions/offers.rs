//! The actions that verbs put forward as worth trying now.

use std::ops::Range;

use super::verb::Operand;
use super::{Action, Verb};
use crate::intents::Context;
use crate::things::Id;

/// An action that may be legal, after the number of its verb.
pub(super) type Candidate = (usize, Offer);

#[derive(Clone, PartialEq)]
pub(super) enum Offer {
    Words(Action),
    /// A thing, and perhaps a word such as "to" and a second. It is put in words only if it is legal.
    Things(Id, Option<(&'static str, Id)>),
}

impl Offer {
    pub(super) fn action(&self, world: &Context, verb: &str) -> Action {
        match *self {
            Self::Words(ref action) => action.clone(),
            Self::Things(thing, None) => Action::with(verb, world.name(thing)),
            Self::Things(first, Some((joint, second))) => {
                Action::of_words(&[verb, world.name(first), joint, world.name(second)])
            }
        }
    }
}

/// Collects the operands that a verb offers.
pub struct Offers<'a> {
    pub(super) verbs: &'a [Verb],
    /// The number of the first of the verbs that offer together.
    pub(super) first: usize,
    /// The numbers of those whose offers are wanted. The first of these is offering now.
    pub(super) wanted: Range<usize>,
    pub(super) into: &'a mut Vec<Candidate>,
}

impl Offers<'_> {
    /// The most offers that one verb makes. Any more are dropped, so that a hoard of things in
    /// one room does not stall every frame.
    pub const MOST: usize = 200;

    /// Offers the verb with these words after it, which may be none. For verbs that offer together,
    /// call it only within [`each`](Self::each).
    pub fn add(&mut self, operand: &str) {
        let number = self.wanted.start;
        let Some(verb) = self.verbs.get(number) else { return };
        let offer = Offer::Words(Action::with(&verb.name, operand));
        // Two things may share a name.
        let mut earlier = self.into.iter().rev().take_while(|(verb, _)| *verb == number);
        if !earlier.any(|(_, old)| *old == offer) {
            self.push(offer);
        }
    }

    /// Offers the verb with a thing's name after it, and perhaps a word such as "to" and the name of
    /// a `second`. The verb's [check of things](Verb::checking_things) then stands for reading those
    /// words, so they must be sure to mean these things and no others.
    pub fn add_things(&mut self, first: Id, second: Option<(&'static str, Id)>) {
        self.push(Offer::Things(first, second));
    }

    fn push(&mut self, offer: Offer) {
        let number = self.wanted.start;
        let first_if_full = self.into.len().checked_sub(Self::MOST).map(|at| self.into[at].0);
        if number < self.verbs.len() && first_if_full != Some(number) {
            self.into.push((number, offer));
        }
    }

    /// Has each of some [verbs that offer together](crate::game::Rules::verbs_offering) make its
    /// offers, if they are wanted. `offer` is given its position among them.
    pub fn each(&mut self, mut offer: impl FnMut(usize, &mut Offers)) {
        let Self { verbs, first, .. } = *self;
        for number in self.wanted.clone() {
            if let Operand::Words { .. } = verbs[number].operand {
                let wanted = number..number + 1;
                offer(number - first, &mut Offers { verbs, first, wanted, into: self.into });
            }
        }
    }
}
