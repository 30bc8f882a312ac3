//! What Imagery!'s rules ask of the world.

use std::sync::Arc;

use crate::world::prelude::*;

/// The adventure, behind a pointer so that a handler can hold it while it changes the world.
#[derive(Resource, Clone)]
pub(super) struct LoadedAdventure(pub(super) Arc<Adventure>);

/// The things in one place. A handler collects them before it changes any.
pub(super) type IdList = SmallVec<[Id; 8]>;

/// Imagery!'s methods on a [`Context`].
pub(super) trait ImageryContext {
    fn adventure(&self) -> &Adventure;
    /// The player's record. On an adventure, only its purse is kept up to date.
    fn character(&self) -> Option<&Character>;
    fn gold(&self) -> i32;
    fn trip(&self) -> &Trip;
    fn has_set_out(&self) -> bool;
    /// Whether the player is on the adventure, and the game goes on.
    fn is_under_way(&self) -> bool;
    /// The damage that an actor has taken, and its hit points.
    fn wounds(&self, id: Id) -> (i32, i32);
    fn is_broken(&self, id: Id) -> bool;
    fn readied(&self, actor: Id) -> Option<Id>;
    fn armour(&self, actor: Id) -> Option<Id>;
    /// What an actor wears, and then what it carries.
    fn belongings(&self, actor: Id) -> impl Iterator<Item = Id>;
    /// The living monsters in the player's room.
    fn monsters(&self) -> impl Iterator<Item = Id>;
    /// The dead monsters in the player's room.
    fn bodies(&self) -> impl Iterator<Item = Id>;
    fn state(&self, id: Id) -> State;
    /// A monster's mind, as a trigger or another game's spell may have changed it.
    fn mind(&self, id: Id) -> Option<Mind>;
    /// The first monster that keeps the player from going on, searching or taking: one that is
    /// aware, and hostile or undecided. Lines 4210 to 4260.
    fn blocker(&self) -> Option<Id>;
}

impl ImageryContext for Context<'_> {
    fn adventure(&self) -> &Adventure {
        &self.resource::<LoadedAdventure>().0
    }

    fn character(&self) -> Option<&Character> {
        self.resource::<Visit>().character.as_ref()
    }

    fn gold(&self) -> i32 {
        self.character().map_or(0, |character| character.gold)
    }

    fn trip(&self) -> &Trip {
        self.resource()
    }

    fn has_set_out(&self) -> bool {
        self.has::<Hands>(Id::PLAYER)
    }

    fn is_under_way(&self) -> bool {
        self.trip().leg == super::trip::TripPhase::Abroad && !self.is_over()
    }

    fn wounds(&self, id: Id) -> (i32, i32) {
        self.gauge(id, Pool::HEALTH).map_or((0, 0), |health| (health.missing(), health.max))
    }

    fn is_broken(&self, id: Id) -> bool {
        self.read::<ItemState>(id).is_some_and(ItemState::is_broken)
    }

    fn readied(&self, actor: Id) -> Option<Id> {
        self.read::<Hands>(actor)?.0
    }

    fn armour(&self, actor: Id) -> Option<Id> {
        self.space().items_at(Place::WornBy(actor)).next()
    }

    fn belongings(&self, actor: Id) -> impl Iterator<Item = Id> {
        let space = self.space();
        space.items_at(Place::WornBy(actor)).chain(space.items_at(Place::CarriedBy(actor)))
    }

    fn monsters(&self) -> impl Iterator<Item = Id> {
        self.space().actors_at(self.here()).filter(|id| *id != Id::PLAYER)
    }

    fn bodies(&self) -> impl Iterator<Item = Id> {
        self.trip().bodies.iter().filter(|(room, _)| *room == self.here()).map(|(_, id)| *id)
    }

    fn state(&self, id: Id) -> State {
        self.read::<Mind>(id).map_or(State::Normal, |mind| mind.state)
    }

    fn mind(&self, id: Id) -> Option<Mind> {
        Some(self.read::<Mind>(id)?.heeding(self.attitude(id)?))
    }

    fn blocker(&self) -> Option<Id> {
        let hinders = |mind: Mind| mind.state.is_aware() && (!mind.decided || mind.reaction < 0);
        let blocker = self.monsters().find(|id| self.mind(*id).is_some_and(hinders));
        blocker.filter(|_| !Power::Invisibility.is_on(self))
    }
}
