//! TOML's strings and keys, laid out as a person would write them.

pub(super) use grond_core::document::toml_passage as passage;

/// The most characters of a list that stays on the line of its key.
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
