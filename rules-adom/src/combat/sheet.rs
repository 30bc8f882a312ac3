//! The player's blows in figures. ADOM manual, "The Player Character Screen".

use grond_core::frame::Line;
use grond_core::prelude::*;

use super::arms::{self, Swing};
use super::blow::prowess;
use crate::content::{Blows, POINT};
use crate::gear::{self, Slot};
use crate::weapon_skills::weapon_training;

/// The player's bonus to hit with a swing, and its damage, unless its weapon is untried.
pub(crate) fn known_figures(world: &Context, swing: Swing) -> Option<(i32, Blows)> {
    if swing.weapon.and_then(|id| gear::piece(world, id)).is_some_and(|it| !it.gear.knows_numbers) {
        return None;
    }
    let (to_hit, damage) = prowess(world, Id::PLAYER, swing.weapon, swing.manner);
    let trained = arms::skill_of(world, swing).map_or(0, |it| weapon_training(world, it).hit);
    Some((to_hit / POINT + swing.hit + trained, swing.blows.plus(damage)))
}

fn line(world: &Context, label: &str, swing: Swing, more: &str) -> Line {
    let figures = match known_figures(world, swing) {
        Some((hit, blows)) => format!("{hit:+} to hit, {blows} damage{more}"),
        None => "untried".to_owned(),
    };
    let name = swing.weapon.and_then(|id| world.read::<Name>(id));
    let name = name.map(|name| format!(" ({:.28})", name.as_str())).unwrap_or_default();
    Line::new().add(format!("{label:<9}"), Colour::Yellow).plain(figures + &name)
}

/// One line for each blow of a round.
pub(crate) fn melee_lines(world: &Context) -> Vec<Line> {
    arms::melee(world).into_iter().map(|swing| line(world, "Melee:", swing, "")).collect()
}

pub(crate) fn kick_lines(world: &Context) -> Vec<Line> {
    vec![line(world, "Kick:", arms::kick(world), "")]
}

pub(crate) fn missile_lines(world: &Context) -> Vec<Line> {
    vec![match gear::in_slot(world, Slot::Missiles).map(|it| arms::shot(world, it)) {
        Some((swing, range)) => line(world, "Missile:", swing, &format!(", range {range}")),
        None => Line::new().add("Missile: ", Colour::Yellow).plain("none is ready"),
    }]
}

/// Melee, kicking and missiles.
pub(crate) fn summary(world: &Context) -> Vec<Line> {
    [melee_lines(world), kick_lines(world), missile_lines(world)].concat()
}
