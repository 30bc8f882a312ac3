//! Hosts: what a game does outside its rules, such as keeping a roster and starting the next game.

use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;

use grond_engine::prelude::*;
use grond_engine::save::{Label, Save};

use super::hosting::HostQuestion;
use super::{News, Session};
use crate::files::{Autosave, FileError, Home, Problem, SavedGame, read_save};

/// The side of a game that touches files, which rules never do.
///
/// A host attends only a [hosted](Session::host_at) session, which is one that a person plays.
/// It serves any number of them, so what it must remember of one goes in its
/// [note](HostContext::note).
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
    fn attend(&self, event: HostEvent, context: &mut HostContext) -> Result<(), HostError>;

    /// The name of the player's character, if the host keeps them on file between games. Save
    /// slots then belong to that character, and not to the one game.
    fn character(&self, _game: &Game) -> Option<String> {
        None
    }

    /// Whether a save with the [note](HostContext::note) `saved` is of the trip that a game with
    /// the note `playing` is on, though that trip may have been started again.
    fn is_same_trip(&self, _saved: &str, _playing: &str) -> bool {
        false
    }

    /// What to call the place where its characters wait between adventures: `the guild`.
    fn hall(&self) -> Option<&str> {
        None
    }

    /// What sets a game apart, in the names of its slots, from a real character's of that name.
    fn slot_variant(&self, _recipe: &Recipe) -> &'static str {
        ""
    }

    /// Why a save of the game with this [note](HostContext::note) is of less use than its player
    /// would think, if it is.
    fn caveat(&self, _home: &Home, _note: &str) -> Option<String> {
        None
    }

    /// The names of the characters on file who are dead.
    fn dead(&self, _home: &Home) -> Result<Vec<String>, HostError> {
        Ok(Vec::new())
    }

    /// Brings one of the [dead](Self::dead) back, and gives what to tell the player.
    fn resurrect(&self, _home: &Home, _name: &str) -> Result<String, HostError> {
        Err(HostError::Refused("this game brings nobody back".to_owned()))
    }

    /// The high scores as text, a line for each, or `None` if the game keeps none.
    fn scores(&self, _home: &Home) -> Result<Option<Vec<String>>, HostError> {
        Ok(None)
    }

    /// Those of the [adventures](Self::adventures) that the player added.
    fn added(&self, _home: &Home) -> Result<Vec<AddedAdventure>, HostError> {
        Ok(Vec::new())
    }
}

/// An adventure in a game's [library](crate::files::AdventureLibrary).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AddedAdventure {
    /// Its title among the [adventures](Host::adventures).
    pub title: String,
    /// What [removes](crate::files::AdventureLibrary::remove) it. Unlike the title, it never passes to another.
    pub digest: u128,
}

/// What has just happened in a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HostEvent<'a> {
    /// It has opened with a new game.
    Started,
    /// It has opened with a saved game.
    Loaded,
    /// A save has taken the game's place. An error puts the game back.
    Restored,
    /// The game has taken a step.
    Stepped,
    /// The player gave this answer to the [host's question](HostContext::ask).
    Answered(&'a str),
    /// The player wants to give the adventure up.
    Abandoned,
    /// The player stops playing without answering a question that does not
    /// [wait](HostContext::ask_until_answered).
    WalkedAway,
    /// The player has stopped playing, and the game has been autosaved if it goes on.
    Closed,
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
pub struct Environment {
    title: Option<&'static str>,
    catalog: Catalog,
    home: Home,
    hosts: Vec<Arc<dyn Host>>,
}

impl Environment {
    /// An environment with no hosts.
    pub const fn new(catalog: Catalog, home: Home) -> Self {
        Self { title: None, catalog, home, hosts: Vec::new() }
    }

    /// Adds a host. It takes the place of any other for its game.
    #[must_use]
    pub fn with_host(mut self, host: impl Host) -> Self {
        self.hosts.insert(0, Arc::new(host));
        self
    }

    /// Sets the folder of the player's files.
    #[must_use]
    pub fn with_home(self, home: Home) -> Self {
        Self { home, ..self }
    }

    /// Sets the [title](Self::title).
    #[must_use]
    pub fn with_title(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// What the title screen and the page are headed. Unless it has been set, that is the title of
    /// the only game, or `Grond` if there are several.
    pub fn title(&self) -> &'static str {
        let mut games = self.catalog.games();
        let only = games.next().filter(|_| games.next().is_none());
        self.title.or(only.map(|game| game.title())).unwrap_or("Grond")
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

    /// The unfinished saves of its games, and the damaged ones. The folder may hold other games' too.
    pub fn saved_games(&self) -> Result<Vec<SavedGame>, FileError> {
        let is_ours = |name: &String| self.catalog.games().any(|game| game.name() == name);
        let mut saves = self.home.saved_games()?;
        saves.retain(|saved| saved.game.as_ref().is_none_or(is_ours));
        Ok(saves)
    }

    /// A new game for a person, as its host [prepares](Host::prepare) it. Nothing is written yet.
    pub fn start(&self, recipe: Recipe, adventure: Option<&str>) -> Result<Session, HostError> {
        let recipe = match self.host(recipe.game()) {
            Some(host) => host.prepare(&self.home, recipe, adventure)?,
            None => recipe,
        };
        Ok(Session::new(self.catalog.start(&recipe)?).autosaving(&self.home))
    }

    /// The host of a game, if it has one.
    pub fn host(&self, game: &str) -> Option<&dyn Host> {
        let host = self.hosts.iter().find(|host| host.game().eq_ignore_ascii_case(game.trim()));
        host.map(Arc::as_ref)
    }
}

/// A session, as its host sees it.
#[derive(Debug)]
pub struct HostContext<'a> {
    pub(super) session: &'a mut Session,
    pub(super) environment: &'a Environment,
}

impl HostContext<'_> {
    /// The game.
    pub const fn game(&self) -> &Game {
        &self.session.game
    }

    /// The folder of the player's files.
    pub const fn home(&self) -> &Home {
        &self.environment.home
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
        Some(read_save(&self.session.slot_path(slot).ok()?).ok()?.note().to_owned())
    }

    /// Replaces the note.
    pub fn set_note(&mut self, note: String) {
        self.session.note = note;
    }

    /// Tells the player something.
    pub fn say(&mut self, text: impl Into<String>) {
        self.session.announce(News::Remark(text.into()));
    }

    /// Asks the player to pick one of the prompt's choices. Until they do, the game waits, and
    /// the session is not [over](Session::is_over).
    pub fn ask(&mut self, prompt: Prompt) {
        let prompt = prompt.answered_by("choose");
        self.session.question = Some(HostQuestion { prompt, waits: false });
    }

    /// [Asks](Self::ask) a question that outlasts the session. The game is autosaved even if it
    /// has ended, and the host is to ask again when it is [loaded](HostEvent::Loaded).
    pub fn ask_until_answered(&mut self, prompt: Prompt) {
        let prompt = prompt.answered_by("choose");
        self.session.question = Some(HostQuestion { prompt, waits: true });
        self.autosave();
    }

    /// The game's other autosaves in the player's folder, which may be in play in other windows.
    pub fn other_autosaves(&self) -> Vec<(SavedGame, Save)> {
        let own = self.session.autosave.as_ref().and_then(Autosave::path);
        let is_other = |saved: &SavedGame| {
            saved.slot.is_none()
                && saved.game.as_deref() == Some(self.game().recipe().game())
                && Some(&*saved.path) != own
        };
        let others = self.home().saved_games().unwrap_or_default().into_iter().filter(is_other);
        others.filter_map(|saved| read_save(&saved.path).ok().map(|save| (saved, save))).collect()
    }

    /// Autosaves now, unless nothing is left to play. A failure leaves a warning.
    pub fn autosave(&mut self) {
        self.session.autosave_or_warn();
    }

    /// Leaves the last autosave as it is, even when the game is over, and writes no more.
    pub fn keep_autosave(&mut self) {
        self.session.autosave = None;
    }

    /// Puts a new game in this one's place, with an empty note. No event follows.
    pub fn start(&mut self, recipe: &Recipe) -> Result<(), BuildError> {
        let game = self.environment.catalog.start(recipe)?;
        self.session.change_game(game, String::new(), true);
        Ok(())
    }

    /// Puts a saved game in this one's place, as [`Session::resume`] opens it. This one's
    /// autosave is removed. No event follows.
    pub fn resume(&mut self, path: &Path) -> Result<(), FileError> {
        let saved = Session::resume(&self.environment.catalog, path, &self.environment.home)?;
        self.session.change_game(saved.game, saved.note, false);
        if let Some(resumed) = saved.owner {
            self.session.owner().game_id = resumed.game_id;
        }
        let former = std::mem::replace(&mut self.session.autosave, saved.autosave);
        former.map_or(Ok(()), |mut autosave| autosave.discard())
    }

    /// Goes on from the same state with another text for an [attachment](Recipe::attach). It is
    /// for one that changes no rule, such as a keymap.
    pub fn reattach(&mut self, name: &str, text: &str) -> Result<(), HostError> {
        let failed = |problem: Problem| HostError::Refused(problem.to_string());
        let save = self.session.game.save().map_err(Problem::Save).map_err(failed)?;
        let game = self.environment.catalog.load(&save.with_attachment(name, text));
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
    pub fn slots(&self) -> Vec<(u8, Label)> {
        self.session.slots()
    }

    /// Goes on from the save in a slot, without asking. After an error, nothing has changed.
    pub fn restore_slot(&mut self, slot: u8) -> Result<(), HostError> {
        self.session.restore_slot(slot).map(drop)
    }
}
