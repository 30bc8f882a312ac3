//! Commands with two nouns, such as `give the key to the gate to the hermit`.

use std::ops::Deref;

use grond_engine::actions::{Action, Refusal, cuts};
use grond_engine::text::capitalised;
use grond_engine::things::Id;
use smallvec::{SmallVec, smallvec};

use crate::triggers::Subject;

/// What a noun may mean: things that share a name, the likeliest first, or else one [`Subject`]
/// that is no thing. It is never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Subjects(SmallVec<[Subject; 2]>);

impl Subjects {
    /// The things that `words` name, or the words themselves if there are none.
    pub fn named(things: &[Id], words: &str) -> Self {
        match things {
            [] => Subject::words(words).into(),
            things => Self(things.iter().copied().map(Subject::Thing).collect()),
        }
    }
}

impl From<Subject> for Subjects {
    fn from(subject: Subject) -> Self {
        Self(smallvec![subject])
    }
}

impl Deref for Subjects {
    type Target = [Subject];

    fn deref(&self) -> &[Subject] {
        &self.0
    }
}

/// Reads `words` as one noun, or as two with one of the words `between` them. `first` and `second`
/// read each side. With one noun, the second is [`Subject::None`].
///
/// A name may hold a preposition, so each place to cut is tried until both sides are things.
pub fn pair(
    words: &str,
    between: &[&str],
    first: impl Fn(&str) -> Result<Subjects, Refusal>,
    second: impl Fn(&str) -> Result<Subjects, Refusal>,
) -> Result<(Subjects, Subjects), Refusal> {
    let is_thing = |side: &Subjects| side.first().and_then(Subject::thing).is_some();
    let things = |(a, b): &(Subjects, Subjects)| u8::from(is_thing(a)) + u8::from(is_thing(b));
    let mut best = (first(words)?, Subjects::from(Subject::None));
    for (number, (before, after)) in cuts(words, between).enumerate() {
        let cut = (first(before)?, second(after)?);
        let whole_is_a_name = is_thing(&best.0) && best.1.first() == Some(&Subject::None);
        if whole_is_a_name && cut.0 == cut.1 {
            continue;
        }
        if things(&cut) > things(&best) || (number == 0 && !whole_is_a_name) {
            best = cut;
        }
    }
    Ok(best)
}

/// Reads "hermit the bottle" as the gift, and then who gets it. `recipient` and `gift` give
/// `None` for words that are no such thing.
pub fn recipient_first<G, R>(
    words: &str,
    recipient: impl Fn(&str) -> Option<R>,
    gift: impl Fn(&str) -> Result<Option<G>, Refusal>,
) -> Result<Option<(G, R)>, Refusal> {
    for (space, _) in words.match_indices(' ').take(8) {
        if let Some(who) = recipient(&words[..space])
            && let Some(gift) = gift(&words[space + 1..])?
        {
            return Ok(Some((gift, who)));
        }
    }
    Ok(None)
}

/// `words` without the first of them, if that is one of `fillers`.
pub fn without<'a>(words: &'a str, fillers: &[&str]) -> &'a str {
    match words.split_once(' ') {
        Some((first, rest)) if fillers.iter().any(|filler| filler.eq_ignore_ascii_case(first)) => {
            rest
        }
        _ => words,
    }
}

/// Refuses an action that stops short, by asking "Give the key to whom?", where `what` is "whom".
pub fn ask_for(so_far: &Action, what: &str) -> Refusal {
    Refusal::incomplete(&format!("{} {what}?", capitalised(so_far.as_str())), so_far)
}

/// The ways to take one meaning of each of two nouns, the likeliest first. There are at most 256.
pub fn meanings<'a>(
    firsts: &'a Subjects,
    seconds: &'a Subjects,
) -> impl Iterator<Item = (&'a Subject, &'a Subject)> {
    firsts.iter().take(16).flat_map(|first| seconds.iter().take(16).map(move |it| (first, it)))
}
