//! The three ways on from a death. It goes on file only when the player accepts it, and until
//! then the question waits in the game's autosave.

use grond_engine::actions::Prompt;
use grond_engine::ending::Outcome;
use grond_engine::text::quoted;
use grond_session::files::Home;
use grond_session::session::{Backstage, HostError};

use super::filing;
use super::filing::Filing;
use super::halls::next_seed;
use crate::hall::{Adventurer, Standing};

pub(super) fn ask<C: Adventurer>(stage: &mut Backstage) {
    let mut prompt = Prompt::new("You are dead. What now?");
    let is_kept = Filing::<C>::noted(stage).is_some();
    for (slot, label) in stage.slots() {
        let warning = match stage.slot_note(slot).as_deref().and_then(Filing::<C>::read) {
            _ if !is_kept => "",
            Some(saved) if !saved.is_stale(stage.home()) => "",
            Some(saved) if saved.set_out => " of an earlier trip, which brings nothing home",
            // An old save of the hall cannot be restored.
            _ => continue,
        };
        let offer = format!("Restore the save in slot {slot} ({label}){warning}");
        prompt =
            prompt.choice(char::from_digit(slot.into(), 10), &format!("restore {slot}"), offer);
    }
    let prompt = prompt.choice('r', "restart", "Restart the adventure");
    stage.ask_until_answered(prompt.choice('a', "accept", "Accept it"));
}

pub(super) fn answer<C: Adventurer>(stage: &mut Backstage, answer: &str) -> Result<(), HostError> {
    match answer.strip_prefix("restore ").and_then(|slot| slot.parse().ok()) {
        Some(slot) => stage.restore_slot(slot),
        None if answer == "restart" => restart::<C>(stage),
        None => accept::<C>(stage),
    }
}

fn accept<C: Adventurer>(stage: &mut Backstage) -> Result<(), HostError> {
    if let Some(refused) = filing::file_death::<C>(stage)? {
        stage.say(refused.stale_trip());
    }
    Ok(())
}

/// The new game sets out once more with the record that this one set out with. The roster has
/// that already, so it is left alone, and the trip's saves stay good.
fn restart<C: Adventurer>(stage: &mut Backstage) -> Result<(), HostError> {
    let mut filing = Filing::<C>::noted(stage);
    let mut recipe = stage.game().recipe().clone().set("create", "auto");
    if let Some(filing) = &mut filing {
        filing.death = None;
        let (_, revision) = filing.after.stamp();
        let ready = filing.after.clone().stamped(Standing::Ready, revision.saturating_sub(1));
        recipe = recipe.with_seed(next_seed(stage.game())).set("name", ready.name());
        recipe = filing::with_roster(recipe, &[ready]);
    }
    stage.start(&recipe)?;
    if let Some(filing) = filing {
        filing.note(stage);
    }
    stage.autosave();
    if stage.game().outcome() == Some(Outcome::Died) {
        let filed = filing::file_changes::<C>(stage);
        ask::<C>(stage);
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
