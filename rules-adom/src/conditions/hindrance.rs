//! The turns that conditions cost.

use grond_core::dungeon::{Stumble, is_hindered};
use grond_core::stats::{Cure, Statuses};
use grond_core::turns::PlayerTurn;

use super::by_status;
use super::onset::DICE;
use crate::prelude::*;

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
    move |InMut(&mut MonsterTurn { actor, .. }), world| {
        let statuses = world.read::<Statuses>(actor).filter(|all| all.iter().next().is_some());
        let Some(statuses) = statuses else { return };
        if is_helpless(statuses) || is_hindered(world, actor, by_status(also), DICE) {
            world.cancel();
        } else if is_hindered(world, actor, by_status(&STUMBLES), DICE) {
            let mut stumble = Stumble::new(actor);
            stumble.dice = DICE;
            stumble.is_rooted = world.species(actor).is_some_and(|it| it.habits.has(Habit::Rooted));
            world.cancel();
            world.raise(stumble);
        }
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
    rules.raises::<Stumble>().after(wake);
}
