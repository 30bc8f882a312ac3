//! Gifts and bribes. Lines 6800 to 7040.

use super::{Failure, Grammar, ImageryCommand, Nouns};
use crate::world::prelude::*;
use crate::world::trip::add_gold;

/// The gold that raises a reaction by 1.
pub(super) const BRIBE: i32 = 250;

pub(super) const DONATE: Hook = Hook::attempt(
    "donate {monster}",
    "The player gives money, as in `give $250 to troll`. `amount` is how much.",
);

pub(super) static GIVE: ImageryCommand = ImageryCommand {
    verbs: &["give", "offer"],
    pattern: "give {item} to {monster}",
    help: "Give a monster an item or money. Each $250 makes it a step friendlier.",
    grammar: Grammar::Gift,
    check,
    perform: give,
};

/// What so much gold adds to a reaction. Line 7030.
pub const fn bribe_worth(gold: i32) -> i32 {
    gold / BRIBE
}

/// What a gift adds to a reaction. `is_normal` is for an item of that type. Lines 6880 to 6920.
pub fn gift_worth(hp: i32, weight: i32, value: i32, is_normal: bool) -> i32 {
    verdicts(hp, weight, value, is_normal).map(|(worth, _)| worth).sum()
}

fn verdicts(
    hp: i32,
    weight: i32,
    value: i32,
    is_normal: bool,
) -> impl Iterator<Item = (i32, &'static str)> {
    let all = [
        (hp < 1, -1, "\"This is broken,\" says {a}."),
        (weight > 50, -1, "\"I hate lugging heavy things,\" says {a}."),
        (is_normal, -1, "\"What a piece of junk,\" says {a}."),
        (value > 100, 1, "\"This must be worth a good deal,\" says {a}."),
        (weight < 1, 1, "\"It weighs nothing at all!\" says {a}."),
    ];
    all.into_iter().filter(|(applies, ..)| *applies).map(|(_, worth, remark)| (worth, remark))
}

fn check(world: &Context, nouns: Nouns) -> Result<(), Failure> {
    if nouns.sum(world)?.is_none() {
        nouns.held(world, "")?;
    }
    let is_present = |id: &Id| world.is_in_room(*id) || world.bodies().any(|body| body == *id);
    match nouns.other.filter(is_present).and_then(|id| Some((id, world.read::<Mind>(id)?))) {
        Some((_, mind)) if mind.state.is_aware() => Ok(()),
        Some((id, _)) => {
            Err(Failure::Foiled(Notice::new("incapable", "{A} is in no state to take it.").of(id)))
        }
        None => Err(Failure::Mistake("Nobody here goes by that name.")),
    }
}

fn give(world: &mut Context, nouns: Nouns) {
    let Some(taker) = nouns.other else { return };
    let worth = match (nouns.money, nouns.thing) {
        (Some(sum), _) => {
            let thanks = Notice::new("bribe", "{A} thanks you for the {n} gold.");
            world.log(thanks.of(taker).amount(sum));
            add_gold(world, -sum);
            bribe_worth(sum.try_into().unwrap_or(i32::MAX))
        }
        (None, Some(gift)) => appraise(world, gift, taker),
        (None, None) => return,
    };
    minds::sway(world, taker, worth);
    if worth != 0 {
        minds::tell_reaction(world, taker);
    }
    let Some(gift) = nouns.thing else { return };
    if world.mind(taker).is_some_and(|mind| mind.reaction < 0) {
        world.log(Notice::new("spurn", "{A} throws {b} back in your face.").of(taker).and(gift));
        world.raise(Move::new(gift, world.here()));
    } else {
        world.log(Notice::new("give", "{A} keeps {b}.").of(taker).and(gift));
        world.raise(Move::new(gift, Place::CarriedBy(taker)));
    }
}

/// Has the taker remark on a gift, and gives its worth.
fn appraise(world: &mut Context, gift: Id, taker: Id) -> i32 {
    let Some(&ItemState { class, value, hp, .. }) = world.read(gift) else { return 0 };
    let (weight, is_normal) =
        (world.read::<Weight>(gift).map_or(0, |it| it.0), class == Class::Normal);
    let praise =
        matches!(class, Class::Treasure | Class::Magic(..)).then_some("\"How nice,\" says {a}.");
    let remarks = verdicts(hp, weight, value, is_normal).map(|(_, remark)| remark).chain(praise);
    let mut remarks = remarks.peekable();
    let silence = remarks.peek().is_none().then_some("{A} says nothing.");
    for remark in remarks.chain(silence) {
        world.log(Notice::new("remark", remark).of(taker));
    }
    gift_worth(hp, weight, value, is_normal)
}
