//! From bytes to text, in whatever way an editor saved them.

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;

/// A file is larger than [`MAX_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file is too large; the limit is 64 MiB")]
#[non_exhaustive]
pub struct TooLarge;

/// What Windows-1252 has at 0x80 to 0x9f, where it differs from Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// The text of a file in UTF-8 or UTF-16, with or without a byte-order mark, or else in
/// Windows-1252. Its lines end in line feeds, and no other control character but tab is left.
///
/// ```
/// assert_eq!(grond_core::document::decode(b"caf\xe9\r\n").unwrap(), "café\n");
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, TooLarge> {
    if bytes.len() > MAX_BYTES {
        return Err(TooLarge);
    }
    Ok(normalised(match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // These files open with ASCII, in which every other byte of UTF-16 is 0.
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), str::to_owned),
    }))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let character = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => byte.into(),
    };
    bytes.iter().map(character).collect()
}

/// `text` with line feeds for line ends, and without what cannot be seen or could do harm.
pub(super) fn normalised(text: String) -> String {
    let is_unwanted =
        |c| !matches!(c, '\n' | '\t') && (crate::text::is_steering(c) || c == '\u{feff}');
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
