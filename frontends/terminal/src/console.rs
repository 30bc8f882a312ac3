//! Where a frontend plays: a full screen, or lines of text.

use std::io::{self, BufRead, IsTerminal, Write};
use std::{env, fmt};

use grond_core::text::printable;
use ratatui::Terminal;
use ratatui::backend::Backend;
use ratatui::crossterm::event::Event;

use crate::plain::TextConsole;
use crate::screen::{Borrowed, Surface, Tty};
use crate::{Error, StdinUntilSignal};

/// Where a [`Frontend`](crate::Frontend) plays. Nothing is touched until it does.
///
/// On the process's own streams, SIGINT, SIGTERM and SIGHUP end play as the end of input does.
#[must_use = "give it to a `Frontend`"]
pub struct Console<'a>(Kind<'a>);

enum Kind<'a> {
    Tty { colour: bool },
    Stdio,
    Given(OpenConsole<'a>),
}

/// A console in use.
pub(crate) enum OpenConsole<'a> {
    Screen(Box<dyn Surface + 'a>),
    Text(TextConsole<'a>),
}

impl<'a> Console<'a> {
    /// The full screen if standard input and output are a terminal that has one, and otherwise
    /// [plain](Self::plain). It has colour unless `NO_COLOR` is set.
    pub fn detect() -> Self {
        let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        let capable = io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb;
        let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Self(if capable { Kind::Tty { colour } } else { Kind::Stdio })
    }

    /// As [`detect`](Self::detect), but never with colour.
    pub fn monochrome() -> Self {
        match Self::detect().0 {
            Kind::Tty { .. } => Self(Kind::Tty { colour: false }),
            other => Self(other),
        }
    }

    /// How many columns standard output has, if it is a terminal.
    pub fn columns() -> Option<usize> {
        let size = io::stdout().is_terminal().then(ratatui::crossterm::terminal::size)?;
        size.ok().map(|(columns, _)| columns.into()).filter(|columns| *columns > 0)
    }

    /// Plain text on standard input and output, with no escape codes.
    pub const fn plain() -> Self {
        Self(Kind::Stdio)
    }

    /// Plain text on any pair of streams.
    pub fn text(input: impl BufRead + 'a, output: impl Write + 'a) -> Self {
        Self(Kind::Given(OpenConsole::Text(TextConsole::new(input, output, false))))
    }

    /// The full screen on any [`ratatui`] terminal, such as one with a `TestBackend`.
    /// When the events run out, play ends as it does on Ctrl-C, and the last picture stays.
    pub fn screen(
        terminal: &'a mut Terminal<impl Backend>,
        events: impl IntoIterator<Item = Event, IntoIter: 'a>,
    ) -> Self {
        Self(Kind::Given(OpenConsole::Screen(Box::new(Borrowed::new(
            terminal,
            events.into_iter(),
        )))))
    }

    pub(crate) fn open(self) -> io::Result<OpenConsole<'a>> {
        Ok(match self.0 {
            Kind::Tty { colour } => OpenConsole::Screen(Box::new(Tty::open(colour)?)),
            Kind::Stdio => {
                let typed = io::stdin().is_terminal();
                OpenConsole::Text(TextConsole::new(StdinUntilSignal::new()?, io::stdout(), typed))
            }
            Kind::Given(console) => console,
        })
    }
}

impl fmt::Debug for Console<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").finish_non_exhaustive()
    }
}

impl OpenConsole<'_> {
    /// Runs `show`, closes the console, and leaves the last words that `show` gave.
    pub(crate) fn run(
        mut self,
        show: impl FnOnce(&mut Self) -> Result<Option<String>, Error>,
    ) -> Result<(), Error> {
        let Some(words) = show(&mut self)? else { return Ok(()) };
        match self {
            Self::Screen(surface) => surface.close(&printable(&words)),
            Self::Text(mut console) => console.say(words)?,
        }
        Ok(())
    }
}
