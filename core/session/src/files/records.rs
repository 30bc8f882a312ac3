//! A file of like records, which several processes may change.

use std::io;
use std::path::PathBuf;

use grond_engine::saved::{FileFormat, SaveError, Saved, SavedType, Section, Shapes};

use super::store::{self, WriteLock};
use super::{FileError, Problem};

/// The archive container, with a section for the shape of the records and one for each of
/// them. No file means no records.
#[derive(Clone, Debug)]
pub(super) struct Records {
    pub(super) kind: FileFormat,
    pub(super) path: PathBuf,
}

impl Records {
    /// It needs no lock, since a write replaces the file whole.
    pub(super) fn read<T: Saved>(&self) -> Result<Vec<T>, FileError> {
        match store::read(&self.path) {
            Err(Problem::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            bytes => bytes.and_then(|it| self.parse(&it)).map_err(FileError::reading(&self.path)),
        }
    }

    /// Replaces the records, unless the file that is there cannot be read.
    pub(super) fn write<T: Saved>(&self, _: &WriteLock, records: &[T]) -> Result<(), FileError> {
        let write = || {
            let sections: Result<Vec<_>, _> = records.iter().map(Section::of).collect();
            let sections = sections.map_err(SaveError::encoding(T::NAME)).map_err(Problem::Save)?;
            let shapes = Shapes::section([SavedType::of::<T>()]);
            let bytes =
                self.kind.write(&[&shapes].into_iter().chain(&sections).collect::<Vec<_>>());
            store::make_folder_for(&self.path)?;
            store::write(&self.path, &bytes, |old| self.parse::<T>(old).map(drop))
        };
        write().map_err(FileError::writing(&self.path))
    }

    /// Waits until no other process is changing the file.
    pub(super) fn lock(&self) -> Result<WriteLock, FileError> {
        WriteLock::take(&self.path.with_added_extension("lock"))
            .map_err(FileError::writing(&self.path))
    }

    fn parse<T: Saved>(&self, bytes: &[u8]) -> Result<Vec<T>, Problem> {
        let records = self.kind.read(bytes).and_then(|mut sections| {
            Shapes::check(&mut sections, [SavedType::of::<T>()])?;
            sections.iter().map(Section::value).collect()
        });
        records.map_err(|error| Problem::Load(error.into()))
    }
}
