//! The targets on offer, and the lock on the last one. ADOM manual, Appendix B, `Auto_Lock_Nearest`.

use crate::creature;
use crate::prelude::*;

/// The creature that the player last aimed at.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Locked(pub(super) Id);

saved!(Locked = "locked");

/// The creatures in sight. A cursor starts on the first choice: the one that is locked, or else the
/// nearest enemy or, without `Auto_Lock_Nearest`, the player's own tile.
pub(super) fn offer(world: &Context, question: &str, range: Option<i32>) -> Prompt {
    let here = world.here();
    let distance = |id| world.pos(id).map_or(0, |pos| pos.distance(here));
    let is_locked = |id| {
        world.read::<Locked>(Id::PLAYER).is_some_and(|locked| locked.0 == id)
            && world.attitude(id) != Some(Attitude::Friendly)
    };
    let mut seen: Vec<_> = creature::in_sight(world).collect();
    seen.sort_by_key(|&id| {
        (!is_locked(id), world.attitude(id) != Some(Attitude::Hostile), distance(id))
    });
    let mut prompt = Prompt::target(match range {
        Some(range) => format!("Range {range}. {question}"),
        None => question.to_owned(),
    });
    if !world.resource::<Options>().auto_lock_nearest
        && seen.first().is_some_and(|id| !is_locked(*id))
    {
        prompt = prompt.choice(None, &format!("{},{}", here.x, here.y), "here");
    }
    seen.into_iter().fold(prompt, |prompt, id| {
        let name = world.read::<Name>(id).map_or("", Name::as_str);
        let is_far = range.is_some_and(|range| distance(id) > range);
        let note = if is_far { " (out of range)" } else { "" };
        prompt.choice(None, &format!("#{id}"), format!("{name}{note}"))
    })
}
