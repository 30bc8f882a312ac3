//! Every reference to nothing, from a reader that stops at the first.

use grond_documents::{DocumentError, Source};

/// How many times the files are read again at most, and how many bytes in all.
const MAX_READINGS: usize = 100;
const MAX_BYTES: usize = 8 << 20;

/// The references to nothing in an adventure and its scripts, in the order of their lines.
///
/// `read` is the game's reader. Each value that it trips over is left out, and it is tried again.
/// That stops at a mistake that cannot be left out, and after 100 readings, or fewer of a large
/// file. So there may be more, unless the list is empty.
pub fn dangling_references<T>(
    adventure: &Source,
    scripts: &[Source],
    mut read: impl FnMut(&Source, &[Source]) -> Result<T, DocumentError>,
) -> Vec<DocumentError> {
    let mut sources: Vec<Source> = [adventure].into_iter().chain(scripts).cloned().collect();
    let bytes: usize = sources.iter().map(|source| source.text().len()).sum();
    let mut found = Vec::new();
    for _ in 0..(MAX_BYTES / bytes.max(1)).clamp(1, MAX_READINGS) {
        let Err(error) = read(&sources[0], &sources[1..]) else { break };
        let file = sources.iter().position(|source| error.is_in(source));
        let is_new = file.is_none_or(|file| sources[file].leave_out(&error));
        if is_new && error.is_dangling() {
            found.push((file, error));
        }
        if !is_new || file.is_none() {
            break;
        }
    }
    found.sort_by_key(|(file, error)| (*file, error.position()));
    found.into_iter().map(|(_, error)| error).collect()
}
