//! Removing keys, items and sections, each with its own comments and no others.

use super::datum::Datum;
use super::syntax::{File, Piece, Span};
use super::{Outcome, Step, inside};

impl File {
    /// Does what [`Edit::Remove`](super::Edit::Remove) asks.
    pub(super) fn clear(
        &mut self,
        path: &[Step],
        or: Option<&Datum>,
        bare: Option<&str>,
    ) -> Outcome {
        let mut without = self.clone();
        without.remove(path)?;
        if let Some(blank) = or.filter(|_| without.comments.len() < self.comments.len()) {
            return self.merge(path, blank);
        }
        *self = without;
        let holder = &path[..path.len() - 1];
        if let Some(table) = self.whole(holder)
            && let ([only], Some(bare)) = (&self.held_by(table)[..], bare)
            && only.path == inside(holder, Step::key(bare))
            && self.comments_in(&table.value) == self.comments_in(&only.value)
        {
            return self.splice([(table.value.clone(), self.at(&only.value).into())]);
        }
        Ok(())
    }

    /// Removes what is at a path. The table that held it stays, even if nothing else wrote it.
    pub(super) fn remove(&mut self, path: &[Step]) -> Outcome {
        let (holder, depth) = (&path[..path.len() - 1], path.len() - 1);
        let is_last_key = depth > 1
            && matches!(path[depth], Step::Key(_))
            && self.under(holder).all(|it| it.path.starts_with(path));
        let first = self.under(path).next().filter(|_| is_last_key).cloned();
        let Some((key, first)) = first.and_then(|it| Some((it.key_to(depth)?, it))) else {
            return self.cut(path, 0);
        };
        self.cut(path, first.value.end)?;
        let (span, empty) = match first.is_header {
            true => (self.section(&first), format!("[{}]\n", self.at(&key))),
            false => (first.start..first.value.end, format!("{} = {{}}", self.at(&key))),
        };
        let comments = self.own_comments(&first).into_iter().flatten().filter(|_| !first.is_header);
        let changes: Vec<_> =
            comments.map(|it| (it, String::new())).chain([(span, empty)]).collect();
        self.splice(changes)
    }

    /// Cuts out the pieces that write what is at a path, but for those that start before `from`.
    pub(super) fn cut(&mut self, path: &[Step], from: usize) -> Outcome {
        let is_outermost = |it: &&Piece| {
            it.is_header || it.path == path || it.keys.first().is_some_and(|key| key.0 < path.len())
        };
        let pieces = self.under(path).filter(is_outermost).filter(|it| it.start >= from);
        let starts: Vec<usize> = pieces.map(|it| it.start).collect();
        // From the last, so that the others stay where they are.
        for start in starts.into_iter().rev() {
            let Some(piece) = self.pieces.iter().find(|it| it.start == start) else { continue };
            let spans = match piece.is_header {
                true => vec![self.section_to_cut(piece)],
                false => self.entry_to_cut(piece),
            };
            self.splice(spans.into_iter().map(|span| (span, String::new())))?;
        }
        Ok(())
    }

    /// A section, and the blank line before it unless that keeps a comment from its neighbour.
    fn section_to_cut(&self, header: &Piece) -> Span {
        let lines = self.section(header);
        let before = self.line_start(lines.start.saturating_sub(1));
        let is_after_comment = before > 0 && self.is_comment_line(before - 1);
        let has_notes = self.after_notes(&lines) > lines.end;
        if before < lines.start && self.is_blank(before) && !is_after_comment && !has_notes {
            return before..lines.end;
        }
        self.with_spare_blank(lines)
    }

    /// Whole lines, and a blank one if they lie between two.
    fn with_spare_blank(&self, lines: Span) -> Span {
        let before = self.line_start(lines.start.saturating_sub(1));
        let is_after_blank = lines.start == 0 || self.is_blank(before);
        match (is_after_blank && self.is_blank(lines.end), lines.end == self.text.len()) {
            (true, true) => before..lines.end,
            (true, false) => lines.start..self.next_line(lines.end),
            (false, _) => lines,
        }
    }

    /// A pair or an item, with its comments and one comma.
    fn entry_to_cut(&self, piece: &Piece) -> Vec<Span> {
        let holder = piece.holder.map(|it| &self.pieces[it]);
        let others = holder.map(|it| self.held_by(it)).unwrap_or_default();
        let before = others.iter().rfind(|it| it.start < piece.start);
        let after = others.iter().find(|it| it.start > piece.start);
        let comma = piece.comma.or(before.and_then(|it| it.comma)).map(|at| at..at + 1);
        let with_comma = |span: Span| {
            let comma = comma.clone().filter(|it| !span.contains(&it.start));
            comma.into_iter().chain([span]).collect::<Vec<_>>()
        };
        let (above, beside) = self.own_comments(piece).into();
        if let (Some(above), Some(beside)) = (&above, &beside) {
            return with_comma(self.with_spare_blank(above.start..beside.end + 1));
        }
        let start = above.filter(|it| !it.is_empty()).map_or(piece.start, |it| it.start);
        let end = beside.map_or(self.end(piece), |it| it.end);
        let own = self.comments_in(&(start..end));
        let to_next = after.map(|it| start..it.start);
        let from_last = before.map(|it| it.value.end..piece.value.end);
        let all =
            holder.filter(|_| others.len() == 1).map(|it| it.value.start + 1..it.value.end - 1);
        let mut tidy: Vec<Span> = [to_next, from_last, all].into_iter().flatten().collect();
        tidy.sort_by_key(|span| self.at(span).contains('\n'));
        let is_harmless = |span: &Span| {
            let cut = self.comments_in(span);
            cut.len() == own.len() && cut.iter().zip(own).all(|(a, b)| a == b)
        };
        tidy.into_iter().find(is_harmless).map_or_else(|| with_comma(start..end), |span| vec![span])
    }
}
