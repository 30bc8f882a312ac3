//! The player's way across the level, over only the ground that they know.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grond_engine::game::Inquiry;
use grond_engine::prelude::*;
use grond_grid::grid::Moves;

use crate::dialogue::seen_actors;
use crate::furnishing::neighbours;
use crate::ground::{OwnTiles, can_open, is_known_hazard, known_tile};
use crate::memory::MapMemory;
use crate::minds::MonsterKinds;
use crate::sight::Sight;

/// How many steps the player would go out of their way to avoid each of these.
const BORDER: u32 = 4;
const FIXTURE: u32 = 8;
const BYSTANDER: u32 = 30;
const HAZARD: u32 = 60;

/// The first step of the cheapest way from `from` to any other tile that `is_goal`. `cost` is that
/// of stepping onto a tile, or `None` if it is blocked. The search stops at the first goal, and
/// `map` gives only its bounds. Of equally cheap ways, it prefers one that starts straight.
///
/// ```
/// use grond_core::dungeon::step_to_nearest;
/// use grond_core::prelude::*;
///
/// let map: Grid<Tile> = ">....>".parse()?;
/// let way = step_to_nearest(&map, Pos::new(3, 0), |_| Some(1), |pos| map[pos] == Tile::DownStairs);
/// assert_eq!(way, Some(Direction::East));
/// # Ok::<(), grond_core::grid::ParseMapError>(())
/// ```
pub fn step_to_nearest<T>(
    map: &Grid<T>,
    from: Pos,
    cost: impl Fn(Pos) -> Option<u32>,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Direction> {
    let mut reached = map.map(|_| false);
    *reached.get_mut(from)? = true;
    // Of tiles that cost the same, the one that was reached first is taken first.
    let (mut edge, mut count) = (BinaryHeap::from([Reverse((0, 0, from, None))]), 0_u32);
    while let Some(Reverse((spent, _, pos, first))) = edge.pop() {
        if first.is_some() && is_goal(pos) {
            return first;
        }
        for &way in Moves::Eight.directions() {
            let next = pos.step(way);
            let Some(is_reached @ false) = reached.get_mut(next) else { continue };
            (*is_reached, count) = (true, count + 1);
            let spent = cost(next).map(|cost| u64::from(cost) + spent);
            edge.extend(spent.map(|spent| Reverse((spent, count, next, first.or(Some(way))))));
        }
    }
    None
}

/// Where a [`Route`] leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The nearest tile that is beside unknown ground.
    Unexplored,
    /// The nearest known tile of this kind.
    Ground(Tile),
    /// The nearest of these tiles.
    Tiles(Vec<Pos>),
}

/// Asks a [`View`] for the action that takes the player one step towards a goal: a move, or the
/// opening of a door. There is none if they know no way. A move may be into an actor who is in the
/// way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Route {
    /// Where it leads.
    pub goal: Goal,
    /// Whether it may cross water, known traps and hazards, and lead to doors that seem locked.
    pub is_daring: bool,
    /// Tiles that it keeps off in any case.
    pub shunned: Vec<Pos>,
}

impl Inquiry for Route {
    type Answer = Option<Action>;
}

impl Route {
    /// The safe way to `goal`.
    pub const fn to(goal: Goal) -> Self {
        Self { goal, is_daring: false, shunned: Vec::new() }
    }

    /// The direction of the first step.
    pub(crate) fn way(&self, world: &Context) -> Option<Direction> {
        let tiles = &world.resource::<Level>().tiles;
        let memory = world.get_resource::<MapMemory>();
        let known = |pos| memory.map_or_else(|| tiles.get(pos).copied(), |it| it.recall(pos));
        let (nuisances, own) = (nuisances(world), world.get_resource::<OwnTiles>());
        // In some games a step onto the border leaves the map.
        let is_border =
            |Pos { x, y }| x == 0 || y == 0 || x == tiles.width() - 1 || y == tiles.height() - 1;
        let cost = |pos| {
            let tile = known(pos).filter(|_| !self.shunned.contains(&pos))?;
            let nuisance = nuisances.get(pos).copied().map_or(0, u32::from);
            let is_risky = match tile {
                Tile::ShutDoor => !can_open(world, pos) || is_known_hazard(world, pos),
                _ if !tile.is_walkable() => return None,
                _ => {
                    tile == Tile::Water
                        || tile.is_hazard()
                        || (nuisance > 0 && is_known_hazard(world, pos))
                }
            };
            match (is_risky, tile) {
                (true, _) => self.is_daring.then_some(HAZARD),
                (_, Tile::ShutDoor) => Some(2),
                (_, Tile::Door | Tile::OpenDoor) if nuisance == FIXTURE => Some(1),
                (_, Tile::Floor) if is_border(pos) => Some(BORDER + nuisance),
                (_, Tile::Floor) => Some(1 + nuisance),
                _ => Some(own.map_or(1, |own| own.cost(tile)) + nuisance),
            }
        };
        let is_goal = |pos| match &self.goal {
            Goal::Unexplored => {
                neighbours(pos).any(|it| tiles.get(it).is_some() && known(it).is_none())
            }
            Goal::Ground(tile) => known(pos) == Some(*tile),
            Goal::Tiles(goals) => goals.contains(&pos),
        };
        step_to_nearest(tiles, world.pos(Id::PLAYER)?, cost, is_goal)
    }

    pub(crate) fn answer(world: &Context, route: Self) -> Option<Action> {
        route.way(world).map(|way| step(world, way))
    }
}

/// The action that moves the player that way, or first opens the door there.
pub(crate) fn step(world: &Context, way: Direction) -> Action {
    let ahead = world.pos(Id::PLAYER).and_then(|here| known_tile(world, here.step(way)));
    Action::toward(if ahead == Some(Tile::ShutDoor) { "open" } else { "move" }, way)
}

/// The items, or else the fixtures, that the player sees or remembers on the map, with their tiles
/// and names.
pub(crate) fn known_things<'a>(
    world: &'a Context,
    items: bool,
) -> impl Iterator<Item = (Id, Pos, &'a str)> {
    let seen = world.get_resource().into_iter().flat_map(Sight::things);
    let seen = seen.filter(move |id| {
        let is_item = world.read::<Item>(*id).is_some();
        is_item == items && (is_item || world.attitude(*id).is_none())
    });
    let remembered = world.get_resource().into_iter().flat_map(MapMemory::things);
    let remembered =
        remembered.filter(move |it| it.is_fixture != items).map(|it| (it.id, it.pos, &*it.name));
    seen.filter_map(|id| Some((id, world.pos(id)?, world.name(id)))).chain(remembered)
}

/// How much the player would rather not step on each tile.
fn nuisances(world: &Context) -> Grid<u8> {
    // A companion who is not yet beside the player moves as they do. To go round one would have
    // them turn back at every step.
    let is_following = |id: Id, pos: Pos| {
        world.attitude(id) == Some(Attitude::Friendly)
            && world.pos(Id::PLAYER).is_some_and(|here| here.distance(pos) > 1)
    };
    let actors = seen_actors(world).filter_map(|id| {
        let pos = world.pos(id)?;
        (!is_following(id, pos) && !makes_way(world, id)).then_some((pos, BYSTANDER))
    });
    let fixtures = known_things(world, false).map(|(_, pos, _)| (pos, FIXTURE));
    let mut nuisances = world.resource::<Level>().tiles.map(|_| 0);
    for (pos, cost) in fixtures.chain(actors) {
        if let Some(nuisance) = nuisances.get_mut(pos) {
            *nuisance = cost as u8;
        }
    }
    nuisances
}

/// Whether the player changes places with an actor by walking into it.
pub(crate) fn makes_way(world: &Context, actor: Id) -> bool {
    let way = || world.pos(Id::PLAYER)?.direction_to(world.pos(actor)?);
    world.attitude(actor) == Some(Attitude::Friendly)
        && (world.contains_resource::<MonsterKinds>()
            || way().is_some_and(|way| Action::toward("swap", way).is_legal_command(world)))
}
