//! From the fields of rooms, artifacts and monsters to their numbers.

use super::layout::Shape;
use super::records::{figure, number};
use super::{ARTIFACTS, MONSTER_NUMBERS, MONSTERS, ROOMS};
use crate::adventure::original::{Edition, Stored};
use crate::prelude::*;

/// The fields of each record of a file. The first is its name.
pub(super) type Rows = Vec<Vec<String>>;

/// How many fields every whole record has beyond its name and `usual` numbers. A record that was
/// rewritten keeps its old tail, so what only some of them have is no field.
pub(super) fn added(rows: &Rows, usual: usize) -> usize {
    rows.iter().filter_map(|fields| fields.len().checked_sub(1 + usual)).min().unwrap_or(0)
}

/// Moves a monster's added fields to the end, if they stand first. Its other numbers show that, by
/// making sense only so.
pub(super) fn put_monsters_in_order(rows: &mut Rows, rooms: usize) {
    let sensible = |skipped: usize| {
        let is_sensible = |fields: &&Vec<String>| {
            let [hardiness, friendliness, room, sides] =
                [1, 3, 5, 12].map(|it| figure(fields, it + skipped));
            hardiness > 0
                && sides > 0
                && (0..=100).contains(&friendliness)
                && (0..=rooms as i64).contains(&room)
        };
        rows.iter().filter(is_sensible).count()
    };
    let added = added(rows, MONSTER_NUMBERS);
    let skipped = (0..=added).rev().max_by_key(|skipped| sensible(*skipped)).unwrap_or(0);
    if 2 * sensible(skipped) > 3 * sensible(0) {
        let whole = rows.iter_mut().filter_map(|it| it.get_mut(1..=MONSTER_NUMBERS + skipped));
        whole.for_each(|fields| fields.rotate_left(skipped));
    }
}

/// What is wrong with a record of which `used` numbers matter.
fn fault(fields: &[String], shape: Shape, used: usize) -> Option<String> {
    let Some((name, numbers @ [_, ..])) = fields.split_first() else {
        return Some("has no numbers; they are read as 0".into());
    };
    let word = numbers.iter().take(used).find(|it| !it.is_empty() && number(it).is_none());
    if let Some(word) = word {
        Some(format!("has {} for a number; it is read as 0", quoted(word)))
    } else if number(name).is_some() {
        Some(format!("is named {}, so its fields may be out of place", quoted(name)))
    } else {
        // An exit that is too large has its warning as a reference to nothing.
        let is_whole = Shape { are_exits: false, ..shape }.fits(fields);
        (!is_whole).then(|| "lacks some of its numbers; they are read as 0".into())
    }
}

pub(super) struct Reader {
    pub edition: Edition,
    pub warnings: Vec<Warning>,
}

impl Reader {
    pub fn rooms(&mut self, rows: Rows, texts: Vec<String>, directions: usize) -> Vec<Stored> {
        let usual = directions + usize::from(self.edition >= Edition::Designer6);
        let added = self.added(&rows, usual);
        let mut rooms = self.stored((ROOMS, Shape::ROOM), rows, texts, (usual, added), |_| usual);
        for room in &mut rooms {
            let light = room.numbers.get(directions).copied().unwrap_or(1);
            room.numbers.truncate(directions);
            room.numbers.resize(10, 0);
            room.numbers.push(light);
        }
        rooms
    }

    /// The 6.0 addendum counts added fields before the four that vary by type, but numbers those
    /// 5 to 8. So the weapons decide where they are, and with nothing to tell by, they come last.
    pub fn artifacts(&mut self, mut rows: Rows, texts: Vec<String>) -> Vec<Stored> {
        let added = self.added(&rows, 8);
        let weapons = |skipped: usize| {
            let is_weapon = |fields: &&Vec<String>| {
                let [class, dice, sides] = [6, 7, 8].map(|index| figure(fields, index + skipped));
                matches!((figure(fields, 2), class, dice, sides), (2 | 3, 1..=5, 1.., 1..))
            };
            rows.iter().filter(is_weapon).count()
        };
        if self.edition == Edition::Designer6 && weapons(added) > weapons(0) {
            let whole = rows.iter_mut().filter_map(|fields| fields.get_mut(5..9 + added));
            whole.for_each(|fields| fields.rotate_left(added));
        }
        // The programs read no more of gold and treasure, so an old tail may follow.
        self.stored((ARTIFACTS, Shape::ARTIFACT), rows, texts, (8, added), |it| {
            if figure(it, 2) > 1 { 8 } else { 4 }
        })
    }

    /// Before version 6, only a sequential file shows for certain where a record ends.
    pub fn monsters(&mut self, rows: Rows, texts: Vec<String>, is_sequential: bool) -> Vec<Stored> {
        let usual = MONSTER_NUMBERS - usize::from(self.edition == Edition::Designer7);
        let added = if is_sequential { added(&rows, usual) } else { self.added(&rows, usual) };
        self.stored((MONSTERS, Shape::MONSTER), rows, texts, (usual, added), |_| usual)
    }

    fn added(&self, rows: &Rows, usual: usize) -> usize {
        if self.edition >= Edition::Designer6 { added(rows, usual) } else { 0 }
    }

    /// Each record has `usual` numbers and `added` fields. `used` says how many of the numbers matter.
    fn stored(
        &mut self,
        (file, shape): (&str, Shape),
        rows: Rows,
        texts: Vec<String>,
        (usual, added): (usize, usize),
        used: impl Fn(&[String]) -> usize,
    ) -> Vec<Stored> {
        let read = |(index, (fields, description)): (usize, (Vec<String>, String))| {
            let numbers = || fields.iter().skip(1).take(usual);
            let fault = fault(&fields, shape, usual.min(used(&fields)));
            let message = fault.map(|fault| format!("record {index} of {file} {fault}"));
            self.warnings.extend(message.map(|it| Warning::new(WarningKind::UnknownValue, it)));
            Stored {
                numbers: numbers().map(|field| number(field).unwrap_or(0)).collect(),
                added: fields.iter().skip(1 + usual).take(added).cloned().collect(),
                name: fields.into_iter().next().unwrap_or_default(),
                description,
            }
        };
        (1..).zip(rows.into_iter().zip(texts)).map(read).collect()
    }
}
