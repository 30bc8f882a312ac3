//! What the player knows of their items, as values for a bot.

use grond_engine::game::Inquiry;
use grond_engine::prelude::*;

use super::carrying::pack;
use super::{ItemKind, Stack, Usable, is_known};
use crate::aiming::Shape;
use crate::dialogue::Operand;
use crate::effects::Effect;

/// Asks a [`View`] for the player's [`Pack`]. The kit's items answer it. A game with items of its
/// own [answers](Rules::answers) it itself.
///
/// ```
/// use grond_core::dungeon::Belongings;
/// use grond_core::prelude::*;
///
/// fn see_to_the_pack(view: View, is_hurt: bool) -> Option<Action> {
///     let pack = view.inquire(Belongings);
///     let heal = pack.best_healing().filter(|_| is_hurt).and_then(|it| it.to_use.clone());
///     heal.or_else(|| pack.upgrade()?.to_wear.clone())
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Belongings;

impl Inquiry for Belongings {
    type Answer = Pack;
}

/// All that the player carries and wears.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack(pub Vec<Belonging>);

/// An item of the player's, as far as they know it. An unknown one rates, heals and harms nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Belonging {
    /// Its id.
    pub id: Id,
    /// How many it is.
    pub count: i32,
    /// Whether they can name its kind.
    pub is_known: bool,
    /// Where it is worn, or would be.
    pub slot: Option<Key>,
    /// The other slots that it leaves no room in.
    pub also_fills: Vec<Key>,
    /// Whether it is worn now.
    pub is_worn: bool,
    /// How good it is in its slot, where nothing at all is 0.
    pub rating: i32,
    /// The health that using it gives the player, on average.
    pub healing: i32,
    /// The health that using it takes from each target other than the player, on average.
    pub damage: i32,
    /// The points of food that using it gives, on average.
    pub food: i32,
    /// Whom its effects reach.
    pub shape: Shape,
    /// The action that puts it on, if one would be accepted.
    pub to_wear: Option<Action>,
    /// The action that uses it, if one would be accepted. It may then ask for a target.
    pub to_use: Option<Action>,
}

impl Belonging {
    /// One known item that is good for nothing.
    pub const fn new(id: Id) -> Self {
        Self {
            id,
            count: 1,
            is_known: true,
            slot: None,
            also_fills: Vec::new(),
            is_worn: false,
            rating: 0,
            healing: 0,
            damage: 0,
            food: 0,
            shape: Shape::Caster,
            to_wear: None,
            to_use: None,
        }
    }
}

impl Pack {
    /// The item that would gain the most over what it would replace, if any would gain.
    pub fn upgrade(&self) -> Option<&Belonging> {
        let gain = |new: &&Belonging| {
            let fills = |it: &Belonging, slot| it.also_fills.iter().any(|key| Some(*key) == slot);
            let clashes = |old: &Belonging| fills(new, old.slot) || fills(old, new.slot);
            let worn = self.0.iter().filter(|old| old.is_worn);
            let replaced = worn.filter(|old| old.slot == new.slot || clashes(old));
            replaced.fold(new.rating, |gain, old| gain.saturating_sub(old.rating))
        };
        let wearable = self.0.iter().filter(|it| it.is_known && it.to_wear.is_some());
        wearable.max_by_key(gain).filter(|best| gain(best) > 0)
    }

    /// The usable item that is known to heal the most, if any is known to heal.
    pub fn best_healing(&self) -> Option<&Belonging> {
        self.0.iter().filter(|it| it.healing > 0 && it.to_use.is_some()).max_by_key(|it| it.healing)
    }
}

fn rating(kind: &ItemKind) -> i32 {
    let blow = kind.weapon.map_or(0, |it| i32::from(it.dice) * (i32::from(it.sides) + 1) / 2);
    kind.rating.unwrap_or_else(|| kind.bonuses.values().copied().fold(blow, i32::saturating_add))
}

/// What effects add to their target's health, on average.
fn health_gained(effects: &[Effect]) -> i32 {
    let gain = |effect: &Effect| match *effect {
        Effect::Heal { pool: Pool::HEALTH, amount } => amount.min().midpoint(amount.max()),
        Effect::Damage { pool: Pool::HEALTH, amount } => -amount.min().midpoint(amount.max()),
        _ => 0,
    };
    effects.iter().map(gain).fold(0, i32::saturating_add)
}

fn food(effects: &[Effect]) -> i32 {
    let points = |effect: &Effect| match *effect {
        Effect::Feed { amount } => amount.min().midpoint(amount.max()),
        _ => 0,
    };
    effects.iter().map(points).fold(0, i32::saturating_add)
}

fn describe(world: &Context, id: Id) -> Belonging {
    let legal = |verb| Some(Action::with(verb, &id.word())).filter(|it| it.is_legal_command(world));
    let mut it = Belonging::new(id);
    it.is_worn = world.place(id) == Some(Place::WornBy(Id::PLAYER));
    let mut gained = world.read::<Usable>(id).map_or(0, |usable| health_gained(&usable.0));
    it.food = world.read::<Usable>(id).map_or(0, |usable| food(&usable.0));
    if let Some((stack, kind)) = Stack::of(world, id) {
        (it.count, it.slot, it.is_known) = (stack.count, kind.slot, is_known(world, stack.kind));
        if it.is_known {
            it.also_fills.clone_from(&kind.also_fills);
            it.food = food(&kind.effects);
            (it.rating, it.shape, gained) =
                (rating(kind), kind.shape, health_gained(&kind.effects));
        }
    }
    match it.shape {
        Shape::Caster => it.healing = gained.max(0),
        _ => it.damage = gained.saturating_neg().max(0),
    }
    (it.to_wear, it.to_use) = (it.slot.and_then(|_| legal("wear")), legal("use"));
    it
}

pub(super) fn list(world: &Context, _: Belongings) -> Pack {
    Pack(pack(world).map(|item| describe(world, item.id)).collect())
}
