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
    /// Whether they seem to be of other things than these.
    pub are_foreign: bool,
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
    /// Those of them that are not in their usual places.
    moved: Vec<Block>,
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
        let effects = usual(2, effects);
        let artifacts = usual(1, things.artifacts.len());
        let artifacts = search.named(&things.artifacts, artifacts, &effects, false, &[]);
        let (is_crowded, monsters) = (effects.len() > span, usual(3, things.monsters.len()));
        let monsters = search.named(&things.monsters, monsters, &effects, is_crowded, &OF_THE_DEAD);
        let (count, effects) = (effects.len(), search.effects(effects));

        let mut warnings = Vec::new();
        let mut texts = |kind: &str, block: Option<Block>, count: usize| {
            let text = |record| search.texts.get(record).cloned().unwrap_or_default();
            let (is_lost, block) = (block.is_none(), block.unwrap_or_default());
            let missing = count - search.written(&block);
            if 2 * missing > count && (count > 3 || is_lost) {
                let message = format!("the disk has no text for {missing} of {count} {kind}");
                warnings.push(Warning::new(WarningKind::MissingText, message));
            }
            block.map(text).chain(std::iter::repeat(String::new())).take(count).collect()
        };
        let rooms: Vec<_> = texts("rooms", Some(rooms), things.rooms);
        let artifacts: Vec<_> = texts("artifacts", artifacts, things.artifacts.len());
        let effects = texts("effects", effects, count);
        let monsters: Vec<_> = texts("monsters", monsters, things.monsters.len());
        let names = things.artifacts.iter().chain(&things.monsters);
        let are_foreign = are_foreign(names.zip(artifacts.iter().chain(&monsters)));
        if are_foreign {
            let message =
                "few texts name their artifacts and monsters, so they may be out of place";
            warnings.push(Warning::new(WarningKind::MissingText, message.into()));
        }
        Self { rooms, artifacts, effects, monsters, warnings, are_foreign }
    }
}

/// Whether under 15% of ten or more texts have a word of their thing's name. On real disks 42% or
/// more have, and about 2% of another adventure's texts.
fn are_foreign<'a>(described: impl Iterator<Item = (&'a &'a str, &'a String)>) -> bool {
    let names = |(name, text): (&&str, &String)| {
        let words: Vec<_> = stems(text).collect();
        telling_stems(name).any(|it| words.contains(&it))
    };
    let all: Vec<_> = described.filter(|(_, text)| !text.is_empty()).map(names).collect();
    all.len() >= 10 && 100 * all.iter().filter(|it| **it).count() < 15 * all.len()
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
        Self { texts, is_written, index, taken: Vec::new(), moved: Vec::new() }
    }

    fn is_written(&self, record: usize) -> bool {
        self.is_written.get(record) == Some(&true)
    }

    fn written(&self, block: &Block) -> usize {
        block.clone().filter(|record| self.is_written(*record)).count()
    }

    fn is_free(&self, block: &Block) -> bool {
        self.taken.iter().all(|it| are_apart(it, block))
    }

    /// Whether a block could hold the texts: it is free, and at least half of it is written.
    fn is_possible(&self, block: &Block) -> bool {
        self.is_free(block) && 2 * self.written(block) >= block.len()
    }

    /// The runs of written records that no block has taken.
    fn runs(&self) -> impl Iterator<Item = Block> {
        let is_spare =
            |record: usize| self.is_written(record) && self.is_free(&(record..record + 1));
        let starts = (1..self.texts.len())
            .filter(move |it| is_spare(*it) && (*it == 1 || !is_spare(it - 1)));
        starts.map(move |start| start..start + (start..).take_while(|it| is_spare(*it)).count())
    }

    /// A block of `count` at the run that is nearest to it in length, if that is off by `most` or less.
    fn run_of(&self, count: usize, most: usize) -> Option<Block> {
        let run = self.runs().min_by_key(|it| it.len().abs_diff(count))?;
        (run.len().abs_diff(count) <= most).then_some(run.start..run.start + count)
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
    /// usual one, and its own cannot be found. `effects` is the usual place of those.
    /// `is_doubted` says that other texts would run into the usual place.
    /// A text with a word of `barred` is not counted as naming its thing.
    fn named(
        &mut self,
        names: &[&str],
        usual: Block,
        effects: &Block,
        is_doubted: bool,
        barred: &[&str],
    ) -> Option<Block> {
        let barred = self.holding(barred.iter().flat_map(|word| stems(word)));
        // For each record that the block could start at, the things that it would name.
        let mut named = vec![Vec::new(); self.texts.len().max(usual.start + 1)];
        for (place, name) in names.iter().enumerate() {
            let records = self.holding(telling_stems(name));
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
        // Where the names say little, a run of just the right length is better than a place with
        // gaps: if it is next to that place, or if that is mostly empty.
        let fits_better = |run: &Block| {
            let is_near = run.start.abs_diff(usual.start) <= 2 && self.written(&usual) < run.len();
            run.len() == names.len()
                && run != effects
                && named[run.start].len() >= named[usual.start].len()
                && (is_near || (!is_possible && run.len() > 3))
        };
        let exact = || self.runs().filter(fits_better).max_by_key(|it| named[it.start].len());
        let similar = || self.run_of(names.len(), names.len().div_ceil(5));
        let place = (best.filter(is_convincing).map(block).or_else(exact))
            .or_else(|| similar().filter(|it| is_empty && it.len() > 3))
            .or_else(|| Some(usual.clone()).filter(|usual| self.is_free(usual)))?;
        self.taken.push(place.clone());
        self.moved.extend((place != usual).then(|| place.clone()));
        Some(place)
    }

    /// Effects have no names. They stay, unless their place is taken or empty and a run fits them.
    /// They have no place if moved texts have taken theirs, and no run is even half right.
    fn effects(&self, usual: Block) -> Option<Block> {
        let count = usual.len();
        if self.moved.iter().any(|it| !are_apart(it, &usual) && it.contains(&usual.start)) {
            return self.run_of(count, count.div_ceil(2));
        }
        let is_taken = !self.is_free(&usual);
        let is_empty = self.written(&usual) == 0 && (count > 3 || !self.moved.is_empty());
        self.run_of(count, count.div_ceil(5)).filter(|_| is_taken || is_empty).or(Some(usual))
    }
}

fn are_apart(a: &Block, b: &Block) -> bool {
    a.end.min(b.end) <= a.start.max(b.start)
}

/// The stems of a name that tell its thing from others.
fn telling_stems(name: &str) -> impl Iterator<Item = String> {
    stems(name).filter(|it| !COMMON.contains(&it.as_str()))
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
