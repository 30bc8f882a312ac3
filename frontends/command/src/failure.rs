//! How a command fails: what it says, and with which status.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[cfg(not(target_family = "wasm"))]
use grond_core::batch::BatchError;
#[cfg(feature = "documents")]
use grond_core::document::DocumentError;
use grond_core::files::FileError;
use grond_core::game::BuildError;
use grond_core::session::HostError;
use grond_core::text::printable;

/// Returns a [`Failure::Input`] with a formatted message.
#[macro_export]
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::Failure::Input(format!($($message)+)))
    };
}

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The command did its work, and found something wrong.
    #[error("{0}")]
    Fault(String),
    /// What the command was given is of no use.
    #[error("{0}")]
    Input(String),
    /// A mistake in the arguments, or a request for help.
    #[cfg(not(target_family = "wasm"))]
    #[error(transparent)]
    Usage(#[from] clap::Error),
    /// The game cannot be started.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// A file cannot be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A file that a person wrote has mistakes.
    #[cfg(feature = "documents")]
    #[error("{}", each_as_an_error(.0))]
    Document(#[from] DocumentError),
    /// The command has printed what is wrong.
    #[error("")]
    Found,
    /// The game's host has failed.
    #[error(transparent)]
    Host(#[from] HostError),
    /// The output has failed, or its reader has gone.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// A file that the user named cannot be read.
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file or folder; check the path".to_owned(),
            _ => error.to_string(),
        };
        Self::Input(format!("cannot read `{}`: {cause}", path.display()))
    }

    /// Tells the user, and gives the exit status: 1 for what a check found, and 2 for a mistake.
    pub fn report(self) -> ExitCode {
        let (status, words) = match self {
            // The reader has all that it wants, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Found => return ExitCode::FAILURE,
            #[cfg(not(target_family = "wasm"))]
            Self::Usage(help) if !help.use_stderr() => {
                return help
                    .print()
                    .map_or_else(|e| Self::Output(e).report(), |()| ExitCode::SUCCESS);
            }
            #[cfg(not(target_family = "wasm"))]
            Self::Usage(mistake) => (2, mistake.to_string()),
            Self::Fault(fault) => (1, format!("error: {fault}")),
            other => (2, format!("error: {other}")),
        };
        // If this fails too, there is nowhere left to say so.
        _ = writeln!(io::stderr(), "{}", printable(words.trim_end()));
        status.into()
    }
}

/// Every mistake, with `error: ` before each but the first, which gets it when it is reported.
#[cfg(feature = "documents")]
fn each_as_an_error(error: &DocumentError) -> String {
    error.clone().into_all().map(|it| it.to_string()).collect::<Vec<_>>().join("\nerror: ")
}

/// Writes lines to the standard output, in such a way that they cannot steer a terminal.
pub fn print(text: &str) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", printable(text.strip_suffix('\n').unwrap_or(text)))?)
}

#[cfg(not(target_family = "wasm"))]
impl From<grond_terminal::Error> for Failure {
    fn from(error: grond_terminal::Error) -> Self {
        match error {
            grond_terminal::Error::Output(error) => Self::Output(error),
            other => Self::Input(other.to_string()),
        }
    }
}

#[cfg(not(target_family = "wasm"))]
impl From<grond_jsonl::Error> for Failure {
    fn from(error: grond_jsonl::Error) -> Self {
        match error {
            grond_jsonl::Error::Output(error) => Self::Output(error),
            other => Self::Input(other.to_string()),
        }
    }
}

#[cfg(not(target_family = "wasm"))]
impl From<BatchError> for Failure {
    fn from(error: BatchError) -> Self {
        match error {
            BatchError::Play { .. } => Self::Fault(error.to_string()),
            other => Self::Input(other.to_string()),
        }
    }
}
