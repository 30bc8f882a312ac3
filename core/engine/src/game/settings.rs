//! Settings: `KEY=VALUE` pairs that plug-ins read while they are built.
//!
//! Reading a key declares it. A key that nobody read is an error that lists those that were.

use std::ops::RangeInclusive;

use bevy_ecs::prelude::Resource;

use super::Rules;
use crate::actions::Refusal;
use crate::errors::BuildError;
use crate::text;
use crate::text::quoted;

/// The longest name of a character, in characters.
const MAX_NAME: usize = 40;
/// The most numbers that are listed as a setting's values.
const MAX_OFFERED: u32 = 100;

impl Rules {
    /// The text of a setting, if it was given.
    pub fn setting(&mut self, key: &'static str) -> Option<&str> {
        self.settings_read.insert(key);
        self.recipe.setting(key)
    }

    /// Lists a setting's values in the [guide](crate::frame::Guide::settings), for a frontend to
    /// offer. [`choice_setting`](Self::choice_setting) and
    /// [`number_setting`](Self::number_setting) do so themselves.
    pub fn offer_values(
        &mut self,
        key: &'static str,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> &mut Self {
        self.guide.settings.insert(key, values.into_iter().map(|it| it.to_string()).collect());
        self
    }

    /// A setting that is a whole number in `range`.
    pub fn number_setting(
        &mut self,
        key: &'static str,
        range: RangeInclusive<i32>,
    ) -> Result<Option<i32>, BuildError> {
        if range.end().abs_diff(*range.start()) < MAX_OFFERED {
            self.offer_values(key, range.clone());
        }
        let parse = |value: &str| {
            let (least, most) = (range.start(), range.end());
            let fault = match value.trim().parse::<i32>() {
                Ok(number) if range.contains(&number) => return Ok(number),
                Ok(number) if number > *most => format!("is above {most}"),
                Ok(_) => format!("is below {least}"),
                Err(_) => "is out of range, or not a whole number".to_owned(),
            };
            let value = quoted(value);
            Err(BuildError::Setting(format!(
                "the {key} setting {value} {fault}; use a number from {least} to {most}"
            )))
        };
        self.setting(key).map(parse).transpose()
    }

    /// A setting that is one of some words, in any case, each of which stands for a value.
    pub fn choice_setting<T: Copy>(
        &mut self,
        key: &'static str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, BuildError> {
        self.offer_values(key, choices.iter().map(|(word, _)| word));
        let parse = |value: &str| {
            let choice = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value.trim()));
            choice.map(|(_, choice)| *choice).ok_or_else(|| {
                BuildError::Setting(text::unknown(
                    &format!("{key} setting"),
                    value,
                    choices.iter().map(|(word, _)| *word),
                ))
            })
        };
        self.setting(key).map(parse).transpose()
    }

    /// The content [attached](crate::recipe::Recipe::attach) under that name.
    pub fn attachment(&self, name: &str) -> Option<&str> {
        self.recipe.attachments.get(name).map(AsRef::as_ref)
    }

    /// Everything attached, as names and texts, in the order of the names.
    pub fn attachments(&self) -> impl Iterator<Item = (&str, &str)> {
        self.recipe.attachments.iter().map(|(name, text)| (name.as_str(), text.as_ref()))
    }

    /// Attaches bundled content, unless something has that name already. Saves then embed it,
    /// and still open when a later release bundles something else.
    pub fn attach_default(&mut self, name: &str, text: &str) -> &mut Self {
        self.recipe.attachments.entry(name.to_owned()).or_insert_with(|| text.into());
        self
    }

    pub(super) fn refuse_unread_settings(&self) -> Result<(), BuildError> {
        // A replay keeps each setting on a line of its own.
        if let Some((key, _)) =
            self.recipe.settings.iter().find(|(_, value)| value.contains(text::is_steering))
        {
            return Err(BuildError::Setting(format!(
                "the setting {} holds a control character; remove it",
                quoted(key)
            )));
        }
        match self.recipe.settings.keys().find(|key| !self.settings_read.contains(key.as_str())) {
            Some(key) => Err(BuildError::Setting(text::unknown(
                "setting",
                key,
                self.settings_read.iter().copied(),
            ))),
            None => Ok(()),
        }
    }
}

/// A ready-made character for testing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bench {
    /// A poor beginner.
    Weak,
    /// A fair character with some experience.
    Medium,
    /// One that should win.
    Tough,
}

impl Bench {
    /// Each after its value of the `bench` setting, from the weakest.
    pub const NAMED: [(&str, Self); 3] =
        [("weak", Self::Weak), ("medium", Self::Medium), ("tough", Self::Tough)];
}

/// The settings about the new character that every game has. Its world plug-in heeds them.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub struct Newcomer {
    /// `name`: what they are called.
    pub name: Option<String>,
    /// `bench`: a ready-made character, in place of a rolled one.
    pub bench: Option<Bench>,
    /// `create=ask`: the player makes the character. By default it is rolled from the seed.
    pub ask: bool,
}

impl Newcomer {
    /// `typed` as a character's name, or why it cannot be one.
    pub fn valid_name(typed: &str) -> Result<&str, Refusal> {
        let name = typed.trim();
        if (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(text::is_steering) {
            return Ok(name);
        }
        let typed = quoted(typed);
        Err(Refusal::new(format!(
            "{typed} cannot be a name; use 1 to {MAX_NAME} printable characters."
        )))
    }

    pub(super) fn read(rules: &mut Rules) -> Result<Self, BuildError> {
        let name = rules
            .setting("name")
            .map(Self::valid_name)
            .transpose()
            .map_err(|refusal| BuildError::Setting(refusal.to_string()))?;
        Ok(Self {
            name: name.map(str::to_owned),
            bench: rules.choice_setting("bench", &Bench::NAMED)?,
            ask: rules
                .choice_setting("create", &[("ask", true), ("auto", false)])?
                .unwrap_or(false),
        })
    }
}
