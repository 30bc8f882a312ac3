//! `grond sim`.

use crate::*;

#[test]
fn the_game_lines_are_the_same_on_one_thread_and_on_two() {
    let run = |threads| {
        let arguments = format!("sim rog --seeds 5..45 --bot smart --json --threads {threads}");
        let mut lines = Desk::new().json(&arguments, "");
        (lines.pop().unwrap(), lines)
    };
    let ((last, one), (_, two)) = (run(1), run(2));
    assert_eq!(one, two);
    assert!(one.iter().map(|game| game["seed"].as_u64().unwrap()).eq(5..45));
    let steps: u64 = one.iter().map(|game| game["steps"].as_u64().unwrap()).sum();
    assert_eq!(last["summary"]["games"], 40);
    assert_eq!(last["summary"]["steps"], steps);
    assert!(last["summary"]["seconds"].is_f64() && last["summary"]["steps_per_second"].is_f64());
}

#[test]
fn asking_the_bot_again_and_again_gives_the_game_that_sim_plays() {
    let desk = Desk::new();
    for bot in ["random", "smart"] {
        let games =
            desk.json(&format!("sim rog --seeds 3..6 --bot {bot} --max-steps 400 --json"), "");
        for game in &games[..3] {
            let input = format!("{{\"bot\": \"{bot}\"}}\n").repeat(400);
            let frames = desk.json(&format!("play rog --json --seed {}", game["seed"]), &input);
            let played = ["hash", "outcome", "step", "turn"].map(|key| &frames[400][key]);
            assert_eq!(played, ["hash", "outcome", "steps", "turns"].map(|key| &game[key]));
        }
    }
}

#[test]
fn a_game_that_is_cut_off_is_still_playing() {
    let arguments = "sim rog --seeds 0..1 --bot smart --set bench=tough --max-steps 3 --json";
    let game = &Desk::new().json(arguments, "")[0];
    assert_eq!((&game["outcome"], &game["steps"]), (&"playing".into(), &3.into()));
}

#[test]
fn the_summary_gives_outcomes_turns_depths_and_causes_of_death() {
    let desk = Desk::new();
    let arguments = "sim rog --seeds 0..10 --bot smart --set bench=weak";
    let died = desk.json(&format!("{arguments} --json"), "")[10]["summary"]["died"].to_string();
    let text = desk.text(arguments, "");
    assert_says(&text, &["Games  10 in", "a game", "Depth reached", "Causes of death"]);
    let row = text.lines().find(|line| line.starts_with("  died")).unwrap();
    assert_eq!(row.split_whitespace().nth(1), Some(died.as_str()));
}

#[test]
fn games_are_grouped_by_a_status_field_or_by_what_the_game_tells() {
    let desk = Desk::new();
    let arguments = "sim adom --seeds 0..3 --max-steps 0 --set class=monk --set start=dungeon \
        --by class,level --by place,class";
    let group = serde_json::json!({"games": 3, "won": 0, "depths": {"1": 3}});
    let expected = serde_json::json!({
        "class": {"monk": group},
        "level": {"1": group},
        "place": {"Deeps of Drakalor, level 1": group},
    });
    assert_eq!(desk.json(&format!("{arguments} --json"), "")[3]["summary"]["by"], expected);
    let table = "By class    games      won          median depth  deepest\n  \
        monk          3        0    0.0%             1        1\n";
    assert_says(&desk.text(arguments, ""), &[table, "By level", "By place"]);
    desk.assert_fails("sim rog --seeds 0..1 --by class", 2, &["no `class`", "level"]);
}

#[test]
fn an_empty_range_plays_no_games() {
    assert_eq!(Desk::new().json("sim rog --seeds 4..4 --json", "")[0]["summary"]["games"], 0);
}
