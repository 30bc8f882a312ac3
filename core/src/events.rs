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

use crate::lanes::{Lanes, Slot};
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
}

/// [`Event`] behind a pointer.
trait AnyEvent: Any + erased_serde::Serialize + fmt::Debug + Send + Sync {
    fn kind(&self) -> &'static str;
    fn sentence(&self, narrator: &Narrator) -> Option<String>;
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

    fn boxed(&self) -> Box<dyn AnyEvent> {
        Box::new(self.clone())
    }
}

type Reader = fn(&Lanes, Slot) -> Option<&dyn AnyEvent>;

/// The log of the current step.
#[derive(Resource, Default)]
pub struct Events {
    lanes: Lanes,
    order: Vec<(Reader, Slot)>,
    /// Names of the things that left the game in this step, whose events still need them.
    departed: Vec<(Id, Name)>,
    /// The game's own words for some types of event.
    tellers: FxHashMap<TypeId, Teller>,
}

type Teller = Box<dyn Fn(&dyn Any, &Narrator) -> Option<String> + Send + Sync>;

/// A logged event that can still be [completed](Events::complete) during the same step.
#[derive(Debug)]
pub struct Logged<E>(Slot, PhantomData<fn() -> E>);

impl Events {
    /// Adds an event to the log.
    pub fn log<E: Event>(&mut self, event: E) -> Logged<E> {
        let slot = self.lanes.push(event);
        self.order.push((|lanes, slot| Some(lanes.get::<E>(slot)?), slot));
        Logged(slot, PhantomData)
    }

    /// Fills in what was not known when the event was logged.
    pub fn complete<E: Event>(&mut self, logged: &Logged<E>, change: impl FnOnce(&mut E)) {
        if let Some(event) = self.lanes.get_mut(logged.0) {
            change(event);
        }
    }

    /// The events of one type, in order.
    pub fn of<E: Event>(&self) -> impl Iterator<Item = &E> {
        self.order.iter().filter_map(|(_, slot)| self.lanes.get(*slot))
    }

    /// A copy of every event, in order.
    pub fn reports(&self) -> impl Iterator<Item = Report> {
        self.all().map(|event| Report { kind: event.kind(), event: event.boxed() })
    }

    pub(crate) fn sentences(&self, world: &World) -> Vec<String> {
        let narrator = Narrator { world, departed: &self.departed };
        let tell = |event: &dyn AnyEvent| match self.tellers.get(&(event as &dyn Any).type_id()) {
            Some(teller) => teller(event, &narrator),
            None => event.sentence(&narrator),
        };
        self.all().filter_map(tell).collect()
    }

    pub(crate) fn narrate<E: Event>(&mut self, tell: fn(&E, &Narrator) -> Option<String>) {
        self.tellers.insert(
            TypeId::of::<E>(),
            Box::new(move |event, narrator| tell(event.downcast_ref()?, narrator)),
        );
    }

    pub(crate) fn remember(&mut self, id: Id, name: Name) {
        self.departed.push((id, name));
    }

    pub(crate) fn clear(&mut self) {
        self.lanes.clear();
        self.order.clear();
        self.departed.clear();
    }

    fn all(&self) -> impl Iterator<Item = &dyn AnyEvent> {
        self.order.iter().filter_map(|(read, slot)| read(&self.lanes, *slot))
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
}

impl Narrator<'_> {
    /// The world as the step left it.
    pub fn world(&self) -> &World {
        self.world
    }

    /// "you", "the orc" or "Ada".
    pub fn the(&self, id: Id) -> String {
        if id == Id::PLAYER {
            return "you".to_owned();
        }
        let departed = || self.departed.iter().find(|(gone, _)| *gone == id).map(|(_, name)| name);
        self.world.read(id).or_else(departed).map_or_else(|| "something".to_owned(), Name::definite)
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
