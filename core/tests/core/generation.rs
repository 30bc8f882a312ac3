//! Generators and steps: connected at every size, and the same for a seed in every version.

use grond_core::chance::Stream;
use grond_core::generation::{
    Bsp, Caves, Connect, DrunkardsWalk, GenerationError, Generator, Maze, RoomsAndCorridors,
    ScatteredWalls, Stairs, Step, Vault,
};
use grond_core::grid::{Direction, Grid, Moves, Pos, Tile};
use proptest::prelude::*;

use crate::grid::{drawn, open_tiles, positions, seeded};

fn generate(generator: impl Generator, width: i32, height: i32, seed: u64) -> Grid<Tile> {
    let map = generator.generate(width, height, &mut Stream::new(seed, "map")).unwrap();
    assert_eq!((map.width(), map.height()), (width, height));
    map
}

fn after(step: impl Step, mut map: Grid<Tile>, seed: u64) -> Grid<Tile> {
    step.apply(&mut map, &mut Stream::new(seed, "map")).unwrap();
    map
}

fn all(map: &Grid<Tile>, tile: Tile) -> Vec<Pos> {
    positions(map).filter(|&pos| map[pos] == tile).collect()
}

fn is_connected(map: &Grid<Tile>, moves: Moves) -> bool {
    let mut unreached = map.map(|tile| tile.is_walkable());
    let mut open = Vec::from_iter(positions(map).find(|&pos| unreached[pos]));
    while let Some(pos) = open.pop() {
        if unreached.get(pos) == Some(&true) {
            unreached[pos] = false;
            open.extend(moves.directions().iter().map(|&way| pos.step(way)));
        }
    }
    positions(map).all(|pos| !unreached[pos])
}

fn is_walled(map: &Grid<Tile>) -> bool {
    let is_inside = |pos: Pos| Direction::CARDINAL.iter().all(|&way| map.contains(pos.step(way)));
    map.iter().all(|(pos, &tile)| tile == Tile::Wall || is_inside(pos))
}

fn assert_playable(map: &Grid<Tile>, moves: Moves) {
    assert!(is_connected(map, moves), "not connected:\n{map}");
    assert_eq!([Tile::UpStairs, Tile::DownStairs].map(|tile| all(map, tile).len()), [1, 1]);
}

/// The generators that promise an outer wall and four moves, from 5 × 5 up.
fn walled() -> [Box<dyn Generator>; 5] {
    [
        Box::new(RoomsAndCorridors::new()),
        Box::new(Bsp::new()),
        Box::new(Caves::new()),
        Box::new(DrunkardsWalk::new()),
        Box::new(Maze::new()),
    ]
}

fn assert_sound_dungeons(width: i32, height: i32, seed: u64) {
    for generator in walled() {
        assert_sound_dungeon(&generate(generator.then(Stairs::both()), width, height, seed));
    }
}

fn assert_sound_dungeon(map: &Grid<Tile>) {
    assert_playable(map, Moves::Four);
    assert!(is_walled(map), "open to the outside:\n{map}");
    for door in all(map, Tile::Door) {
        let [north, east, south, west] =
            Direction::CARDINAL.map(|way| map[door.step(way)].is_walkable());
        assert!(north == south && east == west && north != east, "{door} is not in a wall:\n{map}");
    }
}

fn assert_sound_scattering(percent: i32, width: i32, height: i32, seed: u64) {
    let generator = ScatteredWalls::new(percent).then(Stairs::both());
    assert_playable(&generate(generator, width, height, seed), Moves::Eight);
}

/// A golden drift test: if these change, so does every seed's dungeon.
#[test]
fn a_seed_gives_the_same_maps_in_every_version() {
    let sparse = "
        .#........#..........##.
        #.....#..#....#..##..#.#
        ......#...#...##.#..#...
        ....#<.......#....##..#.
        .........##...#.........
        .##.....#.##.>#...#..#..
        #......#.............#..";
    let dense = "
        ###.......###<...#######
        ###.######...####.######
        ##.#.####..#######..####
        #.###.###.#.#####.##..##
        .####.##.###.###.##.##..
        ####.####.##.##.###.##.#
        #########.#####..#######";
    let rooms = "
        ################################################################################
        #..........##########################.....#####.................####....########
        #..........##########################.....#####.#######.#######.####....########
        #..........+.............############.....+.....#######.#######....+....########
        #..........#############.###############+##############.#############+##########
        ########################.###############.##############.#############.##########
        ########################.###############.########.......#############....#######
        ########################+###############+########+######################.#######
        ########......+..+...........#####...........####.........##############.#######
        ########......####...........##..+...........####.........##############.#######
        ########......####...........+..##.......>...####.........##############.#######
        ##################...........##########+#########.........##############.#######
        #########################+#############.################+###############.#######
        #########################...###########.....###########..###############.......#
        ###########################+###############+###########+######################+#
        ##............######........+.....+..........##....+.........+..##########.....#
        ##............+....+........#######..........+..####.........##.##########.....#
        ##..........<.######........#######..........#######.........##.##########.....#
        ####################........###################################..........+.....#
        ################################################################################";
    let bsp = "
        ################################################
        #........###........#...+.........+.###.......##
        #........+.+........#.###.........#.###.......##
        #........###........#.###.........#...+.......##
        ################+####.#######+##########+#######
        ################...##.######..##########....####
        ##################+##.######+##############.####
        ###......#..+.......#.###.........#########+####
        ###......+.##.......+.###.........####......####
        ###......####.......#####.........####......####
        ###......################.........####......####
        #########################.........##############
        ################################################";
    let caves = "
        ################################################
        ###########################....####...##########
        #######..####....#####.##..............#########
        #####..........................##.......########
        ###...............###........########.........##
        ##................####.....#.#########........##
        ###..###...........####...##.#########........##
        ########............########..########........##
        ########.............######....#######........##
        ########.............######....#######.......###
        #########.....###...#######....########....#####
        ##########..####################################
        ################################################";
    let burrows = "
        ################################################
        ####..########...###############################
        ##......###....#..##############################
        ##......###.......##############################
        ###.....####........#..#########################
        #......####...##...........#####################
        #...........#####.....#....#####.##.############
        #..........########..........##.......#..#######
        #...#......########.......##.#....#..........###
        #.....#....#######.........#.....###.........###
        #..##.....########......##..#..####.......#..###
        #.######.#########...##......#########....######
        ################################################";
    let maze = "
        ################################################
        #.#...........#.#...................#.........##
        #.#.#####.#####.#.#####.###########.#.###.######
        #.#.#...#.#.....#.#.#...#...#...#.#.#...#.....##
        #.#.#.#.#.#.#####.#.#.###.#.#.#.#.#.###.#####.##
        #...#.#.#.#.#.....#.#.#...#...#...#...#.#.#...##
        #.###.#.#.#.#.#####.#.#.#.#######.###.#.#.#.#.##
        #.#...#.#...#.......#.#.#.#.#.......#.#...#.#.##
        #.#.###.#######.#####.###.#.#.#######.###.#.#.##
        #.#.#...#.......#.....#...#.....#...#.#...#.#.##
        #.###.#.#########.#####.#########.#.#.#####.#.##
        #.....#...........#...............#.........#.##
        ################################################";
    for (map, golden) in [
        (generate(ScatteredWalls::new(20).then(Stairs::both()), 24, 7, 42), sparse),
        (generate(ScatteredWalls::new(80).then(Stairs::up_only()), 24, 7, 42), dense),
        (generate(RoomsAndCorridors::new().then(Stairs::both()), 80, 20, 42), rooms),
        (generate(Bsp::new(), 48, 13, 42), bsp),
        (generate(Caves::new(), 48, 13, 42), caves),
        (generate(DrunkardsWalk::new(), 48, 13, 42), burrows),
        (generate(Maze::new(), 48, 13, 42), maze),
    ] {
        assert!(map == drawn(golden), "the map is now:\n{map}");
    }
}

#[test]
fn every_small_size_gives_a_playable_map() {
    for (seed, Pos { x, y }) in (0..).zip(positions(&Grid::filled(45, 25, ()))) {
        assert_sound_dungeons(5 + x, 5 + y, seed);
        assert_sound_scattering([0, 20, 60, 100][seed as usize % 4], 2 + x, 2 + y, seed);
    }
    for seed in 0..200 {
        assert_sound_dungeons(5, 5, seed);
        assert_sound_scattering(70, 2, 2, seed);
    }
}

#[test]
fn huge_and_narrow_maps_are_playable() {
    for (width, height) in [(1000, 1000), (4096, 5), (5, 4096)] {
        assert_sound_dungeons(width, height, 1);
        assert_sound_scattering(65, width, height, 1);
    }
}

#[test]
fn an_impossible_request_says_what_would_do() {
    let error = |generator: Box<dyn Generator>, width, height| {
        generator.generate(width, height, &mut Stream::new(0, "map")).unwrap_err().to_string()
    };
    let rooms = || Box::new(RoomsAndCorridors::new());
    let scattered = |percent| Box::new(ScatteredWalls::new(percent));
    assert_eq!(error(rooms(), 80, 4), "a map of 80 × 4 is too small; make it at least 5 × 5");
    assert_eq!(error(scattered(20), -1, 9), "a map of -1 × 9 is too small; make it at least 2 × 2");
    assert_eq!(error(rooms(), 9, 4097), "a map of 9 × 4097 is too large; keep each side to 4096");
    assert_eq!(error(scattered(101), 9, 9), "the percentage of walls is 101; choose from 0 to 100");
    for generator in walled() {
        assert_eq!(error(generator, 4, 9), "a map of 4 × 9 is too small; make it at least 5 × 5");
    }
    let too_small = |least| format!("a map of 6 × 5 is too small; make it at least {least}");
    assert_eq!(error(Box::new(shrine()), 6, 5), too_small("7 × 4"));
    assert_eq!(error(Box::new(Maze::new().then(shrine())), 6, 5), too_small("11 × 8"));
}

#[test]
fn caves_and_burrows_open_about_their_share() {
    let percent = |map: Grid<Tile>| all(&map, Tile::Floor).len() / 400;
    assert!((58..68).contains(&percent(generate(Caves::new(), 200, 200, 1))));
    assert!((42..50).contains(&percent(generate(DrunkardsWalk::new(), 200, 200, 1))));
}

#[test]
fn a_maze_reaches_every_cell_and_has_no_loop() {
    for seed in 0..20 {
        // 10 × 6 cells, and one opening fewer than that: the least that can connect them.
        assert_eq!(all(&generate(Maze::new(), 21, 14, seed), Tile::Floor).len(), 60 + 59);
    }
}

const SHRINE: &str = "
    #######
    #$.#.$#
    #..A..+
    #######";

fn shrine() -> Vault {
    SHRINE.parse().unwrap()
}

#[test]
fn a_vault_alone_is_its_drawing_in_rock() {
    let vault: Vault = "#####\n#@.k#\n#####".parse().unwrap();
    assert_eq!(generate(vault.clone(), 6, 4, 0), drawn("######\n#...##\n######\n######"));
    assert_eq!(Vec::from_iter(vault.site().marked('k')), [Pos::new(3, 1)]);
}

#[test]
fn a_sealed_vault_is_opened() {
    let cell: Vault = "###\n#$#\n###".parse().unwrap();
    assert!(is_connected(&generate(Maze::new().then(cell), 7, 7, 0), Moves::Four));
}

#[test]
fn a_badly_drawn_vault_says_where() {
    let error = |drawing: &str| drawing.parse::<Vault>().unwrap_err().to_string();
    assert!(error("#é#\n# #").starts_with("' ' at line 2, column 2"));
    assert!(error("#é#\n##").starts_with("line 2 is 2 tiles wide; make it 3"));
}

#[test]
fn a_vault_without_a_place_is_an_error_that_changes_nothing() {
    let before = generate(Maze::new().then(Stairs::both()), 11, 8, 0);
    let mut map = before.clone();
    let result = shrine().apply(&mut map, &mut Stream::new(0, "map"));
    assert_eq!(result, Err(GenerationError::NoRoom { what: "a vault" }));
    assert_eq!(map, before);
}

#[test]
fn a_vault_fits_the_least_and_a_huge_map() {
    for (width, height) in [(11, 8), (1000, 1000)] {
        let generator = Bsp::new().then(shrine()).then(Stairs::both());
        assert_playable(&generate(generator, width, height, 1), Moves::Four);
    }
}

#[test]
fn scattered_walls_take_about_their_share() {
    let walls = |seed| all(&generate(ScatteredWalls::new(20), 24, 7, seed), Tile::Wall).len();
    // A fifth of 168 tiles on each of 500 maps is 16,800, give or take 116.
    assert!((16_300..17_300).contains(&(0..500).map(walls).sum::<usize>()));
}

#[test]
fn stairs_are_a_third_of_the_map_apart_and_out_of_corridors() {
    for seed in 0..100 {
        let map = generate(ScatteredWalls::new(20).then(Stairs::both()), 24, 7, seed);
        assert!(all(&map, Tile::UpStairs)[0].distance(all(&map, Tile::DownStairs)[0]) >= 8);

        let map = after(Stairs::both(), drawn("............\n..########.."), seed);
        let mut columns = [Tile::UpStairs, Tile::DownStairs].map(|tile| all(&map, tile)[0].x);
        columns.sort_unstable();
        assert!(columns[0] <= 1 && columns[1] >= 10, "{map}");
    }
}

#[test]
fn cramped_stairs_are_as_far_apart_as_they_can_be() {
    for seed in 0..30 {
        let map = after(Stairs::both(), drawn("...#########"), seed).to_string();
        assert!(["<.>", ">.<", "><.", ".<>"].contains(&&map[..3]), "{map}");
    }
}

#[test]
fn stairs_without_floor_are_an_error_that_changes_nothing() {
    for drawing in ["", "#+#", "#.#"] {
        let mut map = drawn(drawing);
        let result = Stairs::both().apply(&mut map, &mut Stream::new(0, "map"));
        assert_eq!(result, Err(GenerationError::NoRoom { what: "stairs" }));
        assert_eq!(map, drawn(drawing));
    }
    assert_eq!(after(Stairs::up_only(), drawn("#.#"), 0), drawn("#<#"));
}

#[test]
fn a_tunnel_is_dug_where_the_rock_is_thinnest() {
    let map = drawn(".######.\n...##...\n.######.");
    assert_eq!(after(Connect::new(Moves::Four), map, 0), drawn(".######.\n........\n.######."));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_seed_and_size_gives_a_playable_map(width in 5..140, height in 5..60, percent in 0..=100, seed: u64) {
        assert_sound_dungeons(width, height, seed);
        assert_sound_scattering(percent, width, height, seed);
    }

    #[test]
    fn vaults_spare_the_stairs_and_each_other(kind in 0..5_usize, width in 60..90, height in 15..30, seed: u64) {
        let stream = &mut Stream::new(seed, "map");
        let mut map = after(Stairs::both(), walled()[kind].generate(width, height, stream)?, seed);
        let mut sites = Vec::new();
        for _ in 0..2 {
            sites.push(shrine().stamp(&mut map, &sites, stream)?);
        }
        assert_playable(&map, Moves::Four);
        prop_assert!(is_walled(&map));
        for site in &sites {
            let symbol = |pos| {
                let mark = ['$', 'A'].into_iter().find(|&mark| site.marked(mark).any(|spot| spot == pos));
                mark.filter(|_| map[pos] == Tile::Floor).unwrap_or(map[pos].symbol())
            };
            prop_assert_eq!(String::from_iter(site.tiles().map(symbol)), SHRINE.replace([' ', '\n'], ""));
        }
    }

    #[test]
    fn connecting_digs_only_walls_and_only_when_needed(
        open in open_tiles(), invert: bool, margin in 0..=1, diagonals: bool,
    ) {
        let moves = if diagonals { Moves::Eight } else { Moves::Four };
        let before = Grid::from_fn(open.width() + 2 * margin, open.height() + 2 * margin, |pos| {
            let is_open = open.get(Pos::new(pos.x - margin, pos.y - margin)) == Some(&!invert);
            if is_open { Tile::Door } else { Tile::Wall }
        });
        let map = after(Connect::new(moves), before.clone(), 0);
        prop_assert!(is_connected(&map, moves));
        prop_assert_eq!(map == before, is_connected(&before, moves));
        prop_assert_eq!(all(&map, Tile::Door), all(&before, Tile::Door));
        prop_assert_eq!(is_walled(&map), is_walled(&before));
    }
}
