//! Whether a condition can ever hold, or ever fail. What is not understood can do both.

use grond_engine::things::{Id, RoomId};

use super::analysis::{Topic, TriggerAnalysis};
use super::logic::{ALWAYS, Claim, NEVER};
use super::survey::State;
use super::{Lock, Survey};
use crate::triggers::script::{Arg, Expr, Operator, Quantifier, ThingRef};

const IS_IN: &str = "{thing} is in {place}";
const IS_IN_REGION: &str = "{thing} is in {region}";

/// The value of a number as it is written, with its sign.
pub(super) fn constant(expr: &Expr) -> Option<i64> {
    match expr {
        Expr::Number(number) => Some(*number),
        Expr::Binary(Operator::Subtract, left, right) => {
            constant(left)?.checked_sub(constant(right)?)
        }
        _ => None,
    }
}

/// The rooms that the player must be in one of for the condition to hold, if it names any.
pub(super) fn rooms_of(condition: &Expr) -> Option<Vec<RoomId>> {
    match condition {
        Expr::Fact(_, args, IS_IN) => match args[..] {
            [Arg::Thing(ThingRef::Named(Id::PLAYER)), Arg::Room(room)] => Some(vec![room?]),
            _ => None,
        },
        Expr::Fact(_, args, IS_IN_REGION) => match &args[..] {
            [Arg::Thing(ThingRef::Named(Id::PLAYER)), Arg::Region(it)] => {
                Some(it.rooms().collect())
            }
            _ => None,
        },
        Expr::Binary(Operator::And, left, right) => rooms_of(left).or_else(|| rooms_of(right)),
        Expr::Binary(Operator::Or, left, right) => {
            Some([rooms_of(left)?, rooms_of(right)?].concat())
        }
        _ => None,
    }
}

/// Adds the items whose being carried or worn would help the condition to come out as `truth`.
pub(super) fn wanted_items(truth: bool, condition: &Expr, items: &mut Vec<Id>) {
    match condition {
        Expr::Not(inner) => wanted_items(!truth, inner, items),
        Expr::Binary(Operator::And | Operator::Or, left, right) => {
            wanted_items(truth, left, items);
            wanted_items(truth, right, items);
        }
        Expr::Fact(_, args, "{item} is carried" | "{item} is worn") if truth => {
            if let [Arg::Thing(ThingRef::Named(id))] = args[..] {
                items.push(id);
            }
        }
        _ => {}
    }
}

/// The least and the most that a number or a roll can be.
fn bounds(expr: &Expr) -> Option<[i64; 2]> {
    match expr {
        Expr::Dice(dice) => Some([dice.min().into(), dice.max().into()]),
        _ => constant(expr).map(|number| [number; 2]),
    }
}

/// Whether a comparison of numbers within these bounds can come out as `truth`.
fn can_compare(truth: bool, operator: Operator, left: [i64; 2], right: [i64; 2]) -> bool {
    let (less, greater) = (left[0] < right[1], left[1] > right[0]);
    let equal = left[0] <= right[1] && right[0] <= left[1];
    let (holds, fails) = match operator {
        Operator::Equal => (equal, less || greater),
        Operator::Unequal => (less || greater, equal),
        Operator::Less => (less, equal || greater),
        Operator::AtMost => (less || equal, greater),
        Operator::Greater => (greater, less || equal),
        Operator::AtLeast => (equal || greater, less),
        _ => (true, true),
    };
    if truth { holds } else { fails }
}

impl<'a> TriggerAnalysis<'a> {
    /// The claim that the condition can come out as `truth`.
    pub(super) fn can_be(&mut self, truth: bool, condition: &'a Expr) -> Claim {
        match condition {
            Expr::Not(inner) => self.can_be(!truth, inner),
            Expr::Binary(operator @ (Operator::And | Operator::Or), left, right) => {
                let (left, right) = (self.can_be(truth, left), self.can_be(truth, right));
                if (*operator == Operator::And) == truth {
                    self.survey.logic.both(left, right)
                } else {
                    self.survey.logic.either(left, right)
                }
            }
            Expr::Binary(operator, left, right) => match bounds(right) {
                Some(right) => self.comparison(truth, *operator, left, right),
                None => ALWAYS,
            },
            Expr::Fact(_, args, pattern) => self.fact(truth, pattern, args),
            _ => self.comparison(truth, Operator::Unequal, condition, [0; 2]),
        }
    }

    fn comparison(
        &mut self,
        truth: bool,
        operator: Operator,
        left: &'a Expr,
        right: [i64; 2],
    ) -> Claim {
        let fits = |left| can_compare(truth, operator, left, right);
        let Expr::Variable(name) = left else {
            let is_zero = matches!(left, Expr::Count(it) if self.outline.has_none(it));
            return if bounds(left).or(is_zero.then_some([0; 2])).is_none_or(fits) {
                ALWAYS
            } else {
                NEVER
            };
        };
        if fits([self.outline.script.variables.get(name).copied().unwrap_or(0); 2]) {
            return ALWAYS;
        }
        let wanted = if truth { Operator::Equal } else { Operator::Unequal };
        if operator != wanted || right[0] != right[1] {
            return self.topic(Topic::Set(name));
        }
        let [exactly, somehow] =
            [Some(right[0]), None].map(|to| self.topic(Topic::SetTo(name, to)));
        self.survey.logic.either(exactly, somehow)
    }

    fn fact(&mut self, truth: bool, pattern: &str, args: &[Arg]) -> Claim {
        let finds_none = |it: &Arg| matches!(it, Arg::Picked(Quantifier::Any, all) if self.outline.has_none(all));
        let (id, thing) = match *args {
            _ if truth && args.iter().any(finds_none) => return NEVER,
            [Arg::Room(Some(room))] if truth && pattern == "{room} is visited" => {
                return Survey::entry(room);
            }
            [Arg::Thing(ThingRef::Named(Id::PLAYER)), Arg::Room(Some(room))]
                if truth && pattern == IS_IN =>
            {
                return Survey::entry(room);
            }
            [Arg::Thing(ThingRef::Named(Id::PLAYER)), Arg::Region(ref region)] if truth => {
                return self.entry_of_any(region);
            }
            [Arg::Thing(ThingRef::Named(id)), ..] if let Some(thing) = self.outline.thing(id) => {
                (id, thing)
            }
            _ => return ALWAYS,
        };
        let is_as_it_starts = match args.get(1) {
            Some(&Arg::Room(Some(room))) => thing.room() == Some(room),
            Some(&Arg::Thing(ThingRef::Named(holder))) => thing.place.holder() == Some(holder),
            _ => true,
        };
        match (pattern, truth) {
            ("{thing} is here", true) => self.survey.claim(State::Near, id),
            ("{item} is carried" | "{item} is worn", true) if thing.room().is_some() => {
                self.survey.carriage(self.outline, id)
            }
            // It may be in a bag that cannot be opened.
            ("{item} is carried" | "{item} is worn", true) => self.survey.claim(State::Near, id),
            ("{item} is open", true) if thing.lock != Lock::Open => {
                self.survey.claim(State::Open, id)
            }
            ("{item} is lit", true) => self.involvement(id),
            (IS_IN, true) if !is_as_it_starts => self.involvement(id),
            ("{monster} is dead", true) | ("{monster} is alive", false) if !thing.is_dead => {
                self.involvement(id)
            }
            _ => ALWAYS,
        }
    }
}
