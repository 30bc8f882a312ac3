//! What holds for any edit of any commented file. `browser/comments.test.js` types through the page.

use grond_core::prelude::Stream;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::edits::apply;
use super::tests::tree;

/// A generated file. Each comment is unique, and is noted with the path of what it is about.
struct Writer {
    dice: Stream,
    comments: Vec<(String, Vec<Value>)>,
    values: usize,
}

fn with(path: &[Value], step: impl Into<Value>) -> Vec<Value> {
    [path, &[step.into()]].concat()
}

impl Writer {
    fn one_in(&mut self, sides: i32) -> bool {
        self.dice.die(sides as _) == 1
    }

    fn comment(&mut self, about: &[Value], before: &str, after: &str) -> String {
        if self.one_in(2) {
            return String::new();
        }
        let comment = format!("# <{}>", self.comments.len());
        self.comments.push((comment.clone(), about.to_vec()));
        format!("{before}{comment}{after}")
    }

    /// A line, with comments above and beside it.
    fn line(&mut self, path: &[Value], indent: &str, text: &str) -> String {
        let (above, beside) = (self.comment(path, indent, "\n"), self.comment(path, "  ", ""));
        format!("{above}{indent}{text}{beside}\n")
    }

    fn value(&mut self, path: &[Value], depth: usize) -> String {
        self.values += 1;
        let is_list = self.one_in(2);
        if depth == 0 || self.one_in(2) {
            let number = self.values;
            let spellings = [format!("{number}"), format!("'v{number}'"), format!("\"#{number}\"")];
            return self.dice.pick(&spellings).unwrap().clone();
        }
        let (is_tall, has_last_comma) = (self.one_in(2), self.one_in(2));
        let count = self.dice.die(3) as usize;
        let mut parts = Vec::new();
        for (index, key) in ["a", "b", "c"].into_iter().enumerate().take(count) {
            let path = if is_list { with(path, index) } else { with(path, key) };
            let value = self.value(&path, depth - 1);
            let entry = if is_list { value } else { format!("{key} = {value}") };
            let comma = if index + 1 < count || (is_tall && has_last_comma) { "," } else { "" };
            let entry = entry + comma;
            parts.push(if is_tall { self.line(&path, "    ", &entry) } else { entry });
        }
        match (is_list, is_tall) {
            (true, true) => format!("[\n{}]", parts.concat()),
            (true, false) => format!("[{}]", parts.join(" ")),
            (false, true) => format!("{{\n{}}}", parts.concat()),
            (false, false) => format!("{{ {} }}", parts.join(" ")),
        }
    }

    /// Plain keys among dotted ones, which are interleaved and spelt in several ways.
    fn pairs(&mut self, table: &[Value]) -> String {
        let keys = [("d . a", "d.a"), ("x", "x"), ("e.a", "e.a"), ("'d'.b", "d.b"), ("Y", "y")];
        let mut text = String::new();
        for (written, key) in keys.into_iter().chain([("e.b", "e.b")]) {
            if self.one_in(3) {
                continue;
            }
            let path = key.split('.').fold(table.to_vec(), |path, key| with(&path, key));
            let pair = format!("{written} = {}", self.value(&path, 2));
            text += &self.comment(table, "\n", "\n\n");
            text += &self.line(&path, "", &pair);
        }
        text
    }

    fn file(&mut self) -> String {
        let mut text = format!("title = 't'\n{}", self.pairs(&[]));
        for (header, path) in [
            ("[room.a]", json!(["room", "a"])),
            ("[[t]]", json!(["t", 0])),
            ("[t.sub]", json!(["t", 0, "sub"])),
            ("[ Room . b ]", json!(["room", "b"])),
            ("[[t]]", json!(["t", 1])),
        ] {
            let path = path.as_array().unwrap();
            text += &format!("\n{}", self.comment(&[], "", "\n\n"));
            text += &self.line(path, "", header);
            text += &self.pairs(path);
        }
        text
    }
}

fn read(text: &str) -> Value {
    serde_json::from_str(&tree(text).to_string().to_lowercase()).unwrap()
}

fn at<'a>(tree: &'a mut Value, path: &[Value]) -> &'a mut Value {
    path.iter().fold(tree, |it, step| match step.as_str() {
        Some(key) => &mut it[key],
        None => &mut it[step.as_u64().unwrap() as usize],
    })
}

fn paths(value: &Value, path: &[Value]) -> Vec<Vec<Value>> {
    let inner: Vec<(Value, &Value)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(at, it)| (at.into(), it)).collect(),
        Value::Object(pairs) => pairs.iter().map(|(key, it)| (key.as_str().into(), it)).collect(),
        _ => Vec::new(),
    };
    let all = |(step, it)| [vec![with(path, Value::clone(&step))], paths(it, &with(path, step))];
    inner.into_iter().flat_map(all).flatten().collect()
}

fn edit(text: &str, edit: &Value) -> String {
    let edits = [serde_json::from_value(edit.clone()).unwrap()];
    apply(text, &edits).unwrap_or_else(|why| panic!("{why}: {edit} on\n{text}"))
}

fn set(path: &[Value], value: impl Into<Value>) -> Value {
    json!({ "set": { "path": path, "value": value.into() } })
}

/// Makes every kind of edit at one path.
fn check(text: &str, comments: &[(String, Vec<Value>)], path: &[Value]) {
    let (last, holder) = path.split_last().unwrap();
    let before = read(text);
    let old = at(&mut before.clone(), path).take();
    // The edit gives what `expect` makes of the holder, and keeps the comments outside `deleted`.
    let made = |change: &Value, deleted: Option<&[Value]>, expect: &dyn Fn(&mut Value)| {
        let (new, mut expected) = (edit(text, change), before.clone());
        expect(&mut expected);
        assert_eq!(read(&new), expected, "{change} on\n{text}\ngave\n{new}");
        for (comment, about) in comments {
            let is_deleted = deleted.is_some_and(|it| about.starts_with(it));
            let count = new.matches(comment).count();
            assert!(
                count == 1 || (is_deleted && count == 0),
                "{comment}: {change} on\n{text}\ngave\n{new}"
            );
        }
        new
    };
    let setting =
        |value: Value| made(&set(path, value.clone()), None, &|it| *at(it, path) = value.clone());
    let restores = |new: &str, back: &Value| assert_eq!(edit(new, back), text, "{back}");

    if !old.is_array() {
        setting(json!([old, "more"]));
    }
    setting(json!({ "to": old, "secret": true }));
    setting(json!("other"));
    let inner_key = with(path, "new");
    match &old {
        Value::Number(_) => restores(&setting(json!(-1)), &set(path, old.clone())),
        Value::String(_) => restores(&setting(json!("new")), &set(path, old.clone())),
        Value::Object(_) => {
            let grown =
                made(&set(&inner_key, json!({})), None, &|it| *at(it, &inner_key) = json!({}));
            restores(&grown, &json!({ "remove": { "path": inner_key } }));
        }
        Value::Array(items) => {
            let end = with(path, items.len());
            let push = |it: &mut Value| at(it, path).as_array_mut().unwrap().push(json!({}));
            let grown = made(&set(&end, json!({})), None, &push);
            // A line that has grown too long is broken for good.
            if path == [json!("t")] || grown.lines().count() <= text.lines().count() + 1 {
                restores(&grown, &json!({ "remove": { "path": end } }));
            }
            setting(items.iter().rev().cloned().collect());
        }
        _ => {}
    }

    let siblings = at(&mut before.clone(), holder).take();
    if let (Some(index), Some(items)) = (last.as_u64(), siblings.as_array()) {
        let (index, swap) = (index as usize, json!({ "swap": { "path": path } }));
        if index + 1 < items.len() {
            let swapped =
                |it: &mut Value| at(it, holder).as_array_mut().unwrap().swap(index, index + 1);
            restores(&made(&swap, None, &swapped), &swap);
        }
    }
    made(&json!({ "remove": { "path": path } }), Some(path), &|tree| {
        match at(tree, holder) {
            Value::Array(items) => _ = items.remove(last.as_u64().unwrap() as usize),
            table => _ = table.as_object_mut().unwrap().remove(last.as_str().unwrap()),
        }
        // A kind of entry, such as `room`, is not written once it has none.
        if let [Value::String(kind)] = holder
            && ["d", "e"].contains(&&**kind)
            && tree[kind] == json!({})
        {
            tree.as_object_mut().unwrap().remove(kind);
        }
    });
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn an_edit_keeps_every_other_comment_and_its_reverse_restores_the_bytes(seed: u64) {
        let mut writer = Writer { dice: Stream::new(seed, "file"), comments: Vec::new(), values: 0 };
        let text = writer.file();
        let all = paths(&read(&text), &[]);
        for _ in 0..5 {
            check(&text, &writer.comments, writer.dice.pick(&all).unwrap());
        }
    }
}
