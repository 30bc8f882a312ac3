//! The three ways on from a death. It goes on file only when the player accepts it, and until
//! then the question waits in the game's autosave.

use grond_session::files::Home;
use grond_session::session::{HostContext, HostError};

use super::filing;
use super::filing::Filing;
use super::halls::next_seed;
use crate::hall::{Adventurer, Standing};
use crate::prelude::*;

pub(super) fn ask<C: Adventurer>(context: &mut HostContext) {
    let mut prompt = Prompt::new("You are dead. What now?");
    let is_kept = Filing::<C>::noted(context).is_some();
    for (slot, label) in context.slots() {
        let warning = match context.slot_note(slot).as_deref().and_then(Filing::<C>::read) {
            _ if !is_kept => "",
            Some(saved) if !saved.is_stale(context.home()) => "",
            Some(saved) if saved.set_out => " of an earlier trip, which brings nothing home",
            // An old save of the hall cannot be restored.
            _ => continue,
        };
        let offer = format!("Restore the save in slot {slot} ({label}){warning}");
        prompt =
            prompt.choice(char::from_digit(slot.into(), 10), &format!("restore {slot}"), offer);
    }
    let prompt = prompt.choice('r', "restart", "Restart the adventure");
    let accept = match Filing::<C>::noted(context).and_then(|it| it.other_game_on_trip(context)) {
        Some(other) => format!("Accept it, which also ends this trip in another save ({other})"),
        None => "Accept it".to_owned(),
    };
    context.ask_until_answered(prompt.choice('a', "accept", accept));
}

pub(super) fn answer<C: Adventurer>(
    context: &mut HostContext,
    answer: &str,
) -> Result<(), HostError> {
    match answer.strip_prefix("restore ").and_then(|slot| slot.parse().ok()) {
        Some(slot) => context.restore_slot(slot),
        None if answer == "restart" => restart::<C>(context),
        None => accept::<C>(context),
    }
}

fn accept<C: Adventurer>(context: &mut HostContext) -> Result<(), HostError> {
    if let Some(refused) = filing::file_death::<C>(context)? {
        context.say(refused.stale_trip());
    }
    Ok(())
}

/// The new game sets out once more with the record that this one set out with. The roster has
/// that already, so it is left alone, and the trip's saves stay good.
fn restart<C: Adventurer>(context: &mut HostContext) -> Result<(), HostError> {
    let mut filing = Filing::<C>::noted(context);
    let mut recipe = context.game().recipe().clone().set("create", "auto");
    if let Some(filing) = &mut filing {
        filing.death = None;
        let (_, revision) = filing.after.stamp();
        let ready = filing.after.clone().stamped(Standing::Ready, revision.saturating_sub(1));
        recipe = recipe.with_seed(next_seed(context.game())).set("name", ready.name());
        recipe = filing::with_roster(recipe, &[ready]);
    }
    context.start(&recipe)?;
    if let Some(filing) = filing {
        filing.note(context);
    }
    context.autosave();
    if context.game().outcome() == Some(Outcome::Died) {
        let filed = filing::file_changes::<C>(context);
        ask::<C>(context);
        filed?;
    }
    Ok(())
}

/// Brings a dead character back as their record stands, and gives what to tell the player.
pub(super) fn resurrect<C: Adventurer>(home: &Home, name: &str) -> Result<String, HostError> {
    let roster = filing::roster::<C>(home);
    let missing = || HostError::Refused(format!("there is no character {}", quoted(name)));
    let dead = roster.find(name)?.ok_or_else(missing)?;
    let (name, hall) = (dead.name(), C::HALL);
    let why = match dead.stamp().0 {
        Standing::Dead if roster.swap(Some(&dead), &filing::turned_back(&dead))? => {
            return Ok(format!("{name} lives again, and waits in {hall}."));
        }
        Standing::Dead => format!("another window has just changed {name}; try again"),
        Standing::Away => format!("{name} is not dead, but away; {hall} can recall them"),
        Standing::Ready => format!("{name} is not dead"),
    };
    Err(HostError::Refused(why))
}
