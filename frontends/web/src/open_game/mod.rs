//! Open games. Each is played by a person, or watched.

mod chart;
mod input;
mod keeping;
mod log;
mod play;
mod replay_viewer;
mod saving;
#[cfg(not(target_family = "wasm"))]
mod threads;
#[cfg(target_family = "wasm")]
mod unthreaded;

use std::path::PathBuf;
use std::time::SystemTime;

use grond_core::Game;
use grond_core::controller::{self, Controller, Progress};
use grond_core::frame::Frame;
use grond_core::persistence::{Label, Replay, Save};
use grond_core::session::{fresh_id, now};
use grond_tiles::Tileset;
pub(crate) use play::Play;
pub(crate) use replay_viewer::ReplayViewer;
use serde::Deserialize;
#[cfg(not(target_family = "wasm"))]
pub(crate) use threads::{OpenGames, STACK};
#[cfg(target_family = "wasm")]
pub(crate) use unthreaded::OpenGames;

use crate::failure::Failure;
use crate::folder::Folder;
use crate::state::{Controls, GameKind, GameState, Picture, Reply};

pub(crate) enum OpenGame {
    Play(Box<Play>),
    Watch(Box<ReplayViewer>),
}

/// What the page wants done, and what it has already, so that it is not sent again.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct StateRequest {
    input: Option<Input>,
    /// The number of the first passage that it lacks.
    since: u64,
    /// The [revision](Play::revision) that it showed when the input was given.
    seen: Option<u64>,
    /// The edition of its guide.
    edition: Option<u64>,
    /// How far its player had got with a command or an answer.
    progress: Option<Progress>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Input {
    /// A key or a click, in a game on a grid.
    Control(controller::Input),
    /// An action for the game.
    Act(String),
    /// What was typed, which may also name a page or be one of the frontend's words.
    Line(String),
    Page(String),
    /// To a slot, if it is a number, and else to a file in the folder.
    Save(String),
    /// To a file in the folder, even if it holds another game.
    Replace(String),
    Restore(u8),
    Slots,
    /// What can be done with the item of the pack that has this id.
    Item(u32),
    Seek(usize),
}

/// What the start page needs to know of an open game.
#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub(crate) id: String,
    pub(crate) kind: GameKind,
    pub(crate) label: Label,
    pub(crate) seed: u64,
    /// Whether it is neither finished nor at its very start.
    pub(crate) is_under_way: bool,
    pub(crate) used: SystemTime,
    pub(crate) autosave: Option<PathBuf>,
}

impl From<Play> for OpenGame {
    fn from(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

impl From<ReplayViewer> for OpenGame {
    fn from(viewer: ReplayViewer) -> Self {
        Self::Watch(Box::new(viewer))
    }
}

impl OpenGame {
    pub(crate) fn game(&self) -> &Game {
        match self {
            Self::Play(play) => play.session.game(),
            Self::Watch(viewer) => viewer.game(),
        }
    }

    /// The game's frame, but with its host's question if one is open, since that takes the answer.
    pub(crate) fn frame(&self) -> Frame {
        match self {
            Self::Play(play) => play.session.frame(),
            Self::Watch(viewer) => viewer.game().frame(),
        }
    }

    pub(crate) fn play(&mut self) -> Result<&mut Play, Failure> {
        match self {
            Self::Play(play) => Ok(play),
            Self::Watch(_) => Err(Failure::conflict("this game is only being watched")),
        }
    }

    pub(crate) fn save(&self) -> Result<Save, Failure> {
        let save = match self {
            Self::Play(play) => play.session.save(),
            Self::Watch(viewer) => viewer.game().save().map(|it| it.with_game_id(fresh_id())),
        };
        save.map_err(|why| Failure::conflict(format!("cannot save the game: {why}")))
    }

    pub(crate) fn replay(&self) -> Result<&Replay, Failure> {
        match self {
            Self::Play(play) => play.session.replay(),
            Self::Watch(viewer) => Some(&viewer.replay),
        }
        .ok_or_else(|| Failure::conflict("this game could not be recorded"))
    }

    /// Applies the page's input, and gives it all that it draws.
    pub(crate) fn respond(
        &mut self,
        request: StateRequest,
        folder: &Folder,
        tileset: Option<&Tileset>,
    ) -> Result<GameState, Failure> {
        let StateRequest { input, since, seen, progress, .. } = request;
        let before = self.revision();
        let is_stale = seen.is_some_and(|seen| seen != before);
        // A watched game's controller only shows its questions, so it waits for the step in view.
        let is_played = matches!(self, Self::Play(_));
        let mut controller = is_played.then(|| self.controller()).flatten();
        if let (Some(controller), Some(progress), false) = (&mut controller, progress, is_stale) {
            controller.resume(progress);
        }
        let reply = match (&mut *self, input) {
            (_, None) => Reply::default(),
            (opened, Some(Input::Page(name))) => Reply::page(opened.game().view().page(&name)),
            (Self::Watch(viewer), Some(Input::Seek(position))) => {
                viewer.seek(position);
                Reply::default()
            }
            (opened, Some(input)) => {
                let play = opened.play()?;
                match is_stale && !matches!(input, Input::Slots) {
                    true => Reply { stale: true, ..Reply::default() },
                    false => play.apply(input, controller.as_mut(), folder)?,
                }
            }
        };
        let mut state = match self {
            Self::Play(play) => play.state(since),
            Self::Watch(viewer) => viewer.state(),
        };
        let mut motions = Vec::new();
        if let Some(controller) = controller.as_mut().filter(|_| state.revision != before) {
            let (last, frame) = (controller.frame(), self.frame());
            if tileset.is_some() && frame.step == last.step + 1 {
                motions = grond_tiles::motions(&last.scene, &frame);
            }
            controller.show(self.game().guide(), frame);
        }
        let controller = controller.or_else(|| self.controller());
        let shown = tileset.zip(controller.as_ref());
        state.tiles = shown.is_some();
        state.picture =
            shown.and_then(|(tiles, it)| Picture::new(tiles, &it.frame().scene, motions));
        state.controls = controller.map(|it| Controls::new(&it, self.game().view()));
        state.guide = (request.edition != Some(state.edition)).then(|| self.game().guide().into());
        state.reply = reply;
        Ok(state)
    }

    fn revision(&self) -> u64 {
        if let Self::Play(play) = self { play.revision() } else { 0 }
    }

    /// A controller that has been given no input. A typed game has none.
    fn controller(&self) -> Option<Controller> {
        let guide = self.game().guide();
        (!guide.typed).then(|| Controller::new(guide, self.frame()))
    }

    fn kind(&self) -> GameKind {
        match self {
            Self::Play(play) => play.kind(),
            Self::Watch(viewer) => viewer.kind(),
        }
    }

    fn summary(&self, id: &str) -> Summary {
        let (game, play) = (self.game(), if let Self::Play(it) = self { Some(it) } else { None });
        Summary {
            id: id.to_owned(),
            kind: self.kind(),
            label: play.map_or_else(|| game.label(), |play| play.session.label()),
            seed: game.recipe().seed(),
            is_under_way: match play {
                Some(play) => !play.session.is_over() && !play.session.is_unplayed(),
                None => game.outcome().is_none() && game.step() > 0,
            },
            used: now(),
            autosave: play.and_then(|play| play.autosave.clone()),
        }
    }
}
