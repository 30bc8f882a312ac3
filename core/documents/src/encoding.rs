//! From bytes to text, in whatever way an editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;

/// A file is larger than [`MAX_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file is too large; the limit is 64 MiB")]
#[non_exhaustive]
pub struct TooLarge;

/// How a file was read that is not sound Unicode, so that its letters may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Guess {
    pub(super) encoding: &'static Encoding,
    /// The line of the first byte that is not Unicode, counted from 1.
    pub(super) line: usize,
}

/// The text of a file in UTF-8 or UTF-16, or else in the older encoding that it seems to be in.
/// Its lines end in line feeds, and no other control character but tab is left.
/// [`Source::decode`](crate::source::Source::decode) also tells which encoding that was.
///
/// ```
/// assert_eq!(grond_core::document::decode(b"un caf\xe9\r\n").unwrap(), "un café\n");
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, TooLarge> {
    decode_with_guess(bytes).map(|(text, _)| text)
}

pub(super) fn decode_with_guess(bytes: &[u8]) -> Result<(String, Option<Guess>), TooLarge> {
    if bytes.len() > MAX_BYTES {
        return Err(TooLarge);
    }
    // A byte-order mark overrides the encoding that is asked for.
    let (text, unicode, is_malformed) = unmarked_unicode(bytes).decode(bytes);
    if !is_malformed {
        return Ok((normalised(text.into_owned()), None));
    }
    let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    let line = 1 + normalised(sound.to_owned()).matches('\n').count();
    let likeliest = if unicode == UTF_8 { detect(bytes) } else { unicode };
    let (text, encoding, _) = likeliest.decode(bytes);
    Ok((normalised(text.into_owned()), Some(Guess { encoding, line })))
}

/// `chardetng` does not look for UTF-16. These files open with ASCII, which has a zero byte there.
fn unmarked_unicode(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A Western domain leans it to Windows-1252. With none, it reads a lone `£` as a Polish `Ł`.
    detector.guess(Some(b"uk"), Utf8Detection::Deny)
}

/// `text` with line feeds for line ends, and without what cannot be seen or could do harm.
pub(super) fn normalised(text: String) -> String {
    let is_unwanted =
        |c| !matches!(c, '\n' | '\t') && (grond_engine::text::is_steering(c) || c == '\u{feff}');
    if !text.contains(is_unwanted) {
        return text;
    }
    let mut text = without_escape_codes(&text).replace("\r\n", "\n").replace('\r', "\n");
    text.retain(|c| !is_unwanted(c));
    text
}

/// `text` without codes such as `ESC [ 32 m`, which set a terminal's colour or move its cursor.
fn without_escape_codes(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let end = part.trim_start_matches(|c| matches!(c, '0'..='9' | ';' | ':' | '?'));
        match end.strip_prefix(|c: char| c.is_ascii_alphabetic()) {
            Some(rest) => kept += rest,
            None => kept.extend(["[", part]),
        }
    }
    kept
}

impl Guess {
    /// What to tell the file's author.
    pub(super) fn advice(self) -> String {
        let (name, line) = (self.encoding.name(), self.line);
        if self.encoding.output_encoding() == UTF_8 {
            return format!(
                "the file was read as {name}, but line {line} has bytes that are not, which show \
                 as `\u{fffd}`; type them again"
            );
        }
        format!(
            "the file was read as {name}, since line {line} is not UTF-8; \
             if letters look wrong, mend that line, or save the file as UTF-8"
        )
    }
}
