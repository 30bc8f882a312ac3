//! Choosing what has seldom been tried: at all, in this place, in this condition, or after the
//! last action.

use grond_engine::actions::Entry;
use grond_engine::prelude::*;

use super::facts;
use super::outing::Outing;
use super::tally::{draw, mark};
use super::words::ODD_OPERANDS;
use crate::checker::laws;
use crate::checker::travel::{Played, Traveller, accepts};

/// The most questions that one action is followed through.
const QUESTIONS: u32 = 6;
/// How many verbs are too many to list all their actions each time, and how many are listed then.
const MANY_VERBS: usize = 24;
const FEW_VERBS: usize = 3;
/// How many typed words are drawn, of which the least tried is played.
const DRAWS: u32 = 8;

impl Outing<'_> {
    /// Lists the legal actions. In a game of many verbs, it lists only those of a few rare ones.
    pub(super) fn list(&mut self) -> Played {
        self.listed.clear();
        if self.game().guide().verbs.len() > MANY_VERBS && self.game().view().prompt().is_none() {
            let verbs = self.verbs_by_rarity();
            let (view, verbs) = (self.game().view(), verbs.into_iter().map(|it| self.verb(it)));
            let each = verbs.map(|verb| view.legal_actions_of(verb)).filter(|it| !it.is_empty());
            self.listed = each.take(FEW_VERBS).flatten().collect();
        }
        if self.listed.is_empty() {
            self.listed = self.game().legal_actions();
        }
        Ok(laws::check_listed(self.game().outcome(), &self.listed)?)
    }

    fn verb(&self, position: usize) -> &str {
        &self.game().guide().verbs[position].verb
    }

    /// The positions of the game's commands, shuffled so that the rare ones tend to come first.
    fn verbs_by_rarity(&mut self) -> Vec<usize> {
        let circumstances = self.circumstances();
        let mut order: Vec<_> = (0..self.game().guide().verbs.len())
            .map(|it| {
                let luck = self.dice.die(1000) as f32;
                let some = [circumstances[1], *self.dice.pick(&circumstances).unwrap_or(&0)];
                (self.rarity(&some, mark(self.verb(it))) / (luck * luck), it)
            })
            .collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        order.into_iter().map(|(_, position)| position).collect()
    }

    /// Plays a rare verb that takes `operand`. False if none does.
    pub(super) fn try_a_verb_on(&mut self, operand: &str) -> Played<bool> {
        let verbs = self.verbs_by_rarity();
        let (game, last) = (self.game(), self.last_try.as_ref().map(Action::verb));
        let verbs = verbs.into_iter().map(|it| self.verb(it)).filter(|it| Some(*it) != last);
        let action = verbs.map(|verb| Action::with(verb, operand)).find(|it| accepts(game, it));
        action.map_or(Ok(false), |action| self.try_out(action))
    }

    /// Whether the player has been deeper than they are.
    pub(super) fn is_back(&self) -> bool {
        self.game().world().resource::<Level>().deepest() > self.zone.depth
    }

    /// The circumstances in each of which actions are counted apart.
    fn circumstances(&self) -> Vec<u64> {
        let (world, last) = (self.game().world(), self.last_try.as_ref());
        // What a name stands for may differ from game to game.
        let seed = mark(self.game().recipe().seed());
        let always = [0, mark((self.zone, self.is_back())), seed, mark(last.map(Action::verb))];
        always
            .into_iter()
            .chain(facts::statuses(world))
            .chain(facts::company(world).take(3))
            .collect()
    }

    fn rarity(&self, circumstances: &[u64], of: u64) -> f32 {
        let each = circumstances.iter().map(|it| 1.0 / (0.5 + self.count(mark((it, of)))));
        each.map(|it| it * it).sum()
    }

    /// One of `actions`, by the rarity of its verb and then by its own.
    pub(super) fn rare(&mut self, actions: &[Action]) -> Option<Action> {
        let circumstances = self.circumstances();
        let verbs: Vec<_> = actions.chunk_by(|a, b| a.verb() == b.verb()).collect();
        // A verb is also worth what one of its actions is, so that a new operand is noticed.
        let weights: Vec<_> = (verbs.iter())
            .map(|all| {
                let sample = &all[self.dice.below(all.len() as u32) as usize];
                self.rarity(&circumstances, mark(sample.verb()))
                    + self.rarity(&circumstances[..3], mark(sample)) / 4.0
            })
            .collect();
        let among = verbs[draw(&mut self.dice, &weights)?];
        let weights: Vec<_> =
            among.iter().map(|it| self.rarity(&circumstances, mark(it))).collect();
        among.get(draw(&mut self.dice, &weights)?).cloned()
    }

    fn play_counted(&mut self, action: Action) -> Played<bool> {
        for circumstance in self.circumstances() {
            self.add_to_count(mark((circumstance, mark(action.verb()))));
            self.add_to_count(mark((circumstance, mark(&action))));
        }
        self.act(action)
    }

    /// Plays an action, and answers the questions that it leads to.
    pub(super) fn try_out(&mut self, action: Action) -> Played<bool> {
        let is_accepted = self.play_counted(action.clone())?;
        if is_accepted {
            self.last_try = Some(action);
            self.last_answers.clear();
            self.answer()?;
        } else {
            self.listed.clear();
        }
        Ok(is_accepted)
    }

    pub(super) fn answer(&mut self) -> Played {
        for _ in 0..QUESTIONS {
            let Some(prompt) = self.game().view().prompt() else { break };
            self.list()?;
            let choices = std::mem::take(&mut self.listed);
            let answer = match prompt.entry {
                Some(Entry::Text) if self.dice.percent(70) => self.rare_word(""),
                Some(Entry::Number) if self.dice.percent(50) => {
                    Some(Action::new(&(self.dice.die(20) * self.dice.die(20)).to_string()))
                }
                Some(_) if self.dice.percent(15) => {
                    self.dice.pick(&ODD_OPERANDS[1..]).map(|odd| Action::new(odd))
                }
                _ => None,
            };
            let Some(answer) = answer.or_else(|| self.rare(&choices)) else { break };
            self.last_answers.push(answer.clone());
            self.play_counted(answer)?;
        }
        Ok(())
    }

    /// Plays a rare one of the listed actions that `fits`. False if none does.
    pub(super) fn try_any(&mut self, fits: impl Fn(&Action) -> bool) -> Played<bool> {
        if self.listed.is_empty() {
            self.list()?;
        }
        let fitting: Vec<_> = self.listed.iter().filter(|it| fits(it)).cloned().collect();
        let Some(action) = self.rare(&fitting) else { return Ok(false) };
        self.listed.retain(|it| it.verb() != action.verb());
        self.try_out(action)
    }

    /// A verb with a word that the game has shown, and that has seldom been tried with it.
    fn rare_word(&mut self, verb: &str) -> Option<Action> {
        let (words, circumstances) = (self.lore.words, self.circumstances());
        let words = words.any_list(self.zone, &mut self.dice);
        let drawn: Vec<_> = (0..DRAWS).filter_map(|_| self.dice.pick(words)).collect();
        let rarity = |it: &Action| self.rarity(&circumstances[..2], mark(it));
        let actions = drawn.into_iter().map(|word| Action::with(verb, word));
        actions.map(|it| (rarity(&it), it)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// The verbs that take any word at all.
    pub(super) fn open_verbs(&self) -> Vec<String> {
        let verbs = self.game().guide().verbs.iter().filter(|it| !it.operand.is_empty());
        let open = verbs.filter(|it| accepts(self.game(), &Action::with(&it.verb, "qzx")));
        open.map(|it| it.verb.clone()).collect()
    }

    /// Types words that the game has shown, most of all after `say` or another verb that takes any.
    pub(super) fn type_words(&mut self) -> Played {
        let open = self.open_verbs();
        for _ in 0..if open.is_empty() { 1 } else { 2 + self.dice.below(12) } {
            let any = self.dice.below(self.game().guide().verbs.len() as u32) as usize;
            let verb = match (self.dice.below(10), self.dice.pick(&open)) {
                (0, _) => "".to_owned(),
                (1, _) | (_, None) => {
                    self.game().guide().verbs.get(any).map(|it| it.verb.clone()).unwrap_or_default()
                }
                (2..7, _) if open.iter().any(|it| it == "say") => "say".to_owned(),
                (_, Some(verb)) => verb.clone(),
            };
            if let Some(action) = self.rare_word(&verb) {
                self.try_out(action)?;
            }
        }
        Ok(())
    }

    /// Tries a verb with an operand that is not its own. Most such actions are refused.
    pub(super) fn try_unlisted(&mut self) -> Played {
        let (game, listed) = (self.game(), self.listed.clone());
        let space = Space::of(game.world());
        let near = space.held_by(Id::PLAYER).chain(space.within(Id::PLAYER, 8));
        let names: Vec<_> = near
            .filter_map(|it| game.world().read(it))
            .map(|it: &Name| it.as_str().to_owned())
            .collect();
        let verbs: Vec<_> = game.verbs().chain(["", "plugh"]).map(str::to_owned).collect();
        for _ in 0..self.dice.die(4) {
            let operand = match self.dice.below(3) {
                0 => self.dice.pick(&listed).map(Action::operand),
                1 => self.dice.pick(&names).map(String::as_str),
                _ => None,
            };
            let operand = operand.or_else(|| self.dice.pick(ODD_OPERANDS).copied());
            let verb = self.dice.pick(&verbs).map_or("", String::as_str);
            let action = Action::with(verb, operand.unwrap_or_default());
            if !action.as_str().is_empty() && self.act(action)? {
                self.answer()?;
            }
        }
        Ok(())
    }
}
