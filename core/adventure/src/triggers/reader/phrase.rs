//! Fitting a sentence to the patterns of a dialect's facts and effects.

use super::expression::{binary, not};
use super::sentence::{Flaw, ROOMS, Reading, Sentence, Stop, THINGS, Wanted};
use crate::prelude::*;
use crate::triggers::Sort;
use crate::triggers::dialect::{Fact, Phrase};
use crate::triggers::evaluate::several;
use crate::triggers::names::{Found, PLACES};
use crate::triggers::script::{Arg, Expr, Operator, Quantifier, ScriptStep, ThingRef};

/// These would take `#3 is here` for a room's, so what they start with cannot be a name.
const ROOM_FACTS: [&str; 2] = ["{room} is {room}", "{room} is in {region}"];

/// Words that fit a pattern.
#[derive(Default)]
struct Fit {
    args: Vec<Arg>,
    /// Whether `is` was written as `is not`.
    negated: bool,
    /// The first name in it that will not do. It is reported only if no other pattern fits.
    flaw: Option<Flaw>,
}

/// Where a phrase stands: a fact is within an expression, and an effect is a whole step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Fact,
    Effect,
}

/// What is between the braces, if this part of a pattern is a slot.
pub(super) fn slot(part: &'static str) -> Option<&'static str> {
    part.strip_prefix('{')?.strip_suffix('}')
}

/// The sorts of thing that a slot takes: none, unless it is for things.
pub(super) fn things_in(slot: &str) -> &'static [Sort] {
    match slot {
        "thing" => THINGS,
        "item" => &[Sort::Item],
        "monster" => &[Sort::Monster],
        _ => &[],
    }
}

impl Sentence<'_> {
    /// The fact that takes up the most words.
    pub(super) fn fact(&mut self) -> Reading<Expr> {
        let start = self.at;
        let mut best: Option<(_, &(Phrase, Fact), Fit)> = None;
        for entry @ (phrase, _) in &self.dialect.facts {
            self.at = start;
            let fit = match self.fit(phrase.pattern, Use::Fact) {
                Err(Stop::Miss) => continue,
                fit => fit?,
            };
            let rank = (self.at, fit.flaw.is_none());
            if best.as_ref().is_none_or(|(best, ..)| rank > *best) {
                best = Some((rank, entry, fit));
            }
        }
        let ((end, _), &(phrase, fact), Fit { mut args, negated, flaw }) =
            best.ok_or(Stop::Miss)?;
        if let [Arg::Picked(..)] = args[..]
            && ["{monster} is dead", "{monster} is alive"].contains(&phrase.pattern)
        {
            let why = "only the living are picked; write `any dead monster`, or `not any monster`";
            return Err(Stop::Flaw((start, why.into())));
        }
        // `any lamp is not lit` denies that each is.
        for arg in args.iter_mut().filter(|_| negated) {
            match arg {
                Arg::Picked(how @ Quantifier::Each, _) => *how = Quantifier::Any,
                Arg::Picked(how @ Quantifier::Any, _) => *how = Quantifier::Each,
                _ => {}
            }
        }
        self.at = end;
        let fact = Expr::Fact(fact, args, phrase.pattern);
        flaw.map_or(Ok(if negated { not(fact) } else { fact }), |flaw| Err(Stop::Flaw(flaw)))
    }

    pub(super) fn step(self) -> Result<ScriptStep, DocumentError> {
        self.whole(|this| {
            let (start, mut first_flaw) = (this.start(), None);
            let own = std::iter::once(None);
            for effect in own.chain(this.dialect.effects.iter().map(Some)) {
                (this.at, this.operators, this.is_unclear) = (start, 0, false);
                let mut flaw = None;
                let step = match effect {
                    None => this.own_step(&mut flaw),
                    Some((phrase, effect)) => this.fit(phrase.pattern, Use::Effect).map(|fit| {
                        flaw = fit.flaw;
                        ScriptStep::Effect(*effect, fit.args, phrase.pattern)
                    }),
                };
                match (step.and_then(|step| this.end().map(|()| step)), flaw) {
                    (Ok(step), None) => return Ok(step),
                    // A later pattern must not take for a room what may be one of two things.
                    (Ok(_), Some(flaw)) if this.is_unclear => return Err(Stop::Flaw(flaw)),
                    (Ok(_), Some(flaw)) | (Err(Stop::Flaw(flaw)), _) => {
                        _ = first_flaw.get_or_insert(flaw)
                    }
                    (Err(Stop::Miss), _) => {}
                }
            }
            this.at = start;
            first_flaw.map_or_else(|| this.miss(Wanted::Step), |flaw| Err(Stop::Flaw(flaw)))
        })
    }

    /// A step that every script has, whatever its dialect.
    fn own_step(&mut self, flaw: &mut Option<Flaw>) -> Reading<ScriptStep> {
        let start = self.at;
        let step = if self.allow("cancel") {
            ScriptStep::Cancel
        } else if self.allow("redirect") {
            self.expect("to")?;
            let sorts = self.scope.other;
            if sorts.is_empty() {
                *flaw = Some((start, "this trigger's `when` has no `other` to replace".into()));
            }
            ScriptStep::Redirect(self.thing(sorts, flaw)?)
        } else if self.allow("set") {
            let target = self.target()?;
            self.expect("to")?;
            assignment(target, self.expression()?)
        } else {
            let sums = [("add", "to", Operator::Add), ("subtract", "from", Operator::Subtract)];
            let sum = sums.into_iter().find(|(verb, ..)| self.allow(verb));
            let (_, joint, operator) = sum.ok_or(Stop::Miss)?;
            let change = self.expression()?;
            self.expect(joint)?;
            let target = self.target()?;
            assignment(target.clone(), binary(operator, target, change))
        };
        if !self.scope.is_ahead && !matches!(step, ScriptStep::Set(..)) {
            let advice = "that takes a `before` trigger, and a step outside any `ask` or `after`";
            *flaw = Some((start, format!("it is too late to change what happens; {advice}")));
        }
        Ok(step)
    }

    /// What a step can assign to.
    fn target(&mut self) -> Reading<Expr> {
        if self.allow("amount") { Ok(Expr::Amount) } else { self.variable().map(Expr::Variable) }
    }

    fn fit(&mut self, pattern: &'static str, used_as: Use) -> Reading<Fit> {
        let mut fit = Fit::default();
        for (index, part) in pattern.split(' ').enumerate() {
            let Some(slot) = slot(part) else {
                self.expect(part)?;
                fit.negated |= used_as == Use::Fact && part == "is" && self.allow("not");
                continue;
            };
            if let Some(picked) = self.pick_for(slot, used_as, &mut fit)? {
                fit.args.push(picked);
                continue;
            }
            fit.args.push(match slot {
                "thing" | "item" | "monster" => {
                    Arg::Thing(self.thing(things_in(slot), &mut fit.flaw)?)
                }
                "room" if index == 0 && ROOM_FACTS.contains(&pattern) => {
                    self.unnamed_room(&mut fit.flaw)?.ok_or(Stop::Miss)?
                }
                "room" => self.room(&mut fit.flaw)?,
                "region" => Arg::Region(self.region()?.ok_or(Stop::Miss)?),
                "place" => self.place(&mut fit.flaw)?,
                "number" if used_as == Use::Fact => Arg::Number(self.nested(Self::term)?),
                "number" => Arg::Number(self.expression()?),
                "text" => Arg::Text(self.text()?),
                "direction" => Arg::Direction(self.direction()?),
                words if words.contains('|') => Arg::Index(self.one_of(words)?.0),
                table => Arg::Index(self.name(&[Sort::Table(table)], &mut fit.flaw)?.1),
            });
        }
        Ok(fit)
    }

    /// `each`, `any` or `a random` thing or room, if that is what fills a slot.
    fn pick_for(&mut self, slot: &str, used_as: Use, fit: &mut Fit) -> Reading<Option<Arg>> {
        let sorts = match slot {
            "room" => ROOMS,
            "place" => &PLACES,
            _ => things_in(slot),
        };
        let start = self.start();
        let picked = if sorts.is_empty() { None } else { self.picked(sorts, &mut fit.flaw)? };
        let why = match picked {
            Some(Arg::Picked(Quantifier::Any, _)) if used_as == Use::Effect => {
                "`any` is for conditions; in a step, write `each` or `a random`"
            }
            Some(Arg::Picked(Quantifier::Each | Quantifier::Any, _))
                if several(&fit.args).is_some() =>
            {
                "a phrase takes only one `each` or `any`; put it within an `each` step"
            }
            _ => return Ok(picked),
        };
        fit.flaw.get_or_insert((start, why.into()));
        Ok(picked)
    }

    pub(super) fn thing(&mut self, sorts: &[Sort], flaw: &mut Option<Flaw>) -> Reading<ThingRef> {
        match self.pronoun(sorts, flaw) {
            Some(thing) => Ok(thing),
            None => self.named_thing(sorts, flaw).map(ThingRef::Named),
        }
    }

    pub(super) fn named_thing(&mut self, sorts: &[Sort], flaw: &mut Option<Flaw>) -> Reading<Id> {
        self.accept("the");
        let start = self.start();
        if !self.allow("player") {
            return self.name(sorts, flaw).map(|(_, index)| Id::nth(index));
        }
        if !sorts.contains(&Sort::Monster) {
            flaw.get_or_insert_with(|| {
                (start, self.names.mismatch("player", Sort::Monster, sorts))
            });
        }
        Ok(Id::PLAYER)
    }

    fn pronoun(&mut self, sorts: &[Sort], flaw: &mut Option<Flaw>) -> Option<ThingRef> {
        let start = self.start();
        let pronouns =
            [("it", ThingRef::It, self.scope.it), ("other", ThingRef::Other, self.scope.other)];
        let (word, thing, may_be) = pronouns.into_iter().find(|(word, ..)| self.allow(word))?;
        if !may_be.iter().any(|sort| sorts.contains(sort)) {
            let why = match may_be.first() {
                Some(sort) => self.names.mismatch(word, *sort, sorts),
                None => format!("this trigger's `when` has no thing for `{word}` to mean"),
            };
            flaw.get_or_insert((start, why));
        }
        Some(thing)
    }

    pub(super) fn place(&mut self, flaw: &mut Option<Flaw>) -> Reading<Arg> {
        self.accept("the");
        Ok(if let Some(room) = self.unnamed_room(flaw)? {
            room
        } else if self.allow("nowhere") {
            Arg::Nowhere
        } else if self.allow("player") {
            Arg::Thing(ThingRef::Named(Id::PLAYER))
        } else if let Some(thing) = self.pronoun(THINGS, flaw) {
            Arg::Thing(thing)
        } else {
            match self.name(&PLACES, flaw)? {
                (Sort::Room, index) => Arg::Room(Some(RoomId::nth(index))),
                (_, index) => Arg::Thing(ThingRef::Named(Id::nth(index))),
            }
        })
    }

    /// A name's sort and index. With a flaw, these mean nothing.
    pub(super) fn name(
        &mut self,
        sorts: &[Sort],
        flaw: &mut Option<Flaw>,
    ) -> Reading<(Sort, usize)> {
        self.accept("the");
        let found = match self.names.look_up(self.peek(), sorts) {
            Found::One(sort, index) => (sort, index),
            ref found @ (Found::Unfit(ref why) | Found::Unclear(ref why)) => {
                self.is_unclear |= matches!(found, Found::Unclear(_));
                flaw.get_or_insert((self.at, why.clone()));
                (Sort::Item, 0)
            }
            Found::Nothing => {
                sorts.iter().for_each(|sort| _ = self.miss::<()>(Wanted::Name(*sort)));
                return Err(Stop::Miss);
            }
        };
        self.skip();
        Ok(found)
    }

    pub(super) fn direction(&mut self) -> Reading<Direction> {
        let direction = self.peek().parse().or_else(|_| self.miss(Wanted::Direction))?;
        self.skip();
        Ok(direction)
    }

    pub(super) fn one_of(&mut self, words: &'static str) -> Reading<(usize, &'static str)> {
        words.split('|').enumerate().find(|(_, word)| self.expect(word).is_ok()).ok_or(Stop::Miss)
    }
}

fn assignment(target: Expr, value: Expr) -> ScriptStep {
    match target {
        Expr::Variable(name) => ScriptStep::Set(name, value),
        _ => ScriptStep::SetAmount(value),
    }
}
