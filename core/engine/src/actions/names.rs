//! Finding the things that typed words name.

use smallvec::SmallVec;

use super::{Action, Refusal};
use crate::text::{SPELLINGS, canonical, listed, same_but_for_case as same};
use crate::things::Id;

const ARTICLES: [&str; 5] = ["the", "a", "an", "some", "my"];
/// Words that join the parts of a name, and name nothing alone.
const JOINTS: [&str; 8] = ["and", "at", "from", "in", "of", "on", "to", "with"];
const LONGEST_ARTICLE: usize = "some".len();

/// A thing that the player might mean.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Referent<'a> {
    /// The thing.
    pub id: Id,
    /// Its name.
    pub name: &'a str,
    /// Its other names.
    pub synonyms: &'a [String],
    /// Of things that fit equally well, those with the lowest number are meant: 0 is at hand.
    pub remoteness: u8,
    /// Whether the player has yet to notice it. Only whole words name such a thing, and no
    /// question mentions it.
    pub concealed: bool,
    /// Whether the first letters of any word of its name will do, if nothing fits better.
    pub by_any_word: bool,
}

impl<'a> Referent<'a> {
    /// A thing at hand and in plain sight, with one name.
    pub const fn new(id: Id, name: &'a str) -> Self {
        Self { id, name, synonyms: &[], remoteness: 0, concealed: false, by_any_word: false }
    }

    /// The best fit in any of the [`SPELLINGS`], and the place of the first that gives it.
    fn best_fit(&self, typed: &str) -> Option<(Fit, usize)> {
        if typed.is_ascii() && self.name.is_ascii() && self.synonyms.iter().all(|it| it.is_ascii())
        {
            return Some((self.fit(typed)?, 0));
        }
        let fits = SPELLINGS.iter().zip(0..).filter_map(|(spell, place)| {
            let synonyms: Vec<_> = self.synonyms.iter().map(|it| spell(it).into_owned()).collect();
            let respelt = Referent { name: &spell(self.name), synonyms: &synonyms, ..*self };
            Some((respelt.fit(&spell(typed))?, place))
        });
        fits.min()
    }

    fn fit(&self, typed: &str) -> Option<Fit> {
        let name = without_article(self.name);
        let by_synonym = || {
            self.synonyms.iter().any(|synonym| {
                fit(without_article(synonym), typed).is_some_and(|fit| fit <= Fit::Plural)
            })
        };
        match fit(name, typed) {
            Some(fit) if fit < Fit::Synonym => Some(fit),
            _ if by_synonym() => Some(Fit::Synonym),
            _ if self.concealed => has_middle_words(name, typed).then_some(Fit::MiddleWords),
            None if has_middle_words(name, typed) => Some(Fit::MiddleWords),
            None if self.by_any_word && starts_later_word(name, typed) => Some(Fit::LaterWord),
            fit => fit,
        }
    }
}

/// How well words fit a name, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    /// Its first or last words.
    Words,
    /// Its first or last words, but for a plural's ending.
    Plural,
    Synonym,
    /// Its first or last letters.
    Letters,
    /// Whole words from its middle.
    MiddleWords,
    /// The first letters of a word other than its first.
    LaterWord,
}

/// Whether `typed` is whole words within `name`, and more than a word such as "of".
fn has_middle_words(name: &str, typed: &str) -> bool {
    let Some(last) = name.len().checked_sub(typed.len() + 2) else { return false };
    let is_at = |gap: usize| {
        let (bytes, end) = (name.as_bytes(), gap + 1 + typed.len());
        bytes[gap] == b' ' && bytes[end] == b' ' && same(&name[gap + 1..end], typed)
    };
    (1..=last).any(is_at) && !ARTICLES.iter().chain(&JOINTS).any(|word| same(word, typed))
}

fn starts_later_word(name: &str, typed: &str) -> bool {
    let gaps = name.bytes().take(name.len().saturating_sub(typed.len())).zip(1..);
    let gaps = gaps.filter(|(byte, _)| matches!(byte, b' ' | b'-'));
    let mut starts = gaps.filter_map(|(_, start)| name.get(start..start + typed.len()));
    !typed.is_empty() && starts.any(|start| same(start, typed))
}

fn look_alike(one: &str, other: &str) -> bool {
    one == other || same(&canonical(without_article(one)), &canonical(without_article(other)))
}

fn edge_fit(name: &str, typed: &str) -> Option<Fit> {
    let spare = name.len().checked_sub(typed.len()).filter(|_| !typed.is_empty())?;
    let rank = |neighbour: Option<char>| match neighbour {
        None => Fit::Exact,
        Some(c) if c.is_alphanumeric() => Fit::Letters,
        Some(_) => Fit::Words,
    };
    let start = name.split_at_checked(typed.len()).filter(|(start, _)| same(start, typed));
    let end = name.split_at_checked(spare).filter(|(_, end)| same(end, typed));
    let fits = [
        start.map(|(_, rest)| rank(rest.chars().next())),
        end.map(|(rest, _)| rank(rest.chars().next_back())),
    ];
    fits.into_iter().flatten().min()
}

/// A quick test that rules most names out: words that fit one share its first letter, or else its
/// last before any plural's ending.
fn may_fit(name: &str, typed: &str) -> bool {
    let last = |words: &str| words.bytes().rfind(|it| !matches!(it, b'e' | b'E' | b's' | b'S'));
    let differ = |one: Option<u8>, other: Option<u8>| {
        one.zip(other).is_some_and(|(a, b)| (a | b).is_ascii() && !a.eq_ignore_ascii_case(&b))
    };
    !(differ(name.bytes().next(), typed.bytes().next()) && differ(last(name), last(typed)))
}

#[inline]
fn fit(name: &str, typed: &str) -> Option<Fit> {
    if may_fit(name, typed) { close_fit(name, typed) } else { None }
}

fn close_fit(name: &str, typed: &str) -> Option<Fit> {
    let direct = edge_fit(name, typed);
    if direct.is_some_and(|fit| fit <= Fit::Words) {
        return direct;
    }
    let whole = |name, typed| edge_fit(name, typed).is_some_and(|fit| fit <= Fit::Words);
    let may_be_plural = |words: &str| matches!(words.as_bytes().last(), Some(b's' | b'S'));
    let by_plural = (may_be_plural(typed) || may_be_plural(name))
        && ["s", "es", "S", "ES"].iter().any(|ending| {
            typed.strip_suffix(ending).is_some_and(|singular| whole(name, singular))
                || name.strip_suffix(ending).is_some_and(|singular| whole(singular, typed))
        });
    if by_plural { Some(Fit::Plural) } else { direct }
}

/// `words` without "the", "a", "an", "some" or "my" in front.
pub fn without_article(words: &str) -> &str {
    let is_article = |word: &str| ARTICLES.iter().any(|it| it.eq_ignore_ascii_case(word));
    match words.bytes().take(LONGEST_ARTICLE + 1).position(|byte| byte == b' ') {
        Some(gap) if is_article(&words[..gap]) => &words[gap + 1..],
        _ => words,
    }
}

/// The things that `typed`, a part of `action`'s own text, names: none, one, or several that
/// share a name.
///
/// A whole name fits best, then its first or last words, then those but for a plural's ending,
/// then a synonym, its first or last letters, and last whole words from its middle. Case and articles
/// do not count. Nor do accents and the style of quotes, unless they tell two things apart.
///
/// # Errors
///
/// If differently named things fit equally well. Returned from a verb's check, that refusal
/// becomes a question to the player, and the answer completes the action.
///
/// ```
/// use grond_core::actions::{Referent, find};
/// use grond_core::prelude::*;
///
/// let (chest, silver) = (Id::nth(0), Id::nth(1));
/// let here = [Referent::new(silver, "silver chest"), Referent::new(chest, "chest")];
/// let action = Action::new("open the Chest");
/// assert_eq!(find(&action, action.operand(), here)?.as_slice(), [chest]);
/// # Ok::<(), Refusal>(())
/// ```
pub fn find<'a>(
    action: &Action,
    typed: &str,
    among: impl IntoIterator<Item = Referent<'a>>,
) -> Result<Named, Refusal> {
    let words = without_article(typed);
    let mut fitting = SmallVec::<[_; 4]>::new();
    for thing in among {
        if let Some(fit) = thing.best_fit(words) {
            fitting.push(((fit, thing.concealed, thing.remoteness), thing));
        }
    }
    fitting.sort_by_key(|(rank, _)| *rank);
    let Some(&(best, first)) = fitting.first() else { return Ok(Named::default()) };

    let mut names: SmallVec<[&str; 4]> = SmallVec::new();
    let rivals = fitting.iter().take_while(|(rank, _)| *rank == best && !first.concealed);
    for (_, thing) in rivals.take(9) {
        if !names.iter().any(|name| look_alike(name, thing.name)) {
            names.push(thing.name);
        }
    }
    if names.len() > 1 {
        let question = format!("Which do you mean: {}?", listed(&names, "or"));
        return Err(Refusal::unclear(question, action, typed, &names));
    }
    let namesakes = fitting.iter().filter(|(_, thing)| look_alike(thing.name, first.name));
    Ok(Named(namesakes.map(|(_, thing)| thing.id).collect()))
}

/// The things that some words name, the likeliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Named(SmallVec<[Id; 4]>);

impl Named {
    /// Their ids.
    pub fn as_slice(&self) -> &[Id] {
        &self.0
    }
}

/// Each way to cut `words` in two at one of the `prepositions`, from left to right. There may be
/// several, since a name can hold a preposition too.
///
/// ```
/// let cuts: Vec<_> = grond_core::actions::cuts("key to the gate TO hermit", &["to"]).collect();
/// assert_eq!(cuts, [("key", "the gate TO hermit"), ("key to the gate", "hermit")]);
/// ```
pub fn cuts<'a>(
    words: &'a str,
    prepositions: &'a [&str],
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let cut = move |(space, _): (usize, &str)| {
        let (word, rest) = words[space + 1..].split_once(' ')?;
        prepositions
            .iter()
            .any(|preposition| preposition.eq_ignore_ascii_case(word))
            .then_some((&words[..space], rest))
    };
    words.match_indices(' ').filter_map(cut).take(8)
}
