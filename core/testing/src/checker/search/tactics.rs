//! What an outing does: it presses on, follows a walkthrough, or tries short runs of things.

use grond_engine::prelude::*;
use grond_engine::rooms::Rooms;
use grond_engine::things::Things;

use super::archive::Aim;
use super::outing::Outing;
use super::tally::{draw, mark};
use crate::checker::travel::{Played, Stop, Traveller, accepts, enemy_at_hand, way_of, ways_from};
use crate::checker::zone::{Zone, health, is_alive, is_enemy, kind_of, player_pos};

/// The most tactics in one outing. It ends sooner if its actions are used up.
const MOST_TACTICS: u32 = 60;
/// How many actions a survey tries from one state.
const SURVEYED: usize = 8;
/// How often a command of a walkthrough is tried.
const TRIES: u32 = 12;

type Tactic = fn(&mut Outing) -> Played;

/// Each tactic of an experiment, after how likely it is.
const EXPERIMENTS: [(f32, Tactic); 13] = [
    (24.0, |it| it.try_any(|_| true).map(drop)),
    (12.0, |it| it.list().and_then(|()| it.try_any(|it| way_of(it).is_none()).map(drop))),
    (8.0, |it| it.repeat()),
    (16.0, |it| it.follow_up()),
    (8.0, |it| it.visit()),
    (4.0, |it| it.gather(2)),
    (4.0, |it| it.hunt()),
    (3.0, |it| it.leave_and_return()),
    (2.0, |it| it.wander()),
    (1.0, |it| it.pass_time()),
    (6.0, |it| it.type_words()),
    (4.0, |it| it.try_unlisted()),
    (0.2, |it| it.lend_to_a_bot(20).map(drop)),
];

impl Outing<'_> {
    /// Goes out from its start, from which `earlier` outings with that aim have gone.
    pub(super) fn go(&mut self, aim: Aim, earlier: u32) -> Played {
        self.go_to_start()?;
        if aim == Aim::Experiment && self.dice.percent(if earlier == 0 { 50 } else { 10 }) {
            self.survey()?;
        }
        if self.dice.percent(if earlier == 0 { 12 } else { 4 }) {
            self.copy()?;
        }
        match aim {
            Aim::Advance => self.advance(),
            Aim::Experiment => self.experiment(),
            Aim::Walkthrough => self.follow_walkthrough(),
        }
    }

    /// Tries rare actions one at a time, each from the start, since that state may not last.
    fn survey(&mut self) -> Played {
        for _ in 0..SURVEYED.min(self.allowance as usize / 4) {
            let tried = self.try_any(|_| true);
            // What is left of the list is of use only if no question has replaced it.
            if !self.last_answers.is_empty() || self.zone != self.start.zone {
                self.listed.clear();
            }
            match tried {
                Err(Stop::Broken(breach)) => return Err(breach.into()),
                _ => self.go_to_start()?,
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
        // Each outing does without some tactics, so that the others come in longer runs.
        let weights = EXPERIMENTS
            .map(|(weight, _)| weight * [0.02, 1.0, 1.0, 3.0][self.dice.below(4) as usize]);
        for _ in 0..MOST_TACTICS {
            self.answer()?;
            self.take_a_hint()?;
            let tactic = draw(&mut self.dice, &weights).unwrap_or(0);
            EXPERIMENTS[tactic].1(self)?;
        }
        Ok(())
    }

    fn advance(&mut self) -> Played {
        let has_map = player_pos(self.game()).is_some();
        if self.dice.percent(if has_map { 6 } else { 2 }) && self.lend_to_a_bot(self.allowance)? {
            return Ok(());
        }
        let is_hasty = self.dice.percent(50);
        self.is_bold &= !is_hasty;
        let greed = if is_hasty { 0 } else { [0, 1, 2, 6][self.dice.below(4) as usize] };
        let rests = self.start.health < 0.7 && self.dice.percent(50);
        let hunts = !is_hasty && self.dice.percent(30);
        for _ in 0..MOST_TACTICS {
            self.answer()?;
            if rests {
                self.recover()?;
            }
            self.gather(greed)?;
            if hunts {
                self.hunt()?;
            }
            if !self.press_on()? {
                self.hunt()?;
                self.visit()?;
            }
        }
        Ok(())
    }

    fn lend_to_a_bot(&mut self, steps: u32) -> Played<bool> {
        let mut bots: Vec<_> =
            self.lore.brief.bots.iter().filter_map(|name| self.game().bot(name).ok()).collect();
        let among = if self.dice.percent(75) { 1 } else { self.dice.die(bots.len() as i32) };
        bots.truncate(among as usize);
        let Some(mut bot) = bots.pop() else { return Ok(false) };
        for _ in 0..steps {
            let Some(action) = bot.choose(self.game().view()) else { break };
            self.act(action)?;
        }
        Ok(true)
    }

    fn follow_walkthrough(&mut self) -> Played {
        let all = &self.game().invariants().walkthroughs.clone();
        let anew = (self.dice.below(all.len() as u32) as usize, 0);
        let (which, done) = self.start.cue.unwrap_or(anew);
        for (index, command) in all.get(which).into_iter().flatten().enumerate().skip(done) {
            for tries in 0..TRIES {
                if self.is_bold || tries > 0 || command.as_str() == "fight" {
                    self.fight()?;
                }
                let (turn, is_asked) = (self.game().turn(), self.game().view().prompt().is_some());
                if self.attempt(command.clone())? && !self.game().events().is_foiled() {
                    break;
                } else if is_asked {
                    self.settle()?;
                } else if turn == self.game().turn() && enemy_at_hand(self.game()).is_none() {
                    break;
                }
            }
            self.cue = Some((which, index + 1));
            self.observe()?;
            self.cue = None;
        }
        self.experiment()
    }

    /// Goes one level down, or to a room that it has not been in.
    fn press_on(&mut self) -> Played<bool> {
        let Some((rooms, here)) = Rooms::of(self.game().world()).zip(self.zone.room) else {
            return self.take_stairs(Tile::DownStairs, "down");
        };
        let all: Vec<_> = ways_from(rooms, here, &[]).into_iter().map(|(room, _)| room).collect();
        let new: Vec<_> =
            all.iter().copied().filter(|it| !rooms.was_visited(*it)).take(3).collect();
        let among = if new.is_empty() || self.dice.percent(20) { all } else { new };
        self.dice.pick(&among).map_or(Ok(false), |room| self.go_to_room(*room))
    }

    /// Where a level has no such stairs, any fixture may be the way on.
    fn take_stairs(&mut self, stairs: Tile, verb: &str) -> Played<bool> {
        let (zone, tiles) = (self.zone, &self.game().world().resource::<Level>().tiles);
        let mut spots: Vec<_> = tiles.iter().filter(|it| *it.1 == stairs).map(|it| it.0).collect();
        let are_stairs = !spots.is_empty();
        if !are_stairs {
            let is_fixture = |world: &World, it| {
                world.read::<Item>(it).is_none() && world.read::<Actor>(it).is_none()
            };
            spots.extend(self.things(is_fixture).into_iter().map(|(_, pos)| pos));
        }
        let Some(&spot) = self.dice.pick(&spots) else { return Ok(false) };
        if self.walk_to(spot)? && !self.attempt(Action::new(verb))? && are_stairs {
            self.list()?;
            self.try_any(|it| way_of(it).is_none_or(|way| !Direction::COMPASS.contains(&way)))?;
        }
        self.settle()?;
        Ok(self.zone != zone)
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
        // Stairs may be far apart, so this gets more actions than the outing was given.
        self.allowance = self.most.min(self.allowance + 60);
        for (stairs, verb) in ways {
            if !self.take_stairs(stairs, verb)? {
                return Ok(());
            }
        }
        let pos = pos.filter(|_| Zone::of(self.game()) == home && self.dice.percent(50));
        pos.map_or(Ok(()), |pos| self.walk_to(pos).map(drop))
    }

    /// The things on the level that `fits`, the nearest first.
    fn things(&self, fits: fn(&World, Id) -> bool) -> Vec<(Id, Pos)> {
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

    /// One of those, by how near it is and how seldom its kind has been gone to.
    fn rare_thing(&mut self, fits: fn(&World, Id) -> bool) -> Option<(Id, Pos)> {
        let (things, here) = (self.things(fits), player_pos(self.game())?);
        let kinds: Vec<_> =
            things.iter().map(|it| mark(("to", kind_of(self.game().world(), it.0)))).collect();
        let weight = |((_, pos), kind): (&(Id, Pos), &u64)| {
            let nearness = 1.0 / (3 + pos.distance(here)) as f32;
            let rarity = |mark| 1.0 / (1.0 + self.count(mark));
            nearness * nearness * (rarity(*kind) + rarity(mark((kind, self.zone))) / 4.0)
        };
        let weights: Vec<_> = things.iter().zip(&kinds).map(weight).collect();
        let drawn = draw(&mut self.dice, &weights)?;
        self.add_to_count(kinds[drawn]);
        self.add_to_count(mark((kinds[drawn], self.zone)));
        Some(things[drawn])
    }

    /// Goes to a thing, and tries what has become possible there.
    fn visit(&mut self) -> Played {
        let Some((thing, pos)) = self.rare_thing(|_, _| true) else {
            return self.try_any(|_| true).map(drop);
        };
        self.list()?;
        let before = self.listed.clone();
        let space = Space::of(self.game().world());
        let is_solid = is_alive(self.game().world(), thing) || !space.level().is_walkable(pos);
        self.pursue(|game| Space::of(game.world()).pos(thing), i32::from(is_solid))?;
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

    /// Picks up as many as `count` things.
    fn gather(&mut self, count: u32) -> Played {
        for _ in 0..count {
            if self.zone.room.is_some() {
                self.fight()?;
            } else {
                let item = self.rare_thing(|world, it| world.read::<Item>(it).is_some());
                if !item.map_or(Ok(false), |(_, pos)| self.walk_to(pos))? {
                    break;
                }
            }
            let view = self.game().view();
            let takes = [view.legal_actions_of("take"), view.legal_actions_of("get")].concat();
            match self.rare(&takes) {
                Some(take) => _ = self.try_out(take)?,
                None if self.zone.room.is_some() => break,
                None => {}
            }
            self.listed.clear();
        }
        Ok(())
    }

    fn hunt(&mut self) -> Played {
        if !self.fight()?
            && let Some((enemy, _)) = self.rare_thing(is_enemy)
        {
            self.kill(enemy)?;
        }
        self.listed.clear();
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
        let times = if self.dice.percent(85) { self.dice.die(2) } else { self.dice.die(24) };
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

    /// Rests for as long as that restores health.
    fn recover(&mut self) -> Played {
        let mut since_gain = 0;
        while since_gain < 25 {
            let (before, most) = health(self.game());
            if i64::from(before) * 10 >= i64::from(most) * 8 || !(self.fight()? || self.rest()?) {
                break;
            }
            since_gain = if health(self.game()).0 > before { 0 } else { since_gain + 1 };
        }
        Ok(())
    }

    fn rest(&mut self) -> Played<bool> {
        self.settle()?;
        Ok(self.attempt(Action::new("rest"))? || self.attempt(Action::new("wait"))?)
    }
}
