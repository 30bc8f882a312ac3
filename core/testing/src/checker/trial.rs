//! One game under watch: each move is played, checked, and repeated in a twin of the game.

use grond_engine::actions::{ActError, Action};
use grond_engine::errors::BuildError;
use grond_engine::game::{Game, Step};
use grond_engine::save::Save;
use grond_engine::state::Snapshot;

use super::laws::{self, Breach, Checked, LISTED, LOAD, REFUSAL, REPLAY, RESTORE};
use super::panics;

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
    /// A second game, which plays each action late. So it is the "before" of each step.
    twin: Game,
    /// The invariant that is broken if the twin goes another way.
    twin_law: &'static str,
    /// An earlier twin. It has played other moves than the game, so it does for a new one.
    spare: Option<Game>,
    /// Whether the hashes are compared after every move, and not only [on request](Self::compare).
    pub(super) is_strict: bool,
}

impl Trial {
    /// Starts the game of that seed.
    pub(super) fn start(build: &Build, seed: u64) -> Checked<Self> {
        panics::caught(|| {
            let (game, twin) = (build(seed)?, build(seed)?);
            Ok(Self { game, twin, twin_law: REPLAY, spare: None, is_strict: false })
        })
    }

    /// Checks all that can be checked of the state as it stands.
    pub(super) fn check_all(&self) -> Checked {
        laws::check_state(&self.game)?;
        laws::check_frame(&self.game.frame())?;
        self.compare()
    }

    pub(super) fn compare(&self) -> Checked {
        laws::agree(self.twin_law, &self.twin, self.game.hash())
    }

    pub(super) fn go_back_to(&mut self, snapshot: &Snapshot) -> Checked {
        self.game.restore(snapshot).map_err(Breach::of(RESTORE))?;
        self.twin.restore(snapshot).map_err(Breach::of(RESTORE))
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
                self.twin = self.game.catalog().start(&recipe.clone().with_seed(!recipe.seed()))?;
                self.twin.restore(&self.game.snapshot()).map_err(Breach::of(RESTORE))?;
                self.twin_law = RESTORE;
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
        self.spare = Some(std::mem::replace(&mut self.twin, loaded.map_err(Breach::of(LOAD))?));
        self.twin_law = LOAD;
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
                    laws::agree(REFUSAL, &self.game, self.twin.hash())?;
                }
                return Ok(false);
            }
        }
        // The twin gets the canonical spelling, since that is what a replay holds.
        let action = self.game.last_action().unwrap_or(action);
        laws::check_state(&self.game)?;
        laws::check_step(&self.game, Step::new(self.twin.world(), action, self.game.world()))?;
        laws::follow(self.twin_law, &mut self.twin, action)?;
        if self.is_strict {
            self.compare()?;
        }
        Ok(true)
    }
}
