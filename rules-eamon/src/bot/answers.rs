//! How the bot answers questions, in the Main Hall and out of it.

use grond_adventure::atlas::Lead;

use super::{Observation, SmartBot};
use crate::prelude::*;

impl SmartBot {
    pub(super) fn answer(&mut self, seen: &Observation, prompt: &Prompt) -> Option<Action> {
        let first = &prompt.choices.first()?.action;
        let say = |answer: &str| Some(Action::with(first.verb(), answer));
        // A question in another room is not about the command, but about the lamp.
        let command = self.last_command.as_ref().filter(|(_, room)| *room == seen.room);
        let follows = |verbs: &[&str]| command.is_some_and(|(it, _)| verbs.contains(&it.verb()));
        match first.verb() {
            "choose" => self.in_the_hall(seen),
            "confirm" if follows(&["move", "flee", "leave"]) => {
                if let Some((room, direction)) = self.walking.take() {
                    self.atlas.page(room).exits.insert(direction, Lead::Home);
                }
                say(if self.is_homeward { "yes" } else { "no" })
            }
            // It asks whether to attack someone who is no enemy, or about a command of a player
            // that the bot has taken over from.
            "confirm" if self.last_command.is_none() || follows(&["attack", "blast"]) => {
                self.give_up_on_last();
                say("no")
            }
            // It asks whether to put a lamp out.
            "confirm" => say("yes"),
            "part_with" => Some(
                prompt.choices.get(self.equipment.weakest).map_or(first, |it| &it.action).clone(),
            ),
            "mean" => seen.offers("mean").next_back(),
            _ => Some(first.clone()),
        }
    }

    /// Looks at its sheet, buys what it lacks, and sets out on the first adventure.
    fn in_the_hall(&mut self, seen: &Observation) -> Option<Action> {
        let offered = |answer: &str| seen.listed("choose", answer);
        if !self.has_read_sheet && offered("character").is_some() {
            self.has_read_sheet = true;
            return offered("character");
        }
        if self.has_read_sheet && std::mem::take(&mut self.equipment.lacks_weapon) {
            self.errands.extend(["weapons", "sword", "good"]);
        }
        if self.has_read_sheet && std::mem::take(&mut self.equipment.lacks_armour) {
            self.errands.extend(["back", "armour", "leather", "shield"]);
        }
        let errand = std::iter::from_fn(|| self.errands.pop_front()).find_map(offered);
        errand
            .or_else(|| ["adventure", "1", "back"].into_iter().find_map(offered))
            .or_else(|| seen.offers("choose").next())
    }
}
