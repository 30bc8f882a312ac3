//! The triggers of an adventure, from its own file and from scripts beside it.

use grond_core::document::{DocumentError, Node, Source};
use grond_core::triggers::{Names, Script, ScriptReader, Sort};

use super::Adventure;

pub(super) const EFFECT: Sort = Sort::Table("effect");
pub(super) const FIELD: Sort = Sort::Table("field");

/// `own` is the adventure's file, if it is of a format that has triggers.
pub(super) fn read(
    names: &Names,
    own: Option<Node>,
    scripts: &[Source],
) -> Result<Script, DocumentError> {
    let dialect = crate::world::dialect();
    let mut reader = ScriptReader::new(&dialect, names);
    if let Some(root) = own {
        reader.read_declarations(root)?;
        // The goal is tested first, before a reward can take away what it asks for.
        if let Some(condition) = root.get("goal").and_then(|goal| goal.get("if")) {
            reader.imply("after home", condition, "win")?;
        }
        reader.read_triggers(root).map_err(suggest_get)?;
    }
    scripts.iter().try_for_each(|script| reader.read_file(script)).map_err(suggest_get)?;
    Ok(reader.finish())
}

/// Players type `take`, but its hook is `get`.
fn suggest_get(error: DocumentError) -> DocumentError {
    let is_take = error.message().starts_with("there is no hook `take`");
    if is_take { error.suggest("get", ["get"]) } else { error }
}

/// What a script calls the parts of an imported adventure: numbers, and the keys of things.
pub(super) fn imported_names(adventure: &Adventure) -> Names {
    let mut names = Names::new("artifact");
    for (id, room) in adventure.graph.iter() {
        names.number(Sort::Room, room.number, id.index());
    }
    for (index, (id, entry)) in adventure.entries().enumerate() {
        let sort = if adventure.artifact(id).is_some() { Sort::Item } else { Sort::Monster };
        names.add(sort, &entry.key, index);
        names.number(sort, entry.number, index);
    }
    for (index, effect) in adventure.effects.iter().enumerate() {
        names.number(EFFECT, effect.number, index);
    }
    for (index, name) in adventure.field_names.iter().enumerate() {
        names.add(FIELD, name, index);
    }
    names
}
