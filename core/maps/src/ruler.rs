//! Where the columns or the rows of a floor fall on the page.
//!
//! Lines run on a lattice with three nodes for each cell: two lanes in the gutter before it, and
//! its middle. After the last cell come two more lanes.

use grond_grid::grid::Pos;

/// The node in the middle of a cell.
pub(super) const fn middle(cell: Pos) -> Pos {
    Pos::new(3 * cell.x + 2, 3 * cell.y + 2)
}

/// The width of a gutter, and how far into it the two lanes are.
#[derive(Clone, Copy)]
pub(super) struct Gutter(pub(super) i32, pub(super) [i32; 2]);

pub(super) struct Ruler {
    gutter: Gutter,
    /// Where the gutter before each cell begins, and the one after the last.
    gutters: Vec<i32>,
}

impl Ruler {
    /// Each cell is as large as the largest of the `sizes` in it, and at least `least`.
    pub(super) fn new(sizes: impl Iterator<Item = (i32, i32)>, least: i32, gutter: Gutter) -> Self {
        let mut cells = Vec::new();
        for (cell, size) in sizes {
            cells.resize(cells.len().max(cell as usize + 1), least);
            cells[cell as usize] = size.max(cells[cell as usize]);
        }
        let mut gutters = vec![0];
        for size in cells {
            gutters.push(gutters[gutters.len() - 1] + gutter.0 + size);
        }
        Self { gutter, gutters }
    }

    /// Where a cell begins, and its size.
    pub(super) fn span(&self, cell: i32) -> (i32, i32) {
        let start = self.gutters[cell as usize] + self.gutter.0;
        (start, self.gutters[cell as usize + 1] - start)
    }

    pub(super) fn node(&self, node: i32) -> i32 {
        match self.gutter.1.get(node as usize % 3) {
            Some(lane) => self.gutters[node as usize / 3] + lane,
            None => {
                let (start, size) = self.span(node / 3);
                start + size / 2
            }
        }
    }

    /// The first or the last point of the cell whose middle is `node`, or its middle, as
    /// `towards` lies before it, after it or level with it.
    pub(super) fn edge(&self, node: i32, towards: i32) -> i32 {
        let (start, size) = self.span(node / 3);
        [start, self.node(node), start + size - 1][((towards - node).signum() + 1) as usize]
    }

    pub(super) fn length(&self) -> i32 {
        self.gutters[self.gutters.len() - 1] + self.gutter.0
    }

    /// Where to cut the whole into parts no longer than `limit`: between the lanes of gutters.
    pub(super) fn cuts(&self, limit: i32) -> Vec<i32> {
        let (mut cuts, lane) = (vec![0], self.gutter.1[1]);
        for pair in self.gutters.windows(2).skip(1) {
            if pair[1] + self.gutter.0 - cuts[cuts.len() - 1] > limit {
                cuts.push(pair[0] + lane);
            }
        }
        cuts
    }
}

/// The points of a line from one room's wall, by the nodes between, to another's.
pub(super) fn trace(path: &[Pos], across: &Ruler, down: &Ruler) -> Vec<Pos> {
    let is_middle = |node: Pos| node.x % 3 == 2 && node.y % 3 == 2;
    let point = |(index, &node): (usize, &Pos)| {
        let next = match index {
            0 => path[1],
            _ if index + 1 == path.len() && is_middle(node) => path[index - 1],
            _ => node,
        };
        match next == node {
            true => Pos::new(across.node(node.x), down.node(node.y)),
            false => Pos::new(across.edge(node.x, next.x), down.edge(node.y, next.y)),
        }
    };
    path.iter().enumerate().map(point).collect()
}
