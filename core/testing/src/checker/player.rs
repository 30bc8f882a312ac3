//! How the checker chooses its moves: with purpose, at random, and now and then illegally.

use grond_engine::prelude::*;

use super::laws::Checked;
use super::trial::{Move, Trial};
use super::{laws, panics};

/// The percentage of moves that the `smart` bot makes, for each game in turn. It gets deep only
/// if it is left nearly alone, and random moves find what it would never do.
const PURPOSE: [i32; 4] = [0, 98, 50, 90];
/// The percentage of moves that are not taken from the list.
const ILLEGAL: i32 = 4;
/// One move in so many is preceded by a trial of every listed action.
const SURVEY_EVERY: u32 = 25;
/// One move in so many is preceded by a copy. The first comes early, for games that are short.
const COPY_EVERY: u32 = 100;
/// How often a random move that would end the game is drawn again.
const SECOND_THOUGHTS: u32 = 2;

const ODD_OPERANDS: &[&str] = &[
    "",
    "n",
    "sw",
    "up",
    "all",
    "me",
    "yes",
    "0",
    "1",
    "-1",
    "2147483647",
    "9223372036854775807",
    "99999999999999999999",
    "the",
    "to from in with",
    "plugh",
    "ÆØÅ 龍",
    "\"{0}\" #",
];

pub(super) struct Player {
    dice: Stream,
    smart: Option<Box<dyn Bot>>,
    purpose: i32,
    /// A game in which to look one move ahead.
    scratch: Game,
    steps_left: u32,
    until_copy: u32,
    /// Something that was legal once.
    stale: Option<Action>,
    finished: bool,
}

impl Player {
    pub(super) fn new(game: &Game, case: u32, steps: u32, mut dice: Stream) -> Checked<Self> {
        Ok(Self {
            smart: game.bot("smart").ok(),
            purpose: PURPOSE[case as usize % PURPOSE.len()],
            scratch: game.catalog().start(game.recipe())?,
            steps_left: steps,
            until_copy: dice.below(steps.min(12)),
            stale: None,
            finished: false,
            dice,
        })
    }

    pub(super) fn choose(&mut self, trial: &Trial) -> Option<Move> {
        let (game, frame) = (trial.game(), trial.frame());
        if self.steps_left == 0 || game.outcome().is_some() {
            return (!std::mem::replace(&mut self.finished, true)).then_some(Move::Rewind);
        }
        if self.until_copy == 0 {
            self.until_copy = 1 + self.dice.below(2 * COPY_EVERY);
            return Some(Move::Copy);
        }
        self.until_copy -= 1;
        self.steps_left -= 1;
        let surveys = game.step() == 0 || self.dice.below(SURVEY_EVERY) == 0;
        let suspect = surveys.then(|| self.survey(game, frame)).flatten();
        suspect.or_else(|| self.action(game, frame)).map(Move::Act)
    }

    fn action(&mut self, game: &Game, frame: &Frame) -> Option<Action> {
        if self.dice.percent(ILLEGAL) {
            return Some(self.unlisted(game, frame));
        }
        let smart = self.smart.as_mut().filter(|_| self.dice.percent(self.purpose));
        if let Some(action) = smart.and_then(|bot| bot.choose(game.view())) {
            return Some(action);
        }
        if frame.prompt.as_ref().is_some_and(|it| it.entry.is_some()) && self.dice.percent(50) {
            return Some(self.typed());
        }
        for _ in 0..SECOND_THOUGHTS {
            let action = self.listed(frame)?;
            if self.foresee(game, &action, |after| after.outcome().is_none()) != Some(false) {
                return Some(action);
            }
        }
        self.listed(frame)
    }

    /// Half the time each verb is as likely as another, so that one with many operands does not
    /// crowd out the rest.
    fn listed(&mut self, frame: &Frame) -> Option<Action> {
        let verbs: Vec<_> = frame.actions.chunk_by(|a, b| a.verb() == b.verb()).collect();
        let among = if self.dice.percent(50) { self.dice.pick(&verbs)? } else { &*frame.actions };
        self.dice.pick(among).cloned()
    }

    /// An answer to a question that takes more than it lists.
    fn typed(&mut self) -> Action {
        match self.dice.pick(&ODD_OPERANDS[1..]).filter(|_| self.dice.percent(30)) {
            Some(odd) => Action::new(odd),
            None => Action::new(&(self.dice.die(20) * self.dice.die(20)).to_string()),
        }
    }

    /// Most of these are refused. One that is accepted is a move like any other.
    fn unlisted(&mut self, game: &Game, frame: &Frame) -> Action {
        let listed = self.listed(frame);
        let stale = std::mem::replace(&mut self.stale, listed.clone());
        let scene = &frame.scene;
        let figures = scene.actors.iter().chain(&scene.items).chain(&scene.inventory);
        let names: Vec<&str> = figures.map(|figure| figure.name.as_str()).collect();
        let verbs: Vec<_> = game.verbs().chain(["", "plugh"]).collect();
        let operand = match self.dice.below(4) {
            0 => return stale.unwrap_or(Action::new("plugh")),
            1 => listed.as_ref().map(Action::operand),
            2 => self.dice.pick(&names).copied(),
            _ => None,
        };
        let operand = operand.or_else(|| self.dice.pick(ODD_OPERANDS).copied());
        let verb = self.dice.pick(&verbs).copied();
        let action = Action::with(verb.unwrap_or_default(), operand.unwrap_or_default());
        if action.as_str().is_empty() { Action::new("plugh") } else { action }
    }

    /// The first listed action that goes wrong. Playing it in earnest shows how.
    fn survey(&mut self, game: &Game, frame: &Frame) -> Option<Action> {
        let is_sound = |after: &Game| laws::check_state(after).is_ok();
        let mut listed = frame.actions.iter();
        listed.find(|action| self.foresee(game, action, is_sound) != Some(true)).cloned()
    }

    /// What `judge` makes of the game after `action`, or `None` if that does not go through.
    fn foresee(&mut self, game: &Game, action: &Action, judge: fn(&Game) -> bool) -> Option<bool> {
        let judged = panics::caught(|| {
            let played = self.scratch.restore(&game.snapshot()).is_ok()
                && self.scratch.act(action.clone()).is_ok();
            Ok(played.then(|| judge(&self.scratch)))
        });
        judged.ok().flatten()
    }
}
