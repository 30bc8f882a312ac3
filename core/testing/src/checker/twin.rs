//! A second game, which plays the first one's actions late. It is the "before" of a step, and it
//! shows whether a copy of a game goes the same way.
//!
//! Most steps need neither, so it catches up only when it is looked at.

use grond_engine::actions::Action;
use grond_engine::game::Game;
use grond_engine::state::Snapshot;

use super::laws::{self, Breach, Checked, RESTORE};

pub(super) struct Twin {
    game: Game,
    /// The invariant that is broken if it goes another way.
    pub(super) law: &'static str,
    /// The state that it has yet to go back to, and the actions that it has yet to play.
    start: Option<Snapshot>,
    actions: Vec<Action>,
}

impl Twin {
    pub(super) const fn new(game: Game, law: &'static str) -> Self {
        Self { game, law, start: None, actions: Vec::new() }
    }

    pub(super) fn go_back_to(&mut self, snapshot: &Snapshot) {
        self.start = Some(snapshot.clone());
        self.actions.clear();
    }

    pub(super) fn follow(&mut self, action: Action) {
        self.actions.push(action);
    }

    pub(super) fn catch_up(&mut self) -> Checked {
        if let Some(snapshot) = self.start.take() {
            self.game.restore(&snapshot).map_err(Breach::of(RESTORE))?;
        }
        self.actions
            .drain(..)
            .try_for_each(|action| laws::follow(self.law, &mut self.game, &action))
    }

    /// The game, as far as it has caught up.
    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn into_game(self) -> Game {
        self.game
    }
}
