//! Small helpers for text that people type and read.

mod matching;

use std::borrow::Cow;
use std::fmt::{self, Display};

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

pub(crate) use self::matching::{SPELLINGS, same_but_for_case};
pub use self::matching::{canonical, find_name, same_name, unaccented};

/// The longest line of input that is read, in bytes.
pub const MAX_LINE: usize = 64 * 1024;

/// `text` with every character that could steer a terminal replaced by `�`. Line feeds stay.
///
/// ```
/// assert_eq!(grond_core::text::printable("a\u{1b}[2J\tb"), "a\u{fffd}[2J b");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(|c| c != '\n' && is_steering(c)) {
        return text.into();
    }
    let tame = |c| match c {
        '\n' => c,
        '\t' => ' ',
        _ if is_steering(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(tame).collect::<String>().into()
}

/// Control characters, and the marks that reverse the direction of the text after them.
#[doc(hidden)]
pub fn is_steering(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone's input, fit to stand in an error message: in backticks, printable and short.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{more}`", printable(&start).replace('\n', " "))
}

/// `text` with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map_or_else(String::new, |first| first.to_uppercase().chain(chars).collect())
}

/// An error's text as a sentence. One that quotes lines of a file gets no full stop.
pub fn sentence(error: impl Display) -> String {
    let text = error.to_string();
    // A file's name must keep its case.
    let is_path = text.split(' ').next().is_some_and(|first| first.contains(['.', '/']));
    let text = if is_path { text } else { capitalised(&text) };
    if text.ends_with(['.', '?', '!']) || text.contains('\n') { text } else { text + "." }
}

/// "a" or "an", by the first letter of `name`.
///
/// ```
/// assert_eq!(["axe", "Orc", "bow"].map(grond_core::text::a_or_an), ["an", "an", "a"]);
/// ```
pub fn a_or_an(name: &str) -> &'static str {
    if name.starts_with(|first| "aeiouAEIOU".contains(first)) { "an" } else { "a" }
}

/// A list in words.
///
/// ```
/// assert_eq!(grond_core::text::listed(["axe", "bow", "club"], "or"), "axe, bow or club");
/// ```
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// The known word that `typed` is most likely a slip for, if any is close.
///
/// ```
/// use grond_core::text::closest;
///
/// assert_eq!(closest("pary", ["zap", "pray"]), Some("pray"));
/// assert_eq!(closest("dance", ["zap", "pray"]), None);
/// ```
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing is quadratic, and nothing this long is a slip.
    if typed.len() > 100 {
        return None;
    }
    let typed = typed.to_lowercase();
    known
        .into_iter()
        .filter(|word| word.len().abs_diff(typed.len()) <= 4)
        .map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word))
        .filter(|(slips, word)| *slips <= word.len().max(typed.len()) / 3)
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, word)| word)
}

/// Whether one letter more, less or different, or two that have changed places, would make `word`.
///
/// ```
/// use grond_core::text::is_one_slip_from;
///
/// assert!(is_one_slip_from("strenght", "strength") && !is_one_slip_from("strength", "strength"));
/// ```
pub fn is_one_slip_from(typed: &str, word: &str) -> bool {
    typed.len().abs_diff(word.len()) <= 4 && strsim::osa_distance(typed, word) == 1
}

/// The sentence for a word that is not among the known ones: it suggests one, and lists all.
///
/// ```
/// assert_eq!(
///     grond_core::text::unknown("bot", "smrat", ["random", "smart"]),
///     "there is no bot `smrat` (did you mean `smart`?); use random or smart",
/// );
/// ```
pub fn unknown<'a>(what: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let guess = closest(typed, known.iter().copied())
        .map_or_else(String::new, |word| format!(" (did you mean `{word}`?)"));
    format!("there is no {what} {}{guess}; use {}", quoted(typed), listed(known, "or"))
}

/// Text that needs no allocation while it is short. It reads as a `str`.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ShortText(CompactString);

impl ShortText {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::ops::Deref for ShortText {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for ShortText {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<ShortText> for String {
    fn from(text: ShortText) -> Self {
        text.0.into()
    }
}

impl<T: AsRef<str> + ?Sized> PartialEq<&T> for ShortText {
    fn eq(&self, other: &&T) -> bool {
        self.as_str() == other.as_ref()
    }
}

impl PartialEq<str> for ShortText {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl Display for ShortText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for ShortText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
