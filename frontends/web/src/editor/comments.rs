//! Whose a comment is. One that touches a section or a key goes with it. One that a blank line
//! parts from it is a banner over all that follows, and stays where it is.

use toml_edit::{Decor, DocumentMut, Item, Table};

use super::datum::raw;

/// The banner in what is written before something, with its blank line, and the rest.
fn split(decor: &Decor) -> (&str, &str) {
    let before = raw(decor.prefix());
    let first_blank = usize::from(before.starts_with('\n'));
    before.split_at(before.rfind("\n\n").map_or(first_blank, |blank| blank + 2))
}

fn put_before(banner: &str, decor: &mut Decor) {
    decor.set_prefix(format!("{banner}{}", raw(decor.prefix()).trim_start_matches('\n')));
}

/// Removes a key. If it was a section's, the section is given, for [`keep_banner`].
pub(super) fn remove_key(table: &mut Table, key: &str) -> Option<Table> {
    let later = table.iter().skip_while(|(it, _)| *it != key).skip(1);
    let next = later.filter(|(_, item)| item.is_value()).map(|(it, _)| it.to_owned()).next();
    let (key, item) = table.remove_entry(key)?;
    if let Item::Table(section) = item {
        return Some(section);
    }
    let (banner, _) = split(key.leaf_decor());
    if let Some(mut next) = next.and_then(|next| table.key_mut(&next)) {
        if !banner.is_empty() {
            put_before(banner, next.leaf_decor_mut());
        }
        return None;
    }
    // With no key after it, its banner goes before the next section.
    let mut stand_in = Table::new();
    stand_in.set_position(table.position().or(Some(-1)));
    stand_in.decor_mut().set_prefix(banner);
    Some(stand_in)
}

/// Gives the banner of a section that was removed to the one after it.
pub(super) fn keep_banner(document: &mut DocumentMut, removed: &Table) {
    let (banner, _) = split(removed.decor());
    if !banner.contains('#') {
        return;
    }
    let mut next = None;
    each_section(document, &mut |section| {
        let position = section.position().filter(|it| Some(*it) > removed.position());
        next = next.into_iter().chain(position).min();
    });
    if next.is_none() {
        let trailing = raw(Some(document.trailing())).trim_start_matches('\n');
        let trailing = format!("{banner}{trailing}");
        return document.set_trailing(format!("{}\n", trailing.trim_end()));
    }
    each_section(document, &mut |section| {
        if section.position() == next {
            put_before(banner, section.decor_mut());
        }
    });
}

/// Gives each of two sections the other's place in the file.
pub(super) fn swap_sections(first: &mut Table, second: &mut Table) {
    let moved = |from: &Table, to: &Table| {
        (to.position(), format!("{}{}", split(to.decor()).0, split(from.decor()).1))
    };
    let places = [moved(first, second), moved(second, first)];
    for (section, (position, prefix)) in [first, second].into_iter().zip(places) {
        section.set_position(position);
        section.decor_mut().set_prefix(prefix);
        // A section with no position follows the one that holds it.
        each_section(section, &mut |inner| inner.set_position(None));
    }
}

/// Visits every section within a table that has a header of its own.
fn each_section(table: &mut Table, visit: &mut dyn FnMut(&mut Table)) {
    for (_, item) in table.iter_mut() {
        let sections: Vec<&mut Table> = match item {
            Item::Table(section) => vec![section],
            Item::ArrayOfTables(list) => list.iter_mut().collect(),
            _ => continue,
        };
        for section in sections {
            if !section.is_implicit() && !section.is_dotted() {
                visit(section);
            }
            each_section(section, visit);
        }
    }
}
