//! Teleporting, by chance or by choice.

use grond_core::dungeon::ask;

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
    if warded || wilderness || (chosen.is_some() && chosen == world.pos(target)) {
        world.log(Notice::new("stay", "{A} {stay|stays} put.").of(target));
        return;
    }
    let space = world.space();
    let to = chosen.filter(|pos| space.is_free(*pos)).or_else(|| {
        let tiles = world.resource::<Level>().tiles.iter();
        let free = tiles.filter(|(pos, tile)| **tile == Tile::Floor && world.space().is_free(*pos));
        let free: Vec<_> = free.map(|(pos, _)| pos).collect();
        world.dice(DICE).pick(&free).copied()
    });
    let Some(to) = to else {
        world.log(Notice::new("stay", "{A} {stay|stays} put.").of(target));
        return;
    };
    if chosen.is_some_and(|chosen| chosen != to) {
        world.say("deflected", "Something is in the way.");
    }
    world.log(Notice::new("teleport", "{A} {are|is} whisked away.").of(target));
    world.raise(Move::new(target, to));
}

pub(super) fn install(rules: &mut Rules) {
    rules.question(QUESTION, choose).resolve(blink);
}
