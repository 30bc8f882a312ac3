//! The text files in which the Apple II's Dungeon Designer, versions 4 to 7, keeps an adventure.

use super::{Disk, Dungeon, Edition, Stored};
use crate::prelude::*;

const NAME: &str = "EAMON.NAME";
const DESCRIPTIONS: &str = "EAMON.DESC";
const ROOM_NAMES: [&str; 3] = ["EAMON.ROOM NAMES", "EAMON.ROOM.NAMES", "EAMON.ROOM.NAME"];
/// Two early adventures have records of 32 bytes for the names of their rooms.
const SHORT_NAMED: [&str; 2] = ["THE CAVE OF THE MIND", "THE CAVES OF TREASURE ISLAND"];
/// The width of the Apple's screen.
const COLUMNS: usize = 40;

/// A text file of records that are all of one length.
pub(super) struct Records {
    pub(super) bytes: Vec<u8>,
    pub(super) length: usize,
}

impl Records {
    /// What was written of a record. One past the end is blank.
    fn text(&self, number: usize) -> String {
        let bytes = self.bytes.get(number * self.length..).unwrap_or_default();
        let ascii = bytes.iter().take(self.length).map(|byte| char::from(byte & 0x7f));
        ascii.take_while(|c| *c != '\0').collect()
    }

    /// A record's fields. A line end parts them, as does a comma outside quotes.
    pub(super) fn fields(&self, number: usize) -> Vec<String> {
        let (text, mut fields) = (self.text(number), Vec::new());
        for line in text.split_terminator('\r') {
            let mut rest = Some(line);
            while let Some(line) = rest {
                let (inside, after) = unquoted(line).map_or((None, line), |(a, b)| (Some(a), b));
                let bare = after.split_once(',').map_or(after, |(field, _)| field);
                fields.push(one_line(inside.unwrap_or(bare)));
                rest = after.get(bare.len() + 1..);
            }
        }
        fields
    }

    /// The first line of a record. Text in capitals was laid out for 40 columns, so that words
    /// touch where the screen's lines end.
    fn prose(&self, number: usize) -> String {
        let text = self.text(number);
        let line = text.split('\r').next().unwrap_or_default();
        let line = unquoted(line).map_or(line, |(inside, _)| inside);
        if line.contains(char::is_lowercase) {
            return one_line(line);
        }
        let rows: Vec<_> = line.as_bytes().chunks(COLUMNS).map(String::from_utf8_lossy).collect();
        one_line(&rows.join(" "))
    }
}

/// What is inside the quotes that the text opens with, and what follows. They need not be closed.
fn unquoted(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix('"')?;
    Some(inside.split_once('"').unwrap_or((inside, "")))
}

/// BASIC also writes fractions, and forms such as `1E+09`.
pub(super) fn number(field: &str) -> Option<i64> {
    let number = field.parse::<f64>().ok().filter(|number| number.is_finite());
    number.map(|number| number.round().clamp(-2e9, 2e9) as i64)
}

impl Disk<'_> {
    /// The adventure on the disk, with the triggers in `scripts`.
    pub fn adventure(&self, scripts: &[Source]) -> Result<Adventure, DocumentError> {
        self.dungeon()?.into_adventure(&self.origin, scripts)
    }

    fn records(&self, name: &str, length: usize) -> Result<Records, DocumentError> {
        let missing =
            || self.origin.error(format!("the adventure is not whole: {name} is missing"));
        Ok(Records { bytes: self.file(name)?.ok_or_else(missing)?, length })
    }

    fn dungeon(&self) -> Result<Dungeon, DocumentError> {
        if self.file(DESCRIPTIONS)?.is_none() && self.file(NAME)?.is_none() {
            let why =
                format!("this is not an Eamon adventure disk: it has no {NAME} or {DESCRIPTIONS}");
            return Err(self.origin.error(why));
        }
        let heading = self.records(NAME, 256)?;
        let heading: Vec<String> = heading.text(0).split('\r').map(one_line).collect();
        let line = |index: usize| heading.get(index).map_or("", String::as_str);
        let title = unquoted(line(0)).map_or(line(0), |(inside, _)| inside).to_owned();
        let directions = if number(line(1)) == Some(10) { 10 } else { 6 };
        let version = line(2).chars().find_map(|c| c.to_digit(10)).unwrap_or(4);

        let is_seventh = version >= 7;
        let descriptions = self.records(DESCRIPTIONS, if is_seventh { 242 } else { 256 })?;
        let block = if is_seventh { 200 } else { 100 };
        let header = descriptions.fields(0);
        let figure = |index: usize, what: &str, range: std::ops::RangeInclusive<usize>| {
            let field = header.get(index).map_or("", String::as_str);
            let figure = number(field).and_then(|it| usize::try_from(it).ok());
            figure.filter(|figure| range.contains(figure)).ok_or_else(|| {
                let (found, least, most) = (quoted(field), range.start(), range.end());
                self.origin.error(format!(
                    "{DESCRIPTIONS} is damaged: it gives {found} as the {what}, which must be from {least} to {most}"
                ))
            })
        };
        let rooms = figure(0, "number of rooms", 1..=block)?;
        let artifacts = figure(1, "number of artifacts", 0..=block)?;
        let effects = figure(2, "number of effects", 0..=block)?;
        let monsters = figure(3, "number of monsters", 0..=999)?;

        let table = |name, count, (place, usual), first_text: usize| {
            let length =
                if is_seventh { figure(place, "length of a record", 2..=1024)? } else { usual };
            let records = self.records(name, length)?;
            let rows =
                (1..=count).map(|it| (records.fields(it), descriptions.prose(first_text + it)));
            Ok::<_, DocumentError>(Table { name, rows: rows.collect() })
        };
        let mut rooms = table("EAMON.ROOMS", rooms, (4, 64), 0)?;
        let monsters = table("EAMON.MONSTERS", monsters, (5, 128), 3 * block)?;
        let artifacts = table("EAMON.ARTIFACTS", artifacts, (6, 128), block)?;
        if rooms.rows[0].0.is_empty() {
            return Err(self.origin.error("EAMON.ROOMS is cut short: it has no first room"));
        }
        if !is_seventh {
            self.name_rooms(&mut rooms, &title)?;
        }
        // Version 6 need not say so, but only it has these types.
        let has_new_type = |(fields, _): &Row| fields.get(2).and_then(|it| number(it)) > Some(3);
        let edition = match version {
            7.. => Edition::Designer7,
            _ if version == 6 || artifacts.rows.iter().any(has_new_type) => Edition::Designer6,
            _ => Edition::Designer4,
        };

        let mut reader = Reader { origin: &self.origin, edition, warnings: Vec::new() };
        Ok(Dungeon {
            edition,
            title,
            rooms: reader.rooms(rooms, directions)?,
            artifacts: reader.artifacts(artifacts)?,
            effects: (1..=effects).map(|effect| descriptions.prose(2 * block + effect)).collect(),
            monsters: reader.stored(monsters, if is_seventh { 11 } else { 12 })?,
            hints: Vec::new(),
            warnings: reader.warnings,
        })
    }

    /// Before version 7, the names have a file of their own.
    fn name_rooms(&self, rooms: &mut Table, title: &str) -> Result<(), DocumentError> {
        let name = ROOM_NAMES.into_iter().find(|name| !matches!(self.file(name), Ok(None)));
        let length = if SHORT_NAMED.contains(&title) { 32 } else { 64 };
        let names = self.records(name.unwrap_or(ROOM_NAMES[0]), length)?;
        for (room, (fields, _)) in (1..).zip(&mut rooms.rows) {
            fields.insert(0, names.fields(room).into_iter().next().unwrap_or_default());
        }
        Ok(())
    }
}

/// A record's fields, of which the first is its name, and its description.
type Row = (Vec<String>, String);

struct Table {
    name: &'static str,
    rows: Vec<Row>,
}

impl Table {
    /// How many fields every whole record has beyond its name and `usual` numbers. A record that
    /// was rewritten keeps its old tail, so what only some of them have is no field.
    fn added(&self, usual: usize) -> usize {
        let spare = self.rows.iter().filter_map(|(fields, _)| fields.len().checked_sub(1 + usual));
        spare.min().unwrap_or(0)
    }
}

struct Reader<'a> {
    origin: &'a Source,
    edition: Edition,
    warnings: Vec<Warning>,
}

impl Reader<'_> {
    fn stored(&mut self, table: Table, usual: usize) -> Result<Vec<Stored>, DocumentError> {
        let added = if self.edition >= Edition::Designer6 { table.added(usual) } else { 0 };
        let (name, count, mut faults) = (table.name, table.rows.len(), Vec::new());
        let read = |(index, (fields, description)): (usize, Row)| {
            let numbers = || fields.iter().skip(1).take(usual);
            if let Some(word) = numbers().find(|it| !it.is_empty() && number(it).is_none()) {
                faults.push(format!("record {index} of {name} has {} for a number", quoted(word)));
            }
            Stored {
                numbers: numbers().map(|field| number(field).unwrap_or(0)).collect(),
                added: fields.iter().skip(1 + usual).take(added).cloned().collect(),
                name: fields.into_iter().next().unwrap_or_default(),
                description,
            }
        };
        let stored = (1..).zip(table.rows).map(read).collect();
        if faults.len() > 1 && 2 * faults.len() > count {
            let why =
                format!("{}; the file is damaged, or of a layout that is not known", faults[0]);
            return Err(self.origin.error(why));
        }
        let warning = |fault| Warning::new(WarningKind::UnknownValue, fault + "; it is read as 0");
        self.warnings.extend(faults.into_iter().map(warning));
        Ok(stored)
    }

    fn rooms(&mut self, table: Table, directions: usize) -> Result<Vec<Stored>, DocumentError> {
        let has_light = self.edition >= Edition::Designer6;
        let mut rooms = self.stored(table, directions + usize::from(has_light))?;
        for room in &mut rooms {
            let light = room.numbers.get(directions).copied().unwrap_or(1);
            room.numbers.truncate(directions);
            room.numbers.resize(10, 0);
            room.numbers.push(light);
        }
        Ok(rooms)
    }

    /// The 6.0 addendum counts added fields before the four that vary by type, but numbers those
    /// 5 to 8. So the weapons decide where they are, and with nothing to tell by, they come last.
    fn artifacts(&mut self, mut table: Table) -> Result<Vec<Stored>, DocumentError> {
        let added = table.added(8);
        let weapons = |skipped: usize| {
            let is_weapon = |(fields, _): &&Row| {
                let field = |index: usize| fields.get(index).and_then(|it| number(it)).unwrap_or(0);
                let [class, dice, sides] = [6, 7, 8].map(|index| field(index + skipped));
                matches!((field(2), class, dice, sides), (2 | 3, 1..=5, 1.., 1..))
            };
            table.rows.iter().filter(is_weapon).count()
        };
        if self.edition == Edition::Designer6 && weapons(added) > weapons(0) {
            let whole =
                table.rows.iter_mut().filter_map(|(fields, _)| fields.get_mut(5..9 + added));
            whole.for_each(|fields| fields.rotate_left(added));
        }
        self.stored(table, 8)
    }
}
