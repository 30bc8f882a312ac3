//! Experiments: short runs of related actions, and errands that lead to things to try them on.

use grond_engine::prelude::*;
use grond_engine::rooms::Rooms;
use grond_engine::things::Things;

use super::aim::Aim;
use super::facts;
use super::outing::Outing;
use super::tally::{draw, mark};
use crate::checker::travel::{Played, Stop, Traveller, accepts, way_of, ways_from};
use crate::checker::zone::{Zone, is_alive, is_enemy, kind_of, player_pos};

/// The most tactics in one outing. It ends sooner if its actions are used up.
const MOST_TACTICS: u32 = 60;
/// How many actions a survey tries from one state.
const SURVEYED: usize = 8;
/// How many actions an errand on a map is given, besides those of its outing.
const ERRAND: u32 = 150;

type Tactic = fn(&mut Outing) -> Played;

/// Each tactic of an experiment, after how likely it is.
const EXPERIMENTS: [(f32, Tactic); 10] = [
    (20.0, |it| it.try_any(|_| true).map(drop)),
    (16.0, |it| it.list().and_then(|()| it.try_any(|it| way_of(it).is_none()).map(drop))),
    (7.0, |it| it.repeat()),
    (16.0, |it| it.follow_up()),
    (6.0, |it| it.use_on_everything()),
    (6.0, |it| it.type_words()),
    (4.0, |it| it.try_unlisted()),
    (2.0, |it| it.fight().map(drop)),
    (0.4, |it| it.pass_time()),
    (0.2, |it| it.lend_to_a_bot(20).map(drop)),
];

/// The same for the errands between them.
const ERRANDS: [(f32, Tactic); 5] = [
    (10.0, |it| it.visit()),
    (5.0, |it| it.gather().map(drop)),
    (2.0, |it| it.hunt().map(drop)),
    (3.0, |it| it.leave_and_return()),
    (2.0, |it| it.wander()),
];

impl Outing<'_> {
    /// Goes out from its start, from which `earlier` outings with that aim have gone.
    pub(super) fn go(&mut self, aim: Aim, earlier: u32) -> Played {
        self.go_back_to(self.start, 0)?;
        if aim == Aim::Experiment && self.dice.percent(if earlier == 0 { 50 } else { 10 }) {
            self.survey()?;
        }
        if self.dice.percent(if earlier == 0 { 12 } else { 4 }) {
            self.copy()?;
        }
        match aim {
            Aim::Dive => self.dive(),
            Aim::Grow => self.grow(),
            Aim::Experiment => self.experiment(),
            Aim::Walkthrough => self.follow_walkthrough().and_then(|()| self.experiment()),
        }
    }

    /// Tries rare actions one at a time, each from the start, since that state may not last.
    fn survey(&mut self) -> Played {
        for _ in 0..SURVEYED.min(self.allowance as usize / 4) {
            let tried = self.try_any(|_| true);
            let listed = std::mem::take(&mut self.listed);
            // What is left of the list is of use only if no question has replaced it.
            let is_of_use = self.last_answers.is_empty();
            match tried {
                Err(Stop::Broken(breach)) => return Err(breach.into()),
                _ => self.go_back_to(self.start, 0)?,
            }
            if is_of_use {
                self.listed = listed;
            }
        }
        Ok(())
    }

    /// Tries one of the actions that led to a failure which is to be found by a shorter way.
    fn take_a_hint(&mut self) -> Played {
        let hint = self.dice.pick(self.lore.brief.hints).cloned();
        let Some(hint) = hint.filter(|_| self.dice.percent(40)) else { return Ok(()) };
        let alike = self.game().view().legal_actions_of(hint.verb());
        let is_exact = alike.is_empty() || (alike.contains(&hint) && self.dice.percent(70));
        let action = if is_exact { Some(hint) } else { self.rare(&alike) };
        action.filter(|it| accepts(self.game(), it)).map_or(Ok(()), |it| self.try_out(it).map(drop))
    }

    fn experiment(&mut self) -> Played {
        if self.dice.percent(10) && !self.open_verbs().is_empty() {
            self.allowance = self.most.min(self.allowance + 30);
            (0..6).try_for_each(|_| self.type_words())?;
        }
        // Each outing does without some tactics, so that the others come in longer runs.
        let weights = EXPERIMENTS
            .map(|(weight, _)| weight * [0.02, 1.0, 1.0, 3.0][self.dice.below(4) as usize]);
        if self.dice.percent(50)
            && let Some(stranger) = self.stranger()
        {
            self.run_an_errand(|it| it.go_and_try(stranger))?;
        }
        // On a map an errand takes many steps, so most outings have none.
        let errand_at = self.dice.below(16);
        for nth in 0..MOST_TACTICS {
            self.answer()?;
            self.take_a_hint()?;
            match player_pos(self.game()) {
                Some(_) if nth == errand_at / 2 && errand_at < 4 => {
                    let errand = self.any_errand();
                    self.run_an_errand(errand)?;
                }
                None if self.dice.percent(20) => self.any_errand()(self)?,
                _ => {}
            }
            let tactic = draw(&mut self.dice, &weights).unwrap_or(0);
            EXPERIMENTS[tactic].1(self)?;
        }
        Ok(())
    }

    fn any_errand(&mut self) -> Tactic {
        ERRANDS[draw(&mut self.dice, &ERRANDS.map(|it| it.0)).unwrap_or(0)].1
    }

    fn run_an_errand(&mut self, errand: impl Fn(&mut Self) -> Played) -> Played {
        let left = self.allowance - self.found.spent;
        self.allowance = self.most.min(self.allowance + ERRAND);
        self.carefully(errand)?;
        self.allowance = self.allowance.min(self.found.spent + left);
        Ok(())
    }

    fn leave_and_return(&mut self) -> Played {
        let (home, pos) = (self.zone, player_pos(self.game()));
        if let Some(room) = home.room {
            self.wander()?;
            return self.go_to_room(room).map(drop);
        }
        let mut ways = [(Tile::DownStairs, "down"), (Tile::UpStairs, "up")];
        if home.depth > 1 && self.dice.percent(60) {
            ways.reverse();
        }
        for (stairs, verb) in ways {
            if !self.take_stairs(stairs, verb)? {
                return Ok(());
            }
        }
        let pos = pos.filter(|_| Zone::of(self.game()) == home && self.dice.percent(50));
        pos.map_or(Ok(()), |pos| self.walk_to(pos).map(drop))
    }

    /// The things on the level that `fits`, the nearest first.
    pub(super) fn things(&self, fits: fn(&World, Id) -> bool) -> Vec<(Id, Pos)> {
        let world = self.game().world();
        let (space, Some(here)) = (Space::of(world), player_pos(self.game())) else {
            return Vec::new();
        };
        let ids = world.resource::<Things>().in_order().into_iter().map(|(id, _)| id);
        let placed = ids.filter_map(|id| Some((id, space.pos(id)?)));
        let mut things: Vec<_> =
            placed.filter(|it| it.0 != Id::PLAYER && fits(world, it.0)).collect();
        things.sort_by_key(|(_, pos)| pos.distance(here));
        things
    }

    /// One of those, by how seldom its kind has been gone to, and by its nearness to the power of `sloth`.
    pub(super) fn rare_thing(
        &mut self,
        fits: fn(&World, Id) -> bool,
        sloth: i32,
    ) -> Option<(Id, Pos)> {
        let (things, here) = (self.things(fits), player_pos(self.game())?);
        let kinds: Vec<_> =
            things.iter().map(|it| mark(("to", kind_of(self.game().world(), it.0)))).collect();
        let (zone, is_back) = (self.zone, self.is_back());
        let occasions = |kind| [kind, mark((kind, is_back)), mark((kind, zone, is_back))];
        let weight = |((_, pos), kind): (&(Id, Pos), &u64)| {
            let nearness = 1.0 / (3 + pos.distance(here)) as f32;
            let rarity = |mark| (1.0 + self.count(mark)).powi(-2);
            nearness.powi(sloth) * occasions(*kind).map(rarity).iter().sum::<f32>()
        };
        let weights: Vec<_> = things.iter().zip(&kinds).map(weight).collect();
        let drawn = draw(&mut self.dice, &weights)?;
        occasions(kinds[drawn]).into_iter().for_each(|it| self.add_to_count(it));
        Some(things[drawn])
    }

    /// The nearest thing, enemies aside, of a kind that the player has never been beside.
    fn stranger(&mut self) -> Option<(Id, Pos)> {
        let things = self.things(|world, it| !is_enemy(world, it)).into_iter();
        let facts = things.map(|it| (it, facts::beside(self.game().world(), it.0)));
        let tries = |fact| mark(("stranger", fact, self.zone, self.game().recipe().seed()));
        let mut new =
            facts.filter(|it| !self.lore.archive.knows(it.1)).map(|it| (it.0, tries(it.1)));
        let (stranger, tries) = new.find(|it| self.count(it.1) < 2.0)?;
        self.add_to_count(tries);
        Some(stranger)
    }

    pub(super) fn visit(&mut self) -> Played {
        match self.rare_thing(|_, _| true, 1) {
            Some(thing) => self.go_and_try(thing),
            None => self.try_any(|_| true).map(drop),
        }
    }

    /// Goes to a thing, and tries what has become possible there.
    fn go_and_try(&mut self, (thing, pos): (Id, Pos)) -> Played {
        self.list()?;
        let before = self.listed.clone();
        let space = Space::of(self.game().world());
        let is_solid = is_alive(self.game().world(), thing) || !space.level().is_walkable(pos);
        self.pursue(|game| Space::of(game.world()).pos(thing), i32::from(is_solid))?;
        if self.game().world().read::<Item>(thing).is_some() && self.dice.percent(70) {
            return self.take_and_use().map(drop);
        }
        let way = player_pos(self.game()).and_then(|here| here.direction_to(pos));
        for _ in 0..self.dice.die(3) {
            self.list()?;
            let is_apt = |it: &Action| match way_of(it).filter(|it| Direction::COMPASS.contains(it))
            {
                Some(aimed) => Some(aimed) == way,
                None => !before.contains(it),
            };
            if !self.try_any(is_apt)? {
                self.try_any(|_| true)?;
            }
        }
        Ok(())
    }

    /// Goes to a room nearby, or to any tile.
    fn wander(&mut self) -> Played {
        let world = self.game().world();
        if let Some((rooms, here)) = Rooms::of(world).zip(self.zone.room) {
            let mut near = ways_from(rooms, here, &[]);
            near.truncate(4);
            return self.dice.pick(&near).map_or(Ok(()), |it| self.go_to_room(it.0).map(drop));
        }
        // Each kind of ground is as likely as another.
        let tiles = &world.resource::<Level>().tiles;
        let ground: Vec<_> =
            tiles.iter().filter(|it| it.1.is_walkable()).map(|it| (it.0, *it.1)).collect();
        let mut kinds = Vec::new();
        for (_, tile) in &ground {
            if !kinds.contains(tile) {
                kinds.push(*tile);
            }
        }
        let kind = self.dice.pick(&kinds);
        let spots: Vec<_> = ground.iter().filter(|it| Some(&it.1) == kind).collect();
        self.listed.clear();
        self.dice.pick(&spots).map_or(Ok(()), |it| self.walk_to(it.0).map(drop))
    }

    /// Does the last thing again, mostly once.
    fn repeat(&mut self) -> Played {
        if self.last_try.is_none() {
            self.try_any(|_| true)?;
        }
        let Some(action) = self.last_try.clone() else { return Ok(()) };
        let times = if self.dice.percent(92) { self.dice.die(2) } else { self.dice.die(24) };
        let answers = self.last_answers.clone();
        for _ in 0..times {
            if answers.is_empty() && !self.try_out(action.clone())? {
                break;
            }
            for next in [&action].into_iter().chain(&answers).filter(|_| !answers.is_empty()) {
                self.attempt(next.clone())?;
            }
            self.answer()?;
        }
        Ok(())
    }

    /// Plays one verb on one thing after another, so that their effects come together.
    fn use_on_everything(&mut self) -> Played {
        if self.last_try.is_none() {
            self.try_any(|it| way_of(it).is_none())?;
        }
        let Some(last) = self.last_try.clone() else { return Ok(()) };
        for _ in 0..self.dice.die(8) {
            let alike = self.game().view().legal_actions_of(last.verb());
            let action = self.rare(&alike).filter(|it| way_of(it).is_none());
            let Some(action) = action else { break };
            self.try_out(action)?;
            if alike.len() == 1 && self.last_answers.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Does something else with the last thing, the same with another, or what the last action
    /// has made possible.
    fn follow_up(&mut self) -> Played {
        if self.last_try.is_none() {
            self.try_any(|it| way_of(it).is_none())?;
        }
        let Some(last) = self.last_try.clone() else { return Ok(()) };
        let parts =
            grond_engine::actions::cuts(last.operand(), &["in", "on", "to", "from", "with"]);
        let mut things: Vec<_> = parts.flat_map(|(first, second)| [first, second]).collect();
        if things.is_empty() {
            things.extend(last.operand().split(", ").filter(|it| !it.is_empty()));
        }
        let is_done = match (self.dice.below(4), self.dice.pick(&things)) {
            (0 | 1, Some(thing)) if way_of(&last).is_none() => self.try_a_verb_on(thing)?,
            (0 | 2, _) => {
                let alike = self.game().view().legal_actions_of(last.verb());
                self.rare(&alike).map_or(Ok(false), |it| self.try_out(it))?
            }
            _ => false,
        };
        if !is_done {
            let before = std::mem::take(&mut self.listed);
            self.try_any(|it| way_of(it).is_none() && !before.contains(it))?;
        }
        Ok(())
    }

    fn pass_time(&mut self) -> Played {
        for _ in 0..self.dice.die(8) * self.dice.die(8) {
            if !self.fight()? && !self.rest()? {
                break;
            }
        }
        Ok(())
    }
}
