//! What the search of one game has learnt of its zones, and the choice of one to start in.

use std::collections::BTreeMap;

use grond_engine::prelude::{Pos, Stream};

use super::aim::{Aim, ByAim};
use super::state::State;
use super::tally::draw;
use crate::checker::zone::Zone;

const MOST_SORE_SPOTS: usize = 24;

#[derive(Default)]
struct Region {
    /// How many outings were started in it, for each aim.
    picks: ByAim<f32>,
    /// The zone and tile from which it was first entered.
    entrance: Option<(Zone, Option<Pos>)>,
    /// The most health that the player has had in it.
    health: f32,
    /// The greatest depth that has been reached through it, and whether that is a dungeon's bottom.
    deepest: i32,
    is_finished: bool,
    /// Where outings were last held up by wounds.
    sore_spots: Vec<Pos>,
}

#[derive(Default)]
pub(super) struct Atlas(BTreeMap<Zone, Region>);

impl Atlas {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has(&self, zone: Zone) -> bool {
        self.0.contains_key(&zone)
    }

    /// Whether the bottom of the dungeon that `zone` is part of has been reached.
    pub(super) fn is_finished(&self, zone: Zone) -> bool {
        self.0.get(&zone).is_some_and(|it| it.is_finished)
    }

    /// How much is to be hoped from leaving `zone` at that tile, if that has been done.
    pub(super) fn promise(&self, zone: Zone, pos: Pos) -> Option<f32> {
        let region = self.0.values().find(|it| it.entrance == Some((zone, Some(pos))))?;
        let gain = if region.is_finished { 0 } else { region.deepest.saturating_sub(zone.depth) };
        Some(0.02 + (gain as f32).powi(2))
    }

    pub(super) fn sore_spots(&self, zone: Zone) -> &[Pos] {
        self.0.get(&zone).map_or(&[], |it| &it.sore_spots)
    }

    pub(super) fn note_sore_spot(&mut self, zone: Zone, pos: Pos) {
        if let Some(Region { sore_spots, .. }) = self.0.get_mut(&zone) {
            sore_spots.insert(0, pos);
            sore_spots.truncate(MOST_SORE_SPOTS);
        }
    }

    /// Learns from a state that is being kept.
    pub(super) fn note(&mut self, state: &State) {
        let new = || Region { entrance: state.past.came_from, ..Region::default() };
        let region = self.0.entry(state.zone).or_insert_with(new);
        // A healthier player may get through where the others did not.
        if state.health > region.health * 1.15 {
            region.health = state.health;
            region.picks[Aim::Dive as usize] /= 2.0;
            region.picks[Aim::Grow as usize] /= 2.0;
        }
        let (mut zone, is_bottom) = (state.zone, state.past.bottom == Some(state.zone));
        while let Some(region) = self.0.get_mut(&zone).filter(|_| zone.depth > 0) {
            region.deepest = region.deepest.max(state.zone.depth);
            region.is_finished |= is_bottom;
            match region.entrance {
                Some((above, _)) if above.depth < zone.depth => zone = above,
                _ => break,
            }
        }
    }

    pub(super) fn count_pick(&mut self, zone: Zone, aim: Aim) {
        self.0.entry(zone).or_default().picks[aim as usize] += 1.0;
    }

    /// A number that falls from 1 as outings with that aim are started in the zone.
    pub(super) fn freshness(&self, zone: Zone, aim: Aim) -> f32 {
        self.0.get(&zone).map_or(1.0, |it| (1.0 + it.picks[aim as usize] / 3.0).powi(-2))
    }

    /// A dive favours the deepest zones that the player has been healthy in. It comes back to the
    /// others as that fails, since the deepest may be a dead end.
    pub(super) fn seldom_tried(
        &self,
        aim: Aim,
        goal: Option<Zone>,
        dice: &mut Stream,
    ) -> Option<Zone> {
        let open = self.0.iter().filter(|(_, it)| aim != Aim::Dive || !it.is_finished);
        let deepest = open.map(|(zone, _)| zone.depth).max().unwrap_or(0);
        let aimed_at = goal.map_or(deepest, |goal| goal.depth.min(deepest));
        let weight = |(zone, region): (&Zone, &Region)| {
            let behind = aimed_at.abs_diff(zone.depth);
            let share = match aim {
                Aim::Dive if region.is_finished => region.health.powi(3) / 256.0,
                Aim::Dive => region.health.powi(3) / 4_u32.pow(behind.min(5)) as f32,
                _ if goal == Some(*zone) => 400.0,
                _ => 1.0 / (1 + behind.min(12) / 4) as f32,
            };
            share * self.freshness(*zone, aim)
        };
        let weights: Vec<_> = self.0.iter().map(weight).collect();
        self.0.keys().nth(draw(dice, &weights)?).copied()
    }
}
