//! Things in flight: shots, throws, and a drakeling's acid.

use grond_core::dungeon::{Course, Feed, Projectile, Shape, Toward};

use super::DICE;
use crate::character::Hunger;
use crate::combat::Manner;
use crate::combat::arms::{self, Strike, Swing, Underway};
use crate::content::{Blows, ItemId, ItemKind, WeaponSkill};
use crate::dialogue::ItemWords;
use crate::gear::{self, Gear, Lay, Slot};
use crate::harm::{self, Hurt, Origin};
use crate::mind::Beast;
use crate::prelude::*;
use crate::skills;

/// How far a monster shoots what is not made to be thrown.
const MONSTERS_RANGE: i32 = 8;
/// What a check of Archery adds to the range. ADOM manual, "Skills"; the number is ours.
const ARCHERS_REACH: i32 = 1;
const SPIT_RANGE: i32 = 5;
/// In turns of food.
const SPIT_COST: i32 = 150;

/// Where something is sent.
#[derive(Clone, Copy)]
struct Aim {
    to: Pos,
    /// Whether it goes on past that tile, along its line.
    flies_on: bool,
    /// How far off is what it is meant for; 0 if that is nothing in particular.
    distance: i32,
}

/// The player shoots or throws one of a heap.
struct Shoot(Id, Aim);

struct Spit(Aim);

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
    /// Its range ends before what it is meant for.
    is_short: bool,
}

intents!(Shoot, Spit, Flight);

/// Weapons and ammunition are sent along a line. Anything else is lobbed onto a tile.
const fn flies_on(kind: &ItemKind) -> bool {
    kind.damage.is_some()
}

impl Aim {
    /// The tiles that it passes, until a wall or its range stops it.
    fn course(self, world: &Context, from: Pos, range: i32) -> Vec<Pos> {
        let reach = if self.flies_on { range } else { range.min(from.distance(self.to)) };
        let mut tiles = Course::of(world).avoiding_actors().ray(from, Toward::Tile(self.to), reach);
        let wall = tiles.iter().position(|pos| !world.tile(*pos).is_walkable());
        tiles.truncate(wall.unwrap_or(usize::MAX));
        tiles
    }

    /// Whether it is the range that ends a course too soon, and not a wall.
    fn is_short(self, course: &[Pos], range: i32) -> bool {
        self.distance > range && course.len() as i32 == range
    }
}

/// A flight is drawn as far as the first creature, though a missile flies on if it misses.
fn draw(world: &mut Context, glyph: Glyph, course: &[Pos]) {
    let first = course.iter().position(|pos| world.actor_at(*pos).is_some());
    Projectile::log(world, glyph, &course[..first.map_or(course.len(), |at| at + 1)], &[]);
}

fn launch(world: &mut Context, shooter: Id, swing: Swing, aim: Aim, range: i32) {
    let (Some(at), Some(missile)) = (world.pos(shooter), swing.weapon) else { return };
    let mut ahead = aim.course(world, at, range);
    let is_short = aim.is_short(&ahead, range);
    let glyph = world.read::<Look>(missile).map_or(Projectile::SPARK, |look| look.glyph);
    draw(world, glyph, &ahead);
    ahead.reverse();
    world.raise(Flight { shooter, missile, swing, at, ahead, met: None, is_short });
}

/// A monster shoots at a tile, if that is in range.
pub(super) fn loose(world: &mut Context, beast: &Beast, kind: ItemId, to: Pos) -> bool {
    let it = &world.content()[kind];
    let range = if it.range > 0 { it.range } else { MONSTERS_RANGE };
    if beast.pos.distance(to) > range {
        return false;
    }
    let blows = it.damage.unwrap_or(Blows::new(1, 2, 0)).plus(i32::from(beast.species.level) / 3);
    let manner = Manner::Missile(it.skill.unwrap_or(WeaponSkill::Thrown));
    let flies_on = flies_on(it);
    let missile =
        gear::conjure(world, Gear::plain(world.content(), kind), Place::CarriedBy(beast.id));
    world.log(Notice::new("shoot", "{A} lets fly with {b}.").of(beast.id).and(missile));
    let aim = Aim { to, flies_on, distance: beast.pos.distance(to) };
    launch(world, beast.id, Swing { weapon: Some(missile), manner, hit: 0, blows }, aim, range);
    true
}

/// Asks first if anyone peaceful is seen in the line of fire, since a miss flies on.
fn aim(words: &mut Words, question: &str, range: i32, flies_on: bool) -> Result<Aim, Halt> {
    let (world, here) = (words.world, words.world.here());
    let is_direction = words.peek().is_some_and(|word| word.parse::<Direction>().is_ok());
    let to = words.target_within(question, range)?;
    if to == here {
        return Err("Aim at some other tile than your own.".into());
    }
    let aim = Aim { to, flies_on, distance: 0 };
    let is_taken = |pos: &Pos| seen_actor_at(world, *pos).is_some();
    let course = aim.course(world, here, i32::MAX);
    let first = course.iter().copied().find(is_taken);
    let furthest = range.saturating_add(ARCHERS_REACH).max(0) as usize;
    let shot = Shape::Shot(if flies_on { range } else { range.min(here.distance(to)) });
    words.preview(|| Course::as_known(world).avoiding_actors().tiles(shot, here, Toward::Tile(to)));
    words.confirm_attack([to].into_iter().chain(course.into_iter().take(furthest)))?;
    let meant = Some(to).filter(is_taken).or(first).or((!is_direction).then_some(to));
    Ok(Aim { distance: meant.map_or(0, |pos| pos.distance(here)), ..aim })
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
    let (_, range) = arms::shot(world, missile);
    Ok(Shoot(missile.id, aim(words, "Aim at what?", range, flies_on(missile.kind))?))
}

fn shoot(InMut(&mut Shoot(heap, aim)): InMut<Shoot>, world: &mut Context) {
    let missile = Gear::split(world, heap, 1);
    let Some((swing, range)) = gear::piece(world, missile).map(|it| arms::shot(world, it)) else {
        return;
    };
    let sentence = match swing.manner {
        Manner::Missile(WeaponSkill::Thrown | WeaponSkill::Scurgar) => "You throw {b}.",
        _ => "You shoot {b}.",
    };
    world.log(Notice::new("shoot", sentence).of(Id::PLAYER).and(missile));
    let range = range + ARCHERS_REACH * i32::from(skills::check(world, Skill::Archery, 0));
    launch(world, Id::PLAYER, swing, aim, range);
}

/// The chance that ammunition breaks when it hits.
const fn frailty(sanctity: Sanctity) -> i32 {
    match sanctity {
        Sanctity::Cursed => 50,
        Sanctity::Uncursed => 25,
        Sanctity::Blessed => 10,
    }
}

fn land(world: &mut Context, flight: &Flight, struck: Option<Id>) {
    let Flight { shooter, missile, at, .. } = *flight;
    let Some(it) = gear::piece(world, missile) else { return };
    let (sanctity, is_frail) = (it.gear.sanctity, it.is(Category::Missile) && !it.kind.artifact);
    if it.is(Category::Potion) && !it.kind.artifact {
        let effects = it.kind.effects.clone();
        world.log(Notice::new("shatter", "{B} shatters.").of(shooter).and(missile));
        if let Some(target) = struck.filter(|id| world.is_alive(*id)) {
            harm::apply_effect(world, target, &effects, Origin { sanctity, ..Origin::by(shooter) });
        }
        world.raise(Remove::new(missile));
    } else if is_frail && struck.is_some() && world.dice(DICE).percent(frailty(sanctity)) {
        world.raise(Remove::new(missile));
    } else {
        world.raise(Lay(missile, at));
    }
}

fn fly(InMut(flight): InMut<Flight>, world: &mut Context) {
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
    if flight.is_short {
        world.log(
            Notice::new("fall_short", "{B} falls short.").of(flight.shooter).and(flight.missile),
        );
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
    aim(words, "Spit at what?", SPIT_RANGE, true).map(Spit)
}

fn spit(InMut(&mut Spit(aim)): InMut<Spit>, world: &mut Context) {
    world.say("spit", "You spit acid.");
    let course = aim.course(world, world.here(), SPIT_RANGE);
    draw(world, Glyph::new('*', Colour::LightGreen), &course);
    if let Some(target) = course.iter().find_map(|pos| world.actor_at(*pos)) {
        let amount = Blows::new(2 + world.level(Id::PLAYER) / 3, 6, 0).roll(world.dice(DICE));
        world.raise(Hurt {
            target,
            amount,
            element: Element::Acid,
            source: Some(Id::PLAYER),
            cause: None,
        });
    } else if aim.is_short(&course, SPIT_RANGE) {
        world.say("fall_short", "It falls short.");
    } else {
        world.say("wasted", "It touches nobody.");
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
