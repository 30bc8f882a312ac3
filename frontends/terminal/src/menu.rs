//! What the menu offers: each game, each unfinished save, and each adventure.

use grond_core::files::SavedGame;
use grond_core::persistence::Label;
use grond_core::session::Environment;
use grond_core::text::{capitalised, sentence};

use crate::words::ago;

pub(crate) struct Menu {
    pub(crate) title: &'static str,
    pub(crate) offers: Vec<Offer>,
    /// How the last game ended, or why it did not start.
    pub(crate) news: Vec<String>,
}

pub(crate) struct Offer {
    pub(crate) title: String,
    /// It may be empty.
    pub(crate) detail: String,
    pub(crate) damaged: bool,
    pub(crate) pick: Pick,
}

pub(crate) enum Pick {
    New(&'static str),
    Adventure(&'static str, String),
    Resume(Box<SavedGame>),
}

/// What the player wants done.
pub(crate) enum Selection<'a> {
    Open(&'a Pick),
    /// They have confirmed it.
    Delete(&'a SavedGame),
}

impl Offer {
    const fn new(title: String, pick: Pick) -> Self {
        Self { title, detail: String::new(), damaged: false, pick }
    }

    pub(crate) fn save(&self) -> Option<&SavedGame> {
        match &self.pick {
            Pick::Resume(saved) => Some(saved),
            _ => None,
        }
    }
}

impl Menu {
    pub(crate) const CONFIRMATION: &str = "Delete this save for good?";

    pub(crate) fn read(environment: &Environment, news: Option<String>) -> Self {
        let catalog = environment.catalog();
        let games = catalog
            .games()
            .map(|game| Offer::new(format!("New game: {}", game.title()), Pick::New(game.name())));
        let mut menu = Self {
            title: environment.title(),
            offers: games.collect(),
            news: news.into_iter().collect(),
        };
        match environment.saved_games() {
            Ok(saves) => menu.offers.extend(saves.into_iter().map(Offer::from)),
            Err(error) => menu.news.push(sentence(error)),
        }
        for game in catalog.games() {
            let offer = |title| {
                Offer::new(
                    format!("{}: {title}", game.title()),
                    Pick::Adventure(game.name(), title),
                )
            };
            match environment.adventures(game.name()) {
                Ok(titles) => menu.offers.extend(titles.into_iter().map(offer)),
                Err(error) => menu.news.push(sentence(error)),
            }
        }
        menu
    }
}

impl From<SavedGame> for Offer {
    fn from(saved: SavedGame) -> Self {
        let damage = saved.damage.as_ref().map(sentence);
        let verb = saved.slot.map_or_else(|| "Go on".to_owned(), |slot| format!("Slot {slot}"));
        let (mut title, detail) = match (&saved.label, &damage) {
            (Some(label), None) => (
                format!("{verb}: {}, {}, turn {}", label.name, label.title, label.turn),
                contents(label),
            ),
            (Some(label), Some(damage)) => (
                format!("Go back: {}, {}, turn {}", label.name, label.title, label.turn),
                format!("The last autosave is damaged; this is the one before it. {damage}"),
            ),
            (None, damage) => (
                format!("Damaged: {}", saved.path.file_name().unwrap_or_default().display()),
                damage.clone().unwrap_or_default(),
            ),
        };
        if let Some(written) = saved.written {
            title = format!("{title} ({})", ago(written.elapsed().unwrap_or_default()));
        }
        Self { title, detail, damaged: damage.is_some(), pick: Pick::Resume(Box::new(saved)) }
    }
}

/// Where a saved game stands, and the player's numbers.
fn contents(label: &Label) -> String {
    let places = label.adventure.iter().chain(&label.place).map(|it| it.trim_end_matches('.'));
    let place = capitalised(&places.collect::<Vec<_>>().join(", "));
    let place = (!place.is_empty()).then_some(place + ".");
    let parts = label.question.clone().into_iter().chain(place).chain([label.status.join(", ")]);
    parts.collect::<Vec<_>>().join(" ")
}
