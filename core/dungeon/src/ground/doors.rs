//! Doors: open, shut, locked, stuck or secret. Each is a thing, and its tile mirrors it.

use grond_engine::prelude::*;
use grond_engine::things::Things;
use serde::{Deserialize, Serialize};

use super::doorways::key_held;
use super::traps::{Trap, spring_trap};
use super::{DICE, fixture};
use crate::dialogue::{DialogueRules, Halt, Words};
use crate::items::{Stack, Stackable};
use crate::memory::MapMemory;
use crate::walking::DoorWalking;

/// The percentage of a monster's pulls that free a stuck door.
const MONSTER_FREES: i32 = 25;

pub(super) fn add_verbs(rules: &mut Rules, hooks: DoorHooks) {
    let check_open = |words: &mut Words| Ok(OpenDoor::new(Id::PLAYER, shut_door(words)?));
    rules
        .component::<Door>()
        .component::<KnownLocked>()
        .unsaved(hooks)
        .unsaved(DoorWalking { check: check_walk_into, open: walk_into })
        .command("open", "[DIRECTION]", "Open a door.", check_open)
        .command("close", "[DIRECTION]", "Close a door.", check_close)
        .resolve(open)
        .resolve(close)
        .invariant("a door's tile and look show its state", tiles_mirror_doors);
}

/// The state of a door. Change it with [`set_door`]. One that is trapped has a [`Trap`] too.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    /// Whether it stands open.
    pub open: bool,
    /// Whether it needs a key.
    pub locked: bool,
    /// Whether it must be forced.
    pub stuck: bool,
    /// Whether it has yet to be found. Until then its tile is a wall.
    pub secret: bool,
}

impl Door {
    /// An ordinary shut door.
    pub const SHUT: Self = Self { open: false, locked: false, stuck: false, secret: false };
    /// An open door.
    pub const OPEN: Self = Self { open: true, ..Self::SHUT };

    const fn tile(self) -> Tile {
        match self {
            Self { secret: true, .. } => Tile::Wall,
            Self { open: true, .. } => Tile::OpenDoor,
            _ => Tile::ShutDoor,
        }
    }
}

impl Saved for Door {
    const NAME: &'static str = "core.door";
}

/// Marks a locked door whose lock the player has tried.
#[derive(Component, Clone, Serialize, Deserialize)]
struct KnownLocked;

impl Saved for KnownLocked {
    const NAME: &'static str = "core.known_locked";
}

/// Where a game's own rules for doors come in. Start from the default.
#[derive(Resource, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DoorHooks {
    /// Makes the thing for a door on a tile that has none.
    pub make: fn(&mut Context, Pos) -> Id,
    /// Whether the player's pull frees a stuck door. By default, every other does.
    pub frees: fn(&mut Context) -> bool,
    /// What the player is told of a locked door for which they have no [key](super::Doors).
    pub says_locked: fn(&Context) -> &'static str,
    /// What follows then. By default, nothing.
    pub found_locked: fn(&mut Context, Pos),
}

impl Default for DoorHooks {
    fn default() -> Self {
        Self {
            make: |world, pos| world.make(pos, Name::common("door")),
            frees: |world| world.dice(DICE).percent(50),
            says_locked: |_| "The door is locked. You need its key.",
            found_locked: |_, _| {},
        }
    }
}

/// An actor pulls at the door on a tile. Only the player can get past a lock, or sets off a trap.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct OpenDoor {
    /// Who.
    pub actor: Id,
    /// Where the door is.
    pub pos: Pos,
}

impl OpenDoor {
    /// The pull of `actor` at the door on `pos`.
    pub const fn new(actor: Id, pos: Pos) -> Self {
        Self { actor, pos }
    }
}

/// The player shuts the door on a tile, unless something is in the doorway.
#[derive(Clone, Copy, Debug)]
pub struct CloseDoor(pub Pos);

impl Intent for OpenDoor {}
impl Intent for CloseDoor {}

/// The door on a tile. A door's tile that has no thing yet holds an ordinary one.
pub fn door_at(world: &Context, pos: Pos) -> Option<Door> {
    fixture(world, pos).map(|(_, door)| door).or_else(|| match world.tile(pos) {
        Tile::ShutDoor => Some(Door::SHUT),
        Tile::OpenDoor => Some(Door::OPEN),
        _ => None,
    })
}

/// Sets the state of the door on a tile, and puts one up if there is none.
///
/// # Panics
///
/// In a game without [doors](super::GroundRules::doors).
pub fn set_door(world: &mut Context, pos: Pos, door: Door) -> Id {
    let id = match fixture::<Door>(world, pos) {
        Some((id, _)) => id,
        None => (world.resource::<DoorHooks>().make)(world, pos),
    };
    world.set_tile(pos, door.tile());
    world.attach(id, door);
    if door.open || !door.locked {
        world.detach::<KnownLocked>(id);
    }
    if door.secret {
        world.detach::<Look>(id);
        return id;
    }
    let is_trapped = world.read::<Trap>(id).is_some_and(|trap| trap.known);
    let (name, symbol, colour) = match (door.open, is_trapped) {
        (true, false) => ("open door", '/', Colour::Yellow),
        (true, true) => ("open door", '/', Colour::LightRed),
        (false, true) => ("trapped door", '+', Colour::LightRed),
        _ if world.read::<KnownLocked>(id).is_some() => ("locked door", '+', Colour::LightCyan),
        _ => ("door", '+', Colour::Yellow),
    };
    world.attach(id, (Name::common(name), Look::new(name, Glyph::new(symbol, colour))));
    id
}

/// Has the player know that the door on a tile is locked, if it is. It is then shown so, and travel
/// goes round it.
pub fn learn_lock(world: &mut Context, pos: Pos) {
    if let Some((id, door)) = fixture::<Door>(world, pos) {
        world.attach(id, KnownLocked);
        set_door(world, pos, door);
    }
}

/// Whether the player knows the door on a tile to be locked.
pub fn is_known_locked(world: &Context, pos: Pos) -> bool {
    world.items_at(pos).any(|id| world.read::<KnownLocked>(id).is_some())
}

/// Opens the door on a tile whatever holds it, as a spell would. Any trap in it is lost.
pub fn force_door(world: &mut Context, pos: Pos) {
    let id = set_door(world, pos, Door::OPEN);
    world.detach::<Trap>(id);
    world.log(Notice::new("door_opens", "A door opens.").of(id));
}

/// Whether an actor or an item is in the doorway.
pub fn is_obstructed(world: &Context, pos: Pos) -> bool {
    world.actor_at(pos).is_some() || world.items_at(pos).any(|id| world.read::<Item>(id).is_some())
}

/// Has the player know a tile as it is, even if they are blind.
pub fn feel_tile(world: &mut Context, pos: Pos) {
    let tile = world.tile(pos);
    if world.contains_resource::<MapMemory>() {
        world.resource_mut::<MapMemory>().learn(pos, tile);
    }
}

/// Takes from a dialogue's operands a neighbouring tile with a door that is shut, and not secret.
pub fn shut_door(words: &mut Words) -> Result<Pos, Halt> {
    let world = words.world;
    let is_shut = |pos| world.tile(pos) == Tile::ShutDoor;
    words.neighbour("Which door?", "There is no shut door there. Stand beside one.", is_shut)
}

fn check_close(words: &mut Words) -> Result<CloseDoor, Halt> {
    let world = words.world;
    let is_open = |pos| door_at(world, pos).is_some_and(|door| door.open);
    words
        .neighbour("Which door?", "There is no open door there. Stand beside one.", is_open)
        .map(CloseDoor)
}

/// Why the player knows that walking into the shut door at `pos` is no use, if they do.
pub(super) fn check_walk_into(world: &Context, pos: Pos) -> Result<(), &'static str> {
    let hooks = world.get_resource::<DoorHooks>().ok_or("The door is shut.")?;
    match is_known_locked(world, pos) && key_held(world).is_none() {
        true => Err((hooks.says_locked)(world)),
        false => Ok(()),
    }
}

fn walk_into(world: &mut Context, pos: Pos) {
    world.raise(OpenDoor::new(Id::PLAYER, pos));
}

fn open(InMut(&mut OpenDoor { actor, pos }): InMut<OpenDoor>, world: &mut Context) {
    let door = door_at(world, pos).filter(|door| !door.open && !door.secret);
    let Some(door) = door else { return world.cancel() };
    if actor != Id::PLAYER {
        let holds = door.locked || (door.stuck && !world.dice(DICE).percent(MONSTER_FREES));
        return if holds { world.cancel() } else { force_door(world, pos) };
    }
    let hooks = *world.resource::<DoorHooks>();
    let key = door.locked.then(|| key_held(world)).flatten();
    if door.locked && key.is_none() {
        world.say("locked", (hooks.says_locked)(world));
        learn_lock(world, pos);
        (hooks.found_locked)(world, pos);
    } else if door.stuck && !(hooks.frees)(world) {
        world.say("stuck", "The door is stuck. Try it again.");
    } else {
        world.log(match key {
            Some(key) => Notice::new("unlock", "You unlock the door with {a}.").of(key),
            None => Notice::new("open", "You open the door."),
        });
        if let Some(key) = key {
            Stack::use_up(world, key, 1);
        }
        if let Some((id, _)) = fixture::<Door>(world, pos) {
            spring_trap(world, id, actor);
        }
        set_door(world, pos, Door::OPEN);
    }
    feel_tile(world, pos);
}

fn close(InMut(&mut CloseDoor(pos)): InMut<CloseDoor>, world: &mut Context) {
    if !door_at(world, pos).is_some_and(|door| door.open) {
        return world.cancel();
    }
    if is_obstructed(world, pos) {
        return world.say("obstructed", "Something is in the doorway. It must be clear.");
    }
    world.say("close", "You close the door.");
    set_door(world, pos, Door::SHUT);
    feel_tile(world, pos);
}

fn tiles_mirror_doors(world: &World) -> Result<(), String> {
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
