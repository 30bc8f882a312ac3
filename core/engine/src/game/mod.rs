//! A [`Game`], and how one is put together from plug-ins.

mod bindings;
mod bots;
mod builder;
mod catalog;
mod inquiry;
mod inspection;
mod install;
mod intervening;
mod invariants;
mod plugin;
mod rules;
mod scheduler;
mod settings;
mod view;

use std::sync::Arc;

use bevy_ecs::prelude::{Resource, World};
pub use bots::{Bot, RandomBot, UnknownBot};
pub use builder::GameBuilder;
pub(crate) use builder::with_embedded_content;
pub use catalog::Catalog;
pub use inquiry::{Inquiry, Particulars};
pub use invariants::{Invariants, Step};
pub use plugin::{Plugin, PluginList, Plugins};
pub use rules::Rules;
pub use settings::{Bench, Newcomer};
pub use view::View;

use self::bots::Bots;
use self::scheduler::Scheduler;
use crate::actions::{ActError, Action, Vocabulary};
use crate::ending::{Begin, Ending, Outcome};
use crate::errors::Fault;
use crate::events::Events;
use crate::frame::{Frame, Guide};
use crate::intents::{Context, GameWorld, Handlers};
use crate::recipe::Recipe;
use crate::save::{Label, Save};
use crate::saved::{SaveError, SavedType};
use crate::space::Level;
use crate::state::{OtherRules, Registry, Snapshot, StateHash};
use crate::streams::Streams;
use crate::turns::{StepEnded, Turns};

/// One game: a `World`, and the rules that move it on.
///
/// The same plug-ins, settings, seed and actions always give the same [`hash`](Self::hash).
/// A game is `Send + Sync`, and shares nothing with another, so it can be a resource in a Bevy
/// app. The [crate's front page](crate) builds and plays one.
#[derive(Resource)]
pub struct Game {
    world: GameWorld,
    recipe: Recipe,
    handlers: Handlers,
    scheduler: Scheduler,
    vocabulary: Arc<Vocabulary>,
    registry: Registry,
    painters: Vec<rules::Painter>,
    writers: Vec<rules::Writer>,
    guide: Guide,
    bots: Bots,
    last_action: Option<Action>,
    invariants: invariants::Invariants,
    plugins: PluginList,
}

impl Game {
    /// Starts putting a game together.
    pub fn builder() -> GameBuilder {
        GameBuilder::default()
    }

    /// Plays one action, then runs everyone else until the player must choose again.
    ///
    /// # Errors
    ///
    /// A [refusal](ActError::Refused) changes nothing at all. A [fault](ActError::Fault) is a
    /// bug in a plug-in or its content: the step counts, but was cut short.
    pub fn act(&mut self, action: Action) -> Result<(), ActError> {
        self.world.with_context(|world| {
            let (verb, action) = self.vocabulary.read(world, action)?;
            let performed = match verb.perform(world, &action, &mut self.handlers) {
                Ok(()) => Ok(()),
                Err(ActError::Fault(fault)) => Err(fault),
                Err(refused) => return Err(refused),
            };
            self.last_action = Some(action);
            let advanced = self.scheduler.advance(performed, world, &mut self.handlers);
            Ok(end_step(advanced, world, &mut self.handlers, &self.vocabulary, &mut self.registry)?)
        })
    }

    /// Parses a line of text, and [plays](Self::act) it.
    pub fn act_text(&mut self, line: &str) -> Result<(), ActError> {
        self.act(line.parse()?)
    }

    /// Starts again from `seed`, with the same rules and settings. The result is that of a
    /// fresh build, at a small part of the cost.
    pub fn reset(&mut self, seed: u64) -> Result<(), Fault> {
        self.recipe.seed = seed;
        self.registry.clear(&mut self.world);
        self.forget_last_step();
        self.reseed(seed);
        self.world.with_context(|world| {
            let begun = self.handlers.run(world, Begin);
            let advanced = self.scheduler.advance(begun, world, &mut self.handlers);
            end_step(advanced, world, &mut self.handlers, &self.vocabulary, &mut self.registry)
        })
    }

    /// Keeps the position, and gives it fresh dice: for every roll to come, and for the levels
    /// not yet made. A search that reseeds cannot see the real game's future.
    pub fn reseed(&mut self, seed: u64) {
        self.world.resource_mut::<Streams>().reseed(seed);
    }

    /// A copy of the state, in memory.
    pub fn snapshot(&self) -> Snapshot {
        self.registry.snapshot(&self.world, self.recipe.seed)
    }

    /// Goes back to a snapshot, of this game or of another with the same rules, settings and content.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), OtherRules> {
        self.registry.restore(&mut self.world, snapshot)?;
        self.recipe.seed = snapshot.seed();
        self.forget_last_step();
        Ok(())
    }

    /// The state, and the recipe that rebuilds its rules, ready to be written out.
    pub fn save(&self) -> Result<Save, SaveError> {
        Ok(Save::new(self.recipe.clone(), self.label(), self.registry.encode(&self.world)?))
    }

    /// The components and resources that its saves may hold, in the order of their names.
    pub fn saved_types(&self) -> impl Iterator<Item = SavedType> {
        self.registry.saved_types()
    }

    /// What a list of saves would show of it now.
    pub fn label(&self) -> Label {
        let scene = self.view().scene();
        let depth = scene.map.as_ref().map(|_| match self.world().resource::<Level>().depth() {
            0 => "on the surface".to_owned(),
            depth => format!("depth {depth}"),
        });
        Label {
            title: self.guide().title.clone(),
            name: scene.player.name.into(),
            status: scene.status.iter().map(ToString::to_string).collect(),
            step: self.step(),
            turn: self.turn(),
            outcome: self.outcome(),
            adventure: self.guide().adventure.clone().filter(|_| scene.room.is_some()),
            place: scene.room.map(|room| room.name).or(depth),
            level: scene.status.iter().find(|field| field.key == "level").map(|field| field.value),
            question: None,
        }
    }

    /// A digest of the rule state, the dice, the step and the turn. It is computed on demand.
    pub fn hash(&self) -> StateHash {
        self.registry.hash(&self.world)
    }

    /// The game as its player knows it.
    pub const fn view(&self) -> View<'_> {
        View::new(self)
    }

    /// All that a frontend shows now.
    pub fn frame(&self) -> Frame {
        self.view().frame()
    }

    /// The actions that would be accepted now, in a stable order.
    pub fn legal_actions(&self) -> Vec<Action> {
        self.view().legal_actions()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.world.resource::<Ending>().outcome()
    }

    /// How many actions have been accepted.
    pub fn step(&self) -> u64 {
        self.world.resource::<Turns>().step()
    }

    /// How many game turns have passed.
    pub fn turn(&self) -> u64 {
        self.world.resource::<Turns>().turn()
    }

    /// The last action accepted, in its canonical spelling. After a reset, restore, load or
    /// [`apply`](Self::apply): none.
    pub const fn last_action(&self) -> Option<&Action> {
        self.last_action.as_ref()
    }

    /// What happened in the last step, or in the last [`apply`](Self::apply).
    pub fn events(&self) -> &Events {
        self.world.resource()
    }

    /// The game's title, help and keys.
    pub const fn guide(&self) -> &Guide {
        &self.guide
    }

    /// What builds this game again, at its start.
    pub const fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// A new bot of that name. Every game has `random`; plug-ins add others.
    pub fn bot(&self, name: &str) -> Result<Box<dyn Bot>, UnknownBot> {
        self.bots.make(name)
    }

    /// The entities and resources, secrets included.
    pub const fn world(&self) -> &World {
        self.world.get()
    }

    /// The world, to change between steps. The rules do not react to such changes, as they do to
    /// [`apply`](Self::apply), and a replay knows nothing of them.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    fn forget_last_step(&mut self) {
        self.last_action = None;
        self.world.resource_mut::<Events>().clear();
        Context::of_mut(&mut self.world).drop_raised();
        self.world.clear_trackers();
    }
}

/// Raises [`StepEnded`], and leaves the game fit to go on even if the step was cut short.
fn end_step(
    so_far: Result<(), Fault>,
    world: &mut Context,
    handlers: &mut Handlers,
    vocabulary: &Vocabulary,
    registry: &mut Registry,
) -> Result<(), Fault> {
    let mut result = so_far.and(handlers.run(world, StepEnded));
    while let Some(verb) = vocabulary.drop_unanswerable(world) {
        result = result.and(Err(Fault::Unanswerable { verb }));
    }
    if result.is_err() {
        world.resource_mut::<Turns>().awaits_player = true;
    }
    // Bevy keeps a record of each removal until this is called.
    world.components_mut().clear_trackers();
    result.and_then(|()| registry.audit_if_changed(world))
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Game")
            .field("game", &self.recipe.game())
            .field("seed", &self.recipe.seed)
            .field("step", &self.step())
            .finish_non_exhaustive()
    }
}
