//! What wins and loses the favour of a god. The manual leaves all numbers to us.

use grond_core::frame::Page;

use super::{deity, side, tell_of};
use crate::character::{Born, Drift};
use crate::mind;
use crate::piety::{Piety, piety, please};
use crate::prelude::*;

/// What a god thinks of a new follower: enough for two prayers.
pub(crate) const FIRST_PIETY: i32 = 300;
/// What a god takes from one who leaves.
const APOSTASY: i32 = 500;

/// The least piety for each of a god's moods.
const MOODS: [(i32, &str); 7] = [
    (3_000, "holds you dear."),
    (1_500, "is very pleased with you."),
    (500, "is pleased with you."),
    (100, "is content with you."),
    (0, "takes little notice of you."),
    (-499, "is angry with you."),
    (i32::MIN, "is furious with you."),
];

fn mood_row(piety: i32) -> (i32, &'static str) {
    MOODS[MOODS.iter().take_while(|(least, _)| piety < *least).count()]
}

/// What is said of a god, after their name.
pub(super) fn mood(piety: i32) -> &'static str {
    mood_row(piety).1
}

/// The least piety that the player can have, to judge by their god's mood.
pub(crate) fn piety_shown(world: &Context) -> i32 {
    mood_row(piety(world, side(world))).0
}

fn born(_: InMut<Born>, world: &mut Context) {
    let side = side(world);
    world.resource_mut::<Piety>().followed = side;
    please(world, side, FIRST_PIETY);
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
