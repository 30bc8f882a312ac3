//! Where in `EAMON.DESC` each description is.
//!
//! The file has a block of records each for rooms, artifacts, effects and monsters. Some authors
//! moved the blocks, and only their programs said where to. A description mostly names its thing,
//! so the names show where a block is.

use std::collections::HashMap;
use std::ops::Range;

use super::records::Records;
use crate::prelude::*;

/// The most records that are looked at. The last monster of version 7 is 1,599 at the most.
const MOST_RECORDS: usize = 1600;
/// Words of a name that say nothing about which thing it is.
const COMMON: [&str; 3] = ["THE", "AND", "DEAD"];
/// A text with one of these is taken for a body's, which would name its monster too.
const OF_THE_DEAD: [&str; 4] = ["DEAD", "CORPSE", "LIFELESS", "SLAIN"];

/// The descriptions, in the order of their things.
pub(super) struct Texts {
    pub rooms: Vec<String>,
    pub artifacts: Vec<String>,
    pub effects: Vec<String>,
    pub monsters: Vec<String>,
    pub warnings: Vec<Warning>,
}

/// What there is to describe.
pub(super) struct Things<'a> {
    pub rooms: usize,
    pub artifacts: Vec<&'a str>,
    /// With `None`, there are as many as follow each other in the usual place.
    pub effects: Option<usize>,
    pub monsters: Vec<&'a str>,
}

/// The numbers of the records that hold one kind's texts.
type Block = Range<usize>;

struct Search {
    /// The text of each record.
    texts: Vec<String>,
    is_written: Vec<bool>,
    /// The records in which each word stands, by its stem.
    index: HashMap<String, Vec<usize>>,
    /// The blocks that have been placed.
    taken: Vec<Block>,
}

/// Whether at least half of the rooms' texts begin where their records do. A quote shows that too,
/// since some copies have junk at the ends of their records.
pub(super) fn are_in_records(records: Records, rooms: usize) -> bool {
    let written = (1..=rooms).filter(|record| records.is_written(*record));
    let begins = |record: &usize| {
        records.begins_line(*record) || records.bytes[record * records.length] & 0x7f == b'"'
    };
    2 * written.clone().filter(begins).count() >= written.count()
}

impl Texts {
    /// `span` is the usual number of records from one block to the next.
    pub fn read(records: Records, span: usize, things: &Things) -> Self {
        let mut search = Search::new(records);
        let usual = |place: usize, count: usize| place * span + 1..place * span + 1 + count;
        let rooms = usual(0, things.rooms);
        search.taken.push(rooms.clone());
        let effects = things.effects.unwrap_or_else(|| {
            usual(2, span).take_while(|record| search.is_written(*record)).count()
        });
        let artifacts =
            search.named(&things.artifacts, usual(1, things.artifacts.len()), false, &[]);
        let is_crowded = effects > span;
        let monsters = usual(3, things.monsters.len());
        let monsters = search.named(&things.monsters, monsters, is_crowded, &OF_THE_DEAD);
        let effects = search.effects(usual(2, effects));

        let mut warnings = Vec::new();
        let mut texts = |kind: &str, block: Option<Block>, count: usize| {
            let text = |record| search.texts.get(record).cloned().unwrap_or_default();
            let block = block.unwrap_or_default();
            let missing = count - search.written(&block);
            if 2 * missing > count && count > 3 {
                let message = format!("the disk has no text for {missing} of {count} {kind}");
                warnings.push(Warning::new(WarningKind::MissingText, message));
            }
            block.map(text).chain(std::iter::repeat(String::new())).take(count).collect()
        };
        Self {
            rooms: texts("rooms", Some(rooms), things.rooms),
            artifacts: texts("artifacts", artifacts, things.artifacts.len()),
            effects: texts("effects", Some(effects.clone()), effects.len()),
            monsters: texts("monsters", monsters, things.monsters.len()),
            warnings,
        }
    }
}

impl Search {
    fn new(records: Records) -> Self {
        let all = 0..records.extent().min(MOST_RECORDS);
        let mut texts: Vec<_> = all.clone().map(|record| records.prose(record)).collect();
        restore_quotes(&mut texts);
        let mut index = HashMap::<_, Vec<_>>::new();
        for (record, text) in texts.iter().enumerate() {
            stems(text).for_each(|stem| index.entry(stem).or_default().push(record));
        }
        let is_written = all.map(|record| records.is_written(record)).collect();
        Self { texts, is_written, index, taken: Vec::new() }
    }

    fn is_written(&self, record: usize) -> bool {
        self.is_written.get(record) == Some(&true)
    }

    fn written(&self, block: &Block) -> usize {
        block.clone().filter(|record| self.is_written(*record)).count()
    }

    fn is_free(&self, block: &Block) -> bool {
        self.taken.iter().all(|it| it.end.min(block.end) <= it.start.max(block.start))
    }

    /// Whether a block could hold the texts: it is free, and at least half of it is written.
    fn is_possible(&self, block: &Block) -> bool {
        self.is_free(block) && 2 * self.written(block) >= block.len()
    }

    /// The free run of written records that is nearest in length to `count`, if one is about so long.
    fn run_of(&self, count: usize) -> Option<Block> {
        let is_spare =
            |record: usize| self.is_written(record) && self.is_free(&(record..record + 1));
        let starts =
            (1..self.texts.len()).filter(|it| is_spare(*it) && (*it == 1 || !is_spare(it - 1)));
        let misfit =
            |start: usize| (start..).take_while(|it| is_spare(*it)).count().abs_diff(count);
        let start = starts.min_by_key(|start| misfit(*start))?;
        (misfit(start) <= count.div_ceil(5)).then_some(start..start + count)
    }

    /// The records in which any of these words stands.
    fn holding(&self, words: impl Iterator<Item = String>) -> Vec<usize> {
        let mut records: Vec<_> =
            words.filter_map(|it| self.index.get(&it)).flatten().copied().collect();
        records.sort_unstable();
        records.dedup();
        records
    }

    /// Places the block of the things with these names. It has no place if others' texts are in the
    /// usual one, and its own cannot be found. `is_doubted` says that other texts would run into
    /// the usual place. A text with a word of `barred` is not counted as naming its thing.
    fn named(
        &mut self,
        names: &[&str],
        usual: Block,
        is_doubted: bool,
        barred: &[&str],
    ) -> Option<Block> {
        let barred = self.holding(barred.iter().flat_map(|word| stems(word)));
        // For each record that the block could start at, the things that it would name.
        let mut named = vec![Vec::new(); self.texts.len().max(usual.start + 1)];
        for (place, name) in names.iter().enumerate() {
            let records = self.holding(stems(name).filter(|it| !COMMON.contains(&it.as_str())));
            for record in records.into_iter().filter(|it| *it > place && !barred.contains(it)) {
                named[record - place].push(place);
            }
        }
        let block = |start: usize| start..start + names.len();
        let starts =
            (1..named.len()).filter(|it| !named[*it].is_empty() && self.is_possible(&block(*it)));
        let best =
            starts.max_by_key(|it| (named[*it].len(), usize::MAX - it.abs_diff(usual.start)));

        let is_possible = self.is_possible(&usual);
        let is_convincing = |start: &usize| {
            let (here, there) = (&named[usual.start], &named[*start]);
            let lost = here.iter().filter(|it| there.binary_search(it).is_err()).count();
            let gained = there.len() + lost - here.len();
            // Neighbours often have one name, so a block that is off by one still names many.
            let is_near = start.abs_diff(usual.start) <= 2;
            let is_exact = self.written(&block(*start)) > self.written(&usual);
            match () {
                () if !is_possible => {
                    2 * gained >= names.len().min(6) && 10 * gained >= names.len()
                }
                () if is_near => gained >= 3 * lost + if is_exact { 1 } else { 4 },
                () if is_doubted => there.len() > 2 * here.len(),
                () => there.len() >= (4 * here.len()).max(names.len() / 5).max(4),
            }
        };
        let is_empty = self.written(&usual) == 0 || !self.is_free(&usual);
        let place = best.filter(is_convincing).map(block);
        let place =
            place.or_else(|| self.run_of(names.len()).filter(|it| is_empty && it.len() > 3));
        let place = place.or_else(|| Some(usual).filter(|usual| self.is_free(usual)))?;
        self.taken.push(place.clone());
        Some(place)
    }

    /// Effects have no names. They stay, unless their place is taken or empty and a run fits them.
    fn effects(&self, usual: Block) -> Block {
        let is_taken = !self.is_free(&usual);
        let is_empty = self.written(&usual) == 0 && usual.len() > 3;
        self.run_of(usual.len()).filter(|_| is_taken || is_empty).unwrap_or(usual)
    }
}

/// The words of three letters or more, in capitals and without a plural's ending.
fn stems(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    let stems = words.map(|word| word.trim_end_matches(['s', 'S']));
    stems.filter(|stem| stem.len() >= 3).map(str::to_ascii_uppercase)
}

/// BASIC cannot read a quote inside a text, so some programs printed one for each `@`. Elsewhere
/// it is itself. It is a quote if nearly all of them stand as quotes do: in pairs, around words.
fn restore_quotes(texts: &mut [String]) {
    let paired = |text: &String| {
        let pieces: Vec<_> = text.split('@').collect();
        let is_quotation = |it: &&[&str]| {
            !it[0].ends_with(|c: char| c.is_alphanumeric() || "#$%^&*".contains(c))
                && it[1].trim_start_matches(['.', '\'']).starts_with(char::is_alphanumeric)
                && !it[1].contains(['#', '^'])
        };
        2 * pieces.windows(3).step_by(2).filter(is_quotation).count()
    };
    let all: usize = texts.iter().map(|text| text.matches('@').count()).sum();
    if 4 * texts.iter().map(paired).sum::<usize>() > 3 * all {
        texts.iter_mut().for_each(|text| *text = text.replace('@', "\""));
    }
}
