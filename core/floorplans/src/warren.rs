//! Rooms that branch out from an entrance, floor below floor.

use grond_grid::chance::Stream;
use grond_grid::generation::{GenerationError, Generator, check_size};
use grond_grid::grid::Direction;

use crate::floor_plan::{FloorPlan, beside};
use grond_engine::rooms::Spot;
use grond_engine::things::RoomId;

/// The percentage of rooms that go on from the newest one, and do not branch off an older one.
const ONWARD: i32 = 55;
/// The percentage of rooms for which a diagonal passage is considered.
const DIAGONAL: i32 = 20;

/// Makes a [`FloorPlan`] with one way between any two rooms. The width and the height are those
/// of each floor, in cells. The first room is in the middle of the top floor's southern edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warren {
    rooms: i32,
    floors: i32,
}

impl Warren {
    /// That many rooms, from 1 to a million, on one floor.
    pub const fn new(rooms: i32) -> Self {
        Self { rooms, floors: 1 }
    }

    /// Shares the rooms evenly among floors, each with one stairway down to the next.
    #[must_use]
    pub const fn floors(self, floors: i32) -> Self {
        Self { floors, ..self }
    }
}

impl Generator<FloorPlan> for Warren {
    fn generate(
        &self,
        width: i32,
        height: i32,
        stream: &mut Stream,
    ) -> Result<FloorPlan, GenerationError> {
        let Self { rooms, floors } = *self;
        check_size(width, height, (1, 1))?;
        GenerationError::check("the number of rooms", rooms, 1..=1_000_000)?;
        GenerationError::check("the number of floors", floors, 1..=rooms)?;
        if (rooms - 1) / floors >= width * height {
            return Err(GenerationError::NoRoom { what: "so many rooms" });
        }
        let (width, height) = (width.unsigned_abs(), height.unsigned_abs());
        let mut plan = FloorPlan::default();
        let mut landing = Spot { x: width / 2, y: height - 1, floor: 0 };
        for floor in 0..floors {
            let wanted = plan.spots().len() + ((rooms + floor) / floors) as usize;
            let mut growing = Vec::from_iter(plan.add(landing));
            growing.iter().for_each(|first| _ = plan.join(*first, Direction::Up));
            // A floor that is not full always has a room with a free side.
            while plan.spots().len() < wanted {
                let any = stream.below(growing.len() as u32) as usize;
                let index = if stream.percent(ONWARD) { growing.len() - 1 } else { any };
                match branch(&mut plan, growing[index], (width, height), stream) {
                    Some(room) => growing.push(room),
                    None => _ = growing.swap_remove(index),
                }
            }
            landing = Spot { floor: landing.floor + 1, ..plan.spots()[wanted - 1] };
        }
        Ok(plan)
    }
}

/// A new room beside `room`, if there is a free cell.
fn branch(
    plan: &mut FloorPlan,
    room: RoomId,
    (width, height): (u32, u32),
    stream: &mut Stream,
) -> Option<RoomId> {
    let ways: &[_] =
        if stream.percent(DIAGONAL) { &Direction::COMPASS } else { &Direction::CARDINAL };
    let free = |&way: &Direction| {
        let spot = beside(plan.spots()[room.index()], way)?;
        let is_free = plan.neighbour(room, way).is_none() && plan.is_clear(room, way);
        (is_free && spot.x < width && spot.y < height).then_some((way, spot))
    };
    let &(way, spot) = stream.pick(&ways.iter().filter_map(free).collect::<Vec<_>>())?;
    plan.add(spot)?;
    plan.join(room, way)
}
