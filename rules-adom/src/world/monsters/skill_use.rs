//! The skills and tools that are used on monsters. ADOM manual, "Skills"; the numbers are ours.

use super::sizing_up::seeming_health;
use super::{DICE, company, senses};
use crate::content::Family;
use crate::creature::Provoke;
use crate::dialogue::{Means, MeansRules};
use crate::gear::{self, Gear, Stow};
use crate::mind;
use crate::prelude::*;
use crate::{harm, skills};

/// How far music carries.
const AUDIENCE: i32 = 5;
/// The heaviest thing in a pocket, in stones.
const POCKETABLE: i32 = 20;

enum Trick {
    Listen,
    ThrowVoice(Id),
    Play,
    Pick(Id),
    Examine(Id),
}

intents!(Trick);

fn choose_dupe(words: &mut Words) -> Result<Trick, Halt> {
    let world = words.world;
    seen_actors(world).next().ok_or("You see nobody to fool.")?;
    let dupe = world.actor_at(words.target("Fool whom?")?);
    let dupe = dupe.filter(|id| *id != Id::PLAYER && crate::creature::is_shown(world, *id));
    Ok(Trick::ThrowVoice(dupe.ok_or("You see nobody there.")?))
}

fn throw_voice(world: &mut Context, dupe: Id) {
    let Some(species) = world.species(dupe) else { return };
    let has_ears = !matches!(species.family, Family::Construct | Family::Plant | Family::Jelly);
    let modifier = -20 - i32::from(species.level);
    match skills::margin(world, Skill::Ventriloquism, modifier) {
        Some(margin @ 0..) if has_ears => {
            world.log(Notice::new("ventriloquism", "{A} casts about for the voice.").of(dupe));
            harm::afflict(world, dupe, Condition::Confused, 3 + margin / 15);
        }
        _ => {
            world.log(Notice::new("ventriloquism", "{A} is not fooled.").of(dupe));
        }
    }
}

fn choose_tune(words: &mut Words) -> Result<Trick, Halt> {
    let mut held = gear::held(words.world);
    let is_equipped = held.any(|it| it.is(Category::Instrument) && !it.gear.broken);
    if is_equipped { Ok(Trick::Play) } else { Err("You need an unbroken instrument.".into()) }
}

/// The margin of a Music check that calms an animal of this level, or tames a calm one.
pub(super) const fn ear(level: i32, is_calm: bool, is_beloved: bool) -> i32 {
    2 * level + if is_calm { 40 } else { 0 } - if is_beloved { 20 } else { 0 }
}

fn play(world: &mut Context) {
    let Some(margin @ 0..) = skills::margin(world, Skill::Music, 0) else {
        world.say("music", "You make a dreadful noise.");
        return senses::rouse_near(world, Id::PLAYER, AUDIENCE);
    };
    world.say("music", "You play a sweet air.");
    let is_beloved = world.has(Id::PLAYER, Trait::Beloved);
    for id in world.space().within(Id::PLAYER, AUDIENCE) {
        let is_calm = world.attitude(id) == Some(Attitude::Neutral);
        let is_moved = world.species(id).is_some_and(|it| {
            it.family == Family::Animal && margin >= ear(it.level.into(), is_calm, is_beloved)
        });
        if is_moved && world.space().visible(Id::PLAYER, id, AUDIENCE) {
            company::win_over(world, id);
        }
    }
}

/// Something small that it carries, or else a few coins.
fn takings(world: &mut Context, victim: Id, level: i32) -> Id {
    let is_small = |it: &gear::Piece| it.kind.weight <= POCKETABLE && !it.kind.artifact;
    if let Some(item) = gear::at(world, Place::CarriedBy(victim)).find(is_small) {
        return item.id;
    }
    let (content, dice) = (world.content().clone(), &mut world.fork(DICE));
    let trinket = gear::random_kind(&content, level, None, dice);
    let trinket = trinket.filter(|kind| content[*kind].weight <= POCKETABLE);
    let kind = trinket.unwrap_or_else(|| content.serving(Purpose::Gold));
    gear::conjure(world, Gear::found(&content, kind, level, dice), Place::Nowhere)
}

fn pick_pocket(world: &mut Context, victim: Id) {
    let Some(species) = world.species(victim) else { return };
    if !matches!(species.family, Family::Humanoid | Family::Giant) {
        world.log(Notice::new("pick", "{A} has no pockets.").of(victim));
        return;
    }
    let (level, mind) = (i32::from(species.level), mind::mind(world, victim));
    let is_enemy = world.attitude(victim) == Some(Attitude::Hostile);
    if !is_enemy && species.alignment != Side::Chaotic {
        world.raise(ShiftAlignment(-20));
    }
    let wariness = if is_enemy && mind.alert > 0 { 30 } else { 0 };
    let modifier = world.attribute(Attribute::Dexterity) - 10 - level - wariness;
    match skills::margin(world, Skill::PickPockets, modifier) {
        Some(0..) if mind.is_fleeced && !mind.has_loot => {
            world.log(Notice::new("pick", "{A's} pockets are empty.").of(victim));
        }
        Some(0..) => {
            let item = takings(world, victim, level);
            mind::change(world, victim, |mind| (mind.is_fleeced, mind.has_loot) = (true, false));
            world.log(Notice::new("pick", "You lift {b} from {a}.").of(victim).and(item));
            world.raise(Stow(item));
        }
        Some(-20..0) => {
            world.log(Notice::new("pick", "You cannot get at {a's} pockets.").of(victim));
        }
        _ => {
            world.log(Notice::new("pick", "{A} catches you at it!").of(victim));
            world.raise(Provoke(victim));
        }
    }
}

fn examine(world: &mut Context, patient: Id) {
    let Some(health) = seeming_health(world, patient) else { return };
    let sentence = match mind::seeming(world, patient) {
        _ if senses::is_deaf(world) => "You hear nothing.",
        Some(species) if !species.family.bleeds() => "{A} has no heartbeat.",
        _ => "{A} has {n} hit points left.",
    };
    world.log(Notice::new("examine", sentence).of(patient).amount(health.current));
}

fn perform(InMut(trick): InMut<Trick>, world: &mut Context) {
    match *trick {
        Trick::Listen if senses::listen(world, 30) => {}
        Trick::Listen => world.say("listen", "You hear nothing of note."),
        Trick::ThrowVoice(dupe) => throw_voice(world, dupe),
        Trick::Play => play(world),
        Trick::Pick(victim) => pick_pocket(world, victim),
        Trick::Examine(patient) => examine(world, patient),
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .means(Means::Skill(Skill::Listening), |_| Ok(Trick::Listen))
        .means(Means::Skill(Skill::Ventriloquism), choose_dupe)
        .means(Means::Skill(Skill::Music), choose_tune)
        .means(Means::Instrument, choose_tune)
        .means(Means::Skill(Skill::PickPockets), |words| {
            words.neighbouring_actor("Whose pockets?").map(Trick::Pick)
        })
        .means(Means::Tool(Purpose::Stethoscope), |words| {
            words.neighbouring_actor("Listen to whom?").map(Trick::Examine)
        })
        .resolve(perform);
}
