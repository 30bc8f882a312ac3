//! Picking things up, and putting them down. ADOM manual, "Miscellaneous Commands".
//!
//! Each heap or part of one raises [`PickUp`] or [`PutDown`]. It joins its equals only after the
//! ordinary `After` handlers, so those find it whole, under its own id, and in its new place.

use grond_core::dungeon::ask;
use grond_core::dungeon::{PickUp, PutDown};

use super::menus::{self, Menu};
use super::{Extra, Tidy, ids, item_or, part, remark, underfoot};
use crate::gear::{self, Gear, Piece, Slot};
use crate::prelude::*;

/// The priority at which heaps merge.
const LATE: i32 = 1_000;
const NOTHING_HERE: &str = "There is nothing here to pick up.";
const NOTHING_CARRIED: &str = "You have nothing to drop.";
const ALL: Extra = Extra { key: ',', word: "all", label: "all of it" };
const GOLD: Extra = Extra { key: '$', word: "gold", label: "$ gold" };

/// What is moved.
enum Load {
    Some(Id, i32),
    Heaps(Vec<Id>),
    Coins(i32),
}

/// The player moves things between the floor and the pack.
struct Shift {
    load: Load,
    is_taken: bool,
    /// The menu that comes back afterwards.
    again: Option<Menu>,
}

/// If a rule kept an item from leaving this place, it rejoins its heap.
struct PutBack(Id, Place);

intents!(Shift, PutBack);

const fn taking(load: Load) -> Shift {
    Shift { load, is_taken: true, again: None }
}

fn choose_to_take(words: &mut Words, asks_count: bool) -> Result<Load, Halt> {
    let world = words.world;
    let is_typed_or_many = words.peek().is_some() || underfoot(world).nth(1).is_some();
    let chosen = match underfoot(world).next().ok_or(NOTHING_HERE)? {
        only if !asks_count && !is_typed_or_many => Some(only),
        _ => item_or(words, "Pick up what?", NOTHING_HERE, underfoot(world), Some(ALL))?,
    };
    Ok(match chosen {
        None => Load::Heaps(ids(underfoot(world), |_| true)),
        Some(it) if asks_count || words.peek().is_some() => {
            Load::Some(it.id, words.amount("How many?", it.gear.count)?)
        }
        Some(it) => Load::Some(it.id, it.gear.count),
    })
}

fn check_take(words: &mut Words) -> Result<Shift, Halt> {
    choose_to_take(words, false).map(taking)
}

fn check_grab(words: &mut Words) -> Result<Shift, Halt> {
    underfoot(words.world).next().ok_or(NOTHING_HERE)?;
    Ok(taking(Load::Heaps(ids(underfoot(words.world), |_| true))))
}

fn check_gather(words: &mut Words) -> Result<Shift, Halt> {
    Ok(Shift { again: Some(Menu::Gather), ..taking(choose_to_take(words, true)?) })
}

/// Nothing lies on the map of the wilderness, so what is dropped there is gone.
fn dropping(words: &mut Words, load: Load) -> Result<Shift, Halt> {
    if words.world.resource::<Locale>().wilderness {
        words.confirm("You will never find it again in this wilderness. Drop it?")?;
    }
    Ok(Shift { load, is_taken: false, again: None })
}

fn choose_to_drop(words: &mut Words, asks_count: bool) -> Result<Shift, Halt> {
    let (world, coins) = (words.world, words.world.resource::<Purse>().0);
    let gold = (coins > 0).then_some(GOLD);
    let load = match item_or(words, "Drop what?", NOTHING_CARRIED, gear::pack(world), gold)? {
        None => Load::Coins(how_many(words, coins)?),
        Some(it) if asks_count => Load::Some(it.id, how_many(words, it.gear.count)?),
        Some(it) => Load::Some(it.id, it.gear.count),
    };
    dropping(words, load)
}

/// A single thing needs no number, even where more words follow.
fn how_many(words: &mut Words, most: i32) -> Result<i32, Halt> {
    let is_number = words.peek().is_some_and(|word| word.parse::<i64>().is_ok());
    if most == 1 && !is_number { Ok(1) } else { words.amount("How many?", most) }
}

fn check_drop(words: &mut Words) -> Result<Shift, Halt> {
    choose_to_drop(words, true)
}

fn check_shed(words: &mut Words) -> Result<Shift, Halt> {
    Ok(Shift { again: Some(Menu::Shed), ..choose_to_drop(words, false)? })
}

/// The groups of the pack that an item is in: its category, and perhaps one more.
fn groups(piece: Piece) -> impl Iterator<Item = &'static str> {
    let is_cursed = piece.is_known_cursed();
    let more = [(is_cursed, "cursed"), (piece.gear.price.is_some(), "unpaid"), (true, "all")];
    let more = more.into_iter().filter_map(|(holds, group)| holds.then_some(group));
    std::iter::once(piece.kind.category.word()).chain(more)
}

/// The names of all the groups.
pub(crate) fn sorts() -> impl Iterator<Item = &'static str> {
    Category::all().map(Word::word).chain(["cursed", "unpaid", "all"])
}

fn check_dump(words: &mut Words) -> Result<Shift, Halt> {
    let pack: Vec<_> = gear::pack(words.world).collect();
    let members = |group: &'static str| {
        pack.iter().copied().filter(move |it| groups(*it).any(|it| it == group))
    };
    let options = sorts().filter(|name| members(name).next().is_some()).map(|name| (name, name));
    let label = |group: &&'static str, _: &str| format!("{group} ({})", members(group).count());
    let group = words.pick("Drop all of which sort?", NOTHING_CARRIED, options, label)?;
    dropping(words, Load::Heaps(ids(members(group), |_| true)))
}

fn shift(InMut(shift): InMut<Shift>, world: &mut Context) {
    let pack = Place::CarriedBy(Id::PLAYER);
    let items = match &mut shift.load {
        Load::Heaps(heaps) => std::mem::take(heaps),
        Load::Some(item, count) => vec![part(world, *item, *count)],
        Load::Coins(count) => {
            world.resource_mut::<Purse>().0 -= *count;
            let coins = Gear::plain(world.content(), world.content().serving(Purpose::Gold));
            vec![gear::conjure(world, coins.times(*count), pack)]
        }
    };
    let from = if shift.is_taken { Place::Tile(world.here()) } else { pack };
    for item in items {
        match shift.is_taken {
            true => world.raise(PickUp::new(Id::PLAYER, item)),
            false => world.raise(PutDown::new(Id::PLAYER, item)),
        }
        world.raise(PutBack(item, from));
    }
    if let Some(menu) = shift.again {
        menus::come_back(world, menu);
    }
}

fn put_back(InMut(&mut PutBack(item, from)): InMut<PutBack>, world: &mut Context) {
    if world.place(item) == Some(from) && !is_asking(world) {
        world.raise(Tidy(item));
    }
}

fn is_asking(world: &Context) -> bool {
    world.resource::<Questions>().open().is_some()
}

fn pick_up(InMut(&mut PickUp { actor, item, .. }): InMut<PickUp>, world: &mut Context) {
    if gear::piece(world, item).is_none() || !world.is_alive(actor) {
        return world.cancel();
    }
    match actor {
        Id::PLAYER => remark(world, item, "take", "You pick up {heap}."),
        _ => {
            world.log(Notice::new("take", "{A} picks up {b}.").of(actor).and(item));
        }
    }
    world.raise(Move::new(item, Place::CarriedBy(actor)));
}

/// ADOM manual, Appendix B, `Fast_Missile_Readying`.
fn pack_away(InMut(&mut PickUp { actor, item, .. }): InMut<PickUp>, world: &mut Context) {
    let Some(piece) = gear::piece(world, item).filter(|_| actor == Id::PLAYER) else { return };
    let offers = world.resource::<Options>().fast_missile_readying
        && piece.kind.category.slots() == [Slot::Missiles]
        && gear::in_slot(world, Slot::Missiles).is_none();
    if offers {
        ask(world, topics::READY, item);
    } else {
        world.raise(Tidy(item));
    }
}

fn put_down(InMut(&mut PutDown { actor, item, .. }): InMut<PutDown>, world: &mut Context) {
    let Some(pos) = world.pos(actor).filter(|_| gear::piece(world, item).is_some()) else {
        return world.cancel();
    };
    match actor {
        Id::PLAYER => remark(world, item, "drop", "You drop {heap}."),
        _ => {
            world.log(Notice::new("drop", "{A} drops {b}.").of(actor).and(item));
        }
    }
    if world.resource::<Locale>().wilderness {
        world.raise(Remove::new(item));
        return world.cancel();
    }
    world.raise(Move::new(item, pos));
}

/// An open question, such as a shopkeeper's offer, may name the item, which then stays apart.
fn heap_up(InMut(&mut PutDown { item, .. }): InMut<PutDown>, world: &mut Context) {
    if !is_asking(world) {
        world.raise(Tidy(item));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .command("take", "[ITEM|all[, COUNT]]", "Pick up what lies at your feet.", check_take)
        .command("grab", "", "Pick up everything here at once.", check_grab)
        .command(
            "gather",
            "[ITEM, COUNT]",
            "Pick up several things, or parts of heaps.",
            check_gather,
        )
        .command(
            "drop",
            "[ITEM|gold, COUNT]",
            "Drop an item, or some of a heap. In a shop, sell it.",
            check_drop,
        )
        .command("shed", "[ITEM]", "Drop one heap after another.", check_shed)
        .command("dump", "[SORT]", "Drop all items of one sort.", check_dump)
        .resolve(shift)
        .resolve(put_back)
        .resolve(pick_up)
        .resolve(put_down)
        .handler(Phase::After, LATE, pack_away)
        .handler(Phase::After, LATE, heap_up);
}
