//! What monsters do.

use grond_core::prelude::*;

use crate::creature::Melee;
use crate::gear::{self, Slot};
use crate::stage::Stage;

pub(crate) fn install(rules: &mut Rules) {
    rules.hunting().clearing_the_dead().resolve(
        |InMut(&mut Melee(target)): InMut<Melee>, world: &mut World| {
            let weapon = gear::in_slot(world, Slot::RightHand).map(|piece| piece.id);
            world.raise(Attack::new(Id::PLAYER, target).with(weapon));
        },
    );
}
