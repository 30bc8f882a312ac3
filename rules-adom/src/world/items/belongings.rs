//! What the player knows of their items, for the kit's bots.

use grond_core::dungeon::{Belonging, Belongings, Operand, Pack};

use super::is_known;
use crate::content::{Effect, Shape};
use crate::gear::{self, Piece, Slot};
use crate::prelude::*;

/// Its kind's worth, with what the player knows of this one.
fn rating(piece: Piece) -> Option<i32> {
    let plus = piece.known_plusses();
    let own = plus.hit + 2 * plus.damage + plus.dv + 3 * plus.pv;
    let is_spoilt = piece.gear.broken || piece.is_known_cursed();
    piece.kind.worth().map(|worth| if is_spoilt { 0 } else { worth + own })
}

fn describe(world: &Context, piece: Piece) -> Belonging {
    let Piece { id, gear, kind } = piece;
    let legal = |verb| {
        let action = Action::with(verb, &id.word());
        (gear.price.is_none() && action.is_legal_command(world)).then_some(action)
    };
    let mut it = Belonging::new(id);
    (it.count, it.is_known, it.is_worn) = (gear.count, is_known(world, piece), gear.slot.is_some());
    it.slot =
        gear.slot.or(kind.category.slots().first().copied()).map(|slot| Key::new(slot.word()));
    if !it.is_known {
        return it;
    }
    // Neither a shield nor a weapon that can be rated takes the place of a two-handed one.
    let needs_a_hand = piece.is(Category::Shield) || piece.is(Category::Weapon);
    let are_hands_full =
        || gear::in_slot(world, Slot::RightHand).is_some_and(|it| it.kind.two_handed);
    if let Some(rating) = rating(piece) {
        it.rating = rating;
        it.to_wear =
            (!(it.is_worn || needs_a_hand && are_hands_full())).then(|| legal("equip")).flatten();
    }
    it.shape = kind.shape;
    for effect in kind.effects.iter().filter(|_| kind.damage.is_none()) {
        match (effect, kind.shape == Shape::Caster) {
            (Effect::Heal(dice), true) => it.healing += mean(*dice),
            (Effect::Harm { dice, .. }, false) => it.damage += mean(*dice),
            _ => {}
        }
    }
    if !kind.effects.is_empty() && !piece.is_known_spent() {
        it.to_use = legal("employ");
    }
    if kind.is_meal() {
        (it.food, it.to_use) = (kind.nutrition, legal("eat"));
    }
    it
}

pub(super) fn install(rules: &mut Rules) {
    rules.answers(|world, Belongings| {
        Pack(gear::held(world).map(|piece| describe(world, piece)).collect())
    });
}
