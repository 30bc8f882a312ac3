//! A game that a person plays, with its log and its chart.

use std::path::PathBuf;

use grond_core::actions::{Action, Binding, Refusal};
use grond_core::controller::CommandLine;
use grond_core::game::ActError;
use grond_core::session::{Environment, News, Session};
use xxhash_rust::xxh3::xxh3_64;

use super::chart::Chart;
use super::log::Log;
use crate::failure::{Failure, sentence};
use crate::state::{GameKind, GameState, Passage};

/// [`Session::act`] for a program, and [`Session::act_or_ask`] for a person.
type Acting = fn(&mut Session, Action) -> Result<(), ActError>;

pub(crate) struct Play {
    pub(super) session: Session,
    /// Whether it has a roster, scores, slots and autosaves, as a trial does not.
    is_hosted: bool,
    pub(super) autosave: Option<PathBuf>,
    pub(super) log: Log,
    pub(super) line: CommandLine,
    chart: Chart,
    /// The keys that the page was last told, and how often they have changed.
    keys: (Vec<Binding>, u64),
    /// Whether the player has been told that closing cannot save.
    pub(super) warned: bool,
}

impl Play {
    /// A game at its start. Without an `environment` it is a trial.
    pub(crate) fn new(
        session: Session,
        environment: Option<&Environment>,
    ) -> Result<Self, Failure> {
        Self::with_log(session, environment, Log::default())
    }

    pub(crate) fn loaded(
        session: Session,
        environment: Option<&Environment>,
    ) -> Result<Self, Failure> {
        let mut log = Log::default();
        if session.game().outcome().is_none() {
            log.add(Passage::Remark(match session.game().view().scene().player.name.as_str() {
                "" => "Welcome back.".to_owned(),
                name => format!("Welcome back, {name}."),
            }));
        }
        Self::with_log(session, environment, log)
    }

    /// Notes the game's id in its autosave, by which it is found again after a restart.
    pub(super) fn take_id(&mut self, id: &str) {
        self.session.set_address(id);
        self.autosave();
    }

    fn with_log(
        mut session: Session,
        environment: Option<&Environment>,
        log: Log,
    ) -> Result<Self, Failure> {
        session.record().map_err(Failure::bad)?;
        let chart = Chart::of(session.game());
        if let Some(environment) = environment {
            session.host_at(environment);
        }
        let mut play = Self {
            session,
            is_hosted: environment.is_some(),
            autosave: None,
            log,
            line: CommandLine::default(),
            chart,
            keys: (Vec::new(), 0),
            warned: false,
        };
        play.gather(Happened::Opening);
        Ok(play)
    }

    /// Plays an action. The log tells of the error too.
    pub(crate) fn act(&mut self, text: &str, how: Acting) -> Result<(), ActError> {
        let label = self.session.prompt().and_then(|prompt| {
            let choice = prompt.choices.into_iter().find(|choice| choice.action.as_str() == text);
            choice.map(|choice| choice.label)
        });
        self.echo(label.as_deref().unwrap_or(text));
        self.play(text.parse(), how)
    }

    /// Starts the log of something that the player does.
    pub(super) fn echo(&mut self, words: &str) {
        self.log.begin_batch();
        if self.session.game().guide().typed {
            if let Some(prompt) = self.session.prompt() {
                self.log.add(Passage::Question(prompt.into()));
            }
            self.log.add(Passage::Echo(words.chars().take(200).collect()));
        }
    }

    pub(super) fn play(
        &mut self,
        action: Result<Action, Refusal>,
        how: Acting,
    ) -> Result<(), ActError> {
        let step = self.session.game().step();
        self.line.remember(&self.session, action.as_ref().ok());
        let played =
            action.map_err(ActError::from).and_then(|action| how(&mut self.session, action));
        // An answer to the host is no step of the game.
        let has_stepped = self.session.game().step() != step;
        self.gather(if has_stepped { Happened::Step } else { Happened::Nothing });
        match &played {
            Ok(()) => self.warned = false,
            Err(ActError::Refused(why)) if why.is_unknown_word() => {
                self.log.add(Passage::Story(format!("{why} Type `help` for more.")));
            }
            Err(ActError::Refused(why)) => self.log.add(Passage::Story(why.to_string())),
            Err(fault) => self.log.add(Passage::Trouble(sentence(fault))),
        }
        played
    }

    /// It changes when the keys do, which a game may let its player choose.
    fn edition(&mut self) -> u64 {
        let keys = &self.session.game().guide().keys;
        if self.keys.0 != *keys {
            self.keys = (keys.clone(), self.keys.1 + 1);
        }
        self.keys.1
    }

    /// A digest of the state and the open question. It is the same after a restart of the server,
    /// and short enough for a JavaScript number.
    pub(super) fn revision(&self) -> u64 {
        let question = self.session.prompt().map(|prompt| prompt.text).unwrap_or_default();
        xxh3_64(format!("{} {question}", self.session.game().hash()).as_bytes()) >> 11
    }

    pub(super) const fn kind(&self) -> GameKind {
        if self.is_hosted { GameKind::Play } else { GameKind::Trial }
    }

    pub(super) fn state(&mut self, since: u64) -> GameState {
        let mut state = GameState::new(self.kind(), self.session.game(), self.session.prompt());
        state.over = self.session.is_over();
        (state.revision, state.edition) = (self.revision(), self.edition());
        (state.log, state.batch) = (self.log.since(since), self.log.batch());
        state.chart = self.chart.drawing();
        state
    }

    /// Takes in the session's news, when no step has been played.
    pub(super) fn gather_news(&mut self) {
        self.gather(Happened::Nothing);
    }

    fn gather(&mut self, happened: Happened) {
        let news = self.session.take_news();
        let (game, has_changed) = (self.session.game(), news.contains(&News::NextGame));
        if has_changed {
            self.chart.change_game(game);
            self.line = CommandLine::default();
        } else if happened == Happened::Step {
            self.chart.follow(game);
        }
        // Only a hosted game of typed commands has its messages among the news.
        let is_told = self.is_hosted && game.guide().typed;
        let own = (!is_told && happened != Happened::Nothing).then(|| game.view().messages());
        let mut needs_room = happened == Happened::Opening;
        for news in own.into_iter().flatten().map(News::Story).chain(news) {
            needs_room = news == News::NextGame || (needs_room && !matches!(news, News::Story(_)));
            self.log.add(match news {
                News::Story(text) => Passage::Story(text),
                News::Remark(text) => Passage::Remark(text),
                News::Trouble(text) => Passage::Trouble(sentence(text)),
                News::NextGame => Passage::Break,
                _ => continue,
            });
        }
        // A game that is loaded has no messages.
        if let Some(room) = needs_room.then(|| game.view().scene().room).flatten() {
            self.log.add(Passage::Story(room.name));
        }
        if let Some(warning) = self.session.take_warning() {
            self.log.add(Passage::Trouble(sentence(warning)));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Happened {
    Opening,
    Step,
    Nothing,
}
