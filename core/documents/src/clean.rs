//! An author's words, made fit to show.

use crate::encoding::normalised;

/// `text` without control characters, or blanks at its ends. Line feeds stay, and a tab is a space.
///
/// ```
/// assert_eq!(grond_documents::clean(" Ding\u{7}!\r\nDong.\n"), "Ding!\nDong.");
/// ```
pub fn clean(text: &str) -> String {
    normalised(text.replace('\t', " ")).trim().to_owned()
}

/// Cleans text onto one line with one space between words, as a name must be.
pub fn one_line(text: &str) -> String {
    clean(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Joins lines that were wrapped to fit an editor. A blank line still parts paragraphs, and a
/// line that starts with `|` stays as it is.
pub fn reflowed(text: &str) -> String {
    let mut flowed = String::with_capacity(text.len());
    let mut gap = "";
    for line in text.lines() {
        if let Some(kept) = line.trim_start().strip_prefix('|') {
            flowed += if gap == " " { "\n" } else { gap };
            flowed += kept.strip_prefix(' ').unwrap_or(kept);
            gap = "\n";
        } else if line.trim().is_empty() {
            gap = if gap.is_empty() { "" } else { "\n\n" };
        } else {
            flowed += gap;
            flowed += line.trim();
            gap = " ";
        }
    }
    flowed
}
