//! Making a new thing, in its turn among other intents.

use std::fmt;

use bevy_ecs::prelude::{Bundle, InMut, World};

use super::Introduce;
use crate::intents::{Context, Intent};
use crate::things::{At, Id, Ids, Place};

type Make = Box<dyn FnOnce(&mut World, Id, At) + Send + Sync>;

/// Gives a bundle an [`Id`] and a place, spawns it, and [introduces](Introduce) it.
///
/// ```
/// use grond_core::prelude::*;
///
/// fn leave_bones(InMut(death): InMut<Die>, world: &mut Context) {
///     if let Some(pos) = world.pos(death.actor) {
///         world.raise(Spawn::new(pos, (Item, Name::common("bones"))));
///     }
/// }
/// ```
pub struct Spawn {
    id: Option<Id>,
    place: Place,
    make: Option<Make>,
}

impl Spawn {
    /// A new thing in `place`. The bundle holds neither an [`Id`] nor an [`At`].
    pub fn new(place: impl Into<Place>, bundle: impl Bundle) -> Self {
        let make: Make = Box::new(|world, id, at| _ = world.spawn((id, at, bundle)));
        Self { id: None, place: place.into(), make: Some(make) }
    }

    /// The player, who is nowhere until they are moved.
    pub fn player(bundle: impl Bundle) -> Self {
        Self { id: Some(Id::PLAYER), ..Self::new(Place::Nowhere, bundle) }
    }

    /// The thing's id, for `After` handlers.
    pub const fn id(&self) -> Option<Id> {
        self.id
    }
}

impl Intent for Spawn {}

impl fmt::Debug for Spawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Spawn")
            .field("id", &self.id)
            .field("place", &self.place)
            .finish_non_exhaustive()
    }
}

pub(crate) fn spawn(InMut(spawn): InMut<Spawn>, world: &mut Context) {
    let Some(make) = spawn.make.take() else { return };
    let id = *spawn.id.get_or_insert_with(|| world.resource_mut::<Ids>().issue());
    make(world, id, At::new(spawn.place));
    world.raise(Introduce::new(id));
}
