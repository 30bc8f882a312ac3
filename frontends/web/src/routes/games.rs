//! What can be asked of an open game.

use axum::Json;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use grond_core::Recipe;
use grond_core::controller::describe_tile;
use grond_core::grid::Pos;
use grond_core::persistence::StateHash;
use grond_core::session::Session;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::{Answer, Failure, parsed};
use crate::open_game::{OpenGame, StateRequest};
use crate::site::Shared;
use crate::state::GameState;

/// The frame of `grond play --json`. After a request that played nothing, it tells of no step.
fn frame_of(opened: &OpenGame, is_idle: bool, error: Option<String>) -> Json<Value> {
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
    Json(frame)
}

pub(super) async fn frame(site: Shared, Path(id): Path<String>) -> Answer {
    site.open_games.ask(&id, |opened| Ok(frame_of(opened, false, None))).await
}

pub(super) async fn act(site: Shared, Path(id): Path<String>, body: Bytes) -> Answer {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Request {
        act: String,
        /// The hash of the state that the sender saw.
        hash: Option<String>,
    }
    let Request { act, hash } = parsed(&body)?;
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
    site.open_games.ask(&id, play).await
}

pub(super) async fn state(
    site: Shared,
    Path(id): Path<String>,
    body: Bytes,
) -> Answer<Json<GameState>> {
    let (request, shared): (StateRequest, _) = (parsed(&body)?, site.clone());
    site.open_games.ask(&id, move |opened| opened.respond(request, &shared.folder).map(Json)).await
}

/// All that the player knows of a tile, for the page to show under the pointer.
pub(super) async fn tile(
    site: Shared,
    Path((id, x, y)): Path<(String, i32, i32)>,
) -> Answer<Json<String>> {
    let describe = move |opened: &mut OpenGame| {
        Ok(Json(describe_tile(&opened.game().view().scene(), Pos::new(x, y))))
    };
    site.open_games.ask(&id, describe).await
}

pub(super) async fn close(site: Shared, Path(id): Path<String>) -> Answer {
    let said = site.open_games.close(&id).await?;
    Ok(Json(json!({ "saved": said.is_some(), "said": said })))
}

pub(super) async fn save(site: Shared, Path(id): Path<String>) -> Answer<Response> {
    site.open_games
        .ask(&id, |opened| Ok(download(opened.game().recipe(), "sav", opened.save()?.to_bytes())))
        .await
}

pub(super) async fn replay(site: Shared, Path(id): Path<String>) -> Answer<Response> {
    let text = |opened: &mut OpenGame| {
        let replay = opened.replay()?;
        Ok(download(replay.recipe(), "replay", replay.to_string().into_bytes()))
    };
    site.open_games.ask(&id, text).await
}

fn download(recipe: &Recipe, ending: &str, bytes: Vec<u8>) -> Response {
    let name = format!("{}-{}", recipe.game(), recipe.seed());
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let disposition = format!("attachment; filename=\"{name}.{ending}\"");
    ([(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, &disposition)], bytes)
        .into_response()
}
