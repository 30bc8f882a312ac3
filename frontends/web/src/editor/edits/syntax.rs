//! Where each header, pair and list item of a TOML text is written.

use std::collections::HashMap;
use std::ops::Range;

use grond_documents::folded;
use toml_parser::decoder::ScalarKind;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Source};

use super::{Datum, IN_THE_WAY, Outcome, Step, inside};

/// How deep brackets may nest. The parser recurses into each.
const MAX_NESTING: u32 = 80;

/// Bytes of the text.
pub(super) type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Scalar(Event),
    List,
    Table,
}

/// A section's header, a key with its value, or an item of a list.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    /// The way to it from the top of the file, with [folded] keys.
    pub(super) path: Vec<Step>,
    /// The parts of its key as they are written, each with its place in `path`.
    pub(super) keys: Vec<(usize, Span)>,
    pub(super) start: usize,
    /// Its value, or all of a header.
    pub(super) value: Span,
    pub(super) shape: Shape,
    pub(super) is_header: bool,
    /// The piece whose brackets it is in, by its place in [`File::pieces`].
    pub(super) holder: Option<usize>,
    /// Where the comma after it is.
    pub(super) comma: Option<usize>,
}

/// A text that ends in a line feed, and its pieces and comments in written order.
#[derive(Clone, Debug)]
pub(super) struct File {
    pub(super) text: String,
    pub(super) pieces: Vec<Piece>,
    pub(super) comments: Vec<Span>,
}

impl Step {
    pub(super) fn key(written: &str) -> Self {
        Self::Key(folded(written).into_owned())
    }
}

impl Piece {
    /// As much of its key as spells the first `depth` steps of its path, if any does.
    pub(super) fn key_to(&self, depth: usize) -> Option<Span> {
        let (_, last) = self.keys.iter().rfind(|(place, _)| *place < depth)?;
        Some(self.keys[0].1.start..last.end)
    }
}

/// Numbers the `[[sections]]`. All spellings of a key make one list, but a header goes on from the
/// last section that is spelt as it is.
#[derive(Default)]
struct Lists {
    lengths: HashMap<Vec<Step>, usize>,
    latest: HashMap<Vec<Step>, usize>,
}

impl Lists {
    fn path_of(&mut self, keys: &[(String, Span)], is_item: bool) -> Vec<Step> {
        let (mut path, mut spelt) = (Vec::new(), Vec::new());
        for (place, (key, _)) in keys.iter().enumerate() {
            path.push(Step::key(key));
            spelt.push(Step::Key(key.clone()));
            if is_item && place + 1 == keys.len() {
                let length = self.lengths.entry(path.clone()).or_default();
                self.latest.insert(spelt.clone(), *length);
                *length += 1;
            }
            if let Some(&index) = self.latest.get(&spelt) {
                path.push(Step::Index(index));
                spelt.push(Step::Index(index));
            }
        }
        path
    }
}

impl File {
    pub(super) fn parse(text: String) -> Outcome<Self> {
        let source = Source::new(&text);
        let (mut events, mut error) = (Vec::<Event>::new(), None::<ParseError>);
        let mut guard = RecursionGuard::new(&mut events, MAX_NESTING);
        parse_document(&source.lex().into_vec(), &mut guard, &mut error);
        if error.is_some() {
            return Err(IN_THE_WAY);
        }

        let (mut pieces, mut comments) = (Vec::<Piece>::new(), Vec::new());
        let (mut lists, mut section, mut keys) = (Lists::default(), Vec::new(), Vec::new());
        // The pieces whose brackets are open, each with how many it holds so far.
        let mut open: Vec<(usize, usize)> = Vec::new();
        let (mut header_start, mut last_ended) = (0, 0);
        for event in events {
            let span = event.span().start()..event.span().end();
            let (shape, is_header) = match event.kind() {
                EventKind::Scalar => (Shape::Scalar(event), false),
                EventKind::ArrayOpen => (Shape::List, false),
                EventKind::InlineTableOpen => (Shape::Table, false),
                EventKind::StdTableClose | EventKind::ArrayTableClose => (Shape::Table, true),
                kind => {
                    match kind {
                        EventKind::StdTableOpen | EventKind::ArrayTableOpen => {
                            header_start = span.start;
                        }
                        EventKind::SimpleKey => {
                            let mut key = String::new();
                            source.get(event).ok_or(IN_THE_WAY)?.decode_key(&mut key, &mut ());
                            keys.push((key, span));
                        }
                        EventKind::ArrayClose | EventKind::InlineTableClose => {
                            last_ended = open.pop().ok_or(IN_THE_WAY)?.0;
                            pieces[last_ended].value.end = span.end;
                        }
                        EventKind::ValueSep => pieces[last_ended].comma = Some(span.start),
                        EventKind::Comment => comments.push(span),
                        _ => {}
                    }
                    continue;
                }
            };
            let holder = open.last().map(|(holder, _)| *holder);
            let mut path = holder.map_or(&section, |it| &pieces[it].path).clone();
            let mut start = keys.first().map_or(span.start, |(_, key)| key.start);
            if is_header {
                section = lists.path_of(&keys, event.kind() == EventKind::ArrayTableClose);
                (path, start) = (section.clone(), header_start);
            } else if let (Some((_, count)), []) = (open.last_mut(), &keys[..]) {
                path.push(Step::Index(*count));
                *count += 1;
            } else {
                path.extend(keys.iter().map(|(key, _)| Step::key(key)));
            }
            let places = (0..path.len()).rev().filter(|it| matches!(path[*it], Step::Key(_)));
            let mut keys: Vec<_> = places.zip(keys.drain(..).rev().map(|(_, it)| it)).collect();
            keys.reverse();
            last_ended = pieces.len();
            if !is_header && !matches!(shape, Shape::Scalar(_)) {
                open.push((pieces.len(), 0));
            }
            let value = if is_header { start..span.end } else { span };
            pieces.push(Piece { path, keys, start, value, shape, is_header, holder, comma: None });
        }
        Ok(Self { text, pieces, comments })
    }

    /// Replaces spans that do not overlap. Insertions at one place are made in the order given.
    pub(super) fn splice(&mut self, changes: impl IntoIterator<Item = (Span, String)>) -> Outcome {
        let mut changes: Vec<_> = changes.into_iter().collect();
        changes.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut text, mut done) = (String::with_capacity(self.text.len()), 0);
        for (span, new) in changes {
            text += self.text.get(done..span.start).ok_or(IN_THE_WAY)?;
            text += &new;
            done = span.end;
        }
        *self = Self::parse(text + &self.text[done..])?;
        Ok(())
    }

    pub(super) fn at(&self, span: &Span) -> &str {
        &self.text[span.clone()]
    }

    /// The pieces that write what is at a path.
    pub(super) fn under<'a>(&'a self, path: &[Step]) -> impl DoubleEndedIterator<Item = &'a Piece> {
        self.pieces.iter().filter(move |piece| piece.path.starts_with(path))
    }

    /// The pair or item that holds all that is at a path, unless that is spread over dotted keys
    /// or sections.
    pub(super) fn whole(&self, path: &[Step]) -> Option<&Piece> {
        let first = self.under(path).next().filter(|it| it.path == path && !it.is_header)?;
        self.under(path).all(|it| it.start < first.value.end).then_some(first)
    }

    /// The pairs or items directly within a piece's brackets.
    pub(super) fn held_by<'a>(&'a self, holder: &Piece) -> Vec<&'a Piece> {
        let is_held =
            |it: &&Piece| it.holder.is_some_and(|it| self.pieces[it].value == holder.value);
        self.pieces.iter().filter(is_held).collect()
    }

    pub(super) fn shape(&self, path: &[Step]) -> Option<Shape> {
        let first = self.under(path).next()?;
        Some(match first.path.get(path.len()) {
            Some(Step::Index(_)) => Shape::List,
            Some(Step::Key(_)) => Shape::Table,
            None => first.shape,
        })
    }

    /// As much of a path as is there, in the form that pieces have it, and the rest.
    pub(super) fn resolve<'a>(&self, path: &'a [Step]) -> (Vec<Step>, &'a [Step]) {
        let mut found = Vec::new();
        for (place, step) in path.iter().enumerate() {
            let next = match step {
                // A list of one can do without its brackets.
                Step::Index(0) if self.shape(&found) != Some(Shape::List) => continue,
                Step::Index(_) => inside(&found, step.clone()),
                Step::Key(key) => inside(&found, Step::key(key)),
            };
            if self.shape(&next).is_none() {
                return (found, &path[place..]);
            }
            found = next;
        }
        (found, &[])
    }

    /// The value at a path, with [folded] keys.
    pub(super) fn read(&self, path: &[Step]) -> Datum {
        let mut all = Datum::Unknown(());
        for piece in self.under(path) {
            let place = piece.path[path.len()..].iter().fold(&mut all, Datum::entry);
            if matches!(place, Datum::Unknown(())) {
                *place = match piece.shape {
                    Shape::Scalar(event) => self.scalar(event),
                    Shape::List => Datum::List(Vec::new()),
                    Shape::Table => Datum::Table(Vec::new()),
                };
            }
        }
        all
    }

    fn scalar(&self, event: Event) -> Datum {
        let mut text = String::new();
        match Source::new(&self.text).get(event).map(|raw| raw.decode_scalar(&mut text, &mut ())) {
            Some(ScalarKind::String) => Datum::Text(text),
            Some(ScalarKind::Boolean(flag)) => Datum::Flag(flag),
            Some(ScalarKind::Integer(radix)) => {
                i64::from_str_radix(&text, radix.value()).map_or(Datum::Unknown(()), Datum::Number)
            }
            _ => Datum::Unknown(()),
        }
    }
}
