//! Joining, splitting, using up and wearing items, whatever component holds their state.

use bevy_ecs::component::Mutable;
use grond_engine::prelude::*;
use grond_engine::things::Things;

/// The state of an item, or of several equal ones. [`Stack`](super::Stack) is the kit's. A game
/// whose items have more to them, such as curses or rust, implements this for its own component.
pub trait Stackable: Component<Mutability = Mutable> + Clone + PartialEq {
    /// A place on the body.
    type Slot: Copy + PartialEq;

    /// How many items it is.
    fn count(&self) -> i32;

    /// Where it is worn.
    fn slot(&self) -> Option<Self::Slot>;

    /// This state, with another count and slot.
    #[must_use]
    fn with(&self, count: i32, slot: Option<Self::Slot>) -> Self;

    /// Whether it joins its equals.
    fn stacks(&self) -> bool {
        true
    }

    /// Makes a new item of this state, which is nowhere.
    fn make(self, world: &mut Context) -> Id;

    /// Brings the item's name, look and other components up to date with its state.
    fn update(world: &mut Context, item: Id);

    /// The actor whose bonuses depend on an item in that place: by default, whoever wears it.
    fn bearer(place: Place) -> Option<Id> {
        match place {
            Place::WornBy(actor) => Some(actor),
            _ => None,
        }
    }

    /// Works out an actor's bonuses anew, once they have gained or lost an item.
    fn sum_bonuses(world: &mut Context, bearer: Id);

    /// Gives an item this state, and [updates](Self::update) it.
    fn store(self, world: &mut Context, item: Id) {
        world.edit(item, |state: &mut Self| *state = self);
        Self::update(world, item);
    }

    /// [Updates](Self::update) every item in the world that `is_meant`, in the order of their ids.
    fn update_all(world: &mut Context, is_meant: impl Fn(&Context, &Self, &Look) -> bool) {
        for (id, entity) in world.resource::<Things>().in_order() {
            let item = world.get::<Self>(entity).zip(world.get::<Look>(entity));
            if item.is_some_and(|(state, look)| is_meant(world, state, look)) {
                Self::update(world, id);
            }
        }
    }

    /// Moves an item to a place, or adds it to an equal stack there, and returns the stack that will
    /// hold it. What holds other things never stacks.
    fn merge(world: &mut Context, item: Id, place: Place) -> Option<Id> {
        let state = world.read::<Self>(item).map(|it| it.with(it.count(), None))?;
        let is_empty = |id| world.space().held_by(id).next().is_none();
        let joined = world.space().items_at(place).find_map(|id| {
            let other = world.read::<Self>(id).filter(|_| id != item && state.stacks())?;
            let is_equal = other.with(state.count(), other.slot()) == state;
            (is_equal && is_empty(id) && is_empty(item))
                .then(|| (id, other.with(other.count().saturating_add(state.count()), None)))
        });
        let Some((stack, sum)) = joined else {
            world.raise(Move::new(item, place));
            return Some(item);
        };
        sum.store(world, stack);
        world.raise(Remove::new(item));
        Some(stack)
    }

    /// Some of a stack, as an item apart, which the caller must move or remove. That is the stack
    /// itself if it has no more.
    fn split(world: &mut Context, item: Id, count: i32) -> Id {
        let count = count.max(1);
        let Some(all) = world.read::<Self>(item).filter(|all| all.count() > count) else {
            return item;
        };
        let (part, rest) = (all.with(count, None), all.with(all.count() - count, all.slot()));
        rest.store(world, item);
        part.make(world)
    }

    /// Destroys some of a stack.
    fn use_up(world: &mut Context, item: Id, count: i32) {
        match world.read::<Self>(item) {
            Some(all) if all.count() > count => {
                all.with(all.count().saturating_sub(count), all.slot()).store(world, item);
            }
            Some(_) => world.raise(Remove::new(item)),
            None => {}
        }
    }

    /// What an actor wears in a slot.
    fn in_slot(world: &Context, actor: Id, slot: Self::Slot) -> Option<Id> {
        let mut worn = world.space().items_at(Place::WornBy(actor));
        worn.find(|id| world.read::<Self>(*id).is_some_and(|it| it.slot() == Some(slot)))
    }

    /// Whether an item that is worn in `slot` leaves no room in an `other`, as a two-handed
    /// sword leaves none for a shield.
    fn also_fills(_world: &Context, _item: Id, _slot: Self::Slot, _other: Self::Slot) -> bool {
        false
    }

    /// What an actor must take off before they wear an item in a slot.
    fn in_the_way(world: &Context, actor: Id, item: Id, slot: Self::Slot) -> Vec<Id> {
        let clashes = |worn: &Id| {
            world.read::<Self>(*worn).and_then(Self::slot).is_some_and(|other| {
                other == slot
                    || Self::also_fills(world, item, slot, other)
                    || Self::also_fills(world, *worn, other, slot)
            })
        };
        world
            .space()
            .items_at(Place::WornBy(actor))
            .filter(|id| *id != item)
            .filter(clashes)
            .collect()
    }

    /// Has an actor wear an item in an empty slot.
    fn put_on(world: &mut Context, actor: Id, item: Id, slot: Self::Slot) {
        if let Some(state) = world.write::<Self>(item) {
            *state = state.with(state.count(), Some(slot));
            world.raise(Move::new(item, Place::WornBy(actor)));
        }
    }

    /// Call it after each [`Move`]. However an item leaves a body, it then leaves its slot, and the
    /// bonuses of its old and new [bearers](Self::bearer) are summed.
    fn follow(world: &mut Context, &Move { thing, from, to, .. }: &Move) {
        let (old, new) = (Self::bearer(from), Self::bearer(to));
        let Some(state) = old.or(new).and_then(|_| world.write::<Self>(thing)) else { return };
        if state.slot().is_some() && new.map(Place::WornBy) != Some(to) {
            *state = state.with(state.count(), None);
        }
        for bearer in old.filter(|_| old != new).into_iter().chain(new) {
            Self::sum_bonuses(world, bearer);
        }
    }

    /// Call it before each [`Remove`]. It moves the thing off its [bearer](Self::bearer), so that
    /// their bonuses follow.
    fn release(world: &mut Context, thing: Id) {
        if world.place(thing).and_then(Self::bearer).is_some() {
            world.raise(Move::new(thing, Place::Nowhere));
        }
    }
}
