//! The bot called `smart`. It knows only what a player is told.
//!
//! It maps the adventure, searches each room a few times, takes what it can carry, fights whoever
//! bars its way, and goes home when it has seen everything or is too hurt to go on.

mod equipment;
mod questions;

use std::collections::BTreeMap;

use grond_adventure::atlas::{Atlas, Lead};
use grond_core::events::Report;
use grond_core::frame::RoomView;

use self::equipment::Equipment;
use crate::adventure::State;
use crate::prelude::*;
use crate::world::presence;

/// Four searches find a secret exit 15 times in 16.
const SEARCHES: u8 = 4;
/// The turns after which it gives up a fight that is going nowhere.
const PATIENCE: u32 = 200;
/// How often it tries one thing in one room.
const TRIES: u8 = 6;

#[derive(Default)]
pub(crate) struct SmartBot {
    /// The notes are how often each room has been searched.
    atlas: Atlas<u8>,
    equipment: Equipment,
    /// The room that it is leaving, and which way.
    walking: Option<(i64, Direction)>,
    /// The room that it came here from, and which way it left that.
    came_by: Option<(i64, Direction)>,
    tried: BTreeMap<(i64, Action), u8>,
    /// Whether each monster was asleep or tied up, when the bot was last told.
    is_dormant: BTreeMap<Id, bool>,
    /// The turns that it has been held up in this room.
    held_up: u32,
    is_homeward: bool,
    /// How far down its shopping list it has come.
    errands_done: usize,
    /// Whether its last answer opened the menu of adventures.
    is_setting_out: bool,
}

/// What the bot sees on one step.
struct Observation<'a> {
    view: View<'a>,
    scene: &'a Scene,
    room: &'a RoomView,
}

impl Observation<'_> {
    fn number(&self, key: &str) -> i64 {
        self.scene.field(key).map_or(0, |field| field.value)
    }

    /// Its hit points, as a percentage.
    fn health(&self) -> i64 {
        self.scene.field("hp").map_or(100, |hp| 100 * hp.value / hp.max.unwrap_or(1).max(1))
    }

    fn offers(&self, verb: &str) -> Vec<Action> {
        self.view.legal_actions_of(verb)
    }
}

impl Bot for SmartBot {
    fn choose(&mut self, view: View) -> Option<Action> {
        let (scene, prompt) = (view.scene(), view.prompt());
        let seen = scene.room.as_ref().map(|room| Observation { view, scene: &scene, room });
        seen.iter().for_each(|seen| self.observe(seen, prompt.is_some()));
        let wish = match (prompt, seen) {
            (Some(prompt), _) => self.answer(view, &scene, &prompt),
            (None, seen) => self.play(&seen?),
        };
        wish.filter(|action| view.accepts(action))
            .or_else(|| view.random_action(&mut view.bot_stream()))
    }
}

/// The monster that an event shows to be asleep or tied up (`true`), or to be neither.
fn dormancy(event: &Report) -> Option<(Id, bool)> {
    if let Some(blow) = event.get::<Attacked>() {
        return (blow.target == Id::PLAYER).then_some((blow.actor, false));
    }
    let notice = event.get::<Notice>()?;
    let id = notice.subject?;
    let states = [(State::Asleep, true), (State::TiedUp, true), (State::Normal, false)];
    states.into_iter().find(|(state, _)| *notice == presence(*state).of(id)).map(|it| (id, it.1))
}

impl SmartBot {
    fn observe(&mut self, seen: &Observation, is_asked: bool) {
        let events = seen.view.events();
        for (id, is_dormant) in events.iter().filter_map(dormancy) {
            // A command names its target, so monsters that share a name are treated alike.
            let actors = || seen.scene.actors.iter();
            let name = actors().find(|actor| actor.id == id).map(|actor| &actor.name);
            for actor in actors().filter(|actor| Some(&actor.name) == name) {
                self.is_dormant.insert(actor.id, is_dormant);
            }
        }
        self.equipment.observe(seen.scene, &events);
        let here = seen.room.id;
        self.atlas.survey(seen.room);
        if let Some((from, direction)) = self.walking.take_if(|_| !is_asked) {
            if from == here {
                self.bar(from, direction);
            } else {
                self.atlas.link(from, direction, here);
                (self.came_by, self.held_up) = (Some((from, direction)), 0);
            }
        }
    }

    fn bar(&mut self, room: i64, direction: Direction) {
        self.atlas.page(room).exits.insert(direction, Lead::Barred(self.equipment.finds()));
    }

    fn play(&mut self, seen: &Observation) -> Option<Action> {
        if let Some(action) = self.equipment.upkeep().filter(|action| self.dares(seen, action)) {
            return Some(action);
        }
        if !seen.room.is_lit {
            let lamp = seen.offers("light").into_iter().next();
            return lamp.or_else(|| self.turn_back(seen)).or_else(|| self.travel(seen));
        }
        // Whoever forbids a search forbids everything.
        if seen.offers("search").is_empty() {
            return self.fight(seen);
        }
        let mending = (seen.health() < 55).then(|| self.mend(seen)).flatten();
        if let Some(action) = mending.or_else(|| self.loot(seen)) {
            return Some(action);
        }
        self.is_homeward |= seen.health() < 30 && seen.number("regenerating") == 0;
        let searches = &mut self.atlas.page(seen.room.id).notes;
        if !self.is_homeward && *searches < SEARCHES {
            *searches += 1;
            return Some(Action::new("search"));
        }
        self.travel(seen)
    }

    /// Counts a try, and says whether it is still worth one.
    fn dares(&mut self, seen: &Observation, action: &Action) -> bool {
        let tries = self.tried.entry((seen.room.id, action.clone())).or_default();
        *tries = tries.saturating_add(1);
        *tries <= TRIES || action.verb() == "inventory"
    }

    fn loot(&mut self, seen: &Observation) -> Option<Action> {
        let within_reach = seen.offers("get");
        let wanted = seen.scene.items.iter().filter(|item| self.equipment.wants(item.id));
        let mut wanted: Vec<_> = wanted.map(|item| Action::with("get", &item.name)).collect();
        wanted.retain(|action| within_reach.contains(action));
        let chore = self.equipment.discard(seen.scene).into_iter();
        chore.chain(wanted).find(|action| self.dares(seen, action))
    }

    fn mend(&mut self, seen: &Observation) -> Option<Action> {
        if seen.number("heal_spell") >= 25 {
            return Some(Action::new("heal"));
        }
        if seen.number("regenerating") > 0 {
            return Some(Action::new("look"));
        }
        self.equipment.remedy(seen.offers("use")).filter(|action| self.dares(seen, action))
    }

    fn fight(&mut self, seen: &Observation) -> Option<Action> {
        self.held_up += 1;
        let mut enemies =
            seen.scene.actors.iter().filter(|it| it.attitude == Some(Attitude::Hostile));
        let enemy = enemies.find(|enemy| self.is_dormant.get(&enemy.id) != Some(&true));
        if seen.health() < 35
            && enemy.is_some()
            && let Some(remedy) = self.mend(seen).filter(|it| it.verb() != "look")
        {
            return Some(remedy);
        }
        let is_losing = enemy.is_some() && (seen.health() < 20 || !self.equipment.is_armed());
        if (is_losing && !self.is_homeward) || self.held_up > PATIENCE {
            self.is_homeward |= is_losing;
            if let Some(retreat) = self.turn_back(seen) {
                return Some(retreat);
            }
        }
        Some(match enemy {
            Some(enemy) if seen.number("blast_spell") >= 50 && seen.number("level") > 1 => {
                Action::with("blast", &enemy.name)
            }
            Some(enemy) if !self.equipment.is_armed() => self.unarmed(seen, &enemy.name),
            Some(enemy) => Action::with("attack", &enemy.name),
            // It has yet to make up its mind.
            None => Action::new("look"),
        })
    }

    /// There is no fighting without a weapon, and an enemy lets nobody pick one up.
    fn unarmed(&mut self, seen: &Observation, enemy: &str) -> Action {
        if seen.number("blast_spell") > 0 {
            return Action::with("blast", enemy);
        }
        self.turn_back(seen).unwrap_or_else(|| {
            let moves = seen.offers("move");
            let way =
                seen.room.exits.iter().find(|way| moves.contains(&Action::toward("move", **way)));
            way.map_or_else(|| Action::new("look"), |way| self.walk(seen, *way))
        })
    }

    /// Goes back the way that it came, and keeps out until it has found something new.
    fn turn_back(&mut self, seen: &Observation) -> Option<Action> {
        let (from, direction) = self.came_by.filter(|_| !self.is_homeward || self.held_up > 0)?;
        let leads_back = |lead| matches!(lead, Lead::To(room) | Lead::Back(room) if room == from);
        let back = self.atlas.page(seen.room.id).exit(leads_back)?;
        self.bar(from, direction);
        Some(self.walk(seen, back))
    }

    fn travel(&mut self, seen: &Observation) -> Option<Action> {
        let (here, finds) = (seen.room.id, self.equipment.finds());
        let is_open =
            |lead| lead == Lead::Unknown || matches!(lead, Lead::Barred(then) if then < finds);
        let onward = |atlas: &Atlas<u8>| {
            let guessed = |lead| matches!(lead, Lead::Back(_));
            let is_lost = || atlas.towards_exit(here, |lead| lead == Lead::Home).is_none();
            let way = atlas.towards_exit(here, is_open);
            way.or_else(|| is_lost().then(|| atlas.towards_exit(here, guessed))?)
        };
        let way = if self.is_homeward { None } else { onward(&self.atlas) };
        self.is_homeward |= way.is_none();
        let home = || self.atlas.towards_exit(here, |lead| lead == Lead::Home);
        let anywhere = || seen.view.bot_stream().pick(&seen.room.exits).copied();
        let direction = way.or_else(home).or_else(|| onward(&self.atlas)).or_else(anywhere)?;
        Some(self.walk(seen, direction))
    }

    fn walk(&mut self, seen: &Observation, direction: Direction) -> Action {
        self.walking = Some((seen.room.id, direction));
        Action::toward("move", direction)
    }
}
