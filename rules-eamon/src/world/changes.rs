//! Plans, and the changes that they are made of.
//!
//! Each of Eamon's commands, and each monster's mind, is a pure function from the [`Surroundings`] to a
//! [`Plan`]. This is the thin layer that carries plans out, one change at a time, so that each
//! change sees all that came of the one before.

use grond_adventure::triggers::TriggerEvent;
use grond_core::items::Latch;
use grond_core::prelude::*;
use grond_core::rooms::{Exit, Lamp, RoomChanges, RoomId, Walk};
use smallvec::SmallVec;

use super::commands::{self, Order};
use super::components::{Fastening, Hands, Known, Portions, Value};
use super::hall::Visit;
use super::sight::{self, Passage};
use super::surroundings::Surroundings;
use super::{DICE, fighting, homecoming};
use crate::abilities::MAX_GOLD;
use crate::model::{ArtifactKind, Consumable};

/// One thing that happens.
pub(super) enum Change {
    Tell(Notice),
    TellPassage(Passage),
    Move(Id, Place),
    /// Tells the thing's description, and notes that it has been seen.
    Describe(Id),
    /// Brings an embedded thing into the open, and describes it.
    Reveal(Id),
    /// Tells the room, with its description even if that has been told before.
    LookAround,
    /// Tells what the thing carries or has inside.
    ListHeld(Id),
    TellStatus,
    TellHint(Option<usize>),
    FindExit(Direction, Exit),
    Ready {
        actor: Id,
        weapon: Id,
    },
    /// Opens or closes a thing and, if it is a door, its other face. Opening unlocks it for good.
    SetOpen(Id, bool),
    SetLit(Id, bool),
    SetAttitude(Id, Attitude),
    /// One portion is eaten or drunk.
    Taste {
        fare: Id,
        by: Id,
    },
    AddGold(i32),
    Strike(Attack),
    /// The readied weapon's damage, against a door or a container.
    Batter(Id),
    /// The player goes to the next room, and those who follow go too.
    Walk(Direction, RoomId),
    /// The player runs for any exit.
    FleeAnywhere,
    GoHome,
    Order(Box<Order>),
    Occur(Box<TriggerEvent>),
}

impl Intent for Change {}

/// What is to happen, in order.
#[derive(Default)]
#[must_use]
pub(super) struct Plan {
    changes: SmallVec<[Change; 3]>,
    /// Whether the attempt fails. It then takes no time, and no trigger runs after it.
    pub(super) fails: bool,
    /// The question to ask first. The plan is made again when the player has said yes.
    pub(super) question: Option<&'static str>,
}

impl Plan {
    pub(super) fn of(change: impl Into<Change>) -> Self {
        Self::default().then(change)
    }

    /// An attempt that fails, but tells the player something.
    pub(super) fn fail(notice: Notice) -> Self {
        Self::of(notice).failing()
    }

    pub(super) fn failing(self) -> Self {
        Self { fails: true, ..self }
    }

    pub(super) fn then(mut self, change: impl Into<Change>) -> Self {
        self.changes.push(change.into());
        self
    }

    pub(super) fn and(mut self, changes: impl IntoIterator<Item = impl Into<Change>>) -> Self {
        self.changes.extend(changes.into_iter().map(Into::into));
        self
    }

    pub(super) fn after_asking(self, question: &'static str) -> Self {
        Self { question: Some(question), ..self }
    }

    pub(super) fn raise(self, world: &mut Context) {
        // Most plans are empty, and finding the queue is not free.
        if self.changes.is_empty() {
            return;
        }
        let mut intents = world.resource_mut::<Intents>();
        self.changes.into_iter().for_each(|change| intents.raise(change));
    }
}

impl IntoIterator for Plan {
    type Item = Change;
    type IntoIter = smallvec::IntoIter<[Change; 3]>;

    fn into_iter(self) -> Self::IntoIter {
        self.changes.into_iter()
    }
}

impl From<Notice> for Change {
    fn from(notice: Notice) -> Self {
        Self::Tell(notice)
    }
}

impl From<Order> for Change {
    fn from(order: Order) -> Self {
        Self::Order(Box::new(order))
    }
}

impl From<TriggerEvent> for Change {
    fn from(trigger_event: TriggerEvent) -> Self {
        Self::Occur(Box::new(trigger_event))
    }
}

/// Makes a plan that needs dice, and raises it.
pub(super) fn decide(world: &mut Context, plan: impl FnOnce(Surroundings, &mut Stream) -> Plan) {
    let mut dice = world.dice(DICE).clone();
    let plan = plan(Surroundings::of(world), &mut dice);
    *world.dice(DICE) = dice;
    plan.raise(world);
}

/// A door and its other face, or any other thing alone.
pub(super) fn faces(world: &World, id: Id) -> impl Iterator<Item = Id> + use<> {
    let twin = match Surroundings::of(world).kind(id) {
        Some(ArtifactKind::Door { twin, .. }) => *twin,
        _ => None,
    };
    std::iter::once(id).chain(twin)
}

pub(super) fn is_over(world: &World) -> bool {
    world.resource::<grond_core::ending::Ending>().outcome().is_some()
}

fn apply(InMut(change): InMut<Change>, world: &mut Context) {
    if is_over(world) {
        return;
    }
    match std::mem::replace(change, Change::TellStatus) {
        Change::Tell(notice) => _ = world.log(notice),
        Change::TellPassage(passage) => _ = world.log(sight::PassageTold { passage }),
        Change::Move(thing, to) => world.raise(Move::new(thing, to)),
        Change::Describe(thing) => {
            note_as_seen(world, thing);
            world.log(sight::PassageTold { passage: Passage::Thing(thing) });
        }
        Change::Reveal(thing) => reveal(world, thing),
        Change::LookAround => sight::show_room(world, true),
        Change::ListHeld(holder) => {
            _ = world.log(sight::Listed::held_by(Surroundings::of(world), holder))
        }
        Change::TellStatus => {
            _ = world.log(super::screen::StatusShown::new(Surroundings::of(world)))
        }
        Change::TellHint(hint) => commands::tell_hint(world, hint),
        Change::FindExit(direction, exit) => {
            let here = Surroundings::of(world).here;
            world.resource_mut::<RoomChanges>().set_exit(here, direction, Some(exit));
        }
        Change::Ready { actor, weapon } => ready(world, actor, weapon),
        Change::SetOpen(thing, open) => set_open(world, thing, open),
        Change::SetLit(lamp, lit) => {
            world.edit(lamp, |lamp: &mut Lamp| lamp.lit = lit && lamp.fuel != Some(0))
        }
        Change::SetAttitude(monster, attitude) => {
            world.edit(monster, |actor: &mut Actor| actor.attitude = attitude)
        }
        Change::Taste { fare, by } => taste(world, fare, by),
        Change::AddGold(amount) => {
            if let Some(character) = &mut world.resource_mut::<Visit>().character {
                character.gold = character.gold.saturating_add(amount).clamp(0, MAX_GOLD);
            }
        }
        Change::Strike(attack) => world.raise(attack),
        Change::Batter(thing) => fighting::batter_with_weapon(world, thing),
        Change::Walk(direction, to) => {
            let here = Surroundings::of(world).here;
            Walk::note(world, here, direction, to);
            // A move that succeeds gives the monsters no turn.
            world.resource_mut::<Turns>().skip_others();
            decide(world, |around, dice| super::travel::walk(around, to, dice));
        }
        Change::FleeAnywhere => decide(world, commands::flee_anywhere),
        Change::GoHome => world.raise(homecoming::GoHome),
        Change::Order(order) => world.raise(*order),
        Change::Occur(trigger_event) => world.resource_mut::<Intents>().occur(*trigger_event),
    }
}

/// The far face of a door is not described again, unless it has words of its own.
fn note_as_seen(world: &mut Context, thing: Id) {
    for face in faces(world, thing) {
        let words =
            |id| Surroundings::of(world).adventure.entry(id).map(|entry| &entry.description);
        if words(face) == words(thing) {
            world.edit(face, |known: &mut Known| known.seen = true);
        }
    }
}

fn reveal(world: &mut Context, thing: Id) {
    world.edit(thing, |latch: &mut Latch| latch.hidden = false);
    if let Place::Embedded(room) = Surroundings::of(world).place(thing) {
        let in_sight =
            Surroundings::of(world).here == room && Surroundings::of(world).rooms.can_see();
        Plan::of(Change::Move(thing, room.into()))
            .and(in_sight.then_some(Change::Describe(thing)))
            .raise(world);
    }
}

/// An earlier change may have been stopped by a trigger, and left the weapon elsewhere.
fn ready(world: &mut Context, actor: Id, weapon: Id) {
    if Surroundings::of(world).place(weapon) == Place::CarriedBy(actor) {
        world.edit(actor, |hands: &mut Hands| {
            *hands = Hands { ready: [weapon].into(), dropped: None }
        });
    }
}

fn set_open(world: &mut Context, thing: Id, open: bool) {
    for face in faces(world, thing) {
        let is_broken = world.read::<Fastening>(face).is_some_and(|fastening| fastening.broken);
        world.edit(face, |latch: &mut Latch| {
            *latch = Latch::new(open || is_broken, latch.hidden && !open)
        });
        world.edit(face, |fastening: &mut Fastening| {
            fastening.locked &= !open;
            fastening.opened_before |= open;
        });
    }
    let around = Surroundings::of(world);
    if let (true, Some(room)) = (
        open,
        around
            .space
            .holders(thing)
            .last()
            .or(Some(thing))
            .and_then(|outer| around.place(outer).room()),
    ) {
        let released = around.space.actors_at(Place::Inside(thing)).flat_map(|monster| {
            [
                Notice::new("emerge", "{A} comes out of {b}!").of(monster).and(thing).into(),
                Change::Move(monster, room.into()),
            ]
        });
        Plan::default().and(released).raise(world);
    }
}

/// Eamon Deluxe design manual, 4.4.5. Food is gone with its last bite; a drink leaves its bottle.
fn taste(world: &mut Context, fare: Id, by: Id) {
    let (Consumable { heals, chance, .. }, is_food) = match Surroundings::of(world).kind(fare) {
        Some(ArtifactKind::Food(food)) => (*food, true),
        Some(ArtifactKind::Drink(drink)) => (*drink, false),
        _ => return,
    };
    let dice = world.dice(DICE);
    match (chance >= Consumable::SURE || dice.percent(chance)).then(|| heals.roll(dice)) {
        None => _ = world.log(Notice::new("no_effect", "It has no effect.").of(fare)),
        Some(0) => {}
        Some(points @ 1..) => world.raise(Heal::new(by, Pool::HEALTH, points)),
        Some(points) => {
            world.log(
                Notice::new("poison", "It disagrees with {a}, for {n}!")
                    .of(by)
                    .amount(points.saturating_neg()),
            );
            world.raise(Damage::new(by, Pool::HEALTH, points.saturating_neg()).because("poison"));
        }
    }
    let Some(Portions(left)) = world.write::<Portions>(fare) else { return };
    *left = left.saturating_sub(1);
    if *left == 0 {
        world.edit(fare, |value: &mut Value| value.0 = 0);
        let last = Notice::new("finish", "That is the last of {a}.").of(fare);
        Plan::of(last).and(is_food.then_some(Change::Move(fare, Place::Nowhere))).raise(world);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(apply);
}
