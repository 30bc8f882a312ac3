//! Setting the server up, running it, and stopping it.

mod access;
mod guard;
mod http;

use std::fmt;
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::serve::Listener;
use axum::{Router, middleware};
use grond_core::Catalog;
#[cfg(feature = "adventures")]
use grond_core::adventures::workshop::Workshop;
use grond_core::files::Home;
use grond_core::game::Plugins;
use grond_core::session::{Environment, Host};
use grond_tiles::Tileset;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::runtime;

use self::access::Access;
use self::guard::Gate;
use crate::Reader;
use crate::folder::Folder;
use crate::open_game::STACK;
use crate::reader::NoAdventures;
use crate::site::Site;
#[cfg(feature = "adventures")]
use crate::workshops::Workshops;

const USUAL_PORT: u16 = 4766;
/// How long a connection may take to send a request's headers, or lie idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// Each request has a thread while it waits. These are more than can wait for all the open games.
const MAX_THREADS: usize = 2048;

/// Serves a game and the current folder until Ctrl-C, and prints the address.
pub fn run(plugins: impl Plugins) -> Result<(), Error> {
    let listening = Server::new(Catalog::new().add_plugins(plugins)).listen(None)?;
    writeln!(io::stdout(), "{}", listening.url())?;
    listening.run()
}

/// Why the server could not start, or did not stop cleanly.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The folder cannot be served.
    #[error(transparent)]
    Folder(io::Error),
    /// The port cannot be had.
    #[error("cannot listen on port {0}: {1}; pick another, or 0 for any free one")]
    Port(u16, #[source] io::Error),
    /// The system refused something else.
    #[error("cannot serve: {0}")]
    System(#[from] io::Error),
    /// Some games could not be saved as the server stopped. The text says why.
    #[error("not every game was saved: {0}")]
    Unsaved(String),
}

/// The browser frontend for the games of a [`Catalog`].
///
/// ```no_run
/// use grond_core::Catalog;
/// use grond_web::Server;
///
/// let catalog = Catalog::new().add_plugins(grond_rog::RogPlugins);
/// let listening = Server::new(catalog).folder("replays").listen(Some(8080))?;
/// println!("{}", listening.url());
/// listening.run()?;
/// # Ok::<(), grond_web::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "call `listen`"]
pub struct Server {
    environment: Environment,
    folder: PathBuf,
    reader: Box<dyn Reader>,
    tileset: Option<Tileset>,
    #[cfg(feature = "adventures")]
    workshops: Workshops,
}

/// A server that has its port. Requests wait until it [runs](Self::run).
#[must_use = "call `run`"]
pub struct Listening {
    listener: TcpListener,
    gate: Arc<Gate>,
    site: Arc<Site>,
}

impl From<Environment> for Server {
    /// A server of its games and the current folder.
    fn from(environment: Environment) -> Self {
        Self {
            environment,
            folder: ".".into(),
            reader: Box::new(NoAdventures),
            tileset: None,
            #[cfg(feature = "adventures")]
            workshops: Workshops::default(),
        }
    }
}

impl Server {
    /// A server of these games and the current folder, with saves in the
    /// [usual place](Home::find).
    pub fn new(catalog: Catalog) -> Self {
        Environment::new(catalog, Home::find()).into()
    }

    /// The folder of the player's autosaves, rosters and scores.
    pub fn home(self, home: Home) -> Self {
        Self { environment: self.environment.with_home(home), ..self }
    }

    /// The host of a game, which keeps its files and lists its adventures.
    pub fn host(self, host: impl Host) -> Self {
        Self { environment: self.environment.with_host(host), ..self }
    }

    /// The folder to serve. No request can name a file outside it.
    pub fn folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), ..self }
    }

    /// What finds the adventures in the folder.
    pub fn reader(self, reader: impl Reader) -> Self {
        Self { reader: Box::new(reader), ..self }
    }

    /// The tiles that a player may have the map drawn in.
    pub fn tiles(self, tileset: impl Into<Option<Tileset>>) -> Self {
        Self { tileset: tileset.into(), ..self }
    }

    /// Lets a game's adventures be edited. A file whose keys show no game is the first one's.
    #[cfg(feature = "adventures")]
    pub fn workshop(mut self, workshop: impl Workshop) -> Self {
        self.workshops.add(workshop);
        self
    }

    /// Takes a port on 127.0.0.1. Port 0 is any free one. With none it is 4766, if that is free.
    pub fn listen(self, port: Option<u16>) -> Result<Listening, Error> {
        let folder = Folder::open(&self.folder).map_err(|error| Error::Folder(error.into()))?;
        let bind = |port| {
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| Error::Port(port, error))
        };
        let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind)?;
        listener.set_nonblocking(true)?;
        let (access, port) = (Access::new(self.environment.home())?, listener.local_addr()?.port());
        let site = Site {
            #[cfg(feature = "adventures")]
            workshops: self.workshops,
            reader: self.reader,
            tileset: self.tileset,
            ..Site::new(self.environment, folder)
        };
        Ok(Listening { listener, gate: Arc::new(Gate { access, port }), site: Arc::new(site) })
    }
}

impl Listening {
    /// The address of the page, with the [token](Self::token) in it. Whoever has it can read and
    /// change the served folder.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port(), self.token())
    }

    /// The port on 127.0.0.1.
    pub fn port(&self) -> u16 {
        self.gate.port
    }

    /// The secret that a program sends as `Authorization: Bearer TOKEN`. Each server has a new one.
    pub fn token(&self) -> &str {
        self.gate.access.token()
    }

    /// Serves until Ctrl-C or a signal to end, and then saves the open games.
    pub fn run(self) -> Result<(), Error> {
        self.serve(interrupted())
    }

    /// Serves until `wait`, which gets a thread of its own, returns. Then saves the open games.
    pub fn run_until(self, wait: impl FnOnce() + Send + 'static) -> Result<(), Error> {
        self.serve(async { tokio::task::spawn_blocking(wait).await.map_err(io::Error::other) })
    }

    fn serve(self, stop: impl Future<Output = io::Result<()>>) -> Result<(), Error> {
        let app = http::routes(self.site.clone(), self.gate.clone())
            .layer(DefaultBodyLimit::max(guard::MAX_BODY))
            .layer(middleware::from_fn_with_state(self.gate.clone(), guard::guard));
        // This thread only passes requests on. Each game has its own.
        let runtime = runtime::Builder::new_current_thread()
            .thread_stack_size(STACK)
            .max_blocking_threads(MAX_THREADS)
            .enable_all()
            .build()?;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::select! {
                biased;
                stopped = stop => stopped?,
                () = accept(listener, app) => {}
            }
            let closing = tokio::task::spawn_blocking(move || self.site.open_games.close_all());
            closing.await.map_err(io::Error::other)?.map_err(Error::Unsaved)
        });
        runtime.shutdown_background();
        served
    }
}

/// Serves connections for ever. `axum::serve` would wait for headers without a limit.
async fn accept(mut listener: impl Listener, app: Router) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT);
    loop {
        let (stream, _) = listener.accept().await;
        let service = TowerToHyperService::new(app.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

impl fmt::Debug for Listening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listening").field("port", &self.port()).finish_non_exhaustive()
    }
}

#[cfg(unix)]
async fn interrupted() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let hangup = (!grond_core::session::ignores_hangup()).then(|| signal(SignalKind::hangup()));
    let mut hangup = hangup.transpose()?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
        Some(()) = async { hangup.as_mut()?.recv().await } => Ok(()),
    }
}

#[cfg(not(unix))]
async fn interrupted() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}
