//! What happens between games: the roster follows each character, and one game leads to the next.

use crate::designer::Designer;
mod adventures;
mod death;
mod filing;
mod halls;

use std::marker::PhantomData;

use grond_session::files::Home;
use grond_session::session::{AddedAdventure, Host, HostContext, HostError, HostEvent};

use self::adventures::{Collection, Content};
use self::filing::Filing;
use crate::hall::{Adventurer, Departed, Kept, Standing};
use crate::prelude::*;

/// The answers to the question of a homecoming that could not be filed.
const TRY_AGAIN: &str = "try again";
const GIVE_UP: &str = "give up";

/// The [`Host`] of a game whose characters are `C`. It keeps them in a
/// [roster](grond_session::files::Roster), offers the adventures on the [library](grond_session::files::AdventureLibrary), and
/// leads from each back to the hall.
#[derive(Clone, Debug)]
pub struct HallHost<C> {
    featured: Option<Content>,
    characters: PhantomData<fn() -> C>,
}

impl<C: Adventurer> Default for HallHost<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Adventurer> HallHost<C> {
    /// A host whose hall offers the bundled adventure first.
    pub const fn new() -> Self {
        Self { featured: None, characters: PhantomData }
    }

    /// A host whose hall offers the recipe's adventure first, on every visit, if that recipe is
    /// of its game.
    pub fn featuring(recipe: &Recipe) -> Self {
        let is_own = recipe.game().trim().eq_ignore_ascii_case(C::GAME);
        Self { featured: is_own.then(|| Content::of::<C>(recipe)), ..Self::new() }
    }

    /// Files what the last step changed, and goes on to the next game if this one is over.
    fn follow(&self, context: &mut HostContext, in_hall: bool) -> Result<(), HostError> {
        if context.game().outcome() == Some(Outcome::Died) {
            let filed = filing::file_changes::<C>(context);
            death::ask::<C>(context);
            // A refusal is told if the death is accepted.
            return filed.map(drop);
        }
        let was_away = Filing::<C>::noted(context).is_some_and(|filing| filing.set_out);
        let filed = filing::file_changes::<C>(context);
        if filed.is_err() && context.game().outcome().is_some() {
            let prompt = Prompt::new("Your homecoming is not on file yet. What now?")
                .choice('t', TRY_AGAIN, "Try again")
                .choice('g', GIVE_UP, "Give up, and keep only the last autosave");
            context.ask(prompt);
        }
        if let Some(refused) = filed? {
            if in_hall && !was_away {
                context.say(refused.stale_deal());
                return self.reopen_hall(context, &refused);
            }
            context.say(refused.stale_trip());
        } else if let Some(filing) = Filing::<C>::noted(context)
            && filing.set_out
            && !filing.is_told_stale
            && filing.is_stale(context.home())
        {
            filing.tell_stale(context);
        }
        let departed = context.game().events().of::<Departed>().next().cloned();
        match (departed, Filing::<C>::noted(context)) {
            (Some(departed), _) => self.depart(context, &departed),
            (None, Some(filing)) if filing.set_out && context.game().outcome().is_some() => {
                self.open_hall(context, Some(filing.name()))
            }
            _ => Ok(()),
        }
    }

    /// A save may be older than the roster, or newer by the one change that a kill cut short.
    fn take_up(&self, context: &mut HostContext, event: HostEvent) -> Result<(), HostError> {
        let Some(mut filing) = Filing::<C>::known(context) else {
            let is_stale = filing::roster_has_changed::<C>(context)?;
            return if is_stale { self.open_hall(context, None) } else { Ok(()) };
        };
        // A save that no host has seen comes from a replay or a program, not from the trip itself.
        filing.is_copy |= context.note().is_empty() && filing.other_game_on_trip(context).is_some();
        match filing.catch_up(context)? {
            true => {}
            false if filing.set_out => {
                if event == HostEvent::Restored {
                    filing.note_interrupted(context);
                }
                filing.tell_stale(context);
            }
            false if event == HostEvent::Loaded => self.replace_stale_hall(context, &filing)?,
            false => {
                return Err(HostError::Refused(format!(
                    "that is an old save of {}, and {} has moved on since",
                    C::HALL,
                    filing.name()
                )));
            }
        }
        Ok(())
    }

    /// The character comes home just as they set out. That voids every other game on the same
    /// trip, so unless the player `is_sure`, they are asked first if there is one.
    fn abandon(&self, context: &mut HostContext, is_sure: bool) -> Result<(), HostError> {
        let (game, filing) = (context.game(), Filing::<C>::noted(context));
        if game.outcome().is_some() {
            return Err(HostError::Refused("it is too late to turn back".to_owned()));
        }
        let away = filing.as_ref().filter(|filing| filing.after.stamp().0 == Standing::Away);
        if away.is_none() && game.view().scene().room.is_none() {
            return Err(HostError::Refused("you are not on an adventure".to_owned()));
        }
        if let Some(away) = away {
            if !is_sure && let Some(other) = away.other_game_on_trip(context) {
                context.ask(Prompt::no_or_yes(format!(
                    "{} is on this trip in another window or autosave too ({}). That one will \
                     bring nothing home either. Give the trip up?",
                    away.name(),
                    other
                )));
                return Ok(());
            }
            let after = filing::turned_back(&away.after);
            let kept = Kept { before: Some(away.after.clone()), after };
            Filing::following(filing.clone(), &kept).write(context)?;
            away.end_interrupted(context.home())?;
        }
        context.say("You give the adventure up, and keep nothing from it.");
        self.open_hall(context, filing.as_ref().map(Filing::name))
    }
}

impl<C: Adventurer> Host for HallHost<C> {
    fn game(&self) -> &str {
        C::GAME
    }

    fn adventures(&self, home: &Home) -> Result<Vec<String>, HostError> {
        Ok(Collection::read::<C>(home)?.into_titles())
    }

    fn prepare(
        &self,
        home: &Home,
        recipe: Recipe,
        adventure: Option<&str>,
    ) -> Result<Recipe, HostError> {
        let collection = Collection::read::<C>(home)?;
        let content = match adventure {
            Some(title) => collection.fetch(title)?,
            None => Content::of::<C>(&recipe),
        };
        halls::furnished::<C>(home, recipe, &content, &collection)
    }

    fn attend(&self, event: HostEvent, context: &mut HostContext) -> Result<(), HostError> {
        let is_dead = context.game().outcome() == Some(Outcome::Died);
        let attended = match event {
            HostEvent::Started => self.follow(context, false),
            HostEvent::Stepped => self.follow(context, true),
            HostEvent::Loaded | HostEvent::Restored if context.game().outcome().is_none() => {
                self.take_up(context, event)
            }
            HostEvent::Loaded if is_dead => {
                if Filing::<C>::noted(context).is_none_or(|filing| filing.death.is_some()) {
                    death::ask::<C>(context);
                }
                Ok(())
            }
            HostEvent::Answered(answer) if is_dead => death::answer::<C>(context, answer),
            HostEvent::Answered("yes") => self.abandon(context, true),
            HostEvent::Answered(TRY_AGAIN) => self.follow(context, false),
            HostEvent::Answered(GIVE_UP) => {
                context.keep_autosave();
                Ok(())
            }
            HostEvent::Abandoned => self.abandon(context, false),
            HostEvent::Closed if context.game().outcome().is_none() => {
                // What cannot be tidied away does no harm.
                _ = halls::forget_other_visits::<C>(context);
                Ok(())
            }
            // A homecoming that could not be filed gets a last try.
            HostEvent::WalkedAway if context.game().outcome().is_some() => {
                filing::file_changes::<C>(context).map(drop)
            }
            _ => Ok(()),
        };
        if context.game().view().scene().room.is_some() {
            context.spotlight();
        }
        attended
    }

    fn character(&self, game: &Game) -> Option<String> {
        C::on_file(game.world()).map(|record| record.name().to_owned())
    }

    fn is_same_trip(&self, saved: &str, playing: &str) -> bool {
        let notes = Filing::<C>::read(saved).zip(Filing::read(playing));
        notes.is_some_and(|(saved, playing)| saved.set_out && saved.after == playing.after)
    }

    fn hall(&self) -> Option<&str> {
        Some(C::HALL)
    }

    fn slot_variant(&self, recipe: &Recipe) -> &'static str {
        if Designer::is_wanted(recipe) { "\ndesigner" } else { "" }
    }

    fn caveat(&self, home: &Home, note: &str) -> Option<String> {
        let filing = Filing::<C>::read(note).filter(|it| it.set_out && it.is_stale(home));
        filing.as_ref().map(Filing::stale_trip)
    }

    fn dead(&self, home: &Home) -> Result<Vec<String>, HostError> {
        let all = filing::roster::<C>(home).read()?.into_iter();
        Ok(all.filter(|it| it.stamp().0 == Standing::Dead).map(|it| it.name().into()).collect())
    }

    fn resurrect(&self, home: &Home, name: &str) -> Result<String, HostError> {
        death::resurrect::<C>(home, name)
    }

    fn added(&self, home: &Home) -> Result<Vec<AddedAdventure>, HostError> {
        Collection::read::<C>(home)?.into_added()
    }
}
