//! What only ADOM takes: the flags of its manual's Appendix C, and a folder of content.

use std::env::consts::{ARCH, OS};
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use grond_adom::AdomHost;
use grond_command::Failure;
use grond_core::Recipe;
use grond_core::files::{self, Home};
use grond_core::text::printable;

use crate::input::warn;

const GAME: &str = "adom";
const KEY_REFERENCE: &str = "keyref.kbd";

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "ADOM's flags")]
pub struct Flags {
    /// Use this configuration file
    #[arg(short = 'c', value_name = "FILE", conflicts_with_all = ["no_config", "load"])]
    config: Option<PathBuf>,
    /// Print where ADOM's files are kept
    #[arg(short = 'd', conflicts_with = "json")]
    directories: bool,
    /// Use the standard keymap
    #[arg(short = 'k')]
    standard_keys: bool,
    /// Go on with the saved character of this name
    #[arg(short = 'l', value_name = "NAME")]
    #[arg(conflicts_with_all = ["load", "json", "seed", "settings", "scripts", "adventure", "config"])]
    character: Option<String>,
    /// Use no colours
    #[arg(short = 'm')]
    pub monochrome: bool,
    /// Use no configuration file
    #[arg(short = 'n')]
    no_config: bool,
    /// Print the build's version and target
    #[arg(short = 'o')]
    build: bool,
    /// Write the keys to keyref.kbd in this folder
    #[arg(short = 'r', conflicts_with = "json")]
    key_reference: bool,
    /// Print the high scores
    #[arg(short = 's', conflicts_with = "json")]
    scores: bool,
    /// Print the version
    #[arg(short = 'v')]
    version: bool,
}

fn is_adom(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case(GAME)
}

/// `recipe` with its settings. Where any of ADOM's rules are played, `content` is a folder to attach.
pub fn with_settings(recipe: Recipe, settings: &[(String, String)]) -> Result<Recipe, Failure> {
    let is_lent = |(key, value): &(String, String)| {
        ["combat", "magic", "progression"].contains(&key.as_str()) && is_adom(value)
    };
    let has_tables = is_adom(recipe.game()) || settings.iter().any(is_lent);
    let (folders, others): (Vec<_>, Vec<_>) =
        settings.iter().partition(|(key, _)| has_tables && key == "content");
    let recipe = others.iter().fold(recipe, |recipe, (key, value)| recipe.set(key, value));
    match folders[..] {
        [] => Ok(recipe),
        [(_, folder)] => {
            let recipe = grond_adom::attach_content(recipe, folder.as_ref())?;
            warn(grond_adom::encoding_warnings(folder.as_ref()));
            Ok(recipe)
        }
        _ => Err(Failure::Input("`content` is given twice; put the tables in one folder".into())),
    }
}

impl Flags {
    pub fn check_game(&self, game: &str) -> Result<(), Failure> {
        if is_adom(game) || *self == Self::default() {
            return Ok(());
        }
        Err(Failure::Input("the one-letter flags are ADOM's; give them after `play adom`".into()))
    }

    pub fn host(&self) -> AdomHost {
        let mut host = AdomHost::new();
        if self.no_config || self.config.is_some() {
            host = host.without_config();
        }
        if self.standard_keys { host.with_standard_keys() } else { host }
    }

    pub fn configure(&self, recipe: Recipe) -> Result<Recipe, Failure> {
        let Some(path) = &self.config else { return Ok(recipe) };
        let recipe = grond_adom::attach_config(recipe, path)?;
        warn(grond_adom::encoding_warnings(path));
        Ok(recipe)
    }

    /// The save that `-l` names.
    pub fn save(&self) -> Result<Option<PathBuf>, Failure> {
        let find = |name: &String| AdomHost::saved_game(&Home::find(), name);
        Ok(self.character.as_ref().map(find).transpose()?)
    }

    /// Obeys the flags that take the place of a game, and says whether there were any.
    pub fn run_errands(&self) -> Result<bool, Failure> {
        let (home, mut lines) = (Home::find(), Vec::new());
        let version = concat!("grond ", env!("CARGO_PKG_VERSION"));
        if self.build {
            let profile = if cfg!(debug_assertions) { "debug" } else { "release" };
            lines.push(format!("{version}, a {profile} build for {ARCH}-{OS}"));
        } else if self.version {
            lines.push(version.to_owned());
        }
        if self.directories {
            let places = AdomHost::places(&home).into_iter();
            lines.extend(places.map(|(kind, path)| format!("{kind}: {}", path.display())));
        }
        if self.key_reference {
            files::write_text(KEY_REFERENCE.as_ref(), &self.host().key_reference(&home)?)?;
            lines.push(format!("The keys are in {KEY_REFERENCE}."));
        }
        if self.scores {
            let scores = AdomHost::high_scores(&home)?;
            lines.extend(scores.is_empty().then(|| "There are no high scores yet.".to_owned()));
            lines.extend(scores);
        }
        lines.iter().try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?;
        Ok(!lines.is_empty())
    }
}
