//! What sight, distance maps and paths cost on an 80 × 50 map with 15% walls.

use std::hint::black_box;

use criterion::Criterion;
use grond_core::chance::Stream;
use grond_core::generation::{Generator, ScatteredWalls};
use grond_core::grid::{DistanceMap, FieldOfView, Mask, Moves, Pathfinder, Pos, Radius};

/// Enough places that the branch predictor cannot learn them.
const PLACES: usize = 1024;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut stream = Stream::new(1, "bench");
    let tiles = ScatteredWalls::new(15).generate(80, 50, &mut stream).unwrap();
    let open = Mask::from_grid(&tiles, |tile| tile.is_walkable());
    let mut places: Vec<Pos> = open.iter().collect();
    stream.shuffle(&mut places);
    let mut places = places[..PLACES].iter().copied().cycle();
    let mut somewhere = move || places.next().unwrap();

    let mut view = FieldOfView::new();
    for radius in [8, 80] {
        criterion.bench_function(&format!("grids/field_of_view/{radius}"), |bencher| {
            bencher.iter(|| {
                view.compute(&open, somewhere(), Radius::Round(radius));
                black_box(&view);
            });
        });
    }

    for (name, moves) in [("four", Moves::Four), ("eight", Moves::Eight)] {
        let mut distances = DistanceMap::new(moves);
        criterion.bench_function(&format!("grids/distance_map/{name}"), |bencher| {
            bencher.iter(|| {
                distances.compute(&open, [somewhere()]);
                black_box(&distances);
            });
        });
        let mut finder = Pathfinder::new(moves);
        criterion.bench_function(&format!("grids/path/{name}"), |bencher| {
            bencher.iter(|| finder.find(&open, somewhere(), somewhere()).map(|path| path.cost()));
        });
    }
    criterion.final_summary();
}
