//! Standard input that a signal can cut off.

use std::io::{self, BufRead, Cursor, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fmt, thread};

use crate::signals::Listener;

/// Standard input. While one lives, SIGINT, SIGTERM and SIGHUP make a read fail, even one that is
/// waiting, so that the program can save before it leaves. It has ten seconds to drop this.
pub struct StdinUntilSignal {
    chunk: Cursor<Vec<u8>>,
    /// The reading thread takes a chunk only when it is asked, so that it steals none later.
    ask: Sender<()>,
    answers: Receiver<io::Result<Vec<u8>>>,
    _signals: Listener,
}

impl StdinUntilSignal {
    /// Starts listening for the signals.
    pub fn new() -> io::Result<Self> {
        let (ask, requests) = mpsc::channel();
        let (answer, answers) = mpsc::channel();
        let interrupt = answer.clone();
        let signals = Listener::new(move || {
            _ = interrupt.send(Err(io::Error::other("a signal has cut it off")));
        })?;
        let serve = move || requests.iter().try_for_each(|()| answer.send(read_chunk()));
        thread::Builder::new().name("stdin".to_owned()).spawn(serve)?;
        Ok(Self { chunk: Cursor::default(), ask, answers, _signals: signals })
    }
}

fn read_chunk() -> io::Result<Vec<u8>> {
    let mut stdin = io::stdin().lock();
    let chunk = stdin.fill_buf()?.to_vec();
    stdin.consume(chunk.len());
    Ok(chunk)
}

impl BufRead for StdinUntilSignal {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.chunk.fill_buf()?.is_empty() {
            self.ask.send(()).map_err(io::Error::other)?;
            self.chunk = Cursor::new(self.answers.recv().map_err(io::Error::other)??);
        }
        self.chunk.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.chunk.consume(amount);
    }
}

impl Read for StdinUntilSignal {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.consume(count);
        Ok(count)
    }
}

impl fmt::Debug for StdinUntilSignal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StdinUntilSignal").finish_non_exhaustive()
    }
}
