//! Saving: only over the file that was opened, and in the encoding and line ends that it had.

use encoding_rs::{Encoding, UTF_8};
use grond_core::document::{Source, decode};
use grond_core::text::sentence;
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

/// What the writer is told of a file that is not Unicode.
pub(super) fn notice(source: &Source) -> Option<String> {
    let warning = sentence(source.encoding_warning()?.message());
    let Some(encoding) = older_encoding(source) else { return Some(warning) };
    let name = encoding.name();
    Some(format!("{warning} It is saved as {name} too, or as UTF-8 if that cannot hold the text."))
}

fn older_encoding(source: &Source) -> Option<&'static Encoding> {
    Encoding::for_label(source.guessed_encoding()?.as_bytes())
        .filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// `text` in the older encoding that `old` was read as, if it would be read back the same. The
/// writer's bytes then stay as they were, even if that encoding was a wrong guess.
fn in_older_encoding(text: &str, old: &[u8]) -> Option<Vec<u8>> {
    let (bytes, ..) = older_encoding(&Source::decode("", old).ok()?)?.encode(text);
    (decode(&bytes) == decode(text.as_bytes())).then(|| bytes.into_owned())
}

/// `text` as `old` was saved: with its line ends, its byte-order mark and its encoding.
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
        _ => in_older_encoding(&text, old).unwrap_or_else(|| text.into_bytes()),
    }
}
