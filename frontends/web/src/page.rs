//! The page's files, which are part of the binary.

use std::borrow::Cow;

use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use grond_core::text::quoted;

use crate::failure::Failure;
use crate::site::Shared;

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

pub(crate) async fn file(site: Shared, uri: Uri) -> Result<impl IntoResponse, Failure> {
    let missing = || Failure::missing(format!("there is nothing at {}", quoted(uri.path())));
    let (path, text) = find(uri.path()).ok_or_else(missing)?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let text = match path {
        "/index.html" => Cow::from(text.replace("Grond", &escaped(site.environment.title()))),
        _ => text.into(),
    };
    Ok(([(CONTENT_TYPE, kind)], text))
}

/// Text as it must be written in HTML, even in an attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
