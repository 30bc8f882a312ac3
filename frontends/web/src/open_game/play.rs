//! A game that a person plays, with its log and its chart.

use std::path::PathBuf;

use grond_core::actions::{Action, Binding};
use grond_core::controller::{Conversation, Passage};
use grond_core::frame::Scene;
use grond_core::game::ActError;
use grond_core::session::{Environment, Session};
use xxhash_rust::xxh3::xxh3_64;

use super::chart::Chart;
use super::log::Log;
use crate::failure::Failure;
use crate::state::{GameKind, GameState};

/// [`Session::act`] for a program, and [`Session::act_or_ask`] for a person.
type Acting = fn(&mut Session, Action) -> Result<(), ActError>;

pub(crate) struct Play {
    pub(super) session: Session,
    /// Whether it has a roster, scores, slots and autosaves, as a trial does not.
    is_hosted: bool,
    pub(super) autosave: Option<PathBuf>,
    pub(super) log: Log,
    pub(super) conversation: Conversation,
    chart: Chart,
    /// The step that the chart has taken in.
    step: u64,
    /// The keys that the page was last told, and how often they have changed.
    keys: (Vec<Binding>, u64),
    /// Whether the player has been told that closing cannot save.
    pub(super) warned: bool,
}

impl Play {
    /// Without an `environment` it is a trial.
    pub(crate) fn new(
        mut session: Session,
        environment: Option<&Environment>,
    ) -> Result<Self, Failure> {
        session.record().map_err(Failure::bad)?;
        if let Some(environment) = environment {
            session.host_at(environment);
        }
        // The panels show what is in a room, so its name is enough.
        let name_room = |scene: &Scene| scene.room.iter().map(|room| &*room.name).collect();
        let mut play = Self {
            is_hosted: environment.is_some(),
            autosave: None,
            log: Log::default(),
            conversation: Conversation::new(&mut session, name_room),
            chart: Chart::of(session.game()),
            step: session.game().step(),
            keys: (Vec::new(), 0),
            warned: false,
            session,
        };
        play.catch_up();
        Ok(play)
    }

    /// Notes the game's id in its autosave, by which it is found again after a restart.
    pub(super) fn take_id(&mut self, id: &str) {
        self.session.set_address(id);
        self.autosave();
    }

    /// Plays an action. The log tells of the error too.
    pub(crate) fn act(&mut self, text: &str, how: Acting) -> Result<(), ActError> {
        let label = self.session.prompt().and_then(|prompt| {
            let choice = prompt.choices.into_iter().find(|choice| choice.action.as_str() == text);
            choice.map(|choice| choice.label)
        });
        self.echo(label.as_deref().unwrap_or(text));
        let played = self.conversation.play(&mut self.session, text.parse(), how);
        self.catch_up();
        played
    }

    /// Starts the log of something that the player does.
    pub(super) fn echo(&mut self, words: &str) {
        self.log.begin_batch();
        if self.session.game().guide().typed {
            if let Some(prompt) = self.session.prompt() {
                self.log.add(Passage::Question(prompt));
            }
            self.log.add(Passage::Echo(words.chars().take(200).collect()));
        }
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

    /// Brings the log and the chart up to date.
    pub(super) fn catch_up(&mut self) {
        let (game, passages) = (self.session.game(), self.conversation.take_passages());
        if passages.iter().any(|it| matches!(it, Passage::Break)) {
            self.chart = Chart::of(game);
        } else if self.step != game.step() {
            self.chart.follow(game);
            self.warned = false;
        }
        self.step = game.step();
        let add = if game.guide().typed { Log::add } else { Log::add_counting };
        passages.into_iter().for_each(|passage| add(&mut self.log, passage));
    }
}
