//! Recording, and `grond replay`.

use crate::*;

/// Records twenty steps, and gives the last frame and the replay's lines.
fn record(desk: &Desk) -> (Value, Vec<String>) {
    let arguments = "play rog --json --seed 4 --set bench=tough --record a.replay";
    let last = desk.json(arguments, &BOT.repeat(20)).pop().unwrap();
    (last, String::from_utf8(desk.read("a.replay")).unwrap().lines().map(Into::into).collect())
}

#[test]
fn a_replay_ends_in_the_frame_that_the_game_ended_in() {
    let desk = Desk::new();
    let (last, _) = record(&desk);
    assert_says(&desk.text("replay a.replay", ""), &["step 20", last["hash"].as_str().unwrap()]);
    assert_eq!(desk.json("replay a.replay --json", ""), [last]);
}

#[test]
fn a_recording_of_a_loaded_game_needs_no_other_file() {
    let desk = Desk::new();
    desk.text("play rog --seed 4 --set bench=tough", "rest\nsave a.sav\n");
    desk.text("play --load a.sav --record a.replay", "rest\npray\n");
    let last = desk.json("play --load a.sav --json", "rest\npray\n").pop().unwrap();
    fs::remove_file(desk.path("a.sav")).unwrap();
    assert_eq!(desk.json("replay a.replay --json", ""), [last]);
}

#[test]
fn a_replay_that_diverges_names_the_first_step_that_does() {
    let desk = Desk::new();
    let (_, mut lines) = record(&desk);
    let start = lines.iter().position(|line| line.starts_with("play")).unwrap();
    for step in [12, 7] {
        let (action, _) = lines[start + step].split_once('@').unwrap();
        lines[start + step] = format!("{action}@0123456789abcdef");
    }
    desk.write("a.replay", lines.join("\n"));
    for arguments in ["replay a.replay", "replay a.replay --json"] {
        desk.assert_fails(arguments, 1, &["`a.replay`", "diverges at step 7,"]);
    }
    assert_eq!(desk.run("replay a.replay --watch", "").status, 1);
}

#[test]
fn a_broken_replay_is_refused_and_is_not_recorded_over() {
    let desk = Desk::new();
    let text = record(&desk).1.join("\n");
    let cases = [
        (text.replace("!end", "").into_bytes(), "cut short"),
        (text.replace("replay 1", "replay 9").into_bytes(), "newer version"),
        (text.replace("seed 4", "seed four").into_bytes(), "line 4: `four`"),
        (b"grond replay 1\n\xff".to_vec(), "line 2: this is not UTF-8"),
        (b"Dear diary".to_vec(), "not a Grond replay"),
    ];
    for (bytes, complaint) in cases {
        desk.write("b.replay", &bytes);
        desk.assert_fails("replay b.replay", 2, &["`b.replay`", complaint]);
        desk.assert_fails("play rog --record b.replay", 2, &["in the way", complaint]);
        assert_eq!(desk.read("b.replay"), bytes);
    }
}

#[test]
fn a_replay_of_an_unknown_game_is_refused() {
    let desk = Desk::new();
    desk.write("a.replay", "grond replay 1\ngame chess\nplay\n!end\n");
    desk.assert_fails("replay a.replay", 2, &["`a.replay`", "no game `chess`"]);
}

#[test]
fn a_recording_is_replaced_only_once_a_step_is_played() {
    let desk = Desk::new();
    desk.text("play rog --json --record a.replay", "rest\nrest\n");
    let before = desk.read("a.replay");
    desk.text("play rog --seed 5 --record a.replay", "dance\nquit\n");
    assert_eq!(desk.read("a.replay"), before);
    desk.text("play rog --json --record a.replay", "rest\n");
    assert_eq!(desk.json("replay a.replay --json", "")[0]["step"], 1);
}
