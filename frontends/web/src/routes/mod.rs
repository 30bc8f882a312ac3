//! The routes, whichever transport a request came by. `docs/browser.md` names those that are a
//! promise; the rest are the page's own.

mod files;
mod games;
mod hosts;
mod menu;
mod opening;

use std::str::FromStr;
use std::sync::Arc;

use grond_core::text::quoted;
use http::StatusCode;
use percent_encoding::percent_decode_str;
use serde::Serialize;

use crate::failure::{Answer, Failure};
use crate::site::Site;

/// What a request that succeeds is answered with.
pub(crate) enum Body {
    Json(Vec<u8>),
    File { name: String, bytes: Vec<u8> },
}

/// Answers a request, and waits for a busy game. `target` is what follows `/api/`.
pub(crate) fn answer(site: &Arc<Site>, method: &str, target: &str, body: &[u8]) -> Answer<Body> {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let parts: Vec<_> = path.split('/').map(decoded).collect();
    let parts: Vec<_> = parts.iter().map(String::as_str).collect();
    let not_allowed = || {
        let why = format!("{} does not take {}", quoted(path), quoted(method));
        Failure::new(StatusCode::METHOD_NOT_ALLOWED, why)
    };
    let only = |wanted: &str| if method == wanted { Ok(site) } else { Err(not_allowed()) };
    match parts[..] {
        ["menu"] => json(menu::show(only("GET")?)),
        ["saves", name] => {
            let written = query
                .split('&')
                .find_map(|it| it.strip_prefix("written="))
                .map(number)
                .transpose()?;
            json(menu::delete_save(only("DELETE")?, name, written)?)
        }
        ["hosts", game, "resurrect"] => json(hosts::resurrect(only("POST")?, game, body)?),
        ["hosts", game, "adventures", digest] => {
            json(hosts::remove_adventure(only("DELETE")?, game, number(digest)?)?)
        }
        ["tiles"] => {
            let tileset = only("GET")?.tileset.as_ref();
            let tileset = tileset.ok_or_else(|| Failure::missing("this game has no tiles"))?;
            Ok(file(("tiles.png".to_owned(), tileset.png().to_vec())))
        }
        ["folder"] => json(files::list(only("GET")?)),
        ["upload"] => json(opening::upload(only("POST")?, body.to_vec())?),
        ["games"] => json(opening::open(only("POST")?, body)?),
        ["games", id] => json(match method {
            "GET" => games::frame(site, id)?,
            "POST" => games::act(site, id, body)?,
            _ => games::close(only("DELETE")?, id)?,
        }),
        ["games", id, "save"] => games::save(only("GET")?, id).map(file),
        ["games", id, "replay"] => games::replay(only("GET")?, id).map(file),
        ["games", id, "reopen"] => json(opening::reopen(only("POST")?, id)?),
        ["games", id, "review"] => json(opening::review(only("POST")?, id)?),
        ["games", id, "state"] => json(games::state(only("POST")?, id, body)?),
        ["games", id, "tiles", x, y] => {
            json(games::tile(only("GET")?, id, number(x)?, number(y)?)?)
        }
        _ => Err(Failure::missing(format!(
            "there is nothing at {}",
            quoted(&format!("/api/{path}"))
        ))),
    }
}

/// A part of a path, without its escapes.
pub(crate) fn decoded(part: &str) -> String {
    percent_decode_str(part).decode_utf8_lossy().into_owned()
}

pub(crate) fn json(value: impl Serialize) -> Answer<Body> {
    let failed = |error| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, error);
    serde_json::to_vec(&value).map(Body::Json).map_err(failed)
}

fn file((name, bytes): (String, Vec<u8>)) -> Body {
    Body::File { name, bytes }
}

fn number<T: FromStr>(text: &str) -> Answer<T> {
    text.parse().map_err(|_| Failure::bad(format!("{} is not a fitting number", quoted(text))))
}
