//! Where the player is, and how they are, in terms that every game has.

use grond_dungeon::Levels;
use grond_engine::prelude::*;
use grond_engine::rooms::RoomGraph;
use grond_engine::things::RoomId;

/// A level of a dungeon, or a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Zone {
    pub(super) depth: i32,
    /// The key of a level that lasts, which tells apart two at one depth.
    pub(super) level: Option<u32>,
    pub(super) room: Option<RoomId>,
}

impl Zone {
    pub(super) fn of(game: &Game) -> Self {
        let world = game.world();
        let space = Space::of(world);
        Self {
            depth: space.level().depth(),
            level: world.get_resource().and_then(Levels::current),
            room: space.place(Id::PLAYER).and_then(Place::room),
        }
    }

    /// Such as "on level 3", unless the player is nowhere in particular.
    pub(super) fn describe(self, world: &World) -> Option<String> {
        let room = self.room.and_then(|room| world.get_resource::<RoomGraph>()?.get(room));
        let level = || (self.depth != 0).then(|| format!("on level {}", self.depth));
        room.map(|room| format!("in room {} \"{}\"", room.number, room.name)).or_else(level)
    }
}

pub(super) fn player_pos(game: &Game) -> Option<Pos> {
    Space::of(game.world()).pos(Id::PLAYER)
}

/// Whether the level has stairs up, and none down.
pub(super) fn is_bottom(game: &Game) -> bool {
    let has = |stairs| game.world().resource::<Level>().tiles.iter().any(|it| *it.1 == stairs);
    !has(Tile::DownStairs) && has(Tile::UpStairs)
}

/// The least that is left in any pool that the player dies without, and the least maximum of one.
pub(super) fn health(game: &Game) -> (i32, i32) {
    let pools = game.world().read(Id::PLAYER).into_iter().flat_map(Pools::iter);
    let fatal = pools.filter(|(_, gauge)| gauge.fatal != Fatal::Never);
    let each = fatal.map(|(_, gauge)| (gauge.current.max(1), gauge.max.max(1)));
    each.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or((1, 1))
}

/// How fit the player is for a fight, leaving out what will wear off.
pub(super) fn might(game: &Game) -> i64 {
    const WORTH: [(Stat, i64); 6] = [
        (Stat::STRENGTH, 2),
        (Stat::AGILITY, 1),
        (Stat::ARMOUR, 5),
        (Stat::ACCURACY, 1),
        (Stat::EVASION, 1),
        (Stat::SPEED, 1),
    ];
    let of_stats = game.world().read(Id::PLAYER).map_or(0, |stats: &Stats| {
        let lasting = |stat| {
            let modifiers =
                stats.modifiers().iter().filter(|it| it.stat == stat && it.until.is_none());
            let base = stats.base(stat).filter(|_| stat != Stat::SPEED).unwrap_or(0);
            modifiers.fold(i64::from(base), |sum, it| sum + i64::from(it.amount))
        };
        WORTH.iter().map(|(stat, worth)| worth * lasting(*stat)).sum()
    });
    i64::from(health(game).1) + of_stats
}

/// What things of one kind have in common.
pub(super) fn kind_of(world: &World, thing: Id) -> &str {
    let name = world.read(thing).map(Name::as_str);
    name.or_else(|| world.read(thing).map(Look::key)).unwrap_or_default()
}

pub(super) fn is_alive(world: &World, id: Id) -> bool {
    world.read(id).is_some_and(Actor::is_alive)
}

pub(super) fn is_enemy(world: &World, id: Id) -> bool {
    world.read(id).is_some_and(|it: &Actor| it.is_alive() && it.attitude == Attitude::Hostile)
}
