//! What Eamon's rules ask of the world.

use crate::world::prelude::*;

/// Eamon's methods on a [`Context`].
pub(super) trait EamonContext {
    fn adventure(&self) -> &Adventure;
    /// The player's record. On an adventure, only its purse is kept up to date.
    fn character(&self) -> Option<&Character>;
    fn kind(&self, id: Id) -> Option<&ArtifactKind>;
    /// A thing's place. One that has yet to be spawned is nowhere.
    fn whereabouts(&self, id: Id) -> Place;
    /// An actor's points, and its hardiness.
    fn health(&self, id: Id) -> (i32, i32);
    fn members(&self, id: Id) -> u32;
    /// An actor's attitude, unless it is dead.
    fn side(&self, id: Id) -> Option<Attitude>;
    fn is_seen(&self, id: Id) -> bool;
    /// What has no lid is open.
    fn is_open(&self, id: Id) -> bool;
    fn is_container(&self, id: Id) -> bool;
    fn is_embedded(&self, id: Id) -> bool;
    fn is_carried(&self, id: Id) -> bool;
    fn is_worn(&self, id: Id) -> bool;
    fn readied(&self, actor: Id) -> Option<Id>;
    /// What the player has in hand or in their pack.
    fn carried(&self) -> impl Iterator<Item = Id>;
    /// What the player has on.
    fn worn(&self) -> impl Iterator<Item = (Id, &Wearable)>;
    /// What the player wears in that slot.
    fn wearing(&self, slot: Slot) -> Option<Id>;
    /// The living monsters in the player's room.
    fn monsters(&self) -> impl Iterator<Item = Id>;
    /// The monsters in the player's room that are on that side.
    fn with_attitude(&self, attitude: Attitude) -> impl Iterator<Item = Id>;
    fn enemy_is_here(&self) -> bool;
}

impl EamonContext for Context<'_> {
    fn adventure(&self) -> &Adventure {
        &self.resource::<LoadedAdventure>().0.adventure
    }

    fn character(&self) -> Option<&Character> {
        self.resource::<Visit>().character.as_ref()
    }

    fn kind(&self, id: Id) -> Option<&ArtifactKind> {
        self.adventure().kind(id)
    }

    fn whereabouts(&self, id: Id) -> Place {
        self.place(id).unwrap_or(Place::Nowhere)
    }

    fn health(&self, id: Id) -> (i32, i32) {
        self.gauge(id, Pool::HEALTH).map_or((0, 0), |gauge| (gauge.current, gauge.max))
    }

    fn members(&self, id: Id) -> u32 {
        self.read::<Members>(id).map_or(1, |members| members.0)
    }

    fn side(&self, id: Id) -> Option<Attitude> {
        self.read::<Actor>(id).filter(|actor| actor.is_alive()).map(|actor| actor.attitude)
    }

    fn is_seen(&self, id: Id) -> bool {
        self.read::<Known>(id).is_none_or(|known| known.seen)
    }

    fn is_open(&self, id: Id) -> bool {
        self.read::<Latch>(id).is_none_or(|latch| latch.open)
    }

    fn is_container(&self, id: Id) -> bool {
        matches!(self.kind(id), Some(ArtifactKind::Container { .. }))
    }

    fn is_embedded(&self, id: Id) -> bool {
        matches!(self.place(id), Some(Place::Embedded(_)))
    }

    fn is_carried(&self, id: Id) -> bool {
        self.place(id) == Some(Place::CarriedBy(Id::PLAYER))
    }

    fn is_worn(&self, id: Id) -> bool {
        self.place(id) == Some(Place::WornBy(Id::PLAYER))
    }

    fn readied(&self, actor: Id) -> Option<Id> {
        self.read::<Hands>(actor)?.ready.first().copied()
    }

    fn carried(&self) -> impl Iterator<Item = Id> {
        self.space().items_at(Place::CarriedBy(Id::PLAYER))
    }

    fn worn(&self) -> impl Iterator<Item = (Id, &Wearable)> {
        self.space().items_at(Place::WornBy(Id::PLAYER)).filter_map(|id| Some((id, self.read(id)?)))
    }

    fn wearing(&self, slot: Slot) -> Option<Id> {
        self.worn().find(|(_, worn)| worn.slot == slot).map(|(id, _)| id)
    }

    fn monsters(&self) -> impl Iterator<Item = Id> {
        self.space().actors_at(self.here()).filter(|id| *id != Id::PLAYER && self.is_alive(*id))
    }

    fn with_attitude(&self, attitude: Attitude) -> impl Iterator<Item = Id> {
        let actors = self.space().actors_at(self.here());
        actors.filter(move |id| *id != Id::PLAYER && self.side(*id) == Some(attitude))
    }

    fn enemy_is_here(&self) -> bool {
        self.with_attitude(Attitude::Hostile).next().is_some()
    }
}
