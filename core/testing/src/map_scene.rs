//! Setting a game up from a drawn map.

use std::collections::BTreeMap;
use std::fmt;

use bevy_ecs::prelude::{Bundle, EntityWorldMut};
use grond_dungeon::MapMemory;
use grond_engine::errors::Fault;
use grond_engine::game::Game;
use grond_engine::space::{Introduce, Level, Space};
use grond_engine::things::{At, Id, Ids, Things};
use grond_engine::turns::StepEnded;
use grond_grid::grid::{Grid, ParseMapError, Pos, Tile};

const PLAYER: char = '@';

/// A symbol of the drawing that is not ground, and where it stands.
type Mark = (Pos, char);
type Outfit<'a> = Box<dyn Fn(&mut EntityWorldMut) + 'a>;

/// A drawn level, to put in place of the one that a game has.
///
/// Spaces or line breaks part the rows. `@` is the player, a symbol in the legend is a thing,
/// and both stand on floor. Any other symbol is a [tile](Tile).
///
/// ```no_run
/// use grond_core::prelude::*;
/// use grond_core::testing::MapScene;
///
/// # fn test(mut game: Game) -> Result<(), Box<dyn std::error::Error>> {
/// let rat = || (Actor::new(Attitude::Hostile), Name::common("rat"));
/// let rats = MapScene::new("@.r  .#r").with('r', rat).set_up(&mut game)?;
/// assert_eq!(Space::of(game.world()).pos(rats[1]), Some(Pos::new(2, 1)));
/// # Ok(())
/// # }
/// ```
#[must_use = "call `set_up`"]
pub struct MapScene<'a> {
    drawing: &'a str,
    legend: BTreeMap<char, Outfit<'a>>,
}

/// Why a scene could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SceneError {
    /// A symbol is neither a tile nor in the legend.
    #[error("{0}, or add it to the legend")]
    Symbol(ParseMapError),
    /// The rows are uneven, or too many.
    #[error(transparent)]
    Map(ParseMapError),
    /// The player is drawn that many times.
    #[error("the map has {0} of `@`; draw the player once")]
    Players(usize),
    /// The game has no [`Id::PLAYER`].
    #[error("the game has no player yet; make the character first")]
    NoPlayer,
    /// The rules broke down on meeting a new thing.
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl<'a> MapScene<'a> {
    /// A scene with nothing in its legend.
    pub const fn new(drawing: &'a str) -> Self {
        Self { drawing, legend: BTreeMap::new() }
    }

    /// Lets `symbol` stand for a thing with these components, and its own `Id` and `At`.
    /// For `@`, they are added to the player's.
    pub fn with<B: Bundle>(mut self, symbol: char, components: impl Fn() -> B + 'a) -> Self {
        self.legend.insert(symbol, Box::new(move |thing| _ = thing.insert(components())));
        self
    }

    /// Replaces the level, and all things but the player and what they hold. Gives the ids of the
    /// new ones in reading order. Each is [introduced](Introduce), so that parts equip it.
    pub fn set_up(&self, game: &mut Game) -> Result<Vec<Id>, SceneError> {
        let (tiles, figures) = self.read()?;
        let world = game.world_mut();
        let player = world.resource::<Things>().entity(Id::PLAYER).ok_or(SceneError::NoPlayer)?;
        let mut others = world.resource::<Things>().in_order();
        let space = Space::of(world);
        others.retain(|&(id, _)| id != Id::PLAYER && space.holders(id).all(|it| it != Id::PLAYER));
        for (_, entity) in others {
            world.despawn(entity);
        }
        world.resource_mut::<Level>().tiles = tiles;

        if let Some(mut memory) = world.get_resource_mut::<MapMemory>() {
            *memory = MapMemory::default();
        }

        let mut new = Vec::new();
        for (pos, symbol) in figures {
            let mut thing = if symbol == PLAYER {
                world.entity_mut(player)
            } else {
                let id = world.resource_mut::<Ids>().issue();
                new.push(id);
                world.spawn(id)
            };
            if let Some(outfit) = self.legend.get(&symbol) {
                outfit(&mut thing);
            }
            thing.insert(At::new(pos));
        }
        new.iter().try_for_each(|&id| game.apply(Introduce::new(id)))?;
        // With a field of view, this has the player look round.
        game.apply(StepEnded::default())?;
        Ok(new)
    }

    fn read(&self) -> Result<(Grid<Tile>, Vec<Mark>), SceneError> {
        let (mut ground, mut figures) = (String::new(), Vec::new());
        for (y, row) in (0..).zip(self.drawing.split_whitespace()) {
            for (x, symbol) in (0..).zip(row.chars()) {
                if symbol == PLAYER || self.legend.contains_key(&symbol) {
                    figures.push((Pos::new(x, y), symbol));
                    ground.push(Tile::Floor.symbol());
                } else {
                    ground.push(symbol);
                }
            }
            ground.push('\n');
        }
        let tiles = ground.parse().map_err(|error| match error {
            ParseMapError::UnknownSymbol { .. } => SceneError::Symbol(error),
            _ => SceneError::Map(error),
        })?;
        match figures.iter().filter(|(_, symbol)| *symbol == PLAYER).count() {
            1 => Ok((tiles, figures)),
            players => Err(SceneError::Players(players)),
        }
    }
}

impl fmt::Debug for MapScene<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MapScene").field("drawing", &self.drawing).finish_non_exhaustive()
    }
}
