//! Traps, in the floor or in a door: setting, springing and removing them.

use grond_engine::notice::Told;
use grond_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::doors::{Door, set_door};
use super::{DICE, fixture, walker};
use crate::effects::{Apply, Effect, EffectRules};
use crate::furnishing::{Furnish, bare_spot, is_in_the_open, level_dice, pick_weighted};
use crate::sight::Sight;
use crate::table::{Depths, percent, require, usual_weight};

/// A game's traps. They are set in the open, where they can be walked round.
///
/// | Key | Default | |
/// |---|---|---|
/// | `count` | | dice: how many a level has |
/// | `kinds` | | the [`TrapKind`]s |
/// | `evade` | 75 | the percentage of the player's steps onto a known trap that do not spring it |
/// | `monsters` | 0 | the percentage of a hostile monster's steps onto a trap that spring it |
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Traps {
    count: Dice,
    kinds: Vec<TrapKind>,
    #[serde(default = "usual_evasion", deserialize_with = "percent")]
    evade: i32,
    #[serde(default, deserialize_with = "percent")]
    monsters: i32,
}

/// A kind of trap, as a table has it. Only `name` must be written.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TrapKind {
    /// What it is called once it is known, and the cause of a death by it.
    pub name: String,
    /// How it is drawn once it is known. The default is a red `^`.
    #[serde(default = "usual_glyph")]
    pub glyph: Glyph,
    /// What the player is told when it catches them.
    pub says: Option<String>,
    /// What it does to its victim.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// The percentage of springings that are its last.
    #[serde(default, deserialize_with = "percent")]
    pub wears_out: i32,
    /// Where it is set.
    #[serde(default)]
    pub depths: Depths,
    /// How often it is set, against the others. The default is 10.
    #[serde(default = "usual_weight")]
    pub weight: u16,
}

impl TrapKind {
    /// One that does nothing yet.
    pub fn new(name: &str, glyph: Glyph) -> Self {
        let (says, effects, wears_out, depths) = Default::default();
        Self { name: name.into(), glyph, says, effects, wears_out, depths, weight: usual_weight() }
    }
}

const fn usual_evasion() -> i32 {
    75
}

const fn usual_glyph() -> Glyph {
    Glyph::new('^', Colour::LightRed)
}

/// A trap, on a thing of its own or on a [`Door`]. One in the floor has no look until it is known.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// The position of its kind in the game's table.
    pub kind: u16,
    /// Whether the player has found it.
    pub known: bool,
}

impl Saved for Trap {
    const NAME: &'static str = "core.trap";
}

/// A trap has caught someone. Its effects come after this, so handle it to add to them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sprung {
    /// The trap's thing, unless the trap is now spent.
    pub trap: Option<Id>,
    /// The position of its kind in the game's table.
    pub kind: u16,
    /// Who was caught.
    pub victim: Id,
}

impl Intent for Sprung {
    const IS_NOTICE: bool = true;
}

#[derive(Resource)]
struct TrapKinds {
    kinds: Vec<TrapKind>,
    dice: Key,
}

fn kind_of<'a>(world: &'a Context, trap: Trap) -> Option<&'a TrapKind> {
    world.get_resource::<TrapKinds>()?.kinds.get(usize::from(trap.kind))
}

pub(super) fn add_kinds(rules: &mut Rules, kinds: Vec<TrapKind>, dice: Key) {
    require(rules, u16::try_from(kinds.len()).is_ok(), "there are too many traps; keep to 65535");
    rules.uses_effects(kinds.iter().flat_map(|kind| &kind.effects));
    rules.component::<Trap>().unsaved(TrapKinds { kinds, dice });
}

pub(super) fn add_traps(rules: &mut Rules, Traps { count, kinds, evade, monsters }: Traps) {
    add_kinds(rules, kinds, DICE);
    rules.handler(Phase::After, -10, move |_: InMut<Furnish>, world: &mut Context| {
        scatter(world, count);
    });
    // Late, so that other rules have seen this move before a trap causes the next.
    rules.handler(Phase::After, 100, move |step: InMut<Move>, world: &mut Context| {
        tread(world, &step, evade, monsters);
    });
}

fn scatter(world: &mut Context, count: Dice) {
    let (dice, depth) = (&mut level_dice(world, "core.traps"), world.resource::<Level>().depth());
    for _ in 0..count.roll(dice) {
        let kinds = world.resource::<TrapKinds>().kinds.iter();
        let weights = kinds.map(|kind| if kind.depths.contains(depth) { kind.weight } else { 0 });
        let kind = pick_weighted(dice, weights);
        let spot = bare_spot(world, dice, |pos| is_in_the_open(world, pos));
        let Some((kind, pos)) = kind.zip(spot) else { return };
        hide(world, pos, kind);
    }
}

fn hide(world: &mut Context, pos: Pos, kind: usize) -> Id {
    world.make(pos, (Name::common("trap"), Trap { kind: kind as u16, known: false }))
}

/// Hides the trap of that name in the floor. `None` if the game has no such trap.
pub fn set_trap(world: &mut Context, pos: Pos, name: &str) -> Option<Id> {
    let kind = world.get_resource::<TrapKinds>()?.kinds.iter().position(|it| it.name == name)?;
    Some(hide(world, pos, kind))
}

fn tread(world: &mut Context, step: &Move, evade: i32, monsters: i32) {
    let Some((id, trap)) = step.to.pos().and_then(|pos| fixture::<Trap>(world, pos)) else {
        return;
    };
    let Some((actor, _)) = walker(world, step) else { return };
    if actor != Id::PLAYER {
        if world.attitude(actor) == Some(Attitude::Hostile) && world.dice(DICE).percent(monsters) {
            spring_trap(world, id, actor);
        }
    } else if trap.known && world.dice(DICE).percent(evade) {
        evade_trap(world, id);
    } else {
        spring_trap(world, id, actor);
    }
}

/// The floor or door on a tile, if the player knows it to be trapped.
pub fn known_trap(world: &Context, pos: Pos) -> Option<Id> {
    fixture::<Trap>(world, pos).filter(|(_, trap)| trap.known).map(|(id, _)| id)
}

/// Brings the look of a door up to date with its trap. Says whether the thing is a door.
fn redraw_door(world: &mut Context, id: Id) -> bool {
    let door = world.pos(id).zip(world.read::<Door>(id).copied());
    door.map(|(pos, door)| set_door(world, pos, door)).is_some()
}

/// Makes a trap known, and says whether that is news.
pub(super) fn expose(world: &mut Context, id: Id) -> bool {
    let Some(trap) = world.write::<Trap>(id).filter(|trap| !trap.known) else { return false };
    trap.known = true;
    let trap = *trap;
    if !redraw_door(world, id)
        && let Some(TrapKind { name, glyph, .. }) = kind_of(world, trap)
    {
        let outside = (Name::common(name), Look::new(name, *glyph));
        world.attach(id, outside);
    }
    true
}

/// Has the player step on a trap without springing it, and know of it from then on.
pub fn evade_trap(world: &mut Context, trap: Id) {
    expose(world, trap);
    world.log(Notice::new("evade_trap", "You step clear of {a}.").of(trap));
}

/// Takes a trap away. A door that held it stays.
pub fn dismantle_trap(world: &mut Context, trap: Id) {
    world.detach::<Trap>(trap);
    if !redraw_door(world, trap) {
        world.raise(Remove::new(trap));
    }
}

/// Has a thing's trap, if it has one, catch an actor. One in a door is then spent.
pub fn spring_trap(world: &mut Context, id: Id, victim: Id) {
    let Some(&trap) = world.read::<Trap>(id).filter(|_| world.pos(victim).is_some()) else {
        return;
    };
    let Some(kind) = kind_of(world, trap).cloned() else { return };
    if victim == Id::PLAYER {
        expose(world, id);
        world.log(Notice::new("trap", "You set off a trap!").of(victim));
        if let Some(says) = kind.says {
            world.log(Told::new(says));
        }
    } else if world.get_resource::<Sight>().is_none_or(|sight| sight.shows(victim)) {
        expose(world, id);
        world.log(Notice::new("trap", "{A} is caught by {b}.").of(victim).and(id));
    }
    let dice = world.resource::<TrapKinds>().dice;
    let is_spent = world.read::<Door>(id).is_some() || world.dice(dice).percent(kind.wears_out);
    if is_spent {
        dismantle_trap(world, id);
    }
    world.raise(Sprung { trap: (!is_spent).then_some(id), kind: trap.kind, victim });
    for effect in kind.effects {
        world.raise(Apply::new(effect, victim).because(&kind.name));
    }
}
