//! A folder's disk images, among which one adventure may have several disks and several editions.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use grond_eamon::adventure::original::Disk;

use crate::adventure::Loaded;
use crate::eamon_files::find_set_beside;
use crate::input::read;

/// The best edition of each adventure, in the order in which the adventures were first met.
#[derive(Default)]
pub struct Editions {
    pub best: Vec<(PathBuf, Loaded)>,
    /// How many disks were passed over for another edition.
    pub others: usize,
    /// How many were passed over as another disk of a set whose data is divided.
    pub further: usize,
}

impl Editions {
    pub fn offer(&mut self, path: PathBuf, loaded: Loaded) {
        let is_same = |(_, kept): &&mut (PathBuf, Loaded)| {
            kept.as_eamon().zip(loaded.as_eamon()).is_some_and(|(a, b)| a.is_edition_of(b))
        };
        let Some(kept) = self.best.iter_mut().find(is_same) else {
            return self.best.push((path, loaded));
        };
        match with_its_set(&path, |disk| disk.is_divided()) {
            true => self.further += 1,
            false => self.others += 1,
        }
        if merit(&loaded) > merit(&kept.1) {
            *kept = (path, loaded);
        }
    }
}

/// An edition with a script is best, then one with more rooms to reach, then one with fewer repairs.
fn merit(loaded: &Loaded) -> impl Ord + use<> {
    let repairs = loaded.as_eamon().map_or(0, |it| it.warnings().len());
    (loaded.has_script(), loaded.adventure.reach().reachable(), Reverse(repairs))
}

/// Whether it is a disk of a set, and another disk beside it holds the adventure.
pub fn is_further_disk(path: &Path) -> bool {
    with_its_set(path, |disk| disk.holder().is_some())
}

/// Whether it is a disk of which that holds, once the rest of its set has been looked for.
fn with_its_set(path: &Path, holds: fn(&Disk) -> bool) -> bool {
    let bytes = read(path).unwrap_or_default();
    Disk::read(&path.display().to_string(), &bytes).is_ok_and(|mut disk| {
        find_set_beside(path, &mut disk);
        holds(&disk)
    })
}

/// The adventure's number in its library, which only a disk's name gives: after a `#`, at the
/// start, or as three digits by themselves.
pub fn number(path: &Path) -> Option<u16> {
    let name = path.file_stem()?.to_str()?;
    let is_other = |c: char| !c.is_ascii_digit();
    let leading = |text: &str| text.split(is_other).next().filter(|it| it.len() <= 3)?.parse().ok();
    let marked = name.split_once('#').and_then(|(_, after)| leading(after));
    marked
        .or_else(|| leading(name))
        .or_else(|| leading(name.split(is_other).find(|it| it.len() == 3)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_is_taken_from_the_name() {
        for (name, expected) in [
            ("a/007-tomb-2.do", Some(7)),
            ("Adventure #119 - Town (1988-06-16)(Side A).do", Some(119)),
            ("D3_001.DSK", Some(1)),
            ("1984.dsk", None),
            ("keep-2.dsk", None),
        ] {
            assert_eq!(number(Path::new(name)), expected, "{name}");
        }
    }
}
