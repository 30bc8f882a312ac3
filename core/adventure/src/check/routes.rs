//! Rooms that cannot be reached, and rooms that cannot be left.

use rustc_hash::FxHashSet;

use super::survey::{HOME, LIGHT, Stop};
use super::{AdventureChecker, Finding, some_of};
use crate::prelude::*;

/// Rooms that share a fault, and that exits join.
struct Region {
    /// Its entrance comes first, if it has one.
    rooms: Vec<RoomId>,
    /// An exit that leads in from a room that can be reached.
    entrance: Option<(RoomId, Direction, Exit)>,
}

impl AdventureChecker<'_> {
    /// Returns whether there is a way home. If not, the other checks go on as if there were.
    pub(super) fn check_way_home(&mut self) -> bool {
        if self.survey.logic.holds(HOME) {
            return true;
        }
        self.survey.grant(HOME);
        let outline = self.outline;
        let mut exits = outline.graph.iter().flat_map(|(id, room)| {
            room.exits.iter().map(move |&(direction, exit)| (id, direction, exit))
        });
        let why = match exits.find(|(.., exit)| exit.to == Destination::Home) {
            Some((from, direction, exit)) if self.survey.reaches(from) => {
                self.hindrance(from, direction, exit)
            }
            Some((from, ..)) => format!(
                "the exit home is in {}, which cannot be reached; lead there, or add another",
                self.room_label(from)
            ),
            None if outline.is_imported => "no exit leads there; a script's `go home` can".into(),
            None => "no exit leads there; give a room one, as in `south = \"home\"`".into(),
        };
        let can_leave = outline.stranded.iter().any(|room| self.survey.reaches(*room));
        let stopgap = if can_leave { ". Until then, `leave` goes home" } else { "" };
        let start = self.room_label(outline.start);
        let message = format!("there is no way home from the start, {start}: {why}{stopgap}");
        let finding = Finding::warning("no-way-home", message).error_if(!can_leave);
        self.report_room(outline.start, finding);
        false
    }

    pub(super) fn check_rooms(&mut self) {
        let destinations: FxHashSet<RoomId> =
            self.outline.script.destinations(self.outline.graph).collect();
        for Region { rooms, entrance } in self.regions(|room| !self.survey.reaches(room)) {
            let why = match entrance {
                Some((from, direction, exit)) => self.hindrance(from, direction, exit),
                None if rooms.iter().any(|room| destinations.contains(room)) => {
                    "only a trigger leads there, and it can never do so; mend that trigger".into()
                }
                None if self.outline.is_imported => {
                    "no exit leads there; if the original's program did, a script can".into()
                }
                None => "no exit leads there from the other rooms; add one, or a trigger".into(),
            };
            let (label, others) = (self.room_label(rooms[0]), self.others(&rooms));
            let message = format!("{label} cannot be reached: {why}{others}");
            self.report_room(rooms[0], Finding::warning("unreachable-room", message));
        }
    }

    /// A room that kills the player is a trap on purpose.
    pub(super) fn check_traps(&mut self) {
        let homeward = self.leading_to(Stop::Home, |_| true);
        let deadly = self.leading_to(Stop::Death, |stop| matches!(stop, Stop::Block(_)));
        if homeward.contains(&Stop::Anywhere) {
            return;
        }
        let is_trap = |room| {
            let stop = Stop::Room(room);
            self.survey.reaches(room) && !homeward.contains(&stop) && !deadly.contains(&stop)
        };
        let stranded: FxHashSet<RoomId> = self.outline.stranded.iter().copied().collect();
        for Region { rooms, entrance } in self.regions(is_trap) {
            let by = entrance.map(|(from, direction, _)| {
                format!(", {} from {},", direction.name(), self.room_label(from))
            });
            let advice = match stranded.contains(&rooms[0]) {
                true => "there, `leave` goes home",
                false => "add a way out",
            };
            let (label, others) = (self.room_label(rooms[0]), self.others(&rooms));
            let by = by.unwrap_or_default();
            let message =
                format!("one who enters {label}{by} can never get home; {advice}{others}");
            self.report_room(rooms[0], Finding::warning("no-way-back", message));
        }
    }

    /// A sentence for the rooms of a region after its first.
    fn others(&self, rooms: &[RoomId]) -> String {
        match &rooms[1..] {
            [] => String::new(),
            rest => format!(". The same goes for {}", some_of(rest, |room| self.room_label(room))),
        }
    }

    /// Why an exit of a room that can be reached cannot be taken, and how to mend that.
    fn hindrance(&self, from: RoomId, direction: Direction, exit: Exit) -> String {
        let way = format!("the way {} from {}", direction.name(), self.room_label(from));
        let is_unlit = self.outline.is_dark(from) && !self.survey.logic.holds(LIGHT);
        let door = self.outline.barrier(from, exit).filter(|door| !self.survey.is_open(*door));
        match door.map(|door| self.thing_label(door)) {
            Some(door) if is_unlit => {
                format!("{door} bars {way}, and cannot be opened in the dark; add a light")
            }
            Some(door) => format!("{door} bars {way}, and never opens; mend its lock"),
            None if exit.secret && is_unlit => {
                format!("{way} is secret, and cannot be found in the dark; add a light")
            }
            None => format!("a trigger always stops {way}; let its `if` fail at some point"),
        }
    }

    /// The stops from which a way leads to `end`, by way of those that `is_passed`.
    fn leading_to(&self, end: Stop, is_passed: impl Fn(Stop) -> bool) -> FxHashSet<Stop> {
        let mut ways_in: FxHashMap<Stop, Vec<Stop>> = FxHashMap::default();
        for way in self.survey.ways.iter().filter(|way| self.survey.logic.holds(way.given)) {
            // An exit to wherever the player then is gets the benefit of the doubt.
            let to = if way.to == Stop::Anywhere { Stop::Home } else { way.to };
            ways_in.entry(to).or_default().push(way.from);
        }
        let (mut leading, mut pending) = (FxHashSet::default(), vec![end]);
        while let Some(stop) = pending.pop() {
            let sources = ways_in.remove(&stop).unwrap_or_default();
            pending.extend(sources.iter().filter(|stop| is_passed(**stop)));
            leading.extend(sources);
        }
        leading
    }

    /// Groups rooms that exits join, so that a mistake that costs many rooms is reported once.
    fn regions(&self, is_faulty: impl Fn(RoomId) -> bool) -> Vec<Region> {
        let graph = self.outline.graph;
        let mut untold: Vec<bool> = graph.iter().map(|(id, _)| is_faulty(id)).collect();
        let (mut neighbours, mut seeds) = (vec![Vec::new(); untold.len()], Vec::new());
        for (from, room) in graph.iter() {
            for &(direction, exit) in &room.exits {
                let Destination::Room(to) = exit.to else { continue };
                if untold[to.index()] && untold[from.index()] {
                    neighbours[from.index()].push(to);
                    neighbours[to.index()].push(from);
                } else if untold[to.index()] && self.survey.reaches(from) {
                    let is_taken = self.survey.logic.holds(self.survey.passes[&(from, direction)]);
                    if is_taken == self.survey.reaches(to) {
                        seeds.push((to, Some((from, direction, exit))));
                    }
                }
            }
        }
        let mut regions = Vec::new();
        for (seed, entrance) in seeds.into_iter().chain(graph.iter().map(|(id, _)| (id, None))) {
            let (mut rooms, mut pending) = (Vec::new(), vec![seed]);
            while let Some(room) = pending.pop() {
                if std::mem::take(&mut untold[room.index()]) {
                    rooms.push(room);
                    pending.append(&mut neighbours[room.index()]);
                }
            }
            if let Some((_, rest)) = rooms.split_first_mut() {
                rest.sort_unstable();
                regions.push(Region { rooms, entrance });
            }
        }
        regions
    }
}
