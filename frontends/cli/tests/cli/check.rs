//! `grond check`.

use serde_json::{Value, json};

use crate::{Desk, assert_says};

const SHED: &str = "title = 'Shed'\n[room.shed]\nsouth = 'home'\n";

fn desk_with(more: &str) -> Desk {
    let desk = Desk::new();
    desk.write("shed.toml", format!("{SHED}{more}"));
    desk
}

#[test]
fn a_sound_adventure_of_either_game_has_no_findings() {
    let desk = desk_with("");
    assert_eq!(desk.text("check shed.toml", ""), "shed.toml: no errors, no warnings.\n");
    assert_eq!(desk.json("check depot --json", ""), [json!({"findings": []})]);
}

#[test]
fn warnings_leave_the_status_0() {
    let text = desk_with("[room.loft]").text("check shed.toml", "");
    assert_says(
        &text,
        &["shed.toml:4:7: warning[unreachable-room]: room `loft`", "no errors, 1 warning."],
    );
}

#[test]
fn references_to_nothing_are_errors_with_status_1() {
    let desk = desk_with("north = 'shad'\n[artifact.hoe]\nin = 'barn'");
    let run = desk.run("check shed.toml --json", "");
    assert_eq!((run.status, run.errors.as_str()), (1, ""));
    let finding = |message: &str, line, column| {
        json!({"severity": "error", "code": "dangling-reference", "message": message,
            "file": "shed.toml", "line": line, "column": column})
    };
    let expected = [
        finding("there is no room `shad` (did you mean `shed`?)", 4, 10),
        finding("there is no room, artifact or monster `barn`", 6, 7),
    ];
    assert_eq!(run.output.parse::<Value>().unwrap(), json!({"findings": expected}));
    desk.assert_fails("list shed.toml", 2, &["shed.toml:4:10", "shed.toml:6:7"]);
}

#[test]
fn every_command_tells_all_the_mistakes_of_form() {
    let desk = desk_with("colour = 1\ndark = 'yes'\n[monster.rat]\nhardiness = 0");
    let places = ["error: shed.toml:4:1", "error: shed.toml:5:8", "error: shed.toml:7:13"];
    for command in ["check shed.toml", "list shed.toml", "play eamon shed.toml"] {
        desk.assert_fails(command, 2, &places);
    }
}

#[test]
fn what_cannot_be_read_has_status_2() {
    desk_with("[room").assert_fails("check shed.toml --json", 2, &["shed.toml:4"]);
    desk_with("colour = 1").assert_fails("check shed.toml", 2, &["no key `colour`"]);
    Desk::new().assert_fails("check shed.toml", 2, &["no such file"]);
}

#[test]
fn a_walkthrough_may_be_in_a_script() {
    let desk = desk_with("");
    desk.write("shed.script.toml", "walkthrough = ['look', 's']");
    desk.text("check shed.toml", "");
    desk.write("wrong.toml", "walkthrough = ['look', 'n']");
    let run = desk.run("check shed.toml --script wrong.toml", "");
    assert_eq!(run.status, 1);
    assert_says(&run.output, &["wrong.toml:1:25: error[walkthrough-fails]", "command 2, `n`"]);
    assert!(!desk.path("home").exists());
}
