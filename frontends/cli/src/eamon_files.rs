//! Finding Eamon's original files: Apple II disk images, and Eamon Deluxe folders.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use grond_command::{Failure, refuse};
use grond_core::document::Source;
use grond_eamon::adventure::Adventure;
use grond_eamon::adventure::original::{Disk, Folder};

use crate::input::{is_binary, read};

/// The file that marks a folder of adventures.
pub const INDEX: &str = Folder::FILES[0];

/// Where an adventure in an original format is.
pub enum Original<'a> {
    Disk(Disk<'a>),
    /// With the number of one of its adventures.
    Folder(Folder, usize),
}

impl<'a> Original<'a> {
    /// `find_set` looks for the other disks of its set, as [`find_set_beside`] does.
    pub fn disk(
        path: &Path,
        bytes: &'a [u8],
        find_set: impl FnOnce(&mut Disk),
    ) -> Result<Self, Failure> {
        let mut disk = Disk::read(&path.display().to_string(), bytes)?;
        find_set(&mut disk);
        Ok(Self::Disk(disk))
    }

    /// The adventure that `FOLDER`, `FOLDER:N` or `FOLDER/NAME.DAT` names, if the path is such.
    pub fn folder(path: &Path) -> Result<Option<Self>, Failure> {
        let (place, number) = split(path);
        let Some(place) = folder_of(place, INDEX) else { return Ok(None) };
        if !is_deluxe(place) {
            refuse!(
                "`{}` is a folder with no {INDEX}, so not an Eamon Deluxe adventure; name a file in it",
                place.display()
            );
        }
        let folder = read_folder(place)?;
        let titles = folder.titles()?;
        if number.is_none() && titles.len() > 1 {
            let (name, count) = (place.display(), titles.len());
            let line = |(number, title)| format!("\n  {name}:{number}  {title}");
            let lines: String = (1..).zip(titles).map(line).collect();
            refuse!("`{name}` holds {count} adventures; pick one:{lines}");
        }
        Ok(Some(Self::Folder(folder, number.unwrap_or(1))))
    }

    /// A path for each adventure in an Eamon Deluxe folder.
    pub fn members(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
        let numbered = |number| {
            let mut path = folder.components().as_path().as_os_str().to_owned();
            path.push(format!(":{number}"));
            path.into()
        };
        Ok(match read_folder(folder)?.titles()?.len() {
            1 => vec![folder.to_owned()],
            count => (1..=count).map(numbered).collect(),
        })
    }

    pub fn adventure(&self, scripts: &[Source]) -> Result<Adventure, Failure> {
        Ok(match self {
            Self::Disk(disk) => disk.adventure(scripts)?,
            Self::Folder(folder, number) => folder.adventure(*number, scripts)?,
        })
    }
}

/// Looks for the rest of a disk's set in the folder that it is in.
pub fn find_set_beside(path: &Path, disk: &mut Disk) {
    let entries = fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten();
    let names: Vec<_> = entries.filter_map(|it| it.file_name().into_string().ok()).collect();
    disk.find_set(&names, |name| {
        read(&Some(path.with_file_name(name)).filter(|it| it.is_file())?).ok()
    });
}

/// The folder and the number in `FOLDER:N`. Any other path is left whole.
pub fn split(path: &Path) -> (&Path, Option<usize>) {
    let parts = path.to_str().and_then(|path| path.rsplit_once(':')).filter(|_| !path.exists());
    match parts.map(|(folder, number)| (Path::new(folder), number.parse())) {
        Some((folder, Ok(number))) if folder.is_dir() => (folder, Some(number)),
        _ => (path, None),
    }
}

/// The path if it is a folder, or the folder that it is in if it is a file of that name.
pub fn folder_of<'a>(path: &'a Path, file: &str) -> Option<&'a Path> {
    if path.is_dir() {
        return Some(path);
    }
    let is_it = path.is_file() && path.file_name()?.eq_ignore_ascii_case(file);
    is_it.then(|| path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new(".")))
}

/// Whether a file that is not text was meant for a disk image, so that it is told what is wrong.
pub fn is_named_as_disk(path: &Path, bytes: &[u8]) -> bool {
    let is_toml_or_json = !is_binary(bytes) && bytes.iter().any(|byte| b"={".contains(byte));
    Disk::is_named_so(&path.to_string_lossy()) && !is_toml_or_json
}

pub fn is_deluxe(folder: &Path) -> bool {
    let is_index = |entry: fs::DirEntry| entry.file_name().eq_ignore_ascii_case(INDEX);
    fs::read_dir(folder).is_ok_and(|entries| entries.flatten().any(is_index))
}

/// The path of each of Eamon Deluxe's files that the folder has, in whatever case.
pub fn files_in(folder: &Path) -> Result<BTreeMap<&'static str, PathBuf>, Failure> {
    let (mut files, unreadable) = (BTreeMap::new(), |error| Failure::unreadable(folder, &error));
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = Folder::FILES.into_iter().find(|it| entry.file_name().eq_ignore_ascii_case(it));
        if let Some(name) = name
            && files.insert(name, entry.path()).is_some()
        {
            let advice = "whose names differ only in case; remove one";
            refuse!("`{}` has two of {name}, {advice}", folder.display());
        }
    }
    Ok(files)
}

pub fn read_folder(folder: &Path) -> Result<Folder, Failure> {
    let files = files_in(folder)?.into_iter().map(|(name, path)| Ok((name.into(), read(&path)?)));
    let files = files.collect::<Result<Vec<_>, Failure>>()?;
    Ok(Folder::new(&folder.display().to_string(), files))
}
