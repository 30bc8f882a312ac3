//! Crossing the wilderness, calling at the town, and going down to the gate.

use super::chart::fixtures;
use super::{Moment, Smart};
use crate::content::Content;
use crate::prelude::*;

/// It looks a level over before it leaves, unless its own level is this much above the depth.
const CONFIDENCE: i64 = 4;
/// The steps after which it leaves a level as soon as it can.
const THOROUGHNESS: u32 = 600;
/// The steps after which it explores even the water.
const DESPAIR: u32 = 2_000;
/// The percentage of its hit points that it wants before it enters water, and under which it makes
/// for the nearest bank.
const FIT_TO_SWIM: i64 = 90;
const SINKING: i64 = 40;
const STAY_IN_TOWN: u32 = 500;

impl Smart {
    /// A step, which opens or kicks in a door that is in the way, and gets past the peaceful.
    pub(super) fn step(&mut self, now: &Moment, way: Direction) -> Option<Action> {
        let to = now.chart.here.step(way);
        let dives = now.chart.is_wet(to) && !now.chart.is_wet(now.chart.here);
        if dives && now.fullness("hp") < FIT_TO_SWIM {
            return Some(Action::new("recover"));
        }
        let blocker = now.scene.actors.iter().find(|it| it.pos == Some(to));
        if let Some(blocker) = blocker.filter(|it| it.attitude == Some(Attitude::Neutral)) {
            self.level.count(blocker.id);
            self.level.trodden.insert(to);
            return now
                .attempt("swap", way.abbreviation())
                .filter(|_| self.level.tries(blocker.id).is_multiple_of(2));
        }
        if now.chart.tile(to) != Some(Tile::ShutDoor) {
            return Some(Action::toward("move", way));
        }
        let efforts = self.level.efforts.entry(to).or_default();
        *efforts += 1;
        let verb = match *efforts % 8 {
            1 | 3 => "open",
            2 => "unlock",
            _ => "kick",
        };
        now.attempt(verb, way.abbreviation()).or_else(|| now.attempt("kick", way.abbreviation()))
    }

    fn walk_to(&mut self, now: &Moment, goal: Pos) -> Option<Action> {
        self.step(now, now.chart.toward(|pos| pos == goal)?)
    }

    fn explore(&mut self, now: &Moment) -> Option<Action> {
        let is_new = |pos| {
            now.chart.is_frontier(pos)
                && !self.level.trodden.contains(&pos)
                && (!now.chart.is_wet(pos) || self.level.steps > DESPAIR)
        };
        self.step(now, now.chart.toward(is_new)?)
    }

    /// Searches where a secret door is likeliest, and has been searched for least.
    fn search(&mut self, now: &Moment) -> Option<Action> {
        let here = now.chart.here;
        let efforts = |pos| self.level.efforts.get(&pos).copied().unwrap_or(0);
        let way = (0..12).map(|round| 3 << round).find_map(|zeal: u32| {
            let is_due = |pos| {
                efforts(pos) < grond_core::dungeon::secret_door_odds(now.chart.map, pos) * zeal / 4
            };
            if is_due(here) { Some(None) } else { now.chart.toward(is_due).map(Some) }
        })?;
        match way {
            Some(way) => self.step(now, way),
            None => {
                *self.level.efforts.entry(here).or_default() += 1;
                Some(Action::new("search"))
            }
        }
    }

    /// Does something, once, at a fixture that it knows of.
    fn visit(&mut self, now: &Moment, fixture: Fixture, deed: Option<Action>) -> Option<Action> {
        let found = fixtures(now.scene)
            .find(|it| it.key == fixture.word() && self.level.tries(it.id) < 500)?;
        self.level.count(found.id);
        if found.pos != Some(now.chart.here) {
            return self.walk_to(now, found.pos?);
        }
        self.level.tries.insert(found.id, if fixture == Fixture::Gate { 0 } else { 500 });
        deed
    }

    /// Chats, once, with each who has a quest to give.
    fn greet(&mut self, now: &Moment) -> Option<Action> {
        let tables = Content::bundled();
        let gives = |id: SpeciesId| tables.quests.iter().any(|quest| quest.giver == id);
        let mut peaceful =
            now.scene.actors.iter().filter(|it| it.attitude == Some(Attitude::Neutral));
        let giver = peaceful
            .find(|it| self.level.tries(it.id) < 30 && tables.named(&it.key).is_some_and(gives))?;
        let (here, pos) = (now.chart.here, giver.pos?);
        self.level.count(giver.id);
        if here.distance(pos) > 1 {
            return self.walk_to(now, pos);
        }
        self.level.tries.insert(giver.id, 30);
        now.attempt("chat", here.direction_to(pos)?.abbreviation())
    }

    /// Makes for the stairs or the gate, or looks for them.
    fn press_on(&mut self, now: &Moment) -> Option<Action> {
        (now.chart.find(Tile::DownStairs).and_then(|stairs| self.walk_to(now, stairs)))
            .or_else(|| self.visit(now, Fixture::Gate, now.attempt("handle", "")))
            .or_else(|| self.explore(now))
    }

    /// Each turn in water may hurt, so it does nothing there but cross.
    pub(super) fn swim(&mut self, now: &Moment) -> Option<Action> {
        ((now.fullness("hp") >= SINKING).then(|| self.press_on(now)).flatten())
            .or_else(|| self.step(now, now.chart.toward(|pos| !now.chart.is_wet(pos))?))
    }

    pub(super) fn delve(&mut self, now: &Moment) -> Option<Action> {
        let depth = now.number("depth");
        if depth == 0 {
            let is_town = now.scene.actors.iter().any(|it| it.attitude == Some(Attitude::Neutral));
            let stays = self.level.steps < STAY_IN_TOWN
                && (is_town || fixtures(now.scene).next().is_some());
            let tithe = || now.attempt("sacrifice", &format!("gold, {}", now.number("gold") / 10));
            let errand = stays.then(|| {
                (self.fetch(now).or_else(|| self.greet(now)).or_else(|| self.explore(now)))
                    .or_else(|| self.visit(now, Fixture::Altar, tithe()))
            });
            return errand
                .flatten()
                .or_else(|| now.attempt("up", ""))
                .or_else(|| self.explore(now))
                .or_else(|| self.explore(&now.wading()));
        }
        let is_green = now.number("level") < depth + CONFIDENCE && self.level.steps < THOROUGHNESS;
        (self.fetch(now).or_else(|| self.greet(now)))
            .or_else(|| is_green.then(|| self.explore(now))?)
            .or_else(|| now.attempt("down", ""))
            .or_else(|| self.press_on(now))
            .or_else(|| self.press_on(&now.wading()))
            .or_else(|| self.search(now))
    }

    pub(super) fn travel(&mut self, now: &Moment) -> Option<Action> {
        let tables = Content::bundled();
        let town = tables.sites.iter().find(|site| site.town && !self.has_seen_town);
        let goal = town.filter(|town| town.pos().distance(now.chart.here) < 10);
        let site = goal.unwrap_or(&tables[tables.main_dungeon()]);
        if site.pos() != now.chart.here {
            return Some(Action::toward("move", now.chart.overland(site.pos())?));
        }
        self.has_seen_town = true;
        Some(Action::new("down"))
    }
}
