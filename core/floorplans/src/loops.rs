//! More passages, so that there is more than one way round.

use grond_grid::chance::Stream;
use grond_grid::generation::sets::Sets;
use grond_grid::generation::{GenerationError, Step};
use grond_grid::grid::Direction;

use crate::floor_plan::FloorPlan;

/// Joins rooms of a [`FloorPlan`] that lie side by side. No new passage leads round a locked door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loops {
    percent: i32,
}

impl Loops {
    /// Makes that percentage of the passages that could be made, rounded up.
    pub const fn new(percent: i32) -> Self {
        Self { percent }
    }
}

impl Step<FloorPlan> for Loops {
    fn apply(&self, plan: &mut FloorPlan, stream: &mut Stream) -> Result<(), GenerationError> {
        GenerationError::check("the percentage of loops", self.percent, 0..=100)?;
        let mut wings = Sets::new(plan.spots().len());
        for room in plan.rooms() {
            for (_, next, _) in plan.passages(room).filter(|(.., door)| door.is_none()) {
                wings.join(room.index(), next.index());
            }
        }
        let sides =
            plan.rooms().flat_map(|room| [(room, Direction::East), (room, Direction::South)]);
        let mut walls: Vec<_> = sides
            .filter(|&(room, way)| {
                let next = plan.neighbour(room, way).filter(|_| plan.is_clear(room, way));
                next.is_some_and(|next| wings.root(room.index()) == wings.root(next.index()))
            })
            .collect();
        stream.shuffle(&mut walls);
        for &(room, way) in &walls[..(walls.len() * self.percent as usize).div_ceil(100)] {
            plan.join(room, way);
        }
        Ok(())
    }
}
