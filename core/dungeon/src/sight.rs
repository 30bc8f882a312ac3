//! What the player sees.

use grond_engine::prelude::*;
use grond_engine::text::ShortText;
use grond_grid::grid::Mask;
use serde::{Deserialize, Serialize};

/// What the player sees now. Only a game with a [field of view](crate::DungeonRules::field_of_view) has it.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sight {
    pub(super) tiles: Mask,
    /// What events have told of, in the order of ids.
    pub(super) things: Vec<Seen>,
    pub(super) senses: Senses,
    /// The invisible on tiles in sight, and the sensed on other tiles, in the order of ids, each
    /// with whether it is perceived.
    exceptions: Vec<(Id, bool)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seen {
    pub(super) id: Id,
    pub(super) key: ShortText,
    pub(super) pos: Pos,
}

/// What the player had beyond plain sight, when they last looked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Senses {
    true_sight: i32,
    /// From where, and how far, they sense actors.
    pub(super) reach: Option<(Pos, i32)>,
}

impl Senses {
    pub(super) fn of(stats: &Stats, origin: Pos) -> Self {
        let (true_sight, range) = stats.senses();
        let reach = (range > 0).then_some((origin, range));
        Self { true_sight: true_sight.max(0), reach }
    }

    fn reaches(self, pos: Pos) -> bool {
        self.reach.is_some_and(|(origin, range)| origin.distance(pos) <= range)
    }
}

impl Sight {
    /// Whether the player sees that tile.
    pub fn sees(&self, pos: Pos) -> bool {
        self.tiles.get(pos)
    }

    /// Whether the thing is one of [`things`](Self::things).
    pub fn shows(&self, id: Id) -> bool {
        self.things.binary_search_by_key(&id, |seen| seen.id).is_ok()
    }

    /// The things on the map that have a [`Look`](grond_engine::things::Look) and are seen or sensed, in the order of their
    /// ids. The player is among them.
    pub fn things(&self) -> impl Iterator<Item = Id> {
        self.things.iter().map(|seen| seen.id)
    }

    /// Whether the thing, or what holds it, is on the map and is neither seen nor sensed.
    pub fn hides(&self, space: Space, thing: Id) -> bool {
        let outermost = space.holders(thing).last().unwrap_or(thing);
        let is_perceived = |pos| match self.exception(outermost) {
            Ok(at) => self.exceptions[at].1,
            Err(_) => self.sees(pos),
        };
        outermost != Id::PLAYER && space.pos(outermost).is_some_and(|pos| !is_perceived(pos))
    }

    pub(crate) const fn tiles(&self) -> &Mask {
        &self.tiles
    }

    /// Whether anything on that tile could be perceived.
    pub(super) fn covers(&self, pos: Pos) -> bool {
        self.sees(pos) || self.senses.reaches(pos)
    }

    /// Whether the thing was in plain sight, on a tile that still is.
    pub(super) fn stays_in_view(&self, id: Id) -> bool {
        let seen = self.things.binary_search_by_key(&id, |seen| seen.id);
        self.exceptions.is_empty() && seen.is_ok_and(|at| self.sees(self.things[at].pos))
    }

    /// Whether anything is on record of the thing.
    pub(super) fn knows(&self, id: Id) -> bool {
        self.shows(id) || self.exception(id).is_ok()
    }

    fn exception(&self, id: Id) -> Result<usize, usize> {
        self.exceptions.binary_search_by_key(&id, |(id, _)| *id)
    }

    /// Decides whether a thing is perceived, and keeps that for [`hides`](Self::hides).
    #[inline]
    pub(super) fn judge(
        &mut self,
        id: Id,
        pos: Option<Pos>,
        stats: Option<&Stats>,
        is_actor: bool,
    ) -> bool {
        let in_view = pos.is_some_and(|pos| self.sees(pos));
        let is_veiled = |stats: &Stats| stats.get(Stat::INVISIBILITY) > self.senses.true_sight;
        let is_perceived = (in_view && (id == Id::PLAYER || !stats.is_some_and(is_veiled)))
            || (is_actor && pos.is_some_and(|pos| self.senses.reaches(pos)));
        match (self.exception(id), is_perceived == in_view) {
            (Ok(at), true) => _ = self.exceptions.remove(at),
            (Ok(at), false) => self.exceptions[at].1 = is_perceived,
            (Err(at), false) => self.exceptions.insert(at, (id, is_perceived)),
            (Err(_), true) => {}
        }
        is_perceived
    }

    /// Every thing of which something is on record, in no order.
    pub(super) fn on_record(&self) -> impl Iterator<Item = Id> {
        self.things().chain(self.exceptions.iter().map(|(id, _)| *id))
    }
}

impl Saved for Sight {
    const NAME: &'static str = "core.sight";
    const VERSION: u32 = 2;
}
