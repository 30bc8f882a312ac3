//! `grond new`.

use std::path::PathBuf;

use clap::Args;
use grond_command::{Failure, parse_seed, print, refuse};
use grond_core::document::Source;
use grond_core::files::StagedFile;
use grond_core::text::unknown;
use grond_terminal::{for_a_shell, fresh_seed};

use crate::input::{is_same_file, read, warn};
use crate::text_games::{TEXT_GAMES, TextGame, text_game};

const USUAL_ROOMS: i32 = 24;

#[derive(Args)]
pub struct New {
    /// eamon or imagery
    game: String,
    /// The file to write, such as cave.toml
    file: PathBuf,
    /// Generate a whole adventure, in place of a small one with comments
    #[arg(long)]
    random: bool,
    /// With --random: the same seed gives the same adventure [default: one at random]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// With --random: how many rooms it has [default: 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rooms: Option<i32>,
    /// With --random, for Imagery!: medieval, modern, futuristic, or a .toml file by its path from
    /// FILE's folder [default: medieval]
    #[arg(long, value_name = "NAME")]
    library: Option<String>,
    /// Replace the file if it is there
    #[arg(long)]
    force: bool,
}

impl New {
    pub fn run(self) -> Result<(), Failure> {
        let games = TEXT_GAMES.map(|game| game.game());
        let game = text_game(&self.game)
            .ok_or_else(|| Failure::Input(unknown("game with adventures", &self.game, games)))?;
        let name = self.file.display();
        if self.file.is_dir() {
            refuse!("`{name}` is a folder; name a file");
        }
        if !self.force && self.file.symlink_metadata().is_ok() {
            refuse!("`{name}` exists already; --force replaces it");
        }
        let (text, what) = match self.random {
            true => self.generated(game)?,
            false => (self.starter(game)?.to_owned(), "a small adventure".to_owned()),
        };
        StagedFile::new(&self.file, text.as_bytes())?.commit(self.force)?;
        let (name, game) = (for_a_shell(&self.file), game.game());
        let told = format!(
            "Wrote {what} to {name}. Next:\n  grond play {game} {name}\n  grond check {name}\n  \
             grond map {name}\n"
        );
        print(&told)
    }

    fn starter(&self, game: TextGame) -> Result<&'static str, Failure> {
        if self.seed.is_some() || self.rooms.is_some() || self.library.is_some() {
            refuse!("--seed, --rooms and --library go with --random");
        }
        Ok(game.starter())
    }

    /// The text, and what it is in words.
    fn generated(&self, game: TextGame) -> Result<(String, String), Failure> {
        let (seed, rooms) =
            (self.seed.unwrap_or_else(fresh_seed), self.rooms.unwrap_or(USUAL_ROOMS));
        let library = self.library.as_deref().map(|name| self.library(game, name)).transpose()?;
        let text = game.random(seed, rooms, library.as_ref());
        let text = text.map_err(|error| Failure::Input(error.to_string()))?;
        Ok((text, format!("the {rooms} rooms of seed {seed}")))
    }

    fn library(&self, game: TextGame, name: &str) -> Result<Source, Failure> {
        let libraries = game.libraries();
        if libraries.is_empty() {
            refuse!("only Imagery! has a --library");
        }
        if let Some(&(era, text)) = libraries.iter().find(|(era, _)| era.eq_ignore_ascii_case(name))
        {
            return Ok(Source::new(era, text));
        }
        if !name.to_lowercase().ends_with(".toml") || name.contains('=') {
            let known = libraries.iter().map(|(era, _)| *era).chain(["a .toml file"]);
            return Err(Failure::Input(unknown("library", name, known)));
        }
        let path = self.file.with_file_name("").join(name);
        if is_same_file(&path, &self.file) {
            refuse!("`{name}` is the library; name another file");
        }
        let library = Source::decode(name, &read(&path)?)?;
        warn(library.encoding_warning());
        Ok(library)
    }
}
