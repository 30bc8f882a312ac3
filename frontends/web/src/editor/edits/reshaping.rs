//! Writing a value in another shape, for a change that its present one cannot take.

use super::datum::table;
use super::syntax::{File, Piece, Shape};
use super::{ABSENT, IN_THE_WAY, Outcome, Step};

impl File {
    /// Puts other text in the place of a value. No comment is lost.
    pub(super) fn rewrite(
        &mut self,
        path: &[Step],
        new: impl FnOnce(&Self, &Piece) -> String,
    ) -> Outcome {
        let old = self.inline(path)?;
        let change = (old.value.clone(), new(self, &old));
        self.keeping_comments(path, |file| file.splice([change]))
    }

    /// Gives brackets to a list of one that has none.
    pub(super) fn make_list(&mut self, path: &[Step]) -> Outcome {
        let first = self.under(path).next().ok_or(ABSENT)?;
        let is_keyed = matches!(path.last(), Some(Step::Key(_)));
        let span = match first.is_header && first.path == path && is_keyed {
            true => first.value.clone(),
            false => self.inline(path)?.value,
        };
        self.splice([(span.start..span.start, "[".into()), (span.end..span.end, "]".into())])
    }

    /// The one piece that holds what is at a path. Dotted keys or sections are gathered into one.
    pub(super) fn inline(&mut self, path: &[Step]) -> Outcome<Piece> {
        if let Some(piece) = self.whole(path) {
            return Ok(piece.clone());
        }
        match path.split_last().ok_or(ABSENT)? {
            (Step::Index(_), list) => _ = self.inline(list)?,
            (Step::Key(name), holder) => {
                self.keeping_comments(path, |file| file.gather(path, holder, name))?
            }
        }
        self.whole(path).cloned().ok_or(IN_THE_WAY)
    }

    fn gather(&mut self, path: &[Step], holder: &[Step], name: &str) -> Outcome {
        let value = self.gathered(path, "");
        let first = self.under(path).next().ok_or(ABSENT)?.clone();
        let Some(key) = first.key_to(path.len()).filter(|_| !first.is_header) else {
            self.remove(path)?;
            return self.add_pair(holder, name, &value);
        };
        self.cut(path, first.value.end)?;
        let first = self.under(path).next().ok_or(ABSENT)?;
        let comments = self.own_comments(first).into_iter().flatten().map(|it| (it, String::new()));
        let changes = comments.chain([(key.end..first.value.end, format!(" = {value}"))]);
        self.splice(changes.collect::<Vec<_>>())
    }

    /// What is at a path as one value, with each comment by its own part.
    fn gathered(&self, path: &[Step], outer: &str) -> String {
        if let Some(piece) = self.whole(path) {
            return self.at(&piece.value).into();
        }
        let (depth, indent) = (path.len(), format!("{outer}  "));
        let (mut seen, mut entries, mut lines) = (Vec::new(), Vec::new(), String::new());
        let mut has_comments = false;
        for piece in self.under(path).filter(|it| it.path.len() > depth) {
            let inner = &piece.path[..=depth];
            if seen.contains(&inner) {
                continue;
            }
            seen.push(inner);
            let key = piece.keys.iter().find(|it| it.0 == depth);
            let key = key.map(|(_, span)| format!("{} = ", self.at(span))).unwrap_or_default();
            let entry = key + &self.gathered(inner, &indent);
            let own = self.own_comments(piece).map(|it| it.filter(|_| piece.path == inner));
            let [above, beside] = own.map(|span| span.map_or("", |it| self.at(&it)));
            has_comments |= [above, beside, &entry].iter().any(|it| it.contains('#'));
            lines.extend(above.lines().map(|line| format!("{indent}{}\n", line.trim_start())));
            lines += &format!("{indent}{entry},{beside}\n");
            entries.push(entry);
        }
        match (self.shape(path), has_comments) {
            (Some(Shape::List), _) => format!("[\n{lines}{outer}]"),
            (_, true) => format!("{{\n{lines}{outer}}}"),
            (_, false) => table(entries),
        }
    }
}
