//! Effects that go out from an actor in a shape.

use grond_engine::intents::Resolver;
use grond_engine::prelude::*;
use grond_engine::text::ShortText;

use super::{Apply, Effect};
use crate::aiming::{Course, Projectile, Shape, Toward};
use crate::dialogue::{Halt, Words};

/// Logs a [`Projectile`], and raises [`Apply`] for each effect on each actor that a [`Shape`]
/// reaches. It serves a monster's spell as it does the player's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// From whom. They are blamed for what it does to others.
    pub actor: Id,
    /// Whom it reaches.
    pub shape: Shape,
    /// Where it points.
    pub toward: Toward,
    /// What it does to each, in order.
    pub effects: Vec<Effect>,
    /// How it is drawn in flight.
    pub glyph: Glyph,
    /// The cause of death to record if it kills.
    pub cause: Option<ShortText>,
}

impl Launch {
    /// The launch of `effects` by `actor`.
    pub fn new(actor: Id, shape: Shape, toward: Toward, effects: &[Effect]) -> Self {
        let effects = effects.to_vec();
        Self { actor, shape, toward, effects, glyph: Projectile::SPARK, cause: None }
    }

    /// Sets how it is drawn in flight.
    #[must_use]
    pub fn drawn_as(self, glyph: Glyph) -> Self {
        Self { glyph, ..self }
    }
}

impl Intent for Launch {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(launch))
    }
}

impl Words<'_> {
    /// Has the player [aim](Self::aim) some effects, and returns their launch.
    pub fn launch(&mut self, shape: Shape, effects: &[Effect]) -> Result<Launch, Halt> {
        let toward = self.aim(shape, effects.iter().any(Effect::is_harmful))?;
        Ok(Launch::new(Id::PLAYER, shape, toward, effects))
    }
}

fn launch(InMut(launch): InMut<Launch>, world: &mut Context) {
    let Launch { actor, shape, toward, glyph, .. } = *launch;
    if !world.is_alive(actor) {
        return world.cancel();
    }
    let reach = Course::of(world).reach(shape, actor, toward);
    if shape != Shape::Touch {
        Projectile::log(world, glyph, &reach.path, &reach.tiles);
    }
    let is_seen = |id: &Id| crate::dialogue::seen_actors(world).any(|it| it == *id) || *id == actor;
    if actor == Id::PLAYER && world.pos(actor).is_some() && !reach.actors.iter().any(is_seen) {
        world.say("wasted", "You see it touch nobody.");
    }
    for target in reach.actors {
        let source = Some(actor).filter(|actor| *actor != target);
        for &effect in &launch.effects {
            world.raise(Apply { effect, target, source, cause: launch.cause.clone() });
        }
    }
}
