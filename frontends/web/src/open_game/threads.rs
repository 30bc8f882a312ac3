//! Each open game has a thread, so that one game's panic or long thought touches no other.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use http::StatusCode;

use super::keeping::{MAX_OPEN, autosave, close, new_id, not_open, spare, too_many};
use super::{OpenGame, Summary};
use crate::failure::Failure;
use crate::state::GameKind;

/// The most requests that wait for one game, and how long each does.
const MAX_WAITING: usize = 32;
const TIMEOUT: Duration = Duration::from_secs(60);
/// How long a game is left alone before it is autosaved.
const PAUSE: Duration = Duration::from_secs(2);
/// As much as a main thread has, which is what rules and readers are tested on. An overflow cannot
/// be caught, and would end every game.
pub(crate) const STACK: usize = 8 << 20;

type Job = Box<dyn FnOnce(&mut Worker) + Send>;
type Handles = Arc<Mutex<BTreeMap<String, Handle>>>;

/// The open games.
#[derive(Default)]
pub(crate) struct OpenGames(Handles);

/// How other threads reach an open game.
struct Handle {
    jobs: SyncSender<Job>,
    /// There is none until the game is built.
    summary: Option<Summary>,
    used: Instant,
}

/// The thread that owns an open game.
struct Worker {
    id: String,
    handles: Handles,
    opened: Option<OpenGame>,
}

fn lock(handles: &Handles) -> MutexGuard<'_, BTreeMap<String, Handle>> {
    handles.lock().unwrap_or_else(PoisonError::into_inner)
}

fn busy() -> Failure {
    Failure::new(StatusCode::SERVICE_UNAVAILABLE, "that game is still busy; try again later")
}

/// What a game's thread will send when it has done some work.
type Reply<T> = Receiver<Result<T, Failure>>;

fn awaited<T>(reply: Reply<T>) -> Result<T, Failure> {
    reply.recv_timeout(TIMEOUT).map_err(|error| match error {
        RecvTimeoutError::Timeout => busy(),
        RecvTimeoutError::Disconnected => not_open(),
    })?
}

impl OpenGames {
    /// The last used come first.
    pub(crate) fn summaries(&self) -> Vec<Summary> {
        let handles = lock(&self.0);
        let mut handles: Vec<_> = handles.values().collect();
        handles.sort_by_key(|handle| std::cmp::Reverse(handle.used));
        handles.into_iter().filter_map(|handle| handle.summary.clone()).collect()
    }

    /// Opens a game on a new thread, and gives its id. If a game is open under the `former` id,
    /// that is given and nothing is made. Otherwise the new one takes it.
    pub(crate) fn open(
        &self,
        former: Option<String>,
        make: impl FnOnce() -> Result<OpenGame, Failure> + Send + 'static,
    ) -> Result<String, Failure> {
        let id = former.unwrap_or_else(new_id);
        if !lock(&self.0).contains_key(&id) {
            self.make_room();
        }
        let (jobs, queue) = mpsc::sync_channel(MAX_WAITING);
        {
            let mut handles = lock(&self.0);
            if handles.contains_key(&id) {
                return Ok(id);
            }
            if handles.len() >= MAX_OPEN {
                return Err(too_many());
            }
            handles.insert(id.clone(), Handle { jobs, summary: None, used: Instant::now() });
        }
        let (handles, own_id, (tell, reply)) = (self.0.clone(), id.clone(), mpsc::channel());
        let spawned =
            thread::Builder::new().name("game".into()).stack_size(STACK).spawn(move || {
                let mut worker = Worker { id: own_id.clone(), handles, opened: None };
                _ = tell.send(worker.guarded(|opened| {
                    if let OpenGame::Play(play) = opened.insert(make()?) {
                        play.take_id(&own_id);
                    }
                    Ok(())
                }));
                worker.serve(&queue);
            });
        if let Err(error) = spawned {
            lock(&self.0).remove(&id);
            return Err(Failure::new(StatusCode::SERVICE_UNAVAILABLE, error));
        }
        awaited(reply).map(|()| id)
    }

    /// Has a game's thread do some work.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        id: &str,
        work: impl FnOnce(&mut OpenGame) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        awaited(self.send(id, |opened| work(opened.as_mut().ok_or_else(not_open)?))?)
    }

    /// Gives what to tell the player, if the game was saved. One that cannot be stays open the
    /// first time.
    pub(crate) fn close(&self, id: &str) -> Result<Option<String>, Failure> {
        awaited(self.send(id, close)?)
    }

    /// The error says why some games were not saved.
    pub(crate) fn close_all(&self) -> Result<(), String> {
        let is_persons = |opened: &&Summary| opened.kind == GameKind::Play;
        let (open, mut troubles) = (self.summaries(), Vec::new());
        // All are saved at once, so that a busy one holds up no other. They then close in turn,
        // the last used last, since a host tidies away only the autosaves of closed games.
        open.iter().filter(is_persons).for_each(|it| _ = self.send(&it.id, autosave));
        for game in open.iter().rev().filter(is_persons) {
            let closed = self.send(&game.id, close_for_good).and_then(awaited);
            troubles.extend(closed.err().map(|failure| failure.to_string()));
        }
        lock(&self.0).clear();
        if troubles.is_empty() { Ok(()) } else { Err(troubles.join(" ")) }
    }

    fn make_room(&self) {
        if let Some(Ok(closing)) = spare(&self.summaries()).map(|id| self.send(id, close)) {
            _ = closing.recv_timeout(PAUSE);
        }
    }

    fn send<T: Send + 'static>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Option<OpenGame>) -> Result<T, Failure> + Send + 'static,
    ) -> Result<Reply<T>, Failure> {
        let (tell, reply) = mpsc::channel();
        let job: Job = Box::new(move |worker| _ = tell.send(worker.guarded(work)));
        let mut handles = lock(&self.0);
        let handle = handles.get_mut(id).ok_or_else(not_open)?;
        handle.used = Instant::now();
        match handle.jobs.try_send(job) {
            Ok(()) => Ok(reply),
            Err(TrySendError::Full(_)) => Err(busy()),
            Err(TrySendError::Disconnected(_)) => Err(not_open()),
        }
    }
}

/// Nobody is left to try again, so a failure is told even if the player has been warned of it.
fn close_for_good(opened: &mut Option<OpenGame>) -> Result<(), Failure> {
    let Some(OpenGame::Play(mut play)) = opened.take() else { return Ok(()) };
    play.session.close().map(drop).map_err(Failure::conflict)
}

impl Worker {
    /// Does some work, and brings its handle up to date. After a panic the game cannot be trusted,
    /// so it is dropped unsaved, and its last autosave stands.
    fn guarded<T>(
        &mut self,
        work: impl FnOnce(&mut Option<OpenGame>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let done = catch_unwind(AssertUnwindSafe(|| work(&mut self.opened)));
        let done = done.unwrap_or_else(|panic| {
            self.opened = None;
            Err(Failure::of_panic("the game broke down, and is closed", &*panic))
        });
        let summary = self.opened.as_ref().map(|opened| opened.summary(&self.id));
        let mut handles = lock(&self.handles);
        match handles.get_mut(&self.id) {
            Some(handle) if summary.is_some() => handle.summary = summary,
            _ => _ = handles.remove(&self.id),
        }
        done
    }

    fn serve(&mut self, queue: &Receiver<Job>) {
        while self.opened.is_some() {
            match queue.recv_timeout(PAUSE) {
                Ok(job) => job(self),
                Err(RecvTimeoutError::Timeout) => {
                    _ = self.guarded(autosave);
                    let Ok(job) = queue.recv() else { return };
                    job(self);
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}
