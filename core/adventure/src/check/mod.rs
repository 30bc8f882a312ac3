//! Finding an adventure's mistakes before a player does.
//!
//! A rule crate tells its adventure as an [`Outline`], in words that suit any game. A [`Survey`]
//! works out from that all that a player could achieve, and an [`AdventureChecker`] reports what they could
//! not. Both take time in proportion to the adventure's size. `docs/checking.md` lists the codes.
//!
//! ```
//! use grond_adventure::check::{AdventureChecker, Outline};
//! use grond_core::rooms::{Room, RoomGraph, RoomId};
//! use grond_adventure::triggers::Script;
//!
//! let graph: RoomGraph = [Room::new(1, "Cell"), Room::new(2, "Yard")].into_iter().collect();
//! let script = Script::default();
//! let outline = Outline::new(&graph, RoomId::nth(0), &script);
//! let findings = AdventureChecker::new(&outline, None, &[]).finish();
//! let codes: Vec<_> = findings.iter().map(|finding| finding.code).collect();
//! assert_eq!(codes, ["no-way-home", "unreachable-room"]);
//! ```

mod analysis;
mod conditions;
mod effects;
mod files;
mod finding;
mod gates;
mod logic;
mod meanings;
mod outline;
mod playthrough;
mod routes;
mod survey;
mod things;
mod triggers;
mod words;

use files::{Files, Spot};
pub use finding::{Finding, Part, PartSort, Severity};
pub use outline::{Lock, Outline, Prop, Sense};
pub use survey::Survey;
pub use words::Prose;

use crate::listing::Listed;
use crate::prelude::*;

/// Gathers the findings about one adventure.
#[derive(Debug)]
pub struct AdventureChecker<'a> {
    outline: &'a Outline<'a>,
    survey: Survey,
    files: Files<'a>,
    findings: Vec<(Finding, Option<Spot>)>,
}

impl<'a> AdventureChecker<'a> {
    /// Checks all that the outline tells: routes, locks, triggers and names.
    ///
    /// The adventure's `own` file, if it is in TOML, and its `scripts` give the findings their ids
    /// and lines. They must be the ones that it was read from.
    pub fn new(outline: &'a Outline<'a>, own: Option<&'a Source>, scripts: &'a [Source]) -> Self {
        let (survey, files) =
            (Survey::gentle(outline), Files::new(own, scripts, outline.item_noun));
        let mut checker = Self { outline, survey, files, findings: Vec::new() };
        let has_way_home = checker.check_way_home();
        checker.check_locks();
        checker.check_rooms();
        if has_way_home {
            checker.check_traps();
            checker.check_goal();
        }
        checker.check_triggers();
        checker.check_absentees();
        checker.check_names();
        checker
    }

    /// Adds a finding of the game's own.
    pub fn report(&mut self, mut finding: Finding) {
        let written = finding.subject.as_ref().and_then(|it| self.files.part(it.sort, it.number));
        if let Some(subject) = &mut finding.subject {
            subject.id = written.and_then(|(id, _)| id.clone());
        }
        self.findings.push((finding, written.map(|(_, spot)| *spot)));
    }

    /// The findings: the errors first, and otherwise in the order in which they were made.
    pub fn finish(mut self) -> Vec<Finding> {
        self.files.locate(&mut self.findings);
        let mut findings: Vec<_> = self.findings.into_iter().map(|(finding, _)| finding).collect();
        findings.sort_by_key(|finding| finding.severity);
        findings
    }

    /// A part by its written id, or else by its number, and by its name if that says more.
    fn label(&self, sort: PartSort, number: i64, name: &str) -> String {
        let noun = sort.noun(self.outline.item_noun);
        match self.files.part(sort, number).and_then(|(id, _)| id.as_deref()) {
            Some(id) if name.is_empty() || folded(id) == folded(name) => {
                format!("{noun} {}", quoted(id))
            }
            Some(id) => format!("{noun} {} ({})", quoted(id), quoted(name).trim_matches('`')),
            None if name.is_empty() => format!("{noun} {number}"),
            None => Listed::label(noun, number, name),
        }
    }

    fn room_label(&self, id: RoomId) -> String {
        let room = self.outline.graph.get(id);
        room.map(|room| self.label(PartSort::Room, room.number, &room.name)).unwrap_or_default()
    }

    /// The thing as its author knows it: a door's far face that was made for them is the door.
    fn written(&self, id: Id) -> Option<&Prop<'a>> {
        let is_written = |thing: &&Prop| self.files.part(thing.sort, thing.number).is_some();
        let thing = self.outline.thing(id)?;
        let twin = thing.twin.and_then(|twin| self.outline.thing(twin));
        std::iter::once(thing).chain(twin).find(is_written).or(Some(thing))
    }

    fn thing_label(&self, id: Id) -> String {
        let label = |thing: &Prop| self.label(thing.sort, thing.number, thing.name);
        self.written(id).map_or_else(|| "the player".into(), label)
    }

    fn report_room(&mut self, id: RoomId, finding: Finding) {
        let number = self.outline.graph.get(id).map_or(0, |room| room.number);
        self.report(finding.about(PartSort::Room, number));
    }

    fn report_thing(&mut self, id: Id, finding: Finding) {
        self.report(match self.written(id) {
            Some(thing) => finding.about(thing.sort, thing.number),
            None => finding,
        });
    }
}

/// The first few labels in words, and how many more there are.
fn some_of<T: Copy>(all: &[T], label: impl Fn(T) -> String) -> String {
    const NAMED: usize = 6;
    let more = (all.len() > NAMED).then(|| format!("{} more", all.len() - NAMED));
    grond_engine::text::listed(all.iter().take(NAMED).map(|it| label(*it)).chain(more), "and")
}
