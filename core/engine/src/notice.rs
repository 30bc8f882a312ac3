//! An event for all the small things that a text game has to say.

use serde::Serialize;

use crate::events::{Event, Narrator};
use crate::glyph::Colour;
use crate::text::capitalised;
use crate::things::Id;

/// A small happening, with its sentence as a template that is filled in only when it is read.
///
/// In the template, `{a}` and `{b}` are the two things ("the orc"), `{A}` and `{B}` the same to
/// start a sentence, `{a's}` and `{A's}` the first's possessive, and `{n}` the number. `{take|takes}`
/// is a verb that agrees with the first thing.
///
/// ```
/// use grond_core::prelude::*;
///
/// fn report(events: &mut Events, thief: Id, loot: Id) {
///     events.log(Notice::new("steal", "{A} {pocket|pockets} {b}.").of(thief).and(loot));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Notice {
    /// What happened, as a word that programs can rely on.
    pub what: &'static str,
    /// The first thing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Id>,
    /// The second thing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object: Option<Id>,
    /// The number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<i64>,
    #[serde(skip)]
    template: &'static str,
    #[serde(skip)]
    colour: Colour,
}

impl Notice {
    /// A notice about nothing in particular yet.
    pub const fn new(what: &'static str, template: &'static str) -> Self {
        Self { what, subject: None, object: None, amount: None, template, colour: Colour::Plain }
    }

    /// With its first thing.
    #[must_use]
    pub const fn of(self, subject: Id) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// With its second thing.
    #[must_use]
    pub const fn and(self, object: Id) -> Self {
        Self { object: Some(object), ..self }
    }

    /// With its number.
    #[must_use]
    pub fn amount(self, amount: impl Into<i64>) -> Self {
        Self { amount: Some(amount.into()), ..self }
    }

    /// With the colour of its sentence.
    #[must_use]
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Its sentence, with the slots not yet filled.
    pub const fn template(&self) -> &'static str {
        self.template
    }

    fn fill(&self, slot: &str, narrator: &Narrator) -> Option<String> {
        Some(match slot {
            "a" => narrator.the(self.subject?),
            "b" => narrator.the(self.object?),
            "a's" => narrator.whose(self.subject?),
            "A" | "B" | "A's" => capitalised(&self.fill(&slot.to_lowercase(), narrator)?),
            "n" => self.amount?.to_string(),
            _ => slot
                .split_once('|')
                .map(|(you, other)| if self.subject == Some(Id::PLAYER) { you } else { other })?
                .to_owned(),
        })
    }
}

impl Event for Notice {
    const KIND: &'static str = "notice";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let mut parts = self.template.split(['{', '}']);
        let mut sentence = parts.next()?.to_owned();
        while let (Some(slot), Some(text)) = (parts.next(), parts.next()) {
            sentence += self.fill(slot, narrator).as_deref().unwrap_or("something");
            sentence += text;
        }
        Some(sentence)
    }

    fn colour(&self) -> Colour {
        self.colour
    }

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        self.subject.into_iter().chain(self.object)
    }
}

/// Words that were not known until play: a trigger's text, say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Told {
    /// The words.
    pub text: String,
    #[serde(skip)]
    colour: Colour,
}

impl Told {
    /// The event that tells `text`.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), colour: Colour::Plain }
    }

    /// With the colour of the words.
    #[must_use]
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

impl Event for Told {
    const KIND: &'static str = "text";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(self.text.clone())
    }

    fn colour(&self) -> Colour {
        self.colour
    }
}
