//! The parts that plug-ins play.

use std::fmt;

/// The part that a plug-in plays. A game has one world and one combat plug-in, at most one
/// each for magic and progression, and any number of extras.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The character, the places, the monsters' minds and the commands.
    World,
    /// Resolves [`Attack`](crate::combat::Attack).
    Combat,
    /// Resolves [`Cast`](crate::combat::Cast), and brings its spells' verbs.
    Magic,
    /// Rewards deeds with experience and levels.
    Progression,
    /// Anything else.
    Extra,
}

impl Role {
    /// The roles that one game's plug-in can take over from another's.
    pub(crate) const PARTS: [Self; 3] = [Self::Combat, Self::Magic, Self::Progression];

    /// Its name in lower case. For a part, this is also the setting that picks one.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::World => "world",
            Self::Combat => "combat",
            Self::Magic => "magic",
            Self::Progression => "progression",
            Self::Extra => "extra",
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
