//! Triggers that turn the player back from an exit. A game with no doors makes its locks of them.

use rustc_hash::FxHashSet;

use super::analysis::TriggerAnalysis;
use super::conditions::wanted_items;
use super::logic::{ALWAYS, Claim, NEVER};
use super::survey::State;
use super::{AdventureChecker, Finding, PartSort, Sense};
use crate::prelude::*;
use crate::triggers::Subject;
use crate::triggers::script::{Block, Expr, ScriptStep, Timing, When};

/// A direction and a room. Either may be left open.
pub(super) type GuardedExit = (Subject, Subject);

/// A trigger that may stop the player from walking.
#[derive(Debug)]
pub(super) struct Gate {
    trigger: usize,
    post: GuardedExit,
    /// The claim that the trigger lets the player by.
    lets: Claim,
    /// The items that it asks the player to have.
    keys: Vec<Id>,
}

/// The exits that a trigger guards.
pub(super) fn posts(from: RoomId, direction: Direction) -> impl Iterator<Item = GuardedExit> {
    [Subject::Direction(direction), Subject::None]
        .into_iter()
        .flat_map(move |way| [Subject::Room(from), Subject::None].map(|room| (way.clone(), room)))
}

impl<'a> TriggerAnalysis<'a> {
    /// Gives the claim, for each guarded exit, that no trigger there stops the player.
    pub(super) fn learn_gates(&mut self, whens: &[Vec<When>]) -> FxHashMap<GuardedExit, Claim> {
        let (outline, mut clear) = (self.outline, FxHashMap::default());
        let is_going = |when: &&When| {
            when.timing == Timing::Before && outline.sense(when.hook.as_str()) == Some(Sense::Going)
        };
        for (index, (trigger, whens)) in outline.script.triggers.iter().zip(whens).enumerate() {
            for when in whens.iter().filter(is_going) {
                let mut keys = Vec::new();
                let then = match (trigger.once, when.instead) {
                    (true, _) => ALWAYS,
                    (false, true) => NEVER,
                    (false, false) => self.lets(trigger.then, &mut keys),
                };
                let lets = trigger.condition.as_ref().map_or(then, |condition| {
                    self.either_lets(condition, then, trigger.otherwise, &mut keys)
                });
                for post in self.guarded_by(when) {
                    let all = clear.entry(post.clone()).or_insert(ALWAYS);
                    *all = self.survey.logic.both(*all, lets);
                    self.survey.gates.push(Gate { trigger: index, post, lets, keys: keys.clone() });
                }
            }
        }
        clear
    }

    /// The exits that a `when` is about. One with a destination is about the exits that lead there.
    fn guarded_by(&self, when: &When) -> Vec<GuardedExit> {
        let own = (when.subject.clone(), when.other.clone());
        let Some(region) = when.guard.as_ref().and_then(|it| it.to.as_ref()) else {
            return vec![own];
        };
        let graph = self.outline.graph;
        let rooms: Vec<_> = match when.other {
            Subject::Room(from) => graph.get(from).map(|room| (from, room)).into_iter().collect(),
            _ => graph.iter().collect(),
        };
        let exits =
            rooms.into_iter().flat_map(|(from, room)| room.exits.iter().map(move |it| (from, it)));
        exits
            .filter(
                |(_, (_, exit))| matches!(exit.to, Destination::Room(to) if region.contains(to)),
            )
            .filter(|(from, (way, _))| posts(*from, *way).any(|post| post == own))
            .map(|(from, (way, _))| (Subject::Direction(*way), Subject::Room(from)))
            .collect()
    }

    /// The claim that these steps can run through without a `cancel`.
    fn lets(&mut self, block: Block, keys: &mut Vec<Id>) -> Claim {
        let outline = self.outline;
        outline.script.blocks[block as usize].iter().fold(ALWAYS, |so_far, step| {
            let lets = match step {
                ScriptStep::Cancel => NEVER,
                ScriptStep::If { condition, then, otherwise } => {
                    let then = self.lets(*then, keys);
                    self.either_lets(condition, then, *otherwise, keys)
                }
                _ => ALWAYS,
            };
            self.survey.logic.both(so_far, lets)
        })
    }

    /// When one of two branches lets the player on, given the claim for the first.
    fn either_lets(
        &mut self,
        condition: &'a Expr,
        then: Claim,
        otherwise: Option<Block>,
        keys: &mut Vec<Id>,
    ) -> Claim {
        let otherwise = otherwise.map_or(ALWAYS, |block| self.lets(block, keys));
        if then == otherwise {
            return then;
        }
        let [first, second] = [(true, then), (false, otherwise)].map(|(truth, lets)| {
            if lets == NEVER {
                return NEVER;
            }
            wanted_items(truth, condition, keys);
            let runs = self.can_be(truth, condition);
            self.survey.logic.both(runs, lets)
        });
        self.survey.logic.either(first, second)
    }
}

impl AdventureChecker<'_> {
    /// Tells of each trigger that cuts off a room for want of an item.
    pub(super) fn check_gates(&mut self) {
        let (outline, survey) = (self.outline, &self.survey);
        let mut stuck = FxHashMap::default();
        for gate in survey.gates.iter().filter(|gate| !survey.logic.holds(gate.lets)) {
            if let Some(&key) = gate.keys.iter().find(|key| !survey.is(State::Found, **key)) {
                stuck.entry(gate.post.clone()).or_insert((gate.trigger, key));
            }
        }
        let (mut findings, mut told) = (Vec::new(), FxHashSet::default());
        for (from, room) in outline.graph.iter().filter(|(id, _)| survey.reaches(*id)) {
            for &(direction, exit) in &room.exits {
                if matches!(exit.to, Destination::Room(to) if !survey.reaches(to))
                    && let Some(&(trigger, key)) =
                        posts(from, direction).find_map(|post| stuck.get(&post))
                    && told.insert(trigger)
                {
                    let number = self.trigger_number(trigger);
                    let message = format!(
                        "{} never opens the way {} from {}: {}",
                        self.label(PartSort::Trigger, number, ""),
                        direction.name(),
                        self.room_label(from),
                        self.whereabouts(key)
                    );
                    let finding = Finding::warning("unreachable-key", message);
                    findings.push(
                        finding.error_if(!outline.is_imported).about(PartSort::Trigger, number),
                    );
                }
            }
        }
        findings.into_iter().for_each(|finding| self.report(finding));
    }
}
