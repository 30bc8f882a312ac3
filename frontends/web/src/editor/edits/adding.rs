//! New keys, items and sections. Each is written as its neighbours are.

use grond_documents::writing::{self, key};

use super::datum::{Datum, pair};
use super::syntax::{File, Piece};
use super::{ABSENT, IN_THE_WAY, Outcome, Step};

impl File {
    /// Adds a key to the table at `path`. An entry such as a room gets a section of its own,
    /// unless the others have none.
    pub(super) fn add_key(&mut self, path: &[Step], name: &str, value: &Datum) -> Outcome {
        let header = self.under(path).rfind(|it| it.is_header);
        match (header.and_then(|it| it.key_to(1)), value) {
            (Some(kind), Datum::Table(pairs)) if path.len() == 1 => {
                let header = format!("[{}.{}]", self.at(&kind), key(name));
                self.add_section(path, section(&header, pairs))
            }
            _ => self.add_pair(path, name, &value.written()),
        }
    }

    /// Adds the first of a kind of section: `[[KEY]]`, `[KEY.ID]`, or `[KEY]` with a value in it.
    pub(super) fn add_kind(&mut self, name: &str, value: &Datum) -> Outcome {
        let kind = key(name);
        let text = match value {
            Datum::List(items) if let [Datum::Table(pairs)] = &items[..] => {
                section(&format!("[[{kind}]]"), pairs)
            }
            Datum::Table(entries) => match &entries[..] {
                [(id, Datum::Table(pairs))] => section(&format!("[{kind}.{}]", key(id)), pairs),
                _ => section(&format!("[{kind}]"), entries),
            },
            _ => return self.add_pair(&[], name, &value.written()),
        };
        self.insert(self.text.len(), text)
    }

    /// Adds `name = value` after the last pair of the table at `path`.
    pub(super) fn add_pair(&mut self, path: &[Step], name: &str, value: &str) -> Outcome {
        let pair = pair(name, value);
        let table = self.under(path).rfind(|it| it.path == path).cloned();
        if let Some(table) = table {
            return match table.is_header {
                true => self
                    .add_after(&self.last_pair(table.value.end).unwrap_or(&table).clone(), &pair),
                false => self.add_within(&table, &pair),
            };
        }
        let spelling = |it: &Piece| Some((it.clone(), self.at(&it.key_to(path.len())?).to_owned()));
        let dotted = self.under(path).filter(|it| !it.is_header).rev().find_map(spelling);
        match dotted {
            Some((last, dotted)) => self.add_after(&last, &format!("{dotted}.{pair}")),
            None if path.is_empty() => self.add_at_top(&pair),
            None => {
                let (_, header) = self.under(path).rev().find_map(spelling).ok_or(ABSENT)?;
                self.add_section(path, format!("\n[{header}]\n{pair}\n"))
            }
        }
    }

    /// Adds an item to the end of the list at `path`.
    pub(super) fn add_item(&mut self, path: &[Step], value: &Datum) -> Outcome {
        let header = self.under(path).rfind(|it| it.is_header && it.path.len() == path.len() + 1);
        if let (Some(header), Datum::Table(pairs)) = (header, value) {
            return self.add_section(path, section(self.at(&header.value), pairs));
        }
        let list = self.inline(path)?;
        let mut items: Vec<String> =
            self.held_by(&list).iter().map(|it| self.at(&it.value).into()).collect();
        // Breaking the line would leave its comment beside a bracket.
        let has_comment = self.beside(&list).is_some_and(|it| self.at(&it).contains('#'));
        let line = self.at(&list.value);
        if has_comment || line.contains('\n') || line != writing::list(items.clone()) {
            return self.add_within(&list, &value.written());
        }
        items.push(value.written());
        self.splice([(list.value, writing::list(items.clone()))])
    }

    fn insert(&mut self, at: usize, text: String) -> Outcome {
        self.splice([(at..at, text)])
    }

    /// Adds a section after the last one within `path`.
    fn add_section(&mut self, path: &[Step], text: String) -> Outcome {
        let last = self.under(path).rfind(|it| it.is_header).ok_or(IN_THE_WAY)?;
        self.insert(self.after_notes(&self.section(last)), text)
    }

    fn add_at_top(&mut self, pair: &str) -> Outcome {
        match (self.last_pair(0).cloned(), self.pieces.first()) {
            (Some(last), _) => self.add_after(&last, pair),
            (None, Some(header)) => self.insert(self.section(header).start, format!("{pair}\n\n")),
            (None, None) if self.text.is_empty() => self.insert(0, format!("{pair}\n")),
            (None, None) => self.insert(self.text.len(), format!("\n{pair}\n")),
        }
    }

    /// Adds a pair or an item as the last within a piece's brackets.
    fn add_within(&mut self, holder: &Piece, new: &str) -> Outcome {
        if let Some(last) = self.held_by(holder).pop().cloned() {
            return self.add_after(&last, new);
        }
        let close = holder.value.end - 1;
        if let Some(indent) = self.indent(close) {
            return self.insert(close, format!("  {new},\n{indent}"));
        }
        let gap = if self.text[close..].starts_with('}') { " " } else { "" };
        self.splice([(holder.value.start + 1..close, format!("{gap}{new}{gap}"))])
    }

    /// Adds a pair or an item after another, and after the comment beside that.
    fn add_after(&mut self, last: &Piece, new: &str) -> Outcome {
        let end = last.value.end;
        if self.beside(last).is_none() {
            return self.insert(end, format!(", {new}"));
        }
        let (line, indent) = (self.next_line(end), self.indent(last.start).unwrap_or("  "));
        let (before, after) = match last.holder {
            None => ("", ""),
            Some(_) if self.end(last) > end => ("", ","),
            Some(_) => (",", ""),
        };
        self.splice([(end..end, before.into()), (line..line, format!("{indent}{new}{after}\n"))])
    }
}

fn section(header: &str, pairs: &[(String, Datum)]) -> String {
    let lines = pairs.iter().map(|(name, value)| pair(name, &value.written()) + "\n");
    format!("\n{header}\n{}", lines.collect::<String>())
}
