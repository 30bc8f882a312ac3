//! Text in TOML, laid out as a person would write it.

/// The column at which text is wrapped.
const WIDTH: usize = 96;
/// The most characters of a text that stays on the line of its key.
const SHORT: usize = 78;

/// A passage as a TOML string, wrapped so that [reflowing](crate::clean::reflowed) gives back this text.
///
/// ```
/// use grond_core::document::toml_passage;
///
/// assert_eq!(toml_passage("It says:\nNO ENTRY"), "\"\"\"\n  It says:\n  | NO ENTRY\"\"\"");
/// ```
pub fn toml_passage(text: &str) -> String {
    let flows = |text: &str| {
        !text.is_empty() && text.trim() == text && !text.contains('\n') && !text.starts_with('|')
    };
    if text.is_empty() || (flows(text) && text.chars().count() <= SHORT) {
        // TOML has every escape that JSON writes.
        return serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f");
    }
    let line = |(index, line)| match line {
        line if index == 0 && flows(line) => format!("  {}", wrapped(line, "\n  ")),
        "" => "  |".to_owned(),
        line => format!("  | {}", wrapped(line, " \\\n    ")),
    };
    let paragraph =
        |text| str::split(text, '\n').enumerate().map(line).collect::<Vec<_>>().join("\n");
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
    use grond_core::chance::Stream;

    use super::toml_passage;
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
            let source = Source::new("test", format!("text = {}", toml_passage(&text)));
            let document = Document::parse(&source).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(document.root().need("text").unwrap().text().unwrap(), text);
        }
    }
}
