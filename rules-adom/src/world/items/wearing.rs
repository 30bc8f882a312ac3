//! Putting things on and taking them off. ADOM manual, "The Inventory".

use grond_core::dungeon::ask;

use super::lists::slot_menu;
use super::menus::{self, Menu};
use super::{Tidy, recognise, remark};
use crate::content::core_stat;
use crate::dialogue::ItemWords;
use crate::gear::{self, Gear, Piece, Slot, Stow};
use crate::modifiers::Modifiers;
use crate::prelude::*;

/// The inventory screen.
pub(super) const SCREEN: &str = "inventory";

enum Equip {
    Browse,
    Wear(Id, Slot),
    TakeOff(Id),
    /// Leaves an item in the pack.
    Keep(Id),
}

/// A change that was made on the inventory screen, which then comes back.
struct OnScreen(Equip);

/// Puts an item in a slot that has been emptied for it.
struct Don(Id, Slot);

/// The item is in its slot, and its numbers show.
struct Donned(Id);

intents!(Equip, OnScreen, Don, Donned);

/// Whether an item may be in a slot. A hand holds anything but coins.
pub(super) fn fits(piece: Piece, slot: Slot) -> bool {
    piece.kind.category.slots().contains(&slot)
        || (Slot::HANDS.contains(&slot) && !piece.is(Category::Gold))
}

fn is_of_use(piece: Piece, slot: Slot) -> bool {
    let is_handy = piece.is(Category::Tool) && piece.kind.damage.is_some();
    piece.kind.category.slots().contains(&slot)
        || (Slot::HANDS.contains(&slot) && (is_handy || piece.serves(Purpose::Torch)))
}

fn is_cursed(piece: &Piece) -> bool {
    piece.gear.sanctity == Sanctity::Cursed
}

/// A curse that the player has yet to learn of is no ground for a refusal.
fn check_loose(world: &Context, piece: Piece) -> Result<(), Halt> {
    if is_cursed(&piece) && piece.gear.knows_sanctity {
        let name = world.read::<Name>(piece.id).map(Name::definite).unwrap_or_default();
        return Err(format!(
            "A curse binds {name} to you. Prayer, holy water or a scroll can lift it."
        )
        .into());
    }
    Ok(())
}

fn check_wear<'a>(words: &mut Words<'a>, piece: Piece<'a>, slot: Slot) -> Result<Equip, Halt> {
    let world = words.world;
    let slot =
        if piece.kind.two_handed && Slot::HANDS.contains(&slot) { Slot::RightHand } else { slot };
    slot.obstacle(world.resource::<Modifiers>().traits).map_or(Ok(()), Err)?;
    let others = Gear::in_the_way(world, Id::PLAYER, piece.id, slot).into_iter();
    others.filter_map(|id| gear::piece(world, id)).try_for_each(|worn| check_loose(world, worn))?;
    // ADOM manual, Appendix B, `Check_Item_In_Hand`.
    let is_odd = !piece.kind.category.slots().contains(&slot)
        && !piece.serves(Purpose::PickAxe)
        && !piece.serves(Purpose::Torch);
    if is_odd && world.resource::<Options>().check_item_in_hand {
        words.confirm(|| format!("Really wield the {}?", gear::label(world, piece)))?;
    }
    Ok(Equip::Wear(piece.id, slot))
}

/// Takes off what is in a slot or, if it is empty or more words follow, fills it.
fn check_slot(words: &mut Words, slot: Slot) -> Result<Equip, Halt> {
    let world = words.world;
    if let (Some(worn), None) = (gear::in_slot(world, slot), words.peek()) {
        return check_loose(world, worn).map(|()| Equip::TakeOff(worn.id));
    }
    // The menu lists what is of use there. Whatever else a hand can hold must be named.
    let is_named = words.peek().is_some_and(|word| !word.starts_with("only "));
    let suits = |piece: Piece| if is_named { fits(piece, slot) } else { is_of_use(piece, slot) };
    let piece = words.carried("Equip what?", "You have nothing to put there.", suits)?;
    check_wear(words, piece, slot)
}

/// Where an item goes if the player does not say: a second ring goes on the other hand.
fn usual_slot(world: &Context, piece: Piece) -> Slot {
    let is_taken = |slot| gear::in_slot(world, slot).is_some();
    match piece.kind.category.slots() {
        [Slot::RightRing, other] if is_taken(Slot::RightRing) && !is_taken(*other) => *other,
        slots => slots.first().copied().unwrap_or(Slot::RightHand),
    }
}

fn check_equip(words: &mut Words) -> Result<Equip, Halt> {
    let Some(word) = words.peek() else { return Ok(Equip::Browse) };
    if let Some(slot) = Slot::named(word) {
        words.take();
        return check_slot(words, slot);
    }
    let wearable = |piece: Piece| fits(piece, Slot::RightHand);
    let piece = words.carried("Equip what?", "You have nothing to equip.", wearable)?;
    check_wear(words, piece, usual_slot(words.world, piece))
}

fn check_screen(words: &mut Words) -> Result<OnScreen, Halt> {
    let world = words.world;
    let word = words.take().ok_or_else(|| words.ask(|| slot_menu(world)))?;
    check_slot(words, Slot::named(word).ok_or("That is no part of your body.")?).map(OnScreen)
}

fn check_offer(words: &mut Words) -> Result<Equip, Halt> {
    let world = words.world;
    let item = words.thing()?;
    let piece = gear::pack(world).find(|piece| piece.id == item).ok_or("It is gone.")?;
    Ok(match words.agrees(|| format!("Ready the {}?", gear::label(world, piece)))? {
        true => Equip::Wear(item, Slot::Missiles),
        false => Equip::Keep(item),
    })
}

/// Moves a worn item to the pack.
pub(super) fn doff(world: &mut Context, item: Id) {
    world.raise(Move::new(item, Place::CarriedBy(Id::PLAYER)));
    world.raise(Stow(item));
}

/// Takes these off, unless one is cursed. Says whether they came off.
fn take_off(world: &mut Context, items: &[Id]) -> bool {
    let stuck = items.iter().filter_map(|item| gear::piece(world, *item)).find(is_cursed);
    if let Some(item) = stuck.map(|piece| piece.id) {
        gear::change(world, item, |gear| gear.knows_sanctity = true);
        remark(world, item, "stuck", "You cannot get {one} off: a curse is at work!");
        return false;
    }
    for &item in items {
        remark(world, item, "unequip", "You put away {heap}.");
        doff(world, item);
    }
    true
}

fn equip(InMut(equip): InMut<Equip>, world: &mut Context) {
    match *equip {
        Equip::Browse => {
            world.charge(0);
            ask(world, SCREEN, ());
        }
        Equip::Keep(item) => world.raise(Tidy(item)),
        Equip::TakeOff(item) => _ = take_off(world, &[item]),
        Equip::Wear(item, slot) => {
            let others = Gear::in_the_way(world, Id::PLAYER, item, slot);
            if take_off(world, &others) {
                world.raise(Don(item, slot));
            }
        }
    }
}

/// Each change takes a turn.
fn on_screen(InMut(OnScreen(change)): InMut<OnScreen>, world: &mut Context) {
    world.charge(grond_core::turns::ACTION_COST);
    world.raise(std::mem::replace(change, Equip::Browse));
    menus::come_back(world, Menu::Inventory);
}

fn don(InMut(&mut Don(item, slot)): InMut<Don>, world: &mut Context) {
    let item = if slot == Slot::Missiles { item } else { Gear::split(world, item, 1) };
    Gear::put_on(world, Id::PLAYER, item, slot);
    world.raise(Donned(item));
}

/// Arms and armour are identified by use, and so is jewellery that changes a number on the screen.
fn shows_itself(piece: Piece) -> bool {
    let Piece { kind, gear, .. } = piece;
    let is_in_place = gear.slot.is_some_and(|slot| kind.category.slots().contains(&slot));
    let is_plain = |bonus: &Bonus| *bonus != Bonus::Hit && core_stat(*bonus).is_some();
    match kind.category {
        Category::Ring | Category::Necklace => {
            is_in_place && (piece.dv() != 0 || piece.pv() != 0 || kind.bonus.keys().any(is_plain))
        }
        Category::Tool | Category::Instrument => kind.damage.is_some(),
        _ => is_in_place,
    }
}

fn donned(InMut(&mut Donned(item)): InMut<Donned>, world: &mut Context) {
    if gear::piece(world, item).is_some_and(shows_itself) {
        recognise(world, item);
        gear::change(world, item, |gear| gear.knows_numbers = true);
    }
    remark(world, item, "equip", "You equip {heap}.");
}

/// Horns, hooves and claws that grow push off what was there, cursed or not. The loss of one item
/// brings another `Refresh`, which sees to the next.
fn outgrow(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    if ![Trait::Horned, Trait::Hoofed, Trait::Clawed].iter().any(|gift| modifiers.traits.has(*gift))
    {
        return;
    }
    let traits = world.resource::<Modifiers>().traits;
    let is_barred = |it: &Piece| it.gear.slot.and_then(|slot| slot.obstacle(traits)).is_some();
    let outgrown = gear::worn(world).find(is_barred).map(|piece| piece.id);
    if let Some(item) = outgrown {
        remark(world, item, "outgrow", "You have outgrown {one}.");
        doff(world, item);
    }
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Open your inventory, to wear, wield or take off things.";
    rules
        .command("equip", "[ITEM | PART[, ITEM]]", help, check_equip)
        .question(SCREEN, check_screen)
        .question(topics::READY, check_offer)
        .resolve(equip)
        .resolve(on_screen)
        .resolve(don)
        .resolve(donned)
        .after(outgrow);
}
