//! The map of a whole level of a dungeon.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use grond_dungeon::{MapMemory, OwnTiles, Travel};
use grond_engine::errors::Fault;
use grond_engine::frame::Figure;
use grond_engine::glyph::Tint;
use grond_engine::prelude::*;
use grond_engine::things::Things;

use crate::lettering::{pixels, tame, wrap, xml};
use crate::svg_file;
use crate::text::in_rows;

/// The size of a tile in an SVG.
const TILE: (i32, i32) = (14, 20);
const MARGIN: i32 = 20;
/// The width of a column of the legend.
const ENTRY: i32 = 220;
/// What stands for a thing that has no look, since it has yet to be found.
const HIDDEN: Glyph = Glyph::new('×', Colour::LightMagenta);
/// The most questions that are answered on the way to a game's first level.
const OPENING_QUESTIONS: u32 = 100;

#[derive(Resource)]
struct Depths(RangeInclusive<i32>);

/// Lets a world's levels be mapped.
pub trait DepthRules {
    /// Says that [`Travel`] leads to each of these depths from the next, and so lets a
    /// [`LevelMap`] be drawn of them.
    fn depths(&mut self, depths: RangeInclusive<i32>) -> &mut Self;
}

impl DepthRules for Rules {
    fn depths(&mut self, depths: RangeInclusive<i32>) -> &mut Self {
        self.unsaved(Depths(depths)).raises::<Travel>()
    }
}

/// The [depths](DepthRules::depths) that a game's world says that it has.
pub fn declared_depths(world: &World) -> Option<RangeInclusive<i32>> {
    world.get_resource().map(|Depths(depths)| depths.clone())
}

/// Why a level cannot be mapped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LevelMapError {
    /// The game has no map, or its player is on no level yet.
    #[error("there is no level to draw")]
    NoLevels,
    /// The game has not named its [depths](DepthRules::depths).
    #[error("only the first level can be drawn, since the game does not call `rules.depths`")]
    NoDepths,
    /// The game has no level at that depth.
    #[error("there is no level at depth {depth}; choose from {} to {}", depths.start(), depths.end())]
    NoSuchDepth {
        /// The depth asked for.
        depth: i32,
        /// Those that there are.
        depths: RangeInclusive<i32>,
    },
    /// The rules broke down on the way there.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// A level with all that is on it, seen or not.
///
/// ```
/// use grond_core::Game;
/// use grond_core::maps::{LevelMap, LevelMapError};
///
/// fn third_level(new_game: Game) -> Result<String, LevelMapError> {
///     Ok(LevelMap::of(new_game, 3)?.to_text(80))
/// }
/// ```
#[derive(Clone, Debug)]
pub struct LevelMap {
    title: String,
    /// What each tile shows, and its ground.
    tiles: Grid<(Glyph, Tile)>,
    /// Each glyph that is shown, and the names of what it stands for.
    legend: Vec<(Glyph, BTreeSet<String>)>,
}

/// Gives each question its first answer, until the player is on a level.
fn reach_first_level(game: &mut Game) -> Option<()> {
    for _ in 0..OPENING_QUESTIONS {
        if game.view().scene().player.pos.is_some() {
            return Some(());
        }
        game.act(game.view().prompt()?.choices.into_iter().next()?.action).ok()?;
    }
    None
}

impl LevelMap {
    /// The level that the player would find by going straight to `depth`, with no time passing, or
    /// with `None` the one that they are on. Questions that come before the first level get their
    /// first answers. A game that has named no [depths](DepthRules::depths) has only that level.
    ///
    /// # Errors
    ///
    /// If the game has no such level.
    pub fn of(mut game: Game, depth: impl Into<Option<i32>>) -> Result<Self, LevelMapError> {
        reach_first_level(&mut game).ok_or(LevelMapError::NoLevels)?;
        let mut reached = game.world().resource::<Level>().depth();
        let depth = depth.into().unwrap_or(reached);
        match game.world().get_resource() {
            None if depth != reached => return Err(LevelMapError::NoDepths),
            Some(Depths(depths)) if !depths.contains(&depth) => {
                return Err(LevelMapError::NoSuchDepth { depth, depths: depths.clone() });
            }
            _ => {}
        }
        while reached != depth {
            reached += if reached < depth { 1 } else { -1 };
            game.apply(Travel::new(reached))?;
        }
        // Only the game knows how its ground looks, and it draws what the player remembers.
        let ground = game.world().resource::<Level>().tiles.clone();
        if let Some(mut memory) = game.world_mut().get_resource_mut::<MapMemory>() {
            ground.iter().for_each(|(pos, tile)| memory.learn(pos, *tile));
        }
        let scene = game.view().scene();
        let cells = scene.map.as_ref().ok_or(LevelMapError::NoLevels)?;
        let own = || game.world().get_resource().into_iter().flat_map(OwnTiles::iter);
        let mut names = ground.map(|tile| {
            let own = own().find(|(it, ..)| it == tile);
            tame(own.map_or(tile_name(*tile), |(_, name, _)| name)).to_string()
        });
        let mut tiles = Grid::from_fn(ground.width(), ground.height(), |pos| {
            (cells.get(pos).map_or(ground[pos].into(), |cell| cell.glyph), ground[pos])
        });

        let world = game.world();
        let ids = world.resource::<Things>().in_order().into_iter().map(|(id, _)| id);
        let mut things: Vec<Figure> =
            ids.filter(|id| *id != Id::PLAYER).map(|id| Figure::of(world, id)).collect();
        things.retain(|thing| !thing.name.is_empty());
        things.sort_by_key(|it| (it.attitude.is_some(), world.read::<Item>(it.id).is_some()));
        let you = match scene.player.pos.and_then(|pos| ground.get(pos)) {
            Some(&tile @ (Tile::UpStairs | Tile::DownStairs)) => {
                format!("you (on the {})", tile_name(tile))
            }
            _ => "you".to_owned(),
        };
        let mut player = scene.player.clone();
        player.name = you.as_str().into();
        things.push(player);
        for thing in things {
            let Some(pos) = thing.pos.filter(|pos| tiles.get(*pos).is_some()) else { continue };
            let hidden = if thing.glyph.is_some() { "" } else { "hidden " };
            names[pos] = format!("{hidden}{}", tame(&thing.name));
            tiles[pos].0 = thing.glyph.filter(|it| !it.symbol.is_control()).unwrap_or(HIDDEN);
        }

        let mut legend: Vec<(Glyph, BTreeSet<String>)> = Vec::new();
        for (pos, (glyph, _)) in tiles.iter().filter(|(_, (glyph, _))| glyph.symbol != ' ') {
            match legend.iter_mut().find(|(known, _)| known == glyph) {
                Some((_, known)) => _ = known.insert(names[pos].clone()),
                None => legend.push((*glyph, [names[pos].clone()].into())),
            }
        }
        // Floor that is drawn in several ways stands for kinds of land, whose names are not known.
        let is_floor =
            |(_, names): &(Glyph, BTreeSet<String>)| names.contains(tile_name(Tile::Floor));
        if legend.iter().filter(|entry| is_floor(entry)).count() > 1 {
            legend.retain(|entry| !is_floor(entry));
        }
        legend.sort_by_key(|(glyph, _)| (glyph.symbol.is_alphabetic(), glyph.symbol));
        let title = format!("{}, seed {}, depth {depth}", game.guide().title, game.recipe().seed());
        Ok(Self { title, tiles, legend })
    }

    /// The level in a frame, and a legend that is wrapped to `width` columns.
    pub fn to_text(&self, width: usize) -> String {
        let rule = "─".repeat(self.tiles.width() as usize);
        let (top, side, bottom) = match rule.chars().count() + 2 <= width {
            true => (format!("┌{rule}┐\n"), "│", format!("└{rule}┘\n")),
            false => (String::new(), "", String::new()),
        };
        let row = |row: &[(Glyph, Tile)]| {
            let symbols: String = row.iter().map(|(glyph, _)| glyph.symbol).collect();
            format!("{side}{symbols}{side}\n")
        };
        let rows: String = self.tiles.rows().map(row).collect();
        let entry = |same: &[(Glyph, BTreeSet<String>)]| {
            let names: BTreeSet<_> = same.iter().flat_map(|(_, names)| names).cloned().collect();
            format!("{} {}", same[0].0.symbol, listed(&names))
        };
        let entries = self.legend.chunk_by(|a, b| a.0.symbol == b.0.symbol).map(entry);
        let legend = in_rows(entries, width.clamp(40, 1000) as i32);
        format!("{}\n\n{top}{rows}{bottom}\n{legend}", self.title)
    }

    /// The level and its legend, as a whole SVG file.
    pub fn to_svg(&self) -> String {
        let (across, top) = ((self.tiles.width() * TILE.0).max(2 * ENTRY), 56);
        let mut svg = format!(
            "<style>text{{font:12px Verdana,'DejaVu Sans',sans-serif;fill:#d9dee4}}\n\
             .title{{font-size:18px;font-weight:bold}}\n\
             .glyph{{font:bold 16px 'DejaVu Sans Mono',Menlo,Consolas,monospace;text-anchor:middle}}\n\
             rect{{shape-rendering:crispEdges}}</style>\n\
             <text class=\"title\" x=\"{MARGIN}\" y=\"38\">{}</text>\n",
            xml(&self.title),
        );
        for (row, y) in self.tiles.rows().zip((top..).step_by(TILE.1 as usize)) {
            let mut x = MARGIN;
            for run in row.chunk_by(|a, b| a.1 == b.1) {
                svg += &ground(x, y, run.len() as i32, run[0].1);
                for &(glyph, tile) in run {
                    svg.extend(glyph.background.map(|tint| block(x, y, 1, &shade(tint))));
                    if tile != Tile::Wall || glyph.symbol != tile.symbol() {
                        svg += &symbol(x, y, glyph);
                    }
                    x += TILE.0;
                }
            }
        }
        let mut y = top + self.tiles.height() * TILE.1 + MARGIN;
        for row in self.legend.chunks((across / ENTRY) as usize) {
            let mut tallest = 1;
            for ((glyph, names), x) in row.iter().zip((MARGIN..).step_by(ENTRY as usize)) {
                let is_wall = names.contains(tile_name(Tile::Wall));
                svg += &if is_wall { ground(x, y, 1, Tile::Wall) } else { symbol(x, y, *glyph) };
                let lines = wrap(&listed(names), ENTRY - 36, 12, pixels);
                tallest = tallest.max(lines.len() as i32);
                for (line, y) in lines.iter().zip((y + 14..).step_by(15)) {
                    svg += &format!("<text x=\"{}\" y=\"{y}\">{}</text>\n", x + 22, xml(line));
                }
            }
            y += 15 * tallest + 7;
        }
        svg_file(&self.title, (across + 2 * MARGIN, y + MARGIN), "#14181d", &svg)
    }
}

fn listed(names: &BTreeSet<String>) -> String {
    names.iter().map(String::as_str).collect::<Vec<_>>().join(", ")
}

const fn tile_name(tile: Tile) -> &'static str {
    match tile {
        Tile::Wall => "wall",
        Tile::Door | Tile::ShutDoor | Tile::OpenDoor => "door",
        Tile::UpStairs => "stairs up",
        Tile::DownStairs => "stairs down",
        Tile::Water => "water",
        Tile::Tree => "tree",
        _ => "open ground",
    }
}

fn ground(x: i32, y: i32, tiles: i32, tile: Tile) -> String {
    let fill = match tile {
        Tile::Wall => "#4b5563",
        Tile::Water => "#102a4c",
        _ => "#05070a",
    };
    block(x, y, tiles, fill)
}

fn block(x: i32, y: i32, tiles: i32, fill: &str) -> String {
    let (width, height) = (tiles * TILE.0, TILE.1);
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>\n")
}

fn symbol(x: i32, y: i32, glyph: Glyph) -> String {
    if glyph.symbol == ' ' {
        return String::new();
    }
    let (x, y, symbol) = (x + TILE.0 / 2, y + 15, xml(&glyph.symbol.to_string()));
    let fill = shade(glyph.tint());
    format!("<text class=\"glyph\" x=\"{x}\" y=\"{y}\" style=\"fill:{fill}\">{symbol}</text>\n")
}

fn shade(tint: Tint) -> String {
    let Tint::Named(colour) = tint else { return tint.to_string() };
    let shade = match colour {
        Colour::Plain | Colour::Grey => "#aab2bd",
        Colour::Red => "#e0524d",
        Colour::Green => "#3fae56",
        Colour::Yellow => "#cf9c3a",
        Colour::Blue => "#5585f0",
        Colour::Magenta => "#c061cb",
        Colour::Cyan => "#33b1bd",
        Colour::DarkGrey => "#7b8594",
        Colour::LightRed => "#ff8a80",
        Colour::LightGreen => "#86e89a",
        Colour::LightYellow => "#ffe566",
        Colour::LightBlue => "#8fb8ff",
        Colour::LightMagenta => "#f5a3ff",
        Colour::LightCyan => "#8af0f7",
        Colour::White => "#fff",
    };
    shade.to_owned()
}
