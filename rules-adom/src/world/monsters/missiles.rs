//! Things in flight: shots, throws, and a drakeling's acid.

use grond_core::dungeon::{Applicable, Apply, Course, Feed, Landing, Launch, Shape, Toward};

use super::DICE;
use crate::character::Hunger;
use crate::combat::Manner;
use crate::combat::arms::{self, Strike, Swing, Underway};
use crate::content::{Blows, Effect, ItemId, ItemKind, WeaponSkill};
use crate::dialogue::ItemWords;
use crate::gear::{self, Gear, Lay, Slot};
use crate::harm::{self, Origin};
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

/// The player shoots or throws one of a heap.
struct Shoot(Id, Toward);

struct Spit(Toward);

intents!(Shoot, Spit);

/// A missile strikes at each creature in its way, until it hits one.
impl Applicable for Swing {
    type Cause = ();
    type Potency = ();

    fn apply(it: &Apply<Self>, world: &mut Context) {
        if let Some(actor) = it.source {
            world.raise(Strike { actor, target: it.target, swing: it.effect });
        }
    }

    fn has_missed(world: &Context) -> bool {
        !world.resource::<Underway>().hit
    }
}

/// How far something goes. Weapons and ammunition fly on past their aim, and anything else is
/// lobbed onto it.
fn reach(kind: &ItemKind, from: Pos, toward: Toward, range: i32) -> i32 {
    match toward {
        Toward::Tile(to) if kind.damage.is_none() => range.min(from.distance(to)),
        _ => range,
    }
}

fn launch(world: &mut Context, shooter: Id, swing: Swing, toward: Toward, range: i32) {
    let missile = swing.weapon.and_then(|item| gear::piece(world, item));
    if let Some((missile, from)) = missile.zip(world.pos(shooter)) {
        let (shot, item) = (Shape::Shot(reach(missile.kind, from, toward, range)), missile.id);
        world.raise(Launch::new(shooter, shot, toward, &[swing]).throwing(item));
    }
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
    let missile =
        gear::conjure(world, Gear::plain(world.content(), kind), Place::CarriedBy(beast.id));
    world.log(Notice::new("shoot", "{A} lets fly with {b}.").of(beast.id).and(missile));
    let swing = Swing { weapon: Some(missile), manner, hit: 0, blows };
    launch(world, beast.id, swing, Toward::Tile(to), range);
    true
}

/// Asks first if anyone peaceful is seen in the whole line of fire, since a miss flies on.
fn aim(words: &mut Words, range: i32, reach: impl Fn(Toward, i32) -> i32) -> Result<Toward, Halt> {
    let (known, here) = (Course::as_known(words.world), words.world.here());
    let toward = words.point(Shape::Shot(range))?;
    words.preview(|| known.tiles(Shape::Shot(reach(toward, range)), here, toward));
    let furthest = reach(toward, range.saturating_add(ARCHERS_REACH));
    words.confirm_attack(known.line_of_fire(here, toward, furthest))?;
    Ok(toward)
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
    let reach = |toward, range| reach(missile.kind, world.here(), toward, range);
    Ok(Shoot(missile.id, aim(words, range, reach)?))
}

fn shoot(InMut(&mut Shoot(heap, toward)): InMut<Shoot>, world: &mut Context) {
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
    launch(world, Id::PLAYER, swing, toward, range);
}

/// The chance that ammunition breaks when it hits.
const fn frailty(sanctity: Sanctity) -> i32 {
    match sanctity {
        Sanctity::Cursed => 50,
        Sanctity::Uncursed => 25,
        Sanctity::Blessed => 10,
    }
}

fn land(InMut(landing): InMut<Landing>, world: &mut Context) {
    let Landing { actor: shooter, missile, pos, struck, .. } = *landing;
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
        world.raise(Lay(missile, pos));
    }
}

fn choose_spit(words: &mut Words) -> Result<Spit, Halt> {
    if !words.world.has(Id::PLAYER, Trait::SpitsAcid) {
        return Err("You have no special ability.".into());
    }
    if words.world.resource::<Stomach>().hunger() <= Hunger::VeryHungry {
        return Err("You are too hungry to spit acid. Eat first.".into());
    }
    aim(words, SPIT_RANGE, |_, range| range).map(Spit)
}

fn spit(InMut(&mut Spit(toward)): InMut<Spit>, world: &mut Context) {
    world.say("spit", "You spit acid.");
    let Ok(dice) = Dice::new(2 + world.level(Id::PLAYER).min(200) / 3, 6) else { return };
    let (acid, origin) = (Effect::Harm { dice, element: Element::Acid }, Origin::by(Id::PLAYER));
    let launch = harm::launch(Id::PLAYER, Shape::Shot(SPIT_RANGE), toward, &[acid], origin);
    world.raise(launch.drawn_as(Glyph::new('*', Colour::LightGreen)));
    world.raise(Feed(-SPIT_COST));
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Fire the missile that is ready, or throw any item.";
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
        .resolve(land)
        .raises::<Launch<Swing>>()
        .raises::<Apply<Swing>>();
}
