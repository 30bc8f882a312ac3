//! Grids of bits: what is clear, what is walkable, what has been seen.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::cells::Size;
use super::{Grid, Pos};

/// A set of positions in a rectangle, at one bit for each. The default mask is 0 × 0.
///
/// ```
/// use grond_core::grid::{Grid, Mask, Pos, Tile};
///
/// let map: Grid<Tile> = ".+#".parse()?;
/// let mut clear = Mask::from_grid(&map, |tile| tile.is_clear());
/// clear.set(Pos::new(1, 0), true); // The door opens.
/// assert!(clear.iter().eq([Pos::new(0, 0), Pos::new(1, 0)]));
/// assert!(!clear.get(Pos::new(-1, 0)));
/// # Ok::<(), grond_core::grid::ParseMapError>(())
/// ```
#[derive(Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Mask {
    pub(super) size: Size,
    /// Each row starts a new word, with its west end in the lowest bit. Spare bits are 0.
    words: Vec<u64>,
}

impl Mask {
    /// A mask with nothing set. If a side is 0 or less, the mask is 0 × 0.
    ///
    /// # Panics
    ///
    /// If it would have more than [`MAX_TILES`](super::MAX_TILES) tiles.
    #[track_caller]
    pub fn new(width: i32, height: i32) -> Self {
        let size = Size::new(width, height);
        Self {
            size,
            words: vec![0; stride(size) * size.height as usize],
        }
    }

    /// The positions of `grid` whose values pass `test`.
    pub fn from_grid<T>(grid: &Grid<T>, mut test: impl FnMut(&T) -> bool) -> Self {
        let mut mask = Self::new(grid.width(), grid.height());
        let chunks = grid.rows().flat_map(|row| row.chunks(64));
        for (word, cells) in mask.words.iter_mut().zip(chunks) {
            for (bit, cell) in cells.iter().enumerate() {
                *word |= u64::from(test(cell)) << bit;
            }
        }
        mask
    }

    /// The positions that pass `test`, for a map that is not a [`Grid`].
    ///
    /// # Panics
    ///
    /// If it would have more than [`MAX_TILES`](super::MAX_TILES) tiles.
    #[track_caller]
    pub fn from_fn(width: i32, height: i32, mut test: impl FnMut(Pos) -> bool) -> Self {
        let mut mask = Self::new(width, height);
        mask.size
            .positions()
            .for_each(|pos| mask.set(pos, test(pos)));
        mask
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

    /// Whether `pos` is set. Nothing outside the mask is.
    #[inline]
    pub fn get(&self, pos: Pos) -> bool {
        self.locate(pos)
            .is_some_and(|(word, bit)| self.words[word] >> bit & 1 == 1)
    }

    /// Sets or unsets `pos`. Outside the mask this does nothing.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: bool) {
        if let Some((word, bit)) = self.locate(pos) {
            self.words[word] = self.words[word] & !(1 << bit) | u64::from(value) << bit;
        }
    }

    /// The positions that are set, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        let rows = self.words.chunks_exact(stride(self.size).max(1));
        rows.zip(0..).flat_map(|(row, y)| {
            row.iter().zip(0..).flat_map(move |(&word, index)| {
                ones(word).map(move |bit| Pos::new(index * 64 + bit, y))
            })
        })
    }

    /// The word and the bit that hold `pos`.
    #[inline]
    fn locate(&self, pos: Pos) -> Option<(usize, u32)> {
        let (x, y) = (pos.x as usize, pos.y as usize);
        self.size
            .contains(pos)
            .then(|| (y * stride(self.size) + x / 64, x as u32 % 64))
    }
}

/// Words to a row.
#[inline]
fn stride(size: Size) -> usize {
    (size.width as usize).div_ceil(64)
}

/// The places of the bits that are set in `word`, from the lowest.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as i32)?;
        word &= word - 1;
        Some(bit)
    })
}

impl Clone for Mask {
    fn clone(&self) -> Self {
        Self {
            size: self.size,
            words: self.words.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.size = source.size;
        self.words.clone_from(&source.words);
    }
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Mask")]
        struct Stored {
            size: Size,
            words: Vec<u64>,
        }
        let Stored { size, words } = Stored::deserialize(deserializer)?;
        let mask = Self { size, words };
        let is_whole = mask.words.len() == stride(size) * size.height as usize;
        if !is_whole || !mask.iter().all(|pos| size.contains(pos)) {
            return Err(de::Error::custom(format_args!(
                "the bits of a mask do not fit its size, {} × {}",
                size.width, size.height
            )));
        }
        Ok(mask)
    }
}
