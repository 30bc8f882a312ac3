//! What happens between games: the roster follows each character, and one game leads to the next.

mod adventures;
mod death;
mod filing;
mod halls;

use grond_core::files::Home;
use grond_core::prelude::*;
use grond_core::session::{Backstage, Cue, Host, HostError};

use self::adventures::{Collection, Content};
use self::filing::Filing;
use crate::{Departed, Kept, Standing};

const GAME: &str = "eamon";
/// The answers to the question of a homecoming that could not be filed.
const TRY_AGAIN: &str = "try again";
const GIVE_UP: &str = "give up";

/// Eamon's [`Host`]. It keeps the characters in a [roster](grond_core::files::Roster), offers the
/// adventures on the [shelf](grond_core::files::Shelf), and leads from each back to the Main Hall.
///
/// ```no_run
/// use grond_core::files::Home;
/// use grond_core::session::Venue;
/// use grond_core::{Catalog, Recipe};
/// use grond_eamon::{EamonHost, EamonPlugins};
///
/// let catalog = Catalog::new().add_plugins(EamonPlugins);
/// let venue = Venue::new(catalog, Home::find()).with_host(EamonHost::new());
/// let mut session = venue.start(Recipe::new("eamon").set("create", "ask"), None)?;
/// session.host_at(&venue);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct EamonHost {
    featured: Option<Content>,
}

impl EamonHost {
    /// A host whose Main Hall offers the bundled adventure first.
    pub fn new() -> Self {
        Self::default()
    }

    /// A host whose Main Hall offers the recipe's adventure first, on every visit.
    pub fn featuring(recipe: &Recipe) -> Self {
        Self { featured: Some(Content::of(recipe)) }
    }

    /// Files what the last step changed, and goes on to the next game if this one is over.
    fn follow(&self, stage: &mut Backstage, in_hall: bool) -> Result<(), HostError> {
        if stage.game().outcome() == Some(Outcome::Died) {
            death::ask(stage);
            return Ok(());
        }
        let was_away = Filing::noted(stage).is_some_and(|filing| filing.set_out);
        let filed = filing::file_changes(stage);
        if filed.is_err() && stage.game().outcome().is_some() {
            let prompt = Prompt::new("Your homecoming is not on file yet. What now?")
                .choice('t', TRY_AGAIN, "Try again")
                .choice('g', GIVE_UP, "Give up, and keep only the last autosave");
            stage.ask(prompt);
        }
        if let Some(refused) = filed? {
            if in_hall && !was_away {
                stage.say(refused.stale_deal());
                return self.reopen_hall(stage, &refused);
            }
            stage.say(refused.stale_trip());
        }
        let departed = stage.game().events().of::<Departed>().next().cloned();
        match (departed, Filing::noted(stage)) {
            (Some(departed), _) => self.depart(stage, &departed),
            (None, Some(filing)) if filing.set_out && stage.game().outcome().is_some() => {
                self.open_hall(stage, Some(&filing.after.name))
            }
            _ => Ok(()),
        }
    }

    /// A save may be older than the roster, or newer by the one change that a kill cut short.
    fn take_up(&self, stage: &mut Backstage, cue: Cue) -> Result<(), HostError> {
        let Some(mut filing) = Filing::known(stage) else {
            let is_stale = filing::roster_has_changed(stage)?;
            return if is_stale { self.open_hall(stage, None) } else { Ok(()) };
        };
        match filing.catch_up(stage)? {
            true => {}
            false if filing.set_out => {
                if cue == Cue::Restored {
                    filing.note_interrupted(stage);
                }
                stage.say(filing.stale_trip());
            }
            false if cue == Cue::Loaded => self.replace_stale_hall(stage, &filing)?,
            false => {
                return Err(HostError::Refused(format!(
                    "that is an old save of the Main Hall, and {} has moved on since",
                    filing.after.name
                )));
            }
        }
        Ok(())
    }

    /// The character comes home just as they set out.
    fn abandon(&self, stage: &mut Backstage) -> Result<(), HostError> {
        let (game, filing) = (stage.game(), Filing::noted(stage));
        if game.outcome().is_some() {
            return Err(HostError::Refused("it is too late to turn back".to_owned()));
        }
        let away = filing.as_ref().filter(|filing| filing.after.standing == Standing::Away);
        if away.is_none() && game.view().scene().room.is_none() {
            return Err(HostError::Refused("you are not on an adventure".to_owned()));
        }
        if let Some(away) = away {
            let after = filing::turned_back(&away.after);
            let kept = Kept { before: Some(away.after.clone()), after };
            Filing::following(filing.clone(), &kept).write(stage)?;
            away.end_interrupted(stage.home())?;
        }
        stage.say("You give the adventure up, and keep nothing from it.");
        self.open_hall(stage, filing.as_ref().map(|filing| filing.after.name.as_str()))
    }
}

impl Host for EamonHost {
    fn game(&self) -> &str {
        GAME
    }

    fn adventures(&self, home: &Home) -> Result<Vec<String>, HostError> {
        Ok(Collection::read(home)?.into_titles())
    }

    fn prepare(
        &self,
        home: &Home,
        recipe: Recipe,
        adventure: Option<&str>,
    ) -> Result<Recipe, HostError> {
        let collection = Collection::read(home)?;
        let content = match adventure {
            Some(title) => collection.fetch(title)?,
            None => Content::of(&recipe),
        };
        halls::furnished(home, recipe, &content, &collection)
    }

    fn attend(&self, cue: Cue, stage: &mut Backstage) -> Result<(), HostError> {
        let attended = match cue {
            Cue::Started => self.follow(stage, false),
            Cue::Stepped => self.follow(stage, true),
            Cue::Loaded | Cue::Restored if stage.game().outcome().is_none() => {
                self.take_up(stage, cue)
            }
            Cue::Answered(TRY_AGAIN) => self.follow(stage, false),
            Cue::Answered(GIVE_UP) => {
                stage.keep_autosave();
                Ok(())
            }
            Cue::Answered(answer) => death::answer(stage, answer),
            Cue::WalkedAway => death::accept(stage),
            Cue::Abandoned => self.abandon(stage),
            _ => Ok(()),
        };
        if stage.game().view().scene().room.is_some() {
            stage.spotlight();
        }
        attended
    }
}
