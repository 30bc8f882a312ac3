//! A command's operands: directions, tiles, numbers, text, and yes or no.

use grond_core::actions::Entry;
use grond_core::frame::Line;
use grond_core::text::quoted;

use super::{CANCEL, targets};
use crate::creature;
use crate::prelude::*;

/// Why a dialogue gave no intent.
pub(crate) enum Halt {
    Refuse(Refusal),
    /// An operand is missing. The prompt is worded only when it is to be shown.
    Ask(Option<Box<Prompt>>),
    /// The player thought better of it.
    Stop,
}

impl From<&'static str> for Halt {
    fn from(sentence: &'static str) -> Self {
        Self::Refuse(Refusal::new(sentence))
    }
}

impl From<String> for Halt {
    fn from(sentence: String) -> Self {
        Self::Refuse(Refusal::new(sentence))
    }
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refuse(refusal)
    }
}

/// The operands not yet taken.
pub(crate) struct Words<'a> {
    pub(crate) world: &'a Context<'a>,
    rest: &'a str,
    is_shown: bool,
    insists: bool,
    lines: Vec<Line>,
    /// The creature that they aim at, which is locked if the command is carried out.
    pub(super) quarry: Option<Id>,
}

impl<'a> Words<'a> {
    pub(super) const fn new(world: &'a Context, rest: &'a str, is_shown: bool) -> Self {
        Self { world, rest, is_shown, insists: false, lines: Vec::new(), quarry: None }
    }

    pub(super) fn finish(&self, verb: &str) -> Result<(), Refusal> {
        match self.rest {
            "" => Ok(()),
            rest => Err(Refusal::new(format!("`{verb}` has no use for {}.", quoted(rest)))),
        }
    }

    /// The next operand, without taking it.
    pub(crate) fn peek(&self) -> Option<&'a str> {
        self.rest.split(", ").next().filter(|_| !self.rest.is_empty())
    }

    /// The next operand, as it stands.
    pub(crate) fn take(&mut self) -> Option<&'a str> {
        let next = self.peek()?;
        self.rest = self.rest[next.len()..].strip_prefix(", ").unwrap_or_default();
        Some(next)
    }

    /// From here on, the player cannot back out.
    pub(crate) const fn insist(&mut self) {
        self.insists = true;
    }

    /// Text to show above the next question, if it comes to be asked.
    pub(crate) fn show(&mut self, lines: impl FnOnce() -> Vec<Line>) {
        if self.is_shown && self.rest.is_empty() {
            self.lines = lines();
        }
    }

    /// The halt for an operand that is missing.
    pub(crate) fn ask(&mut self, prompt: impl FnOnce() -> Prompt) -> Halt {
        Halt::Ask(self.is_shown.then(|| {
            let mut prompt = prompt();
            if !self.lines.is_empty() {
                prompt = prompt.showing(std::mem::take(&mut self.lines));
            }
            Box::new(if self.insists { prompt } else { prompt.or_cancel(CANCEL) })
        }))
    }

    /// One of the eight directions.
    pub(crate) fn direction(&mut self, question: &str) -> Result<Direction, Halt> {
        let word = self.take().ok_or_else(|| self.ask(|| Prompt::direction(question)))?;
        let way = word.parse().ok().filter(|way| Direction::COMPASS.contains(way));
        way.ok_or_else(|| {
            format!("{} is not a direction; use n, ne, e, se, s, sw, w or nw.", quoted(word)).into()
        })
    }

    /// A neighbouring tile that `fits`. The player is asked only if several do.
    pub(crate) fn neighbour(
        &mut self,
        question: &str,
        otherwise: &'static str,
        fits: impl Fn(Pos) -> bool,
    ) -> Result<Pos, Halt> {
        let here = self.world.here();
        let mut fitting =
            Direction::COMPASS.iter().map(|way| here.step(*way)).filter(|pos| fits(*pos));
        let first = fitting.next().ok_or(otherwise)?;
        let is_only = fitting.next().is_none();
        if is_only && self.peek().is_none_or(|word| word.parse::<Direction>().is_err()) {
            return Ok(first);
        }
        let pos = here.step(self.direction(question)?);
        if fits(pos) { Ok(pos) } else { Err(otherwise.into()) }
    }

    /// A neighbouring creature that the player sees.
    pub(crate) fn neighbouring_actor(&mut self, question: &str) -> Result<Id, Halt> {
        let world = self.world;
        let seen = |pos| creature::seen_at(world, pos);
        let pos =
            self.neighbour(question, "Nobody is beside you there.", |pos| seen(pos).is_some())?;
        Ok(seen(pos).ok_or("Nobody is there.")?)
    }

    /// A thing that the rules named as `#12` when they opened the dialogue, if it still exists.
    pub(crate) fn thing(&mut self) -> Result<Id, Halt> {
        let id = self.take().and_then(id_in).filter(|id| self.world.space().place(*id).is_some());
        Ok(id.ok_or("It is gone.")?)
    }

    /// A [`tile`](Self::tile) to aim at. A creature that is seen there becomes the locked target.
    pub(crate) fn target(&mut self, question: &str) -> Result<Pos, Halt> {
        let pos = self.tile(question)?;
        self.quarry = creature::seen_at(self.world, pos);
        Ok(pos)
    }

    /// Reads or asks for a target within `range` tiles. The question says how far that is.
    pub(crate) fn target_within(&mut self, question: &str, range: i32) -> Result<Pos, Halt> {
        let world = self.world;
        self.peek().ok_or_else(|| self.ask(|| targets::offer(world, question, Some(range))))?;
        self.target(question)
    }

    /// A tile of the map: that of a creature in sight, by its name or as `#12`; one given as
    /// `3,4`; or the farthest in a direction.
    pub(crate) fn tile(&mut self, question: &str) -> Result<Pos, Halt> {
        let (world, here) = (self.world, self.world.here());
        let word = self.take().ok_or_else(|| self.ask(|| targets::offer(world, question, None)))?;
        let tiles = &world.resource::<Level>().tiles;
        let is_meant = |id: &Id| {
            id_in(word) == Some(*id)
                || world
                    .read::<Name>(*id)
                    .is_some_and(|name| grond_core::text::same_name(name.as_str(), word))
        };
        let meant = creature::in_sight(world).filter(is_meant).filter_map(|id| world.pos(id));
        let tile = || {
            let (x, y) = word.split_once(',')?;
            Some(Pos::new(x.parse().ok()?, y.parse().ok()?)).filter(|pos| tiles.contains(*pos))
        };
        let farthest = || {
            let way = word.parse().ok().filter(|way| Direction::COMPASS.contains(way))?;
            let line = std::iter::successors(Some(here), |pos| Some(pos.step(way)));
            line.take_while(|pos| tiles.contains(*pos)).last()
        };
        let pos = meant.min_by_key(|pos| pos.distance(here)).or_else(tile).or_else(farthest);
        pos.ok_or_else(|| {
            let word = quoted(word);
            format!("{word} is no target; give a creature in sight, a direction, or X,Y.").into()
        })
    }

    /// Whether [`target`](Self::target) would accept a word.
    pub(crate) fn is_target(&self, word: &str) -> bool {
        Words::new(self.world, word, false).tile("").is_ok()
    }

    /// Yes or no.
    pub(crate) fn agrees(&mut self, question: impl FnOnce() -> String) -> Result<bool, Halt> {
        let word = self.take().ok_or_else(|| self.ask(|| Prompt::yes_or_no(question())))?;
        match word.to_lowercase().as_str() {
            "yes" | "y" => Ok(true),
            "no" | "n" => Ok(false),
            _ => Err(format!("{} is neither yes nor no.", quoted(word)).into()),
        }
    }

    /// Stops the dialogue unless the player says yes.
    pub(crate) fn confirm(&mut self, question: impl FnOnce() -> String) -> Result<(), Halt> {
        if self.agrees(question)? { Ok(()) } else { Err(Halt::Stop) }
    }

    /// A number from 1 to `most`, which is the default. The player is not asked if that is 1.
    pub(crate) fn amount(&mut self, question: &str, most: i32) -> Result<i32, Halt> {
        if most <= 1 && self.peek().is_none() {
            return Ok(1);
        }
        let prompt = || Prompt::typed(question, Entry::Number, &most.to_string());
        let word = self.take().ok_or_else(|| self.ask(prompt))?;
        let number = word.parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| format!("{} is not a number from 1 to {most}.", quoted(word)).into())
    }

    /// All the rest of the words.
    pub(crate) fn text(&mut self, question: &str, default: &str) -> Result<&'a str, Halt> {
        match std::mem::take(&mut self.rest) {
            "" => Err(self.ask(|| Prompt::typed(question, Entry::Text, default))),
            text => Ok(text),
        }
    }
}

/// The id that `#12` stands for.
pub(super) fn id_in(word: &str) -> Option<Id> {
    let number: u32 = word.strip_prefix('#')?.parse().ok()?;
    Some(number.checked_sub(2).map_or(Id::PLAYER, |index| Id::nth(index as usize)))
}
