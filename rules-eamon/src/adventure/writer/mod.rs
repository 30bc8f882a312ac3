//! Writing an adventure in Grond's own format, so that reading it gives the same adventure.

pub(super) mod rooms;
mod things;
mod triggers;

use std::collections::BTreeMap;
use std::fmt::Display;

use grond_documents::writing::{key, list, passage, string, table};

use crate::prelude::*;

impl Adventure {
    /// The adventure as one file in Grond's TOML, which lists and plays the same. Its repairs are
    /// written out, and the triggers and walkthroughs of its scripts are taken in.
    ///
    /// One that was read from TOML gives that file as it is, without its scripts.
    /// [`lost_in`](Self::lost_in) tells whether anything did not carry over.
    ///
    /// ```
    /// use grond_core::document::Source;
    /// use grond_eamon::adventure::Adventure;
    ///
    /// let json = r#"[{"model": "adventure.room", "fields": {"room_id": 1, "name": "Attic"}}]"#;
    /// let imported = Adventure::read(Source::new("attic.json", json), &[])?;
    /// let copy = Adventure::read(Source::new("attic.toml", imported.to_toml()), &[])?;
    /// assert!(imported.lost_in(&copy).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_toml(&self) -> String {
        self.written(&self.scripts)
    }

    /// The adventure as TOML, less the triggers of its scripts, which must still go with it.
    pub fn to_toml_without_scripts(&self) -> String {
        self.written(&[])
    }

    fn written(&self, scripts: &[Source]) -> String {
        if let Some(file) = &self.own_file {
            return file.text().to_owned();
        }
        let mut writer = Writer { adventure: self, rooms: rooms::ids(self), text: String::new() };
        // They were read once already, so none is passed over.
        let scripts: Vec<_> = scripts.iter().filter_map(|it| Document::parse(it).ok()).collect();
        writer.heading();
        writer.variables(&scripts);
        writer.rooms();
        writer.artifacts();
        writer.monsters();
        writer.effects();
        writer.hints();
        writer.triggers(&scripts);
        writer.walkthroughs(&scripts);
        writer.text
    }
}

struct Writer<'a> {
    adventure: &'a Adventure,
    /// The id of each room.
    rooms: Vec<String>,
    text: String,
}

/// Whether the numbers can be written: the reader sorts by them, and takes no two alike.
fn can_number(numbers: impl Iterator<Item = i64> + Clone) -> bool {
    numbers.clone().is_sorted_by(|a, b| a < b) && numbers.map(i32::try_from).all(|it| it.is_ok())
}

impl Writer<'_> {
    fn section(&mut self, kind: &str, id: &str, number: Option<i64>) {
        self.text += &format!("\n[{kind}.{}]\n", key(id));
        self.set_some("number", number);
    }

    fn set(&mut self, name: &str, value: impl Display) {
        self.text += &format!("{} = {value}\n", key(name));
    }

    fn set_some(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.set(name, value);
        }
    }

    /// Leaves out a value that is the default.
    fn set_unless<T: Display + PartialEq>(&mut self, name: &str, value: T, default: T) {
        self.set_some(name, Some(value).filter(|value| *value != default));
    }

    /// Leaves out an empty list.
    fn set_list(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        self.set_unless(name, list(values), list([]));
    }

    fn thing(&self, id: Id) -> String {
        string(self.adventure.entry(id).map_or("player", |entry| &entry.key))
    }

    fn effect_id(&self, effect: usize) -> String {
        format!("effect-{}", self.adventure.effects[effect].number)
    }

    fn text_keys(&self, text: &Text) -> Vec<(&'static str, String)> {
        let body = (!text.body.is_empty()).then(|| ("text", passage(&text.body)));
        let then = text.then.map(|sequel| ("then", string(&self.effect_id(sequel.effect))));
        let inline = text.then.filter(|sequel| sequel.inline).map(|_| ("inline", "true".into()));
        [body, then, inline].into_iter().flatten().collect()
    }

    fn text(&self, text: &Text) -> String {
        if text.then.is_some() { table(self.text_keys(text)) } else { passage(&text.body) }
    }

    fn set_texts(&mut self, name: &str, texts: &[Text]) {
        match texts {
            [text] => self.set(name, self.text(text)),
            _ => self.set_list(name, texts.iter().map(|text| self.text(text)).collect::<Vec<_>>()),
        }
    }

    fn set_description(&mut self, text: &Text) {
        self.set_unless("description", self.text(text), passage(""));
    }

    fn set_fields(&mut self, fields: &Fields) {
        let value = |value: &FieldValue| match value {
            FieldValue::Number(number) => number.to_string(),
            FieldValue::Text(text) => passage(text),
        };
        let fields: BTreeMap<_, _> = fields.iter().map(|(name, it)| (folded(name), it)).collect();
        let fields = table(fields.iter().map(|(name, field)| (&**name, value(field))));
        self.set_unless("fields", fields, table([]));
    }

    fn heading(&mut self) {
        let adventure = self.adventure;
        self.set("format", 1);
        self.set("title", string(&adventure.title));
        self.set_unless("author", string(&adventure.author), string(""));
        self.set_unless("imported", adventure.imported, false);
        self.set_list("intro", adventure.intro.iter().map(|page| passage(page)));
        self.set_some("goal", adventure.goal.as_deref().map(passage));
        self.set_some("start", self.rooms.get(adventure.start.index()).map(|id| string(id)));
    }

    fn effects(&mut self) {
        let effects = &self.adventure.effects;
        let is_numbered = can_number(effects.iter().map(|effect| effect.number));
        for (index, effect) in effects.iter().enumerate() {
            self.section("effect", &self.effect_id(index), is_numbered.then_some(effect.number));
            for (name, value) in self.text_keys(&effect.text) {
                self.set(name, value);
            }
        }
    }

    fn hints(&mut self) {
        let hints = &self.adventure.hints;
        let is_numbered = can_number(hints.iter().map(|hint| hint.number));
        for hint in hints {
            self.text += "\n[[hint]]\n";
            self.set_some("number", is_numbered.then_some(hint.number));
            let question = if hint.question.is_empty() { "?" } else { &hint.question };
            self.set("question", string(question));
            self.set_list("answers", hint.answers.iter().map(|answer| passage(answer)));
        }
    }
}
