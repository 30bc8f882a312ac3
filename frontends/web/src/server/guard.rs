//! What every request must pass, and what every response carries.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::access::Access;
use crate::failure::Failure;
use crate::page;

/// The largest body of a request.
pub(crate) const MAX_BODY: usize = 32 << 20;

/// The page may load only its own files, and no script may turn a string into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// What a request is checked against.
pub(crate) struct Gate {
    pub(crate) access: Access,
    pub(crate) port: u16,
}

pub(crate) async fn guard(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let mut response = match admit(&gate, request.uri().path(), request.headers()) {
        Ok(()) => next.run(request).await,
        Err(failure) => failure.into_response(),
    };
    if response.status() == StatusCode::UNAUTHORIZED {
        response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    let headers = HEADERS.map(|it| (HeaderName::from_static(it.0), HeaderValue::from_static(it.1)));
    response.headers_mut().extend(headers);
    response
}

/// A foreign `Host` is another site's name that has been pointed at this machine, and a foreign
/// `Origin` is another site's page.
fn admit(gate: &Gate, path: &str, headers: &HeaderMap) -> Result<(), Failure> {
    let port = gate.port;
    let all = |name: &str, fits: &dyn Fn(&str) -> bool| {
        headers.get_all(name).iter().all(|value| value.to_str().is_ok_and(fits))
    };
    let is_own = |authority: &str| {
        let (host, given) = authority.split_once(':').unwrap_or((authority, "80"));
        (host == "127.0.0.1" || host.eq_ignore_ascii_case("localhost")) && given.parse() == Ok(port)
    };
    let is_ours = headers.contains_key(header::HOST)
        && all("host", &is_own)
        && all("origin", &|origin| origin.strip_prefix("http://").is_some_and(is_own))
        // A link or an image on another site sends no `Origin`. It may lead only to the page.
        && (path == "/" || all("sec-fetch-site", &|site| matches!(site, "same-origin" | "none")));
    if !is_ours {
        let why = format!("only the page at http://127.0.0.1:{port}/ may use this server");
        return Err(Failure::new(StatusCode::FORBIDDEN, why));
    }
    if page::find(path).is_none()
        && !bearer(headers).is_some_and(|secret| gate.access.admits(secret))
    {
        let why = "this needs the server's token. Open the whole address that the server printed \
            when it started; a program sends its token as `Authorization: Bearer TOKEN`";
        return Err(Failure::new(StatusCode::UNAUTHORIZED, why));
    }
    if !all("content-length", &|length| length.parse().is_ok_and(|it: usize| it <= MAX_BODY)) {
        let why = format!("that is larger than {} MiB, the limit for a request", MAX_BODY >> 20);
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, why));
    }
    Ok(())
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, secret) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| secret.trim())
}
