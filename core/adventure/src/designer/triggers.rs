//! Carrying what a script has done over to a new edition of it.

use std::collections::VecDeque;

use super::Renumbering;
use crate::prelude::*;
use crate::triggers::run::Progress;
use crate::triggers::script::Block;
use crate::triggers::{Script, Subject, Variables};

/// `world` has the new edition's script, and the variables and progress of the `old` one.
///
/// A trigger that is worded as before stays spent, and its steps go on waiting. One that was
/// edited starts afresh, since its author will want to try it again. So does a variable whose
/// starting value was edited.
pub(crate) fn carry_over(old: &Script, world: &mut World, renumbering: &Renumbering) {
    let Some(new) = Script::of(world) else { return };
    let mut variables = Variables::default();
    for (name, start) in &new.variables {
        let is_kept = old.variables.get(name) == Some(start);
        let value = if is_kept { world.resource::<Variables>().get(name) } else { *start };
        variables.set(name, value);
    }

    let mut unmatched = FxHashMap::<_, VecDeque<usize>>::default();
    for (index, label) in new.labels.iter().enumerate() {
        unmatched.entry(&label.wording).or_default().push_back(index);
    }
    let successors = old.labels.iter().map(|label| unmatched.get_mut(&label.wording)?.pop_front());
    let successors: Vec<Option<usize>> = successors.collect();
    // A trigger's blocks are numbered in a row, from its `then` on.
    let block = |block: Block| {
        let owner = old.triggers.partition_point(|it| it.then <= block).checked_sub(1)?;
        Some(new.triggers[successors[owner]?].then + (block - old.triggers[owner].then))
    };
    let subject = |subject: &Subject| match subject {
        Subject::Thing(id) => renumbering.thing(*id).into(),
        Subject::Room(room) => renumbering.room(*room).map_or(Subject::None, Subject::Room),
        other => other.clone(),
    };

    let (before, mut progress) = (world.resource::<Progress>(), Progress::default());
    let spent = before.spent.iter().filter_map(|number| *successors.get(*number as usize)?);
    progress.spent = spent.map(|index| index as u32).collect();
    for (due, waiting, trigger_event) in &before.later {
        let mut trigger_event = trigger_event.clone();
        (trigger_event.subject, trigger_event.other) =
            (subject(&trigger_event.subject), subject(&trigger_event.other));
        progress.later.extend(block(*waiting).map(|block| (*due, block, trigger_event)));
    }
    world.insert_resource(variables);
    world.insert_resource(progress);
}
