//! Effects that bring monsters, or change their minds.

use grond_core::dungeon::summon_near;

use super::DICE;
use crate::content::Office;
use crate::creature;
use crate::harm::Origin;
use crate::mind;
use crate::prelude::*;

/// Nothing more is summoned to a map that holds so many.
const CROWD: usize = 80;

/// Friendly ones take the side of whoever called them, unless the item was cursed.
pub(super) fn summon(
    world: &mut Context,
    beside: Id,
    kind: Option<SpeciesId>,
    count: i32,
    friendly: bool,
    origin: Origin,
) {
    let Locale { danger, wilderness, .. } = *world.resource();
    // Only ADOM's own world gives its monsters a mind.
    let has_room = !wilderness && world.character().is_some();
    let attitude = match world.attitude(origin.actor.unwrap_or(beside)) {
        Some(side) if friendly && origin.sanctity != Sanctity::Cursed => side,
        _ => Attitude::Hostile,
    };
    let room = CROWD.saturating_sub(creature::monsters(world).len());
    let count = if has_room { count.min(room as i32) } else { 0 };
    summon_near(world, beside, count, attitude, move |world, pos| {
        let mut dice = world.fork(DICE);
        let any = || creature::random_species(world.content(), danger.max(1), &mut dice);
        if let Some(species) = kind.or_else(any) {
            creature::summon(world, species, pos, Some(attitude), &mut dice);
        }
    });
}

/// Makes a monster peaceful or a friend. A cursed item tames no further than peace, and a blessed
/// one calms animals all the way to friendship.
pub(super) fn win_over(world: &mut Context, target: Id, wanted: Attitude, origin: Origin) {
    let species = world.species(target);
    let is_animal = species.is_some_and(|it| it.family == crate::content::Family::Animal);
    let is_steadfast = species.is_some_and(|it| {
        it.unique || matches!(it.office, Some(Office::Shopkeeper | Office::Avenger))
    });
    let wanted = match origin.sanctity {
        Sanctity::Cursed => Attitude::Neutral,
        Sanctity::Blessed if is_animal => Attitude::Friendly,
        _ => wanted,
    };
    let is_for_player =
        origin.actor.is_none_or(|it| world.attitude(it) == Some(Attitude::Friendly));
    let is_open = |now: Attitude| ![wanted, Attitude::Friendly].contains(&now);
    if !is_for_player || is_steadfast || !world.attitude(target).is_some_and(is_open) {
        world.log(Notice::new("unmoved", "{A} {are|is} unmoved.").of(target));
        return;
    }
    mind::reconcile(world, target, wanted);
    let (what, sentence) = match wanted {
        Attitude::Friendly => ("tame", "{A} takes a liking to you."),
        _ => ("calm", "{A} calms down."),
    };
    world.log(Notice::new(what, sentence).of(target));
}
