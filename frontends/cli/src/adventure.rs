//! The adventure that a command names, and its scripts.

use std::any::Any;
use std::path::{Path, PathBuf};

use grond_adventure::AnyAdventure;
use grond_adventure::attachments::{ADVENTURE, LIBRARY, SCRIPT};
use grond_command::Failure;
use grond_core::Recipe;
use grond_core::document::{DocumentError, Source};
use grond_core::files::Home;
use grond_core::text::{closest, find_name, listed, quoted};
use grond_eamon::EamonGame;
use grond_eamon::adventure::original::Disk;

use crate::eamon_files::{self, Original};
use crate::input::{is_binary, is_same_file, read, read_all, warn};
use crate::text_games::{TEXT_GAMES, TextGame, is_library, is_wanted};

/// What takes the place of an adventure's extension in the name of its own script.
pub const SCRIPT_EXTENSION: &str = "script.toml";

#[cfg_attr(feature = "command", derive(clap::Args))]
pub struct Scripts {
    /// More triggers for the adventure, after those in NAME.script.toml beside it
    #[cfg_attr(feature = "command", arg(long = "script", value_name = "FILE"))]
    pub scripts: Vec<PathBuf>,
}

/// An adventure that has been read without a mistake.
pub struct Loaded {
    pub game: TextGame,
    pub adventure: Box<dyn AnyAdventure>,
    /// Its text, its scripts and its libraries, each with the name that a recipe attaches it under.
    sources: Vec<(String, Source)>,
}

impl Loaded {
    /// A bundled adventure, or else the file of that name, or else the added one with that title.
    /// With no name, the first bundled one. With no `game`, it may be of either game.
    /// It warns the user of each file that is not Unicode.
    pub fn named(
        game: Option<TextGame>,
        name: Option<&Path>,
        scripts: &Scripts,
    ) -> Result<Self, Failure> {
        Self::named_quietly(game, name, scripts).inspect(|it| warn(it.encoding_warnings()))
    }

    /// What [`Self::named`] finds, for a caller that may not write to the standard error.
    pub fn named_quietly(
        game: Option<TextGame>,
        name: Option<&Path>,
        scripts: &Scripts,
    ) -> Result<Self, Failure> {
        let path = name.unwrap_or(game.unwrap_or(TEXT_GAMES[0]).hall().bundled[0].0.as_ref());
        let is_missing = eamon_files::split(path).0.try_exists().is_ok_and(|exists| !exists);
        for owner in TEXT_GAMES.into_iter().filter(|it| is_missing || is_wanted(*it, game)) {
            let mut bundled = owner.hall().bundled.iter();
            if let Some(&(name, text)) =
                bundled.find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name))
            {
                let source = Source::new(name, text);
                return Self::new(owner, &source, &read_all(&scripts.scripts)?, no_library)?
                    .for_game(game, path);
            }
        }
        if is_missing {
            Self::titled(game, path, &scripts.scripts)
        } else {
            Self::file_quietly(game, path, &scripts.scripts)
        }
    }

    /// A file, or an Eamon Deluxe folder. The script beside it comes first, and only once.
    /// It warns the user of each file that is not Unicode.
    pub fn file(game: Option<TextGame>, path: &Path, scripts: &[PathBuf]) -> Result<Self, Failure> {
        Self::file_quietly(game, path, scripts).inspect(|it| warn(it.encoding_warnings()))
    }

    fn file_quietly(
        game: Option<TextGame>,
        path: &Path,
        scripts: &[PathBuf],
    ) -> Result<Self, Failure> {
        let own = script_beside(path);
        let others = scripts.iter().filter(|it| !own.iter().any(|own| is_same_file(own, it)));
        let scripts = read_all(&own.iter().chain(others).cloned().collect::<Vec<_>>())?;
        if let Some(folder) = Original::folder(path)? {
            return Self::original(&folder, path, &scripts)?.for_game(game, path);
        }
        let library = |name: &str| {
            let path = path.with_file_name("").join(name);
            read_all(&[path]).map_err(|failure| failure.to_string())?.pop().ok_or_else(String::new)
        };
        let find_set = |disk: &mut Disk| eamon_files::find_set_beside(path, disk);
        Self::bytes(game, path, &read(path)?, &scripts, library, find_set)
    }

    /// What a file holds. `library` gives each library that it names, and `find_set` looks for
    /// the other disks of its set.
    pub fn bytes(
        game: Option<TextGame>,
        path: &Path,
        bytes: &[u8],
        scripts: &[Source],
        library: impl Fn(&str) -> Result<Source, String> + Copy,
        find_set: impl FnOnce(&mut Disk),
    ) -> Result<Self, Failure> {
        let is_disk = || Disk::recognises(bytes) || eamon_files::is_named_as_disk(path, bytes);
        if cfg!(feature = "eamon") && is_disk() {
            return Self::original(&Original::disk(path, bytes, find_set)?, path, scripts)?
                .for_game(game, path);
        }
        let source = Source::decode(path.display().to_string(), bytes)?;
        let claimant = || TEXT_GAMES.into_iter().find(|game| game.claims(&source).is_some());
        let likeliest = game.or_else(claimant).unwrap_or(TEXT_GAMES[0]);
        let loaded = Self::new(likeliest, &source, scripts, library).or_else(|failure| {
            let what = match () {
                () if is_binary(bytes) => {
                    "is a binary file, not an adventure; those are TOML or JSON text, \
                     Apple II disk images, or Eamon Deluxe folders"
                }
                () if is_library(&source) => {
                    "is a library, not an adventure; name it in an adventure's `library`"
                }
                () => {
                    let mut others =
                        TEXT_GAMES.into_iter().filter(|it| it.game() != likeliest.game());
                    let read = |game| Self::new(game, &source, scripts, library).ok();
                    return others.find_map(read).ok_or(failure);
                }
            };
            Err(Failure::Input(format!("`{}` {what}", path.display())))
        });
        loaded?.for_game(game, path)
    }

    /// A game is given the adventure as TOML, so that no save needs the disk or the folder.
    pub fn original(original: &Original, path: &Path, scripts: &[Source]) -> Result<Self, Failure> {
        let adventure = original.adventure(scripts)?;
        let source = Source::new(path.display().to_string(), adventure.to_toml_without_scripts());
        let sources = attached(&source, scripts);
        Ok(Self { game: &EamonGame, adventure: Box::new(adventure), sources })
    }

    fn titled(game: Option<TextGame>, name: &Path, scripts: &[PathBuf]) -> Result<Self, Failure> {
        let (home, wanted) = (Home::find(), name.to_string_lossy());
        let games = game.as_ref().map_or(&TEXT_GAMES[..], std::slice::from_ref);
        let added = |game: &TextGame| {
            let titles = (game.hall().host)().adventures(&home).unwrap_or_default();
            Some((*game, find_name(&wanted, titles.iter().map(|title| (title, title)))?.clone()))
        };
        let (game, title) = games.iter().find_map(added).ok_or_else(|| unknown(games, name))?;
        let recipe = (game.hall().host)().prepare(&home, Recipe::new(game.game()), Some(&title))?;
        let own = recipe.attachments().filter(|(name, _)| name.starts_with(SCRIPT));
        let scripts: Vec<_> =
            own.map(|(name, text)| Source::new(name, text)).chain(read_all(scripts)?).collect();
        let library = |name: &str| {
            let text = recipe.attachment(&format!("{LIBRARY}{name}"));
            text.map_or_else(|| no_library(name), |text| Ok(Source::new(name, text)))
        };
        let source = Source::new(title, recipe.attachment(ADVENTURE).unwrap_or_default());
        Self::new(game, &source, &scripts, library)
    }

    fn for_game(self, wanted: Option<TextGame>, path: &Path) -> Result<Self, Failure> {
        let (game, title) = (self.game.game(), self.game.title());
        match is_wanted(self.game, wanted) {
            true => Ok(self),
            false => Err(Failure::Input(format!(
                "`{}` is an adventure for {title}; give `{game}` as the game",
                path.display()
            ))),
        }
    }

    /// An imported adventure with no script gets the bundled one for its title, if that fits.
    pub fn or_with_bundled_script(self) -> Self {
        let [(_, source)] = &self.sources[..] else { return self };
        let script = self.game.bundled_script(source, self.adventure.title());
        let scripted = script.map(|script| Self::new(self.game, source, &[script], no_library));
        scripted.and_then(Result::ok).unwrap_or(self)
    }

    /// The adventure, if it is Eamon's. Only those have other formats to convert to.
    pub fn as_eamon(&self) -> Option<&grond_eamon::adventure::Adventure> {
        (&*self.adventure as &dyn Any).downcast_ref()
    }

    pub fn attachments(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sources.iter().map(|(name, source)| (name.as_str(), source.text()))
    }

    pub fn attach_to(&self, recipe: Recipe) -> Recipe {
        self.attachments().fold(recipe, |recipe, (name, text)| recipe.attach(name, text))
    }

    /// The names of the library files that it was read with.
    pub fn libraries(&self) -> impl Iterator<Item = &str> {
        self.sources.iter().filter_map(|(name, _)| name.strip_prefix(LIBRARY))
    }

    /// One for each of its files that is not Unicode.
    pub fn encoding_warnings(&self) -> impl Iterator<Item = DocumentError> {
        self.sources.iter().filter_map(|(_, source)| source.encoding_warning())
    }

    pub fn has_script(&self) -> bool {
        self.sources.iter().any(|(name, _)| name.starts_with(SCRIPT))
    }

    fn new(
        game: TextGame,
        source: &Source,
        scripts: &[Source],
        library: impl Fn(&str) -> Result<Source, String>,
    ) -> Result<Self, Failure> {
        let mut sources = attached(source, scripts);
        let mut fetch = |name: &str| {
            library(name).inspect(|text| sources.push((format!("{LIBRARY}{name}"), text.clone())))
        };
        let adventure = game.read(source, scripts, &mut fetch)?;
        Ok(Self { game, adventure, sources })
    }
}

/// Scripts apply in the order of their names.
fn attached(source: &Source, scripts: &[Source]) -> Vec<(String, Source)> {
    let digits = scripts.len().to_string().len();
    let names = (1..).map(|number| format!("{SCRIPT}{number:0digits$}"));
    let first = (ADVENTURE.to_owned(), source.clone());
    [first].into_iter().chain(names.zip(scripts.iter().cloned())).collect()
}

/// The adventure's own script, if it has one. That of `FOLDER:2` is `FOLDER-2.script.toml`.
pub fn script_beside(path: &Path) -> Option<PathBuf> {
    let (path, number) = eamon_files::split(path);
    let script = if path.is_dir() {
        let mut name = path.file_name()?.to_owned();
        name.push(number.map(|number| format!("-{number}")).unwrap_or_default());
        path.with_file_name(name).with_added_extension(SCRIPT_EXTENSION)
    } else {
        path.with_extension(SCRIPT_EXTENSION)
    };
    script.exists().then_some(script)
}

fn no_library(_: &str) -> Result<Source, String> {
    Err("it was not added with the adventure; add that again".to_owned())
}

fn unknown(games: &[TextGame], path: &Path) -> Failure {
    let names = || games.iter().flat_map(|game| game.hall().bundled).map(|(name, _)| *name);
    let guess = closest(&path.to_string_lossy(), names());
    let guess = guess.map_or_else(String::new, |name| format!(" (did you mean `{name}`?)"));
    Failure::Input(format!(
        "cannot read `{}`: there is no such file{guess}; give an adventure's path, or {}",
        path.display(),
        listed(names().map(quoted), "or"),
    ))
}
