//! Symmetric field of view.
//!
//! Light leaves the viewer's centre in four quarters, and each is scanned in ranks that lie across
//! it. An opaque tile stops the rays that cross its rank's centre line inside it. What is left of a
//! quarter is a set of beams, and a beam reads and lights its stretch of a rank as one word of bits.
//! At short range, [`rays`] gives the same view sooner.

use super::mask::lowest;
use super::{Mask, Pos, rays};

/// How far sight reaches. A negative radius covers nothing, not even the viewer's tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Radius {
    /// Within this many king's moves.
    Square(i32),
    /// Within this straight distance, rounded to the nearest tile: `dx² + dy² ≤ r² + r`.
    Round(i32),
}

impl Radius {
    /// Whether `to` is in range of `from`, whatever lies between them.
    #[inline]
    pub fn covers(self, from: Pos, to: Pos) -> bool {
        let (dx, dy) = from.gaps(to);
        i64::from(dx.max(dy)) <= self.tiles().into() && dx as i32 <= self.half_width(dy as i32)
    }

    fn tiles(self) -> i32 {
        let (Self::Square(tiles) | Self::Round(tiles)) = self;
        tiles
    }

    /// How far it reaches to each side, at a depth that is within it.
    fn half_width(self, depth: i32) -> i32 {
        match self {
            Self::Square(tiles) => tiles,
            Self::Round(tiles) => {
                let (r, depth) = (i64::from(tiles), i64::from(depth));
                (r * r + r - depth * depth).isqrt() as i32
            }
        }
    }
}

/// What can be seen from one tile.
///
/// A clear tile is visible if its centre is, so between clear tiles seeing is mutual and agrees with
/// [`sees`](super::sees). An opaque tile is visible if any ray reaches it, so a room shows all its
/// walls. Sight passes between two opaque tiles that touch only at a corner.
///
/// ```
/// use grond_grid::grid::{FieldOfView, Grid, Mask, Pos, Radius, Tile};
///
/// let map: Grid<Tile> = "..#..".parse()?;
/// let clear = Mask::from_grid(&map, |tile| tile.is_clear());
/// let mut view = FieldOfView::new();
/// view.compute(&clear, Pos::new(0, 0), Radius::Round(8));
/// assert!(view.contains(Pos::new(2, 0)) && !view.contains(Pos::new(3, 0)));
/// # Ok::<(), grond_grid::grid::ParseMapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct FieldOfView {
    visible: Mask,
    /// The corners of a rectangle that holds all that is visible. Working only within it keeps the
    /// cost independent of the size of the map.
    bounds: Option<(Pos, Pos)>,
    /// The radius that `half_widths` describes, by depth.
    radius: Option<Radius>,
    half_widths: Vec<i32>,
    beams: Vec<Beam>,
}

impl FieldOfView {
    /// A view in which nothing is visible yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks from `origin` across the tiles set in `clear`, forgetting the last view.
    ///
    /// The viewer's own tile is visible and blocks nothing, even if it is opaque. From outside the
    /// mask nothing is visible.
    pub fn compute(&mut self, clear: &Mask, origin: Pos, radius: Radius) {
        if let Some((first, last)) = self.bounds.take() {
            self.visible.clear_within(first, last);
        }
        if self.visible.size != clear.size {
            self.visible.clear_like(clear);
        }
        if !clear.size.contains(origin) || radius.tiles() < 0 {
            return;
        }
        let reach = radius.tiles().min(clear.width().max(clear.height()));
        if self.radius.replace(radius) != Some(radius) || self.half_widths.len() <= reach as usize {
            self.half_widths.clear();
            self.half_widths.extend((0..=reach).map(|depth| radius.half_width(depth)));
        }
        let (west, east) = (reach.min(origin.x), reach.min(clear.width() - 1 - origin.x));
        let (north, south) = (reach.min(origin.y), reach.min(clear.height() - 1 - origin.y));
        let bounds = (
            Pos::new(origin.x - west, origin.y - north),
            Pos::new(origin.x + east, origin.y + south),
        );
        self.bounds = Some(bounds);

        self.visible.set(origin, true);
        if reach <= rays::REACH {
            return rays::shine(clear, origin, &self.half_widths, bounds, &mut self.visible);
        }
        let quarter = |sign, depth, sides| Quarter { origin, sign, depth, sides };
        self.scan::<true>(clear, quarter(-1, north, (west, east)));
        self.scan::<true>(clear, quarter(1, south, (west, east)));
        self.scan::<false>(clear, quarter(-1, west, (north, south)));
        self.scan::<false>(clear, quarter(1, east, (north, south)));
    }

    /// Whether `pos` is visible.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        let is_near = |(first, last): (Pos, Pos)| (first.x..=last.x).contains(&pos.x);
        self.bounds.is_some_and(is_near) && self.visible.get(pos)
    }

    /// The visible positions, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        self.bounds.into_iter().flat_map(|(first, last)| self.visible.iter_within(first, last))
    }

    /// Keeps only the visible positions that pass `test`, such as those that are lit.
    pub fn retain(&mut self, mut test: impl FnMut(Pos) -> bool) {
        let Some((first, last)) = self.bounds else { return };
        for pos in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
        {
            if self.visible.get(pos) && !test(pos) {
                self.visible.set(pos, false);
            }
        }
    }

    /// Adds the visible positions to a mask the size of the map, and gives `each` those that it
    /// lacked as runs eastwards: a start, and a length.
    #[inline]
    #[doc(hidden)]
    pub fn add_to(&self, mask: &mut Mask, each: impl FnMut(Pos, usize)) {
        if let Some((first, last)) = self.bounds {
            mask.add_within(&self.visible, (first, last), each);
        }
    }

    /// The visible positions, as a mask the size of the map.
    pub fn mask(&self) -> &Mask {
        &self.visible
    }

    /// Lights a quarter whose ranks are rows if `ROWS`, and columns if not.
    fn scan<const ROWS: bool>(&mut self, clear: &Mask, quarter: Quarter) {
        let Quarter { origin, sign, sides, .. } = quarter;
        if quarter.depth > 0 {
            self.beams.push(Beam::WHOLE_QUARTER);
        }
        while let Some(beam) = self.beams.pop() {
            let half_width = self.half_widths[beam.depth as usize];
            let first = beam.low.tile.max(-half_width.min(sides.0));
            let last = (-beam.high.tile).min(half_width.min(sides.1));
            if first > last {
                continue;
            }
            let len = (last - first + 1) as u32;
            if len > u64::BITS {
                let middle = first.midpoint(last);
                self.beams.extend([beam.narrowed(first, middle), beam.narrowed(middle + 1, last)]);
                continue;
            }

            let (start, mut open) = if ROWS {
                let start = Pos::new(origin.x + first, origin.y + sign * beam.depth);
                (start, clear.row_bits(start, len))
            } else {
                let start = Pos::new(origin.x + sign * beam.depth, origin.y + first);
                (start, clear.column_bits(start, len))
            };
            let grazed = u64::from(beam.low.misses_centre_of(first))
                | u64::from(beam.high.misses_centre_of(-last)) << (len - 1);
            let lit = lowest(len) & !(grazed & open);
            if ROWS {
                self.visible.set_row_bits(start, lit);
            } else {
                self.visible.set_column_bits(start, lit);
            }

            while open != 0 && beam.depth < quarter.depth {
                let run_start = open.trailing_zeros();
                let run_end = run_start + (open >> run_start).trailing_ones();
                open &= !lowest(run_end);
                let gap = beam.narrowed(first + run_start as i32, first + run_end as i32 - 1);
                self.beams.push(gap.advanced());
            }
        }
    }
}

/// The part of a quarter that is on the map and within reach.
#[derive(Clone, Copy)]
struct Quarter {
    origin: Pos,
    /// Whether the coordinate grows or shrinks with depth.
    sign: i32,
    depth: i32,
    /// How far a rank may extend below and above the origin's coordinate.
    sides: (i32, i32),
}

/// The rays between two edges, as they reach the rank at `depth`.
#[derive(Clone, Copy, Debug)]
struct Beam {
    depth: i32,
    low: Edge,
    /// Mirrored, so that the same arithmetic serves both edges.
    high: Edge,
}

impl Beam {
    const WHOLE_QUARTER: Self = Self { depth: 1, low: Edge::DIAGONAL, high: Edge::DIAGONAL };

    /// The part that falls on the tiles `first..=last` of its rank.
    #[inline]
    fn narrowed(self, first: i32, last: i32) -> Self {
        Self {
            depth: self.depth,
            low: self.low.starting_at(first, self.depth),
            high: self.high.starting_at(-last, self.depth),
        }
    }

    #[inline]
    fn advanced(self) -> Self {
        Self { depth: self.depth + 1, low: self.low.advanced(), high: self.high.advanced() }
    }
}

/// The lower edge of a beam, followed from rank to rank in exact fractions and without dividing.
#[derive(Clone, Copy, Debug)]
struct Edge {
    /// The tile in which it crosses the rank, counted from the origin's.
    tile: i32,
    /// How far into that tile it crosses, out of `tile_length`.
    within: i32,
    per_rank: i32,
    tile_length: i32,
}

impl Edge {
    const DIAGONAL: Self = Self { tile: -1, within: 1, per_rank: -2, tile_length: 2 };

    #[inline]
    fn misses_centre_of(self, tile: i32) -> bool {
        (self.tile == tile) & (2 * self.within > self.tile_length)
    }

    /// The edge moved up to where `tile` begins, unless it is in that tile already.
    #[inline]
    fn starting_at(self, tile: i32, depth: i32) -> Self {
        if self.tile == tile {
            return self;
        }
        Self { tile, within: 0, per_rank: 2 * tile - 1, tile_length: 2 * depth }
    }

    #[inline]
    fn advanced(self) -> Self {
        let within = self.within + self.per_rank;
        let crossed = i32::from(within >= self.tile_length) - i32::from(within < 0);
        Self { tile: self.tile + crossed, within: within - crossed * self.tile_length, ..self }
    }
}
