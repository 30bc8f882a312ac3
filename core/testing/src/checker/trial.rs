//! One game under watch: each move is played, checked, and repeated in copies of the game.

use grond_engine::actions::{ActError, Action};
use grond_engine::errors::BuildError;
use grond_engine::frame::Frame;
use grond_engine::game::{Game, Step};
use grond_engine::replay::Replay;
use grond_engine::save::Save;
use grond_engine::saved::SaveError;
use grond_engine::state::{Snapshot, StateHash};

use super::failure::Failure;
use super::laws::{Breach, Checked, LISTED, LOAD, REFUSAL, REPLAY, RESET, RESTORE, SAVED};
use super::{laws, panics};

pub(super) type Build<'a> = dyn Fn(u64) -> Result<Game, BuildError> + 'a;

/// What the checker does next. Its own checks are moves too, so that they keep their place
/// among the actions while those are shrunk.
#[derive(Clone, Debug)]
pub(super) enum Move {
    /// Tries an action, which may be refused.
    Act(Action),
    /// Loads a save and restores a snapshot into new games, which then play along.
    Copy,
    /// Takes the game back in every way that there is, and plays it again.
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

/// A move, and what the game said to it.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) played: Move,
    pub(super) answer: Vec<String>,
}

pub(super) struct Trial {
    game: Game,
    frame: Frame,
    /// A second build, which plays each action late. So it is the "before" of each step.
    twin: Game,
    /// Each with the invariant that it stands for.
    copies: Vec<(&'static str, Game)>,
    /// The snapshot of the last copy, and how many actions came before it.
    checkpoint: (Snapshot, usize),
    /// The hash at the start, unless a scene was set up, which a reset would not bring back.
    fresh_hash: Option<StateHash>,
    accepted: Vec<(Action, StateHash)>,
    replay: Replay,
    lines: Vec<Line>,
}

impl Trial {
    /// Starts the game of that seed, and has `moves` play it.
    pub(super) fn run(
        build: &Build,
        seed: u64,
        moves: impl FnOnce(&mut Self) -> Checked,
    ) -> Result<(), Box<Failure>> {
        let mut trial = panics::caught(|| Self::new(build(seed)?, build(seed)?))
            .map_err(|breach| Failure::new(breach, seed, Vec::new(), None))?;
        let played = panics::caught(|| {
            trial.check_start()?;
            moves(&mut trial)
        });
        played.map_err(|breach| Failure::new(breach, seed, trial.lines, Some(trial.replay)))
    }

    fn new(game: Game, twin: Game) -> Checked<Self> {
        let fresh_hash = game.catalog().start(game.recipe())?.hash();
        let fresh_hash = Some(fresh_hash).filter(|hash| *hash == game.hash());
        let replay = match fresh_hash {
            Some(_) => Replay::from_start(&game),
            None => Replay::from_here(&game).map_err(unsaved)?,
        };
        Ok(Self {
            frame: game.frame(),
            checkpoint: (game.snapshot(), 0),
            game,
            twin,
            copies: Vec::new(),
            fresh_hash,
            accepted: Vec::new(),
            replay,
            lines: Vec::new(),
        })
    }

    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    pub(super) const fn frame(&self) -> &Frame {
        &self.frame
    }

    pub(super) fn play(&mut self, next: Move) -> Checked {
        self.lines.push(Line { played: next.clone(), answer: Vec::new() });
        match next {
            Move::Act(action) => self.act(&action),
            Move::Copy => self.copy(),
            Move::Rewind => self.rewind(),
        }
    }

    fn check_start(&self) -> Checked {
        laws::check_state(&self.game)?;
        laws::check_frame(&self.frame)?;
        agree(REPLAY, &self.twin, self.game.hash())
    }

    fn act(&mut self, action: &Action) -> Checked {
        let fault = match self.game.act(action.clone()) {
            Ok(()) => None,
            Err(ActError::Refused(refusal)) => {
                self.note(vec![format!("Refused: {refusal}")]);
                if self.frame.actions.contains(action) {
                    return Err(Breach::new(LISTED, format!("`{action}` is refused: {refusal}")));
                }
                return agree(REFUSAL, &self.game, self.twin.hash());
            }
            Err(ActError::Fault(fault)) => Some(fault),
        };
        self.replay.record(&self.game);
        self.frame = self.game.frame();
        let question = self.frame.prompt.iter().map(|prompt| prompt.text.clone());
        self.note(self.frame.messages.iter().cloned().chain(question).collect());
        fault.map_or(Ok(()), Err)?;

        // The others get the canonical spelling, since that is what a replay holds.
        let (action, hash) = (self.game.last_action().unwrap_or(action), self.game.hash());
        laws::check_state(&self.game)?;
        laws::check_frame(&self.frame)?;
        let step = Step::new(self.twin.world(), action, self.game.world());
        laws::check_step(&self.game, step)?;
        follow(REPLAY, &mut self.twin, action, hash)?;
        for (invariant, copy) in &mut self.copies {
            follow(invariant, copy, action, hash)?;
        }
        self.accepted.push((action.clone(), hash));
        Ok(())
    }

    fn copy(&mut self) -> Checked {
        let (catalog, recipe) = (self.game.catalog(), self.game.recipe());
        let bytes = self.game.save().map_err(unsaved)?.to_bytes();
        let save = Save::from_bytes(&bytes).map_err(Breach::of(LOAD))?;
        let loaded = catalog.load(&save).map_err(Breach::of(LOAD))?;

        self.checkpoint = (self.game.snapshot(), self.accepted.len());
        let mut restored = catalog.start(&recipe.clone().with_seed(!recipe.seed()))?;
        restored.restore(&self.checkpoint.0).map_err(Breach::of(RESTORE))?;

        self.copies = vec![(LOAD, loaded), (RESTORE, restored)];
        let hash = self.game.hash();
        self.copies.iter().try_for_each(|(invariant, copy)| agree(invariant, copy, hash))
    }

    /// It leaves the game where it was.
    fn rewind(&mut self) -> Checked {
        let again = |invariant, game: &mut Game, actions: &[(Action, StateHash)]| {
            actions.iter().try_for_each(|(action, hash)| follow(invariant, game, action, *hash))
        };
        let (snapshot, done) = &self.checkpoint;
        self.game.restore(snapshot).map_err(Breach::of(RESTORE))?;
        again(RESTORE, &mut self.game, &self.accepted[*done..])?;

        if let Some(hash) = self.fresh_hash {
            self.game.reset(self.game.recipe().seed())?;
            agree(RESET, &self.game, hash)?;
            again(RESET, &mut self.game, &self.accepted)?;
        }

        let replay: Replay = self.replay.to_string().parse().map_err(Breach::of(REPLAY))?;
        let mut playback = replay.play(&self.game.catalog()).map_err(Breach::of(REPLAY))?;
        playback.finish().map_err(Breach::of(REPLAY))
    }

    fn note(&mut self, answer: Vec<String>) {
        if let Some(line) = self.lines.last_mut() {
            line.answer = answer;
        }
    }
}

fn unsaved(error: SaveError) -> Breach {
    match error {
        SaveError::Incomplete(fault) => fault.into(),
        _ => Breach::new(SAVED, error),
    }
}

/// Plays `action` in a game that must then have `hash`.
fn follow(invariant: &'static str, game: &mut Game, action: &Action, hash: StateHash) -> Checked {
    let failed = |error| Breach::new(invariant, format!("`{action}` fails this time: {error}"));
    game.act(action.clone()).map_err(failed)?;
    agree(invariant, game, hash)
}

fn agree(invariant: &'static str, game: &Game, hash: StateHash) -> Checked {
    let cause = match invariant {
        _ if game.hash() == hash => return Ok(()),
        REFUSAL => "a verb's check that changes something",
        REPLAY => "a `HashMap`'s order, a clock, or a static",
        _ => "state in a `Local`, in an unsaved resource, or in the order of a query",
    };
    Err(Breach::new(invariant, format!("step {} has another hash; look for {cause}", game.step())))
}
