//! Maps of rooms, as text and as SVG.

use grond_core::grid::Direction;
use grond_core::maps::{Door, RoomMap, is_map};
use grond_core::rooms::{Destination, Exit, Room, RoomGraph, RoomId};
use grond_core::things::Id;

use crate::layout::{rooms, tangle};

fn map(rooms: Vec<Room>) -> RoomMap {
    map_of(&rooms.into_iter().collect())
}

fn map_of(graph: &RoomGraph) -> RoomMap {
    RoomMap::new("Test", graph, RoomId::nth(0), |_| Door::Locked)
}

/// Without the title and the legend.
fn picture(map: &RoomMap, width: usize) -> String {
    let text = map.to_text(width);
    text[text.find('\n').unwrap() + 1..text.rfind("\nD door").unwrap()].to_owned()
}

fn attribute(tag: &str, name: &str) -> i32 {
    tag.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
}

#[test]
fn doors_secrets_one_way_exits_stairs_and_the_way_home_are_shown() {
    let mut rooms = rooms("0e1 0s2 2e>3 1d4");
    rooms[0].exits[0].1.door = Some(Id::nth(0));
    rooms[0].exits[1].1.secret = true;
    rooms[0].exits.push((Direction::West, Exit::new(Destination::Home)));
    (rooms[3].name, rooms[3].dark) = ("地下の大広間です".into(), true);
    let expected = "
Starting floor

    ┌1*─────────┐    ┌2──────────┐
    │   Room    │    │   Room    │
  ⌂─┤ W → home  ├─L──┤    ▼ 5    │
    └─────┬─────┘    └───────────┘
          S
          ┆
    ┌3────┴─────┐    ┌4░─────────┐
    │   Room    │    │地下の大広 │
    │           ├──►─┤  間です   │
    └───────────┘    └───────────┘

1 floor down

    ┌5─────────────────┐
    │       Room       │
    │       ▲ 2        │
    └──────────────────┘
";
    assert_eq!(picture(&map(rooms), 40), expected);
}

#[test]
fn a_floor_that_is_too_wide_is_numbered_and_then_cut() {
    let text = map(rooms("0e1 1e2 2e3 3e4 4e5")).to_text(40);
    assert!(text.contains("Part 1 of 2\n\n    [1*]────[2 ]────[3 ]────[4 ]──\n"), "{text}");
    assert!(text.contains("Part 2 of 2\n\n──[5 ]────[6 ]\n"), "{text}");
    assert!(text.contains("\n  6   Room\n"), "{text}");
}

#[test]
fn exits_that_cannot_be_drawn_are_noted() {
    let mut rooms = rooms("0n>0 0e>0 0u>1");
    rooms[0].exits.push((Direction::South, Exit::new(Destination::Nowhere)));
    let map = map(rooms);
    for note in ["N/E → here", "S → ?", "▲ 2 one-way"] {
        assert!(map.to_text(80).contains(note) && map.to_svg().contains(note), "{note}");
    }
}

#[test]
fn names_stay_text() {
    let name = "<a>&\u{1b}[2J\u{202e}\u{ffff}";
    let graph = [Room::new(1, name)].into_iter().collect();
    let map = RoomMap::new(name, &graph, RoomId::nth(0), |_| Door::Plain);
    let (text, svg) = (map.to_text(80), map.to_svg());
    assert!(text.contains("<a>&�[2J�") && svg.contains("&lt;a&gt;&amp;�[2J��"));
    assert!(!text.contains(['\u{1b}', '\u{202e}']));
    assert!(!svg.contains(['\u{1b}', '\u{202e}', '\u{ffff}']) && !svg.contains("<a>"));
    assert!(is_map(svg.as_bytes()) && !is_map(b"<svg/>"));
}

#[test]
fn in_any_tangle_no_line_runs_through_a_room_or_past_the_margin() {
    for seed in 0..8 {
        let map = map_of(&tangle(6 + 5 * seed, seed as u64));
        assert!(map.to_text(60).lines().all(|line| line.chars().count() <= 60));
        let svg = map.to_svg();
        for floor in svg.split("<g class=\"floor\"").skip(1) {
            let boxes = floor.lines().filter(|line| line.ends_with("rx=\"4\"/>"));
            let boxes: Vec<_> = boxes
                .map(|it| ["x", "y", "width", "height"].map(|name| attribute(it, name)))
                .collect();
            assert!(!boxes.is_empty());
            for line in floor.lines().filter(|line| !line.contains("arrow")) {
                let Some(path) = line.split(" d=\"").nth(1) else { continue };
                let numbers = path.split('"').next().unwrap().split(['M', 'L', 'Q', ' ']).skip(1);
                let numbers: Vec<i32> = numbers.map(|it| it.parse().unwrap()).collect();
                for (ends, step) in
                    numbers.windows(4).step_by(2).flat_map(|it| (0..=50).map(move |n| (it, n)))
                {
                    let [x, y] = [0, 1].map(|at| ends[at] + (ends[at + 2] - ends[at]) * step / 50);
                    let is_inside = |&[left, top, width, height]: &[i32; 4]| {
                        left < x && x < left + width - 1 && top < y && y < top + height - 1
                    };
                    assert!(!boxes.iter().any(is_inside), "seed {seed}: {line}");
                }
            }
        }
    }
}

#[test]
fn the_output_grows_as_the_rooms_do_even_along_a_diagonal() {
    let sizes = |count: usize| {
        let passages: String = (1..count).map(|room| format!("{}se{room} ", room - 1)).collect();
        let map = map(rooms(&passages));
        [map.to_text(100).len(), map.to_svg().len()]
    };
    for (small, large) in sizes(200).into_iter().zip(sizes(2000)) {
        assert!(large < 12 * small, "{small} bytes became {large}");
    }
}

#[test]
fn a_map_of_no_rooms_is_only_a_title_and_a_legend() {
    assert!(map(Vec::new()).to_text(0).starts_with("Test: 0 rooms\n\nD door"));
    assert!(map(Vec::new()).to_svg().contains(">0 rooms<"));
    for drawn in [map(Vec::new()).to_text(0), map(Vec::new()).to_svg()] {
        assert!(drawn.contains("what else triggers change is not shown"));
    }
}
