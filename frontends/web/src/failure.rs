//! Why a request failed, as a status and a sentence.

use std::any::Any;
use std::fmt::Display;

#[cfg(not(target_family = "wasm"))]
use axum::response::{IntoResponse, Response};
use grond_core::text::sentence;
use http::StatusCode;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// What a route gives.
pub(crate) type Answer<T = Value> = Result<T, Failure>;

/// It is answered as `{"error": SENTENCE}`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{sentence}")]
pub(crate) struct Failure {
    pub(crate) status: StatusCode,
    sentence: String,
}

impl Failure {
    pub(crate) fn new(status: StatusCode, why: impl Display) -> Self {
        Self { status, sentence: sentence(why) }
    }

    /// What was asked for makes no sense.
    pub(crate) fn bad(why: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, why)
    }

    pub(crate) fn missing(why: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, why)
    }

    /// It cannot be done as things stand.
    pub(crate) fn conflict(why: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, why)
    }

    /// A file is in the way, which the player may choose to replace.
    pub(crate) fn occupied(why: impl Display) -> Self {
        Self::new(StatusCode::PRECONDITION_FAILED, why)
    }

    pub(crate) fn json(&self) -> Value {
        json!({ "error": self.sentence })
    }

    pub(crate) fn of_panic(what: &str, panic: &(dyn Any + Send)) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, format!("{what}: {text}"))
    }
}

#[cfg(not(target_family = "wasm"))]
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, axum::Json(self.json())).into_response()
    }
}

/// Does work that may take long or panic, away from the thread that answers requests.
#[cfg(not(target_family = "wasm"))]
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| {
        let panic = error.try_into_panic().unwrap_or_else(|_| Box::new("the server is stopping"));
        Err(Failure::of_panic("the request broke down", &*panic))
    })
}

/// A request's JSON, whatever its `Content-Type` says.
pub(crate) fn parsed<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body)
        .map_err(|error| Failure::bad(format!("the request is not understood: {error}")))
}
