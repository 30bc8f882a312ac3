//! What the bot does in a room with no enemy in it.

use super::{ANYWHERE, Observation, Reading, SmartBot};
use crate::magic::NAMES;
use crate::prelude::*;
use crate::world::has_verb;

/// The most blows that it spends on one door or chest.
const BATTERING: u32 = 60;

/// Whether it is a verb that the adventure has added, about which the bot has no ideas of its own.
fn is_strange(verb: &str) -> bool {
    !has_verb(verb) && NAMES.iter().all(|spell| spell.as_str() != verb)
}

impl SmartBot {
    /// The things that are worth doing in every room, at first sight.
    pub(super) fn chore(&mut self, seen: &Observation) -> Option<Action> {
        // Bodies would soon be all that it could carry.
        let bodies = seen.scene.items.iter().filter(|it| self.routes.bodies.contains(&it.id));
        let bodies: Vec<_> = bodies.map(|it| it.name.as_str()).collect();
        let is_body = |action: &Action| bodies.contains(&action.operand());
        let action = self
            .first_anew(seen.room, seen.offers("get").filter(|action| !is_body(action)))
            .or_else(|| self.equip(seen))
            .or_else(|| self.examine(seen))
            .or_else(|| self.first_anew(seen.room, seen.offers("open")))
            .or_else(|| self.first_anew(seen.room, seen.offers("free")))
            .or_else(|| self.read(seen))
            .or_else(|| self.force(seen))?;
        self.atlas.page(seen.room).unbar();
        Some(action)
    }

    /// The long shots, for when there is nowhere new to go.
    pub(super) fn experiment(&mut self, seen: &Observation) -> Option<Action> {
        let has_plain_use = |name: &str| {
            let verbs = ["ready", "wear", "remove", "eat", "drink", "light"];
            verbs.iter().any(|verb| seen.listed(verb, name).is_some())
        };
        let strange_verbs = self.strange_verbs.get_or_insert_with(|| {
            let verbs = seen.view.legal_actions().into_iter().map(|it| it.verb().to_owned());
            verbs.filter(|verb| is_strange(verb)).collect()
        });
        let ideas = seen
            .offers("look")
            .chain(seen.offers("use").filter(|action| !has_plain_use(action.operand())))
            .chain(strange_verbs.iter().flat_map(|verb| seen.offers(verb)));
        let (on_held, on_room): (Vec<_>, Vec<_>) =
            ideas.partition(|action| seen.holds(action.operand()));
        let words = &self.atlas.page(seen.room).notes.long_shots;
        let words = words.iter().chain(self.routes.hidden_doors(seen.room));
        let looks: Vec<_> = words.map(|words| Action::with("examine", words)).collect();
        let looks = looks.into_iter().filter(|action| seen.view.accepts(action));
        let action = self
            .first(seen.room, 1, on_room.into_iter().chain(looks))
            .or_else(|| self.first(ANYWHERE, 1, on_held))?;
        self.atlas.page(seen.room).unbar();
        Some(action)
    }

    fn read(&mut self, seen: &Observation) -> Option<Action> {
        let is_wanted = self.reading == Some(Reading::Everything);
        self.first(ANYWHERE, 1, seen.offers("read").filter(|_| is_wanted))
    }

    fn examine(&mut self, seen: &Observation) -> Option<Action> {
        let scene = &seen.scene;
        let in_sight = || scene.items.iter().chain(&scene.actors).chain(&scene.inventory);
        let page = self.atlas.page(seen.room);
        while let Some(clue) = page.notes.clues.pop_front() {
            let action = Action::with("examine", &clue);
            if !seen.view.accepts(&action) {
                continue;
            }
            if !in_sight().any(|thing| thing.name.to_lowercase().contains(&clue)) {
                return self.first(seen.room, 1, [action]);
            }
            page.notes.long_shots.push(clue);
        }
        None
    }

    fn force(&mut self, seen: &Observation) -> Option<Action> {
        let scene = &seen.scene;
        let is_shut = |action: &Action| {
            seen.listed("open", action.operand()).is_some()
                && scene.actors.iter().all(|actor| actor.name != action.operand())
        };
        // A blow at what it carries is accepted, but not listed.
        let held = seen.offers("open").filter(|action| seen.holds(action.operand()));
        let held = held.map(|action| Action::with("attack", action.operand()));
        self.first(seen.room, BATTERING, seen.offers("attack").filter(is_shut)).or_else(|| {
            self.first(ANYWHERE, BATTERING, held.filter(|it| is_shut(it) && seen.view.accepts(it)))
        })
    }

    /// Reads the sheet after finding a weapon or its first suit of armour, readies the best, and
    /// wears what it can.
    fn equip(&mut self, seen: &Observation) -> Option<Action> {
        let spare = || seen.offers("ready").filter(|action| seen.holds(action.operand()));
        let held = || seen.scene.inventory.iter().map(|thing| thing.name.as_str());
        let has_suit = || held().any(|name| self.equipment.armour(name).is_some());
        let has_new_weapon =
            spare().any(|action| self.equipment.weapon(action.operand()).is_none());
        if (has_new_weapon || (!self.equipment.knows_sheet && has_suit()))
            && let Some(status) = self.first_anew(ANYWHERE, [Action::new("status")])
        {
            return Some(status);
        }
        let best = held().filter_map(|name| self.equipment.weapon(name)).max();
        let is_best = |name: &str| best.is_some() && self.equipment.weapon(name) == best;
        let wields_best = held().any(|name| is_best(name) && seen.listed("ready", name).is_none());
        let ready = spare().find(|action| !wields_best && is_best(action.operand()));

        let best = held().filter_map(|name| self.equipment.armour(name)).max();
        let is_worse =
            |it: &Action| self.equipment.armour(it.operand()).is_some_and(|it| Some(it) < best);
        let remove = seen.offers("remove").find(is_worse);
        let mut wear: Vec<_> = seen.offers("wear").collect();
        wear.sort_by_key(|action| std::cmp::Reverse(self.equipment.armour(action.operand())));
        self.first_anew(ANYWHERE, ready.into_iter().chain(wear))
            .or_else(|| self.first(ANYWHERE, 1, remove))
    }
}
