//! Small adventures, dense with things that get in each other's way.
//!
//! Each part is drawn as a template with blanks, such as `in = "$room"`, and numbers that pick
//! what fills them. So any part can be shrunk away, and the rest still refers to what exists.

use grond_core::testing::proptest::collection::vec;
use grond_core::testing::proptest::prelude::*;
use grond_core::testing::proptest::sample::{Index, select};

/// What every adventure has, so that each blank has something to name.
const BASE: &str = r#"format = 1
title = "Generated"
variables = ["count"]

[room.room0]
north = "home"

[artifact.key]
in = "room0"

[artifact.chest]
type = "container"
in = "room0"

[monster.guard]
in = "room0"
friendliness = "neutral"
"#;

/// Each room lies south of the one before.
const ROOMS: &[&str] = &[
    r#"north = "$last""#,
    r#"north = "$last"; dark = true"#,
    r#"north = { to = "$last", secret = true }; stranded = true"#,
    r#"north = "$last"; down = { to = "$room", one_way = true }"#,
    r#"north = { to = "$last", door = "$id-door" }; [artifact.$id-door]; type = "door"; key = "key""#,
    r#"north = { to = "$last", door = "$id-door" }; [artifact.$id-door]; type = "door"; strength = 4"#,
];

const ARTIFACTS: &[&str] = &[
    r#"in = "$place""#,
    r#"in = "$place"; type = "gold""#,
    r#"in = "$room"; embedded = true; guard = "$monster""#,
    r#"in = "$place"; type = "weapon""#,
    r#"in = "$place"; type = "magic weapon"; class = "bow"; damage = "3d8""#,
    r#"in = "$place"; type = "container"; open = true; max_items = 2"#,
    r#"in = "$room"; type = "container"; key = "key"; strength = 5"#,
    r#"in = "$place"; type = "light"; fuel = 5"#,
    r#"in = "$place"; type = "drink"; heals = "2d4"; portions = 2"#,
    r#"in = "$place"; type = "food"; heals = -6"#,
    r#"in = "$place"; type = "readable"; writing = "Keep out.""#,
    r#"in = "$place"; type = "wearable"; class = "$slot""#,
    r#"in = "$actor"; type = "wearable"; class = "$slot"; worn = true"#,
    r#"in = "$room"; type = "bound monster"; monster = "$id-captive"; [monster.$id-captive]; friendliness = "friendly""#,
    r#"in = "$room"; type = "disguised monster"; monster = "$id-mimic"; [monster.$id-mimic]; rating = "weak""#,
];

const MONSTERS: &[&str] = &[
    r#"in = "$room"; rating = "weak""#,
    r#"in = "$room"; friendliness = "friendly"; natural = false"#,
    r#"in = "$room"; friendliness = "50%"; courage = 30"#,
    r#"in = "$room"; rating = "weak"; count = 3; combat = "fierce"; natural = false"#,
    r#"in = "$room"; weapon = "$id-axe"; [artifact.$id-axe]; type = "weapon"; class = "axe""#,
    r#"in = "$room"; rating = "weak"; body = "$id-body"; [artifact.$id-body]; type = "dead body""#,
    r#"in = "chest"; rating = "weak""#,
];

const HOOKS: &[&str] = &[
    "start",
    "turn",
    "enter $room",
    "meet $monster",
    "get",
    "before drop",
    "instead of open $item",
    "wear",
    "ready",
    "give",
    "smile",
    "before attack",
    "before strike",
    "fumble",
    "death $monster",
    "instead of death $monster",
    "before home",
    "sale",
];

const STEPS: &[&str] = &[
    r#""add 1 to count""#,
    r#""move $item to $place""#,
    r#""move $actor to $room""#,
    r#""remove $item""#,
    r#""remove $monster""#,
    r#""hurt $actor by 1d8""#,
    r#""heal $actor by 5""#,
    r#""kill $monster""#,
    r#""revive $monster""#,
    r#""make $monster friendly""#,
    r#""make $monster hostile""#,
    r#""arm $actor with $item""#,
    r#""open $item""#,
    r#""make $room dark""#,
    r#""lead up from $room to $room""#,
    r#""take 50 gold""#,
    r#""lower hardiness of $actor by 4""#,
    r#""deposit spare weapons""#,
    r#""go home""#,
    r#"{ after = 2, do = "move $monster to here" }"#,
    r#"{ ask = "Well?", yes = "win", no = "kill $monster" }"#,
];

/// A template, and the picks for its blanks.
type Part = (String, [Index; 3]);

/// The text of a valid adventure in Grond's TOML, with up to five rooms and a few artifacts,
/// monsters and triggers. It shrinks by leaving those out.
pub fn adventure() -> impl Strategy<Value = String> {
    let parts = |templates: &'static [&str], most| {
        vec((select(templates).prop_map(str::to_owned), any::<[Index; 3]>()), 0..=most)
    };
    // Each runs once, since triggers that set each other off for ever are an author's mistake.
    let trigger = (select(HOOKS), vec(select(STEPS), 1..=3)).prop_map(|(hook, steps)| {
        format!(r#"when = "{hook}"; once = true; do = [{}]"#, steps.join(", "))
    });
    let triggers = vec((trigger, any::<[Index; 3]>()), 0..=6);
    (parts(ROOMS, 4), parts(ARTIFACTS, 8), parts(MONSTERS, 4), triggers).prop_map(
        |(rooms, artifacts, monsters, triggers)| write(&rooms, &artifacts, &monsters, &triggers),
    )
}

fn write(rooms: &[Part], artifacts: &[Part], monsters: &[Part], triggers: &[Part]) -> String {
    let names = |fixed: &[&str], kind: &str, count: usize| -> Vec<String> {
        let numbered = (1..=count).map(|number| format!("{kind}{number}"));
        fixed.iter().map(|name| (*name).to_owned()).chain(numbered).collect()
    };
    let blanks = [
        ("$room", names(&["room0"], "room", rooms.len())),
        ("$place", names(&["room0", "player", "guard", "chest"], "room", rooms.len())),
        ("$item", names(&["key", "chest"], "artifact", artifacts.len())),
        ("$monster", names(&["guard"], "monster", monsters.len())),
        ("$actor", names(&["player", "guard"], "monster", monsters.len())),
        ("$slot", names(&["chain", "shield", "helmet", "ring"], "", 0)),
    ];
    let fill = |(template, picks): &Part| {
        let (mut text, mut picks) = (template.replace("; ", "\n"), picks.iter().cycle());
        for (blank, names) in &blanks {
            while let Some(pick) = text.contains(blank).then(|| picks.next()).flatten() {
                text = text.replacen(blank, &names[pick.index(names.len())], 1);
            }
        }
        text
    };

    let mut text = BASE.to_owned();
    for (kind, parts) in [("room", rooms), ("artifact", artifacts), ("monster", monsters)] {
        for (index, part) in parts.iter().enumerate() {
            let (id, last) = (format!("{kind}{}", index + 1), format!("{kind}{index}"));
            let body = fill(part).replace("$id", &id).replace("$last", &last);
            text += &format!("\n[{kind}.{id}]\n{body}\n");
        }
    }
    triggers.iter().fold(text, |text, part| format!("{text}\n[[trigger]]\n{}\n", fill(part)))
}
