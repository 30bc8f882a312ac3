//! How the bot answers questions, in the Main Hall and out of it.

use grond_core::prelude::*;
use grond_core::rooms::Lead;

use super::equipment::might;
use super::{Observation, SmartBot};

impl SmartBot {
    pub(super) fn answer(&mut self, seen: &Observation, prompt: &Prompt) -> Option<Action> {
        let first = &prompt.choices.first()?.action;
        let say = |answer: &str| Some(Action::with(first.verb(), answer));
        match first.verb() {
            "choose" => self.in_the_hall(seen),
            "confirm" if prompt.text.contains("go home") => {
                if let Some((room, direction)) = self.walking.take() {
                    self.atlas.page(room).exits.insert(direction, Lead::Home);
                }
                say(if self.is_homeward { "yes" } else { "no" })
            }
            "confirm" if prompt.text.starts_with("Put out") => say("yes"),
            // What is left is an attack on someone who is no enemy, or a gift of gold.
            "confirm" => {
                self.give_up_on_last();
                say("no")
            }
            "part_with" => {
                let weakest = prompt.choices.iter().min_by_key(|choice| might(&choice.label));
                weakest.map(|choice| choice.action.clone())
            }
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
