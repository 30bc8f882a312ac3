//! A typed line: a page's name, one of the frontend's own words, or else the game's.

use grond_core::actions::{Action, Prompt};
use grond_core::session::{Session, Word};

use super::Play;
use crate::folder::Folder;
use crate::state::{PageRequest, Passage, Reply};

impl Play {
    /// Gives what the page is to show or do besides drawing the game.
    pub(super) fn enter(&mut self, line: &str, folder: &Folder) -> Reply {
        if line.is_empty() {
            let prompt = self.session.prompt();
            let implied =
                prompt.as_ref().map_or(self.last_command.as_ref(), Prompt::implied_answer);
            if let Some(text) = implied.map(Action::to_string) {
                _ = self.act(&text, Session::act_or_ask);
            }
            return Reply::default();
        }
        self.echo(line);
        self.session.word_in(line).and_then(|word| self.run_word(word, folder)).unwrap_or_else(
            || {
                _ = self.play(line.parse(), Session::act_or_ask);
                Reply::default()
            },
        )
    }

    /// `None` if the word means nothing here.
    fn run_word(&mut self, word: Word, folder: &Folder) -> Option<Reply> {
        let game = self.session.game();
        let said = match word {
            Word::Page(page) if game.guide().typed => {
                self.log.add(Passage::Page(page.into()));
                Ok(None)
            }
            Word::Page(page) => return Some(Reply { page: Some(page.into()), ..Reply::default() }),
            Word::Help => {
                return Some(Reply { request: Some(PageRequest::Help), ..Reply::default() });
            }
            Word::Quit => {
                return Some(Reply { request: Some(PageRequest::Quit), ..Reply::default() });
            }
            Word::Abandon => self.abandon().map(|()| None),
            Word::SaveSlot(slot) => self.save_slot(slot).map(Some),
            Word::SaveFile(name) => self.save_file(name, false, folder).map(Some),
            Word::Restore(slot) => self.restore(slot),
            Word::Look => Ok(Some(game.view().scene().room?.name)),
            Word::Actions => Ok(series("You can: ", game.legal_actions())),
            Word::Status => Ok(series("", game.view().scene().status)),
            _ => return None,
        };
        match said {
            Ok(Some(text)) => self.log.add(Passage::Remark(text)),
            Ok(None) => {}
            Err(failure) => self.log.add(Passage::Trouble(failure.to_string())),
        }
        Some(Reply::default())
    }
}

fn series(start: &str, items: Vec<impl ToString>) -> Option<String> {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    (!items.is_empty()).then(|| format!("{start}{}.", items.join(", ")))
}
