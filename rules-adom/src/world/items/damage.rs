//! Rust, breakage, and what the elements do to the player's things. ADOM manual, "The Inventory":
//! cursed items are damaged more often, and blessed ones less. The odds are ours.

use super::{DICE, alter_one, any_of, ids, remark};
use crate::content::Material;
use crate::gear::{self, Piece};
use crate::ground::{self};
use crate::harm::Hurt;
use crate::prelude::*;

/// Odds are in parts of this.
const CERTAIN: i32 = 10_000;
/// That a blow damages an ordinary weapon that deals it, or armour that takes it.
const STRAIN: i32 = 10;
/// That a step in water harms one item.
const DAMP: i32 = 2_500;
/// That a point of fire, cold or acid harms one item.
const PER_POINT: i32 = 300;
/// The most that those points come to.
const FIERCEST: i32 = 6_000;

/// The player has come into water.
pub(super) struct Soak;

/// A blow has landed with this weapon of the player's or, if there is none, on the player.
pub(super) struct Strain(pub(super) Option<Id>);

intents!(Soak, Strain);

/// What becomes of `odds` for an item of this status and material.
pub(super) const fn frailty(odds: i32, sanctity: Sanctity, material: Material) -> i32 {
    let odds = match sanctity {
        Sanctity::Cursed => odds * 3,
        Sanctity::Uncursed => odds,
        Sanctity::Blessed => odds / 3,
    };
    match material {
        Material::Mithril => odds / 2,
        Material::Adamantium => odds / 4,
        _ => odds,
    }
}

/// One of `items` by lot, if it fails to withstand the `odds`.
fn victim(world: &mut Context, items: &[Id], odds: i32) -> Option<Id> {
    let item = any_of(world, items)?;
    let piece = gear::piece(world, item).filter(|piece| !piece.kind.artifact)?;
    let odds = frailty(odds, piece.gear.sanctity, piece.kind.material);
    (world.dice(DICE).die(CERTAIN) <= odds).then_some(item)
}

pub(super) fn rust(world: &mut Context, item: Id) {
    remark(world, item, "rust", "Rust eats into {one}.");
    alter_one(world, item, |gear| gear.rusty = true);
}

pub(super) fn is_spoilt_by_water(piece: Piece) -> bool {
    piece.is(Category::Scroll) && !piece.kind.artifact
}

pub(crate) fn is_armour(piece: Piece) -> bool {
    matches!(piece.kind.category.symbol(), '[' | '~')
}

/// Takes a point from a weapon's damage or from armour's PV. What was rusty, or had none to
/// lose, or is worse than its kind already, breaks.
fn batter(world: &mut Context, item: Id) {
    let Some(piece) = gear::piece(world, item).filter(|piece| !piece.gear.broken) else { return };
    let (is_armour, gear) = (is_armour(piece), piece.gear);
    if gear.rusty || gear.damage < 0 || gear.pv < 0 || (is_armour && piece.pv() <= 0) {
        remark(world, item, "break", "You hear {one} break!");
        gear::change(world, item, |gear| gear.broken = true);
    } else {
        remark(world, item, "dent", "You find {one} damaged.");
        gear::change(world, item, |gear| {
            *(if is_armour { &mut gear.pv } else { &mut gear.damage }) -= 1
        });
    }
}

fn watch_blow(InMut(attack): InMut<Attack>, mut intents: ResMut<Intents>) {
    match (attack.result, attack.actor, attack.target) {
        (Some(Blow::Miss | Blow::Fumble) | None, ..) => {}
        (_, Id::PLAYER, _) if attack.weapon.is_some() => intents.raise(Strain(attack.weapon)),
        (.., Id::PLAYER) => intents.raise(Strain(None)),
        _ => {}
    }
}

fn strain(InMut(&mut Strain(weapon)): InMut<Strain>, world: &mut Context) {
    // Nearly every blow ends here, with odds that even a cursed item would withstand.
    let worst = frailty(STRAIN, Sanctity::Cursed, Material::Iron);
    if world.dice(DICE).die(CERTAIN) > worst || !world.is_alive(Id::PLAYER) {
        return;
    }
    let items = ids(gear::worn(world), |piece| match weapon {
        Some(weapon) => piece.id == weapon && piece.gear.count == 1 && piece.kind.damage.is_some(),
        None => is_armour(piece),
    });
    if let Some(item) = victim(world, &items, (CERTAIN * STRAIN + worst - 1) / worst) {
        batter(world, item);
    }
}

fn soak(_: InMut<Soak>, world: &mut Context) {
    let is_bridged = matches!(ground::fixture_at(world, world.here()), Some((_, Fixture::Bridge)));
    if is_bridged || world.has(Id::PLAYER, Trait::Flies) || !world.is_alive(Id::PLAYER) {
        return;
    }
    let items = ids(gear::held(world), |piece| piece.can_rust() || is_spoilt_by_water(piece));
    let Some(item) = victim(world, &items, DAMP) else { return };
    if gear::piece(world, item).is_some_and(Piece::can_rust) {
        return rust(world, item);
    }
    remark(world, item, "spoil", "The water ruins {one}.");
    gear::use_up(world, item, 1);
}

/// Only what gets through the player's resistance harms their things.
fn weather(InMut(hurt): InMut<Hurt>, world: &mut Context) {
    use Material::{Cloth, Glass, Iron, Leather, Paper, Wood};

    if hurt.target != Id::PLAYER || hurt.amount <= 0 || !world.is_alive(Id::PLAYER) {
        return;
    }
    let items = match hurt.element {
        Element::Fire => ids(gear::pack(world), |it| {
            matches!(it.kind.material, Paper | Wood | Cloth)
                && !it.kind.traits.has(Trait::ResistsFire)
        }),
        Element::Cold => {
            ids(gear::pack(world), |it| it.kind.material == Glass && !it.is(Category::Gem))
        }
        Element::Acid => ids(gear::worn(world), |it| {
            matches!(it.kind.material, Iron | Wood | Leather | Cloth)
                && (is_armour(it) || it.is(Category::Weapon))
        }),
        _ => return,
    };
    let odds = hurt.amount.saturating_mul(PER_POINT).min(FIERCEST);
    let Some(item) = victim(world, &items, odds) else { return };
    let template = match hurt.element {
        Element::Fire => "Fire consumes {one} in your pack!",
        Element::Cold => "Frost bursts {one} in your pack!",
        _ if gear::piece(world, item).is_some_and(Piece::can_rust) => return rust(world, item),
        _ => return batter(world, item),
    };
    remark(world, item, "destroy", template);
    gear::use_up(world, item, 1);
}

pub(super) fn install(rules: &mut Rules) {
    rules.after(watch_blow).resolve(strain).resolve(soak).after(weather);
}
