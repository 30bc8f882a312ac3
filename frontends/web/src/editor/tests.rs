//! Edits change what they name, and nothing else.

use grond_core::document::{Document, Source};
use grond_core::prelude::Stream;
use serde_json::{Value, json};

use super::edits::apply;
use super::saving::encoded;

fn edited(text: &str, edits: &str) -> String {
    apply(text, &serde_json::from_str::<Vec<_>>(&format!("[{edits}]")).unwrap()).unwrap()
}

fn set(text: &str, path: &str, value: &str) -> String {
    edited(text, &format!(r#"{{"set": {{"path": {path}, "value": {value}}}}}"#))
}

fn remove(text: &str, path: &str) -> String {
    edited(text, &format!(r#"{{"remove": {{"path": {path}}}}}"#))
}

pub(super) fn tree(text: &str) -> Value {
    let source = Source::new("test", text);
    let document = Document::parse(&source).unwrap_or_else(|error| panic!("{error}\n{text}"));
    serde_json::to_value(document.root()).unwrap()
}

#[test]
fn a_value_changes_under_the_authors_spelling_and_comments() {
    let text = "# Mine\n[Room.Old-Mill] # by the river\n'In the dark'   = 'Hm.' # terse\n";
    let path = r#"["room", "old_mill", "in_the_dark"]"#;
    assert_eq!(set(text, path, r#""Oh.""#), text.replace("Hm.", "Oh."));
    assert_eq!(set(text, path, r#""Hm.""#), text);
}

#[test]
fn inline_and_dotted_tables_stay_so() {
    let inline = "room = { yard = { dark = true } }\n";
    let grown = "room = { yard = { dark = true, up = \"home\" } }\n";
    assert_eq!(set(inline, r#"["room", "yard", "up"]"#, r#""home""#), grown);
    assert_eq!(remove(grown, r#"["room", "yard", "up"]"#), inline);
    let dotted = "room.yard.dark = true\n";
    assert_eq!(
        set(dotted, r#"["room", "loft"]"#, r#"{"up": "home"}"#),
        "room.yard.dark = true\nroom.loft = { up = \"home\" }\n"
    );
}

#[test]
fn a_key_is_found_under_any_spelling_of_its_section() {
    let text = "[room.a]\n[[Hint]]\nn = 1\n[ROOM.b]\nn = 1\n[[hint]]\nn = 2\n[[Hint]]\nn = 3\n";
    assert_eq!(tree(&set(text, r#"["room", "b", "n"]"#, "5"))["room"]["b"]["n"], 5);
    assert_eq!(tree(&remove(text, r#"["hint", 1]"#))["Hint"], json!([{"n": 1}, {"n": 3}]));
}

#[test]
fn a_new_section_follows_the_last_of_its_kind() {
    let text = "title = 'T'\n\n[room.a]\n\n[monster.m]\n";
    assert_eq!(
        set(text, r#"["room", "b"]"#, r#"{"name": "B", "dark": true}"#),
        "title = 'T'\n\n[room.a]\n\n[room.b]\nname = \"B\"\ndark = true\n\n[monster.m]\n"
    );
    for (path, value, added) in [
        (r#"["item", "i"]"#, "{}", "\n[item.i]\n"),
        (r#"["effect", "e"]"#, r#""Boo.""#, "\n[effect]\ne = \"Boo.\"\n"),
        (r#"["verb", 0]"#, r#"{"name": "dig"}"#, "\n[[verb]]\nname = \"dig\"\n"),
    ] {
        assert_eq!(set(text, path, value), format!("{text}{added}"));
    }
}

#[test]
fn a_list_of_one_without_brackets_can_grow() {
    for text in ["[verb]\nname = 'dig'\n", "verb = { name = 'dig' }\n", "verb.name = 'dig'\n"] {
        let grown = set(text, r#"["verb", 1]"#, r#"{"name": "ring"}"#);
        assert_eq!(tree(&grown)["verb"], json!([{"name": "dig"}, {"name": "ring"}]));
    }
}

#[test]
fn a_list_keeps_its_comments() {
    let text = "do = [\n  'a', # first\n  'b',\n  # last\n  'c',\n]\n";
    let with = |list| set(text, r#"["do"]"#, list);
    assert_eq!(with(r#"["a", "x", "c"]"#), text.replace("'b'", "'x'"));
    assert_eq!(with(r#"["a", "c"]"#), text.replace("  'b',\n", ""));
    assert_eq!(with(r#"["a", "b", "c", "d"]"#), text.replace("]", "  \"d\",\n]"));
}

#[test]
fn a_moved_or_added_item_leaves_each_comment_with_its_own() {
    let text = "do = [\n  # why\n  'a', # first\n  'b' # second\n]\n";
    let moved = "do = [\n  'b', # second\n  # why\n  'a' # first\n]\n";
    assert_eq!(edited(text, r#"{"swap": {"path": ["do", 0]}}"#), moved);
    assert_eq!(set(text, r#"["do"]"#, r#"["b", "a"]"#), moved);
    let grown = text.replace("'b' # second\n", "'b', # second\n  \"c\"\n");
    assert_eq!(set(text, r#"["do", 2]"#, r#""c""#), grown);
    assert_eq!(set("do = 'a' # one\n", r#"["do"]"#, r#"["a", "b"]"#), "do = ['a', \"b\"] # one\n");
}

#[test]
fn lists_of_any_layout_lose_only_the_item_that_is_removed() {
    for (text, without_first, without_last) in [
        ("a = [1,2] # c", "a = [2] # c", "a = [1] # c"),
        ("a = [\n 1, 2, # c\n]", "a = [\n 2, # c\n]", "a = [\n 1, # c\n]"),
        ("a = [1, # one\n 2] # c", "a = [2] # c", "a = [1 # one\n ] # c"),
        ("a = [ 1 # one\n, 2 # two\n]", "a = [ 2 # two\n]", "a = [ 1 # one\n \n]"),
    ] {
        assert_eq!(remove(text, r#"["a", 0]"#), without_first);
        assert_eq!(remove(text, r#"["a", 1]"#), without_last);
    }
}

#[test]
fn a_list_of_names_becomes_a_table_around_its_comments() {
    let text = "v = [\n  'a', # first\n  'b',\n]\n";
    assert_eq!(
        set(text, r#"["v"]"#, r#"{"a": 0, "b": 5}"#),
        "v = {\n  a = 0, # first\n  b = 5,\n}\n"
    );
}

#[test]
fn a_key_with_a_comment_is_given_its_default_rather_than_removed() {
    let untick = r#"{"remove": {"path": ["n", "secret"], "or": false, "bare": "to"}}"#;
    let dotted = "n.to = 'a' # way\nx = 1\nn.secret = true # hush\n";
    assert_eq!(edited(dotted, untick), dotted.replace("true", "false"));
    assert_eq!(edited("n = { to = 'a', secret = true } # way\n", untick), "n = 'a' # way\n");
}

#[test]
fn an_entry_outlives_its_last_dotted_key() {
    let text = "room.a.dark = true\nroom.b = {}\n";
    assert_eq!(remove(text, r#"["room", "a", "dark"]"#), "room.a = {}\nroom.b = {}\n");
}

#[test]
fn a_banner_outlives_what_it_stood_over() {
    let text =
        "# Top\n\n# Who\nauthor = 'A'\ntitle = 'T'\n\n# Rooms\n\n# First\n[room.a]\n\n[room.b]\n";
    assert_eq!(remove(text, r#"["author"]"#), text.replace("# Who\nauthor = 'A'\n", ""));
    let one = remove(text, r#"["room", "a"]"#);
    assert_eq!(one, text.replace("# First\n[room.a]\n\n", ""));
    assert!(remove(&one, r#"["room", "b"]"#).ends_with("title = 'T'\n\n# Rooms\n"));
}

#[test]
fn a_renamed_section_keeps_its_place_and_what_it_holds() {
    let text = "# A\n[room.a] # a\nx = 1\n[room.a.fields]\ny = 2\n\n[room.b]\n";
    let rename = |to| format!(r#"[{{"rename": {{"path": ["room", "A"], "to": "{to}"}}}}]"#);
    let renamed = |to| apply(text, &serde_json::from_str::<Vec<_>>(&rename(to)).unwrap());
    assert_eq!(renamed("z"), Ok(text.replace("room.a", "room.z")));
    assert_eq!(renamed("B"), Err("that name is taken"));
}

#[test]
fn swapped_sections_take_their_own_comments_along() {
    let text = "# All\n\n# One\n[[t]]\nn = 1\n[t.do]\nx = 1\n\n# Two\n[[t]]\nn = 2\n";
    assert_eq!(
        edited(text, r#"{"swap": {"path": ["t", 0]}}"#),
        "# All\n\n# Two\n[[t]]\nn = 2\n\n# One\n[[t]]\nn = 1\n[t.do]\nx = 1\n"
    );
}

#[test]
fn any_edit_of_any_layout_is_refused_or_reads_back() {
    let layouts = [
        "a = 1.5\nb = [1, { a = 'x' }]\n[c]\na.b = 1\n[[c.b]]\na = []\n",
        "a.a = { b = [[1], 2] } # x\n[[b]]\n[[b]]\nc = 1\n[b.a]\n[c.a]\n",
    ];
    let steps = [json!("a"), json!("b"), json!("c"), json!(0), json!(1)];
    let values = [
        json!(3),
        json!("A \"sign\":\nKEEP OUT\n\nIt is old."),
        json!([]),
        json!(["x", { "a": [true] }]),
        json!({ "a": { "b": 1 }, "c": "x" }),
    ];
    let (mut dice, mut read_back) = (Stream::new(1, "edits"), 0);
    for layout in layouts.into_iter().cycle().take(300) {
        let mut text = layout.to_owned();
        for _ in 0..4 {
            let path: Vec<_> = (0..dice.die(3)).map(|_| dice.pick(&steps).unwrap()).collect();
            let value = dice.pick(&values).unwrap();
            let edit = match dice.die(6) {
                1 => json!({ "remove": { "path": path } }),
                2 => json!({ "swap": { "path": path } }),
                3 => json!({ "rename": { "path": path, "to": "c" } }),
                _ => json!({ "set": { "path": path, "value": value } }),
            };
            let Ok(new) = apply(&text, &[serde_json::from_value(edit.clone()).unwrap()]) else {
                continue;
            };
            let after = tree(&new);
            if edit.get("set").is_some() && path.iter().all(|step| step.is_string()) {
                let found = path.iter().fold(&after, |it, key| &it[key.as_str().unwrap()]);
                assert_eq!(found, value, "{edit} on\n{text}");
                read_back += 1;
            }
            text = new;
        }
    }
    assert!(read_back > 100);
}

#[test]
fn a_file_keeps_its_line_ends_its_mark_and_its_encoding() {
    assert_eq!(encoded("é\n", b"x\n"), "é\n".as_bytes());
    assert_eq!(encoded("un café\n", b"un th\xe9\r\n"), b"un caf\xe9\r\n");
    assert_eq!(encoded("un café ☕\n", b"un th\xe9\r\n"), "un café ☕\r\n".as_bytes());
    assert_eq!(encoded("a\n", b"\xef\xbb\xbfx\r\n"), b"\xef\xbb\xbfa\r\n");
    assert_eq!(encoded("a\n", b"\xff\xfe\r\0\n\0"), b"\xff\xfea\0\r\0\n\0");
    assert_eq!(encoded("a\n", b"\xfe\xff\0\n"), b"\xfe\xff\0a\0\n");
}
