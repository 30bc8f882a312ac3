//! The way from the menu into a game and out again, on either kind of console.

use std::path::Path;

use grond_core::controller::Exit;
use grond_core::files::Home;
use grond_core::persistence::Playback;
use grond_core::session::{Environment, Host, Session, fresh_seed};
use grond_core::text::sentence;
use grond_core::{Catalog, Recipe};

use crate::console::{Console, OpenConsole};
use crate::menu::{Menu, Pick, Selection};
use crate::{Error, plain, screen, words};

/// The menu, the game and the replay viewer, for the games of a [`Catalog`].
///
/// ```no_run
/// use grond_core::files::Home;
/// use grond_core::session::Session;
/// use grond_core::{Catalog, Recipe};
/// use grond_terminal::{Console, Frontend};
///
/// let catalog = Catalog::new().add_plugins(grond_rog::RogPlugins);
/// let game = catalog.start(&Recipe::new("rog").with_seed(7))?;
/// let session = Session::new(game).autosaving(&Home::find());
/// Frontend::new(catalog).play(session, Console::detect())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "call `menu`, `play` or `watch`"]
pub struct Frontend {
    environment: Environment,
    load_command: Option<String>,
}

impl From<Environment> for Frontend {
    fn from(environment: Environment) -> Self {
        Self { environment, load_command: None }
    }
}

impl Frontend {
    /// A frontend for these games, with saves in the [usual folder](Home::find).
    pub fn new(catalog: Catalog) -> Self {
        Environment::new(catalog, Home::find()).into()
    }

    /// The folder in which the menu finds saves, and to which its games autosave.
    pub fn home(self, home: Home) -> Self {
        Self { environment: self.environment.with_home(home), ..self }
    }

    /// The host of a game, which keeps its files and lists its adventures.
    pub fn host(self, host: impl Host) -> Self {
        Self { environment: self.environment.with_host(host), ..self }
    }

    /// The games, their hosts and the folder, from which to [start](Environment::start) a session.
    pub const fn environment(&self) -> &Environment {
        &self.environment
    }

    /// The command that opens a save, to which a path is added to tell a player how to go on.
    pub fn load_command(self, command: &str) -> Self {
        Self { load_command: Some(command.to_owned()), ..self }
    }

    /// Offers the games and the unfinished saves, and plays them until the player leaves.
    pub fn menu(&self, console: Console) -> Result<(), Error> {
        console.open()?.run(|console| {
            let (mut news, mut farewell) = (None, None);
            loop {
                let menu = Menu::read(&self.environment, news.take());
                let selection = match console {
                    OpenConsole::Screen(surface) => screen::choose(surface.as_mut(), &menu)?,
                    OpenConsole::Text(console) => plain::choose(console, &menu)?,
                };
                let pick = match selection {
                    Some(Selection::Open(pick)) => pick,
                    Some(Selection::Delete(saved)) => {
                        let deleted = saved.delete().map(|()| "The save is deleted.".to_owned());
                        // The farewell may tell how to go on with this very save.
                        (news, farewell) = (Some(deleted.unwrap_or_else(sentence)), None);
                        continue;
                    }
                    None => return Ok(farewell),
                };
                match self.open(pick) {
                    Ok(session) => match self.visit(session, console)? {
                        (Exit::Program, words) => return Ok(Some(words)),
                        // As text, the words stay in view; a screen takes them along as it closes.
                        (Exit::Game, words) => {
                            farewell =
                                matches!(console, OpenConsole::Screen(_)).then(|| words.clone());
                            news = Some(words);
                        }
                    },
                    Err(why) => news = Some(why),
                }
            }
        })
    }

    /// Plays one game until it ends or the player leaves, and [closes](Session::close) it.
    pub fn play(&self, session: Session, console: Console) -> Result<(), Error> {
        console.open()?.run(|console| self.visit(session, console).map(|(_, words)| Some(words)))
    }

    /// Shows a replay: on a screen, at the viewer's pace, and as text, all at once.
    pub fn watch(&self, mut playback: Playback, console: Console) -> Result<(), Error> {
        console.open()?.run(|console| {
            match console {
                OpenConsole::Screen(surface) => screen::watch(surface.as_mut(), &mut playback)?,
                OpenConsole::Text(console) => plain::watch(console, &mut playback)?,
            }
            Ok(None)
        })
    }

    fn open(&self, pick: &Pick) -> Result<Session, String> {
        let environment = &self.environment;
        let start = |game, adventure| {
            let recipe = Recipe::new(game).with_seed(fresh_seed()).set("create", "ask");
            environment.start(recipe, adventure).map_err(sentence)
        };
        match pick {
            Pick::New(game) => start(game, None),
            Pick::Adventure(game, title) => start(game, Some(title)),
            Pick::Resume(saved) => {
                saved.check_unchanged().map_err(sentence)?;
                Session::resume(environment.catalog(), &saved.path, environment.home())
                    .map_err(sentence)
            }
        }
    }

    /// Plays and saves. Gives where the player goes next, and what to tell them.
    fn visit(
        &self,
        mut session: Session,
        console: &mut OpenConsole,
    ) -> Result<(Exit, String), Error> {
        session.host_at(&self.environment);
        let exit = match console {
            OpenConsole::Screen(surface) => screen::play(surface.as_mut(), &mut session),
            OpenConsole::Text(console) => plain::play(console, &mut session),
        };
        let words = match session.close()? {
            Some(path) => self.how_to_go_on(&session, &path),
            None => words::ending(session.game())
                .unwrap_or_else(|| "You leave the game unfinished.".to_owned()),
        };
        Ok((exit?, words))
    }

    fn how_to_go_on(&self, session: &Session, path: &Path) -> String {
        let path = words::for_a_shell(path);
        let saved =
            |words: String| session.with_caveat(words) + " To go on, pick the game in the menu";
        match &self.load_command {
            Some(command) => format!("{}, or run:\n  {command} {path}", saved("Saved.".to_owned())),
            None => saved(format!("Saved to {path}.")) + ".",
        }
    }
}
