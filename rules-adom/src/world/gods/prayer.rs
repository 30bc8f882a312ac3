//! Prayer: help in dire straits, for a price in piety, and anger at those who cannot pay it.

use grond_core::dungeon::Feed;

use super::favour::mood;
use super::{DICE, champions, side, tell_of};
use crate::character::Hunger;
use crate::content::Office;
use crate::harm::{self, Hurt};
use crate::piety::{Piety, piety, please};
use crate::prelude::*;
use crate::{creature, gear};

const YOU: Id = Id::PLAYER;
/// What a prayer with nothing to ask for takes.
const IDLE: i32 = 10;
/// What one takes that asks for more than is due.
const IMPORTUNITY: i32 = 100;

struct Pray;
intents!(Pray);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trouble {
    Wounds,
    Hunger,
    Ill(Condition),
    CursedGear,
    Drained,
}

/// The piety that the next favour costs, after so many.
pub(super) fn price(favours: i32, forgiveness: i32) -> i32 {
    scaled(favours.saturating_mul(50).saturating_add(100), -forgiveness.min(90))
}

pub(crate) fn price_now(world: &Context) -> i32 {
    price(world.resource::<Piety>().favours, world.bonus(Bonus::Forgiveness))
}

/// What the verb for prayer is called in this mix.
#[derive(Resource)]
struct PrayerVerb(&'static str);

pub(crate) fn prayer_verb(world: &Context) -> &'static str {
    world.resource::<PrayerVerb>().0
}

/// The worst of the player's troubles.
fn trouble(world: &Context) -> Option<Trouble> {
    let is_below =
        |pool, share: i32| world.gauge(YOU, pool).is_some_and(|it| it.current < it.max / share);
    let ill = |condition| (world.suffers(YOU, condition), Trouble::Ill(condition));
    let hunger = world.resource::<Stomach>().hunger();
    let troubles = [
        (is_below(Pool::HEALTH, 4), Trouble::Wounds),
        (hunger == Hunger::Starving, Trouble::Hunger),
        ill(Condition::Sick),
        ill(Condition::Poisoned),
        (is_below(Pool::HEALTH, 2), Trouble::Wounds),
        (hunger <= Hunger::Hungry, Trouble::Hunger),
        ill(Condition::Bleeding),
        ill(Condition::Blind),
        ill(Condition::Confused),
        ill(Condition::Cursed),
        ill(Condition::Deaf),
        (gear::worn(world).any(|it| it.gear.sanctity == Sanctity::Cursed), Trouble::CursedGear),
        (is_below(Pool::POWER, 5), Trouble::Drained),
    ];
    troubles.into_iter().find_map(|(applies, trouble)| applies.then_some(trouble))
}

fn relieve(world: &mut Context, trouble: Trouble) {
    match trouble {
        Trouble::Wounds => {
            world.say("answered", "Your wounds close.");
            world.raise(Heal::new(YOU, Pool::HEALTH, i32::MAX));
            harm::cure(world, YOU, Condition::Bleeding);
        }
        Trouble::Hunger => {
            world.say("answered", "Your belly is filled.");
            world.raise(Feed(2_500 - world.resource::<Stomach>().0));
        }
        Trouble::Ill(condition) => harm::cure(world, YOU, condition),
        Trouble::CursedGear => {
            world.say("answered", "The curses fall from what you wear.");
            let cursed = gear::worn(world).filter(|it| it.gear.sanctity == Sanctity::Cursed);
            for item in cursed.map(|piece| piece.id).collect::<Vec<_>>() {
                gear::change(world, item, |it| {
                    (it.sanctity, it.knows_sanctity) = (Sanctity::Uncursed, true)
                });
            }
        }
        Trouble::Drained => {
            world.say("answered", "Power floods into you.");
            world.raise(Heal::new(YOU, Pool::POWER, i32::MAX));
        }
    }
}

fn pray(_: InMut<Pray>, world: &mut Context) {
    let side = side(world);
    world.say("pray", "You pray.");
    let (standing, price) = (piety(world, side), price_now(world));
    match trouble(world) {
        Some(trouble) if standing >= price => {
            tell_of(world, side, "hears you.");
            please(world, side, -price);
            let favours = &mut world.resource_mut::<Piety>().into_inner().favours;
            *favours = favours.saturating_add(1);
            relieve(world, trouble);
        }
        None if champions::is_worthy(world) => champions::crown(world),
        None if standing >= 0 => {
            please(world, side, -IDLE);
            tell_of(world, side, mood(piety(world, side)));
        }
        _ => {
            please(world, side, -IMPORTUNITY);
            if standing >= 0 {
                tell_of(world, side, "does not answer.")
            } else {
                punish(world, side)
            }
        }
    }
}

/// An angry god warns, then curses, then strikes, and at last sends an avenger.
pub(super) fn punish(world: &mut Context, side: Side) {
    match piety(world, side) {
        -199.. => tell_of(world, side, "thunders a warning."),
        -349.. => {
            tell_of(world, side, "curses you!");
            harm::afflict(world, YOU, Condition::Cursed, 1_000);
        }
        ..=-500 if send_avenger(world, side) => {}
        _ => {
            tell_of(world, side, "strikes you with a bolt from on high!");
            let most = world.gauge(YOU, Pool::HEALTH).map_or(1, |it| it.max / 2 + 1);
            let amount = world.dice(DICE).die(most);
            world.raise(Hurt::because(YOU, amount, Element::Magic, "the wrath of a god"));
        }
    }
}

fn send_avenger(world: &mut Context, side: Side) -> bool {
    let tables = world.content();
    let own = tables
        .all::<SpeciesId>()
        .find(|(_, it)| it.office == Some(Office::Avenger) && it.alignment == side);
    let species = own.map_or_else(|| tables.holding(Office::Avenger), |(id, _)| id);
    let spot = room_near(world, world.here());
    let Some(pos) = spot.filter(|_| !world.resource::<Locale>().wilderness) else { return false };
    tell_of(world, side, "sends an avenger!");
    let mut dice = world.fork(DICE);
    creature::summon(world, species, pos, Some(Attitude::Hostile), &mut dice);
    // The god's anger is partly spent.
    please(world, side, 300);
    true
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Ask your god for help with your worst trouble.";
    let verb = crate::verb_in(rules.recipe(), "pray");
    rules.unsaved(PrayerVerb(verb));
    rules.command(verb, "", help, |_: &mut Words| Ok::<_, Halt>(Pray)).resolve(pray);
}
