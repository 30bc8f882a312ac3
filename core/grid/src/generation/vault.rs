//! Set pieces, drawn as text.
//!
//! A vault is stamped with a walkway all round it. Every path that it covers then has a way round,
//! its doors all open on floor, and no tunnel from outside needs to breach its walls.

use std::str::FromStr;

use super::plots::{Span, carve};
use super::{Connect, GenerationError, Generator, Step, check_size};
use crate::chance::Stream;
use crate::grid::{Grid, Moves, ParseMapError, Pos, Tile};

/// A drawn room or level. It parses like a [`Grid<Tile>`](Tile), but any other symbol is floor with
/// a *mark*: a spot for you to put something on.
///
/// | Used as | It is |
/// |---|---|
/// | a [`Step`] | stamped somewhere on the map. [`stamp`](Self::stamp) also tells you where |
/// | a [`Generator`] | the north-west corner of a map that is otherwise rock |
///
/// Either way the map ends connected for [`Moves::Four`], so a part that was drawn sealed off gets
/// an opening.
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Caves, Generator, Stairs, Vault};
/// use grond_grid::grid::{Direction, Tile};
///
/// let lair: Vault = "
///     .######.
///     .+D.$$#.
///     .######.
/// ".parse()?;
///
/// let mut stream = Stream::new(42, "map");
/// let mut map = Caves::new().then(Stairs::both()).generate(60, 20, &mut stream)?;
/// let site = lair.stamp(&mut map, &[], &mut stream)?;
///
/// let dragon = site.marked('D').next().unwrap();
/// assert_eq!(map[dragon.step(Direction::West)], Tile::Door);
/// assert_eq!(site.marked('$').count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vault {
    tiles: Grid<Tile>,
    marks: Vec<(char, Pos)>,
}

impl Vault {
    /// The number of columns drawn.
    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    /// The number of rows drawn.
    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    /// Where the vault lies on a map that it made as a [`Generator`].
    pub fn site(&self) -> Site {
        self.site_at(Pos::new(0, 0))
    }

    /// Draws the vault, and a walkway round it, at a random place that spares the map's edge, its
    /// stairs, and the vaults at the `others` sites.
    ///
    /// # Errors
    ///
    /// If the map is not 4 tiles wider and taller than the drawing, or has no such place. The map
    /// is then unchanged.
    pub fn stamp(
        &self,
        map: &mut Grid<Tile>,
        others: &[Site],
        stream: &mut Stream,
    ) -> Result<Site, GenerationError> {
        check_size(map.width(), map.height(), (self.width() + 4, self.height() + 4))?;
        let mut spared = map.map(|tile| matches!(tile, Tile::UpStairs | Tile::DownStairs));
        for pos in others.iter().flat_map(Site::tiles).filter(|&pos| map.contains(pos)) {
            spared[pos] = true;
        }
        let places = clearings(&spared, self.width() + 2, self.height() + 2);
        let &Pos { x, y } =
            stream.pick(&places).ok_or(GenerationError::NoRoom { what: "a vault" })?;

        let with_walkway = |first, length| Span { first, last: first + length + 1 };
        carve(map, [with_walkway(x, self.width()), with_walkway(y, self.height())]);
        let site = self.site_at(Pos::new(x + 1, y + 1));
        self.draw(map, &site, stream)?;
        Ok(site)
    }

    fn site_at(&self, corner: Pos) -> Site {
        let moved =
            |&(mark, pos): &(char, Pos)| (mark, Pos::new(corner.x + pos.x, corner.y + pos.y));
        let marks = self.marks.iter().map(moved).collect();
        Site { corner, width: self.width(), height: self.height(), marks }
    }

    fn draw(
        &self,
        map: &mut Grid<Tile>,
        site: &Site,
        stream: &mut Stream,
    ) -> Result<(), GenerationError> {
        for (pos, (_, &tile)) in site.tiles().zip(self.tiles.iter()) {
            map[pos] = tile;
        }
        Connect::new(Moves::Four).apply(map, stream)
    }
}

impl FromStr for Vault {
    type Err = ParseMapError;

    fn from_str(drawing: &str) -> Result<Self, ParseMapError> {
        let is_mark = |symbol: char| !symbol.is_whitespace() && Tile::from_symbol(symbol).is_none();
        let tiles: Grid<Tile> = drawing.replace(is_mark, ".").parse()?;
        let symbols = drawing.chars().filter(|symbol| !symbol.is_whitespace());
        let spots = symbols.zip(tiles.iter().map(|(pos, _)| pos));
        let marks = spots.filter(|&(symbol, _)| is_mark(symbol)).collect();
        Ok(Self { tiles, marks })
    }
}

impl Generator for Vault {
    fn generate(
        &self,
        width: i32,
        height: i32,
        stream: &mut Stream,
    ) -> Result<Grid<Tile>, GenerationError> {
        check_size(width, height, (self.width().max(1), self.height().max(1)))?;
        let mut map = Grid::filled(width, height, Tile::Wall);
        self.draw(&mut map, &self.site(), stream)?;
        Ok(map)
    }
}

impl Step for Vault {
    fn apply(&self, map: &mut Grid<Tile>, stream: &mut Stream) -> Result<(), GenerationError> {
        self.stamp(map, &[], stream).map(drop)
    }
}

/// Where a [`Vault`] and its marks lie on a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    corner: Pos,
    width: i32,
    height: i32,
    marks: Vec<(char, Pos)>,
}

impl Site {
    /// The spots that were drawn as `mark`, row by row.
    pub fn marked(&self, mark: char) -> impl Iterator<Item = Pos> {
        self.marks.iter().filter(move |spot| spot.0 == mark).map(|spot| spot.1)
    }

    /// Every position that the drawing covers, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        let Pos { x, y } = self.corner;
        (y..y + self.height).flat_map(move |y| (x..x + self.width).map(move |x| Pos::new(x, y)))
    }
}

/// The north-west corner of each rectangle of this size that has no spared tile and is off the edge.
fn clearings(spared: &Grid<bool>, width: i32, height: i32) -> Vec<Pos> {
    let mut corners = Vec::new();
    // For each column, how many rows running have had `width` free tiles that end there.
    let mut free_rows = vec![0; spared.width() as usize];
    for y in 1..spared.height() - 1 {
        let mut free = 0;
        for (x, rows) in (1..spared.width() - 1).zip(&mut free_rows) {
            free = if spared[Pos::new(x, y)] { 0 } else { free + 1 };
            *rows = if free < width { 0 } else { *rows + 1 };
            if *rows >= height {
                corners.push(Pos::new(x + 1 - width, y + 1 - height));
            }
        }
    }
    corners
}
