//! Grids of bits: what is clear, what is walkable, what has been seen.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::cells::Size;
use super::{Grid, Pos};

/// A set of positions in a rectangle, at one bit for each. The default mask is 0 × 0.
///
/// ```
/// use grond_grid::grid::{Grid, Mask, Pos, Tile};
///
/// let map: Grid<Tile> = ".+#".parse()?;
/// let mut clear = Mask::from_grid(&map, |tile| tile.is_clear());
/// clear.set(Pos::new(1, 0), true); // The door opens.
/// assert!(clear.iter().eq([Pos::new(0, 0), Pos::new(1, 0)]));
/// assert!(!clear.get(Pos::new(-1, 0)));
/// # Ok::<(), grond_grid::grid::ParseMapError>(())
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
        Self { size, words: vec![0; stride(size) * size.height as usize] }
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
        mask.size.positions().for_each(|pos| mask.set(pos, test(pos)));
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
        self.locate(pos).is_some_and(|(word, bit)| self.words[word] >> bit & 1 == 1)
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
        self.iter_within(Pos::new(0, 0), Pos::new(self.width() - 1, self.height() - 1))
    }

    /// The positions set in the words that a rectangle inside the mask touches, row by row.
    pub(super) fn iter_within(&self, first: Pos, last: Pos) -> impl Iterator<Item = Pos> {
        (first.y..=last.y).flat_map(move |y| {
            (first.x / 64..=last.x / 64).flat_map(move |index| {
                let word = self.words[y as usize * stride(self.size) + index as usize];
                ones(word).map(move |bit| Pos::new(index * 64 + bit, y))
            })
        })
    }

    /// Adds those same positions of another mask of this size, and gives `each` the new ones as runs
    /// eastwards: a start, and a length.
    #[inline]
    pub(super) fn add_within(
        &mut self,
        other: &Self,
        (first, last): (Pos, Pos),
        mut each: impl FnMut(Pos, usize),
    ) {
        for index in first.x / 64..last.x / 64 + 1 {
            for y in first.y..last.y + 1 {
                let at = y as usize * stride(self.size) + index as usize;
                let mut word = other.words[at] & !self.words[at];
                self.words[at] |= word;
                while word != 0 {
                    let start = word.trailing_zeros();
                    let len = (word >> start).trailing_ones();
                    word &= !lowest(start + len);
                    each(Pos::new(index * 64 + start as i32, y), len as usize);
                }
            }
        }
    }

    /// The column of the first position that has `value`, looking east from `start`.
    #[inline]
    pub(crate) fn find_in_row(&self, mut start: Pos, value: bool) -> Option<i32> {
        loop {
            let (word, bit) = self.locate(start)?;
            let matches = if value { self.words[word] } else { !self.words[word] } >> bit;
            if matches != 0 {
                return Some(start.x + matches.trailing_zeros() as i32)
                    .filter(|&x| x < self.width());
            }
            start.x += 64 - bit as i32;
        }
    }

    /// Unsets at least the words that a rectangle inside the mask touches.
    pub(super) fn clear_within(&mut self, first: Pos, last: Pos) {
        let (start, end) = (self.place(first).0, self.place(last).0);
        let (stride, across) = (stride(self.size), (last.x / 64 - first.x / 64) as usize + 1);
        // Between the rows of a narrow mask there is too little to be worth skipping.
        if stride <= across + 2 {
            return self.words[start..=end].fill(0);
        }
        self.words[start..=end].chunks_mut(stride).for_each(|row| row[..across].fill(0));
    }

    /// Unsets everything and takes the size of another, keeping the buffer.
    #[doc(hidden)]
    pub fn clear_like(&mut self, other: &Self) {
        self.size = other.size;
        self.words.clear();
        self.words.resize(other.words.len(), 0);
    }

    /// The `len` bits, from 1 to 64 and all inside the mask, that run east from `start`.
    #[inline]
    pub(super) fn row_bits(&self, start: Pos, len: u32) -> u64 {
        let (word, bit) = self.place(start);
        let mut bits = self.words[word] >> bit;
        if bit + len > 64 {
            bits |= self.words[word + 1] << (64 - bit);
        }
        bits & lowest(len)
    }

    /// The `len` bits, from 1 to 64 and all inside the mask, that run south from `start`.
    #[inline]
    pub(super) fn column_bits(&self, start: Pos, len: u32) -> u64 {
        let (word, bit) = self.place(start);
        (0..len as usize).fold(0, |bits, row| {
            bits | (self.words[word + row * stride(self.size)] >> bit & 1) << row
        })
    }

    /// Sets the positions that `bits` marks, running east from `start`. All are inside the mask.
    #[inline]
    pub(super) fn set_row_bits(&mut self, start: Pos, bits: u64) {
        let (word, bit) = self.place(start);
        let spread = u128::from(bits) << bit;
        self.words[word] |= spread as u64;
        if spread >> 64 != 0 {
            self.words[word + 1] |= (spread >> 64) as u64;
        }
    }

    /// Sets the positions that `bits` marks, running south from `start`. All are inside the mask.
    #[inline]
    pub(super) fn set_column_bits(&mut self, start: Pos, bits: u64) {
        let (word, bit) = self.place(start);
        for row in ones(bits) {
            self.words[word + row as usize * stride(self.size)] |= 1 << bit;
        }
    }

    #[inline]
    fn locate(&self, pos: Pos) -> Option<(usize, u32)> {
        self.size.contains(pos).then(|| self.place(pos))
    }

    /// The word and the bit that hold `pos`, which is inside the mask.
    #[inline]
    fn place(&self, pos: Pos) -> (usize, u32) {
        let (x, y) = (pos.x as usize, pos.y as usize);
        (y * stride(self.size) + x / 64, x as u32 % 64)
    }
}

/// A word with its lowest `len` bits set, from 1 to 64.
#[inline]
pub(super) fn lowest(len: u32) -> u64 {
    u64::MAX >> (64 - len)
}

/// Words to a row.
#[inline]
fn stride(size: Size) -> usize {
    (size.width as usize).div_ceil(64)
}

/// The places of the bits that are set in `word`, from the lowest.
#[inline]
fn ones(mut word: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as i32)?;
        word &= word - 1;
        Some(bit)
    })
}

impl Clone for Mask {
    fn clone(&self) -> Self {
        Self { size: self.size, words: self.words.clone() }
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
