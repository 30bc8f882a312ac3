//! Lighting lamps, and keeping the last of one for the secret ways of dark rooms.

use grond_core::frame::Figure;

use super::{Observation, SmartBot};
use crate::prelude::*;

/// The turns of light that it keeps for each dark room that it has yet to search.
const KEPT_FOR_A_SEARCH: usize = 5;

impl SmartBot {
    /// Notes a lamp's warning, which gives the turns that it has left.
    pub(super) fn heed_lamp(&mut self, notice: &Notice) {
        let kept = KEPT_FOR_A_SEARCH * self.unsearched.len();
        if notice.what == "lamp_out" {
            self.spared = self.spared.filter(|lamp| Some(*lamp) != notice.subject);
        } else if ["lamp_dim", "lamp_failing"].contains(&notice.what)
            && notice.amount.is_some_and(|left| left <= kept as i64)
        {
            self.spared = notice.subject;
        }
    }

    /// The lamp whose last fuel it is keeping, as it holds it.
    pub(super) fn spared_lamp<'a>(&self, seen: &'a Observation) -> Option<&'a Figure> {
        let lamp = self.spared.filter(|_| !self.unsearched.is_empty())?;
        seen.scene.inventory.iter().find(|it| it.id == lamp)
    }

    pub(super) fn light(&mut self, seen: &Observation) -> Option<Action> {
        let spared = self.spared_lamp(seen).filter(|_| !self.unsearched.contains(&seen.room));
        let is_free = |it: &Action| spared.is_none_or(|lamp| lamp.name != it.operand());
        self.first(seen.room, 100, seen.offers("light").filter(is_free))
    }

    /// Searches a dark room while it has the light, and puts out a lamp that it is keeping.
    pub(super) fn use_light(&mut self, seen: &Observation) -> Option<Action> {
        if self.unsearched.remove(&seen.room) {
            self.atlas.page(seen.room).unbar();
            return seen.listed("look", "");
        }
        let lamp = self.spared_lamp(seen).filter(|it| it.marks.lit)?;
        let douse = Some(Action::with("light", &lamp.name)).filter(|it| seen.view.accepts(it));
        self.first(seen.room, 3, douse)
    }
}
