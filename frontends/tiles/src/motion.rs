//! What to animate of a step, from its events.

use grond_core::combat::Attacked;
use grond_core::frame::{Frame, Scene};
use grond_core::grid::Pos;
use grond_core::space::Moved;
use grond_core::stats::{Damaged, Pool};
use grond_core::things::Id;
use serde::Serialize;

/// The most tiles that a thing slides. One that went further was teleported, and just appears.
const FURTHEST: i32 = 2;

/// Something to show between one scene and the next. All of a step's motions run at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Motion {
    /// A thing slides to its tile.
    Move {
        /// Which.
        id: Id,
        /// Where it was.
        from: Pos,
    },
    /// An actor leans towards a tile, and back.
    Blow {
        /// Who.
        id: Id,
        /// The tile of whoever was struck at.
        at: Pos,
    },
    /// A tile flashes, since someone there has lost health.
    Hurt {
        /// Which.
        at: Pos,
    },
}

/// The motions of the step that led from the scene `before` to `frame`. They tell only of what
/// the player sees. Projectiles are in the controller's `flight`.
pub fn motions(before: &Scene, frame: &Frame) -> Vec<Motion> {
    let now = |id| pos_in(&frame.scene, id);
    // Whoever was slain is only in the scene before.
    let last_seen = |id| now(id).or_else(|| pos_in(before, id));
    let mut motions = Vec::new();
    for event in &frame.events {
        let moved = event.get::<Moved>().and_then(|&Moved { id, .. }| {
            let (from, to) = pos_in(before, id).zip(now(id))?;
            (1..=FURTHEST).contains(&from.distance(to)).then_some(Motion::Move { id, from })
        });
        let blow = event.get::<Attacked>().and_then(|&Attacked { actor, target, .. }| {
            now(actor).and(last_seen(target)).map(|at| Motion::Blow { id: actor, at })
        });
        let struck = event.get::<Attacked>().filter(|it| it.damage > 0).map(|it| it.target);
        let damaged = event.get::<Damaged>().filter(|it| it.pool == Pool::HEALTH);
        let hurt = struck.or(damaged.map(|it| it.target)).and_then(last_seen);
        for motion in [moved, blow, hurt.map(|at| Motion::Hurt { at })].into_iter().flatten() {
            if !motions.contains(&motion) {
                motions.push(motion);
            }
        }
    }
    motions
}

fn pos_in(scene: &Scene, id: Id) -> Option<Pos> {
    scene.actors.iter().chain([&scene.player]).find(|figure| figure.id == id)?.pos
}
