//! Telling what happens to an item, under the name that it has at that moment.

use grond_core::text::capitalised;

use crate::gear;
use crate::prelude::*;

const ONE: &str = "{one}";
const HEAP: &str = "{heap}";

/// Something happened to an item. Unlike a notice it keeps the item's name, since the same step
/// may identify the item, or part it from its heap.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Remark {
    what: &'static str,
    item: Id,
    name: String,
    #[serde(skip)]
    template: &'static str,
}

impl Event for Remark {
    const KIND: &'static str = "item";

    fn tell(&self, _: &Narrator) -> Option<String> {
        let slot = if self.template.contains(ONE) { ONE } else { HEAP };
        Some(capitalised(&self.template.replacen(slot, &self.name, 1)))
    }
}

/// Tells of an item. In the template, `{one}` is one of the heap by its bare name, and `{heap}`
/// is the whole of it with all that is known.
pub(crate) fn remark(world: &mut Context, item: Id, what: &'static str, template: &'static str) {
    let Some(piece) = gear::piece(world, item) else { return };
    let is_one = template.contains(ONE);
    let name = if is_one { gear::singular(world, piece) } else { gear::label(world, piece) };
    let is_proper = piece.kind.artifact && name.starts_with(char::is_uppercase);
    let is_counted = !is_one && piece.gear.count > 1;
    let name = if is_proper || is_counted { name } else { format!("the {name}") };
    world.log(Remark { what, item, name, template });
}

/// Lets the player name an item's kind, and tells them if that is news.
pub(crate) fn recognise(world: &mut Context, item: Id) {
    let kind = gear::piece(world, item).map(|piece| piece.gear.kind);
    if kind.is_some_and(|kind| gear::learn_kind(world, kind)) {
        remark(world, item, "identify", "You now know {one}.");
    }
}
