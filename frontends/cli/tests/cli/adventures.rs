//! Naming an adventure, listing it, and adding it to the Main Hall.

use crate::*;

const ISLANDS: &str = include_str!("../fixtures/islands.json");

fn script(words: &str) -> String {
    format!("[[trigger]]\nwhen = 'turn'\ndo = 'print {words}'\n")
}

fn folder_of_finds() -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("finds/deep")).unwrap();
    desk.write("finds/vault.toml", VAULT);
    desk.write("finds/deep/islands.JSON", ISLANDS);
    desk.write("finds/deep/islands.script.toml", script("Gulls cry."));
    desk.write("finds/torn.toml", VAULT.replace("author", "autor"));
    desk.write("finds/notes.txt", "Not an adventure.");
    desk
}

#[test]
fn an_adventure_is_listed_in_words_or_as_json() {
    let desk = Desk::with_vault();
    assert_says(&desk.text("list vault.toml", ""), &["The Vault", "gold coins"]);
    let listing = &desk.json("list vault.toml --json", "")[0];
    assert_eq!([&listing["title"], &listing["rooms"][1]["name"]], ["The Vault", "in the vault"]);
    let (bundled, _) = grond_eamon::adventure::BUNDLED[0];
    assert!(desk.json(&format!("list {bundled} --json"), "")[0]["rooms"][20].is_object());
}

#[test]
fn a_file_saved_as_utf_16_with_crlf_lists_the_same() {
    let desk = Desk::with_vault();
    let text = format!("\u{feff}{}", VAULT.replace('\n', "\r\n"));
    desk.write("wide.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(desk.text("list wide.toml", ""), desk.text("list vault.toml", ""));
}

#[test]
fn a_mistake_is_reported_with_its_own_file_line_and_column() {
    let desk = folder_of_finds();
    desk.write("extra.toml", script("Hello.").replace("turn", "trun"));
    for command in ["play eamon", "play eamon --json", "sim eamon --seeds 0..1", "list"] {
        desk.assert_fails(&format!("{command} finds/torn.toml"), 2, &["torn.toml:3:1", "`author`"]);
        let scripted = format!("{command} finds/vault.toml --script extra.toml");
        desk.assert_fails(&scripted, 2, &["extra.toml:2:9", "`turn`"]);
        desk.assert_fails(&format!("{command} lost.toml"), 2, &["`lost.toml`", "no such file"]);
        desk.assert_fails(
            &format!("{command} finds"),
            2,
            &["`finds`", "a folder with no NAME.DAT"],
        );
    }
    desk.assert_fails("play rog --script extra.toml", 2, &["leave out --script"]);
    assert!(!desk.path("home").exists());
}

#[test]
fn the_script_beside_an_adventure_comes_first_and_only_once() {
    let desk = Desk::with_vault();
    desk.write("vault.script.toml", script("One."));
    desk.write("extra.toml", script("Two."));
    let play = "play eamon vault.toml --json --script extra.toml --script ./vault.script.toml";
    let frames = desk.json(play, "look\n");
    let said = frames[1]["messages"].as_array().unwrap().iter();
    assert_eq!(
        said.filter(|it| *it == "One." || *it == "Two.").collect::<Vec<_>>(),
        ["One.", "Two."]
    );
}

#[test]
fn each_adventure_in_a_folder_is_reported() {
    let desk = folder_of_finds();
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", desk.path("finds/deep/up")).unwrap();
    let report = desk.text("add finds", "").replace('\\', "/");
    let lines = [
        "partial     finds/deep/islands.JSON: Two Islands (1 of 2 rooms), with its script\n",
        "unreadable  finds/torn.toml\n",
        "torn.toml:3:1",
        "complete    finds/vault.toml: The Vault\n",
        "1 complete, 1 partial, 1 unreadable.\n",
    ];
    assert_says(&report, &lines);
}

#[test]
fn adding_again_makes_no_second_entry() {
    let desk = folder_of_finds();
    desk.text("add finds", "");
    assert_eq!(desk.text("add finds", "").matches("already in the Main Hall").count(), 2);
    desk.write("finds/vault.toml", VAULT.replace("300", "400"));
    assert_says(&desk.text("add finds/vault.toml", ""), &["replaces its earlier edition"]);
    assert_eq!(desk.text("", "").matches("The Vault").count(), 1);
    desk.write("other.toml", VAULT);
    desk.text("add other.toml", "");
    assert_says(&desk.text("", ""), &["Eamon: The Vault\n", "Eamon: The Vault (2)\n"]);
}

#[test]
fn adding_nothing_is_an_error() {
    let desk = folder_of_finds();
    fs::create_dir(desk.path("empty")).unwrap();
    desk.assert_fails("add empty", 2, &["`empty` holds no adventure"]);
    desk.assert_fails("add lost", 2, &["`lost`", "no such file"]);
    desk.assert_fails("add finds/deep/islands.script.toml", 2, &["is a script"]);
    assert_eq!(desk.run("add finds/torn.toml", "").status, 2);
    assert!(!desk.path("home").exists());
}

#[test]
fn control_characters_in_a_file_never_reach_the_terminal() {
    let desk = Desk::new();
    let sly = VAULT.replace("Vault", r"\u001b[2JVault").replace("Rain", r"\u0007\u009bRain");
    desk.write("sly.toml", sly.replace("gold coins", r"gold\u001b]0;x coins"));
    desk.write("torn.toml", "title = \u{1b}[2J");
    for command in ["list sly.toml", "add .", "", "play eamon sly.toml --set create=auto"] {
        let text = desk.text(command, "look\nget all\n/look\nactions\n");
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{command}: {text:?}");
    }
}

#[test]
fn an_empty_file_is_called_empty() {
    let desk = Desk::new();
    desk.write("cave.json", "\n");
    desk.assert_fails("list cave.json", 2, &["cave.json", "the file is empty"]);
}

#[test]
fn an_added_adventure_goes_by_its_title() {
    let desk = Desk::new();
    desk.write("a.toml", VAULT.replace("The Vault", "Vault"));
    desk.write("a.script.toml", script("Drip."));
    desk.text("add a.toml", "");
    assert_eq!(desk.text("list vault", ""), desk.text("list a.toml", ""));
    assert_says(&desk.text("list vault", ""), &["; id:"]);
    assert_says(&desk.text("play eamon Vault --set create=auto", "look\n"), &["Drip."]);
}

#[test]
fn a_binary_file_or_a_script_is_named_as_such() {
    let desk = Desk::with_vault();
    desk.write("cave.bin", (0..=255).collect::<Vec<u8>>());
    desk.write("extra.toml", script("Hello."));
    for command in ["list", "play eamon"] {
        desk.assert_fails(&format!("{command} cave.bin"), 2, &["is a binary file"]);
        desk.assert_fails(&format!("{command} extra.toml"), 2, &["is a script"]);
    }
}

#[test]
fn a_bundled_script_that_does_not_fit_is_left_out() {
    let desk = Desk::new();
    desk.write("cave.json", ISLANDS.replace("Two Islands", "The Beginner's Cave"));
    assert!(!desk.text("add cave.json", "").contains("with its script"));
}

#[test]
#[ignore = "needs the real adventures"]
fn the_beginners_cave_gets_its_bundled_script() {
    let folder = std::env::var_os("GROND_EAMON_ADVENTURES").expect("set GROND_EAMON_ADVENTURES");
    let desk = Desk::new();
    let cave = PathBuf::from(folder).join("001-the-beginners-cave.json");
    desk.write("cave.json", fs::read(cave).unwrap());
    desk.write("none.toml", "");
    assert_says(&desk.text("add cave.json", ""), &["with its script"]);
    let play = "play eamon cave.json --json";
    assert_ne!(
        desk.json(play, "")[0]["messages"],
        desk.json(&format!("{play} --script none.toml"), "")[0]["messages"]
    );
}
