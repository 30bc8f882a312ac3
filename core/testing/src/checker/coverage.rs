//! What the checker's games reached, and what they never did.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use grond_engine::prelude::*;
use grond_engine::rooms::RoomGraph;
use grond_engine::text::{listed, printable};

use super::zone::Zone;

/// The most names on a line of the report.
const MOST_NAMES: usize = 30;

/// Things of one sort, and whether each was reached.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checklist<T>(BTreeMap<T, bool>);

impl<T> Default for Checklist<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Ord> Checklist<T> {
    fn note(&mut self, things: impl IntoIterator<Item = (T, bool)>) {
        for (thing, is_reached) in things {
            *self.0.entry(thing).or_default() |= is_reached;
        }
    }

    fn expect(&mut self, things: impl IntoIterator<Item = T>) {
        self.note(things.into_iter().map(|thing| (thing, false)));
    }

    fn reach(&mut self, things: impl IntoIterator<Item = T>) {
        self.note(things.into_iter().map(|thing| (thing, true)));
    }

    fn missed(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter(|(_, is_reached)| !**is_reached).map(|(thing, _)| thing)
    }
}

/// What a run without failures reached. It displays as a short report, which `{:#}` gives in full.
///
/// An invariant says nothing about rules that never ran, so read what was missed. Each list is in
/// order of name or number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    games: u32,
    steps: u64,
    endings: BTreeMap<Outcome, u32>,
    invariants: BTreeSet<&'static str>,
    depths: Checklist<i32>,
    /// By number and name.
    rooms: Checklist<(i64, String)>,
    verbs: Checklist<String>,
    events: Checklist<&'static str>,
    /// By intent and name.
    handlers: Checklist<(&'static str, String)>,
    sometimes: Checklist<&'static str>,
}

impl Coverage {
    /// How many games were started, each from its own seed.
    pub const fn games(&self) -> u32 {
        self.games
    }

    /// How many actions were accepted and checked, in all.
    pub const fn steps(&self) -> u64 {
        self.steps
    }

    /// The greatest depth of any level entered; 0 in a world without levels.
    pub fn deepest(&self) -> i32 {
        self.depths.0.iter().rfind(|(_, is_reached)| **is_reached).map_or(0, |it| *it.0).max(0)
    }

    /// How many rooms were entered.
    pub fn rooms(&self) -> usize {
        self.rooms.0.len() - self.rooms.missed().count()
    }

    /// How often a game came to that end. One game may be played to many.
    pub fn endings(&self, outcome: Outcome) -> u32 {
        self.endings.get(&outcome).copied().unwrap_or(0)
    }

    /// The [declared](grond_maps::DepthRules::depths) depths that were never entered.
    pub fn missed_depths(&self) -> Vec<i32> {
        self.depths.missed().copied().collect()
    }

    /// The number and name of each room that was never entered.
    pub fn missed_rooms(&self) -> Vec<(i64, &str)> {
        self.rooms.missed().map(|(number, name)| (*number, name.as_str())).collect()
    }

    /// The verbs that were never accepted.
    pub fn missed_verbs(&self) -> Vec<&str> {
        self.verbs.missed().map(String::as_str).collect()
    }

    /// The [declared](grond_engine::game::Rules::event) kinds of event that were never logged.
    pub fn missed_events(&self) -> Vec<&str> {
        self.events.missed().copied().collect()
    }

    /// The intents that have handlers, none of which ever ran.
    pub fn missed_intents(&self) -> Vec<&str> {
        let missed = self.handlers.missed().map(|(intent, _)| *intent);
        let missed = missed.filter(|intent| !self.was_handled(intent)).map(last_name);
        missed.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The handlers of the other intents that never ran, each as `INTENT: PATH`.
    pub fn missed_handlers(&self) -> Vec<String> {
        let missed = self.handlers.missed().filter(|(intent, _)| self.was_handled(intent));
        let named = missed.map(|(intent, path)| format!("{}: {path}", last_name(intent)));
        named.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// What [must be true at some time](grond_engine::game::Rules::sometimes), and never was.
    pub fn missed_sometimes(&self) -> Vec<&'static str> {
        self.sometimes.missed().copied().collect()
    }

    fn was_handled(&self, intent: &str) -> bool {
        self.handlers.0.iter().any(|((its, _), has_run)| *its == intent && *has_run)
    }

    pub(super) fn begin(&mut self, game: &Game) {
        self.games += 1;
        let (world, promises) = (game.world(), game.invariants());
        self.invariants.extend(promises.states.iter().map(|(name, _)| name));
        self.invariants.extend(promises.steps.iter().map(|(name, _)| name));
        self.depths.expect(
            grond_maps::declared_depths(world)
                .into_iter()
                .flatten()
                .filter(|it| *it != 0)
                .take(1000),
        );
        let rooms = world.get_resource().into_iter().flat_map(RoomGraph::iter);
        self.rooms.expect(rooms.map(|(_, room)| (room.number, room.name.clone())));
        self.verbs.expect(game.verbs().map(str::to_owned));
        self.events.expect(promises.events.iter().copied());
        self.sometimes.expect(promises.sometimes.iter().map(|(name, _)| *name));
    }

    pub(super) const fn count_step(&mut self) {
        self.steps += 1;
    }

    pub(super) fn count_ending(&mut self, outcome: Outcome) {
        *self.endings.entry(outcome).or_default() += 1;
    }

    /// Notes the state that `game` is in, and the step that it has just taken.
    pub(super) fn observe(&mut self, game: &Game) {
        let (world, zone) = (game.world(), Zone::of(game));
        let room = zone.room.and_then(|room| world.get_resource::<RoomGraph>()?.get(room));
        self.rooms.reach(room.map(|room| (room.number, room.name.clone())));
        self.depths.reach([zone.depth]);
        self.verbs.reach(game.last_action().map(|action| action.verb().to_owned()));
        self.events.reach(game.events().kinds());
        let wished = game.invariants().sometimes.iter();
        self.sometimes.note(wished.map(|(name, holds)| (*name, holds(world))));
    }

    pub(super) fn note_handlers(&mut self, game: &Game) {
        let handlers = game.handlers();
        self.handlers
            .note(handlers.map(|(intent, name, has_run)| ((intent, name.into()), has_run)));
    }

    /// Takes in what an outing reached.
    pub(super) fn add(&mut self, other: Self) {
        self.steps += other.steps;
        for (outcome, count) in other.endings {
            let all = self.endings.entry(outcome).or_default();
            *all = all.saturating_add(count);
        }
        self.depths.note(other.depths.0);
        self.rooms.note(other.rooms.0);
        self.verbs.note(other.verbs.0);
        self.events.note(other.events.0);
        self.sometimes.note(other.sometimes.0);
    }
}

/// The name of a type, without its path.
fn last_name(path: &str) -> &str {
    let end = path.find('<').unwrap_or(path.len());
    &path[path[..end].rfind("::").map_or(0, |at| at + 2)..]
}

fn write_missed(f: &mut fmt::Formatter<'_>, what: &str, names: &[impl ToString]) -> fmt::Result {
    let shown = if f.alternate() { names.len() } else { names.len().min(MOST_NAMES) };
    let some: Vec<_> = names[..shown].iter().map(ToString::to_string).collect();
    let some = if some.is_empty() { "none".to_owned() } else { some.join(", ") };
    write!(f, "\n{what} never reached: {}", printable(&some))?;
    if shown < names.len() { write!(f, ", and {} more", names.len() - shown) } else { Ok(()) }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Games: {}\nSteps: {}", self.games, self.steps)?;
        if !self.endings.is_empty() {
            let endings = self.endings.iter().map(|(outcome, count)| format!("{count} {outcome}"));
            write!(f, "\nEndings: {}", listed(endings, "and"))?;
        }
        if self.deepest() > 0 {
            write!(f, "\nDeepest level: {}", self.deepest())?;
        }
        write!(f, "\nInvariants held: the core's, and {} more", self.invariants.len())?;
        if self.depths.missed().next().is_some() {
            write_missed(f, "Levels", &self.missed_depths())?;
        }
        if !self.rooms.0.is_empty() {
            let rooms = self.rooms.missed().map(|(number, name)| format!("{number} \"{name}\""));
            write_missed(f, "Rooms", &rooms.collect::<Vec<_>>())?;
        }
        write_missed(f, "Verbs", &self.missed_verbs())?;
        write_missed(f, "Events", &self.missed_events())?;
        write_missed(f, "Intents", &self.missed_intents())?;
        write_missed(f, "Other handlers", &self.missed_handlers())?;
        if !self.sometimes.0.is_empty() {
            write_missed(f, "`sometimes`", &self.missed_sometimes())?;
        }
        Ok(())
    }
}
