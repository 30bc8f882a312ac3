//! One menu of a hall: a question, and what each answer leads to.

use grond_engine::actions::{Action, Prompt, Refusal};

/// A question whose answers each stand for an `S`. Build it from the state, both to
/// [ask](Self::into_prompt) and to [read](Self::pick) the answer, and the two cannot disagree.
#[derive(Clone, Debug)]
#[must_use]
pub struct Choices<S> {
    prompt: Prompt,
    meanings: Vec<S>,
}

impl<S> Choices<S> {
    /// A question with no answers yet.
    pub fn new(text: impl Into<String>) -> Self {
        Self { prompt: Prompt::new(text), meanings: Vec::new() }
    }

    /// A question with the answers yes and no.
    pub fn yes_or_no(text: impl Into<String>, yes: S, no: S) -> Self {
        Self::new(text).choice('y', "yes", "yes", yes).choice('n', "no", "no", no)
    }

    /// Adds an answer, as [`Prompt::choice`] does.
    pub fn choice(
        mut self,
        key: impl Into<Option<char>>,
        word: &str,
        label: impl Into<String>,
        meaning: S,
    ) -> Self {
        self.meanings.push(meaning);
        Self { prompt: self.prompt.choice(key, word, label), ..self }
    }

    /// Adds answers given as word, label and meaning. The first nine get a digit as key.
    pub fn numbered(self, answers: impl IntoIterator<Item = (String, String, S)>) -> Self {
        let keys = ('1'..='9').map(Some).chain(std::iter::repeat(None));
        keys.zip(answers).fold(self, |choices, (key, (word, label, meaning))| {
            choices.choice(key, &word, label, meaning)
        })
    }

    /// Keeps only the answers whose labels are `wanted`, and asks `text` in place of the question.
    pub fn narrowed(self, text: impl Into<String>, wanted: impl Fn(&str) -> bool) -> Self {
        let mut prompt = Prompt::new(text);
        let answers = self.prompt.choices.into_iter().zip(self.meanings);
        let meanings;
        (prompt.choices, meanings) = answers.filter(|(choice, _)| wanted(&choice.label)).unzip();
        Self { prompt, meanings }
    }

    /// The question as the player sees it.
    pub fn into_prompt(self) -> Prompt {
        self.prompt
    }

    /// What the operand of `answer` stands for.
    pub fn pick(self, answer: &Action) -> Result<S, Refusal> {
        let mut answers = self.prompt.choices.iter().zip(self.meanings);
        let found = answers.find(|(choice, _)| choice.action.as_str() == answer.operand());
        found.map(|(_, meaning)| meaning).ok_or(Refusal::new("That is not on offer."))
    }
}
