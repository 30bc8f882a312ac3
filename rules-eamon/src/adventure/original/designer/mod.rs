//! The text files in which the Apple II's Dungeon Designer, up to version 7, keeps an adventure.
//!
//! Authors changed the layouts and their programs to match. The programs are not read, so each
//! file's layout is told from its data, and a file that fits none is refused.

mod fields;
mod heading;
mod layout;
mod records;
mod sequential;
mod sets;
mod texts;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fields::{Reader, Rows};
use heading::Heading;
use layout::{Layout, Shape};
use records::figure;
pub(super) use records::{Records, number};
use sequential::Entries;
use texts::{Texts, Things};

use super::{Disk, Dungeon, Edition};
use crate::prelude::*;

const NAME: &str = "EAMON.NAME";
const DESCRIPTIONS: &str = "EAMON.DESC";
const ROOMS: &str = "EAMON.ROOMS";
const ROOM_NAMES: [&str; 3] = ["EAMON.ROOM NAMES", "EAMON.ROOM.NAMES", "EAMON.ROOM.NAME"];
const ARTIFACTS: &str = "EAMON.ARTIFACTS";
const MONSTERS: &str = "EAMON.MONSTERS";
/// The most things of a kind that a file may count.
const MOST: usize = 999;
/// How many numbers a monster has before version 7.
const MONSTER_NUMBERS: usize = 12;

type Result<T> = std::result::Result<T, DocumentError>;

impl Disk<'_> {
    /// The adventure on the disk, with the triggers in `scripts`. For a disk of a set, call
    /// [`find_set`](Self::find_set) first.
    pub fn adventure(&self, scripts: &[Source]) -> Result<Adventure> {
        self.dungeon()?.into_adventure(&self.origin, scripts)
    }

    fn needed(&self, name: &str) -> Result<Vec<u8>> {
        self.file(name)?.ok_or_else(|| self.origin.error(self.why_not_whole(name)))
    }

    fn heading(&self) -> Result<Heading> {
        Ok(Heading::read(&self.file(NAME)?.unwrap_or_default()))
    }

    fn data_files(&self, descriptions: &[u8]) -> Result<Files<'_>> {
        Ok(Files {
            disk: self,
            header: Records { bytes: descriptions, length: 242 }.fields(0),
            rooms: self.needed(ROOMS)?,
            artifacts: self.needed(ARTIFACTS)?,
            monsters: self.needed(MONSTERS)?,
        })
    }

    /// Whether its rooms are of a version that keeps their names apart, and that file is missing.
    fn lacks_room_names(&self) -> bool {
        let is_seventh = || -> Result<bool> {
            let files = self.data_files(&self.needed(DESCRIPTIONS)?)?;
            Ok(files.are_of_version_7(self.heading()?.version))
        };
        !ROOM_NAMES.iter().any(|file| self.has(file)) && matches!(is_seventh(), Ok(false))
    }

    fn dungeon(&self) -> Result<Dungeon> {
        let Heading { mut title, directions, version } = self.heading()?;
        if title.is_empty() {
            let name = self.file_name();
            title = one_line(name.rsplit_once('.').map_or(name, |(stem, _)| stem));
        }
        let descriptions = self.needed(DESCRIPTIONS)?;
        let files = self.data_files(&descriptions)?;
        let is_seventh = files.are_of_version_7(version);
        let Tables { rooms, artifacts, monsters, is_sequential } =
            if is_seventh { files.version_7()? } else { files.before_version_7()? };
        let uncounted = files.uncounted_rooms(rooms.len(), is_seventh);

        // Version 6 need not say so, but only it has these types.
        let has_new_type = artifacts.iter().any(|fields| figure(fields, 2) > 3);
        let (edition, length, span) = match () {
            () if is_seventh => (Edition::Designer7, 242, 200),
            () if version >= Some(6) || has_new_type => (Edition::Designer6, 256, 100),
            () => (Edition::Designer4, 256, 100),
        };
        let effects = files.count(2, "effects");
        let things = Things {
            rooms: rooms.len(),
            artifacts: names(&artifacts),
            effects: if is_sequential { effects.ok() } else { Some(effects?) },
            monsters: names(&monsters),
        };
        let descriptions = Records { bytes: &descriptions, length };
        if !texts::are_in_records(descriptions, rooms.len()) {
            return Err(self.origin.error(format!(
                "{DESCRIPTIONS} is damaged, or of a layout that is not known: its texts are not in records of {length} bytes"
            )));
        }
        let texts = Texts::read(descriptions, span, &things);

        if texts.are_foreign && self.is_divided() {
            return Err(self.origin.error(format!(
                "this disk and the one beside it are not of one adventure: the texts of {DESCRIPTIONS} are not about its artifacts and monsters"
            )));
        }
        let mut reader = Reader { edition, warnings: texts.warnings };
        if uncounted > rooms.len() {
            return Err(self.origin.error(format!(
                "{DESCRIPTIONS} is damaged: it counts {} rooms, and their exits lead to {uncounted} more",
                rooms.len()
            )));
        } else if uncounted > 2 {
            let message =
                format!("exits lead to {uncounted} rooms that the disk holds and does not count");
            reader.warnings.push(Warning::new(WarningKind::UnknownValue, message));
        }
        let directions = count_directions(directions, &rooms);
        Ok(Dungeon {
            edition,
            title,
            rooms: reader.rooms(rooms, texts.rooms, directions),
            artifacts: reader.artifacts(artifacts, texts.artifacts),
            effects: texts.effects,
            monsters: reader.monsters(monsters, texts.monsters, is_sequential),
            hints: Vec::new(),
            warnings: reader.warnings,
        })
    }
}

fn names(rows: &Rows) -> Vec<&str> {
    rows.iter().map(|fields| fields.first().map_or("", String::as_str)).collect()
}

/// What `EAMON.NAME` states holds, unless it is 10 and the rooms have not so many exits.
fn count_directions(stated: Option<usize>, rooms: &Rows) -> usize {
    let has_ten = |fields: &&Vec<String>| {
        Shape { numbers: 10, ..Shape::EXITS }.fits(fields.get(1..).unwrap_or_default())
    };
    let percent = 100 * rooms.iter().filter(has_ten).count() / rooms.len();
    match (stated, percent) {
        (Some(10), 50..) | (None, 90..) => 10,
        _ => 6,
    }
}

/// The files that hold numbers.
struct Files<'a> {
    disk: &'a Disk<'a>,
    /// Record 0 of the descriptions: four counts, and in version 7 three lengths.
    header: Vec<String>,
    rooms: Vec<u8>,
    artifacts: Vec<u8>,
    monsters: Vec<u8>,
}

/// Every room, artifact and monster. There is at least one room.
struct Tables {
    rooms: Rows,
    artifacts: Rows,
    monsters: Rows,
    is_sequential: bool,
}

impl Files<'_> {
    fn stated(&self, index: usize, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let field = self.header.get(index).map_or("", String::as_str);
        let figure = number(field).and_then(|it| usize::try_from(it).ok());
        figure.filter(|figure| range.contains(figure)).ok_or_else(|| {
            let found = if field.is_empty() { "nothing".into() } else { quoted(field) };
            let (least, most) = (range.start(), range.end());
            self.disk.origin.error(format!(
                "{DESCRIPTIONS} is damaged: it gives {found} as the {what}, which must be from {least} to {most}"
            ))
        })
    }

    fn count(&self, index: usize, things: &str) -> Result<usize> {
        self.stated(index, &format!("number of {things}"), usize::from(index == 0)..=MOST)
    }

    /// The length of a record that the header states, or else version 7's usual one.
    fn length(&self, index: usize, usual: usize) -> usize {
        self.stated(index, "length of a record", 2..=1024).unwrap_or(usual)
    }

    /// Only version 7 has a room's name in one record with its exits.
    fn are_of_version_7(&self, stated: Option<u32>) -> bool {
        let Ok(count) = self.count(0, "rooms") else { return stated >= Some(7) };
        let is_possible = stated >= Some(7) || !ROOM_NAMES.iter().any(|it| self.disk.has(it));
        let is_so = |shape, usual| Layout::of(&self.rooms, shape, count, usual).is_trusted();
        match is_possible && is_so(Shape::ROOM, self.length(4, 72)) {
            false => stated >= Some(7) && !is_so(Shape::EXITS, 64),
            true => true,
        }
    }

    /// How many sound records of rooms there are past the first `count`, to which exits lead.
    fn uncounted_rooms(&self, count: usize, is_seventh: bool) -> usize {
        let (shape, usual) =
            if is_seventh { (Shape::ROOM, self.length(4, 72)) } else { (Shape::EXITS, 64) };
        let (records, first) =
            (Layout::of(&self.rooms, shape, count, usual).records, usize::from(shape.has_name));
        let fields = |room| records.at_least(first + shape.numbers, room);
        let is_sound = |room| records.begins_line(room) && shape.fits(&fields(room));
        let (mut found, mut waiting) = (BTreeSet::new(), Vec::from_iter(1..=count));
        while let Some(fields) = waiting.pop().map(fields) {
            let exits = (first..first + shape.numbers).map(|it| figure(&fields, it));
            let rooms = exits.filter_map(|to| usize::try_from(to).ok());
            let uncounted = rooms.filter(|to| (count + 1..=MOST).contains(to) && is_sound(*to));
            waiting.extend(uncounted.filter(|to| found.insert(*to)));
        }
        found.len()
    }

    fn version_7(&self) -> Result<Tables> {
        let rows = |file, bytes, shape, count, length, wanted| {
            self.trusted(file, Layout::of(bytes, shape, count, length), wanted)
        };
        let (rooms, artifacts) = (self.count(0, "rooms")?, self.count(1, "artifacts")?);
        let monsters = self.count(3, "monsters")?;
        Ok(Tables {
            rooms: rows(ROOMS, &self.rooms, Shape::ROOM, rooms, self.length(4, 72), 8)?,
            artifacts: rows(
                ARTIFACTS,
                &self.artifacts,
                Shape::ARTIFACT,
                artifacts,
                self.length(6, 72),
                9,
            )?,
            monsters: rows(
                MONSTERS,
                &self.monsters,
                Shape::MONSTER,
                monsters,
                self.length(5, 92),
                12,
            )?,
            is_sequential: false,
        })
    }

    fn before_version_7(&self) -> Result<Tables> {
        let [artifacts, monsters] = [
            self.count(1, "artifacts")
                .map(|it| Layout::of(&self.artifacts, Shape::ARTIFACT, it, 128)),
            self.count(3, "monsters").map(|it| Layout::of(&self.monsters, Shape::MONSTER, it, 128)),
        ];
        // A converted file may still open as the sequential one that it was.
        let is_usual = |layout: &Result<Layout>| {
            layout
                .as_ref()
                .is_ok_and(|it| it.count > 0 && it.is_trusted() && it.records.length == 128)
        };
        let listed = Entries::artifacts(&self.artifacts).zip(Entries::monsters(&self.monsters));
        let Some((listed, monsters)) =
            listed.filter(|_| !is_usual(&artifacts) || !is_usual(&monsters))
        else {
            let rooms = self.named_rooms(self.count(0, "rooms")?)?;
            let artifacts = self.trusted(ARTIFACTS, artifacts?, 5)?;
            let mut monsters = self.trusted(MONSTERS, monsters?, 1 + MONSTER_NUMBERS)?;
            fields::put_monsters_in_order(&mut monsters, rooms.len());
            return Ok(Tables { rooms, artifacts, monsters, is_sequential: false });
        };
        // Beside sequential files, the header was not kept up to date.
        let own = figure(&Records { bytes: &self.rooms, length: 16 }.fields(0), 0);
        let own = usize::try_from(own).ok().filter(|count| (1..=MOST).contains(count));
        let rooms = self.named_rooms(own.map_or_else(|| self.count(0, "rooms"), Ok)?)?;
        let mut monsters = monsters.rows;
        fields::put_monsters_in_order(&mut monsters, rooms.len());
        let artifacts = listed.numbered(&monsters, fields::added(&monsters, MONSTER_NUMBERS) > 0);
        Ok(Tables { rooms, artifacts, monsters, is_sequential: true })
    }

    /// Before version 7, the names have a file of their own.
    fn named_rooms(&self, count: usize) -> Result<Rows> {
        let mut rooms = self.trusted(ROOMS, Layout::of(&self.rooms, Shape::EXITS, count, 64), 6)?;
        let file = ROOM_NAMES.into_iter().find(|it| self.disk.has(it)).unwrap_or(ROOM_NAMES[0]);
        let bytes = self.disk.needed(file)?;
        let names = self.trusted(file, Layout::of(&bytes, Shape::NAME, count, 64), 1)?;
        if 2 * names.iter().filter(|it| Shape::ARTIFACT.fits(it)).count() > count {
            let why = "holds artifacts or monsters, and not the names of rooms";
            return Err(self.disk.origin.error(format!("{file} is damaged: it {why}")));
        }
        for (room, name) in rooms.iter_mut().zip(names) {
            room.insert(0, name.into_iter().next().unwrap_or_default());
        }
        Ok(rooms)
    }

    /// The records of a file, each with `wanted` fields or more, if enough of them are sound.
    fn trusted(&self, file: &str, layout: Layout, wanted: usize) -> Result<Rows> {
        let Layout { sound, count, .. } = layout;
        layout.is_trusted().then(|| layout.rows(wanted)).ok_or_else(|| {
            self.disk.origin.error(format!(
                "{file} is damaged, or of a layout that is not known: at best, {sound} of its {count} records can be read"
            ))
        })
    }
}
