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
    let drop = Verb::new("drop", check_drop).taking("ITEM[, COUNT]", offer_carried);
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
    /// How many of a [`Stack`]. With none, all of it.
    pub count: Option<i32>,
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
        Self { actor, item, count: None }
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
        let count = count_of(world, id);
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
    // A count follows a comma, unless that is a part of the name.
    let (refusal, (name, count)) =
        match (carried(world, action), action.operand().rsplit_once(", ")) {
            (Err(refusal), Some(parts)) => (refusal, parts),
            (item, _) => return Ok(PutDown::new(Id::PLAYER, item?)),
        };
    let item = named(action, name, pack(world))?.ok_or(refusal)?;
    let most = count_of(world, item);
    let count = count.parse().ok().filter(|count| (1..=most).contains(count));
    let count = count.ok_or_else(|| Refusal::new(format!("Give a count from 1 to {most}.")))?;
    Ok(PutDown { count: Some(count), ..PutDown::new(Id::PLAYER, item) })
}

/// Moves an item, which joins its equals if it is a [`Stack`]. Returns the thing that will hold it.
pub(super) fn put(world: &mut Context, item: Id, place: Place) -> Id {
    Stack::merge(world, item, place).unwrap_or_else(|| {
        world.raise(Move::new(item, place));
        item
    })
}

/// How many items a thing is.
fn count_of(world: &World, item: Id) -> i32 {
    world.read::<Stack>(item).map_or(1, |stack| stack.count)
}

/// The notice of handling `count` items, in the second sentence if they are several.
fn handled(what: &'static str, [one, many]: [&'static str; 2], count: i32) -> Notice {
    if count > 1 { Notice::new(what, many).amount(count) } else { Notice::new(what, one) }
}

fn pick_up(InMut(PickUp { actor, item }): InMut<PickUp>, world: &mut Context) {
    let sentences = ["{A} {pick|picks} up {b}.", "{A} {pick|picks} up {b} ×{n}."];
    let notice = handled("take", sentences, count_of(world, *item));
    world.log(notice.of(*actor).and(*item));
    *item = put(world, *item, Place::CarriedBy(*actor));
}

fn put_down(InMut(PutDown { actor, item, count }): InMut<PutDown>, world: &mut Context) {
    let count = count.unwrap_or(i32::MAX).min(count_of(world, *item));
    let Some(place) = world.place(*actor).filter(|_| count > 0) else { return world.cancel() };
    let notice = handled("drop", ["{A} {drop|drops} {b}.", "{A} {drop|drops} {b} ×{n}."], count);
    world.log(notice.of(*actor).and(*item));
    let part = Stack::split(world, *item, count);
    *item = put(world, part, place);
}

fn draw_inventory(world: &World, scene: &mut Scene) {
    scene.inventory.extend(Space::of(world).held_by(Id::PLAYER).map(|id| Figure::of(world, id)));
}
