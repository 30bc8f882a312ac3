//! The words that a game lets its triggers use.

use super::{Args, Sort};
use crate::prelude::*;

/// The table of a game's types of item. With [`TYPE_FACT`], a trigger can say `each weapon here`.
pub const TYPE: Sort = Sort::Table("type");
/// The pattern of the fact that tells whether an item is of a [`TYPE`].
pub const TYPE_FACT: &str = "{item} is {a|an} {type}";

pub(super) type Fact = fn(&Context, &Args) -> i64;
pub(super) type EffectFn = fn(&mut Context, &Args);

/// Adds a table of [facts](Dialect::fact) to a [`Dialect`]. Each has its help as a doc comment, its
/// pattern, and its value as a truth or a number.
///
/// ```
/// use grond_core::prelude::*;
///
/// let mut dialect = grond_adventure::dialect();
/// grond_adventure::facts! { dialect, |world, args|
///     /// How strong it is.
///     "might of {monster}" => world.stat(args.thing(0), Stat::STRENGTH),
/// }
/// assert_eq!(dialect.facts().last().unwrap().help, "How strong it is.");
/// ```
#[macro_export]
macro_rules! facts {
    ($dialect:ident, |$world:ident, $args:ident|
     $(#[doc = $help:literal] $pattern:expr => $value:expr,)*) => {
        $(#[allow(unused_variables, reason = "not every fact reads both")]
        $dialect.fact($pattern, $help.trim_start(), |$world, $args| i64::from($value));)*
    };
}

/// Adds a table of [effects](Dialect::effect) to a [`Dialect`]. Each has its help as a doc comment,
/// its pattern, and what it does.
#[macro_export]
macro_rules! effects {
    ($dialect:ident, |$world:ident, $args:ident|
     $(#[doc = $help:literal] $pattern:expr => $effect:expr,)*) => {
        $(#[allow(unused_variables, reason = "not every effect has arguments")]
        $dialect.effect($pattern, $help.trim_start(), |$world, $args| { $effect; });)*
    };
}

/// Something that a trigger can wait for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hook {
    /// Its name, then what it can be narrowed to, such as `give {item} to {monster}`. A trigger
    /// may leave off either slot. The first is the event's subject, the second its other party.
    pub pattern: &'static str,
    /// Whether a trigger can run before it, or instead of it.
    pub can_cancel: bool,
    /// When it happens.
    pub help: &'static str,
}

impl Hook {
    /// A hook that triggers run before, after or instead of.
    pub const fn attempt(pattern: &'static str, help: &'static str) -> Self {
        Self { pattern, can_cancel: true, help }
    }

    /// A hook that triggers run only after.
    pub const fn moment(pattern: &'static str, help: &'static str) -> Self {
        Self { pattern, can_cancel: false, help }
    }

    /// The first word of its pattern.
    pub fn name(&self) -> Key {
        Key::new(self.pattern.split(' ').next().unwrap_or_default())
    }
}

/// A fact or an effect, as an author writes it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Phrase {
    /// Words and slots, such as `move {thing} to {place}`. [`Dialect`] lists the slots.
    pub pattern: &'static str,
    /// What it means.
    pub help: &'static str,
}

/// The hooks, facts and effects of one game's triggers.
///
/// A pattern's slots become its [`Args`], from left to right:
///
/// | Slot | Takes | Read with |
/// |---|---|---|
/// | `{item}`, `{monster}`, `{thing}` | a name of that kind, `it` or `other`; the last two also `player` | [`Args::thing`] |
/// | `{room}` | a room's name, `here`, `destination` or `room of THING` | [`Args::room`] |
/// | `{region}` | a region's name, or `rooms 10 to 25` | [`Args::has_room`] |
/// | `{place}` | a room, `here`, `nowhere`, or a thing to carry or hold it | [`Args::place`] |
/// | `{number}` | an expression | [`Args::number`] |
/// | `{text}` | the rest of the line | [`Args::text`] |
/// | `{direction}` | one of the ten | [`Args::direction`] |
/// | `{one\|of\|these}` | one of those words | [`Args::index`] |
/// | any other, such as `{effect}` | the name of an entry in that table of the game's | [`Args::index`] |
///
/// A slot for a thing, a room or a place also takes `each`, `any` or `a random` one. The phrase's
/// code still gets one at a time. A fact such as `{item} is lit` gives an adjective to pick by.
///
/// A hook's pattern may also have `{word}`, for words that the player types.
#[derive(Clone, Debug)]
pub struct Dialect {
    pub(super) hooks: Vec<Hook>,
    pub(super) facts: Vec<(Phrase, Fact)>,
    pub(super) effects: Vec<(Phrase, EffectFn)>,
    pub(super) reserved: Vec<&'static str>,
}

impl Dialect {
    /// Adds a hook.
    pub fn hook(&mut self, hook: Hook) -> &mut Self {
        self.hooks.push(hook);
        self
    }

    /// Adds a fact: a number, or a truth as 1 or 0.
    pub fn fact(&mut self, pattern: &'static str, help: &'static str, fact: Fact) -> &mut Self {
        self.facts.push((Phrase { pattern, help }, fact));
        self
    }

    /// Adds an effect. It changes the world, or raises intents that do. It takes the place of any
    /// with the same pattern.
    pub fn effect(
        &mut self,
        pattern: &'static str,
        help: &'static str,
        run: EffectFn,
    ) -> &mut Self {
        let new = (Phrase { pattern, help }, run);
        match self.effects.iter_mut().find(|(old, _)| old.pattern == pattern) {
            Some(old) => *old = new,
            None => self.effects.push(new),
        }
        self
    }

    /// Keeps a script from adding these words as verbs: the game's commands and answers that
    /// are not hooks.
    pub fn reserve(&mut self, words: impl IntoIterator<Item = &'static str>) -> &mut Self {
        self.reserved.extend(words);
        self
    }

    /// Every hook.
    pub fn hooks(&self) -> impl Iterator<Item = Hook> {
        self.hooks.iter().copied()
    }

    /// Every fact.
    pub fn facts(&self) -> impl Iterator<Item = Phrase> {
        self.facts.iter().map(|(phrase, _)| *phrase)
    }

    /// Every effect.
    pub fn effects(&self) -> impl Iterator<Item = Phrase> {
        self.effects.iter().map(|(phrase, _)| *phrase)
    }
}
