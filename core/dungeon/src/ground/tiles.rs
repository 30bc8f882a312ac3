//! A game's own tiles: their names and looks, what they do to a walker, and patches of them.

use grond_engine::notice::Told;
use grond_engine::prelude::*;
use grond_engine::text::quoted;
use serde::Deserialize;

use super::walker;
use crate::effects::{Apply, Effect, EffectRules};
use crate::furnishing::{
    Furnish, bare_spot, is_in_the_open, level_dice, neighbours, passable, take_region,
};
use crate::memory::MapMemory;
use crate::table::{Depths, require, yes};

/// The most patches of one tile that a level is given.
const MOST_PATCHES: i32 = 200;

/// A tile of the game's own, as a table has it. Up to 8 may agree in all of `walkable`, `clear`
/// and `hazard`.
///
/// | Key | Default | |
/// |---|---|---|
/// | `name`, `glyph` | | what it is called, and how it is drawn |
/// | `walkable`, `clear` | true | whether it can be stood on, and seen through |
/// | `effects` | none | what befalls an actor who steps onto it |
/// | `says` | its name, if it has effects | what the player is told then |
/// | `hazard` | whether it has effects | whether travel and bots keep off it |
/// | `cost` | 1 | how many steps travel takes a step onto it to be worth |
/// | `patches` | none | dice: how many patches a new level has, up to 200. None cuts off any part of it |
/// | `size` | 6 | the most tiles in a patch |
/// | `depths` | all | the [`Depths`] that have patches |
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileKind {
    name: String,
    glyph: Glyph,
    #[serde(default = "yes")]
    walkable: bool,
    #[serde(default = "yes")]
    clear: bool,
    #[serde(default)]
    effects: Vec<Effect>,
    says: Option<String>,
    hazard: Option<bool>,
    cost: Option<u16>,
    patches: Option<Dice>,
    #[serde(default = "usual_size")]
    size: u16,
    #[serde(default)]
    depths: Depths,
}

impl TileKind {
    /// Ground that can be walked over and seen across, and that only a rule lays.
    pub fn ground(name: &str, glyph: Glyph, cost: u16, is_hazard: bool) -> Self {
        let (effects, says, patches, depths) = Default::default();
        let (name, hazard, cost, size) = (name.into(), Some(is_hazard), Some(cost), usual_size());
        let (walkable, clear) = (true, true);
        Self { name, glyph, walkable, clear, effects, says, hazard, cost, patches, size, depths }
    }
}

const fn usual_size() -> u16 {
    6
}

/// The [tiles](super::GroundRules::tiles) that a game has added.
///
/// ```
/// use grond_core::dungeon::OwnTiles;
/// use grond_core::prelude::*;
///
/// fn melt(world: &mut Context, pos: Pos) -> Result {
///     let lava = world.resource::<OwnTiles>().named("lava").ok_or("there is no lava")?;
///     world.set_tile(pos, lava);
///     Ok(())
/// }
/// ```
#[derive(Resource, Clone, Debug)]
pub struct OwnTiles(Vec<(Tile, TileKind)>);

impl OwnTiles {
    /// The tile of that name.
    pub fn named(&self, name: &str) -> Option<Tile> {
        self.iter().find(|(_, known, _)| *known == name).map(|(tile, ..)| tile)
    }

    pub(crate) fn cost(&self, tile: Tile) -> u32 {
        let own = self.0.iter().find(|(own, _)| *own == tile);
        own.and_then(|(_, kind)| kind.cost).map_or(1, u32::from)
    }

    /// Each tile with its name and its glyph, in the order of the table.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, &str, Glyph)> {
        self.0.iter().map(|(tile, kind)| (*tile, kind.name.as_str(), kind.glyph))
    }
}

pub(super) fn add_tiles(rules: &mut Rules, kinds: Vec<TileKind>) {
    rules.uses_effects(kinds.iter().flat_map(|kind| &kind.effects));
    let mut tiles = OwnTiles(Vec::new());
    for kind in kinds {
        let (name, hazard) = (quoted(&kind.name), kind.hazard.unwrap_or(!kind.effects.is_empty()));
        let advice =
            format!("the tile {name} cannot be stepped on; take out its effects and hazard");
        require(rules, kind.walkable || (!hazard && kind.effects.is_empty()), advice);
        let is_new = tiles.named(&kind.name).is_none();
        require(rules, is_new, format!("there are two tiles called {name}; rename one"));
        let mut of_its_sort =
            (0..).map_while(|nth| Tile::own(nth, kind.walkable, kind.clear, hazard));
        let tile = of_its_sort.find(|tile| tiles.iter().all(|(taken, ..)| taken != *tile));
        let most = Tile::OWN_PER_SORT;
        let advice = format!(
            "too many tiles are like {name}; at most {most} may agree in `walkable`, `clear` and `hazard`"
        );
        require(rules, tile.is_some(), advice);
        tiles.0.extend(tile.map(|tile| (tile, kind)));
    }
    if tiles.0.iter().any(|(_, kind)| kind.says.is_some() || !kind.effects.is_empty()) {
        rules.handler(Phase::After, 100, tread);
    }
    if tiles.0.iter().any(|(_, kind)| kind.patches.is_some()) {
        rules.handler(Phase::After, -30, lay_patches);
    }
    rules.unsaved(tiles);
}

fn tread(InMut(step): InMut<Move>, world: &mut Context) {
    let Some((actor, pos)) = walker(world, step) else { return };
    let tile = world.tile(pos);
    let own = world.resource::<OwnTiles>().0.iter().find(|(own, _)| *own == tile);
    let Some((_, kind)) = own.cloned() else { return };
    let usual = || (!kind.effects.is_empty()).then(|| format!("You step onto the {}.", kind.name));
    if actor == Id::PLAYER
        && let Some(says) = kind.says.clone().or_else(usual)
    {
        world.log(Told::new(says));
    }
    for effect in kind.effects {
        world.raise(Apply::new(effect, actor).because(&kind.name));
    }
}

fn lay_patches(_: InMut<Furnish>, world: &mut Context) {
    let (dice, depth) = (&mut level_dice(world, "core.tiles"), world.resource::<Level>().depth());
    for (tile, kind) in world.resource::<OwnTiles>().0.clone() {
        let patches = kind.patches.filter(|_| kind.depths.contains(depth));
        for _ in 0..patches.map_or(0, |patches| patches.roll(dice).min(MOST_PATCHES)) {
            let Some(start) = bare_spot(world, dice, |pos| is_in_the_open(world, pos)) else {
                break;
            };
            let patch = grow_patch(world, start, kind.size.into(), dice);
            let tiles = &world.resource::<Level>().tiles;
            if (tile.is_walkable() && !tile.is_hazard()) || !cuts_off(tiles, &patch) {
                patch.into_iter().for_each(|pos| world.set_tile(pos, tile));
            }
        }
    }
    // On arriving, the player saw the level without them.
    if world.contains_resource::<MapMemory>() {
        world.resource_mut::<MapMemory>().forget_all();
    }
}

/// Up to `size` bare floor tiles that hang together.
fn grow_patch(world: &Context, start: Pos, size: usize, dice: &mut Stream) -> Vec<Pos> {
    let (mut patch, mut rim) = (Vec::new(), vec![start]);
    while patch.len() < size && !rim.is_empty() {
        let pos = rim.swap_remove(dice.below(rim.len() as u32) as usize);
        if world.tile(pos) == Tile::Floor && !world.is_occupied(pos) && !patch.contains(&pos) {
            patch.push(pos);
            rim.extend(Direction::CARDINAL.map(|way| pos.step(way)));
        }
    }
    patch
}

/// Whether blocking the patch would part any of the tiles round it from the others.
fn cuts_off(tiles: &Grid<Tile>, patch: &[Pos]) -> bool {
    let mut unreached = passable(tiles);
    patch.iter().for_each(|pos| unreached.set(*pos, false));
    let around = patch.iter().flat_map(|pos| neighbours(*pos));
    let Some(start) = around.clone().find(|pos| unreached.get(*pos)) else { return true };
    take_region(&mut unreached, start);
    around.into_iter().any(|pos| unreached.get(pos))
}
