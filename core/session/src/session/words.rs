//! The words that every frontend adds to a game's own.

use grond_engine::actions::{Action, Choice, Entry};
use grond_engine::page::Page;

use super::Session;

/// A typed line that is for the frontend, and not for the game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Word<'a> {
    /// `save`, which means slot 1, or `save N`. The [slot](Session::save_slot) need not exist.
    SaveSlot(u8),
    /// `save FILE`.
    SaveFile(&'a str),
    /// `restore`, which means slot 1, or `restore N`. Anything else is slot 0, which is refused.
    Restore(u8),
    /// `quit`.
    Quit,
    /// `quit hall`, which [gives the adventure up](Session::abandon).
    Abandon,
    /// `look`.
    Look,
    /// `status`.
    Status,
    /// `actions`.
    Actions,
    /// `help` or `?`.
    Help,
    /// The name of one of the game's pages.
    Page(Page),
}

impl<'a> Word<'a> {
    /// The word that a line is, whatever the game would make of it. It is never a page.
    pub fn parse(line: &'a str) -> Option<Self> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(match (word.to_lowercase().as_str(), rest.trim()) {
            ("save", place) => slot(place).map_or(Self::SaveFile(place), Self::SaveSlot),
            ("restore", place) => Self::Restore(slot(place).unwrap_or(0)),
            ("quit", "") => Self::Quit,
            ("quit", place) if place.eq_ignore_ascii_case("hall") => Self::Abandon,
            ("look", "") => Self::Look,
            ("status", "") => Self::Status,
            ("actions", "") => Self::Actions,
            ("help" | "?", "") => Self::Help,
            _ => return None,
        })
    }
}

impl Session {
    /// What a typed line asks of the frontend, or `None` if it is to be [played](Self::act).
    ///
    /// The game's verbs and answers have the first claim to a line, and its pages the next. With
    /// `/` in front, it is the other way round.
    ///
    /// ```no_run
    /// use grond_core::session::{Session, Word};
    /// # let catalog = grond_core::Catalog::new();
    ///
    /// let session = Session::new(catalog.start(&grond_core::Recipe::new("rog"))?);
    /// assert!(matches!(session.word_in("/save 2"), Some(Word::SaveSlot(2))));
    /// assert!(session.word_in("rest").is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn word_in<'a>(&self, line: &'a str) -> Option<Word<'a>> {
        let view = self.game.view();
        let page = |name: &str| view.page(&name.to_lowercase()).map(Word::Page);
        if let Some(rest) = line.strip_prefix('/') {
            return Word::parse(rest).or_else(|| page(rest));
        }
        let word = page(line).or_else(|| Word::parse(line)).or_else(|| self.short_save(line));
        let (word, action) = (word?, Action::new(line));
        let is_games = match self.prompt() {
            Some(prompt) => {
                let is_answer = |it: &Choice| it.action.operand().eq_ignore_ascii_case(line);
                // A menu may have a row that is labelled `Save` or `Quit`, and those stay ours.
                let may_take = prompt.entry == Some(Entry::Text) || matches!(word, Word::Page(_));
                prompt.choices.iter().any(is_answer) || (may_take && view.accepts(&action))
            }
            None => {
                self.game.guide().verbs.iter().any(|it| it.verb.eq_ignore_ascii_case(action.verb()))
            }
        };
        (!is_games).then_some(word)
    }

    /// `sa` or `sav`, in a game whose commands may be cut short, if none of its own begins so.
    fn short_save(&self, line: &str) -> Option<Word<'static>> {
        let start = ["sa", "sav"].into_iter().find(|start| start.eq_ignore_ascii_case(line))?;
        let guide = self.game.guide();
        let is_free = guide.typed && !guide.verbs.iter().any(|it| it.verb.starts_with(start));
        (is_free && self.prompt().is_none()).then_some(Word::SaveSlot(1))
    }
}

/// The slot that `place` names, if it is a number. It need not be one that exists.
fn slot(place: &str) -> Option<u8> {
    match place {
        "" => Some(1),
        _ => place.bytes().all(|byte| byte.is_ascii_digit()).then(|| place.parse().unwrap_or(0)),
    }
}
