//! The process's own terminal: taking it over, and putting it back whatever happens.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;
use std::{env, panic};

use grond_core::actions::KeyPress;
use grond_core::controller::Key;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, event, execute};
use ratatui::{Frame, Terminal};

use super::style;
use super::surface::{Input, Surface, wipe};
use crate::signals::Listener;

/// How often the thread that reads keys looks whether it is still wanted.
const KEY_POLL: Duration = Duration::from_millis(50);
/// How often to look for a terminal that has gone without a SIGHUP.
const HANG_UP_POLL: Duration = Duration::from_secs(1);

/// The thread that has taken the terminal over.
static OWNER: Mutex<Option<ThreadId>> = Mutex::new(None);

pub(crate) struct Tty {
    terminal: Terminal<CrosstermBackend<Output>>,
    inputs: Receiver<Input>,
    /// Reduces a picture to the colours that are to be shown.
    reduce: fn(&mut Frame),
    closed: bool,
    _takeover: Takeover,
    _signals: Listener,
    /// The thread that reads keys stops when this is gone.
    _wanted: Arc<()>,
}

impl Tty {
    pub(crate) fn open(colour: bool) -> io::Result<Self> {
        let (send, inputs) = mpsc::channel();
        let interrupt = send.clone();
        let signals = Listener::new(move || _ = interrupt.send(Input::Close))?;
        let takeover = Takeover::begin()?;

        // Crossterm spins for ever on a terminal that has hung up, so the game must not wait in it.
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        let read_keys = move || {
            while still_wanted.strong_count() > 0 {
                match event::poll(KEY_POLL).and_then(|ready| ready.then(event::read).transpose()) {
                    Ok(Some(event)) => _ = send.send(event.into()),
                    Ok(None) => {}
                    Err(_) => break,
                }
            }
            _ = send.send(Input::Close);
        };
        thread::Builder::new().name("keys".to_owned()).spawn(read_keys)?;

        Ok(Self {
            terminal: Terminal::new(CrosstermBackend::new(Output::default()))?,
            inputs,
            reduce: match (colour, has_true_colour()) {
                (false, _) => style::bleach,
                (true, false) => style::approximate,
                (true, true) => |_| {},
            },
            closed: false,
            _takeover: takeover,
            _signals: signals,
            _wanted: wanted,
        })
    }

    fn wait(&self, timeout: Option<Duration>) -> Input {
        loop {
            match self.inputs.recv_timeout(timeout.unwrap_or(HANG_UP_POLL)) {
                Ok(input) => return input,
                Err(_) if !io::stdin().is_terminal() => return Input::Close,
                Err(_) if timeout.is_some() => return Input::Tick,
                Err(_) => {}
            }
        }
    }
}

impl Surface for Tty {
    fn draw(&mut self, paint: &mut dyn FnMut(&mut Frame)) -> io::Result<()> {
        if self.closed {
            return Ok(());
        }
        let drawn = self.terminal.draw(|frame| {
            paint(frame);
            (self.reduce)(frame);
        });
        drawn.map(drop)
    }

    fn input(&mut self, timeout: Option<Duration>) -> Input {
        let input = if self.closed { Input::Close } else { self.wait(timeout) };
        self.closed = input == Input::Close;
        if input == Input::Key(Key::Press(KeyPress::Ctrl('l'))) {
            self.wipe();
        }
        input
    }

    fn wipe(&mut self) {
        wipe(&mut self.terminal);
    }

    fn beep(&mut self) {
        // It goes out with the next picture.
        _ = self.terminal.backend_mut().write_all(b"\x07");
    }

    fn close(self: Box<Self>, words: &str) {
        drop(self);
        _ = writeln!(io::stdout(), "{words}");
    }
}

/// Windows Terminal has it, but does not say so in the usual way.
fn has_true_colour() -> bool {
    let says_so = env::var("COLORTERM").is_ok_and(|it| matches!(&*it, "truecolor" | "24bit"));
    says_so || env::var_os("WT_SESSION").is_some()
}

/// Raw mode and the alternate screen, for as long as this lives and its thread does not panic.
struct Takeover;

impl Takeover {
    fn begin() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        // The terminal goes back first, or the panic's message would vanish with the screen.
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                put_back();
                report(panic);
            }));
        });
        terminal::enable_raw_mode()?;
        *OWNER.lock().unwrap_or_else(PoisonError::into_inner) = Some(thread::current().id());
        let takeover = Self;
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(takeover)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        put_back();
    }
}

fn put_back() {
    let mut owner = OWNER.lock().unwrap_or_else(PoisonError::into_inner);
    if owner.take_if(|owner| *owner == thread::current().id()).is_some() {
        _ = terminal::disable_raw_mode();
        _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
}

/// Standard output, a whole picture at a time. It never fails, since ratatui panics if it cannot
/// write as it is dropped; a terminal that has gone shows in the input.
#[derive(Default)]
struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        _ = stdout.write_all(&self.0).and_then(|()| stdout.flush());
        self.0.clear();
        Ok(())
    }
}
