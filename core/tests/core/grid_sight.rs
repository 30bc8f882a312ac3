//! Field of view and lines, held against rays cast one at a time.

use grond_core::chance::Stream;
use grond_core::grid::{FieldOfView, Grid, Mask, Pos, Radius, line, line_of_sight, sees};
use proptest::prelude::*;

use crate::grid::{drawn, open_tiles, positions, seeded, somewhere};

/// The map as seen from its `<`, with `?` for what is hidden.
fn seen_from_the_stairs(drawing: &str, radius: Radius) -> Vec<String> {
    let map = drawn(drawing);
    let origin = positions(&map).find(|&pos| map[pos].symbol() == '<').unwrap();
    let mut view = FieldOfView::new();
    view.compute(&Mask::from_grid(&map, |tile| tile.is_clear()), origin, radius);
    let symbol = |pos| {
        if view.contains(pos) { map[pos].symbol() } else { '?' }
    };
    Grid::from_fn(map.width(), map.height(), symbol).rows().map(String::from_iter).collect()
}

/// The definition of sight. A clear tile needs a ray that passes a hair to either side of its
/// centre. An opaque tile needs any ray, and if there is one then there is one a hair from the end
/// of an opaque tile.
fn reference_view(clear: &Grid<bool>, origin: Pos) -> Grid<bool> {
    const HAIR: f64 = 1e-8;
    let mut visible = clear.map(|_| false);
    visible[origin] = true;
    for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        let at = |depth: i32, aside: i32| {
            Pos::new(origin.x + depth * dx + aside * dy, origin.y + depth * dy + aside * dx)
        };
        let ray = |slope: f64| {
            (1..).map(move |depth| at(depth, (slope * f64::from(depth)).round() as i32))
        };
        let end_of = |slope| ray(slope).find(|&pos| clear.get(pos) != Some(&true));
        for (pos, &is_clear) in clear.iter() {
            let (x, y) = (pos.x - origin.x, pos.y - origin.y);
            let (depth, aside) = (x * dx + y * dy, x * dy + y * dx);
            if depth < aside.abs().max(1) {
                continue;
            }
            for hair in [-HAIR, HAIR] {
                let slope = |offset| (f64::from(aside) + offset) / f64::from(depth) + hair;
                if is_clear {
                    visible[pos] |= ray(slope(0.0)).take(depth as usize).all(|pos| clear[pos]);
                    continue;
                }
                for end in
                    [-0.5, 0.5].into_iter().filter_map(|side| end_of(slope(side).clamp(-1.0, 1.0)))
                {
                    if let Some(wall) = visible.get_mut(end) {
                        *wall = true;
                    }
                }
            }
        }
    }
    visible
}

fn assert_matches_reference(view: &mut FieldOfView, clear: &Grid<bool>, origin: Pos, tiles: i32) {
    let in_sight = reference_view(clear, origin);
    let mask = Mask::from_grid(clear, |&clear| clear);
    for radius in [Radius::Square(tiles), Radius::Round(tiles)] {
        let in_range = |pos: Pos| match radius {
            Radius::Square(_) => origin.distance(pos) <= tiles,
            _ => {
                f64::from(pos.x - origin.x).hypot(f64::from(pos.y - origin.y)).round()
                    <= f64::from(tiles)
            }
        };
        assert!(positions(clear).all(|pos| radius.covers(origin, pos) == in_range(pos)));
        let expected: Vec<_> =
            positions(clear).filter(|&pos| in_sight[pos] && in_range(pos)).collect();
        view.compute(&mask, origin, radius);
        assert_eq!(view.iter().collect::<Vec<_>>(), expected, "from {origin} within {radius:?}");
        assert!(view.mask().iter().eq(expected));
    }
}

#[test]
fn a_room_shows_all_its_walls_and_nothing_behind_a_door() {
    let map = "
        #########
        #<.....##
        #......+.
        #########";
    let seen = ["########?", "#<.....#?", "#......+?", "########?"];
    assert_eq!(seen_from_the_stairs(map, Radius::Square(20)), seen);
}

#[test]
fn a_pillar_casts_a_widening_shadow() {
    let map = "
        ......
        ......
        <#....";
    assert_eq!(seen_from_the_stairs(map, Radius::Square(20)), [".....?", "...???", "<#????"]);
}

#[test]
fn sight_passes_between_walls_that_touch_at_a_corner() {
    assert_eq!(seen_from_the_stairs("<#.\n#..\n...", Radius::Square(9)), ["<#?", "#..", "?.."]);
}

#[test]
fn a_round_radius_leaves_out_the_corners() {
    assert_eq!(
        seen_from_the_stairs("<...\n....\n....", Radius::Round(2)),
        ["<..?", "...?", "..??"]
    );
}

#[test]
fn any_radius_and_any_origin_are_safe() {
    let open = Mask::from_fn(3, 3, |_| true);
    let mut view = FieldOfView::new();
    for (x, tiles, count) in
        [(1, i32::MAX, 9), (1, 0, 1), (1, i32::MIN, 0), (3, 5, 0), (i32::MIN, i32::MAX, 0)]
    {
        for radius in [Radius::Square(tiles), Radius::Round(tiles)] {
            view.compute(&open, Pos::new(x, 1), radius);
            assert_eq!(view.iter().count(), count, "from column {x} within {radius:?}");
        }
    }
    view.compute(&Mask::default(), Pos::new(0, 0), Radius::Round(1));
    assert_eq!(view.iter().count(), 0);

    let (low, high) = (Pos::new(i32::MIN, i32::MIN), Pos::new(i32::MAX, i32::MAX));
    assert!(!Radius::Round(i32::MAX).covers(low, high));
    assert!(!sees(low, high, |pos| open.get(pos)));
    assert_eq!(line(high, low).nth(1), Some(Pos::new(i32::MAX - 1, i32::MAX - 1)));
}

#[test]
fn beams_wider_than_a_word_light_the_same_tiles() {
    let mut stream = Stream::new(1, "pillars");
    let mut view = FieldOfView::new();
    for pillars in [0, 10, 60] {
        let mut clear = Grid::filled(170, 150, true);
        for _ in 0..pillars {
            let pos = somewhere(&clear, &mut stream);
            clear[pos] = false;
        }
        assert_matches_reference(&mut view, &clear, somewhere(&clear, &mut stream), 120);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_reused_view_is_what_the_rays_reach(
        maps in [open_tiles(), open_tiles()],
        radius in prop_oneof![0..12, Just(200)],
        seed: u64,
    ) {
        let mut stream = Stream::new(seed, "origins");
        let mut view = FieldOfView::new();
        for clear in [&maps[0], &maps[0], &maps[1]] {
            assert_matches_reference(&mut view, clear, somewhere(clear, &mut stream), radius);
        }
    }

    #[test]
    fn seeing_is_mutual_and_the_same_from_point_to_point(clear in open_tiles(), seed: u64) {
        let mask = Mask::from_grid(&clear, |&clear| clear);
        let origin = somewhere(&clear, &mut Stream::new(seed, "origin"));
        let (mut view, mut view_back) = (FieldOfView::new(), FieldOfView::new());
        view.compute(&mask, origin, Radius::Square(200));
        for pos in positions(&clear) {
            let is_seen = sees(origin, pos, |pos| clear[pos]);
            prop_assert_eq!(sees(pos, origin, |pos| clear[pos]), is_seen);
            prop_assert!(view.contains(pos) == is_seen || !(is_seen || clear[pos]), "{}", pos);
            if clear[pos] && clear[origin] {
                view_back.compute(&mask, pos, Radius::Square(200));
                prop_assert_eq!(view_back.contains(origin), view.contains(pos), "{}", pos);
            }
            if let Some(flight) = line_of_sight(origin, pos, |pos| clear[pos]) {
                let flight: Vec<_> = flight.collect();
                prop_assert_eq!((flight.first(), flight.last()), (Some(&origin), Some(&pos)));
                prop_assert!(flight.iter().all(|&over| clear[over] || over == origin || over == pos));
            }
        }
    }

    #[test]
    fn a_line_takes_the_nearest_tiles_and_the_same_ones_back(ends in [-12..12, -12..12, -12..12, -12..12]) {
        let (from, to) = (Pos::new(ends[0], ends[1]), Pos::new(ends[2], ends[3]));
        let steps = from.distance(to);
        let nearest = |from: i32, to: i32, step: i32| {
            from + (f64::from((to - from) * step) / f64::from(steps.max(1)) - 0.5).ceil() as i32
        };
        let tiles = (0..=steps).map(|step| Pos::new(nearest(from.x, to.x, step), nearest(from.y, to.y, step)));
        prop_assert!(line(from, to).eq(tiles.clone()));
        prop_assert!(line(to, from).eq(tiles.rev()));
    }
}
