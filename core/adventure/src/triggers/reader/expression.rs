//! Conditions and sums, from the loosest operator to the tightest, and texts with sums in them.

use compact_str::CompactString;
use grond_documents::{clean, one_line, reflowed};

use super::sentence::{ROOMS, Reading, Sentence, Stop, THINGS, Wanted, is_numeric};
use crate::prelude::*;
use crate::triggers::names::Found;
use crate::triggers::script::{Arg, Expr, Operator, Piece, Text, ThingRef};

/// With these limits, no expression is too deep to read, work out or drop.
const MAX_DEPTH: usize = 16;
const MAX_OPERATORS: usize = 200;

const COMPARISONS: &[(&str, Operator)] = &[
    ("=", Operator::Equal),
    ("==", Operator::Equal),
    ("!=", Operator::Unequal),
    ("<>", Operator::Unequal),
    ("<", Operator::Less),
    ("<=", Operator::AtMost),
    (">", Operator::Greater),
    (">=", Operator::AtLeast),
];

impl Sentence<'_> {
    pub(super) fn expression(&mut self) -> Reading<Expr> {
        self.chain(&[("or", Operator::Or)], |this| {
            this.chain(&[("and", Operator::And)], Self::negation)
        })
    }

    /// The parts of a condition that `and` joins, as they are written. If `or` joins any, the
    /// whole is one part.
    pub(super) fn clauses(&mut self) -> Reading<Vec<String>> {
        let (whole, mut clauses) = (one_line(self.rest()), Vec::new());
        loop {
            let rest = self.rest();
            self.negation()?;
            clauses.push(one_line(&rest[..rest.len() - self.rest().len()]));
            if self.accept("or") {
                return self.expression().map(|_| vec![whole]);
            }
            if !self.accept("and") {
                return Ok(clauses);
            }
        }
    }

    fn negation(&mut self) -> Reading<Expr> {
        if self.allow("not") { self.nested(Self::negation).map(not) } else { self.comparison() }
    }

    fn comparison(&mut self) -> Reading<Expr> {
        let left = self.sum()?;
        let operator = match self.operator(COMPARISONS)? {
            Some(operator) => operator,
            None if !self.accept("is") => return Ok(left),
            None if self.accept("not") => Operator::Unequal,
            None => Operator::Equal,
        };
        Ok(binary(operator, left, self.sum()?))
    }

    fn sum(&mut self) -> Reading<Expr> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], |this| {
            this.chain(&[("*", Operator::Multiply), ("/", Operator::Divide)], Self::term)
        })
    }

    /// A value, with its sign or its `%`.
    pub(super) fn term(&mut self) -> Reading<Expr> {
        if self.accept("-") {
            return Ok(binary(Operator::Subtract, Expr::Number(0), self.nested(Self::term)?));
        }
        let value = self.value()?;
        if !self.accept("%") {
            return Ok(value);
        }
        let d100 = Dice::new(1, 100).expect("one die of 100 sides is within the limits");
        Ok(binary(Operator::AtMost, Expr::Dice(d100), value))
    }

    fn value(&mut self) -> Reading<Expr> {
        let (start, word) = (self.start(), self.peek());
        if self.accept("(") {
            let inner = self.nested(Self::expression)?;
            return self.expect(")").map(|()| inner);
        }
        if is_numeric(word) {
            self.skip();
            let (value, why) = if word.contains(['d', 'D']) {
                let advice = "use up to 200 dice, with 1 to 50,000 faces in all";
                (word.parse().map(Expr::Dice).ok(), advice)
            } else {
                (word.parse().map(Expr::Number).ok(), "this number is too large")
            };
            return value.ok_or_else(|| Stop::Flaw((start, why.into())));
        }
        match self.fact() {
            Err(Stop::Miss) => self.at = start,
            fact => return fact,
        }
        match self.count() {
            Err(Stop::Miss) => self.at = start,
            count => return count,
        }
        let constants =
            [("amount", Expr::Amount), ("true", Expr::Number(1)), ("false", Expr::Number(0))];
        if let Some((_, constant)) = constants.into_iter().find(|(word, _)| self.allow(word)) {
            return Ok(constant);
        }
        self.variable().map(Expr::Variable).or_else(|_| self.miss(Wanted::Value))
    }

    /// `number of monsters here`, or `any monster here`.
    fn count(&mut self) -> Reading<Expr> {
        let is_truth = self.accept("any");
        if !(is_truth || self.accept("number") && self.accept("of")) {
            return Err(Stop::Miss);
        }
        let count = Expr::Count(Box::new(self.sound_selection()?));
        Ok(if is_truth { not(not(count)) } else { count })
    }

    pub(super) fn variable(&mut self) -> Reading<CompactString> {
        let name = CompactString::from(folded(self.peek()));
        if !self.script.variables.contains_key(&name) {
            return self.miss(Wanted::Variable);
        }
        self.skip();
        Ok(name)
    }

    fn chain(
        &mut self,
        operators: &[(&'static str, Operator)],
        operand: fn(&mut Self) -> Reading<Expr>,
    ) -> Reading<Expr> {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(operators)? {
            left = binary(operator, left, operand(self)?);
        }
        Ok(left)
    }

    fn operator(&mut self, among: &[(&'static str, Operator)]) -> Reading<Option<Operator>> {
        let start = self.start();
        let found = among.iter().find(|(sign, _)| self.allow(sign));
        self.operators += usize::from(found.is_some());
        if self.operators > MAX_OPERATORS {
            let why = format!("this is too long; use up to {MAX_OPERATORS} operators");
            return Err(Stop::Flaw((start, why)));
        }
        Ok(found.map(|(_, operator)| *operator))
    }

    pub(super) fn nested(&mut self, read: fn(&mut Self) -> Reading<Expr>) -> Reading<Expr> {
        if self.depth == MAX_DEPTH {
            let why = format!("this is nested too deeply; the limit is {MAX_DEPTH}");
            return Err(Stop::Flaw((self.start(), why)));
        }
        self.depth += 1;
        let inner = read(self);
        self.depth -= 1;
        inner
    }

    /// The rest of the sentence, as words with `{values}` among them.
    pub(super) fn text(&mut self) -> Reading<Text> {
        /// Stands for a value while the words around it are tidied.
        const MARK: char = '\u{fffc}';
        if self.peek().is_empty() {
            return self.miss(Wanted::Text);
        }
        let (mut words, mut values) = (String::new(), Vec::new());
        while let Some(next) = self.rest().chars().next() {
            self.at += next.len_utf8();
            match next {
                '{' | '}' if self.rest().starts_with(next) => {
                    self.at += 1;
                    words.push(next);
                }
                '{' => {
                    values.push(self.placeholder()?);
                    words.push(MARK);
                }
                MARK => {}
                _ => words.push(next),
            }
        }
        let (words, mut values) = (reflowed(&clean(&words)), values.into_iter());
        let pieces =
            words.split(MARK).flat_map(|words| [Some(Piece::Words(words.into())), values.next()]);
        Ok(pieces.flatten().collect())
    }

    fn placeholder(&mut self) -> Reading<Piece> {
        let start = self.start();
        if self.allow("name") && self.accept("}") {
            return Ok(Piece::NameOf(ThingRef::Named(Id::PLAYER)));
        }
        (self.at, self.operators) = (start, 0);
        match self.expression().and_then(|value| self.expect("}").map(|()| value)) {
            Err(Stop::Miss) => self.at = start,
            value => return value.map(Piece::Number),
        }
        let mut flaw = None;
        let is_thing = self.scope.it != ROOMS && self.peek().eq_ignore_ascii_case("it")
            || matches!(
                self.names.look_up(self.peek(), THINGS),
                Found::One(..) | Found::Unclear(_)
            );
        let room = if is_thing { None } else { self.unnamed_room(&mut flaw)? };
        let piece = match (room, self.names.look_up(self.peek(), ROOMS)) {
            (Some(room), _) => Piece::RoomName(room),
            (None, Found::One(_, room)) if !is_thing => {
                self.skip();
                Piece::RoomName(Arg::Room(Some(RoomId::nth(room))))
            }
            _ => Piece::NameOf(self.thing(THINGS, &mut flaw)?),
        };
        self.expect("}")?;
        flaw.map_or(Ok(piece), |flaw| Err(Stop::Flaw(flaw)))
    }
}

pub(super) fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    Expr::Binary(operator, Box::new(left), Box::new(right))
}

pub(super) fn not(inner: Expr) -> Expr {
    Expr::Not(Box::new(inner))
}
