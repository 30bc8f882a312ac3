//! Offering gold, food, items and creatures on an altar. What each is worth is ours.

use super::altars::{altar_at, dedicate};
use super::favour::mood;
use super::{DICE, prayer, side, tell_of};
use crate::character::Drift;
use crate::dialogue::ItemWords;
use crate::gear::{self, Piece};
use crate::offence;
use crate::piety::{piety, please};
use crate::prelude::*;

/// The piety with which one's own god seizes another's altar, and a quarter of which that takes.
const ZEAL: i32 = 2_000;

enum Offering {
    Gold(i32),
    Item(Id),
    Creature(Id),
}

/// An offering on the altar of a tile.
struct Sacrifice(Offering, Pos);
intents!(Sacrifice);

/// Ten gold pieces are a point of piety, or two from one who has vowed poverty.
pub(super) const fn worth_of_gold(coins: i32) -> i32 {
    coins / 10
}

/// A twentieth of its price and a hundredth of its nourishment; a corpse goes by its level.
fn worth_of_item(world: &Context, piece: Piece) -> i32 {
    let each = match piece.gear.corpse {
        Some(species) => 100 * (5 + 3 * i64::from(world.content()[species].level)),
        None => 5 * i64::from(piece.kind.price) + i64::from(piece.kind.nutrition.max(0)),
    };
    let halves = match piece.gear.sanctity {
        _ if piece.gear.broken => 1,
        Sanctity::Cursed => 1,
        Sanctity::Uncursed => 2,
        Sanctity::Blessed => 3,
    };
    (each * i64::from(piece.gear.count) * halves / 200).min(30_000) as i32
}

/// A creature in sight that stands on an altar, with its tile.
fn victim(world: &Context) -> Option<(Id, Pos)> {
    let placed = seen_actors(world).filter_map(|id| Some((id, world.pos(id)?)));
    placed
        .filter(|(_, pos)| pos.distance(world.here()) <= 1)
        .find(|(_, pos)| altar_at(world, *pos).is_some())
}

fn check_sacrifice(words: &mut Words) -> Result<Sacrifice, Halt> {
    const NO_ALTAR: &str = "Stand on an altar, or beside a creature that is on one.";
    let (world, here) = (words.world, words.world.here());
    if altar_at(world, here).is_none() || words.peek() == Some("creature") {
        let (id, pos) = victim(world).ok_or(NO_ALTAR)?;
        if words.peek() == Some("creature") {
            words.take();
        } else {
            let name = || world.read::<Name>(id).map(Name::definite).unwrap_or_default();
            words.confirm(|| format!("Sacrifice {}?", name()))?;
        }
        return Ok(Sacrifice(Offering::Creature(id), pos));
    }
    let coins = world.resource::<Purse>().0;
    let is_own = |piece: Piece| piece.gear.price.is_none();
    if words.peek().is_none() {
        let kinds = [
            (coins > 0, "gold"),
            (gear::pack(world).any(is_own), "item"),
            (victim(world).is_some(), "creature"),
        ];
        let kinds = kinds.into_iter().filter(|(has, _)| *has).map(|(_, name)| ((), name));
        words
            .pick("Sacrifice what?", "You have nothing to offer.", kinds, |(), it| it.to_owned())?;
    }
    let kind = words.peek().map(str::to_lowercase).filter(|it| it == "gold" || it == "item");
    if kind.is_some() {
        words.take();
    }
    let offering = match kind.as_deref() {
        Some("gold") if coins <= 0 => return Err("You have no gold.".into()),
        Some("gold") => Offering::Gold(words.amount("How much gold?", coins)?),
        _ => Offering::Item(
            words.carried("Sacrifice which item?", "You have nothing to offer.", is_own)?.id,
        ),
    };
    Ok(Sacrifice(offering, here))
}

/// Takes a creature, unless it breaks free, and gives its worth. Law abhors the blood of the
/// harmless, and Chaos prizes it. A god's own creatures are worth half.
fn slay(world: &mut Context, id: Id, owner: Side) -> Option<i32> {
    let (level, species) = (world.level(id), world.species(id)?);
    let (is_own, is_unique) = (species.alignment == owner, species.unique);
    let is_harmless = world.attitude(id) != Some(Attitude::Hostile);
    let chance = (75 + 5 * (world.level(Id::PLAYER) - level)).min(95);
    if is_unique || !world.dice(DICE).percent(chance) {
        world.log(Notice::new("spared", "{A} breaks free of the flames!").of(id));
        offence::take_offence(world, id, Id::PLAYER);
        return None;
    }
    world.log(Notice::new("sacrifice", "A pillar of fire takes {a}.").of(id));
    world.raise(Remove::new(id));
    let worth = 40 + 20 * level;
    if is_harmless {
        world.raise(ShiftAlignment(-300));
    }
    Some(match owner {
        Side::Chaotic if is_harmless => 2 * worth,
        Side::Lawful if is_harmless => -300,
        _ if is_own => worth / 2,
        _ => worth,
    })
}

/// The points that an offering of this worth moves an alignment towards an altar's side.
pub(super) fn pull(alignment: i32, towards: Side, worth: i32) -> i32 {
    let most = worth.clamp(0, 500);
    match towards {
        Side::Lawful => most,
        Side::Neutral => (-alignment).clamp(-most, most),
        Side::Chaotic => -most,
    }
}

fn sacrifice(InMut(Sacrifice(offering, pos)): InMut<Sacrifice>, world: &mut Context) {
    let Some((altar, owner)) = altar_at(world, *pos) else { return };
    let worth = match *offering {
        Offering::Gold(coins) => {
            world.resource_mut::<Purse>().0 -= coins;
            world.log(Notice::new("sacrifice", "Flames take {n} gold.").amount(coins));
            let is_vowed = world.has(Id::PLAYER, Trait::VowOfPoverty);
            Some(worth_of_gold(coins) * (1 + i32::from(is_vowed)))
        }
        Offering::Item(item) => {
            let worth = gear::piece(world, item).map(|piece| worth_of_item(world, piece));
            world.log(Notice::new("sacrifice", "Flames take {a}.").of(item));
            world.raise(Remove::new(item));
            worth
        }
        Offering::Creature(id) => slay(world, id, owner),
    };
    let (Some(worth), own) = (worth, side(world)) else { return };
    if worth == 0 {
        return tell_of(world, owner, "scorns so poor a gift.");
    }
    if owner != own && worth > 0 && piety(world, own) >= ZEAL {
        tell_of(world, own, "seizes the altar!");
        dedicate(world, altar, own);
        please(world, own, worth - ZEAL / 4);
        please(world, owner, -ZEAL / 4);
        return prayer::punish(world, owner);
    }
    please(world, owner, worth);
    tell_of(world, owner, mood(piety(world, owner)));
    if owner != own && worth > 0 {
        please(world, own, -worth / 2);
        tell_of(world, own, "is jealous.");
    }
    match (owner, pull(world.resource::<Alignment>().0, owner, worth)) {
        (Side::Chaotic, points) => world.raise(ShiftAlignment(points)),
        (_, points) => world.raise(Drift(points)),
    }
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Offer gold, an item or a creature on an altar.";
    rules
        .command("sacrifice", "ITEM | gold, AMOUNT | creature", help, check_sacrifice)
        .resolve(sacrifice);
}
