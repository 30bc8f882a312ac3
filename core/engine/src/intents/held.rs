//! What a [`Context`](super::Context) has found in the world, kept from one step to the next.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy_ecs::prelude::World;

use super::{Intents, Queue};
use crate::things::Index;

/// A game's `World`, and what is held of it until it is borrowed mutably.
pub(crate) struct GameWorld {
    pub(super) world: World,
    pub(super) index: Option<Arc<Index>>,
    pub(super) queue: Option<Box<Queue>>,
    pub(super) is_interrupted: Option<bool>,
    pub(super) edits: u64,
}

impl GameWorld {
    pub(crate) const fn new(world: World) -> Self {
        Self { world, index: None, queue: None, is_interrupted: None, edits: 0 }
    }

    pub(crate) const fn get(&self) -> &World {
        &self.world
    }
}

impl Deref for GameWorld {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for GameWorld {
    fn deref_mut(&mut self) -> &mut World {
        (self.index, self.is_interrupted) = (None, None);
        self.edits += 1;
        if let Some(queue) = self.queue.take() {
            self.world.resource_mut::<Intents>().0 = Some(queue);
        }
        &mut self.world
    }
}
