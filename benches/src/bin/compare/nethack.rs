//! NetHack's figures, from the script that drives `nle`.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde::Deserialize;

use crate::Result;
use crate::clock::Clock;
use crate::report::Report;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/nethack_walk.py");

/// What the script prints.
#[derive(Clone, Deserialize)]
pub struct Figures {
    version: String,
    pub steps_per_second: f64,
    pub turns_per_second: f64,
    pub reset_seconds: f64,
}

/// It is measured once, when a row first needs it.
pub struct NetHack {
    /// One that has `nle`.
    python: Option<PathBuf>,
    clock: Clock,
    figures: Option<Figures>,
}

impl NetHack {
    pub fn new(python: Option<PathBuf>, clock: Clock) -> Self {
        let has_nle = |python: &PathBuf| {
            let output = Command::new(python).args(["-c", "import nle.nethack"]).output();
            output.is_ok_and(|output| output.status.success())
        };
        Self { python: python.filter(has_nle), clock, figures: None }
    }

    /// `None` if `nle` is missing, which the report then says.
    pub fn figures(&mut self, report: &mut Report) -> Result<Option<&Figures>> {
        let Some(python) = &self.python else {
            report.note(
                "NetHack was not measured: set `GROND_NLE_PYTHON` to a Python that has `nle`.",
            );
            return Ok(None);
        };
        if self.figures.is_none() {
            let output = Command::new(python)
                .args([SCRIPT, "--games", self.clock.amount("20", "1")])
                .args(["--rounds", &self.clock.many_rounds().to_string()])
                .stderr(Stdio::inherit())
                .output()?;
            if !output.status.success() {
                return Err(format!("{SCRIPT} failed with {}", output.status).into());
            }
            let figures: Figures = serde_json::from_slice(&output.stdout)?;
            report.note(&format!("NetHack is played through `nle` {}.", figures.version));
            self.figures = Some(figures);
        }
        Ok(self.figures.as_ref())
    }
}
