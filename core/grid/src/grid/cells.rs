//! A rectangle of values, stored row by row.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::Pos;

/// The most tiles in any map: 16,384 × 16,384. Below it, no sum of tile costs can overflow.
pub const MAX_TILES: i32 = 1 << 28;

/// A width and a height that are both 0, or both positive with an area within [`MAX_TILES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Size {
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Size {
    /// `None` if the area is too great.
    pub(super) fn checked(width: i32, height: i32) -> Option<Self> {
        if width <= 0 || height <= 0 {
            return Some(Self::default());
        }
        (width.checked_mul(height)? <= MAX_TILES).then_some(Self { width, height })
    }

    #[track_caller]
    pub(super) fn new(width: i32, height: i32) -> Self {
        let Some(size) = Self::checked(width, height) else {
            panic!("a {width} × {height} map has more than {MAX_TILES} tiles");
        };
        size
    }

    #[inline]
    pub(super) fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    #[inline]
    pub(super) fn contains(self, pos: Pos) -> bool {
        // A negative coordinate wraps to more than any side.
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    /// Where `pos` comes in row order, if it is inside.
    #[inline]
    pub(super) fn index(self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| (pos.y * self.width + pos.x) as usize)
    }

    /// Every position, row by row.
    pub(super) fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Size")]
        struct Stored {
            width: i32,
            height: i32,
        }
        let Stored { width, height } = Stored::deserialize(deserializer)?;
        Self::checked(width, height)
            .filter(|&size| size == Self { width, height })
            .ok_or_else(|| de::Error::custom(format_args!("a map cannot be {width} × {height}")))
    }
}

/// A rectangle with a `T` at each position, from (0, 0) in the north-west corner.
///
/// Indexing outside it panics; [`get`](Self::get) does not. The default grid is 0 × 0.
///
/// ```
/// use grond_grid::grid::{Grid, Pos};
///
/// let mut scent = Grid::filled(3, 2, 0);
/// scent[Pos::new(2, 1)] = 9;
/// assert_eq!(scent.rows().last(), Some(&[0, 0, 9][..]));
/// assert_eq!(scent.get(Pos::new(3, 1)), None);
/// ```
#[derive(Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Grid<T> {
    pub(super) size: Size,
    pub(super) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` everywhere. If a side is 0 or less, the grid is 0 × 0.
    ///
    /// # Panics
    ///
    /// If it would have more than [`MAX_TILES`] tiles.
    #[track_caller]
    pub fn filled(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        let size = Size::new(width, height);
        Self { size, cells: vec![value; size.area()] }
    }

    /// A grid of what `value_at` gives for each position, asked row by row.
    ///
    /// # Panics
    ///
    /// If it would have more than [`MAX_TILES`] tiles.
    #[track_caller]
    pub fn from_fn(width: i32, height: i32, mut value_at: impl FnMut(Pos) -> T) -> Self {
        let size = Size::new(width, height);
        let mut cells = Vec::with_capacity(size.area());
        for y in 0..size.height {
            cells.extend((0..size.width).map(|x| value_at(Pos::new(x, y))));
        }
        Self { size, cells }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> i32 {
        self.size.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> i32 {
        self.size.height
    }

    /// Whether `pos` is inside the grid.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.size.contains(pos)
    }

    /// The value at `pos`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.size.index(pos)?)
    }

    /// The value at `pos` to change, or `None` outside the grid.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.cells.get_mut(self.size.index(pos)?)
    }

    /// Every position and its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }

    /// The rows, from north to south.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.cells.chunks_exact(self.width().max(1) as usize)
    }

    /// The `len` values, all inside the grid, that run east from `start`.
    #[inline]
    #[doc(hidden)]
    pub fn run(&self, start: Pos, len: usize) -> &[T] {
        &self.cells[(start.y * self.size.width + start.x) as usize..][..len]
    }

    /// A run of cells in one row, for writing.
    #[inline]
    #[doc(hidden)]
    pub fn run_mut(&mut self, start: Pos, len: usize) -> &mut [T] {
        &mut self.cells[(start.y * self.size.width + start.x) as usize..][..len]
    }

    /// A grid of the same size, of what `change` makes of each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }
}

impl<T: Copy> Grid<Option<T>> {
    /// As [`map`](Self::map), and quicker where there are long stretches of `None`.
    #[doc(hidden)]
    pub fn map_sparse<U: Copy>(&self, change: impl Fn(Option<T>) -> U) -> Grid<U> {
        const STRETCH: usize = 16;
        let blank = [change(None); STRETCH];
        let (stretches, rest) = self.cells.as_chunks::<STRETCH>();
        let mut cells = Vec::with_capacity(self.cells.len());
        for stretch in stretches {
            // Without an early exit, this tests them all at once.
            match stretch.iter().fold(false, |any, value| any | value.is_some()) {
                true => cells.extend(stretch.iter().map(|value| change(*value))),
                false => cells.extend_from_slice(&blank),
            }
        }
        cells.extend(rest.iter().map(|value| change(*value)));
        Grid { size: self.size, cells }
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { size: Size::default(), cells: Vec::new() }
    }
}

impl<T: Clone> Clone for Grid<T> {
    fn clone(&self) -> Self {
        Self { size: self.size, cells: self.cells.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.size = source.size;
        self.cells.clone_from(&source.cells);
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        let Some(value) = self.get(pos) else { outside(pos, self.size) };
        value
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let size = self.size;
        let Some(value) = self.get_mut(pos) else { outside(pos, size) };
        value
    }
}

#[cold]
#[track_caller]
fn outside(pos: Pos, Size { width, height }: Size) -> ! {
    panic!("{pos} is outside the {width} × {height} grid")
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Grid")]
        struct Stored<T> {
            size: Size,
            cells: Vec<T>,
        }
        let Stored { size, cells } = Stored::deserialize(deserializer)?;
        if cells.len() != size.area() {
            return Err(de::Error::custom(format_args!(
                "a {} × {} grid needs {} cells, but has {}",
                size.width,
                size.height,
                size.area(),
                cells.len()
            )));
        }
        Ok(Self { size, cells })
    }
}
