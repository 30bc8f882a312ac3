//! How monsters take being harmed: who turns on the player, and who forgives.

use super::senses::{self, SIGHT};
use super::{DICE, company};
use crate::content::{Family, Species};
use crate::creature::{Provoke, Slave};
use crate::mind::{self, Mind, Post};
use crate::offence::take_offence;
use crate::prelude::*;

/// Whether a peaceful onlooker takes the side of a victim of this species.
fn is_fellow(world: &Context, onlooker: Id, victim: &Species) -> bool {
    let Some(own) = world.species(onlooker) else { return false };
    // One with a post has business of its own.
    let is_neighbour = own.letter == victim.letter
        && own.alignment == victim.alignment
        && world.read::<Post>(onlooker).is_none();
    let is_watchman = own.habits.has(Habit::Sentry) && victim.family == Family::Humanoid;
    own.name == victim.name || is_neighbour || is_watchman
}

fn turn(world: &mut Context, id: Id) {
    let here = world.here();
    mind::set_attitude(world, id, Attitude::Hostile);
    mind::change(world, id, |mind| {
        mind.rouse(here);
        mind.foe = None;
    });
    world.log(Notice::new("provoke", "{A} turns on you!").of(id));
}

/// One roll serves for a turn, since a blow gives offence both as an attack and as damage.
fn forgives(world: &mut Context, companion: Id) -> bool {
    let (loyalty, now) = (company::sway(world), Some(world.turn()));
    let forgives = mind::mind(world, companion).forgave_in == now
        || world.read::<Slave>(companion).is_some()
        || world.has(Id::PLAYER, Trait::Beloved)
        || world.dice(DICE).percent(loyalty);
    mind::change(world, companion, |mind| mind.forgave_in = now.filter(|_| forgives));
    forgives
}

fn provoke(InMut(&mut Provoke(id)): InMut<Provoke>, world: &mut Context) {
    let Some(&mind) = world.read::<Mind>(id).filter(|_| world.is_alive(id)) else { return };
    if mind.is_masked {
        mind::unmask(world, id);
    }
    match world.attitude(id) {
        Some(Attitude::Hostile) => {
            let here = world.here();
            mind::change(world, id, |mind| mind.rouse(here));
            if mind.alert == 0 {
                senses::raise_alarm(world, id);
            }
        }
        Some(Attitude::Friendly) if forgives(world, id) => {}
        _ => {
            let (space, victim) = (world.space(), world.species(id));
            let takes_side = |other: &Id| {
                world.attitude(*other) == Some(Attitude::Neutral)
                    && !mind::mind(world, *other).is_masked
                    && victim.is_some_and(|victim| is_fellow(world, *other, victim))
                    && space.visible(*other, id, SIGHT)
            };
            let fellows: Vec<_> = space.within(id, SIGHT).filter(takes_side).collect();
            for id in [id].into_iter().chain(fellows) {
                turn(world, id);
                mind::change(world, id, |mind| mind.is_wronged = true);
            }
        }
    }
}

/// It runs before the damage, which may kill.
fn resent(InMut(damage): InMut<Damage>, world: &mut Context) {
    if let Some(source) = damage.source.filter(|_| damage.target != Id::PLAYER) {
        take_offence(world, damage.target, source);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(provoke).before(resent);
}
