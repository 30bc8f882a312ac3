//! Getting about a level, by the kit's routes.

use grond_core::dungeon::{Goal, Route, neighbours, secret_door_odds};

use super::Smart;
use super::notes::count;
use super::situation::Situation;
use crate::prelude::*;

/// The tries that it gives a door, unless there is no other way on.
const PERSISTENCE: u32 = 25;
/// The tries that it gives to getting past the peaceful on one tile.
const MOST_JOSTLES: u32 = 15;
/// The percentage of its hit points that it wants before it enters water, and under which it makes
/// for the nearest bank.
const FIT_TO_SWIM: i32 = 90;
const SINKING: i32 = 40;

impl Situation<'_> {
    /// The known tiles of which something is true.
    fn tiles(&self, suits: impl Fn(Pos, Tile) -> bool) -> Vec<Pos> {
        let known = self.map.iter().filter_map(|(pos, cell)| Some((pos, cell.tile?)));
        known.filter(|(pos, tile)| suits(*pos, *tile)).map(|(pos, _)| pos).collect()
    }

    pub(super) fn find(&self, tile: Tile) -> Option<Pos> {
        self.map.iter().find(|(_, cell)| cell.tile == Some(tile)).map(|(pos, _)| pos)
    }

    fn water(&self) -> Vec<Pos> {
        self.tiles(|_, tile| tile == Tile::Water)
    }
}

impl Smart {
    /// A step along a route. It forces a door that will not open, and gets past the peaceful.
    fn follow(&mut self, now: &Situation, mut route: Route) -> Option<Action> {
        let barred = self.level.jostles.iter().filter(|(_, tries)| **tries > MOST_JOSTLES);
        route.shunned.extend(barred.map(|(pos, _)| *pos));
        let step = now.view.inquire(route)?;
        let way = step.direction().ok()?;
        let (to, word) = (now.here.step(way), way.abbreviation());
        if let Some(other) = now.actor_at(to).filter(|it| it.attitude == Some(Attitude::Neutral)) {
            count(&mut self.level.jostles, to);
            let swap = now
                .attempt("swap", word)
                .filter(|_| count(&mut self.level.swaps, other.id) % 3 != 2);
            return swap.or_else(|| now.stagger());
        }
        match now.tile(to)? {
            Tile::Water if now.tile(now.here)? != Tile::Water && now.health() < FIT_TO_SWIM => {
                let rest = || {
                    now.attempt("recover", "")
                        .filter(|_| now.me.satiation > 0 && !self.was_attacked)
                };
                rest().or(Some(step))
            }
            Tile::ShutDoor => {
                // Of each eight tries, the last five are kicks.
                let verb = match count(&mut self.level.door_tries, to) % 8 {
                    1 | 3 => "open",
                    2 => "unlock",
                    _ => "kick",
                };
                now.attempt(verb, word).or_else(|| now.attempt("kick", word))
            }
            _ => Some(step),
        }
    }

    /// One step by a safe way that keeps off some tiles.
    pub(super) fn step_to(
        &mut self,
        now: &Situation,
        goal: Goal,
        shunned: Vec<Pos>,
    ) -> Option<Action> {
        let mut route = Route::to(goal);
        route.shunned = shunned;
        self.follow(now, route)
    }

    /// Goes by a safe way: all of it as one action, or else a step.
    pub(super) fn go_to(&mut self, now: &Situation, goal: Goal) -> Option<Action> {
        let errand = match &goal {
            _ if self.is_held_up => None,
            Goal::Unexplored => now.attempt("explore", ""),
            Goal::Ground(Tile::UpStairs) => now.attempt("travel", "<"),
            Goal::Ground(Tile::DownStairs) => now.attempt("travel", ">"),
            Goal::Tiles(tiles) if tiles.len() == 1 => {
                now.attempt("travel", &format!("{},{}", tiles[0].x, tiles[0].y))
            }
            _ => None,
        };
        self.errand_from = errand.as_ref().map(|_| now.here);
        errand.or_else(|| self.step_to(now, goal, Vec::new()))
    }

    /// A step by a way that may have traps and locks in it, and keeps off some tiles.
    fn risky_step(&mut self, now: &Situation, goal: Goal, shunned: Vec<Pos>) -> Option<Action> {
        let mut route = Route::to(goal);
        (route.is_daring, route.shunned) = (true, shunned);
        self.follow(now, route)
    }

    /// Goes to unseen ground, through locked doors too.
    pub(super) fn explore(&mut self, now: &Situation) -> Option<Action> {
        self.go_to(now, Goal::Unexplored).or_else(|| {
            let is_stubborn = |pos| self.level.door_tries.get(&pos) > Some(&PERSISTENCE);
            let mut shunned = now.tiles(|pos, tile| tile == Tile::Water || is_stubborn(pos));
            let is_hazard = |it: &&grond_core::frame::Figure| {
                it.glyph.is_some_and(|it| it.symbol == Fixture::Trap.glyph().symbol)
            };
            let traps = now.scene.fixtures.iter().chain(&now.scene.remembered).filter(is_hazard);
            shunned.extend(traps.chain(now.fixtures(Fixture::Hole)).filter_map(|it| it.pos));
            self.risky_step(now, Goal::Unexplored, shunned)
        })
    }

    /// Makes for a goal, or looks for a way to it, by ever bolder means.
    pub(super) fn press_on(&mut self, now: &Situation, goal: &Goal) -> Option<Action> {
        (self.go_to(now, goal.clone()))
            .or_else(|| self.risky_step(now, goal.clone(), now.water()))
            .or_else(|| self.explore(now))
            .or_else(|| self.risky_step(now, goal.clone(), Vec::new()))
            .or_else(|| self.risky_step(now, Goal::Unexplored, Vec::new()))
            .or_else(|| self.search(now))
    }

    /// Each turn in water may hurt, so it does nothing there but cross, or get out.
    pub(super) fn swim(&mut self, now: &Situation) -> Option<Action> {
        (now.tile(now.here) == Some(Tile::Water) && !now.me.is_overland).then_some(())?;
        let stairs = Goal::Ground(if self.is_climbing { Tile::UpStairs } else { Tile::DownStairs });
        let onward = |it: &mut Self| {
            it.risky_step(now, stairs, Vec::new())
                .or_else(|| it.risky_step(now, Goal::Unexplored, Vec::new()))
        };
        ((now.health() >= SINKING).then(|| onward(self)).flatten())
            .or_else(|| self.risky_step(now, Goal::Ground(Tile::Floor), Vec::new()))
    }

    /// Searches where a secret door is likeliest, and has been searched for least.
    fn search(&mut self, now: &Situation) -> Option<Action> {
        (0..12).map(|round| 3 << round).find_map(|most: u32| {
            let searches = |pos| self.level.searches.get(&pos).copied().unwrap_or(0);
            // In the end it tries every wall, since it may have been teleported behind one.
            let is_by_wall = |pos| neighbours(pos).any(|it| now.tile(it) == Some(Tile::Wall));
            let odds =
                |pos| secret_door_odds(now.map, pos).max(u32::from(most > 6 && is_by_wall(pos)));
            let is_due = |pos| searches(pos) < odds(pos) * most / 4;
            if is_due(now.here) {
                count(&mut self.level.searches, now.here);
                return Some(Action::new("search"));
            }
            let due = now.tiles(|pos, tile| tile == Tile::Floor && is_due(pos));
            self.risky_step(now, Goal::Tiles(due), now.water())
        })
    }
}

impl Situation<'_> {
    /// A step at random onto free floor, or else a wait. It ends a dance with someone in the way.
    pub(super) fn stagger(&self) -> Option<Action> {
        let is_free = |way: &Direction| {
            let to = self.here.step(*way);
            self.tile(to).is_some_and(|it| it.is_walkable() && it != Tile::Water)
                && self.actor_at(to).is_none()
        };
        let ways: Vec<_> = Direction::COMPASS.into_iter().filter(is_free).collect();
        let way = self.view.bot_stream().pick(&ways).copied();
        way.and_then(|it| self.attempt("move", it.abbreviation()))
            .or_else(|| self.attempt("rest", ""))
    }
}
