//! A session as actions and typed lines in, and passages to read out.

use std::fmt::Display;
use std::mem;

use grond_engine::actions::{ActError, Action, Prompt, Refusal};
use grond_engine::frame::Scene;
use grond_engine::game::Game;
use grond_engine::glyph::Colour;
use grond_engine::page::Page;
use grond_engine::text::sentence;

use super::message::{Message, fold};
use crate::session::{News, Session, Word};

/// Something for the player to read.
#[derive(Clone, Debug)]
pub enum Passage {
    /// What they typed.
    Echo(String),
    /// What happened in the game.
    Story(Message),
    /// The last passages, this many of the story, are taken back. They follow with higher counts.
    Again(usize),
    /// Why the game did not take an action.
    Refusal(Refusal),
    /// A word from outside the game.
    Remark(String),
    /// What went wrong outside the game.
    Trouble(String),
    /// A question.
    Question(Prompt),
    /// One of the game's pages.
    Page(Page),
    /// Another game takes over.
    Break,
}

/// Plays a person's actions and lines, and gathers all that they are to be told.
#[derive(Clone, Debug)]
pub struct Conversation {
    unread: Vec<Passage>,
    /// The messages of the last step that had any, unless something else has been told since.
    last_told: Vec<Message>,
    /// What an empty line repeats.
    last_command: Option<Action>,
    describe_room: fn(&Scene) -> String,
    /// Whether the player has been told, since the last step, that leaving cannot save.
    warned: bool,
}

impl Conversation {
    /// Opens with a greeting and the game's first words. `describe_room` tells where the player
    /// is, in a game of rooms that has been loaded and so has nothing to say.
    pub fn new(session: &mut Session, describe_room: fn(&Scene) -> String) -> Self {
        let unread = Vec::from_iter(greeting(session.game()).map(Passage::Remark));
        let mut this = Self {
            unread,
            last_told: Vec::new(),
            last_command: None,
            describe_room,
            warned: false,
        };
        this.gather(session, true, true);
        this
    }

    /// All that is new since this was last called.
    pub fn take_passages(&mut self) -> Vec<Passage> {
        mem::take(&mut self.unread)
    }

    /// Adds a passage of the frontend's own.
    pub fn tell(&mut self, passage: Passage) {
        self.last_told.clear();
        self.unread.push(passage);
    }

    /// Tells what came of something that took no step, such as saving or loading.
    pub fn report(&mut self, session: &mut Session, said: Result<Option<String>, impl Display>) {
        self.gather(session, false, false);
        match said {
            Ok(Some(text)) => self.tell(Passage::Remark(text)),
            Ok(None) => {}
            Err(error) => self.tell(Passage::Trouble(sentence(error))),
        }
    }

    /// Plays an action `how` the session is to: [`Session::act_or_ask`] for a person, and
    /// [`Session::act`] for a program. The error is among the passages too.
    pub fn play(
        &mut self,
        session: &mut Session,
        action: Result<Action, Refusal>,
        how: fn(&mut Session, Action) -> Result<(), ActError>,
    ) -> Result<(), ActError> {
        if session.prompt().is_none() {
            self.last_command = action.as_ref().ok().cloned();
        }
        let step = session.game().step();
        let played = action.map_err(ActError::from).and_then(|action| how(session, action));
        // An answer to the host is no step of the game.
        self.gather(session, session.game().step() != step, false);
        match &played {
            Ok(()) => self.warned = false,
            Err(ActError::Refused(why)) => self.tell(Passage::Refusal(why.clone())),
            Err(fault) => self.tell(Passage::Trouble(sentence(fault))),
        }
        played
    }

    /// Obeys a trimmed line. It gives back the words that only a frontend can obey:
    /// [`Word::Page`], [`Word::SaveFile`], [`Word::Look`], [`Word::Help`] and [`Word::Quit`].
    pub fn enter<'a>(&mut self, session: &mut Session, line: &'a str) -> Option<Word<'a>> {
        let view = session.game().view();
        let said = match session.word_in(line) {
            None => {
                let action =
                    if line.is_empty() { Ok(self.implied(session)?) } else { line.parse() };
                _ = self.play(session, action, Session::act_or_ask);
                return None;
            }
            Some(Word::Look) if session.game().guide().typed => {
                Ok(Some((self.describe_room)(&view.scene())))
            }
            Some(Word::Actions) => Ok(series("You can: ", &view.legal_actions())),
            Some(Word::Status) => Ok(series("", &view.scene().status)),
            Some(Word::Abandon) => session.abandon().map(|()| None),
            Some(Word::SaveSlot(slot)) => session.save_slot(slot).map(Some),
            Some(Word::Restore(slot)) => session.load_slot(slot),
            word => return word,
        };
        self.report(session, said);
        None
    }

    /// What an empty line stands for now. It never repeats an answer.
    pub fn implied(&self, session: &Session) -> Option<Action> {
        let Some(prompt) = session.prompt() else { return self.last_command.clone() };
        prompt.implied_answer().cloned()
    }

    /// Saves the game. One that cannot be saved is left only by asking twice, which `advice` says.
    pub fn may_leave(&mut self, session: &mut Session, advice: &str) -> bool {
        let Some(error) = session.flush().err().filter(|_| !self.warned) else { return true };
        self.warned = true;
        self.tell(Passage::Trouble(format!("{} {advice}", sentence(error))));
        false
    }

    fn gather(&mut self, session: &mut Session, has_stepped: bool, mut needs_room: bool) {
        let news = session.take_coloured_news();
        let game = session.game();
        if has_stepped && !session.reports_steps() {
            let messages = Message::of_step(game);
            needs_room &= messages.is_empty();
            self.tell_step(messages, !game.guide().typed);
        }
        for (news, colour) in news {
            needs_room = news == News::NextGame || (needs_room && !matches!(news, News::Story(_)));
            match news {
                News::Story(text) => self.tell(Passage::Story(Message::new(text, colour))),
                News::Remark(text) => self.tell(Passage::Remark(text)),
                News::Trouble(text) => self.tell(Passage::Trouble(sentence(text))),
                News::NextGame => {
                    self.last_command = None;
                    self.tell(Passage::Break);
                    let greeting = greeting(game).filter(|_| !game.guide().typed);
                    self.unread.extend(greeting.map(Passage::Remark));
                }
            }
        }
        let scene = needs_room.then(|| game.view().scene()).filter(|it| it.room.is_some());
        let room = scene.map(|scene| Message::new((self.describe_room)(&scene), Colour::Plain));
        let warning = session.take_warning().map(sentence).map(Passage::Trouble);
        room.map(Passage::Story).into_iter().chain(warning).for_each(|it| self.tell(it));
    }

    fn tell_step(&mut self, mut messages: Vec<Message>, folds: bool) {
        if messages.is_empty() {
            return;
        }
        if folds && fold(&self.last_told, &mut messages) {
            self.unread.push(Passage::Again(messages.len()));
        }
        self.unread.extend(messages.iter().cloned().map(Passage::Story));
        self.last_told = messages;
    }
}

/// What to say to one who takes up a game that is under way.
pub fn greeting(game: &Game) -> Option<String> {
    (game.step() > 0 && game.outcome().is_none()).then(|| {
        match game.view().scene().player.name.as_str() {
            "" => "Welcome back.".to_owned(),
            name => format!("Welcome back, {name}."),
        }
    })
}

/// A refusal in words. `help` is what to type for the help.
pub fn explain(why: &Refusal, help: &str) -> String {
    if why.is_unknown_word() { format!("{why} Type `{help}` for more.") } else { why.to_string() }
}

fn series(start: &str, items: &[impl ToString]) -> Option<String> {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    (!items.is_empty()).then(|| format!("{start}{}.", items.join(", ")))
}
