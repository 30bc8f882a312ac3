//! `grond check`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use grond_adventure::Finding;
use grond_command::Failure;
use grond_core::document::DocumentError;
use grond_core::text::printable;

use crate::adventure::{Loaded, Scripts};

#[derive(Args)]
pub struct Check {
    /// A bundled adventure's name, a file, or an added one's title
    adventure: PathBuf,
    #[command(flatten)]
    scripts: Scripts,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    findings: &'a [Finding],
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        let loaded = Loaded::named_quietly(None, Some(&self.adventure), &self.scripts);
        let (findings, is_read) = match loaded.map(Loaded::or_with_bundled_script) {
            Ok(loaded) => {
                let mut findings = loaded.adventure.check();
                findings.extend(loaded.encoding_warnings().map(encoding_finding));
                (findings, true)
            }
            Err(Failure::Document(error))
                if error.clone().into_all().any(|it| it.is_dangling()) =>
            {
                (error.into_all().map(Finding::from).collect(), false)
            }
            Err(failure) => return Err(failure),
        };
        // The verdict stands even if nobody reads it to the end.
        match self.print(&findings, is_read) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ if findings.iter().any(Finding::is_error) => Err(Failure::Found),
            _ => Ok(()),
        }
    }

    fn print(&self, findings: &[Finding], is_read: bool) -> io::Result<()> {
        let mut output = BufWriter::new(io::stdout().lock());
        if self.json {
            serde_json::to_writer(&mut output, &Report { findings })?;
            writeln!(output)?;
            return output.flush();
        }
        for finding in findings {
            writeln!(output, "{finding}")?;
        }
        let errors = findings.iter().filter(|finding| finding.is_error()).count();
        let (errors, warnings) =
            (counted(errors, "error"), counted(findings.len() - errors, "warning"));
        let name = self.adventure.display().to_string();
        match is_read {
            true => writeln!(output, "{}: {errors}, {warnings}.", printable(&name))?,
            false => writeln!(
                output,
                "{}: {errors}. The other checks wait until it can be read.",
                printable(&name)
            )?,
        }
        output.flush()
    }
}

fn encoding_finding(warning: DocumentError) -> Finding {
    let mut finding = Finding::warning("encoding", warning.message());
    finding.file = Some(warning.file().to_owned());
    finding
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
