//! What a monster knows and wants, and the disguises that some start in.

use grond_core::dungeon::Enter;
use grond_core::things::Things;

use crate::content::{ItemId, Species, Traits};
use crate::gear::Identification;
use crate::prelude::*;

/// The turns for which a monster pursues a player whom it has lost.
pub(crate) const PERSISTENCE: u8 = 20;

/// Every monster has one.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mind {
    /// The turns for which it will still pursue the player. At 0 it is unaware of them.
    pub(crate) alert: u8,
    /// Where it last knew the player to be.
    pub(crate) goal: Option<Pos>,
    /// Another monster that it has a quarrel with.
    pub(crate) foe: Option<Id>,
    pub(crate) is_asleep: bool,
    /// It is an enemy that passes for an item, or for peaceful.
    pub(crate) is_masked: bool,
    /// It has stolen something, and keeps away.
    pub(crate) has_loot: bool,
    /// It was peaceful until the player harmed it.
    pub(crate) is_wronged: bool,
    /// The last turn in which it forgave the player.
    pub(crate) forgave_in: Option<u64>,
    /// Its pockets have been picked.
    pub(crate) is_fleeced: bool,
    /// A companion that was told to stay.
    pub(crate) stays: bool,
    /// The missiles that it has shot.
    pub(crate) shots: u8,
    /// The webs that it has spun, or the broods that it and its forebears have had.
    pub(crate) spent: u8,
}

/// A peaceful monster goes to this tile, and stays there.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Post(pub(crate) Pos);

saved!(Mind = "mind", Post = "post");

/// What a companion can be told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Follow,
    Stay,
    Attack(Id),
}

impl Mind {
    /// It knows that the player is at `pos`.
    pub(crate) const fn rouse(&mut self, pos: Pos) {
        (self.alert, self.goal, self.is_asleep) = (PERSISTENCE, Some(pos), false);
    }
}

/// A monster whose turn it is, with a copy of its mind that is stored when it has chosen.
pub(crate) struct Beast<'a> {
    pub(crate) id: Id,
    pub(crate) pos: Pos,
    pub(crate) species: &'a Species,
    pub(crate) gifts: Traits,
    pub(crate) attitude: Attitude,
    pub(crate) is_afloat: bool,
    pub(crate) mind: Mind,
}

impl Beast<'_> {
    pub(crate) fn has(&self, gift: Trait) -> bool {
        self.species.traits.has(gift) || self.gifts.has(gift)
    }

    pub(crate) fn is(&self, habit: Habit) -> bool {
        self.species.habits.has(habit)
    }
}

pub(crate) fn mind(world: &Context, id: Id) -> Mind {
    world.read(id).copied().unwrap_or_default()
}

pub(crate) fn change(world: &mut Context, id: Id, alter: impl FnOnce(&mut Mind)) {
    world.write(id).map(alter);
}

pub(crate) fn set_attitude(world: &mut Context, id: Id, attitude: Attitude) {
    if let Some(actor) = world.write::<Actor>(id) {
        actor.attitude = attitude;
    }
}

/// Whether a monster is an enemy that has not noticed the player.
pub(crate) fn is_unaware(world: &Context, id: Id) -> bool {
    world.read::<Mind>(id).is_some_and(|mind| mind.alert == 0)
        && world.attitude(id) == Some(Attitude::Hostile)
}

/// Whether an actor sleeps, by nature or by magic.
pub(crate) fn is_asleep(world: &Context, id: Id) -> bool {
    mind(world, id).is_asleep || world.suffers(id, Condition::Asleep)
}

/// Whether a monster was peaceful until the player harmed it.
pub(crate) fn is_wronged(world: &Context, id: Id) -> bool {
    mind(world, id).is_wronged
}

/// Whether a monster is a mimic that has not been found out.
pub(crate) fn passes_for_item(world: &Context, id: Id) -> bool {
    mind(world, id).is_masked && world.species(id).is_some_and(|it| it.habits.has(Habit::Mimic))
}

/// Makes an actor peaceful or a friend, and ends its quarrels and its grudge.
pub(crate) fn reconcile(world: &mut Context, id: Id, attitude: Attitude) {
    set_attitude(world, id, attitude);
    change(world, id, |mind| (mind.foe, mind.is_wronged) = (None, false));
}

/// Whether an actor is down to a third of its hit points.
pub(crate) fn is_failing(world: &Context, id: Id) -> bool {
    world.gauge(id, Pool::HEALTH).is_some_and(|health| health.current <= health.max / 3)
}

/// The species that a monster seems to be of.
pub(crate) fn seeming<'a>(world: &'a Context, id: Id) -> Option<&'a Species> {
    let species = world.species(id)?;
    let guise = species.passes_for.filter(|_| mind(world, id).is_masked);
    Some(guise.map_or(species, |guise| &world.content()[guise]))
}

/// A mimic passes for the first known kind of item that has its letter, or else for a chest.
fn disguise(world: &Context, species: &Species) -> (Name, Look, Item) {
    let (tables, known) = (world.content(), world.resource::<Identification>());
    let alike = tables.all::<ItemId>().find(|(id, kind)| {
        kind.category.symbol() == species.letter && known.disguise(tables, *id).is_none()
    });
    let kind = &tables[alike.map_or_else(|| tables.serving(Purpose::Chest), |(id, _)| id)];
    let glyph = Glyph::new(kind.category.symbol(), kind.colour);
    (Name::common(&kind.name), Look::new(&kind.name, glyph), Item)
}

/// In saves of rules before version 3, a mimic has the look of an item and nothing more.
fn upgrade_disguises(world: &mut Context) {
    for (id, _) in world.resource::<Things>().in_order() {
        if passes_for_item(world, id) && world.read::<Item>(id).is_none() {
            world.attach(id, Item);
        }
    }
}

fn endow(InMut(&mut Introduce { thing, .. }): InMut<Introduce>, world: &mut Context) {
    let Some(species) = world.species(thing).filter(|_| world.read::<Mind>(thing).is_none()) else {
        return;
    };
    let is = |habit| species.habits.has(habit) && world.attitude(thing) == Some(Attitude::Hostile);
    let (is_asleep, is_masked) = (is(Habit::Sleepy), is(Habit::Mimic) || is(Habit::Deceiver));
    if is(Habit::Mimic) {
        world.attach(thing, disguise(world, species));
    } else if let Some(guise) = species.passes_for.filter(|_| is_masked) {
        world.attach(thing, world.content()[guise].outside());
    }
    if is_masked {
        set_attitude(world, thing, Attitude::Neutral);
    }
    world.attach(thing, Mind { is_asleep, is_masked, ..Mind::default() });
}

/// Shows a masked monster for what it is: an enemy, unless it has been tamed meanwhile.
pub(crate) fn unmask(world: &mut Context, id: Id) {
    let Some(species) = world.species(id) else { return };
    let is_disguised = species.habits.has(Habit::Mimic) || species.passes_for.is_some();
    let sentence = if is_disguised { "{A} drops its disguise!" } else { "{A} means you harm!" };
    world.attach(id, species.outside());
    world.detach::<Item>(id);
    change(world, id, |mind| mind.is_masked = false);
    if world.attitude(id) == Some(Attitude::Neutral) {
        set_attitude(world, id, Attitude::Hostile);
        world.log(Notice::new("unmask", sentence).of(id));
    }
}

fn all_have_minds(world: &World) -> Result<(), String> {
    let world = &Context::of(world);
    let mut all = world.resource::<Things>().in_order().into_iter();
    let lacks =
        |entity| world.get::<Monster>(entity).is_some() != world.get::<Mind>(entity).is_some();
    all.find(|it| lacks(it.1)).map_or(Ok(()), |(id, _)| Err(format!("it is not so for {id}")))
}

pub(crate) fn install(rules: &mut Rules) {
    // Before it is introduced, so that the player never sees a mimic as it is.
    rules.component::<Mind>().component::<Post>().before(endow);
    rules.upgrade_saves(upgrade_disguises);
    rules.after(|_: InMut<Enter>, world: &mut Context| upgrade_disguises(world));
    rules.invariant("monsters have minds, and nothing else has", all_have_minds);
}
