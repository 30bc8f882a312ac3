//! The names by which scripts know the parts of an adventure.

use grond_adventure::triggers::{Names, TYPE};

use crate::prelude::*;

pub(super) const EFFECT: Sort = Sort::Table("effect");
const FIELD: Sort = Sort::Table("field");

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
    add_tables(adventure, &mut names);
    names
}

/// Adds the names of fields and of types.
pub(super) fn add_tables(adventure: &Adventure, names: &mut Names) {
    for (index, name) in adventure.field_names.iter().enumerate() {
        names.add(FIELD, name, index);
    }
    for (index, name) in adventure.types.names().enumerate() {
        names.add(TYPE, name, index);
    }
}
