//! One game under watch: each move is played, checked, and repeated in a twin of the game.

use std::cell::{Cell, LazyCell};

use grond_engine::actions::{ActError, Action};
use grond_engine::errors::BuildError;
use grond_engine::game::{Game, Step};
use grond_engine::save::Save;
use grond_engine::state::Snapshot;

use super::laws::{self, Breach, Census, Checked, LISTED, LOAD, REFUSAL, REPLAY, RESTORE};
use super::panics;
use super::twin::Twin;

pub(super) type Build<'a> = dyn Fn(u64) -> Result<Game, BuildError> + 'a;

/// What the checker does next. Its own checks are moves too, so that they keep their place
/// among the actions while those are shrunk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// Tries an action, which may be refused.
    Act(Action),
    /// Loads a save into a new game, which then plays along.
    Load,
    /// Restores a snapshot into a new game, which then plays along.
    Restore,
    /// Takes the game back in every way that there is, and plays it again. Only a
    /// [recording](super::recording) holds enough to do so.
    Rewind,
}

impl Move {
    pub(super) const fn action(&self) -> Option<&Action> {
        match self {
            Self::Act(action) => Some(action),
            _ => None,
        }
    }
}

pub(super) struct Trial {
    pub(super) game: Game,
    twin: Twin,
    /// An earlier twin. It has played other moves than the game, so it does for a new one.
    spare: Option<Game>,
    census: Census,
    /// Whether the hashes are compared after every move, and not only [on request](Self::compare).
    pub(super) is_strict: bool,
}

impl Trial {
    /// Starts the game of that seed.
    pub(super) fn start(build: &Build, seed: u64) -> Checked<Self> {
        panics::caught(|| {
            let (mut game, twin) = (build(seed)?, build(seed)?);
            let census = game.world_mut().query();
            Ok(Self { game, twin: Twin::new(twin, REPLAY), spare: None, census, is_strict: false })
        })
    }

    /// Checks all that can be checked of the state as it stands.
    pub(super) fn check_all(&mut self) -> Checked {
        self.game.audit()?;
        laws::check_state(&self.game, &mut self.census)?;
        laws::check_frame(&self.game.frame())?;
        self.compare()
    }

    pub(super) fn compare(&mut self) -> Checked {
        self.twin.catch_up()?;
        laws::agree(self.twin.law, self.twin.game(), self.game.hash())
    }

    pub(super) fn go_back_to(&mut self, snapshot: &Snapshot) -> Checked {
        self.twin.go_back_to(snapshot);
        self.game.restore(snapshot).map_err(Breach::of(RESTORE))
    }

    /// Whether the move was an action that the game accepted.
    pub(super) fn play(&mut self, next: &Move) -> Checked<bool> {
        match next {
            Move::Act(action) => {
                let acted = self.game.act(action.clone());
                return self.judge(action, acted);
            }
            Move::Load => return self.load(false).map(|()| false),
            Move::Restore => {
                let recipe = self.game.recipe();
                let other = self.game.catalog().start(&recipe.clone().with_seed(!recipe.seed()))?;
                self.twin = Twin::new(other, RESTORE);
                self.twin.go_back_to(&self.game.snapshot());
            }
            Move::Rewind => return Ok(false),
        }
        self.compare().map(|()| false)
    }

    /// Plays [`Move::Load`]. Building a game costs as much as a thousand steps may, so with
    /// `reuses` the save is loaded into an old one.
    pub(super) fn load(&mut self, reuses: bool) -> Checked {
        let save = Save::from_bytes(&self.game.save()?.to_bytes()).map_err(Breach::of(LOAD))?;
        let loaded = match self.spare.take().filter(|_| reuses) {
            Some(mut spare) => spare.load_state(&save).map(|()| spare),
            None => self.game.catalog().load(&save),
        };
        let loaded = Twin::new(loaded.map_err(Breach::of(LOAD))?, LOAD);
        self.spare = Some(std::mem::replace(&mut self.twin, loaded).into_game());
        self.compare()
    }

    /// Checks what the game has just made of `action`, and says whether it accepted it.
    pub(super) fn judge(&mut self, action: &Action, acted: Result<(), ActError>) -> Checked<bool> {
        match acted {
            Ok(()) => {}
            Err(ActError::Fault(fault)) => return Err(fault.into()),
            Err(ActError::Refused(refusal)) => {
                if self.game.view().legal_actions_of(action.verb()).contains(action) {
                    return Err(Breach::new(LISTED, format!("`{action}` is refused: {refusal}")));
                }
                if self.is_strict {
                    self.twin.catch_up()?;
                    laws::agree(REFUSAL, &self.game, self.twin.game().hash())?;
                }
                return Ok(false);
            }
        }
        // The twin gets the canonical spelling, since that is what a replay holds.
        let action = self.game.last_action().unwrap_or(action);
        laws::check_state(&self.game, &mut self.census)?;
        let (twin, caught_up) = (&mut self.twin, &Cell::new(Ok(())));
        let before = LazyCell::new(move || {
            let twin = twin;
            caught_up.set(twin.catch_up());
            twin.game().world()
        });
        let held = laws::check_step(&self.game, Step::lazy(&before, action, self.game.world()));
        caught_up.replace(Ok(())).and(held)?;
        self.twin.follow(action.clone());
        if self.is_strict {
            self.compare()?;
        }
        Ok(true)
    }
}
