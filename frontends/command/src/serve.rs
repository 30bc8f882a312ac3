//! `serve`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use grond_web::Server;

use crate::Failure;

/// The arguments of `serve`.
#[derive(Args, Debug)]
pub struct ServeOptions {
    /// The folder of the files to offer, such as saves and replays
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// The port to listen on; 0 picks a free one [default: 4766, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

impl ServeOptions {
    /// Prints the server's address, and serves until Ctrl-C.
    pub fn run(&self, server: Server) -> Result<(), Failure> {
        let failed = |error: grond_web::Error| Failure::Input(error.to_string());
        let listening = server.folder(&self.folder).listen(self.port).map_err(failed)?;
        writeln!(io::stdout(), "{}", listening.url())?;
        _ = writeln!(io::stderr(), "Open that in a browser. Ctrl-C saves the games and stops.");
        listening.run().map_err(failed)
    }
}
