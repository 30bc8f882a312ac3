//! `--set designer=on`, the test bench, and the script in `grond list`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::json;

use crate::*;

const DEN: &str = r#"title = "Den"
library = ["medieval", "beasts.toml"]
[room.porch]
south = "home"
north = "den"
[room.den]
[item.cup]
summon = "goblet"
in = "porch"
"#;
const BEASTS: &str = "[item.goblet]\ntype = 'treasure'\nvalue = 70\n";

/// A game in JSON lines, during which files can be edited.
struct Sitting(Child, BufReader<ChildStdout>);

impl Sitting {
    fn new(desk: &Desk, arguments: &str) -> Self {
        let mut command = desk.command(&format!("play {arguments} --json"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut sitting = Self(child, output);
        sitting.frame();
        sitting
    }

    fn frame(&mut self) -> Value {
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        line.parse().unwrap()
    }

    fn say(&mut self, line: &str) -> Value {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.frame()
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        _ = self.0.wait();
    }
}

#[test]
fn reload_reads_the_file_and_its_script_again_and_survives_a_mistake() {
    let desk = Desk::with_vault();
    let mut game = Sitting::new(&desk, "eamon vault.toml --set designer=on --record trial.replay");
    let before = game.say("get coins");

    desk.write("vault.toml", VAULT.replace("north = \"vault\"", "north = \"valt\""));
    let refused = game.say("reload");
    assert_says(refused["error"].as_str().unwrap(), &["play goes on", "vault.toml:9:10", "`valt`"]);
    assert_eq!(refused["hash"], before["hash"]);

    desk.write("vault.toml", VAULT.replace("gold coins", "old coins"));
    desk.write("vault.script.toml", "[[trigger]]\nwhen = 'smile'\ndo = 'print Hello.'");
    let after = game.say("RELOAD");
    assert_eq!([&after["error"], &after["step"]], [&Value::Null, &before["step"]]);
    assert_says(&after["inventory"].to_string(), &["\"old coins"]);
    game.say("trace");
    let last = game.say("smile");
    assert_says(&last["messages"].to_string(), &["line 1 of script1, runs.", "Hello."]);
    let traces = last["events"].as_array().unwrap().iter().filter(|it| it["kind"] == "trace");
    let traces: Vec<_> =
        traces.map(|it| json!([it["trigger"], it["result"], it["condition"]])).collect();
    assert_eq!(traces, [json!([2, "ran", null]), json!([1, "failed", "vault is visited"])]);
    drop(game);

    fs::remove_file(desk.path("vault.toml")).unwrap();
    assert_eq!(desk.json("replay trial.replay --json", "")[0]["hash"], last["hash"]);
}

#[test]
fn a_save_that_is_loaded_elsewhere_reloads_its_libraries() {
    let (desk, elsewhere) = (Desk::new(), Desk::new());
    desk.write("den.toml", DEN);
    desk.write("beasts.toml", BEASTS);
    desk.text(
        "play imagery den.toml --set designer=on --set create=auto",
        "get goblet\nsave a.sav",
    );
    desk.write("beasts.toml", format!("{BEASTS}name = 'chalice'"));
    elsewhere.write("a.sav", desk.read("a.sav"));
    let told = elsewhere.text("play --load a.sav", "reload\ndrop chalice\n");
    assert_says(&told, &["has been read again", "You drop the chalice."]);
}

#[test]
fn a_designers_game_never_reaches_the_roster_even_after_a_load() {
    for (game, file, home) in
        [("eamon", "vault.toml", "south\nyes\n"), ("imagery", "", "quit hall\n")]
    {
        let desk = Desk::with_vault();
        let start = format!("play {game} {file} --set create=auto --set name=Ada");
        desk.text(&format!("{start} --set designer=on"), &format!("save a.sav\n{home}"));
        desk.text("play --load a.sav", &format!("reload\n{home}"));
        assert_eq!(desk.json("character list --json", ""), [json!([])]);
        desk.text(&start, home);
        assert_says(&desk.text("character list", ""), &["Ada"]);
    }
}

#[test]
fn a_designers_slots_are_not_those_of_a_real_character_of_that_name() {
    let (desk, start) =
        (Desk::with_vault(), "play eamon vault.toml --set create=auto --set name=Ada");
    desk.text(start, "save 1\n");
    let told = desk.text(&format!("{start} --set designer=on"), "restore 1\n");
    assert_says(&told, &["Nothing is saved in slot 1"]);
}

#[test]
fn only_games_with_adventures_have_the_setting() {
    let desk = Desk::new();
    desk.assert_fails("play rog --json --set designer=on", 2, &["no setting `designer`"]);
    desk.assert_fails("play eamon --json --set designer=yes", 2, &["use on, off or trace"]);
}

#[test]
fn the_bench_says_where_each_character_dies_and_of_what() {
    let desk = Desk::with_vault();
    let lines = desk.json("sim eamon vault.toml --seeds 0..5 --bench-games 3 --json", "");
    let bench = &lines[5]["summary"]["bench"];
    assert_eq!((&lines[5]["summary"]["games"], &bench["bot"]), (&json!(5), &json!("smart")));
    let death = json!([{"room": 2, "name": "in the vault", "cause": "misadventure", "in_combat": false, "games": 3}]);
    for (index, name) in ["weak", "medium", "tough"].into_iter().enumerate() {
        let it = &bench["characters"][index];
        assert_eq!(
            [&it["character"], &it["died"], &it["deaths"]],
            [&json!(name), &json!(3), &death]
        );
    }
    let text = desk.text("sim eamon vault.toml --seeds 0..2", "");
    let row = "   100.0%   100.0%   100.0%  misadventure in room 2 \"in the vault\"\n";
    assert_says(
        &text,
        &[
            "2 games for each character",
            "     weak   medium    tough  Deaths by traps\n",
            row,
            "-  died in combat\n",
            "100.0%  died by a trap\n",
            "2  rooms seen, on average, of 2 that can be reached\n",
        ],
    );
}

#[test]
fn the_bench_counts_the_loot_of_both_games_on_any_number_of_threads() {
    let desk = Desk::new();
    desk.write("safe.toml", VAULT.replace("by 1000", "by 0"));
    desk.write("den.toml", DEN);
    desk.write("beasts.toml", BEASTS);
    for (game, name, gold) in
        [("eamon safe.toml", "gold coins", 300), ("imagery den.toml", "goblet", 70)]
    {
        let [one, two] = [1, 2].map(|threads| {
            let sim =
                format!("sim {game} --seeds 0..3 --bot smart --set bench=weak --threads {threads}");
            desk.json(&format!("{sim} --json"), "")[3]["summary"]["bench"]["characters"].take()
        });
        assert_eq!((&one, one.as_array().unwrap().len()), (&two, 1));
        let figures = json!([one[0]["left"], one[0]["gold"], one[0]["most_gold"], one[0]["loot"]]);
        assert_eq!(figures, json!([3, 3 * gold, gold, [{"name": name, "games": 3}]]));
    }
}

#[test]
fn the_bench_changes_no_game_line_and_needs_an_adventure_to_be_named() {
    let desk = Desk::new();
    let runs = ["lantern", "lantern --bench-games 0", ""].map(|adventure| {
        let mut lines =
            desk.json(&format!("sim eamon {adventure} --seeds 0..2 --max-steps 9 --json"), "");
        (lines.pop().unwrap()["summary"].get("bench").is_some(), lines)
    });
    let games = &runs[2].1;
    assert_eq!(runs, [true, false, false].map(|has_bench| (has_bench, games.clone())));
}

#[test]
fn the_list_has_the_variables_verbs_and_triggers() {
    let desk = Desk::new();
    let script = "variables = { lives = 3 }\n[[verb]]\nname = 'pray'\nsynonyms = 'kneel'\n[[trigger]]\n\
                  name = 'grace'\nwhen = 'pray'\nif = 'lives > 0'\nonce = true\nelse = 'print No.'\n\
                  do = ['win', { after = 2, do = ['print Amen.'] }]";
    desk.write("pray.toml", script);
    for adventure in ["lantern", "abbey"] {
        let text = desk.text(&format!("list {adventure} --script pray.toml"), "");
        let trigger = ": grace (once)\n    when pray\n    if   lives > 0\n    do   win\n         \
                       { after = 2, do = [\"print Amen.\"] }\n    else print No.\n";
        assert_says(&text, &["\nlives = 3\n", "\npray, kneel\n", trigger]);
    }
    assert_says(&Desk::with_vault().text("list vault.toml", ""), &["    start; id: porch\n"]);
    let triggers = &Desk::with_vault().json("list vault.toml --json", "")[0]["triggers"];
    let turn =
        json!({"id": 1, "when": ["turn"], "if": "vault is visited", "do": ["hurt player by 1000"]});
    assert_eq!(triggers, &json!([turn]));
}

#[test]
fn the_guide_leads_from_new_to_a_checked_mapped_and_tested_adventure() {
    const GUIDE: &str = include_str!("../../../../docs/adventures.md");
    let mut examples = GUIDE.split("```toml\n").skip(1).map(|it| it.split("```").next().unwrap());
    let desk = Desk::new();
    let edit = |change: &dyn Fn(String) -> String| {
        desk.write("cup.toml", change(String::from_utf8(desk.read("cup.toml")).unwrap()));
    };
    let (loft, walkthrough) = (examples.next().unwrap(), examples.next().unwrap());
    desk.text("new eamon cup.toml", "");
    edit(&|text| format!("{text}\n{loft}"));
    let check = desk.run("check cup.toml", "");
    assert_eq!(check.status, 1);
    for text in [&check.output, GUIDE] {
        assert_says(text, &["[unreachable-key]", "[unreachable-room]", "[dead-trigger]"]);
    }
    edit(&|text| text.replacen("in = \"loft\"", "in = \"shed\"", 1));
    assert_says(&desk.text("map cup.toml", ""), &["Loft", "Tower hall"]);

    let mut game =
        Sitting::new(&desk, "eamon cup.toml --set designer=on --set bench=tough --seed 1");
    let mut told = |line| game.say(line)["messages"].to_string();
    assert_says(&["trace", "goto loft", "smile"].map(&mut told)[2], &["`cup is carried` fails"]);
    edit(&|text| text.replace(" and cup is carried", ""));
    assert_says(&["reload", "smile"].map(&mut told)[1], &["The troll cannot bear it"]);

    edit(&|text| format!("{text}\n{walkthrough}"));
    assert_says(&desk.text("check cup.toml", ""), &["no errors, no warnings"]);
    let bench = desk.text("sim eamon cup.toml --seeds 0..2 --bot smart --set bench=weak", "");
    assert_says(&bench, &["Deaths in combat", "troll in room 7 \"Loft\""]);
    assert_says(&desk.text("add cup.toml", ""), &["complete"]);
}
