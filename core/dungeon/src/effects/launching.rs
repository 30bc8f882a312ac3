//! Effects that go out from an actor in a shape.

use grond_engine::intents::Resolver;
use grond_engine::prelude::*;

use super::{Applicable, Apply, Effect};
use crate::aiming::{Course, Projectile, Shape, Toward};
use crate::dialogue::{Halt, Words};

/// Logs a [`Projectile`], and raises [`Apply`] for each effect on each actor that a [`Shape`]
/// reaches. It serves a monster's spell as it does the player's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch<E: Applicable = Effect> {
    /// From whom.
    pub actor: Id,
    /// Whom it reaches.
    pub shape: Shape,
    /// Where it points.
    pub toward: Toward,
    /// What it does to each, in order.
    pub effects: Vec<E>,
    /// How it is drawn in flight.
    pub glyph: Glyph,
    /// Who is blamed. At first it is the actor, unless they are its only target.
    pub source: Option<Id>,
    /// The cause of death to record if it kills.
    pub cause: Option<E::Cause>,
    /// How strong its effects are.
    pub potency: E::Potency,
}

impl<E: Applicable> Launch<E> {
    /// The launch of `effects` by `actor`.
    pub fn new(actor: Id, shape: Shape, toward: Toward, effects: &[E]) -> Self {
        let (effects, glyph) = (effects.to_vec(), Projectile::SPARK);
        let source = (shape != Shape::Caster).then_some(actor);
        Self {
            actor,
            shape,
            toward,
            effects,
            glyph,
            source,
            cause: None,
            potency: Default::default(),
        }
    }

    /// Sets how it is drawn in flight.
    #[must_use]
    pub fn drawn_as(self, glyph: Glyph) -> Self {
        Self { glyph, ..self }
    }

    fn apply(&self, world: &mut Context, effect: E, target: Id) {
        let Self { source, potency, .. } = *self;
        world.raise(Apply { effect, target, source, cause: self.cause.clone(), potency });
    }
}

impl<E: Applicable> Intent for Launch<E> {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(launch::<E>))
    }
}

impl Words<'_> {
    /// Has the player [aim](Self::aim) some effects, and returns their launch.
    pub fn launch(&mut self, shape: Shape, effects: &[Effect]) -> Result<Launch, Halt> {
        let toward = self.aim(shape, effects.iter().any(Effect::is_harmful))?;
        Ok(Launch::new(Id::PLAYER, shape, toward, effects))
    }
}

fn launch<E: Applicable>(InMut(launch): InMut<Launch<E>>, world: &mut Context) {
    let Launch { actor, shape, toward, glyph, .. } = *launch;
    if !world.is_alive(actor) {
        return world.cancel();
    }
    if shape == Shape::Caster {
        return launch.effects.iter().for_each(|effect| launch.apply(world, *effect, actor));
    }
    let reach = Course::of(world).digging(E::digs(launch, world)).reach(shape, actor, toward);
    if shape != Shape::Touch {
        Projectile::log(world, glyph, &reach.path, &reach.tiles);
    }
    E::land(launch, &reach, world);
    for target in reach.actors {
        if E::hits(launch, target, world) {
            let effects = launch.effects.iter().filter(|effect| effect.is_for_actors());
            effects.for_each(|effect| launch.apply(world, *effect, target));
        }
    }
}
