//! The interface that generators and steps share, and their errors.

use std::ops::RangeInclusive;

use crate::chance::Stream;
use crate::grid::{Grid, Pos, Tile};

/// The greatest width or height of a generated map.
pub const MAX_SIDE: i32 = 4096;

/// Makes maps. The same size and stream must always give the same map.
///
/// A map is a grid of tiles, or else `M`, such as a `FloorPlan` of rooms.
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Connect, GenerationError, Generator, check_size};
/// use grond_grid::grid::{Grid, Moves, Tile};
///
/// struct Cells;
///
/// impl Generator for Cells {
///     fn generate(&self, width: i32, height: i32, _: &mut Stream) -> Result<Grid<Tile>, GenerationError> {
///         check_size(width, height, (3, 3))?;
///         Ok(Grid::from_fn(width, height, |pos| {
///             if pos.x % 3 == 0 || pos.y % 3 == 0 { Tile::Wall } else { Tile::Floor }
///         }))
///     }
/// }
///
/// let map = Cells.then(Connect::new(Moves::Four)).generate(7, 4, &mut Stream::new(1, "map"))?;
/// assert_eq!(map.to_string(), "#######\n#.....#\n#..#..#\n#######");
/// # Ok::<(), GenerationError>(())
/// ```
pub trait Generator<M = Grid<Tile>> {
    /// Makes a map of exactly this size.
    ///
    /// # Errors
    ///
    /// If the size or the generator's settings do not allow one.
    fn generate(&self, width: i32, height: i32, stream: &mut Stream) -> Result<M, GenerationError>;

    /// A generator that applies `step` to each map that this one makes.
    fn then<S: Step<M>>(self, step: S) -> Then<Self, S>
    where
        Self: Sized,
    {
        Then { generator: self, step }
    }
}

/// Reworks a map, keeping its size.
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{GenerationError, Step};
/// use grond_grid::grid::{Grid, Tile};
///
/// struct NoDoors;
///
/// impl Step for NoDoors {
///     fn apply(&self, map: &mut Grid<Tile>, _: &mut Stream) -> Result<(), GenerationError> {
///         *map = map.map(|&tile| if tile == Tile::Door { Tile::Floor } else { tile });
///         Ok(())
///     }
/// }
/// ```
pub trait Step<M = Grid<Tile>> {
    /// Changes `map`.
    ///
    /// # Errors
    ///
    /// If the map does not allow the change.
    fn apply(&self, map: &mut M, stream: &mut Stream) -> Result<(), GenerationError>;
}

/// A generator followed by a step. Made by [`Generator::then`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Then<G, S> {
    generator: G,
    step: S,
}

impl<M, G: Generator<M>, S: Step<M>> Generator<M> for Then<G, S> {
    fn generate(&self, width: i32, height: i32, stream: &mut Stream) -> Result<M, GenerationError> {
        let mut map = self.generator.generate(width, height, stream)?;
        self.step.apply(&mut map, stream)?;
        Ok(map)
    }
}

impl<M, G: Generator<M> + ?Sized> Generator<M> for Box<G> {
    fn generate(&self, width: i32, height: i32, stream: &mut Stream) -> Result<M, GenerationError> {
        G::generate(self, width, height, stream)
    }
}

impl<M, S: Step<M> + ?Sized> Step<M> for Box<S> {
    fn apply(&self, map: &mut M, stream: &mut Stream) -> Result<(), GenerationError> {
        S::apply(self, map, stream)
    }
}

/// Why a map could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerationError {
    /// A side is shorter than the generator needs.
    #[error("a map of {} × {} is too small; make it at least {} × {}", size.0, size.1, least.0, least.1)]
    TooSmall {
        /// The width and height asked for.
        size: (i32, i32),
        /// The least that would do.
        least: (i32, i32),
    },
    /// A side is longer than [`MAX_SIDE`].
    #[error("a map of {} × {} is too large; keep each side to {MAX_SIDE}", size.0, size.1)]
    TooLarge {
        /// The width and height asked for.
        size: (i32, i32),
    },
    /// A setting is outside its range.
    #[error("{setting} is {value}; choose from {least} to {most}")]
    OutOfRange {
        /// The setting, in words.
        setting: &'static str,
        /// What it was set to.
        value: i32,
        /// The least allowed.
        least: i32,
        /// The most allowed.
        most: i32,
    },
    /// The map has no place for something.
    #[error("the map has no room for {what}; give it more floor")]
    NoRoom {
        /// What was to be placed.
        what: &'static str,
    },
    /// Any other reason, in the words of a generator or step of your own.
    #[error("{0}")]
    Other(String),
}

impl GenerationError {
    /// An error if a `setting` is outside its `range`.
    #[doc(hidden)]
    pub fn check(
        setting: &'static str,
        value: i32,
        range: RangeInclusive<i32>,
    ) -> Result<(), Self> {
        let (least, most) = (*range.start(), *range.end());
        if range.contains(&value) {
            Ok(())
        } else {
            Err(Self::OutOfRange { setting, value, least, most })
        }
    }
}

/// The check with which a generator begins, given the `least` width and height that it can fill.
///
/// # Errors
///
/// If a side is shorter than that, or longer than [`MAX_SIDE`].
pub fn check_size(width: i32, height: i32, least: (i32, i32)) -> Result<(), GenerationError> {
    let size = (width, height);
    if width < least.0 || height < least.1 {
        Err(GenerationError::TooSmall { size, least })
    } else if width.max(height) > MAX_SIDE {
        Err(GenerationError::TooLarge { size })
    } else {
        Ok(())
    }
}

/// Whether `pos` is on the map and off its edge.
pub(super) fn is_inland<T>(map: &Grid<T>, pos: Pos) -> bool {
    (1..map.width() - 1).contains(&pos.x) && (1..map.height() - 1).contains(&pos.y)
}
