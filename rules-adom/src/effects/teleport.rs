//! Teleporting, by chance or by choice.

use grond_core::dungeon::{Teleport, ask};

use super::DICE;
use crate::prelude::*;

const QUESTION: &str = "teleport";
const ANYWHERE: &str = "anywhere";

/// A creature vanishes, and appears on the tile chosen or, if that is not free, on any.
struct Blink(Id, Option<Pos>);
intents!(Blink);

/// A blessed item gives the player control, and a cursed one or confusion takes it away.
pub(super) fn teleport(world: &mut Context, target: Id, sanctity: Sanctity) {
    let Locale { warded, wilderness, .. } = *world.resource();
    if warded || wilderness || world.pos(target).is_none() {
        world.log(
            Notice::new("warded", "{A} {flicker|flickers}, but something holds fast.").of(target),
        );
        return;
    }
    let has_control = match sanctity {
        Sanctity::Cursed => false,
        Sanctity::Uncursed => world.has(target, Trait::TeleportControl),
        Sanctity::Blessed => true,
    };
    if target == Id::PLAYER && has_control && !world.suffers(target, Condition::Confused) {
        ask(world, QUESTION, ());
    } else {
        world.raise(Blink(target, None));
    }
}

fn choose(words: &mut Words) -> Result<Blink, Halt> {
    const WHERE: &str = "Teleport to where?";
    let here = words.world.here();
    words.insist();
    match words.peek() {
        None => Err(words.ask(|| {
            let own = format!("{},{}", here.x, here.y);
            Prompt::target(WHERE).choice(None, &own, "here").or_cancel(ANYWHERE)
        })),
        Some(ANYWHERE) => {
            words.take();
            Ok(Blink(Id::PLAYER, None))
        }
        Some(_) => Ok(Blink(Id::PLAYER, Some(words.tile(WHERE)?))),
    }
}

fn blink(InMut(&mut Blink(target, chosen)): InMut<Blink>, world: &mut Context) {
    // The player may have fallen to another map while the question waited.
    let Locale { warded, wilderness, .. } = *world.resource();
    if warded || wilderness {
        world.log(Notice::new("stay", "{A} {stay|stays} put.").of(target));
        return;
    }
    let mut teleport = Teleport::new(target);
    (teleport.to, teleport.dice) = (chosen, DICE);
    world.raise(teleport);
}

pub(super) fn install(rules: &mut Rules) {
    rules.question(QUESTION, choose).resolve(blink);
}
