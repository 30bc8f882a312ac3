//! Saves that go on as they should, and files that are refused and left alone.

use grond_core::files::Problem;

use crate::*;

fn save(desk: &Desk) -> Vec<u8> {
    tough_session().save_to(&desk.path("a.sav")).unwrap();
    desk.read("a.sav")
}

#[test]
fn a_game_loaded_in_another_process_goes_on_with_the_same_hashes() {
    const STEPS: usize = 240;
    let desk = Desk::new();
    let input: String =
        (0..STEPS).map(|step| format!("{{\"save\": \"{step}.sav\"}}\n{BOT}")).collect();
    let frames = desk.json("play rog --json --seed 11 --set bench=tough", &input);
    let frames: Vec<_> = frames.iter().step_by(2).collect();
    assert_eq!(frames[STEPS]["step"], STEPS);
    for step in (0..STEPS).step_by(7) {
        let actions = frames[step + 1..].iter().map(|frame| frame["action"].as_str().unwrap());
        let input = actions.collect::<Vec<_>>().join("\n");
        let loaded = desk.json(&format!("play --load {step}.sav --json"), &input);
        assert_eq!(loaded[0]["hash"], frames[step]["hash"]);
        assert!(loaded[1..].iter().eq(frames[step + 1..].iter().copied()), "from step {step}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn snapshots_of_a_recorded_game_share_its_steps() {
    const STEPS: usize = 2500;
    let desk = Desk::new();
    let input: String = (0..STEPS).map(|n| format!("rest\n{{\"snapshot\": \"{n}\"}}\n")).collect();
    desk.write("input", input + "{\"restore\": \"9\"}\n");
    // A copy of the steps for each snapshot would take 150 MB.
    let script = "ulimit -d 100000; \
        exec \"$0\" play rog --json --set bench=tough --record a.replay < input > /dev/null";
    let mut shell = process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_grond")]).current_dir(&desk.0);
    assert!(shell.status().unwrap().success());
    let replay = grond_core::files::read_replay(&desk.path("a.replay")).unwrap();
    assert_eq!(replay.actions().count(), 10);
}

#[test]
fn every_truncation_and_every_changed_byte_is_refused_and_left_alone() {
    let (desk, catalog, session) = (Desk::new(), catalog(), tough_session());
    let (whole, path) = (save(&desk), desk.path("a.sav"));
    let changed = |at: usize, bits: u8| {
        let mut bytes = whole.clone();
        bytes[at] ^= bits;
        bytes
    };
    for at in 0..whole.len() {
        for bytes in [whole[..at].to_vec(), changed(at, 1), changed(at, 0xff)] {
            desk.write("a.sav", &bytes);
            let error = Session::load(&catalog, &path).unwrap_err();
            assert!(matches!(error.problem(), Problem::Load(_)), "byte {at}: {error}");
            assert!(bytes.is_empty() || session.save_to(&path).is_err(), "byte {at}");
            assert_eq!(desk.read("a.sav"), bytes);
        }
    }
}

#[test]
fn the_command_says_what_is_wrong_with_a_save() {
    let desk = Desk::new();
    let whole = save(&desk);
    let with = |at: usize, byte: u8| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (Vec::new(), "cut short"),
        (with(100, !whole[100]), "checksum"),
        (with(8, 99), "newer version"),
        (b"Dear diary".to_vec(), "not a Grond save"),
    ];
    for (bytes, complaint) in cases {
        desk.write("a.sav", &bytes);
        desk.assert_fails("play --load a.sav", 2, &["`a.sav`", complaint]);
        desk.assert_fails("play --load a.sav --json", 2, &["`a.sav`", complaint]);
        assert_eq!(desk.read("a.sav"), bytes);
    }
    assert!(!desk.path("home").exists());
}

#[test]
fn saves_and_replays_replace_only_their_own_kind() {
    let desk = Desk::new();
    let whole = save(&desk);
    desk.write("notes", "Dear diary");
    desk.assert_fails("play --load a.sav --record a.sav", 2, &["it is a save, not a replay"]);
    assert_eq!(desk.read("a.sav"), whole);

    let input = "save notes\nsave a.replay\nsave .\nrest\nsave a.sav\n";
    let text = desk.text("play --load a.sav --record a.replay", input);
    let said = ["`notes`: a file of that name is in the way", "it is a replay, not a save"];
    assert_says(&text, &said);
    assert_says(&text, &["not a regular file", "Saved to a.sav."]);
    assert_eq!(desk.read("notes"), b"Dear diary");
    assert_eq!(desk.json("play --load a.sav --json", "")[0]["step"], 1);
}

#[test]
fn a_file_beyond_the_limit_is_refused_unread() {
    let desk = Desk::new();
    fs::File::create(desk.path("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    desk.assert_fails("play --load huge", 2, &["larger than 256 MiB"]);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_neither_read_nor_replaced() {
    let desk = Desk::new();
    assert!(process::Command::new("mkfifo").arg(desk.path("pipe")).status().unwrap().success());
    for arguments in ["play --load pipe", "replay pipe", "play rog --record pipe"] {
        desk.assert_fails(arguments, 2, &["not a regular file"]);
    }
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let desk = Desk::new();
    save(&desk);
    std::os::unix::fs::symlink("a.sav", desk.path("link")).unwrap();
    desk.text("play --load link --json", "rest\n{\"save\": \"link\"}\n");
    assert!(desk.path("link").is_symlink());
    assert_eq!(desk.json("play --load a.sav --json", "")[0]["step"], 1);
}
