//! The map that a bot draws as it goes.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use grond_grid::grid::Direction;

use grond_engine::frame::RoomView;

/// What a bot knows of an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lead {
    /// It has not been tried.
    Unknown,
    /// It faces the way that the bot came in by, so it probably goes back to that room.
    Back(i64),
    /// It goes to that room.
    To(i64),
    /// It leaves the adventure.
    Home,
    /// It went nowhere. The number is the bot's own, to tell when another try is worth it.
    Barred(usize),
}

/// What a bot knows of a room.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct KnownRoom<N> {
    /// Its exits.
    pub exits: BTreeMap<Direction, Lead>,
    /// Whatever else the bot has noted.
    pub notes: N,
}

impl<N> KnownRoom<N> {
    /// The first exit whose lead is `wanted`.
    pub fn exit(&self, wanted: impl Fn(Lead) -> bool) -> Option<Direction> {
        self.exits.iter().find(|(_, lead)| wanted(**lead)).map(|(direction, _)| *direction)
    }

    /// Makes the barred exits worth another try.
    pub fn unbar(&mut self) {
        for lead in self.exits.values_mut().filter(|lead| matches!(lead, Lead::Barred(_))) {
            *lead = Lead::Unknown;
        }
    }
}

/// The rooms that a bot has visited, by their [numbers](RoomView::id), each with its notes.
#[derive(Clone, Debug, Default)]
pub struct Atlas<N>(BTreeMap<i64, KnownRoom<N>>);

impl<N: Default> Atlas<N> {
    /// What is known of a room, which is nothing at first.
    pub fn page(&mut self, room: i64) -> &mut KnownRoom<N> {
        self.0.entry(room).or_default()
    }

    /// Brings a room's exits up to date with what is in sight, and gives what is known of it.
    pub fn survey(&mut self, room: &RoomView) -> &mut KnownRoom<N> {
        let page = self.page(room.id);
        page.exits.retain(|direction, _| room.exits.contains(direction));
        for direction in &room.exits {
            page.exits.entry(*direction).or_insert(Lead::Unknown);
        }
        page
    }

    /// Notes that a step in `direction` led from one room to another.
    pub fn link(&mut self, from: i64, direction: Direction, to: i64) {
        if let Some(lead @ Lead::Unknown) = self.page(to).exits.get_mut(&direction.opposite()) {
            *lead = Lead::Back(from);
        }
        self.page(from).exits.insert(direction, Lead::To(to));
    }

    /// The first step towards the nearest other room that is `wanted`.
    pub fn towards(&self, from: i64, wanted: impl Fn(&KnownRoom<N>) -> bool) -> Option<Direction> {
        let mut reached = BTreeSet::from([from]);
        let mut frontier = VecDeque::from([(from, None)]);
        while let Some((room, first)) = frontier.pop_front() {
            let Some(page) = self.0.get(&room) else { continue };
            if first.is_some() && wanted(page) {
                return first;
            }
            for (direction, lead) in &page.exits {
                if let Lead::To(next) | Lead::Back(next) = *lead
                    && reached.insert(next)
                {
                    frontier.push_back((next, first.or(Some(*direction))));
                }
            }
        }
        None
    }

    /// The first step towards the nearest exit whose lead is `wanted`, or through it.
    pub fn towards_exit(
        &self,
        from: i64,
        wanted: impl Fn(Lead) -> bool + Copy,
    ) -> Option<Direction> {
        let here = self.0.get(&from)?.exit(wanted);
        here.or_else(|| self.towards(from, |page| page.exit(wanted).is_some()))
    }
}
