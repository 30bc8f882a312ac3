//! The page's files, which are part of the binary.

use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use grond_core::text::quoted;

use crate::failure::Failure;

/// Each file's path and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let path = if path == "/" { "/index.html" } else { path };
    FILES.iter().copied().find(|(name, _)| *name == path)
}

/// Whether that is the path of one of the page's files, which hold no secret.
pub(crate) fn has(path: &str) -> bool {
    find(path).is_some()
}

pub(crate) async fn file(uri: Uri) -> Result<impl IntoResponse, Failure> {
    let missing = || Failure::missing(format!("there is nothing at {}", quoted(uri.path())));
    let (path, text) = find(uri.path()).ok_or_else(missing)?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(CONTENT_TYPE, kind)], text))
}
