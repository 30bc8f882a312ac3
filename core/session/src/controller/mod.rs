//! What a key, a click or a typed line means now. Frontends share it, so that they play alike.
//!
//! A frontend gives each [`Input`] to a [`Controller`], carries out the [`Request`] that comes
//! back, and draws the controller's [`Mode`] and [`Answer`]. The controller sees only a game's
//! guide and frames, so it touches no file and starts no thread.
//!
//! ```no_run
//! use grond_core::controller::{Controller, Input, Key, Request};
//! # let mut game = grond_core::Game::builder().build()?;
//!
//! let mut controller = Controller::new(game.guide(), game.frame());
//! if let Some(Request::Act(action)) = controller.input(Input::Key(Key::from("Up"))) {
//!     game.act(action)?;
//!     controller.show(game.guide(), game.frame());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Conversation`] plays actions and whole lines in a session, and gathers what there is to read.

mod answer;
mod conversation;
mod cursor;
mod flight;
mod input;
mod key;
mod keymap;
mod message;
pub mod prompts;
mod travel;

use std::time::Duration;

use grond_dungeon::Preview;
use grond_engine::actions::{Action, Command};
use grond_engine::frame::{Frame, Guide, UnderWay};
use grond_engine::game::View;
use grond_grid::grid::{Direction, Pos};
use serde::{Deserialize, Serialize};

pub use self::answer::{Answer, Form};
pub use self::conversation::{Conversation, Passage, explain, greeting};
pub use self::cursor::{Cursor, describe_tile, nearest_first};
pub use self::flight::{BEAT, Still};
pub use self::key::{Key, Typing};
pub use self::keymap::{Keymap, spelled};
pub use self::message::Message;

/// Something that the player does.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ControlInput"))]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// They press a key.
    Key(#[cfg_attr(feature = "typescript", ts(type = "string"))] Key),
    /// They click a tile of the map.
    Click(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    /// They press a direction on a pad, which stands for the game's key for it.
    Direction(#[cfg_attr(feature = "typescript", ts(type = "Way"))] Direction),
    /// They pick a command from a list, in place of pressing its key.
    Command(Command),
    /// They enter a line in the frontend's own text field, in place of typing it key by key.
    Text(String),
    /// They do nothing during a [pause](Controller::pause), so the next step is taken.
    Continue,
}

/// What a frontend is to do about an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Play the action and, unless it is refused, [show](Controller::show) the new frame.
    Act(Action),
    /// Give the line to a [`Conversation`].
    Line(String),
    /// Show the game's page of that name.
    Page(String),
    /// Show these words in place of the last hint. They may be empty.
    Hint(String),
    /// Show the help.
    Help,
    /// Show the messages so far.
    History,
    /// Draw the screen whole.
    Redraw,
    /// Take the messages off the screen.
    ClearMessages,
    /// Save, and leave.
    Leave(Exit),
    /// Ask the player whether to leave.
    AskToLeave(Exit),
}

/// Where a player goes from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// To the menu, if they came from there.
    Game,
    /// Out of the program.
    Program,
}

/// What the next input is for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Mode {
    /// A command, or the [answer](Controller::answer) if a question is open.
    #[default]
    Commanding,
    /// The end of the sequence that this key began.
    Following(Key),
    /// The direction for this verb.
    Aiming(String),
    /// The target for this verb.
    Targeting(String, Cursor),
    /// A tile to look at.
    Looking(Cursor),
    /// A typed command.
    Typing(Typing),
    /// The next step towards this tile. Any input but [`Input::Continue`] ends the walk.
    Travelling(Pos),
    /// The next turn of something that the game says is [under way](UnderWay), such as exploring.
    /// Any input but [`Input::Continue`] ends it.
    Continuing(Action),
}

/// How far the player has got with a command or an answer. A server hands it to its client, so
/// that it keeps nothing between requests and each client has its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    mode: Mode,
    selected: usize,
    cursor: Option<Pos>,
}

/// Turns input into requests, for a game that is played by keys.
#[derive(Clone, Debug)]
pub struct Controller {
    keymap: Keymap,
    confirms_leaving: bool,
    frame: Frame,
    mode: Mode,
    answer: Option<Answer>,
    /// The step of a walk that has just been asked for.
    step: Option<travel::Step>,
    flight: Vec<Still>,
    /// Whether the player is on another tile than in the frame before.
    has_moved: bool,
}

impl Controller {
    /// A controller for the game that has this guide, as it is in `frame`.
    pub fn new(guide: &Guide, frame: Frame) -> Self {
        let keymap = Keymap::new(guide);
        let answer = frame.prompt.clone().map(|prompt| Answer::new(prompt, &frame.scene, &keymap));
        let confirms_leaving = guide.confirms_leaving;
        let (mode, step, flight) = Default::default();
        Self { keymap, confirms_leaving, frame, mode, answer, step, flight, has_moved: false }
    }

    /// Goes on to the game's next frame.
    pub fn show(&mut self, guide: &Guide, frame: Frame) {
        let last = std::mem::replace(self, Self::new(guide, frame));
        if let (Some(answer), Some(last)) = (&mut self.answer, &last.answer) {
            answer.keep_place_of(last);
        }
        if self.frame.step == last.frame.step + 1 {
            self.flight = flight::stills(&last.frame.scene, &self.frame);
            let under_way = self.frame.events.iter().find_map(|event| event.get::<UnderWay>());
            if let Some(under_way) = under_way.filter(|_| self.answer.is_none()) {
                self.mode = Mode::Continuing(under_way.next.clone());
            }
        }
        self.has_moved = self.frame.scene.player.pos != last.frame.scene.player.pos;
        if let Some(goal) = last.step.and_then(|step| step.goal_after(&self.frame)) {
            self.mode = Mode::Travelling(goal);
        }
    }

    /// What to [resume](Self::resume) from. It leaves out a half-typed answer.
    pub fn progress(&self) -> Progress {
        let answer = self.answer.as_ref();
        let (selected, cursor) =
            (answer.map_or(0, Answer::selected), answer.and_then(Answer::cursor));
        Progress { mode: self.mode.clone(), selected, cursor: cursor.map(Cursor::pos) }
    }

    /// Takes up where a controller of the same frame was. What does not fit the frame is dropped.
    pub fn resume(&mut self, progress: Progress) {
        let scene = &self.frame.scene;
        let fits = match &progress.mode {
            Mode::Targeting(_, cursor) | Mode::Looking(cursor) => cursor.fits(scene),
            Mode::Travelling(goal) => cursor::is_on_map(scene, *goal),
            _ => true,
        };
        if let Some(answer) = &mut self.answer {
            answer.resume(progress.selected, progress.cursor, scene);
        } else if fits {
            self.mode = progress.mode;
        }
    }

    /// The frame that inputs apply to.
    pub const fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The keys and their commands.
    pub const fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    /// What the next input is for.
    pub const fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The open question, and how far it has been answered.
    pub const fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// Tells the open question which of its [listed](Answer::listed) choices the frontend has put
    /// on each page, so that keys can turn them.
    pub fn set_pages(&mut self, pages: Vec<std::ops::Range<usize>>) {
        if let Some(answer) = &mut self.answer {
            answer.set_pages(pages);
        }
    }

    /// The cursor on the map, if there is one.
    pub fn cursor(&self) -> Option<&Cursor> {
        match &self.mode {
            Mode::Targeting(_, cursor) | Mode::Looking(cursor) => Some(cursor),
            _ => self.answer.as_ref()?.cursor(),
        }
    }

    /// The commands that the game says matter now, each with its keys if it has any. There are none
    /// unless a command is awaited.
    pub fn relevant_actions(&self, view: View) -> Vec<(Option<String>, Action)> {
        let is_free = self.answer.is_none() && self.frame.outcome.is_none();
        if !is_free || !matches!(self.mode, Mode::Commanding) {
            return Vec::new();
        }
        let actions = view.inquire(grond_engine::frame::RelevantActions).into_iter();
        actions.map(|action| (self.keymap.keys_for_action(&action), action)).collect()
    }

    /// The tiles that the player would reach by picking the cursor's, as far as the game tells.
    pub fn preview(&self, view: View) -> Vec<Pos> {
        let scene = &self.frame.scene;
        let action = match (&self.mode, &self.answer) {
            (Mode::Targeting(verb, cursor), _) => Some(Action::with(verb, &cursor.operand(scene))),
            (_, Some(answer)) => {
                answer.cursor().map(|it| prompts::answer(answer.prompt(), &it.operand(scene)))
            }
            _ => None,
        };
        action.map(|action| view.inquire(Preview(action))).unwrap_or_default()
    }

    /// What flew in the step that was last [shown](Self::show). Any input cuts it short.
    pub fn flight(&self) -> &[Still] {
        &self.flight
    }

    /// During a walk or a rest, how long to wait for other input before [`Input::Continue`].
    pub fn pause(&self) -> Option<Duration> {
        let goes_on = matches!(self.mode, Mode::Travelling(_) | Mode::Continuing(_));
        goes_on.then_some(if self.has_moved { BEAT } else { Duration::ZERO })
    }

    /// What a player who has no choice can do, such as wait. No key need be bound to it.
    pub fn only_action(&self) -> Option<&Action> {
        self.frame.actions.first().filter(|_| self.frame.actions.len() == 1)
    }
}
