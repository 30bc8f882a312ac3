//! Carrying out effects: whom they reach, who escapes them, and what each does.

mod applying;
mod company;
mod escapes;
mod knowledge;
mod shapes;
mod teleport;
#[cfg(test)]
mod tests;
mod wishes;

use grond_core::dungeon::{Affected, Applicable, Apply, Launch, Reach};
use grond_core::prelude::*;

pub(crate) use self::escapes::resists;
use crate::content::{Condition, Effect};
use crate::ground::Locale;
use crate::harm::{Cause, Potency};

/// The stream of every effect's dice.
pub(crate) const DICE: Key = Key::new("adom.effects");

impl Effect {
    /// Whether its target would take it for an attack.
    pub(crate) fn is_harmful(self) -> bool {
        use Condition::{Blessed, Hasted, Heated, Invisible};
        match self {
            Self::Harm { .. } | Self::Amnesia | Self::Curse | Self::Rust | Self::Web => true,
            Self::Afflict { condition, .. } => {
                !matches!(condition, Blessed | Hasted | Heated | Invisible)
            }
            Self::Restore(dice) => dice.max() < 0,
            Self::Boost { amount, .. }
            | Self::Improve { amount, .. }
            | Self::Potential { amount, .. }
            | Self::Feed(amount) => amount < 0,
            Self::Corrupt(points) => points > 0,
            Self::Summon { friendly, .. } => !friendly,
            _ => false,
        }
    }
}

impl Applicable for Effect {
    type Cause = Cause;
    type Potency = Potency;

    fn apply(apply: &Apply<Self>, world: &mut Context) {
        applying::apply_effect(apply, world);
    }

    fn is_for_actors(self) -> bool {
        !matches!(self, Self::Dig | Self::Unlock | Self::Lock | Self::Web)
    }

    fn digs(launch: &Launch<Self>, world: &Context) -> bool {
        launch.effects.contains(&Self::Dig) && !world.resource::<Locale>().warded
    }

    fn land(launch: &Launch<Self>, reach: &Reach, world: &mut Context) {
        shapes::land(launch, reach, world);
    }

    fn hits(launch: &Launch<Self>, target: Id, world: &mut Context) -> bool {
        shapes::hits(launch, target, world)
    }
}

pub(crate) fn install(rules: &mut Rules) {
    rules.event::<Affected>().raises::<Launch<Effect>>().raises::<Apply<Effect>>();
    if crate::is_adom_world(rules) {
        rules.after(applying::lose_gift);
    }
    teleport::install(rules);
    wishes::install(rules);
}
