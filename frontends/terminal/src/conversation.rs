//! A typed game as lines in and passages out. The screen and the plain text both play it so.

use std::mem;

use grond_core::actions::{Action, Prompt};
use grond_core::frame::{Guide, Page};
use grond_core::game::ActError;
use grond_core::session::{News, Session, Word};

use crate::describe;
use crate::words::{self, sentence};

const OWN_WORDS: [(&str, &str); 6] = [
    ("save [1-5]", "Save to a slot, and play on. A file's name will do too."),
    ("restore [1-5]", "Go back to the save in a slot."),
    ("quit", "Save, and stop playing."),
    ("quit hall", "Give the adventure up, keeping nothing from it."),
    ("actions", "List what you can do now."),
    ("help", "Show this."),
];

/// Something for the player to read.
pub(crate) enum Passage {
    /// What they typed.
    Echo(String),
    /// What happened in the game.
    Story(String),
    /// A word from outside it.
    Remark(String),
    Trouble(String),
    Question(Prompt),
    Page(Page),
    /// Another game takes over.
    Break,
}

/// What a line asks for beyond the game.
pub(crate) enum Request {
    Help,
    Quit,
}

pub(crate) struct Conversation<'a> {
    session: &'a mut Session,
    unread: Vec<Passage>,
    /// What an empty line repeats.
    last_command: Option<Action>,
    /// Whether the last line was a `quit` that could not save.
    warned: bool,
}

impl<'a> Conversation<'a> {
    pub(crate) fn new(session: &'a mut Session) -> Self {
        let unread = words::greeting(session.game()).map(Passage::Remark).into_iter().collect();
        let mut this = Self { session, unread, last_command: None, warned: false };
        this.gather(true);
        this
    }

    pub(crate) const fn session(&self) -> &Session {
        self.session
    }

    /// All that is new, and then the open question.
    pub(crate) fn take_passages(&mut self) -> Vec<Passage> {
        self.unread.extend(self.session.prompt().map(Passage::Question));
        mem::take(&mut self.unread)
    }

    /// What an empty line stands for now. It never repeats an answer.
    pub(crate) fn implied(&self) -> Option<Action> {
        let Some(prompt) = self.session.prompt() else { return self.last_command.clone() };
        prompt.implied_answer().cloned()
    }

    /// The lines that begin with `start` and mean something now.
    pub(crate) fn completions(&self, start: &str) -> Vec<String> {
        let game = self.session.game();
        let mut lines: Vec<String> = match self.session.prompt() {
            Some(prompt) => prompt.choices.iter().map(|it| it.action.operand().into()).collect(),
            None if start.contains(' ') => {
                let legal = game.legal_actions().into_iter().map(|action| action.to_string());
                legal.chain(["quit hall".to_owned()]).collect()
            }
            None => {
                let verbs = game.guide().verbs.iter().map(|verb| (&*verb.verb, &*verb.operand));
                let own = ["save", "restore", "quit", "actions", "help"].map(|word| (word, ""));
                let begun = |(verb, operand): (&str, &str)| match operand {
                    "" => verb.to_owned(),
                    _ => format!("{verb} "),
                };
                let pages = game.guide().pages.iter().map(|page| (page.name, ""));
                verbs.chain(pages).chain(own).map(begun).collect()
            }
        };
        let start = start.to_lowercase();
        lines.retain(|line| line.to_lowercase().starts_with(&start));
        lines.dedup();
        lines
    }

    pub(crate) fn hear(&mut self, line: &str) -> Option<Request> {
        let warned = mem::take(&mut self.warned);
        let request = match self.session.word_in(line) {
            Some(word) => self.obey(word, warned),
            None => {
                self.play(line);
                None
            }
        };
        self.gather(false);
        request
    }

    fn play(&mut self, line: &str) {
        let action = match (line, self.implied()) {
            ("", Some(implied)) => Ok(implied),
            ("", None) => return,
            _ => line.parse::<Action>(),
        };
        if self.session.prompt().is_none() {
            self.last_command = action.clone().ok();
        }
        match action.map_err(ActError::from).and_then(|action| self.session.act(action)) {
            Ok(()) => {}
            Err(ActError::Fault(fault)) => self.unread.push(Passage::Trouble(sentence(fault))),
            Err(refusal) => self.unread.push(Passage::Story(words::refusal(&refusal, "help"))),
        }
    }

    fn obey(&mut self, word: Word, warned: bool) -> Option<Request> {
        let view = self.session.game().view();
        let said = match word {
            Word::Help => return Some(Request::Help),
            Word::Quit => match self.session.flush() {
                Err(error) if !warned => {
                    self.warned = true;
                    Err(sentence(error)
                        + " Try `save FILE`, or `quit` again to leave all the same.")
                }
                _ => return Some(Request::Quit),
            },
            Word::Page(page) => {
                self.unread.push(Passage::Page(page));
                Ok(None)
            }
            Word::Abandon => self.session.abandon().map(|()| None).map_err(sentence),
            Word::SaveSlot(slot) => self.session.save_slot(slot).map(Some).map_err(sentence),
            Word::SaveFile(file) => words::save_file(self.session, file).map(Some),
            Word::Restore(slot) => self.session.load_slot(slot).map_err(sentence),
            Word::Look => Ok(Some(describe::room(&view.scene()).join("\n"))),
            Word::Status => Ok(describe::status(&view.scene().status)),
            Word::Actions => {
                let actions: Vec<_> = view.legal_actions().iter().map(Action::to_string).collect();
                Ok((!actions.is_empty()).then(|| format!("You can: {}.", actions.join(", "))))
            }
            _ => Ok(None),
        };
        let said =
            said.map_or_else(|why| Some(Passage::Trouble(why)), |it| it.map(Passage::Remark));
        self.unread.extend(said);
        None
    }

    /// Takes in the session's news. A game that is loaded has no messages, so it gets its room told.
    fn gather(&mut self, mut untold: bool) {
        for news in self.session.take_news() {
            self.unread.push(match news {
                News::Story(text) => {
                    untold = false;
                    Passage::Story(text)
                }
                News::Remark(text) => Passage::Remark(text),
                News::Trouble(text) => Passage::Trouble(sentence(text)),
                News::NextGame => {
                    (untold, self.last_command) = (true, None);
                    Passage::Break
                }
                _ => continue,
            });
        }
        let scene = self.session.game().view().scene();
        if untold && scene.room.is_some() {
            self.unread.push(Passage::Story(describe::room(&scene).join("\n")));
        }
        self.unread.extend(self.session.take_warning().map(sentence).map(Passage::Trouble));
    }
}

/// The game's verbs, its pages and the frontend's words, each under its heading if there are any.
pub(crate) fn commands(guide: &Guide) -> Vec<(&'static str, Vec<(String, String)>)> {
    let own = OWN_WORDS.map(|(usage, help)| (usage.to_owned(), help.to_owned()));
    let mut tables = vec![
        ("Commands (an empty line repeats the last)", words::verbs(guide)),
        ("Pages", words::pages(guide)),
        ("Other commands (put / in front if a question would take the word)", own.into()),
    ];
    tables.retain(|(_, rows)| !rows.is_empty());
    tables
}
