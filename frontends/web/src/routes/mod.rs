//! The routes. `docs/browser.md` names those that are a promise; the rest are the page's own.

mod files;
mod games;
mod hosts;
mod menu;
mod opening;

use std::sync::Arc;

use axum::routing::{delete, get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::page;
use crate::site::{Shared, Site};

pub(crate) fn all() -> Router<Arc<Site>> {
    let router = Router::new();
    #[cfg(feature = "adventures")]
    let router = router.merge(crate::editor::routes());
    router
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
        .route("/api/games/{id}/tiles/{x}/{y}", get(games::tile))
        .route("/api/games/{id}/state", post(games::state))
        .fallback(get(page::file))
}

async fn sign_in(site: Shared) -> Json<Value> {
    Json(json!({ "key": site.access.browser_key() }))
}
