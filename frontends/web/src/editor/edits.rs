//! Changes to a file that leave the rest of it as its author wrote it: comments, order and spelling.

use grond_core::document::folded;
use serde::Deserialize;
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Key, Table, Value};

use super::comments::{keep_banner, swap_sections};
use super::datum::{Datum, lay_out, remove_from, tidy};

/// The most steps of a path.
const MAX_DEPTH: usize = 16;

/// A key, in any spelling, or a place in a list.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub(super) enum Step {
    Index(usize),
    Key(String),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Edit {
    /// What is missing on the way is made. The place after a list's last adds to it.
    Set {
        path: Vec<Step>,
        value: Datum,
    },
    Remove {
        path: Vec<Step>,
    },
    Rename {
        path: Vec<Step>,
        to: String,
    },
    /// Two neighbours in a list change places: the one at `path`, and the next.
    Swap {
        path: Vec<Step>,
    },
}

type Outcome = Result<(), &'static str>;

pub(super) const NOT_TOML: &str = "the text is not TOML";
const ABSENT: &str = "what was to be changed is not there";

/// `text` with the edits made, or else why one of them cannot be.
pub(super) fn apply(text: &str, edits: &[Edit]) -> Result<String, &'static str> {
    let mut document: DocumentMut = text.parse().map_err(|_| NOT_TOML)?;
    for edit in edits {
        let (Edit::Set { path, .. }
        | Edit::Remove { path }
        | Edit::Rename { path, .. }
        | Edit::Swap { path }) = edit;
        if !(1..=MAX_DEPTH).contains(&path.len()) {
            return Err(ABSENT);
        }
        if let [Step::Key(key), Step::Index(_), ..] = &path[..] {
            gather_list(&mut document, key);
        }
        match edit {
            Edit::Set { value, .. } => set(&mut document, path, value)?,
            Edit::Remove { .. } => remove(&mut document, path),
            Edit::Rename { to, .. } => rename(&mut document, path, to)?,
            Edit::Swap { .. } => swap(&mut document, path)?,
        }
    }
    Ok(document.to_string())
}

/// Makes one list of a key at the top that is written without brackets, or in several spellings.
fn gather_list(root: &mut Table, key: &str) {
    let spellings = root.iter().map(|(it, _)| it.to_owned()).filter(|it| folded(it) == folded(key));
    let spellings: Vec<String> = spellings.collect();
    let Some((first, others)) = spellings.split_first() else { return };
    let mut sections = Vec::new();
    for other in others {
        if let Some(list) = root[other].as_array_of_tables() {
            sections.extend(list.iter().cloned());
            root.remove(other);
        }
    }
    let list = &mut root[first];
    *list = match std::mem::take(list) {
        Item::Value(Value::Array(list)) => list.into(),
        Item::Value(one) => Array::from_iter([one]).into(),
        written => {
            sections.extend(
                written
                    .into_array_of_tables()
                    .unwrap_or_else(|one| one.into_table().into_iter().collect()),
            );
            sections.iter_mut().for_each(|section| section.set_dotted(false));
            sections.sort_by_key(|section| section.position().unwrap_or(isize::MAX));
            sections.into_iter().collect::<ArrayOfTables>().into()
        }
    };
}

/// As much of the path as is there, spelt as the file spells it.
fn spelled(item: &Item, path: &[Step]) -> Vec<Step> {
    let Some((step, rest)) = path.split_first() else { return Vec::new() };
    let via = |step, inner| [vec![step], spelled(inner, rest)].concat();
    let found = match step {
        Step::Index(index) => item.get(index).map(|inner| via(step.clone(), inner)),
        Step::Key(key) => item.as_table_like().and_then(|table| {
            let fitting = table.iter().filter(|(it, _)| folded(it) == folded(key));
            fitting.map(|(it, inner)| via(Step::Key(it.into()), inner)).max_by_key(Vec::len)
        }),
    };
    found.unwrap_or_default()
}

fn descend<'a>(root: &'a mut Item, spelled: &[Step]) -> &'a mut Item {
    spelled.iter().fold(root, |item, step| match step {
        Step::Index(index) => &mut item[index],
        Step::Key(key) => &mut item[key],
    })
}

/// What holds the end of the path, and that last step, if all of it is there.
fn holder<'a>(document: &'a mut DocumentMut, path: &[Step]) -> Option<(&'a mut Item, Step)> {
    let mut found = Some(spelled(document.as_item(), path)).filter(|it| it.len() == path.len())?;
    let last = found.pop()?;
    Some((descend(document.as_item_mut(), &found), last))
}

fn set(document: &mut DocumentMut, path: &[Step], value: &Datum) -> Outcome {
    let found = spelled(document.as_item(), path);
    let (item, depth) = (descend(document.as_item_mut(), &found), found.len());
    let Some((step, rest)) = path[depth..].split_first() else {
        value.merge_into(item);
        return Ok(());
    };
    let value = rest.iter().rev().fold(value.clone(), |inner, step| match step {
        Step::Index(_) => Datum::List(vec![inner]),
        Step::Key(key) => Datum::Table(vec![(key.clone(), inner)]),
    });
    match (item, step) {
        (Item::Table(table), Step::Key(key)) => {
            let is_entry = depth == 1 && !table.is_dotted();
            let new = match (&value, rest) {
                (_, [_, ..]) if depth == 0 => sections(&value),
                (Datum::Table(_), _) if is_entry => section(&value).into(),
                _ => value.written().into(),
            };
            table.insert(key, new);
        }
        (Item::Value(Value::InlineTable(table)), Step::Key(key)) => {
            table.insert(key, value.written());
            tidy(table);
        }
        (Item::ArrayOfTables(list), Step::Index(_)) => list.push(section(&value)),
        (Item::Value(Value::Array(list)), Step::Index(_)) => {
            list.push(value.written());
            lay_out(list);
        }
        _ => return Err("something else is written there; mend it in the text"),
    }
    Ok(())
}

fn section(value: &Datum) -> Table {
    let mut item = Item::Table(Table::new());
    value.merge_into(&mut item);
    item.into_table().unwrap_or_default()
}

/// The first of a kind of section: `[[KEY]]`, `[KEY.ID]`, or `[KEY]` with a value in it.
fn sections(value: &Datum) -> Item {
    let entry = |(id, value): &(String, Datum)| match value {
        Datum::Table(_) => (id.clone(), Item::from(section(value))),
        _ => (id.clone(), value.written().into()),
    };
    match value {
        Datum::List(items) => items.iter().map(section).collect::<ArrayOfTables>().into(),
        Datum::Table(pairs) => {
            let mut all: Table = pairs.iter().map(entry).collect();
            all.set_implicit(true);
            all.into()
        }
        _ => value.written().into(),
    }
}

fn remove(document: &mut DocumentMut, path: &[Step]) {
    // A section may be written in parts, under several spellings.
    while let Some((item, last)) = holder(document, path) {
        let removed = match (item, &last) {
            (Item::Table(table), Step::Key(key)) => super::comments::remove_key(table, key),
            (Item::ArrayOfTables(list), Step::Index(index)) => Some(list.remove(*index)),
            (Item::Value(Value::InlineTable(table)), Step::Key(key)) => {
                table.remove(key);
                tidy(table);
                None
            }
            (Item::Value(Value::Array(list)), Step::Index(index)) => {
                remove_from(list, *index);
                lay_out(list);
                None
            }
            _ => return,
        };
        if let Some(section) = removed {
            keep_banner(document, &section);
        }
        if matches!(last, Step::Index(_)) {
            return;
        }
    }
}

fn rename(document: &mut DocumentMut, path: &[Step], to: &str) -> Outcome {
    let mut new = path.to_vec();
    new[path.len() - 1] = Step::Key(to.into());
    let is_taken = spelled(document.as_item(), &new).len() == new.len();
    let Some((item, Step::Key(from))) = holder(document, path) else { return Err(ABSENT) };
    if is_taken && folded(&from) != folded(to) {
        return Err("that name is taken");
    }
    // A table has no way to change a key in its place, so it is filled afresh.
    let table = item.as_table_like_mut().ok_or(ABSENT)?;
    let pair = |(key, item): (&str, &Item)| Some((table.key(key)?.clone(), item.clone()));
    let pairs: Vec<(Key, Item)> = table.iter().filter_map(pair).collect();
    table.clear();
    for (key, item) in pairs {
        let key = match key.get() == from {
            true => Key::new(to).with_leaf_decor(key.leaf_decor().clone()),
            false => key,
        };
        table.entry_format(&key).or_insert(item);
    }
    Ok(())
}

fn swap(document: &mut DocumentMut, path: &[Step]) -> Outcome {
    let Some((list, Step::Index(index))) = holder(document, path) else { return Err(ABSENT) };
    let mut first = list[index].clone();
    let mut second = list.get(index + 1).ok_or(ABSENT)?.clone();
    match (&mut first, &mut second) {
        (Item::Table(first), Item::Table(second)) => swap_sections(first, second),
        (Item::Value(first), Item::Value(second)) => {
            std::mem::swap(first.decor_mut(), second.decor_mut());
        }
        _ => return Err(ABSENT),
    }
    (list[index], list[index + 1]) = (second, first);
    Ok(())
}
