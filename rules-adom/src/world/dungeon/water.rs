//! Deep water. ADOM manual, "Skills": Swimming.

use grond_core::dungeon::{MapMemory, Stumble, ask, neighbours};
use grond_core::turns::{ACTION_COST, PlayerTurn};

use super::DICE;
use super::moving::{self, Stepped};
use crate::harm::Hurt;
use crate::prelude::*;
use crate::skills;

const QUESTION: &str = "deep-water";

/// The player steps into water that they were warned of.
struct Wade(Pos);

intents!(Wade);

/// What is added to Swimming. Ours.
pub(super) fn buoyancy(burden: Burden) -> i32 {
    25 - 20 * burden.index() as i32
}

/// What a failed stroke costs, with a roll of 1d4. Ours: a few in a row are deadly at any level.
pub(super) const fn drowning(roll: i32, max_hp: i32) -> i32 {
    roll + max_hp / 8
}

fn is_wet(world: &Context, pos: Pos) -> bool {
    world.tile(pos) == Tile::Water
        && !world.resource::<Locale>().wilderness
        && !world.has(Id::PLAYER, Trait::Flies)
}

/// Whether the player is on dry land, and knows a tile to be water that they are sure to sink in.
pub(super) fn is_daunting(world: &Context, pos: Pos) -> bool {
    is_wet(world, pos)
        && !is_wet(world, world.here())
        && world.resource::<MapMemory>().recall(pos) == Some(Tile::Water)
        && skills::score(world, Skill::Swimming) == 0
        && !world.has(Id::PLAYER, Trait::BreathesWater)
}

/// Asks before the player goes onto such a tile.
pub(crate) fn dare_water(words: &mut Words, pos: Pos) -> Result<(), Halt> {
    match is_daunting(words.world, pos) {
        true => words.topic(topics::WADE).confirm("You cannot swim. Really enter the deep water?"),
        false => Ok(()),
    }
}

/// Asks in place of a step, which so far has taken no time.
pub(super) fn hesitate(world: &mut Context, way: Direction) {
    world.charge(0);
    ask(world, QUESTION, way);
}

fn check_wade(words: &mut Words) -> Result<Wade, Halt> {
    let to = words.world.here().step(words.direction("Which way?")?);
    dare_water(words, to).map(|()| Wade(to))
}

fn wade(InMut(&mut Wade(to)): InMut<Wade>, world: &mut Context) {
    if world.space().is_free(to) {
        world.charge(ACTION_COST);
        moving::step_onto(world, to);
    }
}

fn plunge_in(InMut(step): InMut<Stepped>, world: &mut Context) {
    if step.tile == Tile::Water
        && is_wet(world, step.to)
        && !step.from.is_some_and(|from| is_wet(world, from))
    {
        world.say("splash", "You splash into deep water.");
    }
}

/// Whether the player is in water that they can drown in.
pub(crate) fn is_swimming(world: &Context) -> bool {
    is_wet(world, world.here()) && !world.has(Id::PLAYER, Trait::BreathesWater)
}

/// Why the player must not stay for long where they are, if they must not.
pub(super) fn forbids_staying(world: &Context) -> Option<&'static str> {
    is_swimming(world).then_some("You would drown. Get ashore first.")
}

/// Each of the player's turns in water takes a check, whatever they then do.
fn stay_afloat(_: InMut<PlayerTurn>, world: &mut Context) {
    if !is_swimming(world) {
        return;
    }
    if !skills::check(world, Skill::Swimming, buoyancy(*world.resource())) {
        let max_hp = world.gauge(Id::PLAYER, Pool::HEALTH).map_or(0, |gauge| gauge.max);
        let damage = drowning(world.dice(DICE).die(4), max_hp);
        world.say("drown", "You go under, and swallow water! Get ashore.");
        world.raise(Hurt::because(Id::PLAYER, damage, Element::Magic, "drowning"));
    }
}

/// Whether a monster is in water that it can drown in.
fn is_sinking(world: &Context, id: Id) -> bool {
    world.pos(id).is_some_and(|pos| world.tile(pos) == Tile::Water)
        && world.species(id).is_some_and(|it| it.family.lives() && !it.habits.has(Habit::Aquatic))
        && ![Trait::Flies, Trait::BreathesWater].into_iter().any(|gift| world.has(id, gift))
}

/// Says whether a monster has gone under, as one that is sinking does every other turn. Ours.
fn goes_under(world: &mut Context, id: Id) -> bool {
    let sinks = is_sinking(world, id) && world.dice(DICE).percent(50);
    if sinks {
        let max_hp = world.gauge(id, Pool::HEALTH).map_or(0, |gauge| gauge.max);
        let damage = drowning(world.dice(DICE).die(4), max_hp);
        world.log(Notice::new("drown", "{A} goes under!").of(id));
        world.raise(Hurt::because(id, damage, Element::Magic, "drowning"));
    }
    sinks
}

/// A monster that is sinking goes under, or else climbs ashore if it can. Says whether it did either.
pub(crate) fn flounder(world: &mut Context, id: Id) -> bool {
    if goes_under(world, id) {
        return true;
    }
    let is_dry = |pos: &Pos| world.space().is_free(*pos) && world.tile(*pos) != Tile::Water;
    let pos = world.pos(id).filter(|_| is_sinking(world, id));
    let shore = pos.and_then(|pos| neighbours(pos).find(is_dry));
    shore.map(|shore| world.raise(Move::new(id, shore))).is_some()
}

pub(super) fn install(rules: &mut Rules) {
    rules.after(plunge_in).before(|stumble: InMut<Stumble>, world: &mut Context| {
        if goes_under(world, stumble.actor) {
            world.cancel();
        }
    });
    rules.question(QUESTION, check_wade).resolve(wade);
    // Ahead of all that may cost the player their turn.
    rules.handler(Phase::Before, -1_000, stay_afloat);
}
