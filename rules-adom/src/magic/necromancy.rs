//! Raising the dead, and commanding them. ADOM manual, "Skills" and "The Classes"; the price is ours.

use super::DICE;
use crate::character::{Alter, Corrupt};
use crate::content::{Family, Office};
use crate::creature::{self, Slave};
use crate::dialogue::{ItemWords, Means, MeansRules};
use crate::orders;
use crate::orders::Order;
use crate::prelude::*;
use crate::{gear, skills};

/// The level from which a necromancer chooses what to raise.
const VERSATILE: i32 = 6;
/// What the attempt does to the alignment.
const SACRILEGE: i32 = -100;
/// The points of corruption that each slave brings.
const TAINT: i32 = 40;
/// A check that fails by more than this raises an enemy.
const BOTCH: i32 = 50;

struct Animate {
    corpse: Id,
    into: SpeciesId,
}
intents!(Animate);

fn check_animate(words: &mut Words) -> Result<Animate, Halt> {
    let (world, tables) = (words.world, words.world.content());
    if world.resource::<Locale>().wilderness || room_near(world, world.here()).is_none() {
        return Err("There is no room here for the dead to rise. Stand in the open.".into());
    }
    if world.read::<Stats>(Id::PLAYER).and_then(|it| it.base(Attribute::Mana.stat())) <= Some(1) {
        return Err("You have no Mana left to give the dead.".into());
    }
    let corpses = gear::at(world, world.here()).chain(gear::pack(world)).filter(|piece| {
        piece.gear.price.is_none()
            && piece.gear.corpse.is_some_and(|species| tables[species].family == Family::Humanoid)
    });
    let corpse = words.item("Raise which corpse?", "You need a humanoid's corpse.", corpses)?.id;
    let level = world.level(Id::PLAYER);
    let mut kinds: Vec<_> =
        tables.all::<SpeciesId>().filter(|(_, it)| it.office == Some(Office::Slave)).collect();
    kinds.sort_by_key(|(_, species)| species.level);
    let within_reach =
        kinds.iter().filter(|(_, species)| i32::from(species.level) <= level).count();
    let into = if world.has(Id::PLAYER, Trait::Necromancer) && level >= VERSATILE {
        let choices =
            kinds.iter().take(within_reach.max(1)).map(|(id, it)| (*id, it.name.as_str()));
        words.pick("Raise it as what?", "Nothing answers.", choices, |_, name| name.to_owned())?
    } else {
        kinds.first().ok_or("Nothing answers.")?.0
    };
    Ok(Animate { corpse, into })
}

/// A slave costs a point of Mana for good: always for a dabbler, and for a necromancer one time in
/// three.
fn animate(InMut(&mut Animate { corpse, into }): InMut<Animate>, world: &mut Context) {
    let Some(pos) = room_near(world, world.here()) else { return };
    let ease = 20 + world.level(Id::PLAYER) - 2 * i32::from(world.content()[into].level);
    let margin = skills::margin(world, Skill::Necromancy, ease).unwrap_or(-1);
    gear::use_up(world, corpse, 1);
    world.raise(ShiftAlignment(SACRILEGE));
    if (-BOTCH..0).contains(&margin) {
        return world.say("crumble", "The corpse twitches, and falls apart.");
    }
    let mut dice = world.fork(DICE);
    let attitude = if margin < 0 { Attitude::Hostile } else { Attitude::Friendly };
    let risen = creature::summon(world, into, pos, Some(attitude), &mut dice);
    if margin < 0 {
        world.log(Notice::new("botch", "{A} rises, and turns on you!").of(risen));
        return;
    }
    world.attach(risen, Slave);
    world.log(Notice::new("animate", "{A} rises to serve you.").of(risen));
    world.raise(Corrupt(TAINT));
    if !world.has(Id::PLAYER, Trait::Necromancer) || world.dice(DICE).die(3) == 1 {
        world.raise(Alter { attribute: Attribute::Mana, amount: -1 });
    }
}

/// A command to every slave on the level, seen or not.
pub(super) fn check_command(words: &mut Words) -> Result<Order, Halt> {
    let mut to = orders::companions(words.world);
    to.retain(|id| words.world.read::<Slave>(*id).is_some());
    if to.is_empty() {
        return Err("You have no slaves here to command.".into());
    }
    Ok(Order { to, task: orders::task(words)? })
}

/// It is a skill, so the world installs it, whichever game's magic is played.
pub(crate) fn install(rules: &mut Rules) {
    rules.means(Means::Skill(Skill::Necromancy), check_animate).resolve(animate);
}
