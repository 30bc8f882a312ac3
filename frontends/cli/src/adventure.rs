//! The adventure that a command names, and its scripts.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use grond_core::Recipe;
use grond_core::adventures::attachments::{ADVENTURE, LIBRARY, SCRIPT};
use grond_core::adventures::check::dangling_references;
use grond_core::document::{DocumentError, MAX_BYTES, Source};
use grond_core::files::Home;
use grond_core::text::{closest, find_name, listed, quoted};
use grond_eamon::adventure::BUNDLED_SCRIPTS;
use grond_eamon::adventure::original::Disk;
use grond_imagery::adventure::FileKind;

use crate::failure::{Failure, warn};
use crate::family::{Adventure, Family};
use crate::original::{self, Original};

/// What takes the place of an adventure's extension in the name of its own script.
pub const SCRIPT_EXTENSION: &str = "script.toml";

#[derive(Args)]
pub struct Scripts {
    /// More triggers for the adventure, after those in NAME.script.toml beside it
    #[arg(long = "script", value_name = "FILE")]
    pub scripts: Vec<PathBuf>,
}

/// An adventure that has been read without a mistake.
pub struct Loaded {
    pub family: Family,
    pub adventure: Adventure,
    /// Its text, its scripts and its libraries, each with the name that a recipe attaches it under.
    sources: Vec<(String, Source)>,
}

impl Loaded {
    /// A bundled adventure, or else the file of that name, or else the added one with that title.
    /// With no name, the first bundled one. With no `family`, it may be of either game.
    /// It warns the user of each file that is not Unicode.
    pub fn named(
        family: Option<Family>,
        name: Option<&Path>,
        scripts: &Scripts,
    ) -> Result<Self, Failure> {
        Self::named_quietly(family, name, scripts).inspect(|it| warn(it.encoding_warnings()))
    }

    /// What [`Self::named`] finds, for a caller that may not write to the standard error.
    pub fn named_quietly(
        family: Option<Family>,
        name: Option<&Path>,
        scripts: &Scripts,
    ) -> Result<Self, Failure> {
        let path = name.unwrap_or(family.unwrap_or(Family::EAMON).bundled[0].0.as_ref());
        let is_missing = original::split(path).0.try_exists().is_ok_and(|exists| !exists);
        for owner in Family::ALL
            .into_iter()
            .filter(|it| is_missing || family.is_none_or(|wanted| wanted == *it))
        {
            let mut bundled = owner.bundled.iter();
            if let Some(&(name, text)) =
                bundled.find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name))
            {
                let source = Source::new(name, text);
                return Self::new(owner, &source, &read_all(&scripts.scripts)?, no_library)?
                    .for_game(family, path);
            }
        }
        if is_missing {
            Self::titled(family, path, &scripts.scripts)
        } else {
            Self::file_quietly(family, path, &scripts.scripts)
        }
    }

    /// A file, or an Eamon Deluxe folder. The script beside it comes first, and only once.
    /// It warns the user of each file that is not Unicode.
    pub fn file(family: Option<Family>, path: &Path, scripts: &[PathBuf]) -> Result<Self, Failure> {
        Self::file_quietly(family, path, scripts).inspect(|it| warn(it.encoding_warnings()))
    }

    fn file_quietly(
        family: Option<Family>,
        path: &Path,
        scripts: &[PathBuf],
    ) -> Result<Self, Failure> {
        let own = script_beside(path);
        let others = scripts.iter().filter(|it| !own.iter().any(|own| is_same_file(own, it)));
        let scripts = read_all(&own.iter().chain(others).cloned().collect::<Vec<_>>())?;
        if let Some(folder) = Original::folder(path)? {
            return Self::original(&folder, path, &scripts)?.for_game(family, path);
        }
        let library = |name: &str| {
            let path = path.with_file_name("").join(name);
            read_all(&[path]).map_err(|failure| failure.to_string())?.pop().ok_or_else(String::new)
        };
        Self::bytes(family, path, &read(path)?, &scripts, library)
    }

    /// What a file holds. `library` gives each library that it names.
    pub fn bytes(
        family: Option<Family>,
        path: &Path,
        bytes: &[u8],
        scripts: &[Source],
        library: impl Fn(&str) -> Result<Source, String> + Copy,
    ) -> Result<Self, Failure> {
        if Disk::recognises(bytes) || original::is_named_as_disk(path, bytes) {
            return Self::original(&Original::disk(path, bytes)?, path, scripts)?
                .for_game(family, path);
        }
        let source = Source::decode(path.display().to_string(), bytes)?;
        let likeliest = family.unwrap_or_else(|| Family::guess(&source));
        let loaded = Self::new(likeliest, &source, scripts, library).or_else(|failure| {
            let what = match FileKind::of(&source) {
                _ if is_binary(bytes) => {
                    "is a binary file, not an adventure; those are TOML or JSON text, \
                     Apple II disk images, or Eamon Deluxe folders"
                }
                Some(FileKind::Library) => {
                    "is a library, not an adventure; name it in an adventure's `library`"
                }
                _ => {
                    return Self::new(likeliest.other(), &source, scripts, library)
                        .map_err(|_| failure);
                }
            };
            Err(Failure::Input(format!("`{}` {what}", path.display())))
        });
        loaded?.for_game(family, path)
    }

    /// A game is given the adventure as TOML, so that no save needs the disk or the folder.
    pub fn original(original: &Original, path: &Path, scripts: &[Source]) -> Result<Self, Failure> {
        let adventure = original.adventure(scripts)?;
        let source = Source::new(path.display().to_string(), adventure.to_toml_without_scripts());
        let (family, sources) = (Family::EAMON, attached(&source, scripts));
        Ok(Self { family, adventure: Adventure::Eamon(adventure), sources })
    }

    fn titled(family: Option<Family>, name: &Path, scripts: &[PathBuf]) -> Result<Self, Failure> {
        let (home, wanted) = (Home::find(), name.to_string_lossy());
        let families = family.as_ref().map_or(&Family::ALL[..], std::slice::from_ref);
        let shelved = |family: &Family| {
            let titles = family.host().adventures(&home).unwrap_or_default();
            Some((*family, find_name(&wanted, titles.iter().map(|title| (title, title)))?.clone()))
        };
        let (family, title) =
            families.iter().find_map(shelved).ok_or_else(|| unknown(families, name))?;
        let recipe = family.host().prepare(&home, Recipe::new(family.game), Some(&title))?;
        let own = recipe.attachments().filter(|(name, _)| name.starts_with(SCRIPT));
        let scripts: Vec<_> =
            own.map(|(name, text)| Source::new(name, text)).chain(read_all(scripts)?).collect();
        let library = |name: &str| {
            let text = recipe.attachment(&format!("{LIBRARY}{name}"));
            text.map_or_else(|| no_library(name), |text| Ok(Source::new(name, text)))
        };
        let source = Source::new(title, recipe.attachment(ADVENTURE).unwrap_or_default());
        Self::new(family, &source, &scripts, library)
    }

    fn for_game(self, wanted: Option<Family>, path: &Path) -> Result<Self, Failure> {
        let Family { game, title, .. } = self.family;
        match wanted.is_none_or(|wanted| wanted == self.family) {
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
        // In TOML, the title stands before any bracket.
        let is_imported =
            self.family == Family::EAMON && source.text().trim_start().starts_with('[');
        let title = self.adventure.title();
        let script = BUNDLED_SCRIPTS.iter().find(|(name, _)| is_imported && *name == title);
        let scripted = script.map(|&(name, text)| {
            Self::new(self.family, source, &[Source::new(name, text)], no_library)
        });
        scripted.and_then(Result::ok).unwrap_or(self)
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
        family: Family,
        source: &Source,
        scripts: &[Source],
        library: impl Fn(&str) -> Result<Source, String>,
    ) -> Result<Self, Failure> {
        let mut sources = attached(source, scripts);
        let fetch = |name: &str| {
            library(name).inspect(|text| sources.push((format!("{LIBRARY}{name}"), text.clone())))
        };
        let adventure = family.read(source, scripts, fetch).map_err(|error| {
            let read = |source: &Source, scripts: &[Source]| family.read(source, scripts, &library);
            match error.is_dangling() {
                true => Failure::Dangling(dangling_references(source, scripts, read)),
                false => error.into(),
            }
        })?;
        Ok(Self { family, adventure, sources })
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
    let (path, number) = original::split(path);
    let script = if path.is_dir() {
        let mut name = path.file_name()?.to_owned();
        name.push(number.map(|number| format!("-{number}")).unwrap_or_default());
        path.with_file_name(name).with_added_extension(SCRIPT_EXTENSION)
    } else {
        path.with_extension(SCRIPT_EXTENSION)
    };
    script.exists().then_some(script)
}

/// Whether two paths lead to one regular file. Anything else is not opened, since a pipe would wait.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

fn no_library(_: &str) -> Result<Source, String> {
    Err("it was not added with the adventure; add that again".to_owned())
}

/// Whether the file holds only monsters and items for Imagery! adventures to summon.
pub fn is_library(path: &Path) -> bool {
    read_all(&[path.to_owned()])
        .is_ok_and(|read| read.first().and_then(FileKind::of) == Some(FileKind::Library))
}

fn read_all(paths: &[PathBuf]) -> Result<Vec<Source>, Failure> {
    paths.iter().map(|path| Ok(Source::decode(path.display().to_string(), &read(path)?)?)).collect()
}

/// Whether its start is full of control codes. UTF-16 is too, but has no three zeros in a row.
pub fn is_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1024)];
    let is_wide =
        matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, _, 0, ..] | [0, _, 0, ..]);
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    start.windows(3).any(|three| three == [0; 3]) || (!is_wide && controls > 4)
}

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = || {
        // Asked before opening, since opening a pipe waits for its writer.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file; name a file, not a folder"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    bytes().map_err(|error| Failure::unreadable(path, &error))
}

fn unknown(families: &[Family], path: &Path) -> Failure {
    let names = || families.iter().flat_map(|family| family.bundled).map(|(name, _)| *name);
    let guess = closest(&path.to_string_lossy(), names());
    let guess = guess.map_or_else(String::new, |name| format!(" (did you mean `{name}`?)"));
    Failure::Input(format!(
        "cannot read `{}`: there is no such file{guess}; give an adventure's path, or {}",
        path.display(),
        listed(names().map(quoted), "or"),
    ))
}
