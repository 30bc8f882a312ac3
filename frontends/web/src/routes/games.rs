//! What can be asked of an open game.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use grond_core::Recipe;
use grond_core::persistence::StateHash;
use grond_core::session::Session;
use serde::Deserialize;
use serde_json::{Value, json};

use super::parsed;
use crate::failure::Failure;
use crate::site::Site;
use crate::table::{Order, Table};

type Answer<T = Json<Value>> = Result<T, Failure>;

/// The frame of `grond play --json`. After a request that played nothing, it tells of no step.
fn frame_of(table: &Table, is_idle: bool, error: Option<String>) -> Json<Value> {
    let mut frame = table.frame();
    if is_idle {
        frame.action = None;
        frame.messages.clear();
    }
    if frame.action.is_none() {
        frame.events.clear();
    }
    let mut frame = json!(frame);
    (frame["hash"], frame["error"]) = (json!(table.game().hash()), error.into());
    Json(frame)
}

pub(super) async fn frame(State(site): State<Arc<Site>>, Path(id): Path<String>) -> Answer {
    site.tables.ask(&id, |table| Ok(frame_of(table, false, None))).await
}

pub(super) async fn act(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    body: Bytes,
) -> Answer {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Request {
        act: String,
        /// The hash of the state that the sender saw.
        hash: Option<String>,
    }
    let Request { act, hash } = parsed(&body)?;
    let seen = hash.map(|hash| hash.parse::<StateHash>()).transpose().map_err(Failure::bad)?;
    let play = move |table: &mut Table| {
        if seen.is_some_and(|seen| seen != table.game().hash()) {
            return Err(Failure::conflict(format!(
                "nothing was played, since the game has moved on; its hash is now {}",
                table.game().hash()
            )));
        }
        let (step, error) = (table.game().step(), table.play()?.act(&act, Session::act).err());
        let is_idle = error.is_some() && table.game().step() == step;
        Ok(frame_of(table, is_idle, error.map(|error| error.to_string())))
    };
    site.tables.ask(&id, play).await
}

pub(super) async fn picture(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    body: Bytes,
) -> Answer {
    let (order, shared): (Order, _) = (parsed(&body)?, site.clone());
    site.tables.ask(&id, move |table| table.obey(order, &shared.folder).map(Json)).await
}

pub(super) async fn close(State(site): State<Arc<Site>>, Path(id): Path<String>) -> Answer {
    let said = site.tables.close(&id).await?;
    Ok(Json(json!({ "saved": said.is_some(), "said": said })))
}

pub(super) async fn save(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
) -> Answer<Response> {
    site.tables
        .ask(&id, |table| Ok(download(table.game().recipe(), "sav", table.save()?.to_bytes())))
        .await
}

pub(super) async fn replay(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
) -> Answer<Response> {
    let text = |table: &mut Table| {
        let replay = table.replay()?;
        Ok(download(replay.recipe(), "replay", replay.to_string().into_bytes()))
    };
    site.tables.ask(&id, text).await
}

fn download(recipe: &Recipe, ending: &str, bytes: Vec<u8>) -> Response {
    let name = format!("{}-{}", recipe.game(), recipe.seed());
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let disposition = format!("attachment; filename=\"{name}.{ending}\"");
    ([(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, &disposition)], bytes)
        .into_response()
}
