//! Carries requests from HTTP to the routes, and their answers back.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router};
use grond_core::text::quoted;
use serde_json::json;

use super::guard::Gate;
use crate::failure::{Failure, blocking};
use crate::page;
use crate::routes::{self, Body};
use crate::site::Site;

pub(super) fn routes(site: Arc<Site>, gate: Arc<Gate>) -> Router {
    let sign_in = async move || Json(json!({ "key": gate.access.browser_key() }));
    let router = Router::new();
    #[cfg(feature = "adventures")]
    let router = router.merge(crate::editor::routes());
    router
        .route("/api/sign-in", post(sign_in))
        .route("/api/{*rest}", any(api))
        .fallback(get(page_file))
        .with_state(site)
}

async fn api(
    State(site): State<Arc<Site>>,
    method: Method,
    uri: Uri,
    body: Bytes,
) -> Result<Response, Failure> {
    let work = move || {
        let target = uri.path_and_query().and_then(|it| it.as_str().strip_prefix("/api/"));
        let method = if method == Method::HEAD { "GET" } else { method.as_str() };
        routes::answer(&site, method, target.unwrap_or_default(), &body)
    };
    Ok(match blocking(work).await? {
        Body::Json(json) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        Body::File { name, bytes } => {
            let disposition = format!("attachment; filename=\"{name}\"");
            let kind = (CONTENT_TYPE, "application/octet-stream");
            ([kind, (CONTENT_DISPOSITION, &disposition)], bytes).into_response()
        }
    })
}

async fn page_file(State(site): State<Arc<Site>>, uri: Uri) -> Result<Response, Failure> {
    let missing = || Failure::missing(format!("there is nothing at {}", quoted(uri.path())));
    let (path, text) = page::find(uri.path()).ok_or_else(missing)?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [(CONTENT_TYPE, kind)];
    Ok(match path {
        page::INDEX => (headers, page::index(site.environment.title())).into_response(),
        _ => (headers, text).into_response(),
    })
}
