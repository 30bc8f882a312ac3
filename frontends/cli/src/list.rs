//! `grond list`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use grond_core::text::printable;

use crate::adventure::{Loaded, Scripts};
use crate::failure::Failure;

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
        let mut output = BufWriter::new(io::stdout().lock());
        if self.json {
            serde_json::to_writer(&mut output, &listing).map_err(io::Error::from)?;
        } else {
            output.write_all(printable(listing.to_string().trim_end()).as_bytes())?;
        }
        writeln!(output)?;
        Ok(output.flush()?)
    }
}
