//! `grond add`.

mod disks;

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use grond_command::{Failure, refuse};
use grond_core::files::{Addition, AdventureLibrary, Home};
use grond_core::text::printable;
use grond_eamon::adventure::original::Disk;

use self::disks::Editions;
use crate::adventure::{Loaded, SCRIPT_EXTENSION, Scripts};
use crate::eamon_files::{self, Original};
use crate::input::read_all;
use crate::text_games::{TEXT_GAMES, is_library};

#[derive(Args)]
pub struct Add {
    /// An adventure, or a folder to search for adventures
    path: PathBuf,
    #[command(flatten)]
    scripts: Scripts,
}

/// Adds adventures, and reports on each.
struct Importer {
    home: Home,
    /// A report that cannot be written must not stop the adding.
    written: io::Result<()>,
    complete: usize,
    partial: usize,
    unreadable: usize,
    /// The disks that were passed over for another edition of their adventure.
    other_editions: usize,
    /// The disks of sets whose adventures are on other disks.
    further_disks: usize,
}

impl Add {
    pub fn run(self) -> Result<(), Failure> {
        let (path, scripts) = (&self.path, &self.scripts.scripts);
        let mut importer = Importer {
            home: Home::find(),
            written: Ok(()),
            complete: 0,
            partial: 0,
            unreadable: 0,
            other_editions: 0,
            further_disks: 0,
        };
        let (place, number) = eamon_files::split(path);
        let is_folder = fs::metadata(place).map_err(|it| Failure::unreadable(path, &it))?.is_dir();
        // With a script, a Deluxe folder is taken for its one adventure.
        if !is_folder || number.is_some() || (!scripts.is_empty() && eamon_files::is_deluxe(path)) {
            if is_script(path) {
                let advice = "is a script, not an adventure; add the adventure beside it";
                refuse!("`{}` {advice}", path.display());
            }
            let loaded = Loaded::file(None, path, scripts).inspect_err(|_| {
                importer.say(&format!("unreadable  {}", path.display()));
            })?;
            importer.add(path, loaded)?;
            return Ok(importer.written?);
        }
        if !scripts.is_empty() {
            refuse!("--script goes with one adventure, not a folder");
        }
        importer.search(path)?;
        let Importer { complete, partial, unreadable, other_editions, further_disks, .. } =
            importer;
        let passed_over = [
            (other_editions, "with another edition of one of these"),
            (further_disks, "of a set whose adventure is on another"),
        ];
        for (count, which) in passed_over.into_iter().filter(|(count, _)| *count > 0) {
            let disks = if count == 1 { "disk" } else { "disks" };
            importer.say(&format!("Passed over {count} {disks} {which}."));
        }
        if complete + partial + unreadable > 0 {
            importer
                .say(&format!("{complete} complete, {partial} partial, {unreadable} unreadable."));
        }
        if complete + partial == 0 {
            let none = "holds no adventure that can be read; they are .toml or .json files, \
                disk images, or Eamon Deluxe folders";
            refuse!("`{}` {none}", path.display());
        }
        Ok(importer.written?)
    }
}

impl Importer {
    /// Goes through a folder in the order of its names. What links lead to again is passed over.
    /// Disks are added last, when the best edition of each adventure is known.
    fn search(&mut self, folder: &Path) -> Result<(), Failure> {
        let (mut waiting, mut seen) = (vec![folder.to_owned()], BTreeSet::new());
        let mut editions = Editions::default();
        while let Some(path) = waiting.pop() {
            let is_folder = path.is_dir();
            if !(is_folder || may_be_adventure(&path))
                || path.canonicalize().is_ok_and(|real| !seen.insert(real))
            {
                continue;
            }
            if is_folder {
                if eamon_files::is_deluxe(&path) {
                    self.add_database(&path)?;
                }
                match contents(&path) {
                    Ok(paths) => waiting.extend(paths.into_iter().rev()),
                    Err(error) => self.refuse(&path, &Failure::unreadable(&path, &error)),
                }
            } else {
                let is_disk = Disk::is_named_so(&name(&path));
                match Loaded::file(None, &path, &[]) {
                    Ok(loaded) if is_disk => editions.offer(path, loaded),
                    Ok(loaded) => self.add(&path, loaded)?,
                    Err(_) if is_disk && disks::is_further_disk(&path) => self.further_disks += 1,
                    // It is added with each adventure that names it.
                    Err(_)
                        if read_all(std::slice::from_ref(&path))
                            .is_ok_and(|it| is_library(&it[0])) => {}
                    Err(cause) => self.refuse(&path, &cause),
                }
            }
        }
        self.other_editions = editions.others;
        self.further_disks += editions.further;
        editions.best.into_iter().try_for_each(|(path, loaded)| self.add(&path, loaded))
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
        let (title, game) = (loaded.adventure.title(), loaded.game);
        let (reach, is_disk) = (loaded.adventure.reach(), Disk::is_named_so(&name(path)));
        let (word, count) = match reach.is_complete() {
            true => ("complete", &mut self.complete),
            false => ("partial", &mut self.partial),
        };
        *count += 1;
        let number = disks::number(path).filter(|_| is_disk).map(|number| format!("#{number} "));
        let mut line =
            format!("{word:12}{}: {}{title}", path.display(), number.unwrap_or_default());
        if is_disk || !reach.is_complete() {
            line += &format!(" ({} of {} rooms)", reach.reachable(), reach.total());
        }
        line += if loaded.has_script() { ", with its script" } else { "" };
        match AdventureLibrary::of(&self.home, game.game()).add(
            title,
            path,
            loaded.attachments(),
        )? {
            Addition::Already => line += &format!("; already in {}", game.hall().name),
            Addition::Updated => line += "; replaces its earlier edition",
            // The default game's hall goes without saying.
            _ if game.game() == TEXT_GAMES[0].game() => {}
            _ => line += &format!("; now in {}", game.hall().name),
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
