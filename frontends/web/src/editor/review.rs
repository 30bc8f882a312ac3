//! Makes the page's edits, and tells it what the text then holds and what is wrong with it.

use std::path::Path;

use grond_adventure::Finding;
use grond_adventure::workshop::{Plan, Purpose, script};
use grond_core::document::{Document, Node, Source};
use serde::{Deserialize, Serialize};

use super::edits::{self, Edit};
use super::recognising::fetch_for;
use super::{Answer, answer, scripts};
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
    /// The adventure that a script is for.
    subject: Option<Subject<'a>>,
    plan: Plan,
    /// Whether the game can read it, whatever else is found.
    readable: bool,
    findings: Vec<Placed>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Subject<'a> {
    file: &'a str,
    part: usize,
    #[cfg_attr(test, ts(type = "Table"))]
    tree: Node<'a>,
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

    let find = || {
        let subject = site.workshops.subject(&file).or_else(|| scripts::subject_of(site, &file));
        subject.ok_or_else(|| Failure::missing(format!("`{file}` has no adventure beside it")))
    };
    let subject = (purpose == Purpose::Script).then(find).transpose()?;
    // The other file is the adventure of a script, or the script of an adventure.
    let (found, other) = if let Some(subject) = &subject {
        (scripts::check(site, workshop, subject, source.text()), Some(subject.data.clone()))
    } else {
        let (fetch, stem) =
            (fetch_for(site, &file), Path::new(&file).file_stem().unwrap_or_default());
        let own = script(&stem.to_string_lossy(), &fetch);
        let other = own.clone().ok().flatten();
        (own.and_then(|own| workshop.check(purpose, &source, own.as_slice(), &fetch)), other)
    };
    let other = other.as_ref().and_then(|other| Document::parse(other).ok());
    let other = other.as_ref().map(Document::root);

    let is_own = |name: &str| match purpose {
        Purpose::Script => scripts::is_script(name),
        _ => name == source.error("").file(),
    };
    let placed = |finding: Finding| {
        let elsewhere = finding.file.clone().filter(|it| !is_own(it));
        let spot = tree.filter(|_| elsewhere.is_none()).zip(finding.line.zip(finding.column));
        let path = spot.map(|(root, (line, column))| root.path_to(line, column));
        Placed { finding, path: path.unwrap_or_default(), elsewhere }
    };
    let readable = found.is_ok();
    let findings = found.unwrap_or_else(|error| error.into_all().map(Finding::from).collect());
    let findings = findings.into_iter().take(MAX_FINDINGS).map(placed).collect();
    let (rooms, triggers) = if subject.is_some() { (other, tree) } else { (tree, other) };
    let plan = rooms.map(|root| site.workshops.plan(root, triggers)).unwrap_or_default();
    let subject = subject.as_ref().zip(other);
    let subject = subject.map(|(it, tree)| Subject { file: &it.file, part: it.part, tree });
    answer(Review { text: source.text(), tree, subject, plan, readable, findings })
}
