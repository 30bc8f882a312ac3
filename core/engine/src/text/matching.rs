//! Comparing names as people see them, and not as they are encoded.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// The block of combining accents. Other scripts' marks, such as Devanagari's vowels, are letters.
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// `text` in one spelling for all that look like it: with straight quotes, plain hyphens and
/// spaces, and each accent joined to its letter. ASCII is borrowed as it is.
///
/// ```
/// assert_eq!(grond_core::text::canonical("Bob’s cafe\u{301}"), "Bob's café");
/// ```
pub fn canonical(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { plain_characters(text).nfkc().collect() }
}

/// The [canonical] spelling of `text`, without its accents.
///
/// ```
/// assert_eq!(grond_core::text::unaccented("Zoë’s épée"), "Zoe's epee");
/// ```
pub fn unaccented(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    plain_characters(text).nfkd().filter(|c| !ACCENTS.contains(c)).nfc().collect()
}

/// Whether two names differ at most in case, in accents, and in the style of their punctuation.
pub fn same_name(one: &str, other: &str) -> bool {
    distance(one, other).is_some()
}

/// The candidate with the [same name](same_name) as `typed`. Of several, it is the one that is
/// spelt most like it, and then the first.
///
/// ```
/// use grond_core::text::find_name;
///
/// let roster = [(1, "Zoë"), (2, "Zoe"), (3, "O’Neil")];
/// assert_eq!(find_name("zoe", roster), Some(2));
/// assert_eq!(find_name("o'neil", roster), Some(3));
/// ```
pub fn find_name<T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> Option<T> {
    let mut best: Option<(usize, T)> = None;
    for (candidate, name) in candidates {
        match distance(name.as_ref(), typed) {
            Some(0) => return Some(candidate),
            Some(found) if best.as_ref().is_none_or(|(least, _)| found < *least) => {
                best = Some((found, candidate));
            }
            _ => {}
        }
    }
    best.map(|(_, candidate)| candidate)
}

/// The spellings in which names are compared, from the strictest to the loosest.
pub(crate) const SPELLINGS: [fn(&str) -> Cow<'_, str>; 3] =
    [|text| text.into(), canonical, unaccented];

pub(crate) fn same_but_for_case(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
        || (!one.is_ascii() && one.to_lowercase() == other.to_lowercase())
}

/// The place of the first of the [`SPELLINGS`] in which the two are the same.
fn distance(one: &str, other: &str) -> Option<usize> {
    if one.is_ascii() && other.is_ascii() {
        return one.eq_ignore_ascii_case(other).then_some(0);
    }
    SPELLINGS.iter().position(|spell| same_but_for_case(&spell(one), &spell(other)))
}

/// Unicode's normal forms leave typographic punctuation and invisible characters as they are.
fn plain_characters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(|c| match c {
        '‘' | '’' | '‚' | '‛' | 'ʼ' | 'ʻ' | '′' | '´' => Some('\''),
        '“' | '”' | '„' | '‟' | '″' => Some('"'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{ad}' | '\u{200b}' | '\u{2060}' => None,
        _ => Some(c),
    })
}
