//! From plug-ins and settings to a game.

use std::sync::Arc;

use super::plugin::label;
use super::scheduler::Scheduler;
use super::{Game, Newcomer, PluginList, Plugins, Rules};
use crate::ending::Begin;
use crate::errors::BuildError;
use crate::events::Events;
use crate::intents::GameWorld;
use crate::intents::Intents;
use crate::recipe::Recipe;
use crate::role::Role;
use crate::save::{LoadError, Save};
use crate::streams::Streams;
use crate::{actions, text};

/// Puts a game together. [`Game::builder`] gives one.
#[derive(Clone, Debug, Default)]
#[must_use = "call `build` or `load`"]
pub struct GameBuilder {
    pub(super) recipe: Recipe,
    pub(super) plugins: PluginList,
}

impl GameBuilder {
    /// The seed of all dice. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { recipe: self.recipe.with_seed(seed), ..self }
    }

    /// A setting, as `--set KEY=VALUE` gives it.
    pub fn set(self, key: &str, value: &str) -> Self {
        Self { recipe: self.recipe.set(key, value), ..self }
    }

    /// Content for a plug-in, as in [`Recipe::attach`].
    pub fn attach(self, name: &str, text: impl Into<Arc<str>>) -> Self {
        Self { recipe: self.recipe.attach(name, text), ..self }
    }

    /// Adds a plug-in, a tuple of them, or a group. The order makes no difference.
    pub fn add_plugins(mut self, plugins: impl Plugins) -> Self {
        plugins.add_to(&mut self.plugins);
        self
    }

    /// The game, at its start.
    pub fn build(self) -> Result<Game, BuildError> {
        let mut game = self.assemble()?;
        game.reset(game.recipe.seed)?;
        Ok(game)
    }

    /// The game where a save left it. The seed, settings and content are the save's.
    pub fn load(self, save: &Save) -> Result<Game, LoadError> {
        let assemble = |recipe: &Recipe| Self { recipe: recipe.clone(), ..self.clone() }.assemble();
        let mut game = with_embedded_content("save", save.recipe(), assemble)?;
        for (plugin, saved) in &save.recipe().plugins {
            match game.recipe.plugins.get(plugin) {
                None => return Err(LoadError::MissingPlugin(plugin.clone())),
                Some(version) if version < saved => {
                    return Err(LoadError::NewerRules(plugin.clone()));
                }
                Some(_) => {}
            }
        }
        game.registry.decode(&mut game.world, save.state())?;
        Ok(game)
    }

    /// The rules, around an empty world.
    pub(super) fn assemble(self) -> Result<Game, BuildError> {
        let Self { mut recipe, mut plugins } = self;
        plugins.0.sort_by_key(|plugin| (plugin.role(), plugin.name()));
        check_roles(&plugins)?;
        plugins.0.iter().try_for_each(|plugin| check_name("plug-in", plugin.name()))?;
        let world_plugin = &plugins.0[0];
        world_plugin.name().clone_into(&mut recipe.game);
        recipe.plugins =
            plugins.0.iter().map(|plugin| (label(plugin.as_ref()), plugin.version())).collect();

        let mut rules = Rules::new(recipe);
        world_plugin.title().clone_into(&mut rules.guide.title);
        install_core(&mut rules, &plugins)?;
        for plugin in &plugins.0 {
            rules.earlier_keys = rules.guide.keys.len();
            plugin.build(&mut rules)?;
        }
        rules.refuse_unread_settings()?;
        rules.clash?;
        rules.needed_verbs.iter().try_for_each(|verb| rules.vocabulary.require(verb))?;
        rules.recipe.attachments.keys().try_for_each(|name| check_attachment_name(name))?;
        rules.handlers.complete(&mut rules.world)?;
        rules.registry.mark(rules.recipe.fingerprint());

        let Rules {
            mut world,
            recipe,
            handlers,
            vocabulary,
            registry,
            painters,
            writers,
            mut guide,
            bots,
            order,
            ..
        } = rules;
        guide.verbs = vocabulary.help();
        guide.bots = bots.names().collect();
        let vocabulary = Arc::new(vocabulary);
        world.insert_resource(actions::SharedVocabulary(vocabulary.clone()));
        let scheduler = Scheduler::new(order, rules.in_rooms, &mut world);
        Ok(Game {
            world: GameWorld::new(world),
            recipe,
            handlers,
            scheduler,
            vocabulary,
            registry,
            painters,
            writers,
            guide,
            bots,
            last_action: None,
            invariants: rules.invariants,
            plugins,
        })
    }
}

/// Builds from the recipe of a `file`. A mistake in the content that it embeds is told as one in
/// that copy, since the user would otherwise look for it in the file of the same name.
pub(crate) fn with_embedded_content(
    file: &str,
    recipe: &Recipe,
    build: impl Fn(&Recipe) -> Result<Game, BuildError>,
) -> Result<Game, BuildError> {
    let error = match build(recipe) {
        Err(error @ BuildError::Content(_)) => error,
        built => return built,
    };
    // A mistake that is there without the copies is in the program's own content.
    let bare = recipe.clone().without_attachments();
    if build(&bare).is_err_and(|own| own == error) {
        return Err(error);
    }
    Err(BuildError::Content(format!(
        "the {file}'s copy of its content no longer fits this program: {error}\n\
         That copy is inside the {file}, so editing the file of that name does not help. Open it \
         with the program that wrote it, or have this one accept the old form: give a new column \
         `#[serde(default)]`, and a renamed one `#[serde(alias = \"old\")]`"
    )))
}

/// Names stand as single words in a replay's text.
pub(super) fn check_name(what: &'static str, name: &str) -> Result<(), BuildError> {
    let is_plain = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "_-'.".contains(c);
    if !name.is_empty() && name.chars().all(is_plain) {
        Ok(())
    } else {
        Err(BuildError::Name { what, name: name.to_owned() })
    }
}

fn check_attachment_name(name: &str) -> Result<(), BuildError> {
    if name.contains(|c| c == '=' || text::is_steering(c)) || name.trim() != name {
        return Err(BuildError::Content(format!(
            "{} cannot name an attachment; leave out `=`, control characters and outer spaces",
            text::quoted(name)
        )));
    }
    Ok(())
}

/// Expects the plug-ins in their sorted order.
fn check_roles(plugins: &PluginList) -> Result<(), BuildError> {
    for role in [Role::World].into_iter().chain(Role::PARTS) {
        let names: Vec<_> =
            plugins.with_role(role).map(|plugin| plugin.name().to_owned()).collect();
        match names.len() {
            0 if matches!(role, Role::World | Role::Combat) => {
                return Err(BuildError::Vacant(role));
            }
            0 | 1 => {}
            _ => return Err(BuildError::Rivals { role, names }),
        }
    }
    let extras: Vec<_> = plugins.with_role(Role::Extra).map(|plugin| plugin.name()).collect();
    match extras.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(BuildError::Twice { what: "plug-in", name: pair[0].to_owned() }),
        None => Ok(()),
    }
}

fn install_core(rules: &mut Rules, plugins: &PluginList) -> Result<(), BuildError> {
    // Each part's setting records the mix. If one was given, it must agree.
    for role in Role::PARTS {
        let name = plugins.with_role(role).next().map_or(NO_PART, |plugin| plugin.name());
        rules.choice_setting(role.as_str(), &[(name, ())])?;
        rules.recipe.settings.insert(role.to_string(), name.to_owned());
    }
    let newcomer = Newcomer::read(rules)?;
    rules.unsaved(newcomer).unsaved(Intents::default()).unsaved(Events::default());
    rules.resource::<Streams>().raises::<Begin>();
    super::install::engine(rules);
    Ok(())
}

/// The setting of a part that the game does without.
pub(super) const NO_PART: &str = "none";
