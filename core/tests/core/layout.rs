//! Laying rooms out by their exits.

use std::collections::HashSet;

use grond_core::chance::Stream;
use grond_core::grid::Direction;
use grond_core::rooms::{Destination, Exit, Layout, Room, RoomGraph, RoomId, Spot};

/// Passages such as `0e1`, which leads both ways, and `0e>1`, which does not.
pub fn rooms(passages: &str) -> Vec<Room> {
    let mut rooms: Vec<Room> = Vec::new();
    for passage in passages.split_whitespace() {
        let word = passage.trim_matches(|c: char| c.is_ascii_digit());
        let (from, to) = passage.split_once(word).unwrap();
        let (from, to): (usize, usize) = (from.parse().unwrap(), to.parse().unwrap());
        while rooms.len() <= from.max(to) {
            rooms.push(Room::new(rooms.len() as i64 + 1, "Room"));
        }
        let way: Direction = word.trim_end_matches('>').parse().unwrap();
        rooms[from].exits.push((way, exit_to(to)));
        if !word.ends_with('>') {
            rooms[to].exits.push((way.opposite(), exit_to(from)));
        }
    }
    rooms
}

fn exit_to(room: usize) -> Exit {
    Exit::new(Destination::Room(RoomId::nth(room)))
}

/// Rooms whose exits lead anywhere, half of them with a way back.
pub fn tangle(count: usize, seed: u64) -> RoomGraph {
    let mut stream = Stream::new(seed, "tangle");
    let mut rooms: Vec<Room> = (0..count).map(|it| Room::new(it as i64 + 1, "Maze")).collect();
    for _ in 0..count * 2 {
        let [from, to] = [(); 2].map(|()| stream.below(count as u32) as usize);
        let way = *stream.pick(&Direction::ALL).unwrap();
        let ends = [(from, way, to), (to, way.opposite(), from)];
        for (from, way, to) in ends.into_iter().take(stream.die(2) as usize) {
            if rooms[from].exit(way).is_none() {
                rooms[from].exits.push((way, exit_to(to)));
            }
        }
    }
    rooms.into_iter().collect()
}

fn spots(graph: &RoomGraph) -> Vec<Spot> {
    let layout = Layout::of(graph);
    let spots: Vec<Spot> = graph.iter().map(|(id, _)| layout.spot(id).unwrap()).collect();
    assert_eq!(spots.iter().collect::<HashSet<_>>().len(), spots.len(), "rooms overlap");
    spots
}

fn cells(passages: &str) -> Vec<(u32, u32, u32)> {
    let spots = spots(&rooms(passages).into_iter().collect());
    spots.iter().map(|spot| (spot.x, spot.y, spot.floor)).collect()
}

/// How many exits do not point at the room that they lead to.
pub fn astray(graph: &RoomGraph) -> usize {
    let spots = spots(graph);
    let is_astray = |from: Spot, way: Direction, to: Spot| {
        let pos = |spot: Spot| grond_core::grid::Pos::new(spot.x as i32, spot.y as i32);
        match way {
            Direction::Up => to.floor + 1 != from.floor,
            Direction::Down => to.floor != from.floor + 1,
            _ => to.floor != from.floor || pos(from).direction_to(pos(to)) != Some(way),
        }
    };
    let exits = graph.iter().flat_map(|(id, room)| room.exits.iter().map(move |it| (id, it)));
    let strays = exits.filter(|(id, (way, exit))| {
        matches!(exit.to, Destination::Room(to) if is_astray(spots[id.index()], *way, spots[to.index()]))
    });
    strays.count()
}

#[test]
fn rooms_lie_a_step_apart_as_their_exits_say() {
    assert_eq!(cells("0n1 1e2 2sw0 0w3"), [(1, 1, 0), (1, 0, 0), (2, 0, 0), (0, 1, 0)]);
}

#[test]
fn stairs_make_floors_counted_from_the_top() {
    assert_eq!(cells("0u1 0d2 2e3"), [(0, 0, 1), (0, 0, 0), (0, 0, 2), (1, 0, 2)]);
}

#[test]
fn a_passage_stretches_to_close_a_loop() {
    let expected = [(0, 0, 0), (1, 0, 0), (2, 0, 0), (2, 1, 0), (0, 1, 0)];
    assert_eq!(cells("0e1 1e2 2s3 3w4 4n0"), expected);
}

#[test]
fn wings_that_would_meet_are_pulled_apart() {
    let spiral = "0n1 1e2 2s3 3w4 4w5 0s6 6e7 7n8";
    assert_eq!(astray(&rooms(spiral).into_iter().collect()), 0);
}

#[test]
fn a_ring_that_runs_east_for_ever_breaks_in_one_place() {
    assert_eq!(astray(&rooms("0e1 1e2 2e3 3e0").into_iter().collect()), 2);
}

#[test]
fn a_one_way_exit_yields_to_a_passage_that_leads_both_ways() {
    assert_eq!(cells("0n>2 0e1 1s2"), [(0, 0, 0), (1, 0, 0), (1, 1, 0)]);
}

#[test]
fn no_rooms_need_no_cells() {
    assert_eq!(Layout::of(&RoomGraph::default()).spot(RoomId::nth(0)), None);
}

#[test]
fn the_rooms_of_any_tangle_have_a_cell_each_and_always_the_same() {
    for (seed, count) in [1, 2, 3, 7, 20, 60].into_iter().enumerate() {
        let graph = tangle(count, seed as u64);
        assert_eq!(spots(&graph), spots(&graph));
    }
}
