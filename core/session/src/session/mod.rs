//! A game as a frontend plays it: with its recording, its autosave and its host.

mod confirm;
#[cfg(unix)]
mod hangup;
mod host;
mod hosting;
mod interceptor;
mod slots;
mod words;

use std::path::{Path, PathBuf};

use grond_engine::actions::{ActError, Action};
use grond_engine::errors::Fault;
use grond_engine::game::{Catalog, Game};
use grond_engine::glyph::Colour;
use grond_engine::replay::Replay;
use grond_engine::save::{Label, LoadError, Owner, Save};
use grond_engine::saved::SaveError;
use grond_engine::state::{OtherRules, Snapshot};
#[cfg(unix)]
pub use hangup::ignores_hangup;
pub use host::{AddedAdventure, Environment, Host, HostContext, HostError, HostEvent};
pub use hosting::News;
pub use interceptor::Interceptor;
pub use words::Word;

use self::confirm::Confirmation;
use self::hosting::HostQuestion;
pub use crate::clock::{fresh_id, fresh_seed, now};
use crate::files;
use crate::files::{Autosave, FileError, Home, Problem};

/// The steps from one autosave to the next.
const AUTOSAVE_STEPS: u64 = 50;

/// A game, and the files that follow it. It writes none until it is asked to.
///
/// A write that fails in the course of play does not stop the game: it leaves a
/// [warning](Self::take_warning). Call [`flush`](Self::flush) before letting go of a session.
///
/// ```no_run
/// use grond_core::files::Home;
/// use grond_core::session::Session;
/// # use grond_core::{Catalog, Recipe};
/// # let catalog = Catalog::new();
///
/// let mut session = Session::new(catalog.start(&Recipe::new("rog"))?).autosaving(&Home::find());
/// session.record_to("game.replay".as_ref())?;
/// session.act("rest".parse()?)?;
/// session.flush()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Session {
    game: Game,
    /// Whether the game's recipe alone gives its state.
    at_start: bool,
    recording: Option<Recording>,
    autosave: Option<Autosave>,
    unsaved_steps: u64,
    warning: Option<FileError>,
    environment: Option<Environment>,
    /// The host's notes on this game and the one before, and its open question.
    note: String,
    former_note: String,
    question: Option<HostQuestion>,
    confirmation: Option<Confirmation>,
    /// A program's game has none, so that its saves are the same in every run.
    owner: Option<Owner>,
    news: Vec<(News, Colour)>,
    interceptor: Option<Box<dyn Interceptor>>,
}

#[derive(Clone, Debug)]
struct Recording {
    /// There is none if it is kept in memory.
    path: Option<PathBuf>,
    replay: Replay,
    /// In memory: the last game in the spotlight, before this one.
    former: Option<Replay>,
    unwritten_steps: u64,
    /// Whether the host has put any game in the spotlight.
    spotlit: bool,
    /// Whether the file holds such a game, which this one is not to replace.
    muted: bool,
    /// Whether the file was there before, and no step has been played to take its place.
    spared: bool,
}

/// A point in a [`Session`] to go back to: the game's state, and the recording that led to it.
#[derive(Clone, Debug)]
pub struct Bookmark {
    snapshot: Snapshot,
    replay: Option<Replay>,
}

impl Session {
    /// A session of `game`. One that has taken no step is taken to be as it was built.
    pub fn new(game: Game) -> Self {
        let at_start = game.step() == 0;
        Self {
            game,
            at_start,
            recording: None,
            autosave: None,
            unsaved_steps: 0,
            warning: None,
            environment: None,
            note: String::new(),
            former_note: String::new(),
            question: None,
            confirmation: None,
            owner: None,
            news: Vec::new(),
            interceptor: None,
        }
    }

    /// The game in the save at `path`. The file is only read.
    pub fn load(catalog: &Catalog, path: &Path) -> Result<Self, FileError> {
        Self::loaded(catalog, path, &files::read_save(path)?)
    }

    /// The game in the save at `path`, [autosaving](Self::autosaving). One of `home`'s autosaves
    /// goes on in its slot, unless another process is playing it. Any other file is only read.
    pub fn resume(catalog: &Catalog, path: &Path, home: &Home) -> Result<Self, FileError> {
        let (autosave, save) = Autosave::resume(home, path)?;
        Ok(Self { autosave: Some(autosave), ..Self::loaded(catalog, path, &save)? })
    }

    /// The game in a save that comes from no file, such as an upload.
    pub fn from_save(catalog: &Catalog, save: &Save) -> Result<Self, LoadError> {
        let (note, game_id) = (save.note().to_owned(), save.game_id());
        // A copy must not be taken for the game that a frontend knew by that address.
        let owner = Some(Owner { game_id, address: String::new() });
        Ok(Self { at_start: false, note, owner, ..Self::new(catalog.load(save)?) })
    }

    /// Has the session save itself every 50 steps to a new slot in `home`, until the game ends.
    #[must_use]
    pub fn autosaving(mut self, home: &Home) -> Self {
        self.owner();
        Self { autosave: Some(Autosave::new(home)), ..self }
    }

    /// Notes in the game's saves what a frontend knows it by, so that the frontend can
    /// [find it again](crate::files::SavedGame::address) after a restart.
    pub fn set_address(&mut self, address: &str) {
        address.clone_into(&mut self.owner().address);
    }

    /// Whether it is a new game in which nothing has happened, so that it has nothing to lose.
    pub fn is_unplayed(&self) -> bool {
        self.at_start && !self.autosave.as_ref().is_some_and(Autosave::has_slot)
    }

    /// Whether another window has written or removed its autosave, which only files without locks
    /// allow. If it plays on, it autosaves to a new slot.
    pub fn is_superseded(&self) -> bool {
        self.autosave.as_ref().is_some_and(Autosave::was_taken_over)
    }

    /// Records the game from here on. A bad path fails now, but a recording that is there
    /// already is replaced only once a step has been played.
    pub fn record_to(&mut self, path: &Path) -> Result<(), FileError> {
        let replay = self.new_replay().map_err(Problem::Save).map_err(FileError::writing(path))?;
        let spared = files::read_bytes(path).is_ok_and(|old| !old.is_empty());
        if spared { files::rehearse_replay(path) } else { files::write_replay(path, &replay) }?;
        self.recording =
            Some(Recording { path: Some(path.into()), spared, ..Recording::of(replay) });
        Ok(())
    }

    /// Records the game from here on, in memory only.
    pub fn record(&mut self) -> Result<(), SaveError> {
        self.recording = Some(Recording::of(self.new_replay()?));
        Ok(())
    }

    /// What has been [recorded](Self::record): this game, or the last that its host
    /// [marked](HostContext::spotlight) if this one is not marked.
    pub fn replay(&self) -> Option<&Replay> {
        let recording = self.recording.as_ref()?;
        Some(recording.former.as_ref().filter(|_| recording.muted).unwrap_or(&recording.replay))
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// [Plays](Game::act) an action. A step that ends in a fault counts, and is recorded.
    pub fn act(&mut self, action: Action) -> Result<(), ActError> {
        if let Some(asked) = self.confirmation.clone() {
            return self.answer_confirmation(asked, &action);
        }
        if let Some(question) = self.question.clone() {
            return Ok(self.answer(question, &action)?);
        }
        if let Some(intercepted) = self.intercept(&action) {
            return Ok(intercepted?);
        }
        let result = self.game.act(action);
        self.after_action(result)
    }

    /// Records, reports and saves the step that the game has just taken, unless it refused to.
    fn after_action(&mut self, result: Result<(), ActError>) -> Result<(), ActError> {
        if !matches!(result, Err(ActError::Refused(_))) {
            self.at_start = false;
            self.unsaved_steps += 1;
            let recorded = self.record_step();
            self.warn(recorded);
            self.report_step();
            self.follow(HostEvent::Stepped);
            if self.unsaved_steps >= AUTOSAVE_STEPS {
                self.autosave_or_warn();
            }
        }
        result
    }

    /// [Starts the game again](Game::reset), and its recording too.
    pub fn reset(&mut self, seed: u64) -> Result<(), Fault> {
        let result = self.game.reset(seed);
        self.at_start = true;
        self.rewind_recording(None);
        result
    }

    /// Gives the game [fresh dice](Game::reseed), and records that.
    pub fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
        self.at_start = false;
        if let Some(recording) = &mut self.recording {
            recording.replay.record_reseed(&self.game, seed);
        }
    }

    /// This point, to come back to.
    pub fn bookmark(&self) -> Bookmark {
        let replay = self.recording.as_ref().map(|recording| recording.replay.clone());
        Bookmark { snapshot: self.game.snapshot(), replay }
    }

    /// Takes the game and its recording back to a bookmark, even one from before a reset.
    pub fn restore(&mut self, bookmark: &Bookmark) -> Result<(), OtherRules> {
        self.game.restore(&bookmark.snapshot)?;
        self.at_start = false;
        self.rewind_recording(bookmark.replay.clone());
        Ok(())
    }

    /// A save of the game, with its host's note on it.
    pub fn save(&self) -> Result<Save, SaveError> {
        let save = self.game.save()?.with_note(&self.note).with_owner(self.owner.clone());
        let label = self.with_host_facts(save.label().clone());
        Ok(save.with_label(label))
    }

    /// What a list of games shows of this one.
    pub fn label(&self) -> Label {
        self.with_host_facts(self.game.label())
    }

    fn with_host_facts(&self, mut label: Label) -> Label {
        label.question = self.waiting_question().map(|prompt| prompt.text.clone());
        if label.place.is_none() && label.outcome.is_none() {
            label.adventure = self.host().and_then(|(host, _)| Some(host.hall()?.to_owned()));
        }
        label
    }

    /// Writes a save, in place of any other save at `path`. For a person, use
    /// [`save_as`](Self::save_as).
    pub fn save_to(&self, path: &Path) -> Result<(), FileError> {
        files::write_save(path, &self.save_for(path)?)
    }

    /// Brings the autosave and the recording up to date. It tries both, even if one fails.
    ///
    /// Returns the autosave's path, if the session has one and the game goes on. A new game
    /// that has taken no step has nothing to lose, and gets none.
    pub fn flush(&mut self) -> Result<Option<PathBuf>, FileError> {
        let saved = if self.is_unplayed() { Ok(None) } else { self.write_autosave() };
        let recorded = self.recording.as_mut().map_or(Ok(()), Recording::write);
        saved.and_then(|path| recorded.map(|()| path))
    }

    /// The write that last failed in the course of play, once.
    pub const fn take_warning(&mut self) -> Option<FileError> {
        self.warning.take()
    }

    fn loaded(catalog: &Catalog, path: &Path, save: &Save) -> Result<Self, FileError> {
        Self::from_save(catalog, save).map_err(Problem::Load).map_err(FileError::reading(path))
    }

    fn new_replay(&self) -> Result<Replay, SaveError> {
        if self.at_start {
            Ok(Replay::from_start(&self.game))
        } else {
            Replay::from_here(&self.game)
        }
    }

    /// Goes on recording from the end of `replay`, or else anew.
    fn rewind_recording(&mut self, replay: Option<Replay>) {
        let Some(recording) = self.recording.take() else { return };
        match replay.map_or_else(|| self.new_replay(), Ok) {
            Ok(replay) => self.recording = Some(Recording { replay, ..recording }),
            Err(error) => {
                let path = recording.path.unwrap_or_else(|| "the replay".into());
                self.warning = Some(FileError::writing(&path)(Problem::Save(error)));
            }
        }
    }

    fn record_step(&mut self) -> Result<(), FileError> {
        let Some(recording) = &mut self.recording else { return Ok(()) };
        recording.replay.record(&self.game);
        recording.unwritten_steps += 1;
        recording.spared = false;
        // Each write is of the whole file, so they grow rarer to keep their total cost linear.
        let due = recording.unwritten_steps >= AUTOSAVE_STEPS.max(self.game.step() / 16);
        if due || self.game.outcome().is_some() { recording.write() } else { Ok(()) }
    }

    fn write_autosave(&mut self) -> Result<Option<PathBuf>, FileError> {
        self.unsaved_steps = 0;
        let goes_on = self.game.outcome().is_none() || self.waiting_question().is_some();
        let Some(autosave) = self.autosave.as_ref().filter(|_| goes_on) else { return Ok(None) };
        let save = self.save_for(autosave.folder())?;
        self.autosave.as_mut().map(|autosave| autosave.write(&save)).transpose()
    }

    fn save_for(&self, path: &Path) -> Result<Save, FileError> {
        self.save().map_err(Problem::Save).map_err(FileError::writing(path))
    }

    /// Makes this one of a person's games, if it is not yet.
    fn owner(&mut self) -> &mut Owner {
        self.owner.get_or_insert_with(|| Owner { game_id: fresh_id(), address: String::new() })
    }

    /// Autosaves in the course of play, when a failure only leaves a warning.
    fn autosave_or_warn(&mut self) {
        let written = self.write_autosave().map(drop);
        self.warn(written);
    }

    fn warn(&mut self, written: Result<(), FileError>) {
        if let Err(error) = written {
            self.warning = Some(error);
        }
    }
}

impl Recording {
    const fn of(replay: Replay) -> Self {
        Self {
            path: None,
            replay,
            former: None,
            unwritten_steps: 0,
            spotlit: false,
            muted: false,
            spared: false,
        }
    }

    fn write(&mut self) -> Result<(), FileError> {
        self.unwritten_steps = 0;
        match &self.path {
            Some(path) if !self.muted && !self.spared => files::write_replay(path, &self.replay),
            _ => Ok(()),
        }
    }
}
