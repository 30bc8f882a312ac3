//! The adventure that a command names, and its scripts.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use grond_core::Recipe;
use grond_core::document::{MAX_BYTES, Source};
use grond_core::files::Home;
use grond_core::session::Host;
use grond_core::text::{closest, listed, quoted};
use grond_eamon::adventure::{Adventure, BUNDLED, BUNDLED_SCRIPTS};
use grond_eamon::{EamonHost, attachments};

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
    /// A bundled adventure, or else the file of that name, or else the one in the Main Hall with
    /// that title. With no name, the first bundled one.
    pub fn named(name: Option<&Path>, scripts: &Scripts) -> Result<Self, Failure> {
        let path = name.unwrap_or(BUNDLED[0].0.as_ref());
        match BUNDLED.iter().find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name)) {
            Some(&(name, text)) => Self::new(Source::new(name, text), read_all(&scripts.scripts)?),
            None if path.try_exists().is_ok_and(|exists| !exists) => {
                Self::titled(path, &scripts.scripts)
            }
            None => Self::file(path, &scripts.scripts),
        }
    }

    /// The script beside the file comes first, and only once.
    pub fn file(path: &Path, scripts: &[PathBuf]) -> Result<Self, Failure> {
        let beside = fs::canonicalize(path.with_extension(SCRIPT_EXTENSION)).ok();
        let others =
            scripts.iter().filter(|it| beside.is_none() || it.canonicalize().ok() != beside);
        let own = beside.as_ref().map(|_| path.with_extension(SCRIPT_EXTENSION));
        let bytes = read(path)?;
        let source = Source::decode(path.display().to_string(), &bytes)?;
        let scripts = read_all(&own.into_iter().chain(others.cloned()).collect::<Vec<_>>())?;
        Self::new(source, scripts).map_err(|failure| {
            let advice = "is a binary file, not an adventure; those are TOML or JSON text";
            if is_binary(&bytes) {
                Failure::Input(format!("`{}` {advice}", path.display()))
            } else {
                failure
            }
        })
    }

    fn titled(name: &Path, scripts: &[PathBuf]) -> Result<Self, Failure> {
        let (host, home) = (EamonHost::new(), Home::find());
        let wanted = name.to_string_lossy().to_lowercase();
        let titles = host.adventures(&home).unwrap_or_default();
        let title = titles.iter().find(|title| title.to_lowercase() == wanted);
        let title = title.ok_or_else(|| unknown(name))?;
        let recipe = host.prepare(&home, Recipe::new(GAME), Some(title))?;
        let own = recipe.attachments().filter(|(name, _)| name.starts_with(attachments::SCRIPT));
        let own = own.map(|(name, text)| Source::new(name, text));
        let text = recipe.attachment(attachments::ADVENTURE).unwrap_or_default();
        Self::new(Source::new(title, text), own.chain(read_all(scripts)?).collect())
    }

    /// An imported adventure with no script gets the bundled one for its title, if that fits.
    pub fn or_with_bundled_script(self) -> Self {
        let [(_, source)] = &self.sources[..] else { return self };
        // In TOML, the title stands before any bracket.
        let is_imported = source.text().trim_start().starts_with('[');
        let title = self.adventure.title();
        let script = BUNDLED_SCRIPTS.iter().find(|(name, _)| is_imported && *name == title);
        let scripted =
            script.map(|&(name, text)| Self::new(source.clone(), vec![Source::new(name, text)]));
        scripted.and_then(Result::ok).unwrap_or(self)
    }

    pub fn attachments(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sources.iter().map(|(name, source)| (name.as_str(), source.text()))
    }

    pub const fn has_script(&self) -> bool {
        self.sources.len() > 1
    }

    fn new(source: Source, scripts: Vec<Source>) -> Result<Self, Failure> {
        let adventure = Adventure::read(source.clone(), &scripts)?;
        // Scripts apply in the order of their names.
        let digits = scripts.len().to_string().len();
        let names = (1..).map(|number| format!("{}{number:0digits$}", attachments::SCRIPT));
        let first = (attachments::ADVENTURE.to_owned(), source);
        Ok(Self { adventure, sources: [first].into_iter().chain(names.zip(scripts)).collect() })
    }
}

fn read_all(paths: &[PathBuf]) -> Result<Vec<Source>, Failure> {
    paths.iter().map(|path| Ok(Source::decode(path.display().to_string(), &read(path)?)?)).collect()
}

/// Whether its start is full of control codes. UTF-16 is too, but has no three zeros in a row.
fn is_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1024)];
    let is_wide =
        matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, _, 0, ..] | [0, _, 0, ..]);
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    start.windows(3).any(|three| three == [0; 3]) || (!is_wide && controls > 4)
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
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
