//! What wins and loses the favour of a god. The manual leaves all numbers to us.

use grond_core::frame::Page;

use super::{deity, side, tell_of};
use crate::character::{Born, Drift};
use crate::mind;
use crate::piety::{Piety, piety, please};
use crate::prelude::*;

/// What a god thinks of a new follower: enough for two prayers.
const FIRST: i32 = 300;
/// What a god takes from one who leaves.
const APOSTASY: i32 = 500;

/// What follows a god's name.
pub(super) const fn mood(piety: i32) -> &'static str {
    match piety {
        ..=-500 => "is furious with you.",
        -499..0 => "is angry with you.",
        0..100 => "takes little notice of you.",
        100..500 => "is content with you.",
        500..1_500 => "is pleased with you.",
        1_500..3_000 => "is very pleased with you.",
        _ => "holds you dear.",
    }
}

fn born(_: InMut<Born>, world: &mut Context) {
    let side = side(world);
    world.resource_mut::<Piety>().followed = side;
    please(world, side, FIRST);
}

/// To change sides is to change gods.
fn convert(_: InMut<Drift>, world: &mut Context) {
    let (old, new) = (world.resource::<Piety>().followed, side(world));
    if old != new {
        world.resource_mut::<Piety>().followed = new;
        please(world, old, -APOSTASY);
        tell_of(world, old, "turns from you.");
        tell_of(world, new, "is your god now.");
        super::champions::fall(world);
    }
}

/// A god likes to see the enemies of their side slain, but not murdered.
fn slain(InMut(death): InMut<Die>, world: &mut Context) {
    if death.killer == Some(Id::PLAYER)
        && world.attitude(death.actor) == Some(Attitude::Hostile)
        && !mind::is_wronged(world, death.actor)
        && let Some(species) = world.species(death.actor).filter(|it| it.alignment != side(world))
    {
        let points = 1 + i32::from(species.level) / 2;
        please(world, side(world), points);
    }
}

fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let (name, side) = (deity(world), side(world));
    let title = match super::champion(world) {
        Some(side) => format!(" You are the Champion of {}.", super::champions::cause(side)),
        None => String::new(),
    };
    Page::new("")
        .line(format!("You worship {name} ({side}), who {}{title}", mood(piety(world, side))))
}

pub(super) fn install(rules: &mut Rules) {
    // Before the world clears the body away.
    rules.resource::<Piety>().after(born).after(convert).handler(Phase::After, -10, slain);
    rules.page("deity", "Your god, and what they think of you.", page);
}
