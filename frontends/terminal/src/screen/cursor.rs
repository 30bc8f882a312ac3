//! The cursor with which a player picks a target on the map.

use grond_core::actions::Action;
use grond_core::frame::{Figure, Scene};
use grond_core::grid::{Direction, Pos};
use grond_core::text::capitalised;
use grond_core::things::Attitude;

use crate::words::nearest_first;

pub(super) struct Cursor {
    verb: Action,
    pub(super) pos: Pos,
}

impl Cursor {
    /// On the first target, or else on the player. There is none without a map.
    pub(super) fn new(verb: Action, scene: &Scene) -> Option<Self> {
        let pos = targets(scene).first().copied().or(scene.player.pos)?;
        scene.map.as_ref().map(|_| Self { verb, pos })
    }

    pub(super) fn go_to_next(&mut self, scene: &Scene) {
        let targets = targets(scene);
        let mut later = targets.iter().skip_while(|pos| **pos != self.pos).skip(1);
        self.pos = *later.next().or(targets.first()).unwrap_or(&self.pos);
    }

    pub(super) fn step(&mut self, direction: Direction, scene: &Scene) {
        let next = self.pos.step(direction);
        if scene.map.as_ref().is_some_and(|map| map.contains(next)) {
            self.pos = next;
        }
    }

    /// The verb, with what the cursor is on.
    pub(super) fn action(&self, scene: &Scene) -> Action {
        let target = match self.among(&scene.actors) {
            Some(actor) => format!("#{}", actor.id),
            None => format!("{},{}", self.pos.x, self.pos.y),
        };
        Action::with(self.verb.as_str(), &target)
    }

    /// The same, in words.
    pub(super) fn caption(&self, scene: &Scene) -> String {
        let cell = scene.map.as_ref().and_then(|map| map.get(self.pos));
        let what = match self.among(&scene.actors).or(self.among(&scene.items)) {
            _ if scene.player.pos == Some(self.pos) => "yourself",
            Some(figure) => &figure.name,
            None if cell.is_some_and(|cell| cell.in_sight) => "nobody",
            None => "out of sight",
        };
        format!("{}: {what}", capitalised(self.verb.as_str()))
    }

    fn among<'a>(&self, figures: &'a [Figure]) -> Option<&'a Figure> {
        figures.iter().rfind(|figure| figure.pos == Some(self.pos))
    }
}

/// Where the actors in sight are: enemies first, and the nearest of them first.
fn targets(scene: &Scene) -> Vec<Pos> {
    let mut actors = nearest_first(scene, &scene.actors);
    actors.sort_by_key(|actor| actor.attitude != Some(Attitude::Hostile));
    actors.iter().filter_map(|actor| actor.pos).collect()
}
