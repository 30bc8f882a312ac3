//! The three ways on from a death. It goes on file only if the player takes neither way back.
//!
//! Eamon Deluxe offers the same three.

use grond_core::prelude::*;
use grond_core::session::{Backstage, HostError};

use super::filing::{self, Filing};
use super::halls::next_seed;
use crate::Standing;

pub(super) fn ask(stage: &mut Backstage) {
    let mut prompt = Prompt::new("You are dead. What now?");
    let is_kept = Filing::noted(stage).is_some();
    for (slot, label) in stage.slots() {
        let warning = match stage.slot_note(slot).as_deref().and_then(Filing::read) {
            _ if !is_kept => "",
            Some(saved) if !saved.is_stale(stage.home()) => "",
            Some(saved) if saved.set_out => " of an earlier trip, which brings nothing home",
            // An old save of the Main Hall cannot be restored.
            _ => continue,
        };
        let offer = format!("Restore the save in slot {slot}, from turn {}{warning}", label.turn);
        prompt =
            prompt.choice(char::from_digit(slot.into(), 10), &format!("restore {slot}"), offer);
    }
    let prompt = prompt.choice('r', "restart", "Restart the adventure");
    stage.ask(prompt.choice('a', "accept", "Accept it"));
}

pub(super) fn answer(stage: &mut Backstage, answer: &str) -> Result<(), HostError> {
    match answer.strip_prefix("restore ").and_then(|slot| slot.parse().ok()) {
        Some(slot) => stage.restore_slot(slot),
        None if answer == "restart" => restart(stage),
        None => accept(stage),
    }
}

pub(super) fn accept(stage: &mut Backstage) -> Result<(), HostError> {
    if let Some(refused) = filing::file_changes(stage)? {
        stage.say(refused.stale_trip());
    }
    Ok(())
}

/// The new game sets out once more with the record that this one set out with. The roster has
/// that already, so it is left alone, and the trip's saves stay good.
fn restart(stage: &mut Backstage) -> Result<(), HostError> {
    let filing = Filing::noted(stage);
    let mut recipe = stage.game().recipe().clone().set("create", "auto");
    if let Some(filing) = &filing {
        let mut ready = filing.after.clone();
        (ready.standing, ready.revision) = (Standing::Ready, ready.revision.saturating_sub(1));
        recipe = recipe.with_seed(next_seed(stage.game())).set("name", &ready.name);
        recipe = filing::with_roster(recipe, &[ready]);
    }
    stage.start(&recipe)?;
    if let Some(filing) = filing {
        filing.note(stage);
    }
    stage.autosave();
    Ok(())
}
