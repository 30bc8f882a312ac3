//! Open games. Each is at a table: played by a person, or watched.

mod chart;
mod log;
mod play;
mod reel;
mod saving;
mod threads;
mod words;

use std::path::PathBuf;
use std::time::SystemTime;

use grond_core::Game;
use grond_core::frame::Frame;
use grond_core::persistence::{Label, Replay, Save};
pub(crate) use play::Play;
pub(crate) use reel::Reel;
use serde::Deserialize;
use serde_json::{Value, json};
pub(crate) use threads::{STACK, Tables};

use crate::failure::Failure;
use crate::folder::Folder;
use crate::picture;

pub(crate) enum Table {
    Play(Box<Play>),
    Watch(Box<Reel>),
}

/// What the page wants done, and what it has already, so that it is not sent again.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Order {
    wish: Option<Wish>,
    /// The number of the first passage that it lacks.
    since: u64,
    /// The [revision](Play::revision) that it showed when the wish was made.
    seen: Option<u64>,
    /// The edition of its guide.
    edition: Option<u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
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
    Seek(usize),
}

/// What the start page needs to know of a table.
#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub(crate) id: String,
    pub(crate) kind: &'static str,
    pub(crate) label: Label,
    pub(crate) seed: u64,
    /// Whether it is neither finished nor at its very start.
    pub(crate) is_under_way: bool,
    pub(crate) used: SystemTime,
    pub(crate) autosave: Option<PathBuf>,
}

impl From<Play> for Table {
    fn from(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

impl From<Reel> for Table {
    fn from(reel: Reel) -> Self {
        Self::Watch(Box::new(reel))
    }
}

impl Table {
    pub(crate) fn game(&self) -> &Game {
        match self {
            Self::Play(play) => play.session.game(),
            Self::Watch(reel) => reel.game(),
        }
    }

    /// The game's frame, but with its host's question if one is open, since that takes the answer.
    pub(crate) fn frame(&self) -> Frame {
        match self {
            Self::Play(play) => play.session.frame(),
            Self::Watch(reel) => reel.game().frame(),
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
            Self::Watch(reel) => reel.game().save(),
        };
        save.map_err(|why| Failure::conflict(format!("cannot save the game: {why}")))
    }

    pub(crate) fn replay(&self) -> Result<&Replay, Failure> {
        match self {
            Self::Play(play) => play.session.replay(),
            Self::Watch(reel) => Some(&reel.replay),
        }
        .ok_or_else(|| Failure::conflict("this game could not be recorded"))
    }

    /// Does what the page wishes, and gives it all that it draws.
    pub(crate) fn obey(&mut self, order: Order, folder: &Folder) -> Result<Value, Failure> {
        let aside = match (&mut *self, order.wish) {
            (_, None) => Value::Null,
            (table, Some(Wish::Page(name))) => {
                json!({ "page": table.game().view().page(&name).as_ref().map(picture::page) })
            }
            (Self::Watch(reel), Some(Wish::Seek(position))) => {
                reel.seek(position);
                Value::Null
            }
            (table, Some(wish)) => {
                let play = table.play()?;
                let is_stale = order.seen.is_some_and(|seen| seen != play.revision());
                match is_stale && !matches!(wish, Wish::Slots) {
                    true => json!({ "stale": true }),
                    false => play.grant(wish, folder)?,
                }
            }
        };
        let (mut picture, edition) = match self {
            Self::Play(play) => (play.picture(order.since), play.edition()),
            Self::Watch(reel) => (reel.picture(), 0),
        };
        if order.edition != Some(edition) {
            picture["guide"] = picture::guide(self.game().guide());
        }
        picture["edition"] = edition.into();
        picture["kind"] = self.kind().into();
        picture["aside"] = aside;
        Ok(picture)
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Play(play) if play.is_hosted => "play",
            Self::Play(_) => "trial",
            Self::Watch(reel) if reel.has_bot() => "bot",
            Self::Watch(_) => "replay",
        }
    }

    fn summary(&self, id: &str) -> Summary {
        let (game, play) = (self.game(), if let Self::Play(it) = self { Some(it) } else { None });
        Summary {
            id: id.to_owned(),
            kind: self.kind(),
            label: game.label(),
            seed: game.recipe().seed(),
            is_under_way: match play {
                Some(play) => !play.session.is_over() && !play.session.is_unplayed(),
                None => game.outcome().is_none() && game.step() > 0,
            },
            used: SystemTime::now(),
            autosave: play.and_then(|play| play.autosave.clone()),
        }
    }
}
