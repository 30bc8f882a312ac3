//! The level as the bot knows it, and finding a way across it.

use std::collections::BTreeMap;

use grond_core::dungeon::step_to_nearest;
use grond_core::frame::{Cell, Figure};

use crate::content::Terrain;
use crate::prelude::*;

/// What the bot makes of one scene.
#[derive(Clone)]
pub(super) struct Chart<'a> {
    pub(super) map: &'a Grid<Cell>,
    pub(super) here: Pos,
    /// What it would rather not step on, and how much rather.
    nuisances: BTreeMap<Pos, u32>,
    /// Whether its ways may lead through deep water.
    pub(super) wades: bool,
}

/// The fixtures that are seen or remembered.
pub(super) fn fixtures(scene: &Scene) -> impl Iterator<Item = &Figure> {
    let remembered = scene.remembered.iter().filter(|it| is_fixture(it));
    scene.fixtures.iter().chain(remembered)
}

pub(super) fn is_fixture(figure: &Figure) -> bool {
    figure.glyph.is_some_and(|glyph| glyph.symbol == '^') || Fixture::named(&figure.key).is_some()
}

impl<'a> Chart<'a> {
    pub(super) fn of(scene: &'a Scene) -> Option<Self> {
        let hazards = fixtures(scene).filter_map(|fixture| match fixture.glyph?.symbol {
            '^' | '*' => Some((fixture.pos?, 40)),
            '|' => Some((fixture.pos?, 6)),
            _ => None,
        });
        let bystanders = scene.actors.iter().filter(|it| it.attitude == Some(Attitude::Neutral));
        let nuisances = hazards.chain(bystanders.filter_map(|it| Some((it.pos?, 30)))).collect();
        Some(Self { map: scene.map.as_ref()?, here: scene.player.pos?, nuisances, wades: false })
    }

    pub(super) fn tile(&self, pos: Pos) -> Option<Tile> {
        self.map.get(pos)?.tile
    }

    pub(super) fn is_wet(&self, pos: Pos) -> bool {
        self.tile(pos) == Some(Tile::Water)
    }

    pub(super) fn find(&self, tile: Tile) -> Option<Pos> {
        self.map.iter().find(|(_, cell)| cell.tile == Some(tile)).map(|(pos, _)| pos)
    }

    fn is_unknown(&self, pos: Pos) -> bool {
        self.map.get(pos).is_some_and(|cell| cell.tile.is_none())
    }

    /// Whether standing there would show something new.
    pub(super) fn is_frontier(&self, pos: Pos) -> bool {
        Direction::COMPASS.iter().any(|way| self.is_unknown(pos.step(*way)))
    }

    fn cost(&self, pos: Pos) -> Option<u32> {
        let ground = match self.tile(pos)? {
            Tile::Wall | Tile::Tree => return None,
            Tile::Water if self.wades => 60,
            Tile::Water => return None,
            Tile::ShutDoor => 3,
            _ => 1,
        };
        Some(ground + self.nuisances.get(&pos).unwrap_or(&0))
    }

    /// The first step towards the cheapest tile that `is_goal`, other than the bot's own.
    pub(super) fn toward(&self, is_goal: impl Fn(Pos) -> bool) -> Option<Direction> {
        step_to_nearest(self.map, self.here, |pos| self.cost(pos), is_goal)
    }

    /// The first step towards `goal` across the wilderness, where the unknown is taken for hills.
    pub(super) fn overland(&self, goal: Pos) -> Option<Direction> {
        let hours = |pos| {
            let terrain = match self.map.get(pos)?.glyph.symbol {
                '.' | 'o' | '*' => Terrain::Road,
                '^' | '=' => return Some(50),
                _ => Terrain::Hills,
            };
            Some(crate::content::hours(terrain).unsigned_abs())
        };
        step_to_nearest(self.map, self.here, hours, |pos| pos == goal)
    }
}
