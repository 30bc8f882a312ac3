//! Putting items to work: readying and swinging, wearing, lighting and using.

use super::{Failure, Grammar, ImageryCommand, Nouns, Scope, foiled, need_light, need_no_blocker};
use crate::magic::powers::Invoke;
use crate::world::minds::OFFENCE;
use crate::world::prelude::*;
use crate::world::things::{set_lit, take_in_hand};
use crate::world::trip::add_gold;

/// The chance of a burned finger in place of a light. Line 5830.
const CLUMSINESS: i32 = 10;

const BROKEN: Failure = foiled("broken", "It is broken.");

/// Lines 5300 to 5350.
pub(super) static ATTACK: ImageryCommand = ImageryCommand {
    verbs: &["attack", "kill", "hit", "fight"],
    pattern: "attack {monster}",
    help: "Strike with your ready weapon. Even a friend takes that ill.",
    grammar: Grammar::Thing(Scope::Monsters),
    check: |world, nouns| {
        need_light(world, "You swing wildly in the dark.")?;
        match nouns.thing.and_then(|id| Some((id, world.read::<Mind>(id)?.state))) {
            Some((_, State::Dead)) => Err(Failure::Mistake("It is dead already.")),
            Some((id, _)) if world.is_in_room(id) => Ok(()),
            _ => Err(Failure::Mistake("Nobody here goes by that name.")),
        }
    },
    perform: |world, nouns| {
        let Some(target) = nouns.thing else { return };
        minds::sway(world, target, OFFENCE);
        match world.readied(Id::PLAYER) {
            // Line 2240.
            None => world.foil(Notice::new("no_weapon", "You have no weapon ready!")),
            weapon => world.raise(Attack::new(Id::PLAYER, target).with(weapon)),
        }
    },
};

/// Lines 5900 to 5970.
pub(super) static READY: ImageryCommand = ImageryCommand {
    verbs: &["ready", "wield"],
    pattern: "ready {item}",
    help: "Take a weapon in hand.",
    grammar: Grammar::Thing(Scope::Held),
    check: |world, nouns| match nouns.held(world, "Money does more for you as a gift.")? {
        (_, ware) if ware.class != Class::Weapon => Err(foiled("unfit", "That is no weapon.")),
        (_, ware) if ware.is_broken() => Err(BROKEN),
        (id, _) if world.readied(Id::PLAYER) == Some(id) => {
            Err(Failure::Mistake("It is ready already."))
        }
        _ => Ok(()),
    },
    perform: ready,
};

pub(super) fn ready(world: &mut Context, nouns: Nouns) {
    let Some(id) = nouns.thing else { return };
    let glows = take_in_hand(world, Id::PLAYER, id);
    let sentence = if glows { "You ready {a}, and it glows." } else { "You ready {a}." };
    world.log(Notice::new("ready", sentence).of(id));
}

/// Lines 6010 to 6050.
pub(super) static WEAR: ImageryCommand = ImageryCommand {
    verbs: &["wear"],
    pattern: "wear {item}",
    help: "Put on armour, in place of any other.",
    grammar: Grammar::Thing(Scope::Held),
    check: |world, nouns| match nouns.held(world, "A coat of coins would be a new fashion.")? {
        (_, ware) if !matches!(ware.class, Class::Armour(_)) => {
            Err(foiled("unfit", "That is no armour."))
        }
        (_, ware) if ware.is_broken() => Err(BROKEN),
        (id, _) if world.armour(Id::PLAYER) == Some(id) => {
            Err(Failure::Mistake("You are wearing it already."))
        }
        _ => Ok(()),
    },
    perform: |world, nouns| {
        let Some(id) = nouns.thing else { return };
        if let Some(old) = world.armour(Id::PLAYER) {
            world.raise(Move::new(old, Place::CarriedBy(Id::PLAYER)));
        }
        world.log(Notice::new("wear", "You put on {a}.").of(id));
        world.raise(Move::new(id, Place::WornBy(Id::PLAYER)));
    },
};

/// Lines 5800 to 5860.
pub(super) static LIGHT: ImageryCommand = ImageryCommand {
    verbs: &["light", "burn"],
    pattern: "light {item}",
    help: "Light something. `light $` burns all your money.",
    grammar: Grammar::Thing(Scope::Held),
    check: |world, nouns| {
        if nouns.money.is_some() {
            return Ok(());
        }
        let (id, ware) = nouns.held(world, "")?;
        match world.read::<Lamp>(id) {
            _ if ware.hp < 0 => Err(BROKEN),
            None | Some(Lamp { fuel: Some(0), .. }) => Err(foiled("unfit", "It will not burn.")),
            Some(lamp) if lamp.lit => Err(Failure::Mistake("It is lit already.")),
            Some(_) => Ok(()),
        }
    },
    perform: light,
};

fn light(world: &mut Context, nouns: Nouns) {
    let Some(id) = nouns.thing else {
        let sum = i64::from(world.gold());
        let notice = Notice::new("burn_money", "All your money, {n} gold, goes up in smoke.");
        world.log(notice.amount(sum));
        return add_gold(world, -sum);
    };
    if world.dice(DICE).percent(CLUMSINESS) {
        world.foil(Notice::new("burn_finger", "You only burn your finger."));
        return world.cancel();
    }
    set_lit(world, id, true);
    // A weapon's or a magic item's phrase is for something else.
    match world.read::<ItemState>(id) {
        Some(ItemState { class: Class::Normal, effect, .. }) if !effect.is_empty() => {
            world.log(PassageTold::new(Passage::Working(id)));
        }
        _ => _ = world.log(Notice::new("light", "You light {a}.").of(id)),
    }
}

/// Lines 7500 to 7540.
pub(super) static EXTINGUISH: ImageryCommand = ImageryCommand {
    verbs: &["extinguish", "douse"],
    pattern: "extinguish {item}",
    help: "Put a light out.",
    grammar: Grammar::Thing(Scope::Held),
    check: |world, nouns| {
        let (id, _) = nouns.held(world, "Money burns too fast for that.")?;
        if world.is_lit(id) { Ok(()) } else { Err(foiled("unlit", "It is not lit.")) }
    },
    perform: |world, nouns| {
        let Some(id) = nouns.thing else { return };
        set_lit(world, id, false);
        world.log(Notice::new("extinguish", "You put {a} out.").of(id));
    },
};

/// Lines 6100 to 6190.
pub(super) static USE: ImageryCommand = ImageryCommand {
    verbs: &["use", "drink"],
    pattern: "use {item}",
    help: "Call on a magic item's power. It need only be in the room.",
    grammar: Grammar::Thing(Scope::Items),
    check: |world, nouns| {
        let (id, ware) = nouns.item(world, "There is no magic in money.")?;
        if ware.is_broken() {
            return Err(BROKEN);
        }
        if !world.is_held(id) {
            need_no_blocker(world, "{A} will not let you use it!")?;
        }
        match ware.class {
            Class::Magic(_, _, 1..) => Ok(()),
            Class::Magic(..) => Err(foiled("spent", "It only fizzles.")),
            _ => Err(foiled("unfit", "Nothing happens.")),
        }
    },
    perform: |world, nouns| {
        let Some(id) = nouns.thing else { return };
        if let Some(ItemState { class: Class::Magic(power, turns, charges), .. }) = world.write(id)
        {
            *charges -= 1;
            let invoke = Invoke { power: *power, turns: *turns };
            world.log(PassageTold::new(Passage::Working(id)));
            world.raise(invoke);
        }
    },
};
