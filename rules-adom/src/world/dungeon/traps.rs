//! What ADOM adds to the kit's traps: its odds, pits, alarms and disarming. What each does is in the tables.

use grond_core::dungeon::{
    self, Earn, Sprung, Trap, dismantle_trap, evade_trap, known_trap, spring_trap,
};

use super::moving::Tread;
use super::{DICE, danger, hazards};
use crate::content::{Effect, RowId, Setting, TrapId, TrapKind};
use crate::creature::{self, Provoke};
use crate::dialogue::{Means, MeansRules};
use crate::gear::{self, Gear, Lay};
use crate::ground::{Erected, Transport, fixture_at};
use crate::harm::{self, Cause, Origin};
use crate::prelude::*;
use crate::skills;

/// The percentage of a monster's steps onto a trap that spring it. Ours.
const MONSTER_PERCENT: i32 = 40;
/// A check for Disarm traps that fails by more than this springs the trap. Ours.
const BOTCH: i32 = 30;

/// The player springs the trap under them on purpose.
struct Trigger;

struct Disarm(Id);

/// A creature drops through the floor, if it has lived so long.
pub(super) struct Plunge(pub(super) Id);

intents!(Trigger, Disarm, Plunge);

/// The percentage of steps onto a trap that do not spring it. Ours: the manual names Dexterity,
/// and Detect traps for one that is known.
pub(super) fn escape_chance(dexterity: i32, luck: i32, known: bool, detect_traps: i32) -> i32 {
    let forewarned = if known { 60 + detect_traps / 3 } else { 0 };
    (dexterity + luck + forewarned).clamp(0, 98)
}

/// A trap that suits this level.
pub(super) fn random_trap(world: &Context, setting: Setting, dice: &mut Stream) -> Option<TrapId> {
    let (danger, has_below) = (danger(world), super::has_way_down(world));
    world.content().draw(dice, |kind: &TrapKind| {
        let suits = kind.set_in.has(setting)
            && i32::from(kind.level) <= danger
            && (has_below || !kind.effects.contains(&Effect::Descend));
        if suits { kind.frequency } else { 0 }
    })
}

/// A trap of that kind, which the player has yet to find.
pub(super) fn hidden(kind: TrapId) -> Trap {
    Trap { kind: kind.index() as u16, known: false }
}

fn kind_of<'a>(world: &'a Context, trap: &Trap) -> &'a TrapKind {
    &world.content()[TrapId::nth(trap.kind.into())]
}

fn conceal(InMut(new): InMut<Erected>, world: &mut Context) {
    if new.fixture != Fixture::Trap {
        return;
    }
    world.detach::<Look>(new.id);
    if world.read::<Trap>(new.id).is_none() {
        match random_trap(world, Setting::Floor, &mut new.dice) {
            Some(kind) => world.attach(new.id, hidden(kind)),
            None => world.raise(Remove::new(new.id)),
        }
    }
}

fn sound_alarm(world: &mut Context) {
    for monster in creature::monsters(world) {
        harm::cure(world, monster, Condition::Asleep);
        if world.attitude(monster) == Some(Attitude::Hostile) {
            world.raise(Provoke(monster));
        }
    }
}

/// What a trap does to one whom it has caught.
fn catch(InMut(&mut Sprung { trap, kind, victim, .. }): InMut<Sprung>, world: &mut Context) {
    let Some(pos) = world.pos(victim) else { return };
    let (content, id) = (world.content().clone(), TrapId::nth(kind.into()));
    let kind = &content[id];
    if let Some(trap) = trap.filter(|trap| kind.holds && world.pos(*trap) == Some(pos)) {
        hazards::hold(world, victim, trap);
    }
    if let Some(missile) = kind.missile {
        let missile = gear::conjure(world, Gear::plain(&content, missile), Place::Nowhere);
        world.raise(Lay(missile, pos));
    }
    if kind.alarm && victim == Id::PLAYER {
        sound_alarm(world);
    }
    let origin = Origin { cause: Some(Cause::Trap(id)), ..Origin::default() };
    for &effect in &kind.effects {
        match effect {
            Effect::Descend => world.raise(Plunge(victim)),
            _ => harm::apply_effect(world, victim, &[effect], origin),
        }
    }
}

/// Whether the ground can catch a creature. The peaceful know their own halls.
pub(super) fn can_be_caught(world: &Context, actor: Id) -> bool {
    world.is_alive(actor)
        && !world.has(actor, Trait::Flies)
        && (actor == Id::PLAYER || world.attitude(actor) != Some(Attitude::Neutral))
}

fn tread(InMut(&mut Tread { actor, id, fixture }): InMut<Tread>, world: &mut Context) {
    let Some(&trap) = world.read::<Trap>(id).filter(|_| fixture == Fixture::Trap) else { return };
    if !can_be_caught(world, actor) {
        return;
    }
    if actor != Id::PLAYER {
        // A companion keeps clear of what the player has found.
        let is_warned = trap.known && world.attitude(actor) == Some(Attitude::Friendly);
        if !is_warned && world.dice(DICE).percent(MONSTER_PERCENT) {
            spring_trap(world, id, actor);
        }
        return;
    }
    let (dexterity, luck) = (world.attribute(Attribute::Dexterity), world.bonus(Bonus::Luck));
    let chance =
        escape_chance(dexterity, luck, trap.known, skills::score(world, Skill::DetectTraps));
    if !world.dice(DICE).percent(chance) {
        return spring_trap(world, id, actor);
    }
    evade_trap(world, id);
}

/// Only the player lands on another level. An ordinary enemy is lost, and anyone else hangs on.
fn plunge(InMut(&mut Plunge(actor)): InMut<Plunge>, world: &mut Context) {
    let is_ordinary = world.species(actor).is_some_and(|it| !it.unique && it.frequency > 0);
    match world.attitude(actor) {
        _ if !world.is_alive(actor) => {}
        _ if actor == Id::PLAYER => world.raise(Transport::Below),
        Some(Attitude::Hostile) if is_ordinary => {
            world.log(Notice::new("plunge", "{A} drops out of sight.").of(actor));
            // What it stole is not lost with it.
            let pos = world.pos(actor).unwrap_or_default();
            let held: Vec<_> = world.held_by(actor).collect();
            held.into_iter().for_each(|item| world.raise(Lay(item, pos)));
            world.raise(Remove::new(actor));
        }
        _ => {}
    }
}

fn trigger(_: InMut<Trigger>, world: &mut Context) {
    match fixture_at(world, world.here()) {
        Some((id, Fixture::Trap)) => spring_trap(world, id, Id::PLAYER),
        _ => world.say("no_trap", "You stamp about, and nothing happens."),
    }
}

/// The trap underfoot, unless a direction is given.
fn check_disarm(words: &mut Words) -> Result<Disarm, Halt> {
    const NONE: &str = "You know of no trap there. Search for one first.";
    let world = words.world;
    let id = match known_trap(world, world.here()).filter(|_| words.peek().is_none()) {
        Some(id) => id,
        None => {
            let pos =
                words.neighbour("Which trap?", NONE, |pos| known_trap(world, pos).is_some())?;
            known_trap(world, pos).ok_or(NONE)?
        }
    };
    match world.read::<Trap>(id) {
        Some(trap) if !kind_of(world, trap).holds => Ok(Disarm(id)),
        _ => Err("A pit has no works to disarm. Walk round it.".into()),
    }
}

fn disarm(InMut(&mut Disarm(id)): InMut<Disarm>, world: &mut Context) {
    let Some(trap) = world.read::<Trap>(id) else { return };
    let level = i32::from(kind_of(world, trap).level);
    match skills::margin(world, Skill::DisarmTraps, 10 - level) {
        Some(0..) => {
            world.say("disarm", "You disarm the trap.");
            dismantle_trap(world, id);
            world.raise(Earn(5 * level));
        }
        Some(margin) if margin < -BOTCH => spring_trap(world, id, Id::PLAYER),
        _ => world.say("disarm_fails", "You fail to disarm the trap."),
    }
}

pub(super) fn install(rules: &mut Rules) {
    let outline = |kind: &TrapKind| {
        let glyph = Glyph::new(Fixture::Trap.glyph().symbol, kind.colour);
        let mut outline = dungeon::TrapKind::new(&kind.name, glyph);
        (outline.says, outline.wears_out) = (Some(kind.says.clone()), kind.wears_out.into());
        outline
    };
    let kinds =
        rules.world().resource::<crate::content::Content>().traps.iter().map(outline).collect();
    rules
        .component_as::<Trap>("adom.trap")
        .trap_kinds(kinds, DICE)
        .after(catch)
        .verb(Verb::new("trigger", |_, _| Ok(Trigger)).help("Spring the trap that you stand on."))
        .means(Means::Skill(Skill::DisarmTraps), check_disarm)
        .after(conceal)
        .after(tread)
        .resolve(plunge)
        .resolve(trigger)
        .resolve(disarm);
}
