//! Why a walk cannot start, and what the player can do about it.

use grond_engine::prelude::*;
use grond_engine::text::capitalised;

use crate::ground::{DoorHooks, can_open, is_known_hazard, known_tile, known_trap};
use crate::routes::{Goal, Route};

/// Where a game's own rules come into `explore`, `travel` and `sleep`. Start from the default.
#[derive(Resource, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ErrandHooks {
    /// Why it would do the player harm to sleep where they are, if it would.
    pub forbids_sleep: fn(&Context) -> Option<&'static str>,
    /// What a player who cannot see the next tile is told to do.
    pub remedy_for_blindness: fn(&Context) -> &'static str,
    /// How to leave this map, if it is one that has no stairs.
    pub way_out: fn(&Context) -> Option<&'static str>,
    /// The people whom `travel` lists, each with the tile on which the player would look for them.
    pub people: fn(&Context) -> Vec<(Id, Pos)>,
}

impl Default for ErrandHooks {
    fn default() -> Self {
        Self {
            forbids_sleep: |_| None,
            remedy_for_blindness: |_| "Go on by hand.",
            way_out: |_| None,
            people: |_| Vec::new(),
        }
    }
}

/// What the player knows to be on a tile that keeps a walk off it.
pub(super) fn obstacle(world: &Context, pos: Pos) -> Option<&'static str> {
    match known_tile(world, pos)? {
        Tile::ShutDoor if !can_open(world, pos) => Some("a locked door"),
        Tile::Water => Some("water"),
        _ if known_trap(world, pos).is_some() => Some("a trap"),
        _ => is_known_hazard(world, pos).then_some("dangerous ground"),
    }
}

pub(super) fn is_known(world: &Context, tile: Tile) -> bool {
    let rows = (0..).zip(world.resource::<Level>().tiles.rows());
    // Without an early exit, a row's tiles are compared many at once.
    let mut rows = rows.filter(|(_, row)| row.iter().fold(false, |any, it| any | (*it == tile)));
    rows.any(|(y, row)| {
        (0..).zip(row).any(|(x, it)| *it == tile && known_tile(world, Pos::new(x, y)).is_some())
    })
}

/// Whether the goal is a kind of tile that the player has yet to find.
pub(super) fn is_unseen(world: &Context, goal: &Goal) -> bool {
    matches!(goal, Goal::Ground(tile) if !is_known(world, *tile))
}

/// The tiles of the way to a goal for one whom no obstacle stops. There are none if there is no way.
fn daring_way(world: &Context, goal: &Goal) -> Vec<Pos> {
    let route = Route { is_daring: true, ..Route::to(goal.clone()) };
    route.steps(world).map(|(from, way)| from.step(way)).collect()
}

/// Names the first obstacle on these tiles, and what to do about it.
fn first_obstacle(world: &Context, here: Pos, tiles: &[Pos]) -> Option<String> {
    let (pos, what) = tiles.iter().find_map(|pos| Some((*pos, obstacle(world, *pos)?)))?;
    let way = here.direction_to(pos)?.name();
    if here.distance(pos) > 1 {
        let Pos { x, y } = pos;
        return Some(format!("{what} to the {way}. `travel {x},{y}` takes you to it."));
    }
    let is_locked = known_tile(world, pos) == Some(Tile::ShutDoor) && !can_open(world, pos);
    let hooks = world.get_resource::<DoorHooks>().filter(|_| is_locked);
    let remedy = hooks.map_or("Cross it by hand, if you dare.", |it| (it.says_locked)(world));
    Some(format!("{what} just {way} of you. {remedy}"))
}

/// What to do on a level of which all that can be reached has been seen.
fn onward(world: &Context, is_for_stairs: bool) -> &'static str {
    match (world.resource::<ErrandHooks>().way_out)(world) {
        Some(way_out) => way_out,
        None if !is_for_stairs && is_known(world, Tile::DownStairs) => {
            "`travel >` takes you to the stairs down."
        }
        None if Action::new("search").is_legal_command(world) => {
            "Search by the walls for a secret door."
        }
        None => "",
    }
}

/// The refusal of a walk to a goal to which no safe way is known.
pub(super) fn no_way(world: &Context, here: Pos, goal: &Goal) -> Refusal {
    let (is_unseen, is_exploring) = (is_unseen(world, goal), *goal == Goal::Unexplored);
    if let Some(way_out) = (world.resource::<ErrandHooks>().way_out)(world).filter(|_| is_unseen) {
        return Refusal::new(format!("There are no stairs here. {way_out}"));
    }
    if !is_unseen
        && !is_exploring
        && let Some(it) = first_obstacle(world, here, &daring_way(world, goal))
    {
        return Refusal::new(format!("The way there leads past {it}"));
    }
    let to_unexplored = daring_way(world, &Goal::Unexplored);
    let sentence = match (first_obstacle(world, here, &to_unexplored), is_exploring) {
        (Some(it), true) => format!("The rest lies past {it}"),
        (Some(it), false) => format!("You know no way there. The rest lies past {it}"),
        (None, true) => format!("You know no way to unexplored ground. {}", onward(world, false)),
        (None, false) if to_unexplored.is_empty() => {
            format!("You know no way there. {}", onward(world, true))
        }
        (None, false) => return Refusal::new("You know no way there. Explore first."),
    };
    Refusal::new(sentence.trim_end().to_owned())
}

pub(super) fn in_the_way(world: &Context, actor: Id, way: Direction) -> Refusal {
    let name = world.read(actor).map_or_else(|| "someone".to_owned(), Name::definite);
    let swap = Action::toward("swap", way);
    let remedy = match swap.is_legal_command(world) {
        true => format!("Wait, or change places with `{swap}`."),
        false => "Wait, or go round by hand.".to_owned(),
    };
    Refusal::new(format!("{} is in the way. {remedy}", capitalised(&name)))
}

pub(super) fn cannot_see(world: &Context) -> Refusal {
    let remedy = (world.resource::<ErrandHooks>().remedy_for_blindness)(world);
    Refusal::new(format!("You cannot see where you would go. {remedy}"))
}
