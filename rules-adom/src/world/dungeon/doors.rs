//! What ADOM adds to the kit's doors: forcing, kicking, and spells that work on them.

use grond_core::dungeon::{
    Door, DoorHooks, OpenDoor, ask, force_door, is_known_locked, is_obstructed, known_trap, reveal,
    set_door, shut_door, spring_trap,
};

use super::{DICE, locks};
use crate::ground::{AlterTile, Erected, TileChange, erect, fixture_at};
use crate::harm::Hurt;
use crate::prelude::*;

/// The percentage of kicks that break a door open. Ours.
pub(super) fn kick_chance(strength: i32) -> i32 {
    (3 * strength).clamp(10, 90)
}

/// The percentage of pulls that free a stuck door. Ours.
pub(super) fn force_chance(strength: i32) -> i32 {
    (20 + 3 * strength).min(95)
}

fn fit(InMut(new): InMut<Erected>, world: &mut Context) {
    if new.fixture == Fixture::Door && world.read::<Door>(new.id).is_none() {
        let open = world.tile(new.pos) == Tile::OpenDoor || is_obstructed(world, new.pos);
        set_door(world, new.pos, Door { open, ..Door::default() });
    }
}

/// Springs the door's trap on the player, if it has one.
pub(super) fn disturb(world: &mut Context, pos: Pos) {
    if let Some((id, _)) = fixture_at(world, pos) {
        spring_trap(world, id, Id::PLAYER);
    }
}

/// What `Auto_Open_Doors` does in place of a step, which so far has taken no time. ADOM manual,
/// Appendix B.
pub(super) fn offer(world: &mut Context, way: Direction) {
    let pos = world.here().step(way);
    world.charge(0);
    if is_known_locked(world, pos) {
        world.say("locked", locks::advice(world));
        locks::offer(world, pos);
    } else {
        ask(
            world,
            if known_trap(world, pos).is_some() { topics::TRAPPED_DOOR } else { "shut-door" },
            way,
        );
    }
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
    world.say("kick_door", "The door shudders, but holds. Kick it again.");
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
        TileChange::Unlock if !door.open => force_door(world, pos),
        TileChange::Lock if !is_obstructed(world, pos) && !door.secret => {
            let id = set_door(world, pos, Door { open: false, locked: true, ..door });
            tell(world, id, "door_locks", "A door locks itself with a click.");
        }
        TileChange::Shatter | TileChange::Dig => {
            let id = set_door(world, pos, Door::OPEN);
            tell(world, id, "break_door", "A door flies into splinters!");
            destroy(world, pos);
        }
        TileChange::Reveal => {
            set_door(world, pos, door);
            reveal(world, pos);
        }
        _ => {}
    }
}

fn confirm(words: &mut Words, question: &str) -> Result<Pull, Halt> {
    let pos = shut_door(words)?;
    words.confirm(question).map(|()| Pull(pos))
}

/// Opens a door as [`OpenDoor`] does, and charges for it: an answer to a question takes no time.
struct Pull(Pos);

intents!(Pull);

fn pull(InMut(&mut Pull(pos)): InMut<Pull>, world: &mut Context) {
    world.charge(grond_core::turns::ACTION_COST);
    world.raise(OpenDoor::new(Id::PLAYER, pos));
}

pub(super) fn install(rules: &mut Rules) {
    let mut hooks = DoorHooks::default();
    hooks.make = |world, pos| match fixture_at(world, pos) {
        Some((id, _)) => id,
        None => erect(world, pos, Fixture::Door),
    };
    hooks.frees = |world| {
        let chance = force_chance(world.attribute(Attribute::Strength));
        world.dice(DICE).percent(chance)
    };
    (hooks.says_locked, hooks.found_locked) = (locks::advice, locks::offer);
    rules.component_as::<Door>("adom.door").doors_with(hooks);
    rules.question("shut-door", |words| confirm(words, "Open the door?"));
    rules.question(topics::TRAPPED_DOOR, |words| {
        confirm(words, "The door is trapped. Open it anyway?")
    });
    rules.after(fit).resolve(pull);
}
