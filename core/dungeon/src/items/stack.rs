//! An item of one of the game's kinds: making one, and how it is shown.

use grond_engine::frame::Figure;
use grond_engine::items::{Weapon, Weight};
use grond_engine::prelude::*;
use grond_engine::text::{capitalised, unknown};
use serde::{Deserialize, Serialize};

use super::identification::{disguise, is_known, learn_quietly};
use super::{ItemKey, ItemKind, ItemKinds, Stackable, wearing};
use crate::dialogue::Then;

pub(super) const DICE: Key = Key::new("core.items");
/// The most items with charges, which do not stack, that are made at once.
const MOST_APART: i32 = 100;
/// The priority of the painters that add to the figures which others have drawn.
const AFTER_THE_LEVEL: i32 = 100;

pub(super) fn add_stacks(rules: &mut Rules) {
    rules.component::<Stack>().resolve(spawn);
    rules.draw(AFTER_THE_LEVEL, |world, scene| {
        for figure in figures(scene) {
            let count = world.read::<Stack>(figure.id).map(|stack| stack.count.unsigned_abs());
            figure.count = count.unwrap_or(figure.count);
        }
    });
    rules.annotate(AFTER_THE_LEVEL, |world, scene| {
        let world = &Context::of(world);
        for figure in figures(scene).filter(|figure| figure.note.is_empty()) {
            figure.note = note(world, figure.id);
        }
    });
}

fn figures(scene: &mut Scene) -> impl Iterator<Item = &mut Figure> {
    scene.inventory.iter_mut().chain(&mut scene.items)
}

/// An item of one of the game's [kinds](super::ItemRules::items), or several equal ones. To change
/// one, [store](Stackable::store) it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stack {
    /// Its kind.
    pub kind: ItemKey,
    /// How many it is.
    pub count: i32,
    /// The uses left, if its kind has charges.
    pub charges: Option<i32>,
    /// Where it is worn.
    pub slot: Option<Key>,
}

impl Saved for Stack {
    const NAME: &'static str = "core.stack";
}

impl Stack {
    /// An item's state and its kind.
    pub fn of<'a>(world: &'a Context, item: Id) -> Option<(Self, &'a ItemKind)> {
        let stack = *world.read::<Self>(item)?;
        Some((stack, world.get_resource::<ItemKinds>()?.get(stack.kind)?))
    }
}

impl Stackable for Stack {
    type Slot = Key;

    fn count(&self) -> i32 {
        self.count
    }

    fn slot(&self) -> Option<Key> {
        self.slot
    }

    fn with(&self, count: i32, slot: Option<Key>) -> Self {
        Self { count, slot, ..*self }
    }

    fn also_fills(world: &Context, item: Id, _: Key, other: Key) -> bool {
        Self::of(world, item).is_some_and(|(_, kind)| kind.also_fills.contains(&other))
    }

    fn stacks(&self) -> bool {
        self.charges.is_none()
    }

    fn make(self, world: &mut Context) -> Id {
        let item = world.make(Place::Nowhere, (Item, self));
        Self::update(world, item);
        item
    }

    fn sum_bonuses(world: &mut Context, bearer: Id) {
        wearing::sum_bonuses(world, bearer);
    }

    fn update(world: &mut Context, item: Id) {
        let Some((stack, kind)) = Self::of(world, item) else { return };
        // Neither the name nor the content key may give an unknown kind away.
        let (name, look) = match disguise(world, stack.kind) {
            Some(it) => (&it.name, Look::new(&it.name, it.glyph(kind))),
            None => (&kind.name, super::identification::known_look(world, stack.kind, kind)),
        };
        let shown = (Name::common(name), look, Weight(kind.weight.saturating_mul(stack.count)));
        match kind.weapon.map(|it| Weapon::new(it.dice.into(), it.sides.max(1).into())) {
            Some(weapon) => world.attach(item, (shown, weapon)),
            None => world.attach(item, shown),
        }
    }
}

/// Makes an item of a kind in a place, where it joins its equals. It is a fault if there is no such
/// kind.
///
/// At [`Place::WornBy`], one is put on if it has a slot and that is empty, and the rest are carried.
/// The player knows the kind of what is made on their body.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SpawnItem {
    /// Its kind.
    pub kind: ItemKey,
    /// Where.
    pub place: Place,
    /// How many. With none, the kind's `count` is rolled.
    pub count: Option<i32>,
    /// Whether the player knows its kind from now on.
    pub is_known: bool,
    /// The stack that it became or joined, for `After` handlers.
    pub item: Option<Id>,
}

impl SpawnItem {
    /// The making of as many as the kind's table says.
    pub fn new(kind: ItemKey, place: impl Into<Place>) -> Self {
        Self { kind, place: place.into(), count: None, is_known: false, item: None }
    }

    /// The making of one of the player's first belongings: known, and worn if it can be.
    pub fn outfit(kind: ItemKey) -> Self {
        Self::new(kind, Place::WornBy(Id::PLAYER))
    }

    /// Sets how many are made.
    #[must_use]
    pub const fn times(self, count: i32) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Has the player know its kind.
    #[must_use]
    pub const fn known(self) -> Self {
        Self { is_known: true, ..self }
    }
}

impl Intent for SpawnItem {
    const RESOLVED_BY: Option<&str> = Some("items");
}

fn spawn(InMut(spawn): InMut<SpawnItem>, world: &mut Context) -> Result {
    let (kinds, key) = (world.resource::<ItemKinds>().clone(), spawn.kind);
    let kind = kinds.get(key).ok_or_else(|| {
        let keys: Vec<_> = kinds.iter().map(|(key, _)| key.0).collect();
        unknown("kind of item", key.0.as_str(), keys.iter().map(Key::as_str))
    })?;
    let mut roll = |dice: Option<Dice>| dice.map(|dice| dice.roll(world.dice(DICE)));
    let count = spawn.count.or_else(|| roll(kind.count).map(|count| count.max(1))).unwrap_or(1);
    let charges = roll(kind.charges).map(|charges| charges.max(0));
    if count < 1 {
        return Ok(());
    }
    if spawn.is_known || spawn.place == Place::WornBy(Id::PLAYER) {
        learn_quietly(world, key);
    }
    let (place, wearer) = match spawn.place {
        Place::WornBy(actor) => (Place::CarriedBy(actor), Some(actor)),
        place => (place, None),
    };
    let together = if charges.is_some() { 1 } else { count };
    let item = Stack { kind: key, count: together, charges, slot: None }.make(world);
    spawn.item = Stack::merge(world, item, place);
    if let (Some(actor), Some(item), Some(slot)) = (wearer, spawn.item, kind.slot)
        && Stack::in_the_way(world, actor, item, slot).is_empty()
    {
        world.raise(Then::new(move |world| wearing::put_one_on(world, actor, item, slot)));
    }
    (together..count.min(MOST_APART)).for_each(|_| world.raise(spawn.times(1)));
    Ok(())
}

/// An item's numbers, as far as the player knows them: `armour +2, 3 charges`.
fn numbers(world: &Context, item: Id) -> String {
    let known = Stack::of(world, item).filter(|(stack, _)| is_known(world, stack.kind));
    let Some((stack, kind)) = known else { return String::new() };
    let weapon = kind.weapon.map(|it| format!("{}d{}", it.dice, it.sides));
    let bonuses = kind.bonuses.iter().map(|(stat, amount)| format!("{stat} {amount:+}"));
    let charges = stack.charges.map(|n| format!("{n} charge{}", if n == 1 { "" } else { "s" }));
    weapon.into_iter().chain(bonuses).chain(charges).collect::<Vec<_>>().join(", ")
}

/// An item's numbers and its description, as far as the player knows them.
pub(super) fn note(world: &Context, item: Id) -> String {
    let known = Stack::of(world, item).filter(|(stack, _)| is_known(world, stack.kind));
    let description = known.map_or("", |(_, kind)| &kind.description);
    match numbers(world, item).as_str() {
        "" => description.to_owned(),
        numbers => format!("{}. {description}", capitalised(numbers)).trim_end().to_owned(),
    }
}

/// An item's row in a menu, such as `dart ×12` or `mail (worn, armour +3)`.
pub fn item_label(world: &Context, item: Id) -> String {
    counted_label(world, item, world.read::<Stack>(item).map_or(1, |stack| stack.count))
}

pub(super) fn counted_label(world: &Context, item: Id, count: i32) -> String {
    let count = if count > 1 { format!(" ×{count}") } else { String::new() };
    let is_worn = matches!(world.place(item), Some(Place::WornBy(_)));
    let remarks = match (is_worn, numbers(world, item).as_str()) {
        (false, "") => String::new(),
        (true, "") => " (worn)".to_owned(),
        (false, numbers) => format!(" ({numbers})"),
        (true, numbers) => format!(" (worn, {numbers})"),
    };
    format!("{}{count}{remarks}", world.name(item))
}
