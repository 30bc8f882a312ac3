//! The bot's answers: in the Towne, at the exit home, and to an adventure's own questions.

use grond_adventure::atlas::Lead;

use super::SmartBot;
use crate::Character;
use crate::prelude::*;

/// How it spends the starting gold.
const SHOPPING: [&str; 5] = ["medieval", "scale mail", "rusty sword", "nasty flail", "back"];

impl SmartBot {
    pub(super) fn answer(&mut self, view: View, scene: &Scene, prompt: &Prompt) -> Option<Action> {
        let choice = |word: &str| {
            let offered = prompt.choices.iter().find(|choice| choice.action.operand() == word);
            offered.map(|choice| choice.action.clone()).filter(|action| view.accepts(action))
        };
        match prompt.choices.first()?.action.verb() {
            "confirm" => {
                if let Some((room, direction)) = self.walking.take() {
                    self.atlas.page(room).exits.insert(direction, Lead::Home);
                }
                choice(if self.is_homeward { "yes" } else { "no" })
            }
            "choose" if prompt.entry.is_some() => Some(prompt.choices[0].action.clone()),
            "choose" if std::mem::take(&mut self.is_setting_out) => choice("1"),
            "choose" => {
                let is_new = scene
                    .field("gold")
                    .is_some_and(|it| it.value == i64::from(Character::STARTING_GOLD));
                let is_shopping = self.errands_done > 0 || (is_new && choice("medieval").is_some());
                while let Some(errand) = SHOPPING.get(self.errands_done).filter(|_| is_shopping) {
                    self.errands_done += 1;
                    if let action @ Some(_) = choice(errand) {
                        return action;
                    }
                }
                self.is_setting_out = choice("adventure").is_some();
                ["adventure", "new", "yes", "back"].into_iter().find_map(choice)
            }
            _ => None,
        }
    }
}
