//! Pits, holes and webs, and getting out of them. ADOM manual, "Skills": Climbing.

use super::DICE;
use super::moving::Tread;
use super::traps::{Plunge, can_be_caught};
use crate::dialogue::{Means, MeansRules};
use crate::ground::{Erected, Handle, fixture_at};
use crate::harm::Hurt;
use crate::prelude::*;
use crate::skills;

/// The percentage of its turns in which a monster gets free. Ours.
const MONSTER_ESCAPE: i32 = 35;
/// What a pit's rough sides add to Climbing, and all the chance of one who lacks it. Ours.
const FOOTHOLDS: i32 = 20;

/// The pit or web that a creature is in.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Held(Id);

/// The player tries to get free.
pub(super) struct Struggle;

/// The player climbs down the hole at their feet.
struct ClimbDown;

/// Whichever of the two `apply climbing` means.
struct Climb;

intents!(Struggle, ClimbDown, Climb);
saved!(Held = "held");

/// The percentage of tries that tear a web. Ours.
pub(super) fn tear_chance(strength: i32) -> i32 {
    (10 + 3 * strength).min(95)
}

pub(super) fn hold(world: &mut Context, actor: Id, by: Id) {
    world.attach(actor, Held(by));
}

/// What holds a creature. Nothing does once either has left the tile.
fn holder(world: &Context, actor: Id) -> Option<Id> {
    let &Held(by) = world.read(actor)?;
    (world.pos(by)? == world.pos(actor)?).then_some(by)
}

pub(super) fn is_held(world: &Context, actor: Id) -> bool {
    holder(world, actor).is_some()
}

fn climbs(world: &mut Context) -> bool {
    match skills::margin(world, Skill::Climbing, FOOTHOLDS) {
        Some(margin) => margin >= 0,
        None => world.dice(DICE).percent(FOOTHOLDS),
    }
}

fn struggle(_: InMut<Struggle>, world: &mut Context) {
    let Some(by) = holder(world, Id::PLAYER) else { return };
    if world.read(by) == Some(&Fixture::Web) {
        let chance = tear_chance(world.attribute(Attribute::Strength));
        if !world.dice(DICE).percent(chance) {
            return world.say("held", "You strain against the web.");
        }
        world.say("freed", "You tear the web apart.");
        world.raise(Remove::new(by));
    } else if world.has(Id::PLAYER, Trait::Flies) || climbs(world) {
        world.say("freed", "You climb out of the pit.");
    } else {
        return world.say("held", "You slide back into the pit.");
    }
    world.detach::<Held>(Id::PLAYER);
}

/// A monster's try to get free.
pub(crate) struct Wriggle(pub(crate) Id);

intents!(Wriggle);

fn wriggle(InMut(&mut Wriggle(actor)): InMut<Wriggle>, world: &mut Context) {
    if let Some(by) = holder(world, actor) {
        if !world.dice(DICE).percent(MONSTER_ESCAPE) {
            return;
        }
        world.log(Notice::new("freed", "{A} struggles free.").of(actor));
        if world.read(by) == Some(&Fixture::Web) {
            world.raise(Remove::new(by));
        }
    }
    world.detach::<Held>(actor);
}

fn ensnare(world: &mut Context, actor: Id, web: Id) {
    let slips =
        |habits: crate::words::Set<_>| habits.has(Habit::Spinner) || habits.has(Habit::Ethereal);
    if !world.species(actor).is_some_and(|species| slips(species.habits)) {
        world.log(Notice::new("webbed", "{A} {are|is} caught in a web.").of(actor));
        hold(world, actor, web);
    }
}

fn spin(InMut(new): InMut<Erected>, world: &mut Context) {
    if let (Fixture::Web, Some(actor)) = (new.fixture, world.actor_at(new.pos)) {
        ensnare(world, actor, new.id);
    }
}

fn fall(world: &mut Context) {
    let damage = world.dice(DICE).die(6);
    world.say("fall", "You lose your grip, and fall down the hole!");
    world.raise(Hurt::because(Id::PLAYER, damage, Element::Magic, "a fall"));
    world.raise(Plunge(Id::PLAYER));
}

/// Monsters see a hole, and keep to its rim.
fn tread(InMut(&mut Tread { actor, id, fixture }): InMut<Tread>, world: &mut Context) {
    // One who was carried out of a pit is not in it when they come back.
    if world.read::<Held>(actor).is_some() {
        world.detach::<Held>(actor);
    }
    match fixture {
        Fixture::Web => ensnare(world, actor, id),
        Fixture::Hole if actor == Id::PLAYER && can_be_caught(world, actor) => {
            match climbs(world) {
                true => world.say("freed", "You slip into a hole, and climb back onto its rim."),
                false => fall(world),
            }
        }
        _ => {}
    }
}

fn climb_down(_: InMut<ClimbDown>, world: &mut Context) {
    if world.has(Id::PLAYER, Trait::Flies) || climbs(world) {
        world.say("climb_down", "You let yourself down the hole.");
        world.raise(Plunge(Id::PLAYER));
    } else {
        fall(world);
    }
}

fn handle(InMut(&mut Handle(_, fixture)): InMut<Handle>, world: &mut Context) {
    match fixture {
        _ if is_held(world, Id::PLAYER) => world.raise(Struggle),
        Fixture::Hole => world.raise(ClimbDown),
        _ => return,
    }
    world.cancel();
}

fn check_climb(words: &mut Words) -> Result<Climb, Halt> {
    let world = words.world;
    match fixture_at(world, world.here()) {
        Some((_, Fixture::Hole)) => Ok(Climb),
        Some((_, Fixture::Trap)) if is_held(world, Id::PLAYER) => Ok(Climb),
        _ => Err("There is no pit or hole here to climb in. Stand on one first.".into()),
    }
}

fn climb(_: InMut<Climb>, world: &mut Context) {
    if is_held(world, Id::PLAYER) { world.raise(Struggle) } else { world.raise(ClimbDown) }
}

fn forbid_swapping(world: &Context, verb: &str) -> Result<(), Refusal> {
    match verb {
        "swap" if is_held(world, Id::PLAYER) => {
            Err(Refusal::new("You must get free first. Keep trying to step away."))
        }
        _ => Ok(()),
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .component::<Held>()
        .means(Means::Skill(Skill::Climbing), check_climb)
        .guard_verbs(forbid_swapping)
        .before(handle)
        .after(spin)
        // Ahead of the traps, which may hold anew.
        .handler(Phase::After, -1, tread)
        .resolve(struggle)
        .resolve(wriggle)
        .resolve(climb)
        .resolve(climb_down);
}
