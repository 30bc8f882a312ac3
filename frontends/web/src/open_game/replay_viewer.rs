//! A game that is watched: a replay, or a bot's. It can be wound to any step.

use std::collections::BTreeMap;

use grond_core::bots::UnknownBot;
use grond_core::controller::{Message, Passage};
use grond_core::game::ActError;
use grond_core::persistence::{LoadError, Replay, Snapshot};
use grond_core::prelude::*;
use grond_core::text::sentence;

use super::chart::Chart;
use crate::state::{self, GameKind, GameState, NumberedPassage, Viewer};

/// The most steps that a bot plays in all, and for one request.
const MAX_BOT_STEPS: usize = 100_000;
const MAX_STRIDE: usize = 500;
/// The most snapshots that are kept. When there would be more, every other one goes.
const MAX_CHECKPOINTS: usize = 128;
/// How many steps' messages are shown.
const SHOWN_STEPS: usize = 40;

pub(crate) struct ReplayViewer {
    pub(super) replay: Replay,
    game: Game,
    chart: Chart,
    /// How many of the steps `game` has played.
    position: usize,
    timeline: Timeline,
    /// By the number of steps before each.
    reseeds: Vec<(usize, u64)>,
    bot: Option<Box<dyn Bot>>,
    /// Whether the timeline has all its steps.
    is_complete: bool,
    /// Why it ends early.
    problem: Option<String>,
    /// The names of those who were in sight before the last step, which its events may need.
    names: BTreeMap<Id, String>,
}

/// The steps so far, and points to go back to.
struct Timeline {
    actions: Vec<Action>,
    /// What was told at the start, and then after each action.
    messages: Vec<Vec<Message>>,
    /// One at the start, and one after every `spacing` steps.
    checkpoints: Vec<(Snapshot, Chart)>,
    spacing: usize,
}

impl Timeline {
    fn new(game: &Game, chart: &Chart) -> Self {
        let (messages, checkpoints) = (Message::of_step(game), (game.snapshot(), chart.clone()));
        Self {
            actions: Vec::new(),
            messages: vec![messages],
            checkpoints: vec![checkpoints],
            spacing: 32,
        }
    }

    /// Adds the step that `game` has just taken.
    fn add(&mut self, game: &Game, chart: &Chart) {
        self.actions.extend(game.last_action().cloned());
        self.messages.push(Message::of_step(game));
        if self.actions.len().is_multiple_of(self.spacing) {
            self.checkpoints.push((game.snapshot(), chart.clone()));
        }
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }
}

impl ReplayViewer {
    /// It is played through once, and checked. One that diverges ends before that step.
    pub(crate) fn of_replay(replay: Replay, catalog: &Catalog) -> Result<Self, LoadError> {
        let mut playback = replay.play(catalog)?;
        let mut chart = Chart::of(playback.game());
        let mut timeline = Timeline::new(playback.game(), &chart);
        let problem = loop {
            match playback.advance() {
                Ok(true) => chart.follow(playback.game()),
                ended => break ended.err().map(sentence),
            }
            timeline.add(playback.game(), &chart);
        };
        let game = playback.into_game();
        let mut viewer = Self { problem, ..Self::new(replay, game, timeline, None) };
        viewer.go_back_to(0);
        Ok(viewer)
    }

    pub(crate) fn of_bot(game: Game, name: &str) -> Result<Self, UnknownBot> {
        let (bot, timeline) = (game.bot(name)?, Timeline::new(&game, &Chart::of(&game)));
        Ok(Self::new(Replay::from_start(&game), game, timeline, Some(bot)))
    }

    fn new(replay: Replay, game: Game, timeline: Timeline, bot: Option<Box<dyn Bot>>) -> Self {
        Self {
            reseeds: replay.reseeds().collect(),
            chart: Chart::of(&game),
            is_complete: bot.is_none(),
            position: 0,
            problem: None,
            names: BTreeMap::new(),
            replay,
            game,
            timeline,
            bot,
        }
    }

    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    pub(super) const fn kind(&self) -> GameKind {
        if self.bot.is_some() { GameKind::Bot } else { GameKind::Replay }
    }

    /// Winds to the point after that many steps, or as near to it as there is.
    pub(super) fn seek(&mut self, target: usize) {
        let length = self.timeline.actions.len();
        let target = target.min(if self.is_complete { length } else { length + MAX_STRIDE });
        if target == self.position {
            return;
        }
        // The last step is always played, since a snapshot has no events.
        let checkpoint = target.saturating_sub(1).min(length) / self.timeline.spacing;
        if target < self.position || self.position < checkpoint * self.timeline.spacing {
            self.go_back_to(checkpoint);
        }
        self.names.clear();
        while self.position < target {
            if self.position + 1 == target {
                self.names = state::names(&self.game.view().scene());
            }
            if !self.advance() {
                self.is_complete = true;
                break;
            }
        }
    }

    fn go_back_to(&mut self, checkpoint: usize) {
        let (snapshot, chart) = &self.timeline.checkpoints[checkpoint];
        self.game.restore(snapshot).expect("the snapshot is of this very game");
        (self.chart, self.position) = (chart.clone(), checkpoint * self.timeline.spacing);
    }

    /// Plays one step, and says whether there was one.
    fn advance(&mut self) -> bool {
        let Some(action) = self.timeline.actions.get(self.position) else {
            return self.play_bot_step();
        };
        let later = &self.reseeds[self.reseeds.partition_point(|it| it.0 < self.position)..];
        for (_, seed) in later.iter().take_while(|it| it.0 == self.position) {
            self.game.reseed(*seed);
        }
        // It was accepted before, and a fault is part of the game.
        _ = self.game.act(action.clone());
        self.chart.follow(&self.game);
        self.position += 1;
        true
    }

    /// Lets the bot add a step to the timeline.
    fn play_bot_step(&mut self) -> bool {
        let bot = self.bot.as_mut().filter(|_| !self.is_complete);
        let Some(action) = bot.and_then(|bot| bot.choose(self.game.view())) else { return false };
        if let Err(error) = self.game.act(action) {
            self.problem = Some(sentence(format!("the bot cannot go on: {error}")));
            if matches!(error, ActError::Refused(_)) {
                return false;
            }
        }
        self.chart.follow(&self.game);
        self.timeline.add(&self.game, &self.chart);
        self.replay.record(&self.game);
        self.position += 1;
        let has_ended = self.game.outcome().is_some() || self.problem.is_some();
        self.is_complete = has_ended || self.position >= MAX_BOT_STEPS;
        true
    }

    pub(super) fn state(&self) -> GameState {
        let (game, view) = (&self.game, self.game.view());
        let mut names = self.names.clone();
        names.extend(state::names(&view.scene()));
        let mut state = GameState::new(self.kind(), game, view.prompt());
        state.chart = self.chart.drawing();
        (state.log, state.batch) = (self.log(), self.position as u64);
        state.viewer = Some(Viewer {
            position: self.position,
            length: self.timeline.actions.len(),
            complete: self.is_complete,
            problem: self.problem.clone(),
            action: game.last_action().cloned(),
            events: game.events().reports().filter(|_| self.position > 0).collect(),
            names,
            hash: game.hash(),
        });
        state
    }

    fn log(&self) -> Vec<NumberedPassage> {
        let told = |step: usize| {
            let action = step.checked_sub(1).filter(|_| self.game.guide().typed);
            let echo = action.map(|index| Passage::Echo(self.timeline.actions[index].to_string()));
            let story = self.timeline.messages[step].iter().cloned().map(Passage::Story);
            echo.into_iter().chain(story).map(move |passage| (step as u64, passage))
        };
        let passages = (self.position.saturating_sub(SHOWN_STEPS)..=self.position).flat_map(told);
        let numbered = |(number, (batch, passage))| NumberedPassage::new(number, batch, passage);
        (0..).zip(passages).map(numbered).collect()
    }
}
