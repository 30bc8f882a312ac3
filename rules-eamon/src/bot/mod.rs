//! The bot called `smart`: it explores, fights, loots and goes home.
//!
//! It reads scenes and events, and remembers them. Of an adventure, it is told only the [`Routes`].
//! Everything that it tries is counted, and has a limit, so it always comes to an end.

mod answers;
mod chores;
mod equipment;
mod light;
mod notes;
mod routes;
mod survival;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use equipment::Equipment;
use grond_adventure::atlas::{Atlas, Lead};
use notes::{Notes, RoomNotes};
use routes::Beyond;
pub(crate) use routes::Routes;

use crate::prelude::*;
use crate::world::{PassageTold, StatusShown, UNBREAKABLE, WeaponsCounted};

/// Stands for a room, when an attempt is counted across all of them.
const ANYWHERE: i64 = i64::MIN;
/// The steps without trying anything new after which it turns for home. After as many again, it
/// stops playing.
const PATIENCE: u32 = 2000;

/// An exit with no way back, which is left until all else has been tried.
const PUT_OFF: Lead = Lead::Barred(usize::MAX);

/// An action, the room that it was tried in, and the number of finds if a new one may help.
type Attempt = (Action, i64, Option<usize>);

/// What it reads in one game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    Everything,
    /// Nothing, until all else has been tried and rooms are still to be found.
    AsLastResort,
    Nothing,
}

impl Reading {
    /// For an adventure with triggers. A deadly book should show on the test bench, but not end
    /// every game, even where some room is never found.
    fn roll(dice: &mut Stream) -> Self {
        match dice.below(5) {
            0 => Self::Everything,
            1 | 2 => Self::AsLastResort,
            _ => Self::Nothing,
        }
    }
}

#[derive(Default)]
pub(crate) struct SmartBot {
    atlas: Atlas<Notes>,
    routes: Arc<Routes>,
    /// The exits that it has put off, and the rooms that they leave.
    one_way: BTreeSet<(Beyond, i64, Direction)>,
    /// It is rolled on the first step.
    reading: Option<Reading>,
    /// The rooms that it has been in.
    visited: BTreeSet<i64>,
    /// The dark rooms with a secret way out, in which it has yet to look.
    unsearched: BTreeSet<i64>,
    /// A lamp that has only enough fuel left for those.
    spared: Option<Id>,
    equipment: Equipment,
    /// Everything that it has ever held.
    finds: BTreeSet<Id>,
    attempts: BTreeMap<Attempt, u32>,
    last_attempt: Option<Attempt>,
    /// Its last action that was no answer, and the room that it was in.
    last_command: Option<(Action, i64)>,
    /// The exit that it has just tried.
    walking: Option<(i64, Direction)>,
    /// The steps since it last tried anything new.
    idle: u32,
    is_homeward: bool,
    /// Whether it has run out of things to try.
    is_done: bool,
    has_read_sheet: bool,
    /// The adventure's own verbs, once it has looked for them.
    strange_verbs: Option<BTreeSet<String>>,
    /// The answers that it means to give in the Main Hall.
    errands: VecDeque<&'static str>,
}

/// What the bot sees on one step.
struct Observation<'a> {
    view: View<'a>,
    scene: Scene,
    prompt: Option<Prompt>,
    room: i64,
    /// The legal actions of each verb that it has thought of. Listing them all is slow.
    legal: RefCell<BTreeMap<String, Vec<Action>>>,
}

impl Observation<'_> {
    fn offers(&self, verb: &str) -> std::vec::IntoIter<Action> {
        let mut legal = self.legal.borrow_mut();
        let list = || self.view.legal_actions_of(verb);
        legal.entry(verb.to_owned()).or_insert_with(list).clone().into_iter()
    }

    fn listed(&self, verb: &str, operand: &str) -> Option<Action> {
        self.offers(verb).find(|action| action.operand() == operand)
    }

    fn holds(&self, name: &str) -> bool {
        self.scene.inventory.iter().any(|thing| thing.name == name)
    }

    fn is_unlit(&self) -> bool {
        self.listed("look", "").is_none()
    }
}

impl Bot for SmartBot {
    fn choose(&mut self, view: View) -> Option<Action> {
        let scene = view.scene();
        let room = scene.room.as_ref().map_or(ANYWHERE, |room| room.id);
        let seen =
            Observation { view, scene, prompt: view.prompt(), room, legal: RefCell::default() };
        if seen.prompt.is_none() && seen.listed("status", "").is_none() {
            // The game is over, or there is nothing to do but wait.
            return view.legal_actions().pop();
        }
        self.idle += 1;
        if self.idle > 2 * PATIENCE {
            return None;
        }
        if self.idle > PATIENCE {
            (self.is_done, self.is_homeward) = (true, true);
        }
        self.reading.get_or_insert_with(|| match self.routes.rooms_with_triggers {
            Some(_) => Reading::roll(&mut view.bot_stream()),
            None => Reading::Everything,
        });
        self.take_note(&seen);
        if let Some(prompt) = &seen.prompt {
            // Another game's part may list answers that it would refuse.
            let answer = self.answer(&seen, prompt).filter(|answer| view.accepts(answer));
            return answer.or_else(|| view.random_action(&mut view.bot_stream()));
        }
        self.last_attempt = None;
        // With no idea left, it stirs things up until its patience runs out.
        let command = self.play(&seen).or_else(|| {
            let harmless = ["move", "flee", "look", "inventory"];
            let stirs: Vec<_> = harmless.iter().flat_map(|verb| seen.offers(verb)).collect();
            view.bot_stream().pick(&stirs).cloned()
        });
        self.last_command = command.clone().map(|action| (action, room));
        command
    }
}

/// Whether a notice shows that the last action is not worth another try.
fn is_warning(notice: &Notice) -> bool {
    notice.what == "poison" || notice.subject.is_some_and(|id| *notice == UNBREAKABLE.of(id))
}

impl SmartBot {
    pub(crate) fn new(routes: Arc<Routes>) -> Self {
        Self { unsearched: routes.dark_secrets().collect(), routes, ..Self::default() }
    }

    fn take_note(&mut self, seen: &Observation) {
        let (Observation { scene, prompt, .. }, messages) = (seen, seen.view.messages());
        self.finds.extend(scene.inventory.iter().map(|thing| thing.id));
        for event in seen.view.events() {
            if event.get().is_some_and(is_warning) {
                self.give_up_on_last();
            }
            event.get().into_iter().for_each(|notice| self.heed_lamp(notice));
            if let Some(StatusShown { record: Some(record) }) = event.get() {
                self.equipment.read(record);
            } else if let Some(PassageTold { suit: Some(suit), .. }) = event.get() {
                self.equipment.note(suit);
            } else if let Some(WeaponsCounted { weapons }) = event.get() {
                self.equipment.count(weapons);
            }
        }
        let Some(room) = &scene.room else { return };
        let page = self.atlas.survey(room);
        page.notes.room = room.id;
        self.visited.insert(room.id);
        if self.last_attempt.as_ref().is_none_or(|(action, ..)| action.verb() != "status") {
            messages.iter().for_each(|message| page.notes.read(message));
        }
        // A question may stand between a step and where it leads.
        let Some((from, direction)) = self.walking.take_if(|_| prompt.is_none()) else { return };
        if from == room.id {
            page.exits.insert(direction, Lead::Barred(self.finds.len()));
            return;
        }
        self.atlas.link(from, direction, room.id);
    }

    fn play(&mut self, seen: &Observation) -> Option<Action> {
        if seen.enemies().next().is_some() {
            return self.fight(seen);
        }
        let is_unlit = seen.is_unlit();
        let work = if is_unlit {
            self.light(seen)
        } else {
            self.use_light(seen).or_else(|| self.mend(seen)).or_else(|| self.chore(seen))
        };
        if work.is_some() {
            return work;
        }
        let finds = self.finds.len();
        let is_locked = seen.offers("open").chain(seen.offers("free")).next().is_some();
        let lacks_light = is_unlit && self.spared_lamp(seen).is_none();
        let page = self.atlas.page(seen.room);
        (page.notes.is_unlit, page.notes.is_searched) = (is_unlit, true);
        page.notes.foiled_at = (is_unlit || is_locked).then_some(finds);
        for (direction, lead) in &mut page.exits {
            match (seen.listed("move", direction.abbreviation()), *lead) {
                (None, _) => *lead = Lead::Barred(finds),
                (Some(_), Lead::Barred(then)) if then < finds => *lead = Lead::Unknown,
                _ => {}
            }
            if matches!(lead, Lead::Unknown | Lead::Back(_))
                && let Some(beyond) = self.routes.beyond(seen.room, *direction, lacks_light)
            {
                *lead = PUT_OFF;
                if self.routes.is_worth_it(beyond) {
                    self.one_way.insert((beyond, seen.room, *direction));
                }
            }
        }
        if self.is_homeward
            && let Some(action) = self.go_home(seen)
        {
            return Some(action);
        }
        self.explore(seen).or_else(|| {
            (self.is_done, self.is_homeward) = (true, true);
            self.go_home(seen)
        })
    }

    fn go_home(&mut self, seen: &Observation) -> Option<Action> {
        match self.atlas.towards_exit(seen.room, |lead| lead == Lead::Home) {
            Some(direction) => Some(self.walk(seen, direction)),
            None => seen.listed("leave", ""),
        }
    }

    /// New ground first, then old locks, then untested ways back, then the long shots, and last
    /// the exits with no way back.
    fn explore(&mut self, seen: &Observation) -> Option<Action> {
        let (room, finds) = (seen.room, self.finds.len());
        let is_stale = |then: Option<usize>| then.is_some_and(|then| then < finds);
        let unknown = |page: &RoomNotes| page.exit(|lead| lead == Lead::Unknown);
        let is_new = |page: &RoomNotes| {
            !page.notes.is_searched || (!page.notes.is_unlit && unknown(page).is_some())
        };
        let may_yield = |page: &RoomNotes| {
            let is_barred = |lead| matches!(lead, Lead::Barred(then) if then < finds);
            is_stale(page.notes.foiled_at) || page.exit(is_barred).is_some()
        };
        let onward = Some(&*self.atlas.page(room))
            .filter(|page| !page.notes.is_unlit)
            .and_then(unknown)
            .or_else(|| self.atlas.towards(room, is_new))
            .or_else(|| self.atlas.towards(room, may_yield))
            .or_else(|| self.atlas.towards_exit(room, |lead| lead == Lead::Unknown))
            .or_else(|| self.atlas.towards_exit(room, |lead| matches!(lead, Lead::Back(_))));
        if let Some(direction) = onward {
            return Some(self.walk(seen, direction));
        }
        if !seen.is_unlit()
            && let Some(action) = self.experiment(seen)
        {
            return Some(action);
        }
        self.atlas.page(room).notes.combed_at = Some(finds);
        let direction = self.atlas.towards(room, |page| page.notes.combed_at != Some(finds));
        let direction = direction.or_else(|| self.towards_one_way(seen));
        direction.map(|direction| self.walk(seen, direction)).or_else(|| self.turn_to_reading(seen))
    }

    /// If it reads as a last resort and rooms are still to be found, it goes round again and reads.
    fn turn_to_reading(&mut self, seen: &Observation) -> Option<Action> {
        let has_seen_all = self.visited.len() >= self.routes.rooms_with_triggers?;
        if has_seen_all || self.reading != Some(Reading::AsLastResort) {
            return None;
        }
        self.reading = Some(Reading::Everything);
        self.visited.iter().for_each(|room| self.atlas.page(*room).notes.combed_at = None);
        self.play(seen)
    }

    /// The first step to the best exit that it has put off and can still get to, or through it.
    fn towards_one_way(&mut self, seen: &Observation) -> Option<Direction> {
        while let Some(&(_, room, direction)) = self.one_way.last() {
            if room != seen.room
                && let Some(step) = self.atlas.towards(seen.room, |page| page.notes.room == room)
            {
                return Some(step);
            }
            self.one_way.pop_last();
            if room == seen.room && seen.listed("move", direction.abbreviation()).is_some() {
                return Some(direction);
            }
        }
        None
    }

    fn walk(&mut self, seen: &Observation, direction: Direction) -> Action {
        let step = Action::toward("move", direction);
        self.walking = Some((seen.room, direction));
        self.first(seen.room, 1, [step.clone()]);
        step
    }

    /// The first of the `actions` that has not yet been tried `most` times in `room`.
    fn first(
        &mut self,
        room: i64,
        most: u32,
        actions: impl IntoIterator<Item = Action>,
    ) -> Option<Action> {
        actions.into_iter().find_map(|action| self.attempt((action, room, None), most))
    }

    /// The first of the `actions` that has not been tried in `room` since the last find.
    fn first_anew(
        &mut self,
        room: i64,
        actions: impl IntoIterator<Item = Action>,
    ) -> Option<Action> {
        let finds = Some(self.finds.len());
        actions.into_iter().find_map(|action| self.attempt((action, room, finds), 1))
    }

    fn attempt(&mut self, attempt: Attempt, most: u32) -> Option<Action> {
        let count = self.attempts.entry(attempt.clone()).or_default();
        if *count >= most {
            return None;
        }
        if *count == 0 {
            self.idle = 0;
        }
        *count += 1;
        Some(self.last_attempt.insert(attempt).0.clone())
    }

    fn give_up_on_last(&mut self) {
        self.attempts.extend(self.last_attempt.take().map(|attempt| (attempt, u32::MAX)));
    }
}
