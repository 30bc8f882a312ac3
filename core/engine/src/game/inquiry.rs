//! What the player knows beyond the scene, as values for bots and frontends.

use bevy_ecs::prelude::Resource;

use super::{Rules, View};
use crate::actions::Action;
use crate::frame::{ItemActions, RelevantActions};
use crate::intents::Context;

/// Something that a bot or a frontend may [ask of a view](View::inquire).
pub trait Inquiry: 'static {
    /// What it is told. A game that does not answer gives the default.
    type Answer: Default;
}

/// Asks for the words by which a batch of games may be grouped, each with its key, such as
/// `("class", "wizard")`. A game gives the same keys at every step.
#[derive(Clone, Copy, Debug)]
pub struct Particulars;

impl Inquiry for Particulars {
    type Answer = Vec<(&'static str, String)>;
}

impl Inquiry for RelevantActions {
    type Answer = Vec<Action>;
}

impl Inquiry for ItemActions {
    type Answer = Vec<(&'static str, Action)>;
}

#[derive(Resource)]
struct Answerer<Q: Inquiry>(fn(&Context, Q) -> Q::Answer);

impl Rules {
    /// Answers an inquiry, in place of any earlier answerer, from only what the player knows.
    pub fn answers<Q: Inquiry>(&mut self, answer: fn(&Context, Q) -> Q::Answer) -> &mut Self {
        self.unsaved(Answerer(answer))
    }
}

impl View<'_> {
    /// The game's [answer](Rules::answers) to an inquiry.
    pub fn inquire<Q: Inquiry>(self, inquiry: Q) -> Q::Answer {
        let world = self.0.world();
        let answerer = world.get_resource::<Answerer<Q>>();
        answerer.map(|it| it.0(&Context::of(world), inquiry)).unwrap_or_default()
    }
}
