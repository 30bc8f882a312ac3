//! Triggers that can never fire, and a goal that can never be met.

use super::analysis::TriggerSummary;
use super::survey::{State, WIN};
use super::{AdventureChecker, Finding, PartSort, Sense};
use crate::triggers::Subject;
use crate::triggers::script::When;

impl AdventureChecker<'_> {
    pub(super) fn check_triggers(&mut self) {
        for index in self.implied_triggers()..self.survey.prospects.len() {
            let TriggerSummary { ref when, forestaller, comes, fires } =
                self.survey.prospects[index];
            let label = |index| self.label(PartSort::Trigger, self.trigger_number(index), "");
            let why = match (forestaller, when) {
                _ if self.survey.logic.holds(fires) => continue,
                _ if self.survey.logic.holds(comes) => "its `if` can never hold; \
                    see that some step sets each variable, and that each thing can be reached"
                    .into(),
                (Some(first), _) => format!(
                    "{} always cancels the deed first; give that one an `if`, \
                     or put this one ahead of it, as an `instead of`",
                    label(first)
                ),
                (None, when) => when.as_ref().map(|when| self.obstacle(when)).unwrap_or_default(),
            };
            let finding =
                Finding::warning("dead-trigger", format!("{} can never fire: {why}", label(index)));
            self.report(finding.about(PartSort::Trigger, self.trigger_number(index)));
        }
    }

    /// The triggers that nobody wrote, such as a goal's, come first.
    fn implied_triggers(&self) -> usize {
        self.files
            .triggers()
            .map_or(0, |written| self.survey.prospects.len().saturating_sub(written))
    }

    /// The number that `grond list` gives it.
    pub(super) fn trigger_number(&self, index: usize) -> i64 {
        (index + 1).saturating_sub(self.implied_triggers()) as i64
    }

    /// Why a trigger event never comes, and how to mend that.
    fn obstacle(&self, when: &When) -> String {
        let mut selections = when.guard.iter().flat_map(|guard| guard.parties.iter().flatten());
        let is_lost =
            |things: Vec<_>| things.into_iter().all(|id| !self.survey.is(State::Found, id));
        if let Some(it) = selections.find(|it| self.outline.things_of_type(it).is_some_and(is_lost))
        {
            return match self.outline.has_none(it) {
                true => format!(
                    "nothing fits `{}`; give something that type, or mend its `when`",
                    it.words
                ),
                false => format!(
                    "the player never gets to what fits `{}`; mend that, or its `when`",
                    it.words
                ),
            };
        }
        let missing = [&when.subject, &when.other].into_iter().find_map(|party| match *party {
            Subject::Room(room) if !self.survey.reaches(room) => Some(self.room_label(room)),
            Subject::Thing(id) if !self.survey.is(State::Found, id) => Some(self.thing_label(id)),
            _ => None,
        });
        match missing {
            Some(label) => format!("the player never gets to {label}; mend that, or its `when`"),
            None => format!("that `{}` never succeeds; wait for `instead of` it", when.hook),
        }
    }

    pub(super) fn check_goal(&mut self) {
        let outline = self.outline;
        if !outline.has_goal || self.survey.logic.holds(WIN) {
            return;
        }
        let wins = outline.glossary.iter().filter(|(_, sense)| *sense == Sense::Winning);
        let is_tested = wins.into_iter().any(|(pattern, _)| outline.script.has_effect(pattern));
        let why = match is_tested {
            true if self.implied_triggers() > 0 => {
                "its `if` can never hold; see that what it asks for can be reached, and carried"
            }
            true => "no trigger that says `win` can fire; mend one",
            false => "nothing tests it; give it an `if`, or have a trigger `win`",
        };
        let finding =
            Finding::warning("unreachable-goal", format!("the goal can never be met: {why}"));
        self.findings
            .push((finding.error_if(is_tested && !outline.is_imported), self.files.goal()));
    }
}
