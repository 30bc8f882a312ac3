//! The player's way across the level, over only the ground that they know.

use grond_engine::game::Inquiry;
use grond_engine::prelude::*;

use crate::dialogue::seen_actors;
use crate::ground::{OwnTiles, can_open, is_known_hazard, known_tile};
use crate::memory::MapMemory;
use crate::minds::MonsterKinds;
use crate::sight::Sight;
use crate::ways::way_to_nearest;

/// How many steps the player would go out of their way to avoid each of these.
const BORDER: u32 = 4;
const FIXTURE: u32 = 8;
const BYSTANDER: u32 = 30;
const HAZARD: u32 = 60;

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
        self.steps(world).next().map(|(_, way)| way)
    }

    /// Each step, after the tile that it is taken from.
    pub(crate) fn steps(&self, world: &Context) -> impl Iterator<Item = (Pos, Direction)> + use<> {
        self.plan(world, Chart::of(world)).steps.into_iter().rev()
    }

    fn plan(&self, world: &Context, chart: Chart) -> Plan {
        let (Chart { known, nuisances }, own) = (&chart, world.get_resource::<OwnTiles>());
        let mut doubts = Vec::new();
        // In some games a step onto the border leaves the map.
        let is_border =
            |Pos { x, y }| x == 0 || y == 0 || x == known.width() - 1 || y == known.height() - 1;
        let cost = |pos| {
            let tile =
                known[pos].filter(|tile| *tile != Tile::Wall && !self.shunned.contains(&pos))?;
            let nuisance = u32::from(nuisances[pos]);
            let mut is_unsafe = || doubts.push_mut((pos, is_unsafe(world, pos))).1;
            let is_risky = match tile {
                Tile::Floor => nuisance > 0 && is_unsafe(),
                Tile::ShutDoor => is_unsafe(),
                _ if !tile.is_walkable() => return None,
                _ => tile == Tile::Water || tile.is_hazard() || (nuisance > 0 && is_unsafe()),
            };
            match (is_risky, tile) {
                (true, _) => self.is_daring.then_some(HAZARD),
                (_, Tile::Floor) if is_border(pos) => Some(BORDER + nuisance),
                (_, Tile::Floor) => Some(1 + nuisance),
                (_, Tile::ShutDoor) => Some(2),
                (_, Tile::Door | Tile::OpenDoor) if nuisance == FIXTURE => Some(1),
                _ => Some(own.map_or(1, |own| own.cost(tile)) + nuisance),
            }
        };
        let is_goal = |pos| match &self.goal {
            Goal::Unexplored => is_beside_unknown(known, pos),
            Goal::Ground(tile) => known[pos] == Some(*tile),
            Goal::Tiles(goals) => goals.contains(&pos),
        };
        let steps = world.pos(Id::PLAYER).map(|here| way_to_nearest(known, here, cost, is_goal));
        Plan { steps: steps.unwrap_or_default(), chart, doubts }
    }

    pub(crate) fn answer(world: &Context, route: Self) -> Option<Action> {
        route.way(world).map(|way| step(world, way))
    }
}

/// What the player knows of each tile of the level.
struct Chart {
    known: Grid<Option<Tile>>,
    nuisances: Grid<u8>,
}

impl Chart {
    fn of(world: &Context) -> Self {
        let tiles = &world.resource::<Level>().tiles;
        let known = match world.get_resource::<MapMemory>() {
            Some(memory) => memory.of_size(tiles).cloned().unwrap_or_else(|| tiles.map(|_| None)),
            None => tiles.map(|tile| Some(*tile)),
        };
        Self { known, nuisances: nuisances(world) }
    }

    fn is_same_as(&self, other: &Self) -> bool {
        // Without an early exit, a row's tiles are compared many at once.
        let is_same = |(row, other): (&[_], &[_])| {
            row.iter().zip(other).fold(true, |so_far, (tile, other)| so_far & (tile == other))
        };
        self.nuisances == other.nuisances && self.known.rows().zip(other.known.rows()).all(is_same)
    }
}

/// A way, and all that it was found from.
struct Plan {
    /// The last comes first.
    steps: Vec<(Pos, Direction)>,
    chart: Chart,
    /// Each door and fixture that the search came to, and whether it was unsafe.
    doubts: Vec<(Pos, bool)>,
}

/// A [`Route`] that is followed turn by turn. It is searched for again only when what the player
/// knows has changed.
pub(crate) struct Journey {
    pub(crate) route: Route,
    plan: Option<Plan>,
}

impl Journey {
    pub(crate) const fn to(goal: Goal) -> Self {
        Self { route: Route::to(goal), plan: None }
    }

    /// The direction of the route's first step from where the player is now.
    pub(crate) fn way(&mut self, world: &Context) -> Option<Direction> {
        let (chart, here) = (Chart::of(world), world.pos(Id::PLAYER)?);
        let holds = |plan: &Plan| {
            plan.steps.last().is_some_and(|(from, _)| *from == here)
                && plan.chart.is_same_as(&chart)
                && plan.doubts.iter().all(|&(pos, was)| is_unsafe(world, pos) == was)
        };
        let plan = self.plan.take().filter(holds).unwrap_or_else(|| self.route.plan(world, chart));
        self.plan.insert(plan).steps.pop().map(|(_, way)| way)
    }
}

/// Whether the player knows of a trap on the tile, or of a door there that they cannot open.
fn is_unsafe(world: &Context, pos: Pos) -> bool {
    (known_tile(world, pos) == Some(Tile::ShutDoor) && !can_open(world, pos))
        || is_known_hazard(world, pos)
}

fn is_beside_unknown(known: &Grid<Option<Tile>>, Pos { x, y }: Pos) -> bool {
    let (left, right) = ((x - 1).max(0), (x + 1).min(known.width() - 1));
    let row = |y| known.run(Pos::new(left, y), (right - left + 1) as usize);
    ((y - 1).max(0)..(y + 2).min(known.height())).any(|y| row(y).iter().any(Option::is_none))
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
