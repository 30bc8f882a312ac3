//! How an item's alignment and its curse change what it does for its wearer.

use crate::content::core_stat;
use crate::gear::{self, Piece};
use crate::prelude::*;

/// What a curse takes from a benefit: a third, rounded up. Ours.
pub(super) const fn blight(benefit: i32) -> i32 {
    if benefit > 0 { (benefit + 2) / 3 } else { 0 }
}

fn add_temper(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    let owner = world.resource::<Alignment>().side();
    let is_in_place =
        |it: &Piece| it.kind.category.slots().iter().any(|at| it.gear.slot == Some(*at));
    for piece in gear::worn(world).filter(is_in_place) {
        let sympathy = piece.kind.alignment.map_or(0, |side| side.sympathy(owner));
        modifiers.add(Bonus::Hit, sympathy);
        modifiers.add(Bonus::Dv, sympathy);
        if piece.gear.sanctity != Sanctity::Cursed {
            continue;
        }
        modifiers.add(Bonus::Dv, -blight(piece.dv()));
        modifiers.add(Bonus::Pv, -blight(piece.pv()));
        match piece.kind.category {
            Category::Weapon => modifiers.add(Bonus::Hit, -2),
            Category::Launcher => modifiers.add(Bonus::MissileHit, -2),
            _ => {}
        }
        let given = piece.kind.bonus.iter().filter(|_| !piece.gear.broken);
        for (bonus, amount) in given.filter(|(bonus, _)| core_stat(**bonus).is_some()) {
            modifiers.add(*bonus, -blight(*amount));
        }
    }
}

fn follow_deed(_: InMut<ShiftAlignment>, world: &mut Context) {
    if gear::worn(world).any(|piece| piece.kind.alignment.is_some()) {
        world.raise(Refresh::default());
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.before(add_temper).after(follow_deed);
}
