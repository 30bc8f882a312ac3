//! Calling monsters to a place. The world makes them.

use grond_engine::prelude::*;
use grond_grid::grid;
use serde::{Deserialize, Serialize};

use crate::dialogue::Then;

/// How many tiles [`room_near`] looks at, and so the most monsters that can come at once.
const MOST: i32 = 81;

/// The name of a kind of monster. Where the file that it is read from has a table `monsters`, it
/// must be the key, or else the `name`, of a row there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename = "row of monsters")]
pub struct MonsterKey(pub Key);

impl MonsterKey {
    /// The name.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

/// A monster is called to a free tile. The world resolves it, by spawning one there.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Summon {
    /// Its kind.
    pub kind: MonsterKey,
    /// Its tile.
    pub pos: Pos,
    /// Its side. It is given this attitude once it is there.
    pub attitude: Attitude,
}

impl Summon {
    /// The calling of one monster.
    pub const fn new(kind: MonsterKey, pos: Pos, attitude: Attitude) -> Self {
        Self { kind, pos, attitude }
    }
}

impl Intent for Summon {
    const RESOLVED_BY: Option<&str> = Some("monsters");
}

/// Has `call` put up to `count` monsters near an actor, each on the tile that it is given, which is
/// the nearest [room](room_near) that those before it leave. They take that `side`, and the player is
/// told of each, or that none came.
pub fn summon_near(
    world: &mut Context,
    near: Id,
    count: i32,
    side: Attitude,
    call: impl Fn(&mut Context, Pos) + Copy + Send + Sync + 'static,
) {
    for nth in 0..count.clamp(1, MOST) {
        world.raise(Then::new(move |world| {
            let centre = world.pos(near).filter(|_| count > 0);
            match centre.and_then(|centre| room_near(world, centre)) {
                Some(pos) => {
                    call(world, pos);
                    world.raise(Then::new(move |world| arrive(world, pos, side)));
                }
                None if nth == 0 => {
                    world.log(Notice::new("unanswered", "Nothing comes to {a}.").of(near));
                }
                None => {}
            }
        }));
    }
}

fn arrive(world: &mut Context, pos: Pos, side: Attitude) {
    if let Some(monster) = world.actor_at(pos) {
        world.edit(monster, |actor: &mut Actor| actor.attitude = side);
        world.log(Notice::new("summon", "{A} appears.").of(monster));
    }
}

/// The free, dry and safe tile that is nearest to `centre` and in sight of it, within four steps.
pub fn room_near(world: &Context, centre: Pos) -> Option<Pos> {
    let space = world.space();
    let ring = |radius: i32| {
        let span = move |middle: i32| middle - radius..=middle + radius;
        let square = span(centre.y).flat_map(move |y| span(centre.x).map(move |x| Pos::new(x, y)));
        square.filter(move |pos| pos.distance(centre) == radius)
    };
    (0..=4).flat_map(ring).find(|&pos| {
        space.is_free(pos)
            && world.tile(pos) != Tile::Water
            && !world.tile(pos).is_hazard()
            && grid::sees(centre, pos, |between| space.level().is_clear(between))
    })
}
