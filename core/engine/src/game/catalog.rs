//! The plug-ins that a program knows, from which any recipe, save or replay picks its own.

use std::sync::Arc;

use super::builder::NO_PART;
use super::plugin::label;
use super::{Game, GameBuilder, Plugin, PluginList, Plugins};
use crate::errors::BuildError;
use crate::recipe::Recipe;
use crate::role::Role;
use crate::save::{LoadError, Save};
use crate::text;

/// Several games' plug-ins, to be picked by name. Frontends are given one.
///
/// A recipe's `combat`, `magic` and `progression` settings each name the game whose part to
/// use, or is `none`. The default is the world's own part or, if it has none, the only one in the catalog.
/// Extras go into every new game, and into the saves and replays that had them.
#[derive(Clone, Debug, Default)]
pub struct Catalog(pub(super) PluginList);

impl Catalog {
    /// An empty catalog.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a plug-in, a tuple of them, or a group.
    #[must_use]
    pub fn add_plugins(mut self, plugins: impl Plugins) -> Self {
        plugins.add_to(&mut self.0);
        self
    }

    /// The world plug-ins, in the order in which they were added.
    pub fn games(&self) -> impl Iterator<Item = &dyn Plugin> {
        self.0.with_role(Role::World).map(Arc::as_ref)
    }

    /// The recipe's game, at its start.
    pub fn start(&self, recipe: &Recipe) -> Result<Game, BuildError> {
        self.builder(recipe)?.build()
    }

    /// The game where a save left it.
    pub fn load(&self, save: &Save) -> Result<Game, LoadError> {
        self.builder(save.recipe())?.load(save)
    }

    /// The recipe's rules, around an empty world.
    #[doc(hidden)]
    pub fn assemble(&self, recipe: &Recipe) -> Result<Game, BuildError> {
        self.builder(recipe)?.assemble()
    }

    fn builder(&self, recipe: &Recipe) -> Result<GameBuilder, BuildError> {
        let world = self.find(Role::World, recipe.game());
        let world = world.ok_or_else(|| {
            BuildError::UnknownGame(self.unknown("game", Role::World, recipe.game()))
        })?;
        let mut plugins = vec![world.clone()];
        for role in Role::PARTS {
            let part = match recipe.setting(role.as_str()) {
                None => self.find(role, world.name()).or_else(|| self.only(role)),
                Some(NO_PART) => None,
                Some(name) => Some(self.find(role, name).ok_or_else(|| {
                    BuildError::Setting(self.unknown(&format!("{role} setting"), role, name))
                })?),
            };
            plugins.extend(part.cloned());
        }
        let was_in_play = |extra: &&Arc<dyn Plugin>| {
            recipe.plugins.is_empty() || recipe.plugins.contains_key(&label(extra.as_ref()))
        };
        plugins.extend(self.0.with_role(Role::Extra).filter(was_in_play).cloned());
        Ok(GameBuilder { recipe: recipe.clone(), plugins: PluginList(plugins) })
    }

    fn find(&self, role: Role, name: &str) -> Option<&Arc<dyn Plugin>> {
        self.0.with_role(role).find(|plugin| plugin.name().eq_ignore_ascii_case(name.trim()))
    }

    fn only(&self, role: Role) -> Option<&Arc<dyn Plugin>> {
        let mut all = self.0.with_role(role);
        all.next().filter(|_| all.next().is_none())
    }

    fn unknown(&self, what: &str, role: Role, name: &str) -> String {
        text::unknown(what, name, self.0.with_role(role).map(|plugin| plugin.name()))
    }
}
