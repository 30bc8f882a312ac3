//! Distances where every step costs 1, found for 64 tiles at a time.
//!
//! A word holds a block of 8 × 8 tiles, a row to a byte, so a few shifts move all the water in it one
//! step on. Only blocks with water at the front are visited, which keeps the work linear in the area
//! even in a maze.

use super::cells::Size;
use super::terrain::level_bits;
use super::{Moves, Pos, Terrain};

const WEST_COLUMN: u64 = 0x0101_0101_0101_0101;
const EAST_COLUMN: u64 = WEST_COLUMN << 7;

/// Blocks are stored inside a border of closed ones, so that each has all its neighbours.
#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    /// The north-west corner of the rectangle that is flooded.
    corner: Pos,
    size: Size,
    /// Blocks to a row.
    stride: usize,
    open: Vec<u64>,
    /// The open tiles that the water has not reached.
    dry: Vec<u64>,
    /// The lowest byte of each tile's distance, block by block, and then any higher ones likewise. A
    /// word holds a column of a block.
    digits: Vec<[u64; 8]>,
    /// The tiles at `distance`, and their blocks. A block may come more than once.
    front: Vec<(usize, u64)>,
    distance: u32,
    /// The tiles that are one step further, while they are being found. It is empty between steps.
    next: Vec<u64>,
    /// The blocks that have any in `next`.
    wetted: Vec<u32>,
}

impl Flood {
    /// Starts afresh on a rectangle within the map. It fails if any tile there costs more than 1.
    pub(super) fn load(
        &mut self,
        terrain: &(impl Terrain + ?Sized),
        corner: Pos,
        size: Size,
    ) -> Option<()> {
        (self.corner, self.size, self.distance) = (corner, size, 0);
        self.stride = (size.width as usize).div_ceil(8) + 2;
        let blocks = self.stride * ((size.height as usize).div_ceil(8) + 2);
        self.open.clear();
        self.open.resize(blocks, 0);
        for y in 0..size.height {
            let row = &mut self.open[(y as usize / 8 + 1) * self.stride..][1..self.stride - 1];
            for (x, blocks) in (0..size.width).step_by(64).zip(row.chunks_mut(8)) {
                let start = Pos::new(corner.x + x, corner.y + y);
                let bits = level_bits(terrain, start, (size.width - x).min(64) as u32)?;
                for (block, byte) in blocks.iter_mut().zip(bits.to_le_bytes()) {
                    *block |= u64::from(byte) << (y % 8 * 8);
                }
            }
        }
        self.dry.clone_from(&self.open);
        self.next.resize(blocks, 0);
        self.wetted.resize(blocks + 1, 0);
        self.digits.clear();
        self.digits.resize(blocks, [0; 8]);
        self.front.clear();
        Some(())
    }

    /// Makes `pos` a source, if it is open.
    pub(super) fn pour(&mut self, pos: Pos) {
        if let Some((block, bit)) = self.locate(pos)
            && self.dry[block] >> bit & 1 == 1
        {
            self.dry[block] ^= 1 << bit;
            self.front.push((block, 1 << bit));
        }
    }

    /// Spreads until all is under water that can be.
    pub(super) fn fill(&mut self, moves: Moves) {
        while !self.front.is_empty() {
            self.advance(moves);
        }
    }

    /// Spreads until it reaches `pos`, which need not be open and is no source. Gives its distance,
    /// unless that is over `most`.
    pub(super) fn reach(&mut self, moves: Moves, pos: Pos, most: u32) -> Option<u32> {
        let (block, bit) = self.locate(pos)?;
        self.dry[block] |= 1 << bit;
        while !self.front.is_empty() && self.distance < most {
            self.advance(moves);
            if self.dry[block] >> bit & 1 == 0 {
                return Some(self.distance);
            }
        }
        None
    }

    /// The steps from `pos` to the nearest source, if the water has come that far.
    #[inline]
    pub(super) fn distance(&self, pos: Pos) -> Option<u32> {
        let (block, bit) = self.locate(pos)?;
        if (self.open[block] & !self.dry[block]) >> bit & 1 == 0 {
            return None;
        }
        let digit = |index: usize| (self.digits[index][bit as usize % 8] >> (bit & !7)) as u8;
        let (mut distance, mut index, mut shift) =
            (digit(block).into(), block + self.open.len(), 8);
        while index < self.digits.len() {
            distance |= u32::from(digit(index)) << shift;
            (index, shift) = (index + self.open.len(), shift + 8);
        }
        Some(distance)
    }

    fn advance(&mut self, moves: Moves) {
        let count = match moves {
            Moves::Four => self.spill::<false>(),
            Moves::Eight => self.spill::<true>(),
        };
        self.distance += 1;
        let [low, higher @ ..] = self.distance.to_le_bytes();
        self.front.clear();
        self.front.extend(self.wetted[..count].iter().map(|&block| {
            let (block, tiles) = (block as usize, std::mem::take(&mut self.next[block as usize]));
            self.dry[block] ^= tiles;
            write(&mut self.digits[block], tiles, low);
            (block, tiles)
        }));
        let blocks = self.open.len();
        for (place, digit) in (1..).zip(higher).filter(|&(_, digit)| digit != 0) {
            self.digits.resize(self.digits.len().max((place + 1) * blocks), [0; 8]);
            for &(block, tiles) in &self.front {
                write(&mut self.digits[place * blocks + block], tiles, digit);
            }
        }
    }

    /// Puts the dry neighbours of the front in `next`, and says how many blocks are `wetted`.
    fn spill<const DIAGONALS: bool>(&mut self) -> usize {
        let (dry, stride) = (&self.dry[..], self.stride);
        let (next, wetted) = (&mut self.next[..dry.len()], &mut self.wetted[..]);
        let mut count = 0;
        // Water seldom crosses a corner, so a branch saves work there. Elsewhere it would be
        // mispredicted too often: each block is written down, and the count decides if it stays.
        let mut wet = |block: usize, tiles: u64, is_corner: bool| {
            let fresh = tiles & dry[block];
            if !is_corner || fresh != 0 {
                wetted[count] = block as u32;
                count += usize::from((next[block] == 0) & (fresh != 0));
                next[block] |= fresh;
            }
        };
        for &(block, tiles) in &self.front {
            let (west, east) = ((tiles & WEST_COLUMN) << 7, (tiles & EAST_COLUMN) >> 7);
            let across = tiles | (tiles & !WEST_COLUMN) >> 1 | (tiles & !EAST_COLUMN) << 1;
            for (block, moved, is_aside) in
                [(block - 1, west, true), (block, across, false), (block + 1, east, true)]
            {
                // What goes north and south: only with diagonals may it have moved sideways too.
                let upright = if DIAGONALS {
                    moved
                } else if is_aside {
                    0
                } else {
                    tiles
                };
                wet(block, moved | upright << 8 | upright >> 8, false);
                wet(block - stride, upright << 56, is_aside);
                wet(block + stride, upright >> 56, is_aside);
            }
        }
        count
    }

    /// The block and the bit that hold `pos`.
    #[inline]
    fn locate(&self, pos: Pos) -> Option<(usize, u32)> {
        let pos = Pos::new(pos.x.wrapping_sub(self.corner.x), pos.y.wrapping_sub(self.corner.y));
        let (x, y) = (pos.x as usize, pos.y as usize);
        let place = || ((y / 8 + 1) * self.stride + x / 8 + 1, (y % 8 * 8 + x % 8) as u32);
        self.size.contains(pos).then(place)
    }
}

/// Gives `digit` to the `tiles` of a block, which have none yet.
#[inline]
fn write(columns: &mut [u64; 8], tiles: u64, digit: u8) {
    for (x, column) in columns.iter_mut().enumerate() {
        *column |= (tiles >> x & WEST_COLUMN) * u64::from(digit);
    }
}
