//! A typed game as lines in and passages out. The screen and the plain text both play it so.

use std::mem;

use grond_core::actions::{Action, Prompt, Refusal};
use grond_core::controller::{CommandLine, Entered};
use grond_core::frame::{Guide, Page};
use grond_core::game::ActError;
use grond_core::session::{News, Session};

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
    line: CommandLine,
    /// Whether the last line was a `quit` that could not save.
    warned: bool,
}

impl<'a> Conversation<'a> {
    pub(crate) fn new(session: &'a mut Session) -> Self {
        let unread = words::greeting(session.game()).map(Passage::Remark).into_iter().collect();
        let mut this = Self { session, unread, line: CommandLine::default(), warned: false };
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
        self.line.implied(self.session)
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
        let (mut passage, mut request) = (None, None);
        match self.line.enter(self.session, line) {
            Entered::Act(action) => passage = self.play(action),
            Entered::Done(said) => passage = remark(said.map_err(sentence)),
            Entered::Page(page) => passage = Some(Passage::Page(page)),
            Entered::SaveFile(file) => {
                passage = remark(words::save_file(self.session, file).map(Some))
            }
            Entered::Look => {
                let room = describe::room(&self.session.game().view().scene());
                passage = Some(Passage::Remark(room.join("\n")));
            }
            Entered::Help => request = Some(Request::Help),
            Entered::Quit => match self.session.flush() {
                Err(error) if !warned => {
                    self.warned = true;
                    let advice = " Try `save FILE`, or `quit` again to leave all the same.";
                    passage = Some(Passage::Trouble(sentence(error) + advice));
                }
                _ => request = Some(Request::Quit),
            },
        }
        self.unread.extend(passage);
        self.gather(false);
        request
    }

    /// Gives what to tell if the action fails.
    fn play(&mut self, action: Result<Action, Refusal>) -> Option<Passage> {
        self.line.remember(self.session, action.as_ref().ok());
        let played = action.map_err(ActError::from).and_then(|action| self.session.act(action));
        Some(match played.err()? {
            ActError::Fault(fault) => Passage::Trouble(sentence(fault)),
            refusal => Passage::Story(words::refusal(&refusal, "help")),
        })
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
                    (untold, self.line) = (true, CommandLine::default());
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

fn remark(said: Result<Option<String>, String>) -> Option<Passage> {
    said.map_or_else(|why| Some(Passage::Trouble(why)), |it| it.map(Passage::Remark))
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
