//! Eating and drinking. The manual names the commands; the numbers are ours.

use grond_core::dungeon::Feed;

use super::using::{aim, unleash};
use super::{DICE, Extra, item_or, recognise, remark, underfoot};
use crate::calendar::Date;
use crate::character::Hunger;
use crate::content::{Family, Tables};
use crate::dialogue::ItemWords;
use crate::gear::{self, Piece};
use crate::ground::{self, Sip};
use crate::harm::{self, Origin, Toward};
use crate::prelude::*;

/// The deed of eating one of the player's own race.
const CANNIBALISM: i32 = -150;
/// The deed of eating any other person who was not of Chaos.
const GHOULISHNESS: i32 = -30;
/// The percentage of rotting meals that sicken.
const SICKENING: i32 = 60;
/// How long holy water blesses, and unholy water curses.
const WATER_TURNS: i32 = 200;
const POOL: Extra = Extra { key: '0', word: "pool", label: "0 the pool" };

pub(super) struct Eat(Id, Toward);

pub(super) enum Drink {
    Potion(Id, Toward),
    Pool(Id),
}

intents!(Eat, Drink);

/// The turns of food in one of a heap. A corpse feeds by its weight: as its kind says at 800
/// stones, and at most four times that.
pub(super) fn nutrition(tables: &Tables, piece: Piece, now: Date) -> i32 {
    let Piece { gear, kind, .. } = piece;
    let plain = match gear.corpse.and_then(|species| tables[species].corpse) {
        Some(stones) => kind.nutrition * (i32::from(stones) + 200).min(4_000) / 1_000,
        None => kind.nutrition,
    };
    let factors = [
        (gear.cooked, 50),
        (gear.sanctity == Sanctity::Blessed, 25),
        (gear.sanctity == Sanctity::Cursed, -50),
        (piece.is_rotting(now), -50),
    ];
    factors
        .iter()
        .filter(|(applies, _)| *applies)
        .fold(plain, |food, (_, more)| scaled(food, *more))
}

pub(super) fn is_edible(piece: &Piece) -> bool {
    piece.is(Category::Food) || piece.is(Category::Herb)
}

pub(super) fn eating(words: &mut Words, piece: Piece) -> Result<Eat, Halt> {
    // A herb is no more than a mouthful, and may be a cure.
    if piece.is(Category::Food) && words.world.resource::<Stomach>().hunger() == Hunger::Bloated {
        return Err("You are too full to eat that. Keep it until you are hungry.".into());
    }
    Ok(Eat(piece.id, aim(words, piece)?))
}

fn check_eat(words: &mut Words) -> Result<Eat, Halt> {
    let food = gear::pack(words.world).chain(underfoot(words.world)).filter(is_edible);
    let piece = words.item(
        "Eat what?",
        "You have nothing to eat. Buy food, eat a fresh corpse, or pray.",
        food,
    )?;
    eating(words, piece)
}

fn eat(InMut(&mut Eat(item, toward)): InMut<Eat>, world: &mut Context) {
    let (tables, now) = (world.content().clone(), Date::now(world));
    let Some(piece) = gear::piece(world, item) else { return };
    let (food, is_rotting) = (nutrition(&tables, piece, now), piece.is_rotting(now));
    let (corpse, sanctity) = (piece.gear.corpse, piece.gear.sanctity);
    remark(world, item, "eat", "You eat {one}.");
    recognise(world, item);
    world.raise(Feed(food));
    unleash(world, item, toward, "a bad meal", |world| gear::use_up(world, item, 1));
    if is_rotting && world.dice(DICE).percent(SICKENING) {
        world.say("rotten", "It was too far gone.");
        let turns = world.dice(DICE).between(20, 60);
        harm::afflict(world, Id::PLAYER, Condition::Sick, turns);
    }
    let Some(species) = corpse.map(|species| &tables[species]) else { return };
    if species.race.is_some() && species.race == world.character().map(|it| it.race) {
        world.say("cannibal", "You have eaten one of your own people.");
        world.raise(ShiftAlignment(CANNIBALISM));
    } else if species.family == Family::Humanoid && species.alignment != Side::Chaotic {
        world.raise(ShiftAlignment(GHOULISHNESS));
    }
    let origin = Origin { sanctity, ..Origin::because("a bad meal") };
    harm::apply_effect(world, Id::PLAYER, &species.flesh, origin);
}

pub(super) fn drinking(words: &mut Words, piece: Piece) -> Result<Drink, Halt> {
    Ok(Drink::Potion(piece.id, aim(words, piece)?))
}

fn check_drink(words: &mut Words) -> Result<Drink, Halt> {
    let world = words.world;
    let pool = ground::fixture_at(world, world.here()).filter(|(_, it)| *it == Fixture::Pool);
    let potions = gear::pack(world).filter(|piece| piece.is(Category::Potion));
    let nothing = "You have nothing to drink.";
    match item_or(words, "Drink what?", nothing, potions, pool.map(|_| POOL))? {
        Some(piece) => drinking(words, piece),
        None => Ok(Drink::Pool(pool.ok_or(nothing)?.0)),
    }
}

/// What water of this status does to a drinker of this side. Chaos finds the unholy a blessing.
fn sacrament(water: Sanctity, drinker: Side) -> Option<Condition> {
    match (water, drinker == Side::Chaotic) {
        (Sanctity::Uncursed, _) => None,
        (Sanctity::Blessed, false) | (Sanctity::Cursed, true) => Some(Condition::Blessed),
        _ => Some(Condition::Cursed),
    }
}

fn drink(InMut(drink): InMut<Drink>, world: &mut Context) {
    let (item, toward) = match *drink {
        Drink::Pool(pool) => return world.raise(Sip(pool)),
        Drink::Potion(item, toward) => (item, toward),
    };
    let Some(piece) = gear::piece(world, item) else { return };
    let sacrament = sacrament(piece.gear.sanctity, world.resource::<Alignment>().side());
    let sacrament = sacrament.filter(|_| piece.serves(Purpose::Water));
    let food = piece.kind.nutrition;
    remark(world, item, "drink", "You drink {one}.");
    recognise(world, item);
    world.raise(Feed(food));
    unleash(world, item, toward, "a potion", |world| gear::use_up(world, item, 1));
    if let Some(condition) = sacrament {
        harm::afflict(world, Id::PLAYER, condition, WATER_TURNS);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .command("eat", "[ITEM]", "Eat something from your pack, or from the floor.", check_eat)
        .command("drink", "[ITEM|pool]", "Quaff a potion, or drink from a pool.", check_drink)
        .resolve(eat)
        .resolve(drink);
}
