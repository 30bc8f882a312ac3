//! Reading the files that the user names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use grond_command::Failure;
use grond_core::document::{DocumentError, MAX_BYTES, Source};

/// Whether two paths lead to one regular file. Anything else is not opened, since a pipe would wait.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Source>, Failure> {
    paths.iter().map(|path| Ok(Source::decode(path.display().to_string(), &read(path)?)?)).collect()
}

/// Whether its start is full of control codes. UTF-16 is too, but has no three zeros in a row.
pub fn is_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1024)];
    let is_wide =
        matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, _, 0, ..] | [0, _, 0, ..]);
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    start.windows(3).any(|three| three == [0; 3]) || (!is_wide && controls > 4)
}

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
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

/// Tells the user, on the standard error, of what is doubtful in a file but does not stop the command.
pub fn warn(warnings: impl IntoIterator<Item = DocumentError>) {
    // If this fails, there is nowhere left to say so.
    warnings.into_iter().for_each(|warning| _ = writeln!(io::stderr(), "warning: {warning}"));
}
