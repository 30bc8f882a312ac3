//! Picking things up, and putting them down.

use grond_engine::actions::{Offers, Referent, find};
use grond_engine::frame::Figure;
use grond_engine::prelude::*;
use smallvec::SmallVec;

use super::{Stack, Stackable};
use crate::dialogue::{Operand, id_in};
use crate::keys::usual_key;
use crate::player_pos;

pub(crate) fn add_carrying(rules: &mut Rules) {
    let take = Verb::new("take", check_take).taking("[ITEM]", offer_underfoot);
    let drop = Verb::new("drop", check_drop).taking("ITEM", offer_carried);
    rules
        .verb(take.help("Pick up what lies at your feet."))
        .verb(drop.help("Put down something that you carry."))
        .resolve(pick_up)
        .resolve(put_down)
        .draw(0, draw_inventory);
    usual_key(rules, 'g', Action::new("take"));
    usual_key(rules, ',', Action::new("take"));
}

/// An actor takes an item into its pack.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PickUp {
    /// Who.
    pub actor: Id,
    /// What. `After` handlers find here the [`Stack`] that it joined, if it joined one.
    pub item: Id,
}

/// An actor leaves an item where it stands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PutDown {
    /// Who.
    pub actor: Id,
    /// What. `After` handlers find here the [`Stack`] that it joined, if it joined one.
    pub item: Id,
}

impl PickUp {
    /// The taking of `item` by `actor`.
    pub const fn new(actor: Id, item: Id) -> Self {
        Self { actor, item }
    }
}

impl PutDown {
    /// The dropping of `item` by `actor`.
    pub const fn new(actor: Id, item: Id) -> Self {
        Self { actor, item }
    }
}

impl Intent for PickUp {
    // Gold watches for it, even in a game where nothing would raise or resolve it.
    const IS_NOTICE: bool = true;
}
impl Intent for PutDown {}

/// The item that the player carries, or else wears, that the action's operand gives by its name or
/// as `#12`. It is the start of the check for a verb of your own, such as `read` or `throw`.
///
/// # Errors
///
/// If they carry no such thing, or the words fit things of several names.
pub fn carried(world: &World, action: &Action) -> Result<Id, Refusal> {
    if action.operand().is_empty() {
        return Err(Refusal::new(format!("`{}` needs something that you carry.", action.verb())));
    }
    named(action, action.operand(), pack(world))?.ok_or(Refusal::new("You carry no such thing."))
}

/// The first of the items `among` that `words`, a part of the action, give by name or as `#12`.
pub(super) fn named<'a>(
    action: &Action,
    words: &str,
    among: impl Iterator<Item = Referent<'a>>,
) -> Result<Option<Id>, Refusal> {
    let among: SmallVec<[_; 16]> = among.collect();
    match id_in(words).filter(|id| among.iter().any(|item| item.id == *id)) {
        Some(id) => Ok(Some(id)),
        None => Ok(find(action, words, among)?.as_slice().first().copied()),
    }
}

fn items(world: &World, place: Place) -> impl Iterator<Item = Referent<'_>> {
    let items = Space::of(world).items_at(place).filter(|id| world.read::<Item>(*id).is_some());
    items.filter_map(|id| Some(Referent::new(id, world.read::<Name>(id)?.as_str())))
}

/// What the player carries, and then what they wear.
pub(super) fn pack(world: &World) -> impl Iterator<Item = Referent<'_>> {
    items(world, Place::CarriedBy(Id::PLAYER)).chain(items(world, Place::WornBy(Id::PLAYER)))
}

/// Items of the player's that they cannot tell apart.
pub(super) struct Row {
    pub(super) first: Id,
    pub(super) count: i32,
    /// The operand that picks the first: its name, unless another row shares that.
    pub(super) operand: String,
}

/// The [`pack`], as a list shows it.
pub(super) fn rows(world: &World) -> Vec<Row> {
    let name = |id| world.read::<Name>(id).map_or("", Name::as_str);
    let traits =
        |id| (name(id), Place::of(world, id), world.read::<Stack>(id).map(|it| it.charges));
    let mut rows: Vec<Row> = Vec::new();
    for Referent { id, name, .. } in pack(world) {
        let count = world.read::<Stack>(id).map_or(1, |stack| stack.count);
        match rows.iter_mut().find(|row| traits(row.first) == traits(id)) {
            Some(row) => row.count = row.count.saturating_add(count),
            None => rows.push(Row { first: id, count, operand: name.to_owned() }),
        }
    }
    let names: Vec<_> = rows.iter().map(|row| name(row.first)).collect();
    for row in &mut rows {
        if names.iter().filter(|name| **name == row.operand).count() > 1 {
            row.operand = row.first.word();
        }
    }
    rows
}

pub(super) fn offer_carried(world: &World, offers: &mut Offers) {
    rows(world).iter().for_each(|row| offers.add(&row.operand));
}

fn offer_underfoot(world: &World, offers: &mut Offers) {
    if let Some(pos) = Space::of(world).pos(Id::PLAYER) {
        items(world, pos.into()).for_each(|item| offers.add(item.name));
    }
}

/// With no name, it takes the item that is drawn on top.
fn check_take(world: &World, action: &Action) -> Result<PickUp, Refusal> {
    let here = items(world, player_pos(Space::of(world))?.into());
    let item = match action.operand() {
        "" => here.last().map(|item| item.id).ok_or("There is nothing here to take."),
        name => named(action, name, here)?.ok_or("That is not here."),
    };
    Ok(PickUp::new(Id::PLAYER, item.map_err(Refusal::new)?))
}

fn check_drop(world: &World, action: &Action) -> Result<PutDown, Refusal> {
    player_pos(Space::of(world))?;
    Ok(PutDown::new(Id::PLAYER, carried(world, action)?))
}

/// Moves an item, which joins its equals if it is a [`Stack`]. Returns the thing that will hold it.
pub(super) fn put(world: &mut Context, item: Id, place: Place) -> Id {
    Stack::merge(world, item, place).unwrap_or_else(|| {
        world.raise(Move::new(item, place));
        item
    })
}

/// Logs the handling of an item, in the second sentence if it is several.
fn tell(
    world: &mut Context,
    what: &'static str,
    [one, many]: [&'static str; 2],
    actor: Id,
    item: Id,
) {
    let notice = match world.read::<Stack>(item).filter(|stack| stack.count > 1) {
        Some(stack) => Notice::new(what, many).amount(stack.count),
        None => Notice::new(what, one),
    };
    world.log(notice.of(actor).and(item));
}

fn pick_up(InMut(PickUp { actor, item }): InMut<PickUp>, world: &mut Context) {
    let sentences = ["{A} {pick|picks} up {b}.", "{A} {pick|picks} up {b} ×{n}."];
    tell(world, "take", sentences, *actor, *item);
    *item = put(world, *item, Place::CarriedBy(*actor));
}

fn put_down(InMut(PutDown { actor, item }): InMut<PutDown>, world: &mut Context) {
    let Some(place) = world.place(*actor) else { return world.cancel() };
    tell(world, "drop", ["{A} {drop|drops} {b}.", "{A} {drop|drops} {b} ×{n}."], *actor, *item);
    *item = put(world, *item, place);
}

fn draw_inventory(world: &World, scene: &mut Scene) {
    scene.inventory.extend(Space::of(world).held_by(Id::PLAYER).map(|id| Figure::of(world, id)));
}
