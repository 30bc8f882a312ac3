//! Events: typed records of what happened in the last step.
//!
//! An event holds numbers and ids. Its sentence is made only when a frontend asks for a frame,
//! so a headless run builds no strings. Events are not part of the state: no rule reads them,
//! and they are neither saved nor hashed.

use std::any::{Any, TypeId};
use std::fmt;
use std::marker::PhantomData;

use bevy_ecs::prelude::{Resource, World};
use rustc_hash::FxHashMap;
use serde::Serialize;
use smallvec::SmallVec;

use crate::arena::{Slot, TypeArena};
use crate::glyph::Colour;
use crate::text::capitalised;
use crate::things::{Id, Name, ReadThings};

/// Something that happened. Any plug-in may define more.
///
/// ```
/// use grond_core::prelude::*;
///
/// #[derive(Clone, Debug, serde::Serialize)]
/// struct Sneezed {
///     actor: Id,
/// }
///
/// impl Event for Sneezed {
///     const KIND: &'static str = "sneeze";
///
///     fn tell(&self, narrator: &Narrator) -> Option<String> {
///         Some(format!("{}.", narrator.does(self.actor, "sneeze", "sneezes")))
///     }
/// }
/// ```
pub trait Event: Serialize + Clone + fmt::Debug + Send + Sync + 'static {
    /// The `kind` field of its JSON form. The other fields are those of the struct.
    const KIND: &'static str;

    /// Its sentence, if the player is to read one.
    fn tell(&self, _narrator: &Narrator) -> Option<String> {
        None
    }

    /// The colour of its sentence. Harm to the player is [`Colour::HARM`].
    fn colour(&self) -> Colour {
        Colour::Plain
    }

    /// The things that it happened to or was done by. In a game with a
    /// field of view, frames leave it out if there are some,
    /// and all are out of sight.
    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        []
    }
}

/// [`Event`] behind a pointer.
trait AnyEvent: Any + erased_serde::Serialize + fmt::Debug + Send + Sync {
    fn kind(&self) -> &'static str;
    fn sentence(&self, narrator: &Narrator) -> Option<String>;
    fn ink(&self) -> Colour;
    fn things(&self) -> SmallVec<[Id; 2]>;
    fn boxed(&self) -> Box<dyn AnyEvent>;
}

erased_serde::serialize_trait_object!(AnyEvent);

impl<E: Event> AnyEvent for E {
    fn kind(&self) -> &'static str {
        E::KIND
    }

    fn sentence(&self, narrator: &Narrator) -> Option<String> {
        self.tell(narrator)
    }

    fn ink(&self) -> Colour {
        self.colour()
    }

    fn things(&self) -> SmallVec<[Id; 2]> {
        self.concerns().into_iter().collect()
    }

    fn boxed(&self) -> Box<dyn AnyEvent> {
        Box::new(self.clone())
    }
}

type Reader = fn(&TypeArena, Slot) -> Option<&dyn AnyEvent>;

/// The log of the current step.
#[derive(Resource, Default)]
pub struct Events(Box<Log>);

/// It is boxed, since Bevy makes room for 64 of each resource.
#[derive(Default)]
struct Log {
    arena: TypeArena,
    order: Vec<(Reader, Slot)>,
    /// Records of the step that are no events.
    notes: Vec<Slot>,
    /// Names of the things that left the game in this step, whose events still need them.
    departed: Vec<(Id, Name)>,
    /// The game's own words for some types of event.
    tellers: FxHashMap<TypeId, Teller>,
    /// What the player saw of each event, as far as they have been judged.
    witnessed: Vec<Witnessed>,
    /// Whether an event that concerns some thing has yet to be judged.
    has_unjudged: bool,
    is_foiled: bool,
}

enum Witnessed {
    Nothing,
    AllBut(SmallVec<[Id; 2]>),
}

type Teller = Box<dyn Fn(&dyn Any, &Narrator) -> Option<String> + Send + Sync>;

/// A logged event that can still be [completed](Events::complete) during the same step.
#[derive(Debug)]
pub struct Logged<E>(Slot, PhantomData<fn() -> E>);

impl Events {
    /// Adds an event to the log.
    pub fn log<E: Event>(&mut self, event: E) -> Logged<E> {
        self.0.has_unjudged |= event.concerns().into_iter().next().is_some();
        let slot = self.0.arena.push(event);
        self.0.order.push((|arena, slot| Some(arena.get::<E>(slot)?), slot));
        Logged(slot, PhantomData)
    }

    /// Fills in what was not known when the event was logged.
    pub fn complete<E: Event>(&mut self, logged: &Logged<E>, change: impl FnOnce(&mut E)) {
        if let Some(event) = self.0.arena.get_mut(logged.0) {
            change(event);
        }
    }

    /// Notes that the player's action was accepted, but has not done what it was for. Frames do
    /// not show this; it is what fails a walkthrough.
    pub const fn foil(&mut self) {
        self.0.is_foiled = true;
    }

    /// Whether the player's action was [foiled](Self::foil).
    pub const fn is_foiled(&self) -> bool {
        self.0.is_foiled
    }

    /// The events of one type, in order, even those out of the player's sight.
    pub fn of<E: Event>(&self) -> impl Iterator<Item = &E> {
        self.0.order.iter().filter_map(|(_, slot)| self.0.arena.get(*slot))
    }

    /// A copy of every event that the player knows of, in order.
    pub fn reports(&self) -> impl Iterator<Item = Report> {
        self.known().map(|(event, _)| Report { kind: event.kind(), event: event.boxed() })
    }

    /// The events of one type, those out of the player's sight included. It is for tests and tools.
    pub fn all_reports(&self) -> impl Iterator<Item = Report> {
        let events = self.0.order.iter().filter_map(|(read, slot)| read(&self.0.arena, *slot));
        events.map(|event| Report { kind: event.kind(), event: event.boxed() })
    }

    /// The [kind](Event::KIND) of every event, in order, even of those out of the player's sight.
    pub fn kinds(&self) -> impl Iterator<Item = &'static str> {
        self.0.order.iter().filter_map(|(read, slot)| Some(read(&self.0.arena, *slot)?.kind()))
    }

    pub(crate) fn sentences(&self, world: &World) -> impl Iterator<Item = (String, Colour)> {
        let tell = move |(event, unseen): (&dyn AnyEvent, &[Id])| {
            let narrator = Narrator { world, departed: &self.0.departed, unseen };
            let sentence = match self.0.tellers.get(&(event as &dyn Any).type_id()) {
                Some(teller) => teller(event, &narrator),
                None => event.sentence(&narrator),
            };
            Some((sentence?, event.ink()))
        };
        self.known().filter_map(tell)
    }

    /// Whether [`conceal`](Self::conceal) has anything to do.
    pub const fn has_unjudged(&self) -> bool {
        self.0.has_unjudged
    }

    /// Notes what the player missed of the events logged since the last call.
    pub fn conceal(&mut self, is_hidden: impl Fn(Id) -> bool) {
        self.0.has_unjudged = false;
        for (read, slot) in &self.0.order[self.0.witnessed.len()..] {
            let mut things = read(&self.0.arena, *slot).map(AnyEvent::things).unwrap_or_default();
            let count = things.len();
            things.retain(|thing| is_hidden(*thing));
            let is_secret = count > 0 && things.len() == count;
            self.0.witnessed.push(if is_secret {
                Witnessed::Nothing
            } else {
                Witnessed::AllBut(things)
            });
        }
    }

    pub(crate) fn narrate<E: Event>(&mut self, tell: fn(&E, &Narrator) -> Option<String>) {
        self.0.tellers.insert(
            TypeId::of::<E>(),
            Box::new(move |event, narrator| tell(event.downcast_ref()?, narrator)),
        );
    }

    /// Keeps the name of a thing that is about to be despawned, for this step's sentences.
    pub fn remember(&mut self, id: Id, name: Name) {
        self.0.departed.push((id, name));
    }

    /// Keeps a record until the next step. Unlike an event, it is neither told nor reported.
    pub(crate) fn note<T: Send + Sync + 'static>(&mut self, record: T) {
        let slot = self.0.arena.push(record);
        self.0.notes.push(slot);
    }

    /// This step's [notes](Self::note) of one type, in order.
    pub(crate) fn notes<T: 'static>(&self) -> impl Iterator<Item = &T> {
        self.0.notes.iter().filter_map(|slot| self.0.arena.get(*slot))
    }

    pub(crate) fn clear(&mut self) {
        self.0.arena.clear();
        self.0.order.clear();
        self.0.notes.clear();
        self.0.departed.clear();
        self.0.witnessed.clear();
        (self.0.has_unjudged, self.0.is_foiled) = (false, false);
    }

    /// The events that the player knows of, each with the things in it that they did not see.
    fn known(&self) -> impl Iterator<Item = (&dyn AnyEvent, &[Id])> {
        self.0.order.iter().enumerate().filter_map(|(index, (read, slot))| {
            let unseen = match self.0.witnessed.get(index) {
                Some(Witnessed::Nothing) => return None,
                Some(Witnessed::AllBut(unseen)) => unseen.as_slice(),
                None => &[],
            };
            Some((read(&self.0.arena, *slot)?, unseen))
        })
    }
}

/// An event of any type. It serialises as its `kind` and its fields.
#[derive(Debug, Serialize)]
pub struct Report {
    kind: &'static str,
    #[serde(flatten)]
    event: Box<dyn AnyEvent>,
}

impl Report {
    /// The event's [`Event::KIND`].
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The event, if it is an `E`.
    pub fn get<E: Event>(&self) -> Option<&E> {
        (self.event.as_ref() as &dyn Any).downcast_ref()
    }
}

impl Clone for Report {
    fn clone(&self) -> Self {
        Self { kind: self.kind, event: self.event.boxed() }
    }
}

/// Puts ids into words, with the player as "you".
pub struct Narrator<'a> {
    world: &'a World,
    departed: &'a [(Id, Name)],
    unseen: &'a [Id],
}

impl Narrator<'_> {
    /// The world as the step left it.
    pub fn world(&self) -> &World {
        self.world
    }

    /// "you", "the orc" or "Ada", and "something" for what the player did not see.
    pub fn the(&self, id: Id) -> String {
        if id == Id::PLAYER {
            return "you".to_owned();
        }
        let departed = || self.departed.iter().find(|(gone, _)| *gone == id).map(|(_, name)| name);
        let name = self.world.read(id).or_else(departed).filter(|_| !self.unseen.contains(&id));
        name.map_or_else(|| "something".to_owned(), Name::definite)
    }

    /// "your" or "the orc's".
    pub fn whose(&self, id: Id) -> String {
        if id == Id::PLAYER { "your".to_owned() } else { format!("{}'s", self.the(id)) }
    }

    /// The start of a sentence: "You miss" or "The orc misses".
    pub fn does(&self, id: Id, as_you: &str, as_other: &str) -> String {
        let verb = if id == Id::PLAYER { as_you } else { as_other };
        format!("{} {verb}", capitalised(&self.the(id)))
    }
}
