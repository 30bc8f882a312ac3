//! The games that have adventures, and what the commands need of each.

use grond_core::adventures::{Adventurer, Finding, Listing};
use grond_core::document::{DocumentError, Source};
use grond_core::session::Host;
use grond_core::text::unknown;
use grond_eamon::EamonHost;
use grond_imagery::ImageryHost;
use grond_imagery::adventure::FileKind;

/// A game that has adventures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Family {
    pub game: &'static str,
    pub title: &'static str,
    /// Where its characters wait.
    pub hall: &'static str,
    pub bundled: &'static [(&'static str, &'static str)],
}

/// An adventure of either game.
pub enum Adventure {
    Eamon(grond_eamon::adventure::Adventure),
    Imagery(grond_imagery::adventure::Adventure),
}

impl Family {
    pub const EAMON: Self = Self::of::<grond_eamon::Character>("Eamon");
    pub const IMAGERY: Self = Self::of::<grond_imagery::Character>("Imagery!");
    pub const ALL: [Self; 2] = [Self::EAMON, Self::IMAGERY];

    const fn of<C: Adventurer>(title: &'static str) -> Self {
        Self { game: C::GAME, title, hall: C::HALL, bundled: C::BUNDLED }
    }

    pub fn named(game: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| family.game.eq_ignore_ascii_case(game.trim()))
    }

    /// Reads the value of `--game`.
    pub fn parse(game: &str) -> Result<Self, String> {
        Self::named(game).ok_or_else(|| unknown("roster for", game, Self::ALL.map(|it| it.game)))
    }

    /// The game that a file seems to be for.
    pub fn guess(source: &Source) -> Self {
        if FileKind::of(source).is_some() { Self::IMAGERY } else { Self::EAMON }
    }

    pub fn other(self) -> Self {
        if self == Self::EAMON { Self::IMAGERY } else { Self::EAMON }
    }

    pub fn host(self) -> Box<dyn Host> {
        if self == Self::EAMON { Box::new(EamonHost::new()) } else { Box::new(ImageryHost::new()) }
    }

    /// `fetch` gives each library file that the adventure names.
    pub fn read(
        self,
        source: &Source,
        scripts: &[Source],
        fetch: impl FnMut(&str) -> Result<Source, String>,
    ) -> Result<Adventure, DocumentError> {
        if self == Self::EAMON {
            grond_eamon::adventure::Adventure::read(source.clone(), scripts).map(Adventure::Eamon)
        } else {
            grond_imagery::adventure::Adventure::read(source, scripts, fetch)
                .map(Adventure::Imagery)
        }
    }
}

impl Adventure {
    pub fn title(&self) -> &str {
        match self {
            Self::Eamon(adventure) => adventure.title(),
            Self::Imagery(adventure) => adventure.title(),
        }
    }

    pub fn check(&self) -> Vec<Finding> {
        match self {
            Self::Eamon(adventure) => adventure.check(),
            Self::Imagery(adventure) => adventure.check(),
        }
    }

    pub fn listing(&self) -> Listing {
        match self {
            Self::Eamon(adventure) => adventure.listing(),
            Self::Imagery(adventure) => adventure.listing(),
        }
    }

    /// How many rooms can be reached, and how many there are, unless it can be played in full.
    pub fn shortfall(&self) -> Option<(usize, usize)> {
        let reach = match self {
            Self::Eamon(adventure) => adventure.reach(),
            Self::Imagery(adventure) => adventure.reach(),
        };
        (!reach.is_complete()).then(|| (reach.reachable(), reach.total()))
    }
}
