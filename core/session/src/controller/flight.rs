//! The flight of a step's projectiles, as pictures to show one after another.

use std::time::Duration;

use grond_dungeon::Projectile;
use grond_engine::frame::{Frame, Scene};
use grond_engine::glyph::Glyph;
use grond_grid::grid::Pos;

/// How long a frontend shows each picture of a flight, and each step of a walk.
pub const BEAT: Duration = Duration::from_millis(30);
/// How many pictures a burst lasts.
const BURST: usize = 4;
/// The most pictures of one step. More are thinned out.
const MOST: usize = 40;

/// What to draw over the map for one [`BEAT`]. Later glyphs cover earlier ones.
pub type Still = Vec<(Pos, Glyph)>;

/// Those whom a projectile has slain are shown as they were `before`, until it reaches them.
pub(super) fn stills(before: &Scene, frame: &Frame) -> Vec<Still> {
    let is_gone = |id| frame.scene.actors.iter().all(|actor| actor.id != id);
    let gone = before.actors.iter().filter(|actor| is_gone(actor.id));
    let gone: Still = gone.filter_map(|actor| actor.pos.zip(actor.glyph)).collect();
    let mut stills = Vec::new();
    for projectile in frame.events.iter().filter_map(|event| event.get::<Projectile>()) {
        let Projectile { glyph, path, area, .. } = projectile;
        for (index, pos) in path.iter().enumerate() {
            let is_ahead =
                |(pos, _): &&(Pos, Glyph)| path[index..].contains(pos) || area.contains(pos);
            stills.push(gone.iter().filter(is_ahead).copied().chain([(*pos, *glyph)]).collect());
        }
        let burst: Still = area.iter().map(|pos| (*pos, *glyph)).collect();
        stills.extend(std::iter::repeat_n(burst, if area.is_empty() { 0 } else { BURST }));
    }
    let stride = stills.len().div_ceil(MOST).max(1);
    stills.into_iter().step_by(stride).collect()
}
