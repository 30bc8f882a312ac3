//! Where the player is, and what is built or grows there.

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{Fixture, Terrain};
use crate::macros::{intents, saved};
use crate::words::Word;

/// What the rules need to know of the map that the player is on.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Locale {
    /// It tells this map from all others of the game.
    pub(crate) key: u32,
    /// The level of what is met and found here.
    pub(crate) danger: i32,
    /// Whether this is the map of the whole Drakalor Chain, where a step takes hours, and no
    /// monster, item or fixture ever lies.
    pub(crate) wilderness: bool,
    /// The land around, if the sky is overhead.
    pub(crate) terrain: Option<Terrain>,
    /// Whether nobody can teleport or dig here.
    pub(crate) warded: bool,
    /// The points of corruption that a hundred turns here bring.
    pub(crate) corruption: i32,
}

/// A fixture was put up. Its own rules fill in what is particular to it, from these dice.
pub(crate) struct Erected {
    pub(crate) id: Id,
    pub(crate) fixture: Fixture,
    pub(crate) pos: Pos,
    pub(crate) dice: Stream,
}

/// The player leaves the level other than by the stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    /// To some tile of the level below, if there is one.
    Below,
    /// To the wilderness.
    Out,
}

/// The player steps, or bumps, in a direction. `Before` handlers may turn or stop them.
pub(crate) struct Stride(pub(crate) Direction);

/// Something works on a tile.
pub(crate) struct AlterTile {
    pub(crate) pos: Pos,
    pub(crate) labour: TileChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileChange {
    /// Rock becomes floor, unless it is the map's edge or warded.
    Dig,
    /// A door is destroyed.
    Shatter,
    /// A door is unlocked and opened.
    Unlock,
    /// A door is shut and locked.
    Lock,
    /// The player kicks a door or another fixture.
    Kick,
    /// A web or a tree goes up in flames.
    Burn,
    /// A trap or a secret door becomes known.
    Reveal,
}

/// The player handles the fixture that they stand on. Its own rules cancel this in `Before`.
pub(crate) struct Handle(pub(crate) Id, pub(crate) Fixture);

/// The player drinks from the pool that they stand at.
pub(crate) struct Sip(pub(crate) Id);

intents!(notices: Erected, Transport, Stride, AlterTile, Handle, Sip);
saved!(Locale = "locale", Fixture = "fixture");

pub(crate) fn fixture_at(world: &Context, pos: Pos) -> Option<(Id, Fixture)> {
    world.items_at(pos).find_map(|id| Some((id, *world.read(id)?)))
}

/// Dice that depend on the seed, this map and `purpose` alone, and not on play.
pub(crate) fn level_dice(world: &Context, purpose: &str) -> Stream {
    world.resource::<Streams>().keyed(purpose, &[world.resource::<Locale>().key.into()])
}

/// Puts up a fixture on a tile that has none.
pub(crate) fn erect(world: &mut Context, pos: Pos, fixture: Fixture) -> Id {
    let keys = [world.resource::<Locale>().key, pos.x.cast_unsigned(), pos.y.cast_unsigned()];
    let dice = world.resource::<Streams>().keyed("adom.fixture", &keys.map(u64::from));
    let id = world.resource_mut::<Ids>().issue();
    let look = Look::new(fixture.word(), fixture.glyph());
    world.spawn((id, At::new(pos), fixture, Name::common(fixture.word()), look));
    // Its rules may hide it before anyone has seen it.
    world.raise(Erected { id, fixture, pos, dice });
    world.raise(Introduce::new(id));
    id
}
