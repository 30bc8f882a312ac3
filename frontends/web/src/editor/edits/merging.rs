//! Setting a value. Whatever in the file means it already stays as it is written.

use grond_documents::folded;
use grond_documents::writing::key;

use super::datum::{Datum, pair, table};
use super::syntax::{File, Shape};
use super::{IN_THE_WAY, Outcome, Step, inside};

impl File {
    /// Sets the value at a path, of which `found` is there and `missing` is not.
    pub(super) fn set(&mut self, found: &[Step], missing: &[Step], value: &Datum) -> Outcome {
        let Some((step, rest)) = missing.split_first() else { return self.merge(found, value) };
        let value = rest.iter().rev().fold(value.clone(), |inner, step| match step {
            Step::Index(_) => Datum::List(vec![inner]),
            Step::Key(key) => Datum::Table(vec![(key.clone(), inner)]),
        });
        match (self.shape(found).unwrap_or(Shape::Table), step) {
            (_, Step::Key(key)) if found.is_empty() && !rest.is_empty() => {
                self.add_kind(key, &value)
            }
            (Shape::Table, Step::Key(key)) => self.add_key(found, key, &value),
            (_, Step::Key(_)) => Err(IN_THE_WAY),
            (Shape::List, Step::Index(_)) => self.add_item(found, &value),
            (_, Step::Index(_)) => {
                self.make_list(found).and_then(|()| self.add_item(found, &value))
            }
        }
    }

    /// Makes what is at a path mean `new`.
    pub(super) fn merge(&mut self, path: &[Step], new: &Datum) -> Outcome {
        match (new, &self.read(path)) {
            (_, old) if new.means(old) => Ok(()),
            (Datum::Table(pairs), old)
                if let Some(kept) = pairs
                    .iter()
                    .position(|it| !matches!(it.1, Datum::Unknown(())) && it.1.means(old)) =>
            {
                self.rewrite(path, |file, old| {
                    let value = |place, it: &Datum| match place == kept {
                        true => file.at(&old.value).to_owned(),
                        false => it.written(),
                    };
                    table(pairs.iter().enumerate().map(|(at, it)| pair(&it.0, &value(at, &it.1))))
                })
            }
            (_, Datum::Table(old))
                if let Some((kept, _)) = old.iter().find(|it| new.means(&it.1)) =>
            {
                let kept = inside(path, Step::Key(kept.clone()));
                self.rewrite(path, |file, _| {
                    file.whole(&kept).map_or_else(|| new.written(), |it| file.at(&it.value).into())
                })
            }
            (Datum::Table(pairs), Datum::Table(old)) => self.merge_table(path, pairs, old),
            (Datum::List(items), Datum::List(old)) => self.merge_list(path, items, old),
            (Datum::List(items), old) if items.iter().any(|it| it.means(old)) => {
                self.make_list(path)?;
                self.merge(path, new)
            }
            (Datum::Table(pairs), Datum::List(old)) if are_keys(old, pairs) => {
                self.make_table(path, pairs)
            }
            _ => self.rewrite(path, |file, old| in_style_of(file.at(&old.value), new)),
        }
    }

    fn merge_table(
        &mut self,
        path: &[Step],
        new: &[(String, Datum)],
        old: &[(String, Datum)],
    ) -> Outcome {
        for (name, value) in new {
            let inner = inside(path, Step::key(name));
            match self.shape(&inner) {
                Some(_) => self.merge(&inner, value)?,
                None => self.add_key(path, name, value)?,
            }
        }
        let mut stale = old.iter().filter(|(name, _)| !new.iter().any(|it| folded(&it.0) == *name));
        stale.try_for_each(|(name, _)| self.remove(&inside(path, Step::Key(name.clone()))))
    }

    fn merge_list(&mut self, path: &[Step], new: &[Datum], old: &[Datum]) -> Outcome {
        // Sections can hold only tables, and cannot be an empty list.
        if new.is_empty() || new.iter().any(|it| !matches!(it, Datum::Table(_))) {
            self.inline(path)?;
        }
        let item = |index| inside(path, Step::Index(index));
        let fates = fates(old, new);
        for (index, fate) in fates.iter().enumerate().rev() {
            match fate {
                Some(place) if new[*place].means(&old[index]) => {}
                Some(place) => self.merge(&item(index), &new[*place])?,
                None => self.remove(&item(index))?,
            }
        }
        let mut order: Vec<usize> = fates.into_iter().flatten().collect();
        for (place, value) in new.iter().enumerate() {
            if !order.contains(&place) {
                self.add_item(path, value)?;
                order.push(place);
            }
        }
        while let Some(index) = order.windows(2).position(|it| it[0] > it[1]) {
            self.swap(&item(index))?;
            order.swap(index, index + 1);
        }
        Ok(())
    }

    /// Turns a list of names into the table that gives each a value.
    fn make_table(&mut self, path: &[Step], pairs: &[(String, Datum)]) -> Outcome {
        let list = self.inline(path)?;
        let (open, close) = (list.value.start, list.value.end - 1);
        let is_tight = !self.text[open + 1..].starts_with(char::is_whitespace);
        let gap = if is_tight { " " } else { "" };
        let mut changes =
            vec![(open..open + 1, format!("{{{gap}")), (close..close + 1, format!("{gap}}}"))];
        for (item, (name, value)) in self.held_by(&list).into_iter().zip(pairs) {
            changes.push((item.value.clone(), format!("{} = {}", key(name), value.written())));
        }
        self.splice(changes)
    }
}

/// The place in a new list of each item of the old one. An item that is in both is itself, and the
/// others pair off in order.
fn fates(old: &[Datum], new: &[Datum]) -> Vec<Option<usize>> {
    let is_same = |(new, old): &(&Datum, &Datum)| new.means(old);
    let head = new.iter().zip(old).take_while(is_same).count();
    let tail = new[head..].iter().rev().zip(old[head..].iter().rev()).take_while(is_same).count();
    let mut free: Vec<usize> = (head..new.len() - tail).collect();
    let mut claim =
        |it| free.iter().position(|place| new[*place].means(it)).map(|at| free.remove(at));
    let same: Vec<_> = old[head..old.len() - tail].iter().map(&mut claim).collect();
    let mut free = free.into_iter();
    let middle = same.into_iter().map(|place| place.or_else(|| free.next()));
    (0..head).map(Some).chain(middle).chain((new.len() - tail..new.len()).map(Some)).collect()
}

fn are_keys(names: &[Datum], pairs: &[(String, Datum)]) -> bool {
    let is_key =
        |(name, (key, _)): (&Datum, &(String, Datum))| matches!(name, Datum::Text(it) if it == key);
    !names.is_empty() && names.len() == pairs.len() && names.iter().zip(pairs).all(is_key)
}

/// A value, in single quotes if the one that it replaces had them and it can.
fn in_style_of(old: &str, new: &Datum) -> String {
    let written = new.written();
    let words = written.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    match words.filter(|it| !it.contains(['\'', '"', '\\'])) {
        Some(words) if old.starts_with('\'') => format!("'{words}'"),
        _ => written,
    }
}
