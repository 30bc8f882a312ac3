//! Files that are not Unicode, and names that are typed otherwise than they were written.

use crate::*;

/// In Windows-1251, the title is "Старая крепость".
const RUSSIAN: &[u8] = b"title = '\xd1\xf2\xe0\xf0\xe0\xff \xea\xf0\xe5\xef\xee\xf1\xf2\xfc'\n\
    [room.a]\nsouth = 'home'\n";
const FRENCH_COMMENT: &[u8] = b"# R\xe9glages pr\xe9f\xe9r\xe9s\n";

#[test]
fn every_command_names_the_encoding_that_it_guessed() {
    let desk = Desk::new();
    desk.write("a.toml", RUSSIAN);
    for arguments in
        ["list a.toml", "map a.toml", "add a.toml", "convert a.toml b.toml", "play eamon a.toml"]
    {
        let run = desk.run(arguments, "");
        assert_eq!(run.status, 0, "{arguments}");
        assert_says(&run.errors, &["warning: a.toml: the file was read as windows-1251"]);
    }
    assert_says(&desk.text("list b.toml", ""), &["Старая крепость"]);
    let finding = "a.toml: warning[encoding]: the file was read as windows-1251";
    assert_says(&desk.text("check a.toml", ""), &[finding]);
}

#[test]
fn a_script_that_is_not_unicode_is_named() {
    let desk = Desk::with_vault();
    desk.write("vault.script.toml", FRENCH_COMMENT);
    let warning = "vault.script.toml: the file was read as windows-1252";
    assert_says(&desk.run("list vault.toml", "").errors, &[warning]);
}

#[test]
fn adoms_tables_configuration_and_keymap_name_their_encoding() {
    let desk = Desk::new();
    ["tables", "home"].iter().for_each(|folder| fs::create_dir(desk.path(folder)).unwrap());
    for file in ["tables/a.toml", "my.cfg", "home/adom.cfg", "home/adom.kbd"] {
        desk.write(file, FRENCH_COMMENT);
    }
    let errors = desk.run("play adom --json -c my.cfg --set content=tables", "").errors;
    assert_says(&errors, &["a.toml: the file was read as windows-1252", "my.cfg: the file was"]);
    let output = desk.text("play adom --plain --set create=auto", "");
    assert_says(&output, &["adom.cfg: the file was read as", "adom.kbd: the file was read as"]);
}

#[test]
fn a_curly_quote_in_json_is_named() {
    let desk = Desk::new();
    desk.write("a.json", "[\n{“model”: 1}]");
    desk.assert_fails("list a.json", 2, &["a.json:2:2", "curly quote"]);
}

#[test]
fn a_replay_in_utf_16_plays() {
    let desk = Desk::new();
    desk.text("play rog --json --record a.replay", "rest\n");
    let text = format!("\u{feff}{}", String::from_utf8(desk.read("a.replay")).unwrap());
    desk.write("b.replay", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    let steps = |name| grond_core::files::read_replay(&desk.path(name)).unwrap();
    assert_eq!(steps("b.replay"), steps("a.replay"));
}

#[test]
fn things_are_taken_whatever_the_quotes_and_accents() {
    let desk = Desk::new();
    for (game, noun) in [("eamon", "artifact"), ("imagery", "item")] {
        let thing = |id, name| format!("[{noun}.{id}]\nname = \"{name}\"\nin = 'a'\n");
        let things = thing("x", "Bob’s hat") + &thing("y", "café key") + &thing("z", "épée");
        desk.write("a.toml", format!("title = 'A'\n[room.a]\nsouth = 'home'\n{things}"));
        let input = "get bob's hat\nget cafe\u{301} key\nget epee\n";
        let frames = desk.json(&format!("play {game} a.toml --json"), input);
        assert_says(&frames[3]["inventory"].to_string(), &["Bob’s hat", "café key", "épée"]);
    }
}
