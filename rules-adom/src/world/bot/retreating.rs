//! Giving ground: to a corridor against many, and to the stairs against too many.

use grond_core::dungeon::{Goal, neighbours};

use super::Smart;
use super::notes::Retreat;
use super::odds::{Battle, CROWDED, HOPELESS};
use super::situation::Situation;
use crate::combat::Tactic;
use crate::prelude::*;

/// How often it makes for a corridor, and for the stairs, on one level.
const MOST_STANDS: u32 = 10;
const MOST_FLIGHTS: u32 = 6;
/// How far it goes for each, and the steps that it gives to each.
const TO_A_CORRIDOR: i32 = 6;
const TO_THE_STAIRS: i32 = 25;
const STAND_STEPS: u32 = 14;
const FLIGHT_STEPS: u32 = 45;

impl Situation<'_> {
    /// Whether at most two enemies could stand beside a tile.
    pub(super) fn is_narrow(&self, pos: Pos) -> bool {
        let is_open = |pos: &Pos| !matches!(self.tile(*pos), Some(Tile::Wall | Tile::Tree));
        neighbours(pos).filter(is_open).count() <= 2
    }

    /// Whether an enemy stands on a tile or beside it.
    fn is_guarded(&self, pos: Pos) -> bool {
        self.actors(Attitude::Hostile).any(|(_, _, at)| at.distance(pos) <= 1)
    }

    /// The tiles on which it would have to pass an enemy.
    fn guarded(&self) -> Vec<Pos> {
        let enemies = self.actors(Attitude::Hostile).map(|(_, _, pos)| pos);
        let beside = |pos: Pos| neighbours(pos).filter(move |_| pos.distance(self.here) > 1);
        enemies.flat_map(|pos| beside(pos).chain([pos])).collect()
    }
}

impl Smart {
    /// Goes on with a retreat, or begins one if the odds call for it.
    pub(super) fn retreat(&mut self, now: &Situation, battle: Option<&Battle>) -> Option<Action> {
        if now.is_dazed() {
            return None;
        }
        if let Some(battle) = battle {
            self.consider_flight(battle);
            self.consider_a_stand(battle);
        }
        let step = self.flee(now, battle).or_else(|| self.fall_back(now, battle))?;
        let is_exposed = battle.is_some_and(|it| {
            step.verb() == "move" && it.foes[0].distance <= 2 && it.arms.tactic != Tactic::Coward
        });
        self.adopt(now, is_exposed.then_some(Tactic::Coward)).or(Some(step))
    }

    fn consider_flight(&mut self, battle: &Battle) {
        let (now, level) = (battle.now, &mut self.level);
        if battle.expected_loss < HOPELESS
            || level.flight.is_some()
            || level.flights >= MOST_FLIGHTS
        {
            return;
        }
        let Some(stairs) = now.find(Tile::UpStairs) else { return };
        let distance = stairs.distance(now.here);
        let mut chasers = battle.foes.iter().filter(|it| it.advances());
        let is_caught = chasers.any(|foe| {
            distance * (foe.speed() - battle.arms.speed) > (foe.distance + 1) * battle.arms.speed
        });
        // One neighbour would only follow it up.
        let is_a_duel = battle.foes.len() == 1
            && battle.foes[0].distance == 1
            && battle.foes[0].speed() >= battle.arms.speed;
        if distance <= TO_THE_STAIRS && !is_caught && !is_a_duel {
            level.flights += 1;
            level.flight = Some(Retreat { to: stairs, until: self.steps + FLIGHT_STEPS });
        }
    }

    fn flee(&mut self, now: &Situation, battle: Option<&Battle>) -> Option<Action> {
        let Retreat { to: stairs, until } = self.level.flight.take()?;
        if stairs == now.here {
            return now.attempt("up", "");
        }
        let is_cornered = battle.is_some_and(|it| it.neighbours().count() > 2);
        let goes_on = self.steps < until && !is_cornered;
        let step =
            goes_on.then(|| self.step_to(now, Goal::Tiles(vec![stairs]), now.guarded()))??;
        self.level.flight = Some(Retreat { to: stairs, until });
        Some(step)
    }

    fn consider_a_stand(&mut self, battle: &Battle) {
        let (now, level) = (battle.now, &mut self.level);
        let is_a_pack = battle.foes.iter().filter(|it| it.advances()).count() > 1;
        if !is_a_pack
            || battle.expected_loss < CROWDED
            || level.stand.is_some()
            || level.stands >= MOST_STANDS
        {
            return;
        }
        let reach = if battle.foes[0].distance == 1 { 2 } else { TO_A_CORRIDOR };
        let is_refuge = |pos: &Pos| {
            let distance = pos.distance(now.here);
            distance <= reach
                && now.tile(*pos).is_some_and(|it| it.is_walkable() && it != Tile::Water)
                && now.is_narrow(*pos)
                && (distance == 0 || !now.is_guarded(*pos))
                && battle.foes.iter().all(|foe| foe.pos.distance(*pos) > distance)
        };
        let refuges = now.map.iter().map(|(pos, _)| pos).filter(is_refuge);
        if let Some(refuge) = refuges.min_by_key(|pos| pos.distance(now.here)) {
            level.stands += 1;
            level.stand = Some(Retreat { to: refuge, until: self.steps + STAND_STEPS });
        }
    }

    fn fall_back(&mut self, now: &Situation, battle: Option<&Battle>) -> Option<Action> {
        let Retreat { to: refuge, until } =
            self.level.stand.take().filter(|it| self.steps < it.until)?;
        let neighbours = battle.map_or(0, |it| it.neighbours().count());
        if refuge == now.here {
            // It stays for as long as they come, but not to be shot at.
            let until = if neighbours > 0 { self.steps + STAND_STEPS / 3 } else { until };
            let is_shot = neighbours == 0 && self.was_attacked && !self.has_struck;
            self.level.stand = (!is_shot).then_some(Retreat { to: refuge, until });
            return battle.is_none().then(|| self.hold_ground(now))?;
        }
        let goes_on = neighbours == 0 || refuge.distance(now.here) <= 2;
        let step =
            goes_on.then(|| self.step_to(now, Goal::Tiles(vec![refuge]), now.guarded()))??;
        self.level.stand = Some(Retreat { to: refuge, until });
        Some(step)
    }

    /// Waits for the enemy, if it has chosen this tile to meet them on.
    pub(super) fn hold_ground(&self, now: &Situation) -> Option<Action> {
        self.level.stand.filter(|it| it.to == now.here).map(|_| Action::new("rest"))
    }
}
