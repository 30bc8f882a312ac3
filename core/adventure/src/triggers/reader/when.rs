//! What a trigger waits for: `instead of read book`, `after enter vault`, `say xyzzy`.

use std::sync::Arc;

use grond_documents::{DocumentError, one_line};

use super::phrase::{slot, things_in};
use super::sentence::{ROOMS, Reading, Scope, Sentence, Stop, Wanted};
use crate::triggers::script::{Guard, Selection, Timing, When};
use crate::triggers::{Hook, Sort, Subject};

/// What every verb that a script adds can be narrowed to.
const NEW_VERB: Hook = Hook::attempt("verb {thing} with {thing}", "");

/// What one slot of a hook is narrowed to.
struct Party {
    /// A region gives one for each of its rooms.
    subjects: Vec<Subject>,
    any: Option<Selection>,
}

impl From<Subject> for Party {
    fn from(subject: Subject) -> Self {
        Self { subjects: vec![subject], any: None }
    }
}

impl Sentence<'_> {
    pub(super) fn when(self) -> Result<(Vec<When>, Scope), DocumentError> {
        self.whole(|this| {
            let start = this.start();
            let written = ["instead", "before", "after"].into_iter().find(|word| this.allow(word));
            if written == Some("instead") {
                this.expect("of")?;
            }

            let word = this.peek().to_lowercase();
            let verb = this.script.verbs.iter().find(|verb| verb.words().any(|it| it == word));
            let (name, hook, usual) = if let Some(verb) = verb {
                this.skip();
                (verb.name, NEW_VERB, "instead")
            } else {
                let first_word = |hook: &Hook| hook.pattern.split(' ').next().unwrap_or_default();
                match this.dialect.hooks().find(|hook| this.allow(first_word(hook))) {
                    Some(hook) => (hook.name(), hook, "after"),
                    None => return this.miss(Wanted::Hook),
                }
            };

            let timing = written.unwrap_or(usual);
            let (is_ahead, instead) = (timing != "after", timing == "instead");
            if is_ahead && !hook.can_cancel {
                let why = format!("nothing can run before `{name}`, or instead of it; use `after`");
                return Err(Stop::Flaw((start, why)));
            }
            let [(subject, it), (other, other_sorts)] = this.parties(hook.pattern)?;
            let timing = if is_ahead { Timing::Before } else { Timing::After };
            let is_going = hook.pattern.ends_with("{direction} from {room}");
            let mut flaw = None;
            let to = if is_going && this.allow("to") { Some(this.rooms(&mut flaw)?) } else { None };
            flaw.map_or(Ok(()), |flaw| Err(Stop::Flaw(flaw)))?;
            let is_guarded = to.is_some() || subject.any.is_some() || other.any.is_some();
            let guard = Guard { parties: [subject.any, other.any], to };
            let guard = is_guarded.then(|| Arc::new(guard));
            let mut whens = Vec::new();
            for subject in this.names.with_faces(subject.subjects) {
                for other in this.names.with_faces(other.subjects.clone()) {
                    let (subject, guard) = (subject.clone(), guard.clone());
                    whens.push(When { hook: name, timing, instead, subject, other, guard });
                }
            }
            Ok((whens, Scope { it, other: other_sorts, is_ahead, is_going, depth: 0 }))
        })
    }

    /// What each slot of a hook is narrowed to, and the sorts of thing that it may hold.
    fn parties(&mut self, pattern: &'static str) -> Reading<[(Party, &'static [Sort]); 2]> {
        let mut parties = [(); 2].map(|()| (Subject::None.into(), &[][..]));
        let parts: Vec<&str> = pattern.split(' ').skip(1).collect();
        let groups: Vec<&[&str]> = parts.split_inclusive(|part| slot(part).is_some()).collect();
        for (index, (party, group)) in parties.iter_mut().zip(&groups).enumerate() {
            let next_joint = groups.get(index + 1).map(|group| group[0]);
            let (start, mut read) = (self.at, Ok(Subject::None.into()));
            for part in *group {
                read = read.and_then(|_| match slot(part) {
                    Some(slot) => self.party(slot, next_joint),
                    None => self.expect(part).map(|()| Subject::None.into()),
                });
            }
            party.1 = match group.last().and_then(|part| slot(part)) {
                Some("room") => ROOMS,
                slot => slot.map_or(&[], things_in),
            };
            match read {
                Err(Stop::Miss) => self.at = start,
                read => party.0 = read?,
            }
        }
        Ok(parties)
    }

    fn party(&mut self, slot: &'static str, next_joint: Option<&str>) -> Reading<Party> {
        let (start, sorts, mut flaw) = (self.start(), things_in(slot), None);
        let party = if slot == "room" {
            Party {
                subjects: self.rooms(&mut flaw)?.rooms().map(Subject::Room).collect(),
                any: None,
            }
        } else {
            let is_any = !sorts.is_empty() && self.accept("any");
            match if is_any { self.kind_of_thing() } else { Err(Stop::Miss) } {
                Err(Stop::Miss) => {
                    self.at = start;
                    self.subject(slot, next_joint)?.into()
                }
                selection => {
                    let selection = selection?;
                    self.check_noun(&selection, sorts, start, &mut flaw);
                    Party { any: Some(selection), ..Subject::None.into() }
                }
            }
        };
        flaw.map_or(Ok(party), |flaw| Err(Stop::Flaw(flaw)))
    }

    fn subject(&mut self, slot: &'static str, next_joint: Option<&str>) -> Reading<Subject> {
        let is_quoted = matches!(self.peek(), "'" | "\"");
        let mut flaw = None;
        let subject = match slot {
            "thing" | "item" | "monster" | "word" if is_quoted => self.quoted_words()?,
            "thing" | "item" | "monster" => self.named_thing(things_in(slot), &mut flaw)?.into(),
            "direction" => Subject::Direction(self.direction()?),
            words if words.contains('|') => Subject::words(self.one_of(words)?.1),
            _ => {
                let (start, rest) = (self.start(), self.rest());
                while !["", next_joint.unwrap_or_default()].contains(&&*self.peek().to_lowercase())
                {
                    self.skip();
                }
                if self.at == start {
                    return Err(Stop::Miss);
                }
                words(start, &rest[..self.at - start])?
            }
        };
        flaw.map_or(Ok(subject), |flaw| Err(Stop::Flaw(flaw)))
    }

    /// Words in quotes. A quote with a letter after it is an apostrophe.
    fn quoted_words(&mut self) -> Reading<Subject> {
        let (start, quote) = (self.start(), self.peek());
        let inside = &self.rest()[1..];
        let closes = |at: &usize| !inside[at + 1..].starts_with(char::is_alphanumeric);
        let end = inside.match_indices(quote).map(|(at, _)| at).find(closes);
        let end = end.ok_or_else(|| Stop::Flaw((start, "this quote is never closed".into())))?;
        self.at += end + 2;
        words(start, &inside[..end])
    }
}

fn words(at: usize, written: &str) -> Reading<Subject> {
    if !written.contains(char::is_alphanumeric) {
        return Err(Stop::Flaw((at, "expected a word that the player could type".into())));
    }
    Ok(Subject::words(&one_line(written)))
}
