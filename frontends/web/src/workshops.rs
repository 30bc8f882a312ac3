//! The games whose adventures can be edited, and what is remembered between the editor's requests.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use grond_adventure::workshop::{Plan, Purpose, Workshop};
use grond_core::document::{Node, Source};

use crate::failure::Failure;

/// The games whose adventures can be edited. A file that shows no game is the first one's.
#[derive(Debug, Default)]
pub(crate) struct Workshops {
    all: Vec<Box<dyn Workshop>>,
    /// The keys that their files may have at the top.
    pub(crate) keys: Vec<String>,
    /// The keys that hold entries with ids, such as `room`.
    pub(crate) sections: Vec<String>,
    /// The stamp and the kind of each file as it was last opened or saved here. A writer who saves
    /// a text that is past recognising can then go on to mend it.
    edited: Mutex<HashMap<String, (String, FileKind)>>,
    /// Laying rooms out is most of a review's work, and the next plan seldom needs it done again.
    last_plan: Mutex<Plan>,
    /// That of the last script to be opened, so that it is not converted again at each key.
    last_subject: Mutex<Option<Scripted>>,
}

/// An adventure in another format, whose script is being edited.
#[derive(Clone, Debug)]
pub(crate) struct Scripted {
    pub(crate) script: String,
    pub(crate) game: String,
    pub(crate) file: String,
    /// Which of the file's adventures it is.
    pub(crate) part: usize,
    /// It as TOML, with no triggers.
    pub(crate) data: Source,
}

/// A file's game, and what the file is for.
type FileKind = (String, Purpose);

impl Workshops {
    pub(crate) fn add(&mut self, workshop: impl Workshop) {
        let forms = workshop.forms();
        self.keys.extend(forms.top_keys().map(String::from));
        self.sections.extend(forms.named_sections().map(String::from));
        self.all.push(Box::new(workshop));
    }

    pub(crate) fn note(&self, file: &str, stamp: &str, kind: FileKind) {
        let mut edited = self.edited.lock().unwrap_or_else(PoisonError::into_inner);
        edited.insert(file.into(), (stamp.into(), kind));
    }

    /// A file's kind, if it is as it was last [noted](Self::note).
    pub(crate) fn saved_as(&self, file: &str, stamp: &str) -> Option<FileKind> {
        let edited = self.edited.lock().unwrap_or_else(PoisonError::into_inner);
        edited.get(file).filter(|(noted, _)| noted == stamp).map(|(_, kind)| kind.clone())
    }

    pub(crate) fn note_subject(&self, subject: Scripted) {
        *self.last_subject.lock().unwrap_or_else(PoisonError::into_inner) = Some(subject);
    }

    /// A script's adventure, if that is the one that was last [noted](Self::note_subject).
    pub(crate) fn subject(&self, script: &str) -> Option<Scripted> {
        let last = self.last_subject.lock().unwrap_or_else(PoisonError::into_inner);
        last.clone().filter(|subject| subject.script == script)
    }

    pub(crate) fn plan(&self, root: Node, script: Option<Node>) -> Plan {
        let last = || self.last_plan.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = last().clone();
        let plan = earlier.revised(root, script);
        last().clone_from(&plan);
        plan
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &dyn Workshop> {
        self.all.iter().map(Box::as_ref)
    }

    pub(crate) fn of(&self, game: &str) -> Result<&dyn Workshop, Failure> {
        let found = self.iter().find(|workshop| workshop.game() == game);
        found.ok_or_else(|| Failure::missing("that game has no editor"))
    }
}
