//! Plans, and the changes that they are made of.
//!
//! Each of Eamon's commands, and each monster's mind, is a pure function from the world to a
//! [`Plan`]. This is the thin layer that carries plans out, one change at a time, so that each
//! change sees all that came of the one before.

use grond_adventure::triggers::Sway;
use grond_core::rooms::{RoomChanges, Walk};

use super::commands::{self, Order};
use super::monsters::Fled;
use super::sight;
use super::{fighting, homecoming};
use crate::world::prelude::*;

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
    /// Tells that the player runs that way.
    TellFlight(Direction),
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
    /// The player uses a thing, perhaps on another.
    Use(Id, Subject),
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
}

impl Plan {
    pub(super) fn of(change: impl Into<Change>) -> Self {
        Self::default().then(change)
    }

    pub(super) fn all(changes: impl IntoIterator<Item = impl Into<Change>>) -> Self {
        let mut plan = Self::default();
        changes.into_iter().for_each(|change| plan.changes.push(change.into()));
        plan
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
        changes.into_iter().for_each(|change| self.changes.push(change.into()));
        self
    }

    pub(super) fn raise(self, world: &mut Context) {
        self.changes.into_iter().for_each(|change| world.raise(change));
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
pub(super) fn decide(world: &mut Context, plan: impl FnOnce(&Context, &mut Stream) -> Plan) {
    let mut dice = world.dice(DICE).clone();
    let plan = plan(world, &mut dice);
    *world.dice(DICE) = dice;
    plan.raise(world);
}

/// A door and its other face, or any other thing alone.
pub(super) fn faces(world: &Context, id: Id) -> impl Iterator<Item = Id> + use<> {
    std::iter::once(id).chain(world.adventure().twin(id))
}

fn apply(InMut(change): InMut<Change>, world: &mut Context) {
    if world.is_over() {
        return;
    }
    match std::mem::replace(change, Change::TellStatus) {
        Change::Tell(notice) => _ = world.log(notice),
        Change::TellPassage(passage) => passage.tell(world),
        Change::Move(thing, to) => world.raise(Move::new(thing, to)),
        Change::Describe(thing) => describe(world, thing),
        Change::Reveal(thing) => reveal(world, thing),
        Change::LookAround => sight::show_room(world, true),
        Change::ListHeld(holder) => _ = world.log(sight::Listed::held_by(world, holder)),
        Change::TellStatus => _ = world.log(super::screen::StatusShown::new(world)),
        Change::TellFlight(direction) => _ = world.log(Fled::player(direction)),
        Change::TellHint(hint) => commands::tell_hint(world, hint),
        Change::FindExit(direction, exit) => {
            let here = world.here();
            world.resource_mut::<RoomChanges>().set_exit(here, direction, Some(exit));
        }
        Change::Ready { actor, weapon } => ready(world, actor, weapon),
        Change::SetOpen(thing, open) => set_open(world, thing, open),
        Change::SetLit(id, lit) => {
            world.edit(id, |it: &mut Lamp| it.lit = lit && it.fuel != Some(0))
        }
        Change::SetAttitude(actor, attitude) => world.raise(Sway { actor, attitude }),
        Change::Taste { fare, by } => taste(world, fare, by),
        Change::AddGold(amount) => {
            if let Some(character) = &mut world.resource_mut::<Visit>().character {
                character.gold = character.gold.saturating_add(amount).clamp(0, MAX_GOLD);
            }
        }
        Change::Strike(attack) => world.raise(attack),
        Change::Batter(thing) => fighting::batter_with_weapon(world, thing),
        Change::Walk(direction, to) => {
            let here = world.here();
            Walk::note(world, here, direction, to);
            // A move that succeeds gives the monsters no turn.
            world.resource_mut::<Turns>().skip_others();
            decide(world, |world, dice| super::travel::walk(world, to, dice));
        }
        Change::Use(thing, on) => commands::use_on(world, thing, &on).raise(world),
        Change::FleeAnywhere => decide(world, commands::flee_anywhere),
        Change::GoHome => world.raise(homecoming::GoHome),
        Change::Order(order) => world.raise(*order),
        Change::Occur(trigger_event) => world.occur(*trigger_event),
    }
}

/// The far face of a door is not described again, unless it has words of its own.
fn describe(world: &mut Context, thing: Id) {
    for face in faces(world, thing) {
        let words = |id| world.adventure().entry(id).map(|entry| &entry.description);
        if face == thing || words(face) == words(thing) {
            world.edit(face, |known: &mut Known| known.seen = true);
        }
    }
    Passage::Thing(thing).tell(world);
}

fn reveal(world: &mut Context, thing: Id) {
    world.edit(thing, |latch: &mut Latch| latch.hidden = false);
    if let Some(Place::Embedded(room)) = world.place(thing) {
        world.raise(Change::Move(thing, room.into()));
        if world.here() == room && world.can_see() {
            world.raise(Change::Describe(thing));
        }
    }
}

/// An earlier change may have been stopped by a trigger, and left the weapon elsewhere.
fn ready(world: &mut Context, actor: Id, weapon: Id) {
    if world.whereabouts(weapon) == Place::CarriedBy(actor) {
        let armed = Hands { ready: [weapon].into(), dropped: None };
        world.edit(actor, |hands| *hands = armed);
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
    let outermost = world.space().holders(thing).last().unwrap_or(thing);
    if open && let Some(room) = world.whereabouts(outermost).room() {
        let emerge = |id| Notice::new("emerge", "{A} comes out of {b}!").of(id).and(thing);
        let release = |id| [emerge(id).into(), Change::Move(id, room.into())];
        Plan::all(world.space().actors_at(Place::Inside(thing)).flat_map(release)).raise(world);
    }
}

/// Eamon Deluxe design manual, 4.4.5. Food is gone with its last bite; a drink leaves its bottle.
fn taste(world: &mut Context, fare: Id, by: Id) {
    let (Consumable { heals, chance, .. }, is_food) = match world.kind(fare) {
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
            let harm = points.saturating_neg();
            world.log(Notice::new("poison", "It disagrees with {a}, for {n}!").of(by).amount(harm));
            world.raise(Damage::new(by, Pool::HEALTH, harm).because("poison"));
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
