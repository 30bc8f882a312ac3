//! Adding an adventure to a folder, as Eamon Deluxe's own append program does.

use super::encoding::{encoded, padded, short};
use super::index::{Index, MOST, MOST_HINTS, Member, questions_file};
use super::{ANSWERS, EFFECTS, Folder, Layout, NAME, QUESTIONS, TEXT, records};
use crate::adventure::original::{Dungeon, Stored};
use crate::prelude::*;

/// The revision whose codes are written.
const REVISION: &str = "5";

impl Folder {
    /// Adds an adventure after those that the folder holds, if any, and tells what the format
    /// [could not carry](Adventure::lost_in). After an error, the folder is as it was.
    pub fn append(&mut self, adventure: &Adventure) -> Result<Vec<String>, DocumentError> {
        let dungeon = records::dungeon(adventure).map_err(|why| self.origin.error(why))?;
        let mut alone = Self::new(self.origin.name(), []);
        alone.add(&dungeon)?;
        let lost = adventure.lost_in(&alone.adventure(1, &[])?);
        let mut grown = self.clone();
        grown.add(&dungeon)?;
        *self = grown;
        Ok(lost)
    }

    fn add(&mut self, dungeon: &Dungeon) -> Result<(), DocumentError> {
        let title = dungeon.title.clone();
        let mut index = match self.file(NAME) {
            Some(_) => self.index()?,
            None => Index {
                totals: [0; 4],
                title: title.clone(),
                revision: REVISION.into(),
                members: Vec::new(),
            },
        };
        // New records go after all that any adventure uses, whatever the totals say.
        let held = [0, 1, 2, 3].map(|kind| {
            let ends =
                index.members.iter().map(|it| it.firsts[kind].saturating_sub(1) + it.counts[kind]);
            ends.fold(index.totals[kind], usize::max)
        });
        let Dungeon { rooms, artifacts, effects, monsters, .. } = dungeon;
        self.add_stored(&Layout::ROOMS, held[0], rooms)?;
        self.add_stored(&Layout::ARTIFACTS, held[1], artifacts)?;
        self.add_texts(EFFECTS, held[2], effects.iter())?;
        self.add_stored(&Layout::MONSTERS, held[3], monsters)?;
        self.add_hints(dungeon)?;

        let counts = [rooms.len(), artifacts.len(), effects.len(), monsters.len()];
        let is_diagonal = |room: &Stored| room.numbers[6..10] != [0; 4];
        let directions = if rooms.iter().any(is_diagonal) { 10 } else { 6 };
        index.totals = [0, 1, 2, 3].map(|kind| held[kind] + counts[kind]);
        index.members.push(Member { title, counts, firsts: held.map(|held| held + 1), directions });
        self.files.insert(NAME.into(), encoded(&index.to_string()).collect());
        Ok(())
    }

    /// Puts records after the first `held` of a file, which must all be there.
    fn add_records(
        &mut self,
        (name, length): (&str, usize),
        held: usize,
        bytes: impl Iterator<Item = u8>,
    ) -> Result<(), DocumentError> {
        let old = self.records(name, length, (1, held))?.flatten().copied();
        let all: Vec<u8> = old.chain(bytes).collect();
        if all.len() >= MOST * length {
            return Err(self.origin.error(format!("{name} is full; start another folder")));
        }
        self.files.insert(name.into(), all);
        Ok(())
    }

    fn add_texts<'a>(
        &mut self,
        name: &str,
        held: usize,
        texts: impl Iterator<Item = &'a String>,
    ) -> Result<(), DocumentError> {
        self.add_records((name, TEXT), held, texts.flat_map(|text| padded(text, TEXT)))
    }

    fn add_stored(
        &mut self,
        layout: &Layout,
        held: usize,
        all: &[Stored],
    ) -> Result<(), DocumentError> {
        let bytes = all.iter().flat_map(|stored| {
            padded(&stored.name, layout.name).chain(stored.numbers.iter().copied().flat_map(short))
        });
        self.add_records((layout.data, layout.length()), held, bytes)?;
        self.add_texts(layout.descriptions, held, all.iter().map(|stored| &stored.description))
    }

    fn add_hints(&mut self, dungeon: &Dungeon) -> Result<(), DocumentError> {
        let mut questions = self.questions()?;
        let used = questions.iter().map(|(_, (first, count))| first.saturating_sub(1) + count);
        let held = used.fold(self.file(ANSWERS).map_or(0, |file| file.len() / TEXT), usize::max);
        let mut first = held + 1;
        for (question, answers) in &dungeon.hints {
            questions.push((question.clone(), (first, answers.len())));
            first += answers.len();
        }
        if questions.len() > MOST_HINTS {
            return Err(self.origin.error(format!("{QUESTIONS} is full; start another folder")));
        }
        self.add_texts(ANSWERS, held, dungeon.hints.iter().flat_map(|(_, answers)| answers))?;
        self.files.insert(QUESTIONS.into(), encoded(&questions_file(&questions)).collect());
        Ok(())
    }
}
