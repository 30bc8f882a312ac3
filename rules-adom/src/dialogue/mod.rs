//! What ADOM adds to the kit's dialogues: lists of items with filters, the lock on a target, and
//! commands that go on in another dialogue.

mod menus;
mod targets;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use self::menus::{ItemWords, UNFILTERED, item_colour};
use crate::prelude::*;

/// Something that is put to use through a command that serves for many: `apply`, or `use`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Means {
    Skill(Skill),
    Tool(Purpose),
    Instrument,
}

type Check = Arc<dyn Fn(&mut Words) -> Result<Then, Halt> + Send + Sync>;

/// How the dialogue goes on for each of the [`Means`].
#[derive(Resource, Clone, Default)]
struct Uses(BTreeMap<Means, Check>);

/// Whether there is a way to put `means` to use.
pub(crate) fn has_use(world: &Context, means: Means) -> bool {
    world.resource::<Uses>().0.contains_key(&means)
}

/// Goes on with the dialogue for `means`, or refuses with `otherwise` if it has none.
pub(crate) fn employ(
    words: &mut Words,
    means: Means,
    otherwise: &'static str,
) -> Result<Then, Halt> {
    words.world.resource::<Uses>().0.get(&means).ok_or(otherwise)?(words)
}

/// Adding [`Means`] to a game.
pub(crate) trait MeansRules {
    /// Says what applying a skill or using a tool does. It takes a turn, as a command does.
    fn means<I: Intent>(
        &mut self,
        means: Means,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self;
}

impl MeansRules for Rules {
    fn means<I: Intent>(
        &mut self,
        means: Means,
        check: impl Fn(&mut Words) -> Result<I, Halt> + Send + Sync + 'static,
    ) -> &mut Self {
        let mut all = self.world().resource::<Uses>().clone();
        all.0.insert(means, Arc::new(move |words| check(words).map(Then::raise)));
        self.unsaved(all).raises::<I>()
    }
}

pub(crate) fn install(rules: &mut Rules) {
    rules.unsaved(Uses::default()).component::<targets::Locked>();
    if crate::is_adom_world(rules) {
        rules.dialogues_answered_by(Key::new("answer")).unsaved(targets::TARGETING);
    }
}
