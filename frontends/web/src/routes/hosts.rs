//! What the start page can have a game's host do: bring back the dead, and remove adventures.

use grond_core::files::AdventureLibrary;
use grond_core::session::Host;
use grond_core::text::quoted;
use serde::Deserialize;
use serde_json::json;

use crate::failure::{Answer, Failure, parsed};
use crate::site::Site;

pub(super) fn resurrect(site: &Site, game: &str, body: &[u8]) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        name: String,
    }
    let Request { name } = parsed(body)?;
    let said = host(site, game)?.resurrect(site.environment.home(), &name);
    Ok(json!({ "said": said.map_err(Failure::conflict)? }))
}

pub(super) fn remove_adventure(site: &Site, game: &str, digest: u128) -> Answer {
    let library = AdventureLibrary::of(site.environment.home(), host(site, game)?.game());
    library.remove(digest).map_err(Failure::conflict).map(|()| json!({}))
}

fn host<'a>(site: &'a Site, game: &str) -> Result<&'a dyn Host, Failure> {
    let missing = || Failure::missing(format!("{} keeps no files", quoted(game)));
    site.environment.host(game).ok_or_else(missing)
}
