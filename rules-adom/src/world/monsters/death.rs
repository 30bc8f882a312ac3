//! What a death leaves: a corpse, loot, a line in the kill list, and a mark on the killer's soul.

use std::collections::BTreeMap;

use super::DICE;
use crate::content::{Family, Species};
use crate::creature::Slave;
use crate::gear::{self, Gear, Lay};
use crate::mind;
use crate::prelude::*;

const CORPSE: i32 = 40;
const LOOT: i32 = 25;

/// How many of each species the player has killed.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Kills(pub(crate) BTreeMap<SpeciesId, u32>);

saved!(Kills = "kills");

/// What a kill does to the alignment.
const fn verdict(species: &Species, was_wronged: bool) -> i32 {
    match species.alignment {
        _ if was_wronged => crate::offence::guilt(species).1,
        Side::Chaotic => 2,
        Side::Neutral => 0,
        Side::Lawful => -5,
    }
}

fn bury(InMut(&mut Die { actor, killer, .. }): InMut<Die>, world: &mut Context) {
    let (Some(&Monster { species: id, .. }), Some(pos), false) =
        (world.read(actor), world.pos(actor), world.is_alive(actor))
    else {
        return;
    };
    let content = world.content().clone();
    let (species, mind) = (&content[id], mind::mind(world, actor));
    if killer == Some(Id::PLAYER) {
        let count = world.resource_mut::<Kills>().into_inner().0.entry(id).or_default();
        *count = count.saturating_add(1);
        match verdict(species, mind.is_wronged) {
            0 => {}
            points => world.raise(ShiftAlignment(points)),
        }
    }
    let held: Vec<_> = gear::at(world, Place::CarriedBy(actor)).map(|it| it.id).collect();
    held.into_iter().for_each(|item| world.raise(Lay(item, pos)));
    if world.read::<Slave>(actor).is_some() {
        return;
    }
    if species.corpse.is_some() && world.dice(DICE).percent(CORPSE) {
        let corpse = Gear::plain(&content, content.serving(Purpose::Corpse));
        gear::leave(world, Gear { corpse: Some(id), ..corpse }, pos);
    }
    let owns = matches!(species.family, Family::Humanoid | Family::Giant | Family::Dragon);
    if owns && !mind.is_fleeced && world.dice(DICE).percent(LOOT) {
        let (dice, level) = (&mut world.fork(DICE), species.level.into());
        if let Some(kind) = gear::random_kind(&content, level, None, dice) {
            gear::leave(world, Gear::found(&content, kind, level, dice), pos);
        }
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Kills>().after(bury).clearing_the_dead();
}
