//! `grond remove`.

use clap::Args;
use grond_command::{Failure, print};
use grond_core::files::{AdventureLibrary, Home};
use grond_core::text::{quoted, same_name, unknown};

use crate::text_games::{TEXT_GAMES, TextGame, is_wanted, parse_text_game};

#[derive(Args)]
pub struct Remove {
    /// The title of an added adventure, as the menu shows it
    title: String,
    /// Look among one game's adventures only: eamon or imagery
    #[arg(long, value_parser = parse_text_game)]
    game: Option<TextGame>,
}

impl Remove {
    pub fn run(self) -> Result<(), Failure> {
        let (home, mut added) = (Home::find(), Vec::new());
        for game in TEXT_GAMES.into_iter().filter(|it| is_wanted(*it, self.game)) {
            added.extend((game.hall().host)().added(&home)?.into_iter().map(|it| (game, it)));
        }
        let titled = |same: &dyn Fn(&str) -> bool| {
            added.iter().filter(|(_, it)| same(&it.title)).collect::<Vec<_>>()
        };
        let mut found = titled(&|title| title == self.title);
        if found.is_empty() {
            found = titled(&|title| same_name(title, &self.title));
        }
        let title = quoted(&self.title);
        let mistake = match found[..] {
            [(game, adventure)] => {
                AdventureLibrary::of(&home, game.game()).remove(adventure.digest)?;
                let report = format!("Removed {} from {}.", adventure.title, game.hall().name);
                return print(&report);
            }
            [] if added.is_empty() => format!("no adventure has been added, so {title} has not"),
            [] => unknown("added adventure", &self.title, added.iter().map(|it| &*it.1.title)),
            _ => format!("more than one is called {title}; give its exact title, and --game"),
        };
        Err(Failure::Input(mistake))
    }
}
