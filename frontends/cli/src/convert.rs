//! `grond convert`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use grond_command::{Failure, print, refuse};
use grond_core::document::Source;
use grond_core::files::StagedFile;
use grond_eamon::adventure::Adventure as Eamon;
use grond_eamon::adventure::original::Folder;

use crate::adventure::{Loaded, Scripts, script_beside};
use crate::eamon_files::{self, INDEX};
use crate::input::{is_same_file, read};

#[derive(Args)]
pub struct Convert {
    /// The adventure: a JSON file, a disk image, an Eamon Deluxe folder or FOLDER:N
    from: PathBuf,
    /// The file to write; with --to deluxe, the folder
    #[arg(value_name = "TO")]
    target: PathBuf,
    #[command(flatten)]
    scripts: Scripts,
    /// The format to write
    #[arg(long = "to", value_name = "FORMAT", default_value = "toml")]
    format: Format,
    /// Add the adventure to those in an Eamon Deluxe folder
    #[arg(long, conflicts_with = "force")]
    append: bool,
    /// Replace what is there
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Grond's own
    Toml,
    /// An Eamon Deluxe folder
    Deluxe,
}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        let loaded = Loaded::named(None, Some(&self.from), &self.scripts)?;
        if self.append && self.format == Format::Toml {
            refuse!("--append goes with --to deluxe");
        }
        let loaded =
            if self.format == Format::Toml { loaded.or_with_bundled_script() } else { loaded };
        let (done, lost) = match self.format {
            Format::Toml => self.write_toml(&loaded)?,
            Format::Deluxe => self.write_deluxe(&loaded)?,
        };
        let mut report = format!("{done}\n");
        if let Some(adventure) = loaded.as_eamon() {
            report.extend(adventure.warnings().iter().map(|it| format!("Repaired: {it}.\n")));
            if adventure.is_imported() && !loaded.has_script() {
                report += "Only the data is converted. What its program did needs triggers.\n";
            }
        }
        report.extend(lost.iter().map(|loss| format!("Not carried over: {loss}.\n")));
        print(&report)
    }

    /// Whether `path` is a file that the adventure was read from, by any spelling or link.
    fn is_input(&self, loaded: &Loaded, path: &Path) -> bool {
        let (from, _) = eamon_files::split(&self.from);
        let folder =
            eamon_files::folder_of(from, INDEX).and_then(|it| eamon_files::files_in(it).ok());
        let libraries = loaded.libraries().map(|name| from.with_file_name(name));
        let mut inputs = (folder.unwrap_or_default().into_values().chain(libraries))
            .chain([from.to_owned()])
            .chain(script_beside(&self.from))
            .chain(self.scripts.scripts.iter().cloned());
        inputs.any(|input| is_same_file(&input, path))
    }

    /// What was done, and what was lost.
    fn write_toml(&self, loaded: &Loaded) -> Result<(String, Vec<String>), Failure> {
        let (target, name) = (&self.target, self.target.display());
        if target.is_dir() {
            let advice = "name a file, or give --to deluxe";
            refuse!("`{name}` is a folder; {advice}");
        }
        if self.is_input(loaded, target) {
            refuse!("`{name}` is the original; name another file");
        }
        if !self.force && target.symlink_metadata().is_ok() {
            refuse!("`{name}` exists already; --force replaces it");
        }
        let mut texts = loaded.attachments().map(|(_, text)| text);
        let (own, others) = (texts.next().unwrap_or_default(), texts.collect::<Vec<_>>());
        // A script beside the new file will be played with it, so it must be the one that is meant.
        let beside = script_beside(target).map(|path| {
            let script = Source::decode(path.display().to_string(), &read(&path)?)?;
            if others == [script.text()] {
                return Ok(script);
            }
            let advice = "move it, or name another file";
            refuse!("`{}` would be played with `{name}`; {advice}", path.display())
        });
        let beside = Vec::from_iter(beside.transpose()?);

        let title = loaded.adventure.title();
        let (text, lost) = match loaded.as_eamon() {
            Some(it) if !it.is_toml() => {
                let text =
                    if beside.is_empty() { it.to_toml() } else { it.to_toml_without_scripts() };
                let copy = Eamon::read(Source::new(name.to_string(), &*text), &beside)?;
                (text, it.lost_in(&copy))
            }
            _ if others.len() == beside.len() => (own.to_owned(), Vec::new()),
            _ => {
                let advice = "copy it, with its scripts and libraries";
                refuse!("`{}` is TOML already; {advice}", self.from.display());
            }
        };
        StagedFile::new(target, text.as_bytes())?.commit(self.force)?;
        let triggers =
            if others.len() > beside.len() { ", with its script's triggers" } else { "" };
        Ok((format!("Wrote {title} to {name}{triggers}."), lost))
    }

    fn write_deluxe(&self, loaded: &Loaded) -> Result<(String, Vec<String>), Failure> {
        let (target, name) = (&self.target, self.target.display());
        let Some(adventure) = loaded.as_eamon() else {
            let title = loaded.game.title();
            let why =
                format!("is an adventure for {title}; an Eamon Deluxe folder holds only Eamon's");
            refuse!("`{}` {why}", self.from.display());
        };
        if target.exists() && !target.is_dir() {
            refuse!("`{name}` is a file; --to deluxe writes a folder");
        }
        let there =
            if target.exists() { eamon_files::files_in(target)? } else { Default::default() };
        let is_appending = self.append && there.contains_key(INDEX);
        let old = if is_appending {
            eamon_files::read_folder(target)?
        } else {
            Folder::new(&name.to_string(), [])
        };
        let mut folder = old.clone();
        let lost = folder.append(adventure)?;

        // The index goes last, so that one who is cut off in appending still has what they had.
        let files = Folder::FILES.into_iter().rev().filter(|it| folder.file(it) != old.file(it));
        if !is_appending && there.values().any(|path| self.is_input(loaded, path)) {
            refuse!("`{name}` is the original; name another folder");
        }
        if !is_appending
            && !self.force
            && let Some(file) = files.clone().rfind(|it| there.contains_key(it))
        {
            let append = if file == INDEX { "--append adds to it, and " } else { "" };
            refuse!("`{name}` has a {file} already; {append}--force replaces it");
        }
        if !target.exists() {
            fs::create_dir_all(target)
                .map_err(|error| Failure::Input(format!("cannot write `{name}`: {error}")))?;
            // A path such as `new/../old` leads to files only now that `new` is there.
            if !eamon_files::files_in(target)?.is_empty() {
                return self.write_deluxe(loaded);
            }
        }
        let staged = files.map(|file| {
            let path = there.get(file).cloned().unwrap_or_else(|| target.join(file));
            StagedFile::new(&path, folder.file(file).unwrap_or_default())
        });
        staged.collect::<Result<Vec<_>, _>>()?.into_iter().try_for_each(|it| it.commit(true))?;
        let title = adventure.title();
        let done = match folder.titles()?.len() {
            1 => format!("Wrote {title} to {name}."),
            number => format!("Added {title} as {name}:{number}."),
        };
        Ok((done, lost))
    }
}
