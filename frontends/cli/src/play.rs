//! `grond play`.

use clap::Args;
use grond_adventure::Reloading;
use grond_command::{Failure, PlayOptions};
use grond_eamon::EamonHost;
use grond_imagery::ImageryHost;
use grond_terminal::Console;

use crate::adom;
use crate::games::program;
use crate::origin::Origin;
use crate::setup::Setup;

#[derive(Args)]
#[command(mut_arg("load", |load| load.conflicts_with_all(["game", "scripts"])))]
pub struct Play {
    /// The game: rog, eamon, imagery or adom
    #[arg(required_unless_present = "load")]
    game: Option<String>,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    options: PlayOptions,
    #[command(flatten)]
    adom: adom::Flags,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let Self { game, setup, mut options, adom } = self;
        game.iter().try_for_each(|game| adom.check_game(game))?;
        if adom.run_errands()? {
            return Ok(());
        }
        options.load = adom.save()?.or(options.load);
        let (mut program, game) = (program().host(adom.host()), game.unwrap_or_default());
        let session =
            options.open(&program, |create| adom.configure(setup.recipe(&game, create)?))?;
        let session = session.reloading(program.catalog(), Origin::read_again);
        if options.load.is_none() {
            let recipe = session.game().recipe();
            program =
                program.host(EamonHost::featuring(recipe)).host(ImageryHost::featuring(recipe));
        }
        let console = if adom.monochrome { Console::monochrome() } else { Console::detect() };
        options.play(&program, session, console)
    }
}
