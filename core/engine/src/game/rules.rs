//! What a plug-in registers with.

use std::collections::BTreeSet;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::{Component, Resource, World};

use super::bots::{Bot, Bots};
use super::invariants::Invariants;
use crate::actions::{Action, Keys, Offers, Refusal, Verb, Vocabulary};
use crate::errors::BuildError;
use crate::events::{Event, Events, Narrator};
use crate::frame::{Guide, PageHelp, Scene};
use crate::intents::{Context, Handlers, Intent, IntoHandler, Phase};
use crate::page::Page;
use crate::recipe::Recipe;
use crate::saved::Saved;
use crate::state::{Bulky, Registry};
use crate::things::Things;
use crate::turns::TurnOrder;

type Paint = Box<dyn Fn(&World, &mut Scene) + Send + Sync>;

/// Writes the page at its own index in the guide.
pub(super) type Writer = Box<dyn Fn(&World) -> Page + Send + Sync>;

pub(super) struct Painter {
    priority: i32,
    /// Whether a glance does without it.
    pub(super) annotates: bool,
    pub(super) paint: Paint,
}

/// A game under construction. [`Plugin::build`](super::Plugin::build) adds to it.
///
/// A clash, such as two verbs of one name, is reported when the game is built.
pub struct Rules {
    pub(super) world: World,
    pub(super) recipe: Recipe,
    pub(super) settings_read: BTreeSet<&'static str>,
    pub(super) handlers: Handlers,
    pub(super) vocabulary: Vocabulary,
    pub(super) registry: Registry,
    pub(super) painters: Vec<Painter>,
    pub(super) writers: Vec<Writer>,
    pub(super) guide: Guide,
    /// How many of the guide's keys belong to the plug-ins before this one.
    pub(super) earlier_keys: usize,
    /// The keys that were [rebound](Self::rebind), which later bindings yield to.
    pub(super) rebound: Vec<Keys>,
    /// The verbs that must exist once all plug-ins are built.
    pub(super) needed_verbs: Vec<String>,
    pub(super) bots: Bots,
    pub(crate) invariants: Invariants,
    pub(super) order: TurnOrder,
    /// Whether only the actors in the player's room take turns.
    pub(crate) in_rooms: bool,
    pub(super) clash: Result<(), BuildError>,
}

impl Rules {
    pub(super) fn new(recipe: Recipe) -> Self {
        let mut world = World::new();
        Self {
            registry: Registry::new(&mut world),
            world,
            recipe,
            settings_read: BTreeSet::new(),
            handlers: Handlers::default(),
            vocabulary: Vocabulary::default(),
            painters: Vec::new(),
            writers: Vec::new(),
            guide: Guide::default(),
            earlier_keys: 0,
            rebound: Vec::new(),
            needed_verbs: Vec::new(),
            bots: Bots::default(),
            invariants: Invariants::default(),
            order: TurnOrder::default(),
            in_rooms: false,
            clash: Ok(()),
        }
    }

    /// Makes a component part of the state: it is snapshotted, saved and hashed.
    pub fn component<C: Component<Mutability = Mutable> + Saved>(&mut self) -> &mut Self {
        self.component_as::<C>(C::NAME)
    }

    /// As [`component`](Self::component), under another name than its [`Saved::NAME`], unless it is
    /// registered already. With this, a library's type can replace one of yours, and saves open.
    pub fn component_as<C>(&mut self, name: &'static str) -> &mut Self
    where
        C: Component<Mutability = Mutable> + Saved,
    {
        let added = self.registry.add_component::<C>(&mut self.world, name);
        self.note(added)
    }

    /// Makes a resource part of the state. Each new game starts with its default.
    pub fn resource<R: Resource<Mutability = Mutable> + Saved + Default>(&mut self) -> &mut Self {
        self.resource_as::<R>(R::NAME)
    }

    /// As [`component_as`](Self::component_as), for a resource.
    pub fn resource_as<R>(&mut self, name: &'static str) -> &mut Self
    where
        R: Resource<Mutability = Mutable> + Saved + Default,
    {
        let added = self.registry.add_resource::<R>(&mut self.world, name);
        self.note(added)
    }

    /// Lets a save open that has a component or a resource of that [name](Saved::NAME), which the
    /// game no longer has. What it holds is dropped.
    pub fn no_longer_saved(&mut self, name: &'static str) -> &mut Self {
        self.registry.retired.push(name);
        self
    }

    /// Adds a step that brings the state of an older save up to date, once it is all loaded. It runs
    /// for every save, so it must leave a current one as it is, and it must raise and log nothing.
    pub fn upgrade_saves(&mut self, upgrade: fn(&mut Context)) -> &mut Self {
        self.registry.upgrades.push(upgrade);
        self
    }

    /// Inserts a resource that is not state: content, settings or scratch space. It is not
    /// saved, hashed or reset, so nothing that play writes into it may affect a result.
    pub fn unsaved<R: Resource>(&mut self, resource: R) -> &mut Self {
        self.registry.exempt(self.world.register_component::<R>());
        self.world.insert_resource(resource);
        self
    }

    /// Adds a handler that may change or cancel its intent.
    pub fn before<I: Intent, M>(&mut self, handler: impl IntoHandler<I, M>) -> &mut Self {
        self.handler(Phase::Before, 0, handler)
    }

    /// Adds the one handler that carries its intent out.
    pub fn resolve<I: Intent, M>(&mut self, handler: impl IntoHandler<I, M>) -> &mut Self {
        self.handler(Phase::Resolve, 0, handler)
    }

    /// Adds a handler that reacts to its intent.
    pub fn after<I: Intent, M>(&mut self, handler: impl IntoHandler<I, M>) -> &mut Self {
        self.handler(Phase::After, 0, handler)
    }

    /// Adds a handler with a priority; the shorthands above give 0.
    ///
    /// Within a phase, lower priorities run first. Equal ones run in the order of their
    /// plug-ins (the core, then by role and name), and within one plug-in as it added them.
    ///
    /// [`IntoHandler`] gives the forms that a handler may have. It keeps no state in a `Local` and does not lean on
    /// change ticks, since neither is saved.
    pub fn handler<I: Intent, M>(
        &mut self,
        phase: Phase,
        priority: i32,
        handler: impl IntoHandler<I, M>,
    ) -> &mut Self {
        let handler = handler.into_handler(&mut self.world);
        let added = handler.map(|handler| self.handlers.add((phase, priority), handler));
        self.note(added)
    }

    /// Adds a [handler](Self::handler) that runs only if `applies` says so when its turn comes.
    ///
    /// Use it for a Bevy system that handles a frequent intent and usually does nothing, to save
    /// fetching its parameters. A handler that takes a `Context` can simply return early.
    ///
    /// ```
    /// use grond_core::prelude::*;
    ///
    /// fn is_into_water(step: &Move, world: &World) -> bool {
    ///     let tiles = &world.resource::<Level>().tiles;
    ///     step.to.pos().and_then(|pos| tiles.get(pos)) == Some(&Tile::Water)
    /// }
    ///
    /// fn splash(InMut(step): InMut<Move>, mut events: ResMut<Events>) {
    ///     events.log(Notice::new("splash", "{A} makes a splash.").of(step.thing));
    /// }
    ///
    /// fn build(rules: &mut Rules) {
    ///     rules.handler_if(Phase::After, 0, is_into_water, splash);
    /// }
    /// ```
    pub fn handler_if<I: Intent, M>(
        &mut self,
        phase: Phase,
        priority: i32,
        applies: impl Fn(&I, &World) -> bool + Send + Sync + 'static,
        handler: impl IntoHandler<I, M>,
    ) -> &mut Self {
        let handler = handler.into_handler(&mut self.world).map(|it| it.only_if(applies));
        let added = handler.map(|handler| self.handlers.add((phase, priority), handler));
        self.note(added)
    }

    /// Declares that this plug-in raises `I`, so that a game in which nothing resolves it
    /// fails when it is built, and not in play.
    pub fn raises<I: Intent>(&mut self) -> &mut Self {
        self.handlers.expect::<I>();
        self
    }

    /// Picks how turns are dealt. The default is fixed order.
    pub fn turn_order(&mut self, order: TurnOrder) -> &mut Self {
        self.order = order;
        self
    }

    /// Adds a verb.
    pub fn verb(&mut self, verb: Verb) -> &mut Self {
        verb.declare(&mut self.handlers);
        let added = super::builder::check_name("verb", verb.name())
            .and_then(|()| self.vocabulary.add(verb));
        self.note(added)
    }

    /// Adds verbs that make their offers together, so that what they all need is worked out once.
    /// `offer` goes through those that [take words](Verb::taking_words) with [`Offers::each`].
    pub fn verbs_offering(
        &mut self,
        verbs: impl IntoIterator<Item = Verb>,
        offer: impl Fn(&World, &mut Offers) + Send + Sync + 'static,
    ) -> &mut Self {
        let first = self.vocabulary.count();
        verbs.into_iter().for_each(|verb| _ = self.verb(verb));
        self.vocabulary.offer_from(first, Box::new(offer));
        self
    }

    /// Adds a check that every command must pass before its own, whichever plug-in it is from:
    /// a world's ban on walking into the sea, say. Answers to questions are exempt.
    pub fn guard(&mut self, guard: fn(&World, &Action) -> Result<(), Refusal>) -> &mut Self {
        self.vocabulary.guards.push(guard);
        self
    }

    /// Adds a [guard](Self::guard) that goes by the verb alone, such as a ban on most verbs in the
    /// dark. Listing the legal actions asks it once for each verb, and not for each action.
    pub fn guard_verbs(&mut self, guard: fn(&Context, &str) -> Result<(), Refusal>) -> &mut Self {
        self.vocabulary.verb_guards.push(guard);
        self
    }

    /// Has frontends suggest the verb without its operands. Use it for a verb that is legal on
    /// anything, where picking out what it works on would give a puzzle away.
    pub fn suggest_bare(&mut self, verb: &str) -> &mut Self {
        self.guide.bare_verbs.push(verb.to_owned());
        self
    }

    /// Lets a first word stand for a verb, or for a whole action. A verb of that name wins.
    pub fn alias(&mut self, word: &str, action: Action) -> &mut Self {
        self.vocabulary.alias(word, action);
        self
    }

    /// Makes this a game that is played by typing. Frontends give it a command line, and the
    /// first or last letters of a verb or alias stand for the first one added that they fit.
    pub fn played_by_typing(&mut self) -> &mut Self {
        (self.guide.typed, self.vocabulary.abbreviates) = (true, true);
        self
    }

    /// Has first letters stand for the first of these verbs and aliases that they begin, before any
    /// other. A word that the game lacks is passed over.
    pub fn abbreviate_first(&mut self, words: &'static [&'static str]) -> &mut Self {
        self.vocabulary.foremost = words;
        self
    }

    /// Has frontends ask before they obey a [`Quit`](crate::actions::Command::Quit) or a
    /// [`Suspend`](crate::actions::Command::Suspend).
    pub fn confirm_leaving(&mut self) -> &mut Self {
        self.guide.confirms_leaving = true;
        self
    }

    /// Adds a page: a sheet that can be read without taking a step, once the player exists. It
    /// must show only what the player knows. A [key](Self::key) can show it.
    pub fn page(
        &mut self,
        name: &'static str,
        help: &str,
        write: impl Fn(&World) -> Page + Send + Sync + 'static,
    ) -> &mut Self {
        if self.guide.pages.iter().any(|page| page.name == name) {
            return self.note(Err(BuildError::Twice { what: "page", name: name.to_owned() }));
        }
        self.guide.pages.push(PageHelp { name, help: help.to_owned() });
        self.writers.push(Box::new(write));
        self.note(super::builder::check_name("page", name))
    }

    /// Names the adventure that is played, for lists of saves.
    pub fn adventure_title(&mut self, title: &str) -> &mut Self {
        self.guide.adventure = Some(title.to_owned());
        self
    }

    /// Adds a paragraph to the help.
    pub fn about(&mut self, paragraph: &str) -> &mut Self {
        self.guide.about.push(paragraph.to_owned());
        self
    }

    /// Adds to the scene, in the same order as handlers run. It must show only what the player
    /// knows, and cope with a game whose character is not yet made.
    pub fn draw(
        &mut self,
        priority: i32,
        paint: impl Fn(&World, &mut Scene) + Send + Sync + 'static,
    ) -> &mut Self {
        self.painter(Painter { priority, annotates: false, paint: Box::new(paint) })
    }

    /// As [`draw`](Self::draw), for what a [glance](super::View::glance) does without: status
    /// lines, notes, skills and the inventory. It must not be what keeps a secret.
    pub fn annotate(
        &mut self,
        priority: i32,
        paint: impl Fn(&World, &mut Scene) + Send + Sync + 'static,
    ) -> &mut Self {
        self.painter(Painter { priority, annotates: true, paint: Box::new(paint) })
    }

    fn painter(&mut self, new: Painter) -> &mut Self {
        let at = self.painters.partition_point(|painter| painter.priority <= new.priority);
        self.painters.insert(at, new);
        self
    }

    /// Adds a bot. `make` gives a fresh one for each game.
    pub fn bot<B: Bot>(
        &mut self,
        name: &'static str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> &mut Self {
        let added = self.bots.add(name, make);
        self.note(added)
    }

    /// Words an event in this game's own way, in place of its [`Event::tell`].
    pub fn narrate<E: Event>(&mut self, tell: fn(&E, &Narrator) -> Option<String>) -> &mut Self {
        self.world.resource_mut::<Events>().narrate(tell);
        self
    }

    /// What is being built. Its `combat`, `magic` and `progression` settings name the parts.
    pub const fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The world so far, with the resources of the plug-ins that were built before this one.
    pub const fn world(&self) -> &World {
        &self.world
    }

    /// Makes a large resource part of the state, which hashes itself and checks itself on loading.
    #[doc(hidden)]
    pub fn bulky_resource<R: Bulky>(&mut self) -> &mut Self {
        let added = self.registry.add_bulky::<R>(&mut self.world);
        self.note(added)
    }

    /// Stops the engine from logging `Appeared`, `Moved` and `Removed` on a grid, so that a field of
    /// view can log them for only what the player sees.
    pub fn leave_appearances_to_sight(&mut self) -> &mut Self {
        self.world.resource_mut::<Things>().index_mut().is_watched = true;
        self
    }

    /// Has the build fail with this error, unless there is an earlier one.
    pub fn reject(&mut self, error: BuildError) -> &mut Self {
        self.note(Err(error))
    }

    pub(crate) fn note(&mut self, result: Result<(), BuildError>) -> &mut Self {
        if self.clash.is_ok() {
            self.clash = result;
        }
        self
    }
}
