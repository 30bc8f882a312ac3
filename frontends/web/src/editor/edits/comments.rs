//! Whose a comment is. One that is beside a piece, or touches it from above, goes with it. One that
//! a blank line parts from it is a banner over all that follows, and stays where it is.

use super::syntax::{File, Piece, Span};
use super::{Outcome, Step};

impl File {
    pub(super) fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    /// Where the next line starts.
    pub(super) fn next_line(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |end| at + end + 1)
    }

    /// The blanks before a place, if nothing else is before it on its line.
    pub(super) fn indent(&self, at: usize) -> Option<&str> {
        Some(&self.text[self.line_start(at)..at]).filter(|before| before.trim().is_empty())
    }

    /// Whether the line that starts here is blank, or the text has ended.
    pub(super) fn is_blank(&self, line: usize) -> bool {
        self.text[line..self.next_line(line)].trim().is_empty()
    }

    /// Whether a line has nothing but a comment, by any place in it.
    pub(super) fn is_comment_line(&self, at: usize) -> bool {
        let line = self.line_start(at)..self.next_line(at);
        self.comments_in(&line).first().is_some_and(|it| self.indent(it.start).is_some())
    }

    pub(super) fn comments_in(&self, span: &Span) -> &[Span] {
        let place = |at| self.comments.partition_point(|it| it.start < at);
        &self.comments[place(span.start)..place(span.end)]
    }

    /// Where a piece ends, with its comma if that is next to it.
    pub(super) fn end(&self, piece: &Piece) -> usize {
        let is_next = |comma: &usize| !self.text[piece.value.end..*comma].contains('\n');
        piece.comma.filter(is_next).map_or(piece.value.end, |comma| comma + 1)
    }

    /// The rest of a piece's line, if there is at most a comment in it.
    pub(super) fn beside(&self, piece: &Piece) -> Option<Span> {
        let span = self.end(piece)..self.next_line(piece.value.end) - 1;
        self.at(&span).trim_start().chars().next().is_none_or(|it| it == '#').then_some(span)
    }

    /// The comment lines that touch a piece from above, if it is the first on its line.
    pub(super) fn above(&self, piece: &Piece) -> Option<Span> {
        let line = piece.start - self.indent(piece.start)?.len();
        let mut start = line;
        while start > 0 && self.is_comment_line(start - 1) {
            start = self.line_start(start - 1);
        }
        Some(start..line)
    }

    /// What is [above](Self::above) and [beside](Self::beside) a piece, if it is the piece's alone.
    /// The comments of a line that holds several are about them all.
    pub(super) fn own_comments(&self, piece: &Piece) -> [Option<Span>; 2] {
        let (first, last) = (self.line_start(piece.start), self.next_line(piece.value.end));
        let is_shared = piece.holder.is_some()
            && self.pieces.iter().any(|it| {
                let is_other = it.holder == piece.holder && it.start != piece.start;
                is_other && it.value.end > first && it.start < last
            });
        [self.above(piece), self.beside(piece)].map(|span| span.filter(|_| !is_shared))
    }

    /// The last pair of the section that starts at a place, or else what is before that section.
    pub(super) fn last_pair(&self, section: usize) -> Option<&Piece> {
        let later = self.pieces.iter().filter(|it| it.value.end > section && it.holder.is_none());
        later.take_while(|it| !it.is_header).last()
    }

    /// A section's lines, from the comments above its header to its last pair.
    pub(super) fn section(&self, header: &Piece) -> Span {
        let last = self.last_pair(header.value.end).unwrap_or(header);
        self.above(header).map_or(header.start, |it| it.start)..self.next_line(last.value.end)
    }

    /// Where the comment lines end that follow a section and do not touch the next one.
    pub(super) fn after_notes(&self, section: &Span) -> usize {
        let mut end = section.end;
        while end < self.text.len() && self.is_comment_line(end) {
            end = self.next_line(end);
        }
        if self.is_blank(end) { end } else { section.end }
    }

    /// Makes a change. The comments that it drops are put above what is then at `path`.
    pub(super) fn keeping_comments(
        &mut self,
        path: &[Step],
        change: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let mut lost: Vec<String> = self.comments.iter().map(|it| self.at(it).into()).collect();
        change(self)?;
        for kept in self.comments.iter().rev() {
            if let Some(place) = lost.iter().rposition(|it| it == self.at(kept)) {
                lost.remove(place);
            }
        }
        let Some(mut piece) = self.under(path).next().filter(|_| !lost.is_empty()) else {
            return Ok(());
        };
        while let (None, Some(holder)) = (self.indent(piece.start), piece.holder) {
            piece = &self.pieces[holder];
        }
        let indent = self.indent(piece.start).unwrap_or_default();
        let lines = lost.iter().map(|comment| format!("{comment}\n{indent}")).collect();
        self.splice([(piece.start..piece.start, lines)])
    }
}
