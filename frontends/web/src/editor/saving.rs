//! Saving: only over the file that was opened, and in the encoding and line ends that it had.

use xxhash_rust::xxh3::xxh3_64;

use crate::failure::Failure;

/// Tells one content of a file from another. The page keeps it with unsaved work, so it must be the
/// same from one build to the next.
pub(super) fn stamp(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}

/// Refuses unless what is on disk is what the page has opened. With no stamp, it opened nothing.
pub(super) fn check(file: &str, old: Option<&[u8]>, opened: Option<&str>) -> Result<(), Failure> {
    let why = match (old.map(stamp).as_deref(), opened) {
        (now, opened) if now == opened => return Ok(()),
        (_, None) => "exists already; pick another name",
        (None, _) => "has been moved or deleted since it was opened, so nothing was saved",
        _ => "has changed on disk since it was opened, so nothing was saved",
    };
    Err(Failure::conflict(format!("`{file}` {why}")))
}

/// `text` as `old` was saved: with its line ends and its byte-order mark. Any other encoding
/// becomes UTF-8, which can hold whatever is typed.
pub(super) fn encoded(text: &str, old: &[u8]) -> Vec<u8> {
    let narrow: Vec<u8> = old.iter().copied().filter(|byte| *byte != 0).collect();
    let first_end = narrow.iter().position(|byte| *byte == b'\n');
    let is_crlf = first_end.is_some_and(|end| narrow[..end].ends_with(b"\r"));
    let text = if is_crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
    let marked = || std::iter::once(0xfeff).chain(text.encode_utf16());
    match old {
        [0xef, 0xbb, 0xbf, ..] => ["\u{feff}", &text].concat().into_bytes(),
        [0xff, 0xfe, ..] => marked().flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => marked().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}
