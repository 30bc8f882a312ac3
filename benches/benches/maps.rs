//! What a map of rooms costs, at two sizes a factor of ten apart.

use criterion::Criterion;
use grond_core::chance::Stream;
use grond_core::generation::{Generator, Loops, Warren};
use grond_core::maps::{Door, RoomMap};
use grond_core::rooms::{Destination, Room, RoomGraph, RoomId};

/// One floor, on which `astray` exits in a hundred lead to any room at all.
fn graph(rooms: i32, astray: i32) -> RoomGraph {
    let (stream, side) = (&mut Stream::new(1, "bench"), rooms.isqrt() + 2);
    let plan = Warren::new(rooms).then(Loops::new(30)).generate(side, side, stream).unwrap();
    let misled = |(_, room): (RoomId, &Room)| {
        let mut room = room.clone();
        room.name = "A room with a name of the usual length".to_owned();
        for (_, exit) in &mut room.exits {
            if stream.percent(astray) {
                exit.to = Destination::Room(RoomId::nth(stream.below(rooms as u32) as usize));
            }
        }
        room
    };
    plan.graph().iter().map(misled).collect()
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for (name, astray) in [("regular", 0), ("tangled", 10)] {
        for rooms in [1000, 10_000] {
            let graph = graph(rooms, astray);
            criterion.bench_function(&format!("maps/{name}/{rooms}"), |bencher| {
                bencher.iter(|| {
                    let map = RoomMap::new("Bench", &graph, RoomId::nth(0), |_| Door::Plain);
                    (map.to_text(160), map.to_svg())
                });
            });
        }
    }
    criterion.final_summary();
}
