//! `grond play`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use grond_adventure::Reloading;
use grond_core::files::Home;
use grond_core::session::Session;
use grond_eamon::EamonHost;
use grond_imagery::ImageryHost;
use grond_terminal::{Console, StdinUntilSignal, fresh_seed};

use crate::adom;
use crate::arguments::{Setup, seed};
use crate::failure::Failure;
use crate::games::{catalog, frontend};
use crate::origin::Origin;

#[derive(Args)]
pub struct Play {
    /// The game: rog, eamon, imagery or adom
    #[arg(required_unless_present = "load")]
    game: Option<String>,
    #[command(flatten)]
    setup: Setup,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "seed", "settings", "scripts"])]
    load: Option<PathBuf>,
    /// The seed of the dice [default: a new one; with --json, 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// Commands in and text out, for pipes and screen readers
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    /// A JSON frame for each line read, for programs
    #[arg(long)]
    json: bool,
    /// Write a replay of the game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    adom: adom::Flags,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        self.game.iter().try_for_each(|game| self.adom.check_game(game))?;
        if self.adom.run_errands()? {
            return Ok(());
        }
        let mut session = self.open()?.reloading(&catalog(), Origin::read_again);
        if let Some(path) = &self.record {
            session.record_to(path)?;
        }
        let frontend = match self.load {
            Some(_) => frontend(),
            None => {
                let recipe = session.game().recipe();
                frontend().host(EamonHost::featuring(recipe)).host(ImageryHost::featuring(recipe))
            }
        };
        let frontend = frontend.host(self.adom.host());
        match (self.json, self.plain) {
            // A signal must leave time to finish the recording.
            (true, _) if self.record.is_some() => {
                grond_jsonl::play(session, &mut StdinUntilSignal::new()?, io::stdout())?;
            }
            (true, _) => grond_jsonl::play(session, io::stdin().lock(), io::stdout())?,
            (_, true) => frontend.play(session, Console::plain())?,
            _ if self.adom.monochrome => frontend.play(session, Console::monochrome())?,
            _ => frontend.play(session, Console::detect())?,
        }
        Ok(())
    }

    fn open(&self) -> Result<Session, Failure> {
        let recipe = |create, seed| -> Result<_, Failure> {
            let recipe = self.setup.recipe(self.game.as_deref().unwrap_or_default(), create)?;
            self.adom.configure(recipe.with_seed(self.seed.unwrap_or(seed)))
        };
        Ok(match (&self.adom.save()?.or_else(|| self.load.clone()), self.json) {
            (Some(path), true) => Session::load(&catalog(), path)?,
            (Some(path), false) => Session::resume(&catalog(), path, &Home::find())?,
            (None, true) => Session::new(catalog().start(&recipe("auto", 0)?)?),
            (None, false) => frontend()
                .host(self.adom.host())
                .environment()
                .start(recipe("ask", fresh_seed())?, None)?,
        })
    }
}
