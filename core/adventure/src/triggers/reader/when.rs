//! What a trigger waits for: `instead of read book`, `after enter vault`, `say xyzzy`.

use grond_documents::{DocumentError, one_line};
use grond_engine::things::RoomId;

use super::phrase::{slot, things_in};
use super::sentence::{Reading, Scope, Sentence, Stop, Wanted};
use crate::triggers::script::{Timing, When};
use crate::triggers::{Hook, Sort, Subject};

/// What every verb that a script adds can be narrowed to.
const NEW_VERB: Hook = Hook::attempt("verb {thing} with {thing}", "");

impl Sentence<'_> {
    pub(super) fn when(self) -> Result<(When, Scope), DocumentError> {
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
            let scope = Scope { it, other: other_sorts, is_ahead, depth: 0 };
            Ok((When { hook: name, timing, instead, subject, other }, scope))
        })
    }

    /// What each slot of a hook is narrowed to, and the sorts of thing that it may hold.
    fn parties(&mut self, pattern: &'static str) -> Reading<[(Subject, &'static [Sort]); 2]> {
        let mut parties = [(Subject::None, &[][..]), (Subject::None, &[][..])];
        let parts: Vec<&str> = pattern.split(' ').skip(1).collect();
        let groups: Vec<&[&str]> = parts.split_inclusive(|part| slot(part).is_some()).collect();
        for (index, (party, group)) in parties.iter_mut().zip(&groups).enumerate() {
            let next_joint = groups.get(index + 1).map(|group| group[0]);
            let (start, mut read) = (self.at, Ok(Subject::None));
            for part in *group {
                read = read.and_then(|_| match slot(part) {
                    Some(slot) => self.subject(slot, next_joint),
                    None => self.expect(part).map(|()| Subject::None),
                });
            }
            party.1 = group.last().and_then(|part| slot(part)).map_or(&[], things_in);
            match read {
                Err(Stop::Miss) => self.at = start,
                read => party.0 = read?,
            }
        }
        Ok(parties)
    }

    fn subject(&mut self, slot: &'static str, next_joint: Option<&str>) -> Reading<Subject> {
        let is_quoted = matches!(self.peek(), "'" | "\"");
        let mut flaw = None;
        let subject = match slot {
            "thing" | "item" | "monster" | "word" if is_quoted => self.quoted_words()?,
            "thing" | "item" | "monster" => self.named_thing(things_in(slot), &mut flaw)?.into(),
            "room" => Subject::Room(RoomId::nth(self.name(&[Sort::Room], &mut flaw)?.1)),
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
