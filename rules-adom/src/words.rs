//! Closed lists of words, such as the skills, and sets of them.

use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One of a closed list. Tables give it by its word, and saves by its place: add only at the end.
pub(crate) trait Word: Copy + Eq + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn index(self) -> usize;

    /// Its name among other games' statuses and timers.
    fn key(self) -> grond_core::Key;

    /// The one that is spelt so, in any case.
    fn named(word: &str) -> Option<Self> {
        Self::all().find(|it| it.word().eq_ignore_ascii_case(word))
    }

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }
}

/// Declares an enum that is a [`Word`].
macro_rules! words {
    ($(#[$meta:meta])* $kind:ident { $($(#[$doc:meta])* $name:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) enum $kind {
            $($(#[$doc])* #[serde(rename = $word)] $name,)+
        }

        impl $crate::words::Word for $kind {
            const ALL: &'static [Self] = &[$(Self::$name),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$name => $word,)+
                }
            }

            fn index(self) -> usize {
                self as usize
            }

            fn key(self) -> grond_core::Key {
                const KEYS: &[grond_core::Key] = &[$(grond_core::Key::new(concat!("adom.", $word))),+];
                KEYS[self as usize]
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::words::Word::word(*self))
            }
        }
    };
}

pub(crate) use words;

/// Some of a list of at most 128 words. It is written as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<W>(u128, PhantomData<W>);

impl<W: Word> Set<W> {
    pub(crate) fn has(self, word: W) -> bool {
        self.0 >> word.index() & 1 == 1
    }

    pub(crate) fn insert(&mut self, word: W) {
        const { assert!(W::ALL.len() <= 128) };
        self.0 |= 1 << word.index();
    }

    pub(crate) fn remove(&mut self, word: W) {
        self.0 &= !(1 << word.index());
    }

    pub(crate) fn add(&mut self, others: Self) {
        self.0 |= others.0;
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = W> + Clone {
        W::all().filter(move |word| self.has(*word))
    }
}

impl<W> Default for Set<W> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<W: Word> FromIterator<W> for Set<W> {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        let mut set = Self::default();
        words.into_iter().for_each(|word| set.insert(word));
        set
    }
}

impl<W> Serialize for Set<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, W: Word + Deserialize<'de>> Deserialize<'de> for Set<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Ok(Vec::<W>::deserialize(deserializer)?.into_iter().collect())
        } else {
            Ok(Self(u128::deserialize(deserializer)?, PhantomData))
        }
    }
}
