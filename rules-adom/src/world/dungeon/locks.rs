//! Keys, and the skill Pick locks. ADOM manual, "Skills".

use grond_core::actions::Perform;
use grond_core::dungeon::{Door, ask, door_at, learn_lock, set_door, shut_door};
use grond_core::turns::ACTION_COST;

use super::doors;
use super::{DICE, danger};
use crate::dialogue::{Means, MeansRules};
use crate::prelude::*;
use crate::{gear, skills};

/// The manual says that a trap is "probably" sprung by picking its lock.
const SPRING_PERCENT: i32 = 80;

/// The player works on a lock.
enum Unlock {
    /// With a key.
    Turn(Pos),
    /// With a key, which unlocks a locked door and locks any other.
    Toggle(Pos),
    Pick(Pos),
    /// Of a chest, which its own rules open.
    Chest(Id),
}

intents!(Unlock);

fn can_pick(world: &Context) -> Result<(), &'static str> {
    if skills::score(world, Skill::PickLocks) == 0 {
        return Err("You do not know how to pick locks. Use a key, or kick the door in.");
    }
    gear::tool(world, Purpose::Picks).map(|_| ()).ok_or("You need thieves' picks for that.")
}

/// The best way that the player has to deal with a lock.
fn way_in(world: &Context) -> Option<fn(Pos) -> Unlock> {
    match gear::tool(world, Purpose::Key) {
        Some(_) => Some(Unlock::Turn),
        None => can_pick(world).is_ok().then_some(Unlock::Pick),
    }
}

/// What the player is told of a locked door.
pub(super) fn advice(world: &Context) -> &'static str {
    match way_in(world) {
        Some(_) => "The door is locked. Unlock it, or kick it in.",
        None => "The door is locked. Kick it in, or find a key.",
    }
}

/// Asks whether to unlock a door that was found locked, if the player can and wants to be asked.
pub(super) fn offer(world: &mut Context, pos: Pos) {
    let asks = world.resource::<crate::options::Options>().auto_open_doors;
    if let Some(way) = world.here().direction_to(pos).filter(|_| asks && way_in(world).is_some()) {
        world.charge(0);
        ask(world, topics::LOCKED_DOOR, way);
    }
}

fn check_unlock(words: &mut Words) -> Result<Unlock, Halt> {
    let way = way_in(words.world)
        .ok_or("You need a key, or picks and the skill to use them. Or kick the door in.")?;
    shut_door(words).map(way)
}

fn check_pick(words: &mut Words) -> Result<Unlock, Halt> {
    let world = words.world;
    can_pick(world)?;
    let has_door = super::neighbours(world.here()).any(|pos| world.tile(pos) == Tile::ShutDoor);
    let at_hand = gear::at(world, world.here()).chain(gear::pack(world));
    let mut chests = at_hand.filter(|piece| piece.serves(Purpose::Chest));
    if let Some(chest) = chests.next().filter(|_| !has_door) {
        return Ok(Unlock::Chest(chest.id));
    }
    shut_door(words).map(Unlock::Pick)
}

fn confirm(words: &mut Words) -> Result<Unlock, Halt> {
    let unlock = check_unlock(words)?;
    words.confirm("Unlock the door?")?;
    Ok(unlock)
}

fn unlock(InMut(unlock): InMut<Unlock>, world: &mut Context) {
    let pos = match *unlock {
        Unlock::Turn(pos) | Unlock::Toggle(pos) | Unlock::Pick(pos) => pos,
        Unlock::Chest(id) => {
            return world.raise(Perform::new(Action::with("use", &format!("#{id}"))));
        }
    };
    let Some(door) = door_at(world, pos) else { return };
    let modifier = 20 - danger(world);
    world.charge(ACTION_COST);
    match unlock {
        Unlock::Toggle(_) if !door.locked => world.say("lock", "You lock the door."),
        _ if !door.locked => {
            return world.say("not_locked", "The door is not locked. Just open it.");
        }
        Unlock::Pick(_) => {
            if !skills::check(world, Skill::PickLocks, modifier) {
                learn_lock(world, pos);
                return world.say("pick_fails", "The lock resists your picks. Try again.");
            }
            world.say("unlock", "You pick the lock.");
            if world.dice(DICE).percent(SPRING_PERCENT) {
                doors::disturb(world, pos);
            }
        }
        _ => world.say("unlock", "You unlock the door."),
    }
    set_door(world, pos, Door { locked: !door.locked, ..door });
    learn_lock(world, pos);
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .command("unlock", "[DIRECTION]", "Unlock a door, with a key or with picks.", check_unlock)
        .means(Means::Skill(Skill::PickLocks), check_pick)
        .means(Means::Tool(Purpose::Picks), check_pick)
        .means(Means::Tool(Purpose::Key), |words| shut_door(words).map(Unlock::Toggle))
        .question(topics::LOCKED_DOOR, confirm)
        .resolve(unlock);
}
