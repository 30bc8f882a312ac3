//! Reading a target from an action, in a world of any shape.
//!
//! A spell's verb uses these, and so works on a grid, where one aims by direction or by name,
//! and in a room, where one aims by name.

use bevy_ecs::prelude::{Resource, World};
use grond_grid::grid::{Direction, Pos};

use crate::actions::{Action, Offers, Referent, Refusal, find};
use crate::combat::Aim;
use crate::game::Rules;
use crate::rooms::Rooms;
use crate::space::Space;
use crate::things::{Actor, Id, Name, ReadThings};

/// How far one can aim by name on a grid.
const RANGE: i32 = 12;

type Finder = fn(&World, &Action) -> Result<Id, Refusal>;

#[derive(Resource)]
struct Targets(Finder);

#[derive(Resource)]
struct Unseen(fn(&World, Id) -> bool);

impl Rules {
    /// Says which things the player does not perceive, so that they cannot be aimed at by name.
    pub fn unseen(&mut self, is_unseen: fn(&World, Id) -> bool) -> &mut Self {
        self.unsaved(Unseen(is_unseen))
    }

    /// Lets a world find the thing that an action's operand names in its own way: by synonyms,
    /// say, or among things that are not actors.
    pub fn targets(&mut self, find: fn(&World, &Action) -> Result<Id, Refusal>) -> &mut Self {
        self.unsaved(Targets(find))
    }
}

/// The actors that the player can see.
fn in_sight(world: &World) -> impl Iterator<Item = Referent<'_>> {
    let space = Space::of(world);
    let can_see = Rooms::of(world).is_none_or(Rooms::can_see);
    let seen = space
        .within(Id::PLAYER, RANGE)
        .filter(move |id| can_see && space.visible(Id::PLAYER, *id, RANGE));
    let unseen = world.get_resource::<Unseen>();
    seen.filter(move |id| !unseen.is_some_and(|Unseen(is_unseen)| is_unseen(world, *id)))
        .filter(|id| world.read(*id).is_some_and(Actor::is_alive))
        .filter_map(|id| Some(Referent::new(id, world.read::<Name>(id)?.as_str())))
}

/// Whether `words` are the thing's id, as `#12`, or its tile, as `3,4`.
fn points_at(world: &World, words: &str, id: Id) -> bool {
    (words.starts_with('#') && words.parse() == Ok(id))
        || words.parse().is_ok_and(|tile: Pos| Space::of(world).pos(id) == Some(tile))
}

impl Aim {
    /// Where the action's operand points: along a direction, or at an actor in sight, given by
    /// its name, its id (`#12`) or its tile (`3,4`).
    pub fn read(world: &World, action: &Action) -> Result<Self, Refusal> {
        let on_grid = Space::of(world).pos(Id::PLAYER).is_some();
        let toward = on_grid.then(|| action.direction());
        match toward {
            Some(Ok(Direction::Up | Direction::Down)) => {
                return Err(Refusal::new("Aim by the compass, not up or down."));
            }
            Some(Ok(direction)) => return Ok(Self::Toward(direction)),
            _ => {}
        }
        if let Some(Targets(find)) = world.get_resource() {
            return find(world, action).map(Self::At);
        }
        if let Some(actor) =
            in_sight(world).find(|actor| points_at(world, action.operand(), actor.id))
        {
            return Ok(Self::At(actor.id));
        }
        if on_grid && (action.operand().starts_with('#') || action.operand().parse::<Pos>().is_ok())
        {
            return Err(Refusal::new("You see nobody to aim at there."));
        }
        let named = find(action, action.operand(), in_sight(world))?;
        let unseen =
            || toward.and_then(Result::err).unwrap_or(Refusal::new("You see nobody by that name."));
        named.as_slice().first().map(|id| Self::At(*id)).ok_or_else(unseen)
    }

    /// Offers each direction on a grid, and each actor in a room.
    pub fn offer(world: &World, offers: &mut Offers) {
        if Space::of(world).pos(Id::PLAYER).is_some() {
            Direction::COMPASS.iter().for_each(|direction| offers.add(direction.abbreviation()));
        } else {
            in_sight(world).for_each(|actor| offers.add(actor.name));
        }
    }

    /// The one thing that it reaches, if any. Along a line, that may be out of sight, so a check
    /// that refuses for want of a target would give it away.
    pub fn target(self, space: Space, caster: Id) -> Option<Id> {
        match self {
            Self::Caster => Some(caster),
            Self::At(target) => Some(target),
            Self::Toward(direction) => space.first_along(caster, direction),
        }
    }
}
