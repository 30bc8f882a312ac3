//! Locked doors, and keys that can be reached.

use grond_grid::chance::Stream;
use grond_grid::generation::{GenerationError, Step};
use grond_grid::grid::Direction;
use xxhash_rust::xxh3::xxh3_64;

use crate::floor_plan::{FloorPlan, Visit};
use grond_engine::things::RoomId;

/// A key lies in one of so many rooms that are visited before its door.
const NEAR: usize = 12;

/// Puts locked doors in a [`FloorPlan`], spread from its first room to its farthest.
///
/// A door is the only way to what lies behind it, and every key can be fetched, though perhaps
/// only with another. [`Loops`](super::loops::Loops) leave fewer places for doors, so lock first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locks {
    most: usize,
}

impl Locks {
    /// That many doors, or as many as there are places for.
    pub const fn new(most: usize) -> Self {
        Self { most }
    }
}

impl Step<FloorPlan> for Locks {
    fn apply(&self, plan: &mut FloorPlan, stream: &mut Stream) -> Result<(), GenerationError> {
        let tour = plan.tour();
        let is_cut_off = cut_off(plan, &tour);
        // A door needs a room before it for its key, beside the first and the one that it is in.
        let place = |(index, &(room, entry)): (usize, &Visit)| {
            let (from, way) = entry.filter(|_| index > 2 && is_cut_off[room.index()])?;
            (way < Direction::Up && plan.exit(from, way)?.door.is_none())
                .then_some((index, from, way))
        };
        let places: Vec<_> = tour.iter().enumerate().filter_map(place).collect();
        let count = self.most.min(places.len());
        for door in 0..count {
            let stretch = &places[door * places.len() / count..(door + 1) * places.len() / count];
            // One that shuts off a wing is better than one on a closet.
            let is_wing = |it: &&(usize, _, _)| plan.passages(tour[it.0].0).count() > 1;
            let wings: Vec<_> = stretch.iter().filter(is_wing).copied().collect();
            let choice = stream.pick(if wings.is_empty() { stretch } else { &wings });
            let Some(&(index, from, way)) = choice else { continue };
            let before =
                tour[index.saturating_sub(NEAR).max(1)..index].iter().map(|(room, _)| *room);
            let mut rooms: Vec<RoomId> = before.filter(|room| *room != from).collect();
            stream.shuffle(&mut rooms);
            if let Some(key) = rooms.into_iter().min_by_key(|room| plan.passages(*room).count()) {
                plan.lock(from, way, key);
            }
        }
        Ok(())
    }
}

/// For each room, whether the passage that the tour enters it by is on no loop.
///
/// Each passage gets a mark, which is added to both its rooms by exclusive or. Over all that is
/// reached through one passage, the marks cancel but for those of passages that lead out of it.
fn cut_off(plan: &FloorPlan, tour: &[Visit]) -> Vec<bool> {
    let mark = |a: RoomId, b: RoomId| {
        xxh3_64(&((a.min(b).index() as u64) << 32 | a.max(b).index() as u64).to_le_bytes())
    };
    let own = |room| plan.passages(room).fold(0, |marks, (_, next, _)| marks ^ mark(room, next));
    let mut marks: Vec<u64> = plan.rooms().map(own).collect();
    let mut is_cut_off = vec![false; marks.len()];
    for &(room, entry) in tour.iter().rev() {
        if let Some((from, _)) = entry {
            is_cut_off[room.index()] = marks[room.index()] == mark(from, room);
            marks[from.index()] ^= marks[room.index()];
        }
    }
    is_cut_off
}
