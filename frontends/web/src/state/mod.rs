//! A game as the page draws it. `page/server.d.ts` is generated from these types.

mod controls;
mod guide;
mod picture;
mod scene;
mod text;

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use grond_core::actions::{self};
use grond_core::ending::Ending;
use grond_core::events::Report;
use grond_core::frame;
use grond_core::persistence::{self, StateHash};
use grond_core::prelude::*;
use serde::Serialize;

pub(crate) use self::controls::Controls;
pub(crate) use self::guide::Guide;
pub(crate) use self::picture::Picture;
use self::scene::Scene;
pub(crate) use self::scene::names;
use self::text::Prompt;
pub(crate) use self::text::{NumberedPassage, Page};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameKind {
    Play,
    /// Played with no roster, scores, slots or autosaves.
    Trial,
    Bot,
    Replay,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameState {
    kind: GameKind,
    step: u64,
    turn: u64,
    seed: String,
    outcome: Option<Outcome>,
    cause: Option<String>,
    pub(crate) over: bool,
    prompt: Option<Prompt>,
    scene: Scene,
    /// The legal actions that are worth a button.
    actions: Vec<Action>,
    pub(crate) chart: Option<Chart>,
    pub(crate) log: Vec<NumberedPassage>,
    /// The batch of the passages that tell of the last thing done.
    pub(crate) batch: u64,
    /// It changes whenever the game, or the question that it asks, does.
    pub(crate) revision: u64,
    /// It changes whenever the guide does.
    pub(crate) edition: u64,
    /// It is left out if the page has this edition.
    pub(crate) guide: Option<Guide>,
    /// A typed game has none.
    pub(crate) controls: Option<Controls>,
    /// Whether the game has a tileset. If it has a map too, there is a picture.
    pub(crate) tiles: bool,
    pub(crate) picture: Option<Picture>,
    pub(crate) viewer: Option<Viewer>,
    pub(crate) reply: Reply,
}

impl GameState {
    /// All that the game itself tells. `prompt` is the open question, which may be the host's.
    pub(crate) fn new(kind: GameKind, game: &Game, prompt: Option<actions::Prompt>) -> Self {
        Self {
            kind,
            step: game.step(),
            turn: game.turn(),
            seed: game.recipe().seed().to_string(),
            outcome: game.outcome(),
            cause: game.world().resource::<Ending>().cause().map(Into::into),
            over: game.outcome().is_some(),
            prompt: prompt.as_ref().map(Into::into),
            scene: game.view().scene().into(),
            actions: game.view().suggested_actions(),
            chart: None,
            log: Vec::new(),
            batch: 0,
            revision: 0,
            edition: 0,
            guide: None,
            controls: None,
            tiles: false,
            picture: None,
            viewer: None,
            reply: Reply::default(),
        }
    }
}

/// What the page is to show or do besides drawing the game.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(crate) struct Reply {
    pub(crate) page: Option<Page>,
    pub(crate) request: Option<PageRequest>,
    /// The input was not applied, since the game has changed since the page was drawn.
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub(crate) stale: bool,
    /// A few words that last until the next input.
    pub(crate) hint: Option<String>,
    /// What came of saving or loading.
    pub(crate) said: Option<String>,
    pub(crate) slots: Option<Vec<Slot>>,
    /// What can be done with an item, each action after its label.
    pub(crate) actions: Option<Vec<(&'static str, Action)>>,
}

impl Reply {
    /// Shows a page, or says that there is none.
    pub(crate) fn page(page: Option<frame::Page>) -> Self {
        let hint = page.is_none().then(|| "There is nothing to show yet.".to_owned());
        Self { page: page.map(Into::into), hint, ..Self::default() }
    }
}

impl From<PageRequest> for Reply {
    fn from(request: PageRequest) -> Self {
        Self { request: Some(request), ..Self::default() }
    }
}

/// What only the page can do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum PageRequest {
    Help,
    History,
    Quit,
    AskToQuit,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Slot {
    pub(crate) slot: u8,
    pub(crate) label: Label,
    pub(crate) written: Option<u64>,
}

/// Seconds since 1970.
pub(crate) fn stamp(time: Option<SystemTime>) -> Option<u64> {
    Some(time?.duration_since(UNIX_EPOCH).ok()?.as_secs())
}

/// What a list shows of a saved or an open game.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Label {
    title: String,
    name: String,
    status: Vec<String>,
    turn: u64,
    /// The adventure, the place, the level and the turn, in words.
    progress: String,
}

impl From<&persistence::Label> for Label {
    fn from(label: &persistence::Label) -> Self {
        let persistence::Label { title, name, status, turn, .. } = label.clone();
        Self { title, name, status, turn, progress: label.to_string() }
    }
}

/// The rooms that the player knows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Chart {
    pub(crate) here: usize,
    pub(crate) rooms: Vec<ChartRoom>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ChartRoom {
    pub(crate) name: String,
    pub(crate) x: u32,
    pub(crate) y: u32,
    pub(crate) floor: u32,
    /// Each exit in sight, and the room that it is known to lead to.
    #[cfg_attr(test, ts(type = "[Way, number | null][]"))]
    pub(crate) exits: Vec<(Direction, Option<usize>)>,
}

/// Where a watched game stands, and its last step.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ReplayViewer"))]
pub(crate) struct Viewer {
    pub(crate) position: usize,
    pub(crate) length: usize,
    pub(crate) complete: bool,
    pub(crate) problem: Option<String>,
    pub(crate) action: Option<Action>,
    #[cfg_attr(test, ts(type = "({ kind: string } & Record<string, unknown>)[]"))]
    pub(crate) events: Vec<Report>,
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub(crate) names: BTreeMap<Id, String>,
    #[cfg_attr(test, ts(type = "string"))]
    pub(crate) hash: StateHash,
}
