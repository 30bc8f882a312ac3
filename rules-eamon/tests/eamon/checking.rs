//! The checker. Each finding has an adventure that has it, and one that is mended.

use grond_core::adventures::{Finding, PartSort};
use grond_core::document::Source;
use grond_eamon::adventure::{Adventure, BUNDLED};
use serde_json::json;

use crate::dump::Dump;

/// A hall with the way home, and a vault to its north.
const HALL: &str = "room.hall = { south = 'home', north = 'vault' }\nroom.vault = {}\n";
/// A hall and a vault, with the artifact `gate` between them.
const GATED: &str =
    "room.hall = { south = 'home', north = { to = 'vault', door = 'gate' } }\nroom.vault = {}\n";
const LOCKED: &str = "artifact.gate = { type = 'door', key = 'key' }\n";
const SEALED: &str = "artifact.gate = { type = 'door', sealed = true }\n";
/// A hall, and a pit below it with no way up.
const PIT: &str =
    "room.hall = { south = 'home', down = { to = 'pit', one_way = true } }\nroom.pit = {}\n";
const ISLAND: &str = "room.hall.south = 'home'\nroom.island.up = 'home'\n";
const KEY_BEHIND: [&str; 2] = ["unreachable-key!", "unreachable-room"];
const CLEAN: [&str; 0] = [];

#[track_caller]
pub fn findings(parts: &[&str]) -> Vec<Finding> {
    let source = Source::new("test.toml", format!("title = 'Test'\n{}", parts.join("\n")));
    Adventure::read(source, &[]).unwrap_or_else(|error| panic!("{error}")).check()
}

/// An error's code has a `!` after it.
fn marked(findings: &[Finding]) -> Vec<String> {
    findings
        .iter()
        .map(|it| format!("{}{}", it.code, if it.is_error() { "!" } else { "" }))
        .collect()
}

#[track_caller]
fn codes(parts: &[&str]) -> Vec<String> {
    marked(&findings(parts))
}

#[track_caller]
fn assert_says(parts: &[&str], words: &str) {
    let findings = findings(parts);
    assert!(findings.iter().any(|it| it.message.contains(words)), "{findings:#?}");
}

fn trigger(when: &str, condition: &str, step: &str) -> String {
    let condition =
        if condition.is_empty() { String::new() } else { format!("if = '{condition}'") };
    format!("[[trigger]]\nwhen = '{when}'\n{condition}\ndo = '{step}'")
}

#[test]
fn the_bundled_adventures_are_clean() {
    for (name, text) in BUNDLED {
        assert_eq!(Adventure::read(Source::new(*name, *text), &[]).unwrap().check(), []);
    }
}

#[test]
fn a_finding_says_what_and_where() {
    let findings = findings(&["[room.hall]\nsouth = 'home'\n[room.Loft]\nname = 'Hay loft'"]);
    let expected = json!([{
        "severity": "warning",
        "code": "unreachable-room",
        "message": "room `Loft` (Hay loft) cannot be reached: \
            no exit leads there from the other rooms; add one, or a trigger",
        "subject": {"sort": "room", "number": 2, "id": "Loft"},
        "file": "test.toml", "line": 4, "column": 7,
    }]);
    assert_eq!(serde_json::to_value(findings).unwrap(), expected);
}

#[test]
fn every_reference_to_nothing_is_found_and_nothing_else() {
    let text = "title = 'Test'
start = 'hal'
goal = { text = 'Win.', if = 'crown is carried' }
[room.hall]
north = 'celar'
east = { to = 'hall', door = 'gate' }
[artifact.rug]
in = 'attic'
embedded = true
[monster.orc]
weapon = ['axe', 'club']
[[trigger]]
when = 'get rugg'
do = 'win'
[[trigger]]
when = 'get rug'
if = 'alarm'
do = ['show creak', 'move rug to hall', { after = 2, do = 'remove troll' }]
else = 'win'";
    let script = Source::new("more.toml", trigger("enter hall", "", "kill ogre"));
    let error = Adventure::read(Source::new("test.toml", text), &[script]).unwrap_err();
    let found: Vec<Finding> = error.into_all().map(Finding::from).collect();
    let lines: Vec<_> = found.iter().filter_map(|finding| finding.line).collect();
    assert_eq!(lines, [2, 3, 5, 6, 8, 11, 11, 13, 17, 18, 18, 4], "{found:#?}");
    assert_eq!(marked(&found), ["dangling-reference!"; 12]);
    assert_eq!(found[0].message, "there is no room `hal` (did you mean `hall`?)");
}

#[test]
fn rooms_that_are_cut_off_together_are_told_once() {
    let wing = "room.a.east = 'b'\nroom.b.east = 'c'\nroom.c = {}";
    assert_eq!(codes(&[HALL, wing]), ["unreachable-room"]);
    assert_says(&[HALL, wing], "The same goes for room `b` and room `c`");
    assert_eq!(codes(&[HALL, wing, "room.a.up = 'vault'"]), CLEAN);
}

#[test]
fn only_a_trigger_that_can_fire_leads_anywhere() {
    for step in
        ["move player to island", "lead up from hall to island", "lead up from here to island"]
    {
        assert_eq!(codes(&[ISLAND, &trigger("say xyzzy", "", step)]), CLEAN, "{step}");
        let circular = trigger("enter island", "", step);
        assert_eq!(codes(&[ISLAND, &circular]), ["unreachable-room", "dead-trigger"], "{step}");
    }
}

#[test]
fn a_trigger_that_always_stops_the_player_bars_the_way() {
    let bar = trigger("instead of go north from hall", "pass is not carried", "print Halt!");
    assert_eq!(codes(&[HALL, "artifact.pass.in = 'hall'", &bar]), CLEAN);
    assert_eq!(codes(&[HALL, "artifact.pass.in = 'vault'", &bar]), KEY_BEHIND);
    assert_says(
        &[HALL, "artifact.pass.in = 'vault'", &bar],
        "a trigger always stops the way north",
    );
}

#[test]
fn a_trigger_bars_the_way_wherever_its_cancel_is() {
    let bars = [
        "if = 'pass is not carried'\ndo = 'cancel'",
        "if = 'pass is carried'\ndo = 'print Pass.'\nelse = 'cancel'",
        "do = { if = 'pass is not carried', do = 'cancel' }",
        "do = { if = 'pass is worn or pass is carried', do = 'print Pass.', else = 'cancel' }",
    ];
    for bar in bars.map(|it| format!("[[trigger]]\nwhen = 'before go north'\n{it}")) {
        assert_eq!(codes(&[HALL, "artifact.pass.in = 'hall'", &bar]), CLEAN, "{bar}");
        let behind = [HALL, "artifact.pass.in = 'vault'", &bar];
        assert_eq!(codes(&behind)[..2], KEY_BEHIND, "{bar}");
        assert_says(&behind, "trigger 1 never opens the way north from room `hall`: its key");
    }
}

#[test]
fn what_a_trigger_forbids_one_to_carry_is_no_key() {
    let idol = "artifact.idol.in = 'vault'";
    let bar = |condition| trigger("instead of go north from hall", condition, "print Halt!");
    assert_eq!(codes(&[HALL, idol, &bar("idol is carried or true")]), ["unreachable-room"]);
    let once = bar("idol is not carried") + "\nonce = true";
    assert_eq!(codes(&[HALL, idol, &once]), CLEAN);
}

#[test]
fn the_far_face_of_a_door_is_told_of_as_the_door() {
    let rooms = "room.hall.south = 'home'\nroom.vault.down = { to = 'hall', door = 'gate' }";
    let findings = findings(&[rooms, LOCKED, "artifact.key.in = 'vault'"]);
    assert_eq!(marked(&findings), KEY_BEHIND);
    let id = findings[0].subject.as_ref().and_then(|it| it.id.as_deref());
    assert_eq!((id, findings[0].line), (Some("gate"), Some(4)));
    assert!(findings.iter().all(|it| it.message.contains("artifact `gate`")), "{findings:#?}");
}

#[test]
fn to_be_turned_away_at_the_start_is_no_way_home() {
    let bouncer = trigger("start", "player is not armed", "go home");
    assert_eq!(codes(&["room.hall = {}", &bouncer]), ["no-way-home!"]);
    let clock = "trigger = { when = 'start', do = { after = 50, do = 'go home' } }";
    assert_eq!(codes(&["room.hall = {}", clock]), CLEAN);
}

#[test]
fn there_must_be_a_way_home() {
    assert_eq!(codes(&["room.hall = {}"]), ["no-way-home!"]);
    assert_eq!(codes(&["room.hall.stranded = true"]), CLEAN);
    let far = ["room.hall = {}", "room.gate.south = 'home'"];
    assert_eq!(codes(&far), ["no-way-home!", "unreachable-room"]);
    assert_says(&far, "the exit home is in room `gate`");
    for step in ["go home", "lead up from hall home"] {
        assert_eq!(codes(&["room.hall = {}", &trigger("say bye", "", step)]), CLEAN);
        let never = trigger("say bye", "false", step);
        assert_eq!(codes(&["room.hall = {}", &never]), ["no-way-home!", "dead-trigger"]);
    }
}

#[test]
fn a_key_must_be_on_this_side_of_its_door() {
    assert_eq!(codes(&[GATED, LOCKED, "artifact.key.in = 'hall'"]), CLEAN);
    let behind = [GATED, LOCKED, "artifact.key.in = 'vault'"];
    assert_eq!(codes(&behind), KEY_BEHIND);
    assert_says(
        &behind,
        "artifact `gate` never opens: its key, artifact `key`, is in room `vault`",
    );
    assert_eq!(codes(&[GATED, LOCKED, "artifact.key = {}"]), KEY_BEHIND);
    let forceable = "artifact.gate = { type = 'door', key = 'key', strength = 9 }";
    assert_eq!(codes(&[GATED, forceable, "artifact.key.in = 'vault'"]), ["unreachable-key"]);
    assert_eq!(codes(&[GATED, forceable, "artifact.key.in = 'hall'"]), CLEAN);
}

#[test]
fn a_key_is_followed_through_chests_monsters_captives_and_triggers() {
    let ways = [
        "artifact.box = { type = 'container', in = 'ROOM' }\nartifact.key.in = 'box'".into(),
        "monster.orc.in = 'ROOM'\nartifact.key.in = 'orc'".into(),
        "monster.orc = { in = 'ROOM', body = 'key' }\nartifact.key = {}".into(),
        "artifact.captive = { type = 'bound monster', in = 'ROOM', monster = 'elf' }
        monster.elf = {}\nartifact.key.in = 'elf'"
            .into(),
        format!("artifact.key = {{}}\n{}", trigger("start", "", "move key to ROOM")),
    ];
    for way in ways {
        assert_eq!(codes(&[GATED, LOCKED, &way.replace("ROOM", "hall")]), CLEAN, "{way}");
        assert_eq!(codes(&[GATED, LOCKED, &way.replace("ROOM", "vault")]), KEY_BEHIND, "{way}");
    }
}

#[test]
fn a_chest_with_its_own_key_inside_is_only_a_warning() {
    let chest = "artifact.box = { type = 'container', in = 'hall', key = 'key' }";
    assert_eq!(codes(&[HALL, chest, "artifact.key.in = 'box'"]), ["unreachable-key"]);
    assert_eq!(codes(&[HALL, chest, "artifact.key.in = 'vault'"]), CLEAN);
    let fixed = |room| format!("artifact.key = {{ in = '{room}', weight = 'fixed' }}");
    assert_says(&[HALL, chest, &fixed("vault")], "cannot be lifted");
    assert_eq!(codes(&[HALL, chest, &fixed("hall")]), CLEAN);
}

#[test]
fn what_is_sealed_needs_a_trigger_that_opens_it() {
    assert_eq!(codes(&[GATED, SEALED, &trigger("say sesame", "", "open gate")]), CLEAN);
    assert_eq!(codes(&[GATED, SEALED, &trigger("instead of use gate", "", "open it")]), CLEAN);
    assert_eq!(codes(&[GATED, SEALED, &trigger("say sesame", "", "close gate")]), KEY_BEHIND);
}

#[test]
fn the_dark_needs_a_light_from_outside_it() {
    let cellar =
        "room.hall = { south = 'home', down = 'cellar', north = { to = 'vault', door = 'gate' } }
        room.vault = {}\nroom.cellar.dark = true\nartifact.key.in = 'cellar'";
    let lamp = |room| format!("artifact.lamp = {{ type = 'light', in = '{room}' }}");
    assert_eq!(codes(&[cellar, LOCKED, &lamp("hall")]), CLEAN);
    let unlit = ["unreachable-key!", "no-light", "unreachable-room"];
    assert_eq!(codes(&[cellar, LOCKED, &lamp("cellar")]), unlit);
    assert_eq!(codes(&[cellar, LOCKED, &trigger("say fiat", "", "make cellar light")]), CLEAN);
}

#[test]
fn a_secret_exit_is_not_found_in_the_dark() {
    let cave = "room.cave = { south = 'home', dark = true, up = { to = 'loft', secret = true } }
        room.loft = {}";
    assert_says(&[cave], "is secret, and cannot be found in the dark");
    assert_eq!(codes(&[cave, "artifact.lamp = { type = 'light', in = 'player' }"]), CLEAN);
}

#[test]
fn a_pit_needs_a_way_out_of_its_own() {
    assert_eq!(codes(&[PIT]), ["no-way-back"]);
    assert_says(&[PIT], "room `pit`, down from room `hall`,");
    let ways_out = [
        trigger("enter pit", "", "kill player"),
        trigger("say help", "player is in pit", "move player to hall"),
        trigger("say help", "", "go home"),
        trigger("enter pit", "", "lead up from here to hall"),
    ];
    for way in ways_out {
        assert_eq!(codes(&[PIT, &way]), CLEAN, "{way}");
    }
    for elsewhere in [
        trigger("say help", "player is in hall", "go home"),
        trigger("turn", "turns > 99", "kill player"),
    ] {
        assert_eq!(codes(&[PIT, &elsewhere]), ["no-way-back"], "{elsewhere}");
    }
}

#[test]
fn an_embedded_thing_needs_a_mention() {
    let with = |hall: &str, vault: &str, more: &str| {
        codes(&[
            &format!("room.hall = {{ south = 'home', north = 'vault', description = '{hall}' }}"),
            &format!("room.vault.description = '{vault}'"),
            "[artifact.torch]\nname = 'iron torch'\ntype = 'scenery'\nin = 'hall'",
            "description = 'A torch.'",
            more,
        ])
    };
    assert_eq!(with("Bare.", "A torch burns.", ""), ["unmentioned-thing"]);
    assert_eq!(with("TORCHES line the wall.", "", ""), CLEAN);
    assert_eq!(with("A brand burns.", "", "synonyms = 'brand'"), CLEAN);
    assert_eq!(with("", "", &trigger("look", "", "print You see a torch.")), CLEAN);
    assert_eq!(with("", "", &trigger("look", "", "reveal torch")), CLEAN);
}

#[test]
fn a_circle_of_texts_is_told_once() {
    let chain = "effect.a.then = 'b'\neffect.b.then = 'c'";
    assert_eq!(codes(&[HALL, chain, "effect.c = 'End.'"]), CLEAN);
    assert_eq!(codes(&[HALL, chain, "effect.c.then = 'b'"]), ["circular-text"]);
    assert_says(&[HALL, chain, "effect.c.then = 'b'"], "effect `b` and effect `c` run on");
}

#[test]
fn a_trigger_needs_its_occasion_and_its_condition() {
    let things = "variables = ['bells']\nartifact.rock = { in = 'hall', weight = 'fixed' }";
    let two = trigger("say ding", "", "set bells to 2");
    let cases = [
        ("after get rock", "", "instead of get rock", ""),
        ("after go west from hall", "", "after go north from hall", ""),
        ("look", "bells = 3", "look", "bells = 2"),
        ("look", "rock is carried", "look", "rock is here"),
        ("look", "bells and 0%", "look", "bells and 1%"),
    ];
    for (when, condition, mended, mended_if) in cases {
        let dead = trigger(when, condition, "print Dong.");
        assert_eq!(codes(&[things, HALL, &two, &dead]), ["dead-trigger"], "{dead}");
        let live = trigger(mended, mended_if, "print Dong.");
        assert_eq!(codes(&[things, HALL, &two, &live]), CLEAN, "{live}");
    }
    let own_cause = trigger("turn", "bells > 0", "add 1 to bells");
    assert_eq!(codes(&[things, HALL, &own_cause]), ["dead-trigger"]);
}

#[test]
fn the_general_case_must_come_last() {
    let things =
        "goal = { text = 'Live.', if = 'true' }\nartifact.bell.in = 'hall'\nverb.name = 'ring'";
    let [any, bell] = ["ring", "ring bell"].map(|when| trigger(when, "", "print Ding."));
    assert_eq!(codes(&[things, HALL, &bell, &any]), CLEAN);
    let shadowed = findings(&[things, HALL, &any, &bell]);
    assert!(shadowed[0].message.starts_with("trigger 2 can never fire: trigger 1 always cancels"));
    let subject = shadowed[0].subject.as_ref().unwrap();
    assert_eq!((subject.sort, subject.number, shadowed[0].line), (PartSort::Trigger, 2, Some(12)));
}

#[test]
fn the_goal_must_be_possible() {
    let goal = "goal = { text = 'Fetch it.', if = 'idol is carried' }";
    assert_eq!(codes(&[goal, HALL, "artifact.idol.in = 'vault'"]), CLEAN);
    let heavy = "artifact.idol = { in = 'vault', weight = 'heavy' }";
    assert_eq!(codes(&[goal, HALL, heavy]), ["unreachable-goal!"]);
    assert_eq!(codes(&["goal = 'Be good.'", HALL]), ["unreachable-goal"]);
}

#[test]
fn namesakes_clash_if_they_differ_and_can_meet() {
    let pair = |both: &str, second: &str| {
        let first = format!("artifact.a = {{ name = 'key', in = 'hall'{both} }}");
        codes(&[HALL, &first, &format!("artifact.b = {{ in = 'vault', name = '{second}'{both} }}")])
    };
    assert_eq!(pair("", "the Key"), ["name-clash"]);
    assert_eq!(pair("", "iron key"), CLEAN);
    assert_eq!(pair(", weight = 'fixed'", "key"), CLEAN);
    assert_eq!(pair(", description = 'One of a pair.'", "key"), CLEAN);
}

#[test]
fn a_thing_must_come_into_play() {
    assert_eq!(codes(&[HALL, "monster.orc = {}"]), ["never-in-play"]);
    assert_eq!(codes(&[HALL, "monster.orc = {}", &trigger("look", "", "move orc to here")]), CLEAN);
}

#[test]
fn a_number_may_be_well_off_the_table_but_not_far() {
    let limits = [
        ("monster.orc = { in = 'hall', hardiness = N }", 270),
        ("monster.orc = { in = 'hall', agility = N }", 105),
        ("monster.orc = { in = 'hall', damage = 'Nd1' }", 160),
        ("artifact.gem = { in = 'hall', value = N }", 3000),
        ("artifact.axe = { in = 'hall', type = 'weapon', value = N }", 1000),
    ];
    for (thing, limit) in limits {
        assert_eq!(codes(&[HALL, &thing.replace('N', &limit.to_string())]), CLEAN, "{thing}");
        let beyond = thing.replace('N', &(limit + 1).to_string());
        assert_eq!(codes(&[HALL, &beyond]), ["unusual-value"], "{thing}");
    }
}

#[test]
fn what_an_import_has_had_mended_is_a_warning_before_and_after_converting() {
    let key = |room| Dump::rooms(2).door(1, 1, 9).artifact(9, json!({"room_id": room}));
    let cases = [
        (key(1), &[][..]),
        (key(2), &["unreachable-key"]),
        (Dump::rooms(2), &["unreachable-room"]),
        (Dump::rooms(2).exit(1, "d", 2), &["no-way-back"]),
        (Dump::default().room(1, json!({})), &["no-way-home"]),
    ];
    for (dump, expected) in cases {
        assert_eq!(marked(&dump.read().check()), expected);
        let copy = Adventure::read(Source::new("copy.toml", dump.read().to_toml()), &[]).unwrap();
        assert_eq!(marked(&copy.check()), expected);
    }
}

#[test]
fn of_an_imports_references_only_an_exit_to_nothing_is_an_error() {
    let guarded = Dump::rooms(1).artifact(1, json!({"room_id": 1, "guard_id": 7}));
    assert_eq!(marked(&guarded.read().check()), ["dangling-reference"]);
    assert_eq!(marked(&Dump::rooms(1).exit(1, "e", 99).read().check()), ["dangling-reference!"]);
}

#[test]
fn a_long_chain_of_keys_breaks_at_the_one_that_is_misplaced() {
    let chain = |misplaced| {
        let link = |n: usize| {
            let (next, at) = (n + 1, n + usize::from(n == misplaced));
            format!(
                "room.r{n}.north = {{ to = 'r{next}', door = 'door{n}' }}
                artifact.door{n} = {{ type = 'door', key = 'key{n}' }}\nartifact.key{n}.in = 'r{at}'\n"
            )
        };
        findings(&[
            "room.r0.south = 'home'",
            &(0..300).map(link).collect::<String>(),
            "room.r300 = {}",
        ])
    };
    assert_eq!(chain(999), []);
    let broken = chain(200);
    assert_eq!(marked(&broken), KEY_BEHIND);
    assert!(broken[0].message.starts_with("artifact `door200`"), "{}", broken[0]);
    assert!(broken[1].message.ends_with("and 93 more"), "{}", broken[1]);
}
