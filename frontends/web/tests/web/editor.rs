//! The editor's routes: opening, revising, importing and saving.

use std::fs;

use grond_core::document::Source;
use grond_eamon::adventure::Adventure;
use grond_eamon::adventure::original::Folder as Deluxe;
use serde_json::{Value, json};

use crate::client::{Reply, Site};

const SHED: &str = "# Mine\ntitle = 'Shed'\n\n[room.shed] # small\nsouth = 'home'\n";
const ATTIC: &str = r#"[{"model": "adventure.room", "fields": {"room_id": 1, "name": "Attic"}}]"#;

fn site_with(files: &[(&str, &str)]) -> Site {
    let site = Site::new();
    files.iter().for_each(|(name, text)| fs::write(site.folder().join(name), text).unwrap());
    site
}

fn ask(site: &Site, route: &str, body: Value) -> Reply {
    site.post(&format!("/api/editor/{route}"), body)
}

fn revise(site: &Site, game: &str, text: &str, edits: Value) -> Reply {
    let body = json!({ "game": game, "purpose": "adventure", "file": "a.toml", "text": text, "edits": edits });
    ask(site, "revise", body)
}

fn on_disk(site: &Site, file: &str) -> String {
    fs::read_to_string(site.folder().join(file)).unwrap()
}

#[test]
fn files_are_told_apart_even_with_mistakes_in_them() {
    let site = site_with(&[
        ("a.toml", SHED),
        ("a.script.toml", "[[trigger]]"),
        ("b.toml", "title = 'B\nlibrary = 'modern'\n[room.a]\n"),
        ("c.toml", "[item.torch]\nlight = 60\n"),
        ("d.json", ATTIC),
        ("e.toml", "[package]\nname = 'e'\n"),
    ]);
    let entry = |file, game, purpose| json!({ "file": file, "game": game, "purpose": purpose });
    let expected = [
        entry("a.toml", "eamon", "adventure"),
        entry("b.toml", "imagery", "adventure"),
        entry("c.toml", "imagery", "library"),
        entry("d.json", "eamon", "import"),
    ];
    assert_eq!(site.get("/api/editor/files").ok(), json!(expected));
    ask(&site, "open", json!({ "file": "e.toml" })).fails(400, "cannot be edited");
}

#[test]
fn no_other_file_is_shown_quoted_or_replaced() {
    let others = [
        ("notes.txt", "hunter2"),
        ("Cargo.toml", "[package]\nname = 'hunter2'\n"),
        ("blog.toml", "title = 'Blog'\nhunter2 = 'hunter2'\n"),
        ("broken.toml", "title = 'Keys'\npassword = hunter2\n"),
        ("build.toml", "[artifact]\ntoken = 'hunter2'\n"),
        ("vault.toml", "hunter2 = 1\nuser = 'a'\nhost = 'b'\n[item.bank]\npin = 'hunter2'\n"),
        ("keys.json", r#"{"hunter2": "hunter2"}"#),
        ("list.json", r#"["hunter2"]"#),
        ("text.json", "hunter2 = hunter2"),
        ("text.dsk", "hunter2"),
    ];
    let site = site_with(&others);
    for (file, text) in others {
        let stamp = format!("{:016x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()));
        let named = json!({ "file": file });
        let saving = json!({ "file": file, "text": SHED, "stamp": stamp });
        let library = json!({ "file": "a.toml", "game": "imagery", "purpose": "library" });
        let replies = [
            (400, ask(&site, "open", named.clone())),
            (400, ask(&site, "import", named)),
            (400, ask(&site, "save", saving)),
            (200, revise(&site, "imagery", &format!("library = '{file}'\n{SHED}"), json!([]))),
            (200, ask(&site, "dependents", library)),
        ];
        for (status, reply) in replies {
            let body = String::from_utf8_lossy(&reply.body);
            assert!(reply.status == status && !body.contains("hunter2"), "{file}: {body}");
        }
        assert_eq!(on_disk(&site, file), text);
    }
}

#[test]
fn a_broken_adventure_can_be_opened_and_mended() {
    for text in [
        "title = 'Begun'\n",
        "titel = 'Shed'\n[room.shed]\n",
        "title = 'Shed'\nautor = 'Ann'\n[rom.shed]\n",
        "title = Shed\ncolour = 1\nsize = 2\n[room.shed\nsouth = home\n",
        "title = 'Shed'\nintro = \"\"\"\nNote: unclosed\n[room.shed]\n",
    ] {
        let site = site_with(&[("a.toml", text)]);
        let opened = ask(&site, "open", json!({ "file": "a.toml" })).ok();
        assert_eq!(opened["text"], text);
        ask(&site, "save", json!({ "file": "a.toml", "text": SHED, "stamp": opened["stamp"] }))
            .ok();
    }
}

#[test]
fn a_text_that_was_saved_past_recognising_can_still_be_mended() {
    let site = site_with(&[("a.toml", SHED)]);
    for text in ["what?", SHED] {
        let stamp = &ask(&site, "open", json!({ "file": "a.toml" })).ok()["stamp"];
        ask(&site, "save", json!({ "file": "a.toml", "text": text, "stamp": stamp })).ok();
        assert_eq!(on_disk(&site, "a.toml"), text);
    }
}

#[test]
fn an_edit_is_saved_in_the_files_own_manner() {
    let written = format!("\u{feff}{}", SHED.replace('\n', "\r\n"));
    let site = site_with(&[("a.toml", &written)]);
    let opened = ask(&site, "open", json!({ "file": "a.toml" })).ok();
    let edits = json!([{ "set": { "path": ["room", "SHED", "dark"], "value": true } }]);
    let text = &revise(&site, "eamon", opened["text"].as_str().unwrap(), edits).ok()["text"];
    ask(&site, "save", json!({ "file": "a.toml", "text": text, "stamp": opened["stamp"] })).ok();
    assert_eq!(on_disk(&site, "a.toml"), format!("{written}dark = true\r\n"));
}

#[test]
fn a_save_overwrites_nothing_that_it_has_not_seen() {
    let site = site_with(&[("a.toml", SHED), ("b.script.toml", "")]);
    let stamp = &ask(&site, "open", json!({ "file": "a.toml" })).ok()["stamp"];
    let save =
        |file, stamp| ask(&site, "save", json!({ "file": file, "text": "", "stamp": stamp }));
    fs::write(site.folder().join("a.toml"), "theirs").unwrap();
    save("a.toml", stamp).fails(409, "has changed on disk");
    save("a.toml", &Value::Null).fails(409, "exists already");
    save("gone.toml", stamp).fails(409, "moved or deleted");
    save("b.toml", &Value::Null).fails(409, "would be played with");
    save("a.json", &Value::Null).fails(400, "must end in");
    assert_eq!(on_disk(&site, "a.toml"), "theirs");
    assert_eq!(fs::read_dir(site.folder()).unwrap().count(), 2);
}

#[test]
fn nothing_outside_the_folder_is_read_or_written() {
    let site = site_with(&[]);
    fs::write(site.scratch.path().join("out.toml"), "[item.secret]").unwrap();
    ask(&site, "open", json!({ "file": "../out.toml" })).fails(403, "not a name in");
    ask(&site, "save", json!({ "file": "../new.toml", "text": "" })).fails(403, "not a name in");
    ask(&site, "import", json!({ "file": "../out.json" })).fails(400, "not a name in");
    let text = format!("library = '../out.toml'\n{SHED}");
    let review = revise(&site, "imagery", &text, json!([])).ok();
    assert!(review["findings"][0]["message"].as_str().unwrap().contains("not a name in"));
    assert!(!site.scratch.path().join("new.toml").exists());
}

#[test]
fn a_text_with_a_mistake_still_has_a_map_and_can_be_mended() {
    let site = site_with(&[]);
    let text = format!("{SHED}north = 'loft'\nup = 'rof'\n[room.loft]\n[room.roof]\n");
    let review = revise(&site, "eamon", &text, json!([])).ok();
    assert_eq!(review["readable"], false);
    assert_eq!(review["findings"][0]["path"], json!(["room", "shed", "up"]));
    assert_eq!(review["plan"][1]["exits"][0]["implied_by"], "north");
    let edits = json!([{ "set": { "path": ["room", "shed", "up"], "value": "roof" } }]);
    assert_eq!(revise(&site, "eamon", &text, edits.clone()).ok()["readable"], true);

    let broken = revise(&site, "eamon", "\ntitle = ", json!([])).ok();
    assert_eq!((&broken["tree"], &broken["findings"][0]["line"]), (&Value::Null, &json!(2)));
    revise(&site, "eamon", "title = ", edits).fails(400, "not TOML");
}

#[test]
fn each_mistake_of_form_is_a_finding() {
    let text = format!("{SHED}dark = 1\nup = 'rof'\n");
    let findings = &revise(&site_with(&[]), "eamon", &text, json!([])).ok()["findings"];
    let paths: Vec<_> = findings.as_array().unwrap().iter().map(|it| &it["path"]).collect();
    assert_eq!(json!(paths), json!([["room", "shed", "dark"], ["room", "shed", "up"]]));
}

#[test]
fn the_map_follows_exits_and_ids() {
    let site = site_with(&[]);
    let second = |way: &str, id: &str| {
        let text = format!("{SHED}{way} = '{id}'\n[room.{id}]\n");
        let room = revise(&site, "eamon", &text, json!([])).ok()["plan"][1].take();
        json!([room["id"], room["x"], room["y"]])
    };
    assert_eq!(second("east", "loft"), json!(["loft", 1, 0]));
    assert_eq!(second("east", "barn"), json!(["barn", 1, 0]));
    assert_eq!(second("west", "barn"), json!(["barn", 0, 0]));
}

#[test]
fn a_mistake_in_the_script_is_not_placed_in_the_adventure() {
    let site = site_with(&[("a.script.toml", "[[trigger]]\nwhen = 'enter pit'\ndo = []")]);
    let finding = &revise(&site, "eamon", SHED, json!([])).ok()["findings"][0];
    assert_eq!((&finding["elsewhere"], &finding["path"]), (&json!("a.script.toml"), &json!([])));
}

#[test]
fn a_script_that_cannot_be_read_is_not_passed_over() {
    let site = site_with(&[("a.json", ATTIC)]);
    fs::create_dir(site.folder().join("a.script.toml")).unwrap();
    let review = revise(&site, "eamon", SHED, json!([])).ok();
    assert_eq!(review["readable"], false);
    assert_eq!(review["findings"][0]["elsewhere"], "a.script.toml");
    ask(&site, "import", json!({ "file": "a.json" })).fails(400, "not a regular file");
}

#[test]
fn other_formats_come_as_toml_with_their_scripts() {
    let script = "[[trigger]]\nwhen = 'start'\ndo = 'print Dust.'";
    let site = site_with(&[("a.json", ATTIC), ("a.script.toml", script)]);
    let text = &ask(&site, "import", json!({ "file": "a.json" })).ok()[0]["text"];
    assert!(["Attic", "print Dust."].iter().all(|it| text.as_str().unwrap().contains(it)));

    let mut deluxe = Deluxe::new("E1", []);
    for text in [SHED.to_owned(), SHED.replace("Shed", "Barn")] {
        deluxe.append(&Adventure::read(Source::new("", text), &[]).unwrap()).unwrap();
    }
    fs::create_dir(site.folder().join("e1")).unwrap();
    for (name, bytes) in Deluxe::FILES.iter().filter_map(|it| Some((it, deluxe.file(it)?))) {
        fs::write(site.folder().join("e1").join(name.to_lowercase()), bytes).unwrap();
    }
    let drafts = ask(&site, "import", json!({ "file": "e1/name.dat" })).ok();
    assert_eq!([&drafts[0]["name"], &drafts[1]["name"]], ["Shed", "Barn"]);
}

#[test]
fn a_file_nested_thousands_deep_is_only_a_mistake() {
    for (parts, tables, why) in [(70, 70, "at most 8 dotted parts"), (8, 80, "nested too deeply")] {
        let opening = format!("{} = {{", vec!["a"; parts].join("."));
        let deep = format!("title = 'Deep'\n{}{}\n", opening.repeat(tables), "}".repeat(tables));
        let site = site_with(&[("a.toml", &deep)]);
        site.post("/api/games", json!({ "file": "a.toml" })).fails(400, why);
        assert_eq!(site.get("/api/editor/files").ok()[0]["file"], "a.toml");
        assert_eq!(ask(&site, "open", json!({ "file": "a.toml" })).ok()["text"], deep);
        let review = revise(&site, "eamon", &deep, json!([])).ok();
        assert!(review["findings"][0]["message"].as_str().unwrap().contains(why), "{review}");
        let edit = json!([{ "remove": { "path": ["title"] } }]);
        revise(&site, "eamon", &deep, edit).fails(400, "not TOML");
    }
}
