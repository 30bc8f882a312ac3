//! The player's melee and kicks, and what comes of any hit besides its damage.

use grond_core::items::Weight;

use super::DICE;
use crate::combat::arms::{self, Strike, Underway};
use crate::combat::{self, Manner};
use crate::creature::Melee;
use crate::gear::{self, Gear, Lay};
use crate::ground::{self, AlterTile, TileChange};
use crate::harm::{self, Hurt, Origin};
use crate::mind;
use crate::prelude::*;
use crate::skills;

/// The player strikes at a neighbouring tile.
struct Lunge(Pos);

struct Kick(Direction);

intents!(Lunge, Kick);

fn aim(words: &mut Words, question: &str) -> Result<Direction, Halt> {
    let way = words.direction(question)?;
    words.confirm_attack([words.world.here().step(way)]).map(|()| way)
}

fn lunge(InMut(&mut Lunge(pos)): InMut<Lunge>, world: &mut Context) {
    match world.actor_at(pos) {
        Some(target) => world.raise(Melee(target)),
        None => world.say("swing", "You strike at empty air."),
    }
}

fn melee(InMut(&mut Melee(target)): InMut<Melee>, world: &mut Context) {
    let round = arms::melee(world);
    if round.first().map(|it| it.weapon) != round.last().map(|it| it.weapon) {
        skills::practise(world, Skill::TwoWeaponCombat);
    }
    round.into_iter().for_each(|swing| world.raise(Strike { actor: Id::PLAYER, target, swing }));
}

/// How many tiles a kick sends an item of this weight.
pub(super) fn slide(strength: i32, weight: i32) -> i32 {
    (1 + strength / 4 - weight / 50).clamp(0, 8)
}

fn kick_item(world: &mut Context, item: Id, from: Pos, way: Direction) {
    let weight = world.read::<Weight>(item).map_or(0, |weight| weight.0);
    let tiles = slide(world.attribute(Attribute::Strength), weight) as usize;
    let line = std::iter::successors(Some(from), |pos| Some(pos.step(way))).skip(1).take(tiles);
    let is_goods = world.read::<Gear>(item).is_some_and(|gear| gear.price.is_some());
    match line.take_while(|pos| !is_goods && world.space().is_free(*pos)).last() {
        Some(to) => {
            world.log(Notice::new("kick", "You kick {a} along.").of(item));
            world.raise(Lay(item, to));
        }
        None => {
            world.log(Notice::new("kick", "You cannot shift {a}.").of(item));
        }
    }
}

fn kick(InMut(&mut Kick(way)): InMut<Kick>, world: &mut Context) {
    let pos = world.here().step(way);
    let item = gear::at(world, pos).last().map(|it| it.id);
    if let Some(target) = world.actor_at(pos) {
        world.log(Notice::new("kick", "You kick at {a}.").of(target));
        world.raise(Strike { actor: Id::PLAYER, target, swing: arms::kick(world) });
    } else if let Some(item) = item {
        kick_item(world, item, pos, way);
    } else if ground::fixture_at(world, pos).is_some() || world.tile(pos) == Tile::ShutDoor {
        world.raise(AlterTile { pos, labour: TileChange::Kick });
    } else if world.tile(pos).is_walkable() {
        world.say("kick", "You kick at empty air.");
    } else {
        world.say("kick", "Ouch! That does not give.");
        world.raise(Hurt::because(Id::PLAYER, 1, Element::Magic, "a stubbed toe"));
    }
}

fn poison(world: &mut Context, actor: Id, target: Id) {
    let turns = 2 + world.dice(DICE).die(6);
    harm::afflict_by(world, Some(actor), target, Condition::Poisoned, turns);
}

/// What a weapon does to one whom it has wounded.
fn envenom(world: &mut Context, attack: &Attack) {
    let Some(weapon) = attack.weapon.and_then(|id| gear::piece(world, id)) else { return };
    if weapon.kind.damage.is_none() {
        return;
    }
    let origin = Origin { sanctity: weapon.gear.sanctity, ..Origin::by(attack.actor) };
    let (id, is_poisoned, effects) =
        (weapon.id, weapon.gear.poison > 0, weapon.kind.effects.clone());
    harm::apply_effect(world, attack.target, &effects, origin);
    if is_poisoned {
        gear::change(world, id, |gear| gear.poison -= 1);
        poison(world, attack.actor, attack.target);
    }
}

/// One time in three, a monster's touch affects the other.
fn touch(world: &mut Context, monster: Id, other: Id, is_struck: bool) {
    let applies = world
        .species(monster)
        .is_some_and(|it| !it.touch.is_empty() && it.habits.has(Habit::Passive) == is_struck);
    if applies && world.dice(DICE).die(3) == 1 {
        let effects = world.species(monster).map(|it| it.touch.clone()).unwrap_or_default();
        harm::apply_effect(world, other, &effects, Origin::by(monster));
    }
}

/// Every other hit of a thief's takes gold or an item from the backpack, until it has some.
fn steal(world: &mut Context, thief: Id) {
    let Some(habits) = world.species(thief).map(|species| species.habits) else { return };
    let steals = habits.has(Habit::Cutpurse) || habits.has(Habit::Thief);
    if !steals || mind::mind(world, thief).has_loot || !world.dice(DICE).percent(50) {
        return;
    }
    let purse = world.resource::<Purse>().0;
    if habits.has(Habit::Cutpurse) && purse > 0 {
        let coins = world.dice(DICE).between(purse / 10, purse / 3).max(1);
        world.resource_mut::<Purse>().0 -= coins;
        let gold = Gear::plain(world.content(), world.content().serving(Purpose::Gold));
        gear::conjure(world, gold.times(coins), Place::CarriedBy(thief));
        world.log(
            Notice::new("steal", "{B} steals {n} gold from you!")
                .of(Id::PLAYER)
                .and(thief)
                .amount(coins),
        );
    } else {
        let is_loose = |it: &gear::Piece| !it.kind.artifact && it.gear.price.is_none();
        let loose: Vec<_> = gear::pack(world).filter(is_loose).map(|it| it.id).collect();
        let item = world.dice(DICE).pick(&loose).filter(|_| habits.has(Habit::Thief));
        let Some(&item) = item else { return };
        world.log(Notice::new("steal", "{A} steals {b} from you!").of(thief).and(item));
        world.raise(Move::new(item, Place::CarriedBy(thief)));
    }
    mind::change(world, thief, |mind| mind.has_loot = true);
}

fn aftermath(InMut(attack): InMut<Attack>, world: &mut Context) {
    let Attack { actor, target, result, .. } = *attack;
    if target != Id::PLAYER {
        crate::offence::take_offence(world, target, actor);
    }
    if !matches!(result, Some(Blow::Hit | Blow::Critical)) {
        return;
    }
    world.resource_mut::<Underway>().hit = true;
    if !world.is_alive(target) || !world.is_alive(actor) {
        return;
    }
    let has_wounded = arms::has_wounded(world);
    if has_wounded {
        envenom(world, attack);
    }
    if let Manner::Missile(_) = combat::manner(world, attack) {
        return;
    }
    if world.has(actor, Trait::Venomous) && (has_wounded || actor != Id::PLAYER) {
        poison(world, actor, target);
    }
    touch(world, actor, target, false);
    touch(world, target, actor, true);
    if target == Id::PLAYER {
        steal(world, actor);
    }
    if world.has(target, Trait::Thorny) {
        let amount = world.dice(DICE).die(4) + world.level(target) / 5;
        world.log(Notice::new("thorns", "{A's} thorns prick {b}.").of(target).and(actor));
        world.raise(Hurt {
            target: actor,
            amount,
            element: Element::Magic,
            source: Some(target),
            cause: None,
        });
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .command("attack", "DIRECTION", "Strike a neighbour, even a peaceful one.", |words| {
            Ok(Lunge(words.world.here().step(aim(words, "Attack which way?")?)))
        })
        .command("kick", "DIRECTION", "Kick a creature, an item or a door.", |words| {
            aim(words, "Kick which way?").map(Kick)
        })
        .resolve(lunge)
        .resolve(melee)
        .resolve(kick)
        .after(aftermath);
}
