//! What it costs the player to harm a monster, and whom the monster then blames.

use crate::content::{Family, Species};
use crate::creature::{Provoke, Slave};
use crate::mind::{self, Mind};
use crate::prelude::*;

/// What it does to the alignment to attack a peaceful monster, and then to kill it.
pub(crate) const fn guilt(species: &Species) -> (i32, i32) {
    match (species.alignment, species.family) {
        (Side::Chaotic, _) => (-10, 0),
        (Side::Lawful, _) | (_, Family::Humanoid) => (-50, -300),
        _ => (-10, -20),
    }
}

/// A monster was attacked or harmed by an actor.
pub(crate) fn take_offence(world: &mut Context, victim: Id, offender: Id) {
    let Some(&mind) = world.read::<Mind>(victim).filter(|_| victim != offender) else { return };
    let attitude = world.attitude(victim);
    if offender != Id::PLAYER {
        if attitude != world.attitude(offender) {
            mind::change(world, victim, |mind| {
                (mind.foe, mind.is_asleep) = (Some(offender), false)
            });
        }
        return;
    }
    if attitude == Some(Attitude::Hostile) && mind.alert == mind::PERSISTENCE {
        return;
    }
    // One wrong counts once, though a companion may forgive many blows.
    let is_innocent = attitude != Some(Attitude::Hostile) && !mind.is_masked && !mind.is_wronged;
    if is_innocent && world.read::<Slave>(victim).is_none() {
        mind::change(world, victim, |mind| mind.is_wronged = true);
        world.raise(ShiftAlignment(world.species(victim).map_or(0, |species| guilt(species).0)));
    }
    world.raise(Provoke(victim));
}
