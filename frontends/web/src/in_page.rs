//! The transport of an exported site: the page calls these functions in place of a server.
//!
//! `page/exported/engine.js` is the other side.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};
use std::{io, panic};

use grond_core::files::{Home, memory};
use grond_core::session::Environment;
use grond_core::text::{quoted, sentence};
use grond_tiles::Tileset;
use js_sys::{Array, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Reader;
use crate::failure::{Answer, Failure};
use crate::folder::Folder;
use crate::routes::{self, Body};
use crate::site::Site;

thread_local! {
    static SITE: RefCell<Option<Arc<Site>>> = const { RefCell::new(None) };
}

/// The games of an exported site. A program's `main` [runs](Self::run) it when it is built for
/// WebAssembly, where it would otherwise run a server.
#[must_use = "call `run`"]
pub struct InPage(Site);

impl From<Environment> for InPage {
    /// Its files are kept in the browser, whatever the environment's folder is.
    fn from(environment: Environment) -> Self {
        Self(Site::new(environment.with_home(Home::at("")), Folder::in_memory()))
    }
}

impl InPage {
    /// What reads the site's own adventure, and those that the player brings.
    pub fn reader(self, reader: impl Reader) -> Self {
        Self(Site { reader: Box::new(reader), ..self.0 })
    }

    /// The tiles that a player may have the map drawn in.
    pub fn tiles(self, tileset: impl Into<Option<Tileset>>) -> Self {
        Self(Site { tileset: tileset.into(), ..self.0 })
    }

    /// Returns at once. From then on, it answers the page.
    pub fn run(self) {
        // A panic cannot be caught here. The page is told why, and starts the program again.
        panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        SITE.set(Some(Arc::new(self.0)));
    }
}

fn site() -> Arc<Site> {
    let site = SITE.with_borrow(Clone::clone);
    site.expect_throw("its `main` must call `grond_command::run`")
}

/// What the browser keeps the player's files under.
#[wasm_bindgen(js_name = storageName)]
pub fn storage_name() -> String {
    let site = site();
    site.environment.catalog().games().map(|game| game.name()).collect::<Vec<_>>().join("+")
}

/// Takes a file from the browser's storage, or with no `bytes`, drops one that is gone from it.
#[wasm_bindgen]
pub fn load(path: &str, bytes: Option<Vec<u8>>, written: f64) {
    let written = UNIX_EPOCH + Duration::from_millis(written as u64);
    memory::load(Path::new(path), bytes.map(|bytes| (bytes, written)));
}

/// To be called once all that another tab has changed is loaded.
#[wasm_bindgen(js_name = catchUp)]
pub fn catch_up() {
    site().open_games.drop_superseded();
}

/// The files to store: each as its path, its bytes unless it was removed, and its time.
#[wasm_bindgen(js_name = takeChanges)]
pub fn take_changes() -> Array {
    let row = |(path, file): (std::path::PathBuf, Option<memory::Stored>)| {
        let time = file.as_ref().and_then(|(_, time)| time.duration_since(UNIX_EPOCH).ok());
        let time = time.unwrap_or_default().as_millis() as f64;
        let bytes = file.map(|(bytes, _)| Uint8Array::from(&bytes[..]));
        Array::of3(&(*path.to_string_lossy()).into(), &bytes.into(), &time.into())
    };
    memory::take_changes().into_iter().map(row).collect()
}

/// Answers a request with its status, its bytes, and their name if they are a file and not JSON.
#[wasm_bindgen]
pub fn answer(method: &str, target: &str, body: &[u8]) -> Array {
    let answered = match (method, target.strip_prefix("folder/").map(routes::decoded)) {
        ("PUT", Some(name)) => site().folder.write(&name, body, |_| Ok(())).and(routes::json(())),
        ("DELETE", Some(name)) => remove(&name),
        _ => routes::answer(&site(), method, target, body),
    };
    let (status, bytes, name) = match answered {
        Ok(Body::Json(json)) => (200, json, None),
        Ok(Body::File { name, bytes }) => (200, bytes, Some(name)),
        Err(failure) => (failure.status.as_u16(), failure.json().to_string().into(), None),
    };
    Array::of3(&status.into(), &Uint8Array::from(&bytes[..]), &name.into())
}

fn remove(name: &str) -> Answer<Body> {
    site().folder.remove(name).map_err(Failure::from).and(routes::json(()))
}

/// Makes the adventure in the folder's file `name` the first that its game offers. The JSON that
/// comes back has its `title` or a `problem`, and the files that were `wanted` but are not loaded.
#[wasm_bindgen]
pub fn feature(name: &str) -> String {
    let (site, wanted) = (site(), RefCell::new(Vec::new()));
    let read = |name: &str| {
        let bytes = site.folder.read(name).map_err(io::Error::from);
        bytes.inspect_err(|_| wanted.borrow_mut().push(name.to_owned()))
    };
    let found = read(name).map_err(|error| error.to_string()).and_then(|bytes| {
        let found = site.reader.read(name, &bytes, &|it| read(&Folder::beside(name, it)))?;
        found.into_iter().next().ok_or_else(|| format!("{} is not an adventure", quoted(name)))
    });
    let mut told: Value = json!({ "wanted": wanted.take() });
    drop(site);
    match found {
        Ok(adventure) => SITE.with_borrow_mut(|site| {
            let site = site.as_mut().and_then(Arc::get_mut).expect_throw("a request is under way");
            let environment = site.environment.clone();
            site.environment = site.reader.environment_for(&adventure.recipe, environment);
            told["title"] = adventure.title.into();
        }),
        Err(problem) => told["problem"] = sentence(problem).into(),
    }
    told.to_string()
}
