//! Each table has a thread, so that one game's panic or long thought touches no other.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use tokio::sync::oneshot;

use super::{Summary, Table};
use crate::failure::Failure;
use crate::routes::any_number;

const MAX_TABLES: usize = 32;
/// The most requests that wait for one game, and how long each does.
const MAX_WAITING: usize = 32;
const PATIENCE: Duration = Duration::from_secs(60);
/// How long a game is left alone before it is autosaved.
const PAUSE: Duration = Duration::from_secs(2);
/// As much as a main thread has, which is what rules and readers are tested on. An overflow cannot
/// be caught, and would end every game.
pub(crate) const STACK: usize = 8 << 20;

type Job = Box<dyn FnOnce(&mut Occupant) + Send>;
type Seats = Arc<Mutex<BTreeMap<String, Seat>>>;

/// The open games.
#[derive(Default)]
pub(crate) struct Tables(Seats);

/// A table, as other threads know it.
struct Seat {
    jobs: SyncSender<Job>,
    /// There is none until the game is built.
    summary: Option<Summary>,
    used: Instant,
}

/// A table, as its own thread holds it.
struct Occupant {
    id: String,
    seats: Seats,
    table: Option<Table>,
}

fn lock(seats: &Seats) -> MutexGuard<'_, BTreeMap<String, Seat>> {
    seats.lock().unwrap_or_else(PoisonError::into_inner)
}

fn not_open() -> Failure {
    Failure::missing("that game is not open; if it was saved, it is on the start page")
}

fn busy() -> Failure {
    Failure::new(StatusCode::SERVICE_UNAVAILABLE, "that game is still busy; try again later")
}

async fn awaited<T>(reply: oneshot::Receiver<Result<T, Failure>>) -> Result<T, Failure> {
    tokio::time::timeout(PATIENCE, reply).await.map_err(|_| busy())?.map_err(|_| not_open())?
}

impl Tables {
    /// The last used come first.
    pub(crate) fn summaries(&self) -> Vec<Summary> {
        let seats = lock(&self.0);
        let mut seats: Vec<_> = seats.values().collect();
        seats.sort_by_key(|seat| std::cmp::Reverse(seat.used));
        seats.into_iter().filter_map(|seat| seat.summary.clone()).collect()
    }

    /// Makes a table on a new thread, and gives its id. If a game is open under the `former` id,
    /// that is given and nothing is made. Otherwise the new one takes it.
    pub(crate) async fn open(
        &self,
        former: Option<String>,
        make: impl FnOnce() -> Result<Table, Failure> + Send + 'static,
    ) -> Result<String, Failure> {
        let id = former.unwrap_or_else(|| format!("{:016x}", any_number()));
        if !lock(&self.0).contains_key(&id) {
            self.make_room().await;
        }
        let (jobs, queue) = mpsc::sync_channel(MAX_WAITING);
        {
            let mut seats = lock(&self.0);
            if seats.contains_key(&id) {
                return Ok(id);
            }
            if seats.len() >= MAX_TABLES {
                let why = format!("{MAX_TABLES} games are open, which is the limit; close one");
                return Err(Failure::new(StatusCode::TOO_MANY_REQUESTS, why));
            }
            seats.insert(id.clone(), Seat { jobs, summary: None, used: Instant::now() });
        }
        let (seats, own_id, (tell, reply)) = (self.0.clone(), id.clone(), oneshot::channel());
        let spawned =
            thread::Builder::new().name("game".into()).stack_size(STACK).spawn(move || {
                let mut occupant = Occupant { id: own_id.clone(), seats, table: None };
                _ = tell.send(occupant.guarded(|table| {
                    if let Table::Play(play) = table.insert(make()?) {
                        play.take_id(&own_id);
                    }
                    Ok(())
                }));
                occupant.serve(&queue);
            });
        if let Err(error) = spawned {
            lock(&self.0).remove(&id);
            return Err(Failure::new(StatusCode::SERVICE_UNAVAILABLE, error));
        }
        awaited(reply).await.map(|()| id)
    }

    /// Has a table's thread do some work.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Table) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        awaited(self.send(id, |table| work(table.as_mut().ok_or_else(not_open)?))?).await
    }

    /// Gives what to tell the player, if the game was saved. One that cannot be stays open the
    /// first time.
    pub(crate) async fn close(&self, id: &str) -> Result<Option<String>, Failure> {
        awaited(self.send(id, close)?).await
    }

    /// The error says why some games were not saved.
    pub(crate) async fn close_all(&self) -> Result<(), String> {
        let is_persons = |table: &&Summary| table.kind == "play";
        let (open, mut troubles) = (self.summaries(), Vec::new());
        let replies: Vec<_> =
            open.iter().filter(is_persons).map(|it| self.send(&it.id, close_for_good)).collect();
        for reply in replies {
            let closed = async { awaited(reply?).await }.await;
            troubles.extend(closed.err().map(|failure| failure.to_string()));
        }
        lock(&self.0).clear();
        if troubles.is_empty() { Ok(()) } else { Err(troubles.join(" ")) }
    }

    /// At the limit, closes the longest unused of the games that are nobody's to lose: first
    /// those that are over or were left unplayed, and then trials and watched games.
    async fn make_room(&self) {
        let open = self.summaries();
        let is_left = |table: &Summary| table.used.elapsed().is_ok_and(|idle| idle > PATIENCE);
        let spare = open.iter().rfind(|table| {
            let is_wanted =
                table.kind == "play" && table.label.outcome.is_none() && !is_left(table);
            !table.is_under_way && !is_wanted
        });
        let spare = spare.or_else(|| open.iter().rfind(|table| table.kind != "play"));
        if let Some(table) = spare.filter(|_| open.len() >= MAX_TABLES) {
            _ = tokio::time::timeout(PAUSE, self.close(&table.id)).await;
        }
    }

    fn send<T: Send + 'static>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Option<Table>) -> Result<T, Failure> + Send + 'static,
    ) -> Result<oneshot::Receiver<Result<T, Failure>>, Failure> {
        let (tell, reply) = oneshot::channel();
        let job: Job = Box::new(move |occupant| _ = tell.send(occupant.guarded(work)));
        let mut seats = lock(&self.0);
        let seat = seats.get_mut(id).ok_or_else(not_open)?;
        seat.used = Instant::now();
        match seat.jobs.try_send(job) {
            Ok(()) => Ok(reply),
            Err(TrySendError::Full(_)) => Err(busy()),
            Err(TrySendError::Disconnected(_)) => Err(not_open()),
        }
    }
}

fn close(table: &mut Option<Table>) -> Result<Option<String>, Failure> {
    let saved = if let Some(Table::Play(play)) = table { play.close()? } else { None };
    *table = None;
    Ok(saved)
}

/// Nobody is left to try again, so a failure is told even if the player has been warned of it.
fn close_for_good(table: &mut Option<Table>) -> Result<(), Failure> {
    let Some(Table::Play(mut play)) = table.take() else { return Ok(()) };
    play.session.close().map(drop).map_err(Failure::conflict)
}

impl Occupant {
    /// Does some work, and brings the seat up to date. After a panic the game cannot be trusted,
    /// so it is dropped unsaved, and its last autosave stands.
    fn guarded<T>(
        &mut self,
        work: impl FnOnce(&mut Option<Table>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let done = catch_unwind(AssertUnwindSafe(|| work(&mut self.table)));
        let done = done.unwrap_or_else(|panic| {
            self.table = None;
            Err(Failure::of_panic("the game broke down, and is closed", &*panic))
        });
        let summary = self.table.as_ref().map(|table| table.summary(&self.id));
        let mut seats = lock(&self.seats);
        match seats.get_mut(&self.id) {
            Some(seat) if summary.is_some() => seat.summary = summary,
            _ => _ = seats.remove(&self.id),
        }
        done
    }

    fn serve(&mut self, queue: &Receiver<Job>) {
        while self.table.is_some() {
            match queue.recv_timeout(PAUSE) {
                Ok(job) => job(self),
                Err(RecvTimeoutError::Timeout) => {
                    _ = self.guarded(|table| {
                        if let Some(Table::Play(play)) = table {
                            play.autosave();
                        }
                        Ok(())
                    });
                    let Ok(job) = queue.recv() else { return };
                    job(self);
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}
