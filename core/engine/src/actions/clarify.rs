//! Asking what the player meant, and playing one command from within another.

use bevy_ecs::prelude::{InMut, World};

use super::{
    Action, Entry, Prompt, Question, Questions, Referent, Refusal, SharedVocabulary, find,
};
use crate::intents::Context;
use crate::intents::Intent;
use crate::key::Key;
use crate::notice::{Notice, Told};
use crate::things::Id;

pub(crate) const MEAN: Key = Key::new("mean");
const NOTHING: &str = "nothing";

/// Plays an action as if the player had typed it, within the step under way, which then costs
/// what that action does. If it is refused, the player is told why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Perform {
    /// What to play.
    pub action: Action,
}

impl Perform {
    /// The intent to play `action`.
    pub const fn new(action: Action) -> Self {
        Self { action }
    }
}

impl Intent for Perform {}

/// An action with a gap in it. It is kept in its question's subject, a line for each part.
struct Gap<'a> {
    question: &'a str,
    before: &'a str,
    after: &'a str,
    options: Vec<&'a str>,
}

impl<'a> Gap<'a> {
    fn read(subject: &'a str) -> Self {
        let mut lines = subject.split('\n');
        let mut next = || lines.next().unwrap_or_default();
        Self { question: next(), before: next(), after: next(), options: lines.collect() }
    }

    fn filled(&self, words: &str) -> Action {
        Action::new(&format!("{} {words} {}", self.before, self.after))
    }
}

impl Refusal {
    /// A refusal that becomes a question, because words are missing from the end of `so_far`.
    /// The action is then accepted, takes no time, and is completed by the answer.
    pub fn incomplete(question: &str, so_far: &Action) -> Self {
        Self::asking(question.to_owned(), format!("{so_far}\n"))
    }

    /// An [incomplete](Self::incomplete) refusal whose question offers these answers.
    pub fn incomplete_among(question: &str, so_far: &Action, answers: &[&str]) -> Self {
        Self::asking(question.to_owned(), format!("{so_far}\n\n{}", answers.join("\n")))
    }

    /// A refusal because `typed`, a part of `action`'s text, could mean any of the `options`.
    pub(super) fn unclear(
        question: String,
        action: &Action,
        typed: &str,
        options: &[&str],
    ) -> Self {
        let text = action.as_str();
        let start = typed.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        let around = text.get(..start).zip(text.get(start.saturating_add(typed.len())..));
        let (before, after) = around.unwrap_or((action.verb(), ""));
        Self::asking(question, format!("{before}\n{after}\n{}", options.join("\n")))
    }

    /// The question that this refusal stands for, if it is of that kind.
    pub(super) fn question(&self) -> Option<Question> {
        let gap = self.gap()?;
        Some(Question::new(MEAN).about(&format!("{}\n{gap}", self.to_string().replace('\n', " "))))
    }
}

pub(crate) fn ask(_: &World, question: &Question) -> Prompt {
    let gap = Gap::read(question.subject());
    let offer = |prompt: Prompt, option: &&str| prompt.choice(None, option, *option);
    gap.options.iter().fold(Prompt::typed(gap.question, Entry::Text, NOTHING), offer)
}

/// The answer fills the gap. A player who types a new command instead has changed their mind.
/// Any answer closes the question, so that nobody is trapped in it.
pub(crate) fn check(world: &World, answer: &Action) -> Result<Meant, Refusal> {
    let gap = Gap::read(world.resource::<Questions>().open().map_or("", Question::subject));
    let words = answer.operand();
    if words.eq_ignore_ascii_case(NOTHING) {
        return Ok(Meant(None));
    }
    let options =
        gap.options.iter().enumerate().map(|(index, name)| Referent::new(Id::nth(index), name));
    let picked = find(answer, words, options).unwrap_or_default();
    let option = picked.as_slice().first().and_then(|id| gap.options.get(id.index()?));
    let (filled, command) = (gap.filled(option.unwrap_or(&words)), Action::new(words));
    let is_valid = |action: &Action| action.is_legal_command(world);
    // A letter or two is more likely `n` or `i` than the start of a name.
    let changed_mind = !(words.len() > 2 && is_valid(&filled)) && is_valid(&command);
    Ok(Meant(Some(if changed_mind { command } else { filled })))
}

/// The action that the player meant, unless they gave up.
pub(crate) struct Meant(Option<Action>);

impl Intent for Meant {}

pub(crate) fn meant(InMut(Meant(action)): InMut<Meant>, world: &mut Context) {
    match action.take() {
        Some(action) => play(world, action),
        None => _ = world.log(Notice::new("never_mind", "Never mind.")),
    }
}

pub(crate) fn perform(InMut(perform): InMut<Perform>, world: &mut Context) {
    play(world, perform.action.clone());
}

fn play(world: &mut Context, action: Action) {
    if let Err(refusal) =
        world.resource::<SharedVocabulary>().clone().0.raise_command(world, action)
    {
        world.log(Told::new(refusal.to_string()));
    }
}
