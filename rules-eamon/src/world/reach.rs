//! The things that the player can name.

use crate::world::prelude::*;

/// Where a thing within reach is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Proximity {
    /// Carried or worn by the player.
    Held,
    Floor,
    /// In an open container.
    Inside,
    Embedded,
    Monster,
    /// Held by a friend.
    Friend,
}

impl Proximity {
    /// Whether both are where monsters are, or both where artifacts are.
    pub(super) fn is_of_kind(self, other: Self) -> bool {
        (self == Self::Monster) == (other == Self::Monster)
    }
}

/// Everything that the player could name now. In the dark, that is only what they have.
pub(super) fn within_reach(world: &Context) -> Vec<(Id, Proximity)> {
    let (space, here, adventure) = (world.space(), world.here(), world.adventure());
    let mut things = Vec::with_capacity(64);
    space.held_by(Id::PLAYER).for_each(|id| things.push((id, Proximity::Held)));
    if world.can_see() {
        things.extend(space.items_at(here).map(|id| (id, Proximity::Floor)));
        things.extend(space.items_at(Place::Embedded(here)).map(|id| (id, Proximity::Embedded)));
        things.extend(world.monsters().map(|id| (id, Proximity::Monster)));
        let lent = world.with_attitude(Attitude::Friendly).flat_map(|it| space.held_by(it));
        lent.for_each(|id| things.push((id, Proximity::Friend)));
    }
    let mut next = 0;
    while let Some(&(id, reach)) = things.get(next) {
        if matches!(reach, Proximity::Held | Proximity::Floor | Proximity::Inside)
            && matches!(adventure.kind(id), Some(ArtifactKind::Container { .. }))
            && world.is_open(id)
        {
            things.extend(space.items_at(Place::Inside(id)).map(|id| (id, Proximity::Inside)));
        }
        next += 1;
    }
    things
}
