//! `grond map`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use grond_core::Recipe;
use grond_core::files::StagedFile;
use grond_core::maps::{LevelMap, RoomMap, is_map};
use grond_terminal::{Console, fresh_seed};

use crate::adventure::{Loaded, Scripts};
use crate::arguments::seed;
use crate::failure::{Failure, print, refuse};
use crate::games::{catalog, text_game};

/// The games that have levels in place of adventures.
const DUNGEONS: [&str; 2] = ["rog", "adom"];
/// The columns that there are when the output is no terminal.
const PIPE_WIDTH: usize = 160;

#[derive(Args)]
pub struct Map {
    /// A bundled adventure's name, a file, or an added one's title; or rog or adom, for a level
    adventure: PathBuf,
    #[command(flatten)]
    scripts: Scripts,
    /// Write the map as a picture, and do not print it
    #[arg(long, value_name = "FILE.svg")]
    out: Option<PathBuf>,
    /// The columns that the printed map may take [default: the terminal's]
    #[arg(long, value_name = "N", conflicts_with = "out")]
    #[arg(value_parser = clap::value_parser!(u16).range(40..=1000))]
    width: Option<u16>,
    /// For rog and adom: the game whose level to draw [default: one at random]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// For rog and adom: how far down the level is; 0 is ADOM's wilderness [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<i32>,
}

impl Map {
    pub fn run(self) -> Result<(), Failure> {
        let may_replace = self.out.as_deref().map(check_target).transpose()?;
        let width = self.width.map(usize::from).or_else(Console::columns).unwrap_or(PIPE_WIDTH);
        let is_named = |game: &&str| self.adventure.as_os_str().eq_ignore_ascii_case(game);
        let drawn = match (DUNGEONS.into_iter().find(is_named), &self.out) {
            (Some(game), Some(_)) => self.level(game)?.to_svg(),
            (Some(game), None) => self.level(game)?.to_text(width),
            (None, Some(_)) => self.rooms()?.to_svg(),
            (None, None) => self.rooms()?.to_text(width),
        };
        let told = match self.out.zip(may_replace) {
            Some((out, may_replace)) => {
                StagedFile::new(&out, drawn.as_bytes())?.commit(may_replace)?;
                format!("Wrote the map to {}.\n", out.display())
            }
            None => drawn,
        };
        print(&told)
    }

    fn level(&self, game: &str) -> Result<LevelMap, Failure> {
        if !self.scripts.scripts.is_empty() {
            refuse!("`{game}` has no adventures; leave out --script");
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let game = catalog().start(&Recipe::new(game).with_seed(seed).set("create", "auto"))?;
        LevelMap::of(game, self.depth.unwrap_or(1)).map_err(|it| Failure::Input(it.to_string()))
    }

    fn rooms(&self) -> Result<RoomMap, Failure> {
        let (name, path) = (self.adventure.to_string_lossy(), &self.adventure);
        if let Some(game) = text_game(&name).filter(|_| !path.exists()) {
            let (title, bundled) = (game.title(), game.hall().bundled);
            let advice = format!("name one of its adventures, such as `{}`", bundled[0].0);
            refuse!("{title} has no map of its own; {advice}");
        }
        if self.seed.is_some() || self.depth.is_some() {
            let why = "--seed and --depth are for rog and adom; an adventure has one map";
            return Err(Failure::Input(why.to_owned()));
        }
        Ok(Loaded::named(None, Some(path), &self.scripts)?.adventure.map())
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
