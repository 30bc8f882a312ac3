//! Altars: whose each is, and what it shows of the things that are laid on it.

use grond_core::notice::Told;

use super::{god_of, side};
use crate::gear::{self, Lay};
use crate::ground::{self, Erected, Handle};
use crate::piety::{piety, please};
use crate::prelude::*;

/// The piety that each potion of holy water takes.
const BLESSING: i32 = 20;

/// The side to which an altar is sacred.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Altar(pub(crate) Side);
saved!(Altar = "altar");

pub(super) fn altar_at(world: &Context, pos: Pos) -> Option<(Id, Side)> {
    let (id, _) = ground::fixture_at(world, pos)?;
    Some((id, world.read::<Altar>(id)?.0))
}

pub(crate) const fn altar_colour(side: Side) -> Colour {
    match side {
        Side::Lawful => Colour::White,
        Side::Neutral => Colour::Grey,
        Side::Chaotic => Colour::DarkGrey,
    }
}

pub(super) fn dedicate(world: &mut Context, altar: Id, side: Side) {
    let name = match side {
        Side::Lawful => "white altar",
        Side::Neutral => "grey altar",
        Side::Chaotic => "black altar",
    };
    let glyph = Glyph::new(Fixture::Altar.glyph().symbol, altar_colour(side));
    let look = Look::new(Fixture::Altar.word(), glyph);
    world.attach(altar, (Altar(side), Name::common(name), look));
}

fn erected(InMut(new): InMut<Erected>, world: &mut Context) {
    if new.fixture == Fixture::Altar && world.read::<Altar>(new.id).is_none() {
        dedicate(world, new.id, new.dice.pick(Side::ALL).copied().unwrap_or_default());
    }
}

fn handle(InMut(&mut Handle(fixture, _)): InMut<Handle>, world: &mut Context) {
    if let Some(&Altar(side)) = world.read(fixture) {
        world.log(Told::new(format!("This altar is sacred to {} ({side}).", god_of(world, side))));
        world.cancel();
    }
}

/// What the player lays on an altar shows its status. Water is blessed by their own god, if they
/// have the piety, and cursed by another. It comes before the item joins a heap, so that it joins
/// the right one.
fn laid(InMut(&mut Lay(item, pos)): InMut<Lay>, world: &mut Context) {
    let altar = altar_at(world, pos).filter(|_| pos == world.here());
    let Some(((_, owner), piece)) = altar.zip(gear::piece(world, item)) else { return };
    let (old, price) = (piece.gear.sanctity, piece.gear.count.saturating_mul(BLESSING));
    if piece.serves(Purpose::Gold) {
        return;
    }
    let new = match piece.serves(Purpose::Water) {
        true if owner != side(world) => Sanctity::Cursed,
        true if old != Sanctity::Blessed && piety(world, owner) >= price => {
            please(world, owner, -price);
            Sanctity::Blessed
        }
        _ => old,
    };
    gear::change(world, item, |gear| (gear.sanctity, gear.knows_sanctity) = (new, true));
    let sentence = match new {
        Sanctity::Blessed => "A silver light plays about {a}.",
        Sanctity::Uncursed => "No light plays about {a}.",
        Sanctity::Cursed => "A black mist curls about {a}.",
    };
    world.log(Notice::new("altar", sentence).of(item));
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<Altar>().after(erected).before(handle).handler(Phase::Before, 50, laid);
}
