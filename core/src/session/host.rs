//! Hosts: what a game does outside its rules, such as keeping a roster and starting the next game.

use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;

use super::{News, Session};
use crate::actions::Prompt;
use crate::files::{FileError, Home, Problem, read_save};
use crate::game::{BuildError, Catalog, Game, Recipe};

/// The side of a game that touches files, which rules never do.
///
/// A host attends only a [hosted](Session::host_at) session, which is one that a person plays.
/// It serves any number of them, so what it must remember of one goes in its
/// [note](Backstage::note).
pub trait Host: Debug + Send + Sync + 'static {
    /// The name of the world plug-in whose games it attends.
    fn game(&self) -> &str;

    /// The titles of the adventures that a menu may offer. No two are alike.
    fn adventures(&self, home: &Home) -> Result<Vec<String>, HostError>;

    /// `recipe`, with all that a person's game needs from their files, and with one of the
    /// [adventures](Self::adventures) if one was picked.
    fn prepare(
        &self,
        home: &Home,
        recipe: Recipe,
        adventure: Option<&str>,
    ) -> Result<Recipe, HostError>;

    /// Acts on what has just happened. The player is told of an error, and plays on; a game that
    /// is over then keeps its last autosave.
    fn attend(&self, cue: Cue, stage: &mut Backstage) -> Result<(), HostError>;
}

/// What has just happened in a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue<'a> {
    /// It has opened with a new game.
    Started,
    /// It has opened with a saved game.
    Loaded,
    /// A save has taken the game's place. An error puts the game back.
    Restored,
    /// The game has taken a step.
    Stepped,
    /// The player gave this answer to the [host's question](Backstage::ask).
    Answered(&'a str),
    /// The player wants to give the adventure up.
    Abandoned,
    /// The player stops playing while the host's question is open.
    WalkedAway,
}

/// Why a host, or a hosted session, could not do something.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HostError {
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A game could not be started.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// It cannot be done now. The text says why.
    #[error("{0}")]
    Refused(String),
}

/// Where a person plays: the games, their hosts, and the folder of that person's files.
#[derive(Clone, Debug)]
pub struct Venue {
    catalog: Catalog,
    home: Home,
    hosts: Vec<Arc<dyn Host>>,
}

impl Venue {
    /// A venue with no hosts.
    pub const fn new(catalog: Catalog, home: Home) -> Self {
        Self { catalog, home, hosts: Vec::new() }
    }

    /// The same, with a host. It takes the place of any other for its game.
    #[must_use]
    pub fn with_host(mut self, host: impl Host) -> Self {
        self.hosts.insert(0, Arc::new(host));
        self
    }

    /// The same, with another folder.
    #[must_use]
    pub fn with_home(self, home: Home) -> Self {
        Self { home, ..self }
    }

    /// The games.
    pub const fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The folder.
    pub const fn home(&self) -> &Home {
        &self.home
    }

    /// The [adventures](Host::adventures) of a game. One without a host has none.
    pub fn adventures(&self, game: &str) -> Result<Vec<String>, HostError> {
        self.host(game).map_or(Ok(Vec::new()), |host| host.adventures(&self.home))
    }

    /// A new game for a person, as its host [prepares](Host::prepare) it. Nothing is written yet.
    pub fn start(&self, recipe: Recipe, adventure: Option<&str>) -> Result<Session, HostError> {
        let recipe = match self.host(recipe.game()) {
            Some(host) => host.prepare(&self.home, recipe, adventure)?,
            None => recipe,
        };
        Ok(Session::new(self.catalog.start(&recipe)?).autosaving(&self.home))
    }

    pub(super) fn host(&self, game: &str) -> Option<&dyn Host> {
        let host = self.hosts.iter().find(|host| host.game().eq_ignore_ascii_case(game.trim()));
        host.map(Arc::as_ref)
    }
}

/// A session, as its host sees it.
#[derive(Debug)]
pub struct Backstage<'a> {
    pub(super) session: &'a mut Session,
    pub(super) venue: &'a Venue,
}

impl Backstage<'_> {
    /// The game.
    pub const fn game(&self) -> &Game {
        &self.session.game
    }

    /// The folder of the player's files.
    pub const fn home(&self) -> &Home {
        &self.venue.home
    }

    /// What the host has noted of this game. It starts empty, and goes into every save.
    pub fn note(&self) -> &str {
        &self.session.note
    }

    /// The note on the game whose place this one took.
    pub fn former_note(&self) -> &str {
        &self.session.former_note
    }

    /// The note on the save in one of the [slots](Self::slots).
    pub fn slot_note(&self, slot: u8) -> Option<String> {
        Some(read_save(&self.session.slot(slot).ok()?).ok()?.note().to_owned())
    }

    /// Replaces the note.
    pub fn set_note(&mut self, note: String) {
        self.session.note = note;
    }

    /// Tells the player something.
    pub fn say(&mut self, text: impl Into<String>) {
        self.session.news.push(News::Remark(text.into()));
    }

    /// Asks the player to pick one of the prompt's choices. Until they do, the game waits, and
    /// the session is not [over](Session::is_over).
    pub fn ask(&mut self, prompt: Prompt) {
        self.session.question = Some(prompt.answered_by("choose"));
    }

    /// Autosaves now, unless the game is over. A failure leaves a warning.
    pub fn autosave(&mut self) {
        let written = self.session.write_autosave().map(drop);
        self.session.warn(written);
    }

    /// Leaves the last autosave as it is, even when the game is over, and writes no more.
    pub fn keep_autosave(&mut self) {
        self.session.autosave = None;
    }

    /// Puts a new game in this one's place, with an empty note. No cue follows.
    pub fn start(&mut self, recipe: &Recipe) -> Result<(), BuildError> {
        let game = self.venue.catalog.start(recipe)?;
        self.session.change_game(game, String::new(), true);
        Ok(())
    }

    /// Puts a saved game in this one's place, as [`Session::resume`] opens it. This one's
    /// autosave is removed. No cue follows.
    pub fn resume(&mut self, path: &Path) -> Result<(), FileError> {
        let saved = Session::resume(&self.venue.catalog, path, &self.venue.home)?;
        self.session.change_game(saved.game, saved.note, false);
        let former = std::mem::replace(&mut self.session.autosave, saved.autosave);
        former.map_or(Ok(()), |mut autosave| autosave.discard())
    }

    /// Goes on from the same state with another text for an [attachment](Recipe::attach). It is
    /// for one that changes no rule, such as a keymap.
    pub fn reattach(&mut self, name: &str, text: &str) -> Result<(), HostError> {
        let failed = |problem: Problem| HostError::Refused(problem.to_string());
        let save = self.session.game.save().map_err(Problem::Save).map_err(failed)?;
        let game = self.venue.catalog.load(&save.with_attachment(name, text));
        self.session.game = game.map_err(Problem::Load).map_err(failed)?;
        Ok(())
    }

    /// Marks this game as one that matters. A recording goes on to later games only when they
    /// are marked too.
    pub fn spotlight(&mut self) {
        if let Some(recording) = &mut self.session.recording {
            (recording.spotlit, recording.muted) = (true, false);
        }
    }

    /// As [`Session::slots`].
    pub fn slots(&self) -> Vec<(u8, crate::persistence::Label)> {
        self.session.slots()
    }

    /// As [`Session::restore_slot`].
    pub fn restore_slot(&mut self, slot: u8) -> Result<(), HostError> {
        self.session.restore_slot(slot)
    }
}
