//! The routes. `docs/browser.md` names those that are a promise; the rest are the page's own.

mod files;
mod games;
mod hosts;
mod menu;
mod opening;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use axum::body::Bytes;
use axum::extract::State;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
pub(crate) use files::Listings;
use grond_core::persistence::Label;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::page;
use crate::site::Site;

pub(crate) fn all() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/sign-in", post(sign_in))
        .route("/api/menu", get(menu::show))
        .route("/api/saves/{name}", delete(menu::delete_save))
        .route("/api/hosts/{game}/resurrect", post(hosts::resurrect))
        .route("/api/hosts/{game}/adventures/{digest}", delete(hosts::remove_adventure))
        .route("/api/folder", get(files::list))
        .route("/api/upload", post(opening::upload))
        .route("/api/games", post(opening::open))
        .route("/api/games/{id}", get(games::frame).post(games::act).delete(games::close))
        .route("/api/games/{id}/save", get(games::save))
        .route("/api/games/{id}/replay", get(games::replay))
        .route("/api/games/{id}/reopen", post(opening::reopen))
        .route("/api/games/{id}/review", post(opening::review))
        .route("/api/games/{id}/picture", post(games::picture))
        .merge(crate::editor::routes())
        .fallback_service(get(page::file))
}

async fn sign_in(State(site): State<Arc<Site>>) -> Json<Value> {
    Json(json!({ "key": site.access.browser_key() }))
}

/// A request's JSON, whatever its `Content-Type` says.
pub(crate) fn parsed<T: DeserializeOwned>(body: &Bytes) -> Result<T, Failure> {
    serde_json::from_slice(body)
        .map_err(|error| Failure::bad(format!("the request is not understood: {error}")))
}

/// A label, as the page's lists show it.
pub(crate) fn label_of(label: &Label) -> Value {
    let Label { title, name, status, turn, .. } = label;
    let progress = label.to_string();
    json!({ "title": title, "name": name, "status": status, "turn": turn, "progress": progress })
}

/// Seconds since 1970.
pub(crate) fn stamp(time: Option<SystemTime>) -> Option<u64> {
    Some(time?.duration_since(UNIX_EPOCH).ok()?.as_secs())
}

/// A number that differs from call to call.
pub(crate) fn any_number() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}
