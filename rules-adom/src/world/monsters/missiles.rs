//! Things in flight: shots, throws, and a drakeling's acid.

use grond_core::grid;
use grond_core::prelude::*;

use super::mind::Beast;
use super::{DICE, fighting};
use crate::character::{Feed, Hunger, Stomach};
use crate::combat::Manner;
use crate::combat::arms::{self, Strike, Swing, Underway};
use crate::content::{Blows, Category, Element, ItemId, Sanctity, Skill, Trait, WeaponSkill};
use crate::dialogue::{Commanding, Halt, Words};
use crate::gear::{self, Gear, Lay, Slot};
use crate::ground::Locale;
use crate::harm::{self, Hurt, Origin};
use crate::skills;
use crate::stage::{Stage, intents};

/// How far a monster shoots what is not made to be thrown.
const MONSTERS_RANGE: i32 = 8;
const SPIT_RANGE: i32 = 5;
/// In turns of food.
const SPIT_COST: i32 = 150;

/// The player shoots or throws one of a heap at a tile.
struct Shoot(Id, Pos);

struct Spit(Pos);

/// A missile on its way. It is raised anew after each creature that it is aimed at.
struct Flight {
    shooter: Id,
    missile: Id,
    swing: Swing,
    /// The tile that it has reached, and those still ahead, the last first.
    at: Pos,
    ahead: Vec<Pos>,
    /// Whom it has just struck at.
    met: Option<Id>,
}

intents!(Shoot, Spit, Flight);

/// The tiles that something passes on its way to `to`, until a wall or its range stops it.
fn course(world: &World, from: Pos, to: Pos, range: i32) -> Vec<Pos> {
    let space = world.space();
    let is_open = |pos| space.level().is_clear(pos);
    let line = grid::line_of_sight(from, to, |pos| is_open(pos) && space.is_free(pos))
        .or_else(|| grid::line_of_sight(from, to, is_open))
        .unwrap_or_else(|| grid::line(from, to));
    let line = line.skip(1).take(range.max(0) as usize);
    line.take_while(|pos| space.level().is_walkable(*pos)).collect()
}

fn launch(world: &mut World, shooter: Id, swing: Swing, to: Pos, range: i32) {
    let (Some(at), Some(missile)) = (world.pos(shooter), swing.weapon) else { return };
    let mut ahead = course(world, at, to, range);
    ahead.reverse();
    world.raise(Flight { shooter, missile, swing, at, ahead, met: None });
}

/// A monster shoots at a tile, if that is in range.
pub(super) fn loose(world: &mut World, beast: &Beast, kind: ItemId, to: Pos) -> bool {
    let it = &world.content()[kind];
    let range = if it.range > 0 { it.range } else { MONSTERS_RANGE };
    if beast.pos.distance(to) > range {
        return false;
    }
    let blows = it.damage.unwrap_or(Blows::new(1, 2, 0)).plus(i32::from(beast.species.level) / 3);
    let manner = Manner::Missile(it.skill.unwrap_or(WeaponSkill::Thrown));
    let missile =
        gear::conjure(world, Gear::plain(world.content(), kind), Place::CarriedBy(beast.id));
    world.log(Notice::new("shoot", "{A} lets fly with {b}.").of(beast.id).and(missile));
    launch(world, beast.id, Swing { weapon: Some(missile), manner, hit: 0, blows }, to, range);
    true
}

fn aim(words: &mut Words, question: &str) -> Result<Pos, Halt> {
    let to = words.target(question)?;
    if to == words.world.here() {
        return Err("Aim at some other tile than your own.".into());
    }
    fighting::make_sure(words, to).map(|()| to)
}

fn choose_shot(words: &mut Words) -> Result<Shoot, Halt> {
    let world = words.world;
    if world.resource::<Locale>().wilderness {
        return Err("There is nothing to shoot at out here.".into());
    }
    let ready = gear::in_slot(world, Slot::Missiles);
    let missile = match ready {
        Some(ready) if words.peek().is_none_or(|word| words.is_target(word)) => ready,
        _ => {
            let loose = ready.into_iter().chain(gear::pack(world));
            words.item("Throw what?", "You have nothing to throw.", loose)?
        }
    };
    if missile.gear.price.is_some() {
        return Err("You must pay for that first.".into());
    }
    Ok(Shoot(missile.id, aim(words, "Aim at what?")?))
}

fn shoot(InMut(&mut Shoot(heap, to)): InMut<Shoot>, world: &mut World) {
    let missile = gear::split(world, heap, 1);
    let Some((swing, range)) = gear::piece(world, missile).map(|it| arms::shot(world, it)) else {
        return;
    };
    let sentence = match swing.manner {
        Manner::Missile(WeaponSkill::Thrown | WeaponSkill::Scurgar) => "You throw {b}.",
        _ => "You shoot {b}.",
    };
    world.log(Notice::new("shoot", sentence).of(Id::PLAYER).and(missile));
    // ADOM manual, "Skills": a check of Archery adds a little to the range.
    let range = range + i32::from(skills::check(world, Skill::Archery, 0));
    launch(world, Id::PLAYER, swing, to, range);
}

/// The chance that ammunition breaks when it hits.
const fn frailty(sanctity: Sanctity) -> i32 {
    match sanctity {
        Sanctity::Cursed => 50,
        Sanctity::Uncursed => 25,
        Sanctity::Blessed => 10,
    }
}

fn land(world: &mut World, flight: &Flight, struck: Option<Id>) {
    let Flight { shooter, missile, at, .. } = *flight;
    let Some(it) = gear::piece(world, missile) else { return };
    let (sanctity, is_frail) = (it.gear.sanctity, it.is(Category::Missile) && !it.kind.artifact);
    if it.is(Category::Potion) && !it.kind.artifact {
        let effects = it.kind.effects.clone();
        world.log(Notice::new("shatter", "{B} shatters.").of(shooter).and(missile));
        if let Some(target) = struck.filter(|id| world.is_alive(*id)) {
            harm::befall(world, target, &effects, Origin { sanctity, ..Origin::by(shooter) });
        }
        world.raise(Remove::new(missile));
    } else if is_frail && struck.is_some() && world.dice(DICE).percent(frailty(sanctity)) {
        world.raise(Remove::new(missile));
    } else {
        world.raise(Lay(missile, at));
    }
}

fn fly(InMut(flight): InMut<Flight>, world: &mut World) {
    if flight.met.is_some() && world.resource::<Underway>().hit {
        return land(world, flight, flight.met);
    }
    while let Some(at) = flight.ahead.pop() {
        flight.at = at;
        if let Some(target) = world.actor_at(at) {
            world.raise(Strike { actor: flight.shooter, target, swing: flight.swing });
            let ahead = std::mem::take(&mut flight.ahead);
            return world.raise(Flight { ahead, met: Some(target), ..*flight });
        }
    }
    land(world, flight, None);
}

fn choose_spit(words: &mut Words) -> Result<Spit, Halt> {
    if !words.world.has(Id::PLAYER, Trait::SpitsAcid) {
        return Err("You have no special ability.".into());
    }
    if words.world.resource::<Stomach>().hunger() <= Hunger::VeryHungry {
        return Err("You are too hungry to spit acid.".into());
    }
    aim(words, "Spit at what?").map(Spit)
}

fn spit(InMut(&mut Spit(to)): InMut<Spit>, world: &mut World) {
    world.say("spit", "You spit acid.");
    let course = course(world, world.here(), to, SPIT_RANGE);
    if let Some(target) = course.into_iter().find_map(|pos| world.actor_at(pos)) {
        let amount = Blows::new(2 + world.level(Id::PLAYER) / 3, 6, 0).roll(world.dice(DICE));
        world.raise(Hurt {
            target,
            amount,
            element: Element::Acid,
            source: Some(Id::PLAYER),
            cause: None,
        });
    }
    world.raise(Feed(-SPIT_COST));
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Shoot the missile that is ready, or throw any item.";
    rules
        .command("shoot", "[ITEM,] TARGET", help, choose_shot)
        .command(
            "ability",
            "TARGET",
            "Use your race's ability: a drakeling spits acid.",
            choose_spit,
        )
        .resolve(shoot)
        .resolve(spit)
        .resolve(fly);
}
