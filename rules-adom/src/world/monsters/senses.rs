//! Monsters noticing the player, and the player hearing them.

use grond_core::dungeon::enemies_near;
use grond_core::grid;

use super::DICE;
use super::turn::NEAR;
use crate::creature::is_shown;
use crate::mind::{self, Beast};
use crate::prelude::*;
use crate::skills;

/// How far a monster sees.
pub(super) const SIGHT: i32 = 8;
/// Within this, the player may wake a sleeper.
const EARSHOT: i32 = 4;

pub(super) fn is_deaf(world: &Context) -> bool {
    [Condition::Deaf, Condition::Plugged].iter().any(|it| world.suffers(Id::PLAYER, *it))
}

pub(super) fn is_in_line(world: &Context, from: Pos, to: Pos) -> bool {
    let level = world.resource::<Level>();
    grid::sees(from, to, |pos| level.is_clear(pos))
}

/// Whether it could make out the player. It feels one who is beside it, and smells one who reeks.
pub(super) fn can_see(world: &Context, beast: &Beast, here: Pos) -> bool {
    match beast.pos.distance(here) {
        ..=1 => true,
        distance if distance > NEAR => false,
        _ if world.has(Id::PLAYER, Trait::Reeks) => is_in_line(world, beast.pos, here),
        distance => {
            distance <= SIGHT
                && is_in_line(world, beast.pos, here)
                && (world.stat(Id::PLAYER, Stat::INVISIBILITY) <= 0
                    || beast.has(Trait::SeesInvisible))
                && !world.is_blind(beast.id)
        }
    }
}

/// What a Stealth check gains against a monster of this level, so far off.
pub(super) const fn cover(level: i32, distance: i32) -> i32 {
    5 * distance - level
}

fn overlooks(world: &mut Context, beast: &Beast, distance: i32) -> bool {
    if beast.mind.is_asleep && (distance > EARSHOT || world.dice(DICE).percent(70)) {
        return true;
    }
    let cover = cover(beast.species.level.into(), distance);
    !world.has(Id::PLAYER, Trait::Reeks) && skills::check(world, Skill::Stealth, cover)
}

/// Whether an enemy has the player in view. Sleep and Stealth may keep one unaware.
pub(super) fn notices(world: &mut Context, beast: &mut Beast, here: Pos) -> bool {
    let distance = beast.pos.distance(here);
    if !can_see(world, beast, here) || (beast.mind.alert == 0 && overlooks(world, beast, distance))
    {
        return false;
    }
    if beast.mind.is_asleep {
        world.log(Notice::new("wake", "{A} wakes.").of(beast.id));
    }
    beast.mind.rouse(here);
    if (2..=3).contains(&distance)
        && world.stat(beast.id, Stat::INVISIBILITY) > 0
        && !is_shown(world, beast.id)
        && skills::check(world, Skill::Alertness, -30)
    {
        world.say("sense", from_where(here, beast.pos, &UNSEEN));
    }
    true
}

/// A monster has found the player. Its pack learns of it; from a sentry, every enemy near does.
pub(super) fn raise_alarm(world: &mut Context, id: Id) {
    let Some(species) = world.species(id) else { return };
    if species.habits.has(Habit::Sentry) {
        world.log(Notice::new("alarm", "{A} raises the alarm!").of(id));
        rouse_near(world, id, NEAR);
    } else if species.pack.is_some() || !species.escort.is_empty() {
        rouse_near(world, id, 3);
    }
}

/// Tells the enemies round an actor where the player is.
pub(super) fn rouse_near(world: &mut Context, centre: Id, radius: i32) {
    let here = world.here();
    for id in enemies_near(world, centre, radius) {
        mind::change(world, id, |mind| mind.rouse(here));
    }
}

/// A sentence for each point of the compass, clockwise from north.
macro_rules! compass {
    ($start:literal) => {
        compass!($start: "north" "northeast" "east" "southeast" "south" "southwest" "west" "northwest")
    };
    ($start:literal: $($way:literal)+) => {
        [$(concat!($start, " to the ", $way, ".")),+]
    };
}

const UNSEEN: [&str; 8] = compass!("You sense something unseen");
const HEARD: [&str; 8] = compass!("You hear something stir");

fn from_where(here: Pos, there: Pos, sentences: &[&'static str; 8]) -> &'static str {
    // A small offset across a long one does not make a diagonal.
    let (dx, dy) = (there.x - here.x, there.y - here.y);
    let kept = |own: i32, other: i32| if 2 * own.abs() < other.abs() { 0 } else { own };
    let way = Pos::default().direction_to(Pos::new(kept(dx, dy), kept(dy, dx)));
    sentences[way.map_or(0, |way| way as usize)]
}

/// A Listening check for the nearest enemy out of sight. Says whether the player heard one.
pub(super) fn listen(world: &mut Context, modifier: i32) -> bool {
    let here = world.here();
    let hidden = world.space().within(Id::PLAYER, NEAR).filter_map(|id| {
        let pos = world.species(id).and(world.pos(id))?;
        let lurks = world.attitude(id) == Some(Attitude::Hostile) && !is_shown(world, id);
        lurks.then_some((pos.distance(here), pos))
    });
    let Some((distance, pos)) = hidden.min().filter(|_| !is_deaf(world)) else { return false };
    let keenness = 2 * (world.attribute(Attribute::Perception) - 10);
    let hears = skills::check(world, Skill::Listening, modifier + keenness - 2 * distance);
    if hears {
        world.say("listen", from_where(here, pos, &HEARD));
    }
    hears
}
