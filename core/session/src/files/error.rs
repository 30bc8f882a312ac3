//! What can go wrong with a file, in words that name it, the cause and the remedy.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use grond_engine::replay::ReplayError;
use grond_engine::save::LoadError;
use grond_engine::saved::SaveError;
use grond_engine::text::printable;

use super::store::MAX_MIB;

/// A file could not be read or written. It is as it was before.
#[derive(Debug)]
pub struct FileError {
    path: PathBuf,
    writing: bool,
    problem: Box<Problem>,
}

/// The cause of a [`FileError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The system refused.
    #[error("{}", explain(.0))]
    Io(#[from] io::Error),
    /// The path leads to a folder, a device, a pipe or a broken link.
    #[error("it is not a regular file; give the name of a file, not of a folder or a device")]
    NotAFile,
    /// No save or replay is this large.
    #[error("it is larger than {MAX_MIB} MiB, the limit for a save or a replay")]
    TooLarge,
    /// It is another kind of Grond file.
    #[error("it is a {found}, not a {wanted}")]
    OtherKind {
        /// What it is.
        found: &'static str,
        /// What was asked for.
        wanted: &'static str,
    },
    /// It is not an earlier edition of the text that is to be written.
    #[error("it holds something else")]
    OtherText,
    /// A replay holds bytes that are not UTF-8.
    #[error("line {line}: this is not UTF-8 text, as a Grond replay is")]
    NotText {
        /// The first line that holds one, counted from 1.
        line: usize,
    },
    /// The text is not a replay.
    #[error(transparent)]
    Replay(ReplayError),
    /// The save is damaged, too new, or of a game that cannot be built.
    #[error(transparent)]
    Load(LoadError),
    /// The game cannot be put into a save.
    #[error(transparent)]
    Save(SaveError),
    /// It is no longer the save that a menu listed. Its name may have passed to another game.
    #[error("it has changed since it was listed, and is left as it is")]
    Changed,
    /// A write would replace a file that has this problem.
    #[error("a file of that name is in the way ({0}); pick another name, or move that file")]
    InTheWay(Box<Problem>),
    /// Another process is playing the game in this autosave.
    #[error("that game is being played in another window; quit it there first")]
    InUse,
    /// Another process has been changing the file for too long.
    #[error("another Grond is writing it, and seems to be stuck; end that one, and try again")]
    Busy,
    /// An autosave cannot be read, but the one before it can.
    #[error("{problem}. The autosave before it is whole: load {}", shown(.fallback))]
    HasFallback {
        /// What is wrong with the last autosave.
        problem: Box<Problem>,
        /// The one before it.
        fallback: PathBuf,
    },
}

impl FileError {
    pub(crate) fn reading<P: Into<Problem>>(path: &Path) -> impl FnOnce(P) -> Self {
        |problem| Self { path: path.to_owned(), writing: false, problem: Box::new(problem.into()) }
    }

    pub(crate) fn writing<P: Into<Problem>>(path: &Path) -> impl FnOnce(P) -> Self {
        |problem| Self { writing: true, ..Self::reading(path)(problem) }
    }

    pub(super) fn with_fallback(self, fallback: PathBuf) -> Self {
        Self { problem: Box::new(Problem::HasFallback { problem: self.problem, fallback }), ..self }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What went wrong.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let deed = if self.writing { "write" } else { "read" };
        write!(f, "cannot {deed} {}: {}", shown(&self.path), self.problem)
    }
}

impl std::error::Error for FileError {}

fn shown(path: &Path) -> String {
    // No system takes a longer path, and an error should not repeat a whole line of input.
    let start: String = path.to_string_lossy().chars().take(4096).collect();
    format!("`{}`", printable(&start).replace('\n', " "))
}

fn explain(error: &io::Error) -> String {
    use io::ErrorKind::*;
    let remedy = match error.kind() {
        NotFound => return "there is no such file or folder; check the path".to_owned(),
        NotADirectory | AlreadyExists => {
            return "a part of the path is a file, not a folder; check the path".to_owned();
        }
        PermissionDenied | ReadOnlyFilesystem => "change its permissions, or use another place",
        StorageFull | QuotaExceeded | FileTooLarge => "free some space, or use another disk",
        _ => "check the path, or use another",
    };
    format!("{}; {remedy}", printable(&error.to_string()))
}
