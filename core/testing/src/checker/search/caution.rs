//! Playing as one who reloads a save: when the player is hurt or killed, an outing goes back a few
//! steps and tries something else. Only the way that worked is kept.

use grond_engine::prelude::*;

use super::outing::Outing;
use super::state::State;
use crate::checker::travel::{Played, Stop, Traveller, enemy_at_hand};
use crate::checker::zone::{health, player_pos};

/// How many steps apart the waypoints are, while no enemy is at hand.
const STRIDE: usize = 6;
/// How many setbacks at one spot end an outing.
const MOST_SETBACKS: u32 = 24;
/// The share of their health that the player may lose between two waypoints at the first try.
const SCRATCH: f32 = 0.04;

/// A state to go back to.
pub(super) struct Waypoint {
    state: State,
    /// How many of the outing's moves lead to it.
    moves: usize,
}

/// What a careful outing remembers. One that is not has no waypoints.
#[derive(Default)]
pub(super) struct Caution {
    waypoints: Vec<Waypoint>,
    /// How many tries have failed at this spot, and how long the longest way was that did.
    setbacks: u32,
    trouble: usize,
    /// How much more of their health the player may lose after each setback.
    concession: f32,
    /// The health that the player must keep, however many tries fail.
    reserve: f32,
}

impl Caution {
    pub(super) const fn is_untroubled(&self) -> bool {
        self.setbacks == 0
    }
}

impl Outing<'_> {
    /// Plays `errand`, and after each setback plays it again from an earlier state.
    pub(super) fn carefully(&mut self, errand: impl Fn(&mut Self) -> Played) -> Played {
        let concession = [0.015, 0.04, 0.12][self.dice.below(3) as usize];
        let first = self.waypoint();
        let reserve = first.state.health * [0.0, 0.4, 0.6, 0.6, 0.75][self.dice.below(5) as usize];
        self.caution =
            Caution { waypoints: vec![first], concession, reserve, ..Caution::default() };
        let mut played = errand(self);
        while matches!(played, Err(Stop::Setback)) && self.caution.setbacks < MOST_SETBACKS {
            self.fall_back()?;
            played = self.vary().and_then(|()| errand(self));
        }
        self.caution = Caution::default();
        played
    }

    /// Plays `errand`, and takes it back unless `measure` comes to `least` or more.
    pub(super) fn tentatively(
        &mut self,
        (measure, least): (fn(&Game) -> i64, i64),
        errand: impl FnOnce(&mut Self) -> Played<bool>,
    ) -> Played<bool> {
        let waypoint = self.waypoint();
        let is_done = errand(self)?;
        if is_done && measure(self.game()) < least {
            self.caution.waypoints.retain(|it| it.moves <= waypoint.moves);
            self.go_back_to(&waypoint.state, waypoint.moves)?;
            return Ok(false);
        }
        Ok(is_done)
    }

    /// After each step of a careful outing: stops it if the step went badly, or sets a waypoint.
    pub(super) fn heed_danger(&mut self) -> Played {
        let Caution { waypoints, setbacks, concession, reserve, .. } = &self.caution;
        let Some(Waypoint { state: last, .. }) = waypoints.last() else { return Ok(()) };
        let (game, length) = (self.game(), self.length());
        let least = last.health * (1.0 - SCRATCH - *setbacks as f32 * concession);
        match game.outcome() {
            Some(Outcome::Won) => return Ok(()),
            None if health(game).0 as f32 >= least.max(*reserve).floor() => {}
            _ => {
                if self.caution.setbacks % 4 == 3 {
                    self.found.sore_spots.extend(player_pos(self.game()).map(|it| (self.zone, it)));
                }
                self.caution.setbacks += 1;
                self.caution.trouble = self.caution.trouble.max(length);
                return Err(Stop::Setback);
            }
        }
        let is_due = length >= last.trail.len() + STRIDE || last.zone != self.zone;
        if is_due || enemy_at_hand(game).is_some() {
            if length > self.caution.trouble {
                self.caution.setbacks = self.caution.setbacks * 2 / 3;
            }
            let waypoint = self.waypoint();
            self.caution.waypoints.push(waypoint);
        }
        Ok(())
    }

    fn waypoint(&mut self) -> Waypoint {
        Waypoint { state: self.state(), moves: self.found.moves.len() }
    }

    /// The more setbacks there have been, the further back it may go.
    fn fall_back(&mut self) -> Played {
        let mut waypoints = std::mem::take(&mut self.caution.waypoints);
        let reach = self.dice.below(self.caution.setbacks + 1);
        let back = self.dice.below(reach + 1) as usize;
        waypoints.truncate(waypoints.len().saturating_sub(back).max(1));
        if let Some(last) = waypoints.last() {
            self.go_back_to(&last.state, last.moves)?;
        }
        self.caution.waypoints = waypoints;
        Ok(())
    }

    /// Does something that may change what the monsters do, or the dice.
    fn vary(&mut self) -> Played {
        self.settle()?;
        let reach = 2 + self.caution.setbacks as i32 / 2;
        match (self.dice.below(10), player_pos(self.game())) {
            (0, _) => self.is_bold = !self.is_bold,
            (1 | 2, _) => _ = self.rest()?,
            (3..=5, Some(_)) => _ = self.step_aside(1)?,
            (6 | 7, Some(_)) => _ = self.step_aside(reach)?,
            (8, Some(_)) => _ = enemy_at_hand(self.game()).map(|it| self.strike(it)).transpose()?,
            _ => _ = self.try_any(|_| true)?,
        }
        Ok(())
    }

    /// Walks to some free tile within `reach`.
    fn step_aside(&mut self, reach: i32) -> Played<bool> {
        let Some(here) = player_pos(self.game()) else { return Ok(false) };
        for _ in 0..16 {
            let [x, y] = [here.x, here.y].map(|it| it + self.dice.die(2 * reach + 1) - reach - 1);
            let spot = Pos::new(x, y);
            if Space::of(self.game().world()).is_free(spot) {
                return match here.direction_to(spot).filter(|_| here.distance(spot) == 1) {
                    Some(way) => self.step(way),
                    None => self.walk_to(spot),
                };
            }
        }
        Ok(false)
    }
}
