//! One menu of a hall: a question, and what each answer leads to.

use grond_engine::actions::{Action, Prompt, Refusal};

/// A question whose answers each stand for an `S`. Build it from the state, both to
/// [ask](Self::into_prompt) and to [read](Self::pick) the answer, and the two cannot disagree.
#[derive(Clone, Debug)]
#[must_use]
pub struct Choices<S> {
    prompt: Prompt,
    steps: Vec<S>,
}

impl<S> Choices<S> {
    /// A question with no answers yet.
    pub fn new(text: impl Into<String>) -> Self {
        Self { prompt: Prompt::new(text), steps: Vec::new() }
    }

    /// Adds an answer, as [`Prompt::choice`] does.
    pub fn choice(
        mut self,
        key: impl Into<Option<char>>,
        word: &str,
        label: impl Into<String>,
        step: S,
    ) -> Self {
        self.steps.push(step);
        Self { prompt: self.prompt.choice(key, word, label), ..self }
    }

    /// Adds answers given as word, label and step. The first nine get a digit as key.
    pub fn numbered(self, answers: impl IntoIterator<Item = (String, String, S)>) -> Self {
        let keys = ('1'..='9').map(Some).chain(std::iter::repeat(None));
        let keyed = keys.zip(answers);
        keyed.fold(self, |choices, (key, (word, label, step))| {
            choices.choice(key, &word, label, step)
        })
    }

    /// Adds the titles of adventures as answers, each under its number.
    pub fn titles<'a>(self, titles: impl IntoIterator<Item = (&'a str, S)>) -> Self {
        let numbered = (1_usize..).zip(titles);
        self.numbered(numbered.map(|(n, (title, step))| (n.to_string(), title.to_owned(), step)))
    }

    /// The question as the player sees it.
    pub fn into_prompt(self) -> Prompt {
        self.prompt
    }

    /// What the operand of `answer` stands for.
    pub fn pick(self, answer: &Action) -> Result<S, Refusal> {
        let mut answers = self.prompt.choices.iter().zip(self.steps);
        let found = answers.find(|(choice, _)| choice.action.as_str() == answer.operand());
        found.map(|(_, step)| step).ok_or(Refusal::new("That is not on offer."))
    }
}
