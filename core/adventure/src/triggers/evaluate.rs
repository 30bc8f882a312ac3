//! Working out a script's expressions, and the arguments of its facts and effects.

use smallvec::SmallVec;

use super::dialect::Fact;
use super::script::{Arg, Expr, Operator, Piece, Quantifier, Selection, ThingRef};
use super::{Region, Subject, TriggerEvent, Variables};
use crate::prelude::*;

pub(super) const DICE: Key = Key::new("core.triggers");

/// Text stops growing at this many bytes, however many names are put into it.
const MAX_TEXT: usize = 64 * 1024;

#[derive(Clone, Debug)]
enum Value {
    Thing(Id, Place),
    Place(Place),
    Region(Region),
    Number(i64),
    Text(String),
    Direction(Direction),
    Index(usize),
}

/// What fills a phrase's slots, numbered from 0.
///
/// Each method panics if the slot at that position is of another kind, which is a slip in the
/// phrase's own code: nothing that an author writes can cause it.
#[derive(Clone, Debug)]
pub struct Args(SmallVec<[Value; 3]>);

macro_rules! slot {
    ($args:expr, $at:expr, $kind:pat => $value:expr) => {
        match $args.0.get($at) {
            Some($kind) => $value,
            other => panic!("slot {} of this phrase holds {other:?}", $at),
        }
    };
}

impl Args {
    /// A `{thing}`, `{item}` or `{monster}`.
    pub fn thing(&self, at: usize) -> Id {
        slot!(self, at, Value::Thing(id, _) => *id)
    }

    /// A `{room}`.
    pub fn room(&self, at: usize) -> RoomId {
        slot!(self, at, Value::Place(Place::Room(room)) => *room)
    }

    /// Whether a `{region}` has that room.
    pub fn has_room(&self, at: usize, room: RoomId) -> bool {
        slot!(self, at, Value::Region(region) => region.contains(room))
    }

    /// A `{place}`. An actor carries what is put there; any other thing has it inside.
    pub fn place(&self, at: usize) -> Place {
        slot!(self, at, Value::Place(place) | Value::Thing(_, place) => *place)
    }

    /// A `{number}`, held to the range of an `i32`.
    pub fn number(&self, at: usize) -> i32 {
        slot!(self, at, Value::Number(number) => (*number).clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    /// A `{text}`.
    pub fn text(&self, at: usize) -> &str {
        slot!(self, at, Value::Text(text) => text)
    }

    /// A `{direction}`.
    pub fn direction(&self, at: usize) -> Direction {
        slot!(self, at, Value::Direction(direction) => *direction)
    }

    /// Which of a slot's words was written, or which entry of a table was named.
    pub fn index(&self, at: usize) -> usize {
        slot!(self, at, Value::Index(index) => *index)
    }
}

/// Whether one of a selection's tests holds of a candidate.
pub(super) fn is_true_of(world: &Context, test: &Expr, candidate: &Subject) -> bool {
    let value = |arg: &Arg| match arg {
        Arg::Index(index) => Some(Value::Index(*index)),
        _ => value_of(world, candidate),
    };
    match test {
        Expr::Not(inner) => !is_true_of(world, inner, candidate),
        Expr::Fact(fact, args, _) => {
            let values: Option<_> = args.iter().map(value).collect();
            values.is_some_and(|values| fact(world, &Args(values)) != 0)
        }
        _ => false,
    }
}

fn value_of(world: &Context, subject: &Subject) -> Option<Value> {
    let Some(id) = subject.thing() else { return Some(Value::Place(subject.room()?.into())) };
    let is_actor = world.read::<Actor>(id).is_some();
    Some(Value::Thing(id, if is_actor { Place::CarriedBy(id) } else { Place::Inside(id) }))
}

/// The world, and the event that a trigger runs for.
pub(super) struct Evaluator<'a, 'w> {
    pub(super) world: &'a mut Context<'w>,
    pub(super) trigger_event: &'a TriggerEvent,
    /// The member of a selection that is in hand.
    pub(super) candidate: Subject,
}

/// The `each` or `any` among a phrase's arguments.
pub(super) fn several(args: &[Arg]) -> Option<(Quantifier, &Selection)> {
    args.iter().find_map(|arg| match arg {
        Arg::Picked(how @ (Quantifier::Each | Quantifier::Any), all) => Some((*how, &**all)),
        _ => None,
    })
}

impl<'a, 'w> Evaluator<'a, 'w> {
    pub(super) const fn new(world: &'a mut Context<'w>, trigger_event: &'a TriggerEvent) -> Self {
        Self { world, trigger_event, candidate: Subject::None }
    }

    pub(super) fn holds(&mut self, condition: &Expr) -> bool {
        self.number(condition) != 0
    }

    /// Arithmetic saturates, and division by 0 gives 0.
    pub(super) fn number(&mut self, expr: &Expr) -> i64 {
        match expr {
            Expr::Number(number) => *number,
            Expr::Dice(dice) => dice.roll(self.world.dice(DICE)).into(),
            Expr::Variable(name) => self.world.resource::<Variables>().get(name),
            Expr::Amount => self.trigger_event.amount,
            Expr::Fact(fact, args, _) => self.fact(*fact, args),
            Expr::Count(selection) => self.members(selection).len() as i64,
            Expr::Not(inner) => (!self.holds(inner)).into(),
            Expr::Binary(Operator::Or, a, b) => (self.holds(a) || self.holds(b)).into(),
            Expr::Binary(Operator::And, a, b) => (self.holds(a) && self.holds(b)).into(),
            Expr::Binary(operator, a, b) => {
                let (a, b) = (self.number(a), self.number(b));
                match operator {
                    Operator::Add => a.saturating_add(b),
                    Operator::Subtract => a.saturating_sub(b),
                    Operator::Multiply => a.saturating_mul(b),
                    Operator::Divide => a.checked_div(b).unwrap_or(0),
                    Operator::Equal => (a == b).into(),
                    Operator::Unequal => (a != b).into(),
                    Operator::Less => (a < b).into(),
                    Operator::AtMost => (a <= b).into(),
                    Operator::Greater => (a > b).into(),
                    Operator::AtLeast => (a >= b).into(),
                    Operator::Or | Operator::And => unreachable!("they are matched above"),
                }
            }
        }
    }

    /// Of `each` or `any`, a fact is 1 if it holds for all of them, or for one.
    fn fact(&mut self, fact: Fact, args: &[Arg]) -> i64 {
        let value = |this: &mut Self| this.args(args).map_or(0, |args| fact(this.world, &args));
        let Some((quantifier, selection)) = several(args) else { return value(self) };
        let members = self.members(selection);
        let mut truths = members.iter().map(|member| self.with_candidate(member, value) != 0);
        if quantifier == Quantifier::Each { truths.all(|it| it) } else { truths.any(|it| it) }
            .into()
    }

    pub(super) fn place(&mut self, place: &Arg) -> Option<Place> {
        match self.value(place)? {
            Value::Place(place) | Value::Thing(_, place) => Some(place),
            _ => None,
        }
    }

    /// `None` if the phrase speaks of `it`, `other` or `here`, and there is no such thing now.
    pub(super) fn args(&mut self, args: &[Arg]) -> Option<Args> {
        let mut values = SmallVec::new();
        for arg in args {
            values.push(self.value(arg)?);
        }
        Some(Args(values))
    }

    pub(super) fn thing(&self, thing: ThingRef) -> Option<Id> {
        match thing {
            ThingRef::Named(id) => Some(id),
            ThingRef::It => self.trigger_event.subject.thing(),
            ThingRef::Other => self.trigger_event.other.thing(),
        }
    }

    pub(super) fn text(&mut self, text: &[Piece]) -> String {
        let piece = |piece: &Piece| match piece {
            Piece::Words(words) => words.clone(),
            Piece::Number(expr) => self.number(expr).to_string(),
            Piece::NameOf(thing) => {
                let name = self.thing(*thing).and_then(|id| self.world.read(id));
                name.map_or("it", Name::as_str).to_owned()
            }
            Piece::RoomName(room) => {
                let room = self.place(room).and_then(Place::room);
                room.and_then(|room| self.world.rooms()?.name(room)).unwrap_or("nowhere").to_owned()
            }
        };
        let mut filled = String::new();
        for piece in text.iter().map(piece) {
            if filled.len() < MAX_TEXT {
                filled += &piece;
            }
        }
        filled
    }

    fn value(&mut self, arg: &Arg) -> Option<Value> {
        Some(match arg {
            Arg::Thing(thing) => value_of(self.world, &self.thing(*thing).into())?,
            Arg::Picked(Quantifier::Random, selection) => {
                let members = self.members(selection);
                let picked = self.one_of(&members);
                super::trace::tell_picked(self.world, selection, picked.as_slice());
                value_of(self.world, &picked?)?
            }
            Arg::Picked(..) | Arg::Candidate => value_of(self.world, &self.candidate)?,
            Arg::RoomOf(room) => Value::Place(self.room(*room)?.into()),
            Arg::Region(region) => Value::Region(region.clone()),
            Arg::Room(Some(room)) => Value::Place(Place::Room(*room)),
            Arg::Room(None) => Value::Place(self.world.place(Id::PLAYER)?.room()?.into()),
            Arg::Nowhere => Value::Place(Place::Nowhere),
            Arg::Number(expr) => Value::Number(self.number(expr)),
            Arg::Text(text) => Value::Text(self.text(text)),
            Arg::Direction(direction) => Value::Direction(*direction),
            Arg::Index(index) => Value::Index(*index),
        })
    }
}
