//! Walkthroughs, as the checker plays them.

use grond_core::document::Source;
use grond_eamon::adventure::Adventure;

use crate::checking::findings;
use crate::dump::Dump;

/// The orc has the key to the vault, where the gem is in a crate that must be broken.
const KEEP: &str = "
goal = { text = 'Fetch the gem.', if = 'gem is carried' }
room.yard = { south = 'home', north = 'hall', east = 'bog' }
room.hall.north = { to = 'vault', door = 'gate' }
room.vault = {}
room.bog = {}
artifact.gate = { type = 'door', key = 'key' }
artifact.key.in = 'orc'
artifact.crate = { type = 'container', in = 'vault', strength = 60 }
artifact.gem.in = 'crate'
artifact.red_pill.in = 'yard'
artifact.blue_pill.in = 'yard'
monster.orc = { in = 'hall', courage = 200 }
[[trigger]]
when = 'enter bog'
do = 'kill player'
[[trigger]]
when = 'instead of go north from yard'
if = 'red_pill is carried'
do = 'print No pills!'";
const THERE: &str = "n; get key; open gate; n; attack crate; get gem";

/// What the checker says of a walkthrough with these keys.
#[track_caller]
fn verdict(commands: &str, keys: &str) -> String {
    let found = findings(&[KEEP, &format!("[walkthrough]\ncommands = '{commands}'\n{keys}")]);
    assert!(found.iter().all(|it| it.is_error() && it.code == "walkthrough-fails"), "{found:#?}");
    found.into_iter().map(|finding| finding.message).collect()
}

#[track_caller]
fn assert_fails(commands: &str, parts: &[&str]) {
    let verdict = verdict(commands, "");
    assert!(parts.iter().all(|part| verdict.contains(part)), "{verdict}");
}

#[test]
fn the_bench_fights_batters_and_confirms_by_itself() {
    assert_eq!(verdict(&format!("{THERE}; s; s; s"), ""), "");
}

#[test]
fn the_author_may_spell_all_that_out() {
    let commands = "n; attack orc; attack orc; fight; get key; open gate; n; s; s; s; no; s; yes";
    assert_eq!(verdict(commands, "ends = 'left'"), "");
}

#[test]
fn the_first_command_that_fails_is_named() {
    assert_fails(
        "n; w; w",
        &["command 2, `w`, in room 2 \"Hall\"", "refused", "cannot go that way"],
    );
    assert_fails(
        "n; fight; get key; s; drop key; n; open gate",
        &["command 7", "foiled", "is locked"],
    );
    assert_fails("get red pill; n", &["command 2, `n`", "foiled", "No pills!"]);
    assert_fails("get pill", &["command 1", "Which do you mean"]);
    assert_fails("look; e; w", &["command 2, `e`: the player dies"]);
    assert_fails("s; n", &["command 2, `n`: the game has ended"]);
}

#[test]
fn it_must_end_as_promised() {
    assert_fails(THERE, &["command 6", "still in room 3", "should end as `won`"]);
    assert_fails("s", &["without a victory"]);
    for (commands, ends) in [(THERE, "playing"), ("s", "left"), ("e", "died")] {
        assert_eq!(verdict(commands, &format!("ends = '{ends}'")), "");
    }
}

#[test]
fn a_command_may_name_words_of_its_answer() {
    assert_eq!(
        verdict("w => cannot go; get red pill => YOU TAKE; n => no pills; s", "ends = 'left'"),
        ""
    );
    assert_fails(
        "get red pill => it bites",
        &["the answer lacks `it bites`", "You take the red pill."],
    );
}

#[test]
fn a_failure_points_at_its_command() {
    let found =
        findings(&["walkthrough = '''\n# Off we go.\nlook; west\n'''\nroom.hall.south = 'home'"]);
    assert_eq!((found[0].line, found[0].column), (Some(4), Some(7)));
}

#[test]
fn the_bench_character_is_the_authors_choice() {
    let fight = |bench: &str| {
        let den =
            "room.den.south = 'home'\nmonster.troll = { in = 'den', rating = 'tough', count = 3 }";
        findings(&[den, &format!("[walkthrough]\ncommands = 's'\nbench = '{bench}'")])
    };
    assert_eq!(fight("tough"), []);
    assert!(fight("weak")[0].message.contains("the player dies"));
}

#[test]
fn a_badly_written_one_is_refused_with_its_line() {
    let mistakes = [
        "walkthrough = []",
        "walkthrough = 3",
        "walkthrough = 'look =>'",
        "walkthrough.steps = 'n'",
    ];
    for mistake in mistakes {
        let source = Source::new("test.toml", format!("title = 'T'\n{mistake}\n[room.a]"));
        assert_eq!(Adventure::read(source, &[]).unwrap_err().position().unwrap().0, 2, "{mistake}");
    }
}

#[test]
fn one_in_a_script_is_played_and_converting_keeps_it() {
    let scripts =
        ["walkthrough = '''\nlook\nw\n'''", "[[walkthrough]]\nname = 'Out'\ncommands = ['n', 'n']"];
    let scripts = scripts.map(|text| Source::new("dump.script.toml", text));
    let original =
        Adventure::read(Source::new("dump.json", Dump::rooms(1).text()), &scripts).unwrap();
    let copy = Adventure::read(Source::new("copy.toml", original.to_toml()), &[]).unwrap();
    let messages = |it: &Adventure| it.check().into_iter().map(|it| it.message).collect::<Vec<_>>();
    assert!(messages(&copy)[1].starts_with("the walkthrough `Out` fails at command 2"));
    assert_eq!(messages(&original), messages(&copy));
    assert_eq!(original.lost_in(&copy), [""; 0]);
    assert_eq!(original.lost_in(&Dump::rooms(1).read()), ["the walkthrough"]);
}
