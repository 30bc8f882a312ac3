//! What can be asked of an open game.

use std::sync::Arc;

use grond_core::Recipe;
use grond_core::controller::describe_tile;
use grond_core::grid::Pos;
use grond_core::persistence::StateHash;
use grond_core::session::Session;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::{Answer, Failure, parsed};
use crate::open_game::{OpenGame, StateRequest};
use crate::site::Site;
use crate::state::GameState;

/// A file's name and its bytes.
type Download = (String, Vec<u8>);

/// The frame of `grond play --json`. After a request that played nothing, it tells of no step.
fn frame_of(opened: &OpenGame, is_idle: bool, error: Option<String>) -> Value {
    let mut frame = opened.frame();
    if is_idle {
        frame.action = None;
        frame.messages.clear();
    }
    if frame.action.is_none() {
        frame.events.clear();
    }
    let mut frame = json!(frame);
    (frame["hash"], frame["error"]) = (json!(opened.game().hash()), error.into());
    frame
}

pub(super) fn frame(site: &Site, id: &str) -> Answer {
    site.open_games.ask(id, |opened| Ok(frame_of(opened, false, None)))
}

pub(super) fn act(site: &Site, id: &str, body: &[u8]) -> Answer {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Request {
        act: String,
        /// The hash of the state that the sender saw.
        hash: Option<String>,
    }
    let Request { act, hash } = parsed(body)?;
    let seen = hash.map(|hash| hash.parse::<StateHash>()).transpose().map_err(Failure::bad)?;
    let play = move |opened: &mut OpenGame| {
        if seen.is_some_and(|seen| seen != opened.game().hash()) {
            return Err(Failure::conflict(format!(
                "nothing was played, since the game has moved on; its hash is now {}",
                opened.game().hash()
            )));
        }
        let (step, error) = (opened.game().step(), opened.play()?.act(&act, Session::act).err());
        let is_idle = error.is_some() && opened.game().step() == step;
        Ok(frame_of(opened, is_idle, error.map(|error| error.to_string())))
    };
    site.open_games.ask(id, play)
}

pub(super) fn state(site: &Arc<Site>, id: &str, body: &[u8]) -> Answer<GameState> {
    let (request, shared): (StateRequest, _) = (parsed(body)?, site.clone());
    site.open_games
        .ask(id, move |opened| opened.respond(request, &shared.folder, shared.tileset.as_ref()))
}

/// All that the player knows of a tile, for the page to show under the pointer.
pub(super) fn tile(site: &Site, id: &str, x: i32, y: i32) -> Answer<String> {
    let pos = Pos::new(x, y);
    site.open_games.ask(id, move |opened| Ok(describe_tile(&opened.game().view().scene(), pos)))
}

pub(super) fn close(site: &Site, id: &str) -> Answer {
    let said = site.open_games.close(id)?;
    Ok(json!({ "saved": said.is_some(), "said": said }))
}

pub(super) fn save(site: &Site, id: &str) -> Answer<Download> {
    site.open_games
        .ask(id, |opened| Ok(download(opened.game().recipe(), "sav", opened.save()?.to_bytes())))
}

pub(super) fn replay(site: &Site, id: &str) -> Answer<Download> {
    let text = |opened: &mut OpenGame| {
        let replay = opened.replay()?;
        Ok(download(replay.recipe(), "replay", replay.to_string().into_bytes()))
    };
    site.open_games.ask(id, text)
}

fn download(recipe: &Recipe, ending: &str, bytes: Vec<u8>) -> Download {
    let name = format!("{}-{}", recipe.game(), recipe.seed());
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    (format!("{name}.{ending}"), bytes)
}
