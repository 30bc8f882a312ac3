//! Words for rooms: regions, ranges of numbers, and rooms that are known only in play.

use std::ops::Range;

use super::ScriptReader;
use super::sentence::{Flaw, ROOMS, Reading, Scope, Sentence, Stop, THINGS, Wanted};
use crate::prelude::*;
use crate::triggers::names::{Found, PLACES, usable_name};
use crate::triggers::script::{Arg, RoomRef};
use crate::triggers::{Region, Sort};

impl ScriptReader<'_> {
    /// Reads each `[region.ID]`.
    pub(super) fn read_regions(&mut self, root: Node) -> Result<(), DocumentError> {
        let Some(all) = root.get("region") else { return Ok(()) };
        for (id, table) in root.recover(all.entries())?.into_iter().flatten() {
            root.recover(self.region(id, table).inspect_err(|_| id.mark_name_wrong()))?;
        }
        Ok(())
    }

    fn region(&mut self, id: Node, table: Node) -> Result<(), DocumentError> {
        let name = usable_name(id)?;
        if self.script.regions.contains_key(&name)
            || !matches!(self.names.look_up(&name, &PLACES), Found::Nothing)
        {
            return Err(id.error(format!("{} is already an id; pick another", quoted(&name))));
        }
        table.only(&["rooms", "numbers"])?;
        let one = |room| self.names.find(room, ROOMS).map(|(_, index)| index..index + 1);
        let range =
            |it: Node| self.sentence(it, it.str()?, Scope::default()).whole(Sentence::range);
        let runs = [table.read_each("rooms", one)?, table.read_each("numbers", range)?];
        self.script.regions.insert(name, Region::of(runs.concat()));
        Ok(())
    }
}

impl Sentence<'_> {
    /// What fills a `{room}`.
    pub(super) fn room(&mut self, flaw: &mut Option<Flaw>) -> Reading<Arg> {
        match self.unnamed_room(flaw)? {
            Some(room) => Ok(room),
            None => Ok(Arg::Room(Some(RoomId::nth(self.name(ROOMS, flaw)?.1)))),
        }
    }

    /// `here`, `it`, `other`, `destination` or `room of THING`, if one of them comes next.
    pub(super) fn unnamed_room(&mut self, flaw: &mut Option<Flaw>) -> Reading<Option<Arg>> {
        let start = self.start();
        self.accept("the");
        let (at, Scope { it, other, is_going, .. }) = (self.start(), self.scope);
        let is_id = !matches!(self.names.look_up(self.peek(), &PLACES), Found::Nothing);
        let room = if self.allow("here") {
            return Ok(Some(Arg::Room(None)));
        } else if it.contains(&Sort::Room) && self.allow("it") {
            RoomRef::It
        } else if other.contains(&Sort::Room) && self.allow("other") {
            RoomRef::Other
        } else if !is_id && self.accept("destination") {
            if !is_going {
                let why = "there is a `destination` only in a trigger that waits for `go`";
                flaw.get_or_insert((at, why.into()));
            }
            RoomRef::Destination
        } else if self.accept("room") && self.accept("of") {
            RoomRef::Around(self.thing(THINGS, flaw)?)
        } else {
            self.at = start;
            return Ok(None);
        };
        Ok(Some(Arg::RoomOf(room)))
    }

    /// A region's id, or `rooms 10 to 25`, if one comes next.
    pub(super) fn region(&mut self) -> Reading<Option<Region>> {
        let start = self.start();
        self.accept("the");
        if let Some(region) = self.script.regions.get(&*folded(self.peek())) {
            self.skip();
            return Ok(Some(region.clone()));
        }
        if self.accept("rooms") && room_number(self.peek()).is_some() {
            return Ok(Some(Region::of([self.range()?])));
        }
        self.at = start;
        if !self.script.regions.is_empty() {
            _ = self.miss::<()>(Wanted::Region);
        }
        Ok(None)
    }

    /// A region, or one room by its name.
    pub(super) fn rooms(&mut self, flaw: &mut Option<Flaw>) -> Reading<Region> {
        match self.region()? {
            Some(region) => Ok(region),
            None => Ok(Region::one(self.name(ROOMS, flaw)?.1)),
        }
    }

    /// The indexes of the rooms that `10 to 25` means.
    fn range(&mut self) -> Reading<Range<usize>> {
        let start = self.start();
        let number = |this: &mut Self| {
            let number =
                room_number(this.peek()).map_or_else(|| this.miss(Wanted::RoomNumber), Ok)?;
            this.skip();
            Ok(number)
        };
        let first = number(self)?;
        self.expect("to")?;
        let last = number(self)?;
        let why = || Stop::Flaw((start, format!("no room has a number from {first} to {last}")));
        self.names.rooms_numbered(first, last).ok_or_else(why)
    }
}

fn room_number(word: &str) -> Option<i64> {
    word.strip_prefix('#').unwrap_or(word).parse().ok()
}
