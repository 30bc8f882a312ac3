//! The trait that lets a game apply and launch effects of a type of its own.

use std::fmt::Debug;

use grond_engine::prelude::*;

use super::{Apply, Launch};
use crate::aiming::Reach;

/// An effect that [`Apply`] and [`Launch`] can carry. [`Effect`](super::Effect) is the kit's. A game
/// whose effects have more to them, such as elements, saving throws or blessings, implements this
/// for its own type. To add one more kind to the kit's, call [`effect`](super::EffectRules::effect).
pub trait Applicable: Copy + Debug + Send + Sync + 'static {
    /// What is recorded as the cause of a death that no actor is blamed for.
    type Cause: Clone + Debug + Send + Sync;
    /// What makes it stronger or weaker than it is written, such as its caster's skill.
    type Potency: Copy + Debug + Default + Send + Sync;

    /// Carries it out on a living target. It may cancel the intent.
    fn apply(apply: &Apply<Self>, world: &mut Context);

    /// Whether it is applied to the actors that a launch reaches, and not only to the ground.
    /// Every effect is applied to a [caster](crate::Shape::Caster).
    fn is_for_actors(self) -> bool {
        true
    }

    /// Whether a bolt goes through walls.
    fn digs(_launch: &Launch<Self>, _world: &Context) -> bool {
        false
    }

    /// Acts on the ground that a launch reaches, before any actor is affected.
    fn land(_launch: &Launch<Self>, _reach: &Reach, _world: &mut Context) {}

    /// Whether an actor that a launch reaches fails to get out of its way.
    fn hits(_launch: &Launch<Self>, _target: Id, _world: &mut Context) -> bool {
        true
    }

    /// Whether the effects that were just applied came to a miss, so that a [shot](crate::Shape::Shot)
    /// flies on. It is for effects that raise an [`Attack`].
    fn has_missed(_world: &Context) -> bool {
        false
    }
}
