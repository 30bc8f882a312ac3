//! Doors: open, shut, locked, stuck, secret or trapped. Each is a thing, and its tile mirrors it.

use grond_core::dungeon::MapMemory;
use grond_core::dungeon::ask;
use grond_core::things::Things;

use super::traps::{self, Trap};
use super::{DICE, locks, walking};
use crate::ground::{AlterTile, Erected, TileChange, erect, fixture_at};
use crate::harm::Hurt;
use crate::prelude::*;

/// The state of a door. One that is trapped has a [`Trap`] too.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Door {
    pub(crate) open: bool,
    pub(crate) locked: bool,
    pub(crate) stuck: bool,
    pub(crate) secret: bool,
}

/// The player pulls at a door.
struct Open(Pos);

struct Close(Pos);

intents!(Open, Close);
saved!(Door = "door");

impl Door {
    pub(super) const OPEN: Self = Self { open: true, locked: false, stuck: false, secret: false };

    const fn tile(self) -> Tile {
        match self {
            Self { secret: true, .. } => Tile::Wall,
            Self { open: true, .. } => Tile::OpenDoor,
            _ => Tile::ShutDoor,
        }
    }
}

/// The percentage of kicks that break a door open. Ours.
pub(super) fn kick_chance(strength: i32) -> i32 {
    (3 * strength).clamp(10, 90)
}

/// The percentage of pulls that free a stuck door. Ours.
pub(super) fn force_chance(strength: i32) -> i32 {
    (20 + 3 * strength).min(95)
}

/// The door on a tile. A door's tile that nobody has touched yet holds an ordinary one.
pub(crate) fn door_at(world: &Context, pos: Pos) -> Option<Door> {
    match (fixture_at(world, pos), world.tile(pos)) {
        (Some((id, _)), _) => world.read(id).copied(),
        (None, Tile::ShutDoor) => Some(Door::default()),
        (None, Tile::OpenDoor) => Some(Door::OPEN),
        _ => None,
    }
}

/// Shows a door's state in its tile and its look.
fn mirror(world: &mut Context, id: Id, pos: Pos, door: Door) {
    world.set_tile(pos, door.tile());
    if door.secret {
        world.attach(id, door);
        return world.detach::<Look>(id);
    }
    let is_trapped = world.read::<Trap>(id).is_some_and(|trap| trap.known);
    let colour = if is_trapped { Colour::LightRed } else { Fixture::Door.glyph().colour };
    let (key, symbol) = match door.open {
        true => ("open door", '/'),
        false if is_trapped => ("trapped door", '+'),
        false => ("door", '+'),
    };
    world.attach(id, (door, Name::common(key), Look::new(key, Glyph::new(symbol, colour))));
}

/// Sets the state of the door on a tile, and puts one up if there is none.
pub(super) fn hang(world: &mut Context, pos: Pos, door: Door) -> Id {
    let id = fixture_at(world, pos).map_or_else(|| erect(world, pos, Fixture::Door), |(id, _)| id);
    mirror(world, id, pos, door);
    id
}

fn fit(InMut(new): InMut<Erected>, world: &mut Context) {
    if new.fixture == Fixture::Door && world.read::<Door>(new.id).is_none() {
        let open = world.tile(new.pos) == Tile::OpenDoor || is_obstructed(world, new.pos);
        mirror(world, new.id, new.pos, Door { open, ..Door::default() });
    }
}

/// Whether anything but the door itself is in the doorway.
pub(super) fn is_obstructed(world: &Context, pos: Pos) -> bool {
    world.space().things_at(pos).any(|id| world.read::<Fixture>(id).is_none())
}

/// Has the player know a door as it is, even if they are blind.
fn feel(world: &mut Context, pos: Pos) {
    let tile = world.tile(pos);
    world.resource_mut::<MapMemory>().learn(pos, tile);
}

/// Springs the door's trap on the player, if it has one.
pub(super) fn disturb(world: &mut Context, pos: Pos) {
    if let Some((id, _)) = fixture_at(world, pos) {
        traps::spring(world, id, Id::PLAYER);
    }
}

/// What `Auto_Open_Doors` does. It asks only before something that has a price.
pub(super) fn walk_into(world: &mut Context, pos: Pos) {
    match world.here().direction_to(pos) {
        Some(way) if traps::known_trap(world, pos).is_some() => {
            world.charge(0);
            ask(world, "trapped-door", way);
        }
        _ => world.raise(Open(pos)),
    }
}

fn open(InMut(&mut Open(pos)): InMut<Open>, world: &mut Context) {
    let Some(door) = door_at(world, pos) else { return };
    let chance = force_chance(world.attribute(Attribute::Strength));
    if door.locked {
        world.say("locked", "The door is locked.");
        locks::offer(world, pos);
    } else if door.stuck && !world.dice(DICE).percent(chance) {
        world.say("stuck", "The door is stuck.");
    } else {
        world.say("open", "You open the door.");
        disturb(world, pos);
        hang(world, pos, Door::OPEN);
    }
    feel(world, pos);
}

fn close(InMut(&mut Close(pos)): InMut<Close>, world: &mut Context) {
    if is_obstructed(world, pos) {
        return world.say("obstructed", "Something is in the doorway.");
    }
    world.say("close", "You close the door.");
    hang(world, pos, Door::default());
    feel(world, pos);
}

fn destroy(world: &mut Context, pos: Pos) {
    if let Some((id, _)) = fixture_at(world, pos) {
        world.raise(Remove::new(id));
    }
    world.set_tile(pos, Tile::Floor);
}

fn kick(world: &mut Context, pos: Pos, door: Door) {
    let chance = kick_chance(world.attribute(Attribute::Strength));
    if door.open {
        return world.say("kick_door", "The door swings on its hinges.");
    }
    if door.secret {
        world.say("kick_door", "The rock sounds hollow.");
        return world.raise(AlterTile { pos, labour: TileChange::Reveal });
    }
    let roll = world.dice(DICE).die(100);
    if roll <= chance {
        world.say("break_door", "The door bursts apart!");
        disturb(world, pos);
        return destroy(world, pos);
    }
    world.say("kick_door", "The door shudders, but holds.");
    if roll > 95 {
        world.raise(Hurt::because(Id::PLAYER, 1, Element::Magic, "a door"));
    }
}

/// Does a labour to the door on a tile.
pub(super) fn work(world: &mut Context, pos: Pos, labour: TileChange, door: Door) {
    let tell =
        |world: &mut Context, id, what, sentence| world.log(Notice::new(what, sentence).of(id));
    match labour {
        TileChange::Kick => kick(world, pos, door),
        TileChange::Open if door.locked || door.secret => {}
        TileChange::Open | TileChange::Unlock if !door.open => {
            let id = hang(world, pos, Door::OPEN);
            world.detach::<Trap>(id);
            tell(world, id, "door_opens", "A door opens.");
        }
        TileChange::Lock if !is_obstructed(world, pos) && !door.secret => {
            let id = hang(world, pos, Door { open: false, locked: true, ..door });
            tell(world, id, "door_locks", "A door locks itself with a click.");
        }
        TileChange::Shatter | TileChange::Dig => {
            let id = hang(world, pos, Door::OPEN);
            tell(world, id, "break_door", "A door flies into splinters!");
            destroy(world, pos);
        }
        TileChange::Reveal if door.secret => {
            hang(world, pos, Door { secret: false, ..door });
            world.say("find_door", "You find a secret door.");
            feel(world, pos);
            walking::halt(world);
        }
        TileChange::Reveal => {
            let id = hang(world, pos, door);
            traps::discover(world, id);
        }
        _ => {}
    }
}

/// A neighbouring tile with a door that is shut, and not secret.
pub(super) fn shut_door(words: &mut Words) -> Result<Pos, Halt> {
    let world = words.world;
    let is_shut = |pos| world.tile(pos) == Tile::ShutDoor;
    words.neighbour("Which door?", "There is no shut door there.", is_shut)
}

fn check_close(words: &mut Words) -> Result<Close, Halt> {
    let world = words.world;
    let is_open = |pos| door_at(world, pos).is_some_and(|door| door.open);
    words.neighbour("Which door?", "There is no open door there.", is_open).map(Close)
}

fn confirm_trapped(words: &mut Words) -> Result<Daring, Halt> {
    let pos = shut_door(words)?;
    words.confirm("The door is trapped. Open it anyway?")?;
    Ok(Daring(pos))
}

/// Opens a door as [`Open`] does, and charges for it: an answer to a question takes no time.
struct Daring(Pos);

intents!(Daring);

fn dare(InMut(&mut Daring(pos)): InMut<Daring>, world: &mut Context) {
    world.charge(grond_core::turns::ACTION_COST);
    world.raise(Open(pos));
}

pub(super) fn tiles_mirror_doors(world: &World) -> Result<(), String> {
    let world = &Context::of(world);
    let things = world.resource::<Things>().in_order().into_iter();
    let mut doors =
        things.filter_map(|(id, _)| Some((id, world.pos(id)?, world.read::<Door>(id)?)));
    doors.try_for_each(|(id, pos, door)| {
        let is_shown = world.read::<Look>(id).is_some();
        match world.tile(pos) {
            tile if tile == door.tile() && is_shown != door.secret => Ok(()),
            tile => Err(format!("{door:?} at {pos} is on {tile:?}; it has a look: {is_shown}")),
        }
    })
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .component::<Door>()
        .command("open", "[DIRECTION]", "Open a door.", |words| shut_door(words).map(Open))
        .command("close", "[DIRECTION]", "Close a door.", check_close)
        .question("trapped-door", confirm_trapped)
        .after(fit)
        .resolve(open)
        .resolve(dare)
        .resolve(close)
        .invariant("a door's tile and look show its state", tiles_mirror_doors);
}
