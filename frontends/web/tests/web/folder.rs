//! The served folder, and that no name leads out of it.

use std::fs;

use grond_core::Recipe;
use grond_core::adventures::workshop::Fetch;
use grond_web::{Playable, Reader, Server};
use serde_json::{Value, json};

use crate::client::{Reply, Site, catalog, rog, rog_game};

fn save_as(site: &Site, game: &str, name: &str) -> Reply {
    site.post(&format!("{game}/state"), json!({ "input": { "save": name } }))
}

fn listed(site: &Site) -> Vec<String> {
    let row = |it: &Value| format!("{} {}", it["kind"], it["name"]).replace('"', "");
    site.get("/api/folder").ok()["files"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn no_name_reads_or_writes_outside_the_folder() {
    let site = Site::new();
    let (outside, bytes) =
        (site.scratch.path().join("out.sav"), rog_game(2).save().unwrap().to_bytes());
    fs::write(&outside, &bytes).unwrap();
    fs::create_dir(site.folder().join("sub")).unwrap();
    let game = site.open(rog(1));
    let absolute = outside.to_str().unwrap();
    for name in
        ["../out.sav", "sub/../../out.sav", absolute, "..\\out.sav", ".git/a.sav", "a\0.sav"]
    {
        site.post("/api/games", json!({ "file": name }))
            .fails(403, "not a name in the served folder");
        save_as(&site, &game, name).fails(403, "not a name in the served folder");
    }
    site.post("/api/games", json!({ "save": "../../out.sav" })).fails(404, "no save");
    site.send("DELETE /api/saves/..%2F..%2Fout.sav", &[]).fails(404, "no save");
    assert_eq!(fs::read(outside).unwrap(), bytes);
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    use std::os::unix::fs::symlink;

    let site = Site::new();
    let (outside, bytes) =
        (site.scratch.path().join("out"), rog_game(2).save().unwrap().to_bytes());
    fs::create_dir(&outside).unwrap();
    fs::write(outside.join("a.sav"), &bytes).unwrap();
    symlink(&outside, site.folder().join("door")).unwrap();
    symlink(outside.join("a.sav"), site.folder().join("file.sav")).unwrap();
    symlink(outside.join("new.sav"), site.folder().join("broken.sav")).unwrap();
    let game = site.open(rog(1));
    for name in ["door/a.sav", "door/new.sav", "file.sav", "broken.sav"] {
        site.post("/api/games", json!({ "file": name })).fails(403, "a link");
        save_as(&site, &game, name).fails(403, "a link");
    }
    assert_eq!(listed(&site), [""; 0]);
    assert_eq!(fs::read_dir(&outside).unwrap().count(), 1);
    assert_eq!(fs::read(outside.join("a.sav")).unwrap(), bytes);
}

#[test]
fn a_save_in_the_folder_is_listed_and_loads() {
    let site = Site::new();
    fs::create_dir(site.folder().join("sub")).unwrap();
    fs::write(site.folder().join("sub/cave.toml"), "").unwrap();
    fs::write(site.folder().join("notes.txt"), "").unwrap();
    let game = site.open(rog(1));
    let hash = site.act(&game, "rest")["hash"].clone();
    save_as(&site, &game, "mine").ok();
    assert_eq!(listed(&site), ["save mine.sav", "adventure sub/cave.toml"]);
    assert_eq!(site.get(&site.open(json!({ "file": "mine.sav" }))).ok()["hash"], hash);
}

#[test]
fn a_save_replaces_only_a_save() {
    let site = Site::new();
    fs::write(site.folder().join("notes.sav"), "my notes").unwrap();
    let game = site.open(rog(1));
    save_as(&site, &game, "notes.sav").fails(409, "is not a save");
    assert_eq!(fs::read_to_string(site.folder().join("notes.sav")).unwrap(), "my notes");
    save_as(&site, &game, "again").ok();
    save_as(&site, &game, "again").ok();
}

/// Takes a file's text for the path of another, whose text is the title.
#[derive(Debug)]
struct Signposts;

impl Reader for Signposts {
    fn is_candidate(&self, name: &str) -> bool {
        name.ends_with(".post")
    }

    fn read(&self, _: &str, bytes: &[u8], fetch: &Fetch) -> Result<Vec<Playable>, String> {
        // More than a thread has by default, and less than a main thread has.
        let ballast = [0_u8; 3 << 20];
        std::hint::black_box(&ballast);
        assert!(!bytes.is_empty(), "the post is blank");
        let title =
            fetch(str::from_utf8(bytes).unwrap()).map_err(|it| format!("{:?}: {it}", it.kind()))?;
        Ok(vec![Playable::new(String::from_utf8(title).unwrap(), Recipe::new("rog"))])
    }
}

#[test]
fn a_reader_keeps_to_the_folder_and_its_trouble_is_one_files() {
    let mut site = Site::new();
    site.serve(Server::new(catalog()).reader(Signposts));
    fs::create_dir(site.folder().join("sub")).unwrap();
    for (name, text) in [
        ("../title", "Outside"),
        ("title", "Inside"),
        ("a.post", ""),
        ("b.post", "../title"),
        ("sub/c.post", "title"),
        ("sub/d.post", "../title"),
    ] {
        fs::write(site.folder().join(name), text).unwrap();
    }
    let files = site.get("/api/folder").ok()["files"].take();
    let problem = |row: usize| files[row]["problem"].as_str().unwrap();
    assert_eq!(problem(0), "Reading it broke down: the post is blank.");
    assert!(problem(1).starts_with("Other: cannot read `../title`: it is not a name in"));
    assert!(problem(2).starts_with("NotFound: cannot read `sub/title`"));
    assert_eq!(files[3]["title"], "Inside");
}
