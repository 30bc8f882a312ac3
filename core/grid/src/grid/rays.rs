//! Sight at short range, with a bit for each bundle of rays.
//!
//! The edges of the tiles within [`REACH`] cut a quadrant's rays into just 64 bundles, and no tile
//! stops only part of one. So the light that is left is one word, and a tile is looked at and casts
//! its shadow without a branch. The result is that of the beams in [`sight`](super::sight).

use std::array;
use std::sync::LazyLock;

use super::mask::lowest;
use super::{Mask, Pos};

/// The furthest that a word of bundles can see.
pub(super) const REACH: i32 = 8;
const SIDE: usize = REACH as usize + 1;

/// What a tile does with light, as sets of bundles.
#[derive(Clone, Copy)]
struct Optics {
    /// Any of these makes it visible.
    shown_by: u64,
    lets_by: u64,
}

/// By rows and columns from the viewer, for an opaque tile and for a clear one.
static OPTICS: LazyLock<[[[Optics; 2]; SIDE]; SIDE]> = LazyLock::new(|| {
    let octant = Octant::new();
    array::from_fn(|dy| {
        array::from_fn(|dx| {
            let (flat, steep) =
                (octant.hits(dx as i32, dy as i32), octant.hits(dy as i32, dx as i32));
            let [tile, centre] = [0, 1].map(|part| flat[part] | steep[part] << 32);
            [Optics { shown_by: tile, lets_by: !tile }, Optics { shown_by: centre, lets_by: !0 }]
        })
    })
});

/// Sets in `visible` what `origin` sees, up to `half_widths[dy]` to each side at `dy` rows from it.
/// The rectangle `bounds` holds all of that which is on the map, and is within [`REACH`].
pub(super) fn shine(
    clear: &Mask,
    origin: Pos,
    half_widths: &[i32],
    (first, last): (Pos, Pos),
    visible: &mut Mask,
) {
    let optics = &*OPTICS;
    let len = (last.x - first.x + 1) as u32;
    // In a row of bits, the viewer's column is bit `REACH`. What is off the map reads as opaque.
    let margin = REACH - (origin.x - first.x);
    for (sign, rows) in [(-1, origin.y - first.y), (1, last.y - origin.y)] {
        let (mut west, mut east) = (u64::MAX, u64::MAX);
        for (dy, (row, &half_width)) in (0..=rows).zip(optics.iter().zip(half_widths)) {
            let start = Pos::new(first.x, origin.y + sign * dy);
            let open = clear.row_bits(start, len) << margin;
            let mut lit = 0;
            // Going outwards, each tile comes after all those that can shade it.
            for (dx, tile) in (0..).zip(row) {
                if dx > half_width {
                    break;
                }
                for (light, bit) in [(&mut west, REACH - dx), (&mut east, REACH + dx)] {
                    let Optics { shown_by, lets_by } = tile[(open >> bit & 1) as usize];
                    lit |= u64::from(*light & shown_by != 0) << bit;
                    *light &= lets_by;
                }
            }
            visible.set_row_bits(start, lit >> margin & lowest(len));
            if west | east == 0 {
                break;
            }
        }
    }
}

/// The slopes at which the 32 bundles between an axis and a diagonal meet, from 0 to [`Self::ONE`].
struct Octant(Vec<i32>);

impl Octant {
    /// A slope of 1. Twice any depth within reach divides it, so all slopes are whole numbers.
    const ONE: i32 = 1680;

    fn new() -> Self {
        let edges = |depth| (0..depth).map(move |side| Self::slope(depth, 2 * side + 1));
        let mut slopes: Vec<_> = (1..=REACH).flat_map(edges).chain([0, Self::ONE]).collect();
        slopes.sort_unstable();
        slopes.dedup();
        Self(slopes)
    }

    fn slope(depth: i32, half_tiles: i32) -> i32 {
        Self::ONE * half_tiles / (2 * depth)
    }

    /// The bundles that enter the tile at `depth` along the axis and `side` from it, and those that
    /// touch its centre.
    fn hits(&self, depth: i32, side: i32) -> [u64; 2] {
        if depth == 0 || side > depth {
            return [0, 0];
        }
        let [low, centre, high] = [-1, 0, 1].map(|half| Self::slope(depth, 2 * side + half));
        self.0.windows(2).zip(0..).fold([0, 0], |[entering, touching], (bundle, bit)| {
            [
                entering | u64::from(low < bundle[1] && bundle[0] < high) << bit,
                touching | u64::from(bundle[0] <= centre && centre <= bundle[1]) << bit,
            ]
        })
    }
}
