//! Who controls a teleport, and where there is none.

use grond_core::dungeon::Teleport;

use crate::prelude::*;

/// A blessed item gives the player control, and a cursed one or confusion takes it away.
pub(super) fn teleport(world: &mut Context, target: Id, sanctity: Sanctity) {
    let has_control = match sanctity {
        Sanctity::Cursed => false,
        Sanctity::Uncursed => world.has(target, Trait::TeleportControl),
        Sanctity::Blessed => true,
    };
    let is_confused = world.suffers(target, Condition::Confused);
    world.raise(Teleport::new(target).controlled(has_control && !is_confused));
}

fn ward(InMut(&mut Teleport { actor, .. }): InMut<Teleport>, world: &mut Context) {
    let Locale { warded, wilderness, .. } = *world.resource();
    if warded || wilderness || world.pos(actor).is_none() {
        let sentence = "{A} {flicker|flickers}, but something holds fast.";
        world.log(Notice::new("warded", sentence).of(actor));
        world.cancel();
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.teleport_control().before(ward);
}
