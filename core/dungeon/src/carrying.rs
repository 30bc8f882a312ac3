//! Picking things up, and putting them down.

use grond_engine::actions::{Offers, Referent, find};
use grond_engine::frame::Figure;
use grond_engine::prelude::*;

use crate::player_pos;

pub(crate) fn add_carrying(rules: &mut Rules) {
    let take = Verb::new("take", check_take).taking("[ITEM]", offer_underfoot);
    let drop = Verb::new("drop", check_drop).taking("ITEM", offer_carried);
    rules
        .verb(take.help("Pick up what lies at your feet."))
        .verb(drop.help("Put down something that you carry."))
        .key('g', Command::Act(Action::new("take")))
        .key(',', Command::Act(Action::new("take")))
        .resolve(pick_up)
        .resolve(put_down)
        .draw(0, draw_inventory);
}

/// An actor takes an item into its pack.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PickUp {
    /// Who.
    pub actor: Id,
    /// What.
    pub item: Id,
}

/// An actor leaves an item where it stands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PutDown {
    /// Who.
    pub actor: Id,
    /// What.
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

impl Intent for PickUp {}
impl Intent for PutDown {}

/// The item in the player's pack that the action's operand names. It is the start of the check
/// for a verb of your own, such as `read` or `throw`.
///
/// # Errors
///
/// If they carry no such thing, or the words fit things of several names.
pub fn carried(world: &World, action: &Action) -> Result<Id, Refusal> {
    if action.operand().is_empty() {
        return Err(Refusal::new(format!("`{}` needs something that you carry.", action.verb())));
    }
    let named = find(action, action.operand(), pack(world))?;
    named.as_slice().first().copied().ok_or(Refusal::new("You carry no such thing."))
}

fn items(world: &World, place: Place) -> impl Iterator<Item = Referent<'_>> {
    let items = Space::of(world).items_at(place).filter(|id| world.read::<Item>(*id).is_some());
    items.filter_map(|id| Some(Referent::new(id, world.read::<Name>(id)?.as_str())))
}

pub(super) fn pack(world: &World) -> impl Iterator<Item = Referent<'_>> {
    items(world, Place::CarriedBy(Id::PLAYER))
}

pub(super) fn offer_carried(world: &World, offers: &mut Offers) {
    pack(world).for_each(|item| offers.add(item.name));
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
        name => find(action, name, here)?.as_slice().first().copied().ok_or("That is not here."),
    };
    Ok(PickUp::new(Id::PLAYER, item.map_err(Refusal::new)?))
}

fn check_drop(world: &World, action: &Action) -> Result<PutDown, Refusal> {
    player_pos(Space::of(world))?;
    Ok(PutDown::new(Id::PLAYER, carried(world, action)?))
}

fn pick_up(InMut(&mut PickUp { actor, item }): InMut<PickUp>, world: &mut Context) {
    world.log(Notice::new("take", "{A} {pick|picks} up {b}.").of(actor).and(item));
    world.raise(Move::new(item, Place::CarriedBy(actor)));
}

fn put_down(InMut(&mut PutDown { actor, item }): InMut<PutDown>, world: &mut Context) {
    let Some(place) = world.place(actor) else { return world.cancel() };
    world.log(Notice::new("drop", "{A} {drop|drops} {b}.").of(actor).and(item));
    world.raise(Move::new(item, place));
}

fn draw_inventory(world: &World, scene: &mut Scene) {
    scene.inventory.extend(Space::of(world).held_by(Id::PLAYER).map(|id| Figure::of(world, id)));
}
