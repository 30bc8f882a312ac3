//! The exits that a script adds, for maps.

use grond_maps::AddedExit;

use super::script::{Arg, ScriptStep, ThingRef, Timing, When};
use super::{Script, Subject};
use crate::prelude::*;

/// The effect of a game that ends its adventure.
pub(crate) const GO_HOME: &str = "go home";

impl Script {
    /// The exits that its steps lead, and those that it makes by moving the player in place of a
    /// walk. One whose rooms are known only in play is left out.
    pub fn added_exits(&self) -> Vec<AddedExit> {
        let (mut exits, mut seen) = (Vec::new(), rustc_hash::FxHashSet::default());
        for (number, whens) in self.whens().iter().enumerate() {
            let first = |number: usize| self.triggers.get(number).map(|it| it.then as usize);
            let blocks = first(number).unwrap_or(0)..first(number + 1).unwrap_or(self.blocks.len());
            let added = self.blocks[blocks].iter().flatten().flat_map(|step| added_by(step, whens));
            exits.extend(added.filter(|exit| seen.insert(*exit)));
        }
        exits
    }
}

fn added_by(step: &ScriptStep, whens: &[When]) -> Vec<AddedExit> {
    let ScriptStep::Effect(_, args, pattern) = step else { return Vec::new() };
    let room = Subject::room;
    let led = |direction, from: Option<RoomId>, to| {
        let here = whens.iter().filter_map(|when| room(&when.subject).or(room(&when.other)));
        let rooms = from.into_iter().chain(here.filter(|_| from.is_none()));
        rooms.map(|from| AddedExit { from, direction, to }).collect()
    };
    let walked = |to| {
        let walk = |when: &When| match (when.timing, &when.subject) {
            (Timing::Before, &Subject::Direction(direction)) => {
                Some(AddedExit { from: room(&when.other)?, direction, to })
            }
            _ => None,
        };
        whens.iter().filter_map(walk).collect()
    };
    match (*pattern, &args[..]) {
        (
            "lead {direction} from {room} to {room}",
            &[Arg::Direction(way), Arg::Room(from), Arg::Room(Some(to))],
        ) => led(way, from, Destination::Room(to)),
        ("lead {direction} from {room} home", &[Arg::Direction(way), Arg::Room(from)]) => {
            led(way, from, Destination::Home)
        }
        (
            "move {thing} to {place}",
            &[Arg::Thing(ThingRef::Named(Id::PLAYER)), Arg::Room(Some(to))],
        ) => walked(Destination::Room(to)),
        (GO_HOME, _) => walked(Destination::Home),
        _ => Vec::new(),
    }
}
