//! Asking a person before something is done that cannot be undone.

use grond_engine::actions::{ActError, Action, Prompt, Refusal};
use grond_engine::ending::Outcome;
use grond_engine::text::{listed, quoted};

use super::{News, Session};

/// A question of the session's own, and what a yes does. It is no part of the game's state, so
/// bots, programs and replays never meet it.
#[derive(Clone, Debug)]
pub(super) struct Confirmation {
    pub(super) prompt: Prompt,
    deed: Deed,
}

#[derive(Clone, Debug)]
pub(super) enum Deed {
    Act(Action),
    Restore(u8),
}

impl Session {
    /// [Plays](Self::act) an action for a person. One that would leave a game on a grid for good,
    /// with no question of the game's own, is held back until they [confirm](Self::prompt) it.
    pub fn act_or_ask(&mut self, action: Action) -> Result<(), ActError> {
        // A command such as `quit yes` answers its question in advance.
        let is_answer = self.prompt().is_some() || action.operand().eq_ignore_ascii_case("yes");
        if self.game.guide().typed || is_answer {
            return self.act(action);
        }
        let before = self.game.snapshot();
        let result = self.game.act(action.clone());
        if result.is_ok() && self.game.outcome() == Some(Outcome::Left) {
            self.game.restore(&before).expect("it is this game's own snapshot");
            self.confirm("That ends the game for good. Really leave?".into(), Deed::Act(action));
            return Ok(());
        }
        self.after_action(result)
    }

    pub(super) fn confirm(&mut self, question: String, deed: Deed) {
        let mut prompt = Prompt::no_or_yes(question);
        if !self.game.guide().typed {
            prompt = prompt.or_cancel("cancel");
        }
        self.confirmation = Some(Confirmation { prompt: prompt.answered_by("choose"), deed });
    }

    pub(super) fn answer_confirmation(
        &mut self,
        asked: Confirmation,
        typed: &Action,
    ) -> Result<(), ActError> {
        let is_yes = chosen(&asked.prompt, typed)? == "yes";
        self.confirmation = None;
        match asked.deed {
            _ if !is_yes => {}
            Deed::Act(action) => return self.act(action),
            Deed::Restore(slot) => {
                let restored = self.restore_slot(slot).map_err(|error| error.to_string());
                self.announce(restored.map_or_else(News::Trouble, News::Remark));
            }
        }
        Ok(())
    }
}

/// The answer that `typed` picks.
pub(super) fn chosen<'a>(question: &'a Prompt, typed: &Action) -> Result<&'a str, Refusal> {
    let choice = question.choices.iter().find(|choice| choice.action == *typed);
    let choice = choice.or_else(|| question.pick(typed.as_str()));
    choice.map(|choice| choice.action.operand()).ok_or_else(|| {
        let answers = question.choices.iter().filter(|it| !it.cancels);
        let answers = listed(answers.map(|it| it.action.operand()), "or");
        let typed = quoted(typed.as_str());
        Refusal::new(format!("{typed} does not answer the question. Say {answers}."))
    })
}
