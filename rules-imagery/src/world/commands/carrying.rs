//! Taking and dropping, and how much the player can carry.

use grond_core::items::{Weight, load};
use grond_core::prelude::*;

use super::{
    Failure, Grammar, ImageryCommand, Nouns, Scope, equipping, foiled, need_light, need_no_blocker,
};
use crate::Gear;
use crate::character::{capacity, gold_weight};
use crate::world::surroundings::Surroundings;
use crate::world::things::{Class, ItemState, wear_down};
use crate::world::trip::{add_gold, gold};

/// The hit points that an item loses when it is dropped in the dark. Line 5650.
const KNOCK: i32 = 5;

/// Lines 5400 to 5510.
pub(super) static GET: ImageryCommand = ImageryCommand {
    verbs: &["get", "take", "pick"],
    pattern: "get {item}",
    help: "Pick something up. An enemy lets you take only ordinary things.",
    grammar: Grammar::Thing(Scope::Floor),
    check: check_get,
    perform: get,
};

fn check_get(around: Surroundings, nouns: Nouns) -> Result<(), Failure> {
    need_light(around, "You bump your head in the dark.")?;
    let (id, ware) = nouns.item(around, "There is no loose money here.")?;
    let weight = around.get::<Weight>(id).map_or(0, |weight| weight.0);
    if around.is_held(id) {
        return Err(Failure::Mistake("You have it already."));
    }
    if weight == Gear::FIXED {
        return Err(foiled("fixed", "That is best left where it is."));
    }
    if ware.class != Class::Normal {
        need_no_blocker(around, "{A} will not let you take it!")?;
    }
    let carried = load(around.world, Id::PLAYER) + gold_weight(gold(around.world));
    match carried + i64::from(weight) > capacity(around.stat(Id::PLAYER, Stat::STRENGTH)) {
        true => Err(foiled("too_heavy", "It is too heavy for you, with all that you carry.")),
        false => Ok(()),
    }
}

fn get(world: &mut Context, nouns: Nouns) {
    let Some(id) = nouns.thing else { return };
    let around = Surroundings::of(world);
    let is_weapon =
        around.get::<ItemState>(id).is_some_and(|it| it.class == Class::Weapon && !it.is_broken());
    let readies = is_weapon && around.readied(Id::PLAYER).is_none();
    world.log(Notice::new("get", "You take {a}.").of(id));
    world.raise(Move::new(id, Place::CarriedBy(Id::PLAYER)));
    if readies {
        equipping::ready(world, nouns);
    }
}

/// Lines 5600 to 5700.
pub(super) static DROP: ImageryCommand = ImageryCommand {
    verbs: &["drop"],
    pattern: "drop {item}",
    help: "Put something down. Money, as in `drop $10`, is lost.",
    grammar: Grammar::Thing(Scope::Held),
    check: |around, nouns| match nouns.sum(around)? {
        Some(_) => Ok(()),
        None => nouns.held(around, "").map(drop),
    },
    perform: let_go,
};

fn let_go(world: &mut Context, nouns: Nouns) {
    if let Some(sum) = nouns.money {
        world.log(Notice::new("drop_money", "Your {n} gold rolls away, and is gone.").amount(sum));
        return add_gold(world, -sum);
    }
    let (around, Some(id)) = (Surroundings::of(world), nouns.thing) else { return };
    let (here, has_light) = (around.here, around.has_light());
    if has_light {
        world.log(Notice::new("drop", "You drop {a}.").of(id));
    } else {
        world.log(Notice::new("drop", "In the dark, you drop {a} on your toe.").of(id));
        wear_down(world, id, KNOCK);
    }
    world.raise(Move::new(id, here));
}
