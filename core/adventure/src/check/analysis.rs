//! Exits and triggers, as rules of a survey: when each trigger can fire, and what comes of it.

use super::gates::{GuardedExit, posts};
use super::logic::{ALWAYS, Claim, NEVER};
use super::survey::{HOME, LIGHT, State, Stop};
use super::{Outline, Sense, Survey};
use crate::prelude::*;
use crate::scripts::hooks;
use crate::triggers::script::{Block, Expr, ScriptStep, ThingRef, Timing, Trigger, When};
use crate::triggers::{Region, Subject, hooks as standard};

/// The hooks whose parties need not be seen, nor even be near.
const BLIND: [Key; 5] =
    [standard::STRIKE, standard::FUMBLE, standard::WOUND, standard::DEATH, hooks::SNATCH];

/// What it takes for a trigger to fire.
#[derive(Debug)]
pub(super) struct TriggerSummary {
    /// The first event that it waits for.
    pub(super) when: Option<When>,
    /// An earlier trigger that always cancels that event.
    pub(super) forestaller: Option<usize>,
    /// The claim that one of the trigger's events happens.
    pub(super) comes: Claim,
    /// The claim that the trigger's condition holds when it fires.
    pub(super) fires: Claim,
}

/// The claims that stand for things that only some adventures have.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Topic<'a> {
    /// A step sets the variable.
    Set(&'a str),
    /// A step sets the variable to that number or, with `None`, to one that is worked out.
    SetTo(&'a str, Option<i64>),
    /// The player walks in that direction, from that room.
    Walked(RoomId, Direction),
    /// A trigger leads an exit in that direction from wherever the player is.
    Led(Direction),
    /// A trigger opens whatever its event is about.
    OpensAnything,
}

pub(super) struct TriggerAnalysis<'a> {
    pub(super) outline: &'a Outline<'a>,
    pub(super) survey: &'a mut Survey,
    topics: FxHashMap<Topic<'a>, Claim>,
    /// What each trigger waits for.
    whens: Vec<Vec<When>>,
    /// The claim that no trigger stops one from walking.
    gates: FxHashMap<GuardedExit, Claim>,
    /// Whether the steps in hand run as the adventure begins.
    pub(super) runs_at_start: bool,
}

impl<'a> TriggerAnalysis<'a> {
    pub(super) fn new(outline: &'a Outline<'a>, survey: &'a mut Survey) -> Self {
        let (topics, gates, whens) = Default::default();
        let mut this = Self { outline, survey, topics, gates, whens, runs_at_start: false };
        let whens = outline.script.whens();
        (this.gates, this.whens) = (this.learn_gates(&whens), whens);
        this
    }

    pub(super) fn topic(&mut self, topic: Topic<'a>) -> Claim {
        *self.topics.entry(topic).or_insert_with(|| self.survey.logic.fresh())
    }

    /// Whether a trigger stops that event every time that its condition holds.
    fn cancels(&self, trigger: &Trigger, when: &When) -> bool {
        let mut steps = self.outline.script.blocks[trigger.then as usize].iter();
        !trigger.once
            && when.guard.is_none()
            && (when.instead || steps.any(|step| matches!(step, ScriptStep::Cancel)))
    }

    /// The claim that the player takes a way out of a room, given the claim that it is clear.
    pub(super) fn walk(&mut self, clear: Claim, from: RoomId, direction: Direction) -> Claim {
        let mut walks = self.survey.logic.both(Survey::entry(from), clear);
        if self.outline.script.is_empty() {
            return walks;
        }
        for gate in posts(from, direction).filter_map(|post| self.gates.get(&post)) {
            walks = self.survey.logic.both(walks, *gate);
        }
        let walked = self.topic(Topic::Walked(from, direction));
        self.survey.logic.learn(walks, ALWAYS, walked);
        walks
    }

    pub(super) fn learn_exits(&mut self) {
        let outline = self.outline;
        for (from, room) in outline.graph.iter() {
            for &(direction, exit) in &room.exits {
                if let Some(door) = outline.barrier(from, exit) {
                    self.survey.learn_place(outline, Survey::entry(from), door, from);
                }
                let mut clear = self.survey.clearance(outline, from, exit);
                if exit.secret && room.dark {
                    clear = self.survey.logic.both(clear, LIGHT);
                }
                let walks = self.walk(clear, from, direction);
                self.survey.passes.insert((from, direction), walks);
                if let Some(to) = Stop::at(exit.to) {
                    self.survey.learn_way(walks, Stop::Room(from), to);
                }
            }
        }
        for &room in outline.stranded.iter().filter(|_| !outline.is_imported) {
            self.survey.learn_way(Survey::entry(room), Stop::Room(room), Stop::Home);
        }
    }

    pub(super) fn learn_triggers(&mut self) {
        let (outline, whens) = (self.outline, std::mem::take(&mut self.whens));
        let mut cancellers = FxHashMap::default();
        for (number, (trigger, whens)) in outline.script.triggers.iter().zip(&whens).enumerate() {
            for when in
                whens.iter().filter(|it| trigger.condition.is_none() && self.cancels(trigger, it))
            {
                cancellers.entry((when.hook, &when.subject, &when.other)).or_insert(number);
            }
        }
        for (number, (trigger, whens)) in outline.script.triggers.iter().zip(&whens).enumerate() {
            let forestaller = |when: &When| {
                let parties = [&when.subject, &Subject::None].into_iter().flat_map(|subject| {
                    [&when.other, &Subject::None].map(|other| (when.hook, subject, other))
                });
                let first = parties.filter_map(|key| cancellers.get(&key).copied()).min();
                first.filter(|first| *first < number || when.timing == Timing::After)
            };
            let (mut comes, mut sites) = (NEVER, Vec::new());
            for when in whens.iter().filter(|when| forestaller(when).is_none()) {
                let occurs = self.occurrence(when);
                comes = self.survey.logic.either(comes, occurs);
                self.add_sites(when, occurs, &mut sites);
            }
            self.runs_at_start = whens.iter().all(|when| when.hook == hooks::START);
            let branches = (trigger.condition.as_ref(), trigger.then, trigger.otherwise);
            let fires = self.learn_branches(comes, &sites, branches, whens);
            let (when, forestaller) = (whens.first().cloned(), whens.first().and_then(forestaller));
            self.survey.prospects.push(TriggerSummary { when, forestaller, comes, fires });
        }
        if let Some(&opens) = self.topics.get(&Topic::OpensAnything) {
            for (id, _) in outline.things() {
                let [found, open] = [State::Found, State::Open].map(|it| self.survey.claim(it, id));
                self.survey.logic.learn(found, opens, open);
            }
        }
    }

    /// The claim that the event comes.
    fn occurrence(&mut self, when: &When) -> Claim {
        let done = self.outline.sense(when.hook.as_str()).filter(|_| when.timing == Timing::After);
        let deed = match (done, &when.subject, &when.other) {
            _ if [hooks::HOME, hooks::SALE].contains(&when.hook) => HOME,
            (Some(Sense::Going), Subject::Direction(way), Subject::Room(room)) => {
                let ways = [Topic::Walked(*room, *way), Topic::Led(*way)].map(|it| self.topic(it));
                self.survey.logic.either(ways[0], ways[1])
            }
            (Some(Sense::Taking), Subject::Thing(id), _) => self.survey.carriage(self.outline, *id),
            (Some(Sense::Opening), Subject::Thing(id), _) => self.survey.claim(State::Open, *id),
            _ => ALWAYS,
        };
        let arrives = match when.guard.as_ref().and_then(|guard| guard.to.as_ref()) {
            Some(region) if when.timing == Timing::After => self.entry_of_any(region),
            _ => ALWAYS,
        };
        let mut deed = self.survey.logic.both(deed, arrives);
        let selections = when.guard.iter().flat_map(|guard| guard.parties.iter().flatten());
        for things in selections.filter_map(|it| self.outline.things_of_type(it)) {
            let any = self.survey.logic.fresh();
            for id in things {
                let takes_part = self.part_in(when, id);
                self.survey.logic.learn(takes_part, ALWAYS, any);
            }
            deed = self.survey.logic.both(deed, any);
        }
        [&when.subject, &when.other].into_iter().fold(deed, |so_far, party| {
            let is_there = match *party {
                Subject::Thing(id) => self.part_in(when, id),
                Subject::Room(room) => Survey::entry(room),
                _ => ALWAYS,
            };
            self.survey.logic.both(so_far, is_there)
        })
    }

    /// The claim that a thing can be a party to the event.
    fn part_in(&mut self, when: &When, id: Id) -> Claim {
        match BLIND.contains(&when.hook) {
            true => self.involvement(id),
            false => self.survey.claim(State::Found, id),
        }
    }

    /// The claim that the player gets to one of a region's rooms.
    pub(super) fn entry_of_any(&mut self, region: &Region) -> Claim {
        let entered = self.survey.logic.fresh();
        region.rooms().for_each(|it| self.survey.logic.learn(Survey::entry(it), ALWAYS, entered));
        entered
    }

    /// The claim that anything can happen to the thing.
    pub(super) fn involvement(&mut self, id: Id) -> Claim {
        let [near, touched] = [State::Near, State::Touched].map(|it| self.survey.claim(it, id));
        self.survey.logic.either(near, touched)
    }

    /// Where the player may be when the event comes, each with the claim that they are.
    fn add_sites(&mut self, when: &When, occurs: Claim, sites: &mut Vec<(Claim, Stop)>) {
        let outline = self.outline;
        let is_where_it_lies =
            when.hook == hooks::MEET || outline.sense(when.hook.as_str()) == Some(Sense::Taking);
        let site = |party: &Subject| match *party {
            Subject::Room(room) => Some((room, None)),
            Subject::Thing(id) if is_where_it_lies => Some((outline.thing(id)?.room()?, Some(id))),
            Subject::Thing(id) => Some((outline.fixed_in(id)?, Some(id))),
            _ => (when.hook == hooks::START).then_some((outline.start, None)),
        };
        let Some((room, thing)) = site(&when.subject).or_else(|| site(&when.other)) else {
            return sites.push((occurs, Stop::Anywhere));
        };
        sites.push((occurs, Stop::Room(room)));
        sites.extend(thing.map(|id| (self.survey.claim(State::Moved, id), Stop::Anywhere)));
    }

    /// Gives the claim that the first branch runs.
    fn learn_branches(
        &mut self,
        given: Claim,
        sites: &[(Claim, Stop)],
        (condition, then, otherwise): (Option<&'a Expr>, Block, Option<Block>),
        whens: &[When],
    ) -> Claim {
        if let Some((condition, otherwise)) = condition.zip(otherwise) {
            let fails = self.can_be(false, condition);
            let runs = self.survey.logic.both(given, fails);
            self.learn_block(runs, sites, otherwise, whens);
        }
        let holds = condition.map_or(ALWAYS, |condition| self.can_be(true, condition));
        let runs = self.survey.logic.both(given, holds);
        let narrowed: Option<Vec<_>> = condition
            .and_then(super::conditions::rooms_of)
            .map(|rooms| rooms.into_iter().map(|room| (runs, Stop::Room(room))).collect());
        self.learn_block(runs, narrowed.as_deref().unwrap_or(sites), then, whens);
        runs
    }

    fn learn_block(&mut self, runs: Claim, sites: &[(Claim, Stop)], block: Block, whens: &[When]) {
        let here = Stop::Block(block);
        sites.iter().for_each(|&(given, site)| self.survey.learn_way(given, site, here));
        let within = &[(runs, here)];
        for step in &self.outline.script.blocks[block as usize] {
            match step {
                ScriptStep::Effect(_, args, pattern) => {
                    self.learn_effect(runs, here, pattern, args, whens);
                }
                ScriptStep::Set(name, value) => {
                    let number = super::conditions::constant(value);
                    for topic in [Topic::Set(name), Topic::SetTo(name, number)] {
                        let set = self.topic(topic);
                        self.survey.logic.learn(runs, ALWAYS, set);
                    }
                }
                ScriptStep::If { condition, then, otherwise } => {
                    self.learn_branches(runs, within, (Some(condition), *then, *otherwise), whens);
                }
                ScriptStep::Among { selection, condition, then, otherwise, .. } => {
                    let about = |subject| When {
                        hook: standard::TURN,
                        timing: Timing::After,
                        instead: false,
                        subject,
                        other: whens.first().map(|it| it.subject.clone()).unwrap_or_default(),
                        guard: None,
                    };
                    let members: Vec<_> = self.members(selection).into_iter().map(about).collect();
                    self.learn_branches(runs, within, (condition.as_ref(), *then, None), &members);
                    otherwise
                        .iter()
                        .for_each(|block| self.learn_block(runs, within, *block, whens));
                }
                ScriptStep::Choose(options) => {
                    for (_, option) in options.iter().filter(|(weight, _)| *weight > 0) {
                        self.learn_block(runs, within, *option, whens);
                    }
                }
                ScriptStep::Ask { answers, otherwise, .. } => {
                    for answer in answers.iter().map(|(_, block)| block).chain(otherwise) {
                        self.learn_block(runs, within, *answer, whens);
                    }
                }
                ScriptStep::Later { then, .. } => {
                    let runs_at_start = std::mem::take(&mut self.runs_at_start);
                    self.learn_block(runs, within, *then, whens);
                    self.runs_at_start = runs_at_start;
                }
                ScriptStep::Redirect(ThingRef::Named(id)) => {
                    self.learn_state(runs, State::Touched, *id)
                }
                ScriptStep::Redirect(_) | ScriptStep::Cancel | ScriptStep::SetAmount(_) => {}
            }
        }
    }
}
