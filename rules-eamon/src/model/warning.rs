//! What had to be mended in an adventure to make it playable.

use std::fmt;

use grond_adventure::{Finding, PartSort, Severity};

/// Something that was wrong or missing in imported data, and what was done about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    message: String,
    subject: Option<(PartSort, i64)>,
    /// Whether the repair has cut a passage, and so has not made up for the fault.
    is_grave: bool,
}

impl Warning {
    pub(crate) const fn new(kind: WarningKind, message: String) -> Self {
        Self { kind, message, subject: None, is_grave: false }
    }

    pub(crate) fn about(self, sort: PartSort, number: i64) -> Self {
        Self { subject: Some((sort, number)), ..self }
    }

    pub(crate) fn grave_if(self, is_grave: bool) -> Self {
        Self { is_grave, ..self }
    }

    pub(crate) fn finding(&self) -> Finding {
        let advice = match self.kind {
            WarningKind::DanglingReference => "Give it the number of one that exists",
            WarningKind::NoWayHome => "A script can add a way",
            WarningKind::UnreachableKey => "Put a key within reach, or have a script open it",
            WarningKind::NoHardiness => "Give it 1 or more",
            WarningKind::InsideItself => "Start it somewhere else",
            WarningKind::Renumbered => "Give each record its own",
            WarningKind::UnknownValue => "Correct it in the file",
            WarningKind::MissingText => "Look for a whole copy",
        };
        let mut finding = Finding::warning(self.kind.code(), format!("{self}. {advice}"));
        if self.is_grave {
            finding.severity = Severity::Error;
        }
        match self.subject {
            Some((sort, number)) => finding.about(sort, number),
            None => finding,
        }
    }

    /// What sort of thing was wrong.
    pub const fn kind(&self) -> WarningKind {
        self.kind
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The sorts of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A reference to nothing, or to the wrong sort of thing, was dropped.
    DanglingReference,
    /// Some rooms have no route home, so `leave` goes home from them.
    NoWayHome,
    /// A lock has no key that can be had, so it can be forced.
    UnreachableKey,
    /// A monster had no hardiness, and was given medium ratings.
    NoHardiness,
    /// A thing started inside itself, and was taken out of play.
    InsideItself,
    /// A record had no number of its own, and was given one.
    Renumbered,
    /// A code or a keyword means nothing, and was passed over.
    UnknownValue,
    /// Most descriptions of a kind are not on the disk, and were left blank.
    MissingText,
}

impl WarningKind {
    /// A name for it that does not change, such as `no-way-home`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::DanglingReference => "dangling-reference",
            Self::NoWayHome => "no-way-home",
            Self::UnreachableKey => "unreachable-key",
            Self::NoHardiness => "no-hardiness",
            Self::InsideItself => "inside-itself",
            Self::Renumbered => "renumbered",
            Self::UnknownValue => "unknown-value",
            Self::MissingText => "missing-text",
        }
    }
}
