//! Each game's forms say what its reader accepts: the same keys, choices, ranges and defaults.

use std::collections::BTreeSet;

use grond_core::adventures::workshop::{Purpose, Workshop};
use grond_core::document::{DocumentError, Source};
use grond_eamon::EamonGame;
use grond_imagery::ImageryGame;
use serde_json::{Map, Value, json};

type Table = Map<String, Value>;

/// A game, and all that it makes of a text.
struct Game(&'static dyn Workshop, fn(Source) -> Result<String, DocumentError>);

const GAMES: [Game; 2] = [
    Game(&EamonGame, |source| {
        Ok(before_text(&grond_eamon::adventure::Adventure::read(source, &[])?))
    }),
    Game(&ImageryGame, |source| {
        let read = grond_imagery::adventure::Adventure::read(&source, &[], |it| Err(it.into()))?;
        Ok(before_text(&read))
    }),
];

/// An adventure keeps its file's text last.
fn before_text(adventure: &impl std::fmt::Debug) -> String {
    format!("{adventure:?}").split("Source {").next().unwrap().to_owned()
}

/// A form with some of its choices made.
struct Case<'a> {
    game: &'a Game,
    form: &'a Value,
    chosen: Table,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn key(of: &Value) -> &str {
    of["key"].as_str().unwrap()
}

fn toml(value: &Value) -> String {
    let pair = |(key, value)| format!("{key} = {}", toml(value));
    match value {
        Value::Object(table) => format!("{{{}}}", Vec::from_iter(table.iter().map(pair)).join(",")),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(toml)).join(",")),
        plain => plain.to_string(),
    }
}

/// The words after "use" in an error about an unknown one.
fn offered(error: &DocumentError) -> BTreeSet<String> {
    let (_, words) = error.message().split_once("; use ").unwrap_or_else(|| panic!("{error}"));
    words.replace(" or ", ", ").split(", ").map(str::to_owned).collect()
}

impl Case<'_> {
    /// Reads an adventure in which it has that key too, unless the value is null.
    fn read(&self, key: &str, value: Value) -> Result<String, DocumentError> {
        let mut entry = self.form["fresh"].as_object().unwrap().clone();
        entry.extend(self.chosen.clone());
        entry.extend((!value.is_null()).then(|| (key.to_owned(), value)));
        let mut file = json!({ "title": "T", "room": { "hall": { "up": "home" } } });
        if self.game.0.game() == "imagery" {
            file["library"] = json!([]);
        }
        match (self::key(self.form), self.form["shape"].as_str().unwrap()) {
            ("top", _) => file.as_object_mut().unwrap().extend(entry),
            ("exit", _) => file["room"]["hall"]["north"] = entry.into(),
            ("chain", _) => file["room"]["hall"]["description"] = entry.into(),
            ("goal", _) => file["goal"] = entry.into(),
            (section, "listed") => file[section] = json!([entry]),
            (section, _) => file[section]["one"] = entry.into(),
        }
        let line = |(key, value)| format!("{key} = {}\n", toml(value));
        let text: String = file.as_object().unwrap().iter().map(line).collect();
        (self.game.1)(Source::new("", text))
    }

    /// Each field that applies, with its default.
    fn fields(&self) -> Vec<(&Value, Value)> {
        let (mut values, mut given, mut fields) = (Table::new(), Table::new(), Vec::new());
        for field in list(&self.form["fields"]) {
            let mut only = field["only"].as_object().unwrap().iter();
            if only.all(|(key, words)| list(words).contains(&values[key])) {
                let value = self.chosen.get(key(field)).unwrap_or(&field["default"]);
                if let Some(choice) = list(&field["choices"]).iter().find(|it| it["word"] == *value)
                {
                    given.extend(choice["gives"].as_object().unwrap().clone());
                }
                values.insert(key(field).into(), value.clone());
                fields.push(field);
            }
        }
        let default = |field: &Value| given.get(key(field)).unwrap_or(&field["default"]).clone();
        fields.into_iter().map(|field| (field, default(field))).collect()
    }

    fn with(&self, key: &str, value: &Value) -> Self {
        let mut chosen = self.chosen.clone();
        chosen.insert(key.into(), value.clone());
        Self { chosen, ..*self }
    }

    /// It under each choice of `name`, or else just as it is.
    fn branches(self, name: &str) -> Vec<Self> {
        let fields = self.fields();
        let Some((field, _)) = fields.iter().find(|(field, _)| key(field) == name) else {
            return vec![self];
        };
        // One power that lasts stands for them all.
        let count = if name == "power" { 1 } else { usize::MAX };
        list(&field["choices"]).iter().take(count).map(|it| self.with(name, &it["word"])).collect()
    }
}

fn each_case(test: impl Fn(&Case, &[Value])) {
    for game in &GAMES {
        let forms = serde_json::to_value(game.0.forms()).unwrap();
        for form in list(&forms) {
            let bare = Case { game, form, chosen: Table::new() };
            let mut cases = vec![match key(form) {
                "verb" => bare.with("name", &"dig".into()),
                "goal" => bare.with("text", &"Win.".into()),
                _ => bare,
            }];
            for name in ["type", "class", "rating", "power"] {
                cases = cases.into_iter().flat_map(|case| case.branches(name)).collect();
            }
            cases.iter().for_each(|case| test(case, list(&forms)));
        }
    }
}

#[test]
fn a_form_has_every_key_that_is_read_and_no_other() {
    each_case(|case, forms| {
        let mut keys: BTreeSet<_> = case.fields().iter().map(|it| key(it.0).to_owned()).collect();
        let sections = forms.iter().filter(|it| it["shape"] == "named" || it["shape"] == "listed");
        keys.extend(sections.filter(|_| case.form["shape"] == "top").map(|it| key(it).into()));
        let mut read = offered(&case.read("zzz", 1.into()).unwrap_err());
        // A reader may list the keys of other types too, and then refuse them.
        read.retain(|name| {
            !case.read(name, 1.into()).is_err_and(|it| it.message().starts_with("an item of type"))
        });
        assert_eq!(keys, read, "{} {:?}", key(case.form), case.chosen);
    });
}

#[test]
fn writing_a_default_changes_nothing() {
    each_case(|case, _| {
        let plain = case.read("", Value::Null).unwrap_or_else(|error| panic!("{error}"));
        for (field, default) in case.fields() {
            // Scenery is embedded only once it is in a room.
            let is_scenery = case.chosen.get("type").is_some_and(|it| it == "scenery");
            let name = key(field);
            if !(case.chosen.contains_key(name) || (is_scenery && name == "embedded")) {
                let written = case.read(name, default.clone());
                assert_eq!(written.as_ref(), Ok(&plain), "{name} = {default}, {:?}", case.chosen);
            }
        }
    });
}

#[test]
fn choices_words_and_ranges_are_the_readers() {
    each_case(|case, _| {
        for (field, _) in case.fields() {
            let (name, choices) = (key(field), list(&field["choices"]));
            if !choices.is_empty() {
                let words = choices.iter().map(|it| it["word"].as_str().unwrap().to_owned());
                let read = offered(&case.read(name, "zzz".into()).unwrap_err());
                assert_eq!(words.collect::<BTreeSet<_>>(), read);
            }
            for word in list(&field["words"]) {
                assert_eq!(case.read(name, word.clone()).err(), None);
            }
            if let Ok([least, most]) = serde_json::from_value::<[i64; 2]>(field["range"].clone()) {
                let is_read = |number: i64| case.read(name, number.into()).is_ok();
                let reads = [least - 1, least, most, most + 1].map(is_read);
                assert_eq!(reads, [false, true, true, false], "{name}");
            }
        }
    });
}

#[test]
fn every_template_is_read_and_is_known_for_what_it_is() {
    for Game(workshop, _) in &GAMES {
        for template in workshop.templates() {
            let source = Source::new(&template.name, template.text);
            let claim = GAMES.iter().find_map(|it| Some((it.0.game(), it.0.recognise(&source)?)));
            // A file that shows no game is the first one's.
            let claim = claim.unwrap_or(("eamon", Purpose::Adventure));
            assert_eq!(claim, (workshop.game(), template.purpose), "{}", template.name);
            let found = workshop
                .check(template.purpose, &source, &[], &|it| Err(std::io::Error::other(it)));
            assert!(!found.unwrap().iter().any(|it| it.is_error()), "{}", template.name);
        }
    }
}
