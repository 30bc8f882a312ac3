//! One string of a script, read word by word.
//!
//! Phrases are tried in turn, and most do not fit. Each notes what it wanted where it stopped, so
//! when none fits, the error can speak of the furthest word that any of them reached.

use super::ScriptReader;
use crate::prelude::*;
use crate::triggers::dialect::TYPE;
use crate::triggers::names::{PLACES, is_word_character};
use crate::triggers::{Dialect, Names, Script, Sort};

pub(super) const THINGS: &[Sort] = &[Sort::Item, Sort::Monster];

pub(super) const ROOMS: &[Sort] = &[Sort::Room];

/// What a trigger's conditions and steps can count on.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// The sorts of thing that `it` may be. With none, there is no `it`.
    pub(super) it: &'static [Sort],
    pub(super) other: &'static [Sort],
    /// Whether the event has yet to happen, so that it can be changed or cancelled.
    pub(super) is_ahead: bool,
    /// Whether the event is a walk, and so has a `destination`.
    pub(super) is_going: bool,
    /// How many lists of steps lie around this one.
    pub(super) depth: usize,
}

impl Scope {
    /// For a `when` that cannot be read. It allows all, so that the steps are not blamed for that.
    pub(super) const UNKNOWN: Self =
        Self { it: &PLACES, other: &PLACES, is_ahead: true, is_going: true, depth: 0 };

    pub(super) fn shared_with(self, rival: Self) -> Self {
        let shared = |a: &'static [Sort], b: &'static [Sort]| match (a, b) {
            ([], _) | (_, []) => &[],
            _ if a == b => a,
            _ if a == PLACES => b,
            _ if b == PLACES => a,
            _ if a == ROOMS || b == ROOMS => &[],
            _ => THINGS,
        };
        Self {
            it: shared(self.it, rival.it),
            other: shared(self.other, rival.other),
            is_ahead: self.is_ahead && rival.is_ahead,
            is_going: self.is_going && rival.is_going,
            ..self
        }
    }
}

/// Why reading stopped.
pub(super) enum Stop {
    /// The words are not the ones wanted, though they may fit another phrase.
    Miss,
    /// The words fit, but make no sense.
    Flaw(Flaw),
}

/// A byte of the sentence, and what is wrong there.
pub(super) type Flaw = (usize, String);
pub(super) type Reading<T> = Result<T, Stop>;

/// What would have let a phrase go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Word(&'static str),
    /// A word that is offered for a slip, but not listed.
    Hint(&'static str),
    Name(Sort),
    Region,
    RoomNumber,
    /// What follows `each`.
    Noun,
    Direction,
    Variable,
    Text,
    End,
    /// These three stand for all else that was wanted at the same place.
    Hook,
    Step,
    Value,
}

pub(super) struct Sentence<'a> {
    pub(super) dialect: &'a Dialect,
    pub(super) names: &'a Names,
    pub(super) script: &'a Script,
    pub(super) scope: Scope,
    /// The byte up to which it has been read.
    pub(super) at: usize,
    /// How many brackets and signs lie around what is being read.
    pub(super) depth: usize,
    pub(super) operators: usize,
    /// Whether a name has been read that could mean several things.
    pub(super) is_unclear: bool,
    node: Node<'a>,
    text: &'a str,
    furthest: usize,
    wanted: Vec<Wanted>,
}

impl<'a> Sentence<'a> {
    pub(super) fn new(
        reader: &'a ScriptReader,
        node: Node<'a>,
        text: &'a str,
        scope: Scope,
    ) -> Self {
        let ScriptReader { dialect, names, script, .. } = reader;
        let (at, depth, operators, furthest, wanted) = (0, 0, 0, 0, Vec::new());
        Self {
            dialect,
            names,
            script,
            scope,
            at,
            depth,
            operators,
            is_unclear: false,
            node,
            text,
            furthest,
            wanted,
        }
    }

    /// What has been read from that byte on.
    pub(super) fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    /// All that is left, with any blanks in front.
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Passes over blanks, and gives the byte at which the next word starts.
    pub(super) fn start(&mut self) -> usize {
        self.at = self.text.len() - self.rest().trim_start().len();
        self.at
    }

    /// The next word or sign, which is empty at the end.
    pub(super) fn peek(&mut self) -> &'a str {
        self.start();
        first_word(self.rest())
    }

    pub(super) fn skip(&mut self) {
        self.at += self.peek().len();
    }

    /// Reads that word if it is next, and notes nothing if it is not.
    pub(super) fn accept(&mut self, word: &str) -> bool {
        let is_next = self.peek().eq_ignore_ascii_case(word);
        if is_next {
            self.skip();
        }
        is_next
    }

    /// Takes the word if it is next, and otherwise notes it as a suggestion for a misspelling.
    pub(super) fn allow(&mut self, word: &'static str) -> bool {
        self.accept(word) || self.miss::<()>(Wanted::Hint(word)).is_ok()
    }

    pub(super) fn expect(&mut self, word: &'static str) -> Reading<()> {
        if self.accept(word) { Ok(()) } else { self.miss(Wanted::Word(word)) }
    }

    pub(super) fn end(&mut self) -> Reading<()> {
        if self.peek().is_empty() { Ok(()) } else { self.miss(Wanted::End) }
    }

    pub(super) fn miss<T>(&mut self, wanted: Wanted) -> Reading<T> {
        if self.start() > self.furthest {
            self.furthest = self.at;
            self.wanted.clear();
        }
        if self.at == self.furthest && !self.wanted.contains(&wanted) {
            self.wanted.push(wanted);
        }
        Err(Stop::Miss)
    }

    /// Reads the whole sentence with `read`.
    pub(super) fn whole<T>(
        mut self,
        read: impl FnOnce(&mut Self) -> Reading<T>,
    ) -> Result<T, DocumentError> {
        match read(&mut self).and_then(|read| self.end().map(|()| read)) {
            Ok(read) => Ok(read),
            Err(Stop::Flaw((at, why))) => Err(self.node.error_at(at, why)),
            Err(Stop::Miss) => {
                let found = first_word(&self.text[self.furthest..]);
                let known = self.wanted.iter().flat_map(|wanted| self.words_for(*wanted));
                let error = self.node.error_at(self.furthest, self.complaint(found));
                // Players type `take`, but its hook is `get`.
                let is_take = found == "take" && self.wanted.contains(&Wanted::Hook);
                let error = error.suggest(if is_take { "get" } else { found }, known);
                let error = error.unless_name_wrong(found);
                Err(if self.could_be_name(found) { error.dangling() } else { error })
            }
        }
    }

    /// Whether a word that was not understood stands where a name or a variable could.
    fn could_be_name(&self, found: &str) -> bool {
        let wants = |is_it: fn(&Wanted) -> bool| self.wanted.iter().any(is_it);
        found.starts_with(|c| is_word_character(c) || c == '#')
            && wants(|it| matches!(it, Wanted::Name(_) | Wanted::Variable | Wanted::Value))
            && !wants(|it| matches!(it, Wanted::Hook | Wanted::Step))
    }

    fn complaint(&self, found: &str) -> String {
        let is_word = found.starts_with(|c| is_word_character(c) || c == '#');
        let shown = if found.is_empty() { "nothing".to_owned() } else { quoted(found) };
        let whole = [Wanted::Hook, Wanted::Step, Wanted::Value];
        let wanted: Vec<Wanted> = match whole.into_iter().find(|all| self.wanted.contains(all)) {
            Some(all) => vec![all],
            None => {
                self.wanted.iter().copied().filter(|it| !matches!(it, Wanted::Hint(_))).collect()
            }
        };
        let sort = |wanted: &Wanted| match wanted {
            Wanted::Name(sort) => Some(*sort),
            Wanted::Region => Some(Sort::Table("region")),
            _ => None,
        };
        let sorts: Option<Vec<Sort>> = wanted.iter().map(sort).collect();
        match (wanted.as_slice(), sorts) {
            ([Wanted::Hook], _) if is_word => {
                format!("there is no hook {shown}; a new verb needs a `[[verb]]`")
            }
            ([Wanted::Step], _) if is_word => format!("no step starts with {shown}"),
            ([Wanted::Value], _) if is_word && found.contains('-') => {
                format!("there is no name {shown}; to subtract, put spaces around the `-`")
            }
            ([Wanted::Value], _) if is_word => {
                format!("there is no variable, fact or name {shown}")
            }
            ([Wanted::Variable], _) if is_word => {
                format!("there is no variable {shown}; declare each one in `variables`")
            }
            (_, Some(sorts)) if is_word => {
                format!("there is no {} {shown}", self.names.nouns(&sorts))
            }
            _ => {
                let wanted = listed(wanted.iter().map(|wanted| self.describe(*wanted)), "or");
                format!("expected {wanted}, but found {shown}")
            }
        }
    }

    fn describe(&self, wanted: Wanted) -> String {
        match wanted {
            Wanted::Word(word) | Wanted::Hint(word) => format!("`{word}`"),
            Wanted::Name(sort) => self.names.a(sort),
            Wanted::Region => "a region".into(),
            Wanted::RoomNumber => "a room's number".into(),
            Wanted::Noun => {
                format!("`monster`, `{}`, `thing`, `room` or a type", self.names.noun(Sort::Item))
            }
            Wanted::Direction => "a direction".into(),
            Wanted::Variable => "a variable".into(),
            Wanted::Text => "some words".into(),
            Wanted::End => "nothing more".into(),
            Wanted::Hook => "a hook".into(),
            Wanted::Step => "a step".into(),
            Wanted::Value => "a number or a condition".into(),
        }
    }

    fn words_for(&self, wanted: Wanted) -> Vec<&'a str> {
        match wanted {
            Wanted::Word(word) | Wanted::Hint(word) => vec![word],
            Wanted::Name(sort) => self.names.all(sort).collect(),
            Wanted::Direction => Direction::ALL.map(Direction::name).into(),
            Wanted::Variable => self.script.variables.keys().map(|name| name.as_str()).collect(),
            Wanted::Hook => self.script.verbs.iter().map(|verb| verb.name.as_str()).collect(),
            Wanted::Region => self.script.regions.keys().map(String::as_str).collect(),
            Wanted::Noun => {
                let nouns = ["monster", "item", self.names.noun(Sort::Item), "thing", "room"];
                nouns.into_iter().chain(self.names.all(TYPE)).collect()
            }
            Wanted::RoomNumber | Wanted::Text | Wanted::End | Wanted::Step | Wanted::Value => {
                Vec::new()
            }
        }
    }
}

/// The word or the sign that `text` starts with. A hyphen is part of a name, but not of a number
/// or dice.
fn first_word(text: &str) -> &str {
    /// No name is this long, and a word is scanned once for each phrase that is tried.
    const LONGEST: usize = 200;
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let run = |from: usize| {
        let length = text[from..].find(|c| !is_word_character(c) && c != '#');
        length.map_or(text.len(), |length| from + length)
    };
    let mut end = run(0);
    if end == 0 {
        let pair = ["<=", ">=", "!=", "<>", "=="].into_iter().find(|pair| text.starts_with(pair));
        return pair.unwrap_or(&text[..text.ceil_char_boundary(1)]);
    }
    if !is_numeric(&text[..end]) {
        while text[end..].strip_prefix('-').is_some_and(|rest| rest.starts_with(is_word_character))
        {
            end = run(end + 1);
        }
    }
    &text[..end]
}

/// Whether a word has the form of a number, or of dice.
pub(super) fn is_numeric(word: &str) -> bool {
    let are_digits = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
    let (count, sides) = word.split_once(['d', 'D']).unwrap_or(("", word));
    are_digits(count) && are_digits(sides) && !sides.is_empty()
}
