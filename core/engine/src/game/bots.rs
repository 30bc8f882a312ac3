//! Bots: players that are programs.

use std::collections::BTreeMap;

use super::View;
use crate::actions::Action;
use crate::errors::BuildError;
use crate::text;

/// Something that plays. It is given a [`View`], so it knows no more than a player does.
///
/// ```
/// use grond_core::prelude::*;
///
/// struct Dull;
///
/// impl Bot for Dull {
///     fn choose(&mut self, view: View) -> Option<Action> {
///         view.legal_actions().into_iter().next()
///     }
/// }
/// ```
pub trait Bot: Send + 'static {
    /// The next action, or `None` if the game is over.
    fn choose(&mut self, view: View) -> Option<Action>;
}

/// The bot called `random`: it plays any legal action, each as likely as the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct RandomBot;

impl Bot for RandomBot {
    fn choose(&mut self, view: View) -> Option<Action> {
        view.random_action(&mut view.bot_stream())
    }
}

/// The game has no bot of that name. The text lists those that it has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownBot(String);

type Maker = Box<dyn Fn() -> Box<dyn Bot> + Send + Sync>;

/// A game's bots, by name.
pub(crate) struct Bots(BTreeMap<&'static str, Maker>);

impl Default for Bots {
    fn default() -> Self {
        let random: Maker = Box::new(|| Box::new(RandomBot));
        Self(BTreeMap::from([("random", random)]))
    }
}

impl Bots {
    pub(crate) fn add<B: Bot>(
        &mut self,
        name: &'static str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Result<(), BuildError> {
        match self.0.insert(name, Box::new(move || Box::new(make()))) {
            Some(_) => Err(BuildError::Twice { what: "bot", name: name.to_owned() }),
            None => Ok(()),
        }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.keys().copied()
    }

    pub(crate) fn make(&self, name: &str) -> Result<Box<dyn Bot>, UnknownBot> {
        let unknown = || UnknownBot(text::unknown("bot", name, self.names()));
        let make = self.0.get(name).ok_or_else(unknown)?;
        Ok(make())
    }
}
