//! A server on a free port, and just enough HTTP to say anything to it.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use grond_core::adventures::attachments::ADVENTURE;
use grond_core::adventures::workshop::Fetch;
use grond_core::files::Home;
use grond_core::{Catalog, Recipe};
use grond_eamon::EamonGame;
use grond_eamon::{EamonHost, EamonPlugins};
use grond_imagery::ImageryGame;
use grond_rog::RogPlugins;
use grond_web::{Playable, Reader, Server};
use serde_json::{Value, json};
use tempfile::TempDir;

pub fn catalog() -> Catalog {
    Catalog::new().add_plugins(RogPlugins).add_plugins(EamonPlugins)
}

/// Takes every TOML file for an Eamon adventure.
#[derive(Debug)]
struct Adventures;

impl Reader for Adventures {
    fn is_candidate(&self, name: &str) -> bool {
        name.ends_with(".toml")
    }

    fn read(&self, name: &str, bytes: &[u8], _: &Fetch) -> Result<Vec<Playable>, String> {
        let recipe = Recipe::new("eamon").attach(ADVENTURE, String::from_utf8_lossy(bytes));
        Ok(vec![Playable::new(name, recipe)])
    }
}

type Stopped = Result<(), grond_web::Error>;

pub struct Site {
    /// It holds the served folder and the home.
    pub scratch: TempDir,
    pub host: String,
    pub token: String,
    running: Option<(Sender<()>, JoinHandle<Stopped>)>,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", String::from_utf8_lossy(&self.body));
        self.json()
    }

    #[track_caller]
    pub fn fails(&self, status: u16, words: &str) {
        let body = String::from_utf8_lossy(&self.body);
        assert_eq!(self.status, status, "{body}");
        assert!(body.contains(words), "{body}");
    }
}

impl Site {
    pub fn new() -> Self {
        Self::of(catalog())
    }

    pub fn of(catalog: Catalog) -> Self {
        let mut site = Self {
            scratch: TempDir::new().unwrap(),
            host: String::new(),
            token: String::new(),
            running: None,
        };
        fs::create_dir(site.folder()).unwrap();
        site.start(catalog);
        site
    }

    pub fn start(&mut self, catalog: Catalog) {
        let server = Server::new(catalog).host(EamonHost::new()).reader(Adventures);
        self.serve(server.workshop(EamonGame).workshop(ImageryGame));
    }

    /// Puts `server` in the place of the one that is running.
    pub fn serve(&mut self, server: Server) {
        self.stop().unwrap();
        let listening = server.home(self.home()).folder(self.folder()).listen(Some(0)).unwrap();
        self.host = format!("127.0.0.1:{}", listening.port());
        self.token = listening.token().to_owned();
        let (stop, stopped) = mpsc::channel();
        let server = thread::spawn(move || listening.run_until(move || _ = stopped.recv()));
        self.running = Some((stop, server));
    }

    pub fn stop(&mut self) -> Stopped {
        let Some((stop, server)) = self.running.take() else { return Ok(()) };
        drop(stop);
        server.join().unwrap()
    }

    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("served")
    }

    pub fn home(&self) -> Home {
        Home::at(self.scratch.path().join("home"))
    }

    /// `start` is a method and a path, and `headers` are whole lines.
    pub fn raw(&self, start: &str, headers: &str, body: &[u8]) -> Reply {
        let headers = format!("authorization: Bearer {}\r\n{headers}", self.token);
        self.without_token(start, &headers, body)
    }

    pub fn without_token(&self, start: &str, headers: &str, body: &[u8]) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("{start} HTTP/1.1\r\nconnection: close\r\n{headers}\r\n");
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut bytes = Vec::new();
        // A server that refuses a body may reset the connection after its answer.
        _ = stream.read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|it| it == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Reply { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].to_vec() }
    }

    pub fn send(&self, start: &str, body: &[u8]) -> Reply {
        self.raw(start, &format!("host: {}\r\ncontent-length: {}\r\n", self.host, body.len()), body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[])
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), body.to_string().as_bytes())
    }

    /// Opens a game, and gives its path.
    #[track_caller]
    pub fn open(&self, opening: Value) -> String {
        path_of(&self.post("/api/games", opening))
    }

    #[track_caller]
    pub fn act(&self, game: &str, action: &str) -> Value {
        self.post(game, json!({ "act": action })).ok()
    }

    /// What the page would draw after an input.
    #[track_caller]
    pub fn input(&self, game: &str, input: Value) -> Value {
        self.post(&format!("{game}/state"), json!({ "input": input })).ok()
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        _ = self.stop();
    }
}

#[track_caller]
pub fn path_of(opened: &Reply) -> String {
    format!("/api/games/{}", opened.ok()["id"].as_str().unwrap())
}

/// A person's game of ROG, on its first level.
pub fn rog(seed: u64) -> Value {
    json!({ "game": "rog", "seed": seed, "settings": { "create": "auto", "name": "Ada" } })
}

/// Ada's game of ROG with that seed, without a server.
pub fn rog_game(seed: u64) -> grond_core::Game {
    let recipe = Recipe::new("rog").with_seed(seed).set("create", "auto").set("name", "Ada");
    catalog().start(&recipe).unwrap()
}
