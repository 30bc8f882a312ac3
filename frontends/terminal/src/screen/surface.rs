//! Something to draw on and to read keys from.

use std::io;
use std::time::Duration;

use grond_core::actions::KeyPress;
use grond_core::controller::Key;
use grond_core::frame::Scene;
use grond_core::grid::Direction;
use ratatui::backend::Backend;
use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::widgets::Paragraph;
use ratatui::{Frame, Terminal};

use super::style;

/// The smallest window, which is the screen of a Tandy Model 100.
const MIN_WIDTH: u16 = 40;
const MIN_HEIGHT: u16 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    /// The time to wait has passed.
    Tick,
    /// The picture may be out of date.
    Redraw,
    /// Ctrl-C, a signal, or the end of the terminal. It comes again each time input is asked for.
    Close,
}

pub(crate) trait Surface {
    fn draw(&mut self, paint: &mut dyn FnMut(&mut Frame)) -> io::Result<()>;

    /// The next input, waiting no longer than `timeout`.
    fn input(&mut self, timeout: Option<Duration>) -> Input;

    /// Lets a picture stand for a moment, unless there is input.
    fn pause(&mut self, time: Duration) -> Input {
        self.input(Some(time))
    }

    /// Has the next picture drawn whole, in case something else has written on the screen.
    fn wipe(&mut self) {}

    fn beep(&mut self) {}

    /// Ends the show, with words to leave behind if there is anywhere to leave them.
    fn close(self: Box<Self>, _words: &str) {}

    /// Draws, and waits for input. A window that is too small gets a hint in place of the picture,
    /// and its keys are dropped, so that nobody plays blind.
    fn show(
        &mut self,
        timeout: Option<Duration>,
        paint: &mut dyn FnMut(&mut Frame),
    ) -> io::Result<Input> {
        let fits = self.draw_if_it_fits(paint)?;
        Ok(match self.input(timeout) {
            Input::Key(_) | Input::Tick if !fits => Input::Redraw,
            input => input,
        })
    }

    fn draw_if_it_fits(&mut self, paint: &mut dyn FnMut(&mut Frame)) -> io::Result<bool> {
        let mut fits = true;
        self.draw(&mut |frame| {
            let area = frame.area();
            fits = area.width >= MIN_WIDTH && area.height >= MIN_HEIGHT;
            if fits {
                return paint(frame);
            }
            let hint = format!(
                "The window is too small. Make it {MIN_WIDTH}×{MIN_HEIGHT} or more, or leave with Ctrl-C."
            );
            frame.render_widget(Paragraph::new(style::text(&hint, area.width, style::ALERT)), area);
        })?;
        Ok(fits)
    }

    /// [Shows](Self::show) one picture of something that moves.
    fn flash(&mut self, time: Duration, paint: &mut dyn FnMut(&mut Frame)) -> io::Result<Input> {
        match self.draw_if_it_fits(paint)? {
            true => Ok(self.pause(time)),
            false => self.show(None, paint),
        }
    }

    /// [Shows](Self::show) a picture until a key is pressed. There is none if the screen closes.
    fn next_key(&mut self, paint: &mut dyn FnMut(&mut Frame)) -> io::Result<Option<Key>> {
        loop {
            match self.show(None, paint)? {
                Input::Key(key) => return Ok(Some(key)),
                Input::Close => return Ok(None),
                Input::Tick | Input::Redraw => {}
            }
        }
    }
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        let Some(key) = event.as_key_event().filter(|key| key.kind != KeyEventKind::Release) else {
            return Self::Redraw;
        };
        let arrow = |direction| Key::Press(KeyPress::Arrow(direction));
        let held = |modifier| key.modifiers.contains(modifier);
        Self::Key(match key.code {
            // Both at once are AltGr, which types a character.
            KeyCode::Char(c) => match (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
                (true, false) if c == 'c' => return Self::Close,
                (true, false) => Key::Press(KeyPress::Ctrl(c.to_ascii_lowercase())),
                (false, true) => Key::Other,
                _ => Key::Press(KeyPress::Char(c)),
            },
            KeyCode::Up => arrow(Direction::North),
            KeyCode::Down => arrow(Direction::South),
            KeyCode::Left => arrow(Direction::West),
            KeyCode::Right => arrow(Direction::East),
            KeyCode::Home => arrow(Direction::NorthWest),
            KeyCode::End => arrow(Direction::SouthWest),
            KeyCode::PageUp => arrow(Direction::NorthEast),
            KeyCode::PageDown => arrow(Direction::SouthEast),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Tab => Key::Tab,
            KeyCode::F(1) => Key::F1,
            _ => Key::Other,
        })
    }
}

/// A surface that does as a game's scenes ask: it drops colours, and sounds the alarm.
pub(super) struct WithPreferences<'a> {
    surface: &'a mut dyn Surface,
    monochrome: bool,
    alarm: bool,
}

impl<'a> WithPreferences<'a> {
    pub(super) fn new(surface: &'a mut dyn Surface) -> Self {
        Self { surface, monochrome: false, alarm: false }
    }

    pub(super) fn apply_preferences(&mut self, scene: &Scene) {
        if scene.alarm && !self.alarm {
            self.surface.beep();
        }
        (self.monochrome, self.alarm) = (scene.preferences.monochrome, scene.alarm);
    }
}

impl Surface for WithPreferences<'_> {
    fn draw(&mut self, paint: &mut dyn FnMut(&mut Frame)) -> io::Result<()> {
        self.surface.draw(&mut |frame| {
            paint(frame);
            if self.monochrome {
                style::bleach(frame);
            }
        })
    }

    fn input(&mut self, timeout: Option<Duration>) -> Input {
        self.surface.input(timeout)
    }

    fn pause(&mut self, time: Duration) -> Input {
        self.surface.pause(time)
    }

    fn wipe(&mut self) {
        self.surface.wipe();
    }
}

/// Clears the screen by resizing it. That does not ask for the cursor, whose answer the thread that
/// reads keys would hold up.
pub(super) fn wipe(terminal: &mut Terminal<impl Backend>) {
    _ = terminal.size().and_then(|size| terminal.resize(size.into()));
}

/// A caller's terminal and events.
pub(crate) struct Borrowed<'a, B: Backend, I> {
    terminal: &'a mut Terminal<B>,
    events: Option<I>,
}

impl<'a, B: Backend, I> Borrowed<'a, B, I> {
    pub(crate) const fn new(terminal: &'a mut Terminal<B>, events: I) -> Self {
        Self { terminal, events: Some(events) }
    }
}

impl<B: Backend, I: Iterator<Item = Event>> Surface for Borrowed<'_, B, I> {
    fn draw(&mut self, paint: &mut dyn FnMut(&mut Frame)) -> io::Result<()> {
        if self.events.is_some() {
            self.terminal.draw(paint).map_err(|error| io::Error::other(error.to_string()))?;
        }
        Ok(())
    }

    fn input(&mut self, _: Option<Duration>) -> Input {
        let input = self.events.as_mut().and_then(I::next).map_or(Input::Close, Input::from);
        if input == Input::Close {
            self.events = None;
        }
        input
    }

    /// The events have no times, so none of them is taken to come early.
    fn pause(&mut self, _: Duration) -> Input {
        Input::Tick
    }

    fn wipe(&mut self) {
        wipe(self.terminal);
    }
}
