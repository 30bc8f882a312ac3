//! The designer's list as text.

use std::fmt;

use serde_json::Value;

use super::{Listed, Listing};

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
        Ok(())
    }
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
        write_wrapped(f, 4, &facts.collect::<Vec<_>>().join("; "))?;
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

fn write_wrapped(f: &mut fmt::Formatter<'_>, indent: usize, text: &str) -> fmt::Result {
    const WIDTH: usize = 79;
    for line in text.lines() {
        let mut column = 0;
        for word in line.split_whitespace() {
            let length = word.chars().count();
            if column > 0 && column + 1 + length > WIDTH {
                writeln!(f)?;
                column = 0;
            }
            let gap = if column == 0 { indent } else { 1 };
            write!(f, "{:gap$}{word}", "")?;
            column += gap + length;
        }
        writeln!(f)?;
    }
    Ok(())
}
