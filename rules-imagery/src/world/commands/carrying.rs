//! Taking and dropping, and how much the player can carry.

use grond_core::items::load;

use super::{Failure, Grammar, ImageryCommand, Nouns, Scope, foiled, need_light, need_no_blocker};
use crate::character::{capacity, gold_weight};
use crate::world::prelude::*;
use crate::world::things::wear_down;
use crate::world::trip::add_gold;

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

fn check_get(world: &Context, nouns: Nouns) -> Result<(), Failure> {
    need_light(world, "You bump your head in the dark.")?;
    let (id, ware) = nouns.item(world, "There is no loose money here.")?;
    let weight = world.read::<Weight>(id).map_or(0, |weight| weight.0);
    if world.is_held(id) {
        return Err(Failure::Mistake("You have it already."));
    }
    if weight == Gear::FIXED {
        return Err(foiled("fixed", "That is best left where it is."));
    }
    if ware.class != Class::Normal {
        need_no_blocker(world, "{A} will not let you take it!")?;
    }
    let carried = load(world, Id::PLAYER) + gold_weight(world.gold());
    match carried + i64::from(weight) > capacity(world.stat(Id::PLAYER, Stat::STRENGTH)) {
        true => Err(foiled("too_heavy", "It is too heavy for you, with all that you carry.")),
        false => Ok(()),
    }
}

fn get(world: &mut Context, nouns: Nouns) {
    let Some(id) = nouns.thing else { return };
    let is_weapon = world.read::<ItemState>(id).is_some_and(ItemState::is_whole_weapon);
    let readies = is_weapon && world.readied(Id::PLAYER).is_none();
    world.log(Notice::new("get", "You take {a}.").of(id));
    world.raise(Move::new(id, Place::CarriedBy(Id::PLAYER)));
    if readies {
        super::equipping::ready(world, nouns);
    }
}

/// Lines 5600 to 5700.
pub(super) static DROP: ImageryCommand = ImageryCommand {
    verbs: &["drop"],
    pattern: "drop {item}",
    help: "Put something down. Money, as in `drop $10`, is lost.",
    grammar: Grammar::Thing(Scope::Held),
    check: |world, nouns| match nouns.sum(world)? {
        Some(_) => Ok(()),
        None => nouns.held(world, "").map(drop),
    },
    perform: let_go,
};

fn let_go(world: &mut Context, nouns: Nouns) {
    if let Some(sum) = nouns.money {
        world.log(Notice::new("drop_money", "Your {n} gold rolls away, and is gone.").amount(sum));
        return add_gold(world, -sum);
    }
    let Some(id) = nouns.thing else { return };
    if world.can_see() {
        world.log(Notice::new("drop", "You drop {a}.").of(id));
    } else {
        world.log(Notice::new("drop", "In the dark, you drop {a} on your toe.").of(id));
        wear_down(world, id, KNOCK);
    }
    world.raise(Move::new(id, world.here()));
}
