//! The turns that conditions cost.

use grond_core::stats::{Cure, Statuses};
use grond_core::turns::PlayerTurn;

use super::onset::DICE;
use crate::prelude::*;

/// A monster reels in place of acting.
struct Stumble(Id);

intents!(Stumble);

/// The percentage of its turns in which a monster stumbles.
const STUMBLES: [(Condition, i32); 5] = [
    (Condition::Confused, 70),
    (Condition::Stunned, 50),
    (Condition::Blind, 33),
    (Condition::Muddied, 33),
    (Condition::Drunk, 20),
];

/// The percentage of turns that fear and slowness cost in another game's world, which may have
/// neither flight nor speed.
const FALTERS: [(Condition, i32); 2] = [(Condition::Afraid, 50), (Condition::Slowed, 50)];

fn is_helpless(statuses: &Statuses) -> bool {
    Condition::Paralysed.is_among(statuses) || Condition::Asleep.is_among(statuses)
}

fn lose_turn(_: InMut<PlayerTurn>, world: &mut Context) {
    if world.read(Id::PLAYER).is_some_and(is_helpless) {
        world.cancel();
    }
}

/// The monster's turn, in a world where these conditions cost turns too.
fn hold_monster(also: &'static [(Condition, i32)]) -> impl Fn(InMut<MonsterTurn>, &mut Context) {
    move |InMut(turn), world| {
        let statuses = world.read::<Statuses>(turn.actor).filter(|all| all.iter().next().is_some());
        let Some(statuses) = &statuses.cloned() else { return };
        let mut strikes = |(condition, chance): &(Condition, i32)| {
            condition.is_among(statuses) && world.dice(DICE).percent(*chance)
        };
        if is_helpless(statuses) || also.iter().any(&mut strikes) {
            world.cancel();
        } else if STUMBLES.iter().any(strikes) {
            world.cancel();
            world.raise(Stumble(turn.actor));
        }
    }
}

fn stumble(InMut(&mut Stumble(actor)): InMut<Stumble>, world: &mut Context) {
    let Some(from) = world.pos(actor) else {
        world.log(Notice::new("stumble", "{A} reels about.").of(actor));
        return;
    };
    let way = world.dice(DICE).pick(&Direction::COMPASS).copied();
    let is_rooted = world.species(actor).is_some_and(|it| it.habits.has(Habit::Rooted));
    // Fish keep to the water, and the rest to the land.
    let is_wet = |pos| world.tile(pos) == Tile::Water;
    let is_open =
        |to: &Pos| !is_rooted && world.space().is_free(*to) && is_wet(*to) == is_wet(from);
    if let Some(to) = way.map(|way| from.step(way)).filter(is_open) {
        world.raise(Move::new(actor, to));
    }
}

fn wake(InMut(damage): InMut<Damage>, world: &mut Context) {
    if world.suffers(damage.target, Condition::Asleep) {
        world.raise(Cure::new(damage.target, Condition::Asleep.key().into()));
    }
}

pub(super) fn install(rules: &mut Rules) {
    let also: &[_] = if crate::is_adom_world(rules) { &[] } else { &FALTERS };
    // Before anything that would act for them.
    rules.handler(Phase::Before, -100, lose_turn);
    rules.handler(Phase::Before, -100, hold_monster(also));
    rules.resolve(stumble).after(wake);
}
