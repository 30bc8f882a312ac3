//! TOML's strings and keys, laid out as a person would write them.

/// The column at which text is wrapped.
const WIDTH: usize = 96;
/// The most characters of a text that stays on the line of its key.
const SHORT: usize = 78;

/// A string on one line.
pub(super) fn string(text: &str) -> String {
    // TOML has every escape that JSON writes.
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

/// A key, in quotes only if it needs them.
pub(super) fn key(name: &str) -> String {
    let is_bare = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    if !name.is_empty() && name.chars().all(is_bare) { name.to_owned() } else { string(name) }
}

/// Values in brackets: on one line if they are short, or else one to a line.
pub(super) fn list(values: impl IntoIterator<Item = String>) -> String {
    let values: Vec<String> = values.into_iter().collect();
    match values.join(", ") {
        line if line.len() <= SHORT && !line.contains('\n') => format!("[{line}]"),
        _ => format!("[\n  {},\n]", values.join(",\n  ")),
    }
}

/// An inline table.
pub(super) fn table<'a>(pairs: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let pair = |(name, value)| format!("{} = {value}", key(name));
    let pairs: Vec<String> = pairs.into_iter().map(pair).collect();
    if pairs.is_empty() { "{}".into() } else { format!("{{ {} }}", pairs.join(", ")) }
}

/// A passage, wrapped so that reflowing it gives back exactly this text.
pub(super) fn passage(text: &str) -> String {
    let flows = |text: &str| {
        !text.is_empty() && text.trim() == text && !text.contains('\n') && !text.starts_with('|')
    };
    if text.is_empty() || (flows(text) && text.chars().count() <= SHORT) {
        return string(text);
    }
    let paragraph = |paragraph: &str| {
        if flows(paragraph) {
            return format!("  {}", wrapped(paragraph, "\n  "));
        }
        let kept = |line| match line {
            "" => "  |".to_owned(),
            line => format!("  | {}", wrapped(line, " \\\n    ")),
        };
        paragraph.split('\n').map(kept).collect::<Vec<_>>().join("\n")
    };
    let escaped = text.replace('\\', "\\\\").replace("\"\"", "\"\\\"");
    let paragraphs: Vec<String> = escaped.split("\n\n").map(paragraph).collect();
    format!("\"\"\"\n{}\"\"\"", paragraphs.join("\n\n"))
}

/// A line that is broken only at a single space, and never before a `|`.
fn wrapped(line: &str, line_break: &str) -> String {
    let (mut all, mut column) = (String::new(), 0);
    for (index, word) in line.split(' ').enumerate() {
        let length = word.chars().count();
        let may_break = all.ends_with(|c: char| !c.is_whitespace())
            && word.starts_with(|c: char| !c.is_whitespace() && c != '|');
        if may_break && column + length > WIDTH {
            all += line_break;
            column = 0;
        } else if index > 0 {
            all.push(' ');
        }
        all += word;
        column += length + 1;
    }
    all
}

#[cfg(test)]
mod tests {
    use grond_core::document::{Document, Source, clean};
    use grond_core::prelude::Stream;

    use super::passage;

    #[test]
    fn any_text_is_read_back_as_it_was() {
        let parts =
            ["word", "lengthier-by-far", " ", " ", " ", "\n", "\"", "\\", "|", "\u{a0}", "é"];
        let mut dice = Stream::new(1, "passages");
        for _ in 0..2000 {
            let text: String = (0..dice.die(80)).map(|_| *dice.pick(&parts).unwrap()).collect();
            let text = clean(&text);
            let source = Source::new("test", format!("text = {}", passage(&text)));
            let document = Document::parse(&source).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(document.root().need("text").unwrap().text().unwrap(), text);
        }
    }
}
