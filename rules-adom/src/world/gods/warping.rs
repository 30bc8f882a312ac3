//! What Chaos does to the creatures and the ground of a level that corrupts. ADOM manual,
//! "Corruptions", tells of mutants and of a changed environment; the rules are ours.

use grond_core::things::Things;

use super::altars::{Altar, dedicate};
use crate::character::Corrupt;
use crate::creature::is_shown;
use crate::ground::Sip;
use crate::prelude::*;

pub(super) const DICE: Key = Key::new("adom.warping");
/// The points of corruption in a mutant's blow, and in a sip of a foul pool.
const BLOW: i32 = 10;
const SIP: i32 = 200;

/// Marks a mutant, or a foul pool.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
struct Warped;

saved!(Warped = "warped");

/// The percentage that something is warped, when a level gives the player so many points.
const fn chance(corruption: i32) -> i32 {
    3 * corruption
}

/// Nameless living monsters that are met by chance, herb bushes, pools, and altars not yet black.
/// A monster in disguise is spared, since a new name would give it away.
fn can_warp(world: &Context, id: Id) -> bool {
    let fits = match (world.species(id), world.read::<Fixture>(id)) {
        (Some(it), _) => {
            it.family.lives()
                && it.family != crate::content::Family::Chaos
                && it.frequency > 0
                && !it.unique
                && !it.habits.has(Habit::Mimic)
                && !it.habits.has(Habit::Deceiver)
                && world.attitude(id) != Some(Attitude::Friendly)
        }
        (_, Some(Fixture::Altar)) => {
            world.read::<Altar>(id).is_some_and(|it| it.0 != Side::Chaotic)
        }
        (_, fixture) => matches!(fixture, Some(Fixture::Herbs | Fixture::Pool)),
    };
    fits && world.pos(id).is_some() && world.read::<Warped>(id).is_none()
}

/// Marks a thing, and gives it a word before its name and the colour of Chaos.
fn mark(world: &mut Context, id: Id, word: &str, key: &str, symbol: char) {
    let look = Look::new(key, Glyph::new(symbol, Colour::LightMagenta));
    world.attach(id, (Warped, Name::common(&format!("{word} {key}")), look));
}

/// May warp one thing on a level that has just given the player so many points of corruption.
pub(super) fn spread(world: &mut Context, corruption: i32) {
    if !world.dice(DICE).percent(chance(corruption)) {
        return;
    }
    let things = world.resource::<Things>().in_order().into_iter().map(|(id, _)| id);
    let things: Vec<_> = things.filter(|id| can_warp(world, *id)).collect();
    let Some(&id) = world.dice(DICE).pick(&things) else { return };
    let species = world.species(id).map(|it| (it.name.clone(), it.letter));
    let is_seen = is_shown(world, id);
    let sentence = match (species, world.read::<Fixture>(id).copied()) {
        (Some((name, letter)), _) => {
            let health = world.gauge(id, Pool::HEALTH).map_or(0, |it| it.max);
            world.raise(Grow::new(id, Pool::HEALTH, health / 3));
            mark(world, id, "mutant", &name, letter);
            format!("The {name} writhes, and is horribly changed!")
        }
        (_, Some(Fixture::Altar)) => {
            dedicate(world, id, Side::Chaotic);
            "The altar turns black.".to_owned()
        }
        (_, Some(pool @ Fixture::Pool)) => {
            mark(world, id, "foul", pool.word(), pool.glyph().symbol);
            "The pool clouds over, and stinks of Chaos.".to_owned()
        }
        _ => {
            world.raise(Remove::new(id));
            "The herb bush blackens, and falls to dust.".to_owned()
        }
    };
    if is_seen {
        world.log(grond_core::notice::Told::new(sentence));
    }
}

fn taint(world: &mut Context, source: Id, points: i32) {
    if world.read::<Warped>(source).is_some() {
        world.say("taint", "Chaos seeps into you.");
        world.raise(Corrupt(points));
    }
}

fn strike(InMut(attack): InMut<Attack>, world: &mut Context) {
    if attack.target == Id::PLAYER && matches!(attack.result, Some(Blow::Hit | Blow::Critical)) {
        taint(world, attack.actor, BLOW);
    }
}

fn sip(InMut(&mut Sip(pool)): InMut<Sip>, world: &mut Context) {
    taint(world, pool, SIP);
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<Warped>().after(strike).before(sip);
}
