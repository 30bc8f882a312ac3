//! The player's things: wearing, carrying and using them.

mod alignment;
mod belongings;
mod carrying;
mod chests;
mod damage;
mod dipping;
mod enchanting;
mod invariants;
mod lists;
mod meals;
mod menus;
mod messages;
mod rotting;
#[cfg(test)]
mod tests;
mod underfoot;
mod using;
mod wearing;

#[cfg(any(feature = "files", test))]
pub(crate) use self::carrying::sorts;
pub(crate) use self::damage::is_armour;
pub(crate) use self::messages::{recognise, remark};
use crate::dialogue::{ItemWords, UNFILTERED};
use crate::gear::{self, Gear, Lay, Piece, Slot, Stow};
use crate::prelude::*;

/// The stream of all that is left to chance here.
const DICE: Key = Key::new("adom.items");

/// Lets an item join its equals where it is. Missiles in the pack also join those at the ready.
pub(crate) struct Tidy(pub(crate) Id);

intents!(Tidy);

fn tidy(InMut(&mut Tidy(item)): InMut<Tidy>, world: &mut Context) {
    let Some(gear) = world.read::<Gear>(item).cloned() else { return };
    match world.place(item) {
        Some(Place::Tile(pos)) => world.raise(Lay(item, pos)),
        Some(Place::CarriedBy(Id::PLAYER)) => {
            let matches =
                |it: &Piece| Gear { count: gear.count, slot: None, ..it.gear.clone() } == gear;
            let Some(quiver) = gear::in_slot(world, Slot::Missiles).filter(matches) else {
                return world.raise(Stow(item));
            };
            gear::change(world, quiver.id, |it| it.count = it.count.saturating_add(gear.count));
            world.raise(Remove::new(item));
        }
        _ => {}
    }
}

/// Some of a heap, as an item apart in the same place. What is worn is never parted.
fn part(world: &mut Context, item: Id, count: i32) -> Id {
    let place = world.place(item).filter(|place| *place != Place::WornBy(Id::PLAYER));
    let Some(place) = place else { return item };
    let part = Gear::split(world, item, count);
    if part != item {
        world.raise(Move::new(part, place));
    }
    part
}

/// Alters one item of a heap. The id that it gives is good until the running handler returns.
pub(crate) fn alter_one(world: &mut Context, item: Id, alter: impl FnOnce(&mut Gear)) -> Id {
    let one = part(world, item, 1);
    gear::change(world, one, alter);
    world.raise(Tidy(one));
    one
}

/// What lies at the player's feet.
pub(crate) fn underfoot<'a>(world: &'a Context) -> impl Iterator<Item = Piece<'a>> {
    gear::at(world, world.here())
}

/// Whether the player can name the item's kind.
pub(crate) fn is_known(world: &Context, piece: Piece) -> bool {
    world.resource::<gear::Identification>().disguise(world.content(), piece.gear.kind).is_none()
}

/// The ids of those `pieces` that are `wanted`.
fn ids<'a>(pieces: impl Iterator<Item = Piece<'a>>, wanted: impl Fn(Piece) -> bool) -> Vec<Id> {
    pieces.filter(|piece| wanted(*piece)).map(|piece| piece.id).collect()
}

/// One of `items` by lot. No die is rolled if there are none.
fn any_of(world: &mut Context, items: &[Id]) -> Option<Id> {
    items.first()?;
    world.dice(DICE).pick(items).copied()
}

/// An answer that stands in a menu of items, but is none.
#[derive(Clone, Copy)]
struct Extra {
    key: char,
    word: &'static str,
    label: &'static str,
}

/// As [`Words::item`], with one more answer if there is an `extra`. That answer gives `None`,
/// and no filter lets it through.
fn item_or<'a>(
    words: &mut Words<'a>,
    question: &str,
    otherwise: &'static str,
    among: impl IntoIterator<Item = Piece<'a>>,
    extra: Option<Extra>,
) -> Result<Option<Piece<'a>>, Halt> {
    let filter = words.filter();
    let Some(extra) = extra.filter(|_| filter == UNFILTERED) else {
        return words.item_under(filter, question, otherwise, among).map(Some);
    };
    let offer = |prompt: Prompt| prompt.choice(extra.key, extra.word, extra.label);
    let mut among = among.into_iter().peekable();
    match words.peek() {
        Some(word) if word.eq_ignore_ascii_case(extra.word) => {
            words.take();
            Ok(None)
        }
        Some(_) => words.item(question, otherwise, among).map(Some),
        None if among.peek().is_none() => Err(words.ask(|| offer(Prompt::new(question)))),
        None => match words.item(question, otherwise, among) {
            Err(Halt::Ask(Some(mut prompt))) => {
                prompt.choices.retain(|choice| choice.key != Some(extra.key));
                let mut prompt = offer(*prompt);
                prompt.choices.sort_by_key(|choice| choice.cancels);
                Err(Halt::Ask(Some(Box::new(prompt))))
            }
            other => other.map(Some),
        },
    }
}

pub(crate) fn install(rules: &mut Rules) {
    rules.resolve(tidy).event::<messages::Remark>();
    belongings::install(rules);
    carrying::install(rules);
    chests::install(rules);
    damage::install(rules);
    dipping::install(rules);
    enchanting::install(rules);
    invariants::install(rules);
    lists::install(rules);
    meals::install(rules);
    menus::install(rules);
    rotting::install(rules);
    alignment::install(rules);
    underfoot::install(rules);
    using::install(rules);
    wearing::install(rules);
}
