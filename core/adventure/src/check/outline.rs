//! An adventure, in words that suit any game of rooms.

use grond_engine::items::MAX_NESTING;

use super::PartSort;
use crate::prelude::*;
use crate::triggers::Script;

/// What a game tells of an adventure, to have it surveyed or checked.
///
/// Every room and thing that it refers to must be in it, or those panic.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outline<'a> {
    /// The rooms.
    pub graph: &'a RoomGraph,
    /// The first of them.
    pub start: RoomId,
    /// The triggers.
    pub script: &'a Script,
    /// The items and monsters, in the order of their [ids](Id::nth).
    pub things: Vec<Prop<'a>>,
    /// What the game's own hooks, by name, and effects, by pattern, have to do with getting on.
    pub glossary: &'static [(&'static str, Sense)],
    /// What its authors call an item.
    pub item_noun: &'static str,
    /// Whether a player can bring a light from home.
    pub brings_light: bool,
    /// The indexes of the [types](crate::triggers::TYPE) of what a player can bring from home.
    pub brought_types: Vec<usize>,
    /// Whether the adventure names a goal.
    pub has_goal: bool,
    /// The rooms from which a command goes home.
    pub stranded: Vec<RoomId>,
    /// Whether its data was made for a program that it has come without. Its gaps are then no
    /// errors, and its stranded rooms are a stopgap.
    pub is_imported: bool,
}

/// An item or a monster in an [`Outline`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Prop<'a> {
    /// Which of the two it is.
    pub sort: PartSort,
    /// The number that the adventure gives it.
    pub number: i64,
    /// Its name.
    pub name: &'a str,
    /// Where it starts.
    pub place: Place,
    /// Its other names.
    pub synonyms: &'a [String],
    /// Its description. Namesakes that share one are taken to be alike on purpose.
    pub description: &'a str,
    /// What keeps one from passing it, or from what it holds.
    pub lock: Lock,
    /// Whether force opens it too.
    pub can_be_forced: bool,
    /// The other face of a door, which opens with it.
    pub twin: Option<Id>,
    /// What comes into play once it is open: a captive, or a monster's body.
    pub yields: Option<Id>,
    /// Whether it can be lit.
    pub gives_light: bool,
    /// Whether nobody can pick it up.
    pub is_fixed: bool,
    /// Whether it starts dead.
    pub is_dead: bool,
    /// Whether the player learns of it only from some text.
    pub needs_mention: bool,
    /// The indexes of the [types](crate::triggers::TYPE) that it is of.
    pub types: Vec<usize>,
}

/// How a [`Prop`] starts out shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lock {
    /// It is open, or has nothing to open.
    Open,
    /// Anyone who can see it can open it.
    Shut,
    /// It takes this key.
    Key(Id),
    /// It takes a trigger.
    Sealed,
}

/// What an entry of an [`Outline::glossary`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sense {
    /// The hook of walking in a direction from a room.
    Going,
    /// The hook of picking its thing up.
    Taking,
    /// A hook, or an effect, of opening its thing.
    Opening,
    /// An effect that brings its last thing to the player's side.
    Bringing,
    /// An effect that lets its thing give light.
    Lighting,
    /// An effect that ends the adventure.
    GoingHome,
    /// An effect that meets the goal.
    Winning,
}

impl<'a> Prop<'a> {
    /// A thing with nothing special about it.
    pub const fn new(sort: PartSort, number: i64, name: &'a str, place: Place) -> Self {
        Self {
            sort,
            number,
            name,
            place,
            synonyms: &[],
            description: "",
            lock: Lock::Open,
            can_be_forced: false,
            twin: None,
            yields: None,
            gives_light: false,
            is_fixed: false,
            is_dead: false,
            needs_mention: false,
            types: Vec::new(),
        }
    }

    /// The room that it starts in, unless something holds it.
    pub(super) const fn room(&self) -> Option<RoomId> {
        match self.place {
            Place::Room(room) | Place::Embedded(room) => Some(room),
            _ => None,
        }
    }
}

impl<'a> Outline<'a> {
    /// An outline with no things, and no words of the game's own.
    pub const fn new(graph: &'a RoomGraph, start: RoomId, script: &'a Script) -> Self {
        Self {
            graph,
            start,
            script,
            things: Vec::new(),
            glossary: &[],
            item_noun: "item",
            brings_light: false,
            brought_types: Vec::new(),
            has_goal: false,
            stranded: Vec::new(),
            is_imported: false,
        }
    }

    pub(super) fn thing(&self, id: Id) -> Option<&Prop<'a>> {
        self.things.get(id.index()?)
    }

    pub(super) fn things(&self) -> impl Iterator<Item = (Id, &Prop<'a>)> {
        self.things.iter().enumerate().map(|(index, thing)| (Id::nth(index), thing))
    }

    pub(super) fn is_dark(&self, room: RoomId) -> bool {
        self.graph.get(room).is_some_and(|room| room.dark)
    }

    pub(super) fn sense(&self, phrase: &str) -> Option<Sense> {
        self.glossary.iter().find(|(known, _)| *known == phrase).map(|(_, sense)| *sense)
    }

    /// The room that a thing starts in, however deep in packs and chests.
    pub(super) fn room_of(&self, id: Id) -> Option<RoomId> {
        let holders = std::iter::successors(self.thing(id), |it| self.thing(it.place.holder()?));
        holders.take(MAX_NESTING + 1).last()?.room()
    }

    /// The room of a thing that cannot be carried from it.
    pub(super) fn fixed_in(&self, id: Id) -> Option<RoomId> {
        self.thing(id).filter(|thing| thing.is_fixed)?.room()
    }

    /// The door that stands in the way of an exit. One that starts on the far side does too if
    /// an exit there names it, since it then follows the player.
    pub(super) fn barrier(&self, from: RoomId, exit: Exit) -> Option<Id> {
        let door = self.thing(exit.door?).filter(|door| door.lock != Lock::Open)?;
        let at = door.room()?;
        let mut exits = self.graph.get(at).into_iter().flat_map(|room| &room.exits);
        let follows =
            exit.to == Destination::Room(at) && exits.any(|(_, back)| back.door == exit.door);
        exit.door.filter(|_| at == from || follows)
    }
}
