//! The other libraries' sight, distance maps and paths, each used in its quickest way.

use bracket_pathfinding::prelude::{
    Algorithm2D, BaseMap, DijkstraMap, FieldOfViewAlg, Point, SmallVec, a_star_search,
};
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, MapData};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grond_core::grid::{Grid, Pos, Tile};

const STEPS: [(i32, i32); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

/// A map for `bracket-pathfinding` and `pathfinding`, which ask the caller about tiles.
pub struct Plan {
    width: i32,
    height: i32,
    walkable: Vec<bool>,
    clear: Vec<bool>,
}

impl Plan {
    pub fn new(tiles: &Grid<Tile>) -> Self {
        let (walkable, clear) =
            tiles.iter().map(|(_, it)| (it.is_walkable(), it.is_clear())).unzip();
        Self { width: tiles.width(), height: tiles.height(), walkable, clear }
    }

    pub fn index(&self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    fn pos(&self, index: usize) -> Pos {
        Pos::new(index as i32 % self.width, index as i32 / self.width)
    }

    fn exits(&self, from: Pos) -> impl Iterator<Item = Pos> + use<'_> {
        STEPS.into_iter().map(move |(dx, dy)| Pos::new(from.x + dx, from.y + dy)).filter(|&pos| {
            (0..self.width).contains(&pos.x)
                && (0..self.height).contains(&pos.y)
                && self.walkable[self.index(pos)]
        })
    }

    /// The steps of the path that `pathfinding` finds.
    pub fn pathfinding_path(&self, from: Pos, to: Pos) -> Option<usize> {
        let exits = |&pos: &Pos| self.exits(pos).map(|next| (next, 1));
        let found =
            pathfinding::prelude::astar(&from, exits, |pos| pos.distance(to), |&pos| pos == to);
        found.map(|(path, _)| path.len() - 1)
    }

    /// The steps of the path that `bracket-pathfinding` finds.
    pub fn bracket_path(&self, from: Pos, to: Pos) -> Option<usize> {
        let path = a_star_search(self.index(from), self.index(to), self);
        path.success.then(|| path.steps.len() - 1)
    }

    /// How many tiles `bracket-pathfinding` sees.
    pub fn bracket_view(&self, from: Pos, radius: i32) -> usize {
        let from = Point::new(from.x, from.y);
        FieldOfViewAlg::RecursiveShadowcasting.field_of_view_set(from, radius, self).len()
    }

    pub fn bracket_distances(&self) -> DijkstraMap {
        DijkstraMap::new_empty(self.width, self.height, f32::MAX)
    }

    pub fn bracket_flood(&self, distances: &mut DijkstraMap, goal: Pos) {
        DijkstraMap::clear(distances);
        // It would give the goal itself the length of a walk away and back.
        distances.map[self.index(goal)] = 0.0;
        DijkstraMap::build(distances, &[self.index(goal)], self);
    }
}

impl BaseMap for Plan {
    fn is_opaque(&self, index: usize) -> bool {
        !self.clear[index]
    }

    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        self.exits(self.pos(index)).for_each(|pos| exits.push((self.index(pos), 1.0)));
        exits
    }

    fn get_pathing_distance(&self, from: usize, to: usize) -> f32 {
        self.pos(from).distance(self.pos(to)) as f32
    }
}

impl Algorithm2D for Plan {
    fn dimensions(&self) -> Point {
        Point::new(self.width, self.height)
    }
}

/// `doryen-fov`'s shadowcasting.
pub struct Doryen(MapData);

impl Doryen {
    pub fn new(plan: &Plan) -> Self {
        let mut map = MapData::new(plan.width as usize, plan.height as usize);
        map.transparent.clone_from(&plan.clear);
        Self(map)
    }

    /// Whether each tile is seen, row by row.
    pub fn view(&mut self, from: Pos, radius: i32) -> &[bool] {
        // This is quicker than its own `clear_fov`.
        self.0.fov.fill(false);
        let (x, y) = (from.x as usize, from.y as usize);
        FovRecursiveShadowCasting::new().compute_fov(&mut self.0, x, y, radius as usize, true);
        &self.0.fov
    }
}

/// `grid_pathfinding`'s jump point search, with its tables made beforehand.
pub struct JumpPoints(PathingGrid);

impl JumpPoints {
    pub fn new(tiles: &Grid<Tile>) -> Self {
        let mut grid = PathingGrid::new(tiles.width() as usize, tiles.height() as usize, false);
        tiles.iter().for_each(|(pos, tile)| grid.set(pos.x, pos.y, !tile.is_walkable()));
        grid.initialize();
        grid.generate_components();
        Self(grid)
    }

    /// The steps of the path that it finds.
    pub fn path(&self, from: Pos, to: Pos) -> Option<usize> {
        let [from, to] = [from, to].map(|pos| grid_util::point::Point::new(pos.x, pos.y));
        self.0.get_path_single_goal(from, to, false).map(|path| path.len() - 1)
    }
}
