//! Plays any Grond game as JSON lines: one frame at the start, and one for each line read.
//!
//! ```no_run
//! use grond_core::session::Session;
//! # let game = grond_core::Game::builder().build()?;
//!
//! grond_jsonl::play(Session::new(game), std::io::stdin().lock(), std::io::stdout())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/command.md` describes the lines and the frames.

mod handler;
mod reply;
mod request;

use std::io::{self, BufRead, Write};

use grond_core::Game;
use grond_core::files::{FileError, LineError, Lines};
use grond_core::session::Session;

use crate::handler::Handler;
use crate::reply::Reply;

/// Why play stopped short. A bad line is no such reason: it gets a frame that says what is wrong.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input failed.
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    /// The output failed, or its reader has gone.
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    /// The session's files could not be brought up to date at the end.
    #[error(transparent)]
    File(#[from] FileError),
}

/// Answers each line of `input` with a frame, flushed at once, until the input ends.
/// However it stops, it then [flushes](Session::flush) the session.
pub fn play(mut session: Session, input: impl BufRead, output: impl Write) -> Result<(), Error> {
    let result = converse(&mut session, input, output);
    session.flush()?;
    result
}

/// Writes the game's frame as one line, as [`play`] did after the game's last step.
pub fn write_frame(game: &Game, mut output: impl Write) -> io::Result<()> {
    Reply::after_step(game).write(&mut output)
}

fn converse(
    session: &mut Session,
    input: impl BufRead,
    mut output: impl Write,
) -> Result<(), Error> {
    write_frame(session.game(), &mut output).map_err(Error::Output)?;
    let mut handler = Handler::new(session);
    for line in Lines::new(input) {
        let request = match line {
            Ok(line) => line.parse(),
            Err(LineError::Io(error)) => return Err(Error::Input(error)),
            Err(unreadable) => Err(unreadable.to_string()),
        };
        handler.answer(request).write(&mut output).map_err(Error::Output)?;
    }
    Ok(())
}
