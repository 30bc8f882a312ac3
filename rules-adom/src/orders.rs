//! The player's companions, and reading an order for them.

use crate::creature;
use crate::mind::Task;
use crate::prelude::*;

/// Tells companions what to do. A slave always obeys, and the others by the player's Charisma.
pub(crate) struct Order {
    pub(crate) to: Vec<Id>,
    pub(crate) task: Task,
}

intents!(Order);

/// The player's companions and slaves on this level.
pub(crate) fn companions(world: &Context) -> Vec<Id> {
    let mut all = creature::monsters(world);
    all.retain(|id| world.attitude(*id) == Some(Attitude::Friendly));
    all
}

/// Each order's task and word. The task of an attack needs a target.
pub(crate) const ORDERS: [(Option<Task>, &str); 3] =
    [(Some(Task::Follow), "follow"), (Some(Task::Stay), "stay"), (None, "attack")];

/// Reads an order: `follow`, `stay`, or `attack` and a target.
pub(crate) fn task(words: &mut Words) -> Result<Task, Halt> {
    let world = words.world;
    if let Some(task) = words.pick("What is your order?", "", ORDERS, |_, name| name.to_owned())? {
        return Ok(task);
    }
    let is_fair_game = |id: &Id| world.attitude(*id) != Some(Attitude::Friendly);
    let target = seen_actor_at(world, words.target("Attack what?")?).filter(is_fair_game);
    Ok(Task::Attack(target.ok_or("You see nobody there for them to attack.")?))
}
