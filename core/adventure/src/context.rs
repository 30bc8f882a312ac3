//! What the rules of any text game ask of the world.

use crate::prelude::*;

/// The questions that text games put to a [`Context`], most of them about the player's room.
pub trait TextContext {
    /// The rooms as they are now. It panics in a world that has none.
    fn map(&self) -> Rooms<'_>;
    /// The player's room. Before they have set out, it is the first of the graph.
    fn here(&self) -> RoomId;
    /// Whether the player is in a room, and has light to see it by.
    fn can_see(&self) -> bool;
    /// Whether the game has ended.
    fn is_over(&self) -> bool;
    /// Every thing, in the order of ids.
    fn all_things(&self) -> Vec<Id>;
    /// Whether the thing exists and has a `C`.
    fn has<C: Component>(&self, thing: Id) -> bool;
    /// Whether it is out in the open in the player's room.
    fn is_in_room(&self, thing: Id) -> bool;
    /// Whether it is in the player's room, even if embedded, carried or inside something.
    fn is_here(&self, thing: Id) -> bool;
    /// Whether the player carries or wears it.
    fn is_held(&self, thing: Id) -> bool;
    /// Whether the player has it, however deep in bags.
    fn is_with_player(&self, thing: Id) -> bool;
    /// Whether it is a lamp that burns.
    fn is_lit(&self, thing: Id) -> bool;
}

impl TextContext for Context<'_> {
    #[inline]
    fn map(&self) -> Rooms<'_> {
        self.rooms().expect("a text game's world has rooms")
    }

    #[inline]
    fn here(&self) -> RoomId {
        self.place(Id::PLAYER).and_then(Place::room).unwrap_or_default()
    }

    fn can_see(&self) -> bool {
        self.map().can_see()
    }

    fn is_over(&self) -> bool {
        self.resource::<Ending>().outcome().is_some()
    }

    fn all_things(&self) -> Vec<Id> {
        self.resource::<Things>().in_order().into_iter().map(|(id, _)| id).collect()
    }

    fn has<C: Component>(&self, thing: Id) -> bool {
        self.read::<C>(thing).is_some()
    }

    fn is_in_room(&self, thing: Id) -> bool {
        self.place(thing) == Some(Place::Room(self.here()))
    }

    fn is_here(&self, thing: Id) -> bool {
        let room = |id| match self.place(id)? {
            Place::Room(room) | Place::Embedded(room) => Some(room),
            _ => None,
        };
        let outermost = self.space().holders(thing).last().unwrap_or(thing);
        room(outermost).is_some_and(|at| Some(at) == room(Id::PLAYER))
    }

    fn is_held(&self, thing: Id) -> bool {
        self.place(thing).and_then(Place::holder) == Some(Id::PLAYER)
    }

    fn is_with_player(&self, thing: Id) -> bool {
        self.space().holders(thing).any(|holder| holder == Id::PLAYER)
    }

    fn is_lit(&self, thing: Id) -> bool {
        self.read::<Lamp>(thing).is_some_and(|lamp| lamp.lit)
    }
}
