//! Makes the page's edits, and tells it what the text then holds and what is wrong with it.

use std::path::Path;

use grond_adventure::Finding;
use grond_adventure::workshop::{Plan, Purpose, script};
use grond_core::document::{Document, Node, Source};
use serde::{Deserialize, Serialize};

use super::edits::{self, Edit};
use super::recognising::fetch_for;
use super::{Answer, answer};
use crate::failure::Failure;
use crate::site::Site;

/// How many findings the page is sent.
const MAX_FINDINGS: usize = 500;

#[derive(Deserialize)]
pub(super) struct Revising {
    game: String,
    purpose: Purpose,
    /// It places the script and the libraries, and need not exist.
    file: String,
    text: String,
    #[serde(default)]
    edits: Vec<Edit>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Review<'a> {
    text: &'a str,
    /// None unless the text is TOML.
    #[cfg_attr(test, ts(type = "Table | null"))]
    tree: Option<Node<'a>>,
    plan: Plan,
    /// Whether the game can read it, whatever else is found.
    readable: bool,
    findings: Vec<Placed>,
}

/// A finding, and the way to what it is about, if that is in this file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Placed {
    #[serde(flatten)]
    finding: Finding,
    path: Vec<String>,
    /// The script or the library that it is in instead.
    elsewhere: Option<String>,
}

pub(super) fn revise(site: &Site, request: Revising) -> Answer {
    let Revising { game, purpose, file, text, edits } = request;
    let workshop = site.workshops.of(&game)?;
    let mut source = Source::new(&file, text);
    if !edits.is_empty() {
        source = Source::new(&file, edits::apply(source.text(), &edits).map_err(Failure::bad)?);
    }
    let document = Document::parse(&source).ok();
    let tree = document.as_ref().map(Document::root);

    let fetch = fetch_for(site, &file);
    let own = script(&Path::new(&file).file_stem().unwrap_or_default().to_string_lossy(), &fetch);
    let found = own.and_then(|own| workshop.check(purpose, &source, own.as_slice(), &fetch));

    let placed = |finding: Finding| {
        let elsewhere = finding.file.clone().filter(|it| *it != source.error("").file());
        let spot = tree.filter(|_| elsewhere.is_none()).zip(finding.line.zip(finding.column));
        let path = spot.map(|(root, (line, column))| root.path_to(line, column));
        Placed { finding, path: path.unwrap_or_default(), elsewhere }
    };
    let readable = found.is_ok();
    let findings = found.unwrap_or_else(|error| error.into_all().map(Finding::from).collect());
    let findings = findings.into_iter().take(MAX_FINDINGS).map(placed).collect();
    let plan = tree.map(|root| site.workshops.plan(root)).unwrap_or_default();
    answer(Review { text: source.text(), tree, plan, readable, findings })
}
