//! Disk images and Eamon Deluxe folders in every command; `convert`; and `character`.

#[path = "../../../../rules-eamon/tests/eamon/original/bytes.rs"]
mod bytes;

use std::fs;

use bytes::*;
use grond_core::adventures::Standing;
use grond_core::files::Roster;

use super::{Desk, assert_says};

const HELLO: &str = "[[verb]]\nname = 'hum'\n[[trigger]]\nwhen = 'hum'\ndo = 'print Hello.'";

/// With `keep.dsk`, which has Bea on it too, and the database `E900`.
fn desk() -> Desk {
    let (desk, mut files) = (Desk::new(), keep());
    files.push(characters());
    desk.write("keep.dsk", disk(&files));
    fs::create_dir(desk.path("E900")).unwrap();
    database().into_iter().for_each(|(name, bytes)| desk.write(&format!("E900/{name}"), bytes));
    desk
}

#[test]
fn a_disk_is_known_by_its_content_and_a_folders_adventure_by_its_number() {
    let desk = desk();
    desk.write("keep", reordered(&desk.read("keep.dsk")));
    assert_eq!(desk.text("list keep", ""), desk.text("list keep.dsk", ""));
    assert_eq!(desk.json("list E900:2 --json", "")[0]["title"], "The Crypt, Again");
    assert_eq!(desk.json("sim eamon E900:1 --seeds 0..1 --json", "")[0]["outcome"], "left");
    desk.assert_fails("list E900", 2, &["holds 2 adventures", "E900:2  The Crypt, Again"]);
    desk.assert_fails("list E900:3", 2, &["E900: there is no adventure 3"]);
    desk.assert_fails("list .", 2, &["no NAME.DAT"]);
    desk.assert_fails("play imagery keep.dsk", 2, &["an adventure for Eamon"]);
    desk.write("cut.dsk", &desk.read("keep.dsk")[..9000]);
    desk.assert_fails("play eamon cut.dsk", 2, &["cut.dsk: the disk image is cut short"]);
}

#[test]
fn a_save_does_not_need_the_disk() {
    let desk = desk();
    let frames =
        desk.json("play eamon keep.dsk --json", "look\n{\"save\": \"keep.grond\"}\nget key\n");
    fs::remove_file(desk.path("keep.dsk")).unwrap();
    let resumed = desk.json("play --load keep.grond --json", "get key\n");
    assert!(resumed[1]["error"].is_null());
    assert_eq!(resumed[1]["hash"], frames[3]["hash"]);
}

#[test]
fn add_finds_disks_and_each_adventure_of_a_folder() {
    let desk = desk();
    desk.write("E900-2.script.toml", HELLO);
    let report = [
        "E900:1: 1 Shed\n",
        "E900:2: The Crypt, Again, with its script",
        "keep.dsk: THE KEEP",
        "3 complete",
    ];
    assert_says(&desk.text("add .", ""), &report);
    assert_says(&desk.text("add E900:1", ""), &["already in the Main Hall"]);
}

#[test]
fn add_lists_each_adventure_of_a_collection_once() {
    let (desk, mut walled) = (Desk::new(), keep());
    walled[3].1 = from_one(64, &["0|-99|0|0|0|0|1"; 4]);
    desk.write("012-keep-1.do", disk(&walled));
    desk.write("012-keep-2.do", disk(&keep()));
    desk.write("012-keep-3.do", disk(&keep()[1..2].to_vec()));
    let mut tower = keep();
    tower[1].1 = records(1, [(0, "THE TOWER|6|6.0")]);
    desk.write("tower-a.do", disk(&tower[..3].to_vec()));
    desk.write("tower-b.do", disk(&tower[3..].to_vec()));
    let report = "complete    ./012-keep-2.do: #12 THE KEEP (4 of 4 rooms)\n\
        complete    ./tower-a.do: THE TOWER (4 of 4 rooms)\n\
        Passed over 1 disk with another edition of one of these.\n\
        Passed over 2 disks of a set whose adventure is on another.\n\
        2 complete, 0 partial, 0 unreadable.\n";
    assert_eq!(desk.text("add .", ""), report);
    desk.assert_fails("list 012-keep-3.do", 2, &["holds no adventure; that is on `012-keep-1.do`"]);
}

#[test]
fn convert_writes_toml_that_lists_and_plays_the_same_and_overwrites_only_if_asked() {
    let desk = desk();
    desk.write("hello.toml", HELLO);
    for from in ["keep.dsk", "E900:2"] {
        let report = desk.text(&format!("convert {from} out.toml --force --script hello.toml"), "");
        assert!(report.starts_with("Wrote") && !report.contains("Not carried"), "{report}");
        assert_eq!(
            desk.text("list out.toml", ""),
            desk.text(&format!("list {from} --script hello.toml"), "")
        );
        let play = |it: &str| desk.text(&format!("play eamon {it} --json"), "hum\nlook\nn\n");
        assert_eq!(play("out.toml"), play(&format!("{from} --script hello.toml")));
    }
    let written = desk.read("out.toml");
    desk.assert_fails("convert keep.dsk out.toml", 2, &["exists already", "--force"]);
    assert_eq!(desk.read("out.toml"), written);
    desk.assert_fails("convert keep.dsk keep.dsk --force", 2, &["is the original"]);
    desk.assert_fails("convert keep.dsk none/out.toml", 2, &["cannot write `none/out.toml`"]);
}

#[test]
fn a_script_beside_the_new_file_is_not_played_twice() {
    let desk = desk();
    desk.write("keep.script.toml", HELLO);
    desk.text("convert keep.dsk keep.toml", "");
    assert_eq!(desk.json("play eamon keep.toml --json", "hum\n")[1]["messages"][0], "Hello.");
    desk.assert_fails(
        "convert E900:1 keep.toml --force",
        2,
        &["keep.script.toml` would be played"],
    );
}

#[test]
fn what_is_toml_already_is_copied_or_refused() {
    let desk = desk();
    desk.text("convert abbey abbey.toml", "");
    assert_eq!(desk.text("list abbey.toml", ""), desk.text("list abbey", ""));
    desk.write("hello.toml", HELLO);
    desk.assert_fails("convert lantern a.toml --script hello.toml", 2, &["is TOML already"]);
    desk.assert_fails("convert abbey E1 --to deluxe", 2, &["for Imagery!"]);
}

#[test]
fn convert_writes_a_deluxe_folder_and_appends_to_one() {
    let desk = desk();
    let report = desk.text("convert keep.dsk new/E1 --to deluxe", "");
    assert_says(&report, &["Not carried over: being secret: artifact 2."]);
    assert_eq!(desk.json("list new/E1/NAME.DAT --json", "")[0]["rooms"][1]["name"], "HALL, GREAT");

    let crypt = desk.text("list E900:2", "");
    desk.assert_fails("convert keep.dsk E900 --to deluxe", 2, &["--append", "--force"]);
    assert_says(&desk.text("convert keep.dsk E900 --to deluxe --append", ""), &["as E900:3"]);
    assert_eq!(desk.text("list E900:2", ""), crypt);
    assert_eq!(desk.json("list E900:3 --json", "")[0]["title"], "THE KEEP");
    assert_eq!(fs::read_dir(desk.path("E900")).unwrap().count(), 10, "each file keeps its name");
    desk.text("convert keep.dsk E900 --to deluxe --force", "");
    assert_eq!(desk.text("list E900", ""), desk.text("list new/E1", ""));
}

#[test]
fn characters_are_imported_edited_and_resurrected() {
    let desk = desk();
    assert_eq!(desk.text("character list", ""), "No character is on file.\n");
    assert_says(&desk.text("character import keep.dsk", ""), &["Imported BEA", "agility was 31"]);
    desk.write(
        "E900/Players.dat",
        [player("Cy", 2, BY_WEAPON), player("Di", 3, BY_WEAPON)].concat(),
    );
    desk.text("character import E900", "");
    assert_says(&desk.text("character list", ""), &["BEA  eamon    ready", "Cy   eamon    dead"]);

    desk.text("character edit bea gold=7 hardiness=44", "");
    desk.assert_fails("character edit bea gold=8 hardiness=999", 2, &["from 1 to 300"]);
    assert_says(&desk.text("character import keep.dsk", ""), &["Skipped BEA"]);
    let stats = |name| {
        let played = desk
            .text(&format!("play eamon --plain --set create=auto --set name={name}"), "status\n");
        played.to_lowercase()
    };
    assert_eq!(desk.json("character show Bea --json", "")[0]["gold"], 7);
    assert_says(&stats("bea"), &["hardiness: 44", "gold: 7"]);

    desk.assert_fails("character edit di gold=1", 2, &["on an adventure"]);
    desk.text("character resurrect cy", "");
    desk.assert_fails("character resurrect cy", 2, &["Cy is not dead"]);
    desk.assert_fails("character show Bee", 2, &["no character `Bee`"]);
}

#[test]
fn imagerys_roster_is_covered_too() {
    let desk = desk();
    let mut bea = grond_imagery::Character::new("Bea", [11, 12, 13], 20);
    bea.standing = Standing::Dead;
    let roster = Roster::of(&desk.home(), "imagery");
    assert!(roster.swap(None, &bea).unwrap());
    assert_says(&desk.text("character resurrect bea", ""), &["the Towne"]);
    desk.text("character import keep.dsk", "");
    desk.assert_fails("character show bea", 2, &["--game"]);
    desk.text("character edit bea --game imagery --set hp=31", "");
    let bea = roster.find("bea").unwrap().unwrap();
    assert_eq!((bea.hp, bea.standing, bea.revision), (31, Standing::Ready, 2));
    assert_eq!(desk.json("character list --json", "")[0][1]["game"], "imagery");
}
