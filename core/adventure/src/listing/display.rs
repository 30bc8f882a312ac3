//! The designer's list as text.

use std::fmt;

use serde_json::Value;
use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::{Listed, ListedVerb, Listing};
use crate::triggers::Label;

const WIDTH: usize = 79;

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        if !self.author.is_empty() {
            writeln!(f, "by {}", self.author)?;
        }
        for page in &self.intro {
            writeln!(f)?;
            write_wrapped(f, 0, page)?;
        }
        if let Some(goal) = &self.goal {
            writeln!(f)?;
            write_wrapped(f, 0, &format!("Goal: {goal}"))?;
        }
        let sections = [
            ("Room", &self.rooms),
            (self.item_noun, &self.items),
            ("Monster", &self.monsters),
            ("Effect", &self.effects),
            ("Hint", &self.hints),
        ];
        for (kind, section) in sections {
            writeln!(f, "\n== {kind}s: {} ==", section.len())?;
            section.iter().try_for_each(|listed| write!(f, "\n{kind} {listed}"))?;
        }
        self.write_script(f)
    }
}

impl Listing {
    /// Most imported adventures have no script, so an empty part gets no heading.
    fn write_script(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.variables.is_empty() {
            writeln!(f, "\n== Variables: {} ==\n", self.variables.len())?;
            self.variables.iter().try_for_each(|(name, start)| writeln!(f, "{name} = {start}"))?;
        }
        if !self.verbs.is_empty() {
            writeln!(f, "\n== Verbs: {} ==\n", self.verbs.len())?;
        }
        for ListedVerb { name, synonyms, help } in &self.verbs {
            writeln!(f, "{}", [std::slice::from_ref(name), synonyms].concat().join(", "))?;
            write_wrapped(f, 2, help)?;
        }
        if !self.triggers.is_empty() {
            writeln!(f, "\n== Triggers: {} ==", self.triggers.len())?;
        }
        self.triggers.iter().try_for_each(|label| write_trigger(f, label))
    }
}

fn write_trigger(f: &mut fmt::Formatter<'_>, label: &Label) -> fmt::Result {
    let trigger = &label.wording;
    let name = trigger.name.as_ref().map_or_else(String::new, |name| format!(": {name}"));
    writeln!(f, "\nTrigger {}{name}{}", label.number, if trigger.once { " (once)" } else { "" })?;
    let parts = [
        ("when", &trigger.when[..]),
        ("if", trigger.condition.as_slice()),
        ("do", &trigger.then),
        ("else", &trigger.otherwise),
    ];
    for (key, lines) in parts {
        for (key, line) in std::iter::once(key).chain(std::iter::repeat("")).zip(lines) {
            write_words(f, (&format!("    {key:4} "), 11), line.split_whitespace())?;
        }
    }
    Ok(())
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => writeln!(f, "{}: {name}", self.id)?,
            None => writeln!(f, "{}", self.id)?,
        }
        for text in self.description.iter().chain(&self.text) {
            write_wrapped(f, 2, text)?;
        }
        let facts =
            self.facts.0.iter().map(|(name, value)| match (name.replace('_', " "), value) {
                (name, Value::Bool(_)) => name,
                // In JSON, `id` is the number. A reader would take "key" for a lock's.
                (name, value) if name == "key" => format!("id: {}", in_words(value)),
                (name, value) => format!("{name}: {}", in_words(value)),
            });
        write_facts(f, &facts.collect::<Vec<_>>())?;
        for exit in self.exits.iter().flatten() {
            writeln!(f, "    {:<9} {}", exit.direction.name(), exit.in_words)?;
        }
        Ok(())
    }
}

fn in_words(value: &Value) -> String {
    let parts: Vec<String> = match value {
        Value::String(text) => return text.clone(),
        Value::Array(values) => values.iter().map(in_words).collect(),
        Value::Object(values) => {
            values.iter().map(|(name, value)| format!("{name} = {}", in_words(value))).collect()
        }
        value => return value.to_string(),
    };
    parts.join(", ")
}

/// A fact is broken over two lines only if it is too long for one.
fn write_facts(f: &mut fmt::Formatter<'_>, facts: &[String]) -> fmt::Result {
    const INDENT: usize = 4;
    let Some((last, rest)) = facts.split_last() else { return Ok(()) };
    let facts: Vec<_> = rest.iter().map(|fact| format!("{fact};")).chain([last.clone()]).collect();
    let pieces = facts.iter().flat_map(|fact| {
        let fits = INDENT + fact.chars().count() <= WIDTH && !fact.contains('\n');
        if fits { vec![fact.as_str()] } else { fact.split_whitespace().collect() }
    });
    write_words(f, (&" ".repeat(INDENT), INDENT), pieces)
}

fn write_wrapped(f: &mut fmt::Formatter<'_>, indent: usize, text: &str) -> fmt::Result {
    text.lines()
        .try_for_each(|line| write_words(f, (&" ".repeat(indent), indent), line.split_whitespace()))
}

/// Writes words in lines. The first line starts with `lead`, and the others at column `indent`.
fn write_words<'a>(
    f: &mut fmt::Formatter<'_>,
    (lead, indent): (&str, usize),
    words: impl Iterator<Item = &'a str>,
) -> fmt::Result {
    let words: Vec<_> = words.map(|word| Word { whitespace: " ", ..Word::from(word) }).collect();
    let widths = [lead.len(), indent].map(|start| (WIDTH - start) as f64);
    let mut lead = lead.to_owned();
    for line in wrap_first_fit(&words, &widths) {
        let text = lead + &line.iter().map(|it| it.word).collect::<Vec<_>>().join(" ");
        writeln!(f, "{}", text.trim_end())?;
        lead = " ".repeat(indent);
    }
    Ok(())
}
