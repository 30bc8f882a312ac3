//! What a level is built of, beyond rock and floor: doors, traps, light and a game's own tiles.

mod doors;
mod doorways;
mod light;
mod searching;
mod tiles;
mod traps;

use grond_engine::prelude::*;

pub use self::doors::{
    CloseDoor, Door, DoorHooks, OpenDoor, door_at, feel_tile, force_door, is_known_locked,
    is_obstructed, learn_lock, set_door, shut_door,
};
pub use self::doorways::{Doors, doorways};
pub use self::light::{LIGHT, Lighting};
pub use self::searching::{Found, Reveal, Search, Secret, reveal, secret_at};
pub use self::tiles::{OwnTiles, TileKind};
pub use self::traps::{
    Sprung, Trap, TrapKind, Traps, dismantle_trap, evade_trap, known_trap, set_trap, spring_trap,
};
use crate::memory::MapMemory;

/// Adds the pieces of the ground to [`Rules`]. Each works alone, takes its numbers from a table,
/// and adds its part to a level on [`Furnish`](crate::Furnish).
///
/// ```
/// use grond_core::dungeon::{Doors, Lighting, TileKind, Traps};
/// use grond_core::prelude::*;
///
/// #[derive(serde::Deserialize)]
/// struct Ground {
///     doors: Doors,
///     lighting: Lighting,
///     traps: Traps,
///     tiles: Vec<TileKind>,
/// }
///
/// const GROUND: &str = r#"
/// doors = { secret = 10, locked = 10, key = "iron_key" }
/// lighting = { lit_rooms = 70 }
/// traps.count = "1d3"
///
/// [[traps.kinds]]
/// name = "dart trap"
/// effects = [{ damage = { amount = "1d4" } }]
///
/// [[tiles]]
/// name = "lava"
/// glyph = { symbol = "~", colour = "light_red" }
/// effects = [{ damage = { amount = "2d6" } }]
/// patches = "1d2"
/// "#;
///
/// fn build(rules: &mut Rules) -> Result<(), BuildError> {
///     let ground: Ground = rules.table("ground.toml", GROUND)?;
///     rules.walking().field_of_view(2).lighting(ground.lighting).tiles(ground.tiles);
///     rules.doors(ground.doors).traps(ground.traps).searching(50);
///     Ok(())
/// }
/// # grond_core::document::Source::new("ground.toml", GROUND).deserialize::<Ground>().unwrap();
/// ```
pub trait GroundRules {
    /// Hangs [`Door`]s in a new level's doorways, and adds `open`, and `close` on `c`.
    /// [Walking](crate::DungeonRules::walking) into a shut door opens it, and the key opens a locked one.
    fn doors(&mut self, doors: Doors) -> &mut Self;

    /// Adds `open` and `close` with no keys, for a game that [sets](set_door) its doors itself and
    /// has its own rules for locks.
    fn doors_with(&mut self, hooks: DoorHooks) -> &mut Self;

    /// Hides traps in a new level's floor, which spring when they are stepped on.
    fn traps(&mut self, traps: Traps) -> &mut Self;

    /// Only names the kinds of trap, for a game that [sets](set_trap) and [springs](spring_trap)
    /// them by its own rules. Whether one wears out is rolled on the stream `dice`.
    fn trap_kinds(&mut self, kinds: Vec<TrapKind>, dice: Key) -> &mut Self;

    /// Adds `search`, on `s`. It finds each secret door or trap beside the player `percent` times in 100.
    fn searching(&mut self, percent: i32) -> &mut Self;

    /// Adds `search` with no key. `finds` is asked about each secret beside the player.
    fn searching_with(
        &mut self,
        finds: impl Fn(&mut Context, Secret) -> bool + Send + Sync + 'static,
    ) -> &mut Self;

    /// Adds the game's own tiles, and lays patches of them on a new level. [`OwnTiles`] gives each
    /// by its name.
    fn tiles(&mut self, kinds: Vec<TileKind>) -> &mut Self;

    /// Lets the player see lit tiles from afar. The radius of the
    /// [field of view](crate::DungeonRules::field_of_view), which must be added first, is then how
    /// far they see in the dark. Any thing on the map with the stat [`LIGHT`] is a light source.
    fn lighting(&mut self, lighting: Lighting) -> &mut Self;
}

impl GroundRules for Rules {
    fn doors(&mut self, doors: Doors) -> &mut Self {
        doorways::add_doors(self, doors);
        self
    }

    fn doors_with(&mut self, hooks: DoorHooks) -> &mut Self {
        doors::add_verbs(self, hooks);
        self
    }

    fn traps(&mut self, traps: Traps) -> &mut Self {
        traps::add_traps(self, traps);
        self
    }

    fn trap_kinds(&mut self, kinds: Vec<TrapKind>, dice: Key) -> &mut Self {
        traps::add_kinds(self, kinds, dice);
        self
    }

    fn searching(&mut self, percent: i32) -> &mut Self {
        self.searching_with(move |world, _| world.dice(DICE).percent(percent))
            .key('s', Command::Act(Action::new("search")))
    }

    fn searching_with(
        &mut self,
        finds: impl Fn(&mut Context, Secret) -> bool + Send + Sync + 'static,
    ) -> &mut Self {
        searching::add_searching(self, finds);
        self
    }

    fn tiles(&mut self, kinds: Vec<TileKind>) -> &mut Self {
        tiles::add_tiles(self, kinds);
        self
    }

    fn lighting(&mut self, lighting: Lighting) -> &mut Self {
        light::add_lighting(self, lighting);
        self
    }
}

/// The stream of all that is rolled here in play.
const DICE: Key = Key::new("core.ground");

/// The ground at `pos` as the player knows it.
pub(crate) fn known_tile(world: &Context, pos: Pos) -> Option<Tile> {
    match world.get_resource::<MapMemory>() {
        Some(memory) => memory.recall(pos),
        None => world.resource::<Level>().tiles.get(pos).copied(),
    }
}

/// Whether the player knows of a shut door at `pos`, and of no reason why [`OpenDoor`] should fail.
/// One that they have found locked counts only while they carry its key.
pub fn can_open(world: &Context, pos: Pos) -> bool {
    known_tile(world, pos) == Some(Tile::ShutDoor) && doors::check_walk_into(world, pos).is_ok()
}

/// Whether the player knows that the tile would harm them: it has a trap that they have found, in
/// the floor or in a door, or it is a [hazard](Tile::is_hazard).
pub fn is_known_hazard(world: &Context, pos: Pos) -> bool {
    known_trap(world, pos).is_some() || known_tile(world, pos).is_some_and(Tile::is_hazard)
}

/// The thing on a tile that has a `C`.
fn fixture<C: Component + Copy>(world: &Context, pos: Pos) -> Option<(Id, C)> {
    world.items_at(pos).find_map(|id| Some((id, *world.read(id)?)))
}

/// The actor who has just stepped onto a tile, if that is what the move was.
fn walker(world: &Context, step: &Move) -> Option<(Id, Pos)> {
    let pos = step.to.pos().filter(|pos| world.pos(step.thing) == Some(*pos))?;
    (step.from != step.to && world.is_alive(step.thing)).then_some((step.thing, pos))
}
