//! Giving a key another name, and an item of a list another place.

use grond_documents::writing::key;

use super::syntax::{File, Piece, Span};
use super::{ABSENT, Outcome, Step, inside};

impl File {
    pub(super) fn rename(&mut self, path: &[Step], to: &str) -> Outcome {
        let Some((Step::Key(_), holder)) = path.split_last() else { return Err(ABSENT) };
        let new = inside(holder, Step::key(to));
        if new != path && self.shape(&new).is_some() {
            return Err("that name is taken");
        }
        let keys = self.under(path).flat_map(|it| &it.keys).filter(|it| it.0 == holder.len());
        self.splice(keys.map(|(_, span)| (span.clone(), key(to))).collect::<Vec<_>>())
    }

    /// The item at `path` and the next change places. Each takes its comments along.
    pub(super) fn swap(&mut self, path: &[Step]) -> Outcome {
        let Some((Step::Index(index), list)) = path.split_last() else { return Err(ABSENT) };
        let next = inside(list, Step::Index(index + 1));
        self.shape(&next).ok_or(ABSENT)?;
        let changes = match (self.whole(path), self.whole(&next)) {
            (Some(a), Some(b)) => [self.item_moved(a, b), self.item_moved(b, a)],
            _ => [self.sections_moved(path, &next), self.sections_moved(&next, path)],
        };
        self.splice(changes.concat())
    }

    /// Writes one item over another. The commas stay, and a comment gets a line end if it has none.
    fn item_moved(&self, from: &Piece, to: &Piece) -> Vec<(Span, String)> {
        let text = |span: Option<Span>| span.map_or("", |it| self.at(&it));
        let [above, beside] = self.own_comments(from).map(text);
        let [old_above, old_beside] = self.own_comments(to);
        let (start, end) = (to.start, self.end(to));
        let mut changes = vec![(to.value.clone(), self.at(&from.value).to_owned())];
        match old_above {
            Some(span) => changes.push((span, above.into())),
            None if above.is_empty() => {}
            None => changes.push((start..start, format!("\n{above}  "))),
        }
        match old_beside {
            Some(span) => changes.push((span, beside.into())),
            None if !beside.contains('#') => {}
            None => changes.push((end..end, format!("{beside}\n"))),
        }
        changes
    }

    /// Writes the sections of one item over those of another.
    fn sections_moved(&self, from: &[Step], to: &[Step]) -> Vec<(Span, String)> {
        let parts: Vec<&str> = self.stretches(from).iter().map(|it| self.at(it)).collect();
        let texts = std::iter::once(parts.join("\n")).chain(std::iter::repeat(String::new()));
        self.stretches(to).into_iter().zip(texts).collect()
    }

    /// The sections within a path. Those that follow each other make one span.
    fn stretches(&self, path: &[Step]) -> Vec<Span> {
        let headers: Vec<&Piece> = self.pieces.iter().filter(|it| it.is_header).collect();
        let is_within = |header: &Piece| header.path.starts_with(path);
        let runs = headers.chunk_by(|a, b| is_within(a) == is_within(b));
        let span = |run: &[&Piece]| {
            self.section(run[0]).start..self.after_notes(&self.section(run[run.len() - 1]))
        };
        runs.filter(|run| is_within(run[0])).map(span).collect()
    }
}
