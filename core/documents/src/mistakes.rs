//! Gathering all the mistakes of one reading.

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use crate::source::{Cause, DocumentError, Source};

/// A reading stops when it has found more mistakes than this.
const MAX_MISTAKES: usize = 100;
/// A reading also stops after this many errors of any kind, since each may search for a guess.
const MAX_ERRORS: usize = 1000;

/// The mistakes that a reader has found so far, in one file or several.
///
/// For one file, [`Document::read`](crate::Document::read) is simpler.
#[derive(Debug, Default)]
pub struct Mistakes(RefCell<Log>);

#[derive(Debug, Default)]
struct Log {
    errors: Vec<DocumentError>,
    /// How many errors were noted, with the repeated and the explained ones.
    noted: usize,
    /// The keys and names that are known to be written wrongly.
    causes: FxHashSet<Cause>,
    /// The order in which files are reported.
    files: Vec<Source>,
}

impl Log {
    fn is_explained(&self, error: &DocumentError) -> bool {
        error.causes().iter().any(|cause| self.causes.contains(cause))
    }

    fn is_full(&self) -> bool {
        self.errors.len() > MAX_MISTAKES || self.noted > MAX_ERRORS
    }

    fn add(&mut self, error: DocumentError) {
        for error in error.into_all() {
            self.noted += 1;
            let is_needless =
                self.is_explained(&error) || self.errors.iter().any(|old| old.is_same_as(&error));
            if self.errors.is_empty() || !is_needless {
                self.add_file(error.source());
                self.errors.push(error);
            }
        }
    }

    fn add_file(&mut self, source: &Source) {
        if !self.files.iter().any(|file| file.is_same_as(source)) {
            self.files.push(source.clone());
        }
    }

    /// One error that holds all, unless there are none.
    fn into_error(mut self) -> Option<DocumentError> {
        let is_cut_short = self.is_full();
        let mut errors = std::mem::take(&mut self.errors);
        if !errors.iter().all(|error| self.is_explained(error)) {
            errors.retain(|error| !self.is_explained(error));
        }
        errors.sort_by_key(|error| {
            let file = self.files.iter().position(|file| file.is_same_as(error.source()));
            (file, error.offset().unwrap_or(usize::MAX))
        });
        errors.truncate(MAX_MISTAKES);
        if is_cut_short {
            let advice = "there are too many mistakes to list; mend these, and try again";
            errors.push(errors.last()?.source().error(advice));
        }
        DocumentError::joined(errors)
    }
}

impl Mistakes {
    /// Runs a reader. It fails if the reader noted any mistake or returned one, and the error then
    /// holds [all](DocumentError::into_all) of them, by file and in written order.
    pub fn gather<T>(
        read: impl FnOnce(&Self) -> Result<T, DocumentError>,
    ) -> Result<T, DocumentError> {
        let mistakes = Self::default();
        let read = read(&mistakes);
        let mut log = mistakes.0.into_inner();
        if let Err(error) = &read
            && !log.is_full()
        {
            log.add(error.clone());
        }
        log.into_error().map_or(read, Err)
    }

    /// Notes a mistake, so that the reader can go on.
    ///
    /// # Errors
    ///
    /// If there are too many. The reader should then return that error.
    pub fn note(&self, error: DocumentError) -> Result<(), DocumentError> {
        let mut log = self.0.borrow_mut();
        if !log.is_full() {
            log.add(error.clone());
        }
        if log.is_full() { Err(error) } else { Ok(()) }
    }

    /// The value of a result, or else `None`, with the mistake [noted](Self::note).
    pub fn recover<T>(&self, result: Result<T, DocumentError>) -> Result<Option<T>, DocumentError> {
        result.map(Some).or_else(|error| self.note(error).map(|()| None))
    }

    pub(crate) fn add_file(&self, source: &Source) {
        self.0.borrow_mut().add_file(source);
    }

    pub(crate) fn add_cause(&self, cause: Cause) {
        self.0.borrow_mut().causes.insert(cause);
    }

    pub(crate) fn has_cause(&self, cause: impl FnOnce() -> Cause) -> bool {
        let causes = &self.0.borrow().causes;
        !causes.is_empty() && causes.contains(&cause())
    }
}
