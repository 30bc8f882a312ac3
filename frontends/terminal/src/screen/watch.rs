//! Watching a replay on the full screen.

use std::time::Duration;

use grond_core::controller::{Key, Message, Passage};
use grond_core::grid::Direction;
use grond_core::persistence::{Divergence, Playback};
use grond_core::text::sentence;

use super::board::Board;
use super::dialog::Dialog;
use super::log::{Log, Tone};
use super::pager;
use super::surface::{Input, Surface};
use super::typed::{Page, Transcript};
use crate::Error;

/// In steps a second.
const SPEEDS: [u32; 8] = [1, 2, 5, 10, 20, 50, 100, 500];
const FIRST_SPEED: usize = 2;

struct Viewer<'a, 'b> {
    playback: &'a mut Playback<'b>,
    log: Log,
    /// A typed game is shown in this, as it is when played.
    transcript: Transcript,
    speed: usize,
    paused: bool,
    /// `None` while there is more to see.
    end: Option<Result<(), Divergence>>,
}

/// Plays the replay until the viewer leaves. It is an error if they saw it diverge.
pub(crate) fn watch(surface: &mut dyn Surface, playback: &mut Playback) -> Result<(), Error> {
    let mut viewer = Viewer {
        playback,
        log: Log::unpaged(),
        transcript: Transcript::default(),
        speed: FIRST_SPEED,
        paused: false,
        end: None,
    };
    viewer.log.narrate(String::new(), Message::of_step(viewer.playback.game()));
    viewer.transcribe();
    loop {
        let running = !viewer.paused && viewer.end.is_none();
        let timeout = running.then(|| Duration::from_secs(1) / SPEEDS[viewer.speed]);
        match surface.show(timeout, &mut |screen| viewer.draw(screen))? {
            Input::Close | Input::Key(Key::Escape) => break,
            Input::Tick => viewer.step(),
            Input::Redraw => {}
            Input::Key(key) => match (key.char(), key.arrow()) {
                (Some('q'), _) => break,
                (Some(' '), _) => viewer.paused = !viewer.paused,
                (Some('.'), _) | (_, Some(Direction::East)) => {
                    viewer.paused = true;
                    viewer.step();
                }
                (Some('+' | '='), _) | (_, Some(Direction::North)) => {
                    viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1);
                }
                (Some('-'), _) | (_, Some(Direction::South)) => {
                    viewer.speed = viewer.speed.saturating_sub(1);
                }
                (_, Some(Direction::NorthEast)) => viewer.transcript.page_up(),
                (_, Some(Direction::SouthEast)) => viewer.transcript.page_down(),
                (Some('m'), _) => pager::history(surface, &viewer.log)?,
                _ => {}
            },
        }
    }
    Ok(viewer.end.unwrap_or(Ok(()))?)
}

impl Viewer<'_, '_> {
    fn step(&mut self) {
        if self.end.is_some() {
            return;
        }
        self.log.turn_over();
        match self.playback.advance() {
            Ok(true) => {
                let game = self.playback.game();
                let action = game.last_action().map_or("", |action| action.as_str());
                self.log.narrate(format!("{}. {action}  ", game.step()), Message::of_step(game));
                self.transcript.begin(action.to_owned());
                self.transcribe();
            }
            Ok(false) => {
                self.log.add(Tone::Hint, "The replay ends here.".to_owned());
                self.transcript.extend([Passage::Remark("The replay ends here.".to_owned())]);
                self.end = Some(Ok(()));
            }
            Err(divergence) => {
                self.log.add(Tone::Trouble, sentence(&divergence));
                self.transcript.extend([Passage::Trouble(sentence(&divergence))]);
                self.end = Some(Err(divergence));
            }
        }
    }

    fn transcribe(&mut self) {
        let view = self.playback.game().view();
        let story = Message::of_step(self.playback.game()).into_iter().map(Passage::Story);
        self.transcript.extend(story.chain(view.prompt().map(Passage::Question)));
    }

    fn draw(&mut self, screen: &mut ratatui::Frame) {
        let game = self.playback.game();
        let speed = format!("speed {}/s", SPEEDS[self.speed]);
        let hints = [
            ("q", "leave"),
            ("Space", if self.paused { "play" } else { "pause" }),
            (".", "step"),
            ("+ -", &speed),
            ("m", "messages"),
        ];
        let scene = &game.view().scene();
        if game.guide().typed {
            let transcript = &mut self.transcript;
            return Page { game, scene, transcript, hints: &hints }.draw(screen, None);
        }
        let hints = &hints.map(|(key, meaning)| (key.to_owned(), meaning));
        let dialog = &|width| Dialog::ending(game, scene, width);
        Board {
            game,
            scene,
            log: &mut self.log,
            dialog,
            hints,
            relevant: &[],
            cursor: None,
            alarmed: false,
        }
        .draw(screen);
    }
}
