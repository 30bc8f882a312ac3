//! What saves the player keys: actions that go on for many turns.

mod errands;
mod tasks;

use grond_engine::prelude::*;

use self::errands::STEP;
pub use self::tasks::LongTask;
use crate::keys::usual_key;

/// Adds actions that go on for many turns to [`Rules`].
pub trait ComfortRules {
    /// Adds `explore`, `travel X,Y`, `travel <`, `travel >` and `sleep`, which rests until every
    /// pool is full. They play the game's own `move`, `open` and `rest`, and keep off water, known
    /// traps and hazards.
    ///
    /// None starts with an enemy in sight. Each stops at one, at harm and at a change of hunger,
    /// and `explore` also at an item that is new to the player.
    ///
    /// With `step` as its last word, a walk takes one turn, and logs
    /// [`UnderWay`](grond_engine::frame::UnderWay) if it would go on.
    fn errands(&mut self) -> &mut Self;

    /// Adds the [`errands`](Self::errands) with keys that show each step: `x` explores, `X` travels
    /// to the stairs down, and `Z` sleeps.
    ///
    /// ```
    /// # use grond_core::prelude::*;
    /// # fn build(rules: &mut Rules) {
    /// rules.walking().resting().field_of_view(8).comfort();
    /// # }
    /// ```
    fn comfort(&mut self) -> &mut Self;

    /// Gives the player's turns to a task of your own while it is under way. Register `T` as a
    /// [resource](Rules::resource), and start a task by setting it in the handler of a verb.
    fn long_task<T: LongTask>(&mut self) -> &mut Self;
}

impl ComfortRules for Rules {
    fn errands(&mut self) -> &mut Self {
        errands::add_errands(self);
        self
    }

    fn comfort(&mut self) -> &mut Self {
        usual_key(self, 'x', Action::with("explore", STEP));
        usual_key(self, 'X', Action::with("travel >", STEP));
        usual_key(self, 'Z', Action::new("sleep"));
        self.errands()
    }

    fn long_task<T: LongTask>(&mut self) -> &mut Self {
        tasks::add_long_task::<T>(self);
        self
    }
}
