//! `grond add`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use grond_core::files::{Addition, AdventureLibrary, Home};
use grond_core::text::printable;
use grond_eamon::adventure::original::Disk;

use crate::adventure::{Loaded, SCRIPT_EXTENSION, Scripts, is_library};
use crate::failure::Failure;
use crate::family::Family;
use crate::original::{self, Original};

#[derive(Args)]
pub struct Add {
    /// An adventure, or a folder to search for adventures
    path: PathBuf,
    #[command(flatten)]
    scripts: Scripts,
}

/// Adds adventures, and reports on each.
struct Librarian {
    home: Home,
    /// A report that cannot be written must not stop the adding.
    written: io::Result<()>,
    complete: usize,
    partial: usize,
    unreadable: usize,
}

impl Add {
    pub fn run(self) -> Result<(), Failure> {
        let (path, scripts) = (&self.path, &self.scripts.scripts);
        let mut librarian = Librarian {
            home: Home::find(),
            written: Ok(()),
            complete: 0,
            partial: 0,
            unreadable: 0,
        };
        let (place, number) = original::split(path);
        let is_folder = fs::metadata(place).map_err(|it| Failure::unreadable(path, &it))?.is_dir();
        // With a script, a Deluxe folder is taken for its one adventure.
        if !is_folder || number.is_some() || (!scripts.is_empty() && original::is_deluxe(path)) {
            if is_script(path) {
                let advice = "is a script, not an adventure; add the adventure beside it";
                return Err(Failure::Input(format!("`{}` {advice}", path.display())));
            }
            let loaded = Loaded::file(None, path, scripts).inspect_err(|_| {
                librarian.say(&format!("unreadable  {}", path.display()));
            })?;
            librarian.add(path, loaded)?;
            return Ok(librarian.written?);
        }
        if !scripts.is_empty() {
            return Err(Failure::Input(
                "--script goes with one adventure, not a folder".to_owned(),
            ));
        }
        librarian.search(path)?;
        let Librarian { complete, partial, unreadable, .. } = librarian;
        if complete + partial + unreadable > 0 {
            librarian
                .say(&format!("{complete} complete, {partial} partial, {unreadable} unreadable."));
        }
        if complete + partial == 0 {
            let none = "holds no adventure that can be read; they are .toml or .json files, \
                disk images, or Eamon Deluxe folders";
            return Err(Failure::Input(format!("`{}` {none}", path.display())));
        }
        Ok(librarian.written?)
    }
}

impl Librarian {
    /// Goes through a folder in the order of its names. What links lead to again is passed over.
    fn search(&mut self, folder: &Path) -> Result<(), Failure> {
        let (mut waiting, mut seen) = (vec![folder.to_owned()], BTreeSet::new());
        while let Some(path) = waiting.pop() {
            let is_folder = path.is_dir();
            if !(is_folder || may_be_adventure(&path))
                || path.canonicalize().is_ok_and(|real| !seen.insert(real))
            {
                continue;
            }
            if is_folder {
                if original::is_deluxe(&path) {
                    self.add_database(&path)?;
                }
                match contents(&path) {
                    Ok(paths) => waiting.extend(paths.into_iter().rev()),
                    Err(error) => self.refuse(&path, &Failure::unreadable(&path, &error)),
                }
            } else {
                match Loaded::file(None, &path, &[]) {
                    Ok(loaded) => self.add(&path, loaded)?,
                    // It is added with each adventure that names it.
                    Err(_) if is_library(&path) => {}
                    Err(cause) => self.refuse(&path, &cause),
                }
            }
        }
        Ok(())
    }

    /// Adds each adventure of an Eamon Deluxe folder.
    fn add_database(&mut self, folder: &Path) -> Result<(), Failure> {
        let members = Original::members(folder).inspect_err(|cause| self.refuse(folder, cause));
        for path in members.unwrap_or_default() {
            match Loaded::file(None, &path, &[]) {
                Ok(loaded) => self.add(&path, loaded)?,
                Err(cause) => self.refuse(&path, &cause),
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &Path, loaded: Loaded) -> Result<(), Failure> {
        let loaded = loaded.or_with_bundled_script();
        let (title, family) = (loaded.adventure.title(), loaded.family);
        let mut line = if let Some((reachable, total)) = loaded.adventure.shortfall() {
            self.partial += 1;
            format!("partial     {}: {title} ({reachable} of {total} rooms)", path.display())
        } else {
            self.complete += 1;
            format!("complete    {}: {title}", path.display())
        };
        line += if loaded.has_script() { ", with its script" } else { "" };
        match AdventureLibrary::of(&self.home, family.game).add(
            title,
            path,
            loaded.attachments(),
        )? {
            Addition::Already => line += &format!("; already in {}", family.hall),
            Addition::Updated => line += "; replaces its earlier edition",
            _ if family == Family::EAMON => {}
            _ => line += &format!("; now in {}", family.hall),
        }
        self.say(&line);
        Ok(())
    }

    fn refuse(&mut self, path: &Path, cause: &Failure) {
        self.unreadable += 1;
        let cause = cause.to_string().trim_end().replace('\n', "\n            ");
        self.say(&format!("unreadable  {}\n            {cause}", path.display()));
    }

    fn say(&mut self, line: &str) {
        if self.written.is_ok() {
            self.written = writeln!(io::stdout(), "{}", printable(line));
        }
    }
}

/// Hidden files are left out, since editors and version control keep their own copies so.
fn contents(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    paths.filter(|path| !path.as_ref().is_ok_and(|path| name(path).starts_with('.'))).collect()
}

fn may_be_adventure(path: &Path) -> bool {
    let mut extensions = ["toml", "json"].iter().chain(&Disk::EXTENSIONS);
    extensions.any(|it| name(path).ends_with(&format!(".{it}"))) && !is_script(path)
}

fn is_script(path: &Path) -> bool {
    name(path).strip_suffix(SCRIPT_EXTENSION).is_some_and(|stem| stem.ends_with('.'))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
