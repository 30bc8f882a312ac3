//! Words for several things or rooms: `each hostile monster here`, `a random room in forest`.

use grond_documents::one_line;

use super::expression::not;
use super::phrase::{slot, things_in};
use super::sentence::{Flaw, ROOMS, Reading, Sentence, Stop, THINGS, Wanted};
use crate::prelude::*;
use crate::triggers::Sort;
use crate::triggers::dialect::{TYPE, TYPE_FACT};
use crate::triggers::names::Found;
use crate::triggers::script::{Arg, Expr, Noun, Quantifier, Selection};

const MAX_ADJECTIVES: usize = 8;

impl Noun {
    pub(super) const fn sorts(self) -> &'static [Sort] {
        match self {
            Self::Room => ROOMS,
            Self::Item => &[Sort::Item],
            Self::Monster => &[Sort::Monster],
            Self::Thing => THINGS,
        }
    }
}

impl Sentence<'_> {
    /// A selection with its quantifier, if that is what comes next.
    pub(super) fn picked(
        &mut self,
        sorts: &[Sort],
        flaw: &mut Option<Flaw>,
    ) -> Reading<Option<Arg>> {
        let start = self.start();
        let quantifier = if self.accept("each") || self.accept("every") {
            Some(Quantifier::Each)
        } else if self.accept("any") {
            Some(Quantifier::Any)
        } else {
            (self.accept("a") && self.accept("random")).then_some(Quantifier::Random)
        };
        let read = quantifier.ok_or(Stop::Miss).and_then(|it| Ok((it, self.selection(flaw)?)));
        let (quantifier, mut selection) = match read {
            // An id may be `each` or `any`.
            Err(Stop::Miss) => {
                self.at = start;
                return Ok(None);
            }
            read => read?,
        };
        selection.words = one_line(self.since(start));
        self.check_noun(&selection, sorts, start, flaw);
        Ok(Some(Arg::Picked(quantifier, Box::new(selection))))
    }

    pub(super) fn check_noun(
        &self,
        selection: &Selection,
        sorts: &[Sort],
        at: usize,
        flaw: &mut Option<Flaw>,
    ) {
        let own = selection.noun.sorts();
        if !own.iter().any(|sort| sorts.contains(sort)) {
            flaw.get_or_insert_with(|| (at, self.names.mismatch(&selection.words, own[0], sorts)));
        }
    }

    /// A selection that is all of a value, as in `number of monsters here`.
    pub(super) fn sound_selection(&mut self) -> Reading<Selection> {
        let mut flaw = None;
        let selection = self.selection(&mut flaw)?;
        flaw.map_or(Ok(selection), |flaw| Err(Stop::Flaw(flaw)))
    }

    /// Adjectives, a noun, and perhaps a place.
    fn selection(&mut self, flaw: &mut Option<Flaw>) -> Reading<Selection> {
        let (start, mut selection) = (self.start(), self.kind_of_thing()?);
        if selection.noun != Noun::Room && self.allow("here") {
            selection.within = Some(Arg::Room(None));
        } else if self.allow("in") {
            selection.within = Some(match self.region()? {
                Some(region) => Arg::Region(region),
                None if selection.noun == Noun::Room => return self.miss(Wanted::Region),
                None => self.place(flaw)?,
            });
        }
        let is_placed = !matches!(selection.within, None | Some(Arg::Nowhere));
        if is_placed && selection.tests_for("{monster} is dead") {
            return Err(Stop::Flaw((
                start,
                "the dead are out of play; leave the place out".into(),
            )));
        }
        selection.words = one_line(self.since(start));
        Ok(selection)
    }

    /// Adjectives and a noun.
    pub(super) fn kind_of_thing(&mut self) -> Reading<Selection> {
        let (start, mut adjectives) = (self.start(), Vec::new());
        let (noun, of_type) = loop {
            let (at, word) = (self.start(), self.peek().to_lowercase());
            if let Some(noun) = self.noun(&word) {
                self.skip();
                break noun;
            }
            if adjectives.len() == MAX_ADJECTIVES || self.adjective(&word, None).is_none() {
                return self.miss(Wanted::Noun);
            }
            self.skip();
            adjectives.push((at, word));
        };
        let test = |(at, word): (usize, String)| {
            if word == "undead" {
                let why =
                    "`undead` would mean every living monster; leave it out, or name the monster";
                return Err(Stop::Flaw((at, why.into())));
            }
            self.adjective(&word, Some(noun)).ok_or_else(|| {
                let why = format!("{} cannot be {}", self.names.a(noun.sorts()[0]), quoted(&word));
                Stop::Flaw((at, why))
            })
        };
        let tests = of_type.map(Ok).into_iter().chain(adjectives.into_iter().map(test));
        let tests = tests.collect::<Reading<_>>()?;
        Ok(Selection { noun, within: None, tests, words: one_line(self.since(start)) })
    }

    /// What a word picks from, in the singular or the plural. A type of item comes with its test.
    fn noun(&self, word: &str) -> Option<(Noun, Option<Expr>)> {
        let forms = [Some(word), word.strip_suffix('s'), word.strip_suffix("es")];
        forms.into_iter().flatten().find_map(|word| match word {
            "room" => Some((Noun::Room, None)),
            "monster" => Some((Noun::Monster, None)),
            "thing" => Some((Noun::Thing, None)),
            _ if word == "item" || word == self.names.noun(Sort::Item) => Some((Noun::Item, None)),
            _ => {
                let Found::One(_, index) = self.names.look_up(word, &[TYPE]) else { return None };
                let (_, fact) = self.dialect.facts.iter().find(|it| it.0.pattern == TYPE_FACT)?;
                let args = vec![Arg::Candidate, Arg::Index(0), Arg::Index(index)];
                Some((Noun::Item, Some(Expr::Fact(*fact, args, TYPE_FACT))))
            }
        })
    }

    /// The test for a word that ends a fact such as `{item} is lit`. `un` or `non-` denies it.
    fn adjective(&self, word: &str, noun: Option<Noun>) -> Option<Expr> {
        let test = |word: &str| {
            self.dialect.facts.iter().find_map(|(phrase, fact)| {
                let (subject, last) = phrase.pattern.split_once(" is ")?;
                let sorts = if subject == "{room}" { ROOMS } else { things_in(slot(subject)?) };
                noun.is_none_or(|noun| noun.sorts().iter().any(|it| sorts.contains(it)))
                    .then_some(())?;
                let mut args = vec![Arg::Candidate];
                match slot(last).filter(|words| words.contains('|') && !words.contains(' ')) {
                    Some(words) => {
                        args.push(Arg::Index(words.split('|').position(|it| it == word)?))
                    }
                    None if last == word && word != "here" => {}
                    None => return None,
                }
                Some(Expr::Fact(*fact, args, phrase.pattern))
            })
        };
        let denied = || word.strip_prefix("non-").or(word.strip_prefix("un"));
        test(word).or_else(|| test(denied()?).map(not))
    }
}
