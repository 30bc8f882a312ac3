//! A typed line: a page's name, one of the frontend's own words, or else the game's.

use grond_core::actions::{Action, Choice, Entry, Prompt};
use serde_json::{Value, json};

use super::Play;
use super::log::Passage;
use crate::{Folder, picture};

impl Play {
    /// Gives what the page is to show or do besides drawing the game.
    pub(super) fn hear(&mut self, line: &str, folder: &Folder) -> Value {
        if line.is_empty() {
            let prompt = self.session.prompt();
            if let Some(action) = prompt.as_ref().map_or(self.last_command.as_ref(), implied) {
                let text = action.to_string();
                _ = self.act(&text);
            }
            return Value::Null;
        }
        self.echo(line);
        let own = line.strip_prefix('/').or((!self.is_for_the_game(line)).then_some(line));
        own.and_then(|words| self.obey(words, folder)).unwrap_or_else(|| {
            _ = self.play(line.parse());
            Value::Null
        })
    }

    /// The game's verbs and answers come before the frontend's words, unless `/` is put in front.
    fn is_for_the_game(&self, line: &str) -> bool {
        let (game, action) = (self.session.game(), Action::new(line));
        let Some(prompt) = self.session.prompt() else {
            return game.guide().verbs.iter().any(|it| it.verb.eq_ignore_ascii_case(action.verb()));
        };
        let is_answer = |choice: &Choice| choice.action.operand().eq_ignore_ascii_case(line);
        let takes_text = prompt.entry == Some(Entry::Text);
        prompt.choices.iter().any(is_answer) || (takes_text && game.view().accepts(&action))
    }

    /// `None` if the words are not for the frontend.
    fn obey(&mut self, words: &str, folder: &Folder) -> Option<Value> {
        let game = self.session.game();
        if let Some(page) = game.view().page(&words.to_lowercase()).as_ref().map(picture::page) {
            if !game.guide().typed {
                return Some(json!({ "page": page }));
            }
            self.log.add(Passage::Page(page));
            return Some(Value::Null);
        }
        let (word, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
        let said = match (word.to_lowercase().as_str(), rest.trim()) {
            ("help" | "?", "") => return Some(json!({ "request": "help" })),
            ("quit", "") => return Some(json!({ "request": "quit" })),
            ("quit", place) if place.eq_ignore_ascii_case("hall") => self.abandon().map(|()| None),
            ("save", place) => self.save(place, folder).map(Some),
            ("restore", "") => self.restore(1).map(Some),
            ("restore", slot) => self.restore(slot.parse().unwrap_or(0)).map(Some),
            ("actions", "") => Ok(series("You can: ", game.legal_actions())),
            ("status", "") => Ok(series("", game.view().scene().status)),
            _ => return None,
        };
        match said {
            Ok(Some(text)) => self.log.add(Passage::Remark(text)),
            Ok(None) => {}
            Err(failure) => self.log.add(Passage::Trouble(failure.to_string())),
        }
        Some(Value::Null)
    }
}

fn series(start: &str, items: Vec<impl ToString>) -> Option<String> {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    (!items.is_empty()).then(|| format!("{start}{}.", items.join(", ")))
}

/// The answer that an empty line gives: a typed one's default, or a first choice that is safe.
fn implied(prompt: &Prompt) -> Option<&Action> {
    let is_typed = matches!(prompt.entry, Some(Entry::Number | Entry::Text));
    let first = prompt.choices.first().map(|choice| &choice.action);
    first.filter(|answer| is_typed || matches!(answer.operand(), "no" | "continue"))
}
