//! The game as its player knows it.

use grond_grid::chance::Stream;

use super::Game;
use crate::actions::{Action, Prompt};
use crate::events::Report;
use crate::frame::{Frame, Scene};
use crate::glyph::Colour;
use crate::page::Page;
use crate::things::{Id, Things};

/// A game with its secrets left out. It is all that a [`Bot`](super::bots::Bot) is given.
///
/// Each method builds only its own part of the frame, so a bot pays for what it reads.
#[derive(Clone, Copy, Debug)]
pub struct View<'a>(pub(super) &'a Game);

impl<'a> View<'a> {
    pub(super) const fn new(game: &'a Game) -> Self {
        Self(game)
    }

    /// The whole frame.
    pub fn frame(self) -> Frame {
        let game = self.0;
        Frame {
            step: game.step(),
            turn: game.turn(),
            outcome: game.outcome(),
            action: game.last_action.clone(),
            prompt: self.prompt(),
            messages: self.messages(),
            events: self.events(),
            scene: self.scene(),
            actions: self.legal_actions(),
        }
    }

    /// The player and their surroundings.
    pub fn scene(self) -> Scene {
        self.paint(true)
    }

    /// The map or the room, the things in sight and the status numbers, as the
    /// [scene](Self::scene) has them. It is for an agent that looks at every step: a game may
    /// leave out its status lines, notes, legend, skills and inventory, which cost the most.
    pub fn glance(self) -> Scene {
        self.paint(false)
    }

    fn paint(self, in_full: bool) -> Scene {
        let mut scene = Scene::new(&self.0.world);
        for painter in self.0.painters.iter().filter(|painter| in_full || !painter.annotates) {
            (painter.paint)(&self.0.world, &mut scene);
        }
        scene
    }

    /// The page of that name, as the [guide](Game::guide) lists it. There is none until the player
    /// exists.
    pub fn page(self, name: &str) -> Option<Page> {
        let Game { world, guide, writers, .. } = self.0;
        world.resource::<Things>().entity(Id::PLAYER)?;
        let index = guide.pages.iter().position(|page| page.name == name)?;
        Some(writers[index](world))
    }

    /// The open question.
    pub fn prompt(self) -> Option<Prompt> {
        self.0.vocabulary.prompt(&self.0.world)
    }

    /// The last step's events, as far as the player knows of them.
    pub fn events(self) -> Vec<Report> {
        self.0.events().reports().collect()
    }

    /// The last step, in words.
    pub fn messages(self) -> Vec<String> {
        self.0.events().sentences(&self.0.world).map(|(text, _)| text).collect()
    }

    /// The same, each with its event's [colour](crate::events::Event::colour).
    pub fn coloured_messages(self) -> Vec<(String, Colour)> {
        self.0.events().sentences(&self.0.world).collect()
    }

    /// The actions that would be accepted now, in a stable order.
    pub fn legal_actions(self) -> Vec<Action> {
        self.0.vocabulary.legal(&self.0.world)
    }

    /// The [legal actions](Self::legal_actions) that are worth showing to a person: all but the
    /// operands of the verbs that are [suggested bare](super::Rules::suggest_bare).
    pub fn suggested_actions(self) -> Vec<Action> {
        let is_bare =
            |action: &Action| self.0.guide.bare_verbs.iter().any(|it| it == action.verb());
        let mut actions = self.legal_actions();
        if self.prompt().is_none() {
            actions.retain(|action| action.operand().is_empty() || !is_bare(action));
        }
        actions
    }

    /// Those of the [legal actions](Self::legal_actions) that have this verb. It is cheaper than
    /// listing them all.
    pub fn legal_actions_of(self, verb: &str) -> Vec<Action> {
        self.0.vocabulary.legal_of(&self.0.world, verb)
    }

    /// Whether `action` would be accepted now. It is cheaper than listing all that would.
    pub fn accepts(self, action: &Action) -> bool {
        self.0.vocabulary.accepts(&self.0.world, action)
    }

    /// One of the legal actions, each as likely as the others.
    pub fn random_action(self, stream: &mut Stream) -> Option<Action> {
        self.0.vocabulary.any_legal(&self.0.world, stream)
    }

    /// Dice for a bot, apart from the game's own. They depend on the starting seed and the step
    /// alone, so a bot that uses them plays on after a load or a restore as it would have.
    pub fn bot_stream(self) -> Stream {
        Stream::keyed(self.0.recipe.seed, "bot", &[self.0.step()])
    }
}
