//! Effects that go out from an actor in a shape.

use std::vec::IntoIter;

use grond_engine::intents::Resolver;
use grond_engine::prelude::*;

use super::{Applicable, Apply, Effect};
use crate::aiming::{Course, Projectile, Shape, Toward};
use crate::dialogue::{Halt, Then, Words, seen_actors};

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
    /// The item that flies, if it is a [shot](Shape::Shot). It gives the glyph, and has a [`Landing`].
    pub missile: Option<Id>,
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
            missile: None,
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

    /// Sets the item that flies.
    #[must_use]
    pub fn throwing(self, missile: Id) -> Self {
        Self { missile: Some(missile), ..self }
    }

    fn apply(&self, world: &mut Context, effect: E, target: Id) {
        let Self { source, potency, .. } = *self;
        world.raise(Apply { effect, target, source, cause: self.cause.clone(), potency });
    }

    /// Applies its effects to an actor, and says whether it did. They may get out of its way.
    fn strike(&self, world: &mut Context, target: Id) -> bool {
        let hits = E::hits(self, target, world);
        let effects = self.effects.iter().filter(|effect| hits && effect.is_for_actors());
        effects.for_each(|effect| self.apply(world, *effect, target));
        hits
    }
}

/// A [missile](Launch::missile) has come to the end of its flight. Unless a game resolves this, it
/// is left on that tile.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Landing {
    /// Who sent it.
    pub actor: Id,
    /// The item.
    pub missile: Id,
    /// The last open tile that it reached.
    pub pos: Pos,
    /// Whom it hit there.
    pub struck: Option<Id>,
}

impl Intent for Landing {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(|InMut(it): InMut<Self>, world: &mut Context| {
            world.raise(Move::new(it.missile, it.pos));
        }))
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
    let Launch { actor, shape, toward, glyph, missile, .. } = *launch;
    if !world.is_alive(actor) {
        return world.cancel();
    }
    if shape == Shape::Caster {
        return launch.effects.iter().for_each(|effect| launch.apply(world, *effect, actor));
    }
    let (course, start) = (Course::of(world).digging(E::digs(launch, world)), world.pos(actor));
    let reach = course.reach(shape, actor, toward);
    let is_short = match (shape, start.filter(|_| actor == Id::PLAYER)) {
        (Shape::Bolt(range) | Shape::Shot(range), Some(start)) if reach.actors.is_empty() => {
            course.falls_short(start, toward, range)
        }
        _ => false,
    };
    let flight = match (shape, start) {
        (Shape::Shot(range), Some(at)) => Some((at, course.line_of_fire(at, toward, range))),
        _ => None,
    };
    if shape != Shape::Touch {
        let look = missile.and_then(|item| world.read::<Look>(item));
        Projectile::log(world, look.map_or(glyph, |look| look.glyph), &reach.path, &reach.tiles);
    }
    E::land(launch, &reach, world);
    if actor == Id::PLAYER && launch.effects.iter().any(|effect| effect.is_for_actors()) {
        tell_of_waste(world, missile, &reach.actors, is_short);
    }
    match flight {
        Some((start, ahead)) => fly(launch.clone(), start, ahead.into_iter(), world),
        None => reach.actors.into_iter().for_each(|target| _ = launch.strike(world, target)),
    }
}

fn tell_of_waste(world: &mut Context, missile: Option<Id>, reached: &[Id], is_short: bool) {
    match missile {
        Some(item) if is_short => {
            world.log(Notice::new("fall_short", "{B} falls short.").of(Id::PLAYER).and(item));
        }
        None if is_short => world.say("fall_short", "It falls short."),
        None if !seen_actors(world).any(|id| reached.contains(&id)) => {
            world.say("wasted", "You see it touch nobody.");
        }
        _ => {}
    }
}

/// A shot goes on from `pos` along the tiles `ahead`, until it hits someone.
fn fly<E: Applicable>(it: Launch<E>, mut pos: Pos, mut ahead: IntoIter<Pos>, world: &mut Context) {
    let (actor, missile) = (it.actor, it.missile);
    let land = move |world: &mut Context, pos, struck| {
        if let Some(missile) = missile {
            world.raise(Landing { actor, missile, pos, struck });
        }
    };
    while let Some(next) = ahead.next() {
        pos = next;
        let met = world.actor_at(pos).filter(|id| *id != actor && world.is_alive(*id));
        if met.is_some_and(|target| it.strike(world, target)) {
            return world.raise(Then::new(move |world| match E::has_missed(world) {
                true => fly(it, pos, ahead, world),
                false => land(world, pos, met),
            }));
        }
    }
    land(world, pos, None);
}
