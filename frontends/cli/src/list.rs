//! `grond list`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use grond_command::{Failure, print};

use crate::adventure::{Loaded, Scripts};

#[derive(Args)]
pub struct List {
    /// A bundled adventure's name, a file, or an added one's title
    adventure: PathBuf,
    #[command(flatten)]
    scripts: Scripts,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self) -> Result<(), Failure> {
        let loaded = Loaded::named(None, Some(&self.adventure), &self.scripts)?;
        let listing = loaded.or_with_bundled_script().adventure.listing();
        match self.json {
            true => Ok(writeln!(
                io::stdout(),
                "{}",
                serde_json::to_string(&listing).map_err(io::Error::from)?
            )?),
            false => print(listing.to_string().trim_end()),
        }
    }
}
