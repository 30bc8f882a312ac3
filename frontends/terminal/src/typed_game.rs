//! A typed game as lines in and passages out. The screen and the plain text both play it so.

use grond_core::actions::Action;
use grond_core::controller::{Conversation, Passage};
use grond_core::frame::Guide;
use grond_core::session::{Session, Word};

use crate::{describe, words};

const OWN_WORDS: [(&str, &str); 6] = [
    ("save [1-5]", "Save to a slot, and play on. A file's name will do too."),
    ("restore [1-5]", "Go back to the save in a slot."),
    ("quit", "Save, and stop playing."),
    ("quit hall", "Give the adventure up, keeping nothing from it."),
    ("actions", "List what you can do now."),
    ("help", "Show this."),
];

pub(crate) struct TypedGame<'a> {
    pub(crate) session: &'a mut Session,
    conversation: Conversation,
}

impl<'a> TypedGame<'a> {
    pub(crate) fn new(session: &'a mut Session) -> Self {
        Self { conversation: Conversation::new(session, describe::room), session }
    }

    /// All that is new, and then the open question.
    pub(crate) fn take_passages(&mut self) -> impl Iterator<Item = Passage> + use<> {
        let question = self.session.prompt().map(Passage::Question);
        self.conversation.take_passages().into_iter().chain(question)
    }

    /// What an empty line stands for now.
    pub(crate) fn implied(&self) -> Option<Action> {
        self.conversation.implied(self.session)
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

    /// Obeys a line, unless it is [`Word::Help`], or a [`Word::Quit`] that may go ahead.
    pub(crate) fn hear(&mut self, line: &str) -> Option<Word<'static>> {
        let Self { session, conversation } = self;
        match conversation.enter(session, line)? {
            Word::Page(page) => conversation.tell(Passage::Page(page)),
            Word::SaveFile(file) => {
                let saved = words::save_file(session, file);
                conversation.report(session, saved.map(Some));
            }
            Word::Quit => {
                return conversation.may_leave(session, words::QUIT_AGAIN).then_some(Word::Quit);
            }
            _ => return Some(Word::Help),
        }
        None
    }
}

/// The game's verbs, its pages and the frontend's words, each under its heading.
pub(crate) fn commands(guide: &Guide) -> [(&'static str, Vec<(String, String)>); 3] {
    let own = OWN_WORDS.map(|(usage, help)| (usage.to_owned(), help.to_owned()));
    [
        ("Commands (an empty line repeats the last)", words::verbs(guide)),
        ("Pages", words::pages(guide)),
        ("Other commands (put / in front if a question would take the word)", own.into()),
    ]
}
