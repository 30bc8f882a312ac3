//! `export`.

use std::path::{Path, PathBuf};

use clap::Args;
use grond_web::Export;

use crate::{Failure, print};

/// The options of `export`.
#[derive(Args, Debug)]
pub struct ExportOptions {
    /// The folder to write: a new or empty one, or an earlier export
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Keep players' files apart from those of other sites of this game on the same host
    #[arg(long, value_name = "NAME")]
    storage: Option<String>,
}

impl ExportOptions {
    /// The folder to write.
    pub fn folder(&self) -> &Path {
        &self.out
    }

    /// Builds the site, writes it, and says what to do with it.
    pub fn run(&self, export: &Export) -> Result<(), Failure> {
        let export = export.clone().storage(self.storage.clone());
        export.write(&self.out).map_err(|error| Failure::Input(error.to_string()))?;
        print(&format!(
            "The site is in `{}`. Put its files on any web host, or zip them for itch.io.",
            self.out.display()
        ))
    }
}
