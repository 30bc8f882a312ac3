//! `map`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use grond_core::Recipe;
use grond_core::files::StagedFile;
use grond_core::maps::{LevelMap, is_map};
use grond_core::session::fresh_seed;
use grond_terminal::Console;

use crate::{Failure, Program, parse_seed, print};

/// The columns that there are when the output is no terminal.
const PIPE_WIDTH: usize = 160;

/// The options of `map`.
#[derive(Args, Debug)]
pub struct MapOptions {
    /// Write the map as a picture, and do not print it
    #[arg(long, value_name = "FILE.svg")]
    out: Option<PathBuf>,
    /// The columns that the printed map may take [default: the terminal's]
    #[arg(long, value_name = "N", conflicts_with = "out")]
    #[arg(value_parser = clap::value_parser!(u16).range(40..=1000))]
    width: Option<u16>,
    /// The game whose level to draw [default: one at random]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// How far down the level is [default: where the game starts]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub depth: Option<i32>,
}

impl MapOptions {
    /// Draws a whole level of a game of that recipe.
    pub fn draw_level(&self, program: &Program, recipe: Recipe) -> Result<(), Failure> {
        let level = || {
            let game =
                program.catalog().start(&recipe.with_seed(self.seed.unwrap_or_else(fresh_seed)))?;
            LevelMap::of(game, self.depth).map_err(|error| Failure::Input(error.to_string()))
        };
        self.draw(level, LevelMap::to_text, LevelMap::to_svg)
    }

    /// Prints the map that `make` gives, or writes it as a picture.
    pub fn draw<M>(
        &self,
        make: impl FnOnce() -> Result<M, Failure>,
        to_text: fn(&M, usize) -> String,
        to_svg: fn(&M) -> String,
    ) -> Result<(), Failure> {
        let Some(out) = &self.out else {
            let width = self.width.map(usize::from).or_else(Console::columns);
            return print(&to_text(&make()?, width.unwrap_or(PIPE_WIDTH)));
        };
        let may_replace = check_target(out)?;
        StagedFile::new(out, to_svg(&make()?).as_bytes())?.commit(may_replace)?;
        print(&format!("Wrote the map to {}.", out.display()))
    }
}

/// Whether there is a file to replace. Only an earlier map may be, or an empty file.
fn check_target(out: &Path) -> Result<bool, Failure> {
    let refuse = |why: &str| Err(Failure::Input(format!("`{}` {why}", out.display())));
    if out.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
        return refuse("would not be what its name says; a map is SVG, so end the name in .svg");
    }
    if out.symlink_metadata().is_err() {
        return Ok(false);
    }
    if !out.is_file() {
        return refuse("is not a regular file; name a file");
    }
    let mut start = Vec::new();
    let read = File::open(out).and_then(|file| file.take(1024).read_to_end(&mut start));
    match read.map_err(|error| Failure::unreadable(out, &error))? {
        1.. if !is_map(&start) => {
            refuse("is not a map that Grond drew; move it, or name another file")
        }
        _ => Ok(true),
    }
}
