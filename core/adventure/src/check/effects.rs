//! What a trigger's effects let a player achieve.

use super::analysis::{Topic, TriggerAnalysis};
use super::logic::{ALWAYS, Claim};
use super::survey::{LIGHT, State, Stop, WIN};
use super::{Sense, Survey};
use crate::prelude::*;
use crate::triggers::script::{Arg, ThingRef, When};

const MOVE: &str = "move {thing} to {place}";

impl TriggerAnalysis<'_> {
    pub(super) fn learn_state(&mut self, given: Claim, state: State, thing: Id) {
        self.survey.logic.learn(given, ALWAYS, self.survey.claim(state, thing));
    }

    /// Learns what an effect achieves. `runs` is the claim that it runs, and `site` is where.
    pub(super) fn learn_effect(
        &mut self,
        runs: Claim,
        site: Stop,
        pattern: &str,
        args: &[Arg],
        whens: &[When],
    ) {
        let mut things = Vec::new();
        for arg in args {
            let meant = self.things_meant(arg, whens);
            if !meant.is_empty() {
                things = meant;
                things.iter().flatten().for_each(|id| self.learn_state(runs, State::Touched, *id));
            }
        }
        match (pattern, args) {
            (MOVE, [thing, place]) => {
                for id in self.things_meant(thing, whens).into_iter().flatten() {
                    self.learn_move(runs, site, (id, place), whens);
                }
            }
            ("remove {thing}", _) => {
                things.iter().flatten().for_each(|id| self.learn_state(runs, State::Moved, *id));
            }
            ("kill {monster}", [Arg::Thing(ThingRef::Named(Id::PLAYER))]) => {
                self.survey.learn_way(runs, site, Stop::Death);
            }
            (
                "lead {direction} from {room} to {room}",
                &[Arg::Direction(way), Arg::Room(from), Arg::Room(to)],
            ) => self.learn_lead(runs, site, (way, from), to.map_or(Stop::Anywhere, Stop::Room)),
            ("lead {direction} from {room} home", &[Arg::Direction(way), Arg::Room(from)]) => {
                self.learn_lead(runs, site, (way, from), Stop::Home);
            }
            ("lead {direction} from {room} to {room}", [Arg::Direction(way), from, to]) => {
                for room in self.rooms_meant(to, whens) {
                    self.survey.learn_way(runs, site, Stop::Room(room));
                }
                for room in self.rooms_meant(from, whens) {
                    self.learn_lead(runs, site, (*way, Some(room)), Stop::Anywhere);
                }
            }
            ("lead {direction} from {room} home", [Arg::Direction(way), from]) => {
                for room in self.rooms_meant(from, whens) {
                    self.learn_lead(runs, site, (*way, Some(room)), Stop::Home);
                }
            }
            ("make {room} {light|dark}", [_, Arg::Index(0)]) => {
                self.survey.logic.learn(runs, ALWAYS, LIGHT);
            }
            _ => {
                if let Some(sense) = self.outline.sense(pattern) {
                    self.learn_sense(runs, site, sense, &things);
                }
            }
        }
    }

    /// `things` are what its last slot for a thing may mean.
    fn learn_sense(&mut self, runs: Claim, site: Stop, sense: Sense, things: &[Option<Id>]) {
        match sense {
            // To be turned away at the start is no way home for one who is let in.
            Sense::GoingHome if !self.runs_at_start => {
                self.survey.learn_way(runs, site, Stop::Home)
            }
            Sense::Winning => self.survey.logic.learn(runs, ALWAYS, WIN),
            _ => {}
        }
        for thing in things {
            let (with, gives) = match (sense, *thing) {
                (Sense::Opening, Some(id)) => (ALWAYS, self.survey.claim(State::Open, id)),
                (Sense::Opening, None) => (ALWAYS, self.topic(Topic::OpensAnything)),
                (Sense::Lighting, Some(id)) => (self.survey.claim(State::Near, id), LIGHT),
                (Sense::Lighting, None) => (ALWAYS, LIGHT),
                (Sense::Bringing, Some(id)) => {
                    self.learn_state(runs, State::Moved, id);
                    (ALWAYS, self.survey.claim(State::Found, id))
                }
                _ => continue,
            };
            self.survey.logic.learn(runs, with, gives);
        }
    }

    fn learn_move(&mut self, runs: Claim, site: Stop, (thing, place): (Id, &Arg), whens: &[When]) {
        if thing == Id::PLAYER {
            if matches!(place, Arg::Picked(_, rooms) if rooms.tests_for("{room} is visited")) {
                self.survey.learn_way(runs, site, Stop::Anywhere);
            }
            for room in self.rooms_meant(place, whens) {
                self.survey.learn_way(runs, site, Stop::Room(room));
            }
            return;
        }
        self.learn_state(runs, State::Moved, thing);
        match *place {
            Arg::Nowhere => {}
            Arg::Room(Some(room)) => {
                let is_there = self.survey.logic.both(runs, Survey::entry(room));
                self.survey.learn_place(self.outline, is_there, thing, room);
            }
            Arg::Thing(ThingRef::Named(holder)) => self.survey.learn_holder(runs, thing, holder),
            _ => self.learn_state(runs, State::Found, thing),
        }
    }

    /// An exit that a trigger leads keeps its door, if it had one.
    fn learn_lead(
        &mut self,
        runs: Claim,
        site: Stop,
        (direction, from): (Direction, Option<RoomId>),
        to: Stop,
    ) {
        let Some(from) = from else {
            let led = self.topic(Topic::Led(direction));
            self.survey.logic.learn(runs, ALWAYS, led);
            return self.survey.learn_way(runs, site, to);
        };
        let exit = self.outline.graph.get(from).and_then(|room| room.exit(direction));
        let clear = exit.map_or(ALWAYS, |exit| self.survey.clearance(self.outline, from, exit));
        let clear = self.survey.logic.both(runs, clear);
        let walks = self.walk(clear, from, direction);
        self.survey.learn_way(walks, Stop::Room(from), to);
    }
}
