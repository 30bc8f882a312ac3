//! The names by which an adventure's files refer to its rooms, things and texts.

use std::collections::BTreeMap;

use super::Subject;
use crate::prelude::*;

/// Words that mean something of their own where a name could stand.
const RESERVED: [&str; 14] = [
    "amount", "and", "false", "here", "home", "is", "it", "not", "nowhere", "or", "other",
    "player", "the", "true",
];

/// What a name can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Sort {
    /// A room. Its index is that of [`RoomId::nth`].
    Room,
    /// An item. Its index is that of [`Id::nth`].
    Item,
    /// A monster. Its index is that of an id too.
    Monster,
    /// An entry in a table of the game's, such as the one that `{effect}` picks from.
    Table(&'static str),
}

/// All that can be referred to: by name, in any case, or by number, as `#3` or `room#3`.
#[derive(Clone, Debug)]
pub struct Names {
    item_noun: &'static str,
    /// `None` marks a name that several share.
    named: BTreeMap<Sort, BTreeMap<String, Option<usize>>>,
    numbered: BTreeMap<(Sort, i64), usize>,
    faces: BTreeMap<Id, Id>,
}

/// What came of looking a name up.
pub(super) enum Found {
    One(Sort, usize),
    /// It is known but will not do, for this reason.
    Unfit(String),
    /// It could mean several, as this says.
    Unclear(String),
    Nothing,
}

impl Names {
    /// No names yet. `item_noun` is what the game's authors call an item, such as "artifact".
    pub const fn new(item_noun: &'static str) -> Self {
        Self {
            item_noun,
            named: BTreeMap::new(),
            numbered: BTreeMap::new(),
            faces: BTreeMap::new(),
        }
    }

    /// Adds a name. If several of one sort have it, none of them can be referred to by it.
    pub fn add(&mut self, sort: Sort, name: &str, index: usize) {
        let named = self.named.entry(sort).or_default().entry(folded(name).into_owned());
        named.and_modify(|shared| *shared = None).or_insert(Some(index));
    }

    /// Adds a number. For a range of them to mean what it says, rooms must be in their order.
    pub fn number(&mut self, sort: Sort, number: i64, index: usize) {
        self.numbered.entry((sort, number)).or_insert(index);
    }

    /// Gives an item a second face, such as the far side of a door. A trigger that waits for the
    /// item waits for that too.
    pub fn add_face(&mut self, item: Id, face: Id) {
        self.faces.insert(item, face);
    }

    /// Adds an id that an author chose. It must be a word that a script can use, and no two
    /// rooms, items or monsters may share one.
    pub fn declare(&mut self, sort: Sort, id: Node, index: usize) -> Result<(), DocumentError> {
        let name = usable_name(id)?;
        let rivals = if let Sort::Table(_) = sort { &[sort][..] } else { &PLACES };
        if let Some(rival) = rivals.iter().find(|rival| self.get(**rival, &name).is_some()) {
            let rival = self.a(*rival);
            return Err(id.error(format!("{} is already the id of {rival}", quoted(&name))));
        }
        self.add(sort, &name, index);
        Ok(())
    }

    /// The sort and the index of what a string refers to, which must be of one of these sorts.
    pub fn find(&self, name: Node, sorts: &[Sort]) -> Result<(Sort, usize), DocumentError> {
        let written = name.str()?;
        match self.look_up(written, sorts) {
            Found::One(sort, index) => Ok((sort, index)),
            Found::Unfit(why) | Found::Unclear(why) => {
                Err(name.error(why).dangling().unless_name_wrong(written))
            }
            Found::Nothing => Err(name
                .error(format!("there is no {} {}", self.nouns(sorts), quoted(written)))
                .dangling()
                .unless_name_wrong(written)
                .suggest(written, sorts.iter().flat_map(|sort| self.all(*sort)))),
        }
    }

    /// Each subject, followed by its other face if it has one.
    pub(super) fn with_faces(&self, subjects: Vec<Subject>) -> impl Iterator<Item = Subject> {
        subjects.into_iter().flat_map(|subject| {
            let face = subject.thing().and_then(|item| self.faces.get(&item).copied());
            std::iter::once(subject).chain(face.map(Subject::Thing))
        })
    }

    pub(super) fn look_up(&self, written: &str, sorts: &[Sort]) -> Found {
        let name = folded(written);
        let mut fitting = sorts.iter().filter_map(|sort| Some((*sort, self.get(*sort, &name)?)));
        match (fitting.next(), fitting.next()) {
            (Some((sort, Some(index))), None) => Found::One(sort, index),
            (Some((sort, _)), _) => {
                let number = name.strip_prefix('#').unwrap_or("NUMBER");
                let (written, noun) = (quoted(written), self.noun(sort));
                Found::Unclear(format!(
                    "{written} could mean several; write it as `{noun}#{number}`"
                ))
            }
            // Every table has its own number 1, and a game's own tables may reuse any name.
            _ if name.starts_with('#') || matches!(sorts, [Sort::Table(_)]) => Found::Nothing,
            _ => match PLACES.into_iter().find(|sort| self.get(*sort, &name).is_some()) {
                Some(sort) => Found::Unfit(self.mismatch(written, sort, sorts)),
                None => Found::Nothing,
            },
        }
    }

    fn get(&self, sort: Sort, name: &str) -> Option<Option<usize>> {
        match name.split_once('#') {
            Some((noun, number)) if noun.is_empty() || noun == self.noun(sort) => {
                self.numbered.get(&(sort, number.parse().ok()?)).copied().map(Some)
            }
            _ => self.named.get(&sort)?.get(name).copied(),
        }
    }

    /// The indexes of the rooms from one number to another, if there are any.
    pub(super) fn rooms_numbered(&self, first: i64, last: i64) -> Option<std::ops::Range<usize>> {
        let bounds = (first <= last).then_some((Sort::Room, first)..=(Sort::Room, last))?;
        let mut indexes = self.numbered.range(bounds).map(|(_, index)| *index);
        let low = indexes.next()?;
        let high = indexes.next_back().unwrap_or(low);
        Some(low.min(high)..low.max(high) + 1)
    }

    pub(super) fn all(&self, sort: Sort) -> impl Iterator<Item = &str> {
        self.named.get(&sort).into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }

    pub(super) fn mismatch(&self, written: &str, is: Sort, wanted: &[Sort]) -> String {
        let wanted = listed(wanted.iter().map(|sort| self.a(*sort)), "or");
        format!("{} is {}, but this must be {wanted}", quoted(written), self.a(is))
    }

    pub(super) fn nouns(&self, sorts: &[Sort]) -> String {
        listed(sorts.iter().map(|sort| self.noun(*sort)), "or")
    }

    pub(super) fn a(&self, sort: Sort) -> String {
        let noun = self.noun(sort);
        format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
    }

    pub(super) const fn noun(&self, sort: Sort) -> &'static str {
        match sort {
            Sort::Room => "room",
            Sort::Item => self.item_noun,
            Sort::Monster => "monster",
            Sort::Table(noun) => noun,
        }
    }
}

/// What can hold a thing.
pub(super) const PLACES: [Sort; 3] = [Sort::Room, Sort::Item, Sort::Monster];

/// An id or a variable's name, folded, unless a script would read it as something else.
pub(super) fn usable_name(node: Node) -> Result<String, DocumentError> {
    let name = folded(node.str()?).into_owned();
    let shown = || quoted(node.as_str().unwrap_or_default());
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(is_word_character) {
        let advice = "start with a letter, and go on with letters, digits and `_`";
        return Err(node.error(format!("{} cannot be a name; {advice}", shown())));
    }
    if RESERVED.contains(&&*name) || name.parse::<Dice>().is_ok() {
        return Err(node.error(format!("{} has a meaning of its own; pick another name", shown())));
    }
    Ok(name)
}

pub(super) fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
