//! Watching a replay.

use grond_core::persistence::Replay;

use crate::*;

fn watch(actions: &str, console: Console) -> Result<(), Error> {
    let replay: Replay =
        format!("grond replay 1\ngame meadow\nplay\n{actions}\n!end").parse().unwrap();
    Frontend::new(rog()).watch(replay.play(&meadow::catalog(8)).unwrap(), console)
}

#[test]
fn a_viewer_can_pause_step_and_change_the_speed() {
    let screen = |keys| text(&buffer((80, 24), keys, |console| watch("move e\nmove e", console)));
    assert_shows(&screen(""), &["│@.......│", "Space pause", "speed 5/s"]);
    assert_shows(&screen(" ++"), &["Space play", "speed 20/s"]);
    assert_shows(&screen("."), &["│.@......│", "1. move e", "Space play"]);
    assert_shows(&screen("...."), &["│..@.....│", "The replay ends here."]);
}

#[test]
fn a_divergence_is_shown_and_is_an_error() {
    let screen = buffer((80, 24), "..", |console| {
        let result = watch("move e\ndance", console);
        assert!(matches!(result, Err(Error::Diverged(at)) if at.step() == 2));
        Ok(())
    });
    assert_shows(&text(&screen), &["The replay diverges at step 2"]);
}

#[test]
fn as_text_a_replay_is_a_transcript() {
    let mut output = Vec::new();
    watch("move e\nwin", Console::text(&b""[..], &mut output)).unwrap();
    assert_shows(str::from_utf8(&output).unwrap(), &["> move e\nYou are at column 1", "you won"]);
}
