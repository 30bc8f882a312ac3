//! ADOM's flags, its files, and its folders of content.

use std::fs;

use crate::{Desk, assert_says};

const ADA: &str = "play adom --seed 1 --set create=auto --set start=dungeon --set name=Ada";
/// A race, and a monster that is met on every level in place of nearly all others.
const BESTIARY: &str = r#"
[[monster]]
name = "snark"
about = "It may be a boojum."
letter = "Q"
colour = "red"
family = "marvel"
level = 1
frequency = 30000
hp = "1d4"
dv = 5
damage = "1d2"

[[race]]
name = "tove"
about = "Slithy."
alignment = "neutral"
skills = ["dodge"]
age = "1d4+10"
height = "1d4+30"
weight = "1d4+40"
missiles = []
gods = ["Bellman", "Baker", "Boojum"]
"#;

impl Desk {
    fn with_bestiary() -> Self {
        let desk = Self::new();
        fs::create_dir(desk.path("mine")).unwrap();
        desk.write("mine/wild things.toml", BESTIARY);
        desk
    }

    fn with_home_file(name: &str, text: &str) -> Self {
        let desk = Self::new();
        fs::create_dir(desk.path("home")).unwrap();
        desk.write(&format!("home/{name}"), text);
        desk
    }

    fn says(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }
}

#[test]
fn a_first_game_makes_the_files_and_a_second_obeys_them() {
    let desk = Desk::new();
    assert_says(&desk.text(ADA, "=\n"), &["Ada St:", "Recovery               = 50"]);
    desk.write(
        "home/adom.cfg",
        desk.says("home/adom.cfg").replace("Recovery = 50", "Recovery = 7"),
    );
    desk.write("home/adom.kbd", desk.says("home/adom.kbd") + "show version = Y\n");
    assert_says(&desk.text(ADA, "=\nY\n"), &["Recovery               = 7", "manual of 1997"]);
}

#[test]
fn c_and_n_pick_the_configuration() {
    let desk = Desk::with_home_file("adom.cfg", "Recovery = 7\n");
    desk.write("other.cfg", "\u{feff}Race = 'High Elf'\r\nrecovery=8\r\n");
    assert_says(&desk.text(&format!("{ADA} -c other.cfg"), "=\n@\n"), &["= 8", "high elf"]);
    assert_says(&desk.text(&format!("{ADA} -n -m"), "=\n"), &["Recovery               = 50"]);
    let frames = desk.json("play adom --json -c other.cfg", "{\"page\": \"variables\"}\n");
    assert_says(&frames[1]["page"].to_string(), &["'high elf'"]);
    desk.assert_fails("play adom -c none.cfg", 2, &["none.cfg", "no such file"]);

    let desk = Desk::new();
    desk.text(&format!("{ADA} -n -k"), "");
    assert!(!desk.path("home").exists());
}

#[test]
fn a_wrong_line_is_reported_with_its_file_and_number() {
    let desk = Desk::with_home_file("adom.cfg", "# Mine\n\nRecovry = 7\n");
    desk.assert_fails("play adom", 2, &["adom.cfg:3:1", "did you mean `Recovery`?"]);
    let desk = Desk::with_home_file("adom.kbd", "kick = f\nsearch = Hyper\n");
    desk.assert_fails("play adom", 2, &["adom.kbd:2:10", "`Hyper` is not a key"]);
    desk.text("play adom -k", "");
}

#[test]
fn a_dead_key_is_warned_of_and_the_game_goes_on() {
    let desk = Desk::with_home_file("adom.kbd", "tactics bersrk = f\n");
    for start in [ADA, "play adom -l Ada"] {
        let told = desk.text(start, "rest\n");
        assert_says(&told, &["adom.kbd:1:1", "did you mean `berserk`?", "Ada St:"]);
        assert!(!told.contains("bersrk = f"), "{told}");
    }
}

#[test]
fn programs_never_touch_the_users_files() {
    let desk = Desk::with_home_file("adom.cfg", "nonsense");
    desk.json("play adom --json --record a.replay", "log short\nscreenshot\nquit yes\n");
    assert_says(&desk.text("replay a.replay", ""), &["outcome left"]);
    desk.text("sim adom --seeds 0..2 --max-steps 50", "");
    desk.text("test adom --cases 1 --steps 50", "");
    assert_eq!(fs::read_dir(desk.path("home")).unwrap().count(), 1);
}

#[test]
fn r_writes_the_keys_in_use_or_with_k_the_standard_ones() {
    let desk = Desk::with_home_file("adom.kbd", "kick = s\n");
    desk.text("play adom -r", "");
    assert_says(&desk.says("keyref.kbd"), &["kick                 = s\n"]);
    desk.text("play adom -k -r", "");
    assert_says(&desk.says("keyref.kbd"), &["search               = s\n"]);
    desk.write("keyref.kbd", "My notes");
    desk.assert_fails("play adom -r", 2, &["keyref.kbd", "in the way"]);
}

#[test]
fn the_flags_that_only_print_play_no_game() {
    let desk = Desk::new();
    let version = concat!("grond ", env!("CARGO_PKG_VERSION"));
    assert_eq!(desk.text("play adom -v", ""), format!("{version}\n"));
    assert_says(&desk.text("play adom -o", ""), &[version, std::env::consts::ARCH]);
    assert_says(&desk.text("play adom -d", ""), &["Configuration: home", "adom.kbd", "saves"]);
    assert_says(&desk.text("play adom -h", ""), &["-c <FILE>", "-l <NAME>", "high scores"]);
    assert_eq!(desk.text("play adom -s", ""), "There are no high scores yet.\n");
    desk.assert_fails("play rog -s", 2, &["ADOM's"]);
    assert!(!desk.path("home").exists());
}

#[test]
fn a_saved_character_is_found_by_name_and_gets_todays_keys() {
    let desk = Desk::new();
    desk.text(ADA, "rest\nrest\nS\ny\n");
    desk.write("home/adom.kbd", "show version = Y\n");
    let resumed = ["Welcome back, Ada.", "M: 2", "manual of 1997"];
    assert_says(&desk.text("play adom -l ADA", "Y\n"), &resumed);
    assert_says(&desk.text("play adom", "ada\nY\n"), &resumed);
    assert_eq!(desk.home().saved_games().unwrap().len(), 1);
    desk.assert_fails("play adom -l Adda", 2, &["did you mean `Ada`?"]);
    desk.assert_fails("play adom -l home/saves/adom-1.sav", 2, &["no saved character"]);
}

#[test]
fn an_ending_leaves_a_log_and_a_score() {
    let desk = Desk::with_home_file("adom.cfg", "Quitters_Allowed = true\n");
    assert_says(&desk.text(ADA, "(\nQ\nyes\n"), &["Ada-short-1.txt", "place 1", "Ada-final-1.txt"]);
    assert_says(&desk.says("home/logs/Ada-final-1.txt"), &["gave up", "DV/PV"]);
    assert_says(&desk.text("play adom -s", ""), &["  1. ", "Ada, ", "gave up", "seed 1"]);
}

#[test]
fn a_folder_of_content_is_played_and_its_saves_do_without_it() {
    let desk = Desk::with_bestiary();
    let game = "adom --set content=mine --set race=tove --set start=dungeon";
    desk.text(&format!("sim {game} --seeds 0..2 --max-steps 50"), "");
    desk.text(&format!("test {game} --cases 1 --steps 50"), "");
    desk.text("sim rog --set magic=adom --set content=mine --seeds 0..1 --max-steps 9", "");
    desk.json(&format!("play {game} --json --record a.replay"), "rest\n{\"save\": \"a.sav\"}\n");
    fs::remove_dir_all(desk.path("mine")).unwrap();
    let frames = desk.json("play --load a.sav --json", "{\"page\": \"deity\"}\n");
    assert_says(&frames[1]["page"].to_string(), &["Baker"]);
    desk.text("replay a.replay", "");
}

#[test]
fn a_folder_that_is_of_no_use_is_explained() {
    let desk = Desk::with_bestiary();
    let fails = |folder: &str, complaints: &[&str]| {
        desk.assert_fails(&format!("play adom --json --set content={folder}"), 2, complaints);
    };
    fails("none", &["`none`", "no such folder"]);
    fails(".", &["no .toml file"]);
    desk.write("mine/bad.toml", "[[monster]]\nname = 'imp'\nletters = 'I'\n");
    fails("mine/bad.toml", &["it is a file"]);
    fails("mine", &["bad.toml:3:1", "did you mean `letter`?"]);
    desk.write("mine/bad.toml", vec![b' '; 5 << 20]);
    fails("mine", &["4 MiB"]);
    desk.assert_fails("play rog --set content=mine", 2, &["no setting `content`"]);
    desk.assert_fails("play adom --set contnt=mine", 2, &["did you mean `content`?"]);
}

#[test]
fn scores_of_format_1_are_read_and_added_to() {
    let desk = Desk::with_home_file("adom.cfg", "Quitters_Allowed = true\n");
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.scores");
    desk.write("home/adom.scores", fs::read(fixture).unwrap());
    desk.text(&format!("{ADA} --set class=merchant"), "quit yes\n");
    let scores = desk.text("play adom -s", "");
    assert_says(&scores, &["  1. ", "Ada, ", "\n  2. ", "Bea, troll monk of level 1: gave up"]);
}

#[test]
fn a_game_that_borrows_adoms_parts_saves_no_more_of_its_tables_than_the_spells() {
    let desk = Desk::new();
    let size = |part: &str| {
        let line = format!("play rog --seed 1 --set {part} --json");
        let frames = desk.json(&line, "rest\n{\"save\": \"a.sav\"}\n");
        let loaded = desk.json("play --load a.sav --json", "");
        assert_eq!(loaded[0]["player"], frames[1]["player"]);
        desk.read("a.sav").len()
    };
    let own = size("magic=rog");
    assert!(size("combat=adom") < own + 3_000);
    assert!(size("magic=adom") < own + 13_000);
}
