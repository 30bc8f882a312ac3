//! Companions, and the player's peaceful dealings: orders, swapping places, talk and gifts.

use grond_core::dungeon::change_places;
use grond_core::notice::Told;
use grond_core::text::capitalised;

use super::DICE;
use super::senses::{self, SIGHT};
use crate::content::Family;
use crate::creature::{Chat, Give, Slave};
use crate::dialogue::{ItemWords, Means, MeansRules};
use crate::gear;
use crate::mind::{self, Post, Task};
use crate::orders::{Order, companions, task};
use crate::prelude::*;

struct Swap(Id);

struct Whistle;

/// A companion comes running.
struct Heel(Id);

intents!(Swap, Whistle, Heel);

/// The chance that a companion does as it is told, or forgives a blow.
pub(super) fn sway(world: &Context) -> i32 {
    let love = if world.has(Id::PLAYER, Trait::Beloved) { 30 } else { 0 };
    10 + 5 * world.attribute(Attribute::Charisma) + love
}

fn choose_order(words: &mut Words) -> Result<Order, Halt> {
    let world = words.world;
    let is_companion = |id: &Id| world.attitude(*id) == Some(Attitude::Friendly);
    let to: Vec<_> = seen_actors(world).filter(is_companion).collect();
    if to.is_empty() {
        return Err(
            "You see no companion to give an order to. An animal may be tamed with food.".into()
        );
    }
    Ok(Order { to, task: task(words)? })
}

fn order(InMut(Order { to, task }): InMut<Order>, world: &mut Context) {
    let (sway, mut anyone) = (sway(world), false);
    for &id in &*to {
        if world.read::<Slave>(id).is_none() && !world.dice(DICE).percent(sway) {
            world.log(Notice::new("disobey", "{A} pays you no heed.").of(id));
            continue;
        }
        let foe = if let Task::Attack(foe) = *task { Some(foe) } else { None };
        mind::change(world, id, |mind| (mind.stays, mind.foe) = (*task == Task::Stay, foe));
        world.log(Notice::new("obey", "{A} obeys.").of(id));
        anyone = true;
    }
    // To set others on the peaceful is an assault too.
    if let Task::Attack(victim) = *task
        && anyone
        && world.attitude(victim) == Some(Attitude::Neutral)
    {
        crate::offence::take_offence(world, victim, Id::PLAYER);
    }
}

fn choose_swap(words: &mut Words) -> Result<Swap, Halt> {
    let other = words.neighbouring_actor("Change places with whom?")?;
    let there = words.world.pos(other).ok_or("Nobody is there.")?;
    crate::world::dungeon::dare_water(words, there).map(|()| Swap(other))
}

fn swap(InMut(&mut Swap(id)): InMut<Swap>, world: &mut Context) {
    let Some(species) = world.species(id) else { return };
    let is_fixed = species.habits.has(Habit::Rooted)
        || species.habits.has(Habit::Aquatic)
        || world.read::<Post>(id).is_some()
        || mind::mind(world, id).is_masked;
    if is_fixed || world.attitude(id) == Some(Attitude::Hostile) {
        world.log(Notice::new("swap", "{A} will not make way.").of(id));
        return;
    }
    world.log(Notice::new("swap", "You change places with {a}.").of(id));
    change_places(world, id);
}

fn chat(InMut(&mut Chat(id)): InMut<Chat>, world: &mut Context) {
    let Some(species) = mind::seeming(world, id).cloned() else { return };
    let shuns = world.has(Id::PLAYER, Trait::Shunned)
        && world.attitude(id) == Some(Attitude::Neutral)
        && species.family == Family::Humanoid
        && species.alignment != Side::Chaotic;
    let sentence = match (world.dice(DICE).pick(&species.says), world.read::<Name>(id)) {
        _ if senses::is_deaf(world) => "You cannot hear whether {a} answers.",
        _ if shuns => "{A} makes a sign against evil, and looks away.",
        (Some(words), Some(name)) => {
            world.log(Told::new(format!("{}: \"{words}\"", capitalised(&name.definite()))));
            return;
        }
        _ => "{A} does not answer.",
    };
    world.log(Notice::new("chat", sentence).of(id));
}

/// Makes an enemy peaceful, or a peaceful monster a companion.
pub(super) fn win_over(world: &mut Context, id: Id) {
    let (attitude, sentence) = match world.attitude(id) {
        Some(Attitude::Hostile) => (Attitude::Neutral, "{A} grows calm."),
        Some(Attitude::Neutral) => (Attitude::Friendly, "{A} takes to you, and will follow you."),
        _ => return,
    };
    mind::reconcile(world, id, attitude);
    world.log(Notice::new("tame", sentence).of(id));
}

/// The chance that a meal wins over an animal of this level.
pub(super) const fn appetite(charisma: i32, level: i32) -> i32 {
    40 + 2 * charisma - 4 * level
}

fn choose_gift(words: &mut Words) -> Result<Give, Halt> {
    let to = words.neighbouring_actor("Give to whom?")?;
    let is_own = |it: gear::Piece| it.gear.price.is_none();
    Ok(Give { to, item: words.carried("Give what?", "You have nothing to give.", is_own)?.id })
}

fn give(InMut(&mut Give { item, to }): InMut<Give>, world: &mut Context) {
    let (Some(gift), Some(species)) = (gear::piece(world, item), world.species(to)) else { return };
    let has_hands = matches!(species.family, Family::Humanoid | Family::Giant);
    if species.family == Family::Animal && gift.is(Category::Food) {
        let chance = appetite(world.attribute(Attribute::Charisma), species.level.into());
        let heals = (gift.kind.nutrition / 100).max(1);
        let meal = gear::Gear::split(world, item, 1);
        world.log(Notice::new("give", "{A} eats {b}.").of(to).and(meal));
        world.raise(Remove::new(meal));
        world.raise(Heal::new(to, Pool::HEALTH, heals));
        if world.dice(DICE).percent(chance) {
            win_over(world, to);
        }
    } else if has_hands && world.attitude(to) != Some(Attitude::Hostile) && !gift.kind.artifact {
        let is_kind = gift.kind.price >= 10 && species.alignment != Side::Chaotic;
        let gift = gear::Gear::split(world, item, 1);
        world.log(Notice::new("give", "{A} thanks you for {b}.").of(to).and(gift));
        world.raise(Move::new(gift, Place::CarriedBy(to)));
        if is_kind {
            world.raise(ShiftAlignment(10));
        }
    } else {
        world.log(Notice::new("give", "{A} will not take {b}.").of(to).and(item));
    }
}

fn whistle(_: InMut<Whistle>, world: &mut Context) {
    world.say("whistle", "You blow a shrill note.");
    senses::rouse_near(world, Id::PLAYER, SIGHT);
    companions(world).into_iter().for_each(|id| world.raise(Heel(id)));
}

fn heel(InMut(&mut Heel(id)): InMut<Heel>, world: &mut Context) {
    mind::change(world, id, |mind| (mind.stays, mind.foe) = (false, None));
    if let Some(pos) =
        room_near(world, world.here()).filter(|_| !crate::creature::is_shown(world, id))
    {
        world.raise(Move::new(id, pos));
    }
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Tell the companions in sight to follow, stay or attack.";
    rules
        .command("order", "ORDER[, TARGET]", help, choose_order)
        .command("swap", "DIRECTION", "Change places with a peaceful neighbour.", choose_swap)
        .command("chat", "DIRECTION", "Talk to a neighbour.", |words| {
            words.neighbouring_actor("Talk to whom?").map(Chat)
        })
        .command("give", "[DIRECTION,] ITEM", "Hand an item to a neighbour.", choose_gift)
        .means(Means::Tool(Purpose::Whistle), |_| Ok(Whistle));
    rules.resolve(order).resolve(swap).resolve(chat).resolve(give).resolve(whistle).resolve(heel);
}
