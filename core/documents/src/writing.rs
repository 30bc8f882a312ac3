//! Values in TOML, laid out as a person would write them.

use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

/// The column at which text is wrapped.
const WIDTH: usize = 96;
/// The most characters of a text or a list that stays on the line of its key.
const SHORT: usize = 78;

/// A string on one line.
pub fn string(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

/// A key, in quotes only if it needs them.
pub fn key(name: &str) -> String {
    let key = TomlKeyBuilder::new(name);
    key.as_unquoted().unwrap_or_else(|| key.as_basic()).to_toml_key()
}

/// A list of values that are written already: on one line if it is short, or else one to a line.
pub fn list(values: impl IntoIterator<Item = String>) -> String {
    let values: Vec<String> = values.into_iter().collect();
    match values.join(", ") {
        line if line.len() <= SHORT && !line.contains('\n') => format!("[{line}]"),
        _ => format!("[\n  {},\n]", values.join(",\n  ")),
    }
}

/// An inline table of keys, and of values that are written already.
pub fn table<'a>(pairs: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let pair = |(name, value)| format!("{} = {value}", key(name));
    let pairs: Vec<String> = pairs.into_iter().map(pair).collect();
    if pairs.is_empty() { "{}".into() } else { format!("{{ {} }}", pairs.join(", ")) }
}

/// A passage as a TOML string, wrapped so that [reflowing](crate::clean::reflowed) gives back this text.
///
/// ```
/// use grond_documents::writing::passage;
///
/// assert_eq!(passage("It says:\nNO ENTRY"), "\"\"\"\n  It says:\n  | NO ENTRY\"\"\"");
/// ```
pub fn passage(text: &str) -> String {
    let flows = |text: &str| {
        !text.is_empty() && text.trim() == text && !text.contains('\n') && !text.starts_with('|')
    };
    if text.is_empty() || (flows(text) && text.chars().count() <= SHORT) {
        return string(text);
    }
    let line = |(index, line)| match line {
        line if index == 0 && flows(line) => format!("  {}", wrapped(line, "\n  ")),
        "" => "  |".to_owned(),
        line => format!("  | {}", wrapped(line, " \\\n    ")),
    };
    let paragraph =
        |text| str::split(text, '\n').enumerate().map(line).collect::<Vec<_>>().join("\n");
    // The line feed in front makes the library open every string in one way.
    let quoted = TomlStringBuilder::new(&format!("\n{text}")).as_ml_basic().to_toml_value();
    let escaped = &quoted["\"\"\"\n\n".len()..quoted.len() - "\"\"\"".len()];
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
    use grond_core::chance::Stream;

    use super::passage;
    use crate::clean;
    use crate::source::Source;
    use crate::tree::Document;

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
