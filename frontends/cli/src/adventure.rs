//! The adventure that a command names, and its scripts.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use grond_core::document::{MAX_BYTES, Source};
use grond_core::text::{closest, listed, quoted};
use grond_eamon::adventure::{Adventure, BUNDLED};
use grond_eamon::attachments;

use crate::failure::Failure;

/// The game that has adventures.
pub const GAME: &str = "eamon";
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
    pub adventure: Adventure,
    /// Its text and then its scripts, each with the name that a recipe attaches it under.
    sources: Vec<(String, Source)>,
}

impl Loaded {
    /// A bundled adventure, or else the file of that name. With no name, the first bundled one.
    pub fn named(name: Option<&Path>, scripts: &Scripts) -> Result<Self, Failure> {
        let path = name.unwrap_or(BUNDLED[0].0.as_ref());
        match BUNDLED.iter().find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name)) {
            Some(&(name, text)) => Self::new(Source::new(name, text), &scripts.scripts),
            None if path.try_exists().is_ok_and(|exists| !exists) => Err(unknown(path)),
            None => Self::file(path, &scripts.scripts),
        }
    }

    /// The script beside the file comes first, and only once.
    pub fn file(path: &Path, scripts: &[PathBuf]) -> Result<Self, Failure> {
        let beside = fs::canonicalize(path.with_extension(SCRIPT_EXTENSION)).ok();
        let others =
            scripts.iter().filter(|it| beside.is_none() || it.canonicalize().ok() != beside);
        let own = beside.as_ref().map(|_| path.with_extension(SCRIPT_EXTENSION));
        Self::new(read(path)?, &own.into_iter().chain(others.cloned()).collect::<Vec<_>>())
    }

    pub fn attachments(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sources.iter().map(|(name, source)| (name.as_str(), source.text()))
    }

    pub const fn has_script(&self) -> bool {
        self.sources.len() > 1
    }

    fn new(source: Source, scripts: &[PathBuf]) -> Result<Self, Failure> {
        let scripts: Vec<_> = scripts.iter().map(|path| read(path)).collect::<Result<_, _>>()?;
        let adventure = Adventure::read(source.clone(), &scripts)?;
        // Scripts apply in the order of their names.
        let digits = scripts.len().to_string().len();
        let names = (1..).map(|number| format!("{}{number:0digits$}", attachments::SCRIPT));
        let first = (attachments::ADVENTURE.to_owned(), source);
        Ok(Self { adventure, sources: [first].into_iter().chain(names.zip(scripts)).collect() })
    }
}

fn read(path: &Path) -> Result<Source, Failure> {
    let bytes = || {
        // Asked before opening, since opening a pipe waits for its writer.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file; name a file, not a folder"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = bytes().map_err(|error| Failure::unreadable(path, &error))?;
    Ok(Source::decode(path.display().to_string(), &bytes)?)
}

fn unknown(path: &Path) -> Failure {
    let names = || BUNDLED.iter().map(|(name, _)| *name);
    let guess = closest(&path.to_string_lossy(), names());
    let guess = guess.map_or_else(String::new, |name| format!(" (did you mean `{name}`?)"));
    Failure::Input(format!(
        "cannot read `{}`: there is no such file{guess}; give an adventure's path, or {}",
        path.display(),
        listed(names().map(quoted), "or"),
    ))
}
