//! The land, the sites on it, and their special levels.

use grond_core::prelude::*;
use serde::Deserialize;

use super::Fixture;
use super::validation::{Flaw, need, need_of};
use super::{ItemId, Row, SiteId, SpeciesId, Tables, Terrain};
use crate::words::{Word, words};

/// The size of every map. ADOM manual, "The Main Screen".
pub(crate) const MAP: (i32, i32) = (80, 20);

/// A map drawn in characters, whose rows are parted by white space.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Drawing(pub(crate) Grid<char>);

impl TryFrom<String> for Drawing {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let rows: Vec<Vec<char>> =
            text.split_whitespace().map(|row| row.chars().collect()).collect();
        let width = rows.first().map_or(0, Vec::len);
        need(width <= MAP.0 as usize && rows.len() <= MAP.1 as usize, "keep a map to 80 × 20")?;
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            return Err(format!("row {} is not as wide as the first; make it {width}", row + 1));
        }
        let symbol = |pos: Pos| rows[pos.y as usize][pos.x as usize];
        Ok(Self(Grid::from_fn(width as i32, rows.len() as i32, symbol)))
    }
}

impl Terrain {
    /// In a table. It is the manual's symbol, but for the swamp, which shares the plains'.
    const fn symbol(self) -> char {
        match self {
            Self::Plains => '"',
            Self::Road => '.',
            Self::Forest => '&',
            Self::Hills => '~',
            Self::Swamp => ',',
            Self::Mountains => '^',
            Self::Water => '=',
        }
    }

    fn drawn_as(symbol: char) -> Option<Self> {
        Self::all().find(|terrain| terrain.symbol() == symbol)
    }
}

/// The `[[land]]`. If there are several, the last is played.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Land {
    pub(crate) name: String,
    /// The pass by which the player comes, and may leave.
    pub(crate) start: [i32; 2],
    pub(crate) welcome: String,
    pub(crate) map: Drawing,
}

impl Land {
    /// `None` off the map.
    pub(crate) fn terrain(&self, pos: Pos) -> Option<Terrain> {
        Terrain::drawn_as(*self.map.0.get(pos)?)
    }

    pub(crate) const fn pass(&self) -> Pos {
        Pos::new(self.start[0], self.start[1])
    }
}

words! {
    /// Which of the core's generators makes a level.
    Layout {
        Rooms = "rooms",
        Halls = "halls",
        Caves = "caves",
        Tunnels = "tunnels",
        Maze = "maze",
    }
}

/// A `[[site]]`: a town, whose one level has depth 0, or a dungeon.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Site {
    pub(crate) name: String,
    pub(crate) at: [i32; 2],
    #[serde(default)]
    pub(crate) town: bool,
    /// Where `start=dungeon` begins.
    #[serde(default)]
    pub(crate) main: bool,
    #[serde(default)]
    pub(crate) depth: u8,
    /// Of its first level. Each further one adds 1.
    #[serde(default)]
    pub(crate) danger: u8,
    /// The depth from which merely being there corrupts.
    pub(crate) corrupts_from: Option<u8>,
    /// Each level draws one.
    #[serde(default)]
    pub(crate) layouts: Vec<Layout>,
    /// Half of its monsters are of these, as far as the danger allows.
    #[serde(default)]
    pub(crate) dwellers: Vec<SpeciesId>,
}

impl Site {
    pub(crate) const fn pos(&self) -> Pos {
        Pos::new(self.at[0], self.at[1])
    }

    /// The depth at which it is entered.
    pub(crate) const fn top(&self) -> i32 {
        !self.town as i32
    }
}

/// A `[[level]]`: what is special about one level of a site.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Special {
    #[expect(dead_code, reason = "a row must have a name, by which a user replaces it")]
    pub(crate) name: String,
    pub(crate) site: SiteId,
    pub(crate) depth: u8,
    /// Told on arriving.
    pub(crate) message: String,
    /// With none, it is generated.
    pub(crate) map: Option<Drawing>,
    #[serde(default)]
    pub(crate) legend: Vec<Mark>,
    pub(crate) layout: Option<Layout>,
    /// How many monsters are drawn by lot. A drawn level has none, unless this is given.
    pub(crate) crowd: Option<u8>,
    /// All of its monsters are of these.
    #[serde(default)]
    pub(crate) dwellers: Vec<SpeciesId>,
    /// Each is put somewhere on it.
    #[serde(default)]
    pub(crate) residents: Vec<SpeciesId>,
    #[serde(default)]
    pub(crate) warded: bool,
}

/// What stands on the floor wherever a drawn level has this symbol.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Mark {
    pub(crate) symbol: char,
    pub(crate) monster: Option<SpeciesId>,
    /// Whether the monster keeps to its place.
    #[serde(default)]
    pub(crate) stays: bool,
    pub(crate) item: Option<ItemId>,
    pub(crate) fixture: Option<Fixture>,
    /// The room round it is this shop, behind the nearest door.
    pub(crate) shop: Option<super::ShopId>,
}

/// Where a town is entered.
pub(crate) const TOWN_GATE: char = '@';

impl Special {
    /// The ground under a symbol of its map.
    pub(crate) fn tile(&self, symbol: char) -> Option<Tile> {
        use Tile::*;
        if symbol == TOWN_GATE || self.legend.iter().any(|mark| mark.symbol == symbol) {
            return Some(Floor);
        }
        [Floor, Wall, Door, UpStairs, DownStairs, Water, Tree]
            .into_iter()
            .find(|it| it.symbol() == symbol)
    }
}

impl Tables {
    pub(crate) fn land(&self) -> &Land {
        self.lands.last().expect("the tables were vetted")
    }

    pub(crate) fn main_dungeon(&self) -> SiteId {
        let main = self.all::<SiteId>().filter(|(_, site)| site.main).last();
        main.expect("the tables were vetted").0
    }

    pub(crate) fn site_at(&self, pos: Pos) -> Option<SiteId> {
        self.all::<SiteId>().filter(|(_, site)| site.pos() == pos).last().map(|(id, _)| id)
    }

    pub(crate) fn special(&self, site: SiteId, depth: i32) -> Option<&Special> {
        self.specials.iter().rfind(|it| it.site == site && i32::from(it.depth) == depth)
    }
}

impl Row for Land {
    const TABLE: &'static str = "land";

    fn vet(&self) -> Result<(), Flaw> {
        if let Some((pos, symbol)) = self.map.0.iter().find(|(pos, _)| self.terrain(*pos).is_none())
        {
            let advice =
                format!("{symbol:?} at {pos} of its map is no terrain; use \" . & ~ , ^ or =");
            return Err(Flaw { key: "map", advice });
        }
        need_of("start", self.terrain(self.pass()).is_some(), "its `start` must be on its map")
    }
}

impl Row for Site {
    const TABLE: &'static str = "site";

    fn vet_among(&self, tables: &Tables) -> Result<(), Flaw> {
        let is_on_land = tables.lands.last().is_none_or(|land| land.map.0.contains(self.pos()));
        need_of("at", is_on_land, "its `at` must be on the land's map")?;
        if !self.town {
            return need_of("depth", self.depth > 0, "a dungeon needs a `depth` of 1 or more");
        }
        need_of("depth", self.depth == 0, "a town has no `depth`; take it out")?;
        need_of("main", !self.main, "a town cannot be `main`; take that out")?;
        let drawn = tables.named(&self.name).and_then(|id| tables.special(id, 0)?.map.as_ref());
        need_of("town", drawn.is_some(), "a town needs a [[level]] of depth 0 with a `map`")
    }
}

impl Row for Special {
    const TABLE: &'static str = "level";

    fn vet_among(&self, tables: &Tables) -> Result<(), Flaw> {
        let site = &tables[self.site];
        let is_there = (site.top()..=site.depth.into()).contains(&self.depth.into());
        need_of("depth", is_there, "its site has no level of that `depth`")?;
        let Some(Drawing(map)) = &self.map else { return Ok(()) };
        if let Some((pos, symbol)) = map.iter().find(|(_, symbol)| self.tile(**symbol).is_none()) {
            let advice =
                format!("{symbol:?} at {pos} of its map means nothing; add it to `legend`");
            return Err(Flaw { key: "map", advice });
        }
        let has = |wanted| map.iter().any(|(_, symbol)| *symbol == wanted);
        need_of(
            "map",
            !site.town || has(TOWN_GATE),
            "a town's map needs an `@` where the player arrives",
        )?;
        need_of("map", site.town || has('<'), "its map needs a `<`")?;
        need_of(
            "map",
            has('>') == (self.depth < site.depth),
            "a map has a `>` unless it is its site's last",
        )
    }
}

/// The hours that it takes to enter a square.
pub(crate) const fn hours(terrain: Terrain) -> i32 {
    match terrain {
        Terrain::Road => 1,
        Terrain::Plains => 2,
        Terrain::Hills => 3,
        Terrain::Forest | Terrain::Water => 4,
        Terrain::Swamp => 5,
        Terrain::Mountains => 8,
    }
}
