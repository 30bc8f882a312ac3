//! What the bot does in a room with no enemy in it.

use grond_core::prelude::*;

use super::{ANYWHERE, Sight, Smart};

/// The most blows that it spends on one door or chest.
const BATTERING: u32 = 60;

/// The verbs that it has its own ideas about. Any other is the adventure's.
const FAMILIAR: [&str; 32] = [
    "move",
    "flee",
    "close",
    "drink",
    "drop",
    "eat",
    "examine",
    "get",
    "light",
    "open",
    "put",
    "read",
    "ready",
    "remove",
    "use",
    "wear",
    "attack",
    "free",
    "give",
    "request",
    "smile",
    "wave",
    "inventory",
    "look",
    "say",
    "status",
    "hints",
    "leave",
    "blast",
    "heal",
    "speed",
    "power",
];

impl Smart {
    /// The things that are worth doing in every room, at first sight.
    pub(super) fn chore(&mut self, sight: &Sight) -> Option<Action> {
        let action = self
            .first_anew(sight.room, sight.offers("get"))
            .or_else(|| self.equip(sight))
            .or_else(|| self.examine(sight))
            .or_else(|| self.first_anew(sight.room, sight.offers("open")))
            .or_else(|| self.first_anew(sight.room, sight.offers("free")))
            .or_else(|| self.first(ANYWHERE, 1, sight.offers("read")))
            .or_else(|| self.force(sight))?;
        self.atlas.page(sight.room).unbar();
        Some(action)
    }

    /// The long shots, for when there is nowhere new to go.
    pub(super) fn experiment(&mut self, sight: &Sight) -> Option<Action> {
        let has_plain_use = |name: &str| {
            let verbs = ["ready", "wear", "remove", "eat", "drink", "light"];
            verbs.iter().any(|verb| sight.listed(verb, name).is_some())
        };
        let strange_verbs = self.strange_verbs.get_or_insert_with(|| {
            let verbs = sight.view.legal_actions().into_iter().map(|it| it.verb().to_owned());
            verbs.filter(|verb| !FAMILIAR.contains(&verb.as_str())).collect()
        });
        let ideas = sight
            .offers("look")
            .chain(sight.offers("use").filter(|action| !has_plain_use(action.operand())))
            .chain(strange_verbs.iter().flat_map(|verb| sight.offers(verb)));
        let (on_held, on_room): (Vec<_>, Vec<_>) =
            ideas.partition(|action| sight.holds(action.operand()));
        let words = &self.atlas.page(sight.room).notes.long_shots;
        let looks: Vec<_> = words.iter().map(|words| Action::with("examine", words)).collect();
        let looks = looks.into_iter().filter(|action| sight.view.accepts(action));
        let action = self
            .first(sight.room, 1, on_room.into_iter().chain(looks))
            .or_else(|| self.first(ANYWHERE, 1, on_held))?;
        self.atlas.page(sight.room).unbar();
        Some(action)
    }

    fn examine(&mut self, sight: &Sight) -> Option<Action> {
        let scene = &sight.scene;
        let in_sight = || scene.items.iter().chain(&scene.actors).chain(&scene.inventory);
        let page = self.atlas.page(sight.room);
        while let Some(clue) = page.notes.clues.pop_front() {
            let action = Action::with("examine", &clue);
            if !sight.view.accepts(&action) {
                continue;
            }
            if !in_sight().any(|thing| thing.name.to_lowercase().contains(&clue)) {
                return self.first(sight.room, 1, [action]);
            }
            page.notes.long_shots.push(clue);
        }
        None
    }

    fn force(&mut self, sight: &Sight) -> Option<Action> {
        let scene = &sight.scene;
        let is_shut = |action: &Action| {
            sight.listed("open", action.operand()).is_some()
                && scene.actors.iter().all(|actor| actor.name != action.operand())
        };
        self.first(sight.room, BATTERING, sight.offers("attack").filter(is_shut))
    }

    /// Reads the sheet after finding a weapon, readies the best, and wears what it can.
    fn equip(&mut self, sight: &Sight) -> Option<Action> {
        let spare = || sight.offers("ready").filter(|action| sight.holds(action.operand()));
        if spare().any(|action| self.kit.weapon(action.operand()).is_none())
            && let Some(status) = self.first_anew(ANYWHERE, [Action::new("status")])
        {
            return Some(status);
        }
        let held = || sight.scene.inventory.iter().map(|thing| thing.name.as_str());
        let best = held().filter_map(|name| self.kit.weapon(name)).max();
        let is_best = |name: &str| best.is_some() && self.kit.weapon(name) == best;
        let wields_best = held().any(|name| is_best(name) && sight.listed("ready", name).is_none());
        let ready = spare().find(|action| !wields_best && is_best(action.operand()));

        let best = held().map(|name| self.kit.armour(name)).max().unwrap_or(0);
        let is_worse = |action: &Action| (1..best).contains(&self.kit.armour(action.operand()));
        let remove = sight.offers("remove").find(is_worse);
        let mut wear: Vec<_> = sight.offers("wear").collect();
        wear.sort_by_key(|action| std::cmp::Reverse(self.kit.armour(action.operand())));
        self.first_anew(ANYWHERE, ready.into_iter().chain(wear))
            .or_else(|| self.first(ANYWHERE, 1, remove))
    }
}
