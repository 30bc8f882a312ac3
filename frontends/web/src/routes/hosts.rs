//! What the start page can have a game's host do: bring back the dead, and remove adventures.

use axum::Json;
use axum::body::Bytes;
use axum::extract::Path;
use grond_core::files::AdventureLibrary;
use grond_core::session::Host;
use grond_core::text::quoted;
use serde::Deserialize;
use serde_json::json;

use crate::failure::{Answer, Failure, blocking, parsed};
use crate::site::{Shared, Site};

pub(super) async fn resurrect(site: Shared, Path(game): Path<String>, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        name: String,
    }
    let Request { name } = parsed(&body)?;
    let work = move || {
        host(&site, &game)?.resurrect(site.environment.home(), &name).map_err(Failure::conflict)
    };
    Ok(Json(json!({ "said": blocking(work).await? })))
}

pub(super) async fn remove_adventure(
    site: Shared,
    Path((game, digest)): Path<(String, u128)>,
) -> Answer {
    let work = move || {
        let library = AdventureLibrary::of(site.environment.home(), host(&site, &game)?.game());
        library.remove(digest).map_err(Failure::conflict)
    };
    blocking(work).await.map(|()| Json(json!({})))
}

fn host<'a>(site: &'a Site, game: &str) -> Result<&'a dyn Host, Failure> {
    let missing = || Failure::missing(format!("{} keeps no files", quoted(game)));
    site.environment.host(game).ok_or_else(missing)
}
