//! Straight lines of tiles, and sight from one tile to another.

use std::iter::FusedIterator;

use super::Pos;

/// The tiles of a straight line, both ends included. Made by [`line()`] and [`line_of_sight`].
#[derive(Clone, Debug)]
pub struct Line {
    x: Axis,
    y: Axis,
    steps: i64,
    remaining: i64,
}

/// One coordinate of a point that moves along the line.
#[derive(Clone, Debug)]
struct Axis {
    tile: i64,
    /// How far into the tile the point is. A tile is twice as long as the line has steps.
    within: i64,
    per_step: i64,
}

/// Which tile a line takes when it passes exactly between two.
#[derive(Clone, Copy)]
enum Lean {
    NorthWest,
    SouthEast,
}

/// The tiles nearest to the straight line between two centres, from `from` to `to`.
///
/// Each is one king's move from the last. Where two are equally near it takes the northern or the
/// western, so the line back has the same tiles.
///
/// ```
/// use grond_grid::grid::{Pos, line};
///
/// let tiles = line(Pos::new(0, 0), Pos::new(3, 1)).map(|pos| (pos.x, pos.y));
/// assert!(tiles.eq([(0, 0), (1, 0), (2, 1), (3, 1)]));
/// ```
#[inline]
pub fn line(from: Pos, to: Pos) -> Line {
    Line::new(from, to, Lean::NorthWest)
}

/// A line along which `from` [`sees`] `to`, if it does: the flight of a missile.
///
/// It is [`line()`] if that is clear, or else the line that breaks every tie the other way.
#[inline]
pub fn line_of_sight(from: Pos, to: Pos, is_clear: impl Fn(Pos) -> bool) -> Option<Line> {
    [Lean::NorthWest, Lean::SouthEast]
        .into_iter()
        .map(|lean| Line::new(from, to, lean))
        .find(|line| line.is_clear_between_ends(&is_clear))
}

/// Whether nothing between `from` and `to` blocks sight, at any distance.
///
/// Seeing is mutual. For a clear `to` within the radius, this agrees exactly with
/// [`FieldOfView`](super::FieldOfView), which also shows an opaque tile whose centre is hidden.
/// `is_clear` is asked only about tiles between the two, never about the ends.
///
/// ```
/// use grond_grid::grid::{Pos, sees};
///
/// let is_clear = |pos| pos != Pos::new(1, 0);
/// assert!(!sees(Pos::new(0, 0), Pos::new(2, 0), is_clear));
/// assert!(sees(Pos::new(0, 0), Pos::new(2, 1), is_clear));
/// ```
#[inline]
pub fn sees(from: Pos, to: Pos, is_clear: impl Fn(Pos) -> bool) -> bool {
    line_of_sight(from, to, is_clear).is_some()
}

impl Line {
    #[inline]
    fn new(from: Pos, to: Pos, lean: Lean) -> Self {
        let (dx, dy) = from.gaps(to);
        let steps = i64::from(dx.max(dy));
        let within = match lean {
            Lean::NorthWest => steps - 1,
            Lean::SouthEast => steps,
        };
        let axis = |from: i32, to: i32| Axis {
            tile: from.into(),
            within,
            per_step: 2 * (i64::from(to) - i64::from(from)),
        };
        Self { x: axis(from.x, to.x), y: axis(from.y, to.y), steps, remaining: steps + 1 }
    }

    #[inline]
    fn is_clear_between_ends(&self, is_clear: impl Fn(Pos) -> bool) -> bool {
        let mut between = Self { remaining: self.steps, ..self.clone() };
        between.next();
        between.all(is_clear)
    }
}

impl Axis {
    /// Moves on by a step, and gives the tile that it left.
    #[inline]
    fn advance(&mut self, tile_length: i64) -> i32 {
        let left = self.tile as i32;
        self.within += self.per_step;
        let crossed = i64::from(self.within >= tile_length) - i64::from(self.within < 0);
        self.tile += crossed;
        self.within -= crossed * tile_length;
        left
    }
}

impl Iterator for Line {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        (self.remaining > 0).then(|| {
            self.remaining -= 1;
            Pos::new(self.x.advance(2 * self.steps), self.y.advance(2 * self.steps))
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = usize::try_from(self.remaining).ok();
        (len.unwrap_or(usize::MAX), len)
    }
}

impl FusedIterator for Line {}
