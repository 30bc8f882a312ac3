//! Adventures written by hand: the guide, the mistakes that are caught, and the limits.

use grond_core::document::{DocumentError, Source};
use grond_core::prelude::*;
use grond_eamon::adventure::Adventure;
use grond_eamon::{EamonPlugins, attachments};

const GUIDE: &str = concat!(
    include_str!("../../../docs/adventures.md"),
    include_str!("../../../docs/types.md"),
    include_str!("../../../docs/triggers.md")
);

/// The guide's first example after its tutorial, which is a whole adventure.
fn example() -> &'static str {
    examples().next().unwrap()
}

fn examples() -> impl Iterator<Item = &'static str> {
    let (_, reference) = GUIDE.split_once("## A fuller example").unwrap();
    reference.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap())
}

fn read(text: &str) -> Result<Adventure, DocumentError> {
    Adventure::read(Source::new("test.toml", text), &[])
}

fn listed(adventure: &Adventure) -> String {
    format!("{:?}", adventure.listing())
}

/// Reads the line after a title and a room `hall`. `^` marks where the error must point.
#[track_caller]
fn refused(marked: &str, words: &str) {
    let text = format!("title = 'T'\nroom.hall = {{}}\n{}", marked.replace('^', ""));
    let error = read(&text).map(drop).expect_err(marked);
    let before = &marked[..marked.find('^').unwrap()];
    let position =
        (3 + before.matches('\n').count(), before.rsplit('\n').next().unwrap().len() + 1);
    assert_eq!(error.position(), Some(position), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn the_guides_example_is_a_whole_adventure() {
    let adventure = read(example()).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!((adventure.title(), adventure.author()), ("The Miller's Bell", "A. Scribe"));
    assert!(adventure.reach().is_complete());
}

#[test]
fn the_guides_other_examples_can_be_added_to_it() {
    let additions = examples().filter(|text| !text.contains("#10")).collect::<Vec<_>>();
    read(&additions.join("\n")).unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn the_guide_has_every_hook_fact_and_effect() {
    let dialect = grond_eamon::world::dialect();
    let phrases = dialect.facts().chain(dialect.effects()).map(|phrase| phrase.pattern);
    for pattern in dialect.hooks().map(|hook| hook.pattern).chain(phrases) {
        // The long list of stats is given once, below the tables.
        let stats = pattern.find("{hardiness|").map(|at| pattern[at..].split_inclusive('}').next());
        let pattern = stats.flatten().map_or(pattern.into(), |all| pattern.replace(all, "{stat}"));
        let cell = format!("| `{}` |", pattern.replace('|', "\\|"));
        assert!(GUIDE.contains(&cell), "docs/triggers.md lacks {cell}");
    }
}

#[test]
fn the_guides_example_can_be_won() {
    let builder = Game::builder().seed(1).attach(attachments::ADVENTURE, example());
    let mut game = builder.set("bench", "tough").add_plugins(EamonPlugins).build().unwrap();
    let lines =
        "x flowerpot, get key, open door, n, light lantern, d, ring bell, get bell, u, s, s";
    for line in lines.split(", ") {
        game.act_text(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        while game.frame().prompt.is_some() && game.outcome().is_none() {
            game.act(game.legal_actions().remove(0)).unwrap();
        }
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_new_verb_cannot_take_the_name_of_a_command() {
    let builder = Game::builder().attach(attachments::ADVENTURE, "title = 'T'\nroom.a = {}");
    for known in &builder.add_plugins(EamonPlugins).build().unwrap().guide().verbs {
        refused(&format!("[[verb]]\nname = '^{}'", known.verb), &known.verb);
    }
}

#[test]
fn a_script_names_the_parts_of_an_imported_adventure_by_number_or_key() {
    let json = r#"[
        {"model": "adventure.room", "pk": 1, "fields": {"room_id": 3, "name": "Den"}},
        {"model": "adventure.artifact", "pk": 1, "fields": {"artifact_id": 10, "name": "Old Book"}},
        {"model": "adventure.monster", "pk": 1, "fields": {"monster_id": 8, "name": "imp"}},
        {"model": "adventure.effect", "pk": 1, "fields": {"effect_id": 7, "text": "Zap."}}
    ]"#;
    let script = examples().last().unwrap();
    for script in [script, &script.replace("#10", "old-book")] {
        let read = Adventure::read(Source::new("a.json", json), &[Source::new("s.toml", script)]);
        read.unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = example().replace("A. Scribe", "Zoë");
    let expected = read(&clean).unwrap();
    let windows = clean.replace('\n', "\r\n");
    let shouted = clean
        .replace("[room.", "[ROOM.")
        .replace("\ntype = \"door\"", "\nType = \"DOOR\"")
        .replace("in = \"yard\"", "IN = \"Yard\"")
        .replace("instead of", "Instead Of");
    let files: [Vec<u8>; 5] = [
        format!("\u{feff}{windows}").into(),
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        shouted.into(),
    ];
    for bytes in files {
        let adventure = Adventure::read(Source::decode("a.toml", &bytes).unwrap(), &[]).unwrap();
        assert_eq!((adventure.author(), listed(&adventure)), ("Zoë", listed(&expected)));
    }
}

#[test]
fn a_misspelling_gets_a_guess() {
    refused("^autor = 'Ann'", "mean `author`");
    refused("start = '^hal'", "there is no room `hal` (did you mean `hall`?)");
    refused("room.b.^nort = 'hall'", "mean `north`");
    refused("room.b.north = { to = 'hall', ^oneway = true }", "mean `one_way`");
    refused("artifact.x.type = '^wepon'", "mean `weapon`");
    refused("monster.x.^armor = 1", "mean `armour`");
    refused("effect.boom = { then = '^bom' }", "mean `boom`");
    refused("goal = { text = 'Go.', if = '^hal is visited' }", "mean `hall`");
}

#[test]
fn a_reference_must_be_to_the_right_kind_of_thing() {
    refused("artifact.x.guard = '^hall'", "`hall` is a room, but this must be a monster");
    refused("artifact.x = {}\nartifact.y.in = '^x'", "no container");
    refused("artifact.x = {}\nmonster.y.weapon = '^x'", "no weapon");
    refused("artifact.x = {}\nroom.b.up = { to = 'hall', door = '^x' }", "no door");
    refused("artifact.x = { type = 'door', twin = '^x' }", "another door");
    refused("monster.x.in = '^player'", "no room or artifact `player`");
}

#[test]
fn what_cannot_be_meant_is_refused() {
    refused("artifact.^Hall = {}", "already the id of a room");
    refused("artifact.^it = {}", "meaning of its own");
    refused("artifact.x.^damage = '1d8'", "only for the `type` \"weapon\" or \"magic weapon\"");
    refused("artifact.x = { type = 'weapon', damage = '^1d8+1' }", "no bonus");
    refused("artifact.x = { in = 'hall', worn = ^true }", "what is worn");
    refused("artifact.x.name = '^ '", "cannot be empty");
    refused("monster.x.hardiness = ^0", "from 1 to");
    refused("monster.x.friendliness = '^140%'", "100%");
    refused("room.b.number = 2\nroom.c.number = ^2", "another room has the number 2");
    refused("room.b.up = 'hall'\nroom.c.up = '^hall'", "down from `hall` leads elsewhere");
    refused(
        "artifact.x.type = 'weapon'\nmonster.y.weapon = 'x'\nmonster.z.weapon = '^x'",
        "already",
    );
    let exits = "room.b.up.door = 'x'\nroom.c.up.door = 'x'\nroom.d.up.door = '^x'";
    refused(&format!("artifact.x.type = 'door'\n{exits}"), "between two other rooms");
    refused("format = ^2\nnovelty = true", "newer format");
}

#[test]
fn containers_may_be_64_deep_but_not_inside_themselves() {
    let nest = |depth: usize| {
        let link = |n| format!("b{n} = {{ type = 'container', in = 'b{}' }}\n", n + 1);
        let links: String = (0..depth).map(link).collect();
        read(&format!("title = 'T'\nroom.a = {{}}\n[artifact]\n{links}b{depth}.type = 'container'"))
    };
    assert!(nest(64).is_ok());
    assert!(nest(65).unwrap_err().message().contains("64 containers"));
    assert!(nest(20_000).unwrap_err().message().contains("64 containers"));
    refused("artifact.x = { type = 'container', in = '^x' }", "inside itself");
    refused("artifact.x = { type = 'container', in = 'y' }\nmonster.y.in = '^x'", "inside itself");
}

#[test]
fn more_than_100_000_of_a_kind_are_refused() {
    let rooms: String = (0..=100_000).map(|n| format!("r{n} = {{}}\n")).collect();
    let error = read(&format!("title = 'T'\n[room]\n{rooms}")).unwrap_err();
    assert_eq!(error.message(), "there are too many rooms; the limit is 100,000");
}

#[test]
fn a_script_names_the_parts_of_an_adventure_and_is_blamed_for_its_own_mistakes() {
    let with = |steps: &str| {
        let script =
            Source::new("more.toml", format!("[[trigger]]\nwhen = 'enter #2'\ndo = [{steps}]"));
        Adventure::read(Source::new("a.toml", example()), &[script]).map(drop)
    };
    assert_eq!(with("'add 1 to rings', 'move artifact#1 to miller'"), Ok(()));
    let error = with("'kill miler'").unwrap_err();
    assert_eq!((error.file(), error.suggestion()), ("more.toml", Some("miller")));
}

#[test]
fn a_mangled_adventure_is_read_or_refused_without_a_panic() {
    let text = examples().filter(|text| !text.contains("#10")).collect::<Vec<_>>().join("\n");
    let lines: Vec<&str> = text.lines().collect();
    let values: Vec<&str> =
        lines.iter().filter_map(|line| Some(line.split_once(" = ")?.1)).collect();
    let mut dice = Stream::new(1, "adventures");
    for _ in 0..1500 {
        let mut lines: Vec<String> = lines.iter().map(|line| (*line).into()).collect();
        for _ in 0..dice.die(3) {
            let [a, b] = [(); 2].map(|()| dice.below(lines.len() as u32) as usize);
            match (dice.die(3), lines[a].split_once(" = ")) {
                (1, Some((key, _))) => {
                    lines[a] = format!("{key} = {}", dice.pick(&values).unwrap())
                }
                (2, _) => lines[a] = lines[b].clone(),
                _ => lines[a].clear(),
            }
        }
        if let Ok(adventure) = read(&lines.join("\n")) {
            listed(&adventure);
        }
    }
}

#[test]
fn monsters_count_towards_the_depth_of_what_they_hold() {
    let nest = |pairs: usize| {
        let link = |n| {
            let bag = format!("artifact.b{n} = {{ type = 'container', in = 'm{n}' }}");
            format!("{bag}\nmonster.m{n}.in = 'b{}'\n", n + 1)
        };
        let links: String = (0..pairs).map(link).collect();
        let last = format!("artifact.b{pairs} = {{ type = 'container', in = 'player' }}");
        read(&format!("title = 'T'\nroom.a = {{}}\n{links}{last}"))
    };
    assert!(nest(32).is_ok());
    assert!(nest(33).unwrap_err().message().contains("too deep"));
}

#[test]
fn with_no_way_home_at_all_every_room_is_stranded() {
    let is_stranded = |more: &str| {
        let text = format!("title = 'T'\nroom.a.up = 'b'\nroom.b = {{ {more}");
        let game = Game::builder().attach(attachments::ADVENTURE, text).add_plugins(EamonPlugins);
        game.build().unwrap().frame().messages.concat().contains("No route leads home")
    };
    let step = |step| format!("}}\ntrigger = [{{ when = 'say bye', do = '{step}' }}]");
    assert!(is_stranded("}") && is_stranded(&step("block up from a")));
    for way in ["up = 'home' }".to_owned(), step("go home"), step("lead up from b home")] {
        assert!(!is_stranded(&way), "{way}");
    }
}

#[test]
fn words_from_other_games_get_the_right_one_suggested() {
    refused("[^item.x]", "did you mean `artifact`?");
    refused("artifact.x = { ^room = 'hall' }", "did you mean `in`?");
    refused("monster.x = { ^room = 'hall' }", "did you mean `in`?");
    refused("trigger = [{ when = '^take x', do = [] }]", "did you mean `get`?");
}
