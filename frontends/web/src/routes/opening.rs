//! Opening a game: a new one, a saved one, a bot's or a replay.

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_core::Recipe;
#[cfg(feature = "adventures")]
use grond_core::adventures::attachments::{ROSTER, TITLES};
use grond_core::files::SavedGame;
use grond_core::session::{Session, fresh_seed};
use grond_core::text::quoted;
use serde::Deserialize;
use serde_json::{Value, json};

use super::files::GameFile;
use super::menu;
use crate::failure::{Answer, Failure, parsed};
use crate::open_game::{OpenGame, Play, ReplayViewer};
use crate::site::Site;

/// What to open. `page/shell/games.js` describes the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Opening {
    game: Option<String>,
    adventure: Option<String>,
    file: Option<String>,
    part: usize,
    text: Option<String>,
    save: Option<String>,
    written: Option<u64>,
    /// A number, or its digits, since JavaScript's numbers are too short.
    seed: Option<Value>,
    settings: BTreeMap<String, String>,
    trial: bool,
    bot: Option<String>,
}

pub(super) fn open(site: &Arc<Site>, body: &[u8]) -> Answer {
    let mut opening: Opening = parsed(body)?;
    let Some(name) = opening.save.take() else {
        return register(site, None, move |site| opening.build(site));
    };
    resume(site, menu::saved_game(site, &name, opening.written)?)
}

/// Opens the autosave of a game that was closed, or whose server or page has been started again.
pub(super) fn reopen(site: &Arc<Site>, id: &str) -> Answer {
    let saves = site.environment.home().saved_games().map_err(Failure::conflict)?;
    let is_it = |saved: &SavedGame| former_id(saved).is_some_and(|former| former == id);
    let event = if cfg!(target_family = "wasm") { "reload" } else { "restart" };
    let why = format!(
        "that game is no longer open. Only one with an autosave comes back after a {event}; \
        open a replay, a bot's game, a trial or an unplayed game again from the start page"
    );
    resume(site, saves.into_iter().find(is_it).ok_or_else(|| Failure::missing(why))?)
}

/// The id that an autosave's game had. It gets that again, so that its old tabs find it.
fn former_id(saved: &SavedGame) -> Option<String> {
    let is_id = |id: &String| id.len() == 16 && id.bytes().all(|it| it.is_ascii_hexdigit());
    saved.address.clone().filter(|id| saved.slot.is_none() && is_id(id))
}

fn resume(site: &Arc<Site>, saved: SavedGame) -> Answer {
    register(site, former_id(&saved), move |Site { environment, .. }| {
        let session = Session::resume(environment.catalog(), &saved.path, environment.home());
        Ok(Play::new(session.map_err(Failure::conflict)?, Some(environment))?.into())
    })
}

pub(super) fn upload(site: &Arc<Site>, body: Vec<u8>) -> Answer {
    register(site, None, move |site| {
        let neither = || Failure::bad("that file is neither a Grond save nor a replay");
        let kept = GameFile::read(&body).ok_or_else(neither)?;
        open_file(site, kept.map_err(|why| unreadable("that file", why))?, false)
    })
}

/// Opens the replay of a game that is open.
pub(super) fn review(site: &Arc<Site>, id: &str) -> Answer {
    let replay = site.open_games.ask(id, |opened| opened.replay().cloned())?;
    register(site, None, |site| open_file(site, GameFile::Replay(replay), false))
}

fn register(
    site: &Arc<Site>,
    id: Option<String>,
    make: impl FnOnce(&Site) -> Result<OpenGame, Failure> + Send + 'static,
) -> Answer {
    let shared = site.clone();
    Ok(json!({ "id": site.open_games.open(id, move || make(&shared))? }))
}

fn unreadable(what: &str, why: impl std::fmt::Display) -> Failure {
    Failure::bad(format!("cannot open {what}: {why}"))
}

fn open_file(site: &Site, kept: GameFile, trial: bool) -> Result<OpenGame, Failure> {
    let environment = &site.environment;
    Ok(match kept {
        GameFile::Replay(replay) => {
            let viewer = ReplayViewer::of_replay(replay, environment.catalog());
            viewer.map_err(|why| unreadable("the replay", why))?.into()
        }
        GameFile::Save(save) => {
            let session = Session::from_save(environment.catalog(), &save);
            let session = session.map_err(|why| unreadable("the save", why))?;
            let session = if trial { session } else { session.autosaving(environment.home()) };
            Play::new(session, (!trial).then_some(environment))?.into()
        }
    })
}

/// `recipe` with the text of one of its host's adventures, and with nothing of the player's.
fn with_adventure(site: &Site, recipe: Recipe, title: &str) -> Result<Recipe, Failure> {
    let hosted =
        site.environment.start(Recipe::new(recipe.game()).set("create", "ask"), Some(title));
    let hosted = hosted.map_err(Failure::bad)?;
    let attached = hosted.game().recipe().attachments();
    #[cfg(feature = "adventures")]
    let attached = attached.filter(|(name, _)| ![ROSTER, TITLES].contains(name));
    Ok(attached.fold(recipe, |recipe, (name, text)| recipe.attach(name, text)))
}

impl Opening {
    fn build(mut self, site: &Site) -> Result<OpenGame, Failure> {
        let Some(name) = self.file.take() else {
            let nothing = || Failure::bad("say what to open: give `game` or `file`");
            return self.start(site, Recipe::new(self.game.as_ref().ok_or_else(nothing)?));
        };
        let bytes = match self.text.take() {
            Some(text) => text.into_bytes(),
            None => site.folder.read(&name)?,
        };
        if let Some(kept) = GameFile::read(&bytes) {
            if self.bot.is_some() {
                return Err(Failure::bad("a bot plays only a new game; leave `bot` out"));
            }
            let kept = kept.map_err(|why| unreadable(&quoted(&name), why))?;
            return open_file(site, kept, self.trial);
        }
        let found = site.adventures_in(&name, &bytes).map_err(Failure::bad)?;
        let none = || unreadable(&quoted(&name), "it is not an adventure, a save or a replay");
        self.start(site, found.into_iter().nth(self.part).ok_or_else(none)?.recipe)
    }

    fn start(&self, site: &Site, recipe: Recipe) -> Result<OpenGame, Failure> {
        let is_persons = !self.trial && self.bot.is_none();
        let recipe = recipe.with_seed(self.seed()?);
        let recipe = recipe.set("create", if is_persons { "ask" } else { "auto" });
        let recipe = self.settings.iter().fold(recipe, |recipe, (key, it)| recipe.set(key, it));
        let adventure = self.adventure.as_deref();
        if is_persons {
            let environment = match recipe.attachments().next() {
                Some(_) => site.reader.environment_for(&recipe, site.environment.clone()),
                None => site.environment.clone(),
            };
            let session = environment.start(recipe, adventure).map_err(Failure::bad)?;
            return Ok(Play::new(session, Some(&environment))?.into());
        }
        let recipe = match adventure {
            Some(title) => with_adventure(site, recipe, title)?,
            None => recipe,
        };
        let game = site.environment.catalog().start(&recipe).map_err(Failure::bad)?;
        Ok(match &self.bot {
            Some(bot) => ReplayViewer::of_bot(game, bot).map_err(Failure::bad)?.into(),
            None => Play::new(Session::new(game), None)?.into(),
        })
    }

    /// Without one, a seed that is short enough to pass on to a friend.
    fn seed(&self) -> Result<u64, Failure> {
        let Some(seed) = &self.seed else { return Ok(fresh_seed()) };
        let number = seed.as_u64().or_else(|| seed.as_str()?.trim().parse().ok());
        let advice = || format!("a seed is a whole number from 0 to {}", u64::MAX);
        number.ok_or_else(|| Failure::bad(advice()))
    }
}
