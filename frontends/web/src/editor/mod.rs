//! The editor's routes. The page holds the text, and sends it with each change.

mod edits;
mod files;
#[cfg(test)]
mod properties;
mod recognising;
mod review;
mod saving;
mod scripts;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use grond_core::adventures::workshop::{Forms, Manuscript, Workshop};
use grond_core::document::{Document, Node, Source};
use grond_core::triggers::Phrase;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, blocking, parsed};
use crate::site::Site;

type Shared = State<Arc<Site>>;

pub(crate) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/editor/games", answering(games))
        .route("/api/editor/files", answering(files::list))
        .route("/api/editor/folder", answering(files::folder))
        .route("/api/editor/dependents", taking(files::dependents))
        .route("/api/editor/open", taking(files::open))
        .route("/api/editor/import", taking(files::import))
        .route("/api/editor/scripts", taking(scripts::list))
        .route("/api/editor/save", taking(files::save))
        .route("/api/editor/revise", taking(review::revise))
}

#[cfg(test)]
#[test]
fn the_editors_typescript_is_up_to_date() {
    let preamble = r#"import type { Table, Value } from "./types.js";"#;
    let mut types = crate::typescript::Declarations::new(preamble);
    types.add::<Game>().add::<review::Review>().add::<files::Editable>().add::<files::Opened>();
    types.add::<files::FolderStamp>().add::<files::Dependent>().add::<edits::Edit>();
    types.add::<scripts::ScriptFile>();
    types.check("page/editor/server.d.ts");
}

type Answer = Result<Response, Failure>;

fn answer(json: impl Serialize) -> Answer {
    Ok(Json(json).into_response())
}

fn answering(work: fn(&Site) -> Answer) -> MethodRouter<Arc<Site>> {
    get(move |site: Shared| blocking(move || work(&site)))
}

fn taking<T: DeserializeOwned + 'static>(work: fn(&Site, T) -> Answer) -> MethodRouter<Arc<Site>> {
    post(move |site: Shared, body: Bytes| blocking(move || work(&site, parsed(&body)?)))
}

/// All that the page is told of a game. Hooks, facts and steps are patterns with their help.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Game<'a> {
    game: &'a str,
    title: &'a str,
    forms: Forms,
    /// A hook also says whether a trigger can run before it.
    hooks: Vec<(&'a str, &'a str, bool)>,
    facts: Vec<(&'a str, &'a str)>,
    steps: Vec<(&'a str, &'a str)>,
    templates: Vec<Manuscript>,
    #[cfg_attr(test, ts(type = "[string, Table][]"))]
    libraries: Vec<(&'a str, Node<'a>)>,
}

fn games(site: &Site) -> Answer {
    let libraries = site.workshops.iter().flat_map(Workshop::libraries);
    let sources: Vec<Source> = libraries.map(|&(name, text)| Source::new(name, text)).collect();
    let documents = sources.iter().map(Document::parse).collect::<Result<Vec<_>, _>>();
    let documents = documents.map_err(Failure::bad)?;
    let mut roots = documents.iter().map(Document::root);
    let mut games = Vec::new();
    for workshop in site.workshops.iter() {
        let (dialect, told) = (workshop.dialect(), |it: Phrase| (it.pattern, it.help));
        games.push(Game {
            game: workshop.game(),
            title: workshop.title(),
            forms: workshop.forms(),
            hooks: dialect.hooks().map(|it| (it.pattern, it.help, it.can_cancel)).collect(),
            facts: dialect.facts().map(told).collect(),
            steps: dialect.effects().map(told).collect(),
            templates: workshop.templates(),
            libraries: workshop.libraries().iter().map(|it| it.0).zip(&mut roots).collect(),
        });
    }
    answer(games)
}
